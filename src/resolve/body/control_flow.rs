//! Branches, loops and jumps.

use std::mem;

use wgslc_syntax::tree;

use super::{BodyResolver, ResolvedStmt};
use crate::analysis::behavior::Behavior;
use crate::ast::{Arm, Arms, Block, Case, ExprId, Loop, StmtKind};
use crate::base::{Id, List, SmallMap, Span};
use crate::diagnostics::{ErrorCode, Problem};
use crate::limits;
use crate::resolve::Resolved;
use crate::resolve::expr::{ExpectedType, Operand};
use crate::types::Type;

/// What encloses the statement being resolved.
#[derive(Default)]
pub struct Enclosing {
    /// How many pairs of braces.
    pub depth: usize,
    jumps: Jumps,
    /// The first `continue` so far of the innermost loop.
    first_continue: Option<Span>,
}

/// Where each jump would go.
#[derive(Clone, Copy, Default)]
struct Jumps {
    of_break: JumpTarget,
    of_continue: JumpTarget,
    in_continuing: bool,
}

#[derive(Clone, Copy, Default)]
enum JumpTarget {
    #[default]
    Nowhere,
    Valid,
    OutOfContinuing,
}

impl BodyResolver<'_, '_> {
    fn condition(&mut self, syntax: tree::ExprId) -> Resolved<ExprId> {
        let operand = self.exprs.value_of_type(syntax, Type::BOOL)?;
        Ok(self.exprs.emit(operand))
    }

    fn with_jumps<R>(&mut self, jumps: Jumps, resolve: impl FnOnce(&mut Self) -> R) -> R {
        let outer = mem::replace(&mut self.enclosing.jumps, jumps);
        let result = resolve(self);
        self.enclosing.jumps = outer;
        result
    }

    pub(super) fn if_stmt(
        &mut self,
        written: List<tree::Arm>,
        otherwise: Option<Id<tree::Block>>,
    ) -> ResolvedStmt {
        let mut arms = Arms::with_capacity(written.len());
        let (mut verdict, mut behavior) = (Ok(()), Behavior::empty());
        for arm in &self.tree.arms[written] {
            let condition = self.condition(arm.condition);
            self.exprs.is_conditional = true;
            let (body, ends) = self.block(arm.body);
            verdict = condition
                .map(|condition| arms.push(Arm { prelude: Block::new(), condition, body }))
                .and(verdict);
            behavior |= ends;
        }
        let (otherwise, ends) =
            otherwise.map_or((Block::new(), Behavior::NEXT), |block| self.block(block));
        (verdict.map(|()| StmtKind::If { arms, otherwise }), behavior | ends)
    }

    #[inline(never)]
    pub(super) fn switch_stmt(
        &mut self,
        selector: tree::ExprId,
        attributes: tree::Attributes,
        written: List<tree::Case>,
        span: Span,
    ) -> ResolvedStmt {
        let (written, body_span) =
            (&self.tree.cases[written], Span::new(self.tree.span(selector).end, span.end));
        let header = self.switch_selectors(selector, written);
        let (mut bodies, mut behavior) = (Vec::with_capacity(written.len()), Behavior::empty());
        let jumps = Jumps { of_break: JumpTarget::Valid, ..self.enclosing.jumps };
        self.attributed(attributes, body_span, |this| {
            for case in written {
                let (body, ends) = this.with_jumps(jumps, |this| this.block(case.body));
                bodies.push(body);
                behavior |= ends;
            }
        });
        let kind = header.map(|(selector, mut cases)| {
            cases.iter_mut().zip(bodies).for_each(|(case, body)| case.body = body);
            StmtKind::Switch { selector, cases }
        });
        (kind, behavior.as_switch())
    }

