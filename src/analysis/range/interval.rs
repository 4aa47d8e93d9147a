//! Arithmetic on ranges of integers.

use crate::ast::GlobalId;
use crate::base::BinaryOp;
use crate::types::{Constants, Scalar, Type, Value};

/// The values that an `i32` or `u32` may have. For a vector it covers every component.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub low: i64,
    pub high: i64,
    pub limit: Option<LengthBound>,
    /// Whether the arithmetic that led to it may have overflowed, here or out of sight.
    pub may_have_overflowed: bool,
}

/// An upper bound that is only known at run time: the length of a buffer's runtime-sized array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LengthBound {
    pub buffer: GlobalId,
    /// Whether the value is less than the length, and so cannot equal it.
    pub is_strict: bool,
}

impl LengthBound {
    fn tightest(first: Option<Self>, second: Option<Self>) -> Option<Self> {
        first.into_iter().chain(second).max_by_key(|limit| limit.is_strict)
    }
}

impl Range {
    /// The counts that every target shifts by as WGSL does.
    const SHIFT_COUNTS: Self = Self::new(0, 31);

    /// The range of every 64-bit integer, constants included, as nothing is proved about those.
    const WIDE: Self = Self::new(i64::MIN, i64::MAX).overflowed_if(true);

    pub const fn new(low: i64, high: i64) -> Self {
        Self { low, high, limit: None, may_have_overflowed: false }
    }

    pub const fn overflowed_if(self, may_have_overflowed: bool) -> Self {
        Self { may_have_overflowed, ..self }
    }

    /// These values, as computed from `first` and `second`.
    fn derived_from(self, first: Self, second: Self) -> Self {
        self.overflowed_if(first.may_have_overflowed || second.may_have_overflowed)
    }

    pub const fn exactly(value: i64) -> Self {
        Self::new(value, value)
    }

    /// Every value of an integer scalar or vector type.
    pub const fn of_type(ty: Type) -> Self {
        let all = match ty.scalar() {
            Some(Scalar::I32) => Self::new(i32::MIN as i64, i32::MAX as i64),
            Some(Scalar::U32) => Self::new(0, u32::MAX as i64),
            Some(Scalar::I16) => Self::new(i16::MIN as i64, i16::MAX as i64),
            Some(Scalar::U16) => Self::new(0, u16::MAX as i64),
            _ => Self::WIDE,
        };
        all.overflowed_if(true)
    }

    pub fn of_constant(constants: &Constants, value: Value) -> Self {
        match value.ty.is_scalar() {
            _ if value.ty.is_wide() => Self::WIDE,
            true => Self::exactly(value.as_int()),
            false => Self::spanning(constants.lanes(value).map(Value::as_int)),
        }
    }

    fn spanning(values: impl IntoIterator<Item = i64>) -> Self {
        let nothing = Self::new(i64::MAX, i64::MIN);
        values.into_iter().fold(nothing, |range, value| range.union(Self::exactly(value)))
    }

