//! What each `let` stands for, so that a rule can match across statements.

use crate::ast::{ExprId, ExprKind, Exprs, LocalId};
use crate::builtins::Family;
use crate::eval::Operation;
use crate::transform::toolkit::Term;
use crate::types::Value;

/// A larger definition is not looked into, which bounds the work and the copying at each use.
const MOST_NODES: u32 = 32;

/// By local: its value, if evaluating that again anywhere in its scope gives the same.
#[derive(Default)]
pub struct Definitions(Vec<Option<ExprId>>);

impl Definitions {
    pub fn define(&mut self, local: LocalId, value: Term) {
        if is_repeatable(value) {
            self.0.resize(self.0.len().max(local.index() + 1), None);
            self.0[local.index()] = Some(self.resolve(value).id);
        }
    }

    /// The definition of `term`, or else itself. What is taken from it must be copied.
    pub fn resolve<'b>(&self, term: Term<'b>) -> Term<'b> {
        match term.kind() {
            ExprKind::Local(local) if let Some(&Some(value)) = self.0.get(local.index()) => {
                term.b.term(value)
            }
            _ => term,
        }
    }

    pub fn constant(&self, term: Term) -> Option<Value> {
        self.resolve(term).constant()
    }

    /// `part` of what `whole` resolves to, unless using it would compute it a second time.
    pub fn take<'b>(&self, whole: Term<'b>, part: ExprId) -> Option<Term<'b>> {
        let part = whole.b.term(part);
        (part.kind().is_leaf() || !whole.kind().is_leaf()).then_some(part)
    }

    /// Whether two values of one statement, or of definitions that it uses, are surely equal.
    pub fn are_same(&self, left: Term, right: Term) -> bool {
        let (left, right) = (self.resolve(left), self.resolve(right));
        left.id == right.id || are_alike(&left.b.function().exprs, left.id, right.id)
    }
}

fn is_repeatable(value: Term) -> bool {
    let (shader, exprs) = (value.b.shader(), &value.b.function().exprs);
    let (mut nodes, mut is_steady) = (0, true);
    exprs.walk(value.id, &mut |id| {
        nodes += 1;
        is_steady &= match exprs[id].kind {
            ExprKind::Load(place) => !shader.space_of(exprs, place).1.writes(),
            ExprKind::Builtin(builtin, _) => builtin.row().family == Family::Value,
            ExprKind::Call(..) => false,
            _ => true,
        };
    });
    is_steady && nodes <= MOST_NODES
}

fn are_alike(exprs: &Exprs, left: ExprId, right: ExprId) -> bool {
    use ExprKind::*;
    let operands = |id| {
        let mut all = smallvec::SmallVec::<[ExprId; 4]>::new();
        exprs.for_each_operand(id, |operand| all.push(operand));
        all
    };
    let is_same_node = match (exprs[left].kind, exprs[right].kind) {
        (Constant(left), Constant(right)) => left == right,
        (Local(left), Local(right)) | (Variable(left), Variable(right)) => left == right,
        (Override(left), Override(right)) => left == right,
        (Global(left), Global(right)) => left == right,
        (Load(_), Load(_)) | (Deref(_), Deref(_)) => true,
        (left, right) => Operation::of(left).is_some_and(|it| Some(it) == Operation::of(right)),
    };
    is_same_node && exprs[left].ty == exprs[right].ty && {
        let (left, right) = (operands(left), operands(right));
        left.len() == right.len()
            && left.into_iter().zip(right).all(|(left, right)| are_alike(exprs, left, right))
    }
}
