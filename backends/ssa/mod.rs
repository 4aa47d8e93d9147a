//! One function in static single assignment form, for a target to translate into.
//!
//! A [`RoutineBuilder`] is driven by a walk through structured code. On the way it places the phis,
//! and reuses each value that is already known. What nothing needs is removed at the end. Of the
//! target's [`InstructionSet`] it knows only each operation's [`Purity`], so folding is left to the
//! target.

mod builder;
mod control_flow;
mod dead_code;
mod known;

use std::hash::Hash;
use std::ops::{Index, Range};

pub use self::builder::RoutineBuilder;
pub use self::control_flow::{JumpLabel, LoopHead};
use crate::base::{Arena, Id, List};

pub type ValueId = Id<()>;
pub type BlockId = Id<BasicBlock>;

/// A target's operations, without their operands.
pub trait InstructionSet: Copy + Eq + Hash {
    type Type: Copy + Eq + Hash;

    /// The type of an operation that has no result.
    const VOID: Self::Type;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operator<T> {
    /// Its bits, low half first. Like `Undefined`, it stands in no block.
    Constant([u32; 2]),
    Undefined,
    /// It has an operand for each predecessor of its block.
    Phi,
    Target(T),
    /// A phi that has turned out to be its only operand. None is left in a finished routine.
    Alias,
    Removed,
}

/// What may be done with an operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purity {
    /// Its operands decide its result, so an earlier one may stand for it.
    Pure,
    /// The same, but only within one block.
    Local,
    /// It reads memory, so an earlier one may stand for it if nothing is written between them.
    Loads,
    /// It depends on where it runs, but may be removed if nothing uses it.
    Reads,
    Writes,
    /// It is part of the control flow, so it stays, but it writes nothing.
    Steers,
}

#[derive(Clone, Copy)]
pub struct SsaValue<T: InstructionSet> {
    pub operator: Operator<T>,
    pub ty: T::Type,
    pub purity: Purity,
    operands: List<ValueId>,
    block: BlockId,
}

#[derive(Clone, Copy, Debug)]
pub struct BasicBlock {
    /// Its definitions run from this one to the first of the next block.
    start: u32,
    predecessors: List<BlockId>,
    successors: List<BlockId>,
}

/// Blocks are in the order of the source, so only a phi uses a value that comes later.
pub struct Routine<T: InstructionSet> {
    definitions: Vec<SsaValue<T>>,
    operands: Arena<ValueId>,
    pub blocks: Arena<BasicBlock>,
    edges: Arena<BlockId>,
}

impl<T: InstructionSet> Routine<T> {
    /// One more than the highest index of a value.
    pub fn value_count(&self) -> usize {
        self.definitions.len()
    }

    pub fn operands(&self, value: ValueId) -> &[ValueId] {
        &self.operands[self[value].operands]
    }

    pub fn predecessors(&self, block: BlockId) -> &[BlockId] {
        &self.edges[self.blocks[block].predecessors]
    }

    pub fn successors(&self, block: BlockId) -> &[BlockId] {
        &self.edges[self.blocks[block].successors]
    }

    /// The bits of `value`, if it is a constant.
    pub fn bits(&self, value: ValueId) -> Option<u64> {
        let Operator::Constant([low, high]) = self[value].operator else { return None };
        Some(u64::from(high) << 32 | u64::from(low))
    }

    /// What a block runs, from its phis to its terminator.
    pub fn instructions(&self, block: BlockId) -> impl DoubleEndedIterator<Item = ValueId> {
        let next = self.blocks.items().get(block.index() + 1);
        let end = next.map_or(self.definitions.len(), |next| next.start as usize);
        self.instructions_in(self.blocks[block].start as usize..end)
    }

    pub fn all_instructions(&self) -> impl Iterator<Item = ValueId> {
        self.instructions_in(0..self.definitions.len())
    }

    fn instructions_in(&self, range: Range<usize>) -> impl DoubleEndedIterator<Item = ValueId> {
        use Operator::*;
        let runs = |&id: &ValueId| !matches!(self[id].operator, Constant(_) | Undefined | Removed);
        range.map(Id::from_index).filter(runs)
    }

    pub fn without_aliases(&self, mut value: ValueId) -> ValueId {
        while let Operator::Alias = self[value].operator {
            value = self.operands(value)[0];
        }
        value
    }
}

impl<T: InstructionSet> Index<ValueId> for Routine<T> {
    type Output = SsaValue<T>;

    fn index(&self, value: ValueId) -> &SsaValue<T> {
        &self.definitions[value.index()]
    }
}
