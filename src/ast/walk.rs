//! Walks through the live expressions of a tree or a function.

use super::*;

impl Exprs {
    /// Visits `id` and all that is under it, operands first.
    #[inline(always)]
    pub fn walk(&self, id: ExprId, visit: &mut impl FnMut(ExprId)) {
        if !self[id].kind.is_leaf() {
            self.walk_operands(id, visit);
        }
        visit(id);
    }

    /// Apart from `walk`, so that leaves, which are half of all nodes, cost no call.
    #[inline(never)]
    fn walk_operands(&self, id: ExprId, visit: &mut impl FnMut(ExprId)) {
        self.for_each_operand(id, |operand| self.walk(operand, visit));
    }

    /// Appends the nodes that are `wanted`, in the order of [`Self::walk`]. It is quicker than that,
    /// but calls `wanted` in another order.
    #[inline]
    pub fn gather(
        &self,
        id: ExprId,
        found: &mut Vec<ExprId>,
        wanted: &mut impl FnMut(&Expr) -> bool,
    ) {
        let start = found.len();
        self.gather_backwards(id, found, wanted);
        if let several @ [_, _, ..] = &mut found[start..] {
            several.reverse();
        }
    }

    /// Going backwards, the first operand comes last and needs no call. Most nodes have no other.
    fn gather_backwards(
        &self,
        mut id: ExprId,
        found: &mut Vec<ExprId>,
        wanted: &mut impl FnMut(&Expr) -> bool,
    ) {
        loop {
            if wanted(&self[id]) {
                found.push(id);
            }
            let later = |operand| self.gather_backwards(operand, found, wanted);
            let Some(first) = self.first_operand_after(id, later) else { return };
            id = first;
        }
    }

    /// Visits the operands backwards, but returns the first instead.
    #[inline(always)]
    pub fn first_operand_after(&self, id: ExprId, mut visit: impl FnMut(ExprId)) -> Option<ExprId> {
        match self[id].kind.operands() {
            OperandIds::None => None,
            OperandIds::One(only) => Some(only),
            OperandIds::Two([first, second]) => {
                visit(second);
                Some(first)
            }
            OperandIds::List(list) => {
                let (&first, later) = self[list].split_first()?;
                later.iter().rev().copied().for_each(visit);
                Some(first)
            }
        }
    }
}

impl Function {
    /// Visits every live expression, operands first.
    pub fn walk_exprs(&self, mut visit: impl FnMut(ExprId)) {
        self.for_each_root(|root| self.exprs.walk(root, &mut visit));
    }

    /// The live expressions that are `wanted`: see [`Exprs::gather`].
    pub fn gather_exprs(&self, mut wanted: impl FnMut(&Expr) -> bool) -> Vec<ExprId> {
        let mut found = Vec::new();
        self.for_each_root(|root| self.exprs.gather(root, &mut found, &mut wanted));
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
            true => self.gather_exprs(|expr| expr.kind.callee().is_some()),
            false => Vec::new(),
        };
        calls.into_iter().filter_map(|id| self.exprs[id].kind.callee())
    }
}

#[cfg(test)]
mod tests {
    use crate::transform::testing::shader;

    #[test]
    fn gathering_keeps_the_order_of_walking() {
        let shader = shader(
            "var<private> rows: array<vec4f, 4>;
            @fragment fn main(@location(0) x: f32) -> @location(0) vec4f {
                rows[u32(x)].y = -x;
                if x > 1 { return rows[1]; } else if x < 0 { discard; }
                return mix(rows[0].wzyx, vec4f(x, 1, x * x - x, 2), x + rows[2][i32(x)]);
            }",
        );
        let function = &shader.functions[shader.entry_points[0].function];
        let mut walked = Vec::new();
        function.walk_exprs(|id| walked.push(id));
        assert_eq!(function.gather_exprs(|_| true), walked);
        walked.retain(|&id| function.exprs[id].ty.is_vector());
        assert_eq!(function.gather_exprs(|expr| expr.ty.is_vector()), walked);
    }
}
