//! What a flag applies to. The command line warns of one that is given where it cannot apply.

use bitflags::bitflags;

use super::Settings;

bitflags! {
    /// Languages that a shader is read from.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct InputKinds: u8 {
        const WGSL = 1;
        const WESL = 1 << 1;
        const SPIRV = 1 << 2;
        const GLSL = 1 << 3;

        /// Not imported.
        const NATIVE = Self::WGSL.bits() | Self::WESL.bits();
    }

    /// Things that are made of a shader.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct OutputKinds: u16 {
        const SPIRV = 1;
        const MSL = 1 << 1;
        const HLSL = 1 << 2;
        const GLSL = 1 << 3;
        const WGSL = 1 << 4;
        const REFLECTION = 1 << 5;
        /// The verdict of `--check`.
        const CHECK = 1 << 6;
        /// A `.spv` file that is edited directly.
        const EDIT = 1 << 7;
        const DXIL = 1 << 8;
        const RUST = 1 << 9;
        const TYPESCRIPT = 1 << 10;
        const C = 1 << 11;

        const DIRECT3D = Self::HLSL.bits() | Self::DXIL.bits();
        const TARGETS = Self::SPIRV.bits() | Self::MSL.bits() | Self::DIRECT3D.bits() | Self::GLSL.bits();
        /// All that describes the interface.
        const DESCRIPTIONS = Self::REFLECTION.bits() | Self::RUST.bits() | Self::TYPESCRIPT.bits() | Self::C.bits();
        /// All that is about one pipeline.
        const PIPELINE = Self::TARGETS.bits() | Self::DESCRIPTIONS.bits() | Self::CHECK.bits();
        /// All that is made from a checked module.
        const MODULE = Self::PIPELINE.bits() | Self::WGSL.bits();
    }
}

/// A flag takes effect when one of `outputs` is made from one of `inputs`.
#[derive(Clone, Copy)]
pub struct FlagScope {
    pub inputs: InputKinds,
    pub outputs: OutputKinds,
    pub prerequisite: Option<Prerequisite>,
}

/// What a flag needs of the other flags.
#[derive(Clone, Copy)]
pub struct Prerequisite {
    pub holds: fn(&Settings) -> bool,
    /// Ends the sentence "the flag has no effect".
    pub otherwise: &'static str,
}

pub(super) const MODULE: FlagScope = FlagScope::making(OutputKinds::MODULE);
pub(super) const PIPELINE: FlagScope = FlagScope::making(OutputKinds::PIPELINE);
pub(super) const TARGETS: FlagScope = FlagScope::making(OutputKinds::TARGETS);
pub(super) const SPIRV: FlagScope = FlagScope::making(OutputKinds::SPIRV);
pub(super) const MSL: FlagScope = FlagScope::making(OutputKinds::MSL);
pub(super) const HLSL: FlagScope = FlagScope::making(OutputKinds::DIRECT3D);
pub(super) const GLSL: FlagScope = FlagScope::making(OutputKinds::GLSL);

impl FlagScope {
    pub const fn making(outputs: OutputKinds) -> Self {
        Self { inputs: InputKinds::all(), outputs, prerequisite: None }
    }

    pub(super) const fn reading(self, inputs: InputKinds) -> Self {
        Self { inputs, ..self }
    }

    pub(super) const fn and(self, outputs: OutputKinds) -> Self {
        Self { outputs: self.outputs.union(outputs), ..self }
    }

    pub(super) const fn but_not(self, outputs: OutputKinds) -> Self {
        Self { outputs: self.outputs.difference(outputs), ..self }
    }

    pub(super) const fn when(self, prerequisite: Prerequisite) -> Self {
        Self { prerequisite: Some(prerequisite), ..self }
    }
}
