//! The walk that most transforms are: every statement of a function, innermost first.

use std::{mem, vec};

use super::{Builder, Term, edit};
use crate::ast::{Block, Constructs, ExprId, FunctionId, Shader, Stmt, StmtKind};
use crate::budget::Work;

/// A rewriting of statements and of their expressions.
///
/// What a method emits runs just before the code that it is rewriting: ahead of the statement, or
/// in the prelude of an `else if` or of a loop. The walk does not visit what is built.
pub trait Rewriter: Sized {
    /// Runs at the start of a function that is walked.
    fn begin(&mut self, _b: &Builder) {}

    /// Rewrites the expressions and blocks of a statement. Override it to treat some differently.
    fn parts(&mut self, b: &Builder, kind: &mut StmtKind) {
        b.walk_parts(kind, self);
    }

    /// Rewrites an expression that belongs to a statement, usually with [`Term::rewritten`].
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term
    }

    /// Gives back `stmt`, whose parts have been rewritten, or emits what takes its place.
    fn stmt(&mut self, _b: &Builder, stmt: Stmt) -> Option<Stmt> {
        Some(stmt)
    }

    /// Runs at the end of a function that is walked, unless the budget cut that short.
    fn end(&mut self, _b: &Builder) {}
}

/// Walks the functions that `choose` picks, which may get the rewriter ready for each.
pub fn rewrite_where<R: Rewriter>(
    shader: &mut Shader,
    rewriter: &mut R,
    choose: impl Fn(&mut R, &mut Shader, FunctionId) -> bool,
) {
    let mut rest = shader.functions.ids();
    let mut next = |it: &mut R, shader: &mut Shader| rest.find(|&id| choose(it, shader, id));
    let mut chosen = next(rewriter, shader);
    if chosen.is_some() {
        edit(shader, |b| {
            while let Some(id) = chosen {
                b.walk_function(id, rewriter);
                chosen = next(rewriter, &mut b.shader_mut());
            }
        });
    }
}

/// Runs `replace` as [`Rewriter::stmt`], in the functions that may contain any of `constructs`.
pub fn replace_stmts<Replace: Fn(&Builder, Stmt) -> Option<Stmt>>(
    shader: &mut Shader,
    constructs: Constructs,
    replace: Replace,
) {
    struct Single<Replace>(Replace);

    impl<Replace: Fn(&Builder, Stmt) -> Option<Stmt>> Rewriter for Single<Replace> {
        fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
            self.0(b, stmt)
        }
    }

    rewrite_where(shader, &mut Single(replace), |_, shader, id| {
        shader.functions[id].constructs.intersects(constructs)
    });
}

impl Builder {
    pub fn walk_function(&self, id: FunctionId, rewriter: &mut impl Rewriter) {
        self.rebuild(id, |body| {
            let (size, span) = (self.function().exprs.nodes.len(), self.function().name.span());
            self.budget.spend(Work::Step, size, span);
            rewriter.begin(self);
            self.walk_stmts(body, rewriter);
            if !self.budget.is_exhausted() {
                rewriter.end(self);
            }
        });
    }

    /// Emits `stmts` as they are rewritten. They stay in their own block until one is added or lost.
    pub fn walk_stmts(&self, mut stmts: Block, rewriter: &mut impl Rewriter) {
        let start = self.block.borrow().len();
        let mut is_kept = true;
        let first_change = stmts.iter_mut().position(|stmt| {
            is_kept = self.walk_stmt(stmt, rewriter);
            !is_kept || self.block.borrow().len() > start
        });
        let Some(first_change) = first_change else { return self.keep_all(stmts) };
        for (position, mut stmt) in self.keep_before(start, stmts, first_change).enumerate() {
            if position > 0 {
                is_kept = self.walk_stmt(&mut stmt, rewriter);
            }
            if is_kept {
                self.keep(stmt);
            }
        }
    }

    /// Whether the statement is to be kept.
    fn walk_stmt(&self, stmt: &mut Stmt, rewriter: &mut impl Rewriter) -> bool {
        if self.budget.is_exhausted() {
            return false;
        }
        let span = stmt.span;
        self.at(span);
        rewriter.parts(self, &mut stmt.kind);
        self.at(span);
        if self.budget.is_exhausted() {
            return false;
        }
        let taken = mem::replace(stmt, Stmt { kind: StmtKind::Break, span });
        // The stand-in owns nothing, and dropping it would cost a call.
        rewriter.stmt(self, taken).map(|kept| mem::forget(mem::replace(stmt, kept))).is_some()
    }

    /// Puts the first `count` of `stmts` at `start` in the current block, and returns the others.
    fn keep_before(&self, start: usize, stmts: Block, count: usize) -> vec::IntoIter<Stmt> {
        let (mut block, mut rest) = (self.block.borrow_mut(), stmts.into_iter());
        let emitted = block.len() - start;
        block.reserve(rest.len());
        block.extend(rest.by_ref().take(count));
        block[start..].rotate_left(emitted);
        rest
    }

    /// What [`Rewriter::parts`] does by default.
    pub fn walk_parts(&self, kind: &mut StmtKind, rewriter: &mut impl Rewriter) {
        match kind {
            StmtKind::Let(_, value)
            | StmtKind::Var(_, Some(value))
            | StmtKind::Evaluate(value)
            | StmtKind::Return(Some(value)) => self.walk_root(value, rewriter),
            StmtKind::Assign { place, value, .. } => {
                self.walk_root(place, rewriter);
                self.walk_root(value, rewriter);
            }
            StmtKind::Block(block) => self.walk_block(block, None, rewriter),
            StmtKind::If { arms, otherwise } => {
                for (position, arm) in arms.iter_mut().enumerate() {
                    match position {
                        0 => self.walk_root(&mut arm.condition, rewriter),
                        _ => self.walk_block(&mut arm.prelude, Some(&mut arm.condition), rewriter),
                    }
                    self.walk_block(&mut arm.body, None, rewriter);
                }
                self.walk_block(otherwise, None, rewriter);
            }
            StmtKind::Switch { selector, cases } => {
                self.walk_root(selector, rewriter);
                cases.iter_mut().for_each(|case| self.walk_block(&mut case.body, None, rewriter));
            }
            StmtKind::Loop(parts) => {
                self.walk_block(&mut parts.initializer, None, rewriter);
                self.walk_block(&mut parts.prelude, parts.condition.as_mut(), rewriter);
                self.walk_block(&mut parts.body, None, rewriter);
                self.walk_block(&mut parts.continuing, parts.break_if.as_mut(), rewriter);
            }
            StmtKind::Var(_, None)
            | StmtKind::Return(None)
            | StmtKind::Break
            | StmtKind::Continue
            | StmtKind::Discard => {}
        }
    }

    fn walk_root(&self, id: &mut ExprId, rewriter: &mut impl Rewriter) {
        *id = rewriter.root(self.term(*id)).id;
    }

    /// Rewrites `block`, then the condition that follows it, whose hoisted code joins the block.
    pub fn walk_block(
        &self,
        block: &mut Block,
        condition: Option<&mut ExprId>,
        rewriter: &mut impl Rewriter,
    ) {
        if block.is_empty() && condition.is_none() {
            return;
        }
        let stmts = mem::take(block);
        *block = self.block(|| {
            self.walk_stmts(stmts, rewriter);
            condition.into_iter().for_each(|condition| self.walk_root(condition, rewriter));
        });
    }
}
