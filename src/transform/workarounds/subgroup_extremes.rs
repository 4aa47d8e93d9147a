//! Drops a `subgroupMin` or `subgroupMax` of the result of either, on which all lanes already agree.
//!
//! ```wgsl
//! let least = subgroupMin(x); let again = subgroupMax(least);
//! // becomes
//! let least = subgroupMin(x); let again = least;
//! ```

use foldhash::HashSet;

use crate::ast::{ExprKind, Form, LocalId, Shader, Stmt, StmtKind};
use crate::builtins::Builtin;
use crate::options::DeviceFeature;
use crate::transform::toolkit::{Builder, Rewriter, Term, rewrite_where};

pub fn collapse_subgroup_extremes(shader: &mut Shader) {
    shader.needs(Form::SEQUENCED).precedes(Form::TARGET_BUILTINS);
    if !shader.needed_features.contains(DeviceFeature::Subgroups) {
        return;
    }
    rewrite_where(shader, &mut Extremes::default(), |extremes, shader, id| {
        extremes.0.clear();
        shader.nodes(id).filter(|node| is_extreme(node.kind)).count() > 1
    });
}

fn is_extreme(kind: ExprKind) -> bool {
    matches!(kind, ExprKind::Builtin(Builtin::SubgroupMin | Builtin::SubgroupMax, _))
}

/// The `let`s of the open function that hold such a result.
#[derive(Default)]
struct Extremes(HashSet<LocalId>);

impl Extremes {
    fn holds_one(&self, value: Term) -> bool {
        matches!(value.kind(), ExprKind::Local(local) if self.0.contains(&local))
    }
}

impl Rewriter for Extremes {
    /// Sequencing has left every subgroup operation at the root.
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        let is_needless = is_extreme(term.kind()) && self.holds_one(term.operand(0));
        if is_needless { term.operand(0) } else { term }
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        match stmt.kind {
            StmtKind::Let(local, value)
                if is_extreme(b.term(value).kind()) || self.holds_one(b.term(value)) =>
            {
                self.0.insert(local);
            }
            StmtKind::Evaluate(value) if self.holds_one(b.term(value)) => return None,
            _ => {}
        }
        Some(stmt)
    }
}
