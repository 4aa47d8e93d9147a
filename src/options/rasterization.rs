//! The parts of a render pipeline's state that some APIs leave to the shader.

use std::collections::BTreeSet;

use strum::{EnumString, VariantNames};

/// Changes to what vertex and fragment shaders hand to the rest of the pipeline.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rasterization {
    /// Negate the position's Y, which turns the picture upside down. A Vulkan host needs this or
    /// a viewport of negative height.
    pub flip_y: bool,
    /// Write a point size of 1, which Vulkan, Metal and OpenGL need to draw points.
    pub point_size: bool,
    /// The locations that the pipeline's fragment shader declares. A vertex shader then has no
    /// others, which Direct3D needs to link the two if there are gaps.
    pub fragment_inputs: Option<BTreeSet<u32>>,
    /// Clamp `frag_depth`, as WebGPU does. Direct3D does so itself; Vulkan, Metal and OpenGL need this.
    pub clamp_depth: Option<DepthRange>,
    /// Write only these samples, for Metal, whose pipelines have no such mask.
    pub sample_mask: Option<u32>,
    /// A free location, in which a vertex shader passes its `w` to a fragment shader that runs for
    /// each sample. In SPIR-V and GLSL, `position.w` is then the pixel centre's on every driver.
    /// Give both stages the same.
    pub clip_w_location: Option<u32>,
}

/// What `frag_depth` is clamped to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum DepthRange {
    /// From 0 to 1.
    Unit,
    /// The viewport's least and greatest depth: two `f32` that the host keeps in the uniform
    /// buffer [`Resource::DepthRange`](crate::Resource::DepthRange).
    Viewport,
}
