//! Conversions of 16-bit floats. WGSL packs two in a word, where HLSL takes one at a time.
//!
//! ```wgsl
//! unpack2x16float(word)
//! // becomes
//! HalfBitsToFloat(vec2(word & 0xffff, word >> 16))
//! ```

use crate::backends::hlsl::D3dOp;
use crate::transform::HalfPairs;
use crate::transform::toolkit::Term;
use crate::types::{Scalar, Type};

const FIELDS: Type = Type::vector(2, Scalar::U32);

/// An integer becomes an `f16` by way of `f32`, as DXC's SPIR-V would first cut it to 16 bits.
pub fn of_integer(value: Term) -> Term {
    value.convert(Scalar::F32).convert(Scalar::F16)
}

/// A bitcast to or from a vector of `f16`.
pub fn bitcast(value: Term, ty: Type) -> Option<Term> {
    let makes_halves = ty.has(Scalar::F16) && !value.ty.has(Scalar::F16);
    let pairs = HalfPairs { pack: word_of, unpack: pair_of };
    pairs.bitcast(if makes_halves { value.bits() } else { value }, ty)
}

pub fn pack2x16float<'b>(pair: Term<'b>) -> Term<'b> {
    let b = pair.b;
    b.call_helper("pack_halves", [("pair", pair)], Type::U32, |[pair]| {
        b.return_(join(b.intrinsic(D3dOp::FloatToHalfBits, &[pair], FIELDS)));
    })
}

pub fn unpack2x16float(word: Term) -> Term {
    word.b.intrinsic(D3dOp::HalfBitsToFloat, &[split(word)], FIELDS.with_scalar(Scalar::F32))
}

fn word_of(pair: Term) -> Term {
    let b = pair.b;
    b.call_helper("word_of_halves", [("pair", pair)], Type::U32, |[pair]| {
        b.return_(join(b.intrinsic(D3dOp::BitsOfHalves, &[pair], FIELDS)));
    })
}

fn pair_of(word: Term) -> Term {
    let b = word.b;
    b.call_helper("halves_of_word", [("word", word)], HalfPairs::PAIR, |[word]| {
        b.return_(b.intrinsic(D3dOp::HalvesOfBits, &[split(word)], HalfPairs::PAIR));
    })
}

fn join(fields: Term) -> Term {
    let fields = fields.pin("fields");
    fields.part(0) | (fields.part(1) << 16)
}

fn split(word: Term) -> Term {
    let word = word.pin("word");
    word.b.construct(FIELDS, &[word & 0xffff, word >> 16])
}
