//! Where a buffer view starts and ends.
//!
//! A view that does not fit is an invalid pointer, through which WGSL allows any access within the
//! buffer. We move it down until its type fits, and cut its size to what is left.

use super::Offset;
use crate::ast::ExprList;
use crate::transform::toolkit::Term;
use crate::types::{Scalar, Type, Types};

/// The result of `bufferView` or `bufferArrayView`, in bytes.
pub struct View<'b> {
    viewed: Type,
    /// The length of the buffer.
    length: Term<'b>,
    wanted_offset: Term<'b>,
    wanted_size: Option<Term<'b>>,
}

impl<'b> View<'b> {
    pub fn new(viewed: Type, length: Term<'b>, args: ExprList) -> Self {
        let b = length.b;
        let unsigned = |bytes: Term<'b>| bytes.convert(Scalar::U32);
        let [_, offset] = b.operands(args);
        let wanted_size = b.terms(args).nth(2).map(unsigned);
        Self { viewed, length, wanted_offset: unsigned(offset), wanted_size }
    }

    pub fn offset(&self) -> Offset<'b> {
        let align = self.length.b.types().info(self.viewed).align;
        Offset::aligned(self.start(), align)
    }

    /// At least [`least_size`], so that a runtime-sized array has an element.
    pub fn size(&self) -> Term<'b> {
        let rest = difference(self.length.copy(), self.start());
        let size = self.wanted_size.map_or(rest, |wanted| lesser(wanted, rest));
        greater(size, self.least_size())
    }

    fn start(&self) -> Term<'b> {
        let b = self.length.b;
        if known(self.wanted_offset) == Some(0) {
            return b.u32(0);
        }
        let last = difference(greater(self.length.copy(), self.least_size()), self.least_size());
        let mask = !(b.types().info(self.viewed).align - 1);
        let start = lesser(self.wanted_offset.copy(), last);
        known(start).map_or_else(|| start & mask, |start| b.u32(start & mask))
    }

    fn least_size(&self) -> Term<'b> {
        let size = least_size(&self.length.b.types(), self.viewed);
        self.length.b.u32(size)
    }
}

/// The specification's `MinTypeSize`: a runtime-sized array counts one element, and no padding
/// follows it.
pub fn least_size(types: &Types, ty: Type) -> u32 {
    match types.members(ty).last() {
        Some(last) if !types.info(ty).has_fixed_size() => {
            last.offset.saturating_add(types.info(last.ty).size)
        }
        _ => types.info(ty).size,
    }
}

fn known(number: Term) -> Option<u32> {
    number.constant().map(|value| value.as_int() as u32)
}

/// `at_run_time` of the operands, or `now` of them if both are constants.
fn fold<'b>(
    (left, right): (Term<'b>, Term<'b>),
    now: fn(u32, u32) -> u32,
    at_run_time: fn(Term<'b>, Term<'b>) -> Term<'b>,
) -> Term<'b> {
    match known(left).zip(known(right)) {
        Some((first, second)) => left.b.u32(now(first, second)),
        None => at_run_time(left, right),
    }
}

pub fn lesser<'b>(left: Term<'b>, right: Term<'b>) -> Term<'b> {
    fold((left, right), u32::min, Term::min)
}

fn greater<'b>(left: Term<'b>, right: Term<'b>) -> Term<'b> {
    fold((left, right), u32::max, Term::max)
}

pub fn difference<'b>(left: Term<'b>, right: Term<'b>) -> Term<'b> {
    if known(right) == Some(0) {
        return left;
    }
    fold((left, right), u32::wrapping_sub, |left, right| left - right)
}

pub fn quotient<'b>(left: Term<'b>, right: Term<'b>) -> Term<'b> {
    fold((left, right), u32::div_euclid, |left, right| left / right)
}
