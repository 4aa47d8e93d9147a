//! The table of builtins. Each line has names, their overloads in the notation of
//! [`super::pattern`], and the row that they start from.

use super::Builtin;
use super::pattern::Pattern::*;
use super::pattern::sets::*;
use super::pattern::*;
use super::row::*;
use super::texture_form as form;
use crate::base::Extension;
use crate::types::Access;

/// The first of two alternatives, of which the first may be missing.
macro_rules! or {
    ($first:expr $(, $second:expr)?) => {
        $first
    };
}

macro_rules! table {
    ($(
        $($name:ident)|+
        $(: $($(<$set:ident>)? ($($parameter:ident),*) $(-> $result:ident)?),+)?
        => $row:expr;
    )*) => {
        impl Builtin {
            pub fn row(self) -> &'static Row {
                match self {$(
                    $(Self::$name)|+ => {
                        static ROW: Row = Row {
                            overloads: &[$($(Overload {
                                scalars: or!($($set,)? &[]),
                                parameters: &[$($parameter),*],
                                result: or!($($result,)? VOID),
                            }),+)?],
                            ..$row
                        };
                        &ROW
                    }
                )*}
            }
        }
    };
}

table! {
    // Logical
    All: <BOOLEAN>(T) -> S => WHOLE;
    Any: <BOOLEAN>(T) -> S => WHOLE;
    Select: <ANY>(T, T, BOOL) -> T, <ANY>(VecN, VecN, VecNBool) -> VecN => EACH;

    // Numbers
    Abs: <NUMBER>(T) -> T => EACH;
    Sign: <SIGNED>(T) -> T => EACH;
    Max: <NUMBER>(T, T) -> T => EACH;
    Min: <NUMBER>(T, T) -> T => EACH;
    Clamp: <NUMBER>(T, T, T) -> T => EACH;

    // Floats
    Acos: <NARROW_FLOAT>(T) -> T => EACH;
    Acosh: <NARROW_FLOAT>(T) -> T => EACH;
    Asin: <NARROW_FLOAT>(T) -> T => EACH;
    Asinh: <NARROW_FLOAT>(T) -> T => EACH;
    Atan: <NARROW_FLOAT>(T) -> T => EACH;
    Atanh: <NARROW_FLOAT>(T) -> T => EACH;
    Atan2: <NARROW_FLOAT>(T, T) -> T => EACH;
    Ceil: <FLOAT>(T) -> T => EACH;
    Cos: <NARROW_FLOAT>(T) -> T => EACH;
    Cosh: <NARROW_FLOAT>(T) -> T => EACH;
    Degrees: <NARROW_FLOAT>(T) -> T => EACH;
    Exp: <NARROW_FLOAT>(T) -> T => EACH;
    Exp2: <NARROW_FLOAT>(T) -> T => EACH;
    Floor: <FLOAT>(T) -> T => EACH;
    Fma: <FLOAT>(T, T, T) -> T => EACH;
    Fract: <FLOAT>(T) -> T => EACH;
    Frexp: <FLOAT>(T) -> FrexpResult => WHOLE;
    InverseSqrt: <FLOAT>(T) -> T => EACH;
    Ldexp: <FLOAT>(T, Exponent) -> T => EACH;
    Log: <NARROW_FLOAT>(T) -> T => EACH;
    Log2: <NARROW_FLOAT>(T) -> T => EACH;
    Mix: <FLOAT>(T, T, T) -> T, <FLOAT>(VecN, VecN, S) -> VecN => EACH;
    Modf: <FLOAT>(T) -> ModfResult => WHOLE;
    Pow: <NARROW_FLOAT>(T, T) -> T => EACH;
    QuantizeToF16: <FLOAT32>(T) -> T => EACH;
    Radians: <NARROW_FLOAT>(T) -> T => EACH;
    Round: <FLOAT>(T) -> T => EACH;
    Saturate: <FLOAT>(T) -> T => EACH;
    Sin: <NARROW_FLOAT>(T) -> T => EACH;
    Sinh: <NARROW_FLOAT>(T) -> T => EACH;
    Smoothstep: <FLOAT>(T, T, T) -> T => EACH;
    Sqrt: <FLOAT>(T) -> T => EACH;
    Step: <FLOAT>(T, T) -> T => EACH;
    Tan: <NARROW_FLOAT>(T) -> T => EACH;
    Tanh: <NARROW_FLOAT>(T) -> T => EACH;
    Trunc: <FLOAT>(T) -> T => EACH;

    // Geometry
    Cross: <FLOAT>(Vec3, Vec3) -> Vec3 => WHOLE;
    Determinant: <FLOAT>(MatCxC) -> S => WHOLE;
    Distance: <FLOAT>(T, T) -> S => WHOLE;
    Dot: <NUMBER>(VecN, VecN) -> S => WHOLE;
    FaceForward: <FLOAT>(VecN, VecN, VecN) -> VecN => WHOLE;
    Length: <FLOAT>(T) -> S => WHOLE;
    Normalize: <FLOAT>(VecN) -> VecN => WHOLE;
    Reflect: <FLOAT>(VecN, VecN) -> VecN => WHOLE;
    Refract: <FLOAT>(VecN, VecN, S) -> VecN => WHOLE;
    Transpose: <FLOAT>(MatCxR) -> MatRxC => WHOLE;

    // Bits
    CountLeadingZeros: <INTEGER>(T) -> T => EACH;
    CountOneBits: <INTEGER>(T) -> T => EACH;
    CountTrailingZeros: <INTEGER>(T) -> T => EACH;
    ExtractBits: <INTEGER>(T, U32, U32) -> T => EACH;
    FirstLeadingBit: <INTEGER>(T) -> T => EACH;
    FirstTrailingBit: <INTEGER>(T) -> T => EACH;
    InsertBits: <INTEGER>(T, T, U32, U32) -> T => EACH;
    ReverseBits: <INTEGER>(T) -> T => EACH;

    // Packing
    Dot4I8Packed: (U32, U32) -> I32 => BYTES;
    Dot4U8Packed: (U32, U32) -> U32 => BYTES;
    Pack4xI8: (VEC4I) -> U32 => BYTES;
    Pack4xU8: (VEC4U) -> U32 => BYTES;
    Pack4xI8Clamp: (VEC4I) -> U32 => BYTES;
    Pack4xU8Clamp: (VEC4U) -> U32 => BYTES;
    Pack4x8snorm: (VEC4F) -> U32 => WHOLE;
    Pack4x8unorm: (VEC4F) -> U32 => WHOLE;
    Pack2x16snorm: (VEC2F) -> U32 => WHOLE;
    Pack2x16unorm: (VEC2F) -> U32 => WHOLE;
    Pack2x16float: (VEC2F) -> U32 => WHOLE;
    Unpack4xI8: (U32) -> VEC4I => BYTES;
    Unpack4xU8: (U32) -> VEC4U => BYTES;
    Unpack4x8snorm: (U32) -> VEC4F => WHOLE;
    Unpack4x8unorm: (U32) -> VEC4F => WHOLE;
    Unpack2x16snorm: (U32) -> VEC2F => WHOLE;
    Unpack2x16unorm: (U32) -> VEC2F => WHOLE;
    Unpack2x16float: (U32) -> VEC2F => WHOLE;

    // Derivatives
    Dpdx | DpdxCoarse | DpdxFine: <FLOAT32>(T) -> T => DERIVATIVE;
    Dpdy | DpdyCoarse | DpdyFine: <FLOAT32>(T) -> T => DERIVATIVE;
    Fwidth | FwidthCoarse | FwidthFine: <FLOAT32>(T) -> T => DERIVATIVE;

    // Textures
    TextureDimensions => TEXTURE.with(form::DIMENSIONS);
    TextureNumLayers => TEXTURE.with(form::NUM_LAYERS);
    TextureNumLevels => TEXTURE.with(form::NUM_LEVELS);
    TextureNumSamples => TEXTURE.with(form::NUM_SAMPLES);
    TextureLoad => TEXEL_LOAD.with(form::LOAD);
    TextureStore => TEXEL_STORE.with(form::STORE);
    TextureAtomicMax | TextureAtomicMin => TEXEL_ATOMIC.with(form::ATOMIC);
    TextureAtomicAdd | TextureAtomicAnd | TextureAtomicOr | TextureAtomicXor
        => TEXEL_ATOMIC.with(form::NARROW_ATOMIC);
    TextureGather => TEXTURE.with(form::GATHER);
    TextureGatherCompare => TEXTURE.with(form::GATHER_COMPARE);
    TextureSample => IMPLICIT_LEVEL.with(form::SAMPLE);
    TextureSampleBias => IMPLICIT_LEVEL.with(form::SAMPLE_BIAS);
    TextureSampleCompare => IMPLICIT_LEVEL.with(form::SAMPLE_COMPARE);
    TextureSampleCompareLevel => TEXTURE.with(form::SAMPLE_COMPARE);
    TextureSampleGrad => TEXTURE.with(form::SAMPLE_GRAD);
    TextureSampleLevel => TEXTURE.with(form::SAMPLE_LEVEL);
    TextureSampleBaseClampToEdge => TEXTURE.with(form::SAMPLE_BASE);

    // Atomics
    AtomicLoad: <WORD>(AtomicPointer) -> S, (FloatAtomicPointer) -> F32
        => ATOMIC.accesses(Access::Read);
    AtomicStore: <WORD>(AtomicPointer, S), (FloatAtomicPointer, F32)
        => ATOMIC.accesses(Access::Write);
    AtomicAdd | AtomicSub | AtomicExchange:
        <WORD>(AtomicPointer, S) -> S, (FloatAtomicPointer, F32) -> F32 => ATOMIC;
    AtomicMax | AtomicMin: <WORD>(AtomicPointer, S) -> S => ATOMIC;
    AtomicAnd | AtomicOr | AtomicXor: <WORD>(AtomicPointer, S) -> S => ATOMIC;
    AtomicCompareExchangeWeak: <WORD>(AtomicPointer, S, S) -> CompareExchangeResult => ATOMIC;
    AtomicStoreMin | AtomicStoreMax: (WideAtomicPointer, VEC2U)
        => ATOMIC.needs(Extension::AtomicVec2uMinMax);

    // Synchronisation
    StorageBarrier | WorkgroupBarrier: () => BARRIER;
    TextureBarrier: () => BARRIER.needs(Extension::ReadonlyAndReadwriteStorageTextures);
    SubgroupBarrier: () => SUBGROUP_BARRIER;
    WorkgroupUniformLoad: (WorkgroupPointer) -> Pointee, <WORD>(WorkgroupAtomicPointer) -> S
        => UNIFORM_LOAD;

    // Subgroups and quads
    SubgroupAll | SubgroupAny: (BOOL) -> BOOL => REDUCTION;
    SubgroupBallot: (BOOL) -> VEC4U => REDUCTION;
    SubgroupAdd | SubgroupMul | SubgroupMax | SubgroupMin: <CONCRETE>(T) -> T => REDUCTION.each();
    SubgroupAnd | SubgroupOr | SubgroupXor: <INTEGER>(T) -> T => REDUCTION.each();
    SubgroupBroadcast: <CONCRETE>(T, ConstIndex) -> T => REDUCTION.each();
    SubgroupBroadcastFirst: <CONCRETE>(T) -> T => REDUCTION.each();
    SubgroupElect: () -> BOOL => EXCHANGE;
    SubgroupExclusiveAdd | SubgroupInclusiveAdd: <CONCRETE>(T) -> T => EXCHANGE.each();
    SubgroupExclusiveMul | SubgroupInclusiveMul: <CONCRETE>(T) -> T => EXCHANGE.each();
    SubgroupShuffle: <CONCRETE>(T, Index) -> T => EXCHANGE.each();
    SubgroupShuffleDown | SubgroupShuffleUp | SubgroupShuffleXor: <CONCRETE>(T, U32) -> T
        => RELATIVE_EXCHANGE.each();
    QuadBroadcast: <CONCRETE>(T, ConstIndex) -> T => EXCHANGE.each();
    QuadSwapDiagonal | QuadSwapX | QuadSwapY: <CONCRETE>(T) -> T => EXCHANGE.each();
    SaturatedCooperation => COOPERATION;

    // Buffers
    ArrayLength: (RuntimeArrayPointer) -> U32 => BUFFER;
    BufferLength: (BufferPointer) -> U32 => BUFFER.needs(Extension::BufferView);
    BufferView | BufferArrayView => BUFFER.needs(Extension::BufferView);

    DebugPrintf => PRINT;

    // Ray queries
    RayQueryInitialize: (RayQueryPointer, AccelerationStructure, RayDesc) => RAY_STEP;
    RayQueryProceed: (RayQueryPointer) -> BOOL => RAY_STEP;
    RayQueryGenerateIntersection: (RayQueryPointer, F32) => RAY_STEP;
    RayQueryConfirmIntersection | RayQueryTerminate: (RayQueryPointer) => RAY_STEP;
    RayQueryGetCommittedIntersection | RayQueryGetCandidateIntersection:
        (RayQueryPointer) -> RayIntersection => RAY_HIT;
    GetCommittedHitVertexPositions | GetCandidateHitVertexPositions:
        (VertexQueryPointer) -> HitVertices => RAY_HIT.needs(Extension::WgpuRayQueryVertexReturn);

    // Subgroup matrices
    SubgroupMatrixLoad | SubgroupMatrixMultiply | SubgroupMatrixMultiplyAccumulate => MATRIX;
    SubgroupMatrixScalarAdd | SubgroupMatrixScalarSubtract | SubgroupMatrixScalarMultiply => MATRIX;
    SubgroupMatrixFill | SubgroupMatrixAdd | SubgroupMatrixSubtract => MATRIX;
    SubgroupMatrixStore => MATRIX_STORE;
    CoopLoad | CoopLoadT | CoopMultiplyAdd => MATRIX.needs(Extension::WgpuCooperativeMatrix);
    CoopStore | CoopStoreT => MATRIX_STORE.needs(Extension::WgpuCooperativeMatrix);
}
