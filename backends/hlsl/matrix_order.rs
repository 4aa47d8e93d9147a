//! Keeps `row_major` to constant buffers.
//!
//! A matrix there needs it, to lie as WGSL has it. But DXC transposes some matrices that are copied
//! or indexed in an order other than that of its flags. So no value or other variable has a type
//! that says `row_major`: a buffer whose structures or arrays they share is read by offset instead.

use crate::ast::{Function, Global, Shader};
use crate::backends::text::ByType;
use crate::types::{AddressSpace, Contents, Type, Types};

pub fn is_constant_buffer(global: &Global) -> bool {
    matches!(global.space, AddressSpace::Uniform | AddressSpace::Immediate)
}

/// The types that hold a structure or an array of matrices which also exists outside buffers.
pub fn shared_with_values(shader: &Shader) -> ByType<bool> {
    let Shader { types, globals, functions, .. } = shader;
    let mut is_shared = ByType::new(types);
    let is_aggregate = |ty: Type| !ty.is_numeric() && types.holds(ty, Contents::MATRIX);
    if !globals.items().iter().any(|it| is_constant_buffer(it) && is_aggregate(it.ty)) {
        return is_shared;
    }
    let variables = globals.items().iter().filter(|it| !it.space.is_host_shared()).map(|it| it.ty);
    let values = functions.items().iter().flat_map(|Function { exprs, locals, .. }| {
        let aggregates = exprs.nodes.iter().filter(|(_, expr)| !expr.ty.is_numeric());
        let computed = aggregates.filter(|&(id, _)| !exprs.is_place(id)).map(|(_, expr)| expr.ty);
        computed.chain(locals.items().iter().map(|local| local.ty))
    });
    variables.chain(values).filter(|&ty| is_aggregate(ty)).for_each(|ty| is_shared.set(ty, true));
    mark_parts(types, &mut is_shared);
    for ty in types.interned() {
        if parts(types, ty).any(|part| is_shared.get(part)) {
            is_shared.set(ty, true);
        }
    }
    is_shared
}

/// The structures whose matrices are `row_major`, once buffers are lowered.
pub fn in_constant_buffers(shader: &Shader) -> ByType<bool> {
    let mut is_held = ByType::new(&shader.types);
    let buffers = shader.globals.items().iter().filter(|it| is_constant_buffer(it));
    buffers.filter(|it| !it.ty.is_numeric()).for_each(|it| is_held.set(it.ty, true));
    mark_parts(&shader.types, &mut is_held);
    is_held
}

/// Whether FXC must be told to order all matrices by rows. In its default order, it can end in an
/// internal error on those in workgroup memory.
pub fn fxc_needs_rows(Shader { types, globals, .. }: &Shader) -> bool {
    let is_shared_matrix =
        |it: &Global| it.space == AddressSpace::Workgroup && types.holds(it.ty, Contents::MATRIX);
    globals.items().iter().any(is_shared_matrix)
}

/// Parts have lower handles than their wholes, so one pass from the top finds them all.
fn mark_parts(types: &Types, marks: &mut ByType<bool>) {
    for ty in types.interned().rev() {
        if marks.get(ty) {
            parts(types, ty).for_each(|part| marks.set(part, true));
        }
    }
}

/// The structures and arrays directly in `ty` that hold a matrix.
fn parts(types: &Types, ty: Type) -> impl Iterator<Item = Type> {
    let members = types.members(ty).iter().map(|member| member.ty);
    let all = members.chain(types.elements(ty).map(|(element, _)| element));
    all.filter(|&part| !part.is_numeric() && types.holds(part, Contents::MATRIX))
}
