//! Assigns its first value to each private variable that an array or a structure is copied into.
//!
//! If only one copy writes a `static` variable or a member of it, DXC uses the source of that copy in
//! its place, even before the copy. That gives wrong values, and if the source came from the variable
//! itself, DXC never finishes. It does not count an initializer as a write.
//!
//! ```wgsl
//! var<private> state = State(1);
//! @fragment fn main() { let before = state; state = next(); ... }
//! // becomes
//! var<private> state: State;
//! @fragment fn main() { state = State(1); let before = state; state = next(); ... }
//! ```

use crate::ast::{
    Constructs, EntryPoint, ExprId, ExprKind, Exprs, Form, Function, Global, GlobalId, Shader,
    StmtKind, walk_stmts,
};
use crate::transform::toolkit::edit;
use crate::types::{AddressSpace, Value};

pub fn assign_copied_variables(shader: &mut Shader) {
    shader.needs(Form::PASSABLE_POINTERS | Form::TARGET_STAGE_IO);
    let is_aggregate = |it: &Global| it.space == AddressSpace::Private && !it.ty.is_numeric();
    if !shader.globals.items().iter().any(is_aggregate) {
        return;
    }
    let mut first_values = vec![None; shader.globals.len()];
    for id in copied_variables(shader) {
        let Global { ty, initializer, .. } = &mut shader.globals[id];
        first_values[id.index()].get_or_insert(initializer.take().unwrap_or(Value::zero(*ty)));
    }
    for position in 0..shader.entry_points.len() {
        let EntryPoint { function, ref globals, .. } = shader.entry_points[position];
        let with_value = |&id: &GlobalId| Some((id, first_values[id.index()]?));
        let assignments: Vec<_> = globals.iter().filter_map(with_value).collect();
        if assignments.is_empty() {
            continue;
        }
        edit(shader, |b| {
            b.rebuild(function, |body| {
                for (id, value) in assignments {
                    b.assign(b.global(id), b.constant(value));
                }
                b.keep_all(body);
            });
        });
    }
}

/// Once for each copy.
fn copied_variables(shader: &Shader) -> Vec<GlobalId> {
    let mut found = Vec::new();
    for Function { exprs, body, constructs, .. } in shader.functions.items() {
        walk_stmts(body, &mut |stmt| {
            if let StmtKind::Assign { place, .. } = stmt.kind {
                found.extend(copied_variable(shader, exprs, place));
            }
        });
        // An `inout` parameter is copied back.
        if constructs.contains(Constructs::POINTER) {
            found.extend(exprs.nodes.items().iter().filter_map(|expr| match expr.kind {
                ExprKind::AddressOf(place) => copied_variable(shader, exprs, place),
                _ => None,
            }));
        }
    }
    found
}

/// DXC splits structures into their members, but one of several elements is never all of a variable.
fn copied_variable(shader: &Shader, exprs: &Exprs, mut place: ExprId) -> Option<GlobalId> {
    if exprs[place].ty.is_numeric() {
        return None;
    }
    loop {
        place = match exprs[place].kind {
            ExprKind::Member(whole, _) => whole,
            ExprKind::Index(whole, _) if shader.types.part_count(exprs[whole].ty) == 1 => whole,
            ExprKind::Global(id) if shader.globals[id].space == AddressSpace::Private => {
                return Some(id);
            }
            _ => return None,
        };
    }
}
