//! Keeps infinite constants away from the operations that DXIL's validator refuses them for.
//!
//! A logarithm, `pow`, `asin`, `acos` or a derivative of one is an error there ("No indefinite
//! logarithm"), even in code that never runs. WGSL allows it unless the operand is a
//! const-expression, and DXC folds far more than those. It does not fold `max` of an infinity.
//!
//! ```wgsl
//! fn decay(half_life: f32) -> f32 { return log(1 / half_life); }  // called with a constant
//! // becomes
//! fn decay(half_life: f32) -> f32 { return log(unfolded(1 / half_life)); }
//! fn unfolded(value: f32) -> f32 { return max(value, value); }
//! ```

use super::folding::{Folding, Folds, is_never_infinite};
use crate::ast::{Constructs, Expr, ExprId, ExprKind, Exprs, Form, Function, Shader};
use crate::builtins::{Builtin, Family};
use crate::transform::toolkit::edit;

pub fn hide_infinities(shader: &mut Shader) {
    shader.needs(Form::TARGET_BUFFERS).precedes(Form::TARGET_BUILTINS);
    let mut folding = Folding::new(shader);
    let mut exposed = Vec::new();
    for (id, Function { exprs, constructs, .. }) in shader.functions.iter() {
        if constructs.contains(Constructs::BUILTIN) {
            for (call, expr) in exprs.nodes.iter() {
                if let Some(operand) = checked_operand(exprs, expr)
                    && folding.of(id, operand) == Folds::ToAnything
                {
                    exposed.push((id, call, operand));
                }
            }
        }
    }
    for in_function in exposed.chunk_by(|one, next| one.0 == next.0) {
        edit(shader, |b| {
            b.rebuild(in_function[0].0, |body| {
                for &(_, call, operand) in in_function {
                    let value = b.term(operand);
                    b.at(value.span());
                    let hidden = b.call_helper("unfolded", [("value", value)], value.ty, |[it]| {
                        b.return_(it.max(it));
                    });
                    b.function_mut().exprs.replace_operand(call, operand, hidden.id);
                }
                b.keep_all(body);
            });
        });
    }
}

/// The operand that the validator looks at, unless it is plainly no infinite constant.
fn checked_operand(exprs: &Exprs, expr: &Expr) -> Option<ExprId> {
    use Builtin::*;
    let ExprKind::Builtin(builtin, args) = expr.kind else { return None };
    if !matches!(builtin, Acos | Asin | Log | Log2 | Pow)
        && builtin.row().family != Family::Derivative
    {
        return None;
    }
    let operand = exprs[args][0];
    let is_safe = matches!(exprs[operand].kind, ExprKind::Builtin(it, _) if is_never_infinite(it));
    (!is_safe).then_some(operand)
}
