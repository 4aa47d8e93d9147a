//! The flags that say how HLSL is written.

use clap::Args;
use wgslc::{Options, ShaderModel};

use super::one_of;

#[derive(Args)]
pub struct HlslFlags {
    /// The newest model that the text may need: 5.x for FXC, 6.x for DXC [default: 6.0]
    #[arg(long, value_name = "MODEL", value_parser = one_of::<ShaderModel>())]
    shader_model: Option<ShaderModel>,
}

impl HlslFlags {
    pub fn apply(&self, options: &mut Options) {
        options.hlsl.shader_model = self.shader_model.unwrap_or(options.hlsl.shader_model);
    }
}
