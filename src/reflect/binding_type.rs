//! What a host binds to a resource, in the terms of a bind group layout.

use strum::IntoStaticStr;

use super::ResourceKind;
use crate::ast::Global;
use crate::types::{
    Access, AddressSpace, Count, Dimension, Scalar, TexelFormat, Texture, TextureClass, TypeKind,
    Types,
};

/// The part of a bind group layout's entry that must agree with a shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BindingType {
    /// A uniform or storage buffer.
    Buffer {
        /// Its address space and access.
        buffer_type: BufferType,
        /// The bytes that a bound buffer has at least. In a layout, 0 leaves the check to each draw.
        min_binding_size: u64,
    },
    /// A sampler.
    Sampler(SamplerType),
    /// A sampled, depth or multisampled texture.
    Texture {
        /// What its texels are read as.
        sample_type: SampleType,
        /// Its shape.
        view_dimension: ViewDimension,
        /// Whether it has samples rather than levels.
        multisampled: bool,
    },
    /// A storage texture.
    StorageTexture {
        /// What a shader may do to it.
        access: Access,
        /// Its texel format.
        format: TexelFormat,
        /// Its shape.
        view_dimension: ViewDimension,
    },
    /// A `texture_external`.
    ExternalTexture,
    /// A `texel_buffer`.
    TexelBuffer {
        /// What a shader may do to it.
        access: Access,
        /// Its texel format.
        format: TexelFormat,
    },
    /// An `acceleration_structure`.
    AccelerationStructure {
        /// Whether a query can ask for the vertices of the triangles that it hits.
        vertex_return: bool,
    },
}

macro_rules! webgpu_words {
    ($($(#[$doc:meta])* $name:ident { $($(#[$meta:meta])* $variant:ident),* $(,)? })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
        #[strum(serialize_all = "kebab-case")]
        #[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "&'static str"))]
        #[non_exhaustive]
        #[expect(missing_docs, reason = "the variants are WebGPU's own words")]
        pub enum $name { $($(#[$meta])* $variant),* }
    )*};
}

webgpu_words! {
    /// WebGPU's `GPUBufferBindingType`.
    BufferType { Uniform, Storage, ReadOnlyStorage }
    /// WebGPU's `GPUSamplerBindingType`.
    SamplerType { Filtering, NonFiltering, Comparison }
    /// WebGPU's `GPUTextureSampleType`.
    SampleType { Float, UnfilterableFloat, Depth, Sint, Uint }
    /// WebGPU's `GPUTextureViewDimension`.
    ViewDimension {
        #[strum(serialize = "1d")] D1,
        #[strum(serialize = "2d")] D2,
        #[strum(serialize = "2d-array")] D2Array,
        #[strum(serialize = "3d")] D3,
        Cube,
        CubeArray,
    }
}

impl BindingType {
    /// That of a resource, or of each element of a binding array. Whatever may filter does.
    pub(crate) fn of(types: &Types, global: &Global) -> Self {
        let (ty, _) = types.bound(global.ty);
        match types.kind(ty) {
            TypeKind::Texture(texture) => Self::of_texture(texture),
            TypeKind::Sampler { comparison: true } => Self::Sampler(SamplerType::Comparison),
            TypeKind::Sampler { comparison: false } => Self::Sampler(SamplerType::Filtering),
            TypeKind::AccelerationStructure { vertex_return } => {
                Self::AccelerationStructure { vertex_return }
            }
            kind => Self::Buffer {
                buffer_type: match (global.space, global.access) {
                    (AddressSpace::Uniform, _) => BufferType::Uniform,
                    (_, Access::Read) => BufferType::ReadOnlyStorage,
                    _ => BufferType::Storage,
                },
                min_binding_size: match kind {
                    TypeKind::Buffer(Count::Runtime) => 0,
                    _ => types.info(ty).size.into(),
                },
            },
        }
    }

    fn of_texture(texture: Texture) -> Self {
        let view_dimension = ViewDimension::of(texture);
        let sample_type = match texture.class {
            TextureClass::External => return Self::ExternalTexture,
            TextureClass::Storage(format, access) if texture.dimension == Dimension::Buffer => {
                return Self::TexelBuffer { access, format };
            }
            TextureClass::Storage(format, access) => {
                return Self::StorageTexture { access, format, view_dimension };
            }
            TextureClass::Depth => SampleType::Depth,
            TextureClass::Sampled(Scalar::I32) => SampleType::Sint,
            TextureClass::Sampled(Scalar::U32) => SampleType::Uint,
            TextureClass::Sampled(_) => SampleType::Float,
        };
        Self::Texture { sample_type, view_dimension, multisampled: texture.multisampled }
    }

    /// The same in words. `strides` are those of a buffer's type.
    pub(super) fn in_words(self, strides: impl FnOnce() -> Vec<u32>) -> ResourceKind {
        match self {
            Self::Buffer { buffer_type, min_binding_size } => ResourceKind::Buffer {
                buffer_type: buffer_type.into(),
                min_binding_size: min_binding_size as u32,
                strides: strides(),
            },
            Self::Sampler(ty) => {
                ResourceKind::Sampler { comparison: ty == SamplerType::Comparison }
            }
            Self::Texture { sample_type, view_dimension, multisampled } => ResourceKind::Texture {
                view_dimension: view_dimension.into(),
                sample_type: sample_type.into(),
                multisampled,
            },
            Self::StorageTexture { access, format, view_dimension } => {
                ResourceKind::StorageTexture {
                    view_dimension: view_dimension.into(),
                    format: format.into(),
                    access: access_in_words(access),
                }
            }
            Self::ExternalTexture => ResourceKind::ExternalTexture,
            Self::TexelBuffer { access, format } => {
                ResourceKind::TexelBuffer { format: format.into(), access: access_in_words(access) }
            }
            Self::AccelerationStructure { vertex_return } => {
                ResourceKind::AccelerationStructure { vertex_return }
            }
        }
    }
}

/// As WebGPU's `GPUStorageTextureAccess`.
pub(crate) fn access_in_words(access: Access) -> &'static str {
    match access {
        Access::Read => "read-only",
        Access::Write => "write-only",
        Access::ReadWrite => "read-write",
        Access::Atomic => "atomic",
    }
}

impl ViewDimension {
    pub(super) fn of(texture: Texture) -> Self {
        match (texture.dimension, texture.arrayed) {
            (Dimension::D1 | Dimension::Buffer, _) => Self::D1,
            (Dimension::D2, false) => Self::D2,
            (Dimension::D2, true) => Self::D2Array,
            (Dimension::D3, _) => Self::D3,
            (Dimension::Cube, false) => Self::Cube,
            (Dimension::Cube, true) => Self::CubeArray,
        }
    }
}
