//! Builtins that give a structure in WGSL, and write its second member to an argument in C.
//!
//! ```wgsl
//! let parts = modf(x);
//! // becomes
//! var whole: f32; let fraction = Modf(x, whole); let parts = modf_result(fraction, whole);
//! ```

use crate::ast::IntrinsicRef;
use crate::transform::toolkit::Term;
use crate::types::Type;

/// The structure `result`, from a `function` that returns the fraction of `value` and writes the
/// rest to a variable called `rest`.
pub fn with_out_parameter<'b>(
    function: impl Into<IntrinsicRef>,
    value: Term<'b>,
    rest: &'static str,
    result: Type,
) -> Term<'b> {
    let b = value.b;
    let rest_type = b.types().part(result, 1);
    let rest = b.var(rest, rest_type, None);
    let fraction = b.let_("fraction", b.intrinsic(function, &[value, rest], value.ty));
    b.construct(result, &[fraction, rest.load()])
}
