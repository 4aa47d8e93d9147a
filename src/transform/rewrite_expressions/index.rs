//! Keeps indices within their array, vector, matrix or binding array.
//!
//! ```wgsl
//! tile[i] + data[j]
//! // becomes
//! tile[min(u32(i), 63)] + data[min(j, arrayLength(&data) - 1)]
//! ```
//!
//! WGSL lets an access that is out of bounds use any element instead. We take the last, which costs
//! one `min` and no branch. A negative index is a large unsigned one, so it gets the last too.

use super::Guarding;
use crate::analysis::range::{LengthBound, Range, buffer_of};
use crate::ast::ExprId;
use crate::ast::ExprKind;
use crate::base::Resource;
use crate::builtins::Builtin;
use crate::options::Offer;
use crate::transform::toolkit::{Node, Term};
use crate::types::{AddressSpace, Contents, Count, Scalar, Type, TypeKind, Types, Value};

/// Whether a constant index needs no clamp. Even a runtime-sized array has a first element.
pub(super) fn is_inside(types: &Types, base: Type, index: Value) -> bool {
    index.is_zero() || index.as_int() < types.part_count(base).into()
}

/// Whether robust buffer access covers an index into `base`. That holds only at the end of a buffer:
/// other arrays may be copied out of it.
pub(super) fn is_checked_by_device(Node { shader, exprs, .. }: Node, base: ExprId) -> bool {
    shader.robustness.contains(Offer::RobustBufferAccess)
        && matches!(
            shader.types.kind(exprs[base].ty),
            TypeKind::Array { count: Count::Runtime, .. }
        )
        && shader.space_of(exprs, base).0 == AddressSpace::Storage
}

pub(super) fn clamp<'b>(cx: &mut Guarding, term: Term<'b>) -> Option<Term<'b>> {
    let [base, index] = term.operands();
    let (b, range) = (base.b, cx.range(index));
    let (_, count) = b.types().elements(base.ty)?;
    let last = match count {
        Count::Fixed(count) if range.is_within(Range::new(0, i64::from(count) - 1)) => return None,
        Count::Fixed(count) => b.u32(count - 1),
        // Only the host knows the count, and `specialize` insists on it while bounds are checked.
        _ if b.types().holds(base.ty, Contents::BINDING_ARRAY) => return None,
        _ if is_within_buffer(base, range) || is_vertex_buffer(base) => return None,
        _ => {
            let array = base.pin_indices().copy().address();
            b.builtin(Builtin::ArrayLength, &[array], Type::U32) - 1
        }
    };
    Some(base.index(index.convert(Scalar::U32).min(last)))
}

/// Vertex pulling makes its own check, since such a buffer may have no element to clamp to.
fn is_vertex_buffer(array: Term) -> bool {
    let ExprKind::Global(id) = array.kind() else { return false };
    matches!(array.b.shader().globals[id].added, Some(Resource::VertexBuffer { .. }))
}

/// A runtime-sized array always has a first element.
fn is_within_buffer(array: Term, index: Range) -> bool {
    let buffer = buffer_of(&array.b.function().exprs, array.id);
    let is_below_length =
        buffer.is_some_and(|buffer| index.limit == Some(LengthBound { buffer, is_strict: true }));
    index.low >= 0 && (index.high == 0 || is_below_length)
}
