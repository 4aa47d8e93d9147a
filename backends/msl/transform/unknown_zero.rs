//! A zero that Metal's optimiser cannot see through, to break up the patterns that it gets wrong.
//!
//! ```wgsl
//! @compute fn main() { ... }
//! // becomes, if anything that it calls reads `unknown_zero`,
//! @compute fn main() { var zero: u32; unknown_zero = VolatileLoad(zero); ... }
//! ```
//!
//! Reading through `volatile` gives one. But that is slow, so an entry point does it once. It also
//! spoils the derivatives of a fragment shader's helpers (crbug.com/546101644, crbug.com/533785363),
//! so there the zero comes from the position instead.

use crate::ast::{Form, Shader};
use crate::backends::msl::intrinsics::MetalOp;
use crate::transform::EntryValue;
use crate::transform::toolkit::select;
use crate::types::{BuiltinValue, Stage, Type};

pub const UNKNOWN_ZERO: EntryValue = EntryValue { name: "unknown_zero", ty: Type::U32 };

/// No render target is this wide, though a pixel's 16-bit coordinates would allow it.
const BEYOND_ANY_TARGET: u32 = 60_000;

pub fn provide_unknown_zero(shader: &mut Shader) {
    shader.needs(Form::GUARDED).precedes(Form::TARGET_STAGE_IO).establishes(Form::UNKNOWN_ZERO_SET);
    UNKNOWN_ZERO.provide(shader, |b, stage| match stage {
        Stage::Fragment => {
            let x = b.stage_input(BuiltinValue::Position, "position").part(0);
            select(b.u32(0), u32::MAX, x.gt(BEYOND_ANY_TARGET))
        }
        Stage::Vertex | Stage::Compute | Stage::Task | Stage::Mesh => {
            b.intrinsic(MetalOp::VolatileLoad, &[b.var("zero", Type::U32, None)], Type::U32)
        }
    });
}
