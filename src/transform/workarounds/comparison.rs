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
//! That is what a linear sampler gives at level 0. A shader cannot see its sampler, so the host
//! must promise that, with `Offer::LinearComparisons`, or name the workaround itself.

use crate::builtins::{Builtin, TextureCall};
use crate::transform::toolkit::{Term, select};
use crate::types::{Scalar, Type};

/// How far from a texel's centre a cube's gather stays, in texels, so that no rounding moves it.
const MARGIN: f64 = 1.0 / 64.0;

pub fn filter_flat(sample: Term) -> Option<Term> {
    let mut call = decode(sample)?;
    let size = size_of_first_level(call.texture);
    let texel = (call.coordinates? * size - 0.5).pin("texel");
    let first = texel.apply(Builtin::Floor).pin("first");
    let weights = (texel - first).pin("weights");
    // Where the four meet, no rounding can make the device choose others.
    call.coordinates = Some((first + 1) / size);
    Some(blend(call, weights))
}

/// The same, on the face that the direction points at.
pub fn filter_cube(sample: Term) -> Option<Term> {
    let (b, mut call) = (sample.b, decode(sample)?);
    let direction = call.coordinates?.pin("direction");
    let extent = direction.apply(Builtin::Abs).pin("extent");
    let major = extent.part(0).max(extent.part(1)).max(extent.part(2)).pin("major");
    let point = (direction / major).pin("point");
    let (is_z, is_y) = (extent.part(2).eq(major).pin("is_z"), extent.part(1).eq(major).pin("is_y"));
    let by_face = |[x, y, z]: [[_; 3]; 3]| {
        let [x, y, z] = [x, y, z].map(|axis| b.construct(point.ty, &axis));
        select(select(x, y, is_y), z, is_z)
    };
    // The major component of `point` is 1 or -1.
    let [zero, one, minus_one] = [0, 1, -1].map(|number| major.like(number));
    let right = [[zero, zero, -point.part(0)], [one, zero, zero], [point.part(2), zero, zero]];
    let down = [[zero, minus_one, zero], [zero, zero, point.part(1)], [zero, minus_one, zero]];
    let (right, down) = (by_face(right).pin("right"), by_face(down).pin("down"));

    let size = size_of_first_level(call.texture);
    let along = [right, down].map(|axis| b.builtin(Builtin::Dot, &[point, axis], Type::F32));
    let texel = (b.construct(size.ty, &along) + 1) * size * 0.5 - 0.5;
    let weights = texel.apply(Builtin::Fract).pin("weights");
    // The four may meet on an edge of the face, so the direction moves as little as it can.
    let nudge = ((weights.clamp(MARGIN, 1.0 - MARGIN) - weights) * 2 / size).pin("nudge");
    call.coordinates = Some(point + right * nudge.part(0) + down * nudge.part(1));
    Some(blend(call, weights))
}

fn size_of_first_level(texture: Term) -> Term {
    let (handle, extents) = (texture.pin_indices().copy(), Type::vector(2, Scalar::U32));
    texture
        .b
        .builtin(Builtin::TextureDimensions, &[handle], extents)
        .convert(Scalar::F32)
        .pin("size")
}

fn decode(sample: Term<'_>) -> Option<TextureCall<Term<'_>>> {
    let (builtin, args) = sample.as_builtin();
    let args: Vec<_> = sample.b.terms(args).collect();
    Some(TextureCall::find(&sample.b.types(), builtin, &args, |arg| arg.ty)?.1)
}

/// Gathers with the arguments of `call`, and weighs the four results.
fn blend<'b>(call: TextureCall<Term<'b>>, weights: Term<'b>) -> Term<'b> {
    let (b, args) = (weights.b, call.arguments().collect::<Vec<_>>());
    let four =
        b.builtin(Builtin::TextureGatherCompare, &args, Type::vector(4, Scalar::F32)).pin("four");
    let mix = |from, to, axis| b.builtin(Builtin::Mix, &[from, to, weights.part(axis)], Type::F32);
    mix(mix(four.part(3), four.part(2), 0), mix(four.part(0), four.part(1), 0), 1)
}
