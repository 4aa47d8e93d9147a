//! Which memory a place or a pointer refers to. Few expressions need that, so it is read off the AST.

use wgslc_syntax::tree;

use super::ExprResolver;
use super::operand::{Operand, OperandForm};
use crate::analysis::facts::MemoryRoot;
use crate::ast::{ExprId, ExprKind, Global, LocalId};
use crate::types::{Access, AddressSpace, Pointer, Stage, Stages};

impl ExprResolver<'_> {
    /// The type of `operand`, if that is a pointer.
    #[inline]
    pub fn as_pointer(&self, operand: Operand) -> Option<Pointer> {
        let may_be_pointer = operand.form() == OperandForm::Runtime && operand.ty().is_interned();
        may_be_pointer.then(|| self.module.program.types.as_pointer(operand.ty()))?
    }

    /// The address space and the access mode of a place.
    pub fn space_of(&self, place: ExprId) -> (AddressSpace, Access) {
        let (exprs, program) = (&self.function.exprs, &self.module.program);
        match exprs[exprs.root(place)].kind {
            ExprKind::Global(id) => {
                let Global { space, access, .. } = program.globals[id];
                (space, access)
            }
            ExprKind::Deref(pointer)
                if let Some(to) = program.types.as_pointer(exprs[pointer].ty) =>
            {
                (to.space, to.access)
            }
            _ => (AddressSpace::Function, Access::ReadWrite),
        }
    }

    /// The declaration through which a place or a pointer reaches its memory.
    pub fn root_of(&self, mut id: ExprId) -> MemoryRoot {
        use ExprKind::*;
        let exprs = &self.function.exprs;
        loop {
            id = match exprs[exprs.root(id)].kind {
                Variable(local) => return MemoryRoot::Variable(local),
                Global(global) => return MemoryRoot::Global(global),
                Local(local) => {
                    let found = self.pointer_lets.binary_search_by_key(&local, |&(it, _)| it);
                    return found
                        .map_or(MemoryRoot::Parameter(local), |at| self.pointer_lets[at].1);
                }
                Deref(inner) | AddressOf(inner) | Convert(inner) => inner,
                Builtin(_, view_operands) => exprs[view_operands][0],
                other => unreachable!("{other:?} is neither a place nor a pointer"),
            };
        }
    }

    /// Records what the newest local points to, if its `value` is a pointer.
    #[inline]
    pub fn note_pointer_let(&mut self, local: LocalId, value: Operand) {
        if self.as_pointer(value).is_some() {
            self.pointer_lets.push((local, self.root_of(value.node())));
        }
    }

    /// Records an access to the place `id`, or through the pointer `id`, which allows `mode` in
    /// `space`. Memory that nothing can write has no hazard, and a function's own has no effect.
    pub fn note_access(
        &mut self,
        id: ExprId,
        (space, mode): (AddressSpace, Access),
        access: Access,
        syntax: tree::ExprId,
    ) {
        if !mode.writes() {
            return;
        }
        let root = self.root_of(id);
        if root.is_local() {
            return;
        }
        self.function.has_effects |= access.writes();
        if space == AddressSpace::TaskPayload && access.writes() {
            let span = self.tree.span(syntax);
            self.facts.restrict(Stages::of(&[Stage::Task]), span, "a write to the payload");
        }
        if self.module.has_pointer_parameters {
            self.facts.accesses.push((root, access, self.tree.span(syntax)));
        }
    }

    /// Records that a builtin reaches what `pointer` points to.
    pub(super) fn note_access_through(
        &mut self,
        pointer: Operand,
        access: Access,
        call: tree::ExprId,
    ) {
        if let Some(to) = self.as_pointer(pointer) {
            self.note_access(pointer.node(), (to.space, to.access), access, call);
        }
    }
}
