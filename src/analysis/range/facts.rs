//! What is known about a function's locals at one point of a walk through it.

use super::Range;
use crate::ast::LocalId;

/// One component of a local; a scalar has only the first.
#[derive(Clone, Copy)]
pub struct Subject {
    pub local: LocalId,
    pub lane: u32,
}

/// Facts form a stack, so that leaving a branch forgets what held only inside it. Writing a
/// variable outdates every fact about it, including those that leaving the branch uncovers.
pub struct KnownRanges {
    stack: Vec<KnownRange>,
    locals: Vec<History>,
}

struct KnownRange {
    subject: Subject,
    range: Range,
    /// How many writes of the local came before it.
    version: u32,
    /// What the subject's entry in [`History::newest`] was before.
    hidden: u32,
}

#[derive(Clone, Copy, Default)]
struct History {
    /// For each component, the height of the stack at its newest fact, or 0.
    newest: [u32; 4],
    version: u32,
}

/// A height of the stack to go back to.
#[derive(Clone, Copy)]
pub struct StackHeight(usize);

impl KnownRanges {
    pub fn new(local_count: usize) -> Self {
        Self { stack: Vec::new(), locals: vec![History::default(); local_count] }
    }

    pub fn get(&self, subject: Subject) -> Option<Range> {
        let history = &self.locals[subject.local.index()];
        let fact = &self.stack[history.newest[subject.lane as usize].checked_sub(1)? as usize];
        (fact.version == history.version).then_some(fact.range)
    }

    pub fn set(&mut self, subject: Subject, range: Range) {
        let history = &mut self.locals[subject.local.index()];
        let newest = &mut history.newest[subject.lane as usize];
        self.stack.push(KnownRange { subject, range, version: history.version, hidden: *newest });
        *newest = self.stack.len() as u32;
    }

    pub fn note_write(&mut self, local: LocalId) {
        self.locals[local.index()].version += 1;
    }

    /// How many writes of `local` have been noted.
    pub fn writes(&self, local: LocalId) -> u32 {
        self.locals[local.index()].version
    }

    pub fn mark(&self) -> StackHeight {
        StackHeight(self.stack.len())
    }

    pub fn restore(&mut self, StackHeight(height): StackHeight) {
        for KnownRange { subject, hidden, .. } in self.stack.drain(height..).rev() {
            self.locals[subject.local.index()].newest[subject.lane as usize] = hidden;
        }
    }
}
