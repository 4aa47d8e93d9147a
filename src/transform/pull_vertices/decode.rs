//! Turns the words of a vertex buffer into the value of an input.

use std::ops::Range;

use crate::builtins::Builtin::{self, *};
use crate::options::ComponentEncoding::{Float, Sint, Snorm, Uint, Unorm};
use crate::options::{VertexAttribute, VertexFormat};
use crate::transform::toolkit::Term;
use crate::types::{Scalar, Type};

/// The positions of the words of its element that an attribute touches.
pub fn words_of(VertexAttribute { format, offset, .. }: VertexAttribute) -> Range<u32> {
    offset / 4..(offset + format.size()).div_ceil(4)
}

/// The input of type `ty`, from the variables or leaves that hold [`words_of`] the attribute.
pub fn decode<'b>(attribute: VertexAttribute, words: &[Term<'b>], ty: Type) -> Term<'b> {
    let (b, format) = (words[0].b, attribute.format);
    let (_, _, count) = format.row();
    let used = count.min(ty.width());
    let stored = components(format, &aligned(attribute, words));
    let kept = match stored.ty.width() {
        width if width == used => stored,
        _ => stored.swizzle(&[0, 1, 2][..used as usize]),
    };
    let kept = kept.convert(ty.scalar().expect("an input is a number"));
    if used == ty.width() {
        return kept;
    }
    let defaults = (used..ty.width()).map(|lane| b.number(ty.component(), u32::from(lane == 3)));
    b.construct(ty, &std::iter::once(kept).chain(defaults).collect::<Vec<_>>())
}

/// The attribute's bytes, moved to the start of a word. Others may follow them in the last.
fn aligned<'b>(attribute: VertexAttribute, words: &[Term<'b>]) -> Vec<Term<'b>> {
    let shift = attribute.offset % 4 * 8;
    let read = |word: &Term<'b>| if word.is_place() { word.load() } else { *word };
    let at = |index: usize| match (read(&words[index]), words.get(index + 1)) {
        (low, _) if shift == 0 => low,
        (low, Some(high)) => (low >> shift) | (read(high) << (32 - shift)),
        (low, None) => low >> shift,
    };
    (0..attribute.format.size().div_ceil(4) as usize).map(at).collect()
}

/// A scalar or a vector that starts with the format's components.
fn components<'b>(format: VertexFormat, words: &[Term<'b>]) -> Term<'b> {
    let (b, (encoding, bits, count)) = (words[0].b, format.row());
    let join = |parts: Vec<Term<'b>>| match parts[..] {
        [only] => only,
        _ => b.construct(parts[0].ty.with_width(count), &parts),
    };
    let each =
        |read: &dyn Fn(Term<'b>) -> Term<'b>| join(words.iter().map(|&it| read(it)).collect());
    let unpack = |builtin: Builtin| {
        each(&|word| b.builtin(builtin, &[word], Type::vector(32 / bits, Scalar::F32)))
    };
    let largest = |most: [u32; 4]| b.u32s(4, |lane| most[lane as usize]).convert(Scalar::F32);
    match (encoding, bits) {
        (_, 64) => {
            let pair = |pair: &[Term<'b>]| b.construct(Type::vector(2, Scalar::U32), pair);
            join(words.chunks(2).map(|it| pair(it).bitcast(Type::of(Scalar::F64))).collect())
        }
        (_, 32) => join(words.to_vec()).bitcast(Type::vector(count, format.scalar())),
        (Uint | Sint, _) => {
            let widths = vec![bits; count.min(32 / bits) as usize];
            each(&|word| fields(word, &widths, format.scalar()))
        }
        (Unorm, 10) => {
            let fields = fields(words[0], &[10, 10, 10, 2], Scalar::U32);
            fields.convert(Scalar::F32) / largest([1023, 1023, 1023, 3])
        }
        (Snorm, 10) => {
            let fields = fields(words[0], &[10, 10, 10, 2], Scalar::I32);
            (fields.convert(Scalar::F32) / largest([511, 511, 511, 1])).max(-1)
        }
        _ if format == VertexFormat::Unorm8x4Bgra => unpack(Unpack4x8unorm).swizzle(&[2, 1, 0, 3]),
        (Unorm, 8) => unpack(Unpack4x8unorm),
        (Snorm, 8) => unpack(Unpack4x8snorm),
        (Unorm, _) => unpack(Unpack2x16unorm),
        (Snorm, _) => unpack(Unpack2x16snorm),
        (Float, _) => unpack(Unpack2x16float),
    }
}

/// The low fields of a word. Each goes to the top and back down, which extends a signed one's sign.
fn fields<'b>(word: Term<'b>, widths: &[u32], scalar: Scalar) -> Term<'b> {
    let (b, count) = (word.b, widths.len() as u32);
    let up = b.u32s(count, |lane| 32 - widths[..=lane as usize].iter().sum::<u32>());
    let down = b.u32s(count, |lane| 32 - widths[lane as usize]);
    (word << up).bitcast(Type::vector(count, scalar)) >> down
}
