//! Warns of the flags that cannot take effect in a run, by the scope that each has in the table.

use std::path::Path;

use wgslc::flags::{FlagScope, InputKinds, OutputKinds, Settings};

use super::format::{Backend, Format};
use super::options::{FlagOrigin, GivenFlag};
use super::{edit_spirv, load};

const INPUT_NAMES: &[(InputKinds, &str)] = &[
    (InputKinds::WGSL, "plain WGSL"),
    (InputKinds::WESL, "WESL"),
    (InputKinds::SPIRV, "SPIR-V"),
    (InputKinds::GLSL, "GLSL"),
];

const OUTPUT_NAMES: &[(OutputKinds, &str)] = &[
    (OutputKinds::SPIRV, "SPIR-V output"),
    (OutputKinds::MSL, "MSL output"),
    (OutputKinds::HLSL, "HLSL output"),
    (OutputKinds::DXIL, "DXIL output"),
    (OutputKinds::GLSL, "GLSL output"),
    (OutputKinds::WGSL, "WGSL output"),
    (OutputKinds::REFLECTION, "reflection"),
    (OutputKinds::RUST, "Rust output"),
    (OutputKinds::TYPESCRIPT, "TypeScript output"),
    (OutputKinds::C, "C output"),
    (OutputKinds::CHECK, "`--check`"),
    (OutputKinds::EDIT, "a `.spv` file that is edited directly"),
];

/// One thing that a run makes of one shader.
pub struct Job {
    inputs: InputKinds,
    output: OutputKinds,
    target: Option<Backend>,
    settings: Settings,
}

impl Job {
    /// With no `format`, the shader is only checked.
    pub fn new(shader: &Path, format: Option<Format>, settings: Settings) -> Self {
        let target = format.and_then(Format::backend);
        let output = match format {
            None => OutputKinds::CHECK,
            Some(format) if edit_spirv::wanted(shader, format, &settings).is_some() => {
                OutputKinds::EDIT
            }
            Some(Format::Spirv | Format::Spvasm) => OutputKinds::SPIRV,
            Some(Format::Msl) => OutputKinds::MSL,
            Some(Format::Hlsl) => OutputKinds::HLSL,
            Some(Format::Dxil | Format::Dxilasm) => OutputKinds::DXIL,
            Some(Format::Glsl) => OutputKinds::GLSL,
            Some(Format::Wgsl | Format::Preprocessed) => OutputKinds::WGSL,
            Some(Format::Reflection) => OutputKinds::REFLECTION,
            Some(Format::Rust) => OutputKinds::RUST,
            Some(Format::Typescript) => OutputKinds::TYPESCRIPT,
            Some(Format::C) => OutputKinds::C,
        };
        Self { inputs: load::languages(shader, &settings), output, target, settings }
    }
}

/// A warning for each of `flags` that none of `jobs` heeds.
pub fn warnings<'a>(flags: impl Iterator<Item = GivenFlag<'a>>, jobs: &[Job]) -> Vec<String> {
    if jobs.is_empty() {
        return Vec::new();
    }
    let warn = |flag: GivenFlag| {
        let scope = &flag.scope;
        let is_for = |job: &&Job| flag.target.is_none() || Backend::covers(flag.target, job.target);
        let jobs: Vec<_> = jobs.iter().filter(is_for).collect();
        let reason = match (flag.origin, flag.target) {
            (_, Some(target)) if !scope.outputs.intersects(output_of(target)) => {
                Some(on(output_of(target)))
            }
            (FlagOrigin::File(_), _) => {
                skipped_by_edit(scope, &jobs).or(skipped_pipeline(scope, &jobs))
            }
            (_, Some(target)) if jobs.is_empty() => Some(format!(
                "in `--for`, as no {} is written",
                names(OUTPUT_NAMES, output_of(target))
            )),
            _ => skipped_by_all(scope, &jobs).or(skipped_by_edit(scope, &jobs)),
        }?;
        Some(match flag.origin {
            FlagOrigin::CommandLine => format!("`--{}` has no effect {reason}", flag.name),
            FlagOrigin::File(file) => {
                format!("{}: `{}` has no effect {reason}", file.display(), flag.name)
            }
            FlagOrigin::Comment(shader) => {
                format!("{}: `--{}` has no effect {reason}", shader.display(), flag.name)
            }
        })
    };
    flags.filter_map(warn).collect()
}

fn skipped_by_all(scope: &FlagScope, jobs: &[&Job]) -> Option<String> {
    let makers = jobs.iter().filter(|job| scope.outputs.contains(job.output));
    let readers = makers.clone().filter(|job| scope.inputs.intersects(job.inputs));
    if makers.clone().next().is_none() {
        return Some(on(jobs.iter().map(|job| job.output).collect()));
    }
    if readers.clone().next().is_none() {
        let found = names(INPUT_NAMES, makers.map(|job| job.inputs).collect());
        return Some(format!("on {found} input, only on {}", names(INPUT_NAMES, scope.inputs)));
    }
    let prerequisite = scope.prerequisite?;
    let holds = readers.clone().any(|job| (prerequisite.holds)(&job.settings));
    (!holds).then(|| prerequisite.otherwise.to_owned())
}

/// Whoever gives a flag for SPIR-V expects it of every `.spv` output, whatever else heeds it.
fn skipped_by_edit(scope: &FlagScope, jobs: &[&Job]) -> Option<String> {
    let is_skipped =
        scope.outputs.contains(OutputKinds::SPIRV) && !scope.outputs.contains(OutputKinds::EDIT);
    let edits = |job: &&Job| job.output == OutputKinds::EDIT && scope.inputs.intersects(job.inputs);
    (is_skipped && jobs.iter().any(edits)).then(|| on(OutputKinds::EDIT))
}

/// An options file serves runs of many kinds, so most of its keys may well be for another. Those
/// that choose a pipeline are expected of any code.
fn skipped_pipeline(scope: &FlagScope, jobs: &[&Job]) -> Option<String> {
    let is_wgsl = !jobs.is_empty() && jobs.iter().all(|job| job.output == OutputKinds::WGSL);
    (is_wgsl && scope.outputs == OutputKinds::PIPELINE).then(|| on(OutputKinds::WGSL))
}

fn output_of(target: Backend) -> OutputKinds {
    match target {
        Backend::Spirv => OutputKinds::SPIRV,
        Backend::Msl => OutputKinds::MSL,
        Backend::Hlsl => OutputKinds::HLSL,
        Backend::Glsl => OutputKinds::GLSL,
        Backend::Dxil => OutputKinds::DXIL,
    }
}

fn on(outputs: OutputKinds) -> String {
    format!("on {}", names(OUTPUT_NAMES, outputs))
}

fn names<T: bitflags::Flags + Copy>(table: &[(T, &str)], set: T) -> String {
    let names = table.iter().filter(|&&(member, _)| set.contains(member)).map(|&(_, name)| name);
    names.collect::<Vec<_>>().join(" or ")
}
