//! Matrix arithmetic by column. SPIR-V multiplies matrices, but cannot add, subtract or convert them.
//!
//! ```wgsl
//! let sum = a + b;
//! // becomes
//! let sum = mat2x2f(a[0] + b[0], a[1] + b[1]);
//! ```

use crate::ast::*;
use crate::builtins::Builtin;
use crate::transform::toolkit::Term;

/// Whether `left op right` has to be done one column at a time.
pub fn is_by_column(left: Term, op: BinaryOp, _right: Term) -> bool {
    left.ty.is_matrix() && op != BinaryOp::Multiply
}

/// Whether this may be a product of two transposed matrices that is not square. Mesa gives such a
/// product the wrong shape, unless one of them has been taken apart since.
#[inline]
pub fn may_confuse_mesa(exprs: &Exprs, Expr { kind, ty, .. }: &Expr) -> bool {
    let may_be_transposed = |id: ExprId| {
        exprs[id].ty.is_matrix()
            && matches!(
                exprs[id].kind,
                ExprKind::Local(_) | ExprKind::Builtin(Builtin::Transpose, _)
            )
    };
    matches!(*kind, ExprKind::Binary(BinaryOp::Multiply, left, right)
        if ty.is_matrix() && ty.columns() != ty.width() && may_be_transposed(left) && may_be_transposed(right))
}

pub fn binary<'b>(
    term: Term<'b>,
    op: BinaryOp,
    left: Term<'b>,
    right: Term<'b>,
) -> Option<Term<'b>> {
    let expr = term.b.function().exprs[term.id];
    if may_confuse_mesa(&term.b.function().exprs, &expr) {
        let right = right.pin("right");
        return Some(left * by_column(right, right.ty, |column| right.part(column)));
    }
    if !is_by_column(left, op, right) {
        return None;
    }
    let (left, right) = (left.pin("left"), right.pin("right"));
    Some(by_column(left, left.ty, |column| left.part(column).binary(op, right.part(column))))
}

pub fn convert(matrix: Term, ty: Type) -> Option<Term> {
    let (scalar, matrix) = (ty.scalar()?, matrix.pin("matrix"));
    Some(by_column(matrix, ty, |column| matrix.part(column).convert(scalar)))
}

fn by_column<'b>(near: Term<'b>, ty: Type, column: impl Fn(u32) -> Term<'b>) -> Term<'b> {
    near.b.construct(ty, &(0..ty.columns()).map(column).collect::<Vec<_>>())
}
