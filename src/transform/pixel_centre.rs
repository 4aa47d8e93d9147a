//! Moves a fragment's position to the centre of its pixel, where WGSL has it.
//!
//! When a shader runs for each sample, Vulkan and OpenGL give the sample's place instead
//! (crbug.com/445242488). Depth and `w` are linear on the screen, so their derivatives carry them
//! back. A position that is at the centre already stays as it is.

use super::Varying;
use super::toolkit::Term;
use crate::ast::*;
use crate::builtins::Builtin;

/// Whether this input makes a fragment shader run for each sample.
pub fn is_per_sample(input: &Varying) -> bool {
    input.io.builtin == Some(BuiltinValue::SampleIndex)
        || input.io.sampling == Some(Sampling::Sample)
}

/// It takes derivatives, so it must run as the entry point starts.
pub fn at_pixel_centre(position: Term) -> Term {
    let sample = position.pin("sample_position");
    let (xy, zw) = (|| sample.swizzle(&[0, 1]), || sample.swizzle(&[2, 3]));
    let centre = (xy().apply(Builtin::Floor) + 0.5).pin("centre");
    let way = (centre - xy()).pin("to_centre");
    let change = zw().apply(Builtin::Dpdx) * way.part(0) + zw().apply(Builtin::Dpdy) * way.part(1);
    position.b.construct(position.ty, &[centre, zw() + change])
}
