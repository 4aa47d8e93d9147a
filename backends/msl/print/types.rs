//! The names of types, and the declarations of structures.

use std::fmt::Write;

use super::Metal;
use super::functions::io_attributes;
use crate::ast::{EntryPoint, Function, MeshOutput, Shader};
use crate::backends::msl::layout::is_packable;
use crate::backends::msl::transform::GroupBuffer;
use crate::backends::text::{ByType, Identifier, Namer, NumericName, Printer};
use crate::types::{
    Access, AddressSpace, Contents, Count, Dimension, Interpolation, Pointer, Scalar, Stage,
    Texture, TextureClass, Type, TypeKind, Types,
};

pub const fn numeric_name(ty: Type, scalar: Scalar) -> NumericName {
    NumericName::of(&[scalar_name(scalar), NumericName::shape(ty)])
}

/// Writes a type that is not numeric.
pub fn name(p: &mut Printer, metal: &Metal, ty: Type) {
    match p.shader.types.kind(ty) {
        TypeKind::Void => p.write("void"),
        TypeKind::Atomic(Type::I32) => p.write("atomic_int"),
        TypeKind::Atomic(Type::U32) => p.write("atomic_uint"),
        TypeKind::Atomic(Type::F32) => p.write("metal::atomic_float"),
        TypeKind::Atomic(_) if p.shader.types.holds(ty, Contents::WIDE_ATOMIC) => {
            p.write("atomic_ulong")
        }
        TypeKind::Array { element, count: Count::Fixed(count) } => {
            p.write("array<");
            p.ty(element);
            p.write(", ");
            p.number(count);
            p.write(">");
        }
        TypeKind::Struct(_) => p.name(p.names.structure(ty)),
        TypeKind::Pointer(pointer) => address(p, metal, pointer, "&"),
        TypeKind::Texture(texture) => texture_name(p, texture),
        TypeKind::Sampler { .. } => p.write("sampler"),
        TypeKind::SubgroupMatrix(matrix) => {
            p.write_all(&["metal::simdgroup_", scalar_name(matrix.component.scalar()), "8x8"])
        }
        TypeKind::AccelerationStructure { .. } => {
            p.write("raytracing::instance_acceleration_structure")
        }
        TypeKind::RayQuery { .. } => p.write(
            "raytracing::intersection_query<raytracing::instancing, raytracing::triangle_data>",
        ),
        kind => unreachable!("no value has the type {kind:?}"),
    }
}

const fn scalar_name(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Bool => "bool",
        Scalar::I32 | Scalar::AbstractInt => "int",
        Scalar::U32 => "uint",
        Scalar::I64 => "long",
        Scalar::U64 => "ulong",
        // Metal only reserves this, so a shader that has one was refused.
        Scalar::F64 => "double",
        Scalar::F32 | Scalar::AbstractFloat => "float",
        Scalar::F16 => "half",
        Scalar::I16 => "short",
        Scalar::U16 => "ushort",
    }
}

/// A pointer ends in `usual`, but for one to a runtime-sized array, which points to its elements.
fn address(p: &mut Printer, metal: &Metal, pointer: Pointer, usual: &str) {
    let element = runtime_element(&p.shader.types, pointer.store);
    pointee(
        p,
        metal,
        Pointer { store: element.unwrap_or(pointer.store), ..pointer },
        element.is_none(),
    );
    p.write(if element.is_some() { "*" } else { usual });
}

fn pointee(
    p: &mut Printer,
    metal: &Metal,
    Pointer { space, access, store }: Pointer,
    may_pack: bool,
) {
    p.write_if(metal.is_coherent && space == AddressSpace::Storage, "coherent ");
    p.write(match space {
        AddressSpace::Storage if access.writes() => "device ",
        AddressSpace::Storage => "const device ",
        AddressSpace::Uniform | AddressSpace::Immediate => "constant ",
        AddressSpace::Workgroup => "threadgroup ",
        AddressSpace::Function
        | AddressSpace::Private
        | AddressSpace::Handle
        | AddressSpace::Input
        | AddressSpace::Output => "thread ",
        AddressSpace::TaskPayload if access.writes() => "object_data ",
        AddressSpace::TaskPayload => "const object_data ",
    });
    if may_pack && space.is_host_shared() && is_packable(store) {
        p.write("packed_");
    }
    p.ty(store);
}

fn runtime_element(types: &Types, ty: Type) -> Option<Type> {
    types.elements(ty).filter(|&(_, count)| count == Count::Runtime).map(|(element, _)| element)
}

fn texture_name(p: &mut Printer, texture: Texture) {
    p.write_all(&[
        match (texture.class, texture.dimension) {
            (TextureClass::Depth, _) => "depth",
            (_, Dimension::Buffer) => "metal::texture_",
            _ => "texture",
        },
        texture.dimension.into_str(),
        if texture.multisampled { "_ms" } else { "" },
        if texture.arrayed { "_array" } else { "" },
        "<",
        scalar_name(texture.scalar()),
        match texture.class {
            TextureClass::Storage(_, Access::Read) => ", access::read>",
            TextureClass::Storage(_, Access::Write) => ", access::write>",
            TextureClass::Storage(_, Access::ReadWrite | Access::Atomic) => ", access::read_write>",
            TextureClass::Sampled(_) | TextureClass::Depth | TextureClass::External => ">",
        },
    ]);
}

