//! The contents of output files, and the library call that writes each format.

use wgslc::flags::{Settings, compile_each_entry_point};
use wgslc::{Diagnostics, HostLanguage, Module, Options, Output, Stage, Target};

use super::Failure;
use super::format::Format;

/// The contents of one output file.
pub struct Artifact {
    /// Set where the format needs a file for each entry point.
    pub entry_point: Option<(String, Stage)>,
    pub bytes: Vec<u8>,
    /// What the bytes were made from, for reflection.
    pub translation: Option<(Target, Output)>,
}

impl Artifact {
    pub fn plain(bytes: Vec<u8>) -> Self {
        Self { entry_point: None, bytes, translation: None }
    }

    fn new(target: Target, output: Output) -> Self {
        Self {
            entry_point: None,
            bytes: output.as_bytes().into_owned(),
            translation: Some((target, output)),
        }
    }
}

/// Gives nothing if `stage` is one that no chosen entry point has. Reflection tells of the
/// `earlier` outputs too.
pub fn write(
    format: Format,
    module: &Module,
    settings: &Settings,
    stage: Option<Stage>,
    earlier: &[(Target, Output)],
) -> Result<Vec<Artifact>, Failure> {
    let each = |target| Ok(write_each_entry_point(module, target, &settings.translation, stage)?);
    let host_code = |language| {
        let text = module.host_code(language, &settings.host_code, &settings.translation)?;
        Ok(vec![Artifact::plain(text.into_bytes())])
    };
    let target = match format {
        Format::Rust => return host_code(HostLanguage::Rust),
        Format::Typescript => return host_code(HostLanguage::TypeScript),
        Format::C => return host_code(HostLanguage::C),
        Format::Hlsl => Target::Hlsl,
        Format::Spirv => Target::Spirv,
        Format::Spvasm => Target::SpirvAssembly,
        Format::Msl => Target::Msl,
        Format::Glsl => return each(Target::Glsl),
        Format::Dxil => return each(Target::Dxil),
        Format::Dxilasm => return each(Target::DxilAssembly),
        Format::Wgsl => {
            return Ok(vec![Artifact::plain(module.to_wgsl(&settings.wgsl).into_bytes())]);
        }
        Format::Preprocessed => unreachable!("it is written without a module"),
        Format::Reflection => return Ok(vec![reflect(module, &settings.translation, earlier)?]),
    };
    Ok(vec![Artifact::new(target, module.compile(target, &settings.translation)?)])
}

fn write_each_entry_point(
    module: &Module,
    target: Target,
    options: &Options,
    stage: Option<Stage>,
) -> Result<Vec<Artifact>, Diagnostics> {
    let is_wanted = |found| stage.is_none_or(|wanted| found == wanted);
    let artifact = |(name, stage, output)| Artifact {
        entry_point: Some((name, stage)),
        ..Artifact::new(target, output)
    };
    let outputs = compile_each_entry_point(module, target, options, is_wanted)?;
    Ok(outputs.into_iter().map(artifact).collect())
}

fn reflect(
    module: &Module,
    options: &Options,
    outputs: &[(Target, Output)],
) -> Result<Artifact, Failure> {
    let mut reflection = module.reflect(options)?;
    outputs.iter().for_each(|(target, output)| reflection.add_output(*target, output));
    let json = serde_json::to_string_pretty(&reflection)
        .map_err(|error| Failure::Trouble(error.to_string()))?;
    Ok(Artifact::plain((json + "\n").into_bytes()))
}

/// All the files as one stream, with a comment before each entry point's.
pub fn join(artifacts: Vec<Artifact>) -> Vec<u8> {
    let parts = artifacts.into_iter().map(|artifact| match artifact.entry_point {
        Some((name, stage)) => {
            let heading = format!("// entry point: {name} ({})\n", stage.name());
            [heading.into_bytes(), artifact.bytes].concat()
        }
        None => artifact.bytes,
    });
    parts.collect::<Vec<_>>().join(&b'\n')
}
