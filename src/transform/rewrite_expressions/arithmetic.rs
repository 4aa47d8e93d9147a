//! Division, remainder and shifts.
//!
//! The targets leave division by zero and `MIN / -1` undefined. WGSL gives the dividend for
//! the quotient and zero for the remainder, which is what dividing by 1 gives. Vulkan, HLSL and GLSL
//! also leave `%` undefined for negative operands, so there it is computed from the quotient.
//! A shift uses only the low five bits of its count, or six for a 64-bit integer.
//!
//! Where a target [may divide wrongly](Range::is_hard_to_divide_by), `a % b` becomes
//! `(a + unknown_zero) % b`. Signed and 64-bit division too, as optimisers narrow those to `u32`.

use super::{Context, Need, wrapping};
use crate::analysis::range::Range;
use crate::ast::*;
use crate::builtins::Builtin;
use crate::transform::toolkit::{Term, select};

#[inline]
pub(super) fn need(cx: &Context, op: BinaryOp, result: Type, right: Expr) -> Need {
    use BinaryOp::*;
    // A constant shift count is in range and a constant divisor is not zero, or the module is invalid.
    let is_constant = matches!(right.kind, ExprKind::Constant(_));
    match op {
        Remainder if result.is_signed_integer() => Need::Ranges,
        Remainder if result.is_float() && cx.rules.expand_float_remainder => Need::Walk,
        Divide | Remainder if result.is_integer() && cx.rules.unknown_zero.is_some() => {
            Need::Ranges
        }
        _ if !cx.guards_arithmetic => Need::Nothing,
        Add | Subtract | Multiply | ShiftLeft if wrapping::applies(cx, result) => Need::Ranges,
        ShiftLeft | ShiftRight if !is_constant => Need::Ranges,
        Divide if result.is_signed_integer() => Need::Ranges,
        Divide | Remainder if result.is_unsigned_integer() && !is_constant => Need::Ranges,
        _ => Need::Nothing,
    }
}

pub(super) fn binary<'b>(
    cx: &Context,
    op: BinaryOp,
    left: Term<'b>,
    right: Term<'b>,
) -> Option<Term<'b>> {
    use BinaryOp::*;
    match op {
        Add | Subtract | Multiply => {
            wrapping::is_needed(cx, op, left, right).then(|| wrapping::binary(op, left, right))
        }
        ShiftLeft | ShiftRight => shift(cx, op, left, right),
        Divide | Remainder if left.ty.is_signed_integer() => divide_signed(cx, op, left, right),
        Divide | Remainder if left.ty.is_unsigned_integer() => divide_unsigned(cx, op, left, right),
        Remainder if cx.rules.expand_float_remainder => {
            let args = [("a", left), ("b", right)];
            Some(left.b.call_helper("float_remainder", args, left.ty, |[x, y]| {
                x.b.return_(x - y * (x / y).apply(Builtin::Trunc));
            }))
        }
        _ => None,
    }
}

/// Emits `place op= value`, which stays compound unless the operator itself must be replaced.
pub(super) fn compound_assignment(cx: &mut Context, place: Term, op: BinaryOp, value: Term) {
    let b = place.b;
    let right = b.function().exprs[value.id];
    if need(cx, op, place.ty, right) == Need::Nothing {
        return b.update(place, op, value);
    }
    let old = place.load();
    cx.ranges.share(place.id, old.id);
    match binary(cx, op, old, value).map(|new| (new, new.kind())) {
        None => b.update(place, op, value),
        Some((_, ExprKind::Binary(_, left, right))) if left == old.id => {
            b.update(place, op, b.term(right));
        }
        Some((new, _)) => b.assign(place.pin_indices().copy(), new),
    }
}

fn shift<'b>(cx: &Context, op: BinaryOp, value: Term<'b>, count: Term<'b>) -> Option<Term<'b>> {
    let last = value.ty.bit_width() - 1;
    let masked = (!cx.range(count).is_within(Range::new(0, last.into()))).then(|| count & last);
    if op == BinaryOp::ShiftLeft && wrapping::is_needed(cx, op, value, count) {
        return Some(wrapping::binary(op, value, masked.unwrap_or(count)));
    }
    masked.map(|count| value.binary(op, count))
}

/// The dividend with its history hidden from the optimiser, if it needs that.
fn hide<'b>(cx: &Context, dividend: Term<'b>, divisor: Range) -> Option<Term<'b>> {
    let (zero, scalar) = (cx.rules.unknown_zero?, dividend.ty.scalar()?);
    let is_needed = cx.range(dividend).is_hard_to_divide_by(divisor);
    is_needed.then(|| dividend + zero.read(dividend.b).convert(scalar))
}

/// A view's offset and size are divided later, into the length that its bounds checks use.
pub(super) fn hide_view_extent(cx: &Context, view: Term) {
    view.map_operands(|operand| match operand.ty.is_integer() {
        true => hide(cx, operand, Range::of_type(Type::U32)).unwrap_or(operand),
        false => operand,
    });
}

fn divide_unsigned<'b>(
    cx: &Context,
    op: BinaryOp,
    dividend: Term<'b>,
    divisor: Term<'b>,
) -> Option<Term<'b>> {
    let hidden = hide(cx, dividend, cx.range(divisor));
    let guarded = (cx.guards_arithmetic && cx.may_be(divisor, 0)).then(|| divisor.max(1));
    hidden.or(guarded).map(|_| hidden.unwrap_or(dividend).binary(op, guarded.unwrap_or(divisor)))
}

fn divide_signed<'b>(
    cx: &Context,
    op: BinaryOp,
    dividend: Term<'b>,
    divisor: Term<'b>,
) -> Option<Term<'b>> {
    let may_overflow = cx.may_be(divisor, -1) && cx.may_be_lowest(dividend);
    let needs_guard = cx.guards_arithmetic && (may_overflow || cx.may_be(divisor, 0));
    let may_be_negative = || cx.range(dividend).low < 0 || cx.range(divisor).low < 0;
    let hidden = hide(cx, dividend, cx.range(divisor));
    let name = match (op, needs_guard) {
        (BinaryOp::Divide, true) => "checked_divide",
        (BinaryOp::Remainder, true) => "checked_remainder",
        (BinaryOp::Remainder, false) if may_be_negative() => "signed_remainder",
        _ => return hidden.map(|dividend| dividend.binary(op, divisor)),
    };
    let (b, dividend) = (dividend.b, hidden.unwrap_or(dividend));
    Some(b.call_helper(name, [("a", dividend), ("b", divisor)], dividend.ty, |[x, mut y]| {
        if needs_guard {
            let lowest = i128::from(Range::of_type(x.ty).low);
            y = select(y, 1, y.eq(0) | (x.eq(lowest) & y.eq(-1))).pin("divisor");
        }
        b.return_(if op == BinaryOp::Divide { x / y } else { x - x / y * y });
    }))
}
