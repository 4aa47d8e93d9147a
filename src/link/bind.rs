//! Walks a declaration, and finds which of its names are locals and what the others mean.
//!
//! The resolver cannot answer this, because it needs the linked tree. The two share [`Scopes`], and
//! must open a scope at the same statements.

use foldhash::HashSet;
use wgslc_syntax::Symbol;
use wgslc_syntax::tree::*;

use super::lookup::Referent;
use super::unit::{ItemId, UnitId};
use super::{Linker, ROOT};
use crate::base::{Id, List};
use crate::diagnostics::{ErrorCode, Problem};
use crate::limits;
use crate::scope::Scopes;

/// The locals of the function that is being walked.
#[derive(Default)]
pub struct Locals {
    pub scopes: Scopes<()>,
    sites: Vec<(Symbol, LocalSite)>,
    /// Those in whose scope a declaration of the same name is used by a path or another name.
    hiding: HashSet<Symbol>,
}

/// Where a local's name is written.
#[derive(Clone, Copy)]
pub enum LocalSite {
    Parameter(Id<Field>),
    Declaration(StmtId),
    Use(ExprId),
}

impl Locals {
    /// Whether the function has declared `name` so far, in any scope.
    pub fn has_had(&self, name: Symbol) -> bool {
        self.sites.iter().any(|&(other, _)| other == name)
    }

    fn declare(&mut self, name: Symbol, site: LocalSite) {
        // The resolver reports a name that is declared twice.
        self.scopes.declare(name, ());
        self.sites.push((name, site));
    }
}

struct Binder<'a, 'host> {
    linker: &'a mut Linker<'host>,
    unit: UnitId,
    /// Expressions are walked with this stack, since a chain of operators may have any length.
    pending: Vec<ExprId>,
}

impl Linker<'_> {
    pub(super) fn bind(&mut self, id: ItemId) {
        let (declaration, unit) = (self.state.items[id].declaration, self.state.items[id].unit);
        if let Some(name) = declaration.kind.name().filter(|_| self.state.items[id].is_emptied) {
            let message = "conditions leave this structure without a member";
            self.report(Problem::error(ErrorCode::InvalidCondition, name.span, message));
        }
        self.state.locals.scopes.grow(self.tree.symbols.count());
        Binder { linker: self, unit, pending: Vec::new() }.declaration(declaration);
        let locals = &mut self.state.locals;
        let hiding = std::mem::take(&mut locals.hiding);
        self.state
            .hiding_locals
            .extend(locals.sites.drain(..).filter(|(name, _)| hiding.contains(name)));
    }
}

impl Binder<'_, '_> {
    fn declaration(&mut self, declaration: Declaration) {
        self.attributes(declaration.attributes);
        match declaration.kind {
            DeclarationKind::Variable(variable) => self.variable(variable),
            DeclarationKind::Alias { ty: expr, .. } | DeclarationKind::ConstAssert(expr) => {
                self.expr(expr)
            }
            DeclarationKind::Struct { members, .. } => self.fields(members),
            DeclarationKind::Function(Function { parameters, result, body, .. }) => {
                self.fields(parameters);
                if let Some((attributes, ty)) = result {
                    self.attributes(attributes);
                    self.expr(ty);
                }
                self.scope(|this| {
                    for id in parameters.ids() {
                        let name = this.linker.tree.fields[id].name.symbol;
                        this.linker.state.locals.declare(name, LocalSite::Parameter(id));
                    }
                    this.statements(body);
                });
            }
            DeclarationKind::Invalid(_) => {}
        }
    }

    fn attributes(&mut self, attributes: Attributes) {
        for id in attributes.ids() {
            let Attribute { name, args, .. } = self.linker.tree.attributes[id];
            // These take words, which no declaration can shadow.
            if !matches!(
                self.linker.text(name.symbol),
                "builtin" | "interpolate" | "diagnostic" | "early_depth_test"
            ) {
                self.exprs(args.unwrap_or_default());
            }
        }
    }

    fn fields(&mut self, fields: List<Field>) {
        for id in fields.ids() {
            let field = self.linker.tree.fields[id];
            self.attributes(field.attributes);
            self.expr(field.ty);
        }
    }

    fn variable(&mut self, variable: Variable) {
        self.exprs(variable.template);
        [variable.ty, variable.initializer].into_iter().flatten().for_each(|expr| self.expr(expr));
    }

    /// Past the limit on nesting nothing is bound, and the resolver reports it.
    fn scope(&mut self, walk: impl FnOnce(&mut Self)) {
        // A `for` is two scopes and one level.
        if self.linker.state.locals.scopes.depth() <= 2 * limits::BLOCK_NESTING.most {
            let start = self.linker.state.locals.scopes.enter();
            walk(self);
            self.linker.state.locals.scopes.leave(start);
        }
    }

    fn block(&mut self, id: Id<Block>) {
        self.block_ending_with(id, |_| ());
    }

    fn block_ending_with(&mut self, id: Id<Block>, last: impl FnOnce(&mut Self)) {
        self.scope(|this| {
            this.statements(id);
            last(this);
        });
    }

