//! Local rules for expressions, each of which says once what it applies to.
//!
//! ```text
//! fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
//!     Some(match node.kind {
//!         ExprKind::Index(..) if self.checks_bounds => clamp_index,
//!         ExprKind::Builtin(Builtin::Saturate, _) => |_, call| Some(call.operand(0).clamp(0, 1)),
//!         _ => return None,
//!     })
//! }
//! ```
//!
//! That one answer decides which functions are walked, which nodes are visited, and what becomes
//! of them. So no filter can disagree with its rule.

use std::ops::Deref;

use smallvec::SmallVec;

use super::{Rewriter, Term, edit, rewrite_where};
use crate::ast::{Constructs, Expr, ExprId, ExprKind, Exprs, FunctionId, Link, Shader};

/// An expression, with all that a rule may look at to decide on it.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub shader: &'a Shader,
    pub exprs: &'a Exprs,
    pub expr: &'a Expr,
}

impl Deref for Node<'_> {
    type Target = Expr;

    fn deref(&self) -> &Expr {
        self.expr
    }
}

impl Node<'_> {
    /// Another expression of the same function.
    pub fn at(self, id: ExprId) -> Self {
        Self { expr: &self.exprs[id], ..self }
    }
}

/// Gives the replacement for a term whose operands have been rewritten, unless it turns out to need
/// none. What it emits runs just before the term's statement, or in the prelude of its condition,
/// which is safe once effects are sequenced. What it builds is not rewritten again.
pub type ExprRule<Rules> = for<'b> fn(&mut Rules, Term<'b>) -> Option<Term<'b>>;

/// A set of rules that share one walk.
pub trait ExprRules: Sized {
    /// The rule for `node`. It is asked of a whole expression before any part of that is rewritten,
    /// and of dead nodes too.
    fn rule(&self, node: Node) -> Option<ExprRule<Self>>;
}

/// Applies `rules` to every expression of the shader.
pub fn apply_rules(shader: &mut Shader, rules: &mut impl ExprRules) {
    rewrite_where(shader, &mut Everywhere(rules), |it, shader, id| shader.concerns(id, it.0));
}

/// A quicker [`apply_rules`] that walks nothing, and so also replaces dead nodes. The rules must
/// emit no statement, record nothing and take no leaf, and each is given a copy of its node.
pub fn apply_plain_rules<Rules: ExprRules>(shader: &mut Shader, rules: &mut Rules) {
    let mut chosen = Vec::new();
    for id in shader.functions.ids() {
        let nodes = shader.functions[id].exprs.nodes.ids().zip(shader.nodes(id));
        chosen.extend(nodes.filter_map(|(node_id, node)| Some((id, node_id, rules.rule(node)?))));
    }
    if chosen.is_empty() {
        return;
    }
    edit(shader, |b| {
        for in_function in chosen.chunk_by(|one, next| one.0 == next.0) {
            b.rebuild(in_function[0].0, |body| {
                for &(_, id, rule) in in_function {
                    let old = b.term(id);
                    b.at(old.span());
                    if let Some(new) = rule(rules, b.expr(old.kind(), old.ty)) {
                        old.replace_with(new);
                    }
                }
                debug_assert!(b.block.borrow().is_empty(), "a plain rule emits nothing");
                b.keep_all(body);
            });
        }
    });
}

struct Everywhere<'a, Rules>(&'a mut Rules);

impl<Rules: ExprRules> Rewriter for Everywhere<'_, Rules> {
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self.0)
    }
}

/// Offers `replace` each expression but the constants, in the functions that may contain any of
/// `constructs`.
pub fn rewrite_exprs<Replace: FnMut(Term) -> Option<Term>>(
    shader: &mut Shader,
    constructs: Constructs,
    replace: Replace,
) {
    struct OneRule<Replace>(Replace);

    impl<Replace: FnMut(Term) -> Option<Term>> ExprRules for OneRule<Replace> {
        fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
            match node.kind {
                ExprKind::Constant(_) => None,
                _ => Some(|this, term| this.0(term)),
            }
        }
    }

    rewrite_where(shader, &mut Everywhere(&mut OneRule(replace)), |_, shader, id| {
        shader.functions[id].constructs.intersects(constructs)
    });
}

impl Shader {
    /// Every node of a function, live or dead, in no useful order. That is quicker than a walk.
    pub fn nodes(&self, id: FunctionId) -> impl Iterator<Item = Node<'_>> {
        let exprs = &self.functions[id].exprs;
        exprs.nodes.items().iter().map(move |expr| Node { shader: self, exprs, expr })
    }

    /// Whether any of `rules` may apply in a function.
    pub fn concerns(&self, id: FunctionId, rules: &impl ExprRules) -> bool {
        self.nodes(id).any(|node| rules.rule(node).is_some())
    }
}

impl Term<'_> {
    /// Applies `rules` to this expression and all that is under it, operands first.
    #[inline]
    pub fn rewritten(self, rules: &mut impl ExprRules) -> Self {
        let mut root = self;
        self.for_each_replacement(rules, |old, link, new| match old.id == self.id {
            true => root = new,
            false => self.b.function_mut().exprs.relink(link, new.id),
        });
        root
    }

    /// The same, but a node takes over what its replacement computes, which must not contain it. So
    /// what an analysis has recorded for the node still holds.
    #[inline]
    pub fn rewritten_in_place(self, rules: &mut impl ExprRules) -> Self {
        self.for_each_replacement(rules, |old, _, new| old.replace_with(new));
        self
    }

    #[inline]
    fn for_each_replacement(
        self,
        rules: &mut impl ExprRules,
        mut put: impl FnMut(Self, Link, Self),
    ) {
        let (b, mut chosen) = (self.b, SmallVec::<[_; 8]>::new());
        self.inspect(|root| {
            let rules = &*rules;
            let choose =
                move |id, expr: &Expr, link| Some((id, link, rules.rule(Node { expr, ..root })?));
            root.exprs.find(self.id, &mut chosen, choose);
        });
        for &(id, link, rule) in chosen.iter().take_while(|_| !b.budget.is_exhausted()) {
            let old = b.term(id);
            if let Some(new) = rule(rules, old) {
                put(old, link, new);
            }
        }
    }

    /// Whether this expression, or any under it, is `wanted`.
    pub fn holds(self, wanted: impl Fn(Node) -> bool) -> bool {
        self.inspect(|root| root.exprs.any(self.id, move |expr| wanted(Node { expr, ..root })))
    }

    /// Lets `look`, which may build nothing, see this term as a node.
    pub fn inspect<R>(self, look: impl FnOnce(Node) -> R) -> R {
        let (shader, exprs) = (&*self.b.shader(), &self.b.function().exprs);
        look(Node { shader, exprs, expr: &exprs[self.id] })
    }
}
