//! A quick look at an expression, which spares a transform the slower walk that rewrites it.

use smallvec::SmallVec;

use super::Term;
use crate::ast::*;

/// Whether `root`, or any node under it, is `wanted`.
#[inline]
pub fn holds(root: Term, wanted: impl Fn(&Shader, &Exprs, &Expr) -> bool) -> bool {
    let (shader, exprs) = (root.b.shader(), &root.b.function().exprs);
    search(exprs, root.id, &|expr| wanted(&shader, exprs, expr))
}

/// A node and its parent. A root is its own.
type Pick = (ExprId, ExprId);
pub(super) type Picks = SmallVec<[Pick; 8]>;

/// Picks in the reverse of evaluation order, so that the first operand needs no call.
pub(super) fn pick_backwards(
    exprs: &Exprs,
    (mut id, mut parent): Pick,
    wanted: &impl Fn(&Exprs, &Expr) -> bool,
    picks: &mut Picks,
) {
    loop {
        if wanted(exprs, &exprs[id]) {
            picks.push((id, parent));
        }
        let later = |operand| pick_backwards(exprs, (operand, id), wanted, picks);
        let Some(first) = exprs.first_operand_after(id, later) else { return };
        (id, parent) = (first, id);
    }
}

/// Follows the last operand in a loop, since most nodes have only one.
fn search(exprs: &Exprs, mut id: ExprId, wanted: &impl Fn(&Expr) -> bool) -> bool {
    while !wanted(&exprs[id]) {
        id = match exprs[id].kind.operands() {
            OperandIds::None => return false,
            OperandIds::One(only) => only,
            OperandIds::Two([first, _]) if search(exprs, first, wanted) => return true,
            OperandIds::Two([_, second]) => second,
            OperandIds::List(list) => {
                return exprs[list].iter().any(|&each| search(exprs, each, wanted));
            }
        };
    }
    true
}
