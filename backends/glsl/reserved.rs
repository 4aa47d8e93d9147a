//! The names that GLSL, its extensions and our own output have taken.
//!
//! The lists are the union of all versions, so that a name does not depend on the version.

use crate::backends::text::NameScope::{self, Function, Structure};
use crate::backends::text::ReservedNames;

pub static RESERVED: ReservedNames = ReservedNames::new(
    &[(Structure, KEYWORDS), (Function, FUNCTIONS), (Function, EXTENSION_FUNCTIONS)],
    is_in_family,
);

/// `length` is here because glslang takes any `.length` for the method.
const KEYWORDS: &str = "
    active asm atomic_uint attribute bool break buffer case cast centroid class coherent common
    const continue default defined demote devicecoherent discard do double else enum extern external
    false filter fixed flat float for goto half highp if in inline inout input int interface
    invariant layout long lowp mediump namespace noinline nonprivate nontemporal noperspective out
    output packed partition patch precise precision public queuefamilycoherent readonly resource
    restrict return row_major sample shadercallcoherent shared short sizeof smooth static struct
    subgroupcoherent subroutine superp switch template terminateInvocation this true typedef uint
    uniform union unsigned using varying void volatile while workgroupcoherent writeonly

    sampler samplerShadow subpassInput subpassInputMS isubpassInput isubpassInputMS usubpassInput
    usubpassInputMS VULKAN naga_vs_first_instance wgslc_base_instance float16_t float32_t float64_t
    int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t length";

/// A variable would hide these.
const FUNCTIONS: &str = "
    main abs acos acosh all allInvocations allInvocationsEqual any anyInvocation asin asinh atan
    atanh barrier bitCount bitfieldExtract bitfieldInsert bitfieldReverse ceil clamp cos cosh cross
    degrees determinant dFdx dFdxCoarse dFdxFine dFdy dFdyCoarse dFdyFine distance dot
    EmitStreamVertex EmitVertex EndPrimitive EndStreamPrimitive equal exp exp2 faceforward findLSB
    findMSB floatBitsToInt floatBitsToUint floor fma fract frexp ftransform fwidth fwidthCoarse
    fwidthFine greaterThan greaterThanEqual groupMemoryBarrier imulExtended intBitsToFloat
    interpolateAtCentroid interpolateAtOffset interpolateAtSample inverse inversesqrt isinf isnan
    ldexp lessThan lessThanEqual log log2 matrixCompMult max min mix mod modf noise1 noise2 noise3
    noise4 normalize not notEqual outerProduct pow radians reflect refract round roundEven sign sin
    sinh smoothstep sqrt step tan tanh transpose trunc uaddCarry uintBitsToFloat umulExtended
    usubBorrow

    packDouble2x32 packFloat2x16 packHalf2x16 packSnorm2x16 packSnorm4x8 packUint2x32 packUnorm2x16
    packUnorm4x8 unpackDouble2x32 unpackFloat2x16 unpackHalf2x16 unpackSnorm2x16 unpackSnorm4x8
    unpackUint2x32 unpackUnorm2x16 unpackUnorm4x8 doubleBitsToInt64 doubleBitsToUint64
    int64BitsToDouble packInt2x32 uint64BitsToDouble unpackInt2x32

    imageLoad imageSamples imageSize imageStore texelFetch texelFetchOffset texture textureGather
    textureGatherOffset textureGatherOffsets textureGrad textureGradOffset textureLod
    textureLodOffset textureOffset textureProj textureProjGrad textureProjGradOffset textureProjLod
    textureProjLodOffset textureProjOffset textureQueryLevels textureQueryLod textureSamples
    textureSize

    atomicAdd atomicAnd atomicCompSwap atomicExchange atomicLoad atomicMax atomicMin atomicOr
    atomicCounter atomicStore atomicXor memoryBarrier";

/// Those that name no vendor.
const EXTENSION_FUNCTIONS: &str = "
    absoluteDifference addSaturate average averageRounded countLeadingZeros countTrailingZeros
    multiply32x16 subtractSaturate max3 mid3 min3 subpassLoad textureQueryLOD controlBarrier
    controlBarrierArrive controlBarrierWait coopMatLoad coopMatMulAdd coopMatStore
    float16BitsToInt16 float16BitsToUint16 halfBitsToInt16 halfBitsToUint16 halhBitsToInt16
    int16BitsToFloat16 int16BitsToHalf uint16BitsToFloat16 uint16BitsToHalf pack16 pack32 pack64
    packInt2x16 packInt4x16 packUint2x16 packUint4x16 unpack8 unpack16 unpack32 unpackInt2x16
    unpackInt4x16 unpackUint2x16 unpackUint4x16 shadow1D shadow1DArray shadow1DArrayLod shadow1DLod
    shadow1DProj shadow1DProjLod shadow2D shadow2DArray shadow2DLod shadow2DProj shadow2DProjLod
    shadow2DRect shadow2DRectProj texelGradFetch texelGradFetchOffset texelProjFetch
    texelProjFetchOffset texelProjGradFetch";

