//! Blocks, and the phis that variables need where blocks meet.
//!
//! In structured code every edge leads forward to a label that is placed later, or back to the head
//! of a loop. A forward edge notes the values of the variables, and the label gets a phi for each
//! on which its edges disagree. A loop starts with a phi for every variable, and at its end gives up
//! those that it did not change.

use std::hash::Hash;

use smallvec::SmallVec;

use super::builder::ENTRY;
use super::{
    BasicBlock, BlockId, Operator, Primitive, Purity, RoutineBuilder, Terminator, ValueId,
};
use crate::base::{Id, List};

/// A place that code may jump forward to.
#[derive(Default)]
pub struct JumpLabel {
    /// The successors that are to be its block.
    uses: SmallVec<[Id<BlockId>; 2]>,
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

impl<T: Copy + Eq + Hash> RoutineBuilder<T> {
    /// Whether the code here can run. If not, nothing may be added until a label is placed.
    pub fn is_reachable(&self) -> bool {
        self.is_reachable
    }

    pub fn jump(&mut self, label: &mut JumpLabel) {
        if self.is_reachable {
            let successors = self.terminate(Terminator::Jump, 1);
            self.arrive(label, successors.at(0));
        }
    }

    /// Jumps if `condition` is `wanted`, and otherwise goes on.
    pub fn jump_if(&mut self, condition: ValueId, wanted: bool, label: &mut JumpLabel) {
        if let Some(opposite) = self.negated_operand(condition) {
            return self.jump_if(opposite, !wanted, label);
        }
        match self.routine.number(condition) {
            Some(known) if (known.bits != 0) == wanted => self.jump(label),
            Some(_) => {}
            None => {
                let successors = self.terminate(Terminator::Branch(condition), 2);
                self.arrive(label, successors.at(usize::from(!wanted)));
                self.routine.edges[successors.at(usize::from(wanted))] = self.follow();
            }
        }
    }

    /// Jumps to the label that `cases` gives for the value of `selector`, or else to the `default`.
    /// No other edge may lead to these labels.
    pub fn switch(
        &mut self,
        selector: ValueId,
        cases: &[(ValueId, usize)],
        default: usize,
        labels: &mut [JumpLabel],
    ) {
        if cases.is_empty() || self.routine.number(selector).is_some() {
            let chosen = cases.iter().find(|&&(constant, _)| constant == selector);
            return self.jump(&mut labels[chosen.map_or(default, |&(_, label)| label)]);
        }
        let constants = self.routine.operands.push_list(cases.iter().map(|case| case.0));
        let successors = self.terminate(Terminator::Switch(selector, constants), cases.len() + 1);
        let targets = [default].into_iter().chain(cases.iter().map(|case| case.1));
        for (successor, label) in successors.ids().zip(targets) {
            self.arrive(&mut labels[label], successor);
        }
    }

