//! SPIR-V's instructions as expressions of the AST.

use spirv::Op;

use crate::ast::intrinsics;
use crate::transform::toolkit::{Builder, Term};
use crate::types::{Scalar, Type};

intrinsics! {
    /// An instruction with SPIR-V's own operands, or a note to the printer.
    pub enum SpirvOp;
    /// A note is no instruction, and has `OpNop`.
    pub fn opcode() -> Op;

    (U32) -> U32, Pure {
        /// A constant that an instruction holds as a word of its own rather than by id.
        Literal => Op::Nop,
    }
    (INTEGERS) -> like(0), Pure {
        /// An index into a binding array, on which invocations may disagree.
        NonUniform => Op::Nop,
    }
    (ANY) -> like(0), Pure { CopyObject => Op::CopyObject }

    // The AST has one type for both layouts of an array or a structure.
    (ANY) -> like(0), Pure {
        /// Gives what was loaded the layout that values have.
        ToValueLayout => Op::CopyLogical,
        /// Gives a value the other layout, to be stored.
        ToOtherLayout => Op::CopyLogical,
    }
    () -> ANY, Pure { NullOfOtherLayout => Op::ConstantNull }

    (INTEGERS, U32, U32) -> like(0), Pure {
        BitFieldSExtract => Op::BitFieldSExtract,
        BitFieldUExtract => Op::BitFieldUExtract,
    }

    (U32, U32, U32) -> INTEGERS, Pure {
        /// Of four bytes in each word. The last operand is a literal that says so.
        SDot => Op::SDot,
        UDot => Op::UDot,
    }

    // Atomics take a scope and memory semantics after the pointer.
    (POINTER, U32, U32) -> held_by(0), Writes {
        AtomicLoad => Op::AtomicLoad,
    }
    (POINTER, U32, U32, held_by(0)) -> VOID, Writes {
        AtomicStore => Op::AtomicStore,
    }
    (POINTER, U32, U32, INTEGERS) -> like(3), Writes {
        AtomicIAdd => Op::AtomicIAdd,
        AtomicISub => Op::AtomicISub,
        AtomicSMax => Op::AtomicSMax,
        AtomicSMin => Op::AtomicSMin,
        AtomicUMax => Op::AtomicUMax,
        AtomicUMin => Op::AtomicUMin,
        AtomicAnd => Op::AtomicAnd,
        AtomicOr => Op::AtomicOr,
        AtomicXor => Op::AtomicXor,
    }
    (POINTER, U32, U32, LANES) -> like(3), Writes {
        AtomicExchange => Op::AtomicExchange,
        AtomicFAdd => Op::AtomicFAddEXT,
    }
    (POINTER, U32, U32, U32, held_by(0), held_by(0)) -> held_by(0), Writes {
        /// Takes the new value before the expected one.
        AtomicCompareExchange => Op::AtomicCompareExchange,
    }
    (U32, U32, U32) -> VOID, Writes {
        ControlBarrier => Op::ControlBarrier,
    }

    // Images. The last operands may be a literal mask, and those that it announces.
    (TEXTURE, SAMPLER) -> like(0), Pure {
        /// The AST has no type for the pair, and uses the texture's.
        SampledImage => Op::SampledImage,
    }
    (place(TEXTURE)) -> like(0), Pure {
        /// The AST has no type for an input attachment, and uses a texture's.
        LoadInputAttachment => Op::Load,
    }
    (TEXTURE, FLOATS, many(LANES)) -> FLOATS, Collective {
        ImageSampleImplicitLod => Op::ImageSampleImplicitLod,
        ImageSampleDrefImplicitLod => Op::ImageSampleDrefImplicitLod,
    }
    (TEXTURE, FLOATS, many(LANES)) -> LANES, Pure {
        ImageSampleExplicitLod => Op::ImageSampleExplicitLod,
        ImageSampleDrefExplicitLod => Op::ImageSampleDrefExplicitLod,
        ImageGather => Op::ImageGather,
        ImageDrefGather => Op::ImageDrefGather,
    }
    (TEXTURE, INTEGERS, many(INTEGERS)) -> LANES, Pure {
        ImageFetch => Op::ImageFetch,
        ImageRead => Op::ImageRead,
    }
    (TEXTURE, INTEGERS, LANES, optional(U32)) -> VOID, Writes {
        ImageWrite => Op::ImageWrite,
    }
    (POINTER, INTEGERS, U32) -> POINTER, Pure {
        ImageTexelPointer => Op::ImageTexelPointer,
    }
    (TEXTURE) -> lanes(Scalar::U32), Pure {
        ImageQuerySize => Op::ImageQuerySize,
    }
    (TEXTURE, INTEGERS) -> lanes(Scalar::U32), Pure {
        ImageQuerySizeLod => Op::ImageQuerySizeLod,
    }
    (TEXTURE) -> U32, Pure {
        ImageQueryLevels => Op::ImageQueryLevels,
        ImageQuerySamples => Op::ImageQuerySamples,
    }

    // The components of a subgroup matrix that this invocation holds. A byte is given as a `u32`.
    (place(ANY)) -> U32, Pure { MatrixLength => Op::CooperativeMatrixLengthKHR }
    (place(ANY), U32) -> LANES, Pure { MatrixGet => Op::Load }
    (place(ANY), U32, LANES) -> VOID, Writes { MatrixSet => Op::Store }

    (U32, U32) -> VOID, Writes {
        SetMeshOutputs => Op::SetMeshOutputsEXT,
    }
    (U32, U32, U32, optional(POINTER)) -> VOID, Writes {
        /// Takes the payload last, and ends the invocation.
        EmitMeshTasks => Op::EmitMeshTasksEXT,
    }

    // Group instructions take a scope first, and arithmetic ones then a literal operation.
    (U32) -> BOOL, Writes {
        GroupNonUniformElect => Op::GroupNonUniformElect,
    }
    (U32, BOOL) -> BOOL, Writes {
        GroupNonUniformAll => Op::GroupNonUniformAll,
        GroupNonUniformAny => Op::GroupNonUniformAny,
    }
    (U32, BOOL) -> vector(4, Scalar::U32), Writes {
        GroupNonUniformBallot => Op::GroupNonUniformBallot,
    }
    (U32, LANES) -> like(1), Writes {
        GroupNonUniformBroadcastFirst => Op::GroupNonUniformBroadcastFirst,
    }
    (U32, LANES, U32) -> like(1), Writes {
        GroupNonUniformBroadcast => Op::GroupNonUniformBroadcast,
        GroupNonUniformShuffle => Op::GroupNonUniformShuffle,
        GroupNonUniformShuffleDown => Op::GroupNonUniformShuffleDown,
        GroupNonUniformShuffleUp => Op::GroupNonUniformShuffleUp,
        GroupNonUniformShuffleXor => Op::GroupNonUniformShuffleXor,
        GroupNonUniformQuadBroadcast => Op::GroupNonUniformQuadBroadcast,
        GroupNonUniformQuadSwap => Op::GroupNonUniformQuadSwap,
    }
    (U32, U32, FLOATS) -> like(2), Writes {
        GroupNonUniformFAdd => Op::GroupNonUniformFAdd,
        GroupNonUniformFMul => Op::GroupNonUniformFMul,
        GroupNonUniformFMax => Op::GroupNonUniformFMax,
        GroupNonUniformFMin => Op::GroupNonUniformFMin,
    }
    (U32, U32, INTEGERS) -> like(2), Writes {
        GroupNonUniformIAdd => Op::GroupNonUniformIAdd,
        GroupNonUniformIMul => Op::GroupNonUniformIMul,
        GroupNonUniformSMax => Op::GroupNonUniformSMax,
        GroupNonUniformSMin => Op::GroupNonUniformSMin,
        GroupNonUniformUMax => Op::GroupNonUniformUMax,
        GroupNonUniformUMin => Op::GroupNonUniformUMin,
        GroupNonUniformBitwiseAnd => Op::GroupNonUniformBitwiseAnd,
        GroupNonUniformBitwiseOr => Op::GroupNonUniformBitwiseOr,
        GroupNonUniformBitwiseXor => Op::GroupNonUniformBitwiseXor,
    }
}

pub fn non_uniform<'b>(_array: Term<'b>, index: Term<'b>) -> Term<'b> {
    index.b.intrinsic(SpirvOp::NonUniform, &[index], index.ty)
}

pub fn literal(b: &Builder, word: u32) -> Term<'_> {
    b.intrinsic(SpirvOp::Literal, &[b.u32(word)], Type::U32)
}
