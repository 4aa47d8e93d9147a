//! The two main jobs: checking shaders, and translating one.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use wgslc::Module;

use super::args::Args;
use super::flags::Settings;
use super::format::{self, Artifact, Format};
use super::messages::MessageFormat;
use super::{Failure, Status, edit_spirv, input, output};

/// Checks every shader, whatever becomes of the others.
pub fn check(args: &Args) -> Result<Status, Failure> {
    let settings = Settings::default().with(&args.flags);
    let mut status = Status::Success;
    let mut report = |failure: Failure| status = status.max(failure.report(args.message_format));
    for path in &args.inputs {
        match input::expand(path, input::is_shader) {
            Ok(files) => files
                .iter()
                .filter_map(|file| load(file, &settings, args.message_format).err())
                .for_each(&mut report),
            Err(failure) => report(failure),
        }
    }
    Ok(status)
}

pub fn translate(args: &Args) -> Result<Status, Failure> {
    let [input] = &args.inputs[..] else {
        let message = "one shader is translated at a time; only `--check` takes several";
        return Err(Failure::Trouble(message.to_owned()));
    };
    if edit_spirv::is_spirv(input) {
        return edit_spirv::run(input, args);
    }
    let standard_output = [PathBuf::from("-")];
    let wants_code = args.reflect.is_none() || args.format.is_some();
    let paths =
        if args.outputs.is_empty() && wants_code { &standard_output } else { &args.outputs[..] };
    let formats = paths.iter().map(|path| choose_format(path, args.format));
    let formats = formats.collect::<Result<Vec<_>, _>>()?;

    let settings = Settings::default().with(&args.flags);
    let module = load(input, &settings, args.message_format)?;
    let mut outputs = Vec::new();
    let mut translations = Vec::new();
    for (path, format) in paths.iter().zip(formats) {
        let stage = format.stage_of(path);
        let mut artifacts = format.write(&module, &settings, stage)?;
        if let Some(stage) = stage.filter(|_| artifacts.is_empty()) {
            let (path, stage) = (path.display(), stage.name());
            return Err(Failure::Trouble(format!(
                "there is no {stage} entry point to write to `{path}`"
            )));
        }
        translations
            .extend(artifacts.iter_mut().filter_map(|artifact| artifact.translation.take()));
        outputs.extend(name_files(path, artifacts));
    }
    if let Some(path) = &args.reflect {
        let mut reflection = module.reflect(&settings.translation)?;
        translations.iter().for_each(|(target, output)| reflection.add_output(*target, output));
        let json = serde_json::to_string_pretty(&reflection)
            .map_err(|error| Failure::Trouble(error.to_string()))?;
        outputs.push((path.clone(), (json + "\n").into_bytes()));
    }
    outputs.iter().try_for_each(|(path, _)| output::protect_input(input, path))?;
    output::write_all(&outputs)?;
    Ok(Status::Success)
}

fn load(path: &Path, settings: &Settings, messages: MessageFormat) -> Result<Module, Failure> {
    let module = super::load::load(path, &input::display_name(path), settings, &mut Vec::new())?;
    messages.diagnostics(module.warnings());
    Ok(module)
}

pub fn choose_format(path: &Path, chosen: Option<Format>) -> Result<Format, Failure> {
    if !input::is_standard_stream(path) {
        return chosen.or_else(|| Format::from_suffix(path)).ok_or_else(|| {
            let known: Vec<_> = format::SUFFIXES.iter().map(|(suffix, _)| *suffix).collect();
            Failure::Trouble(format!(
                "cannot tell the format of `{}`; give `--format`, or a suffix among .{}",
                path.display(),
                known.join(" ."),
            ))
        });
    }
    let format = chosen.unwrap_or(Format::Spvasm);
    if format.is_binary() && io::stdout().is_terminal() {
        let message = "binary is not written to a terminal; give `-o FILE` or `--format spvasm`";
        return Err(Failure::Trouble(message.to_owned()));
    }
    Ok(format)
}

/// Where a format gives several files, `out.glsl` stands for `out.ENTRY_POINT.glsl`.
fn name_files(path: &Path, artifacts: Vec<Artifact>) -> Vec<(PathBuf, Vec<u8>)> {
    let are_several = artifacts.len() > 1;
    if are_several && output::is_stream(path) {
        return vec![(path.to_owned(), format::join(artifacts))];
    }
    let name = |artifact: Artifact| match artifact.entry_point {
        Some((entry_point, _)) if are_several => {
            let suffix = path.extension().unwrap_or_default();
            (path.with_extension(entry_point).with_added_extension(suffix), artifact.bytes)
        }
        _ => (path.to_owned(), artifact.bytes),
    };
    artifacts.into_iter().map(name).collect()
}
