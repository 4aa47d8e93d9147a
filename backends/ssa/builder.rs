//! Adds values to a routine, and numbers them: one that is already known is not added again.

use smallvec::{SmallVec, smallvec};

use super::known::KnownValues;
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
    pub(super) dominators: SmallVec<[BlockId; 16]>,
    /// By block, whether it is among the `dominators`.
    pub(super) dominates: SmallVec<[bool; 64]>,
    /// The latest of each constant, pure computation and load.
    known: KnownValues,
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
            dominators: smallvec![ENTRY],
            dominates: smallvec![true],
            known: KnownValues::with_capacity(values),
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
        self.leaf(operator, ty, bits)
    }

    pub fn undefined(&mut self, ty: T::Type) -> ValueId {
        self.leaf(Operator::Undefined, ty, u64::MAX)
    }

    /// One of the target's own operations.
    pub fn target(&mut self, op: T, purity: Purity, ty: T::Type, args: &[ValueId]) -> ValueId {
        let (operator, block) = (Operator::Target(op), self.last_block());
        let (routine, new) = (&self.routine, self.next_value());
        match purity {
            Purity::Pure | Purity::Local | Purity::Loads => {
                let is_same = |id: ValueId| {
                    (routine[id].operator, routine[id].ty) == (operator, ty)
                        && routine.operands(id) == args
                };
                let latest = self.known.latest(((op, ty), args), is_same, new);
                if let Some(earlier) = routine.definitions.get(latest.index())
                    && self.dominates[earlier.block.index()]
                    && (purity != Purity::Local || earlier.block == block)
                    && (purity != Purity::Loads || latest.index() >= self.settled_from)
                {
                    return *latest;
                }
                *latest = new;
            }
            Purity::Reads | Purity::Steers => {}
            Purity::Writes => self.settled_from = new.index(),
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

    fn next_value(&self) -> ValueId {
        Id::from_index(self.routine.definitions.len())
    }

    /// A value that stands in no block, and so may be used anywhere. `bits` serve only to hash it.
    #[inline]
    fn leaf(&mut self, operator: Operator<T>, ty: T::Type, bits: u64) -> ValueId {
        let (routine, new) = (&self.routine, self.next_value());
        let is_same = |id: ValueId| (routine[id].operator, routine[id].ty) == (operator, ty);
        match *self.known.latest(((bits, ty), &[]), is_same, new) {
            earlier if earlier != new => earlier,
            _ => self.push(operator, Purity::Pure, ty, &[], ENTRY),
        }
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
