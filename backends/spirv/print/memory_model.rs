//! What makes one invocation's writes visible to another.
//!
//! GLSL's model decorates the variable as `Coherent`. Vulkan's has no such decoration: each access
//! to shared memory is marked as not private, and barriers make such accesses available and visible.

use smallvec::{SmallVec, smallvec};
use spirv::{Decoration, MemoryAccess, MemorySemantics, Word};

use super::function::FunctionPrinter;
use super::{Declarations, UNDECLARED};
use crate::ast::ExprId;
use crate::types::{Access, AddressSpace};

impl Declarations<'_> {
    /// `Coherent` can bypass caches, so memory that no barrier orders goes without.
    pub(super) fn make_shared_memory_coherent(&mut self) {
        if self.environment.has_vulkan_memory_model {
            return;
        }
        for (global, &id) in self.shader.globals.items().iter().zip(&self.globals) {
            if id != UNDECLARED
                && let Some((memory, Access::ReadWrite | Access::Atomic)) =
                    self.storage_access(global)
                && self.synchronised.contains(memory)
            {
                self.module.decorate(id, Decoration::Coherent, &[]);
            }
        }
    }

    pub(super) fn note_barrier(&mut self, semantics: Word) {
        self.synchronised |= MemorySemantics::from_bits_retain(semantics);
    }
}

impl FunctionPrinter<'_> {
    /// The memory operands of an access to `place`, in Vulkan's model.
    pub(super) fn memory_operands(&mut self, place: ExprId) -> SmallVec<[Word; 2]> {
        let (space, access) = self.declared.shader.space_of(&self.function.exprs, place);
        if !(matches!(space, AddressSpace::Storage | AddressSpace::Workgroup) && access.writes()) {
            return SmallVec::new();
        }
        smallvec![MemoryAccess::NON_PRIVATE_POINTER.bits()]
    }
}
