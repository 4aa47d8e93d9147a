//! What a host can choose, when it creates a module and when it translates one.

mod device;
mod external_textures;
#[cfg(feature = "glsl")]
mod glsl;
#[cfg(feature = "hlsl")]
mod hlsl;
#[cfg(feature = "host-code")]
mod host_code;
mod module;
#[cfg(feature = "msl")]
mod msl;
mod preset;
mod rasterization;
mod safety;
#[cfg(feature = "spirv")]
mod spirv;
mod target;
mod version;
mod vertex_buffers;

use std::borrow::Cow;
use std::collections::BTreeMap;

pub use device::*;
pub use external_textures::*;
#[cfg(feature = "glsl")]
pub use glsl::*;
#[cfg(feature = "hlsl")]
pub use hlsl::*;
#[cfg(feature = "host-code")]
pub use host_code::*;
pub use module::*;
#[cfg(feature = "msl")]
pub use msl::*;
pub use preset::*;
pub use rasterization::*;
pub use safety::*;
pub use target::*;
pub use version::*;
pub use vertex_buffers::*;

#[cfg(feature = "spirv")]
pub use self::spirv::*;
use crate::base::{Binding, Resource, Slot};

/// How a module is translated for one pipeline.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The entry point to translate; all of them if `None`.
    pub entry_point: Option<String>,
    /// By their names in the source, what entry points are to be called in the output. A name that
    /// the target reserves is still changed, and GLSL's is always `main`.
    pub entry_point_names: BTreeMap<String, String>,
    /// Values for overrides, by name or by decimal `@id`, converted as WebGPU converts them.
    pub overrides: BTreeMap<String, f64>,
    /// More values for overrides, exact where an `f64` would round an `i64` or a `u64`. If both maps
    /// have a key, an integer override takes this value, and any other takes that of `overrides`.
    pub integer_overrides: BTreeMap<String, i128>,
    /// Leave the overrides that are given no value as SPIR-V specialization constants or Metal
    /// function constants, so that one output serves many pipelines.
    pub keep_overrides: bool,
    /// Keep the overrides that have neither a value nor an initializer, instead of refusing them.
    pub(crate) tolerates_missing_overrides: bool,
    /// What the device can hold.
    pub limits: DeviceLimits,
    /// What the device has and offers, and the faults of its driver.
    pub device: Device,
    /// Number the slots as this host does, where [`Self::bindings`] is silent.
    pub preset: Option<Preset>,
    /// Where resources go, instead of the target's default slots.
    pub bindings: BTreeMap<Binding, Slot>,
    /// Where the resources that translation adds go, instead of after the user's.
    pub added_slots: BTreeMap<Resource, Slot>,
    /// How many elements the host binds to each `binding_array` that is declared without a count.
    pub binding_counts: BTreeMap<Binding, u32>,
    /// The host binds an RGBA view of each `bgra8unorm` storage texture, so the shader swaps red
    /// and blue. GLSL always does.
    pub bgra_as_rgba: bool,
    /// What the host binds for each `texture_external`.
    pub external_textures: ExternalTextureLayout,
    /// Have vertex shaders fetch their inputs themselves, from buffers with these layouts. The host
    /// binds each as [`Resource::VertexBuffer`], and gives the pipeline no vertex attributes.
    pub pull_vertices: Option<Vec<Option<VertexBufferLayout>>>,
    /// Changes to what vertex and fragment shaders output.
    pub rasterization: Rasterization,
    /// The measures that make an untrusted shader safe.
    pub safety: Safety,
    /// Make the code smaller without changing any result.
    pub simplify: bool,
    /// Call component-wise builtins one component at a time.
    pub scalarize: bool,
    /// Leave out every name of the source that the host does not need.
    pub strip_names: bool,
    /// Tie the code to the lines of the source, for debuggers.
    pub debug_info: bool,
    /// The units of work that one translation or reflection may take, instead of
    /// [`Module::default_budget`](crate::Module::default_budget).
    pub budget: Option<u64>,
    /// If any of these is of the target, they are tried in order, instead of the version in the
    /// target's own options. The first that can express the shader is taken. Each try has a whole
    /// budget. [`TargetVersion::auto`] is the usual list.
    pub auto_versions: Vec<TargetVersion>,
    /// What concerns SPIR-V alone.
    #[cfg(feature = "spirv")]
    pub spirv: SpirvOptions,
    /// What concerns MSL alone.
    #[cfg(feature = "msl")]
    pub msl: MslOptions,
    /// What concerns GLSL alone.
    #[cfg(feature = "glsl")]
    pub glsl: GlslOptions,
    /// What concerns HLSL alone.
    #[cfg(feature = "hlsl")]
    pub hlsl: HlslOptions,
}

impl Options {
    /// With the choices that the preset's host needs of `target`.
    pub(crate) fn with_preset_implied(&self, target: Target) -> Cow<'_, Self> {
        let Some(Preset::Wgpu) = self.preset else { return Cow::Borrowed(self) };
        let point_size = self.rasterization.point_size || target.always_takes_point_size();
        Cow::Owned(Self {
            rasterization: Rasterization { point_size, ..self.rasterization.clone() },
            external_textures: ExternalTextureLayout::Wgpu,
            #[cfg(feature = "glsl")]
            glsl: GlslOptions { first_instance_as_uniform: true, ..self.glsl.clone() },
            #[cfg(feature = "msl")]
            msl: MslOptions { threadgroup_in_kernel: true, ..self.msl.clone() },
            #[cfg(feature = "hlsl")]
            hlsl: HlslOptions { sampler_heap: true, ..self.hlsl.clone() },
            ..self.clone()
        })
    }
}
