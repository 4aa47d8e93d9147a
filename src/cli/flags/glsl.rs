//! The flags that say how GLSL is written.

use clap::Args;
use wgslc::{GlslVersion, Options};

use super::one_of;

#[derive(Args)]
pub struct GlslFlags {
    /// The version to write; WebGL 2 takes 300es [default: 310es]
    #[arg(long, value_name = "VERSION", value_parser = one_of::<GlslVersion>())]
    glsl_version: Option<GlslVersion>,

    /// Leave the position's Y as it is, so that row 0 of a framebuffer is the bottom one
    #[arg(long)]
    keep_clip_y: bool,

    /// Leave the position's depth from 0 to 1, for a host that sets glClipControl
    #[arg(long)]
    keep_clip_depth: bool,
}

impl GlslFlags {
    pub fn apply(&self, options: &mut Options) {
        options.glsl.version = self.glsl_version.unwrap_or(options.glsl.version);
        options.glsl.convert_y &= !self.keep_clip_y;
        options.glsl.convert_depth &= !self.keep_clip_depth;
    }
}
