//! Types as data, so that no host has to parse their spelling.

use super::ViewDimension;
use crate::types::{
    Access, Count, Dimension, Name, Scalar, SubgroupMatrix, TexelFormat, Texture, TextureClass,
    Type, TypeKind, Types,
};

/// A WGSL type. Strides and sizes are in bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "kind", rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ShaderType {
    /// A number or a `bool`.
    #[non_exhaustive]
    Scalar {
        /// Which.
        scalar: Scalar,
    },
    /// `vecN<T>`
    #[non_exhaustive]
    Vector {
        /// The type of its components.
        scalar: Scalar,
        /// How many it has.
        width: u32,
    },
    /// `matCxR<T>`
    #[non_exhaustive]
    Matrix {
        /// The type of its components.
        scalar: Scalar,
        /// How many columns it has.
        columns: u32,
        /// How many components each column has.
        rows: u32,
        /// The distance between columns.
        stride: u32,
    },
    /// `atomic<T>`
    #[non_exhaustive]
    Atomic {
        /// What it holds.
        element: Box<ShaderType>,
    },
    /// `array<T, N>` or `array<T>`
    #[non_exhaustive]
    Array {
        /// The type of its elements.
        element: Box<ShaderType>,
        /// `None` if it is runtime-sized.
        count: Option<u32>,
        /// The distance between elements.
        stride: u32,
    },
    /// A structure.
    #[non_exhaustive]
    Struct {
        /// Its name in [`Reflection::structs`](super::Reflection::structs), unless a builtin such as
        /// `frexp` returns it.
        name: String,
    },
    /// `binding_array<T, N>` or `binding_array<T>`
    #[non_exhaustive]
    BindingArray {
        /// The type of its elements.
        element: Box<ShaderType>,
        /// `None` if the type does not say.
        count: Option<u32>,
    },
    /// `buffer<N>` or `buffer`
    #[non_exhaustive]
    Buffer {
        /// `None` if it is runtime-sized.
        size: Option<u32>,
    },
    /// A sampled, depth or multisampled texture.
    #[non_exhaustive]
    Texture {
        /// Its shape.
        view_dimension: ViewDimension,
        /// The type of a texel's components.
        scalar: Scalar,
        /// Whether it is a depth texture.
        depth: bool,
        /// Whether it has samples rather than levels.
        multisampled: bool,
    },
    /// A storage texture.
    #[non_exhaustive]
    StorageTexture {
        /// Its shape.
        view_dimension: ViewDimension,
        /// Its texel format.
        format: TexelFormat,
        /// The type that the shader sees each channel as.
        scalar: Scalar,
        /// How many channels the format has.
        channels: u32,
        /// What the shader may do to it.
        access: Access,
    },
    /// `texture_external`
    ExternalTexture,
    /// `sampler` or `sampler_comparison`
    #[non_exhaustive]
    Sampler {
        /// Whether it is the latter.
        comparison: bool,
    },
    /// `texel_buffer<format, access>`
    #[non_exhaustive]
    TexelBuffer {
        /// Its texel format.
        format: TexelFormat,
        /// The type that the shader sees each channel as.
        scalar: Scalar,
        /// How many channels the format has.
        channels: u32,
        /// What the shader may do to it.
        access: Access,
    },
    /// `acceleration_structure`
    #[non_exhaustive]
    AccelerationStructure {
        /// Whether it has the tag `vertex_return`.
        vertex_return: bool,
    },
    /// A subgroup matrix, as the member of a structure that only functions hold.
    SubgroupMatrix(SubgroupMatrix),
}

impl ShaderType {
    /// `name_of` gives the name of a structure.
    pub(super) fn of(types: &Types, ty: Type, name_of: &impl Fn(Name) -> String) -> Self {
        let inner = |element| Box::new(Self::of(types, element, name_of));
        let stride = |element| types.info(element).stride();
        let fixed = |count| if let Count::Fixed(count) = count { Some(count) } else { None };
        match types.kind(ty) {
            TypeKind::Scalar(scalar) => Self::Scalar { scalar },
            TypeKind::Vector { width, scalar } => Self::Vector { scalar, width },
            TypeKind::Matrix { columns, rows, scalar } => {
                Self::Matrix { scalar, columns, rows, stride: stride(ty.column()) }
            }
            TypeKind::Atomic(element) => Self::Atomic { element: inner(element) },
            TypeKind::Array { element, count } => Self::Array {
                element: inner(element),
                count: fixed(count),
                stride: stride(element),
            },
            TypeKind::Struct(id) => Self::Struct { name: name_of(types.structure(id).name) },
            TypeKind::BindingArray { element, count } => {
                Self::BindingArray { element: inner(element), count: fixed(count) }
            }
            TypeKind::Buffer(size) => Self::Buffer { size: fixed(size) },
            TypeKind::Texture(texture) => Self::of_texture(texture),
            TypeKind::Sampler { comparison } => Self::Sampler { comparison },
            TypeKind::AccelerationStructure { vertex_return } => {
                Self::AccelerationStructure { vertex_return }
            }
            TypeKind::SubgroupMatrix(matrix) => Self::SubgroupMatrix(matrix),
            TypeKind::Void | TypeKind::Pointer(_) | TypeKind::RayQuery { .. } => {
                unreachable!("no interface has this type")
            }
        }
    }

    fn of_texture(texture: Texture) -> Self {
        let (view_dimension, scalar) = (ViewDimension::of(texture), texture.scalar());
        match texture.class {
            TextureClass::External => Self::ExternalTexture,
            TextureClass::Storage(format, access) => {
                let channels = format.channels();
                match texture.dimension {
                    Dimension::Buffer => Self::TexelBuffer { format, scalar, channels, access },
                    _ => Self::StorageTexture { view_dimension, format, scalar, channels, access },
                }
            }
            class @ (TextureClass::Sampled(_) | TextureClass::Depth) => Self::Texture {
                view_dimension,
                scalar,
                depth: class == TextureClass::Depth,
                multisampled: texture.multisampled,
            },
        }
    }
}
