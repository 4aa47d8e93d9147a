//! One function of scalars in static single assignment form, for a target to translate into.
//!
//! A [`RoutineBuilder`] is driven by a walk through structured code. On the way it places the phis,
//! folds constants and branches, and reuses each value that is already known. What nothing needs is
//! removed at the end. The target's own operations are a type `T`, of which it knows only the
//! [`Purity`].

mod builder;
mod control_flow;
mod dead_code;
mod fold;
mod simplify;
#[cfg(test)]
mod tests;
mod text;

use std::ops::{Index, Range};

use strum::IntoStaticStr;

pub use self::builder::RoutineBuilder;
pub use self::control_flow::JumpLabel;
pub use self::fold::Number;
use crate::base::{Arena, Id, List};

pub type ValueId = Id<()>;
pub type BlockId = Id<BasicBlock>;

/// The type of a value. An integer has no sign: the operators do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Primitive {
    Void,
    I1,
    I8,
    I16,
    I32,
    I64,
    F16,
    F32,
    F64,
    /// A handle, a pointer or several results, which no variable may hold.
    Opaque,
}

impl Primitive {
    pub fn bits(self) -> u32 {
        match self {
            Self::Void | Self::Opaque => 0,
            Self::I1 => 1,
            Self::I8 => 8,
            Self::I16 | Self::F16 => 16,
            Self::I32 | Self::F32 => 32,
            Self::I64 | Self::F64 => 64,
        }
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::F16 | Self::F32 | Self::F64)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operator<T> {
    /// Its bits, low half first. Like `Undefined`, it stands in no block.
    Constant([u32; 2]),
    Undefined,
    Arithmetic(Arithmetic),
    Compare(Predicate),
    Cast(Cast),
    /// The operands are the condition, the value if it holds, and the value if not.
    Select,
    /// One of several results.
    Extract(u8),
    /// It has an operand for each predecessor of its block.
    Phi,
    Target(T),
    /// A phi that has turned out to be its only operand. None is left in a finished routine.
    Alias,
    Removed,
}

/// Both operands have the type of the result, even those of a shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Arithmetic {
    Add,
    Sub,
    Mul,
    UDiv,
    SDiv,
    URem,
    SRem,
    Shl,
    LShr,
    AShr,
    And,
    Or,
    Xor,
    FAdd,
    FSub,
    FMul,
    FDiv,
}

/// Of the comparisons of floats, only `FNe` holds for a NaN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Predicate {
    Eq,
    Ne,
    ULt,
    ULe,
    SLt,
    SLe,
    FEq,
    FNe,
    FLt,
    FLe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Cast {
    Truncate,
    ZeroExtend,
    SignExtend,
    FloatToUnsigned,
    FloatToSigned,
    UnsignedToFloat,
    SignedToFloat,
    NarrowFloat,
    WidenFloat,
    Bitcast,
}

/// What may be done with an operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purity {
    /// Its operands decide its result, so an earlier one may stand for it.
    Pure,
    /// It reads memory, so an earlier one may stand for it if nothing is written between them.
    Loads,
    /// It depends on where it runs, but may be removed if nothing uses it.
    Reads,
    Writes,
}

#[derive(Clone, Copy, Debug)]
pub struct SsaValue<T> {
    pub operator: Operator<T>,
    pub ty: Primitive,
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
    pub terminator: Terminator,
}

#[derive(Clone, Copy, Debug)]
pub enum Terminator {
    Return,
    Jump,
    /// To the first successor if the condition holds, or else to the second.
    Branch(ValueId),
    /// The first successor is the default, and each of the others has one of the constants.
    Switch(ValueId, List<ValueId>),
}

/// Blocks are in the order of the source, so only a phi uses a value that comes later.
pub struct Routine<T> {
    definitions: Vec<SsaValue<T>>,
    operands: Arena<ValueId>,
    pub blocks: Arena<BasicBlock>,
    edges: Arena<BlockId>,
}

impl<T: Copy> Routine<T> {
    /// One more than the highest index of a value.
    pub fn value_count(&self) -> usize {
        self.definitions.len()
    }

    pub fn operands(&self, value: ValueId) -> &[ValueId] {
        &self.operands[self[value].operands]
    }

    pub fn cases(&self, constants: List<ValueId>) -> &[ValueId] {
        &self.operands[constants]
    }

    pub fn predecessors(&self, block: BlockId) -> &[BlockId] {
        &self.edges[self.blocks[block].predecessors]
    }

    pub fn successors(&self, block: BlockId) -> &[BlockId] {
        &self.edges[self.blocks[block].successors]
    }

    pub fn number(&self, value: ValueId) -> Option<Number> {
        let SsaValue { operator: Operator::Constant([low, high]), ty, .. } = self[value] else {
            return None;
        };
        Some(Number::new(ty, u64::from(high) << 32 | u64::from(low)))
    }

    /// What a block runs before its terminator, phis first.
    pub fn instructions(&self, block: BlockId) -> impl Iterator<Item = ValueId> {
        let next = self.blocks.items().get(block.index() + 1);
        let end = next.map_or(self.definitions.len(), |next| next.start as usize);
        self.instructions_in(self.blocks[block].start as usize..end)
    }

    pub fn all_instructions(&self) -> impl Iterator<Item = ValueId> {
        self.instructions_in(0..self.definitions.len())
    }

    fn instructions_in(&self, range: Range<usize>) -> impl Iterator<Item = ValueId> {
        use Operator::*;
        let runs = |&id: &ValueId| !matches!(self[id].operator, Constant(_) | Undefined | Removed);
        range.map(Id::from_index).filter(runs)
    }

    fn without_aliases(&self, mut value: ValueId) -> ValueId {
        while let Operator::Alias = self[value].operator {
            value = self.operands(value)[0];
        }
        value
    }
}

impl<T> Index<ValueId> for Routine<T> {
    type Output = SsaValue<T>;

    fn index(&self, value: ValueId) -> &SsaValue<T> {
        &self.definitions[value.index()]
    }
}
