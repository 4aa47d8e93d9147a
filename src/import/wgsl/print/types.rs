//! Spells types.

use super::ImportPrinter;
use crate::budget::Work;
use crate::import::wgsl::{Length, WgslType};
use crate::types::{AddressSpace, Dimension, Scalar, Texture, TextureClass};

impl ImportPrinter<'_> {
    pub(super) fn ty(&self, ty: &WgslType) -> String {
        let sized = |generator: &str, element: &WgslType, length: &Length| {
            let element = self.ty(element);
            match length {
                Length::Fixed(count) => format!("{generator}<{element}, {count}>"),
                Length::Override(at) => {
                    format!("{generator}<{element}, {}>", self.spellings.globals[at])
                }
                Length::Runtime => format!("{generator}<{element}>"),
            }
        };
        let text = match ty {
            WgslType::Void
            | WgslType::Scalar(_)
            | WgslType::Vector(..)
            | WgslType::Matrix { .. } => numeric(ty),
            WgslType::Atomic(scalar) => format!("atomic<{}>", scalar.into_str()),
            WgslType::Array(element, length) => sized("array", element, length),
            WgslType::BindingArray(element, length) => sized("binding_array", element, length),
            WgslType::Struct(structure) => self.spellings.structs[&structure.index].0.clone(),
            WgslType::Pointer(AddressSpace::Storage, pointee, access) => {
                format!("ptr<storage, {}, {}>", self.ty(pointee), access.into_str())
            }
            WgslType::Pointer(space, pointee, _) => {
                format!("ptr<{}, {}>", space.into_str(), self.ty(pointee))
            }
            WgslType::Texture(it) => texture(*it),
            WgslType::Sampler { compares: false } => "sampler".to_owned(),
            WgslType::Sampler { compares: true } => "sampler_comparison".to_owned(),
        };
        self.budget.spend(Work::Byte, text.len(), None);
        text
    }
}

/// Spells a scalar, vector or matrix. Any other type comes only from a damaged module.
pub fn numeric(ty: &WgslType) -> String {
    let (shape, scalar) = match *ty {
        WgslType::Scalar(scalar) => return scalar.into_str().to_owned(),
        WgslType::Vector(width, scalar) => (format!("vec{width}"), scalar),
        WgslType::Matrix { columns, rows, scalar } => (format!("mat{columns}x{rows}"), scalar),
        _ => return "void".to_owned(),
    };
    match scalar {
        Scalar::F32 => shape + "f",
        Scalar::F16 => shape + "h",
        Scalar::I32 => shape + "i",
        Scalar::U32 => shape + "u",
        _ => format!("{shape}<{}>", scalar.into_str()),
    }
}

fn texture(texture: Texture) -> String {
    let samples = if texture.multisampled { "multisampled_" } else { "" };
    let layers = if texture.arrayed { "_array" } else { "" };
    let shape = format!("{samples}{}{layers}", texture.dimension.into_str());
    match texture.class {
        TextureClass::Sampled(scalar) => format!("texture_{shape}<{}>", scalar.into_str()),
        TextureClass::Depth => format!("texture_depth_{shape}"),
        TextureClass::Storage(format, access) if texture.dimension == Dimension::Buffer => {
            format!("texel_buffer<{}, {}>", format.into_str(), access.into_str())
        }
        TextureClass::Storage(format, access) => {
            format!("texture_storage_{shape}<{}, {}>", format.into_str(), access.into_str())
        }
        TextureClass::External => "texture_external".to_owned(),
    }
}
