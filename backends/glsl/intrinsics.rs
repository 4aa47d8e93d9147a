//! GLSL's operations, and how it writes them.

use crate::ast::intrinsics;
use crate::backends::text::Precedence::Primary;
use crate::backends::text::Spelling::{self, Function, Method, Template};
use crate::types::Scalar;

intrinsics! {
    /// An operation of GLSL that WGSL lacks, or has in another form.
    pub enum GlslOp;
    pub fn spelling() -> Spelling;

    () -> I32, Pure {
        BaseInstance => Template(Primary, "gl_BaseInstance"),
        /// A macro, which the header defines by what the driver has.
        BaseInstanceOrZero => Template(Primary, "wgslc_base_instance"),
    }
    () -> BOOL, Pure { IsHelper => Template(Primary, "gl_HelperInvocation") }
    (POINTER) -> I32, Pure { Length => Method("length") }

    // Numbers.
    (INTEGERS) -> shaped_like(0, Scalar::I32), Pure {
        BitCount => Function("bitCount"),
        FindMsb => Function("findMSB"),
        FindLsb => Function("findLSB"),
    }
    (INTEGERS, I32, I32) -> like(0), Pure {
        BitfieldExtract => Function("bitfieldExtract"),
    }
    (INTEGERS, like(0), I32, I32) -> like(0), Pure {
        BitfieldInsert => Function("bitfieldInsert"),
    }
    (FLOATS, out(shaped_like(0, Scalar::I32))) -> like(0), Pure {
        Frexp => Function("frexp"),
    }
    (FLOATS, out(like(0))) -> like(0), Pure {
        Modf => Function("modf"),
    }
    (vector(2, Scalar::F16)) -> U32, Pure {
        PackFloat2x16 => Function("packFloat2x16"),
    }
    (U32) -> vector(2, Scalar::F16), Pure {
        UnpackFloat2x16 => Function("unpackFloat2x16"),
    }
    (vector(2, Scalar::U16)) -> U32, Pure {
        PackUint2x16 => Function("packUint2x16"),
    }
    (U32) -> vector(2, Scalar::U16), Pure {
        UnpackUint2x16 => Function("unpackUint2x16"),
    }
    (vector(2, Scalar::U32)) -> lanes(Scalar::U64), Pure {
        PackUint2x32 => Function("packUint2x32"),
    }

    // Atomics and barriers.
    (POINTER) -> held_by(0), Pure {
        /// Of an atomic in a read-only buffer, which GLSL's atomic functions do not take.
        PlainRead => Template(Primary, "@0"),
    }
    (POINTER) -> U32, Pure { PlainReadOfBits => Template(Primary, "@0") }
    (POINTER, held_by(0), held_by(0)) -> held_by(0), Writes {
        AtomicCompSwap => Function("atomicCompSwap"),
    }
    (POINTER, lanes(Scalar::U64)) -> like(1), Writes {
        /// Of an `atomic<vec2<u32>>`, which is declared as one integer.
        PairAtomicMax => Function("atomicMax"),
        PairAtomicMin => Function("atomicMin"),
    }
    (POINTER, U32, optional(U32)) -> U32, Writes {
        /// Of an `atomic<f32>`, which is declared as its bits.
        BitsOr => Function("atomicOr"),
        BitsExchange => Function("atomicExchange"),
        BitsCompSwap => Function("atomicCompSwap"),
    }
    () -> VOID, Writes {
        SubgroupBarrier => Function("subgroupBarrier"),
        Barrier => Function("barrier"),
        MemoryBarrierBuffer => Function("memoryBarrierBuffer"),
        MemoryBarrierImage => Function("memoryBarrierImage"),
        MemoryBarrierShared => Function("memoryBarrierShared"),
    }

    // Textures, each of which stands for a sampler too.
    (TEXTURE, FLOATS, many(LANES)) -> FLOATS, Collective {
        Texture => Function("texture"),
        TextureOffset => Function("textureOffset"),
    }
    (TEXTURE, FLOATS, many(LANES)) -> LANES, Pure {
        /// Outside a fragment shader, the implicit level is the first.
        TextureWithoutQuad => Function("texture"),
        TextureLod => Function("textureLod"),
        TextureLodOffset => Function("textureLodOffset"),
        TextureGrad => Function("textureGrad"),
        TextureGradOffset => Function("textureGradOffset"),
        TextureGather => Function("textureGather"),
        TextureGatherOffset => Function("textureGatherOffset"),
    }
    (TEXTURE, lanes(Scalar::I32), I32) -> LANES, Pure {
        TexelFetch => Function("texelFetch"),
    }
    (TEXTURE, lanes(Scalar::I32)) -> LANES, Pure {
        ImageLoad => Function("imageLoad"),
    }
    (TEXTURE, lanes(Scalar::I32), LANES) -> VOID, Writes {
        ImageStore => Function("imageStore"),
    }
    (TEXTURE, lanes(Scalar::I32), INTEGERS) -> like(2), Writes {
        ImageAtomicAdd => Function("imageAtomicAdd"),
        ImageAtomicAnd => Function("imageAtomicAnd"),
        ImageAtomicMax => Function("imageAtomicMax"),
        ImageAtomicMin => Function("imageAtomicMin"),
        ImageAtomicOr => Function("imageAtomicOr"),
        ImageAtomicXor => Function("imageAtomicXor"),
    }
    (TEXTURE, optional(I32)) -> lanes(Scalar::I32), Pure {
        TextureSize => Function("textureSize"),
    }
    (TEXTURE) -> lanes(Scalar::I32), Pure {
        ImageSize => Function("imageSize"),
    }
    (TEXTURE) -> I32, Pure {
        TextureQueryLevels => Function("textureQueryLevels"),
        TextureSamples => Function("textureSamples"),
    }
}
