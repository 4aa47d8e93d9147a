//! Operations that undo each other, and parts of a value that has just been built.
//!
//! ```wgsl
//! -(-n) + vec2(a, b).y
//! // becomes
//! n + b
//! ```

use super::definitions::Definitions;
use crate::ast::{ExprKind, Swizzle};
use crate::base::{BinaryOp, UnaryOp};
use crate::builtins::Builtin;
use crate::transform::toolkit::Term;
use crate::types::Type;

pub fn apply<'b>(definitions: &Definitions, term: Term<'b>) -> Option<Term<'b>> {
    let b = term.b;
    match term.kind() {
        ExprKind::Bitcast(operand) => bitcast(definitions, b.term(operand), term.ty),
        ExprKind::Unary(op, operand) => unary(definitions, op, b.term(operand)),
        ExprKind::Member(base, index) => part(definitions, b.term(base), index),
        ExprKind::Index(base, index) => {
            let index = definitions.constant(b.term(index))?.as_int();
            part(definitions, b.term(base), index.try_into().ok()?)
        }
        ExprKind::Swizzle(base, swizzle) if !term.is_place() => {
            components(definitions, b.term(base), swizzle)
        }
        ExprKind::Builtin(Builtin::Select, operands) => {
            let [if_false, if_true, condition] = b.operands(operands);
            let condition = definitions.constant(condition)?;
            let condition = b.shader().constants.as_splat(condition)?;
            Some(if condition.as_bool() { if_true } else { if_false })
        }
        _ => None,
    }
}

fn bitcast<'b>(definitions: &Definitions, operand: Term<'b>, ty: Type) -> Option<Term<'b>> {
    let ExprKind::Bitcast(source) = definitions.resolve(operand).kind() else { return None };
    Some(definitions.take(operand, source)?.bitcast(ty))
}

fn unary<'b>(definitions: &Definitions, op: UnaryOp, operand: Term<'b>) -> Option<Term<'b>> {
    match definitions.resolve(operand).kind() {
        ExprKind::Unary(inner, value) if inner == op => definitions.take(operand, value),
        // With a NaN, both `a < b` and `a >= b` are false.
        ExprKind::Binary(comparison, left, right) if !operand.b.term(left).ty.is_float() => {
            let (left, right) =
                (definitions.take(operand, left)?, definitions.take(operand, right)?);
            Some(left.binary(opposite(comparison)?, right))
        }
        _ => None,
    }
}

fn opposite(comparison: BinaryOp) -> Option<BinaryOp> {
    use BinaryOp::*;
    Some(match comparison {
        Equal => NotEqual,
        NotEqual => Equal,
        Less => GreaterEqual,
        LessEqual => Greater,
        Greater => LessEqual,
        GreaterEqual => Less,
        _ => return None,
    })
}

fn components<'b>(
    definitions: &Definitions,
    vector: Term<'b>,
    swizzle: Swizzle,
) -> Option<Term<'b>> {
    match (definitions.resolve(vector).kind(), swizzle.lanes()) {
        (_, lanes) if lanes.iter().copied().eq(0..vector.ty.width() as u8) => Some(vector),
        (ExprKind::Swizzle(source, inner), _) => {
            Some(definitions.take(vector, source)?.swizzle(inner.then(swizzle).lanes()))
        }
        (ExprKind::Splat(scalar), _) => {
            Some(definitions.take(vector, scalar)?.splat(swizzle.width()))
        }
        (_, &[lane]) => part(definitions, vector, lane.into()),
        _ => None,
    }
}

/// The operand that `whole` was given as its member, element, column or component `index`.
fn part<'b>(definitions: &Definitions, whole: Term<'b>, mut index: u32) -> Option<Term<'b>> {
    let ExprKind::Construct(parts) = definitions.resolve(whole).kind() else { return None };
    if !whole.ty.is_vector() {
        let part = *whole.b.function().exprs[parts].get(index as usize)?;
        return definitions.take(whole, part);
    }
    for part in whole.b.terms(parts) {
        if index < part.ty.width() {
            return Some(definitions.take(whole, part.id)?.component(index));
        }
        index -= part.ty.width();
    }
    None
}
