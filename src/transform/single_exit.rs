//! Leaves one `return` in an entry point that has many, and many outputs.
//!
//! Each `return` of an entry point hands over the outputs one by one, which would be quadratic.
//!
//! ```wgsl
//! @vertex fn main(in: In) -> Out { if a { return x; } ... return z; }
//! // becomes
//! fn main_body(in: In) -> Out { if a { return x; } ... return z; }
//! @vertex fn main(in: In) -> Out { return main_body(in); }
//! ```

use super::toolkit::edit;
use crate::ast::{Function, FunctionId, Local, Parameter, Shader, StmtKind, walk_stmts};
use crate::types::Types;

/// No device has so many outputs that a few returns would exceed this.
const MOST_REPEATED_OUTPUTS: usize = 256;

/// Runs first, so that to all other transforms the body is one of the user's functions.
pub fn return_through_one_exit(shader: &mut Shader) {
    for position in 0..shader.entry_points.len() {
        let id = shader.entry_points[position].function;
        if repeats_outputs(&shader.types, &shader.functions[id]) {
            shader.entry_points[position].function = wrap(shader, id);
        }
    }
}

fn repeats_outputs(types: &Types, function: &Function) -> bool {
    const FEW_OUTPUTS: usize = 8;
    let (outputs, mut returns) = (types.members(function.result).len(), 0);
    if outputs > FEW_OUTPUTS {
        walk_stmts(&function.body, &mut |stmt| {
            returns += usize::from(matches!(stmt.kind, StmtKind::Return(_)));
        });
    }
    returns.saturating_sub(1) * outputs > MOST_REPEATED_OUTPUTS
}

fn wrap(shader: &mut Shader, body: FunctionId) -> FunctionId {
    let inner = &mut shader.functions[body];
    let mut outer = Function::new(inner.name, inner.result);
    inner.name = shader.names.derive(inner.name, "body");
    for Parameter { local, io } in &mut inner.parameters {
        let Local { name, ty } = inner.locals[*local];
        outer.add_parameter(name, ty, std::mem::take(io));
    }
    let (locals, span) = (outer.locals.ids(), outer.name.span().unwrap_or_default());
    edit(shader, |b| {
        b.at(span);
        b.add_function(outer, |_| {
            b.return_(b.call(body, &locals.map(|local| b.local(local)).collect::<Vec<_>>()));
        })
    })
}
