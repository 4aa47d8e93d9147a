//! Converts around the builtins that HLSL has, but not for WGSL's types.
//!
//! ```wgsl
//! f32(countOneBits(n)) * sign(x)  // `n` is an `i32`
//! // becomes
//! f32(bitcast<i32>(countOneBits(bitcast<u32>(n)))) * f32(IntegerSign(x))
//! ```

use crate::ast::ExprKind;
use crate::backends::hlsl::D3dOp;
use crate::builtins::Builtin::*;
use crate::transform::toolkit::{ExprRule, ExprRules, Node, Term};
use crate::types::Scalar;

pub struct Overloads;

impl ExprRules for Overloads {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        let ExprKind::Builtin(builtin, _) = node.kind else { return None };
        Some(match builtin {
            CountOneBits | FirstTrailingBit | ReverseBits if node.ty.has(Scalar::I32) => {
                |_, call| {
                    let words = call.operand(0).bitcast(call.ty.with_scalar(Scalar::U32));
                    Some(words.apply(call.as_builtin().0).bitcast(call.ty))
                }
            }
            FirstLeadingBit if node.ty.has(Scalar::I32) => |_, call| {
                Some(
                    giving(Scalar::U32, D3dOp::FirstSignedBitHigh, call.operand(0))
                        .bitcast(call.ty),
                )
            },
            Sign if node.ty.is_float() || node.ty.has(Scalar::I16) => |_, call| {
                let sign = giving(Scalar::I32, D3dOp::IntegerSign, call.operand(0));
                Some(sign.convert(call.ty.scalar()?))
            },
            QuantizeToF16 => |_, call| {
                let bits = giving(Scalar::U32, D3dOp::FloatToHalfBits, call.operand(0));
                Some(giving(Scalar::F32, D3dOp::HalfBitsToFloat, bits))
            },
            // DXC's SPIR-V is broken for a scalar `f16` weight.
            Mix if node.ty.has(Scalar::F16) && node.ty.is_vector() => |_, call| {
                let (b, [from, to, weight]) = (call.b, call.operands());
                Some(b.builtin(
                    Mix,
                    &[from, to, b.intrinsic(D3dOp::Cast, &[weight], call.ty)],
                    call.ty,
                ))
            },
            _ => return None,
        })
    }
}

/// `op` of each component, which gives a `scalar`.
fn giving(scalar: Scalar, op: D3dOp, value: Term) -> Term {
    value.b.intrinsic(op, &[value], value.ty.with_scalar(scalar))
}
