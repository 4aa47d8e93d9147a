//! Statements. The resolver drops those that follow a statement that never completes.

use super::{ExprId, LocalId};
use crate::base::{BinaryOp, Span};
use crate::types::{Constants, Value};

pub type Block = Vec<Stmt>;
/// One pointer wide, since `if` is what decides the size of a statement.
pub type Arms = thin_vec::ThinVec<Arm>;

#[derive(Clone, Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum StmtKind {
    Let(LocalId, ExprId),
    /// Without an initializer, the variable is zeroed each time that this runs.
    Var(LocalId, Option<ExprId>),
    /// `place = value` or `place op= value`; `++` and `--` add and subtract a constant 1.
    Assign {
        place: ExprId,
        op: Option<BinaryOp>,
        value: ExprId,
    },
    /// Runs an expression and ignores its value, if it has one.
    Evaluate(ExprId),
    Block(Block),
    /// `if` with all its `else if`s; there is at least one arm.
    If {
        arms: Arms,
        otherwise: Block,
    },
    /// Exactly one case is the default, and none falls through.
    Switch {
        selector: ExprId,
        cases: Vec<Case>,
    },
    Loop(Box<Loop>),
    Break,
    Continue,
    Return(Option<ExprId>),
    Discard,
}

#[derive(Clone, Debug)]
pub struct Arm {
    /// Runs before the condition, and is in scope for the rest of the chain. The first arm has none.
    pub prelude: Block,
    pub condition: ExprId,
    pub body: Block,
}

#[derive(Clone, Debug, Default)]
pub struct Case {
    pub values: Vec<Value>,
    pub is_default: bool,
    /// Where the values are listed.
    pub span: Span,
    pub body: Block,
}

impl Case {
    /// Each value, with its span if that mentions a `const`.
    pub fn selectors<'a>(
        &'a self,
        constants: &'a Constants,
    ) -> impl Iterator<Item = (Value, Span)> {
        constants.mentions.among(self.span, &self.values)
    }
}

/// `loop`, `while` and `for`. The parts run in this order, each in scope for those after it.
#[derive(Clone, Debug, Default)]
pub struct Loop {
    /// Runs once.
    pub initializer: Block,
    /// Runs before the condition on each turn.
    pub prelude: Block,
    pub condition: Option<ExprId>,
    pub body: Block,
    /// Where `continue` goes: `continuing`, or the update of a `for`. Empty if nothing reaches it.
    pub continuing: Block,
    pub break_if: Option<ExprId>,
    /// Whether a counter provably ends it, once range analysis has looked.
    pub is_finite: Option<bool>,
    /// Whether the target's compiler is told not to unroll it. Only in lowered code.
    pub stays_rolled: bool,
}

/// A direct part of a statement.
#[derive(Clone, Copy)]
pub enum Part<'a> {
    Expr(ExprId),
    Block(&'a Block),
}

impl StmtKind {
    /// What a statement without blocks computes and then stores, returns or ignores.
    pub fn value(&self) -> Option<ExprId> {
        match *self {
            Self::Let(_, value) | Self::Assign { value, .. } | Self::Evaluate(value) => Some(value),
            Self::Var(_, value) | Self::Return(value) => value,
            _ => None,
        }
    }
}

impl Stmt {
    /// Visits those of the statement's own blocks that are not empty, in order.
    #[inline]
    pub fn for_each_block<'a>(&'a self, mut visit: impl FnMut(&'a Block)) {
        if self.kind.value().is_none() {
            self.for_each_part(|part| match part {
                Part::Block(block) if !block.is_empty() => visit(block),
                _ => {}
            });
        }
    }

    /// Visits the statement's own blocks, in order.
    pub fn for_each_block_mut(&mut self, mut visit: impl FnMut(&mut Block)) {
        match &mut self.kind {
            StmtKind::Block(block) => visit(block),
            StmtKind::If { arms, otherwise } => {
                for arm in arms {
                    visit(&mut arm.prelude);
                    visit(&mut arm.body);
                }
                visit(otherwise);
            }
            StmtKind::Switch { cases, .. } => {
                cases.iter_mut().for_each(|case| visit(&mut case.body))
            }
            StmtKind::Loop(parts) => {
                let Loop { initializer, prelude, body, continuing, .. } = &mut **parts;
                [initializer, prelude, body, continuing].into_iter().for_each(visit);
            }
            _ => {}
        }
    }

    /// Visits the statement's own expressions and blocks, in order.
    pub fn for_each_part<'a>(&'a self, mut visit: impl FnMut(Part<'a>)) {
        match &self.kind {
            StmtKind::Let(_, value)
            | StmtKind::Var(_, Some(value))
            | StmtKind::Evaluate(value)
            | StmtKind::Return(Some(value)) => visit(Part::Expr(*value)),
            StmtKind::Assign { place, value, .. } => {
                visit(Part::Expr(*place));
                visit(Part::Expr(*value));
            }
            StmtKind::Block(block) => visit(Part::Block(block)),
            StmtKind::If { arms, otherwise } => {
                for arm in arms {
                    visit(Part::Block(&arm.prelude));
                    visit(Part::Expr(arm.condition));
                    visit(Part::Block(&arm.body));
                }
                visit(Part::Block(otherwise));
            }
            StmtKind::Switch { selector, cases } => {
                visit(Part::Expr(*selector));
                cases.iter().for_each(|case| visit(Part::Block(&case.body)));
            }
            StmtKind::Loop(parts) => {
                visit(Part::Block(&parts.initializer));
                visit(Part::Block(&parts.prelude));
                parts.condition.map(Part::Expr).into_iter().for_each(&mut visit);
                visit(Part::Block(&parts.body));
                visit(Part::Block(&parts.continuing));
                parts.break_if.map(Part::Expr).into_iter().for_each(visit);
            }
            StmtKind::Var(_, None)
            | StmtKind::Return(None)
            | StmtKind::Break
            | StmtKind::Continue
            | StmtKind::Discard => {}
        }
    }
}

/// Visits every statement in `block`, at any depth, each before those inside it.
pub fn walk_stmts<'a>(block: &'a Block, visit: &mut impl FnMut(&'a Stmt)) {
    for stmt in block {
        visit(stmt);
        stmt.for_each_block(|inner| walk_stmts(inner, visit));
    }
}
