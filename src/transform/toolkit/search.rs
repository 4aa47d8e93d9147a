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

/// The nodes below a root that a transform has picked, each with its parent, operands first.
pub(super) type Picks = SmallVec<[(ExprId, ExprId); 8]>;

pub(super) fn pick_below(
    exprs: &Exprs,
    parent: ExprId,
    wanted: &impl Fn(&Exprs, &Expr) -> bool,
    picks: &mut Picks,
) {
    exprs.for_each_operand(parent, |id| {
        if !exprs[id].kind.is_leaf() {
            pick_below(exprs, id, wanted, picks);
        }
        if wanted(exprs, &exprs[id]) {
            picks.push((id, parent));
        }
    });
}

/// Follows the last operand in a loop, since most nodes have only one.
fn search(exprs: &Exprs, mut id: ExprId, wanted: &impl Fn(&Expr) -> bool) -> bool {
    while !wanted(&exprs[id]) {
        let mut kind = exprs[id].kind;
        id = match kind.operands_mut() {
            ([Some(only), None], _) => *only,
            ([Some(first), Some(_)], _) if search(exprs, *first, wanted) => return true,
            ([_, Some(second)], _) => *second,
            (_, list) => return exprs[list].iter().any(|&each| search(exprs, each, wanted)),
        };
    }
    true
}
