//! Gives each load of a local variable the value that was last stored there, where that is sure.
//!
//! ```wgsl
//! var x = a + b;
//! out = x * x;
//! // becomes
//! let x_1 = a + b;
//! var x = x_1;
//! out = x_1 * x_1;
//! ```
//!
//! Every stored value is named by a `let`; removing dead code takes back those that no load used.
//! Nothing is merged where paths join: a variable that a branch or a loop writes is forgotten. No
//! pointer outlives the call that it is passed to, so taking an address counts as one write.

use std::mem;

use crate::ast::{
    Block, ExprId, ExprKind, Exprs, Form, LocalId, Loop, Shader, Stmt, StmtKind, walk_stmts,
};
use crate::base::Arrange;
use crate::transform::toolkit::{
    Builder, ExprRule, ExprRules, Node, Rewriter, Term, rewrite_where,
};
use crate::types::{Type, TypeKind};

pub fn forward_stores(shader: &mut Shader) {
    shader.needs(Form::SEQUENCED | Form::PLAIN_LETS);
    rewrite_where(shader, &mut Forwarder::default(), |_, _, _| true);
}

#[derive(Default)]
struct Forwarder {
    /// By variable: the leaf that has its value.
    known: Vec<Option<ExprId>>,
    /// Each change to `known`, with what it replaced.
    changes: Vec<(LocalId, Option<ExprId>)>,
    loop_depth: u32,
}

impl Rewriter for Forwarder {
    fn begin(&mut self, b: &Builder) {
        *self = Self { known: vec![None; b.function().locals.len()], ..Self::default() };
    }

    fn parts(&mut self, b: &Builder, kind: &mut StmtKind) {
        let start = self.changes.len();
        let mut written = Vec::new();
        match kind {
            StmtKind::If { arms, otherwise } => {
                for arm in arms {
                    b.walk_block(&mut arm.prelude, Some(&mut arm.condition), self);
                    self.branch(b, &mut arm.body, &mut written);
                }
                self.branch(b, otherwise, &mut written);
            }
            StmtKind::Switch { selector, cases } => {
                *selector = self.root(b.term(*selector)).id;
                cases.iter_mut().for_each(|case| self.branch(b, &mut case.body, &mut written));
            }
            StmtKind::Block(block) => self.branch(b, block, &mut written),
            StmtKind::Loop(parts) => self.repeat(b, parts, &mut written),
            _ => return b.walk_parts(kind, self),
        }
        self.undo(start, &mut written);
        written.arrange();
        written.dedup();
        written.into_iter().for_each(|variable| self.set(variable, None));
    }

    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }

    fn stmt(&mut self, b: &Builder, mut stmt: Stmt) -> Option<Stmt> {
        match &mut stmt.kind {
            StmtKind::Var(variable, Some(value)) => self.store(b, *variable, value),
            StmtKind::Var(variable, None) => {
                let ty = b.function().locals[*variable].ty;
                self.store(b, *variable, &mut b.zero(ty).id);
            }
            StmtKind::Assign { place, op, value } => match b.term(*place).kind() {
                ExprKind::Variable(variable) if !self.may_be_counter(b.term(*place)) => {
                    if let Some(old) = self.known[variable.index()]
                        && let Some(op) = op.take()
                    {
                        *value = b.term(old).binary(op, b.term(*value)).id;
                    }
                    match op {
                        None => self.store(b, variable, value),
                        Some(_) => self.set(variable, None),
                    }
                }
                _ => self.forget(&b.function().exprs, *place),
            },
            _ => {}
        }
        Some(stmt)
    }
}

impl ExprRules for Forwarder {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        Some(match node.kind {
            ExprKind::Load(_) => |this, load| this.value_at(load.operand(0)),
            ExprKind::AddressOf(_) => |this, pointer| {
                this.forget(&pointer.b.function().exprs, pointer.operand(0).id);
                None
            },
            _ => return None,
        })
    }
}

