//! Keeps arithmetic on 16-bit integers in 16 bits, where C++ would promote it to `int`.
//!
//! ```wgsl
//! let sum = a + b; let product = x * y;
//! // becomes
//! let sum = Narrow(a + b); let product = u16(u32(x) * u32(y));
//! ```
//!
//! Only a product can overflow the `int`. Vectors are not promoted, but clang wants a shifted one's
//! components and their counts to have one size.

use super::builtins::MetalRule;
use crate::backends::msl::intrinsics::MetalOp;
use crate::base::BinaryOp;
use crate::transform::toolkit::Term;
use crate::types::{Scalar, Type};

/// The rule for an operator whose `result` has 16 bits; `None` stands for a unary one.
pub(super) fn operator(op: Option<BinaryOp>, result: Type) -> Option<MetalRule> {
    Some(match op {
        Some(BinaryOp::Multiply) if result.is_unsigned_integer() => |_, term| widened(term),
        Some(BinaryOp::ShiftLeft | BinaryOp::ShiftRight) if result.is_vector() => {
            |_, term| widened(term)
        }
        _ if result.is_scalar() => {
            |_, term| Some(term.b.intrinsic(MetalOp::Narrow, &[term], term.ty))
        }
        _ => return None,
    })
}

fn widened(term: Term) -> Option<Term> {
    let (op, left, right) = term.as_binary();
    let wide = if term.ty.is_signed_integer() { Scalar::I32 } else { Scalar::U32 };
    let right = if op.is_shift() { right } else { right.convert(wide) };
    Some(left.convert(wide).binary(op, right).convert(term.ty.scalar()?))
}
