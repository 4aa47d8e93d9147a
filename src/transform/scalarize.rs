//! Calls component-wise builtins one component at a time, for drivers that take only scalars.
//!
//! ```wgsl
//! let r = sin(v);
//! // becomes
//! let r = vec2(sin(v.x), sin(v.y));
//! ```

use crate::ast::{Constructs, ExprKind, Form, Shader};
use crate::transform::toolkit::{Term, rewrite_exprs};

/// Splits each vector call of a builtin that the table marks as component-wise.
pub fn scalarize(shader: &mut Shader) {
    shader.needs(Form::SEQUENCED).precedes(Form::GUARDED);
    rewrite_exprs(shader, Constructs::BUILTIN, split);
}

pub(super) fn split(call: Term) -> Option<Term> {
    let ExprKind::Builtin(builtin, arguments) = call.kind() else { return None };
    if !(builtin.row().component_wise && call.ty.is_vector()) {
        return None;
    }
    let b = call.b;
    let operands: Vec<_> = b.terms(arguments).map(evaluate_once).collect();
    let component = |lane| {
        let scalars: Vec<_> = operands.iter().map(|operand| operand.component(lane)).collect();
        b.builtin(builtin, &scalars, call.ty.component()).without_effects()
    };
    let components: Vec<_> = (0..call.ty.width()).map(component).collect();
    Some(b.construct(call.ty, &components))
}

/// A splat need not be built only to be taken apart.
fn evaluate_once(operand: Term) -> Term {
    match operand.kind() {
        ExprKind::Splat(scalar) => operand.b.term(scalar).pin("operand"),
        _ => operand.pin("operand"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::check;

    #[test]
    fn only_component_wise_builtins_split() {
        let source = "
            enable subgroups;
            var<private> v: vec2f;
            var<private> n: vec2u;
            @compute @workgroup_size(1) fn main() {
                v = fract(v + 1) + mix(v, vec2(1, 2), v.x * 2);
                n = extractBits(n, n.x + 1, 4) + max(n, vec2(n.y));
                n = subgroupShuffle(n, n.x & 1);
                n = subgroupBroadcast(n, 1);
                v = normalize(v) * dot(v, v) * length(v) * sqrt(v.x);
            }";
        check!(source, scalarize);
    }
}
