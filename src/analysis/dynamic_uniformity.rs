//! Finds values that are the same for every invocation of a draw or a dispatch, wherever and
//! whenever they are evaluated. An index into a binding array must be marked unless it is one.
//!
//! This is stricter than WGSL's uniformity, which is about one workgroup or one primitive. Only
//! constants, overrides, uniform buffers and immediate data count, with what is computed from them.

use crate::ast::{ExprId, ExprKind, Exprs, Function, Shader, StmtKind, walk_stmts};
use crate::builtins::Family;
use crate::types::AddressSpace;

/// For each local of a function, whether it is a `let` of a dynamically uniform value.
#[derive(Default)]
pub struct UniformLets(Vec<bool>);

impl UniformLets {
    pub fn of(shader: &Shader, function: &Function) -> Self {
        let mut lets = Self(vec![false; function.locals.len()]);
        walk_stmts(&function.body, &mut |stmt| {
            if let StmtKind::Let(local, value) = stmt.kind {
                lets.0[local.index()] =
                    is_dynamically_uniform(shader, &function.exprs, &lets, value);
            }
        });
        lets
    }
}

/// Whether all invocations surely agree on a value, or on a place and its contents. A local that is
/// newer than `lets` does not count.
pub fn is_dynamically_uniform(
    shader: &Shader,
    exprs: &Exprs,
    lets: &UniformLets,
    id: ExprId,
) -> bool {
    !exprs.any(id, |expr| !keeps_uniformity(shader, lets, expr.kind))
}

/// Whether a node is dynamically uniform if its operands are.
fn keeps_uniformity(shader: &Shader, lets: &UniformLets, kind: ExprKind) -> bool {
    match kind {
        ExprKind::Local(local) => lets.0.get(local.index()) == Some(&true),
        ExprKind::Global(global) => {
            matches!(shader.globals[global].space, AddressSpace::Uniform | AddressSpace::Immediate)
        }
        ExprKind::Builtin(builtin, _) => builtin.row().family == Family::Value,
        ExprKind::Variable(_)
        | ExprKind::Function(_)
        | ExprKind::Call(..)
        | ExprKind::Intrinsic(..) => false,
        ExprKind::Constant(_)
        | ExprKind::Override(_)
        | ExprKind::Deref(_)
        | ExprKind::AddressOf(_)
        | ExprKind::Load(_)
        | ExprKind::Member(..)
        | ExprKind::Index(..)
        | ExprKind::Swizzle(..)
        | ExprKind::Unary(..)
        | ExprKind::Binary(..)
        | ExprKind::Construct(_)
        | ExprKind::Splat(_)
        | ExprKind::Convert(_)
        | ExprKind::Bitcast(_) => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::shader;

    fn is_uniform(value: &str) -> bool {
        let shader = shader(&format!(
            "struct Draw {{ first: u32, table: array<vec4u, 2> }}
             @group(0) @binding(0) var<uniform> draw: Draw;
             @group(0) @binding(1) var<storage, read_write> counter: u32;
             var<immediate> pushed: u32;
             fn same(x: u32) -> u32 {{ return x; }}
             @compute @workgroup_size(4) fn main(@builtin(workgroup_id) group: vec3u) {{
                 let steady = draw.first + 1;
                 let own = steady + group.x;
                 let pointer = &draw.table[group.x];
                 var changing = 0u;
                 let asked = {value};
             }}"
        ));
        let main = &shader.functions[shader.entry_points[0].function];
        let asked = main.body.last().and_then(|stmt| stmt.kind.value()).unwrap();
        is_dynamically_uniform(&shader, &main.exprs, &UniformLets::of(&shader, main), asked)
    }

    #[test]
    fn only_what_the_host_fixes_for_the_whole_draw_counts() {
        for value in ["3u", "pushed * 2", "min(steady, 7)", "draw.table[steady].y"] {
            assert!(is_uniform(value), "{value}");
        }
        for value in
            ["group.x", "own", "changing", "counter", "draw.table[own].y", "pointer.x", "same(own)"]
        {
            assert!(!is_uniform(value), "{value}");
        }
    }
}
