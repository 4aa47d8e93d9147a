//! What each flag applies to. The command line warns of one that is given where it cannot apply.

use bitflags::bitflags;

use super::Settings;
use wgslc::{DepthRange, Preset};

bitflags! {
    /// Languages that a shader is read from.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct Inputs: u8 {
        const WGSL = 1;
        const WESL = 1 << 1;
        const SPIRV = 1 << 2;
        const GLSL = 1 << 3;

        /// Not imported.
        const NATIVE = Self::WGSL.bits() | Self::WESL.bits();
    }

    /// Things that are made of a shader.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct Outputs: u8 {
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

        const TARGETS = Self::SPIRV.bits() | Self::MSL.bits() | Self::HLSL.bits() | Self::GLSL.bits();
        /// All that is about one pipeline.
        const PIPELINE = Self::TARGETS.bits() | Self::REFLECTION.bits() | Self::CHECK.bits();
        /// All that is made from a checked module.
        const MODULE = Self::PIPELINE.bits() | Self::WGSL.bits();
    }
}

/// Flags that take effect when one of `outputs` is made from one of `inputs`.
pub struct Scope {
    /// Their long names.
    pub flags: &'static [&'static str],
    pub inputs: Inputs,
    pub outputs: Outputs,
    pub condition: Option<Condition>,
}

/// What a flag needs of the other flags.
pub struct Condition {
    pub holds: fn(&Settings) -> bool,
    /// Ends the sentence "the flag has no effect".
    pub otherwise: &'static str,
}

impl Scope {
    pub fn of(flag: &str) -> Option<&'static Self> {
        SCOPES.iter().find(|scope| scope.flags.contains(&flag))
    }

    const fn new(outputs: Outputs, flags: &'static [&'static str]) -> Self {
        Self { flags, inputs: Inputs::all(), outputs, condition: None }
    }

    const fn reading(self, inputs: Inputs) -> Self {
        Self { inputs, ..self }
    }

    const fn not(self, outputs: Outputs) -> Self {
        Self { outputs: self.outputs.difference(outputs), ..self }
    }

    const fn when(self, holds: fn(&Settings) -> bool, otherwise: &'static str) -> Self {
        Self { condition: Some(Condition { holds, otherwise }), ..self }
    }
}

/// Every flag of `wgslc --help` and `wgslc snapshot --help` is in one row.
#[rustfmt::skip]
pub static SCOPES: &[Scope] = &[
    // These say what to do. Each applies to any run that does not refuse it as wrong usage.
    Scope::new(Outputs::all(), &[
        "output", "out-dir", "format", "reflect", "depfile", "depfile-for", "check", "watch", "find-glsl",
        "update", "target", "config", "unset", "for", "message-format",
        "explain", "completions", "man", "help", "version",
    ]),
    Scope::new(Outputs::TARGETS.union(Outputs::EDIT), &["validate"]),

    Scope::new(Outputs::MODULE, &["prepend", "enable", "allow-extensions", "budget"]),
    Scope::new(Outputs::MODULE, &["wesl", "severity", "auto-bind", "resource-binding", "input-location"])
        .reading(Inputs::NATIVE),
    Scope::new(Outputs::MODULE, &["feature", "constant", "unscoped-blocks", "package", "package-root"])
        .reading(Inputs::WESL),
    Scope::new(Outputs::MODULE, &["glsl-stage"]).reading(Inputs::GLSL),

    Scope::new(Outputs::PIPELINE, &["entry-point", "override", "webgpu-limits", "limit", "binding-count"]),
    Scope::new(Outputs::PIPELINE, &["keep-overrides"]).not(Outputs::REFLECTION),

    Scope::new(Outputs::TARGETS, &[
        "preset", "bind", "bind-second-plane", "bind-external-parameters",
        "flip-y", "fragment-inputs", "clamp-depth", "sample-mask",
        "no-bounds-checks", "no-loop-guards", "no-arithmetic-guards", "no-workgroup-init",
        "simplify", "scalarize", "strip-names", "debug-info",
    ]),
    Scope::new(Outputs::TARGETS, &["point-size"]).not(Outputs::HLSL),
    Scope::new(Outputs::TARGETS, &["bgra-as-rgba"]),
    Scope::new(Outputs::SPIRV.union(Outputs::GLSL), &["clip-w-location"]),
    Scope::new(Outputs::TARGETS, &["immediates-slot"]).not(Outputs::SPIRV),
    Scope::new(Outputs::TARGETS, &["depth-range-slot"])
        .when(clamps_to_viewport, "without `--clamp-depth viewport`"),
    Scope::new(Outputs::SPIRV, &["spirv-depth-range-offset"])
        .when(clamps_to_viewport, "without `--clamp-depth viewport`"),
    Scope::new(Outputs::HLSL.union(Outputs::GLSL), &["helper-block-slot"]),

    Scope::new(Outputs::SPIRV, &["spirv-version"]),
    Scope::new(Outputs::SPIRV, &["spirv-native-workgroup-init"])
        .when(zeroes_workgroup_memory, "with `--no-workgroup-init`"),
    Scope::new(Outputs::SPIRV.union(Outputs::EDIT), &["maximal-reconvergence"]),
    Scope::new(Outputs::MSL, &["msl-version", "threadgroup-in-kernel", "buffer-sizes-slot"]),
    Scope::new(Outputs::HLSL, &["shader-model", "dynamic-offset", "host-length", "sampler-heap"]),
    Scope::new(Outputs::HLSL, &["sampler-heap-slot", "comparison-sampler-heap-slot", "sampler-indices-slot"])
        .when(has_sampler_heap, "without `--sampler-heap`"),
    Scope::new(Outputs::GLSL, &["glsl-version", "keep-clip-y", "keep-clip-depth"]),
    Scope::new(Outputs::WGSL, &["minify"]),
];

fn clamps_to_viewport(settings: &Settings) -> bool {
    settings.translation.rasterization.clamp_depth == Some(DepthRange::Viewport)
}

fn zeroes_workgroup_memory(settings: &Settings) -> bool {
    settings.translation.safety.workgroup_init
}

fn has_sampler_heap(settings: &Settings) -> bool {
    settings.translation.hlsl.sampler_heap || settings.translation.preset == Some(Preset::Wgpu)
}
