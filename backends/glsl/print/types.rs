//! The names of types, and the declarations of structures.

use super::Glsl;
use crate::ast::{Global, Shader};
use crate::backends::text::{ByType, NumericName, Printer};
use crate::base::Resource;
use crate::types::{Contents, Dimension, Scalar, Texture, TextureClass, Type, TypeKind, Types};

pub const fn numeric_name(ty: Type, scalar: Scalar) -> NumericName {
    let kind = if ty.is_matrix() { "mat" } else { "vec" };
    let shape = if ty.columns() == ty.width() { ty.column() } else { ty };
    match ty.is_scalar() {
        true => NumericName::of(&[scalar_name(scalar)]),
        false => NumericName::of(&[prefix(scalar), kind, NumericName::shape(shape)]),
    }
}

const fn scalar_name(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Bool => "bool",
        Scalar::I32 | Scalar::AbstractInt => "int",
        Scalar::U32 => "uint",
        Scalar::F16 => "float16_t",
        Scalar::F64 => "double",
        Scalar::I64 => "int64_t",
        Scalar::U64 => "uint64_t",
        Scalar::F32 | Scalar::AbstractFloat => "float",
        Scalar::I16 => "int16_t",
        Scalar::U16 => "uint16_t",
    }
}

/// What starts the name of a vector, matrix, sampler or image of `scalar`.
const fn prefix(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Bool => "b",
        Scalar::I32 | Scalar::AbstractInt => "i",
        Scalar::U32 => "u",
        Scalar::F16 => "f16",
        Scalar::F64 => "d",
        Scalar::I64 => "i64",
        Scalar::U64 => "u64",
        Scalar::F32 | Scalar::AbstractFloat => "",
        Scalar::I16 => "i16",
        Scalar::U16 => "u16",
    }
}

/// Writes a type that is not numeric, without its array counts.
pub fn name(p: &mut Printer, ty: Type) {
    match p.shader.types.kind(ty) {
        TypeKind::Void => p.write("void"),
        TypeKind::Atomic(wide) if wide.is_vector() => p.write("uint64_t"),
        TypeKind::Atomic(Type::F32) => p.write("uint"),
        TypeKind::Array { element: inner, .. } | TypeKind::Atomic(inner) => p.type_name(inner),
        TypeKind::Struct(_) => p.name(p.names.structure(ty)),
        kind => unreachable!("no value has the type {kind:?}"),
    }
}

pub fn texture(p: &mut Printer, glsl: &Glsl, texture: Texture, compares: bool) {
    p.write_all(&[
        prefix(texture.scalar()),
        if matches!(texture.class, TextureClass::Storage(..)) { "image" } else { "sampler" },
        match texture.dimension {
            Dimension::D1 if glsl.lowered.has_1d_textures => "1D",
            Dimension::D1 | Dimension::D2 => "2D",
            Dimension::D3 => "3D",
            Dimension::Cube => "Cube",
            Dimension::Buffer => "Buffer",
        },
        if texture.multisampled { "MS" } else { "" },
        if texture.arrayed { "Array" } else { "" },
        if compares { "Shadow" } else { "" },
    ]);
}

/// Whether a buffer's structure is declared as the block itself. One that is runtime-sized must
/// be, and ours are, so that no shader gains a structure.
pub fn is_block(types: &Types, global: &Global) -> bool {
    let is_ours = matches!(
        global.added,
        Some(Resource::HelperBlock | Resource::DepthRange | Resource::ExternalParameters(_))
    );
    !types.members(global.ty).is_empty()
        && (is_ours || types.holds(global.ty, Contents::RUNTIME_SIZED))
}

pub fn structures(p: &mut Printer, glsl: &Glsl) {
    let Shader { types, globals, .. } = p.shader;
    if p.usage.structures.is_empty() {
        return;
    }
    let mut are_blocks = ByType::new(types);
    for global in globals.items().iter().filter(|global| is_block(types, global)) {
        are_blocks.set(global.ty, true);
    }
    for &ty in &p.usage.structures {
        // A view's runtime-sized structure is left behind in the types of locals.
        if !are_blocks.get(ty) && types.info(ty).has_fixed_size() {
            p.structure(ty, |p| members(p, glsl, ty));
        }
    }
}

pub fn members(p: &mut Printer, glsl: &Glsl, structure: Type) {
    let mut fillers = glsl.lowered.layout.fillers(structure).iter().enumerate().peekable();
    for (index, member) in p.shader.types.members(structure).iter().enumerate() {
        let name = p.names.member(structure, index);
        p.indent();
        p.declare(member.ty, name);
        p.write(";\n");
        while let Some((number, filler)) = fillers.next_if(|(_, filler)| filler.after == index) {
            p.indent();
            p.ty(filler.ty);
            p.write(" gap");
            p.number(number as u64);
            if filler.count > 1 {
                p.write("[");
                p.number(filler.count);
                p.write("]");
            }
            p.write(";\n");
        }
    }
}
