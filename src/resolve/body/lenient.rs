//! Bodies that never end or end without a value: errors, unless the host is lenient and naga
//! accepts them.

use wgslc_syntax::tree;

use super::BodyResolver;
use crate::ast::{Arm, Block, ExprKind, Loop, Stmt, StmtKind};
use crate::base::{Id, Span};
use crate::diagnostics::{ErrorCode, Problem};
use crate::resolve::{Reported, Resolved};
use crate::types::{Type, Value};

impl BodyResolver<'_, '_> {
    /// Gives the loop at `span` an exit that is never taken, so that it is standard WGSL, and is
    /// guarded like any other.
    #[cold]
    pub(super) fn endless_loop(
        &mut self,
        parts: Resolved<Loop>,
        span: Span,
        body: Id<tree::Block>,
    ) -> Resolved<Loop> {
        if self.tree.has_mistake_at(span) {
            return Err(Reported);
        }
        let problem = Problem::error(ErrorCode::InfiniteLoop, span, "this loop never ends")
            .help("add a `break`, a `break if` or a `return`");
        // To a strict host, the exit was more likely forgotten than left out.
        self.exprs.module.tolerate(match self.exprs.module.options.lenient {
            true => problem.insert(self.tree.blocks[body].span.start + 1, " if false { break; }"),
            false => problem,
        })?;
        let mut parts = parts?;
        let never = ExprKind::Constant(Value::bool(false));
        let condition = self.exprs.function.add_expr(never, Type::BOOL, span);
        let body = vec![Stmt { kind: StmtKind::Break, span }];
        let arms = [Arm { prelude: Block::new(), condition, body }].into();
        parts.body.insert(0, Stmt { kind: StmtKind::If { arms, otherwise: Block::new() }, span });
        Ok(parts)
    }

    /// Reports that a function can reach its end, though it must return the type `written`.
    #[cold]
    pub(super) fn missing_return(&mut self, syntax: &tree::Function, written: tree::ExprId) {
        let (braces, written) = (self.tree.blocks[syntax.body].span, self.tree.span(written));
        if self.tree.has_mistake_at(braces) {
            return;
        }
        let (module, span) = (&self.exprs.module, Span::new(braces.end - 1, braces.end));
        let name = module.text(syntax.name.span);
        let message = format!("`{name}` can reach its end without returning a value");
        let problem = Problem::error(ErrorCode::MissingReturn, span, message)
            .label(written, "it must return this type");
        if !self.ends_with_jump(syntax.body) {
            self.exprs.module.report(problem);
            return;
        }
        let zero = format!("return {}();", module.text(written));
        let problem = problem
            .help(format!("add `{zero}`, since neither `discard` nor `break` leaves a function"))
            .insert(span.start, zero + " ");
        if self.exprs.module.tolerate(problem).is_ok() {
            let ty = self.exprs.function.result;
            let zero = self.exprs.function.add_expr(ExprKind::Constant(Value::zero(ty)), ty, span);
            self.exprs.function.body.push(Stmt { kind: StmtKind::Return(Some(zero)), span });
        }
    }

    /// naga asks no more than this of a function that has a result.
    fn ends_with_jump(&self, body: Id<tree::Block>) -> bool {
        use tree::StmtKind::*;
        let (tree, mut pending) = (self.tree, vec![body]);
        while let Some(block) = pending.pop() {
            match tree.stmts[tree.blocks[block].stmts].last().map(|last| last.kind) {
                Some(Return(_) | Discard | Break | Continue) => {}
                Some(Block(block)) => pending.push(block),
                Some(If { arms, otherwise: Some(otherwise), .. }) => {
                    pending.extend(tree.arms[arms].iter().map(|arm| arm.body).chain([otherwise]))
                }
                Some(Switch { cases, .. }) => {
                    pending.extend(tree.cases[cases].iter().map(|case| case.body))
                }
                _ => return false,
            }
        }
        true
    }
}
