//! The names that WGSL declares.

use strum::VariantNames;

use super::scope::Meaning;
use crate::ast::*;
use crate::base::Extension;
use crate::builtins::Builtin;

/// A name that takes a template list and gives a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Generator {
    Vector {
        width: u32,
    },
    Matrix {
        columns: u32,
        rows: u32,
    },
    Array,
    BindingArray,
    Atomic,
    Pointer,
    /// Also a type without a template list.
    Buffer,
    /// The class is a placeholder for what the template list says.
    SampledTexture(Texture),
    StorageTexture(Texture),
}

const WORDS: [&str; 12] = [
    "bool",
    "i32",
    "u32",
    "f32",
    "f16",
    "array",
    "atomic",
    "ptr",
    "buffer",
    "bitcast",
    "sampler",
    "sampler_comparison",
];

pub(super) fn lookup(name: &str, types: &mut Types) -> Option<Meaning> {
    Some(match name {
        "bool" => Meaning::Type(Type::BOOL),
        "i32" => Meaning::Type(Type::I32),
        "u32" => Meaning::Type(Type::U32),
        "f32" => Meaning::Type(Type::F32),
        "f16" => Meaning::Type(Type::F16),
        "i64" => Meaning::Type(Type::of(Scalar::I64)),
        "u64" => Meaning::Type(Type::of(Scalar::U64)),
        "f64" => Meaning::Type(Type::of(Scalar::F64)),
        "binding_array" => Meaning::Generator(Generator::BindingArray),
        "sampler" => Meaning::Type(Type::SAMPLER),
        "sampler_comparison" => Meaning::Type(Type::COMPARISON_SAMPLER),
        "array" => Meaning::Generator(Generator::Array),
        "atomic" => Meaning::Generator(Generator::Atomic),
        "ptr" => Meaning::Generator(Generator::Pointer),
        "buffer" => Meaning::Generator(Generator::Buffer),
        "bitcast" => Meaning::Bitcast,
        _ => {
            return numeric(name)
                .or_else(|| texture(name.strip_prefix("texture_")?, types))
                .or_else(|| enumerant(name))
                .or_else(|| name.parse().ok().map(Meaning::Builtin));
        }
    })
}

/// `vec3`, `mat4x2` and their aliases such as `vec3f`.
fn numeric(name: &str) -> Option<Meaning> {
    let extent = |digit: u8| u32::from(digit - b'0');
    let (columns, rows, suffix) = match *name.as_bytes() {
        [b'v', b'e', b'c', rows @ b'2'..=b'4', ref suffix @ ..] => (1, extent(rows), suffix),
        [b'm', b'a', b't', columns @ b'2'..=b'4', b'x', rows @ b'2'..=b'4', ref suffix @ ..] => {
            (extent(columns), extent(rows), suffix)
        }
        _ => return None,
    };
    let scalar = match (suffix, columns) {
        ([], 1) => return Some(Meaning::Generator(Generator::Vector { width: rows })),
        ([], _) => return Some(Meaning::Generator(Generator::Matrix { columns, rows })),
        (b"f", _) => Scalar::F32,
        (b"h", _) => Scalar::F16,
        (b"i", 1) => Scalar::I32,
        (b"u", 1) => Scalar::U32,
        _ => return None,
    };
    Some(Meaning::Type(Type::matrix(columns, rows, scalar)))
}

const TEXTURES: [&str; 17] = [
    "1d",
    "2d",
    "2d_array",
    "3d",
    "cube",
    "cube_array",
    "multisampled_2d",
    "external",
    "depth_2d",
    "depth_2d_array",
    "depth_cube",
    "depth_cube_array",
    "depth_multisampled_2d",
    "storage_1d",
    "storage_2d",
    "storage_2d_array",
    "storage_3d",
];

/// What follows `texture_`.
fn texture(name: &str, types: &mut Types) -> Option<Meaning> {
    if !TEXTURES.contains(&name) {
        return None;
    }
    let mut texture = Texture {
        dimension: Dimension::D2,
        arrayed: false,
        multisampled: false,
        class: TextureClass::Sampled(Scalar::F32),
    };
    for word in name.split('_') {
        match word {
            "1d" => texture.dimension = Dimension::D1,
            "3d" => texture.dimension = Dimension::D3,
            "cube" => texture.dimension = Dimension::Cube,
            "array" => texture.arrayed = true,
            "multisampled" => texture.multisampled = true,
            "depth" => texture.class = TextureClass::Depth,
            "external" => texture.class = TextureClass::External,
            _ => {}
        }
    }
    Some(match texture.class {
        _ if name.starts_with("storage") => Meaning::Generator(Generator::StorageTexture(texture)),
        TextureClass::Sampled(_) => Meaning::Generator(Generator::SampledTexture(texture)),
        _ => Meaning::Type(types.intern(TypeKind::Texture(texture))),
    })
}

fn enumerant(name: &str) -> Option<Meaning> {
    let space = AddressSpace::WRITTEN.into_iter().find(|space| space.into_str() == name);
    space
        .map(Meaning::AddressSpace)
        .or_else(|| name.parse().ok().map(Meaning::Access))
        .or_else(|| name.parse().ok().map(Meaning::TexelFormat))
}

/// The extension without which a predeclared name cannot be used.
pub(super) fn extension_of(meaning: Meaning) -> Option<Extension> {
    use TexelFormat::*;
    match meaning {
        Meaning::Type(ty) => ty.scalar()?.extension(),
        Meaning::Generator(Generator::BindingArray) => Some(Extension::WgpuBindingArray),
        Meaning::Generator(Generator::Buffer) => Some(Extension::BufferView),
        Meaning::AddressSpace(AddressSpace::Immediate) => Some(Extension::ImmediateAddressSpace),
        Meaning::Builtin(builtin) => builtin.row().extension,
        Meaning::TexelFormat(
            Rgba8Unorm | Rgba8Snorm | Rgba8Uint | Rgba8Sint | Bgra8Unorm | Rgba16Uint | Rgba16Sint
            | Rgba16Float | R32Uint | R32Sint | R32Float | Rg32Uint | Rg32Sint | Rg32Float
            | Rgba32Uint | Rgba32Sint | Rgba32Float,
        ) => None,
        Meaning::TexelFormat(R64Uint) => Some(Extension::TextureAtomics),
        Meaning::TexelFormat(_) => Some(Extension::TextureFormatsTier1),
        _ => None,
    }
}

/// Every name of standard WGSL, for suggestions.
pub(super) fn names() -> Vec<String> {
    let spaces = AddressSpace::WRITTEN.map(|space| space.into_str());
    let plain =
        [&WORDS, &spaces[..], &Access::NAMES, TexelFormat::VARIANTS, Builtin::VARIANTS].concat();
    let is_standard = |name: &&str| *name != "r64uint" && !name.starts_with("textureAtomic");
    let mut names: Vec<_> = plain.into_iter().filter(is_standard).map(String::from).collect();
    names.extend(TEXTURES.map(|shape| format!("texture_{shape}")));
    for rows in 2..=4 {
        names.extend(["", "f", "h", "i", "u"].map(|suffix| format!("vec{rows}{suffix}")));
        for columns in 2..=4 {
            names.extend(["", "f", "h"].map(|suffix| format!("mat{columns}x{rows}{suffix}")));
        }
    }
    names
}
