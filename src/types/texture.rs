//! Texture types.

#![expect(missing_docs, reason = "reflection exports enumerations of WGSL's own words")]

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Access, Scalar};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Texture {
    pub dimension: Dimension,
    pub arrayed: bool,
    pub multisampled: bool,
    pub class: TextureClass,
}

impl Texture {
    /// The type of a texel's components.
    pub fn scalar(self) -> Scalar {
        match self.class {
            TextureClass::Sampled(scalar) => scalar,
            TextureClass::Storage(format, _) => format.scalar(),
            TextureClass::Depth | TextureClass::External => Scalar::F32,
        }
    }

    /// Whether it needs texture atomics, for its access mode or for its 64-bit format.
    pub fn has_atomic_texels(self) -> bool {
        matches!(
            self.class,
            TextureClass::Storage(TexelFormat::R64Uint, _)
                | TextureClass::Storage(_, Access::Atomic)
        )
    }

    pub fn has_levels(self) -> bool {
        !self.multisampled && matches!(self.class, TextureClass::Sampled(_) | TextureClass::Depth)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(const_into_str)]
pub enum Dimension {
    #[strum(serialize = "1d")]
    D1,
    #[strum(serialize = "2d")]
    D2,
    #[strum(serialize = "3d")]
    D3,
    #[strum(serialize = "cube")]
    Cube,
    /// That of a `texel_buffer`, whose class is always `Storage`.
    #[strum(serialize = "buffer")]
    Buffer,
}

impl Dimension {
    /// The components of a coordinate.
    pub const fn coordinate_width(self) -> u32 {
        match self {
            Self::D1 | Self::Buffer => 1,
            Self::D2 => 2,
            Self::D3 | Self::Cube => 3,
        }
    }

    /// The components of `textureDimensions`.
    pub const fn size_width(self) -> u32 {
        match self {
            Self::D1 | Self::Buffer => 1,
            Self::D2 | Self::Cube => 2,
            Self::D3 => 3,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextureClass {
    Sampled(Scalar),
    Depth,
    Storage(TexelFormat, Access),
    External,
}

/// The format of a storage texture's texels, or of a colour target's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "&'static str"))]
#[non_exhaustive]
pub enum TexelFormat {
    Rgba8Unorm,
    Rgba8Snorm,
    Rgba8Uint,
    Rgba8Sint,
    Rgba16Unorm,
    Rgba16Snorm,
    Rgba16Uint,
    Rgba16Sint,
    Rgba16Float,
    Rg8Unorm,
    Rg8Snorm,
    Rg8Uint,
    Rg8Sint,
    Rg16Unorm,
    Rg16Snorm,
    Rg16Uint,
    Rg16Sint,
    Rg16Float,
    R32Uint,
    R32Sint,
    R32Float,
    Rg32Uint,
    Rg32Sint,
    Rg32Float,
    Rgba32Uint,
    Rgba32Sint,
    Rgba32Float,
    Bgra8Unorm,
    R8Unorm,
    R8Snorm,
    R8Uint,
    R8Sint,
    R16Unorm,
    R16Snorm,
    R16Uint,
    R16Sint,
    R16Float,
    Rgb10a2Unorm,
    Rgb10a2Uint,
    Rg11b10Ufloat,
    R64Uint,
}

impl TexelFormat {
    /// How many channels a texel has.
    pub fn channels(self) -> u32 {
        let before_kind = self.into_str().split(['u', 's', 'f']).next().unwrap_or_default();
        before_kind.matches(['r', 'g', 'b', 'a']).count() as u32
    }

    /// The type that a shader sees each channel as.
    pub fn scalar(self) -> Scalar {
        match self.into_str() {
            _ if self == Self::R64Uint => Scalar::U64,
            name if name.ends_with("uint") => Scalar::U32,
            name if name.ends_with("sint") => Scalar::I32,
            _ => Scalar::F32,
        }
    }
}
