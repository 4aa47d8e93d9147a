//! DeadCodeGuards each divisor and index, even those that cannot go wrong where they run.
//!
//! FXC inlines calls and unrolls loops, and then refuses a divisor of zero (error X4010) or an index
//! that is out of bounds (error X3504) before it has removed the branches that never run. So a
//! condition that spares a guard on other targets is not enough.
//!
//! ```wgsl
//! if period != 0 && i < 4 { table[i] = n % period; }
//! // becomes
//! if period != 0 && i < 4 { table[min(i, 3)] = n % max(period, 1); }
//! ```

use crate::ast::*;
use crate::builtins::Builtin;
use crate::transform::toolkit::{Builder, Rewrite, Term, rewrite, select};

/// Runs once buffers are reached by address, where no index is out of FXC's bounds.
pub fn guard_dead_code(shader: &mut Shader) {
    rewrite(shader, &mut DeadCodeGuards);
}

struct DeadCodeGuards;

impl Rewrite for DeadCodeGuards {
    fn expr<'b>(&mut self, term: Term<'b>) -> Option<Term<'b>> {
        let b = term.b;
        match term.kind() {
            ExprKind::Index(base, index) => {
                let (_, Count::Fixed(count)) = b.types().elements(b.term(base).ty)? else {
                    return None;
                };
                let index = b.term(index);
                (index.constant().is_none() && highest(index).is_none_or(|it| it >= count.into()))
                    .then(|| b.term(base).index(index.convert(Scalar::U32).min(count - 1)))
            }
            ExprKind::Binary(op, left, right) => {
                guarded_divisor(op, b.term(right)).map(|divisor| b.term(left).binary(op, divisor))
            }
            _ => None,
        }
    }

    fn may_replace(&self, _: &Builder, kind: &StmtKind) -> bool {
        matches!(kind, StmtKind::Assign { op: Some(BinaryOp::Divide | BinaryOp::Remainder), .. })
    }

    fn stmt(&mut self, b: &Builder, mut stmt: Stmt) {
        if let StmtKind::Assign { op: Some(op), value, .. } = &mut stmt.kind
            && let Some(divisor) = guarded_divisor(*op, b.term(*value))
        {
            *value = divisor.id;
        }
        b.keep(stmt);
    }
}

/// The most that an unsigned index can be, if its outermost operation says.
fn highest(index: Term) -> Option<i64> {
    let (b, bound) = match index.kind() {
        _ if index.ty != Type::U32 => return None,
        ExprKind::Builtin(Builtin::Min, args) => (index.b, index.b.operands::<2>(args)[1].id),
        ExprKind::Binary(BinaryOp::And | BinaryOp::Remainder, _, bound) => (index.b, bound),
        _ => return None,
    };
    let is_excluded = matches!(index.kind(), ExprKind::Binary(BinaryOp::Remainder, ..));
    Some(b.term(bound).constant()?.as_int() - i64::from(is_excluded))
}

fn guarded_divisor<'b>(op: BinaryOp, divisor: Term<'b>) -> Option<Term<'b>> {
    let b = divisor.b;
    let is_nonzero = |term: Term| {
        let has_no_zero = |value| b.shader().constants.lanes(value).all(|lane| !lane.is_zero());
        term.constant().is_some_and(has_no_zero)
    };
    match divisor.kind() {
        _ if !matches!(op, BinaryOp::Divide | BinaryOp::Remainder) => None,
        _ if !divisor.ty.is_integer() || is_nonzero(divisor) => None,
        _ if divisor.ty.is_signed_integer() => {
            Some(b.call_helper("nonzero", [("divisor", divisor)], divisor.ty, |[divisor]| {
                b.return_(select(divisor, 1, divisor.eq(0)));
            }))
        }
        ExprKind::Builtin(Builtin::Max, args) if b.terms(args).any(is_nonzero) => None,
        _ => Some(divisor.max(1)),
    }
}
