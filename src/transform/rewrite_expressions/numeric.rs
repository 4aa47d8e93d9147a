//! Numeric builtins that the targets define for fewer arguments than WGSL does, or lack.
//!
//! ```wgsl
//! clamp(x, low, high)
//! // becomes
//! min(max(x, low), high)
//! ```

use super::{Guarding, wrapping};
use crate::ast::ExprId;
use crate::base::BinaryOp;
use crate::builtins::Builtin;
use crate::transform::toolkit::{Node, Term};
use crate::types::{Scalar, Type};

/// Whether the bounds of a `clamp`, or the edges of a `smoothstep`, are constants in rising order.
/// The targets define these builtins for no other order, and WGSL for any.
pub(super) fn is_defined(
    Node { shader, exprs, .. }: Node,
    builtin: Builtin,
    args: &[ExprId],
) -> bool {
    let first = usize::from(builtin == Builtin::Clamp);
    let (Some(low), Some(high)) = (exprs.constant(args[first]), exprs.constant(args[first + 1]))
    else {
        return false;
    };
    shader.constants.are_ordered(low, high)
}

pub(super) fn clamp<'b>(cx: &mut Guarding, term: Term<'b>) -> Option<Term<'b>> {
    let [value, low, high] = term.operands();
    let is_ordered = term.ty.is_integer() && cx.range(low).high <= cx.range(high).low;
    (!is_ordered).then(|| value.max(low).min(high))
}

pub(super) fn only_operand<'b>(_: &mut Guarding, term: Term<'b>) -> Option<Term<'b>> {
    Some(term.operand(0))
}

pub(super) fn polyfill(call: Term) -> Option<Term> {
    use Builtin::*;
    let (b, (builtin, args), first) = (call.b, call.as_builtin(), call.operand(0));
    let width = |along_x, along_y| {
        let value = first.pin("value");
        value.apply(along_x).apply(Abs) + value.apply(along_y).apply(Abs)
    };
    Some(match builtin {
        Saturate => first.clamp(0, 1),
        Sign => first.clamp(-1, 1),
        Length if first.ty.is_scalar() => first.apply(Abs),
        Distance if first.ty.is_scalar() => (first - b.terms(args).nth(1)?).apply(Abs),
        Degrees => scale(first, 1f64.to_degrees()),
        Radians => scale(first, 1f64.to_radians()),
        Fma => {
            let [left, right, addend] = b.operands(args);
            left * right + addend
        }
        Acosh | Asinh | Atanh => inverse_hyperbolic(builtin, first),
        FwidthCoarse => width(DpdxCoarse, DpdyCoarse),
        FwidthFine => width(DpdxFine, DpdyFine),
        QuantizeToF16 => quantize_to_f16(first),
        _ => return None,
    })
}

pub(super) fn smoothstep<'b>(_: &mut Guarding, term: Term<'b>) -> Option<Term<'b>> {
    let [from, to, x] = term.operands();
    Some(x.b.call_helper(
        "smooth_step",
        [("edge0", from), ("edge1", to), ("x", x)],
        x.ty,
        |[from, to, x]| {
            let t = ((x - from) / (to - from)).clamp(0, 1).pin("t");
            x.b.return_(t * t * (t.like(3) - t * 2));
        },
    ))
}

/// The dot product of integer vectors, unless the target's own will do.
pub(super) fn integer_dot<'b>(cx: &Guarding, left: Term<'b>, right: Term<'b>) -> Option<Term<'b>> {
    let (b, result) = (left.b, left.ty.component());
    if wrapping::applies(cx, result) {
        let [left, right] = [left, right].map(Term::bits);
        let product = integer_dot(cx, left, right)
            .unwrap_or_else(|| b.builtin(Builtin::Dot, &[left, right], left.ty.component()));
        return Some(product.bitcast(result));
    }
    cx.rules.lacks(Builtin::Dot).then(|| {
        b.call_helper("integer_dot", [("a", left), ("b", right)], result, |[left, right]| {
            b.return_(fold_components((left * right).pin("products"), BinaryOp::Add));
        })
    })
}

/// `vector.x op vector.y ...`, of a pinned vector.
pub(super) fn fold_components(vector: Term, op: BinaryOp) -> Term {
    (1..vector.ty.width()).fold(vector.part(0), |total, lane| total.binary(op, vector.part(lane)))
}

/// `value * factor`, with the factor rounded to the value's type.
fn scale(value: Term, factor: f64) -> Term {
    match value.ty.has(Scalar::F16) {
        true => value * half::f16::from_f64(factor).to_f64(),
        false => value * f64::from(factor as f32),
    }
}

/// By the formulas that WGSL measures their accuracy against.
fn inverse_hyperbolic(builtin: Builtin, x: Term) -> Term {
    x.b.call_helper(builtin.into_str(), [("x", x)], x.ty, |[x]| {
        x.b.return_(match builtin {
            Builtin::Acosh => (x + (x * x - 1).apply(Builtin::Sqrt)).apply(Builtin::Log),
            Builtin::Asinh => (x + (x * x + 1).apply(Builtin::Sqrt)).apply(Builtin::Log),
            _ => ((x + 1) / (x.like(1) - x)).apply(Builtin::Log) * 0.5,
        });
    })
}

/// Through `pack2x16float`, one component at a time.
fn quantize_to_f16<'b>(value: Term<'b>) -> Term<'b> {
    let (b, pair) = (value.b, Type::vector(2, Scalar::F32));
    let quantize = |scalar: Term<'b>| {
        let packed = b.builtin(Builtin::Pack2x16float, &[scalar.splat(2)], Type::U32);
        b.builtin(Builtin::Unpack2x16float, &[packed], pair).part(0)
    };
    if value.ty.is_scalar() {
        return quantize(value);
    }
    let vector = value.pin("value");
    let parts: Vec<_> = (0..vector.ty.width()).map(|lane| quantize(vector.part(lane))).collect();
    b.construct(vector.ty, &parts)
}
