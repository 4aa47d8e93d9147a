//! DXIL's operations. Those that LLVM lacks are calls of a function `dx.op.CLASS.OVERLOAD`, which
//! takes the opcode first.

use strum::IntoStaticStr;

use super::llvm::Promise;
use super::program::{ArrayId, RangeId};
use super::scalars::{Arithmetic, Cast, Predicate, Primitive};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DxilOp {
    Arithmetic(Arithmetic),
    Compare(Predicate),
    Cast(Cast),
    /// The operands are the condition, the value if it holds, and the value if not.
    Select,
    /// One of several results.
    Extract(u8),
    /// With the type that it is overloaded for, or `Void`.
    Call(Opcode, Primitive),
    /// The resource in the register that the operand numbers.
    Handle {
        range: RangeId,
        is_uniform: bool,
    },
    /// A pointer to the element that the operand numbers.
    Element(ArrayId),
    Load,
    Store,
    Atomic(AtomicOp),
    /// Its first result is the old value.
    CompareExchange,
    Return,
    Jump,
    /// To the first successor if the operand holds, or else to the second.
    Branch,
    /// The selector has the default successor, and each constant after it one of the others.
    Switch,
}

/// In the order of `AtomicBinOp`'s codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum AtomicOp {
    Add,
    And,
    Or,
    Xor,
    SMin,
    SMax,
    UMin,
    UMax,
    Exchange,
}

/// The structure that an operation returns.
#[derive(Clone, Copy)]
pub enum ResultStructure {
    /// Four of the overload, and a status.
    Resource,
    /// Sixteen bytes of the overload.
    ConstantRow,
    Dimensions,
    Ballot,
    SplitDouble,
    Handle,
}

