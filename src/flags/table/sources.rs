//! The flags that say what else is read with the input.

use std::path::PathBuf;

use crate::flags::flag::Takes;
use crate::flags::form::{ValueForm, from_str, pair, path, split, word};
use crate::flags::scope::MODULE;
use crate::flags::{Flag, FlagGroup, FlagScope, InputKinds, Notation, OutputKinds, Prerequisite};
use crate::preprocess::is_macro_head;
use crate::types::Stage;

const WESL: FlagScope = MODULE.reading(InputKinds::WESL);
const TEXT: FlagScope = MODULE.reading(InputKinds::NATIVE.union(InputKinds::GLSL));

const PREPROCESSES: Prerequisite =
    Prerequisite { holds: |it| it.preprocessor().is_some(), otherwise: "without `--preprocess`" };

pub const GROUP: FlagGroup = FlagGroup {
    heading: "Sources",
    changes_module: true,
    flags: &[
        Flag::repeated(
            "prepend",
            MODULE,
            "Compile this file and the input as one module",
            &Takes(path("FILE"), |it, file| it.sources.prepend.push(file)),
        ),
        Flag::switch(
            "preprocess",
            MODULE.reading(InputKinds::NATIVE),
            "Obey `#include`, `#import`, `#define`, `#if` and their like; -D and -I imply it",
            |it| it.sources.preprocesses = true,
        ),
        Flag::repeated(
            "define",
            TEXT,
            "Define a macro, by default as 1; a `#define` of it is then ignored",
            &Takes(pair("NAME[=VALUE]", definition), |it, pair| it.sources.defines.extend([pair])),
        )
        .with_short('D'),
        Flag::repeated(
            "undefine",
            TEXT,
            "Take back a --define, such as one of the options file",
            &Takes(word("NAME", from_str::<String>), |it, name| {
                it.sources.preprocesses |= it.sources.defines.remove(&name).is_some();
            }),
        )
        .with_short('U'),
        Flag::repeated(
            "include-dir",
            TEXT,
            "Also look in this folder for included files",
            &Takes(path("DIR"), |it, folder| it.sources.include_dirs.push(folder)),
        )
        .with_short('I'),
        Flag::repeated(
            "allow-include",
            MODULE.reading(InputKinds::NATIVE).when(PREPROCESSES),
            "Let includes reach this folder too, and not only the input's and those of -I",
            &Takes(path("DIR"), |it, folder| it.sources.allowed_dirs.push(folder)),
        ),
        Flag::switch(
            "wesl",
            MODULE.reading(InputKinds::NATIVE),
            "Read the input as WESL, as a `.wesl` file always is",
            |it| it.sources.is_wesl = true,
        ),
        Flag::repeated(
            "feature",
            WESL,
            "Turn a feature on for WESL's `@if`",
            &Takes(ValueForm::new("NAME", Notation::Names, from_str::<String>), |it, name| {
                it.sources.wesl.features.extend((!name.is_empty()).then_some(name))
            }),
        ),
        Flag::repeated(
            "constant",
            WESL,
            "Give WESL's `constants::NAME` a literal value",
            &Takes(pair("NAME=VALUE", constant), |it, pair| {
                it.sources.wesl.constants.extend([pair])
            }),
        ),
        Flag::switch(
            "unscoped-blocks",
            WESL,
            "Let what `@if(..) { .. }` declares in a function be used after it, as Bevy does",
            |it| it.sources.wesl.unscoped_blocks = true,
        ),
        Flag::repeated(
            "package",
            WESL,
            "Find the modules of a WESL package in this folder",
            &Takes(ValueForm::new("NAME=DIR", Notation::NamedPath, package), |it, pair| {
                it.sources.packages.extend([pair])
            }),
        ),
        Flag::single(
            "package-root",
            WESL,
            "The folder that `package::` stands for [default: the input's]",
            &Takes(path("DIR"), |it, folder| it.sources.package_root = Some(folder)),
        ),
        Flag::single(
            "glsl-stage",
            MODULE.reading(InputKinds::GLSL),
            "The stage of a `.glsl` input, or of GLSL on standard input: vertex, fragment or \
             compute",
            &Takes(word("STAGE", stage), |it, stage| it.sources.glsl_stage = Some(stage)),
        ),
        Flag::switch(
            "find-glsl",
            FlagScope::making(OutputKinds::all()),
            "Also take the `.vert`, `.frag` and `.comp` files of a folder",
            |it| it.sources.finds_glsl = true,
        ),
    ],
};

fn stage(text: &str) -> Result<Stage, String> {
    let mut stages = [Stage::Vertex, Stage::Fragment, Stage::Compute].into_iter();
    Ok(stages.find(|stage| stage.name() == text).ok_or("expected vertex, fragment or compute")?)
}

fn definition(text: &str) -> Result<(String, String), String> {
    match text.split_once('=').unwrap_or((text, "1")) {
        (name, _) if !is_macro_head(name) => {
            Err("expected NAME, NAME=VALUE or NAME(PARAMETERS)=VALUE".to_owned())
        }
        (_, value) if value.contains(wgslc_syntax::is_line_break) => {
            Err("a macro's value is one line".to_owned())
        }
        (name, value) => Ok((name.to_owned(), value.to_owned())),
    }
}

fn constant(text: &str) -> Result<(String, String), String> {
    Ok(split(text, '=', from_str, from_str).ok_or("expected NAME=VALUE")?)
}

fn package(text: &str) -> Result<(String, PathBuf), String> {
    match text.split_once('=').ok_or("expected NAME=DIR")? {
        ("package", _) => Err("give the folder of `package::` with `--package-root`".to_owned()),
        (name, folder) if wgslc_syntax::is_identifier(name) => Ok((name.to_owned(), folder.into())),
        _ => Err("a package's name is an identifier, such as `my_library`".to_owned()),
    }
}
