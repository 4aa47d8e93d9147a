//! Turns a pair of `select`s that bounds one value into a `clamp`.
//!
//! ```wgsl
//! select(select(x, 0, x < 0), 9, x > 9)
//! // becomes
//! clamp(x, 0, 9)
//! ```
//!
//! The targets leave `clamp` undefined for crossed bounds, so both must be constants in order.
//!
//! For floats, two more cases need an argument.
//!
//! - *NaN.* The selects give the NaN or one of the bounds, depending on how they are written, and a
//!   target's `clamp` may give another of the three. But WGSL lets an implementation assume that no
//!   NaN occurs at run time, and makes the result of an expression that meets one an indeterminate
//!   value. So the selects could already give whatever `clamp` does.
//! - *Signed zero.* A value that equals a bound has that bound's bits, unless both are zeros. There
//!   the selects choose a sign, and `clamp` may choose the other. WGSL lets an implementation ignore
//!   the sign of a zero, in `select` as anywhere, so either zero is a result of the original.

use super::definitions::Definitions;
use crate::ast::ExprKind;
use crate::base::BinaryOp;
use crate::builtins::Builtin;
use crate::transform::toolkit::Term;
use crate::types::Value;

/// A `select` that gives `bound` when `tested` is beyond it, and otherwise `kept`.
struct ClampSide<'b> {
    is_upper: bool,
    bound: Value,
    tested: Term<'b>,
    kept: Term<'b>,
}

pub fn from_selects<'b>(definitions: &Definitions, term: Term<'b>) -> Option<Term<'b>> {
    let b = term.b;
    let outer = ClampSide::of(definitions, term)?;
    let inner = ClampSide::of(definitions, definitions.resolve(outer.kept))?;
    let value = inner.kept;
    let (low, high) =
        if outer.is_upper { (inner.bound, outer.bound) } else { (outer.bound, inner.bound) };
    // The outer test may look at the value before or after the inner limit.
    let is_clamp = outer.is_upper != inner.is_upper
        && definitions.are_same(inner.tested, value)
        && [outer.kept, value].iter().any(|&same| definitions.are_same(outer.tested, same))
        && b.shader().constants.are_ordered(low, high);
    is_clamp.then(|| value.copy().clamp(b.constant(low), b.constant(high)))
}

impl<'b> ClampSide<'b> {
    fn of(definitions: &Definitions, select: Term<'b>) -> Option<Self> {
        let b = select.b;
        let ExprKind::Builtin(Builtin::Select, operands) = select.kind() else { return None };
        let [if_false, if_true, condition] = b.operands(operands);
        let (lesser, greater) = match definitions.resolve(condition).kind() {
            ExprKind::Binary(BinaryOp::Less | BinaryOp::LessEqual, left, right) => (left, right),
            ExprKind::Binary(BinaryOp::Greater | BinaryOp::GreaterEqual, left, right) => {
                (right, left)
            }
            _ => return None,
        };
        let (lesser, greater) = (b.term(lesser), b.term(greater));
        let (bound, kept, is_chosen_if_true) = match definitions.constant(if_true) {
            Some(bound) => (bound, if_false, true),
            None => (definitions.constant(if_false)?, if_true, false),
        };
        let (tested, is_true_above) = match Some(bound) {
            bound if bound == definitions.constant(lesser) => (greater, true),
            bound if bound == definitions.constant(greater) => (lesser, false),
            _ => return None,
        };
        Some(Self { is_upper: is_true_above == is_chosen_if_true, bound, tested, kept })
    }
}