/// What gives the members of a structure their attributes.
#[derive(Clone, Copy, Default)]
enum StructureRole<'m> {
    #[default]
    Plain,
    Varyings {
        stage: Stage,
        is_output: bool,
    },
    /// A mesh's primitive, whose members cannot have the names of its `vertex`'s.
    Primitive {
        vertex: Type,
    },
    Group(&'m GroupBuffer),
}

pub fn structures(p: &mut Printer, metal: &Metal) {
    let Shader { types, functions, entry_points, .. } = p.shader;
    let mut roles = ByType::new(types);
    for &EntryPoint { function, stage, mesh, .. } in entry_points {
        if let Some(MeshOutput { vertex, primitive, .. }) = mesh {
            roles.set(vertex, StructureRole::Varyings { stage, is_output: true });
            roles.set(primitive, StructureRole::Primitive { vertex });
        }
        let Function { parameters, locals, result, .. } = &functions[function];
        roles.set(*result, StructureRole::Varyings { stage, is_output: true });
        if let Some(first) = parameters.first() {
            roles.set(locals[first.local].ty, StructureRole::Varyings { stage, is_output: false });
        }
    }
    for group in metal.lowered.groups.iter().flatten() {
        roles.set(p.shader.globals[group.variable].ty, StructureRole::Group(group));
    }
    for &ty in &p.usage.structures {
        p.structure(ty, |p| members(p, metal, ty, roles.get(ty)));
    }
}

fn members(p: &mut Printer, metal: &Metal, structure: Type, role: StructureRole) {
    let (types, layout) = (&p.shader.types, &metal.lowered.layout);
    let (mut own_namer, mut next_id) = (None, 0);
    let holds_varyings = matches!(role, StructureRole::Varyings { .. });
    let may_need_padding = layout.may_need_padding(types, structure);
    for (index, member) in (0..).zip(types.members(structure)) {
        // Metal places a member by those before it, whatever its id.
        if let StructureRole::Group(group) = role {
            let (id, width) =
                (group.members[index as usize].id, group.members[index as usize].width);
            if id > next_id {
                p.indent();
                p.write("constant void* ");
                added_member(p, &mut own_namer, structure, "unused");
                _ = writeln!(p.out, " [[id({next_id})]] [{}];", id - next_id);
            }
            next_id = id + width;
        }
        p.indent();
        if is_packable(member.ty) && layout.is_packed(types, structure, index) {
            p.write("alignas(");
            p.number(layout.size(member.ty));
            p.write(") packed_");
        }
        let is_per_vertex = holds_varyings && member.io.interpolation == Interpolation::PerVertex;
        // Metal has no flexible array member, and wants clip distances in a C array.
        let array = (!member.ty.is_numeric()).then(|| types.elements(member.ty)).flatten();
        let c_array =
            array.filter(|&(_, count)| count == Count::Runtime || holds_varyings && !is_per_vertex);
        if let Some(pointer) = types.as_pointer(member.ty) {
            address(p, metal, pointer, "*");
        } else if is_per_vertex {
            p.write("metal::vertex_value<");
            p.ty(types.part(member.ty, 0));
            p.write(">");
        } else {
            p.ty(c_array.map_or(member.ty, |(element, _)| element));
        }
        p.write(" ");
        match (role, p.names.member(structure, index as usize)) {
            (StructureRole::Primitive { vertex }, name) => {
                let hint = [p.namer.text(name).trim_end_matches('_'), "_of_primitive"].concat();
                added_member(p, &mut own_namer, vertex, &hint);
            }
            (_, name) => p.name(name),
        }
        match role {
            StructureRole::Plain => {}
            StructureRole::Varyings { stage, is_output } => {
                io_attributes(p, member.io, stage, is_output)
            }
            StructureRole::Primitive { .. } => io_attributes(p, member.io, Stage::Mesh, true),
            StructureRole::Group(group) => {
                _ = write!(p.out, " [[id({})]]", group.members[index as usize].id)
            }
        }
        if c_array.is_some() {
            p.write(if holds_varyings { " [" } else { "[" });
            p.number(types.part_count(member.ty).max(1));
            p.write("]");
        }
        p.write(";\n");
        if may_need_padding && let Some(bytes) = layout.padding_after(types, structure, index) {
            p.indent();
            p.write("char ");
            added_member(p, &mut own_namer, structure, "padding");
            p.write("[");
            p.number(bytes);
            p.write("];\n");
        }
    }
}

/// Writes a name like `hint` that the declaration of `structure` does not have, nor `namer` has given.
#[cold]
fn added_member(p: &mut Printer, namer: &mut Option<Namer>, structure: Type, hint: &str) {
    let namer = namer.get_or_insert_with(|| names_beside(p, structure));
    let name = namer.claim(hint);
    p.write(namer.text(name));
}

/// A namer that avoids what a structure's declaration mentions.
fn names_beside(p: &Printer, structure: Type) -> Namer {
    let (types, members) = (&p.shader.types, p.shader.types.members(structure));
    let mut namer = Namer::new(None, members.len(), None);
    let mut reserve = |name: Identifier| {
        let copy = namer.identifiers.add(p.namer.text(name));
        namer.reserve(copy);
    };
    reserve(p.names.structure(structure));
    for (index, member) in members.iter().enumerate() {
        reserve(p.names.member(structure, index));
        let mut innermost = member.ty;
        innermost = types.as_pointer(innermost).map_or(innermost, |pointer| pointer.store);
        while let Some((element, _)) = types.elements(innermost) {
            innermost = element;
        }
        if !types.members(innermost).is_empty() {
            reserve(p.names.structure(innermost));
        }
    }
    namer
}
