//! How HLSL writes the operations that it has.
//!
//! DXC gives a literal without a suffix no fixed width, and may compute in 64 bits where no other
//! operand decides. There the literal is wrapped in `int()`.

use super::{D3dOp, ray_queries};
use crate::ast::{Expr, ExprKind, Exprs};
use crate::backends::text::Precedence::{Loose, Primary};
use crate::backends::text::Spelling::{self, Function, Template, Usual};
use crate::base::BinaryOp;
use crate::builtins::Builtin;
use crate::transform::RayOp;
use crate::types::{Scalar, Type};

#[inline]
pub fn of_expr(exprs: &Exprs, expr: &Expr, is_for_fxc: bool) -> Spelling {
    let is_int_literal = |id| exprs.constant(id).is_some_and(|value| value.ty == Type::I32);
    match expr.kind {
        ExprKind::Binary(op, left, right) => match op {
            // HLSL's `*` multiplies even matrices component by component.
            _ if Type::is_matrix_product(op, exprs[left].ty, exprs[right].ty) => {
                Template(Primary, "mul($1, $0)")
            }
            BinaryOp::ShiftLeft if is_int_literal(left) => Template(Loose, "int($0) << #1"),
            BinaryOp::ShiftRight if is_int_literal(left) => Template(Loose, "int($0) >> #1"),
            _ => Usual,
        },
        ExprKind::Bitcast(_) if expr.ty.is_wide() => Template(Primary, "$T($0)"),
        ExprKind::Bitcast(_) if expr.ty.has(Scalar::I16) => Function("asint16"),
        ExprKind::Bitcast(_) if expr.ty.has(Scalar::U16) => Function("asuint16"),
        ExprKind::Bitcast(_) if expr.ty.has(Scalar::F16) => Function("asfloat16"),
        ExprKind::Bitcast(_) if expr.ty.has(Scalar::I32) => Function("asint"),
        ExprKind::Bitcast(_) if expr.ty.has(Scalar::U32) => Function("asuint"),
        ExprKind::Bitcast(_) if expr.ty.has(Scalar::F32) => Function("asfloat"),
        // FXC's `?:` takes vectors and evaluates both sides. Since HLSL 2021, only `select` does.
        ExprKind::Builtin(Builtin::Select, _) if is_for_fxc => Template(Loose, "@2 ? #1 : #0"),
        ExprKind::Builtin(Builtin::Select, args) if is_int_literal(exprs[args][1]) => {
            Template(Primary, "select($2, int($1), $0)")
        }
        ExprKind::Builtin(builtin, _) => of_builtin(builtin, expr.ty).unwrap_or(Usual),
        kind if let Some((op, operands)) = D3dOp::of(kind) => {
            op.spelling(expr.ty, exprs[operands].last().map_or(Type::VOID, |&last| exprs[last].ty))
        }
        kind if let Some((op, operands)) = RayOp::of(kind) => {
            ray_queries::spelling(op, exprs, operands)
        }
        _ => Usual,
    }
}

/// `None` for a builtin that a transform must replace.
fn of_builtin(builtin: Builtin, result: Type) -> Option<Spelling> {
    use Builtin::*;
    let is_signed = result.has(Scalar::I32);
    Some(match builtin {
        Abs | Acos | All | Any | Asin | Atan | Atan2 | Ceil | Clamp | Cos | Cosh | Cross
        | Degrees | Determinant | Distance | Dot | Exp | Exp2 | Floor | Fwidth | Length | Log
        | Log2 | Max | Min | Normalize | Pow | Radians | Reflect | Refract | Round | Saturate
        | Sin | Sinh | Smoothstep | Sqrt | Step | Tan | Tanh | Transpose | Trunc => {
            Function(builtin.into_str())
        }
        FaceForward => Function("faceforward"),
        Fma if result.has(Scalar::F64) => Function("fma"),
        Fma => Function("mad"),
        Fract => Function("frac"),
        InverseSqrt => Function("rsqrt"),
        Mix => Function("lerp"),
        Select => Template(Primary, "select($2, $1, $0)"),
        Sign if is_signed => Function("sign"),

        CountOneBits if !is_signed => Function("countbits"),
        FirstLeadingBit if !is_signed => Function("firstbithigh"),
        FirstTrailingBit if !is_signed => Function("firstbitlow"),
        ReverseBits if !is_signed => Function("reversebits"),

        Dpdx => Function("ddx"),
        DpdxCoarse => Function("ddx_coarse"),
        DpdxFine => Function("ddx_fine"),
        Dpdy => Function("ddy"),
        DpdyCoarse => Function("ddy_coarse"),
        DpdyFine => Function("ddy_fine"),

        StorageBarrier | TextureBarrier => Function("DeviceMemoryBarrierWithGroupSync"),
        // The lanes of a wave already run together.
        SubgroupBarrier => Function("AllMemoryBarrier"),
        WorkgroupBarrier => Function("GroupMemoryBarrierWithGroupSync"),
        _ => return None,
    })
}
