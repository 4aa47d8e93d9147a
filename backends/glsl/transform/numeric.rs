//! Numeric builtins that GLSL has in another form, or only in later versions.

use super::halves;
use crate::ast::*;
use crate::backends::glsl::features;
use crate::backends::text::{effect, function};
use crate::builtins::Builtin::{self, *};
use crate::options::GlslVersion;
use crate::transform::toolkit::{Term, select};

const FRACTION_BITS: u32 = 23;
const EXPONENT_BIAS: i32 = 127;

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
        CountOneBits => count(function!("bitCount"))?,
        FirstLeadingBit => count(function!("findMSB"))?,
        FirstTrailingBit => count(function!("findLSB"))?,
        // A literal has no precision, and Mesa then computes the field in 16 bits.
        ExtractBits | InsertBits if version.is_es() && first.constant().is_some() => {
            let operands = [b.let_("word", first)].into_iter().chain(b.terms(args).skip(1));
            b.builtin(builtin, &operands.collect::<Vec<_>>(), ty)
        }
        Select if !version.has(&features::INTEGER_MIX) => select_components(b.operands(args))?,
        Modf => with_out_parameter(effect!("modf($0, $1)"), first, "whole", ty),
        Frexp if version.has(&features::EXPONENT_FUNCTIONS) => {
            with_out_parameter(effect!("frexp($0, $1)"), first, "exponent", ty)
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

/// The structure `result`, from a function that returns its first member and writes the second.
fn with_out_parameter<'b>(
    function: &'static Intrinsic,
    value: Term<'b>,
    second_name: &'static str,
    result: Type,
) -> Term<'b> {
    let b = value.b;
    let second_type = b.types().part(result, 1);
    let second = b.var(second_name, second_type, None);
    let fraction = b.intrinsic(function, &[value, second], value.ty).pin("fraction");
    b.construct(result, &[fraction, second.load()])
}

/// From the bits of an `f32`. Its subnormals count as zero, which WGSL allows.
fn frexp(value: Term, result: Type) -> Option<Term> {
    let (b, wide) = (value.b, value.convert(Scalar::F32));
    let bits = wide.bitcast(wide.ty.with_scalar(Scalar::U32)).pin("bits");
    let biased = ((bits >> FRACTION_BITS) & 0xff).pin("biased");
    let is_normal = biased.min(1).pin("is_normal");
    let magnitude = ((bits & ((1u32 << FRACTION_BITS) - 1)) | 0.5f32.to_bits()) * is_normal;
    let fraction = ((bits & (1u32 << 31)) | magnitude).bitcast(wide.ty);
    let fraction = fraction.convert(value.ty.scalar()?).pin("fraction");
    let exponent =
        (biased.convert(Scalar::I32) - (EXPONENT_BIAS - 1)) * is_normal.convert(Scalar::I32);
    Some(b.construct(result, &[fraction, exponent.pin("exponent")]))
}

/// Of an `f32`, in two steps, since the power of two may be out of range where the result is not.
fn ldexp<'b>(value: Term<'b>, exponent: Term<'b>) -> Term<'b> {
    let (b, ty) = (value.b, value.ty);
    let args = [("value", value), ("exponent", exponent)];
    b.call_helper("scale_by_power_of_two", args, ty, |[value, exponent]| {
        let power = |exponent: Term<'b>| ((exponent + EXPONENT_BIAS) << FRACTION_BITS).bitcast(ty);
        let total = exponent.clamp(2 * (1 - EXPONENT_BIAS), 2 * EXPONENT_BIAS).pin("total");
        let first = (total >> 1).pin("first");
        b.return_(value * power(first) * power(total - first));
    })
}
