//! The operations on `i64` and `u64` for which DXC's SPIR-V would use only 32 bits.
//!
//! ```wgsl
//! f32(count)  // a `u64`
//! // becomes, in a helper function,
//! f32(u32(count >> 32)) * 4294967296 + f32(u32(count))
//! ```

use crate::transform::toolkit::{Term, select};
use crate::types::{Scalar, Type};

const HIGH_UNIT: f64 = 4_294_967_296.0;

/// Whether this is a conversion that [`to_float`] must make.
pub fn is_narrowed(from: Type, to: Type) -> bool {
    from.is_wide() && from.is_integer() && to.is_float() && !to.is_wide()
}

/// One of the two nearest `f32`, from the halves of the magnitude.
pub fn to_float<'b>(value: Term<'b>) -> Term<'b> {
    let b = value.b;
    b.call_helper("float_of", [("value", value)], value.ty.with_scalar(Scalar::F32), |[value]| {
        if value.ty.has(Scalar::I64) {
            let magnitude = select(value.bits(), !value.bits() + 1, value.lt(0));
            let size = to_float(magnitude).pin("size");
            b.return_(select(size, -size, value.lt(0)));
        } else {
            let [low, high] = value.halves().map(|half| half.convert(Scalar::F32));
            b.return_(high * HIGH_UNIT + low);
        }
    })
}

pub fn sign(value: Term) -> Term {
    value.clamp(-1, 1)
}
