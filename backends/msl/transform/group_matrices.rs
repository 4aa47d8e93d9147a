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
use crate::transform::toolkit::Term;
use crate::types::{Count, MatrixComponent, Scalar, Type, Value};

pub fn builtin(call: Term) -> Option<Term> {
    let (b, (builtin, _), ty) = (call.b, call.as_builtin(), call.ty);
    let is_transposed = b.constant(Value::bool(matches!(builtin, CoopLoad | CoopStore)));
    if let CoopStore | CoopStoreT = builtin {
        let [matrix, pointer, stride] = call.operands();
        let [start, stride] = in_components(matrix.ty, pointer, stride)?;
        let operands = [matrix, start, stride, is_transposed];
        return Some(b.intrinsic(MetalOp::MatrixStore, &operands, Type::VOID));
    }
    let component = Type::of(b.types().as_subgroup_matrix(ty)?.component.scalar());
    let fill = if component == Type::F32 { MetalOp::FilledFloats } else { MetalOp::FilledHalves };
    let (first, second) = (call.operand(0), || call.operand(1));
    let (function, operands) = match builtin {
        SubgroupMatrixFill => return Some(b.intrinsic(fill, &[first], ty)),
        CoopLoad | CoopLoadT => {
            let [start, stride] = in_components(ty, first, second())?;
            (MetalOp::MatrixLoad, [start, stride, is_transposed])
        }
        SubgroupMatrixMultiplyAccumulate => (MetalOp::MultiplyAccumulate, call.operands()),
        SubgroupMatrixScalarAdd => return Some(by_components(MetalOp::AddScalar, call)),
        SubgroupMatrixScalarSubtract => return Some(by_components(MetalOp::SubtractScalar, call)),
        SubgroupMatrixScalarMultiply => return Some(by_components(MetalOp::Scale, call)),
        SubgroupMatrixAdd => return Some(by_components(MetalOp::AddMatrix, call)),
        SubgroupMatrixSubtract => return Some(by_components(MetalOp::SubtractMatrix, call)),
        _ => unreachable!("`{}` has been lowered", builtin.into_str()),
    };
    let result = b.var("matrix", ty, Some(b.intrinsic(&UNINITIALIZED, &[], ty)));
    let [left, middle, right] = operands;
    b.evaluate(b.intrinsic(function, &[result, left, middle, right], Type::VOID));
    Some(result.load())
}

/// Applies `update` to a copy of the first operand. Only a variable is asked for its components.
fn by_components(update: MetalOp, call: Term) -> Term {
    let (b, [matrix, other]) = (call.b, call.operands());
    let result = b.var("matrix", call.ty, Some(matrix));
    let other = if other.ty.is_scalar() { other } else { b.var("other", call.ty, Some(other)) };
    b.evaluate(b.intrinsic(update, &[result, other], Type::VOID));
    result.load()
}

/// The address of the `matrix` and its stride, which Metal takes in terms of its components.
fn in_components<'b>(matrix: Type, pointer: Term<'b>, stride: Term<'b>) -> Option<[Term<'b>; 2]> {
    let b = pointer.b;
    let component = b.types().as_subgroup_matrix(matrix)?.component;
    let place = pointer.deref();
    let ratio = b.types().info(place.ty).stride() / component.size();
    let stride = stride.convert(Scalar::U64);
    let stride = if ratio == 1 { stride } else { stride * ratio };
    Some([as_components(place, component), stride])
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
