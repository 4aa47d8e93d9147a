//! Bitcasts of 16-bit integers. Direct3D reinterprets only scalars of one size.
//!
//! ```wgsl
//! bitcast<u32>(pair)
//! // becomes
//! u32(pair.x) | (u32(pair.y) << 16)
//! ```

use crate::transform::toolkit::Term;
use crate::types::{Scalar, Type};

/// What replaces a bitcast to or from 16-bit integers, if the other type's components are larger.
pub fn bitcast(value: Term, ty: Type) -> Option<Term> {
    let (b, words) = (value.b, Type::vector(value.ty.width().min(ty.width()), Scalar::U32));
    if value.ty.width() > ty.width() {
        let fields = value.bits().convert(Scalar::U32).pin("fields");
        let [low, high] = [[0, 2], [1, 3]].map(|it| fields.swizzle(&it[..ty.width() as usize]));
        return Some((low | (high << 16)).bitcast(ty));
    }
    (value.ty.width() < ty.width()).then(|| {
        let words = value.bitcast(words).pin("words");
        let field = |lane: u32| match words.component(lane / 2) {
            word if lane.is_multiple_of(2) => word,
            word => word >> 16,
        };
        let fields: Vec<_> = (0..ty.width()).map(field).collect();
        b.construct(ty.with_scalar(Scalar::U32), &fields).convert(Scalar::U16).bitcast(ty)
    })
}
