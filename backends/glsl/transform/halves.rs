//! The bits of 16-bit floats.
//!
//! ```wgsl
//! let word = bitcast<u32>(halves); let pair = unpack2x16float(word);
//! // becomes
//! let word = PackFloat2x16(halves);
//! let pair = vec2f(half_to_float(word & 0xffff), half_to_float(word >> 16));   // before 4.20
//! ```
//!
//! GLSL reinterprets `f16` only as pairs, to and from a `uint`. Before 4.20, desktop GLSL has no
//! conversion between `float` and those bits either, so it is done in integers.

use crate::backends::glsl::intrinsics::GlslOp;
use crate::builtins::Builtin;
use crate::transform::HalfPairs;
use crate::transform::toolkit::{Term, select};
use crate::types::{Scalar, Type};

const SIGN: u32 = 0x8000;
const INFINITY: u32 = 0x7c00;
const LEAST_NORMAL: u32 = 0x0400;
/// The value of the lowest bit of a subnormal.
const LEAST: f64 = 1.0 / (1 << 24) as f64;
/// How many more bits the fraction of an `f32` has.
const EXTRA_BITS: u32 = 13;
/// The difference between the biases of the exponents, in the place of an `f32`'s exponent.
const REBIAS: u32 = (127 - 15) << 23;

pub const PAIRS: HalfPairs = HalfPairs {
    pack: |pair| pair.b.intrinsic(GlslOp::PackFloat2x16, &[pair], Type::U32),
    unpack: |word| word.b.intrinsic(GlslOp::UnpackFloat2x16, &[word], HalfPairs::PAIR),
};

/// `pack2x16float`
pub fn pack(pair: Term) -> Term {
    let pair = pair.pin("pair");
    to_bits(pair.part(0)) | (to_bits(pair.part(1)) << 16)
}

/// `unpack2x16float`
pub fn unpack(word: Term, result: Type) -> Term {
    let word = word.pin("word");
    word.b.construct(result, &[from_bits(word & 0xffff), from_bits(word >> 16)])
}

/// Rounds to nearest, with ties to even.
fn to_bits(value: Term) -> Term {
    let b = value.b;
    b.call_helper("float_to_half", [("value", value)], Type::U32, |[value]| {
        let magnitude = value.apply(Builtin::Abs).pin("magnitude");
        let bits = magnitude.bitcast(Type::U32).pin("bits");
        let rounded = bits - REBIAS + ((1 << (EXTRA_BITS - 1)) - 1) + ((bits >> EXTRA_BITS) & 1);
        let normal = (rounded >> EXTRA_BITS).min(INFINITY).pin("normal");
        let subnormal = (magnitude * LEAST.recip()).apply(Builtin::Round).convert(Scalar::U32);
        let unsigned = select(normal, subnormal, magnitude.lt(LEAST * f64::from(LEAST_NORMAL)));
        b.return_(((value.bitcast(Type::U32) >> 16) & SIGN) | unsigned);
    })
}

/// WGSL leaves the result open for infinities and NaNs.
fn from_bits(bits: Term) -> Term {
    let b = bits.b;
    b.call_helper("half_to_float", [("bits", bits)], Type::F32, |[bits]| {
        let magnitude = (bits & (SIGN - 1)).pin("magnitude");
        let normal = (magnitude << EXTRA_BITS) + REBIAS;
        let subnormal = (magnitude.convert(Scalar::F32) * LEAST).bitcast(Type::U32);
        let unsigned = select(normal, subnormal, magnitude.lt(LEAST_NORMAL));
        b.return_((((bits & SIGN) << 16) | unsigned).bitcast(Type::F32));
    })
}