    /// The selector, and the cases with their values but no bodies yet.
    fn switch_selectors(
        &mut self,
        selector: tree::ExprId,
        written: &[tree::Case],
    ) -> Resolved<(ExprId, Vec<Case>)> {
        let (tree, span) = (self.tree, self.tree.span(selector));
        let selector = self.exprs.selector(selector)?;
        let mut cases = vec![Case::default(); written.len()];
        let (mut operands, mut owners, mut default): (Vec<Operand>, Vec<usize>, _) =
            Default::default();
        for (position, case) in written.iter().enumerate() {
            if let all @ &[first, ..] = &tree.expr_lists[case.selectors] {
                cases[position].span = tree.span(first).to(tree.span(all[all.len() - 1]));
            }
            for &syntax in &tree.expr_lists[case.selectors] {
                if !matches!(tree.exprs[syntax].kind, tree::ExprKind::Default) {
                    operands.push(self.exprs.selector(syntax)?);
                    owners.push(position);
                } else if let Some(first) = Option::replace(&mut default, self.tree.span(syntax)) {
                    return Err(self.exprs.module.report(repeated_selector(
                        "`default`",
                        self.tree.span(syntax),
                        first,
                    )));
                } else {
                    cases[position].is_default = true;
                }
            }
        }
        if default.is_none() {
            return Err(self.exprs.module.report(
                Problem::error(ErrorCode::InvalidSwitch, span, "this `switch` has no `default`")
                    .help("add `default {}`"),
            ));
        }
        self.exprs.module.enforce(limits::CASE_SELECTORS.check(operands.len() + 1, span))?;

        let common = self.exprs.common_type(selector.ty(), &operands).map_err(|odd| {
            let other = if odd.ty() == Type::I32 { Type::U32 } else { Type::I32 };
            self.exprs.mismatch(odd, other.into())
        })?;
        let common = self.exprs.concrete_type(common);
        let mut seen = SmallMap::default();
        for (operand, owner) in operands.into_iter().zip(owners) {
            let (operand, span) =
                (self.exprs.convert(operand, common)?, self.tree.span(operand.syntax()));
            let value = self.exprs.require_constant(operand, "a case selector")?;
            if let Some(first) = seen.insert(value, span) {
                return Err(self.exprs.module.report(repeated_selector(
                    &format!("the value {}", value.as_int()),
                    span,
                    first,
                )));
            }
            self.exprs.note_mention(value, operand.syntax());
            cases[owner].values.push(value);
        }
        let selector = self.exprs.convert(selector, common)?;
        Ok((self.exprs.emit(selector), cases))
    }

    #[inline(never)]
    pub(super) fn loop_stmt(
        &mut self,
        body: Id<tree::Block>,
        continuing: Option<tree::Continuing>,
        span: Span,
    ) -> ResolvedStmt {
        let block = &self.tree.blocks[body];
        let scope = self.exprs.module.scopes.enter();
        let (mut verdict, mut continuing_breaks) = (Ok(()), false);
        let (parts, behavior) = self.in_braces(block, |this| {
            let ((body, behavior), first_continue) =
                this.loop_body(|this| this.statements(block.stmts));
            let mut parts = Loop { body, ..Loop::default() };
            if let Some(continuing) = continuing {
                first_continue.into_iter().for_each(|jump| this.exprs.module.bypass(scope, jump));
                let (resolved, ends) = this.continuing(continuing);
                verdict = resolved.map(|resolved| (parts.continuing, parts.break_if) = resolved);
                // A misplaced jump was meant to end the loop, so that is not endless as well.
                continuing_breaks = continuing.break_if.is_some()
                    || ends.intersects(Behavior::BREAK | Behavior::RETURN);
            }
            (parts, behavior)
        });
        self.exprs.module.scopes.leave(scope);
        let ends = behavior.as_loop(false, continuing_breaks);
        self.finish_loop(verdict.map(|()| parts), behavior, ends, span, body)
    }

    /// Runs `resolve` as the body of a loop, and also returns the first `continue` in it.
    fn loop_body<R>(&mut self, resolve: impl FnOnce(&mut Self) -> R) -> (R, Option<Span>) {
        let outer = self.enclosing.first_continue.take();
        let result = self.with_jumps(
            Jumps {
                of_break: JumpTarget::Valid,
                of_continue: JumpTarget::Valid,
                ..self.enclosing.jumps
            },
            resolve,
        );
        (result, mem::replace(&mut self.enclosing.first_continue, outer))
    }

    fn continuing(
        &mut self,
        continuing: tree::Continuing,
    ) -> (Resolved<(Block, Option<ExprId>)>, Behavior) {
        let block = &self.tree.blocks[continuing.body];
        let jumps = Jumps {
            of_break: JumpTarget::OutOfContinuing,
            of_continue: JumpTarget::OutOfContinuing,
            in_continuing: true,
        };
        let scope = self.exprs.module.scopes.enter();
        let mut break_if = None;
        let (body, behavior) = self.in_braces(block, |this| {
            let resolved = this.with_jumps(jumps, |this| this.statements(block.stmts));
            break_if = continuing.break_if.map(|condition| this.condition(condition));
            resolved
        });
        self.exprs.module.scopes.leave(scope);
        (break_if.transpose().map(|break_if| (body, break_if)), behavior)
    }

