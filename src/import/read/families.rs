//! Which family an instruction is of, and what else its numbers say.

use spirv::{Op, Scope, Word};

/// SPIR-V numbers the instructions of a family in a row.
pub fn is_between(op: Op, first: Op, last: Op) -> bool {
    (first..=last).contains(&op)
}

pub fn is_atomic(op: Op) -> bool {
    is_between(op, Op::AtomicLoad, Op::AtomicXor) || op == Op::AtomicFAddEXT
}

/// Whether it samples with a reference to compare with.
pub fn compares(op: Op) -> bool {
    use Op::*;
    matches!(op, ImageSampleDrefImplicitLod | ImageSampleDrefExplicitLod | ImageDrefGather)
        || matches!(op, ImageSampleProjDrefImplicitLod | ImageSampleProjDrefExplicitLod)
}

/// Whether the translation needs the invocation's lane, or the size of the subgroup.
pub fn needs_lane(op: Op) -> bool {
    is_between(op, Op::GroupNonUniformInverseBallot, Op::GroupNonUniformBallotFindMSB)
        && op != Op::GroupNonUniformBallotBitExtract
}

/// The ids among the `operands` that follow the result of an instruction that computes a value.
/// The others are literals, whose numbers may happen to be those of ids.
pub fn ids(op: Op, operands: &[Word]) -> impl Iterator<Item = Word> {
    use Op::*;
    let literals = match op {
        // The set is an id, but no value.
        ExtInst => 0..2,
        ArrayLength | CompositeExtract => 1..operands.len(),
        VectorShuffle | CompositeInsert => 2..operands.len(),
        // The format of packed vectors.
        SDot | UDot => 2..3,
        // The mask of the image operands.
        _ if compares(op) || op == ImageGather => 3..4,
        _ if is_between(op, ImageSampleImplicitLod, ImageRead) => 2..3,
        // The group operation.
        GroupNonUniformBallotBitCount => 1..2,
        _ if is_between(op, GroupNonUniformIAdd, GroupNonUniformLogicalXor) => 1..2,
        _ => 0..0,
    };
    (0..).zip(operands).filter(move |(at, _)| !literals.contains(at)).map(|(_, &id)| id)
}

/// Whether a scope takes in other workgroups.
pub fn is_wide(scope: Word) -> bool {
    !matches!(Scope::from_u32(scope), Some(Scope::Workgroup | Scope::Subgroup | Scope::Invocation))
}
