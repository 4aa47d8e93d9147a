//! Numeric builtins that GLSL has in another form, or only in later versions.
//!
//! ```wgsl
//! let ones = countOneBits(word); let field = extractBits(word, at, 4);
//! // becomes
//! let ones = u32(BitCount(word)); let field = BitfieldExtract(word, i32(at), i32(4u));
//! ```

use smallvec::SmallVec;

use super::builtins::{GlslBuiltins, cast};
use super::halves;
use crate::ast::ExprList;
use crate::backends::glsl::features;
use crate::backends::glsl::intrinsics::GlslOp;
use crate::backends::text::with_out_parameter;
use crate::builtins::Builtin::{self, *};
use crate::options::GlslVersion;
use crate::options::Workaround;
use crate::transform::toolkit::{ExprRule, Node, Term, select};
use crate::transform::{FloatWord, scale_in_two_steps};
use crate::types::{Scalar, Type};

pub(super) fn rule<'a>(
    version: GlslVersion,
    node: Node,
    builtin: Builtin,
    args: ExprList,
) -> Option<ExprRule<GlslBuiltins<'a>>> {
    let ty = node.ty;
    let is_wide_extreme =
        || ty.is_wide() && ty.is_integer() && node.shader.works_around(Workaround::WideExtremes);
    Some(match builtin {
        Max if is_wide_extreme() => |_, call| Some(wide_extreme(Max, call.operands())),
        Min if is_wide_extreme() => |_, call| Some(wide_extreme(Min, call.operands())),
        Clamp if is_wide_extreme() => |_, call| {
            let [value, low, high] = call.operands();
            Some(wide_extreme(Min, [wide_extreme(Max, [value, low]), high]))
        },
        CountOneBits => |cx, call| count(cx, GlslOp::BitCount, call),
        FirstLeadingBit => |cx, call| count(cx, GlslOp::FindMsb, call),
        FirstTrailingBit => |cx, call| count(cx, GlslOp::FindLsb, call),
        ExtractBits => |cx, call| Some(bit_field(cx, GlslOp::BitfieldExtract, call)),
        InsertBits => |cx, call| Some(bit_field(cx, GlslOp::BitfieldInsert, call)),
        Select
            if !ty.is_float()
                && node.at(node.exprs[args][2]).ty.is_vector()
                && !version.has(&features::INTEGER_MIX) =>
        {
            |_, call| Some(select_components(call.operands()))
        }
        Modf => |_, call| Some(with_out_parameter(GlslOp::Modf, call.operand(0), "whole", call.ty)),
        Frexp if version.has(&features::EXPONENT_FUNCTIONS) => {
            |_, call| Some(with_out_parameter(GlslOp::Frexp, call.operand(0), "exponent", call.ty))
        }
        Frexp => |_, call| frexp(call.operand(0), call.ty),
        Ldexp if !version.has(&features::EXPONENT_FUNCTIONS) => |_, call| {
            let [value, exponent] = call.operands();
            Some(ldexp(value.convert(Scalar::F32), exponent).convert(call.ty.scalar()?))
        },
        Pack2x16float if !version.has(&features::PAIR_PACKING) => {
            |_, call| Some(halves::pack(call.operand(0)))
        }
        Unpack2x16float if !version.has(&features::PAIR_PACKING) => {
            |_, call| Some(halves::unpack(call.operand(0), call.ty))
        }
        Unpack2x16float => |cx, call| Some(widen(cx, call, "pair")),
        _ => return None,
    })
}

/// In ES some results have low or medium precision, and so would all that is computed from them.
fn widen<'b>(cx: &GlslBuiltins, result: Term<'b>, name: &'static str) -> Term<'b> {
    if cx.requirements.version.is_es() { result.pin(name) } else { result }
}

fn count<'b>(cx: &GlslBuiltins, function: GlslOp, call: Term<'b>) -> Option<Term<'b>> {
    let signed = call.b.intrinsic(function, &[call.operand(0)], call.ty.with_scalar(Scalar::I32));
    Some(widen(cx, signed, "bits").convert(call.ty.scalar()?))
}

/// GLSL's offsets and counts are signed.
fn bit_field<'b>(cx: &GlslBuiltins, function: GlslOp, call: Term<'b>) -> Term<'b> {
    let (b, (_, args)) = (call.b, call.as_builtin());
    let mut operands: SmallVec<[_; 4]> = b.terms(args).collect();
    // A literal has no precision, and Mesa then computes the field in 16 bits.
    if cx.requirements.version.is_es() && operands[0].constant().is_some() {
        operands[0] = b.let_("word", operands[0]);
    }
    operands.iter_mut().rev().take(2).for_each(|bits| *bits = cast(*bits, Type::I32));
    b.intrinsic(function, &operands, call.ty)
}

/// `min` or `max` of 64-bit integers. Mesa crashes where its own are nested and have constants.
fn wide_extreme<'b>(which: Builtin, [left, right]: [Term<'b>; 2]) -> Term<'b> {
    let (b, name) = (left.b, if which == Min { "lesser" } else { "greater" });
    b.call_helper(name, [("a", left), ("b", right)], left.ty, |[left, right]| {
        b.return_(select(left, right, if which == Min { right.lt(left) } else { left.lt(right) }));
    })
}

fn select_components([if_false, if_true, condition]: [Term; 3]) -> Term {
    let (b, ty) = (if_false.b, if_false.ty);
    let args = [("if_false", if_false), ("if_true", if_true), ("condition", condition)];
    b.call_helper("select_each", args, ty, |[if_false, if_true, condition]| {
        let choose = |lane| select(if_false.part(lane), if_true.part(lane), condition.part(lane));
        b.return_(b.construct(ty, &(0..ty.width()).map(choose).collect::<Vec<_>>()));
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
