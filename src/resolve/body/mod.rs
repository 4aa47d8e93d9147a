//! The bodies of functions.
//!
//! This file has blocks, and the dispatch over statements.

mod assignment;
mod control_flow;
mod lenient;
mod variable;

use wgslc_syntax::tree;

use self::assignment::{assignment, step};
use self::control_flow::Enclosing;
use self::variable::local_variable;
use super::Resolved;
use super::expr::ExprResolver;
use super::state::{AttributeName, Meaning};
use crate::analysis::behavior::Behavior;
use crate::ast::{Block, FunctionId, Stmt, StmtKind};
use crate::base::{Id, List, Span};
use crate::limits;
use crate::types::{Stage, Stages};

/// Resolves the body of the function `id`, which `exprs` holds.
pub fn resolve_body(
    exprs: &mut ExprResolver,
    id: FunctionId,
    declaration: &tree::Declaration,
    syntax: &tree::Function,
) {
    (exprs.is_in_body, exprs.is_conditional) = (true, false);
    exprs.pointer_lets.clear();
    let mut resolver =
        BodyResolver { tree: exprs.tree, exprs, id, enclosing: Enclosing::default() };
    resolver.with_filters(declaration.attributes, declaration.span, |this| this.body(syntax));
    exprs.is_in_body = false;
}

struct BodyResolver<'r, 'a> {
    exprs: &'r mut ExprResolver<'a>,
    tree: &'a tree::Tree,
    id: FunctionId,
    enclosing: Enclosing,
}

/// A statement, if it has no error, and the ways that it can end.
type ResolvedStmt = (Resolved<StmtKind>, Behavior);

/// The statements of a block so far. Each is built in its place here, since copying one is slow.
struct OpenBlock {
    stmts: Block,
    behavior: Behavior,
}

impl OpenBlock {
    /// Leaves out a statement that cannot be reached.
    #[inline(always)]
    fn add(&mut self, exprs: &mut ExprResolver, kind: StmtKind, span: Span) {
        if self.behavior.completes() {
            exprs.function.note_stmt(&exprs.module.program.types, &kind);
            self.stmts.push(Stmt { kind, span });
        }
    }
}

impl BodyResolver<'_, '_> {
    fn body(&mut self, syntax: &tree::Function) {
        let scope = self.exprs.module.scopes.enter();
        self.declare_parameters(syntax.parameters);
        let block = &self.tree.blocks[syntax.body];
        let (body, behavior) = self.in_braces(block, |this| this.statements(block.stmts));
        self.exprs.function.body = body;
        self.exprs.module.scopes.leave(scope);

        if !self.exprs.late_values.is_empty() {
            self.exprs.declare_late_values(block.span);
        }
        if let Some((_, written)) = syntax.result.filter(|_| behavior.completes()) {
            self.missing_return(syntax, written);
        }
    }

    fn declare_parameters(&mut self, parameters: List<tree::Field>) {
        let ExprResolver { module, function, .. } = self.exprs;
        for (position, field) in self.tree.fields[parameters].iter().enumerate() {
            let local = function.parameters[position].local;
            let ty = module.signatures[self.id.index()].parameters[position];
            let meaning = ty.map_or(Meaning::Invalid, |ty| Meaning::Local(local, ty));
            module.declare(field.name, meaning, Some(field.ty));
        }
    }

    /// A block with a scope of its own.
    fn block(&mut self, id: Id<tree::Block>) -> (Block, Behavior) {
        let block = &self.tree.blocks[id];
        let scope = self.exprs.module.scopes.enter();
        let resolved = self.in_braces(block, |this| this.statements(block.stmts));
        self.exprs.module.scopes.leave(scope);
        resolved
    }

    /// Runs `resolve` inside the braces of `block`, under its filters.
    fn in_braces<T: Default>(
        &mut self,
        block: &tree::Block,
        resolve: impl FnOnce(&mut Self) -> (T, Behavior),
    ) -> (T, Behavior) {
        let opening_brace = Span::new(block.span.start, block.span.start + 1);
        let nesting = limits::BLOCK_NESTING.check(self.enclosing.depth + 1, opening_brace);
        if self.exprs.module.enforce(nesting).is_err() {
            return (T::default(), Behavior::RETURN);
        }
        self.enclosing.depth += 1;
        let resolved = self.attributed(block.attributes, block.span, resolve);
        self.enclosing.depth -= 1;
        resolved
    }

