//! Polyfills for the builtins that count, find and reverse bits.
//!
//! ```wgsl
//! countLeadingZeros(x)
//! // becomes
//! 31 - firstLeadingBit(x)
//! ```
//!
//! Most targets either count zeros or find the first one, and each gives the other in a step or
//! two. A target with neither is left with counting ones. No target has them all for 64-bit
//! integers, which are therefore taken as two halves.

use super::bit_field::all_ones;
use super::{Guarding, TargetNeeds};
use crate::builtins::Builtin;
use crate::transform::toolkit::{Term, select};
use crate::types::Scalar;

pub(super) fn polyfill<'b>(cx: &mut Guarding, term: Term<'b>) -> Option<Term<'b>> {
    let (rules, builtin, value) = (cx.rules, term.as_builtin().0, term.operand(0));
    let width = value.ty.bit_width();
    let bits = match builtin {
        // In a negative number the leading bit is the first that differs from the sign.
        Builtin::FirstLeadingBit if value.ty.is_signed_integer() => {
            let value = value.pin("value");
            value ^ (value >> (width - 1))
        }
        _ => value,
    }
    .convert(value.ty.unsigned_scalar());
    let result = match builtin {
        Builtin::CountLeadingZeros => leading_zeros(rules, bits),
        Builtin::CountTrailingZeros => trailing_zeros(rules, bits),
        Builtin::CountOneBits => ones(rules, bits),
        Builtin::FirstLeadingBit => from_other_end(leading_zeros(rules, bits)),
        Builtin::FirstTrailingBit => {
            let zeros = trailing_zeros(rules, bits).pin("zeros");
            select(zeros, all_ones(zeros.ty), zeros.eq(width))
        }
        _ => reverse(rules, bits),
    };
    Some(result.convert(value.ty.scalar()?))
}

/// Turns a count of leading zeros into the leading bit's position, and back: the width pairs with -1.
fn from_other_end(position: Term) -> Term {
    position.like(position.ty.bit_width() - 1) - position
}

fn leading_zeros<'b>(rules: &TargetNeeds, bits: Term<'b>) -> Term<'b> {
    if bits.ty.is_wide() {
        let [low, high] = bits.halves();
        return zeros_across([high, low], |half| leading_zeros(rules, half));
    }
    if !rules.lacks(Builtin::CountLeadingZeros) {
        return bits.apply(Builtin::CountLeadingZeros);
    }
    if !rules.lacks(Builtin::FirstLeadingBit) {
        return from_other_end(bits.apply(Builtin::FirstLeadingBit));
    }
    bits.b.call_helper("count_leading_zeros", [("bits", bits)], bits.ty, |[bits]| {
        let smear = |bits: Term<'b>, distance: u32| (bits | (bits >> distance)).pin("smeared");
        bits.b.return_(ones(rules, ![1, 2, 4, 8, 16].into_iter().fold(bits, smear)));
    })
}

fn trailing_zeros<'b>(rules: &TargetNeeds, bits: Term<'b>) -> Term<'b> {
    if bits.ty.is_wide() {
        return zeros_across(bits.halves(), |half| trailing_zeros(rules, half));
    }
    if !rules.lacks(Builtin::CountTrailingZeros) {
        return bits.apply(Builtin::CountTrailingZeros);
    }
    if !rules.lacks(Builtin::FirstTrailingBit) {
        return bits.apply(Builtin::FirstTrailingBit).min(32);
    }
    let bits = bits.pin("bits");
    ones(rules, !bits & (bits - 1))
}

/// A run of zeros, which goes on into the second half if it fills the first.
fn zeros_across<'b>(
    [first, second]: [Term<'b>; 2],
    zeros: impl Fn(Term<'b>) -> Term<'b>,
) -> Term<'b> {
    let first = zeros(first).pin("zeros");
    select(first, zeros(second) + 32, first.eq(32)).convert(Scalar::U64)
}

fn ones<'b>(rules: &TargetNeeds, bits: Term<'b>) -> Term<'b> {
    if bits.ty.is_wide() {
        let [low, high] = bits.halves();
        return (ones(rules, low) + ones(rules, high)).convert(Scalar::U64);
    }
    if !rules.lacks(Builtin::CountOneBits) {
        return bits.apply(Builtin::CountOneBits);
    }
    bits.b.call_helper("count_one_bits", [("bits", bits)], bits.ty, |[bits]| {
        let add_halves = |sums: Term<'b>, (width, low): (u32, u32)| {
            ((sums & low) + ((sums >> width) & low)).pin("sums")
        };
        bits.b.return_(HALVES.into_iter().fold(bits, add_halves));
    })
}

fn reverse<'b>(rules: &TargetNeeds, bits: Term<'b>) -> Term<'b> {
    if bits.ty.is_wide() {
        let [low, high] = bits.halves();
        return Term::from_halves([reverse(rules, high), reverse(rules, low)]);
    }
    if !rules.lacks(Builtin::ReverseBits) {
        return bits.apply(Builtin::ReverseBits);
    }
    bits.b.call_helper("reverse_bits", [("bits", bits)], bits.ty, |[bits]| {
        let swap_halves = |bits: Term<'b>, (width, low): (u32, u32)| {
            (((bits & low) << width) | ((bits >> width) & low)).pin("swapped")
        };
        bits.b.return_(HALVES.into_iter().fold(bits, swap_halves));
    })
}

/// For groups of 2, 4, 8, 16 and 32 bits: the width of half a group, and a mask of the low halves.
const HALVES: [(u32, u32); 5] =
    [(1, 0x5555_5555), (2, 0x3333_3333), (4, 0x0f0f_0f0f), (8, 0x00ff_00ff), (16, 0x0000_ffff)];
