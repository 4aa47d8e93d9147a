//! HLSL's types, literals and composite values.
//!
//! WGSL's `matCxR` is `floatCxR`, which has C rows. That is the transpose, so indexing, constructors
//! and `row_major` memory all agree with WGSL's, and only products change their order.

use std::fmt::Write;

use super::reserved::{MATRIX_PREFIX, RESERVED};
use super::{Conventions, spelling};
use crate::ast::{Expr, Exprs};
use crate::backends::text::{
    Brackets, Dialect, NumericName, Printer, SourceNaming, Spelling, TextNotation, numeric_names,
};
use crate::types::{
    Contents, Count, Dimension, Scalar, SubgroupMatrix, TexelFormat, Texture, TextureClass, Type,
    TypeKind, Types,
};

pub static NOTATION: TextNotation = TextNotation {
    reserved: &RESERVED,
    numeric_names: numeric_names!(numeric_name),
    has_c_arrays: true,
    splat: Brackets::Cast,
    aggregate: Brackets::List,
    has_const_locals: false,
    // In FXC, and in DXC before HLSL 2021.
    loop_variables_leak: true,
    discard: "discard;",
    rolled_loop: "[loop] ",
    source_naming: SourceNaming::Quoted,
};

pub struct Hlsl {
    pub is_for_fxc: bool,
    pub conventions: Conventions,
}

impl Dialect for Hlsl {
    fn type_name(&self, p: &mut Printer, ty: Type) {
        match p.shader.types.kind(ty) {
            TypeKind::Array { element: inner, .. }
            | TypeKind::BindingArray { element: inner, .. }
            | TypeKind::Atomic(inner) => p.type_name(inner),
            TypeKind::Void => p.write("void"),
            TypeKind::Struct(_) => p.name(p.names.structure(ty)),
            TypeKind::Texture(texture) => texture_type(p, self.conventions, texture),
            TypeKind::Sampler { comparison: false } => p.write("SamplerState"),
            TypeKind::Sampler { comparison: true } => p.write("SamplerComparisonState"),
            TypeKind::Buffer(_) => p.write("ByteAddressBuffer"),
            TypeKind::SubgroupMatrix(SubgroupMatrix { role, component, columns, rows }) => {
                let (role, component) = (role.into_str(), component.into_str());
                _ = write!(p.out, "{MATRIX_PREFIX}{role}_{component}_{columns}x{rows}");
            }
            TypeKind::AccelerationStructure { .. } => p.write("RaytracingAccelerationStructure"),
            TypeKind::RayQuery { .. } => p.write("RayQuery<RAY_FLAG_NONE>"),
            TypeKind::Pointer(_) => {
                unreachable!("a pointer parameter is declared as what it points to")
            }
            TypeKind::Scalar(_) | TypeKind::Vector { .. } | TypeKind::Matrix { .. } => {
                unreachable!("the notation has these")
            }
        }
    }

    /// DXC confuses an array of one with its element, since their sizes agree, and crashes if that
    /// is a structure with a matrix. Lists and constant buffers lay the two out alike.
    fn is_written_as_element(&self, types: &Types, array: Type) -> bool {
        matches!(types.kind(array), TypeKind::Array { element, count: Count::Fixed(1), .. }
            if !element.is_numeric() && types.holds(element, Contents::MATRIX))
            && !self.is_for_fxc
    }

    fn literal_suffix(&self, scalar: Scalar) -> &'static str {
        match scalar {
            Scalar::U32 => "u",
            Scalar::F32 => "f",
            Scalar::F16 => "h",
            Scalar::F64 => "L",
            Scalar::I64 => "ll",
            Scalar::U64 => "ull",
            Scalar::Bool | Scalar::I32 | Scalar::I16 | Scalar::U16 => "",
            Scalar::AbstractInt | Scalar::AbstractFloat => "",
        }
    }

    fn zero(&self, _: Type) -> Option<(Brackets, &'static str)> {
        Some((Brackets::Cast, "0"))
    }

    fn spell(&self, exprs: &Exprs, expr: &Expr) -> Spelling {
        spelling::of_expr(exprs, expr, self.is_for_fxc)
    }
}

const fn numeric_name(ty: Type, scalar: Scalar) -> NumericName {
    NumericName::of(&[scalar_name(scalar), NumericName::shape(ty)])
}

/// Not `half`, which is silently 32 bits wide unless DXC is given `-enable-16bit-types`.
const fn scalar_name(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Bool => "bool",
        Scalar::I32 | Scalar::AbstractInt => "int",
        Scalar::U32 => "uint",
        Scalar::F32 | Scalar::AbstractFloat => "float",
        Scalar::F16 => "float16_t",
        Scalar::F64 => "double",
        Scalar::I64 => "int64_t",
        Scalar::U64 => "uint64_t",
        Scalar::I16 => "int16_t",
        Scalar::U16 => "uint16_t",
    }
}

fn texture_type(p: &mut Printer, conventions: Conventions, texture: Texture) {
    let (access, range) = match texture.class {
        TextureClass::Storage(format, access) if conventions.is_unordered(access) => {
            ("RW", texel_range(format))
        }
        _ => ("", ""),
    };
    let dimension = match texture.dimension {
        Dimension::D1 => "Texture1D",
        Dimension::D2 if texture.multisampled => "Texture2DMS",
        Dimension::D2 => "Texture2D",
        Dimension::D3 => "Texture3D",
        Dimension::Cube => "TextureCube",
        Dimension::Buffer => "Buffer",
    };
    let array = if texture.arrayed { "Array" } else { "" };
    let channels =
        if texture.class == TextureClass::Depth || texture.has_atomic_texels() { "" } else { "4" };
    let scalar = scalar_name(texture.scalar());
    p.write_all(&[access, dimension, array, "<", range, scalar, channels, ">"]);
}

/// The type of an unordered access view must say if its format is normalised.
fn texel_range(format: TexelFormat) -> &'static str {
    match format.into_str() {
        name if name.ends_with("unorm") => "unorm ",
        name if name.ends_with("snorm") => "snorm ",
        _ => "",
    }
}
