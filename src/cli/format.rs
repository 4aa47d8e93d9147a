//! The output formats, and the library call that writes each.

use std::path::Path;

use clap::ValueEnum;
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};
use wgslc::flags::{Settings, compile_each_entry_point};
use wgslc::{Diagnostics, HostLanguage, Module, Options, Output, Stage, Target};

use super::stages::STAGE_NAMES;
use super::{Failure, input};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Spirv,
    Spvasm,
    Msl,
    Hlsl,
    Dxil,
    Dxilasm,
    Glsl,
    Wgsl,
    Preprocessed,
    Reflection,
    Rust,
    Typescript,
    C,
}

/// A target as users name it, whichever format its code is written in.
#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, EnumString, ValueEnum, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Backend {
    Spirv,
    Msl,
    Hlsl,
    Glsl,
    Dxil,
}

/// The suffixes of output files. A format's first is the one that `--out-dir` gives.
pub const SUFFIXES: &[(&str, Format)] = &[
    ("spv", Format::Spirv),
    ("spvasm", Format::Spvasm),
    ("metal", Format::Msl),
    ("msl", Format::Msl),
    ("hlsl", Format::Hlsl),
    ("dxil", Format::Dxil),
    ("dxilasm", Format::Dxilasm),
    ("glsl", Format::Glsl),
    ("vert", Format::Glsl),
    ("frag", Format::Glsl),
    ("comp", Format::Glsl),
    ("wgsl", Format::Wgsl),
    ("wgsl", Format::Preprocessed),
    ("json", Format::Reflection),
    ("rs", Format::Rust),
    ("ts", Format::Typescript),
    ("h", Format::C),
];

impl Backend {
    pub fn named(name: &str) -> Result<Self, String> {
        let known = <Self as VariantNames>::VARIANTS;
        name.parse().map_err(|_| format!("`{name}` is not a target; they are {}", known.join(", ")))
    }

    /// The format that a driver takes.
    pub fn format(self) -> Format {
        match self {
            Self::Spirv => Format::Spirv,
            Self::Dxil => Format::Dxil,
            Self::Msl | Self::Hlsl | Self::Glsl => self.text_format(),
        }
    }

    /// The format that people read.
    pub fn text_format(self) -> Format {
        match self {
            Self::Spirv => Format::Spvasm,
            Self::Msl => Format::Msl,
            Self::Hlsl => Format::Hlsl,
            Self::Glsl => Format::Glsl,
            Self::Dxil => Format::Dxilasm,
        }
    }

    /// Whether the options that are given for `scope` hold for `target`. DXIL also has HLSL's.
    pub fn covers(scope: Option<Self>, target: Option<Self>) -> bool {
        scope == target || (scope, target) == (Some(Self::Hlsl), Some(Self::Dxil))
    }
}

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

impl Format {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn from_suffix(path: &Path) -> Option<Self> {
        SUFFIXES.iter().find(|(suffix, _)| input::has_suffix(path, suffix)).map(|it| it.1)
    }

    /// The only stage whose entry points belong in `path`, if its suffix names one.
    pub fn stage_of(self, path: &Path) -> Option<Stage> {
        let names = STAGE_NAMES.iter().find(|it| input::has_suffix(path, it.glsl_suffix));
        names.map(|it| it.stage).filter(|_| self == Self::Glsl)
    }

    pub fn suffix(self) -> &'static str {
        SUFFIXES.iter().find(|&&(_, format)| format == self).map_or("", |&(suffix, _)| suffix)
    }

    pub fn backend(self) -> Option<Backend> {
        match self {
            Self::Spirv | Self::Spvasm => Some(Backend::Spirv),
            Self::Msl => Some(Backend::Msl),
            Self::Hlsl => Some(Backend::Hlsl),
            Self::Dxil | Self::Dxilasm => Some(Backend::Dxil),
            Self::Glsl => Some(Backend::Glsl),
            Self::Wgsl
            | Self::Preprocessed
            | Self::Reflection
            | Self::Rust
            | Self::Typescript
            | Self::C => None,
        }
    }

    /// Whether a file without entry points, which is there to be imported, has this output too.
    pub fn is_for_libraries(self) -> bool {
        matches!(self, Self::Preprocessed | Self::Rust | Self::Typescript | Self::C)
    }

    /// Gives nothing if `stage` is one that no chosen entry point has. Reflection tells of the
    /// `earlier` outputs too.
    pub(super) fn write(
        self,
        module: &Module,
        settings: &Settings,
        stage: Option<Stage>,
        earlier: &[(Target, Output)],
    ) -> Result<Vec<Artifact>, Failure> {
        let each =
            |target| Ok(write_each_entry_point(module, target, &settings.translation, stage)?);
        let host_code = |language| {
            let text = module.host_code(language, &settings.host_code, &settings.translation)?;
            Ok(vec![Artifact::plain(text.into_bytes())])
        };
        let target = match self {
            Self::Rust => return host_code(HostLanguage::Rust),
            Self::Typescript => return host_code(HostLanguage::TypeScript),
            Self::C => return host_code(HostLanguage::C),
            Self::Hlsl => Target::Hlsl,
            Self::Spirv => Target::Spirv,
            Self::Spvasm => Target::SpirvAssembly,
            Self::Msl => Target::Msl,
            Self::Glsl => return each(Target::Glsl),
            Self::Dxil => return each(Target::Dxil),
            Self::Dxilasm => return each(Target::DxilAssembly),
            Self::Wgsl => {
                return Ok(vec![Artifact::plain(module.to_wgsl(&settings.wgsl).into_bytes())]);
            }
            Self::Preprocessed => unreachable!("it is written without a module"),
            Self::Reflection => return Ok(vec![reflect(module, &settings.translation, earlier)?]),
        };
        Ok(vec![Artifact::new(target, module.compile(target, &settings.translation)?)])
    }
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
