//! The table of builtins. Each line has names, their overloads in the notation of
//! [`super::pattern`], and the row that they start from.

use super::Builtin;
use super::pattern::Pattern::*;
use super::pattern::sets::*;
use super::pattern::*;
use super::row::*;
use super::texture_form as form;
use crate::ast::Access;
use crate::eval::fold::Fold::*;
use crate::eval::fold::{bits, geometry, numeric, packing};
use crate::extension::Extension;

const POSITIVE: &str = "the argument must be positive";
const NOT_NEGATIVE: &str = "the argument must not be negative";
const AT_LEAST_ONE: &str = "the argument must be at least 1";
const WITHIN_ONE: &str = "the argument must be from -1 to 1";
const INSIDE_ONE: &str = "the argument must be strictly between -1 and 1";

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
    All: <BOOLEAN>(T) -> S => whole(General(numeric::all));
    Any: <BOOLEAN>(T) -> S => whole(General(numeric::any));
    Select: <ANY>(T, T, BOOL) -> T, <ANY>(VecN, VecN, VecNBool) -> VecN
        => each(Scalars(numeric::select));

    // Numbers
    Abs: <NUMBER>(T) -> T => each(Scalars(numeric::abs));
    Sign: <SIGNED>(T) -> T => each(Scalars(numeric::sign));
    Max: <NUMBER>(T, T) -> T => each(Scalars(numeric::max));
    Min: <NUMBER>(T, T) -> T => each(Scalars(numeric::min));
    Clamp: <NUMBER>(T, T, T) -> T => each(Scalars(numeric::clamp));

    // Floats
    Acos: <NARROW_FLOAT>(T) -> T => each(Partial(f64::acos, WITHIN_ONE));
    Acosh: <NARROW_FLOAT>(T) -> T => each(Partial(numeric::acosh, AT_LEAST_ONE));
    Asin: <NARROW_FLOAT>(T) -> T => each(Partial(f64::asin, WITHIN_ONE));
    Asinh: <NARROW_FLOAT>(T) -> T => each(Float(numeric::asinh));
    Atan: <NARROW_FLOAT>(T) -> T => each(Float(f64::atan));
    Atanh: <NARROW_FLOAT>(T) -> T => each(Partial(f64::atanh, INSIDE_ONE));
    Atan2: <NARROW_FLOAT>(T, T) -> T => each(Scalars(numeric::atan2));
    Ceil: <FLOAT>(T) -> T => each(Float(f64::ceil));
    Cos: <NARROW_FLOAT>(T) -> T => each(Float(f64::cos));
    Cosh: <NARROW_FLOAT>(T) -> T => each(Float(f64::cosh));
    Degrees: <NARROW_FLOAT>(T) -> T => each(Float(f64::to_degrees));
    Exp: <NARROW_FLOAT>(T) -> T => each(Float(f64::exp));
    Exp2: <NARROW_FLOAT>(T) -> T => each(Float(f64::exp2));
    Floor: <FLOAT>(T) -> T => each(Float(f64::floor));
    Fma: <FLOAT>(T, T, T) -> T => each(Scalars(numeric::fma));
    Fract: <FLOAT>(T) -> T => each(Float(|x| x - x.floor()));
    Frexp: <FLOAT>(T) -> FrexpResult => whole(General(numeric::frexp));
    InverseSqrt: <FLOAT>(T) -> T => each(Partial(|x| x.sqrt().recip(), POSITIVE));
    Ldexp: <FLOAT>(T, Exponent) -> T => each(Scalars(numeric::ldexp));
    Log: <NARROW_FLOAT>(T) -> T => each(Partial(f64::ln, POSITIVE));
    Log2: <NARROW_FLOAT>(T) -> T => each(Partial(f64::log2, POSITIVE));
    Mix: <FLOAT>(T, T, T) -> T, <FLOAT>(VecN, VecN, S) -> VecN => each(Scalars(numeric::mix));
    Modf: <FLOAT>(T) -> ModfResult => whole(General(numeric::modf));
    Pow: <NARROW_FLOAT>(T, T) -> T => each(Scalars(numeric::pow));
    QuantizeToF16: <FLOAT32>(T) -> T => each(Scalars(numeric::quantize_to_f16));
    Radians: <NARROW_FLOAT>(T) -> T => each(Float(f64::to_radians));
    Round: <FLOAT>(T) -> T => each(Float(f64::round_ties_even));
    Saturate: <FLOAT>(T) -> T => each(Float(|x| x.clamp(0.0, 1.0)));
    Sin: <NARROW_FLOAT>(T) -> T => each(Float(f64::sin));
    Sinh: <NARROW_FLOAT>(T) -> T => each(Float(f64::sinh));
    Smoothstep: <FLOAT>(T, T, T) -> T => each(Scalars(numeric::smoothstep));
    Sqrt: <FLOAT>(T) -> T => each(Partial(f64::sqrt, NOT_NEGATIVE));
    Step: <FLOAT>(T, T) -> T => each(Scalars(numeric::step));
    Tan: <NARROW_FLOAT>(T) -> T => each(Float(f64::tan));
    Tanh: <NARROW_FLOAT>(T) -> T => each(Float(f64::tanh));
    Trunc: <FLOAT>(T) -> T => each(Float(f64::trunc));

    // Geometry
    Cross: <FLOAT>(Vec3, Vec3) -> Vec3 => whole(Vectors(geometry::cross));
    Determinant: <FLOAT>(MatCxC) -> S => whole(General(geometry::determinant));
    Distance: <FLOAT>(T, T) -> S => whole(Vectors(geometry::distance));
    Dot: <NUMBER>(VecN, VecN) -> S => whole(General(geometry::dot));
    FaceForward: <FLOAT>(VecN, VecN, VecN) -> VecN => whole(Vectors(geometry::face_forward));
    Length: <FLOAT>(T) -> S => whole(Vectors(geometry::length));
    Normalize: <FLOAT>(VecN) -> VecN => whole(Vectors(geometry::normalize));
    Reflect: <FLOAT>(VecN, VecN) -> VecN => whole(Vectors(geometry::reflect));
    Refract: <FLOAT>(VecN, VecN, S) -> VecN => whole(Vectors(geometry::refract));
    Transpose: <FLOAT>(MatCxR) -> MatRxC => whole(General(geometry::transpose));

    // Bits
    CountLeadingZeros: <INTEGER>(T) -> T => each(Integer(bits::count_leading_zeros));
    CountOneBits: <INTEGER>(T) -> T => each(Integer(bits::count_ones));
    CountTrailingZeros: <INTEGER>(T) -> T => each(Integer(bits::count_trailing_zeros));
    ExtractBits: <INTEGER>(T, U32, U32) -> T => each(Scalars(bits::extract));
    FirstLeadingBit: <INTEGER>(T) -> T => each(Integer(bits::first_leading));
    FirstTrailingBit: <INTEGER>(T) -> T => each(Integer(bits::first_trailing));
    InsertBits: <INTEGER>(T, T, U32, U32) -> T => each(Scalars(bits::insert));
    ReverseBits: <INTEGER>(T) -> T => each(Integer(bits::reverse));

    // Packing
    Dot4I8Packed: (U32, U32) -> I32 => bytes(General(packing::dot_bytes));
    Dot4U8Packed: (U32, U32) -> U32 => bytes(General(packing::dot_bytes));
    Pack4xI8: (VEC4I) -> U32 => bytes(General(packing::pack_integers));
    Pack4xU8: (VEC4U) -> U32 => bytes(General(packing::pack_integers));
    Pack4xI8Clamp: (VEC4I) -> U32 => bytes(General(packing::pack_clamped));
    Pack4xU8Clamp: (VEC4U) -> U32 => bytes(General(packing::pack_clamped));
    Pack4x8snorm: (VEC4F) -> U32 => whole(General(packing::pack_snorm));
    Pack4x8unorm: (VEC4F) -> U32 => whole(General(packing::pack_unorm));
    Pack2x16snorm: (VEC2F) -> U32 => whole(General(packing::pack_snorm));
    Pack2x16unorm: (VEC2F) -> U32 => whole(General(packing::pack_unorm));
    Pack2x16float: (VEC2F) -> U32 => whole(General(packing::pack_halves));
    Unpack4xI8: (U32) -> VEC4I => bytes(General(packing::unpack_integers));
    Unpack4xU8: (U32) -> VEC4U => bytes(General(packing::unpack_integers));
    Unpack4x8snorm: (U32) -> VEC4F => whole(General(packing::unpack_snorm));
    Unpack4x8unorm: (U32) -> VEC4F => whole(General(packing::unpack_unorm));
    Unpack2x16snorm: (U32) -> VEC2F => whole(General(packing::unpack_snorm));
    Unpack2x16unorm: (U32) -> VEC2F => whole(General(packing::unpack_unorm));
    Unpack2x16float: (U32) -> VEC2F => whole(General(packing::unpack_halves));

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
    AtomicLoad: <INTEGER>(AtomicPointer) -> S => ATOMIC.accesses(Access::Read);
    AtomicStore: <INTEGER>(AtomicPointer, S) => ATOMIC.accesses(Access::Write);
    AtomicAdd | AtomicSub | AtomicMax | AtomicMin: <INTEGER>(AtomicPointer, S) -> S => ATOMIC;
    AtomicAnd | AtomicOr | AtomicXor | AtomicExchange: <INTEGER>(AtomicPointer, S) -> S => ATOMIC;
    AtomicCompareExchangeWeak: <INTEGER>(AtomicPointer, S, S) -> CompareExchangeResult => ATOMIC;
    AtomicStoreMin | AtomicStoreMax: (WideAtomicPointer, VEC2U)
        => ATOMIC.needs(Extension::AtomicVec2uMinMax);

    // Synchronisation
    StorageBarrier | WorkgroupBarrier: () => BARRIER;
    TextureBarrier: () => BARRIER.needs(Extension::ReadonlyAndReadwriteStorageTextures);
    WorkgroupUniformLoad: (WorkgroupPointer) -> Pointee, <INT32>(WorkgroupAtomicPointer) -> S
        => UNIFORM_LOAD;

    // Subgroups and quads
    SubgroupAll | SubgroupAny: (BOOL) -> BOOL => REDUCTION;
    SubgroupBallot: (BOOL) -> VEC4U => REDUCTION;
    SubgroupAdd | SubgroupMul | SubgroupMax | SubgroupMin: <CONCRETE>(T) -> T => REDUCTION.each();
    SubgroupAnd | SubgroupOr | SubgroupXor: <INT32>(T) -> T => REDUCTION.each();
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
}
