//! Blocks and simple statements.

use wgslc_syntax::tree;

use super::attributes::AttributeName;
use super::{Resolved, Resolver};
use crate::analysis::behavior::Behavior;
use crate::ast::*;
use crate::diagnostics::{Code, Problem};
use crate::limits;

/// A statement, if it has no error and does something at run time, and the ways that it can end.
pub(super) type Outcome = (Resolved<Option<StmtKind>>, Behavior);

impl Resolver<'_> {
    /// A block with a scope of its own.
    pub(super) fn block(&mut self, id: Id<tree::Block>) -> (Block, Behavior) {
        let block = &self.tree.blocks[id];
        let scope = self.scopes.enter();
        let resolved = self.in_braces(block, |this| this.statements(block.stmts));
        self.scopes.leave(scope);
        resolved
    }

    /// Runs `resolve` inside the braces of `block`, under its filters.
    pub(super) fn in_braces<T: Default>(
        &mut self,
        block: &tree::Block,
        resolve: impl FnOnce(&mut Self) -> (T, Behavior),
    ) -> (T, Behavior) {
        let opening_brace = Span::new(block.span.start, block.span.start + 1);
        if self
            .enforce(limits::BLOCK_NESTING.check(self.enclosing.depth + 1, opening_brace))
            .is_err()
        {
            return (T::default(), Behavior::RETURN);
        }
        self.enclosing.depth += 1;
        let resolved = self.attributed(block.attributes, block.span, resolve);
        self.enclosing.depth -= 1;
        resolved
    }

    /// Runs `resolve` for a block or a statement, whose only attributes can be filters.
    #[inline]
    pub(super) fn attributed<R>(
        &mut self,
        attributes: tree::Attributes,
        range: Span,
        resolve: impl FnOnce(&mut Self) -> R,
    ) -> R {
        self.check_attributes(attributes, &[AttributeName::Diagnostic], "a statement");
        self.with_filters(attributes, range, resolve)
    }

    /// Every statement is checked, but those that cannot be reached are left out.
    pub(super) fn statements(&mut self, stmts: List<tree::Stmt>) -> (Block, Behavior) {
        let mut block = Block::with_capacity(stmts.len());
        let mut behavior = Behavior::NEXT;
        for stmt in &self.tree.stmts[stmts] {
            let (kind, next) = self.statement(stmt);
            if let Ok(Some(kind)) = kind
                && behavior.completes()
            {
                self.function.note_stmt(&self.program.types, &kind);
                block.push(Stmt { kind, span: stmt.span });
            }
            behavior = behavior.then(next);
        }
        (block, behavior)
    }

    fn statement(&mut self, stmt: &tree::Stmt) -> Outcome {
        use tree::StmtKind::*;
        let span = stmt.span;
        let simple = match stmt.kind {
            Variable(ref variable) => self.local_variable(variable),
            Assign { target, op, value } => self.assignment(target, op, value, span).map(Some),
            Step { target, op } => self.step(target, op).map(Some),
            Phony(value) => self.phony(value),
            Call(call) => self.call_stmt(call).map(Some),
            ConstAssert(condition) => self.const_assert(condition).map(|()| None),
            Discard => Ok(Some(self.discard(span))),
            Break => return self.break_stmt(span),
            Continue => return self.continue_stmt(span),
            Return(value) => return (self.return_stmt(value, span).map(Some), Behavior::RETURN),
            Block(block) => {
                let (block, behavior) = self.block(block);
                return (Ok(Some(StmtKind::Block(block))), behavior);
            }
            If { attributes, arms, otherwise } => {
                return self.attributed(attributes, span, |this| this.if_stmt(arms, otherwise));
            }
            Switch { attributes, selector, body_attributes, cases } => {
                return self.attributed(attributes, span, |this| {
                    this.switch_stmt(selector, body_attributes, cases, span)
                });
            }
            Loop { attributes, body, continuing } => {
                return self
                    .attributed(attributes, span, |this| this.loop_stmt(body, continuing, span));
            }
            For { attributes, initializer, condition, update, body } => {
                return self.attributed(attributes, span, |this| {
                    this.for_stmt(initializer, condition, update, body, span)
                });
            }
            While { attributes, condition, body } => {
                return self.attributed(attributes, span, |this| {
                    this.for_stmt(None, Some(condition), None, body, span)
                });
            }
        };
        (simple, Behavior::NEXT)
    }

    fn phony(&mut self, value: tree::ExprId) -> Resolved<Option<StmtKind>> {
        let operand = self.value(value)?;
        Ok(operand.as_constant().is_none().then(|| StmtKind::Evaluate(self.emit(operand))))
    }

    fn discard(&mut self, span: Span) -> StmtKind {
        self.facts.restrict(Stages::of(&[Stage::Fragment]), span, "discard");
        self.function.has_effects = true;
        StmtKind::Discard
    }

    pub(super) fn const_assert(&mut self, condition: tree::ExprId) -> Resolved<()> {
        let operand = self.value_of_type(condition, Type::BOOL)?;
        if self.require_constant(operand, "the condition of `const_assert`")?.as_bool() {
            return Ok(());
        }
        let span = self.span(condition);
        Err(self.report(Problem::error(
            Code::AssertionFailed,
            span,
            format!("assertion failed: `{}`", self.quote(span)),
        )))
    }
}
