//! Matrix arithmetic by column. SPIR-V multiplies matrices, but cannot add, subtract or convert them.
//!
//! ```wgsl
//! let sum = a + b;
//! // becomes
//! let sum = mat2x2f(a[0] + b[0], a[1] + b[1]);
//! ```

use crate::ast::{ExprId, ExprKind};
use crate::base::BinaryOp;
use crate::builtins::Builtin;
use crate::options::Workaround;
use crate::transform::toolkit::{Node, Term};
use crate::types::Type;

/// Whether `left op right` has to be done one column at a time.
pub fn is_by_column(left: Term, op: BinaryOp, _right: Term) -> bool {
    left.ty.is_matrix() && op != BinaryOp::Multiply
}

/// Whether this may be a product of two transposed matrices that is not square. Mesa gives such a
/// product the wrong shape, unless one of them has been taken apart since.
pub fn may_confuse_mesa(product: Node, factors: [ExprId; 2]) -> bool {
    let may_be_transposed = |factor: Node| {
        factor.ty.is_matrix()
            && matches!(factor.kind, ExprKind::Local(_) | ExprKind::Builtin(Builtin::Transpose, _))
    };
    product.ty.columns() != product.ty.width()
        && product.shader.works_around(Workaround::TransposedProducts)
        && factors.into_iter().all(|id| may_be_transposed(product.at(id)))
}

pub fn take_apart(product: Term) -> Term {
    let right = product.operand(1).pin("right");
    product.operand(0) * by_column(right, right.ty, |column| right.part(column))
}

pub fn binary(term: Term) -> Term {
    let (op, left, right) = term.as_binary();
    let (left, right) = (left.pin("left"), right.pin("right"));
    by_column(left, left.ty, |column| left.part(column).binary(op, right.part(column)))
}

pub fn convert(term: Term) -> Option<Term> {
    let (scalar, matrix) = (term.ty.scalar()?, term.operand(0).pin("matrix"));
    Some(by_column(matrix, term.ty, |column| matrix.part(column).convert(scalar)))
}

fn by_column<'b>(near: Term<'b>, ty: Type, column: impl Fn(u32) -> Term<'b>) -> Term<'b> {
    near.b.construct(ty, &(0..ty.columns()).map(column).collect::<Vec<_>>())
}
