//! The flags that say what else is read with the input.

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::Args;
use wgslc::{Stage, WeslOptions};

/// Where the rest of a module's text comes from.
#[derive(Clone, Default)]
pub struct SourceSettings {
    pub prepend: Vec<PathBuf>,
    /// Whether an input is WESL whatever its suffix.
    pub is_wesl: bool,
    pub wesl: WeslOptions,
    pub package_root: Option<PathBuf>,
    pub packages: BTreeMap<String, PathBuf>,
    /// The stage of a GLSL input whose suffix does not give it.
    pub glsl_stage: Option<Stage>,
    /// Whether the GLSL in a folder is built too.
    pub finds_glsl: bool,
}

#[derive(Args)]
pub struct SourceFlags {
    /// Compile this file and the input as one module (repeatable)
    #[arg(long, value_name = "FILE")]
    prepend: Vec<PathBuf>,

    /// Read the input as WESL, as a `.wesl` file always is
    #[arg(long)]
    wesl: bool,

    /// Turn a feature on for WESL's `@if` (repeatable)
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    feature: Vec<String>,

    /// Give WESL's `constants::NAME` a literal value (repeatable)
    #[arg(long, value_name = "NAME=VALUE", value_parser = constant)]
    constant: Vec<(String, String)>,

    /// Let what `@if(..) { .. }` declares in a function be used after it, as Bevy does
    #[arg(long)]
    unscoped_blocks: bool,

    /// Find the modules of a WESL package in this folder (repeatable)
    #[arg(long, value_name = "NAME=DIR", value_parser = package)]
    package: Vec<(String, PathBuf)>,

    /// The folder that `package::` stands for [default: the input's]
    #[arg(long, value_name = "DIR")]
    package_root: Option<PathBuf>,

    /// The stage of a `.glsl` input, or of GLSL on standard input: vertex, fragment or compute
    #[arg(long, value_name = "STAGE", value_parser = stage)]
    glsl_stage: Option<Stage>,

    /// Also take the `.vert`, `.frag` and `.comp` files of a folder
    #[arg(long)]
    find_glsl: bool,
}

impl SourceFlags {
    pub fn apply(&self, settings: &mut SourceSettings) {
        settings.prepend.extend(self.prepend.iter().cloned());
        settings.is_wesl |= self.wesl;
        settings.wesl.features.extend(self.feature.iter().filter(|name| !name.is_empty()).cloned());
        settings.wesl.constants.extend(self.constant.iter().cloned());
        settings.wesl.unscoped_blocks |= self.unscoped_blocks;
        settings.packages.extend(self.package.iter().cloned());
        settings.package_root = self.package_root.clone().or(settings.package_root.take());
        settings.glsl_stage = self.glsl_stage.or(settings.glsl_stage);
        settings.finds_glsl |= self.find_glsl;
    }
}

fn stage(text: &str) -> Result<Stage, &'static str> {
    let stages = [Stage::Vertex, Stage::Fragment, Stage::Compute];
    stages
        .into_iter()
        .find(|stage| stage.name() == text)
        .ok_or("expected vertex, fragment or compute")
}

fn constant(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    Ok((name.to_owned(), value.to_owned()))
}

fn package(text: &str) -> Result<(String, PathBuf), &'static str> {
    match text.split_once('=').ok_or("expected NAME=DIR")? {
        ("package", _) => Err("give the folder of `package::` with `--package-root`"),
        (name, folder) if wgslc_syntax::is_identifier(name) => Ok((name.to_owned(), folder.into())),
        _ => Err("a package's name is an identifier, such as `my_library`"),
    }
}
