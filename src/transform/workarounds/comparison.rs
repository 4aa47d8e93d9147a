//! Filters depth comparisons in the shader, from the four that `textureGatherCompare` gives.
//!
//! ```wgsl
//! textureSampleCompare(map, shadow, uv, depth)
//! // becomes
//! let texel = uv * size - 0.5;
//! let weights = texel - floor(texel);
//! let four = textureGatherCompare(map, shadow, (floor(texel) + 1) / size, depth);
//! mix(mix(four.w, four.z, weights.x), mix(four.x, four.y, weights.x), weights.y)
//! ```
//!
//! That is what a linear sampler gives at level 0. A shader cannot see its sampler's filter, so a
//! nearest one gets the same. A cube has no such grid, so there the four are averaged.

use crate::builtins::{Builtin, TextureCall};
use crate::transform::toolkit::Term;
use crate::types::{Scalar, Type};

const FOUR: Type = Type::vector(4, Scalar::F32);

pub fn interpolate(sample: Term) -> Option<Term> {
    let (b, mut call) = (sample.b, decode(sample)?);
    let texture = call.texture.pin_indices().copy();
    let size = b.builtin(Builtin::TextureDimensions, &[texture], Type::vector(2, Scalar::U32));
    let size = size.convert(Scalar::F32).pin("size");
    let texel = (call.coordinates? * size - 0.5).pin("texel");
    let first = texel.apply(Builtin::Floor).pin("first");
    let weights = (texel - first).pin("weights");
    // Where the four meet, no rounding can make the device choose others.
    call.coordinates = Some((first + 1) / size);
    let four = gather(call).pin("four");
    let mix = |from, to, axis| b.builtin(Builtin::Mix, &[from, to, weights.part(axis)], Type::F32);
    Some(mix(mix(four.part(3), four.part(2), 0), mix(four.part(0), four.part(1), 0), 1))
}

pub fn average(sample: Term) -> Option<Term> {
    let four = gather(decode(sample)?);
    Some(sample.b.builtin(Builtin::Dot, &[four, four.like(0.25)], Type::F32))
}

fn decode(sample: Term<'_>) -> Option<TextureCall<Term<'_>>> {
    let (builtin, args) = sample.as_builtin();
    let args: Vec<_> = sample.b.terms(args).collect();
    Some(TextureCall::find(&sample.b.types(), builtin, &args, |arg| arg.ty)?.1)
}

fn gather(call: TextureCall<Term>) -> Term {
    let args: Vec<_> = call.arguments().collect();
    call.texture.b.builtin(Builtin::TextureGatherCompare, &args, FOUR)
}
