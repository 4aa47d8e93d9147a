//! What a host can choose about SPIR-V.

use strum::{Display, EnumString, VariantNames};

/// How SPIR-V is written.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SpirvOptions {
    /// The version to write. For a mesh pipeline, 1.3 stands for 1.4.
    pub version: SpirvVersion,
    /// Whether entry points ask for maximal reconvergence. They do only if it is added.
    pub maximal_reconvergence: Option<MaximalReconvergence>,
    /// Have the driver zero workgroup memory, instead of stores and a barrier. The device needs
    /// `shaderZeroInitializeWorkgroupMemory`, from Vulkan 1.3 or its extension.
    pub native_workgroup_init: bool,
    /// With [`DepthRange::Viewport`](crate::DepthRange::Viewport), the range is in push constants
    /// at this byte offset, and has no buffer. It is a multiple of 4, past any immediate data.
    pub depth_range_offset: Option<u16>,
    /// Whether the targets that `@color` inputs read have several samples.
    pub multisampled_color_inputs: bool,
}

/// A version of SPIR-V. It parses from, and displays as, text such as `1.3`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    VariantNames,
)]
#[non_exhaustive]
pub enum SpirvVersion {
    /// For Vulkan 1.0. Before 1.3 there are no subgroup operations.
    #[strum(serialize = "1.0")]
    V1_0,
    /// For Vulkan 1.1, with only what 1.0 has.
    #[strum(serialize = "1.1")]
    V1_1,
    /// For Vulkan 1.1, with only what 1.0 has.
    #[strum(serialize = "1.2")]
    V1_2,
    /// For Vulkan 1.1.
    #[default]
    #[strum(serialize = "1.3")]
    V1_3,
    /// For Vulkan 1.1 with `VK_KHR_spirv_1_4`.
    #[strum(serialize = "1.4")]
    V1_4,
    /// For Vulkan 1.2.
    #[strum(serialize = "1.5")]
    V1_5,
    /// For Vulkan 1.3.
    #[strum(serialize = "1.6")]
    V1_6,
}

impl SpirvVersion {
    /// The version as a module's header holds it.
    pub(crate) fn word(self) -> u32 {
        1 << 16 | (self as u32) << 8
    }
}

/// What to do about the `MaximallyReconvergesKHR` execution mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum MaximalReconvergence {
    /// Give it to every entry point, and declare its extension.
    Add,
    /// Take it and its extension away.
    Remove,
}
