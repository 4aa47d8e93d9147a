//! wgpu's operators on subgroup matrices: `+`, `-`, and `*` with a scalar. Each becomes a builtin.

use wgslc_syntax::tree;

use crate::ast::{Constructs, ExprKind, Local, Stmt, StmtKind};
use crate::base::{BinaryOp, Extension, Span};
use crate::builtins::Builtin;
use crate::resolve::Resolved;
use crate::resolve::expr::ExprResolver;
use crate::resolve::expr::operand::{Operand, OperandForm};
use crate::types::{Access, AddressSpace, Type};

impl ExprResolver<'_> {
    pub fn has_matrix_operators(&self, ty: Type) -> bool {
        self.module.has(Extension::WgpuCooperativeMatrix)
            && self.module.program.types.as_subgroup_matrix(ty).is_some()
    }

    /// `left op right`, if that is an operation on matrices.
    #[cold]
    pub(in crate::resolve::expr) fn matrix_operator(
        &mut self,
        op: BinaryOp,
        left: Operand,
        right: Operand,
        syntax: tree::ExprId,
    ) -> Option<Resolved<Operand>> {
        let mut operands = [left, right];
        let at_matrix = operands.iter().position(|it| self.has_matrix_operators(it.ty()))?;
        let (ty, other) = (operands[at_matrix].ty(), &mut operands[1 - at_matrix]);
        let scalar = Type::of(self.module.program.types.as_subgroup_matrix(ty)?.component.scalar());
        let (builtin, expected) = match op {
            BinaryOp::Add => (Builtin::SubgroupMatrixAdd, ty),
            BinaryOp::Subtract => (Builtin::SubgroupMatrixSubtract, ty),
            BinaryOp::Multiply => (Builtin::SubgroupMatrixScalarMultiply, scalar),
            _ => return None,
        };
        let coerced = self.coerce(*other, expected).map(|coerced| *other = coerced);
        Some(coerced.and_then(|()| self.matrix_operation(builtin, &operands, ty, syntax)))
    }

    /// `target op= value`, as `{ let place = &target; *place = *place op value; }`.
    #[cold]
    pub fn matrix_update(
        &mut self,
        target: Operand,
        op: BinaryOp,
        value: Operand,
        span: Span,
    ) -> Resolved<StmtKind> {
        let (ty, syntax) = (target.ty(), target.syntax());
        let pointer =
            self.module.program.types.pointer(AddressSpace::Function, Access::ReadWrite, ty);
        let local = self.function.locals.push(Local { name: "place".into(), ty: pointer });
        let place = self.emit(target);
        let address = self.add(ExprKind::AddressOf(place), pointer, syntax);
        let [read, written] = [(); 2].map(|()| {
            let address = self.add(ExprKind::Local(local), pointer, syntax);
            self.add(ExprKind::Deref(address), ty, syntax)
        });
        let old = self.add_as(OperandForm::Runtime, ExprKind::Load(read), ty, syntax);
        let Some(new) = self.matrix_operator(op, old, value, syntax) else {
            return Err(self.invalid_operands(op, target, value, span));
        };
        let assign = StmtKind::Assign { place: written, op: None, value: self.emit(new?) };
        self.function.constructs |= Constructs::OPAQUE_LET;
        Ok(StmtKind::Block(
            [StmtKind::Let(local, address), assign].map(|kind| Stmt { kind, span }).into(),
        ))
    }
}
