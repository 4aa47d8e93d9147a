//! Conversions of 16-bit floats. WGSL packs two in a word, where HLSL takes one at a time.

use crate::ast::*;
use crate::backends::hlsl::D3dOp;
use crate::transform::toolkit::Term;

const FIELDS: Type = Type::vector(2, Scalar::U32);
const PAIR: Type = Type::vector(2, Scalar::F16);

/// An integer becomes an `f16` by way of `f32`, as DXC's SPIR-V would first cut it to 16 bits.
pub fn convert(value: Term, ty: Type) -> Option<Term> {
    (value.ty.is_integer() && ty.has(Scalar::F16))
        .then(|| value.convert(Scalar::F32).convert(Scalar::F16))
}

/// A bitcast to or from a vector of `f16`.
pub fn bitcast(value: Term, ty: Type) -> Option<Term> {
    match (value.ty.has(Scalar::F16), ty.has(Scalar::F16)) {
        (false, false) => None,
        (true, true) => Some(value),
        (true, false) => Some(words_of(value).bitcast(ty)),
        (false, true) => Some(halves_of(value.bits())),
    }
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

fn words_of<'b>(halves: Term<'b>) -> Term<'b> {
    let b = halves.b;
    if halves.ty == PAIR {
        return b.call_helper("word_of_halves", [("pair", halves)], Type::U32, |[pair]| {
            b.return_(join(b.intrinsic(D3dOp::BitsOfHalves, &[pair], FIELDS)));
        });
    }
    let halves = halves.pin("halves");
    b.construct(FIELDS, &[[0, 1], [2, 3]].map(|lanes| words_of(halves.swizzle(&lanes))))
}

fn halves_of<'b>(words: Term<'b>) -> Term<'b> {
    let b = words.b;
    if words.ty.is_scalar() {
        return b.call_helper("halves_of_word", [("word", words)], PAIR, |[word]| {
            b.return_(b.intrinsic(D3dOp::HalvesOfBits, &[split(word)], PAIR));
        });
    }
    let words = words.pin("words");
    b.construct(PAIR.with_width(4), &[0, 1].map(|lane| halves_of(words.part(lane))))
}

fn join(fields: Term) -> Term {
    let fields = fields.pin("fields");
    fields.part(0) | (fields.part(1) << 16)
}

fn split(word: Term) -> Term {
    let word = word.pin("word");
    word.b.construct(FIELDS, &[word & 0xffff, word >> 16])
}
