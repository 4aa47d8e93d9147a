//! Which arrays and structures carry offsets and strides, and where.
//!
//! Vulkan requires those decorations in buffers and forbids them in workgroup memory, so one WGSL
//! type may need two SPIR-V types. From SPIR-V 1.4, values and all other memory use the plain one,
//! and `OpCopyLogical` converts at a buffer. Version 1.3 has no such instruction, but allows the
//! decorations on function and private variables: there values use the laid-out type, and only
//! workgroup memory and outputs differ.

use bitflags::bitflags;

use crate::ast::*;
use crate::options::SpirvVersion;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Plain,
    Explicit,
}

bitflags! {
    #[derive(Clone, Copy, Default)]
    struct Role: u8 {
        const IN_BUFFER = 1 << 0;
        /// It is in a buffer, or one of its parts is.
        const HAS_TWO_FORMS = 1 << 1;
    }
}

pub struct Layouts {
    /// By [`Type::index`].
    roles: Vec<Role>,
    /// The layout of values, and of function and private variables.
    pub of_values: Layout,
}

impl Layouts {
    pub fn new(shader: &Shader, version: SpirvVersion) -> Self {
        let types = &shader.types;
        let mut roles = vec![Role::empty(); types.count()];
        for global in shader.globals.items().iter().filter(|global| global.space.is_host_shared()) {
            roles[types.bound(global.ty).0.index()] = Role::IN_BUFFER;
        }
        // Types come after their parts, so one pass down and one pass up reach every depth.
        for ty in types.interned().rev() {
            if roles[ty.index()].contains(Role::IN_BUFFER) {
                aggregate_parts(types, ty).for_each(|part| roles[part.index()] |= Role::IN_BUFFER);
            }
        }
        for ty in types.interned() {
            let differs = |part: Type| roles[part.index()].contains(Role::HAS_TWO_FORMS);
            let is_in_buffer = roles[ty.index()].contains(Role::IN_BUFFER);
            if aggregate_parts(types, ty).any(|part| is_in_buffer || differs(part)) {
                roles[ty.index()] |= Role::HAS_TWO_FORMS;
            }
        }
        let of_values = if version < SpirvVersion::V1_4 { Layout::Explicit } else { Layout::Plain };
        Self { roles, of_values }
    }

    pub fn in_space(&self, space: AddressSpace) -> Layout {
        match space {
            _ if space.is_host_shared() => Layout::Explicit,
            AddressSpace::Workgroup | AddressSpace::Output => Layout::Plain,
            _ => self.of_values,
        }
    }

    #[inline]
    pub fn has_two_forms(&self, ty: Type) -> bool {
        self.has_role(ty, Role::HAS_TWO_FORMS)
    }

    /// Whether `ty` is another SPIR-V type in `space` than it is as a value.
    #[inline]
    pub fn differs_in(&self, ty: Type, space: AddressSpace) -> bool {
        self.has_two_forms(ty) && self.in_space(space) != self.of_values
    }

    /// Whether the explicit form of `ty` has decorations of its own.
    pub fn is_in_buffer(&self, ty: Type) -> bool {
        self.has_role(ty, Role::IN_BUFFER)
    }

    #[inline]
    fn has_role(&self, ty: Type, role: Role) -> bool {
        self.roles[ty.index()].contains(role)
    }
}

/// Whether a buffer of this type needs no structure around it.
///
/// A buffer's type must be a structure with the `Block` decoration, which may not be part of another.
/// Only of one that ends in a runtime-sized array is that certain, and it could not be wrapped.
pub fn is_own_block(types: &Types, ty: Type) -> bool {
    !types.members(ty).is_empty() && types.holds(ty, Contents::RUNTIME_SIZED)
}

/// The element type of an array, or the member types of a structure.
fn aggregate_parts(types: &Types, ty: Type) -> impl Iterator<Item = Type> {
    let element = types.elements(ty).map(|(element, _)| element);
    types.members(ty).iter().map(|member| member.ty).chain(element)
}
