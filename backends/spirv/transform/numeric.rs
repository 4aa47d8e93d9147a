//! Numeric builtins and conversions whose instruction takes other operands than WGSL's.
//!
//! ```wgsl
//! let n = u32(flag); let v = mix(a, b, t);
//! // becomes
//! let n = select(0u, 1u, flag); let v = mix(a, b, vec3(t));
//! ```

use crate::ast::*;
use crate::backends::spirv::intrinsics::SpirvOp;
use crate::builtins::Builtin;
use crate::options::SpirvVersion;
use crate::transform::toolkit::{Term, select};

/// Whether [`builtin`] may replace a call.
pub fn concerns(builtin: Builtin) -> bool {
    matches!(builtin, Builtin::ExtractBits | Builtin::Mix | Builtin::Select)
}

/// A conversion that no one instruction does: any of `bool`, and the widening of an unsigned
/// integer to a signed one, since zeros extend only to an unsigned type.
pub fn convert(operand: Term, ty: Type) -> Option<Term> {
    match (operand.ty.has(Scalar::Bool), ty.has(Scalar::Bool)) {
        (true, false) => Some(select(operand.b.zero(ty), 1, operand)),
        (false, true) => Some(operand.ne(0)),
        _ => {
            extends_zeros(operand.ty, ty).then(|| operand.convert(ty.unsigned_scalar()).bitcast(ty))
        }
    }
}

/// Whether [`convert`] may replace a conversion.
pub fn takes_steps(from: Type, to: Type) -> bool {
    from.has(Scalar::Bool) || to.has(Scalar::Bool) || extends_zeros(from, to)
}

fn extends_zeros(from: Type, to: Type) -> bool {
    from.is_unsigned_integer() && to.is_signed_integer() && from.bit_width() < to.bit_width()
}

pub fn builtin(
    call: Term,
    builtin: Builtin,
    arguments: ExprList,
    version: SpirvVersion,
) -> Option<Term> {
    let (b, ty) = (call.b, call.ty);
    match builtin {
        Builtin::ExtractBits => {
            let instruction = match ty.is_signed_integer() {
                true => SpirvOp::BitFieldSExtract,
                false => SpirvOp::BitFieldUExtract,
            };
            Some(b.intrinsic(instruction, &b.operands::<3>(arguments), ty))
        }
        Builtin::Mix => splat_last_operand(call, builtin, arguments),
        Builtin::Select if version < SpirvVersion::V1_4 => {
            splat_last_operand(call, builtin, arguments)
        }
        _ => None,
    }
}

/// Where WGSL lets one weight or condition serve all components, SPIR-V wants one for each.
fn splat_last_operand(call: Term, builtin: Builtin, arguments: ExprList) -> Option<Term> {
    let [first, second, last] = call.b.operands(arguments);
    (last.ty.width() != call.ty.width())
        .then(|| call.b.builtin(builtin, &[first, second, last.splat(call.ty.width())], call.ty))
}
