//! Resources as DXIL describes them: each is a range of registers.

use strum::IntoStaticStr;

use crate::ast::Global;
use crate::backends::hlsl::Conventions;
pub use crate::backends::hlsl::slots::RegisterClass;
use crate::base::Slot;
use crate::transform::part_offset;
use crate::types::{Count, Dimension, Name, Scalar, Texture, TextureClass, Type, TypeKind, Types};

/// In the order of DXIL's codes, and of the lists in its metadata.
pub const CLASSES: [RegisterClass; 4] = {
    use RegisterClass::*;
    [ShaderResource, UnorderedAccess, ConstantBuffer, Sampler]
};

/// The count of a range that has no end.
pub const UNBOUNDED: u32 = u32::MAX;

pub struct ResourceRange {
    pub name: Name,
    pub class: RegisterClass,
    pub shape: ResourceShape,
    pub space: u32,
    pub first: u32,
    /// `None` unless it is an array.
    pub count: Option<u32>,
    /// Its place among the ranges of its class, if the code uses it.
    pub id: Option<u32>,
    pub has_wide_atomics: bool,
    /// Whether other workgroups see what is written to it.
    pub is_coherent: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum ResourceShape {
    Texture {
        kind: TextureKind,
        component: ComponentType,
        channels: u32,
        is_wide: bool,
    },
    Bytes,
    /// A structured buffer of `u32`.
    Words,
    Constants {
        size: u32,
    },
    Sampler {
        compares: bool,
    },
    AccelerationStructure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
pub enum TextureKind {
    Texture1D = 1,
    Texture2D,
    Texture2DMS,
    Texture3D,
    TextureCube,
    Texture1DArray,
    Texture2DArray,
    Texture2DMSArray,
    TextureCubeArray,
    Buffer,
}

/// Of a texel, an input or an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ComponentType {
    I32 = 4,
    U32 = 5,
    F32 = 9,
    Snorm = 13,
    Unorm = 14,
}

impl ComponentType {
    /// A boolean travels as a `u32`, and a `u64` as two.
    pub fn of(scalar: Scalar) -> Self {
        match scalar {
            _ if scalar.is_float() => Self::F32,
            _ if scalar.is_signed_integer() => Self::I32,
            _ => Self::U32,
        }
    }
}

impl ResourceRange {
    pub fn new(types: &Types, global: &Global, slot: Slot, host: Conventions) -> Self {
        let ((element, count), class) =
            (types.bound(global.ty), host.register_class(types, global));
        let shape = match types.kind(element) {
            TypeKind::Texture(texture) => {
                ResourceShape::of_texture(texture, class == RegisterClass::UnorderedAccess)
            }
            TypeKind::Sampler { comparison } => ResourceShape::Sampler { compares: comparison },
            TypeKind::AccelerationStructure { .. } => ResourceShape::AccelerationStructure,
            TypeKind::Buffer(_) => ResourceShape::Bytes,
            _ if class == RegisterClass::ShaderResource => ResourceShape::Words,
            _ => ResourceShape::Constants { size: packed_size(types, element) },
        };
        Self {
            name: global.name,
            class,
            shape,
            space: slot.set.unwrap_or(0),
            first: slot.index,
            count: count.map(|count| if let Count::Fixed(it) = count { it } else { UNBOUNDED }),
            id: None,
            has_wide_atomics: false,
            is_coherent: (global.is_coherent || global.is_volatile) && global.access.writes(),
        }
    }

    pub fn last(&self) -> u32 {
        self.first.saturating_add(self.count.map_or(0, |count| match count {
            UNBOUNDED => UNBOUNDED,
            count => count - 1,
        }))
    }
}

/// As HLSL has it, a constant buffer ends with its last component.
fn packed_size(types: &Types, ty: Type) -> u32 {
    match types.part_count(ty) {
        0 => types.info(ty).size,
        count => part_offset(types, ty, count - 1) + packed_size(types, types.part(ty, count - 1)),
    }
}

impl ResourceShape {
    fn of_texture(texture: Texture, is_unordered: bool) -> Self {
        use TextureKind::*;
        let kinds = match texture.dimension {
            Dimension::D1 => [Texture1D, Texture1DArray],
            Dimension::D2 if texture.multisampled => [Texture2DMS, Texture2DMSArray],
            Dimension::D2 => [Texture2D, Texture2DArray],
            Dimension::D3 => [Texture3D; 2],
            Dimension::Cube => [TextureCube, TextureCubeArray],
            Dimension::Buffer => [Buffer; 2],
        };
        let component = match texture.class {
            TextureClass::Storage(format, _) if is_unordered => match format.into_str() {
                name if name.ends_with("unorm") => ComponentType::Unorm,
                name if name.ends_with("snorm") => ComponentType::Snorm,
                _ => ComponentType::of(texture.scalar()),
            },
            _ => ComponentType::of(texture.scalar()),
        };
        let is_scalar = texture.class == TextureClass::Depth || texture.has_atomic_texels();
        Self::Texture {
            kind: kinds[usize::from(texture.arrayed)],
            component,
            channels: if is_scalar { 1 } else { 4 },
            is_wide: texture.scalar().is_wide(),
        }
    }

    /// DXIL's number for the kind of resource.
    pub fn code(self) -> u32 {
        match self {
            Self::Texture { kind, .. } => kind as u32,
            Self::Bytes => 11,
            Self::Words => 12,
            Self::Constants { .. } => 13,
            Self::Sampler { .. } => 14,
            Self::AccelerationStructure => 16,
        }
    }
}