fn is_in_family(name: &str, scope: NameScope) -> bool {
    match name.as_bytes() {
        [] | [_] | [_, _] => false,
        [b'g', b'l', b'_', ..] | [b'G', b'L', b'_', ..] => true,
        [b'_' | b'w', ..] if is_of_webgl(name) => true,
        [b'g' | b'v', b'a', .., b'0'..=b'9'] if is_ours(name) => true,
        [b'a'..=b'z', .., b'A'..=b'Z'] if is_of_extension(name) => true,
        _ => is_type(name) || scope >= Function && is_in_function_family(name),
    }
}

#[inline(never)]
fn is_of_webgl(name: &str) -> bool {
    name.trim_start_matches('_').starts_with("webgl_")
}

/// Extensions end most of their keywords and functions with their vendor's name. glslang declares
/// those functions whether or not the extension is enabled.
#[cold]
fn is_of_extension(name: &str) -> bool {
    const VENDORS: [&str; 11] =
        ["AMD", "ANGLE", "ARB", "ARM", "EXT", "INTEL", "KHR", "NV", "OES", "QCOM", "WEBGL"];
    !name.contains('_') && VENDORS.iter().any(|vendor| name.ends_with(vendor))
}

/// What passes between stages, and padding.
#[cold]
fn is_ours(name: &str) -> bool {
    let number = name.strip_prefix("varying").or_else(|| name.strip_prefix("gap"));
    number.is_some_and(|number| number.parse::<u32>().is_ok())
}

/// Vectors, matrices, samplers and images, of any kind of number.
fn is_type(name: &str) -> bool {
    let kind_end = match name.as_bytes() {
        [b'f' | b'i' | b'u', b'1' | b'3' | b'6', b'6' | b'2' | b'4', ..] => 3,
        [b'i' | b'u', b'8', ..] => 2,
        [b'i', b'm', b'a', b'g', ..] => 0,
        [b'b' | b'd' | b'f' | b'h' | b'i' | b'u', ..] => 1,
        _ => 0,
    };
    match &name.as_bytes()[kind_end..] {
        [b'v', b'e', b'c', b'2'..=b'4']
        | [b'm', b'a', b't', b'2'..=b'4']
        | [b'm', b'a', b't', b'2'..=b'4', b'x', b'2'..=b'4'] => true,
        opaque => (opaque.strip_prefix(b"sampler"))
            .or_else(|| opaque.strip_prefix(b"image"))
            .or_else(|| opaque.strip_prefix(b"texture"))
            .is_some_and(is_shape),
    }
}

/// What follows `sampler`, `image` or `texture` in the name of a type.
#[inline(never)]
fn is_shape(shape: &[u8]) -> bool {
    let is_known = matches!(shape, [b'1'..=b'3', b'D', ..] | b"Buffer" | b"ExternalOES");
    (is_known || shape.starts_with(b"Cube")) && !shape.contains(&b'_')
}

/// Families too large to list, whose names go on with a capital letter.
fn is_in_function_family(name: &str) -> bool {
    (name.strip_prefix("atomicCounter"))
        .or_else(|| name.strip_prefix("imageAtomic"))
        .or_else(|| name.strip_prefix("memoryBarrier"))
        .or_else(|| name.strip_prefix("subgroup"))
        .is_some_and(is_capitalised_word)
}

#[cold]
fn is_capitalised_word(rest: &str) -> bool {
    rest.starts_with(char::is_uppercase) && !rest.contains('_')
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;
    use crate::backends::glsl::{GlslVersion, spelling};
    use crate::builtins::Builtin;

    #[test]
    fn no_variable_can_hide_a_builtin() {
        for builtin in Builtin::VARIANTS.iter().map(|name| name.parse().expect("its own name")) {
            if let Some(name) = spelling::builtin(GlslVersion::V460, builtin) {
                assert!(RESERVED.holds(name, Function), "{name}");
            }
        }
    }

    #[test]
    fn types_are_known_by_their_parts() {
        let is_keyword = |name| RESERVED.holds(name, Structure);
        let types = ["uvec3", "f16mat2x4", "dmat3", "image2D", "iimage3D", "usamplerCubeArray"];
        assert_eq!(types.map(is_keyword), [true; 6]);
        let others = ["vec5", "matrix", "image", "sampler2D_", "texture_size", "varying_1"];
        assert_eq!(others.map(is_keyword), [false; 6]);
    }
}
