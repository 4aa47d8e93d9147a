//! Builtins on the bits of integers. A signed one arrives sign-extended, an unsigned one
//! zero-extended.

use crate::eval::{Evaluated, scalar_of, wrap};
use crate::types::Value;

/// The `width` bits of `value`, moved to the top of a word.
fn at_top(value: i128, width: u32) -> u64 {
    (value as u64) << (u64::BITS - width)
}

pub fn count_leading_zeros(value: i128, width: u32) -> i64 {
    at_top(value, width).leading_zeros().min(width).into()
}

pub fn count_ones(value: i128, width: u32) -> i64 {
    at_top(value, width).count_ones().into()
}

pub fn count_trailing_zeros(value: i128, width: u32) -> i64 {
    value.trailing_zeros().min(width).into()
}

/// The highest bit that differs from the sign.
pub fn first_leading(value: i128, _: u32) -> i64 {
    value.max(!value).checked_ilog2().map_or(-1, i64::from)
}

pub fn first_trailing(value: i128, width: u32) -> i64 {
    if value == 0 { -1 } else { count_trailing_zeros(value, width) }
}

pub fn reverse(value: i128, width: u32) -> i64 {
    at_top(value, width).reverse_bits().cast_signed()
}

/// The `count` bits of `value` from `offset` up, which together are at most 64.
pub(super) fn field(value: i64, offset: u32, count: u32, is_signed: bool) -> i64 {
    let bits = value.unbounded_shr(offset) & mask(count);
    let is_negative = is_signed && count > 0 && bits >> (count - 1) & 1 != 0;
    if is_negative { bits | !mask(count) } else { bits }
}

pub(super) fn mask(count: u32) -> i64 {
    !(-1i64).unbounded_shl(count)
}

pub fn extract(operands: &[Value]) -> Evaluated {
    let scalar = scalar_of(operands[0].ty);
    let [offset, count] = [1, 2].map(|index| operands[index].as_int() as u32);
    Ok(wrap(scalar, field(operands[0].as_int(), offset, count, scalar.is_signed_integer())))
}

pub fn insert(operands: &[Value]) -> Evaluated {
    let [old, new] = [0, 1].map(|index| operands[index].as_int());
    let [offset, count] = [2, 3].map(|index| operands[index].as_int() as u32);
    let replaced = mask(count).unbounded_shl(offset);
    Ok(wrap(scalar_of(operands[0].ty), old & !replaced | new.unbounded_shl(offset) & replaced))
}
