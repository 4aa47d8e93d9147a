//! Makes signed arithmetic wrap.
//!
//! ```wgsl
//! a + b
//! // becomes
//! bitcast<i32>(bitcast<u32>(a) + bitcast<u32>(b))
//! ```
//!
//! Signed overflow is undefined in MSL and in DXIL, whose compilers fold `a + 1 > a` to true and
//! can lose a bounds check by such reasoning. SPIR-V and GLSL say that it wraps, but Intel's and
//! NVIDIA's drivers take `abs(a)` never to be negative (crbug.com/426999765), and share their
//! optimisers with the other targets. Unsigned arithmetic wraps everywhere, and gives the same bits.

use super::Guarding;
use crate::base::BinaryOp;
use crate::transform::toolkit::Term;
use crate::types::Type;

/// Whether overflow in `ty` is to be guarded.
pub(super) fn applies(cx: &Guarding, ty: Type) -> bool {
    cx.guards_arithmetic && ty.is_signed_integer()
}

pub(super) fn is_needed(cx: &Guarding, op: BinaryOp, left: Term, right: Term) -> bool {
    applies(cx, left.ty) && {
        let range = cx.range(left);
        // C++ does not define shifting a negative number left at all.
        (op == BinaryOp::ShiftLeft && range.low < 0)
            || range.without_wrapping(op, cx.range(right), left.ty).is_none()
    }
}

pub(super) fn operator<'b>(cx: &mut Guarding, term: Term<'b>) -> Option<Term<'b>> {
    let (op, left, right) = term.as_binary();
    is_needed(cx, op, left, right).then(|| binary(op, left, right))
}

pub(super) fn binary<'b>(op: BinaryOp, left: Term<'b>, right: Term<'b>) -> Term<'b> {
    left.bits().binary(op, right.bits()).bitcast(left.ty)
}

pub(super) fn negate<'b>(cx: &mut Guarding, term: Term<'b>) -> Option<Term<'b>> {
    let value = term.operand(0);
    cx.may_be_lowest(value).then(|| negated(value))
}

pub(super) fn abs<'b>(cx: &mut Guarding, term: Term<'b>) -> Option<Term<'b>> {
    let value = term.operand(0);
    cx.may_be_lowest(value).then(|| {
        let value = value.pin("value");
        value.max(negated(value))
    })
}

fn negated(value: Term) -> Term {
    binary(BinaryOp::Subtract, value.like(0), value)
}