macro_rules! opcodes {
    ($($($name:ident = $number:literal),+: $class:literal $promise:ident $(-> $results:ident)?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
        pub enum Opcode {
            $($($name = $number,)+)*
        }

        impl Opcode {
            /// The name of its function, what that promises, and its results if it has several.
            pub fn class(self) -> (&'static str, Promise, Option<ResultStructure>) {
                match self {$(
                    $(Self::$name)|+ => {
                        ($class, Promise::$promise, None$(.or(Some(ResultStructure::$results)))?)
                    }
                )*}
            }
        }
    };
}

opcodes! {
    LoadInput = 4: "loadInput" ReadsNothing;
    StoreOutput = 5: "storeOutput" Nothing;
    FAbs = 6, Saturate = 7, Cos = 12, Sin = 13, Tan = 14, Acos = 15, Asin = 16, Atan = 17,
    Hcos = 18, Hsin = 19, Htan = 20, Exp = 21, Frc = 22, Log = 23, Sqrt = 24, Rsqrt = 25,
    RoundToEven = 26, RoundDown = 27, RoundUp = 28, RoundToZero = 29, Bfrev = 30,
    DerivCoarseX = 83, DerivCoarseY = 84, DerivFineX = 85, DerivFineY = 86: "unary" ReadsNothing;
    Countbits = 31, FirstbitLo = 32, FirstbitHi = 33, FirstbitSHi = 34: "unaryBits" ReadsNothing;
    FMax = 35, FMin = 36, IMax = 37, IMin = 38, UMax = 39, UMin = 40: "binary" ReadsNothing;
    FMad = 46, Fma = 47: "tertiary" ReadsNothing;
    Dot2 = 54: "dot2" ReadsNothing;
    Dot3 = 55: "dot3" ReadsNothing;
    Dot4 = 56: "dot4" ReadsNothing;
    CreateHandle = 57: "createHandle" OnlyReads -> Handle;
    CBufferLoadLegacy = 59: "cbufferLoadLegacy" OnlyReads -> ConstantRow;
    Sample = 60: "sample" OnlyReads -> Resource;
    SampleBias = 61: "sampleBias" OnlyReads -> Resource;
    SampleLevel = 62: "sampleLevel" OnlyReads -> Resource;
    SampleGrad = 63: "sampleGrad" OnlyReads -> Resource;
    SampleCmp = 64: "sampleCmp" OnlyReads -> Resource;
    SampleCmpLevelZero = 65: "sampleCmpLevelZero" OnlyReads -> Resource;
    TextureLoad = 66: "textureLoad" OnlyReads -> Resource;
    TextureStore = 67: "textureStore" Nothing;
    BufferLoad = 68: "bufferLoad" OnlyReads -> Resource;
    BufferStore = 69: "bufferStore" Nothing;
    GetDimensions = 72: "getDimensions" OnlyReads -> Dimensions;
    TextureGather = 73: "textureGather" OnlyReads -> Resource;
    TextureGatherCmp = 74: "textureGatherCmp" OnlyReads -> Resource;
    AtomicBinOp = 78: "atomicBinOp" Nothing;
    AtomicCompareExchange = 79: "atomicCompareExchange" Nothing;
    Barrier = 80: "barrier" NotDuplicated;
    Discard = 82: "discard" Nothing;
    SampleIndex = 90: "sampleIndex" ReadsNothing;
    Coverage = 91: "coverage" ReadsNothing;
    ThreadId = 93: "threadId" ReadsNothing;
    GroupId = 94: "groupId" ReadsNothing;
    ThreadIdInGroup = 95: "threadIdInGroup" ReadsNothing;
    FlattenedThreadIdInGroup = 96: "flattenedThreadIdInGroup" ReadsNothing;
    MakeDouble = 101: "makeDouble" ReadsNothing;
    SplitDouble = 102: "splitDouble" ReadsNothing -> SplitDouble;
    WaveIsFirstLane = 110: "waveIsFirstLane" Nothing;
    WaveGetLaneIndex = 111: "waveGetLaneIndex" OnlyReads;
    WaveGetLaneCount = 112: "waveGetLaneCount" ReadsNothing;
    WaveAnyTrue = 113: "waveAnyTrue" Nothing;
    WaveAllTrue = 114: "waveAllTrue" Nothing;
    WaveActiveBallot = 116: "waveActiveBallot" Nothing -> Ballot;
    WaveReadLaneAt = 117: "waveReadLaneAt" Nothing;
    WaveReadLaneFirst = 118: "waveReadLaneFirst" Nothing;
    WaveActiveOp = 119: "waveActiveOp" Nothing;
    WaveActiveBit = 120: "waveActiveBit" Nothing;
    WavePrefixOp = 121: "wavePrefixOp" Nothing;
    QuadReadLaneAt = 122: "quadReadLaneAt" Nothing;
    QuadOp = 123: "quadOp" Nothing;
    LegacyF32ToF16 = 130: "legacyF32ToF16" ReadsNothing;
    LegacyF16ToF32 = 131: "legacyF16ToF32" ReadsNothing;
    AttributeAtVertex = 137: "attributeAtVertex" ReadsNothing;
    ViewId = 138: "viewID" ReadsNothing;
    RawBufferLoad = 139: "rawBufferLoad" OnlyReads -> Resource;
    RawBufferStore = 140: "rawBufferStore" Nothing;
    AllocateRayQuery = 178: "allocateRayQuery" Nothing;
    TraceRayInline = 179: "rayQuery_TraceRayInline" Nothing;
    Proceed = 180: "rayQuery_Proceed" Nothing;
    CommitTriangleHit = 182: "rayQuery_CommitNonOpaqueTriangleHit" Nothing;
    CommitProceduralHit = 183: "rayQuery_CommitProceduralPrimitiveHit" Nothing;
    CommittedStatus = 184, CandidateType = 185, CandidateFrontFace = 191, CommittedFrontFace = 192,
    CandidateTriangleRayT = 199, CommittedRayT = 200, CandidateInstanceIndex = 201,
    CandidateInstanceId = 202, CandidateGeometryIndex = 203, CandidatePrimitiveIndex = 204,
    CommittedInstanceIndex = 207, CommittedInstanceId = 208, CommittedGeometryIndex = 209,
    CommittedPrimitiveIndex = 210, CandidateHitGroupOffset = 214,
    CommittedHitGroupOffset = 215: "rayQuery_StateScalar" OnlyReads;
    CandidateObjectToWorld = 186, CandidateWorldToObject = 187, CommittedObjectToWorld = 188,
    CommittedWorldToObject = 189: "rayQuery_StateMatrix" OnlyReads;
    CandidateBarycentrics = 193, CommittedBarycentrics = 194: "rayQuery_StateVector" OnlyReads;
    AnnotateHandle = 216: "annotateHandle" ReadsNothing -> Handle;
    CreateHandleFromBinding = 217: "createHandleFromBinding" ReadsNothing -> Handle;
}

impl Opcode {
    pub fn is_wave_operation(self) -> bool {
        (Self::WaveIsFirstLane as u8..=Self::QuadOp as u8).contains(&(self as u8))
    }
}