impl Forwarder {
    fn set(&mut self, variable: LocalId, value: Option<ExprId>) {
        self.changes.push((variable, mem::replace(&mut self.known[variable.index()], value)));
    }

    fn forget(&mut self, exprs: &Exprs, place: ExprId) {
        if let ExprKind::Variable(variable) = exprs[exprs.root(place)].kind {
            self.set(variable, None);
        }
    }

    /// Takes back the changes from `start` on, and adds their variables to `written`.
    fn undo(&mut self, start: usize, written: &mut Vec<LocalId>) {
        for (variable, before) in self.changes.drain(start..).rev() {
            self.known[variable.index()] = before;
            written.push(variable);
        }
    }

    fn branch(&mut self, b: &Builder, block: &mut Block, written: &mut Vec<LocalId>) {
        let start = self.changes.len();
        b.walk_block(block, None, self);
        self.undo(start, written);
    }

    fn repeat(&mut self, b: &Builder, parts: &mut Loop, written: &mut Vec<LocalId>) {
        // The initializer's own stores get no `let`, so that a `for` can be printed as it was written.
        self.forget_writes(&b.function().exprs, &parts.initializer);
        for stmt in &mut parts.initializer {
            self.parts(b, &mut stmt.kind);
        }
        for block in [&parts.prelude, &parts.body, &parts.continuing] {
            self.forget_writes(&b.function().exprs, block);
        }
        self.loop_depth += 1;
        b.walk_block(&mut parts.prelude, parts.condition.as_mut(), self);
        // A `continue` may skip any of the body's stores.
        self.branch(b, &mut parts.body, written);
        written.iter().for_each(|&variable| self.set(variable, None));
        b.walk_block(&mut parts.continuing, parts.break_if.as_mut(), self);
        self.loop_depth -= 1;
    }

    fn forget_writes(&mut self, exprs: &Exprs, block: &Block) {
        walk_stmts(block, &mut |stmt| {
            if let StmtKind::Assign { place, .. } = stmt.kind {
                self.forget(exprs, place);
            }
            // A call that writes through a pointer is the whole value of its statement.
            if let Some(ExprKind::Call(_, arguments)) = stmt.kind.value().map(|id| exprs[id].kind) {
                for &argument in &exprs[arguments] {
                    if let ExprKind::AddressOf(place) = exprs[argument].kind {
                        self.forget(exprs, place);
                    }
                }
            }
        });
    }

    /// A loop whose counter was hidden behind `let`s could not be proved to end, and would be guarded.
    fn may_be_counter(&self, variable: Term) -> bool {
        self.loop_depth > 0 && matches!(variable.ty, Type::I32 | Type::U32)
    }

    /// Notes that `variable` is about to get `value`.
    fn store(&mut self, b: &Builder, variable: LocalId, value: &mut ExprId) {
        let (term, name) = (b.term(*value), b.function().locals[variable].name);
        // An array is worth keeping in memory, where it can be indexed. A query has no value.
        if matches!(b.types().kind(term.ty), TypeKind::Array { .. } | TypeKind::RayQuery { .. }) {
            return self.set(variable, None);
        }
        let leaf = match term.constant() {
            Some(_) => b.let_(name, term),
            None => {
                *value = term.pin(name).id;
                b.term(*value)
            }
        };
        self.set(variable, Some(leaf.id));
    }

    fn value_at<'b>(&self, place: Term<'b>) -> Option<Term<'b>> {
        let b = place.b;
        match place.kind() {
            ExprKind::Variable(variable) => Some(b.term(self.known[variable.index()]?)),
            ExprKind::Member(base, index) => Some(self.value_at(b.term(base))?.part(index)),
            ExprKind::Swizzle(base, swizzle) => {
                Some(self.value_at(b.term(base))?.swizzle(swizzle.lanes()))
            }
            ExprKind::Index(base, index) if b.term(index).constant().is_some() => {
                Some(self.value_at(b.term(base))?.index(b.term(index)))
            }
            _ => None,
        }
    }
}