    /// Goes on at `label`, into which the code before it falls if it can. The variables are then
    /// those that every edge had.
    pub fn place(&mut self, mut label: JumpLabel) {
        if !label.is_used() {
            return;
        }
        self.jump(&mut label);
        let (first, first_values) = label.arrivals[0];
        if let [_] = label.uses[..]
            && first == self.last_block()
            && matches!(self.routine.blocks[first].terminator, Terminator::Jump)
        {
            let block = &mut self.routine.blocks[first];
            (block.terminator, block.successors) = (Terminator::Return, List::EMPTY);
            self.is_reachable = true;
            self.variables = label.values;
            return;
        }

        // What has been a dominator ever since the first edge dominates them all.
        while let Some(later) = self.dominators.pop_if(|block| *block > first) {
            self.dominates[later.index()] = false;
        }
        let predecessors = self.routine.edges.push_list(label.arrivals.iter().map(|from| from.0));
        let block = self.open(predecessors);
        label.uses.iter().for_each(|&successor| self.routine.edges[successor] = block);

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

    pub fn begin_loop(&mut self) -> LoopHead {
        let (before, successors) = (self.last_block(), self.terminate(Terminator::Jump, 1));
        let predecessors = self.routine.edges.push_list([before; 2]);
        let block = self.open(predecessors);
        self.routine.edges[successors.at(0)] = block;
        let start = self.routine.definitions.len();
        self.settled_from = start;
        for variable in 0..self.variables.len() {
            let initial = self.variables[variable];
            self.variables[variable] = self.phi(&[initial; 2]);
        }
        LoopHead { block, phis: List::from_range(start..self.routine.definitions.len()) }
    }

    /// Goes back to the head of a loop, unless `condition` holds, and then goes on at its `exit`.
    /// A loop that nothing else leaves gets a way out that is never taken, since targets want one.
    pub fn end_loop(&mut self, head: LoopHead, condition: Option<ValueId>, mut exit: JumpLabel) {
        let known = condition.and_then(|it| self.routine.number(it)).map(|it| it.bits != 0);
        if known == Some(true) {
            self.jump(&mut exit);
        }
        let repeats = self.is_reachable;
        if repeats {
            let never = (!exit.is_used()).then(|| self.integer(Primitive::I1, 0));
            let back = match condition.filter(|_| known.is_none()).or(never) {
                Some(condition) => {
                    let successors = self.terminate(Terminator::Branch(condition), 2);
                    self.arrive(&mut exit, successors.at(0));
                    successors.at(1)
                }
                None => self.terminate(Terminator::Jump, 1).at(0),
            };
            self.routine.edges[back] = head.block;
        }
        let (last, predecessors) =
            (self.last_block(), self.routine.blocks[head.block].predecessors);
        if repeats {
            self.routine.edges[predecessors.at(1)] = last;
        } else {
            let first = predecessors.range().start;
            self.routine.blocks[head.block].predecessors = List::from_range(first..first + 1);
        }
        for (variable, phi) in head.phis.ids().enumerate() {
            let next = repeats.then(|| self.routine.without_aliases(self.variables[variable]));
            let operands = self.routine[phi].operands;
            match next.filter(|&next| next != phi && next != self.routine.operands[operands.at(0)])
            {
                Some(next) => self.routine.operands[operands.at(1)] = next,
                None => self.routine.definitions[phi.index()].operator = Operator::Alias,
            }
        }
        self.place(exit);
        for value in &mut self.variables {
            *value = self.routine.without_aliases(*value);
        }
    }

    /// Ends the open block. Its successors are for the caller to fill in.
    fn terminate(&mut self, terminator: Terminator, successors: usize) -> List<BlockId> {
        debug_assert!(self.is_reachable);
        let successors = self.routine.edges.push_list((0..successors).map(|_| ENTRY));
        let last = self.last_block();
        let block = &mut self.routine.blocks[last];
        (block.terminator, block.successors) = (terminator, successors);
        self.is_reachable = false;
        successors
    }

    /// Makes `label` a successor of the block that has just ended.
    fn arrive(&mut self, label: &mut JumpLabel, successor: Id<BlockId>) {
        label.uses.push(successor);
        if label.arrivals.last().is_none_or(|&(from, _)| from != self.last_block()) {
            let start = label.values.len();
            label.values.extend_from_slice(&self.variables);
            label.arrivals.push((self.last_block(), List::from_range(start..label.values.len())));
            self.copies += self.variables.len();
        }
    }

    /// Opens a block that only the last one leads to.
    fn follow(&mut self) -> BlockId {
        let predecessors = self.routine.edges.push_list([self.last_block()]);
        self.open(predecessors)
    }

    fn open(&mut self, predecessors: List<BlockId>) -> BlockId {
        let block = self.routine.blocks.push(BasicBlock {
            start: self.routine.definitions.len() as u32,
            predecessors,
            successors: List::EMPTY,
            terminator: Terminator::Return,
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