    pub fn contains(self, value: i64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    pub fn is_within(self, other: Self) -> bool {
        other.low <= self.low && self.high <= other.high
    }

    /// What these values become when they are wrapped into `ty`.
    pub fn wrapped(self, ty: Type) -> Self {
        let all = Self::of_type(ty);
        if self.is_within(all) { self } else { all.overflowed_if(self.may_have_overflowed) }
    }

    pub fn union(self, other: Self) -> Self {
        let limit = self.limit.filter(|_| self.limit == other.limit);
        Self { low: self.low.min(other.low), high: self.high.max(other.high), limit, ..self }
            .derived_from(self, other)
    }

    /// The values in both. If there are none the code never runs, and any answer is true.
    pub fn intersection(self, other: Self) -> Self {
        let (low, high) = (self.low.max(other.low), self.high.min(other.high));
        let limit = LengthBound::tightest(self.limit, other.limit);
        if low <= high { Self { low, high, limit, ..self } } else { self }
    }

    pub fn min(self, other: Self) -> Self {
        let limit = LengthBound::tightest(self.limit, other.limit);
        Self { low: self.low.min(other.low), high: self.high.min(other.high), limit, ..self }
            .derived_from(self, other)
    }

    pub fn max(self, other: Self) -> Self {
        Self::new(self.low.max(other.low), self.high.max(other.high)).derived_from(self, other)
    }

    pub fn negated(self) -> Self {
        Self { low: -self.high, high: -self.low, limit: None, ..self }
    }

    /// The values for which `value op other` can be true.
    pub fn satisfying(self, op: BinaryOp, other: Self) -> Self {
        self.intersection(match op {
            BinaryOp::Less => {
                let limit = other.limit.map(|limit| LengthBound { is_strict: true, ..limit });
                Self { high: other.high - 1, limit, ..self }
            }
            BinaryOp::LessEqual => Self { low: self.low, ..other },
            BinaryOp::Greater => Self::new(other.low + 1, self.high),
            BinaryOp::GreaterEqual => Self::new(other.low, self.high),
            BinaryOp::Equal => other,
            BinaryOp::NotEqual if other.low == other.high => Self::new(
                self.low + i64::from(self.low == other.low),
                self.high - i64::from(self.high == other.high),
            ),
            _ => self,
        })
    }

    /// The result of `self op right` in `ty`.
    pub fn binary(self, op: BinaryOp, right: Self, ty: Type) -> Self {
        self.without_wrapping(op, right, ty).unwrap_or_else(|| Self::of_type(ty))
    }

    /// The result of `self op right`, if it is known and never overflows `ty`.
    pub fn without_wrapping(self, op: BinaryOp, right: Self, ty: Type) -> Option<Self> {
        let both_natural = self.low >= 0 && right.low >= 0;
        let result = match op {
            _ if ty.is_wide() => return None,
            BinaryOp::Add => Self::new(self.low + right.low, self.high + right.high),
            BinaryOp::Subtract => {
                let lowered = |limit: LengthBound| LengthBound {
                    is_strict: limit.is_strict || right.low > 0,
                    buffer: limit.buffer,
                };
                let limit = self.limit.filter(|_| right.low >= 0).map(lowered);
                Self { low: self.low - right.high, high: self.high - right.low, limit, ..self }
            }
            BinaryOp::Multiply => self.corners(right, i64::saturating_mul),
            BinaryOp::Divide if right.low > 0 => self.corners(right, |left, right| left / right),
            // Division by zero gives the dividend.
            BinaryOp::Divide if both_natural => Self::new(0, self.high),
            BinaryOp::Remainder => {
                let largest = (right.high.max(-right.low) - 1).max(0);
                let limit = right.limit.filter(|_| right.low > 0);
                let limit = limit.map(|limit| LengthBound { is_strict: true, ..limit });
                Self {
                    limit,
                    ..Self::new(self.low.clamp(-largest, 0), self.high.clamp(0, largest))
                }
            }
            BinaryOp::And => {
                let masks = [self, right].into_iter().filter(|mask| mask.low >= 0);
                Self::new(0, masks.map(|mask| mask.high).min()?)
            }
            BinaryOp::Or | BinaryOp::Xor if both_natural => {
                let width = i64::BITS - self.high.max(right.high).leading_zeros();
                Self::new(0, (1 << width) - 1)
            }
            BinaryOp::ShiftLeft => self.corners(right.masked(), |value, count| value << count),
            BinaryOp::ShiftRight => self.corners(right.masked(), |value, count| value >> count),
            _ => return None,
        };
        result.is_within(Self::of_type(ty)).then_some(result.derived_from(self, right))
    }

    /// Whether Apple silicon may divide these values wrongly: it can keep bits that an earlier
    /// product has lost (crbug.com/517225032). A power of two takes only a shift or a mask.
    pub fn is_hard_to_divide_by(self, divisor: Self) -> bool {
        self.may_have_overflowed && !(divisor.low == divisor.high && divisor.low.count_ones() == 1)
    }

    /// The counts that a shift by these values uses.
    fn masked(self) -> Self {
        if self.is_within(Self::SHIFT_COUNTS) { self } else { Self::SHIFT_COUNTS }
    }

    /// The range of an operation that is monotonic in each operand.
    fn corners(self, right: Self, op: impl Fn(i64, i64) -> i64) -> Self {
        let ends = |left| [op(left, right.low), op(left, right.high)];
        Self::spanning(ends(self.low).into_iter().chain(ends(self.high)))
    }
}
