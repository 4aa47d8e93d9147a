//! Computes operations on constants as a device would.
//!
//! What is undefined there is not folded. Nor is a float that would not be finite, so no constant
//! is an infinity or a NaN.

use half::f16;

use super::{Arithmetic, Cast, Predicate, Primitive};
use crate::backends::dxil::operations::Opcode;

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

impl Opcode {
    /// The result for constant operands, if it is finite and does not depend on the device.
    pub fn fold(self, operands: &[Number]) -> Option<Number> {
        let (&first, &last) = (operands.first()?, operands.last()?);
        let either = |is_last| Some(if is_last { last } else { first });
        match self {
            Self::IMax => either(first.signed() < last.signed()),
            Self::IMin => either(last.signed() < first.signed()),
            Self::UMax => either(first.bits < last.bits),
            Self::UMin => either(last.bits < first.bits),
            _ if first.ty.is_float() => Number::finite(first.ty, self.fold_floats(operands)?),
            _ => Some(Number::new(first.ty, self.fold_bits(first.bits as u32)?.into())),
        }
    }

    /// At least as accurate as WGSL asks of the device.
    fn fold_floats(self, operands: &[Number]) -> Option<f64> {
        let (x, at) = (operands[0].float(), |position: usize| operands[position].float());
        Some(match self {
            Self::FAbs => x.abs(),
            Self::Saturate => x.clamp(0.0, 1.0),
            Self::Cos => x.cos(),
            Self::Sin => x.sin(),
            Self::Tan => x.tan(),
            Self::Acos => x.acos(),
            Self::Asin => x.asin(),
            Self::Atan => x.atan(),
            Self::Hcos => x.cosh(),
            Self::Hsin => x.sinh(),
            Self::Htan => x.tanh(),
            Self::Exp => x.exp2(),
            Self::Frc => x - x.floor(),
            Self::Log => x.log2(),
            Self::Sqrt => x.sqrt(),
            Self::Rsqrt => x.sqrt().recip(),
            Self::RoundToEven => x.round_ties_even(),
            Self::RoundDown => x.floor(),
            Self::RoundUp => x.ceil(),
            Self::RoundToZero => x.trunc(),
            Self::FMax if x < at(1) => at(1),
            Self::FMin if at(1) < x => at(1),
            Self::FMax | Self::FMin => x,
            Self::FMad | Self::Fma => x.mul_add(at(1), at(2)),
            Self::Dot2 | Self::Dot3 | Self::Dot4 => {
                let width = operands.len() / 2;
                (0..width).map(|lane| at(lane) * at(width + lane)).sum()
            }
            _ => return None,
        })
    }

    fn fold_bits(self, bits: u32) -> Option<u32> {
        let position = |zeros| if zeros == u32::BITS { u32::MAX } else { zeros };
        Some(match self {
            Self::Bfrev => bits.reverse_bits(),
            Self::Countbits => bits.count_ones(),
            Self::FirstbitLo => position(bits.trailing_zeros()),
            Self::FirstbitHi => position(bits.leading_zeros()),
            Self::FirstbitSHi => position(bits.leading_zeros().max(bits.leading_ones())),
            _ => return None,
        })
    }
}
