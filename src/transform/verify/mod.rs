//! Checks the typed AST's invariants, so that a faulty transform is caught where it runs and not
//! by a driver. Only debug builds do this.

mod form;
#[cfg(all(test, debug_assertions))]
mod tests;
mod typing;

use std::cell::RefCell;

use crate::ast::{
    Block, Constructs, ExprId, ExprKind, Form, Function, LocalId, Progress, Shader, StmtKind,
};
use crate::diagnostics::Problem;
use crate::types::{Type, Types};

impl Shader {
    /// Runs one transform of a pipeline, which fails if it exhausts the budget. A debug build then
    /// verifies the shader, and panics at the caller's line if it is broken.
    #[track_caller]
    pub fn apply<R>(&mut self, transform: impl FnOnce(&mut Self) -> R) -> Result<R, Problem> {
        self.progress.declared_at = None;
        let result = transform(self);
        let Progress { declared_at, allows_any_order, .. } = self.progress;
        debug_assert!(declared_at.is_some() || allows_any_order, "a pass must say what it needs");
        self.budget.check()?;
        if cfg!(debug_assertions)
            && let Err(fault) = verify(self)
        {
            panic!("a transform broke the shader: {fault}");
        }
        #[cfg(test)]
        super::testing::record(self);
        Ok(result)
    }

    /// [`Self::apply`] for a transform that can refuse a shader.
    #[track_caller]
    pub fn try_apply<R>(
        &mut self,
        transform: impl FnOnce(&mut Self) -> Result<R, Problem>,
    ) -> Result<R, Problem> {
        self.apply(|shader| {
            // A pass that refuses a shader may leave it half done, so nothing is left to verify.
            transform(shader).inspect_err(|_| {
                shader.progress.form = Form::empty();
                shader.entry_points.clear();
            })
        })?
    }
}

/// Finds the first fault in the functions that the entry points reach.
fn verify(shader: &Shader) -> Result<(), String> {
    // Resolving a builtin may add its result type.
    let types = RefCell::new(shader.types.clone());
    for id in shader.call_order(shader.entry_points.iter().map(|entry| entry.function)) {
        let function = &shader.functions[id];
        let mut verifier = Verifier {
            shader,
            types: &types,
            function,
            has_parent: vec![false; function.exprs.nodes.len()],
            locals: vec![Standing::NotYet; function.locals.len()],
            scope: Vec::new(),
            fault: None,
        };
        for parameter in &function.parameters {
            verifier.declare(parameter.local, Standing::Value);
        }
        verifier.block(&function.body);
        if let Some(fault) = verifier.fault {
            return Err(format!("in `{}`, {fault}", shader.names.text(function.name)));
        }
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    NotYet,
    Value,
    Variable,
    OutOfScope,
}

struct Verifier<'a> {
    shader: &'a Shader,
    types: &'a RefCell<Types>,
    function: &'a Function,
    has_parent: Vec<bool>,
    locals: Vec<Standing>,
    scope: Vec<LocalId>,
    fault: Option<String>,
}

