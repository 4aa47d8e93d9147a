//! The flags that say how to compile, and the library's options that they set.
//!
//! A flag that is not given changes nothing, so several sets of flags can be laid over each other.
//! Each is also a key of the options file. One whose value name ends in `FILE` or `DIR` takes a
//! path, which is relative to the file that gives it.

mod glsl;
mod hlsl;
mod language;
mod msl;
mod override_value;
mod passes;
mod pipeline;
mod rasterization;
mod safety;
pub mod scope;
mod slots;
mod sources;
mod spirv;

use std::str::FromStr;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;
use wgslc::{ModuleOptions, Options, WgslOptions};

/// The headings of the flags that change the module itself, and not only its translation.
pub const MODULE_HEADINGS: [&str; 2] = ["Sources", "Language"];

#[derive(Clone, Default)]
pub struct Settings {
    pub sources: sources::SourceSettings,
    pub module: ModuleOptions,
    pub translation: Options,
    pub wgsl: WgslOptions,
}

impl Settings {
    pub fn with(mut self, flags: &Flags) -> Self {
        flags.sources.apply(&mut self.sources);
        flags.language.apply(&mut self.module);
        flags.pipeline.apply(&mut self.translation);
        flags.slots.apply(&mut self.translation);
        flags.rasterization.apply(&mut self.translation);
        flags.safety.apply(&mut self.translation);
        self.module.budget = self.translation.budget;
        flags.passes.apply(&mut self.translation);
        flags.spirv.apply(&mut self.translation);
        flags.msl.apply(&mut self.translation);
        flags.glsl.apply(&mut self.translation);
        flags.hlsl.apply(&mut self.translation);
        self.wgsl.minify |= flags.minify;
        self
    }
}

#[derive(Args)]
pub struct Flags {
    #[command(flatten, next_help_heading = MODULE_HEADINGS[0])]
    sources: sources::SourceFlags,
    #[command(flatten, next_help_heading = MODULE_HEADINGS[1])]
    language: language::LanguageFlags,
    #[command(flatten, next_help_heading = "Pipeline")]
    pipeline: pipeline::PipelineFlags,
    #[command(flatten, next_help_heading = "Slots")]
    slots: slots::SlotFlags,
    #[command(flatten, next_help_heading = "Rasterization")]
    rasterization: rasterization::RasterizationFlags,
    #[command(flatten, next_help_heading = "Safety (turn off only for shaders that you trust)")]
    safety: safety::SafetyFlags,
    #[command(flatten, next_help_heading = "Passes")]
    passes: passes::PassFlags,
    #[command(flatten, next_help_heading = "SPIR-V")]
    spirv: spirv::SpirvFlags,
    #[command(flatten, next_help_heading = "MSL")]
    msl: msl::MslFlags,
    #[command(flatten, next_help_heading = "GLSL")]
    glsl: glsl::GlslFlags,
    #[command(flatten, next_help_heading = "HLSL")]
    hlsl: hlsl::HlslFlags,
    /// Drop blank space and unused declarations, and shorten the names that the host cannot see
    #[arg(long, help_heading = "WGSL")]
    minify: bool,
}

/// Parses one of the library's enumerations, and lists its names in the help.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}
