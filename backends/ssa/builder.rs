//! Adds values to a routine, and numbers them: one that is already known is not added again.

use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::quality::FixedState;

use super::{BasicBlock, BlockId, InstructionSet, Operator, Purity, Routine, SsaValue, ValueId};
use crate::base::{Arena, Id, List};

pub(super) const ENTRY: BlockId = Id::from_index(0);

pub struct RoutineBuilder<T: InstructionSet> {
    pub routine: Routine<T>,
    /// The value that each variable has here. They form a stack, so a scope ends by truncation.
    pub variables: Vec<ValueId>,
    /// Whether the last block is still open. If not, the code here can never run.
    pub(super) is_reachable: bool,
    /// Blocks that are known to dominate the last one, in order, and that one itself.
    pub(super) dominators: Vec<BlockId>,
    /// By block, whether it is among the `dominators`.
    pub(super) dominates: Vec<bool>,
    /// By its hash, the latest of each pure computation or load.
    known: HashMap<u64, ValueId>,
    /// Memory may have changed since any value before this one.
    pub(super) settled_from: usize,
    /// How many values of variables have been copied along edges.
    pub(super) copies: usize,
}

impl<T: InstructionSet> RoutineBuilder<T> {
    /// With room for about this many values.
    pub fn with_capacity(values: usize) -> Self {
        let entry = BasicBlock { start: 0, predecessors: List::EMPTY, successors: List::EMPTY };
        let routine = Routine {
            definitions: Vec::with_capacity(values),
            operands: Arena::with_capacity(2 * values),
            blocks: [entry].into_iter().collect(),
            edges: Arena::default(),
        };
        Self {
            routine,
            variables: Vec::new(),
            is_reachable: true,
            dominators: vec![ENTRY],
            dominates: vec![true],
            known: HashMap::with_capacity_and_hasher(values, Default::default()),
            settled_from: 0,
            copies: 0,
        }
    }

    /// Removes dead code. The last block must have ended.
    pub fn finish(mut self) -> Routine<T> {
        debug_assert!(!self.is_reachable);
        self.routine.remove_dead_code();
        self.routine
    }

    /// How many values and how many handles of values it has made, for a budget to charge.
    pub fn work(&self) -> (usize, usize) {
        let Routine { definitions, operands, .. } = &self.routine;
        (definitions.len(), operands.len() + self.copies)
    }

    pub fn ty(&self, value: ValueId) -> T::Type {
        self.routine[value].ty
    }

    pub fn literal(&mut self, ty: T::Type, bits: u64) -> ValueId {
        let operator = Operator::Constant([bits as u32, (bits >> 32) as u32]);
        self.numbered(operator, Purity::Pure, ty, &[], ENTRY)
    }

    pub fn undefined(&mut self, ty: T::Type) -> ValueId {
        self.numbered(Operator::Undefined, Purity::Pure, ty, &[], ENTRY)
    }

    /// One of the target's own operations.
    pub fn target(&mut self, op: T, purity: Purity, ty: T::Type, args: &[ValueId]) -> ValueId {
        let (operator, block) = (Operator::Target(op), self.last_block());
        match purity {
            Purity::Pure | Purity::Local | Purity::Loads => {
                return self.numbered(operator, purity, ty, args, block);
            }
            Purity::Reads | Purity::Steers => {}
            Purity::Writes => self.settled_from = self.routine.definitions.len(),
        }
        self.push(operator, purity, ty, args, block)
    }

    pub fn pure(&mut self, op: T, ty: T::Type, args: &[ValueId]) -> ValueId {
        debug_assert!(self.is_reachable);
        self.target(op, Purity::Pure, ty, args)
    }

    pub(super) fn last_block(&self) -> BlockId {
        Id::from_index(self.routine.blocks.len() - 1)
    }

    fn numbered(
        &mut self,
        operator: Operator<T>,
        purity: Purity,
        ty: T::Type,
        operands: &[ValueId],
        block: BlockId,
    ) -> ValueId {
        let next = Id::from_index(self.routine.definitions.len());
        let hash = FixedState::default().hash_one((operator, ty, operands));
        let known = self.known.entry(hash).or_insert(next);
        if let Some(earlier) = self.routine.definitions.get(known.index())
            && self.dominates[earlier.block.index()]
            && (purity != Purity::Local || earlier.block == block)
            && (purity != Purity::Loads || known.index() >= self.settled_from)
            && (earlier.operator, earlier.ty) == (operator, ty)
            && self.routine.operands[earlier.operands] == *operands
        {
            return *known;
        }
        *known = next;
        self.push(operator, purity, ty, operands, block)
    }

    pub(super) fn push(
        &mut self,
        operator: Operator<T>,
        purity: Purity,
        ty: T::Type,
        operands: &[ValueId],
        block: BlockId,
    ) -> ValueId {
        let operands = self.routine.operands.push_list(operands.iter().copied());
        self.routine.definitions.push(SsaValue { operator, ty, purity, operands, block });
        Id::from_index(self.routine.definitions.len() - 1)
    }
}
