//! Expands `workgroupUniformLoad`, which no target has.
//!
//! ```wgsl
//! let n = workgroupUniformLoad(&count);
//! // becomes
//! workgroupBarrier();
//! let uniform_value = count;
//! workgroupBarrier();
//! let n = uniform_value;
//! ```
//!
//! The barrier before the load lets earlier writes finish, and the one after it holds later writes
//! back, so every invocation sees the same value.

use super::Guarding;
use crate::builtins::Builtin;
use crate::transform::toolkit::Term;
use crate::types::Type;

pub(super) fn expand<'b>(_: &mut Guarding, term: Term<'b>) -> Option<Term<'b>> {
    let (pointer, result) = (term.operand(0), term.ty);
    let b = pointer.b;
    let barrier = || b.evaluate(b.builtin(Builtin::WorkgroupBarrier, &[], Type::VOID));
    // An index may itself read workgroup memory, and does so before the first barrier.
    let place = pointer.pin_indices().deref();
    barrier();
    let value = match place.ty == result {
        true => place.load(),
        false => b.builtin(Builtin::AtomicLoad, &[place.address()], result),
    };
    let value = b.let_("uniform_value", value);
    barrier();
    Some(value)
}