    fn statements(&mut self, block: Id<Block>) {
        self.linker.tree.blocks[block].stmts.ids().for_each(|stmt| self.stmt(stmt));
    }

    fn stmt(&mut self, id: StmtId) {
        match self.linker.tree.stmts[id].kind {
            StmtKind::Variable(variable) => {
                self.variable(variable);
                self.linker.state.locals.declare(variable.name.symbol, LocalSite::Declaration(id));
            }
            StmtKind::Assign { target, value, .. } => {
                [target, value].into_iter().for_each(|expr| self.expr(expr))
            }
            StmtKind::Step { target: expr, .. }
            | StmtKind::Phony(expr)
            | StmtKind::Call(expr)
            | StmtKind::ConstAssert(expr)
            | StmtKind::Return(Some(expr)) => self.expr(expr),
            StmtKind::Block(block) => self.block(block),
            StmtKind::If { arms, otherwise, .. } => {
                for id in arms.ids() {
                    let Arm { condition, body } = self.linker.tree.arms[id];
                    self.expr(condition);
                    self.block(body);
                }
                otherwise.into_iter().for_each(|block| self.block(block));
            }
            StmtKind::Switch { selector, cases, .. } => {
                self.expr(selector);
                for id in cases.ids() {
                    let Case { selectors, body } = self.linker.tree.cases[id];
                    self.exprs(selectors);
                    self.block(body);
                }
            }
            StmtKind::Loop { body, continuing, .. } => self.block_ending_with(body, |this| {
                if let Some(Continuing { body, break_if }) = continuing {
                    this.block_ending_with(body, |this| {
                        break_if.into_iter().for_each(|test| this.expr(test))
                    });
                }
            }),
            StmtKind::For { initializer, condition, update, body, .. } => self.scope(|this| {
                initializer.into_iter().for_each(|stmt| this.stmt(stmt));
                condition.into_iter().for_each(|test| this.expr(test));
                update.into_iter().for_each(|stmt| this.stmt(stmt));
                this.block(body);
            }),
            StmtKind::While { condition, body, .. } => {
                self.expr(condition);
                self.block(body);
            }
            StmtKind::Break | StmtKind::Continue | StmtKind::Return(None) | StmtKind::Discard => {}
        }
    }

    fn exprs(&mut self, list: ExprList) {
        list.ids().for_each(|id| self.expr(self.linker.tree.expr_lists[id]));
    }

    fn expr(&mut self, root: ExprId) {
        self.pending.push(root);
        while let Some(id) = self.pending.pop() {
            let Expr { kind, span } = self.linker.tree.exprs[id];
            match kind {
                ExprKind::Name(symbol) => self.name(id, Ident { symbol, span }),
                // The role of one of wgpu's matrices is a word too.
                ExprKind::Template(head, args)
                    if let ExprKind::Name(name) = self.linker.tree.exprs[head].kind
                        && matches!(self.linker.text(name), "coop_mat8x8" | "coop_mat16x16") =>
                {
                    self.pending
                        .extend(self.linker.tree.expr_lists[args].iter().take(1).chain([&head]));
                }
                ExprKind::Template(head, args) | ExprKind::Call(head, args) => {
                    self.pending
                        .extend(self.linker.tree.expr_lists[args].iter().rev().chain([&head]));
                }
                ExprKind::Parenthesized(inner)
                | ExprKind::Ungrouped(inner)
                | ExprKind::Unary(_, inner)
                | ExprKind::AddressOf(inner)
                | ExprKind::Deref(inner)
                | ExprKind::Member(inner, _) => self.pending.push(inner),
                ExprKind::Binary(_, left, right) | ExprKind::Index(left, right) => {
                    self.pending.extend([right, left])
                }
                ExprKind::Literal(Literal::AbstractFloat(value))
                    if value > f32::MAX.into() && (value as f32).is_finite() =>
                {
                    self.linker.state.largest_floats.push(id);
                }
                ExprKind::Literal(_) | ExprKind::Default | ExprKind::Invalid => {}
            }
        }
    }

    fn name(&mut self, id: ExprId, name: Ident) {
        let linker = &mut *self.linker;
        if linker.state.locals.scopes.is_declared(name.symbol) {
            return linker.state.locals.sites.push((name.symbol, LocalSite::Use(id)));
        }
        let item = match linker.meaning(self.unit, name) {
            Referent::Item(item) => item,
            Referent::Predeclared => return,
            Referent::Invalid => return linker.state.uses.push((id, None)),
        };
        // The root's `as` names the declaration in the result, unless the host knows it.
        let may_rename = self.unit == ROOT
            && linker.state.items[item].interface.is_none()
            && linker.state.units[ROOT].names.contains_key(&name.symbol);
        linker.reach(item, may_rename.then_some(name.symbol));
        linker.state.uses.push((id, Some(item)));
        let locals = &mut linker.state.locals;
        if let Some(spelling) = linker.state.items[item]
            .spelling
            .filter(|&spelling| locals.scopes.is_declared(spelling))
        {
            locals.hiding.insert(spelling);
        }
    }
}
