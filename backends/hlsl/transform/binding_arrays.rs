//! Direct3D's mark for an index into a binding array that may differ between invocations.

use crate::backends::hlsl::D3dOp;
use crate::transform::toolkit::Term;
use crate::types::{AddressSpace, Scalar, Type};

pub fn marked_index<'b>(array: Term<'b>, index: Term<'b>) -> Term<'b> {
    match array.space() {
        // DXC 1.8 crashes ("llvm::cast<X>() argument of incompatible type") if inlining makes the
        // marked index of a `ConstantBuffer` constant. It folds a `max` only after that.
        AddressSpace::Uniform => non_uniform(index.convert(Scalar::U32).max(0)),
        _ => non_uniform(index),
    }
}

pub fn non_uniform(index: Term) -> Term {
    index.b.intrinsic(D3dOp::NonUniform, &[index.convert(Scalar::U32)], Type::U32)
}

/// The index in a mark, if `index` is one.
pub fn unmarked(index: Term) -> Option<Term> {
    let (D3dOp::NonUniform, operands) = D3dOp::of(index.kind())? else { return None };
    index.b.terms(operands).next()
}
