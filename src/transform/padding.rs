//! Stores a value with padding to a storage buffer one part at a time.
//!
//! ```wgsl
//! frames[i] = m; // a mat3x3f
//! // becomes
//! frames[i][0] = m[0];
//! frames[i][1] = m[1];
//! frames[i][2] = m[2];
//! ```
//!
//! WGSL promises that a store leaves padding alone, and the host can see whether it did. A target's
//! store of a whole structure, array or matrix may copy every byte, but one of a scalar or vector
//! writes only its components.

use super::toolkit::{Builder, Rewriter, Term, rewrite_where};
use crate::ast::{Form, Global, Shader, Stmt, StmtKind};
use crate::types::{AddressSpace, Contents, Type, TypeKind};

/// Leaves no assignment to storage of a type with [`Contents::PADDING`].
pub fn preserve_padding(shader: &mut Shader) {
    shader.needs(Form::OPENED | Form::NO_BUFFER_VIEWS).precedes(Form::PASSABLE_POINTERS);
    let is_exposed = |global: &Global| {
        global.space == AddressSpace::Storage
            && global.access.writes()
            && shader.types.holds(global.ty, Contents::PADDING)
    };
    if shader.globals.items().iter().any(is_exposed) {
        rewrite_where(shader, &mut PaddedStores, |_, shader, id| shader.functions[id].has_effects);
    }
}

struct PaddedStores;

impl Rewriter for PaddedStores {
    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        let StmtKind::Assign { place, op, value } = stmt.kind else { return Some(stmt) };
        let (place, value) = (b.term(place), b.term(value));
        if !has_padding(place) || place.space() != AddressSpace::Storage {
            return Some(stmt);
        }
        match op {
            None => store(place, value.without_effects()),
            Some(op) => store(place.pin_indices(), place.copy().load().binary(op, value)),
        }
        None
    }
}

fn has_padding(place: Term) -> bool {
    place.b.types().holds(place.ty, Contents::PADDING)
}

fn store<'b>(place: Term<'b>, value: Term<'b>) {
    let b = place.b;
    if !has_padding(place) {
        return b.assign(place, value);
    }
    if place.ty.is_matrix() {
        return store_parts(place.pin_indices(), value.pin("matrix"));
    }
    let args = [("destination", place.address()), ("value", value)];
    b.evaluate(b.call_helper("store_parts", args, Type::VOID, |[destination, value]| {
        store_parts(destination.deref(), value);
    }));
}

/// `value` is a leaf.
fn store_parts<'b>(place: Term<'b>, value: Term<'b>) {
    let b = place.b;
    let count = b.types().part_count(place.ty);
    if matches!(b.types().kind(place.ty), TypeKind::Array { .. }) {
        let array = b.var("elements", value.ty, Some(value));
        b.for_range(b.u32(0), b.u32(count), 1, |index| {
            store(place.index(index.copy()), array.index(index).load());
        });
    } else {
        (0..count).for_each(|index| store(place.copy().part(index), value.part(index)));
    }
}

#[cfg(test)]
mod tests {
    use crate::transform::testing::check;

    #[test]
    fn only_stores_to_storage_that_span_padding_are_split() {
        check!(
            "struct Body { mass: f32, points: array<vec3f, 8>, dense: mat2x2f }
             struct Scene { body: Body, bases: array<mat2x3f, 2> }
             @group(0) @binding(0) var<storage, read_write> scene: Scene;
             var<private> saved: Body;
             @compute @workgroup_size(1) fn main(@builtin(local_invocation_index) i: u32) {
                 saved = scene.body;
                 scene.body = saved;
                 scene.bases[i + 1] *= 2;
             }",
            super::preserve_padding,
        );
    }
}
