//! The choices that the version, the device and the shader make among SPIR-V's ways to do one thing.

use spirv::Scope;

use crate::ast::{ExtendedFeature, Shader};
use crate::options::{Offer, Options, Preset, SpirvVersion};

#[derive(Clone, Copy, Default)]
pub struct Environment {
    pub version: SpirvVersion,
    /// Whether `discard` is `OpDemoteToHelperInvocation`.
    pub can_demote: bool,
    pub has_dot_products: bool,
    /// Whether the memory model is Vulkan's, rather than GLSL's.
    pub has_vulkan_memory_model: bool,
    /// Whether the module is for a pipeline with a mesh shader.
    pub has_meshes: bool,
    pub has_subgroup_matrices: bool,
    pub has_color_inputs: bool,
    /// Whether a run-time index into a binding array declares no capability. wgpu relies on that,
    /// and does not enable their features.
    pub assumes_dynamic_indexing: bool,
}

impl Environment {
    pub fn new(shader: &Shader, options: &Options) -> Self {
        use ExtendedFeature::*;

        let (extended, offers) = (shader.extended_uses(), options.device.offers);
        let uses = |feature| extended.contains_key(&feature);
        let has_meshes = uses(MeshStages) || uses(PerPrimitiveInputs);
        let version = match options.spirv.version {
            // `VK_EXT_mesh_shader` needs `VK_KHR_spirv_1_4`, so the default need not be refused.
            SpirvVersion::V1_3 if has_meshes => SpirvVersion::V1_4,
            chosen => chosen,
        };
        let is_for_wgpu = options.preset == Some(Preset::Wgpu);
        let capabilities = options.device.capabilities.as_ref();
        // Vulkan 1.3 always has the feature, but wgpu never enables it.
        let has_core_demotion = version >= SpirvVersion::V1_6
            && !is_for_wgpu
            && capabilities.is_none_or(|names| names.contains("DemoteToHelperInvocation"));
        Self {
            version,
            can_demote: has_core_demotion || offers.contains(Offer::DemoteToHelper),
            has_dot_products: offers.contains(Offer::IntegerDotProduct),
            has_vulkan_memory_model: version >= SpirvVersion::V1_3
                && (offers.contains(Offer::VulkanMemoryModel) || uses(SubgroupMatrices)),
            has_meshes,
            assumes_dynamic_indexing: is_for_wgpu,
            has_subgroup_matrices: uses(SubgroupMatrices),
            has_color_inputs: uses(FramebufferFetch),
        }
    }

    /// All invocations that can reach a resource. In Vulkan's model, `Device` is a feature of its own.
    pub fn widest_scope(self) -> Scope {
        if self.has_vulkan_memory_model { Scope::QueueFamily } else { Scope::Device }
    }

    /// Whether a storage buffer is a `BufferBlock` in `Uniform` memory. Its own storage class would
    /// need an extension.
    pub fn has_buffer_blocks(self) -> bool {
        self.version < SpirvVersion::V1_3
    }
}
