//! Behaviour analysis: the ways in which a statement can end.

use bitflags::bitflags;

use crate::ast::{Block, StmtKind};

bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Behavior: u8 {
        const NEXT = 1 << 0;
        const RETURN = 1 << 1;
        const BREAK = 1 << 2;
        const CONTINUE = 1 << 3;
    }
}

impl Behavior {
    /// Whether the following statement can run.
    pub fn completes(self) -> bool {
        self.contains(Self::NEXT)
    }

    /// Whether a loop body with this behaviour can reach the `continuing` block.
    pub fn continues(self) -> bool {
        self.intersects(Self::NEXT | Self::CONTINUE)
    }

    /// This statement, followed by `next`.
    pub fn then(self, next: Self) -> Self {
        if self.completes() { (self - Self::NEXT) | next } else { self }
    }

    /// A `switch`, where `self` is the union of its cases.
    pub fn as_switch(self) -> Self {
        if self.contains(Self::BREAK) { (self | Self::NEXT) - Self::BREAK } else { self }
    }

    /// A loop with `self` as its body; empty if it can never end.
    pub fn as_loop(self, has_condition: bool, has_break_if: bool) -> Self {
        let exits =
            has_condition || self.contains(Self::BREAK) || (has_break_if && self.continues());
        (self & Self::RETURN) | if exits { Self::NEXT } else { Self::empty() }
    }

    /// Walks the whole block.
    pub fn of_block(block: &Block) -> Self {
        block.iter().fold(Self::NEXT, |before, stmt| before.then(Self::of(&stmt.kind)))
    }

    pub fn of(kind: &StmtKind) -> Self {
        match kind {
            StmtKind::Block(block) => Self::of_block(block),
            StmtKind::If { arms, otherwise } => {
                arms.iter().map(|arm| &arm.body).chain([otherwise]).map(Self::of_block).collect()
            }
            StmtKind::Switch { cases, .. } => {
                cases.iter().map(|case| Self::of_block(&case.body)).collect::<Self>().as_switch()
            }
            StmtKind::Loop(parts) => Self::of_block(&parts.body)
                .as_loop(parts.condition.is_some(), parts.break_if.is_some()),
            StmtKind::Break => Self::BREAK,
            StmtKind::Continue => Self::CONTINUE,
            StmtKind::Return(_) => Self::RETURN,
            StmtKind::Let(..)
            | StmtKind::Var(..)
            | StmtKind::Assign { .. }
            | StmtKind::Evaluate(_)
            | StmtKind::Discard => Self::NEXT,
        }
    }
}
