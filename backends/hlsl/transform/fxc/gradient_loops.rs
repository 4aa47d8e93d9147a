//! Marks the loops that take derivatives with `[loop]`.
//!
//! Without it, FXC tries to unroll one whose count it cannot prove uniform (warning X3570), and
//! fails if the count is not known (error X3511).
//!
//! ```wgsl
//! for (var i = 0; i < count; i++) { sum += dpdx(x); }
//! // becomes
//! [loop] for (var i = 0; i < count; i++) { sum += dpdx(x); }
//! ```

use crate::ast::{Constructs, ExprKind, Exprs, Form, Function, Part, Shader, Stmt, StmtKind};
use crate::builtins::Uniformity;
use crate::transform::toolkit::{Builder, Rewriter, rewrite_where};
use crate::types::Stage;

pub fn keep_gradient_loops(shader: &mut Shader) {
    shader.needs(Form::empty()).precedes(Form::TARGET_BUILTINS);
    if !shader.contains(Constructs::LOOP) {
        return;
    }
    let fragments = shader.entry_points.iter().filter(|entry| entry.stage == Stage::Fragment);
    let mut gradients = Gradients(vec![false; shader.functions.len()]);
    for id in shader.call_order(fragments.map(|entry| entry.function)) {
        let Function { exprs, body, .. } = &shader.functions[id];
        gradients.0[id.index()] = body.iter().any(|stmt| gradients.are_in(exprs, stmt));
    }
    rewrite_where(shader, &mut gradients, |gradients, shader, id| {
        gradients.0[id.index()] && shader.functions[id].constructs.contains(Constructs::LOOP)
    });
}

/// For each function, whether a call of it takes derivatives.
struct Gradients(Vec<bool>);

impl Gradients {
    fn are_in(&self, exprs: &Exprs, stmt: &Stmt) -> bool {
        let mut found = false;
        stmt.for_each_part(|part| match part {
            Part::Block(block) => {
                found = found || block.iter().any(|inner| self.are_in(exprs, inner))
            }
            Part::Expr(root) => exprs.walk(root, &mut |id| {
                found |= match exprs[id].kind {
                    ExprKind::Builtin(builtin, _) => {
                        builtin.row().uniformity == Uniformity::Derivative
                    }
                    ExprKind::Call(callee, _) => self.0[callee.index()],
                    _ => false,
                };
            }),
        });
        found
    }
}

impl Rewriter for Gradients {
    fn stmt(&mut self, b: &Builder, mut stmt: Stmt) -> Option<Stmt> {
        if matches!(stmt.kind, StmtKind::Loop(_))
            && self.are_in(&b.function().exprs, &stmt)
            && let StmtKind::Loop(parts) = &mut stmt.kind
        {
            parts.stays_rolled = true;
        }
        Some(stmt)
    }
}
