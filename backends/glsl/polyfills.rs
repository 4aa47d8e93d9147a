//! Which of the shared polyfills each version needs.

use crate::builtins::Builtin::*;
use crate::options::GlslVersion;
use crate::transform::TargetNeeds;

/// The rules for a version that lacks what all versions do, and each of some groups besides.
macro_rules! lacking {
    ([$($builtin:ident)*] bits $($group:ident)*) => {
        lacking!([$($builtin)* CountOneBits ExtractBits FirstLeadingBit FirstTrailingBit InsertBits ReverseBits] $($group)*)
    };
    ([$($builtin:ident)*] bytes $($group:ident)*) => {
        lacking!([$($builtin)* Pack4x8snorm Pack4x8unorm Unpack4x8snorm Unpack4x8unorm] $($group)*)
    };
    ([$($builtin:ident)*] pairs $($group:ident)*) => {
        lacking!([$($builtin)* Pack2x16snorm Pack2x16unorm Unpack2x16snorm Unpack2x16unorm] $($group)*)
    };
    ([$($builtin:ident)*]) => {
        &TargetNeeds {
            polyfills: &[
                CountLeadingZeros, CountTrailingZeros, Dot, Dot4I8Packed, Dot4U8Packed, Pack4xI8,
                Pack4xI8Clamp, Pack4xU8, Pack4xU8Clamp, QuantizeToF16, Saturate, Unpack4xI8,
                Unpack4xU8, $($builtin),*
            ],
            expand_float_remainder: true,
            ..TargetNeeds::PLAIN
        }
    };
}

/// ES has `packUnorm4x8` and its kin from 3.10, but only at medium precision.
pub fn rules(version: GlslVersion) -> &'static TargetNeeds {
    use GlslVersion::*;
    match version {
        Es300 => lacking!([Fma] bits bytes),
        Es310 => lacking!([Fma] bytes),
        Es320 => lacking!([] bytes),
        V330 => lacking!([Fma] bits bytes pairs),
        V400 | V410 => lacking!([] pairs),
        V420 | V430 | V440 | V450 | V460 => lacking!([]),
    }
}
