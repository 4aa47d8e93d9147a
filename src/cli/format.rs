//! The output formats, and the library call that writes each.

use std::path::Path;

use clap::ValueEnum;
use strum::IntoStaticStr;
use wgslc::{Diagnostics, Module, Options, Output, Stage, Target};

use super::flags::Settings;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Spirv,
    Spvasm,
    Msl,
    Hlsl,
    Glsl,
    Wgsl,
}

/// The suffixes of output files.
pub const SUFFIXES: &[(&str, Format)] = &[
    ("spv", Format::Spirv),
    ("spvasm", Format::Spvasm),
    ("metal", Format::Msl),
    ("msl", Format::Msl),
    ("hlsl", Format::Hlsl),
    ("glsl", Format::Glsl),
    ("vert", Format::Glsl),
    ("frag", Format::Glsl),
    ("comp", Format::Glsl),
    ("wgsl", Format::Wgsl),
];

/// The suffixes of GLSL files that hold one stage.
const STAGE_SUFFIXES: &[(&str, Stage)] =
    &[("vert", Stage::Vertex), ("frag", Stage::Fragment), ("comp", Stage::Compute)];

/// Each target's name, and the format in which people read its code.
pub const TARGETS: &[(&str, Format)] = &[
    ("spirv", Format::Spvasm),
    ("msl", Format::Msl),
    ("hlsl", Format::Hlsl),
    ("glsl", Format::Glsl),
];

/// The contents of one output file.
pub struct Artifact {
    /// Set where the format needs a file for each entry point.
    pub entry_point: Option<(String, Stage)>,
    pub bytes: Vec<u8>,
    /// What the bytes were made from, for reflection.
    pub translation: Option<(Target, Output)>,
}

impl Artifact {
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
        look_up_suffix(SUFFIXES, path)
    }

    /// The only stage whose entry points belong in `path`, if its suffix names one.
    pub fn stage_of(self, path: &Path) -> Option<Stage> {
        look_up_suffix(STAGE_SUFFIXES, path).filter(|_| self == Self::Glsl)
    }

    pub fn is_binary(self) -> bool {
        self == Self::Spirv
    }

    /// Gives nothing if `stage` is one that no chosen entry point has.
    pub fn write(
        self,
        module: &Module,
        settings: &Settings,
        stage: Option<Stage>,
    ) -> Result<Vec<Artifact>, Diagnostics> {
        let target = match self {
            Self::Hlsl => Target::Hlsl,
            Self::Spirv => Target::Spirv,
            Self::Spvasm => Target::SpirvAssembly,
            Self::Msl => Target::Msl,
            Self::Glsl => return write_glsl(module, &settings.translation, stage),
            Self::Wgsl => {
                let bytes = module.to_wgsl(&settings.wgsl).into_bytes();
                return Ok(vec![Artifact { entry_point: None, bytes, translation: None }]);
            }
        };
        Ok(vec![Artifact::new(target, module.compile(target, &settings.translation)?)])
    }
}

fn look_up_suffix<T: Copy>(table: &[(&str, T)], path: &Path) -> Option<T> {
    let suffix = path.extension()?;
    table.iter().find(|(known, _)| suffix.eq_ignore_ascii_case(known)).map(|&(_, value)| value)
}

fn write_glsl(
    module: &Module,
    options: &Options,
    stage: Option<Stage>,
) -> Result<Vec<Artifact>, Diagnostics> {
    let is_chosen = |name| options.entry_point.as_ref().is_none_or(|chosen| chosen == name);
    let mut entry_points: Vec<_> =
        module.entry_points().filter(|&(name, _)| is_chosen(name)).collect();
    if entry_points.is_empty() {
        // The library says why there is none.
        module.compile(Target::Glsl, options)?;
    }
    entry_points.retain(|&(_, found)| stage.is_none_or(|wanted| found == wanted));
    let write = |(name, stage): (&str, _)| {
        let mut options = options.clone();
        options.entry_point = Some(name.to_owned());
        let artifact = Artifact::new(Target::Glsl, module.compile(Target::Glsl, &options)?);
        Ok(Artifact { entry_point: Some((name.to_owned(), stage)), ..artifact })
    };
    entry_points.into_iter().map(write).collect()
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
