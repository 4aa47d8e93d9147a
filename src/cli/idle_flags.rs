//! Warns of the flags that cannot take effect in a run, by the table in `flags/scope.rs`.

use std::path::Path;

use super::flags::Settings;
use super::flags::scope::{Inputs, Outputs, Scope};
use super::format::{Backend, Format};
use super::options::{Given, Origin};
use super::{edit_spirv, load};

const INPUT_NAMES: &[(Inputs, &str)] = &[
    (Inputs::WGSL, "plain WGSL"),
    (Inputs::WESL, "WESL"),
    (Inputs::SPIRV, "SPIR-V"),
    (Inputs::GLSL, "GLSL"),
];

const OUTPUT_NAMES: &[(Outputs, &str)] = &[
    (Outputs::SPIRV, "SPIR-V output"),
    (Outputs::MSL, "MSL output"),
    (Outputs::HLSL, "HLSL output"),
    (Outputs::GLSL, "GLSL output"),
    (Outputs::WGSL, "WGSL output"),
    (Outputs::REFLECTION, "reflection"),
    (Outputs::CHECK, "`--check`"),
    (Outputs::EDIT, "a `.spv` file that is edited directly"),
];

/// One thing that a run makes of one shader.
pub struct Job {
    inputs: Inputs,
    output: Outputs,
    target: Option<Backend>,
    settings: Settings,
}

impl Job {
    /// With no `format`, the shader is only checked.
    pub fn new(shader: &Path, format: Option<Format>, settings: Settings) -> Self {
        let target = format.and_then(Format::backend);
        let output = match format {
            None => Outputs::CHECK,
            Some(format) if edit_spirv::wanted(shader, format, &settings).is_some() => {
                Outputs::EDIT
            }
            Some(Format::Spirv | Format::Spvasm) => Outputs::SPIRV,
            Some(Format::Msl) => Outputs::MSL,
            Some(Format::Hlsl) => Outputs::HLSL,
            Some(Format::Glsl) => Outputs::GLSL,
            Some(Format::Wgsl) => Outputs::WGSL,
            Some(Format::Reflection) => Outputs::REFLECTION,
        };
        Self { inputs: load::languages(shader, &settings), output, target, settings }
    }
}

/// A warning for each of `flags` that none of `jobs` heeds.
pub fn warnings<'a>(flags: impl Iterator<Item = Given<'a>>, jobs: &[Job]) -> Vec<String> {
    let warn = |flag: Given| {
        let scope = Scope::of(flag.name).filter(|_| !jobs.is_empty())?;
        let is_for = |job: &&Job| flag.target.is_none() || flag.target == job.target;
        let jobs: Vec<_> = jobs.iter().filter(is_for).collect();
        let reason = match (flag.origin, flag.target) {
            (_, Some(target)) if !scope.outputs.intersects(output_of(target)) => {
                Some(on(output_of(target)))
            }
            (Origin::File(_), _) => {
                skipped_by_edit(scope, &jobs).or(skipped_pipeline(scope, &jobs))
            }
            (_, Some(target)) if jobs.is_empty() => Some(format!(
                "in `--for`, as no {} is written",
                names(OUTPUT_NAMES, output_of(target))
            )),
            _ => skipped_by_all(scope, &jobs).or(skipped_by_edit(scope, &jobs)),
        }?;
        Some(match flag.origin {
            Origin::CommandLine => format!("`--{}` has no effect {reason}", flag.name),
            Origin::File(file) => {
                format!("{}: `{}` has no effect {reason}", file.display(), flag.name)
            }
            Origin::Comment(shader) => {
                format!("{}: `--{}` has no effect {reason}", shader.display(), flag.name)
            }
        })
    };
    flags.filter_map(warn).collect()
}

fn skipped_by_all(scope: &Scope, jobs: &[&Job]) -> Option<String> {
    let makers = jobs.iter().filter(|job| scope.outputs.contains(job.output));
    let readers = makers.clone().filter(|job| scope.inputs.intersects(job.inputs));
    if makers.clone().next().is_none() {
        return Some(on(jobs.iter().map(|job| job.output).collect()));
    }
    if readers.clone().next().is_none() {
        let found = names(INPUT_NAMES, makers.map(|job| job.inputs).collect());
        return Some(format!("on {found} input, only on {}", names(INPUT_NAMES, scope.inputs)));
    }
    let condition = scope.condition.as_ref()?;
    let holds = readers.clone().any(|job| (condition.holds)(&job.settings));
    (!holds).then(|| condition.otherwise.to_owned())
}

/// Whoever gives a flag for SPIR-V expects it of every `.spv` output, whatever else heeds it.
fn skipped_by_edit(scope: &Scope, jobs: &[&Job]) -> Option<String> {
    let is_skipped =
        scope.outputs.contains(Outputs::SPIRV) && !scope.outputs.contains(Outputs::EDIT);
    let edits = |job: &&Job| job.output == Outputs::EDIT && scope.inputs.intersects(job.inputs);
    (is_skipped && jobs.iter().any(edits)).then(|| on(Outputs::EDIT))
}

/// An options file serves runs of many kinds, so most of its keys may well be for another. Those
/// that choose a pipeline are expected of any code.
fn skipped_pipeline(scope: &Scope, jobs: &[&Job]) -> Option<String> {
    let is_wgsl = !jobs.is_empty() && jobs.iter().all(|job| job.output == Outputs::WGSL);
    (is_wgsl && scope.outputs == Outputs::PIPELINE).then(|| on(Outputs::WGSL))
}

fn output_of(target: Backend) -> Outputs {
    match target {
        Backend::Spirv => Outputs::SPIRV,
        Backend::Msl => Outputs::MSL,
        Backend::Hlsl => Outputs::HLSL,
        Backend::Glsl => Outputs::GLSL,
    }
}

fn on(outputs: Outputs) -> String {
    format!("on {}", names(OUTPUT_NAMES, outputs))
}

fn names<T: bitflags::Flags + Copy>(table: &[(T, &str)], set: T) -> String {
    let names = table.iter().filter(|&&(member, _)| set.contains(member)).map(|&(_, name)| name);
    names.collect::<Vec<_>>().join(" or ")
}
