//! The names of types, and the declarations of structures.

use std::fmt::Write;

use super::MslPrinter;
use super::functions::io_attributes;
use crate::ast::{EntryPoint, Function, MeshOutput, Shader};
use crate::backends::msl::layout::is_packable;
use crate::backends::msl::transform::GroupBuffer;
use crate::backends::text::{ByType, Namer};
use crate::types::{
    Access, AddressSpace, Contents, Count, Dimension, Interpolation, Pointer, Scalar, Stage,
    Texture, TextureClass, Type, TypeKind, Types,
};

pub fn name(p: &mut MslPrinter, ty: Type) {
    match p.shader.types.kind(ty) {
        TypeKind::Void => p.write("void"),
        TypeKind::Scalar(scalar) => p.write(scalar_name(scalar)),
        TypeKind::Vector { width, scalar } => {
            p.write(scalar_name(scalar));
            p.digit(width);
        }
        TypeKind::Matrix { columns, rows, scalar } => {
            p.write(scalar_name(scalar));
            p.digit(columns);
            p.write("x");
            p.digit(rows);
        }
        TypeKind::Atomic(Type::I32) => p.write("atomic_int"),
        TypeKind::Atomic(Type::U32) => p.write("atomic_uint"),
        TypeKind::Atomic(Type::F32) => p.write("metal::atomic_float"),
        TypeKind::Atomic(_) if p.shader.types.holds(ty, Contents::WIDE_ATOMIC) => {
            p.write("atomic_ulong")
        }
        TypeKind::Array { element, count: Count::Fixed(count) } => {
            p.write("array<");
            name(p, element);
            p.write(", ");
            p.number(count);
            p.write(">");
        }
        TypeKind::Struct(_) => p.out.push_str(p.names.structure(ty)),
        TypeKind::Pointer(pointer) => address(p, pointer, "&"),
        TypeKind::Texture(texture) => texture_name(p, texture),
        TypeKind::Sampler { .. } => p.write("sampler"),
        TypeKind::SubgroupMatrix(matrix) => {
            p.out.extend(["metal::simdgroup_", scalar_name(matrix.component.scalar()), "8x8"])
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

fn scalar_name(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Bool => "bool",
        Scalar::I32 | Scalar::AbstractInt => "int",
        Scalar::U32 => "uint",
        Scalar::I64 => "long",
        Scalar::U64 => "ulong",
        Scalar::F64 => unreachable!("Metal has no `double`, so the shader was refused"),
        Scalar::F32 | Scalar::AbstractFloat => "float",
        Scalar::F16 => "half",
        Scalar::I16 => "short",
        Scalar::U16 => "ushort",
    }
}

/// A pointer ends in `usual`, but for one to a runtime-sized array, which points to its elements.
fn address(p: &mut MslPrinter, pointer: Pointer, usual: &str) {
    let element = runtime_element(&p.shader.types, pointer.store);
    pointee(p, Pointer { store: element.unwrap_or(pointer.store), ..pointer }, element.is_none());
    p.write(if element.is_some() { "*" } else { usual });
}

fn pointee(p: &mut MslPrinter, Pointer { space, access, store }: Pointer, may_pack: bool) {
    p.write_if(p.dialect.is_coherent && space == AddressSpace::Storage, "coherent ");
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
    name(p, store);
}

fn runtime_element(types: &Types, ty: Type) -> Option<Type> {
    types.elements(ty).filter(|&(_, count)| count == Count::Runtime).map(|(element, _)| element)
}

fn texture_name(p: &mut MslPrinter, texture: Texture) {
    p.out.extend([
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

pub fn structures(p: &mut MslPrinter) {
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
    for group in p.dialect.lowered.groups.iter().flatten() {
        roles.set(p.shader.globals[group.variable].ty, StructureRole::Group(group));
    }
    for &ty in p.usage.types.iter().filter(|&&ty| !types.members(ty).is_empty()) {
        p.paragraph();
        p.out.extend(["struct ", p.names.structure(ty), " "]);
        p.braces(|p| members(p, ty, roles.get(ty)));
        p.write(";\n");
    }
}

fn members(p: &mut MslPrinter, structure: Type, role: StructureRole) {
    let (types, layout) = (&p.shader.types, &p.dialect.lowered.layout);
    let (mut own_namer, mut next_id) = (None, 0);
    let holds_varyings = matches!(role, StructureRole::Varyings { .. });
    for (index, member) in (0..).zip(types.members(structure)) {
        // Metal places a member by those before it, whatever its id.
        if let StructureRole::Group(group) = role {
            let (id, width) =
                (group.members[index as usize].id, group.members[index as usize].width);
            if id > next_id {
                let namer = own_namer.get_or_insert_with(|| names_beside(p, structure));
                p.indent();
                p.out.extend(["constant void* ", &namer.claim("unused")]);
                _ = writeln!(p.out, " [[id({next_id})]] [{}];", id - next_id);
            }
            next_id = id + width;
        }
        p.indent();
        if layout.is_packed(types, structure, index) {
            p.write("alignas(");
            p.number(layout.size(member.ty));
            p.write(") packed_");
        }
        let is_per_vertex = holds_varyings && member.io.interpolation == Interpolation::PerVertex;
        // Metal has no flexible array member, and wants clip distances in a C array.
        let c_array = types.elements(member.ty).filter(|&(_, count)| {
            count == Count::Runtime || holds_varyings && !member.ty.is_numeric() && !is_per_vertex
        });
        if let Some(pointer) = types.as_pointer(member.ty) {
            address(p, pointer, "*");
        } else if is_per_vertex {
            p.write("metal::vertex_value<");
            name(p, types.part(member.ty, 0));
            p.write(">");
        } else {
            name(p, c_array.map_or(member.ty, |(element, _)| element));
        }
        let mut field = p.names.member(structure, index as usize).clone();
        if let StructureRole::Primitive { vertex } = role {
            let namer = own_namer.get_or_insert_with(|| names_beside(p, vertex));
            field = namer.claim_after(&field, "of_primitive");
        }
        p.out.extend([" ", &field]);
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
        if let Some(bytes) = layout.padding_after(types, structure, index) {
            let namer = own_namer.get_or_insert_with(|| names_beside(p, structure));
            p.indent();
            p.out.extend(["char ", &namer.claim("padding"), "["]);
            p.number(bytes);
            p.write("];\n");
        }
    }
}

/// A namer that avoids what a structure's declaration mentions.
fn names_beside<'a>(p: &MslPrinter<'a, '_>, structure: Type) -> Namer<'a> {
    let (types, mut namer) = (&p.shader.types, Namer::new(|_| false, 0));
    namer.reserve(p.names.structure(structure).clone());
    for (index, member) in types.members(structure).iter().enumerate() {
        namer.reserve(p.names.member(structure, index).clone());
        let mut innermost = member.ty;
        innermost = types.as_pointer(innermost).map_or(innermost, |pointer| pointer.store);
        while let Some((element, _)) = types.elements(innermost) {
            innermost = element;
        }
        if !types.members(innermost).is_empty() {
            namer.reserve(p.names.structure(innermost).clone());
        }
    }
    namer
}
