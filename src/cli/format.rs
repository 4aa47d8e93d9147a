//! The output formats, with their suffixes and their targets.

use std::path::Path;

use clap::ValueEnum;
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};
use wgslc::Stage;

use super::input;
use super::stages::STAGE_NAMES;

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
}
