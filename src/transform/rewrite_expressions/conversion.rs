//! Makes conversion from float to integer saturate, where the targets leave overflow undefined.
//!
//! WGSL's result is the nearest integer in range that the float type can also hold, so clamping the
//! float gives it exactly.

use crate::ast::*;
use crate::eval::saturation_limits;
use crate::transform::toolkit::Term;

pub(super) fn saturates(from: Type, to: Type) -> bool {
    from.is_float() && to.is_integer()
}

pub(super) fn saturate(value: Term, to: Type) -> Option<Term> {
    let (low, high) = saturation_limits(value.ty.scalar()?, to.scalar()?);
    Some(value.clamp(low, high).convert(to.scalar()?))
}
