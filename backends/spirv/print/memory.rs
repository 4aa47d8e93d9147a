//! Places: access chains, loads and stores.

use spirv::{Op, Word};

use super::function::FunctionPrinter;
use super::module::UniversalLimit;
use super::operators::binary_instruction;
use crate::ast::{Expr, ExprId, ExprKind, Global, GlobalId, Shader};
use crate::base::BinaryOp;
use crate::types::{Access, AddressSpace, Contents, Type};

impl FunctionPrinter<'_> {
    /// A pointer to `place`, and its address space.
    #[inline(always)]
    pub(super) fn pointer(&mut self, place: ExprId) -> (Word, AddressSpace) {
        match self.function.exprs[place].kind {
            ExprKind::Variable(local) => (self.locals[local.index()], AddressSpace::Function),
            _ => self.computed_pointer(place),
        }
    }

    #[inline(never)]
    fn computed_pointer(&mut self, place: ExprId) -> (Word, AddressSpace) {
        let Expr { kind, ty, .. } = self.function.exprs[place];
        if kind.base().is_none() && !self.is_wrapped(kind) {
            return self.root_pointer(kind);
        }
        let start = self.operands.len();
        let space = self.stack_access_chain(place);
        self.declared.module.allows(UniversalLimit::INDICES, self.operands.len() - start - 1);
        let pointer_type = self.declared.pointer_type(ty, space);
        let is_non_uniform = space.is_resource() && self.is_non_uniform(self.operands[start + 1]);
        let pointer = self.emit_stacked(Op::AccessChain, pointer_type, start);
        if is_non_uniform {
            self.mark_non_uniform(pointer);
        }
        (pointer, space)
    }

    #[inline]
    fn is_wrapped(&self, root: ExprKind) -> bool {
        let ExprKind::Global(id) = root else { return false };
        let Global { ty, space, .. } = self.declared.shader.globals[id];
        self.declared.is_wrapped(ty, space)
    }

    #[inline(always)]
    fn root_pointer(&mut self, root: ExprKind) -> (Word, AddressSpace) {
        let shader = self.declared.shader;
        match root {
            ExprKind::Variable(local) => (self.locals[local.index()], AddressSpace::Function),
            ExprKind::Global(id) => (self.declared.global(id), shader.globals[id].space),
            ExprKind::Deref(pointer)
                if let Some(ty) = shader.types.as_pointer(self.function.exprs[pointer].ty) =>
            {
                (self.value(pointer), ty.space)
            }
            _ => unreachable!("a place starts at a variable or a pointer"),
        }
    }

    /// Stacks the pointer that `place` starts from, then its indices.
    fn stack_access_chain(&mut self, place: ExprId) -> AddressSpace {
        let (space, operand) = match self.function.exprs[place].kind {
            ExprKind::Member(base, index) => {
                (self.stack_access_chain(base), self.declared.number(index))
            }
            ExprKind::Swizzle(base, swizzle) => {
                (self.stack_access_chain(base), self.declared.number(swizzle.lanes()[0].into()))
            }
            ExprKind::Index(base, index) if let Some(array) = self.binding_array(base) => {
                return self.stack_descriptor(array, index);
            }
            ExprKind::Index(base, index) => (self.stack_access_chain(base), self.index(index)),
            root => {
                let (pointer, space) = self.root_pointer(root);
                if self.is_wrapped(root) {
                    self.operands.push(pointer);
                    (space, self.declared.number(0))
                } else {
                    (space, pointer)
                }
            }
        };
        self.operands.push(operand);
        space
    }

    #[inline]
    fn binding_array(&self, place: ExprId) -> Option<GlobalId> {
        let Expr { kind: ExprKind::Global(id), ty, .. } = self.function.exprs[place] else {
            return None;
        };
        self.declared.shader.types.holds(ty, Contents::BINDING_ARRAY).then_some(id)
    }

    /// Stacks the way to one element of a binding array.
    fn stack_descriptor(&mut self, id: GlobalId, index: ExprId) -> AddressSpace {
        let Shader { globals, types, .. } = self.declared.shader;
        let (array, operands) = (&globals[id], [self.declared.global(id), self.index(index)]);
        if self.function.exprs.constant(index).is_none() {
            self.pick_descriptor(array, index, operands[1]);
        }
        self.operands.extend(operands);
        if self.declared.is_wrapped(types.bound(array.ty).0, array.space) {
            self.operands.push(self.declared.number(0));
        }
        array.space
    }

    /// Constant indices are all `u32`, so that each is declared once.
    fn index(&mut self, index: ExprId) -> Word {
        match self.function.exprs.constant(index) {
            Some(index) => self.declared.number(index.as_int() as u32),
            None => self.value(index),
        }
    }

    pub(super) fn load(&mut self, place: ExprId, ty: Type) -> Word {
        let (pointer, space) = self.pointer(place);
        let ty = self.declared.stored_type(ty, space);
        let value = self.load_through(pointer, place, ty);
        if space == AddressSpace::Handle && self.is_non_uniform(pointer) {
            self.mark_non_uniform(value);
        }
        value
    }

    #[inline(always)]
    fn load_through(&mut self, pointer: Word, place: ExprId, ty: Word) -> Word {
        match self.declared.environment.has_vulkan_memory_model {
            true => self.load_with_memory_operands(pointer, place, ty),
            false => self.emit_typed(Op::Load, ty, [pointer]),
        }
    }

    #[inline(never)]
    fn load_with_memory_operands(&mut self, pointer: Word, place: ExprId, ty: Word) -> Word {
        let (id, operands) =
            (self.declared.module.new_id(), self.memory_operands(place, Access::Read));
        self.code.emit_list(Op::Load, [ty, id, pointer], &operands);
        id
    }

    pub(super) fn assign(&mut self, place: ExprId, op: Option<BinaryOp>, value: ExprId) {
        let exprs = &self.function.exprs;
        let ty = exprs[place].ty;
        let (pointer, _) = self.pointer(place);
        let stored = match op {
            Some(op) => {
                let loaded = self.declared.ty(ty);
                let operands = [self.load_through(pointer, place, loaded), self.value(value)];
                self.emit(binary_instruction(op, ty, exprs[value].ty), ty, operands)
            }
            None => self.value(value),
        };
        if !self.declared.environment.has_vulkan_memory_model {
            return self.code.emit(Op::Store, [pointer, stored]);
        }
        let operands = self.memory_operands(place, Access::Write);
        self.code.emit_list(Op::Store, [pointer, stored], &operands);
    }

    /// A runtime-sized array is always the last member of a buffer's block.
    pub(super) fn array_length(&mut self, pointer: ExprId) -> Word {
        let exprs = &self.function.exprs;
        let ExprKind::AddressOf(array) = exprs[pointer].kind else {
            unreachable!("pointers into buffers are inlined")
        };
        let ((block, _), member) = match exprs[array].kind {
            ExprKind::Member(block, member) => (self.pointer(block), member),
            wrapped => (self.root_pointer(wrapped), 0),
        };
        self.emit(Op::ArrayLength, Type::U32, [block, member])
    }
}
