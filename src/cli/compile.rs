//! Translates one shader into the contents of its output files.

use std::path::{Path, PathBuf};

use wgslc::{Output, Target};

use super::args::Args;
use super::artifact::{self, Artifact};
use super::format::{self, Format};
use super::output::{self, OutputFile};
use super::shader::InputShader;
use super::{Failure, edit_spirv, validate};

/// An output that the user asks for.
#[derive(Clone)]
pub struct OutputRequest {
    pub path: PathBuf,
    pub format: Format,
}

impl OutputRequest {
    /// Those of `-o`, `--format` and `--reflect`.
    pub fn all_named(args: &Args) -> Result<Vec<Self>, Failure> {
        let chosen = match args.formats[..] {
            [] => None,
            [format] => Some(format),
            _ => {
                let message = "several formats need `--out-dir`, or an `-o` for each";
                return Err(Failure::Trouble(message.to_owned()));
            }
        };
        let standard_output = [PathBuf::from("-")];
        let prints = args.outputs.is_empty() && (args.reflect.is_none() || chosen.is_some());
        let paths = if prints { &standard_output } else { &args.outputs[..] };
        let code = paths.iter().map(|path| Self::new(path, chosen));
        code.chain(args.reflect.iter().map(|path| Self::new(path, Some(Format::Reflection))))
            .collect()
    }

    fn new(path: &Path, chosen: Option<Format>) -> Result<Self, Failure> {
        let for_stream = || output::is_stream(path).then_some(Format::Spvasm);
        let format = chosen.or_else(|| Format::from_suffix(path)).or_else(for_stream);
        let format = format.ok_or_else(|| {
            let mut known: Vec<_> = format::SUFFIXES.iter().map(|(suffix, _)| *suffix).collect();
            known.dedup();
            Failure::Trouble(format!(
                "cannot tell the format of `{}`; give `--format`, or a suffix among .{}",
                path.display(),
                known.join(" ."),
            ))
        })?;
        Ok(Self { path: path.to_owned(), format })
    }
}

/// What `--check` does.
pub fn check(shader: &mut InputShader) -> Result<(), Failure> {
    let mut settings = shader.settings(None);
    match shader.fit(None, &mut settings)? {
        true => shader.check_pipeline(&settings.translation),
        false => Ok(()),
    }
}

/// What has been made of one shader.
#[derive(Default)]
pub struct Products {
    pub files: Vec<OutputFile>,
    pub failures: Vec<Failure>,
    /// For reflection.
    pub translations: Vec<(Target, Output)>,
}

/// Leaves out the outputs for which a shader among many lacks the entry point. If they
/// `stand_together`, the first failure leaves none.
pub fn compile(
    shader: &mut InputShader,
    mut requests: Vec<OutputRequest>,
    validates: bool,
    stand_together: bool,
) -> Products {
    // Reflection tells of the other outputs.
    requests.sort_by_key(|request| request.format == Format::Reflection);
    let mut products = Products::default();
    for request in requests {
        match products.add(shader, request, validates) {
            Ok(()) => {}
            Err(failure) if stand_together => return Products::failing(Some(failure)),
            Err(failure) => products.failures.push(failure),
        }
    }
    products
}

impl Products {
    pub fn failing(failure: Option<Failure>) -> Self {
        Self { failures: Vec::from_iter(failure), ..Self::default() }
    }

    fn add(
        &mut self,
        shader: &mut InputShader,
        OutputRequest { path, format }: OutputRequest,
        validates: bool,
    ) -> Result<(), Failure> {
        let (target, stage) = (format.backend(), format.stage_of(&path));
        let mut settings = shader.settings(target);
        let mut artifacts = match edit_spirv::wanted(shader.path, format, &settings) {
            Some(edit) => vec![Artifact::plain(edit_spirv::edit(shader.path, edit)?)],
            None if format == Format::Preprocessed => {
                settings.sources.preprocesses = true;
                vec![Artifact::plain(shader.loader(&settings).text()?.into_bytes())]
            }
            None => {
                if format != Format::Wgsl && !shader.fit(target, &mut settings)? {
                    return Ok(());
                }
                // A translation has been held to its own target's overrides and limits.
                if format == Format::Reflection && self.translations.is_empty() {
                    settings.translation.keep_overrides = false;
                    shader.check_pipeline(&settings.translation)?;
                }
                artifact::write(
                    format,
                    shader.module(target)?,
                    &settings,
                    stage,
                    &self.translations,
                )?
            }
        };
        if let Some(stage) = stage.filter(|_| artifacts.is_empty()) {
            let (path, stage) = (path.display(), stage.name());
            let message = format!("there is no {stage} entry point to write to `{path}`");
            return Err(Failure::Trouble(message));
        }
        if format == Format::Dxil && artifacts.len() > 1 && output::is_stream(&path) {
            let message = "a stream takes one DXIL container; choose it with `--entry-point`";
            return Err(Failure::Trouble(message.to_owned()));
        }
        if validates {
            validate::check(shader, format, &settings, &artifacts)?;
        }
        self.translations
            .extend(artifacts.iter_mut().filter_map(|artifact| artifact.translation.take()));
        self.files.extend(name_files(&path, artifacts));
        Ok(())
    }
}

/// Where a format gives several files, `out.glsl` stands for `out.ENTRY_POINT.glsl`.
fn name_files(path: &Path, artifacts: Vec<Artifact>) -> Vec<OutputFile> {
    let are_several = artifacts.len() > 1;
    if are_several && output::is_stream(path) {
        return vec![(path.to_owned(), artifact::join(artifacts))];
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
