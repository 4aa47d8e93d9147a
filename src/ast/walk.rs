//! The one walk through live expressions, and the questions that are asked with it.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::{Constructs, Expr, ExprId, Exprs, Function, FunctionId, OperandIds, Part, walk_stmts};

/// Where an expression hangs in its tree, so that another can be put there: its parent, and its
/// position among the operands. A root is its own parent.
#[derive(Clone, Copy, Debug)]
pub struct Link(pub ExprId, u32);

impl Exprs {
    /// Visits `id` and all that is under it in the reverse of the order of evaluation, until `visit`
    /// breaks. That way the first operand needs no call, and most nodes have no other.
    fn walk_backwards(
        &self,
        mut id: ExprId,
        mut link: Link,
        visit: &mut impl FnMut(ExprId, &Expr, Link) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        loop {
            let expr = &self[id];
            visit(id, expr, link)?;
            (id, link) = match expr.kind.operands() {
                OperandIds::None => return ControlFlow::Continue(()),
                OperandIds::One(only) => (only, Link(id, 0)),
                OperandIds::Two([first, second]) => {
                    self.walk_backwards(second, Link(id, 1), visit)?;
                    (first, Link(id, 0))
                }
                OperandIds::List(list) => {
                    let Some((&first, later)) = self[list].split_first() else {
                        return ControlFlow::Continue(());
                    };
                    for (position, &operand) in later.iter().enumerate().rev() {
                        self.walk_backwards(operand, Link(id, position as u32 + 1), visit)?;
                    }
                    (first, Link(id, 0))
                }
            };
        }
    }

    /// Whether `root`, or any node under it, is `wanted`.
    pub fn any(&self, root: ExprId, mut wanted: impl FnMut(&Expr) -> bool) -> bool {
        let mut stop = move |_, expr: &Expr, _| match wanted(expr) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        self.walk_backwards(root, Link(root, 0), &mut stop).is_break()
    }

    /// Appends what `pick` makes of `root` and the nodes under it, operands before their parents.
    /// `pick` itself is called in another order.
    pub fn find<T, const N: usize>(
        &self,
        root: ExprId,
        found: &mut SmallVec<[T; N]>,
        mut pick: impl FnMut(ExprId, &Expr, Link) -> Option<T>,
    ) where
        [T; N]: smallvec::Array<Item = T>,
    {
        let start = found.len();
        let _ = self.walk_backwards(root, Link(root, 0), &mut {
            let found = &mut *found;
            move |id, expr: &Expr, link| {
                if let Some(picked) = pick(id, expr, link) {
                    found.push(picked);
                }
                ControlFlow::Continue(())
            }
        });
        if found.len() > start + 1 {
            found[start..].reverse();
        }
    }

    /// Visits `root` and all that is under it, operands before their parents.
    pub fn walk(&self, root: ExprId, visit: &mut impl FnMut(ExprId)) {
        let mut all = FoundExprs::new();
        self.find(root, &mut all, |id, _, _| Some(id));
        all.iter().for_each(|&id| visit(id));
    }

    /// Hangs `new` at `link`, which is not the root.
    pub fn relink(&mut self, Link(parent, position): Link, new: ExprId) {
        let operand = match (self.nodes[parent].kind.operands_mut(), position) {
            (([Some(first), _], _), 0) => first,
            (([_, Some(second)], _), _) => second,
            ((_, list), _) => &mut self.lists[list][position as usize],
        };
        *operand = new;
    }
}

pub type FoundExprs = SmallVec<[ExprId; 32]>;

impl Function {
    /// Visits every live expression, operands first.
    pub fn walk_exprs(&self, mut visit: impl FnMut(ExprId)) {
        self.for_each_root(|root| self.exprs.walk(root, &mut visit));
    }

    /// The live expressions that are `wanted`, operands first.
    pub fn find_exprs(&self, mut wanted: impl FnMut(&Expr) -> bool) -> FoundExprs {
        let (exprs, mut found) = (&self.exprs, FoundExprs::new());
        self.for_each_root(|root| {
            exprs.find(root, &mut found, |id, expr, _| wanted(expr).then_some(id))
        });
        found
    }

    fn for_each_root(&self, mut visit: impl FnMut(ExprId)) {
        walk_stmts(&self.body, &mut |stmt| {
            stmt.for_each_part(|part| {
                if let Part::Expr(id) = part {
                    visit(id);
                }
            });
        });
    }

    /// The functions that live code calls or names, once for each time.
    pub fn callees(&self) -> impl Iterator<Item = FunctionId> {
        let calls = match self.constructs.contains(Constructs::CALL) {
            true => self.find_exprs(|expr| expr.kind.callee().is_some()),
            false => FoundExprs::new(),
        };
        calls.into_iter().filter_map(|id| self.exprs[id].kind.callee())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::shader;

    #[test]
    fn operands_come_in_order_before_their_parent() {
        let shader =
            shader("@fragment fn main(@location(0) x: vec2f) { let y = mix(-x, x.yx, x[0] * 2); }");
        let function = &shader.functions[shader.entry_points[0].function];
        let name = |&id: &ExprId| {
            let text = format!("{:?}", function.exprs[id].kind);
            text[..text.find('(').unwrap()].to_owned()
        };
        let names: Vec<_> = function.find_exprs(|_| true).iter().map(name).collect();
        assert_eq!(
            names.join(" "),
            "Local Unary Local Swizzle Local Constant Index Constant Binary Builtin"
        );
    }
}
