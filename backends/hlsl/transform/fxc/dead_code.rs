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

use crate::ast::{ExprKind, Form, Shader, Stmt, StmtKind};
use crate::base::BinaryOp;
use crate::builtins::Builtin;
use crate::transform::toolkit::{
    Builder, ExprRule, ExprRules, Node, Rewriter, Term, rewrite_where, select,
};
use crate::types::{Count, Scalar, Type};

/// In a buffer that is reached by address, no index is out of FXC's bounds.
pub fn guard_dead_code(shader: &mut Shader) {
    shader.needs(Form::TARGET_BUFFERS).precedes(Form::TARGET_BUILTINS);
    rewrite_where(shader, &mut DeadCodeGuards, |_, _, _| true);
}

struct DeadCodeGuards;

impl ExprRules for DeadCodeGuards {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        Some(match node.kind {
            ExprKind::Index(_, index) if node.exprs.constant(index).is_none() => {
                |_, element| guarded_element(element.operands())
            }
            ExprKind::Binary(op, ..) if divides(op) => |_, term| {
                let (op, left, right) = term.as_binary();
                Some(left.binary(op, guarded_divisor(right)?))
            },
            _ => return None,
        })
    }
}

impl Rewriter for DeadCodeGuards {
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }

    fn stmt(&mut self, b: &Builder, mut stmt: Stmt) -> Option<Stmt> {
        if let StmtKind::Assign { op: Some(op), value, .. } = &mut stmt.kind
            && divides(*op)
            && let Some(divisor) = guarded_divisor(b.term(*value))
        {
            *value = divisor.id;
        }
        Some(stmt)
    }
}

fn divides(op: BinaryOp) -> bool {
    matches!(op, BinaryOp::Divide | BinaryOp::Remainder)
}

fn guarded_element([base, index]: [Term; 2]) -> Option<Term> {
    let (_, Count::Fixed(count)) = base.b.types().elements(base.ty)? else { return None };
    (highest(index).is_none_or(|it| it >= count.into()))
        .then(|| base.index(index.convert(Scalar::U32).min(count - 1)))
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

fn guarded_divisor(divisor: Term) -> Option<Term> {
    let b = divisor.b;
    let is_nonzero = |term: Term| {
        let has_no_zero = |value| b.shader().constants.lanes(value).all(|lane| !lane.is_zero());
        term.constant().is_some_and(has_no_zero)
    };
    match divisor.kind() {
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
