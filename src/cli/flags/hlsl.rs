//! The flags that say how HLSL is written.

use clap::Args;
use wgslc::{Binding, Options, ShaderModel};

use super::one_of;
use super::slots::binding;

#[derive(Args)]
pub struct HlslFlags {
    /// The newest model that the text may need: 5.x for FXC, 6.x for DXC [default: 6.0]
    #[arg(long, value_name = "MODEL", value_parser = one_of::<ShaderModel>())]
    shader_model: Option<ShaderModel>,

    /// This buffer has a dynamic offset, which for a storage buffer is in the helper block (repeatable)
    #[arg(long, value_name = "G:B", value_parser = binding)]
    dynamic_offset: Vec<Binding>,

    /// The length of this storage buffer is in the helper block (repeatable)
    #[arg(long, value_name = "G:B", value_parser = binding)]
    host_length: Vec<Binding>,

    /// Take samplers from one heap, through a buffer of indices for each group
    #[arg(long)]
    sampler_heap: bool,
}

impl HlslFlags {
    pub fn apply(&self, options: &mut Options) {
        options.hlsl.shader_model = self.shader_model.unwrap_or(options.hlsl.shader_model);
        options.hlsl.dynamic_offsets.extend(&self.dynamic_offset);
        options.hlsl.host_lengths.extend(&self.host_length);
        options.hlsl.sampler_heap |= self.sampler_heap;
    }
}
