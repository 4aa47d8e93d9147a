//! Direct3D's operations, and how HLSL writes them.

use crate::ast::intrinsics;
use crate::backends::text::Precedence::{Loose, Prefixed, Primary};
use crate::backends::text::Spelling::{self, Function, Method, Template};
use crate::types::Scalar::{F16, F64};
use crate::types::{Scalar, Type};

intrinsics! {
    /// An operation of Direct3D that WGSL lacks, or has in another form.
    pub enum D3dOp;
    /// Some names depend on the type of the `result`, or of the `last` operand.
    pub fn spelling(result: Type, last: Type) -> Spelling;

    // Byte address buffers. Each takes the buffer and an offset in bytes, and moves `u32`s or
    // scalars of 16 bits.
    (place(BUFFER), U32) -> LANES, Pure {
        BufferLoad => match result.bit_width() == 16 {
            true => Template(Primary, "@0.Load<$T>($1)"),
            false => by_width(result, ["Load", "Load2", "Load3", "Load4"]),
        },
    }
    (place(BUFFER), U32, LANES) -> VOID, Writes {
        /// It touches only the bytes of its value, even of 16 bits.
        BufferStore => match last.bit_width() == 16 {
            true => Method("Store"),
            false => by_width(last, ["Store", "Store2", "Store3", "Store4"]),
        },
    }
    (place(BUFFER), out(U32)) -> VOID, Pure {
        /// How many bytes the view has.
        BufferSize => Method("GetDimensions"),
    }
    (place(BUFFER)) -> U32, Pure {
        /// The same as a value, which only DXIL can say.
        BufferSizeValue => unreachable!("HLSL keeps the size in a variable"),
    }
    () -> VOID, Pure {
        /// A statement that no access to a buffer is moved or merged across.
        BufferFence => Function("DeviceMemoryBarrier"),
    }
    (place(BUFFER), U32) -> POINTER, Pure {
        /// Stands for a pointer into a buffer, until the atomic builtin that takes it is lowered.
        BytePointer => unreachable!("an atomic builtin has taken the pointer apart"),
    }

    // Atomics. The last operand may receive the old value. The type of the value says how wide the
    // operation is, and whether a comparison is signed.
    (place(ATOMIC), held_by(0), optional(out(held_by(0)))) -> VOID, Writes {
        SharedAtomicAdd => Function("InterlockedAdd"),
        SharedAtomicAnd => Function("InterlockedAnd"),
        SharedAtomicOr => Function("InterlockedOr"),
        SharedAtomicXor => Function("InterlockedXor"),
        SharedAtomicMax => Function("InterlockedMax"),
        SharedAtomicMin => Function("InterlockedMin"),
        SharedAtomicExchange => Function("InterlockedExchange"),
    }
    (place(ATOMIC), held_by(0), held_by(0), out(held_by(0))) -> VOID, Writes {
        /// Takes the expected value before the new one.
        SharedAtomicCompareExchange => Function("InterlockedCompareExchange"),
    }
    (place(ATOMIC)) -> held_by(0), Pure {
        /// An ordinary load, for where nothing can be writing.
        SharedPlainLoad => Template(Primary, "@0"),
    }
    (place(BUFFER), U32, INTEGERS, optional(out(like(2)))) -> VOID, Writes {
        BufferAtomicAdd => by_size(last, "InterlockedAdd64"),
        BufferAtomicAnd => by_size(last, "InterlockedAnd64"),
        BufferAtomicOr => by_size(last, "InterlockedOr64"),
        BufferAtomicXor => by_size(last, "InterlockedXor64"),
        BufferAtomicMax => by_size(last, "InterlockedMax64"),
        BufferAtomicMin => by_size(last, "InterlockedMin64"),
        BufferAtomicExchange => by_size(last, "InterlockedExchange64"),
    }
    (place(BUFFER), U32, INTEGERS, like(2), out(like(2))) -> VOID, Writes {
        BufferAtomicCompareExchange => by_size(last, "InterlockedCompareExchange64"),
    }
    (TEXTURE, lanes(Scalar::U32), INTEGERS) -> VOID, Writes {
        TexelAtomicAdd => Template(Primary, "InterlockedAdd(@0[$1], $2)"),
        TexelAtomicAnd => Template(Primary, "InterlockedAnd(@0[$1], $2)"),
        TexelAtomicOr => Template(Primary, "InterlockedOr(@0[$1], $2)"),
        TexelAtomicXor => Template(Primary, "InterlockedXor(@0[$1], $2)"),
        TexelAtomicMax => Template(Primary, "InterlockedMax(@0[$1], $2)"),
        TexelAtomicMin => Template(Primary, "InterlockedMin(@0[$1], $2)"),
    }

    // Textures. The coordinates end with the layer, if there are layers.
    (TEXTURE, lanes(Scalar::U32)) -> LANES, Pure {
        /// Reads a storage texture. One with atomic texels has one channel.
        TexelLoad => Template(Primary, "@0[$1]"),
    }
    (TEXTURE, lanes(Scalar::U32), LANES) -> VOID, Writes {
        TexelStore => Template(Loose, "@0[$1] = #2"),
    }
    (TEXTURE, lanes(Scalar::I32), optional(I32)) -> LANES, Pure {
        /// Reads any other. The level follows in the coordinates, or the sample after them.
        TextureLoad => Method("Load"),
    }
    (TEXTURE, optional(U32), many(out(U32))) -> VOID, Pure {
        /// Takes a level if the texture has levels. Gives the size along each axis, then the
        /// layers if it has any, then the levels or samples if it has those.
        TextureSizes => Method("GetDimensions"),
    }

    // Sampling. Each takes the coordinates, any bias, level, depth or gradients, and an offset.
    (TEXTURE, SAMPLER, FLOATS, optional(lanes(Scalar::I32))) -> FLOATS, Collective {
        Sample => Method("Sample"),
    }
    (TEXTURE, SAMPLER, FLOATS, F32, optional(lanes(Scalar::I32))) -> FLOATS, Collective {
        SampleBias => Method("SampleBias"),
        SampleCompare => Method("SampleCmp"),
    }
    (TEXTURE, SAMPLER, FLOATS, F32, optional(lanes(Scalar::I32))) -> FLOATS, Pure {
        SampleLevel => Method("SampleLevel"),
        SampleCompareLevelZero => Method("SampleCmpLevelZero"),
        GatherCompare => Method("GatherCmp"),
    }
    (TEXTURE, SAMPLER, FLOATS, FLOATS, like(3), optional(lanes(Scalar::I32))) -> FLOATS, Pure {
        SampleGrad => Method("SampleGrad"),
    }
    (TEXTURE, SAMPLER, FLOATS, optional(lanes(Scalar::I32))) -> LANES, Pure {
        GatherRed => Method("GatherRed"),
        GatherGreen => Method("GatherGreen"),
        GatherBlue => Method("GatherBlue"),
        GatherAlpha => Method("GatherAlpha"),
    }
    (U32) -> U32, Pure {
        /// Marks an index of a binding array that may differ within a wave.
        NonUniform => Function("NonUniformResourceIndex"),
    }

    // Stage inputs
    (LANES, U32) -> like(0), Pure {
        /// Takes a flat input itself, and a constant: which of the triangle's vertices to read.
        InputAtVertex => Function("GetAttributeAtVertex"),
    }

    // Waves and quads
    () -> U32, Pure {
        WaveLaneIndex => Function("WaveGetLaneIndex"),
        WaveLaneCount => Function("WaveGetLaneCount"),
    }
    () -> BOOL, Writes { WaveIsFirstLane => Function("WaveIsFirstLane") }
    (BOOL) -> BOOL, Writes {
        WaveAll => Function("WaveActiveAllTrue"),
        WaveAny => Function("WaveActiveAnyTrue"),
    }
    (BOOL) -> vector(4, Scalar::U32), Writes { WaveBallot => Function("WaveActiveBallot") }
    (INTEGERS) -> like(0), Writes {
        WaveBitAnd => Function("WaveActiveBitAnd"),
        WaveBitOr => Function("WaveActiveBitOr"),
        WaveBitXor => Function("WaveActiveBitXor"),
    }
    (LANES) -> like(0), Writes {
        WaveSum => Function("WaveActiveSum"),
        WaveProduct => Function("WaveActiveProduct"),
        WaveMax => Function("WaveActiveMax"),
        WaveMin => Function("WaveActiveMin"),
        /// Of the lanes below this one.
        WavePrefixSum => Function("WavePrefixSum"),
        WavePrefixProduct => Function("WavePrefixProduct"),
        WaveReadFirst => Function("WaveReadLaneFirst"),
        QuadReadAcrossX => Function("QuadReadAcrossX"),
        QuadReadAcrossY => Function("QuadReadAcrossY"),
        QuadReadAcrossDiagonal => Function("QuadReadAcrossDiagonal"),
    }
    (LANES, U32) -> like(0), Writes {
        WaveReadAt => Function("WaveReadLaneAt"),
        QuadReadAt => Function("QuadReadLaneAt"),
    }

    // Bits. Those of an `f16` are the low half of a `u32`.
    (lanes(Scalar::F32)) -> shaped_like(0, Scalar::U32), Pure {
        FloatToHalfBits => Function("f32tof16"),
    }
    (lanes(Scalar::U32)) -> shaped_like(0, Scalar::F32), Pure {
        HalfBitsToFloat => Function("f16tof32"),
    }
    (vector(2, F16)) -> vector(2, Scalar::U32), Pure {
        BitsOfHalves => Template(Primary, "$T(asuint16($0))"),
    }
    (vector(2, Scalar::U32)) -> vector(2, F16), Pure {
        HalvesOfBits => Template(Primary, "asfloat16(uint16_t2($0))"),
    }
    (exactly(Type::of(F64)), out(U32), out(U32)) -> VOID, Pure {
        /// The low word comes first, here and in [`Self::JoinDouble`].
        SplitDouble => Function("asuint"),
    }
    (U32, U32) -> exactly(Type::of(F64)), Pure { JoinDouble => Function("asdouble") }
    (lanes(Scalar::F32), like(0)) -> like(0), Pure {
        /// `value * exp2(power)`
        ScaleByPower => Function("ldexp"),
    }

    // Only the transforms for HLSL's text make these.
    (lanes(Scalar::I32)) -> shaped_like(0, Scalar::U32), Pure {
        FirstSignedBitHigh => Function("firstbithigh"),
    }
    (LANES) -> shaped_like(0, Scalar::I32), Pure { IntegerSign => Function("sign") }
    (LANES) -> LANES, Pure {
        /// Converts a vector, or repeats a scalar.
        Cast => Template(Prefixed, "($T)@0"),
    }
    (place(ANY), ANY, U32, U32, ANY) -> VOID, Writes {
        /// Takes the query, the acceleration structure, the flags, the mask and the ray.
        TraceRay => Template(Primary, "@0.TraceRayInline($1, $2, $3, (RayDesc)@4)"),
    }

    // Task and mesh shaders, which only HLSL's text has.
    (vector(3, Scalar::U32), place(ANY)) -> VOID, Writes {
        /// Takes the grid, which must be a leaf, and the payload.
        DispatchMesh => Template(Primary, "DispatchMesh(@0.x, @0.y, @0.z, $1)"),
    }
    (U32, U32) -> VOID, Writes { SetMeshCounts => Function("SetMeshOutputCounts") }

    // Subgroup matrices, likewise. A load or a store takes the memory, the offset, the stride and
    // the order. Those count bytes in a buffer, and the matrix's components in an array.
    () -> U32, Pure {
        RowMajor => Template(Primary, "dx::linalg::MatrixLayout::RowMajor"),
        ColumnMajor => Template(Primary, "dx::linalg::MatrixLayout::ColMajor"),
    }
    (place(ANY), U32, U32, U32) -> ANY, Writes {
        MatrixLoad => Template(Primary, "$T::Load<16>($0, $1, $2, $3)"),
        MatrixLoadAtWord => Template(Primary, "$T::Load<4>($0, $1, $2, $3)"),
        MatrixLoadShared => Template(Primary, "$T::Load($0, $1, $2, $3)"),
    }
    (place_or_value(ANY), place(ANY), U32, U32, U32) -> VOID, Writes {
        MatrixStore => Method("Store<16>"),
        MatrixStoreAtWord => Method("Store<4>"),
        MatrixStoreShared => Method("Store"),
        /// The methods take no part of a variable, and want words declared as a type that has no
        /// arithmetic. These go past them.
        MatrixLoadAnywhere => {
            Template(Primary, "__builtin_LinAlg_MatrixLoadFromMemory(@0.__handle, $1, $2, $3, $4)")
        },
        MatrixStoreAnywhere => {
            Template(Primary, "__builtin_LinAlg_MatrixStoreToMemory(@0.__handle, $1, $2, $3, $4)")
        },
    }
    (LANES) -> ANY, Writes { MatrixSplat => Template(Primary, "$T::Splat($0)") }
    (place(ANY), ANY, ANY) -> VOID, Writes { MatrixAddProduct => Method("MultiplyAccumulate") }
    (place_or_value(ANY)) -> ANY, Collective {
        MatrixToI32 => Method("Cast<dx::linalg::ComponentType::I32>"),
        MatrixToU32 => Method("Cast<dx::linalg::ComponentType::U32>"),
        MatrixToI8 => Method("Cast<dx::linalg::ComponentType::I8>"),
        MatrixToU8 => Method("Cast<dx::linalg::ComponentType::U8>"),
    }
    (place_or_value(ANY)) -> U32, Pure {
        /// How many components this invocation holds. The operations below number those.
        MatrixLength => Method("Length"),
    }
    (place_or_value(ANY), U32) -> LANES, Pure {
        MatrixGet => Method("Get"),
        /// Its row and its column.
        MatrixCoordinates => Method("GetCoordinate"),
    }
    (place(ANY), U32, LANES) -> VOID, Writes { MatrixSet => Method("Set") }
}

fn by_width(words: Type, methods: [&'static str; 4]) -> Spelling {
    Method(methods[words.width() as usize - 1])
}

/// The method for 32 bits lacks the `64`.
fn by_size(value: Type, wide_method: &'static str) -> Spelling {
    Method(if value.is_wide() { wide_method } else { wide_method.trim_end_matches("64") })
}
