//! Which instructions may be merged or removed. One that is not listed here is neither.

use spirv::{Decoration, MemoryAccess, Op, Word};

use super::ids::IdTable;
use super::memory::MemorySurvey;
use crate::backends::spirv::grammar::DecodedInstruction;
use crate::backends::ssa::Purity;

/// `instruction` is in `function`.
pub fn purity(
    instruction: DecodedInstruction,
    function: Word,
    memory: &MemorySurvey,
    ids: &IdTable,
) -> Purity {
    use Op::*;

    let is_among = |first, last| (first..=last).contains(&instruction.op);
    match instruction.op {
        Load => of_load(instruction, function, memory, ids),
        // The one without a result prints.
        ExtInst if ids[instruction.ty].op == TypeVoid => Purity::Writes,
        ExtInst | AccessChain | ArrayLength | CopyLogical | SDot | UDot => Purity::Pure,
        _ if is_among(VectorExtractDynamic, Transpose) => Purity::Pure,
        // Conversions, then arithmetic, comparisons, logic and bits.
        _ if is_among(ConvertFToU, BitCount) => Purity::Pure,

        // It must be in the block that uses it.
        SampledImage => Purity::Local,
        ImageSampleExplicitLod | ImageSampleDrefExplicitLod => Purity::Pure,
        ImageFetch | ImageGather | ImageDrefGather => Purity::Pure,
        ImageQuerySize | ImageQuerySizeLod | ImageQueryLevels | ImageQuerySamples => Purity::Pure,
        // A derivative depends on which other invocations run it.
        ImageSampleImplicitLod | ImageSampleDrefImplicitLod => Purity::Reads,
        _ if is_among(DPdx, FwidthCoarse) => Purity::Reads,
        ImageRead | ImageTexelPointer | Variable => Purity::Reads,

        SelectionMerge | LoopMerge => Purity::Steers,
        _ => Purity::Writes,
    }
}

fn of_load(
    load: DecodedInstruction,
    function: Word,
    memory: &MemorySurvey,
    ids: &IdTable,
) -> Purity {
    // As a sampled image does, these must stay in the block that uses them.
    if let Op::TypeImage | Op::TypeSampler | Op::TypeAccelerationStructureKHR = ids[load.ty].op {
        return Purity::Local;
    }
    let Some(variable) = ids.variable_of(load.operands[0]) else { return Purity::Loads };
    let access = MemoryAccess::from_bits_retain(load.operands.get(1).copied().unwrap_or(0));
    let has = |decoration| ids.has(variable, decoration);
    if has(Decoration::Volatile) || access.contains(MemoryAccess::VOLATILE) {
        Purity::Writes
    } else if has(Decoration::Coherent) || access.contains(MemoryAccess::MAKE_POINTER_VISIBLE) {
        Purity::Reads
    } else if memory.is_fixed_during(variable, function, ids) {
        Purity::Pure
    } else {
        Purity::Loads
    }
}
