//! What makes one invocation's writes visible to another.
//!
//! GLSL's model decorates the variable as `Coherent` or `Volatile`. Vulkan's has no such decorations:
//! each access to shared memory says that it is not private, and a barrier makes those available and
//! visible. An access to a `@coherent` or `@volatile` buffer does that by itself.

use smallvec::{SmallVec, smallvec};
use spirv::{Decoration, MemoryAccess, MemorySemantics, Word};

use super::function::FunctionPrinter;
use super::{Declarations, UNDECLARED};
use crate::ast::ExprId;
use crate::types::{Access, AddressSpace};

impl Declarations<'_> {
    /// `Coherent` can bypass caches, so memory that no barrier orders goes without, unless it asks.
    pub(super) fn decorate_shared_memory(&mut self) {
        if self.environment.has_vulkan_memory_model {
            return;
        }
        let globals = self.shader.globals.items().iter().zip(&self.globals);
        for (global, &id) in globals.filter(|&(_, &id)| id != UNDECLARED) {
            let is_ordered = matches!(
                self.storage_access(global),
                Some((memory, Access::ReadWrite | Access::Atomic)) if self.synchronised.contains(memory)
            );
            if is_ordered || global.is_coherent {
                self.module.decorate(id, Decoration::Coherent, &[]);
            }
            if global.is_volatile {
                self.module.decorate(id, Decoration::Volatile, &[]);
            }
        }
    }

    pub(super) fn note_barrier(&mut self, semantics: Word) {
        self.synchronised |= MemorySemantics::from_bits_retain(semantics);
    }
}

impl FunctionPrinter<'_> {
    /// The memory operands with which Vulkan's model reads or writes `place`.
    pub(super) fn memory_operands(&mut self, place: ExprId, usage: Access) -> SmallVec<[Word; 2]> {
        let (shader, exprs) = (self.declared.shader, &self.function.exprs);
        let Some(id) = exprs.originating_global(place) else { return SmallVec::new() };
        let global = &shader.globals[id];
        let mut mask = MemoryAccess::NON_PRIVATE_POINTER;
        if global.is_coherent || global.is_volatile {
            mask.set(MemoryAccess::VOLATILE, global.is_volatile);
            mask.set(MemoryAccess::MAKE_POINTER_AVAILABLE, usage.writes());
            mask.set(MemoryAccess::MAKE_POINTER_VISIBLE, usage.reads());
            let scope = self.declared.environment.widest_scope();
            return smallvec![mask.bits(), self.declared.number(scope as Word)];
        }
        match global.space {
            AddressSpace::Storage | AddressSpace::Workgroup if global.access.writes() => {
                smallvec![mask.bits()]
            }
            _ => SmallVec::new(),
        }
    }
}
