//! Computes `trunc` from `floor` and `ceil`.
//!
//! Where FXC can work out the operand, it folds `trunc` through a 32-bit integer, so that 3e9
//! gives -2147483648 (<https://crbug.com/tint/1883>).
//!
//! ```wgsl
//! trunc(x)
//! // becomes, in a helper function,
//! select(floor(x), ceil(x), x < 0)
//! ```

use crate::ast::*;
use crate::builtins::Builtin;
use crate::transform::toolkit::{rewrite_exprs, select};

/// Runs after the last transform that adds a `trunc`.
pub fn truncate_by_rounding(shader: &mut Shader) {
    rewrite_exprs(shader, Constructs::BUILTIN, |term| {
        let (b, ExprKind::Builtin(Builtin::Trunc, args)) = (term.b, term.kind()) else {
            return None;
        };
        let [value] = b.operands(args);
        Some(b.call_helper("whole_part", [("value", value)], term.ty, |[value]| {
            b.return_(select(value.apply(Builtin::Floor), value.apply(Builtin::Ceil), value.lt(0)));
        }))
    });
}
