//! The node for the current value of each local variable.
//!
//! Copying that state at each branch would cost variables times branches. Instead every change is
//! logged, and branching and merging touch only the variables that changed.

use super::graph::{Graph, NodeId, UNIFORM};
use crate::ast::LocalId;

#[derive(Default)]
pub struct VariableValues {
    slots: Vec<VariableState>,
    /// Each change, with the value that it replaced.
    log: Vec<(LocalId, NodeId)>,
    scan: u32,
    /// How many entries of the log have been read since the budget was charged.
    steps: usize,
}

#[derive(Clone, Copy)]
struct VariableState {
    value: NodeId,
    /// The last scan of the log that met this variable.
    scan: u32,
}

/// A moment in the walk.
#[derive(Clone, Copy)]
pub struct LogPosition(usize);

/// A point that several paths lead to, such as the end of an `if` or the exit of a loop.
#[derive(Default)]
pub struct Meeting {
    last_arrival: Option<LogPosition>,
    /// Values at earlier arrivals, where they differ from those at the next.
    earlier: Vec<(LocalId, NodeId)>,
}

impl VariableValues {
    pub fn reset(&mut self, locals: usize) {
        self.slots.clear();
        self.slots.resize(locals, VariableState { value: UNIFORM, scan: 0 });
        self.log.clear();
    }

    pub fn get(&self, local: LocalId) -> NodeId {
        self.slots[local.index()].value
    }

    /// Gives a first value, which nothing before the declaration can see and so needs no log.
    pub fn declare(&mut self, local: LocalId, value: NodeId) {
        self.slots[local.index()].value = value;
    }

    pub fn set(&mut self, local: LocalId, value: NodeId) {
        let old = std::mem::replace(&mut self.slots[local.index()].value, value);
        if old != value {
            self.log.push((local, old));
        }
    }

    pub fn take_steps(&mut self) -> usize {
        std::mem::take(&mut self.steps)
    }

    pub fn mark(&self) -> LogPosition {
        LogPosition(self.log.len())
    }

    /// Visits each variable that has changed since `mark`, with the value that it had then.
    fn for_each_change(
        &mut self,
        mark: LogPosition,
        mut visit: impl FnMut(&mut Self, LocalId, NodeId),
    ) {
        self.scan += 1;
        self.steps += self.log.len() - mark.0;
        for position in mark.0..self.log.len() {
            let (local, old) = self.log[position];
            let slot = &mut self.slots[local.index()];
            if std::mem::replace(&mut slot.scan, self.scan) != self.scan && slot.value != old {
                visit(self, local, old);
            }
        }
    }

    /// Restores the values at `mark`, and returns a later mark for them that is cheaper to restore.
    pub fn rewind(&mut self, mark: LogPosition) -> LogPosition {
        self.for_each_change(mark, Self::set);
        self.mark()
    }

    /// Notes that the current values can reach `meeting`.
    pub fn arrive(&mut self, meeting: &mut Meeting) {
        if let Some(mark) = meeting.last_arrival.replace(self.mark()) {
            self.for_each_change(mark, |_, local, old| meeting.earlier.push((local, old)));
        }
    }

    /// Goes on from `meeting`, with each variable the join of its values at the arrivals.
    pub fn depart(&mut self, meeting: Meeting, graph: &mut Graph) {
        let Some(mark) = meeting.last_arrival else { return };
        self.rewind(mark);
        for (local, value) in meeting.earlier {
            self.set(local, graph.join(self.get(local), value));
        }
    }
}
