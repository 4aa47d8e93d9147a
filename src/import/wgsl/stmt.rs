//! Statements.

use smallvec::{SmallVec, smallvec};
use wgslc_syntax::BinaryOp;

use super::WgslExpr;

pub type WgslBlock = Vec<WgslStmt>;

pub enum WgslStmt {
    Assign {
        place: WgslExpr,
        value: WgslExpr,
    },
    Evaluate(WgslExpr),
    If {
        condition: WgslExpr,
        accept: WgslBlock,
        reject: WgslBlock,
    },
    Switch {
        selector: WgslExpr,
        cases: Vec<WgslCase>,
    },
    Loop {
        body: WgslBlock,
        continuing: WgslBlock,
    },
    /// The last statement of `continuing`.
    BreakIf(WgslExpr),
    Break,
    Continue,
    Return(Option<WgslExpr>),
    Discard,
    /// This and the following come only from the last steps of tidying.
    Declare {
        local: usize,
        value: Option<WgslExpr>,
        changes: bool,
    },
    Update {
        place: WgslExpr,
        op: BinaryOp,
        value: WgslExpr,
    },
    /// `start` and `step` have at most one statement each. With neither, it is a `while`.
    For {
        start: WgslBlock,
        condition: WgslExpr,
        step: WgslBlock,
        body: WgslBlock,
    },
}

pub struct WgslCase {
    /// `None` is `default`.
    pub selectors: Vec<Option<WgslExpr>>,
    pub body: WgslBlock,
}

/// Lists the parts of a statement, by shared or by mutable reference.
macro_rules! parts {
    ($stmt:expr, $($reference:tt)+) => {
        match $stmt {
            WgslStmt::Assign { place, value } | WgslStmt::Update { place, value, .. } => {
                (smallvec![value, place], smallvec![])
            }
            WgslStmt::Evaluate(expr) | WgslStmt::BreakIf(expr) => (smallvec![expr], smallvec![]),
            WgslStmt::Return(value) | WgslStmt::Declare { value, .. } => {
                (value.into_iter().collect(), smallvec![])
            }
            WgslStmt::If { condition, accept, reject } => {
                (smallvec![condition], smallvec![accept, reject])
            }
            WgslStmt::Switch { selector, cases } => {
                (smallvec![selector], cases.into_iter().map(|case| $($reference)+ case.body).collect())
            }
            WgslStmt::Loop { body, continuing } => (smallvec![], smallvec![body, continuing]),
            WgslStmt::For { start, condition, step, body } => {
                (smallvec![condition], smallvec![start, body, step])
            }
            WgslStmt::Break | WgslStmt::Continue | WgslStmt::Discard => (smallvec![], smallvec![]),
        }
    };
}

type Few<T> = SmallVec<[T; 2]>;

impl WgslStmt {
    pub fn when(condition: WgslExpr, accept: WgslBlock) -> Self {
        Self::If { condition, accept, reject: Vec::new() }
    }

    /// Its own expressions, and its blocks in the order that they run.
    pub fn parts(&self) -> (Few<&WgslExpr>, Few<&WgslBlock>) {
        parts!(self, &)
    }

    pub fn parts_mut(&mut self) -> (Few<&mut WgslExpr>, Few<&mut WgslBlock>) {
        parts!(self, &mut)
    }

    pub fn is_jump(&self) -> bool {
        matches!(self, Self::Break | Self::Continue | Self::Return(_))
    }

    /// Whether it has a `break` that leaves the construct around it.
    pub fn breaks(&self) -> bool {
        match self {
            Self::Break | Self::BreakIf(_) => true,
            Self::If { accept, reject, .. } => accept.iter().chain(reject).any(Self::breaks),
            _ => false,
        }
    }

    /// Whether it has a `continue` of the loop around it.
    pub fn continues(&self) -> bool {
        match self {
            Self::Continue => true,
            Self::Loop { .. } | Self::For { .. } => false,
            _ => self.parts().1.into_iter().flatten().any(Self::continues),
        }
    }

    /// Calls `visit` on itself and on all that it holds.
    pub fn walk(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        self.parts().1.into_iter().flatten().for_each(|inner| inner.walk(visit));
    }
}
