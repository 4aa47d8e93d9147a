//! Spells types.

use super::Printer;
use crate::ast::{AddressSpace, Scalar, Texture, TextureClass};
use crate::budget::Work;
use crate::import::wgsl::{Length, Type};

impl Printer<'_> {
    pub(super) fn ty(&self, ty: &Type) -> String {
        let sized = |generator: &str, element: &Type, length: &Length| {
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
            Type::Void | Type::Scalar(_) | Type::Vector(..) | Type::Matrix { .. } => numeric(ty),
            Type::Atomic(scalar) => format!("atomic<{}>", scalar.into_str()),
            Type::Array(element, length) => sized("array", element, length),
            Type::BindingArray(element, length) => sized("binding_array", element, length),
            Type::Struct(structure) => self.spellings.structs[&structure.index].0.clone(),
            Type::Pointer(AddressSpace::Storage, pointee, access) => {
                format!("ptr<storage, {}, {}>", self.ty(pointee), access.into_str())
            }
            Type::Pointer(space, pointee, _) => {
                format!("ptr<{}, {}>", space.into_str(), self.ty(pointee))
            }
            Type::Texture(it) => texture(*it),
            Type::Sampler { compares: false } => "sampler".to_owned(),
            Type::Sampler { compares: true } => "sampler_comparison".to_owned(),
        };
        self.budget.spend(Work::Byte, text.len(), None);
        text
    }
}

/// Spells a scalar, vector or matrix. Any other type comes only from a damaged module.
pub fn numeric(ty: &Type) -> String {
    let (shape, scalar) = match *ty {
        Type::Scalar(scalar) => return scalar.into_str().to_owned(),
        Type::Vector(width, scalar) => (format!("vec{width}"), scalar),
        Type::Matrix { columns, rows, scalar } => (format!("mat{columns}x{rows}"), scalar),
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
        TextureClass::Storage(format, access) => {
            format!("texture_storage_{shape}<{}, {}>", format.into_str(), access.into_str())
        }
        TextureClass::External => "texture_external".to_owned(),
    }
}
