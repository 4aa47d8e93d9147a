//! The walk that most transforms are: every statement of a function, innermost first.

use std::mem;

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
        (rewriter as &mut dyn AnyRewriter).walk_function(self, id);
    }

    /// Emits `stmts` as they are rewritten.
    pub fn walk_stmts(&self, mut stmts: Block, rewriter: &mut impl Rewriter) {
        self.walk_block(&mut stmts, None, rewriter);
        self.keep_all(stmts);
    }

    /// What [`Rewriter::parts`] does by default.
    pub fn walk_parts(&self, kind: &mut StmtKind, rewriter: &mut impl Rewriter) {
        (rewriter as &mut dyn AnyRewriter).walk_parts(self, kind);
    }

    /// Rewrites `block`, then the condition that follows it, whose hoisted code joins the block.
    pub fn walk_block(
        &self,
        block: &mut Block,
        condition: Option<&mut ExprId>,
        rewriter: &mut impl Rewriter,
    ) {
        (rewriter as &mut dyn AnyRewriter).walk_block(self, block, condition);
    }
}

/// Lets all rewriters share one copy of the walk, which then stays in the processor's cache.
trait AnyRewriter {
    fn begin_function(&mut self, b: &Builder);

    fn end_function(&mut self, b: &Builder);

    fn rewrite_root(&mut self, b: &Builder, id: &mut ExprId);

    /// Whether the statement is to be kept.
    fn rewrite_stmt(&mut self, b: &Builder, stmt: &mut Stmt) -> bool;
}

impl<R: Rewriter> AnyRewriter for R {
    fn begin_function(&mut self, b: &Builder) {
        self.begin(b);
    }

    fn end_function(&mut self, b: &Builder) {
        self.end(b);
    }

    fn rewrite_root(&mut self, b: &Builder, id: &mut ExprId) {
        *id = self.root(b.term(*id)).id;
    }

    fn rewrite_stmt(&mut self, b: &Builder, stmt: &mut Stmt) -> bool {
        let span = stmt.span;
        b.at(span);
        self.parts(b, &mut stmt.kind);
        b.at(span);
        // The stand-in owns nothing, and dropping it would cost a call.
        !b.budget.is_exhausted()
            && self.stmt(b, take(stmt)).map(|kept| mem::forget(mem::replace(stmt, kept))).is_some()
    }
}

fn take(stmt: &mut Stmt) -> Stmt {
    mem::replace(stmt, Stmt { kind: StmtKind::Break, span: stmt.span })
}

impl dyn AnyRewriter + '_ {
    #[inline(never)]
    fn walk_function(&mut self, b: &Builder, id: FunctionId) {
        b.rebuild(id, |mut body| {
            let (size, span) = (b.function().exprs.nodes.len(), b.function().name.span());
            b.budget.spend(Work::Step, size, span);
            self.begin_function(b);
            self.walk_block(b, &mut body, None);
            b.keep_all(body);
            if !b.budget.is_exhausted() {
                self.end_function(b);
            }
        });
    }

    fn walk_parts(&mut self, b: &Builder, kind: &mut StmtKind) {
        match kind {
            StmtKind::Let(_, value)
            | StmtKind::Var(_, Some(value))
            | StmtKind::Evaluate(value)
            | StmtKind::Return(Some(value)) => self.rewrite_root(b, value),
            StmtKind::Assign { place, value, .. } => {
                self.rewrite_root(b, place);
                self.rewrite_root(b, value);
            }
            StmtKind::Block(block) => self.walk_block(b, block, None),
            StmtKind::If { arms, otherwise } => {
                for (position, arm) in arms.iter_mut().enumerate() {
                    match position {
                        0 => self.rewrite_root(b, &mut arm.condition),
                        _ => self.walk_block(b, &mut arm.prelude, Some(&mut arm.condition)),
                    }
                    self.walk_block(b, &mut arm.body, None);
                }
                self.walk_block(b, otherwise, None);
            }
            StmtKind::Switch { selector, cases } => {
                self.rewrite_root(b, selector);
                cases.iter_mut().for_each(|case| self.walk_block(b, &mut case.body, None));
            }
            StmtKind::Loop(parts) => {
                self.walk_block(b, &mut parts.initializer, None);
                self.walk_block(b, &mut parts.prelude, parts.condition.as_mut());
                self.walk_block(b, &mut parts.body, None);
                self.walk_block(b, &mut parts.continuing, parts.break_if.as_mut());
            }
            StmtKind::Var(_, None)
            | StmtKind::Return(None)
            | StmtKind::Break
            | StmtKind::Continue
            | StmtKind::Discard => {}
        }
    }

    /// Statements stay where they are until one is added or lost. From then on they join what has
    /// been emitted, at the end of the builder's block, and all that moves back in one piece.
    fn walk_block(&mut self, b: &Builder, block: &mut Block, condition: Option<&mut ExprId>) {
        if block.is_empty() && condition.is_none() {
            return;
        }
        let start = b.block.borrow().len();
        let mut unmoved = 0;
        for (position, stmt) in block.iter_mut().enumerate() {
            if b.budget.is_exhausted() || !self.rewrite_stmt(b, stmt) {
                continue;
            }
            match unmoved == position && b.block.borrow().len() == start {
                true => unmoved += 1,
                false => b.keep(take(stmt)),
            }
        }
        if let Some(condition) = condition {
            self.rewrite_root(b, condition);
        }
        let emitted = &mut *b.block.borrow_mut();
        if unmoved < block.len() || emitted.len() > start {
            block.truncate(unmoved);
            block.extend(emitted.drain(start..));
        }
    }
}
