//! The builtins that MSL has with WGSL's arguments and meaning, and what it calls them.

use crate::builtins::Builtin::{self, *};

/// `None` for a builtin that a transform replaces.
pub fn spelling(builtin: Builtin) -> Option<&'static str> {
    Some(match builtin {
        Abs | Acos | Acosh | All | Any | Asin | Asinh | Atan | Atan2 | Atanh | Ceil | Clamp
        | Cos | Cosh | Cross | Determinant | Distance | Dot | Exp | Exp2 | Floor | Fma | Fract
        | Fwidth | Ldexp | Length | Log | Log2 | Max | Min | Mix | Normalize | Pow | Reflect
        | Refract | Saturate | Select | Sign | Sin | Sinh | Smoothstep | Sqrt | Step | Tan
        | Tanh | Transpose | Trunc => builtin.into_str(),
        FaceForward => "faceforward",
        InverseSqrt => "rsqrt",
        // Metal's `round` takes ties away from zero.
        Round => "rint",

        CountLeadingZeros => "clz",
        CountOneBits => "popcount",
        CountTrailingZeros => "ctz",
        ExtractBits => "extract_bits",
        InsertBits => "insert_bits",
        ReverseBits => "reverse_bits",

        Pack2x16snorm => "pack_float_to_snorm2x16",
        Pack2x16unorm => "pack_float_to_unorm2x16",
        Pack4x8snorm => "pack_float_to_snorm4x8",
        Pack4x8unorm => "pack_float_to_unorm4x8",
        Unpack2x16snorm => "unpack_snorm2x16_to_float",
        Unpack2x16unorm => "unpack_unorm2x16_to_float",
        Unpack4x8snorm => "unpack_snorm4x8_to_float",
        Unpack4x8unorm => "unpack_unorm4x8_to_float",

        // Metal has one kind of derivative.
        Dpdx | DpdxCoarse | DpdxFine => "dfdx",
        Dpdy | DpdyCoarse | DpdyFine => "dfdy",
        FwidthCoarse | FwidthFine => "fwidth",

        QuadBroadcast => "quad_broadcast",
        SubgroupAdd => "simd_sum",
        SubgroupAll => "simd_all",
        SubgroupAnd => "simd_and",
        SubgroupAny => "simd_any",
        SubgroupBroadcast => "simd_broadcast",
        SubgroupBroadcastFirst => "simd_broadcast_first",
        SubgroupElect => "simd_is_first",
        SubgroupExclusiveAdd => "simd_prefix_exclusive_sum",
        SubgroupExclusiveMul => "simd_prefix_exclusive_product",
        SubgroupInclusiveAdd => "simd_prefix_inclusive_sum",
        SubgroupInclusiveMul => "simd_prefix_inclusive_product",
        SubgroupMax => "simd_max",
        SubgroupMin => "simd_min",
        SubgroupMul => "simd_product",
        SubgroupOr => "simd_or",
        SubgroupShuffle => "simd_shuffle",
        SubgroupShuffleDown => "simd_shuffle_down",
        SubgroupShuffleUp => "simd_shuffle_up",
        SubgroupShuffleXor => "simd_shuffle_xor",
        SubgroupXor => "simd_xor",
        _ => return None,
    })
}
