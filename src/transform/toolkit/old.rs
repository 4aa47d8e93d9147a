//! The walk that most transforms are: every expression and statement, innermost first.

use std::mem;

use super::{Builder, Term, edit};
use crate::ast::*;
use crate::budget::Work;

/// A rewriting of expressions and statements.
///
/// What a rule emits runs just before the expression that it is rewriting: ahead of the statement,
/// or in the prelude of an `else if` or of a loop. Once effects are sequenced that is always safe.
/// The walk does not visit what a rule builds, helper functions included.
pub trait Rewrite: Sized {
    /// False spares the walk through expressions, for rules that only change statements.
    const VISITS_EXPRESSIONS: bool = true;

    /// Whether to walk this function.
    fn applies_to(&mut self, _id: FunctionId, _function: &Function) -> bool {
        true
    }

    /// Runs at the start of a function that is walked.
    fn begin(&mut self, _b: &Builder) {}

    /// Runs at the end of a function that is walked, unless the budget cut that short.
    fn end(&mut self, _b: &Builder) {}

    /// Rewrites the expressions and blocks of a statement. Override it to treat some differently.
    #[inline]
    fn parts(&mut self, b: &Builder, kind: &mut StmtKind) {
        b.rewrite_parts(kind, self);
    }

    /// A replacement for `term`, which is not a constant, and whose operands have been rewritten.
    fn expr<'b>(&mut self, _term: Term<'b>) -> Option<Term<'b>> {
        None
    }

    /// False where [`Self::stmt`] would only keep a statement. That spares copying its block.
    #[inline]
    fn may_replace(&self, _b: &Builder, _kind: &StmtKind) -> bool {
        true
    }

    /// Emits `stmt`, whose parts have been rewritten, or something else in its place.
    #[inline]
    fn stmt(&mut self, b: &Builder, stmt: Stmt) {
        b.keep(stmt);
    }

    /// Rewrites an expression that belongs to a statement. Override it to choose the order of the walk.
    #[inline]
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        self.tree(term)
    }

    /// Rewrites `term` and all that is under it.
    fn tree<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        match term.kind() {
            ExprKind::Constant(_) => return term,
            _ if term.b.budget.is_exhausted() => return term,
            kind if kind.is_leaf() => {}
            _ => term.map_operands(|operand| self.tree(operand)),
        }
        self.expr(term).unwrap_or(term)
    }

    /// A quicker [`Self::tree`], for rules that can tell which nodes they may replace before any
    /// operand is rewritten.
    #[inline]
    fn sparse_tree<'b>(
        &mut self,
        root: Term<'b>,
        wanted: impl Fn(&Self, &Exprs, &Expr) -> bool,
    ) -> Term<'b> {
        let (b, mut picks) = (root.b, smallvec::SmallVec::<[_; 8]>::new());
        {
            let exprs = &b.function().exprs;
            exprs.find(root.id, &mut picks, |id, link| {
                wanted(self, exprs, &exprs[id]).then_some((id, link))
            });
        }
        for &(old, link) in picks.iter().take_while(|_| !b.budget.is_exhausted()) {
            match self.expr(b.term(old)) {
                Some(new) if old == root.id => return new,
                Some(new) => b.function_mut().exprs.relink(link, new.id),
                None => {}
            }
        }
        root
    }
}

/// Applies `rules` to every function that they apply to.
pub fn rewrite(shader: &mut Shader, rules: &mut impl Rewrite) {
    rewrite_chosen(shader, rules, |rules, shader, id| rules.applies_to(id, &shader.functions[id]));
}

/// Applies one rule to the statements of the functions that may contain any of `constructs`.
pub fn rewrite_stmts(shader: &mut Shader, constructs: Constructs, rule: impl Fn(&Builder, Stmt)) {
    struct Single<Rule>(Constructs, Rule);

    impl<Rule: Fn(&Builder, Stmt)> Rewrite for Single<Rule> {
        const VISITS_EXPRESSIONS: bool = false;

        fn applies_to(&mut self, _: FunctionId, function: &Function) -> bool {
            function.constructs.intersects(self.0)
        }

        fn stmt(&mut self, b: &Builder, stmt: Stmt) {
            self.1(b, stmt);
        }
    }

    if shader.contains(constructs) {
        rewrite(shader, &mut Single(constructs, rule));
    }
}