    /// Runs `resolve` for a block or a statement, whose only attributes can be filters.
    fn attributed<R>(
        &mut self,
        attributes: tree::Attributes,
        range: Span,
        resolve: impl FnOnce(&mut Self) -> R,
    ) -> R {
        self.exprs.module.check_attributes(attributes, &[AttributeName::Diagnostic], "a statement");
        self.with_filters(attributes, range, resolve)
    }

    fn statements(&mut self, stmts: List<tree::Stmt>) -> (Block, Behavior) {
        let mut block =
            OpenBlock { stmts: Block::with_capacity(stmts.len()), behavior: Behavior::NEXT };
        for stmt in &self.tree.stmts[stmts] {
            // After an error, the block merely lacks the statement.
            _ = match stmt.kind {
                tree::StmtKind::Variable(ref variable) => {
                    local_variable(self.exprs, variable, stmt.span, &mut block)
                }
                tree::StmtKind::Assign { target, op, value } => {
                    assignment(self.exprs, target, op, value, stmt.span, &mut block)
                }
                _ => self.statement(stmt, &mut block),
            };
        }
        (block.stmts, block.behavior)
    }

    /// Any statement but a declaration or an assignment.
    #[inline(never)]
    fn statement(&mut self, stmt: &tree::Stmt, block: &mut OpenBlock) -> Resolved<()> {
        use tree::StmtKind::*;
        let span = stmt.span;
        let (kind, behavior) = match stmt.kind {
            Variable(_) | Assign { .. } => unreachable!("the caller resolves these"),
            Step { target, op } => (step(self.exprs, target, op, span), Behavior::NEXT),
            Phony(value) => match self.exprs.value(value)? {
                operand if operand.is_constant() => return Ok(()),
                operand => (Ok(StmtKind::Evaluate(self.exprs.emit(operand))), Behavior::NEXT),
            },
            Call(call) => (self.exprs.call_stmt(call), Behavior::NEXT),
            ConstAssert(condition) => return self.exprs.const_assert(condition),
            Discard => (Ok(self.discard(span)), Behavior::NEXT),
            Break => self.break_stmt(span),
            Continue => self.continue_stmt(span),
            Return(value) => (self.return_stmt(value, span), Behavior::RETURN),
            Block(inner) => {
                let (inner, behavior) = self.block(inner);
                (Ok(StmtKind::Block(inner)), behavior)
            }
            If { attributes, .. }
            | Switch { attributes, .. }
            | Loop { attributes, .. }
            | For { attributes, .. }
            | While { attributes, .. } => self.control_flow(stmt, attributes),
        };
        let verdict = kind.map(|kind| block.add(self.exprs, kind, span));
        block.behavior = block.behavior.then(behavior);
        verdict
    }

    #[inline(never)]
    fn control_flow(&mut self, stmt: &tree::Stmt, attributes: tree::Attributes) -> ResolvedStmt {
        use tree::StmtKind::*;
        let (span, was_conditional) = (stmt.span, self.exprs.is_conditional);
        // The first condition of an `if` is reached by all that reach the statement.
        self.exprs.is_conditional |= !matches!(stmt.kind, If { .. });
        let (kind, behavior) = self.attributed(attributes, span, |this| match stmt.kind {
            If { arms, otherwise, .. } => this.if_stmt(arms, otherwise),
            Switch { selector, body_attributes, cases, .. } => {
                this.switch_stmt(selector, body_attributes, cases, span)
            }
            Loop { body, continuing, .. } => this.loop_stmt(body, continuing, span),
            For { initializer, condition, update, body, .. } => {
                this.for_stmt(initializer, condition, update, body, span)
            }
            While { condition, body, .. } => this.for_stmt(None, Some(condition), None, body, span),
            _ => unreachable!("{stmt:?} has no condition"),
        });
        self.exprs.is_conditional = was_conditional || behavior != Behavior::NEXT;
        (kind, behavior)
    }

    fn discard(&mut self, span: Span) -> StmtKind {
        self.exprs.facts.restrict(Stages::of(&[Stage::Fragment]), span, "discard");
        self.exprs.function.has_effects = true;
        StmtKind::Discard
    }

    /// Runs `resolve` with the `@diagnostic` filters among `attributes` in force over `range`.
    fn with_filters<R>(
        &mut self,
        attributes: tree::Attributes,
        range: Span,
        resolve: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let outer = match attributes.is_empty() {
            true => None,
            false => self.exprs.module.enter_filters(attributes, range.start),
        };
        let result = resolve(self);
        if let Some(outer) = outer {
            self.exprs.module.filters.change(range.end, outer);
        }
        result
    }
}
