//! Blocks, and the phis that variables need where blocks meet.
//!
//! In structured code every edge leads forward to a label that is placed later, or back to the head
//! of a loop. A forward edge notes the values of the variables, and the label gets a phi for each
//! on which its edges disagree. A loop starts with a phi for every variable, and at its end gives up
//! those that it did not change.

use smallvec::SmallVec;

use super::builder::ENTRY;
use super::{BasicBlock, BlockId, InstructionSet, Operator, Purity, RoutineBuilder, ValueId};
use crate::base::{Id, List};

/// One way out of a block.
type Edge = Id<BlockId>;

/// A place that code may jump forward to.
#[derive(Default)]
pub struct JumpLabel {
    /// The edges that lead here.
    uses: SmallVec<[Edge; 2]>,
    /// Each block that leads here, and where in `values` its variables are.
    arrivals: SmallVec<[(BlockId, List<ValueId>); 2]>,
    values: Vec<ValueId>,
}

impl JumpLabel {
    pub fn is_used(&self) -> bool {
        !self.uses.is_empty()
    }
}

pub struct LoopHead {
    block: BlockId,
    /// One for each variable.
    phis: List<()>,
}

impl<T: InstructionSet> RoutineBuilder<T> {
    /// Whether a block is open. If not, nothing may be added until one is.
    pub fn is_reachable(&self) -> bool {
        self.is_reachable
    }

    /// Ends the open block with `op`. The caller must lead each of its `edges` somewhere.
    pub fn terminate(&mut self, op: T, operands: &[ValueId], edges: usize) -> List<BlockId> {
        debug_assert!(self.is_reachable);
        self.target(op, Purity::Steers, T::VOID, operands);
        let last = self.last_block();
        self.is_reachable = false;
        self.routine.blocks[last].successors =
            self.routine.edges.push_list((0..edges).map(|_| ENTRY));
        self.routine.blocks[last].successors
    }

    /// Leads an edge of the block that has just ended to `label`.
    pub fn lead(&mut self, edge: Edge, label: &mut JumpLabel) {
        label.uses.push(edge);
        if label.arrivals.last().is_none_or(|&(from, _)| from != self.last_block()) {
            let start = label.values.len();
            label.values.extend_from_slice(&self.variables);
            label.arrivals.push((self.last_block(), List::from_range(start..label.values.len())));
            self.copies += self.variables.len();
        }
    }

    /// Opens a block that only `edge`, of the block that has just ended, leads to.
    pub fn follow(&mut self, edge: Edge) {
        let predecessors = self.routine.edges.push_list([self.last_block()]);
        self.routine.edges[edge] = self.open(predecessors);
    }

    /// Opens the block of a label that is used. The variables are then those that every edge had.
    pub fn enter(&mut self, label: JumpLabel) {
        // What has been a dominator ever since the first edge dominates them all.
        let (first, first_values) = label.arrivals[0];
        while let Some(&later) = self.dominators.last().filter(|&&block| block > first) {
            self.dominators.pop();
            self.dominates[later.index()] = false;
        }
        let predecessors = self.routine.edges.push_list(label.arrivals.iter().map(|from| from.0));
        let block = self.open(predecessors);
        label.uses.iter().for_each(|&edge| self.routine.edges[edge] = block);

        let lengths = label.arrivals.iter().map(|(_, values)| values.len());
        self.variables.clear();
        self.variables.extend_from_slice(&label.values[..lengths.min().unwrap_or(0)]);
        for variable in 0..self.variables.len() {
            let along = |values: List<ValueId>| label.values[values.at(variable).index()];
            let incoming = label.arrivals.iter().map(|&(_, values)| along(values));
            if incoming.clone().any(|value| value != along(first_values)) {
                self.variables[variable] = self.merge(incoming);
            }
        }
    }

    /// The same, but if the only edge is a jump from the last block, that block goes on instead.
    pub fn enter_or_resume(&mut self, label: JumpLabel) {
        let last = self.last_block();
        let edges = self.routine.blocks[last].successors;
        if edges.len() != 1 || label.uses[..] != [edges.at(0)] {
            return self.enter(label);
        }
        let jump = self.routine.instructions(last).next_back().expect("the block has ended");
        self.routine.definitions[jump.index()].operator = Operator::Removed;
        self.is_reachable = true;
        self.variables = label.values;
    }

    /// Opens the head of a loop, which the block that has just ended jumps to.
    pub fn enter_loop(&mut self) -> LoopHead {
        let before = self.last_block();
        let predecessors = self.routine.edges.push_list([before; 2]);
        let (edge, block) = (self.routine.blocks[before].successors.at(0), self.open(predecessors));
        self.routine.edges[edge] = block;
        let start = self.routine.definitions.len();
        self.settled_from = start;
        for variable in 0..self.variables.len() {
            let initial = self.variables[variable];
            self.variables[variable] = self.phi(&[initial; 2]);
        }
        LoopHead { block, phis: List::from_range(start..self.routine.definitions.len()) }
    }

    /// Leads an edge of the block that has just ended `back` to `head`, if the loop can repeat.
    pub fn close_loop(&mut self, head: LoopHead, back: Option<Edge>) {
        let predecessors = self.routine.blocks[head.block].predecessors;
        if let Some(back) = back {
            self.routine.edges[back] = head.block;
            self.routine.edges[predecessors.at(1)] = self.last_block();
        } else {
            let first = predecessors.range().start;
            self.routine.blocks[head.block].predecessors = List::from_range(first..first + 1);
        }
        for (variable, phi) in head.phis.ids().enumerate() {
            let next = back.map(|_| self.routine.without_aliases(self.variables[variable]));
            let operands = self.routine[phi].operands;
            match next.filter(|&next| next != phi && next != self.routine.operands[operands.at(0)])
            {
                Some(next) => self.routine.operands[operands.at(1)] = next,
                None => self.routine.definitions[phi.index()].operator = Operator::Alias,
            }
        }
    }

    /// Frees the variables of the phis that loops have given up.
    pub fn forget_aliases(&mut self) {
        for value in &mut self.variables {
            *value = self.routine.without_aliases(*value);
        }
    }

    fn open(&mut self, predecessors: List<BlockId>) -> BlockId {
        let block = self.routine.blocks.push(BasicBlock {
            start: self.routine.definitions.len() as u32,
            predecessors,
            successors: List::EMPTY,
        });
        self.dominators.push(block);
        self.dominates.push(true);
        self.is_reachable = true;
        block
    }

    fn merge(&mut self, incoming: impl Iterator<Item = ValueId>) -> ValueId {
        let incoming: SmallVec<[_; 4]> =
            incoming.map(|value| self.routine.without_aliases(value)).collect();
        let agree = incoming.iter().all(|&value| value == incoming[0]);
        if agree { incoming[0] } else { self.phi(&incoming) }
    }

    fn phi(&mut self, incoming: &[ValueId]) -> ValueId {
        self.push(Operator::Phi, Purity::Pure, self.ty(incoming[0]), incoming, self.last_block())
    }
}
