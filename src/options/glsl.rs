//! What a host can choose about GLSL.

use std::num::NonZeroU8;

use strum::{Display, EnumString, VariantNames};

/// How GLSL is written.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GlslOptions {
    /// The version to write.
    pub version: GlslVersion,
    /// Negate the position's Y, so that row 0 of a framebuffer is the top one, as in WebGPU.
    pub convert_y: bool,
    /// Move the position's depth from WebGPU's range, 0 to 1, to OpenGL's, -1 to 1.
    pub convert_depth: bool,
    /// Take immediate data from a plain uniform, instead of a uniform block.
    pub immediates_as_uniform: bool,
    /// Take the first instance from a plain uniform, as wgpu sets it, instead of the helper block.
    /// On desktop, the draw's own first instance counts too where the driver reveals it.
    pub first_instance_as_uniform: bool,
    /// How many views a draw has, which a vertex shader must declare. Without this, one that reads
    /// `view_index` declares two, and any other none.
    pub view_count: Option<NonZeroU8>,
}

impl Default for GlslOptions {
    fn default() -> Self {
        Self {
            version: GlslVersion::default(),
            convert_y: true,
            convert_depth: true,
            immediates_as_uniform: false,
            first_instance_as_uniform: false,
            view_count: None,
        }
    }
}

/// A version of GLSL. It parses from, and displays as, text such as `310es` or `460`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantNames)]
#[non_exhaustive]
pub enum GlslVersion {
    /// For OpenGL ES 3.0 and WebGL 2.
    #[strum(serialize = "300es")]
    Es300 = 300,
    /// For OpenGL ES 3.1.
    #[default]
    #[strum(serialize = "310es")]
    Es310 = 310,
    /// For OpenGL ES 3.2.
    #[strum(serialize = "320es")]
    Es320 = 320,
    /// For OpenGL 3.3.
    #[strum(serialize = "330")]
    V330 = 330,
    /// For OpenGL 4.0.
    #[strum(serialize = "400")]
    V400 = 400,
    /// For OpenGL 4.1.
    #[strum(serialize = "410")]
    V410 = 410,
    /// For OpenGL 4.2.
    #[strum(serialize = "420")]
    V420 = 420,
    /// For OpenGL 4.3.
    #[strum(serialize = "430")]
    V430 = 430,
    /// For OpenGL 4.4.
    #[strum(serialize = "440")]
    V440 = 440,
    /// For OpenGL 4.5.
    #[strum(serialize = "450")]
    V450 = 450,
    /// For OpenGL 4.6.
    #[strum(serialize = "460")]
    V460 = 460,
}

impl GlslVersion {
    /// The number in the `#version` line.
    pub(crate) fn number(self) -> u32 {
        self as u32
    }

    /// Whether this is a version of GLSL ES.
    pub(crate) fn is_es(self) -> bool {
        matches!(self, Self::Es300 | Self::Es310 | Self::Es320)
    }
}
