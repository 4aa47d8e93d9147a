//! Numeric builtins that GLSL has in another form, or only in later versions.
//!
//! ```wgsl
//! let ones = countOneBits(word); let field = extractBits(word, at, 4);
//! // becomes
//! let ones = u32(BitCount(word)); let field = BitfieldExtract(word, i32(at), i32(4u));
//! ```

use super::{cast, halves};
use crate::ast::*;
use crate::backends::glsl::features;
use crate::backends::glsl::intrinsics::GlslOp;
use crate::backends::text::with_out_parameter;
use crate::builtins::Builtin::{self, *};
use crate::options::GlslVersion;
use crate::transform::toolkit::{Term, select};
use crate::transform::{FloatWord, scale_in_two_steps};

#[inline]
pub fn may_change(builtin: Builtin, result: Type) -> bool {
    match builtin {
        Select => result.is_vector() && !result.is_float(),
        Clamp | Max | Min => result.is_wide() && result.is_integer(),
        CountOneBits | ExtractBits | InsertBits | FirstLeadingBit | FirstTrailingBit | Frexp
        | Ldexp | Modf | Pack2x16float | Unpack2x16float => true,
        _ => false,
    }
}

pub fn builtin<'b>(
    version: GlslVersion,
    call: Term<'b>,
    builtin: Builtin,
    args: ExprList,
) -> Option<Term<'b>> {
    if !may_change(builtin, call.ty) {
        return None;
    }
    let (b, ty, [first]) = (call.b, call.ty, call.b.operands(args));
    // In ES these results have low or medium precision, and so would all that is computed from them.
    let widen = |result: Term<'b>, name| if version.is_es() { result.pin(name) } else { result };
    let count = |function| {
        let signed = b.intrinsic(function, &[first], ty.with_scalar(Scalar::I32));
        Some(widen(signed, "bits").convert(ty.scalar()?))
    };
    Some(match builtin {
        Max | Min => wide_extreme(builtin, b.operands(args)),
        Clamp => {
            let [value, low, high] = b.operands(args);
            wide_extreme(Min, [wide_extreme(Max, [value, low]), high])
        }
        CountOneBits => count(GlslOp::BitCount)?,
        FirstLeadingBit => count(GlslOp::FindMsb)?,
        FirstTrailingBit => count(GlslOp::FindLsb)?,
        ExtractBits | InsertBits => bit_field(version, builtin, b.terms(args).collect()),
        Select if !version.has(&features::INTEGER_MIX) => select_components(b.operands(args))?,
        Modf => with_out_parameter(GlslOp::Modf, first, "whole", ty),
        Frexp if version.has(&features::EXPONENT_FUNCTIONS) => {
            with_out_parameter(GlslOp::Frexp, first, "exponent", ty)
        }
        Frexp => frexp(first, ty)?,
        Ldexp if !version.has(&features::EXPONENT_FUNCTIONS) => {
            let [value, exponent] = b.operands(args);
            ldexp(value.convert(Scalar::F32), exponent).convert(ty.scalar()?)
        }
        Pack2x16float if !version.has(&features::PAIR_PACKING) => halves::pack(first),
        Unpack2x16float if !version.has(&features::PAIR_PACKING) => halves::unpack(first, ty),
        Unpack2x16float => widen(call, "pair"),
        _ => return None,
    })
}

/// GLSL's offsets and counts are signed.
fn bit_field(version: GlslVersion, builtin: Builtin, mut operands: Vec<Term>) -> Term {
    let first = operands[0];
    // A literal has no precision, and Mesa then computes the field in 16 bits.
    if version.is_es() && first.constant().is_some() {
        operands[0] = first.b.let_("word", first);
    }
    operands.iter_mut().rev().take(2).for_each(|bits| *bits = cast(*bits, Type::I32));
    let function =
        if builtin == InsertBits { GlslOp::BitfieldInsert } else { GlslOp::BitfieldExtract };
    first.b.intrinsic(function, &operands, first.ty)
}

/// `min` or `max` of 64-bit integers. Mesa crashes where its own are nested and have constants.
fn wide_extreme<'b>(which: Builtin, [left, right]: [Term<'b>; 2]) -> Term<'b> {
    let (b, name) = (left.b, if which == Min { "lesser" } else { "greater" });
    b.call_helper(name, [("a", left), ("b", right)], left.ty, |[left, right]| {
        b.return_(select(left, right, if which == Min { right.lt(left) } else { left.lt(right) }));
    })
}

fn select_components<'b>(operands: [Term<'b>; 3]) -> Option<Term<'b>> {
    let [if_false, if_true, condition] = operands;
    let (b, ty) = (if_false.b, if_false.ty);
    let args = [("if_false", if_false), ("if_true", if_true), ("condition", condition)];
    condition.ty.is_vector().then(|| {
        b.call_helper("select_each", args, ty, |[if_false, if_true, condition]| {
            let choose =
                |lane| select(if_false.part(lane), if_true.part(lane), condition.part(lane));
            b.return_(b.construct(ty, &(0..ty.width()).map(choose).collect::<Vec<_>>()));
        })
    })
}

/// From the bits of an `f32`.
fn frexp(value: Term, result: Type) -> Option<Term> {
    let FloatWord { fraction_bits, bias } = FloatWord::F32;
    let (b, wide) = (value.b, value.convert(Scalar::F32));
    let bits = wide.bitcast(wide.ty.with_scalar(Scalar::U32)).pin("bits");
    let biased = FloatWord::F32.field(bits).pin("biased");
    let is_normal = biased.min(1).pin("is_normal");
    let magnitude = ((bits & ((1u32 << fraction_bits) - 1)) | 0.5f32.to_bits()) * is_normal;
    let fraction = ((bits & (1u32 << 31)) | magnitude).bitcast(wide.ty);
    let fraction = fraction.convert(value.ty.scalar()?).pin("fraction");
    let exponent = (biased.convert(Scalar::I32) - (bias - 1)) * is_normal.convert(Scalar::I32);
    Some(b.construct(result, &[fraction, exponent.pin("exponent")]))
}

/// Of an `f32`.
fn ldexp<'b>(value: Term<'b>, exponent: Term<'b>) -> Term<'b> {
    let FloatWord { fraction_bits, bias } = FloatWord::F32;
    let (b, ty) = (value.b, value.ty);
    let args = [("value", value), ("exponent", exponent)];
    b.call_helper("scale_by_power_of_two", args, ty, |[value, exponent]| {
        let total = exponent.clamp(2 * (1 - bias.cast_signed()), 2 * bias).pin("total");
        b.return_(scale_in_two_steps(value, total, |value, exponent| {
            value * ((exponent + bias) << fraction_bits).bitcast(ty)
        }));
    })
}
