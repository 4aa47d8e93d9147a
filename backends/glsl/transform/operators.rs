//! `&` and `|` of booleans, which GLSL has only for integers.
//!
//! ```wgsl
//! let both = a & b; let each = v | w;
//! // becomes
//! let both = a && b; let each = vec2<bool>(vec2u(v) | vec2u(w));
//! ```

use crate::base::BinaryOp;
use crate::transform::toolkit::Term;
use crate::types::{Scalar, Type};

pub fn is_boolean_bitwise(op: BinaryOp, result: Type) -> bool {
    matches!(op, BinaryOp::And | BinaryOp::Or) && result.has(Scalar::Bool)
}

pub fn lacks_compound_form(place: Term, op: BinaryOp, _value: Term) -> bool {
    is_boolean_bitwise(op, place.ty)
}

/// After `pin_collective_choices`, it does not matter that `&&` and `||` may skip an operand.
pub fn boolean_bitwise(term: Term) -> Term {
    let (op, left, right) = term.as_binary();
    if left.ty.is_vector() {
        return left
            .convert(Scalar::U32)
            .binary(op, right.convert(Scalar::U32))
            .convert(Scalar::Bool);
    }
    left.binary(if op == BinaryOp::And { BinaryOp::LogicalAnd } else { BinaryOp::LogicalOr }, right)
}
