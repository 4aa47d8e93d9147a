//! The bitcasts of 16-bit integers, of which GLSL has only some.
//!
//! ```wgsl
//! let word = bitcast<f32>(shorts);
//! // becomes
//! let word = bitcast<f32>(PackUint2x16(vec2<u16>(shorts)));
//! ```

use crate::backends::glsl::intrinsics::GlslOp;
use crate::transform::toolkit::Term;
use crate::types::{Scalar, Type};

const SHORT_PAIR: Type = Type::vector(2, Scalar::U16);
const WORD_PAIR: Type = Type::vector(2, Scalar::U32);

/// Goes by way of `u16` components. Neither type has 64-bit ones.
pub fn bitcast(value: Term, ty: Type) -> Term {
    let b = value.b;
    if value.ty.width() == ty.width() {
        return value.bitcast(ty.with_scalar(Scalar::U16)).bitcast(ty);
    }
    let pack = |pair| b.intrinsic(GlslOp::PackUint2x16, &[pair], Type::U32);
    let unpack = |word| b.intrinsic(GlslOp::UnpackUint2x16, &[word], SHORT_PAIR);
    let bits = match (value.ty.is_short_integer(), value.ty.width()) {
        (true, 2) => pack(value.convert(Scalar::U16)),
        (true, _) => {
            let shorts = value.convert(Scalar::U16).pin("shorts");
            b.construct(WORD_PAIR, &[[0, 1], [2, 3]].map(|lanes| pack(shorts.swizzle(&lanes))))
        }
        (false, 1) => unpack(value.bitcast(Type::U32)),
        (false, _) => {
            let words = value.bitcast(WORD_PAIR).pin("words");
            b.construct(SHORT_PAIR.with_width(4), &[0, 1].map(|lane| unpack(words.part(lane))))
        }
    };
    bits.bitcast(ty)
}
