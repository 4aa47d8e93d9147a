//! The names of types, and the declarations of structures.

use super::GlslPrinter;
use crate::ast::{Global, Shader};
use crate::base::Resource;
use crate::types::{Contents, Dimension, Scalar, Texture, TextureClass, Type, TypeKind, Types};

/// Writes a type, with `name` before any array counts.
pub fn declare(p: &mut GlslPrinter, ty: Type, name: Option<&str>) {
    element(p, ty);
    if let Some(name) = name {
        p.write(" ");
        p.write(name);
    }
    p.array_counts(ty);
}

fn numeric(p: &mut GlslPrinter, ty: Type, scalar: Scalar) {
    if ty.is_scalar() {
        return p.write(match scalar {
            Scalar::Bool => "bool",
            Scalar::I32 => "int",
            Scalar::U32 => "uint",
            Scalar::F16 => "float16_t",
            Scalar::F64 => "double",
            Scalar::I64 => "int64_t",
            Scalar::U64 => "uint64_t",
            Scalar::F32 => "float",
            Scalar::AbstractInt | Scalar::AbstractFloat => unreachable!("types are concrete"),
            Scalar::I16 => "int16_t",
            Scalar::U16 => "uint16_t",
        });
    }
    p.write(prefix(scalar));
    p.write(if ty.is_vector() { "vec" } else { "mat" });
    if ty.is_matrix() && ty.columns() != ty.width() {
        p.digit(ty.columns());
        p.write("x");
    }
    p.digit(ty.width());
}

/// What starts the name of a vector, matrix, sampler or image of `scalar`.
fn prefix(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Bool => "b",
        Scalar::I32 => "i",
        Scalar::U32 => "u",
        Scalar::F16 => "f16",
        Scalar::F64 => "d",
        Scalar::I64 => "i64",
        Scalar::U64 => "u64",
        Scalar::F32 => "",
        Scalar::AbstractInt | Scalar::AbstractFloat => unreachable!("types are concrete"),
        Scalar::I16 => "i16",
        Scalar::U16 => "u16",
    }
}

/// Writes `ty` without its array counts.
fn element(p: &mut GlslPrinter, ty: Type) {
    if let Some(scalar) = ty.scalar() {
        return numeric(p, ty, scalar);
    }
    match p.shader.types.kind(ty) {
        TypeKind::Void => p.write("void"),
        TypeKind::Atomic(wide) if wide.is_vector() => p.write("uint64_t"),
        TypeKind::Atomic(Type::F32) => p.write("uint"),
        TypeKind::Array { element: inner, .. } | TypeKind::Atomic(inner) => element(p, inner),
        TypeKind::Struct(_) => p.out.push_str(p.names.structure(ty)),
        kind => unreachable!("no value has the type {kind:?}"),
    }
}

pub fn texture(p: &mut GlslPrinter, texture: Texture, compares: bool) {
    p.out.extend([
        prefix(texture.scalar()),
        if matches!(texture.class, TextureClass::Storage(..)) { "image" } else { "sampler" },
        match texture.dimension {
            Dimension::D1 if p.dialect.lowered.has_1d_textures => "1D",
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

pub fn structures(p: &mut GlslPrinter) {
    let Shader { types, globals, .. } = p.shader;
    let mut is_declared = vec![true; types.count()];
    for global in globals.items().iter().filter(|global| is_block(types, global)) {
        is_declared[global.ty.index()] = false;
    }
    for &ty in &p.usage.types {
        // A view's runtime-sized structure is left behind in the types of locals.
        if is_declared[ty.index()]
            && !types.members(ty).is_empty()
            && types.info(ty).has_fixed_size()
        {
            p.paragraph();
            p.out.extend(["struct ", p.names.structure(ty), " "]);
            p.braces(|p| members(p, ty));
            p.write(";\n");
        }
    }
}

pub fn members(p: &mut GlslPrinter, structure: Type) {
    let mut fillers = p.dialect.lowered.layout.fillers(structure).iter().enumerate().peekable();
    for (index, member) in p.shader.types.members(structure).iter().enumerate() {
        let name = p.names.member(structure, index).clone();
        p.indent();
        p.declare(member.ty, &name);
        p.write(";\n");
        while let Some((number, filler)) = fillers.next_if(|(_, filler)| filler.after == index) {
            p.indent();
            p.declare(filler.ty, "gap");
            p.number(number);
            if filler.count > 1 {
                p.write("[");
                p.number(filler.count);
                p.write("]");
            }
            p.write(";\n");
        }
    }
}
