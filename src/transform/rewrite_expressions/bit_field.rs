//! `extractBits` and `insertBits`.
//!
//! ```wgsl
//! extractBits(x, start, count)
//! // becomes
//! let offset = min(start, 32);
//! extractBits(x, offset, min(count, 32 - offset))
//! ```
//!
//! WGSL cuts a field off at the integer's top, where the targets leave such a field undefined. A
//! target without these builtins gets shifts and masks, as does every 64-bit integer.
//!
//! An empty field at offset 32 can hang a Metal device (crbug.com/506180954), so there it moves to 31.

use super::Guarding;
use crate::builtins::Builtin;
use crate::options::Workaround;
use crate::transform::toolkit::{Term, select};
use crate::types::Type;

pub(super) fn extract<'b>(cx: &mut Guarding, term: Term<'b>) -> Option<Term<'b>> {
    let [value, offset, count] = term.operands();
    let (b, ty, width) = (value.b, value.ty, value.ty.bit_width());
    let clamped = clamp_field(cx, width, offset, count);
    if !cx.rules.lacks(Builtin::ExtractBits) && !ty.is_wide() {
        let (offset, count) = clamped?;
        return Some(b.builtin(Builtin::ExtractBits, &[value, offset, count], ty));
    }
    let (offset, count) = clamped.unwrap_or((offset, count));
    let args = [("value", value), ("offset", offset), ("count", count)];
    Some(b.call_helper("extract_bits", args, ty, |[value, offset, count]| {
        // The field goes to the top and back down, which extends the sign of a signed one.
        let bits = value.convert(ty.unsigned_scalar());
        let at_top = bits << ((b.u32(width) - offset - count) & (width - 1));
        let field = at_top.bitcast(ty) >> ((b.u32(width) - count) & (width - 1));
        b.return_(select(field, 0, count.eq(0)));
    }))
}

pub(super) fn insert<'b>(cx: &mut Guarding, term: Term<'b>) -> Option<Term<'b>> {
    let [value, bits, offset, count] = term.operands();
    let (b, ty, width) = (value.b, value.ty, value.ty.bit_width());
    let clamped = clamp_field(cx, width, offset, count);
    if !cx.rules.lacks(Builtin::InsertBits) && !ty.is_wide() {
        let (offset, count) = clamped?;
        return Some(b.builtin(Builtin::InsertBits, &[value, bits, offset, count], ty));
    }
    let (offset, count) = clamped.unwrap_or((offset, count));
    let args = [("value", value), ("bits", bits), ("offset", offset), ("count", count)];
    Some(b.call_helper("insert_bits", args, ty, |[value, bits, offset, count]| {
        let unsigned = ty.unsigned_scalar();
        let start = (offset & (width - 1)).pin("start");
        let ones = (b.number(Type::of(unsigned), 1) << (count & (width - 1))) - 1;
        let mask = (select(ones, all_ones(ty), count.eq(width)) << start).pin("mask");
        let field = (bits.convert(unsigned) << start) & mask;
        b.return_((field | (value.convert(unsigned) & !mask)).bitcast(ty));
    }))
}

/// The unsigned number that has every bit of a component of `ty`.
pub(super) fn all_ones(ty: Type) -> i128 {
    ty.unsigned_scalar().integer_limits().1
}

/// An offset and a count that end within `width` bits, unless these already do.
fn clamp_field<'b>(
    cx: &Guarding,
    width: u32,
    offset: Term<'b>,
    count: Term<'b>,
) -> Option<(Term<'b>, Term<'b>)> {
    let (b, highest) = (offset.b, cx.range(offset).high);
    let last = width - u32::from(b.shader().works_around(Workaround::EmptyBitFields));
    if highest <= last.into() && highest + cx.range(count).high <= width.into() {
        return None;
    }
    if let Some(offset) = offset.constant() {
        let offset = (offset.as_int() as u32).min(width);
        return Some((b.u32(offset.min(last)), count.min(width - offset)));
    }
    let offset = if highest > width.into() { offset.min(width) } else { offset }.pin("offset");
    let start = if highest.min(width.into()) > last.into() { offset.min(last) } else { offset };
    Some((start, count.min(b.u32(width) - offset)))
}
