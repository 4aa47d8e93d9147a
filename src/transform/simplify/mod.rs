//! `-O`: smaller code with the same results.
//!
//! No rule touches float arithmetic. `x * 0.0` and `x - x` are not zero for every `x`, a sum depends
//! on its order, `sqrt(x * x)` overflows where `abs(x)` does not, and a folded operation might round
//! as the device would not.

mod branches;
mod clamps;
mod dead_code;
mod definitions;
mod folding;
mod forwarding;
mod identities;
#[cfg(test)]
mod tests;

use self::definitions::Definitions;
use crate::ast::{ExprKind, Form, Shader, Stmt, StmtKind};
use crate::diagnostics::Problem;
use crate::transform::toolkit::{
    Builder, ExprRule, ExprRules, Node, Rewriter, Term, rewrite_where,
};

/// Three walks, none of which repeats.
pub fn simplify(shader: &mut Shader) -> Result<(), Problem> {
    shader.apply(forwarding::forward_stores)?;
    shader.apply(|shader| {
        shader.needs(Form::SEQUENCED | Form::PLAIN_LETS);
        rewrite_where(shader, &mut Simplifier::default(), |_, _, _| true);
    })?;
    shader.apply(dead_code::remove_dead_code)
}

/// Applies the local rules, each of which can look through a `let`.
#[derive(Default)]
struct Simplifier {
    definitions: Definitions,
}

impl ExprRules for Simplifier {
    /// What applies depends on what the operands become, so each rule looks for itself.
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        match node.kind {
            ExprKind::Constant(_) => None,
            _ => Some(|Self { definitions }, term| {
                folding::fold(definitions, term)
                    .or_else(|| identities::apply(definitions, term))
                    .or_else(|| clamps::from_selects(definitions, term))
            }),
        }
    }
}

impl Rewriter for Simplifier {
    fn begin(&mut self, _: &Builder) {
        self.definitions = Definitions::default();
    }

    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }

    fn stmt(&mut self, b: &Builder, mut stmt: Stmt) -> Option<Stmt> {
        match &mut stmt.kind {
            StmtKind::Let(local, value) => self.definitions.define(*local, b.term(*value)),
            StmtKind::Assign { place, op: Some(op), value } => {
                *value = folding::compound_operand(b.term(*place), *op, b.term(*value)).id;
            }
            _ => {}
        }
        branches::choose(b, &self.definitions, stmt);
        None
    }
}
