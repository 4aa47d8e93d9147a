//! Computes operations on constants as a device would.
//!
//! What is undefined there is not folded. Nor is a float that would not be finite, so no constant
//! is an infinity or a NaN.

use half::f16;

use super::{Arithmetic, Cast, Predicate, Primitive};

/// A constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub ty: Primitive,
    /// Those beyond the width of the type are zero.
    pub bits: u64,
}

impl Number {
    pub fn new(ty: Primitive, bits: u64) -> Self {
        Self { ty, bits: bits & u64::MAX >> (64 - ty.bits()) }
    }

    /// The float of type `ty` that is nearest to `value`.
    pub fn rounded(ty: Primitive, value: f64) -> Self {
        debug_assert!(ty.is_float());
        let bits = match ty.bits() {
            16 => f16::from_f64(value).to_bits().into(),
            32 => (value as f32).to_bits().into(),
            _ => value.to_bits(),
        };
        Self { ty, bits }
    }

    /// The same, if that is finite.
    pub fn finite(ty: Primitive, value: f64) -> Option<Self> {
        Some(Self::rounded(ty, value)).filter(|number| number.float().is_finite())
    }

    pub fn signed(self) -> i64 {
        let unused = 64 - self.ty.bits();
        (self.bits << unused) as i64 >> unused
    }

    pub fn float(self) -> f64 {
        debug_assert!(self.ty.is_float());
        match self.ty.bits() {
            16 => f16::from_bits(self.bits as u16).to_f64(),
            32 => f32::from_bits(self.bits as u32).into(),
            _ => f64::from_bits(self.bits),
        }
    }

    pub(super) fn arithmetic(self, op: Arithmetic, other: Self) -> Option<Self> {
        use Arithmetic::*;
        let (ty, left, right) = (self.ty, self.bits, other.bits);
        let count = (right < ty.bits().into()).then_some(right);
        let bits = match op {
            Add => left.wrapping_add(right),
            Sub => left.wrapping_sub(right),
            Mul => left.wrapping_mul(right),
            UDiv => left.checked_div(right)?,
            URem => left.checked_rem(right)?,
            SDiv => self.signed().checked_div(other.signed())? as u64,
            SRem => self.signed().checked_rem(other.signed())? as u64,
            Shl => left << count?,
            LShr => left >> count?,
            AShr => (self.signed() >> count?) as u64,
            And => left & right,
            Or => left | right,
            Xor => left ^ right,
            // An `f64` has over twice the digits of the others, so rounding twice does no harm.
            FAdd => return Self::finite(ty, self.float() + other.float()),
            FSub => return Self::finite(ty, self.float() - other.float()),
            FMul => return Self::finite(ty, self.float() * other.float()),
            FDiv => return Self::finite(ty, self.float() / other.float()),
        };
        Some(Self::new(ty, bits))
    }

    pub(super) fn compare(self, predicate: Predicate, other: Self) -> bool {
        match predicate {
            Predicate::Eq => self.bits == other.bits,
            Predicate::Ne => self.bits != other.bits,
            Predicate::ULt => self.bits < other.bits,
            Predicate::ULe => self.bits <= other.bits,
            Predicate::SLt => self.signed() < other.signed(),
            Predicate::SLe => self.signed() <= other.signed(),
            Predicate::FEq => self.float() == other.float(),
            Predicate::FNe => self.float() != other.float(),
            Predicate::FLt => self.float() < other.float(),
            Predicate::FLe => self.float() <= other.float(),
        }
    }

    pub(super) fn cast(self, cast: Cast, ty: Primitive) -> Option<Self> {
        match cast {
            Cast::Truncate | Cast::ZeroExtend => Some(Self::new(ty, self.bits)),
            Cast::SignExtend => Some(Self::new(ty, self.signed() as u64)),
            Cast::FloatToUnsigned => {
                let whole = self.float() as i128;
                Some(Self::new(ty, whole as u64)).filter(|it| i128::from(it.bits) == whole)
            }
            Cast::FloatToSigned => {
                let whole = self.float() as i128;
                Some(Self::new(ty, whole as u64)).filter(|it| i128::from(it.signed()) == whole)
            }
            Cast::UnsignedToFloat => Self::finite(ty, self.bits as f64),
            Cast::SignedToFloat => Self::finite(ty, self.signed() as f64),
            Cast::NarrowFloat | Cast::WidenFloat => Self::finite(ty, self.float()),
            Cast::Bitcast => {
                Some(Self::new(ty, self.bits)).filter(|it| !ty.is_float() || it.float().is_finite())
            }
        }
    }
}
