//! The choices that the version, the device and the shader make among SPIR-V's ways to do one thing.

use spirv::Scope;

use crate::options::{Offer, Options, Preset, SpirvVersion};

#[derive(Clone, Copy, Default)]
pub struct Environment {
    pub version: SpirvVersion,
    /// Whether `discard` is `OpDemoteToHelperInvocation`.
    pub can_demote: bool,
    pub has_dot_products: bool,
    /// Whether the memory model is Vulkan's, rather than GLSL's.
    pub has_vulkan_memory_model: bool,
}

impl Environment {
    pub fn new(options: &Options) -> Self {
        let (version, offers) = (options.spirv.version, options.device.offers);
        let capabilities = options.device.capabilities.as_ref();
        // Vulkan 1.3 always has the feature, but wgpu never enables it.
        let has_core_demotion = version >= SpirvVersion::V1_6
            && options.preset != Some(Preset::Wgpu)
            && capabilities.is_none_or(|names| names.contains("DemoteToHelperInvocation"));
        Self {
            version,
            can_demote: has_core_demotion || offers.contains(Offer::DemoteToHelper),
            has_dot_products: offers.contains(Offer::IntegerDotProduct),
            has_vulkan_memory_model: version >= SpirvVersion::V1_3
                && offers.contains(Offer::VulkanMemoryModel),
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
