//! Numeric builtins and conversions whose instruction takes other operands than WGSL's.

use crate::ast::*;
use crate::backends::spirv::intrinsics::instruction;
use crate::builtins::Builtin;
use crate::options::SpirvVersion;
use crate::transform::toolkit::{Term, select};

/// Whether [`builtin`] may replace a call.
pub fn concerns(builtin: Builtin) -> bool {
    matches!(builtin, Builtin::ExtractBits | Builtin::Mix | Builtin::Select)
}

/// No instruction converts to or from `bool`.
pub fn convert(operand: Term, ty: Type) -> Option<Term> {
    match (operand.ty.has(Scalar::Bool), ty.has(Scalar::Bool)) {
        (true, false) => Some(select(operand.b.zero(ty), 1, operand)),
        (false, true) => Some(operand.ne(0)),
        _ => None,
    }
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
            let instruction = match ty.has(Scalar::I32) {
                true => instruction!(BitFieldSExtract),
                false => instruction!(BitFieldUExtract),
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
