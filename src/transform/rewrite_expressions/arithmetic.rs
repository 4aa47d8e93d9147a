//! Division, remainder and shifts.
//!
//! ```wgsl
//! (a / b) << n
//! // becomes, for `u32`,
//! (a / max(b, 1)) << (n & 31)
//! ```
//!
//! The targets leave division by zero and `MIN / -1` undefined. WGSL gives the dividend for
//! the quotient and zero for the remainder, which is what dividing by 1 gives. Vulkan, HLSL and GLSL
//! also leave `%` undefined for negative operands, so there it is computed from the quotient.
//! A shift uses only the low five bits of its count, or six for a 64-bit integer.
//!
//! Where a target [may divide wrongly](Range::is_hard_to_divide_by), `a % b` becomes
//! `(a + unknown_zero) % b`. Signed and 64-bit division too, as optimisers narrow those to `u32`.

use super::{Choice, Guarding, plain, ranged, wrapping};
use crate::analysis::range::Range;
use crate::ast::{Expr, ExprKind};
use crate::base::BinaryOp;
use crate::builtins::Builtin;
use crate::transform::toolkit::{Term, select};
use crate::types::Type;

pub(super) fn choose<'a>(
    cx: &Guarding<'a>,
    op: BinaryOp,
    result: Type,
    right: &Expr,
) -> Choice<'a> {
    use BinaryOp::*;
    // A constant shift count is in range and a constant divisor is not zero, or the module is invalid.
    let may_be_invalid = cx.guards_arithmetic && !matches!(right.kind, ExprKind::Constant(_));
    let hides_dividend = cx.unknown_zero.is_some();
    match op {
        Add | Subtract | Multiply if wrapping::applies(cx, result) => ranged(wrapping::operator),
        ShiftLeft if wrapping::applies(cx, result) => ranged(shift),
        ShiftLeft | ShiftRight if may_be_invalid => ranged(shift),
        Remainder if result.is_signed_integer() => ranged(divide_signed),
        Divide if result.is_signed_integer() && (cx.guards_arithmetic || hides_dividend) => {
            ranged(divide_signed)
        }
        Divide | Remainder
            if result.is_unsigned_integer() && (may_be_invalid || hides_dividend) =>
        {
            ranged(divide_unsigned)
        }
        Remainder if result.is_float() && cx.rules.expand_float_remainder => plain(float_remainder),
        _ => None,
    }
}

fn float_remainder<'b>(_: &mut Guarding, term: Term<'b>) -> Option<Term<'b>> {
    let [left, right] = term.operands();
    Some(term.b.call_helper("float_remainder", [("a", left), ("b", right)], left.ty, |[x, y]| {
        x.b.return_(x - y * (x / y).apply(Builtin::Trunc));
    }))
}

/// Emits what stands for `place op= value`, if a rule changes that. It stays compound unless the
/// operator itself must be replaced.
pub(super) fn compound_assignment(
    cx: &mut Guarding,
    place: Term,
    op: BinaryOp,
    value: Term,
) -> Option<()> {
    let b = place.b;
    let (_, rule) = value.inspect(|right| choose(cx, op, place.ty, &right))?;
    let old = place.load();
    cx.ranges.share(place.id, old.id);
    let new = rule(cx, b.expr(ExprKind::Binary(op, old.id, value.id), place.ty))?;
    match new.kind() {
        ExprKind::Binary(_, left, right) if left == old.id => b.update(place, op, b.term(right)),
        _ => b.assign(place.pin_indices().copy(), new),
    }
    Some(())
}

fn shift<'b>(cx: &mut Guarding, term: Term<'b>) -> Option<Term<'b>> {
    let (op, value, count) = term.as_binary();
    let last = value.ty.bit_width() - 1;
    let masked = (!cx.range(count).is_within(Range::new(0, last.into()))).then(|| count & last);
    if op == BinaryOp::ShiftLeft && wrapping::is_needed(cx, op, value, count) {
        return Some(wrapping::binary(op, value, masked.unwrap_or(count)));
    }
    masked.map(|count| value.binary(op, count))
}

/// The dividend with its history hidden from the optimiser, if it needs that.
fn hide<'b>(cx: &Guarding, dividend: Term<'b>, divisor: Range) -> Option<Term<'b>> {
    let (zero, scalar) = (cx.unknown_zero?, dividend.ty.scalar()?);
    let is_needed = cx.range(dividend).is_hard_to_divide_by(divisor);
    is_needed.then(|| dividend + zero.read(dividend.b).convert(scalar))
}

/// A view's offset and size are divided later, into the length that its bounds checks use.
pub(super) fn hide_view_extent<'b>(cx: &mut Guarding, term: Term<'b>) -> Option<Term<'b>> {
    term.map_operands(|operand| match operand.ty.is_integer() {
        true => hide(cx, operand, Range::of_type(Type::U32)).unwrap_or(operand),
        false => operand,
    });
    None
}

fn divide_unsigned<'b>(cx: &mut Guarding, term: Term<'b>) -> Option<Term<'b>> {
    let (op, dividend, divisor) = term.as_binary();
    let hidden = hide(cx, dividend, cx.range(divisor));
    let guarded = (cx.guards_arithmetic && cx.may_be(divisor, 0)).then(|| divisor.max(1));
    hidden.or(guarded).map(|_| hidden.unwrap_or(dividend).binary(op, guarded.unwrap_or(divisor)))
}

fn divide_signed<'b>(cx: &mut Guarding, term: Term<'b>) -> Option<Term<'b>> {
    let (op, dividend, divisor) = term.as_binary();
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
