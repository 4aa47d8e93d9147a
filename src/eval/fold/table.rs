//! Which evaluator each const builtin has.

use super::Fold::{self, *};
use super::{bits, geometry, numeric, packing};
use crate::builtins::Builtin::{self, *};

const POSITIVE: &str = "the argument must be positive";
const NOT_NEGATIVE: &str = "the argument must not be negative";
const AT_LEAST_ONE: &str = "the argument must be at least 1";
const WITHIN_ONE: &str = "the argument must be from -1 to 1";
const INSIDE_ONE: &str = "the argument must be strictly between -1 and 1";

/// `None` for a builtin that is not `@const`.
pub fn fold_of(builtin: Builtin) -> Option<Fold> {
    Some(match builtin {
        All => General(numeric::all),
        Any => General(numeric::any),
        Select => Scalars(numeric::select),
        Abs => Scalars(numeric::abs),
        Sign => Scalars(numeric::sign),
        Max => Scalars(numeric::max),
        Min => Scalars(numeric::min),
        Clamp => Scalars(numeric::clamp),
        Acos => Partial(f64::acos, WITHIN_ONE),
        Acosh => Partial(numeric::acosh, AT_LEAST_ONE),
        Asin => Partial(f64::asin, WITHIN_ONE),
        Asinh => Float(numeric::asinh),
        Atan => Float(f64::atan),
        Atanh => Partial(f64::atanh, INSIDE_ONE),
        Atan2 => Scalars(numeric::atan2),
        Ceil => Float(f64::ceil),
        Cos => Float(f64::cos),
        Cosh => Float(f64::cosh),
        Degrees => Float(f64::to_degrees),
        Exp => Float(f64::exp),
        Exp2 => Float(f64::exp2),
        Floor => Float(f64::floor),
        Fma => Scalars(numeric::fma),
        Fract => Float(|x| x - x.floor()),
        Frexp => General(numeric::frexp),
        InverseSqrt => Partial(|x| x.sqrt().recip(), POSITIVE),
        Ldexp => Scalars(numeric::ldexp),
        Log => Partial(f64::ln, POSITIVE),
        Log2 => Partial(f64::log2, POSITIVE),
        Mix => Scalars(numeric::mix),
        Modf => General(numeric::modf),
        Pow => Scalars(numeric::pow),
        QuantizeToF16 => Scalars(numeric::quantize_to_f16),
        Radians => Float(f64::to_radians),
        Round => Float(f64::round_ties_even),
        Saturate => Float(|x| x.clamp(0.0, 1.0)),
        Sin => Float(f64::sin),
        Sinh => Float(f64::sinh),
        Smoothstep => Scalars(numeric::smoothstep),
        Sqrt => Partial(f64::sqrt, NOT_NEGATIVE),
        Step => Scalars(numeric::step),
        Tan => Float(f64::tan),
        Tanh => Float(f64::tanh),
        Trunc => Float(f64::trunc),
        Cross => Vectors(geometry::cross),
        Determinant => General(geometry::determinant),
        Distance => Vectors(geometry::distance),
        Dot => General(geometry::dot),
        FaceForward => Vectors(geometry::face_forward),
        Length => Vectors(geometry::length),
        Normalize => Vectors(geometry::normalize),
        Reflect => Vectors(geometry::reflect),
        Refract => Vectors(geometry::refract),
        Transpose => General(geometry::transpose),
        CountLeadingZeros => Integer(bits::count_leading_zeros),
        CountOneBits => Integer(bits::count_ones),
        CountTrailingZeros => Integer(bits::count_trailing_zeros),
        ExtractBits => Scalars(bits::extract),
        FirstLeadingBit => Integer(bits::first_leading),
        FirstTrailingBit => Integer(bits::first_trailing),
        InsertBits => Scalars(bits::insert),
        ReverseBits => Integer(bits::reverse),
        Dot4I8Packed => General(packing::dot_bytes),
        Dot4U8Packed => General(packing::dot_bytes),
        Pack4xI8 => General(packing::pack_integers),
        Pack4xU8 => General(packing::pack_integers),
        Pack4xI8Clamp => General(packing::pack_clamped),
        Pack4xU8Clamp => General(packing::pack_clamped),
        Pack4x8snorm => General(packing::pack_snorm),
        Pack4x8unorm => General(packing::pack_unorm),
        Pack2x16snorm => General(packing::pack_snorm),
        Pack2x16unorm => General(packing::pack_unorm),
        Pack2x16float => General(packing::pack_halves),
        Unpack4xI8 => General(packing::unpack_integers),
        Unpack4xU8 => General(packing::unpack_integers),
        Unpack4x8snorm => General(packing::unpack_snorm),
        Unpack4x8unorm => General(packing::unpack_unorm),
        Unpack2x16snorm => General(packing::unpack_snorm),
        Unpack2x16unorm => General(packing::unpack_unorm),
        Unpack2x16float => General(packing::unpack_halves),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;

    #[test]
    fn exactly_the_const_builtins_have_an_evaluator() {
        for name in Builtin::VARIANTS {
            let builtin: Builtin = name.parse().unwrap();
            assert_eq!(fold_of(builtin).is_some(), builtin.row().is_const, "{name}");
        }
    }
}
