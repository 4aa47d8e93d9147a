//! The names of the builtin functions. `bitcast` and constructors are expressions of their own.

use strum::{EnumString, IntoStaticStr, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "camelCase", const_into_str)]
pub enum Builtin {
    // Logical and array
    All,
    Any,
    Select,
    ArrayLength,

    // Numeric
    Abs,
    Acos,
    Acosh,
    Asin,
    Asinh,
    Atan,
    Atanh,
    Atan2,
    Ceil,
    Clamp,
    Cos,
    Cosh,
    CountLeadingZeros,
    CountOneBits,
    CountTrailingZeros,
    Cross,
    Degrees,
    Determinant,
    Distance,
    Dot,
    Dot4U8Packed,
    Dot4I8Packed,
    Exp,
    Exp2,
    ExtractBits,
    FaceForward,
    FirstLeadingBit,
    FirstTrailingBit,
    Floor,
    Fma,
    Fract,
    Frexp,
    InsertBits,
    InverseSqrt,
    Ldexp,
    Length,
    Log,
    Log2,
    Max,
    Min,
    Mix,
    Modf,
    Normalize,
    Pow,
    QuantizeToF16,
    Radians,
    Reflect,
    Refract,
    ReverseBits,
    Round,
    Saturate,
    Sign,
    Sin,
    Sinh,
    Smoothstep,
    Sqrt,
    Step,
    Tan,
    Tanh,
    Transpose,
    Trunc,

    // Derivatives
    Dpdx,
    DpdxCoarse,
    DpdxFine,
    Dpdy,
    DpdyCoarse,
    DpdyFine,
    Fwidth,
    FwidthCoarse,
    FwidthFine,

    // Textures
    TextureDimensions,
    TextureGather,
    TextureGatherCompare,
    TextureLoad,
    TextureNumLayers,
    TextureNumLevels,
    TextureNumSamples,
    TextureSample,
    TextureSampleBias,
    TextureSampleCompare,
    TextureSampleCompareLevel,
    TextureSampleGrad,
    TextureSampleLevel,
    TextureSampleBaseClampToEdge,
    TextureStore,
    TextureAtomicAdd,
    TextureAtomicAnd,
    TextureAtomicOr,
    TextureAtomicXor,
    TextureAtomicMax,
    TextureAtomicMin,

    // Atomics
    AtomicLoad,
    AtomicStore,
    AtomicAdd,
    AtomicSub,
    AtomicMax,
    AtomicMin,
    AtomicAnd,
    AtomicOr,
    AtomicXor,
    AtomicExchange,
    AtomicCompareExchangeWeak,
    AtomicStoreMin,
    AtomicStoreMax,

    // Packing
    Pack4x8snorm,
    Pack4x8unorm,
    Pack4xI8,
    Pack4xU8,
    Pack4xI8Clamp,
    Pack4xU8Clamp,
    Pack2x16snorm,
    Pack2x16unorm,
    Pack2x16float,
    Unpack4x8snorm,
    Unpack4x8unorm,
    Unpack4xI8,
    Unpack4xU8,
    Unpack2x16snorm,
    Unpack2x16unorm,
    Unpack2x16float,

    // Synchronisation
    StorageBarrier,
    TextureBarrier,
    WorkgroupBarrier,
    WorkgroupUniformLoad,

    // Subgroups and quads
    SubgroupAdd,
    SubgroupExclusiveAdd,
    SubgroupInclusiveAdd,
    SubgroupAll,
    SubgroupAnd,
    SubgroupAny,
    SubgroupBallot,
    SubgroupBroadcast,
    SubgroupBroadcastFirst,
    SubgroupElect,
    SubgroupMax,
    SubgroupMin,
    SubgroupMul,
    SubgroupExclusiveMul,
    SubgroupInclusiveMul,
    SubgroupOr,
    SubgroupShuffle,
    SubgroupShuffleDown,
    SubgroupShuffleUp,
    SubgroupShuffleXor,
    SubgroupXor,
    QuadBroadcast,
    QuadSwapDiagonal,
    QuadSwapX,
    QuadSwapY,
    SaturatedCooperation,

    // Buffer views; the viewed type is that of the result
    BufferView,
    BufferArrayView,
    BufferLength,

    SubgroupBarrier,
    /// Its first operand is a constant: the position of its format among the shader's.
    DebugPrintf,

    // Ray queries
    RayQueryInitialize,
    RayQueryProceed,
    RayQueryGenerateIntersection,
    RayQueryConfirmIntersection,
    RayQueryTerminate,
    RayQueryGetCommittedIntersection,
    RayQueryGetCandidateIntersection,
    GetCommittedHitVertexPositions,
    GetCandidateHitVertexPositions,

    // Subgroup matrices
    /// `(array pointer, offset, stride, is column-major)`, however it was written.
    SubgroupMatrixLoad,
    /// `(array pointer, offset, matrix, stride, is column-major)`, however it was written.
    SubgroupMatrixStore,
    SubgroupMatrixMultiply,
    SubgroupMatrixMultiplyAccumulate,
    SubgroupMatrixScalarAdd,
    SubgroupMatrixScalarSubtract,
    /// The scalar comes first where this stands for wgpu's `scalar * matrix`.
    SubgroupMatrixScalarMultiply,
    /// `(element pointer, stride)`, column-major.
    CoopLoad,
    /// The same, row-major.
    CoopLoadT,
    /// `(matrix, element pointer, stride)`, column-major.
    CoopStore,
    /// The same, row-major.
    CoopStoreT,
    CoopMultiplyAdd,

    // These stand for a constructor and two operators, and have no names in WGSL.
    SubgroupMatrixFill,
    SubgroupMatrixAdd,
    SubgroupMatrixSubtract,
}

impl Builtin {
    /// The names that a shader can call, in the order of the variants.
    pub const WRITTEN: &[&str] = Self::VARIANTS.split_at(Self::SubgroupMatrixFill as usize).0;

    pub fn is_written(self) -> bool {
        (self as usize) < Self::WRITTEN.len()
    }

    /// For a texture atomic, the builtin that does the same to a buffer.
    pub fn texel_atomic(self) -> Option<Self> {
        Some(match self {
            Self::TextureAtomicAdd => Self::AtomicAdd,
            Self::TextureAtomicAnd => Self::AtomicAnd,
            Self::TextureAtomicOr => Self::AtomicOr,
            Self::TextureAtomicXor => Self::AtomicXor,
            Self::TextureAtomicMax => Self::AtomicMax,
            Self::TextureAtomicMin => Self::AtomicMin,
            _ => return None,
        })
    }

    /// Whether it writes a texel, and returns nothing.
    pub fn writes_texel(self) -> bool {
        self == Self::TextureStore || self.texel_atomic().is_some()
    }
}
