//! The instructions of `GLSL.std.450`.

use spirv::{GlslStd450Op as Std, Word};

use super::arithmetic::{Sign, as_integer_of, call};
use super::composites::construct;
use super::{Body, helpers};
use crate::builtins::Builtin;
use crate::import::binary::{enumerant, split};
use crate::import::refusal::{Result, lacks, mistyped};
use crate::import::wgsl::{Kind, WgslExpr, WgslType};
use crate::types::Scalar;

enum ExtendedRule {
    /// The builtin, and how it reads integers.
    Call(Builtin, Sign),
    /// WGSL has the builtin only for vectors.
    Geometry(Builtin),
    Packing(Builtin),
    Bitcast,
    Inverse,
    Ldexp,
    /// The builtin, the member with its second result, and whether that goes through a pointer.
    Split(Builtin, &'static str, bool),
    /// `min`, `max` or both, where NaN loses to any number.
    Numbers(&'static [Builtin]),
}

fn rule(op: Std) -> Option<ExtendedRule> {
    use super::arithmetic::Sign::*;
    use Builtin::*;
    let same = |builtin| ExtendedRule::Call(builtin, Either);
    Some(match op {
        Std::Round | Std::RoundEven => same(Round),
        Std::Trunc => same(Trunc),
        Std::FAbs | Std::SAbs => ExtendedRule::Call(Abs, Signed),
        Std::FSign | Std::SSign => ExtendedRule::Call(Builtin::Sign, Signed),
        Std::Floor => same(Floor),
        Std::Ceil => same(Ceil),
        Std::Fract => same(Fract),
        Std::Radians => same(Radians),
        Std::Degrees => same(Degrees),
        Std::Sin => same(Sin),
        Std::Cos => same(Cos),
        Std::Tan => same(Tan),
        Std::Asin => same(Asin),
        Std::Acos => same(Acos),
        Std::Atan => same(Atan),
        Std::Sinh => same(Sinh),
        Std::Cosh => same(Cosh),
        Std::Tanh => same(Tanh),
        Std::Asinh => same(Asinh),
        Std::Acosh => same(Acosh),
        Std::Atanh => same(Atanh),
        Std::Atan2 => same(Atan2),
        Std::Pow => same(Pow),
        Std::Exp => same(Exp),
        Std::Log => same(Log),
        Std::Exp2 => same(Exp2),
        Std::Log2 => same(Log2),
        Std::Sqrt => same(Sqrt),
        Std::InverseSqrt => same(InverseSqrt),
        Std::Determinant => same(Determinant),
        Std::MatrixInverse => ExtendedRule::Inverse,
        Std::Modf | Std::ModfStruct => ExtendedRule::Split(Modf, "whole", op == Std::Modf),
        Std::Frexp | Std::FrexpStruct => ExtendedRule::Split(Frexp, "exp", op == Std::Frexp),
        Std::Ldexp => ExtendedRule::Ldexp,
        Std::FMin | Std::SMin => ExtendedRule::Call(Min, Signed),
        Std::FMax | Std::SMax => ExtendedRule::Call(Max, Signed),
        Std::FClamp | Std::SClamp => ExtendedRule::Call(Clamp, Signed),
        Std::UMin => ExtendedRule::Call(Min, Unsigned),
        Std::UMax => ExtendedRule::Call(Max, Unsigned),
        Std::UClamp => ExtendedRule::Call(Clamp, Unsigned),
        Std::NMin => ExtendedRule::Numbers(&[Min]),
        Std::NMax => ExtendedRule::Numbers(&[Max]),
        Std::NClamp => ExtendedRule::Numbers(&[Max, Min]),
        Std::FMix => same(Mix),
        Std::Step => same(Step),
        Std::SmoothStep => same(Smoothstep),
        Std::Fma => same(Fma),
        Std::PackSnorm4x8 => ExtendedRule::Packing(Pack4x8snorm),
        Std::PackUnorm4x8 => ExtendedRule::Packing(Pack4x8unorm),
        Std::PackSnorm2x16 => ExtendedRule::Packing(Pack2x16snorm),
        Std::PackUnorm2x16 => ExtendedRule::Packing(Pack2x16unorm),
        Std::PackHalf2x16 => ExtendedRule::Packing(Pack2x16float),
        Std::UnpackSnorm4x8 => ExtendedRule::Packing(Unpack4x8snorm),
        Std::UnpackUnorm4x8 => ExtendedRule::Packing(Unpack4x8unorm),
        Std::UnpackSnorm2x16 => ExtendedRule::Packing(Unpack2x16snorm),
        Std::UnpackUnorm2x16 => ExtendedRule::Packing(Unpack2x16unorm),
        Std::UnpackHalf2x16 => ExtendedRule::Packing(Unpack2x16float),
        Std::PackDouble2x32 | Std::UnpackDouble2x32 => ExtendedRule::Bitcast,
        Std::Length => same(Length),
        Std::Distance => same(Distance),
        Std::Cross => same(Cross),
        Std::Normalize => ExtendedRule::Geometry(Normalize),
        Std::FaceForward => ExtendedRule::Geometry(FaceForward),
        Std::Reflect => ExtendedRule::Geometry(Reflect),
        Std::Refract => ExtendedRule::Geometry(Refract),
        Std::FindILsb => same(FirstTrailingBit),
        Std::FindSMsb => ExtendedRule::Call(FirstLeadingBit, Signed),
        Std::FindUMsb => ExtendedRule::Call(FirstLeadingBit, Unsigned),
        Std::IMix
        | Std::InterpolateAtCentroid
        | Std::InterpolateAtSample
        | Std::InterpolateAtOffset => return None,
    })
}

impl Body<'_, '_> {
    pub(super) fn extended(&mut self, ty: &WgslType, operands: &[Word]) -> Result<WgslExpr> {
        let ([set, op], operands) = split(operands)?;
        if !self.module.outline.standard_sets.contains(&set) {
            let name = self.module.outline.other_sets.get(&set).ok_or_else(mistyped)?;
            return Err(lacks(format_args!("instructions of `{}`", name.escape_debug())));
        }
        let op = enumerant(Std::from_u32, op)?;
        let rule = rule(op).ok_or_else(|| lacks(format_args!("counterpart of `{op:?}`")))?;
        let ([first], scalar) = (self.numbers(operands)?, ty.scalar().ok_or_else(mistyped));
        match rule {
            ExtendedRule::Call(builtin, sign) => {
                Ok(call(builtin, sign, 3, ty, self.all_values(operands)?))
            }
            ExtendedRule::Geometry(builtin) => {
                let (mut arguments, scalar) = (self.all_values(operands)?, scalar?);
                if builtin == Builtin::Refract {
                    let ratio = arguments.pop_if(|_| operands.len() == 3).ok_or_else(mistyped)?;
                    arguments.push(ratio.convert(scalar));
                }
                Ok(geometry(builtin, ty, scalar, arguments))
            }
            ExtendedRule::Packing(builtin) => {
                let result = if ty.is_integer() { WgslType::U32 } else { ty.clone() };
                Ok(as_integer_of(
                    WgslExpr::builtin(builtin, result, [as_integer_of(first, &WgslType::U32)]),
                    ty,
                ))
            }
            ExtendedRule::Bitcast => Ok(first.bitcast(ty)),
            ExtendedRule::Inverse => helpers::inverse(first).ok_or_else(mistyped),
            ExtendedRule::Ldexp => {
                let [value, exponent] = self.numbers(operands)?;
                Ok(WgslExpr::builtin(
                    Builtin::Ldexp,
                    ty.clone(),
                    [value, exponent.convert(Scalar::I32)],
                ))
            }
            ExtendedRule::Split(builtin, member, has_pointer) => {
                // WGSL cannot name the type of the pair, so no variable may ever have to hold it.
                let pair = WgslExpr::builtin(builtin, WgslType::Void, [first.clone()]);
                let other = if builtin == Builtin::Frexp {
                    first.ty.with_scalar(Scalar::I32)
                } else {
                    first.ty.clone()
                };
                let fraction = self.bind(WgslExpr::new(
                    Kind::Field("fract"),
                    first.ty.clone(),
                    [pair.clone()],
                ));
                let other = WgslExpr::new(Kind::Field(member), other, [pair]);
                if !has_pointer {
                    let other = self.bind(as_integer_of(other, &ty.part(1).ok_or_else(mistyped)?));
                    return construct(ty, vec![fraction, other]);
                }
                let place = self.place(split::<2>(operands)?.0[1])?;
                self.store(&place, as_integer_of(other, &place.value_type()))?;
                Ok(fraction)
            }
            ExtendedRule::Numbers(builtins) => {
                let limits = self.all_values(&operands[1..])?;
                let steps = builtins.iter().zip(limits);
                Ok(steps.fold(first, |value, (&builtin, limit)| {
                    helpers::prefer_number(builtin, [value, limit])
                }))
            }
        }
    }
}

/// A scalar is a vector along the first axis.
fn geometry(
    builtin: Builtin,
    ty: &WgslType,
    scalar: Scalar,
    mut arguments: Vec<WgslExpr>,
) -> WgslExpr {
    if ty.width() > 1 {
        return WgslExpr::builtin(builtin, ty.clone(), arguments);
    }
    let (plane, vectors) =
        (WgslType::Vector(2, scalar), if builtin == Builtin::Refract { 2 } else { 3 });
    for argument in arguments.iter_mut().take(vectors) {
        *argument = WgslExpr::construct(
            plane.clone(),
            vec![argument.clone(), WgslExpr::float(scalar, 0.0)],
        );
    }
    WgslExpr::builtin(builtin, plane, arguments).swizzle(&[0])
}