    /// `for`, and `while`, which is a `for` with only a condition.
    #[inline(never)]
    pub(super) fn for_stmt(
        &mut self,
        initializer: Option<tree::StmtId>,
        condition: Option<tree::ExprId>,
        update: Option<tree::StmtId>,
        body: Id<tree::Block>,
        span: Span,
    ) -> ResolvedStmt {
        let alone = |stmt: Option<tree::StmtId>| {
            stmt.map_or(List::EMPTY, |id| List::from_range(id.index()..id.index() + 1))
        };
        let scope = self.exprs.module.scopes.enter();
        let (initializer, _) = self.statements(alone(initializer));
        let resolved = condition.map(|condition| self.condition(condition)).transpose();
        let (continuing, _) = self.statements(alone(update));
        let (braces, ((body, behavior), _)) = (body, self.loop_body(|this| this.block(body)));
        self.exprs.module.scopes.leave(scope);
        let parts = resolved.map(|condition| Loop {
            initializer,
            condition,
            body,
            continuing,
            ..Loop::default()
        });
        let ends = behavior.as_loop(condition.is_some(), false);
        self.finish_loop(parts, behavior, ends, span, braces)
    }

    fn finish_loop(
        &mut self,
        mut parts: Resolved<Loop>,
        body: Behavior,
        mut ends: Behavior,
        span: Span,
        braces: Id<tree::Block>,
    ) -> ResolvedStmt {
        if ends.is_empty() {
            parts = self.endless_loop(parts, span, braces);
            ends = if parts.is_ok() { Behavior::NEXT } else { Behavior::RETURN };
        }
        let reachable = |parts| {
            if body.continues() {
                parts
            } else {
                Loop { continuing: Block::new(), break_if: None, ..parts }
            }
        };
        (parts.map(|parts| StmtKind::Loop(Box::new(reachable(parts)))), ends)
    }

    pub(super) fn break_stmt(&mut self, span: Span) -> ResolvedStmt {
        let problem = match self.enclosing.jumps.of_break {
            JumpTarget::Valid => return (Ok(StmtKind::Break), Behavior::BREAK),
            JumpTarget::Nowhere => Problem::error(
                ErrorCode::MisplacedJump,
                span,
                "`break` must be in a loop or a `switch`",
            ),
            JumpTarget::OutOfContinuing => Problem::error(
                ErrorCode::MisplacedJump,
                span,
                "`break` cannot leave a `continuing` block",
            )
            .help("end the block with `break if condition;`"),
        };
        (Err(self.exprs.module.report(problem)), Behavior::BREAK)
    }

    pub(super) fn continue_stmt(&mut self, span: Span) -> ResolvedStmt {
        let message = match self.enclosing.jumps.of_continue {
            JumpTarget::Valid => {
                self.enclosing.first_continue.get_or_insert(span);
                return (Ok(StmtKind::Continue), Behavior::CONTINUE);
            }
            JumpTarget::Nowhere => "`continue` must be in a loop",
            JumpTarget::OutOfContinuing => {
                "`continue` cannot restart the `continuing` block that it is in"
            }
        };
        (Err(self.exprs.module.error(ErrorCode::MisplacedJump, span, message)), Behavior::CONTINUE)
    }

    pub(super) fn return_stmt(
        &mut self,
        value: Option<tree::ExprId>,
        span: Span,
    ) -> Resolved<StmtKind> {
        if self.enclosing.jumps.in_continuing {
            return Err(self.exprs.module.error(
                ErrorCode::MisplacedJump,
                span,
                "`return` cannot be in a `continuing` block",
            ));
        }
        let signature = &self.exprs.module.signatures[self.id.index()];
        let (name, written, result) = (
            signature.syntax.name.span,
            signature.syntax.result.map(|(_, written)| written),
            signature.result,
        );
        let problem = match (value, written) {
            (None, None) => return Ok(StmtKind::Return(None)),
            (Some(value), Some(_)) => {
                let operand = self.exprs.value(value)?;
                let operand = self.exprs.coerce(operand, ExpectedType { ty: result?, written })?;
                return Ok(StmtKind::Return(Some(self.exprs.emit(operand))));
            }
            (None, Some(written)) => {
                Problem::error(ErrorCode::InvalidReturn, span, "this `return` needs a value")
                    .label(self.tree.span(written), "the function returns this type")
            }
            (Some(value), None) => Problem::error(
                ErrorCode::InvalidReturn,
                self.tree.span(value),
                "this function returns nothing",
            )
            .label(name, "declared without `-> type`"),
        };
        Err(self.exprs.module.report(problem))
    }
}

fn repeated_selector(what: &str, again: Span, first: Span) -> Problem {
    Problem::error(
        ErrorCode::InvalidSwitch,
        again,
        format!("{what} appears twice in this `switch`"),
    )
    .label(first, "first here")
}