/// Applies `rules` to the functions that `choose` picks, which may look at the whole shader and
/// get the rules ready.
pub fn rewrite_chosen<Rules: Rewrite>(
    shader: &mut Shader,
    rules: &mut Rules,
    choose: impl Fn(&mut Rules, &Shader, FunctionId) -> bool,
) {
    let mut rest = shader.functions.ids();
    let mut next = |rules: &mut Rules, shader: &Shader| rest.find(|&id| choose(rules, shader, id));
    let mut chosen = next(rules, shader);
    if chosen.is_some() {
        edit(shader, |b| {
            while let Some(id) = chosen {
                b.rewrite_function(id, rules);
                chosen = next(rules, &b.shader());
            }
        });
    }
}

impl Builder {
    pub fn rewrite_function(&self, id: FunctionId, rules: &mut impl Rewrite) {
        self.rebuild(id, |body| {
            self.budget.spend(
                Work::Step,
                self.function().exprs.nodes.len(),
                self.function().name.span(),
            );
            rules.begin(self);
            self.rewrite_stmts(body, rules);
            if !self.budget.is_exhausted() {
                rules.end(self);
            }
        });
    }

    /// Emits `stmts` as `rules` rewrite them.
    pub fn rewrite_stmts(&self, mut stmts: Block, rules: &mut impl Rewrite) {
        let start = self.block.borrow().len();
        let first_change = stmts.iter_mut().position(|stmt| {
            self.rewrite_parts_of(stmt, rules);
            self.block.borrow().len() > start || rules.may_replace(self, &stmt.kind)
        });
        let Some(first_change) = first_change else { return self.keep_all(stmts) };
        for (position, mut stmt) in self.keep_before(start, stmts, first_change).enumerate() {
            if position > 0 {
                self.rewrite_parts_of(&mut stmt, rules);
            }
            if self.budget.is_exhausted() {
                return;
            }
            rules.stmt(self, stmt);
        }
    }

    #[inline(never)]
    fn rewrite_parts_of(&self, stmt: &mut Stmt, rules: &mut impl Rewrite) {
        if self.budget.is_exhausted() {
            return;
        }
        self.at(stmt.span);
        rules.parts(self, &mut stmt.kind);
        self.at(stmt.span);
    }

    /// What [`Rewrite::parts`] does by default.
    pub fn rewrite_parts(&self, kind: &mut StmtKind, rules: &mut impl Rewrite) {
        match kind {
            StmtKind::Let(_, value)
            | StmtKind::Var(_, Some(value))
            | StmtKind::Evaluate(value)
            | StmtKind::Return(Some(value)) => self.rewrite_root(value, rules),
            StmtKind::Assign { place, value, .. } => {
                self.rewrite_root(place, rules);
                self.rewrite_root(value, rules);
            }
            StmtKind::Block(block) => self.rewrite_block(block, None, rules),
            StmtKind::If { arms, otherwise } => {
                for (position, arm) in arms.iter_mut().enumerate() {
                    match position {
                        0 => self.rewrite_root(&mut arm.condition, rules),
                        _ => self.rewrite_block(&mut arm.prelude, Some(&mut arm.condition), rules),
                    }
                    self.rewrite_block(&mut arm.body, None, rules);
                }
                self.rewrite_block(otherwise, None, rules);
            }
            StmtKind::Switch { selector, cases } => {
                self.rewrite_root(selector, rules);
                cases.iter_mut().for_each(|case| self.rewrite_block(&mut case.body, None, rules));
            }
            StmtKind::Loop(parts) => {
                self.rewrite_block(&mut parts.initializer, None, rules);
                self.rewrite_block(&mut parts.prelude, parts.condition.as_mut(), rules);
                self.rewrite_block(&mut parts.body, None, rules);
                self.rewrite_block(&mut parts.continuing, parts.break_if.as_mut(), rules);
            }
            StmtKind::Var(_, None)
            | StmtKind::Return(None)
            | StmtKind::Break
            | StmtKind::Continue
            | StmtKind::Discard => {}
        }
    }

    fn rewrite_root<Rules: Rewrite>(&self, id: &mut ExprId, rules: &mut Rules) {
        if Rules::VISITS_EXPRESSIONS {
            *id = rules.root(self.term(*id)).id;
        }
    }

    /// Rewrites `block`, then the condition that follows it, whose hoisted code joins the block.
    pub fn rewrite_block(
        &self,
        block: &mut Block,
        condition: Option<&mut ExprId>,
        rules: &mut impl Rewrite,
    ) {
        if block.is_empty() && condition.is_none() {
            return;
        }
        let stmts = mem::take(block);
        *block = self.block(|| {
            self.rewrite_stmts(stmts, rules);
            condition.into_iter().for_each(|condition| self.rewrite_root(condition, rules));
        });
    }
}

pub fn holds(root: Term, wanted: impl Fn(&Shader, &Exprs, &Expr) -> bool) -> bool {
    root.holds(|node| wanted(node.shader, node.exprs, node.expr))
}
