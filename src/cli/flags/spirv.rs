//! The flags that say how SPIR-V is written.

use clap::Args;
use wgslc::{MaximalReconvergence, Options, SpirvVersion};

use super::one_of;

#[derive(Args)]
pub struct SpirvFlags {
    /// The version to write [default: 1.3]
    #[arg(long, value_name = "VERSION", value_parser = one_of::<SpirvVersion>())]
    spirv_version: Option<SpirvVersion>,

    /// Add or remove SPV_KHR_maximal_reconvergence; the input may then be a .spv file
    #[arg(long, value_name = "EDIT", value_parser = one_of::<MaximalReconvergence>())]
    maximal_reconvergence: Option<MaximalReconvergence>,

    /// Have the driver zero workgroup memory (VK_KHR_zero_initialize_workgroup_memory)
    #[arg(long)]
    spirv_native_workgroup_init: bool,

    /// With `--clamp-depth viewport`, read the range from push constants, at this byte offset
    #[arg(long, value_name = "BYTES")]
    spirv_depth_range_offset: Option<u16>,
}

impl SpirvFlags {
    pub fn apply(&self, options: &mut Options) {
        options.spirv.version = self.spirv_version.unwrap_or(options.spirv.version);
        options.spirv.maximal_reconvergence =
            self.maximal_reconvergence.or(options.spirv.maximal_reconvergence);
        options.spirv.native_workgroup_init |= self.spirv_native_workgroup_init;
        options.spirv.depth_range_offset =
            self.spirv_depth_range_offset.or(options.spirv.depth_range_offset);
    }
}
