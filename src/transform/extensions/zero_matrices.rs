//! Builds each zero value that holds a subgroup matrix, for the targets that have no such constant.
//!
//! ```wgsl
//! var sums: array<Tile, 2>;
//! // becomes
//! fn zero_matrices() -> array<Tile, 2> { let zeros = Tile(0); return array(zeros, zeros); }
//! var sums = zero_matrices();
//! ```

use super::subgroup_matrices::zero_matrix;
use crate::ast::{ExprKind, Form, Shader, Stmt, StmtKind};
use crate::transform::toolkit::{
    Builder, ExprRule, ExprRules, Node, Rewriter, Term, rewrite_where,
};
use crate::types::{Contents, Type, Value};

/// Runs after each pass that may declare a variable, or return a zero.
pub fn fill_zero_matrices(shader: &mut Shader) {
    shader.needs(Form::SEQUENCED);
    if shader.extensions.has_subgroup_matrices() {
        rewrite_where(shader, &mut ZeroMatrices, |rules, shader, id| {
            let mut locals = shader.functions[id].locals.items().iter();
            locals.any(|it| shader.types.holds(it.ty, Contents::SUBGROUP_MATRIX))
                || shader.concerns(id, rules)
        });
    }
}

struct ZeroMatrices;

impl ExprRules for ZeroMatrices {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        let ExprKind::Constant(_) = node.kind else { return None };
        let holds_matrix = node.shader.types.holds(node.ty, Contents::SUBGROUP_MATRIX);
        holds_matrix.then_some(|_, term| Some(built(term.b, term.constant()?).pin("zeros")))
    }
}

impl Rewriter for ZeroMatrices {
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }

    fn stmt(&mut self, b: &Builder, mut stmt: Stmt) -> Option<Stmt> {
        if let StmtKind::Var(local, initializer @ None) = &mut stmt.kind {
            let ty = b.function().locals[*local].ty;
            *initializer = holds_matrix(b, ty).then(|| built(b, Value::zero(ty)).id);
        }
        Some(stmt)
    }
}

fn holds_matrix(b: &Builder, ty: Type) -> bool {
    b.types().holds(ty, Contents::SUBGROUP_MATRIX)
}

/// A composite may have other parts that are not zero, where overrides have made it a constant.
fn built(b: &Builder, value: Value) -> Term<'_> {
    let (ty, count) = (value.ty, b.types().part_count(value.ty));
    if !holds_matrix(b, ty) || b.budget.is_exhausted() {
        return b.constant(value);
    } else if count == 0 {
        return zero_matrix(b, ty);
    }
    let variant = value.composite_index().map_or(0, |index| index as u64 + 1);
    let helper = b.helper("zero_matrices", variant, &[], ty, |_| {
        let values: Vec<_> = b.shader().constants.parts(&b.types(), value).collect();
        let mut parts = Vec::new();
        for run in values.chunk_by(|left, right| left == right) {
            parts.resize(parts.len() + run.len(), built(b, run[0]).pin("zeros"));
        }
        b.return_(b.construct(ty, &parts));
    });
    b.call(helper, &[])
}
