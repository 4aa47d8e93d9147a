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
    #[inline]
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

#[inline]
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
        _ if let Some(numeric) = numeric(name) => numeric,
        _ => return other(name, types),
    })
}

#[inline(never)]
fn other(name: &str, types: &mut Types) -> Option<PredeclaredName> {
    Some(match name.strip_prefix("texture_") {
        Some(shape) => texture(shape, types)?,
        _ if let Some(space) =
            AddressSpace::WRITTEN.into_iter().find(|it| it.into_str() == name) =>
        {
            PredeclaredName::AddressSpace(space)
        }
        _ if let Ok(access) = name.parse() => PredeclaredName::Access(access),
        _ if let Ok(builtin) = name.parse()
            && Builtin::is_written(builtin) =>
        {
            PredeclaredName::Builtin(builtin)
        }
        _ if let Ok(format) = name.parse() => PredeclaredName::TexelFormat(format),
        _ => extension_name(name, types)?,
    })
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
#[inline]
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

/// What follows `texture_` in each name.
const TEXTURES: [(&str, Texture); 17] = {
    use Dimension::*;
    const fn of(class: TextureClass, dimension: Dimension) -> Texture {
        Texture { dimension, arrayed: false, multisampled: false, class }
    }
    const fn array(texture: Texture) -> Texture {
        Texture { arrayed: true, ..texture }
    }
    let (color, depth) = (TextureClass::Sampled(Scalar::F32), TextureClass::Depth);
    [
        ("1d", of(color, D1)),
        ("2d", of(color, D2)),
        ("2d_array", array(of(color, D2))),
        ("3d", of(color, D3)),
        ("cube", of(color, Cube)),
        ("cube_array", array(of(color, Cube))),
        ("multisampled_2d", Texture { multisampled: true, ..of(color, D2) }),
        ("external", of(TextureClass::External, D2)),
        ("depth_2d", of(depth, D2)),
        ("depth_2d_array", array(of(depth, D2))),
        ("depth_cube", of(depth, Cube)),
        ("depth_cube_array", array(of(depth, Cube))),
        ("depth_multisampled_2d", Texture { multisampled: true, ..of(depth, D2) }),
        ("storage_1d", of(color, D1)),
        ("storage_2d", of(color, D2)),
        ("storage_2d_array", array(of(color, D2))),
        ("storage_3d", of(color, D3)),
    ]
};

fn texture(shape: &str, types: &mut Types) -> Option<PredeclaredName> {
    let &(_, texture) = TEXTURES.iter().find(|it| it.0 == shape)?;
    Some(match texture.class {
        _ if shape.starts_with("storage") => {
            PredeclaredName::Generator(Generator::StorageTexture(texture))
        }
        TextureClass::Sampled(_) => PredeclaredName::Generator(Generator::SampledTexture(texture)),
        _ => PredeclaredName::Type(types.intern(TypeKind::Texture(texture))),
    })
}

/// The names to suggest: those of standard WGSL, and the long ones of its extensions.
pub(super) fn names() -> Vec<String> {
    let spaces = AddressSpace::WRITTEN.map(|space| space.into_str());
    let plain =
        [&WORDS, &spaces[..], &Access::NAMES, TexelFormat::VARIANTS, Builtin::WRITTEN].concat();
    let is_standard = |name: &&str| *name != "r64uint" && !name.starts_with("textureAtomic");
    let mut names: Vec<_> = plain.into_iter().filter(is_standard).map(String::from).collect();
    names.extend(TEXTURES.map(|(shape, _)| format!("texture_{shape}")));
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
