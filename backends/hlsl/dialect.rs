//! HLSL's types, literals and composite values.
//!
//! WGSL's `matCxR` is `floatCxR`, which has C rows. That is the transpose, so indexing, constructors
//! and `row_major` memory all agree with WGSL's, and only products change their order.

use std::fmt::Write;

use super::reserved::MATRIX_PREFIX;
use super::{Conventions, reserved, spelling};
use crate::ast::{Expr, ExprKind};
use crate::backends::text::{Construction, Dialect, Precedence, Printer, Spelling};
use crate::types::{
    Contents, Count, Dimension, Scalar, SubgroupMatrix, TexelFormat, Texture, TextureClass, Type,
    TypeKind,
};

pub struct Hlsl {
    pub is_for_fxc: bool,
    pub conventions: Conventions,
}

impl Dialect for Hlsl {
    /// In FXC, and in DXC before HLSL 2021.
    const LOOP_VARIABLES_LEAK: bool = true;
    const ROLLED_LOOP: &'static str = "[loop] ";

    fn is_reserved(name: &str) -> bool {
        reserved::is_keyword_or_type(name) || reserved::is_called(name)
    }

    fn is_reserved_at_module_scope(name: &str) -> bool {
        Self::is_reserved(name) || reserved::is_predeclared(name)
    }

    fn is_reserved_in_structures(name: &str) -> bool {
        reserved::is_keyword_or_type(name)
    }

    fn ty(printer: &mut Printer<Self>, ty: Type) {
        element(printer, ty);
        array_counts(printer, ty);
    }

    fn declare(printer: &mut Printer<Self>, ty: Type, name: &str) {
        element(printer, ty);
        printer.write(" ");
        printer.write(name);
        array_counts(printer, ty);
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

    fn brackets(&self, ty: Type, how: Construction) -> [&'static str; 2] {
        match how {
            Construction::Splat => ["($T)", ""],
            Construction::Parts if ty.is_numeric() => ["$T(", ")"],
            Construction::Parts => ["{", "}"],
        }
    }

    fn zero(&self, _: Type) -> Option<&'static str> {
        Some("($T)0")
    }

    fn spell(printer: &Printer<Self>, expr: &Expr) -> Spelling {
        let exprs = &printer.function.exprs;
        match expr.kind {
            ExprKind::Index(array, _) if is_written_as_element(printer, exprs[array].ty) => {
                Spelling::Template(Precedence::Primary, "@0")
            }
            _ => spelling::of_expr(exprs, expr, printer.dialect.is_for_fxc),
        }
    }
}

/// DXC confuses an array of one with its element, since their sizes agree, and crashes if that is
/// a structure with a matrix. Lists and constant buffers lay the two out alike.
fn is_written_as_element(printer: &Printer<Hlsl>, ty: Type) -> bool {
    let types = &printer.shader.types;
    matches!(types.kind(ty), TypeKind::Array { element, count: Count::Fixed(1), .. }
        if !element.is_numeric() && types.holds(element, Contents::MATRIX))
        && !printer.dialect.is_for_fxc
}

fn array_counts(printer: &mut Printer<Hlsl>, mut ty: Type) {
    while !ty.is_numeric()
        && let Some((element, count)) = printer.shader.types.elements(ty)
    {
        if !is_written_as_element(printer, ty) {
            printer.array_count(count);
        }
        ty = element;
    }
}

/// Writes `ty` without its array counts.
fn element(printer: &mut Printer<Hlsl>, ty: Type) {
    match printer.shader.types.kind(ty) {
        TypeKind::Array { element: inner, .. }
        | TypeKind::BindingArray { element: inner, .. }
        | TypeKind::Atomic(inner) => element(printer, inner),
        TypeKind::Void => printer.write("void"),
        TypeKind::Scalar(scalar) => printer.write(scalar_name(scalar)),
        TypeKind::Vector { width, scalar } => {
            printer.write(scalar_name(scalar));
            printer.digit(width);
        }
        TypeKind::Matrix { columns, rows, scalar } => {
            printer.write(scalar_name(scalar));
            printer.digit(columns);
            printer.write("x");
            printer.digit(rows);
        }
        TypeKind::Struct(_) => printer.out.push_str(printer.names.structure(ty)),
        TypeKind::Texture(texture) => texture_type(printer, texture),
        TypeKind::Sampler { comparison: false } => printer.write("SamplerState"),
        TypeKind::Sampler { comparison: true } => printer.write("SamplerComparisonState"),
        TypeKind::Buffer(_) => printer.write("ByteAddressBuffer"),
        TypeKind::Pointer(_) => {
            unreachable!("a pointer parameter is declared as what it points to")
        }
        TypeKind::SubgroupMatrix(SubgroupMatrix { role, component, columns, rows }) => {
            let (role, component) = (role.into_str(), component.into_str());
            _ = write!(printer.out, "{MATRIX_PREFIX}{role}_{component}_{columns}x{rows}");
        }
        TypeKind::AccelerationStructure { .. } => printer.write("RaytracingAccelerationStructure"),
        TypeKind::RayQuery { .. } => printer.write("RayQuery<RAY_FLAG_NONE>"),
    }
}

/// Not `half`, which is silently 32 bits wide unless DXC is given `-enable-16bit-types`.
fn scalar_name(scalar: Scalar) -> &'static str {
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

fn texture_type(printer: &mut Printer<Hlsl>, texture: Texture) {
    let (access, range) = match texture.class {
        TextureClass::Storage(format, access)
            if printer.dialect.conventions.is_unordered(access) =>
        {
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
    printer.out.extend([access, dimension, array, "<", range, scalar, channels, ">"]);
}

/// The type of an unordered access view must say if its format is normalised.
fn texel_range(format: TexelFormat) -> &'static str {
    match format.into_str() {
        name if name.ends_with("unorm") => "unorm ",
        name if name.ends_with("snorm") => "snorm ",
        _ => "",
    }
}
