//! Adds values to a routine, and numbers them: one that is already known is not added again.

use std::hash::{BuildHasher, Hash};

use foldhash::HashMap;
use foldhash::quality::FixedState;

use super::{BasicBlock, BlockId, Number, Operator, Primitive, Purity, Routine, SsaValue};
use super::{Terminator, ValueId};
use crate::base::{Arena, Id, List};

pub(super) const ENTRY: BlockId = Id::from_index(0);

pub struct RoutineBuilder<T> {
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

impl<T: Copy + Eq + Hash> RoutineBuilder<T> {
    /// With room for about this many values.
    pub fn with_capacity(values: usize) -> Self {
        let entry = BasicBlock {
            start: 0,
            predecessors: List::EMPTY,
            successors: List::EMPTY,
            terminator: Terminator::Return,
        };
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

    /// Returns from the last block, and removes dead code.
    pub fn finish(mut self) -> Routine<T> {
        self.routine.remove_dead_code();
        self.routine
    }

    /// How many values and how many handles of values it has made, for a budget to charge.
    pub fn work(&self) -> (usize, usize) {
        let Routine { definitions, operands, blocks, .. } = &self.routine;
        (definitions.len() + blocks.len(), operands.len() + self.copies)
    }

    pub fn ty(&self, value: ValueId) -> Primitive {
        self.routine[value].ty
    }

    pub fn constant(&mut self, Number { ty, bits }: Number) -> ValueId {
        self.numbered(
            Operator::Constant([bits as u32, (bits >> 32) as u32]),
            Purity::Pure,
            ty,
            &[],
            ENTRY,
        )
    }

    /// The low bits of `value`, as an integer or a boolean.
    pub fn integer(&mut self, ty: Primitive, value: i64) -> ValueId {
        self.constant(Number::new(ty, value as u64))
    }

    pub fn word(&mut self, value: u32) -> ValueId {
        self.integer(Primitive::I32, value.into())
    }

    pub fn float(&mut self, ty: Primitive, value: f64) -> ValueId {
        self.constant(Number::rounded(ty, value))
    }

    pub fn undefined(&mut self, ty: Primitive) -> ValueId {
        self.numbered(Operator::Undefined, Purity::Pure, ty, &[], ENTRY)
    }

    pub fn extract(&mut self, results: ValueId, index: u32, ty: Primitive) -> ValueId {
        self.pure(Operator::Extract(index as u8), ty, &[results])
    }

    /// One of the target's own operations.
    pub fn target(&mut self, op: T, purity: Purity, ty: Primitive, args: &[ValueId]) -> ValueId {
        let (operator, block) = (Operator::Target(op), self.last_block());
        match purity {
            Purity::Pure | Purity::Loads => {
                return self.numbered(operator, purity, ty, args, block);
            }
            Purity::Reads => {}
            Purity::Writes => self.settled_from = self.routine.definitions.len(),
        }
        self.push(operator, purity, ty, args, block)
    }

    pub(super) fn last_block(&self) -> BlockId {
        Id::from_index(self.routine.blocks.len() - 1)
    }

    pub(super) fn pure(&mut self, op: Operator<T>, ty: Primitive, args: &[ValueId]) -> ValueId {
        debug_assert!(self.is_reachable);
        self.numbered(op, Purity::Pure, ty, args, self.last_block())
    }

    fn numbered(
        &mut self,
        operator: Operator<T>,
        purity: Purity,
        ty: Primitive,
        operands: &[ValueId],
        block: BlockId,
    ) -> ValueId {
        let next = Id::from_index(self.routine.definitions.len());
        let hash = FixedState::default().hash_one((operator, ty, operands));
        let known = self.known.entry(hash).or_insert(next);
        if let Some(earlier) = self.routine.definitions.get(known.index())
            && self.dominates[earlier.block.index()]
            && (purity == Purity::Pure || known.index() >= self.settled_from)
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
        ty: Primitive,
        operands: &[ValueId],
        block: BlockId,
    ) -> ValueId {
        let operands = self.routine.operands.push_list(operands.iter().copied());
        self.routine.definitions.push(SsaValue { operator, ty, purity, operands, block });
        Id::from_index(self.routine.definitions.len() - 1)
    }
}
