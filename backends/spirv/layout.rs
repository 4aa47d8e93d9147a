//! Which arrays and structures carry offsets and strides, and where.
//!
//! Vulkan requires those decorations in buffers and forbids them in workgroup memory, so one WGSL
//! type may need two SPIR-V types. From SPIR-V 1.4, values and all other memory use the plain one,
//! and `OpCopyLogical` converts at a buffer. Earlier versions have no such instruction, but allow the
//! decorations on function and private variables: there values use the laid-out type, and only
//! workgroup memory and outputs differ.

use bitflags::bitflags;

use crate::ast::Shader;
use crate::options::SpirvVersion;
use crate::types::{AddressSpace, Contents, Type, Types};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TypeLayout {
    Plain,
    Explicit,
}

bitflags! {
    #[derive(Clone, Copy, Default)]
    struct BufferRole: u8 {
        const IN_BUFFER = 1 << 0;
        /// It is in a buffer, or one of its parts is.
        const HAS_TWO_LAYOUTS = 1 << 1;
    }
}

/// The layouts of the types that a shader had when this was made.
pub struct TypeLayouts {
    /// By [`Type::index`].
    roles: Vec<BufferRole>,
    /// The layout of values, and of function and private variables.
    pub of_values: TypeLayout,
}

impl TypeLayouts {
    pub fn new(shader: &Shader, version: SpirvVersion) -> Self {
        let types = &shader.types;
        let mut roles = vec![BufferRole::empty(); types.count()];
        for global in shader.globals.items().iter().filter(|global| global.space.is_host_shared()) {
            roles[types.bound(global.ty).0.index()] = BufferRole::IN_BUFFER;
        }
        // Types come after their parts, so one pass down and one pass up reach every depth.
        for ty in types.interned().rev() {
            if roles[ty.index()].contains(BufferRole::IN_BUFFER) {
                types.parts(ty).for_each(|part| roles[part.index()] |= BufferRole::IN_BUFFER);
            }
        }
        for ty in types.interned() {
            let differs = |part: Type| roles[part.index()].contains(BufferRole::HAS_TWO_LAYOUTS);
            let is_in_buffer = roles[ty.index()].contains(BufferRole::IN_BUFFER);
            if types.parts(ty).any(|part| is_in_buffer || differs(part)) {
                roles[ty.index()] |= BufferRole::HAS_TWO_LAYOUTS;
            }
        }
        let of_values =
            if version < SpirvVersion::V1_4 { TypeLayout::Explicit } else { TypeLayout::Plain };
        Self { roles, of_values }
    }

    /// The layout that values do not have.
    pub fn other(&self) -> TypeLayout {
        match self.of_values {
            TypeLayout::Plain => TypeLayout::Explicit,
            TypeLayout::Explicit => TypeLayout::Plain,
        }
    }

    pub fn in_space(&self, space: AddressSpace) -> TypeLayout {
        use AddressSpace::*;
        match space {
            Uniform | Storage | Immediate => TypeLayout::Explicit,
            Workgroup | TaskPayload | Output => TypeLayout::Plain,
            Function | Private | Handle | Input => self.of_values,
        }
    }

    #[inline]
    pub fn has_two_layouts(&self, ty: Type) -> bool {
        self.has_role(ty, BufferRole::HAS_TWO_LAYOUTS)
    }

    /// Whether `ty` is another SPIR-V type in `space` than it is as a value.
    #[inline]
    pub fn differs_in(&self, ty: Type, space: AddressSpace) -> bool {
        self.has_two_layouts(ty) && self.in_space(space) != self.of_values
    }

    /// Whether the explicit layout of `ty` has decorations of its own.
    pub fn is_in_buffer(&self, ty: Type) -> bool {
        self.has_role(ty, BufferRole::IN_BUFFER)
    }

    #[inline]
    fn has_role(&self, ty: Type, role: BufferRole) -> bool {
        self.roles.get(ty.index()).is_some_and(|roles| roles.contains(role))
    }
}

/// Whether a buffer of this type needs no structure around it.
///
/// A buffer's type must be a structure with the `Block` decoration, which may not be part of another.
/// Only of one that ends in a runtime-sized array is that certain, and it could not be wrapped.
pub fn is_own_block(types: &Types, ty: Type) -> bool {
    !types.members(ty).is_empty() && types.holds(ty, Contents::RUNTIME_SIZED)
}
