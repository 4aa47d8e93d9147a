//! The lints on a function's statements: what is never reached, and what is never read.

use foldhash::{HashMap, HashSet};
use wgslc_syntax::Symbol;
use wgslc_syntax::tree::*;

use super::Linter;
use super::unused::LocalNames;
use crate::analysis::behavior::Behavior;
use crate::base::{Id, Span};
use crate::diagnostics::{ErrorCode, Problem};

/// A name that a function's body declares.
pub struct BodyLocal {
    pub variable: Variable,
    pub stmt: Span,
    /// The name of the variable that it hides.
    pub shadows: Option<Span>,
}

/// What one walk finds in a body.
#[derive(Default)]
pub struct BodySurvey {
    pub locals: Vec<BodyLocal>,
    /// The names that assignments start from.
    pub assigned: HashSet<Span>,
    /// Statements that cannot be reached, each run with the statement before it.
    unreachable: Vec<(Span, Span)>,
}

impl Linter<'_> {
    pub(super) fn check_bodies(&mut self) {
        let mut visible = HashMap::default();
        for declaration in &self.tree.declarations {
            if let DeclarationKind::Variable(Variable { keyword: Keyword::Var, name, .. }) =
                declaration.kind
            {
                visible.insert(name.symbol, name.span);
            }
        }
        let survey = BodySurvey::default();
        let mut walker = BodyWalker { tree: self.tree, visible, hidden: Vec::new(), survey };
        let names = LocalNames::of(self);
        for declaration in &self.tree.declarations {
            let DeclarationKind::Function(function) = declaration.kind else { continue };
            walker.scoped(|walker| {
                walker.tree.fields[function.parameters]
                    .iter()
                    .for_each(|it| _ = walker.declare(it.name));
                walker.block(function.body)
            });
            let survey = std::mem::take(&mut walker.survey);
            let written = self.conditions.words_within(declaration.span, self.budget);
            self.check_parameters(declaration, &function, written.as_ref(), &names);
            self.check_locals(&survey, written.as_ref(), &names);
            // Under other defines, the statement before may be gone.
            for (run, before) in survey.unreachable.into_iter().filter(|_| written.is_none()) {
                let problem =
                    Problem::error(ErrorCode::UnreachableCode, run, "this code never runs")
                        .label(before, "control never gets past this")
                        .help("move it above that statement, or remove it");
                self.report(run, problem);
            }
        }
    }
}

struct BodyWalker<'a> {
    tree: &'a Tree,
    /// Where each variable that is in scope is declared.
    visible: HashMap<Symbol, Span>,
    /// What the open scopes have replaced there.
    hidden: Vec<(Symbol, Option<Span>)>,
    survey: BodySurvey,
}

impl BodyWalker<'_> {
    fn scoped(&mut self, walk: impl FnOnce(&mut Self) -> Behavior) -> Behavior {
        let start = self.hidden.len();
        let behavior = walk(self);
        for (symbol, outer) in self.hidden.drain(start..).rev() {
            match outer {
                Some(span) => self.visible.insert(symbol, span),
                None => self.visible.remove(&symbol),
            };
        }
        behavior
    }

    /// Returns the name that this one hides.
    fn declare(&mut self, name: Ident) -> Option<Span> {
        let outer = self.visible.insert(name.symbol, name.span);
        self.hidden.push((name.symbol, outer));
        outer
    }

    fn block(&mut self, id: Id<Block>) -> Behavior {
        self.scoped(|this| this.statements(id))
    }

    fn statements(&mut self, id: Id<Block>) -> Behavior {
        let stmts = &self.tree.stmts[self.tree.blocks[id].stmts];
        let mut behavior = Behavior::NEXT;
        for (index, stmt) in stmts.iter().enumerate() {
            let was_reached = behavior.completes();
            behavior = behavior.then(self.stmt(stmt));
            if was_reached
                && !behavior.completes()
                && let rest @ [first, ..] = &stmts[index + 1..]
                && !is_formality(stmt, rest)
            {
                self.survey.unreachable.push((first.span.to(rest[rest.len() - 1].span), stmt.span));
            }
        }
        behavior
    }

    fn stmt(&mut self, stmt: &Stmt) -> Behavior {
        let tree = self.tree;
        // A lenient host lets a loop be endless.
        let or_next = |ends: Behavior| if ends.is_empty() { Behavior::NEXT } else { ends };
        match stmt.kind {
            StmtKind::Variable(variable) => {
                let shadows = self.declare(variable.name);
                self.survey.locals.push(BodyLocal { variable, stmt: stmt.span, shadows });
            }
            StmtKind::Assign { mut target, .. } | StmtKind::Step { mut target, .. } => {
                while let ExprKind::Member(base, _)
                | ExprKind::Index(base, _)
                | ExprKind::Parenthesized(base) = tree.exprs[target].kind
                {
                    target = base;
                }
                self.survey.assigned.insert(tree.span(target));
            }
            StmtKind::Block(block) => return self.block(block),
            StmtKind::If { arms, otherwise, .. } => {
                let arms: Behavior =
                    tree.arms[arms].iter().map(|arm| self.block(arm.body)).collect();
                return arms | otherwise.map_or(Behavior::NEXT, |block| self.block(block));
            }
            StmtKind::Switch { cases, .. } => {
                let cases = tree.cases[cases].iter().map(|case| self.block(case.body));
                return cases.collect::<Behavior>().as_switch();
            }
            StmtKind::Loop { body, continuing, .. } => {
                return self.scoped(|this| {
                    let behavior = this.statements(body);
                    continuing.iter().for_each(|it| _ = this.block(it.body));
                    or_next(
                        behavior.as_loop(false, continuing.is_some_and(|it| it.break_if.is_some())),
                    )
                });
            }
            StmtKind::For { initializer, condition, update, body, .. } => {
                return self.scoped(|this| {
                    initializer
                        .into_iter()
                        .chain(update)
                        .for_each(|it| _ = this.stmt(&tree.stmts[it]));
                    or_next(this.block(body).as_loop(condition.is_some(), false))
                });
            }
            StmtKind::While { body, .. } => return self.block(body).as_loop(true, false),
            StmtKind::Break => return Behavior::BREAK,
            StmtKind::Continue => return Behavior::CONTINUE,
            StmtKind::Return(_) => return Behavior::RETURN,
            StmtKind::Phony(_)
            | StmtKind::Call(_)
            | StmtKind::ConstAssert(_)
            | StmtKind::Discard => {}
        }
        Behavior::NEXT
    }
}

/// Whether the `rest` that follows `last` is only there for form's sake: C's `break` at the end of a
/// case, or the `return` that naga wants after a loop.
fn is_formality(last: &Stmt, rest: &[Stmt]) -> bool {
    let is_jump = matches!(last.kind, StmtKind::Return(_) | StmtKind::Break | StmtKind::Continue);
    rest.iter().all(|stmt| match stmt.kind {
        StmtKind::Return(_) => !is_jump,
        kind => matches!(kind, StmtKind::Break | StmtKind::ConstAssert(_)),
    })
}