impl Verifier<'_> {
    fn require(&mut self, holds: bool, rule: &str, subject: &dyn std::fmt::Debug) {
        if !holds {
            self.fault.get_or_insert_with(|| format!("{rule}: {subject:?}"));
        }
    }

    fn require_summary(&mut self, construct: Constructs) {
        let is_noted = self.function.constructs.contains(construct);
        self.require(is_noted, "the summary lacks a construct", &construct);
    }

    fn declare(&mut self, local: LocalId, declared: Standing) {
        let before = std::mem::replace(&mut self.locals[local.index()], declared);
        self.require(before == Standing::NotYet, "a local is declared twice", &local);
        self.scope.push(local);
    }

    fn scoped(&mut self, check: impl FnOnce(&mut Self)) {
        let start = self.scope.len();
        check(self);
        for local in self.scope.drain(start..) {
            self.locals[local.index()] = Standing::OutOfScope;
        }
    }

    fn block(&mut self, block: &Block) {
        self.scoped(|this| this.stmts(block));
    }

    fn stmts(&mut self, block: &Block) {
        block.iter().for_each(|stmt| self.stmt(&stmt.kind));
    }

    fn stmt(&mut self, kind: &StmtKind) {
        let Function { locals, exprs, result, .. } = self.function;
        self.require_summary(self.function.constructs_of(&self.shader.types, kind));
        self.check_form_of_stmt(kind);
        match *kind {
            StmtKind::Let(local, value) => {
                self.value(value, locals[local].ty);
                self.declare(local, Standing::Value);
            }
            StmtKind::Var(local, value) => {
                value.into_iter().for_each(|value| self.value(value, locals[local].ty));
                self.declare(local, Standing::Variable);
            }
            StmtKind::Assign { place, op, value } => {
                self.require(exprs.is_place(place), "a value is assigned to", &exprs[place]);
                self.expr(place);
                self.value(value, exprs[if op.is_some() { value } else { place }].ty);
            }
            StmtKind::Evaluate(value) => self.expr(value),
            StmtKind::Block(ref block) => self.block(block),
            StmtKind::If { ref arms, ref otherwise } => self.scoped(|this| {
                let starts_plainly = arms.first().is_some_and(|arm| arm.prelude.is_empty());
                this.require(starts_plainly, "an `if` must start with a condition", kind);
                for arm in arms {
                    this.stmts(&arm.prelude);
                    this.value(arm.condition, Type::BOOL);
                    this.block(&arm.body);
                }
                this.block(otherwise);
            }),
            StmtKind::Switch { selector, ref cases } => {
                self.value(selector, exprs[selector].ty);
                let defaults = cases.iter().filter(|case| case.is_default).count();
                self.require(defaults == 1, "a `switch` has one default", kind);
                cases.iter().for_each(|case| self.block(&case.body));
            }
            StmtKind::Loop(ref parts) => self.scoped(|this| {
                this.stmts(&parts.initializer);
                this.stmts(&parts.prelude);
                parts.condition.into_iter().for_each(|test| this.value(test, Type::BOOL));
                this.stmts(&parts.body);
                this.stmts(&parts.continuing);
                parts.break_if.into_iter().for_each(|test| this.value(test, Type::BOOL));
            }),
            StmtKind::Return(Some(value)) => self.value(value, *result),
            StmtKind::Return(None) => {
                self.require(*result == Type::VOID, "a `return` lacks its value", kind);
            }
            StmtKind::Break | StmtKind::Continue | StmtKind::Discard => {}
        }
    }

    fn value(&mut self, id: ExprId, expected: Type) {
        let exprs = &self.function.exprs;
        self.require(!exprs.is_place(id), "a place is used without a load", &exprs[id]);
        self.require(exprs[id].ty == expected, "a value has the wrong type", &exprs[id]);
        self.expr(id);
    }

    fn expr(&mut self, id: ExprId) {
        let exprs = &self.function.exprs;
        let expr = &exprs[id];
        let had_parent = std::mem::replace(&mut self.has_parent[id.index()], true);
        self.require(expr.kind.is_leaf() || !had_parent, "an expression has two parents", expr);
        self.require(self.is_well_typed(*expr), "an expression is ill-typed", expr);
        self.require_summary(Constructs::of_expr(expr.kind, expr.ty));
        self.check_form_of_expr(expr);
        if self.shader.is_collective(expr.kind) && !self.shader.has_effects(expr.kind) {
            self.require_summary(Constructs::COLLECTIVE);
        }
        match expr.kind {
            ExprKind::Local(local) => self.require_in_scope(local, Standing::Value),
            ExprKind::Variable(local) => self.require_in_scope(local, Standing::Variable),
            _ => {}
        }
        exprs.for_each_operand(id, |operand| {
            let is_place = exprs.is_place(operand);
            let fits = match expr.kind {
                ExprKind::Load(_) | ExprKind::AddressOf(_) => is_place,
                ExprKind::Intrinsic(..) => true,
                kind => !is_place || kind.base() == Some(operand),
            };
            self.require(fits, "an operand confuses a place with a value", expr);
            self.check_form_of_operand(&exprs[operand]);
            self.expr(operand);
        });
    }

    fn require_in_scope(&mut self, local: LocalId, declared: Standing) {
        let name = self.shader.names.text(self.function.locals[local].name);
        self.require(self.locals[local.index()] == declared, "a local is not in scope", &name);
    }
}
