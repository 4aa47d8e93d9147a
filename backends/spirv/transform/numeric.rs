//! Numeric builtins and conversions whose instruction takes other operands than WGSL's.
//!
//! ```wgsl
//! let n = u32(flag); let v = mix(a, b, t);
//! // becomes
//! let n = select(0u, 1u, flag); let v = mix(a, b, vec3(t));
//! ```

use spirv::PackedVectorFormat;

use crate::backends::spirv::intrinsics::{SpirvOp, literal};
use crate::transform::toolkit::{Term, select};
use crate::types::{Scalar, Type};

/// No instruction converts to or from `bool`.
pub fn from_bool(conversion: Term) -> Term {
    select(conversion.b.zero(conversion.ty), 1, conversion.operand(0))
}

pub fn extends_zeros(from: Type, to: Type) -> bool {
    from.is_unsigned_integer() && to.is_signed_integer() && from.bit_width() < to.bit_width()
}

/// Zeros extend only to an unsigned type.
pub fn extend_zeros(conversion: Term) -> Term {
    conversion.operand(0).convert(conversion.ty.unsigned_scalar()).bitcast(conversion.ty)
}

pub fn extract_bits(call: Term) -> Term {
    let instruction = match call.ty.is_signed_integer() {
        true => SpirvOp::BitFieldSExtract,
        false => SpirvOp::BitFieldUExtract,
    };
    call.b.intrinsic(instruction, &call.operands::<3>(), call.ty)
}

pub fn packed_dot(call: Term) -> Term {
    let instruction = if call.ty.is_signed_integer() { SpirvOp::SDot } else { SpirvOp::UDot };
    let bytes = literal(call.b, PackedVectorFormat::PackedVectorFormat4x8Bit as u32);
    call.b.intrinsic(instruction, &[call.operand(0), call.operand(1), bytes], call.ty)
}

/// The layer that prints reads each float as 32 or 64 bits.
pub fn widen_printed_halves(call: Term) -> Term {
    let (builtin, arguments) = call.as_builtin();
    let operands: Vec<_> = call
        .b
        .terms(arguments)
        .map(|it| if it.ty.has(Scalar::F16) { it.convert(Scalar::F32) } else { it })
        .collect();
    call.b.builtin(builtin, &operands, call.ty)
}

/// Where WGSL lets one weight or condition serve all components, SPIR-V wants one for each.
pub fn splat_last_operand(call: Term) -> Term {
    let ((builtin, _), [first, second, last]) = (call.as_builtin(), call.operands());
    call.b.builtin(builtin, &[first, second, last.splat(call.ty.width())], call.ty)
}
