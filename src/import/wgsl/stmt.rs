//! Statements.

use smallvec::{SmallVec, smallvec};
use wgslc_syntax::BinaryOp;

use super::Expr;

pub type Block = Vec<Stmt>;

pub enum Stmt {
    Assign {
        place: Expr,
        value: Expr,
    },
    Evaluate(Expr),
    If {
        condition: Expr,
        accept: Block,
        reject: Block,
    },
    Switch {
        selector: Expr,
        cases: Vec<Case>,
    },
    Loop {
        body: Block,
        continuing: Block,
    },
    /// The last statement of `continuing`.
    BreakIf(Expr),
    Break,
    Continue,
    Return(Option<Expr>),
    Discard,
    /// This and the following come only from the last steps of tidying.
    Declare {
        local: usize,
        value: Option<Expr>,
        changes: bool,
    },
    Update {
        place: Expr,
        op: BinaryOp,
        value: Expr,
    },
    /// `start` and `step` have at most one statement each. With neither, it is a `while`.
    For {
        start: Block,
        condition: Expr,
        step: Block,
        body: Block,
    },
}

pub struct Case {
    /// `None` is `default`.
    pub selectors: Vec<Option<Expr>>,
    pub body: Block,
}

/// Lists the parts of a statement, by shared or by mutable reference.
macro_rules! parts {
    ($stmt:expr, $($reference:tt)+) => {
        match $stmt {
            Stmt::Assign { place, value } | Stmt::Update { place, value, .. } => {
                (smallvec![value, place], smallvec![])
            }
            Stmt::Evaluate(expr) | Stmt::BreakIf(expr) => (smallvec![expr], smallvec![]),
            Stmt::Return(value) | Stmt::Declare { value, .. } => {
                (value.into_iter().collect(), smallvec![])
            }
            Stmt::If { condition, accept, reject } => {
                (smallvec![condition], smallvec![accept, reject])
            }
            Stmt::Switch { selector, cases } => {
                (smallvec![selector], cases.into_iter().map(|case| $($reference)+ case.body).collect())
            }
            Stmt::Loop { body, continuing } => (smallvec![], smallvec![body, continuing]),
            Stmt::For { start, condition, step, body } => {
                (smallvec![condition], smallvec![start, body, step])
            }
            Stmt::Break | Stmt::Continue | Stmt::Discard => (smallvec![], smallvec![]),
        }
    };
}

type Few<T> = SmallVec<[T; 2]>;

impl Stmt {
    pub fn when(condition: Expr, accept: Block) -> Self {
        Self::If { condition, accept, reject: Vec::new() }
    }

    /// Its own expressions, and its blocks in the order that they run.
    pub fn parts(&self) -> (Few<&Expr>, Few<&Block>) {
        parts!(self, &)
    }

    pub fn parts_mut(&mut self) -> (Few<&mut Expr>, Few<&mut Block>) {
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
