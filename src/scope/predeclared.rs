//! The names that WGSL declares.

use strum::VariantNames;

use crate::base::Extension;
use crate::builtins::Builtin;
use crate::types::*;

/// What a name means unless the module declares it.
#[derive(Clone, Copy, Debug)]
pub enum PredeclaredName {
    Type(Type),
    Generator(Generator),
    Builtin(Builtin),
    Bitcast,
    AddressSpace(AddressSpace),
    Access(Access),
    TexelFormat(TexelFormat),
    RayStructure(Type),
    RayConstant(u32),
    /// A word that means something only in the template lists of an extension, which read it
    /// themselves.
    Word,
}

impl PredeclaredName {
    /// The extension without which it cannot be used.
    pub fn extension(self) -> Option<Extension> {
        use TexelFormat::*;
        match self {
            Self::Type(ty) => ty.scalar()?.extension(),
            Self::Generator(Generator::SubgroupMatrix(_)) => Some(Extension::SubgroupMatrix),
            Self::Generator(Generator::CooperativeMatrix { .. }) => {
                Some(Extension::WgpuCooperativeMatrix)
            }
            Self::Generator(Generator::StorageTexture(Texture {
                dimension: Dimension::Buffer,
                ..
            })) => Some(Extension::TexelBuffers),
            Self::Generator(Generator::AccelerationStructure | Generator::RayQuery)
            | Self::RayStructure(_)
            | Self::RayConstant(_) => Some(Extension::WgpuRayQuery),
            Self::AddressSpace(AddressSpace::TaskPayload) => Some(Extension::WgpuMeshShader),
            Self::Generator(Generator::Buffer) => Some(Extension::BufferView),
            Self::AddressSpace(AddressSpace::Immediate) => Some(Extension::ImmediateAddressSpace),
            Self::Builtin(builtin) => builtin.row().extension,
            Self::TexelFormat(
                Rgba8Unorm | Rgba8Snorm | Rgba8Uint | Rgba8Sint | Bgra8Unorm | Rgba16Uint
                | Rgba16Sint | Rgba16Float | R32Uint | R32Sint | R32Float | Rg32Uint | Rg32Sint
                | Rg32Float | Rgba32Uint | Rgba32Sint | Rgba32Float,
            ) => None,
            Self::TexelFormat(R64Uint) => Some(Extension::TextureAtomics),
            Self::TexelFormat(_) => Some(Extension::TextureFormatsTier1),
            Self::Generator(_)
            | Self::AddressSpace(_)
            | Self::Access(_)
            | Self::Bitcast
            | Self::Word => None,
        }
    }
}

/// A name that takes a template list and gives a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generator {
    Vector {
        width: u32,
    },
    Matrix {
        columns: u32,
        rows: u32,
    },
    Array,
    /// Either of two extensions has it, depending on its template list.
    BindingArray,
    Atomic,
    Pointer,
    /// Also a type without a template list.
    Buffer,
    /// The class is a placeholder for what the template list says.
    SampledTexture(Texture),
    StorageTexture(Texture),
    SubgroupMatrix(MatrixRole),
    /// wgpu's name for a square subgroup matrix.
    CooperativeMatrix {
        size: u32,
    },
    /// This and the next are also types without a template list.
    AccelerationStructure,
    RayQuery,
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

pub fn lookup(name: &str, types: &mut Types) -> Option<PredeclaredName> {
    Some(match name {
        "bool" => PredeclaredName::Type(Type::BOOL),
        "i32" => PredeclaredName::Type(Type::I32),
        "u32" => PredeclaredName::Type(Type::U32),
        "f32" => PredeclaredName::Type(Type::F32),
        "f16" => PredeclaredName::Type(Type::F16),
        "i64" => PredeclaredName::Type(Type::of(Scalar::I64)),
        "u64" => PredeclaredName::Type(Type::of(Scalar::U64)),
        "f64" => PredeclaredName::Type(Type::of(Scalar::F64)),
        "binding_array" => PredeclaredName::Generator(Generator::BindingArray),
        "sampler" => PredeclaredName::Type(Type::SAMPLER),
        "sampler_comparison" => PredeclaredName::Type(Type::COMPARISON_SAMPLER),
        "array" => PredeclaredName::Generator(Generator::Array),
        "atomic" => PredeclaredName::Generator(Generator::Atomic),
        "ptr" => PredeclaredName::Generator(Generator::Pointer),
        "buffer" => PredeclaredName::Generator(Generator::Buffer),
        "bitcast" => PredeclaredName::Bitcast,
        _ => {
            return numeric(name)
                .or_else(|| texture(name.strip_prefix("texture_")?, types))
                .or_else(|| enumerant(name))
                .or_else(|| builtin(name))
                .or_else(|| extension_name(name, types));
        }
    })
}

fn builtin(name: &str) -> Option<PredeclaredName> {
    name.parse().ok().filter(|&it| Builtin::is_written(it)).map(PredeclaredName::Builtin)
}

