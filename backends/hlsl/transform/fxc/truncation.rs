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

use crate::ast::{ExprKind, Form, Shader};
use crate::builtins::Builtin;
use crate::transform::toolkit::{ExprRule, ExprRules, Node, Term, apply_rules, select};

/// Selecting intrinsics adds the last `trunc`.
pub fn truncate_by_rounding(shader: &mut Shader) {
    shader.needs(Form::TARGET_BUILTINS);
    apply_rules(shader, &mut Truncation);
}

struct Truncation;

impl ExprRules for Truncation {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        match node.kind {
            ExprKind::Builtin(Builtin::Trunc, _) => {
                Some(|_, call| Some(whole_part(call.operand(0))))
            }
            _ => None,
        }
    }
}

fn whole_part(value: Term) -> Term {
    let b = value.b;
    b.call_helper("whole_part", [("value", value)], value.ty, |[value]| {
        b.return_(select(value.apply(Builtin::Floor), value.apply(Builtin::Ceil), value.lt(0)));
    })
}
