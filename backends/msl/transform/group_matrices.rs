//! Subgroup matrices as Metal's SIMD-group matrices, whose functions write to their first argument.
//!
//! ```wgsl
//! let sum = subgroupMatrixScalarAdd(m, x);
//! // becomes
//! var matrix = m; AddScalar(matrix, x); let sum = matrix;
//! ```
//!
//! All arithmetic but the product works on `thread_elements()`, the vector of an invocation's own
//! components. A product with a diagonal matrix would spread an infinity along its row, as NaNs.

use crate::backends::msl::intrinsics::MetalOp;
use crate::backends::text::UNINITIALIZED;
use crate::builtins::Builtin::*;
use crate::transform::MatrixTransfer;
use crate::transform::toolkit::Term;
use crate::types::{Count, MatrixComponent, Scalar, Type, Value};

pub fn builtin(call: Term) -> Term {
    let (b, (builtin, _)) = (call.b, call.as_builtin());
    match builtin {
        CoopLoad | CoopLoadT | CoopStore | CoopStoreT => transfer(MatrixTransfer::of(call)),
        SubgroupMatrixFill => {
            let scalar = call.operand(0);
            let fill =
                if scalar.ty == Type::F32 { MetalOp::FilledFloats } else { MetalOp::FilledHalves };
            b.intrinsic(fill, &[scalar], call.ty)
        }
        SubgroupMatrixMultiplyAccumulate => {
            made_by(MetalOp::MultiplyAccumulate, call.operands(), call.ty)
        }
        SubgroupMatrixScalarAdd => by_components(MetalOp::AddScalar, call),
        SubgroupMatrixScalarSubtract => by_components(MetalOp::SubtractScalar, call),
        SubgroupMatrixScalarMultiply => by_components(MetalOp::Scale, call),
        SubgroupMatrixAdd => by_components(MetalOp::AddMatrix, call),
        SubgroupMatrixSubtract => by_components(MetalOp::SubtractMatrix, call),
        _ => unreachable!("`{}` has been lowered", builtin.into_str()),
    }
}

/// Metal takes the address and the stride in terms of the matrix's components.
fn transfer(transfer: MatrixTransfer) -> Term {
    let (b, component) = (transfer.first.b, transfer.shape.component);
    let ratio = transfer.element_bytes() / component.size();
    let stride = transfer.stride.convert(Scalar::U64);
    let stride = if ratio == 1 { stride } else { stride * ratio };
    let start = as_components(transfer.first, component);
    let is_transposed = b.constant(Value::bool(transfer.is_column_major));
    match transfer.stored {
        Some(matrix) => {
            b.intrinsic(MetalOp::MatrixStore, &[matrix, start, stride, is_transposed], Type::VOID)
        }
        None => made_by(MetalOp::MatrixLoad, [start, stride, is_transposed], transfer.ty()),
    }
}

/// The matrix that `function` writes to its first argument.
fn made_by(function: MetalOp, [left, middle, right]: [Term; 3], ty: Type) -> Term {
    let b = left.b;
    let result = b.var("matrix", ty, Some(b.intrinsic(&UNINITIALIZED, &[], ty)));
    b.evaluate(b.intrinsic(function, &[result, left, middle, right], Type::VOID));
    result.load()
}

/// Applies `update` to a copy of the first operand. Only a variable is asked for its components.
fn by_components(update: MetalOp, call: Term) -> Term {
    let (b, [matrix, other]) = (call.b, call.operands());
    let result = b.var("matrix", call.ty, Some(matrix));
    let other = if other.ty.is_scalar() { other } else { b.var("other", call.ty, Some(other)) };
    b.evaluate(b.intrinsic(update, &[result, other], Type::VOID));
    result.load()
}

/// A pointer to an array of `component`s that starts at `place`.
pub fn as_components(place: Term, component: MatrixComponent) -> Term {
    let (b, scalar) = (place.b, Type::of(component.scalar()));
    let address = place.copy().address();
    let own = b.types().as_pointer(address.ty).expect("an address is a pointer");
    let components = b.shader_mut().types.array(scalar, Count::Runtime);
    let ty = b.shader_mut().types.pointer(own.space, own.access, components);
    let start = b.intrinsic(MetalOp::Address, &[place], ty);
    if own.store == scalar { start } else { b.intrinsic(MetalOp::Reinterpret, &[start], ty) }
}