const EXTENSION_GENERATORS: [(&str, Generator); 8] = [
    ("subgroup_matrix_left", Generator::SubgroupMatrix(MatrixRole::Left)),
    ("subgroup_matrix_right", Generator::SubgroupMatrix(MatrixRole::Right)),
    ("subgroup_matrix_result", Generator::SubgroupMatrix(MatrixRole::Result)),
    ("coop_mat8x8", Generator::CooperativeMatrix { size: 8 }),
    ("coop_mat16x16", Generator::CooperativeMatrix { size: 16 }),
    ("acceleration_structure", Generator::AccelerationStructure),
    ("ray_query", Generator::RayQuery),
    (
        "texel_buffer",
        Generator::StorageTexture(Texture {
            dimension: Dimension::Buffer,
            arrayed: false,
            multisampled: false,
            class: TextureClass::Sampled(Scalar::F32),
        }),
    ),
];

/// These come last, so that standard names do not pay for them.
#[cold]
fn extension_name(name: &str, types: &mut Types) -> Option<PredeclaredName> {
    let mut structure = |which| PredeclaredName::RayStructure(types.ray_structure(which));
    Some(match name {
        "i16" => PredeclaredName::Type(Type::of(Scalar::I16)),
        "u16" => PredeclaredName::Type(Type::of(Scalar::U16)),
        "task_payload" => PredeclaredName::AddressSpace(AddressSpace::TaskPayload),
        "RayDesc" => structure(RayStructure::Description),
        "RayIntersection" => structure(RayStructure::Intersection),
        "i8" | "u8" | "row_major" | "col_major" | "vertex_return" => PredeclaredName::Word,
        _ if let Some(&(_, value)) = RAY_CONSTANTS.iter().find(|it| it.0 == name) => {
            PredeclaredName::RayConstant(value)
        }
        _ => PredeclaredName::Generator(EXTENSION_GENERATORS.iter().find(|it| it.0 == name)?.1),
    })
}

/// `vec3`, `mat4x2` and their aliases such as `vec3f`.
fn numeric(name: &str) -> Option<PredeclaredName> {
    let extent = |digit: u8| u32::from(digit - b'0');
    let (columns, rows, suffix) = match *name.as_bytes() {
        [b'v', b'e', b'c', rows @ b'2'..=b'4', ref suffix @ ..] => (1, extent(rows), suffix),
        [b'm', b'a', b't', columns @ b'2'..=b'4', b'x', rows @ b'2'..=b'4', ref suffix @ ..] => {
            (extent(columns), extent(rows), suffix)
        }
        _ => return None,
    };
    let scalar = match (suffix, columns) {
        ([], 1) => return Some(PredeclaredName::Generator(Generator::Vector { width: rows })),
        ([], _) => return Some(PredeclaredName::Generator(Generator::Matrix { columns, rows })),
        (b"f", _) => Scalar::F32,
        (b"h", _) => Scalar::F16,
        (b"i", 1) => Scalar::I32,
        (b"u", 1) => Scalar::U32,
        _ => return None,
    };
    Some(PredeclaredName::Type(Type::matrix(columns, rows, scalar)))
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
fn texture(name: &str, types: &mut Types) -> Option<PredeclaredName> {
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
        _ if name.starts_with("storage") => {
            PredeclaredName::Generator(Generator::StorageTexture(texture))
        }
        TextureClass::Sampled(_) => PredeclaredName::Generator(Generator::SampledTexture(texture)),
        _ => PredeclaredName::Type(types.intern(TypeKind::Texture(texture))),
    })
}

fn enumerant(name: &str) -> Option<PredeclaredName> {
    let space = AddressSpace::WRITTEN.into_iter().find(|space| space.into_str() == name);
    space
        .map(PredeclaredName::AddressSpace)
        .or_else(|| name.parse().ok().map(PredeclaredName::Access))
        .or_else(|| name.parse().ok().map(PredeclaredName::TexelFormat))
}

/// The names to suggest: those of standard WGSL, and the long ones of its extensions.
pub(super) fn names() -> Vec<String> {
    let spaces = AddressSpace::WRITTEN.map(|space| space.into_str());
    let plain =
        [&WORDS, &spaces[..], &Access::NAMES, TexelFormat::VARIANTS, Builtin::WRITTEN].concat();
    let is_standard = |name: &&str| *name != "r64uint" && !name.starts_with("textureAtomic");
    let mut names: Vec<_> = plain.into_iter().filter(is_standard).map(String::from).collect();
    names.extend(TEXTURES.map(|shape| format!("texture_{shape}")));
    names.extend(EXTENSION_GENERATORS.map(|(name, _)| name.to_owned()));
    names.extend(RAY_CONSTANTS.map(|(name, _)| name.to_owned()));
    for rows in 2..=4 {
        names.extend(["", "f", "h", "i", "u"].map(|suffix| format!("vec{rows}{suffix}")));
        for columns in 2..=4 {
            names.extend(["", "f", "h"].map(|suffix| format!("mat{columns}x{rows}{suffix}")));
        }
    }
    names
}
