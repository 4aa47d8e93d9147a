//! The type of a texture, which in WGSL depends on what the code does with it.

use spirv::{Decoration, Dim, ImageFormat, Word};

use super::Reader;
use super::types::Image;
use super::usage::PartUses;
use crate::import::refusal::{Result, lacks};
use crate::types::{Access, Dimension, Scalar, TexelFormat, Texture, TextureClass};

impl Reader<'_> {
    pub(super) fn texture(&self, id: Word, image: Image) -> Result<Texture> {
        let Image { scalar, arrayed, multisampled, .. } = image;
        let uses = self.module.usage.of_variable(id);
        let dimension = match image.dim {
            Dim::Dim1D if arrayed => return Err(lacks("arrays of 1D textures")),
            Dim::Dim1D => Dimension::D1,
            Dim::Dim2D | Dim::DimSubpassData => Dimension::D2,
            Dim::Dim3D => Dimension::D3,
            Dim::DimCube if image.is_storage => return Err(lacks("cube storage textures")),
            Dim::DimCube => Dimension::Cube,
            Dim::DimBuffer if !image.is_storage || uses.contains(PartUses::ATOMIC) => {
                return Err(lacks("texel buffers that have no format, or have atomics"));
            }
            Dim::DimBuffer => Dimension::Buffer,
            dim => return Err(lacks(format_args!("`{dim:?}` textures"))),
        };
        if multisampled && (arrayed || image.is_storage) {
            return Err(lacks("multisampled array textures or storage textures"));
        }
        let class = if image.is_storage {
            let is_unreadable = self.module.annotations().has(id, Decoration::NonReadable);
            let access = match (uses.contains(PartUses::READ), uses.contains(PartUses::WRITE)) {
                _ if uses.contains(PartUses::ATOMIC) => Access::Atomic,
                (true, true) => Access::ReadWrite,
                (_, true) if dimension == Dimension::Buffer => Access::ReadWrite,
                _ if dimension == Dimension::Buffer => Access::Read,
                (false, is_written) if is_written || is_unreadable => Access::Write,
                _ => Access::Read,
            };
            TextureClass::Storage(texel_format(image.format)?, access)
        } else if image.is_depth || uses.contains(PartUses::COMPARE) {
            if !matches!(dimension, Dimension::D2 | Dimension::Cube) {
                return Err(lacks(format_args!("{} depth textures", dimension.into_str())));
            }
            TextureClass::Depth
        } else if matches!(scalar, Scalar::F32 | Scalar::I32 | Scalar::U32) {
            TextureClass::Sampled(scalar)
        } else {
            return Err(lacks(format_args!("textures of `{}`", scalar.into_str())));
        };
        Ok(Texture { dimension, arrayed, multisampled, class })
    }
}

fn texel_format(format: ImageFormat) -> Result<TexelFormat> {
    use ImageFormat as In;
    use TexelFormat::*;
    Ok(match format {
        In::Rgba32f => Rgba32Float,
        In::Rgba16f => Rgba16Float,
        In::R32f => R32Float,
        In::Rgba8 => Rgba8Unorm,
        In::Rgba8Snorm => Rgba8Snorm,
        In::Rg32f => Rg32Float,
        In::Rg16f => Rg16Float,
        In::R11fG11fB10f => Rg11b10Ufloat,
        In::R16f => R16Float,
        In::Rgba16 => Rgba16Unorm,
        In::Rgb10A2 => Rgb10a2Unorm,
        In::Rg16 => Rg16Unorm,
        In::Rg8 => Rg8Unorm,
        In::R16 => R16Unorm,
        In::R8 => R8Unorm,
        In::Rgba16Snorm => Rgba16Snorm,
        In::Rg16Snorm => Rg16Snorm,
        In::Rg8Snorm => Rg8Snorm,
        In::R16Snorm => R16Snorm,
        In::R8Snorm => R8Snorm,
        In::Rgba32i => Rgba32Sint,
        In::Rgba16i => Rgba16Sint,
        In::Rgba8i => Rgba8Sint,
        In::R32i => R32Sint,
        In::Rg32i => Rg32Sint,
        In::Rg16i => Rg16Sint,
        In::Rg8i => Rg8Sint,
        In::R16i => R16Sint,
        In::R8i => R8Sint,
        In::Rgba32ui => Rgba32Uint,
        In::Rgba16ui => Rgba16Uint,
        In::Rgba8ui => Rgba8Uint,
        In::R32ui => R32Uint,
        In::Rgb10a2ui => Rgb10a2Uint,
        In::Rg32ui => Rg32Uint,
        In::Rg16ui => Rg16Uint,
        In::Rg8ui => Rg8Uint,
        In::R16ui => R16Uint,
        In::R8ui => R8Uint,
        In::R64ui => R64Uint,
        In::R64i => return Err(lacks("`R64i` texel format")),
        In::Unknown => {
            return Err(
                lacks("storage textures without a format").help("declare the image's format")
            );
        }
    })
}
