//! Makes conversion from float to integer saturate, where the targets leave overflow undefined.
//!
//! ```wgsl
//! u32(x)
//! // becomes
//! u32(clamp(x, 0.0, 4294967040.0))
//! ```
//!
//! WGSL's result is the nearest integer in range that the float type can also hold, so clamping the
//! float gives it exactly.

use super::Guarding;
use crate::eval::saturation_limits;
use crate::transform::toolkit::Term;

pub(super) fn saturate<'b>(_: &mut Guarding, term: Term<'b>) -> Option<Term<'b>> {
    let (value, to) = (term.operand(0), term.ty);
    let (low, high) = saturation_limits(value.ty.scalar()?, to.scalar()?);
    Some(value.clamp(low, high).convert(to.scalar()?))
}
