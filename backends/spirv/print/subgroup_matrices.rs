//! Subgroup matrices, as cooperative matrices of a subgroup.

use spirv::{
    Capability, CooperativeMatrixLayout, CooperativeMatrixOperands, CooperativeMatrixUse, Op,
    Scope, Word,
};

use super::function::FunctionPrinter;
use super::{Declarations, UNDECLARED};
use crate::ast::{ExprId, ExprKind, ExprList};
use crate::backends::spirv::scalars::by_kind;
use crate::builtins::Builtin;
use crate::types::{Access, MatrixComponent, MatrixRole, SubgroupMatrix, Type};

impl Declarations<'_> {
    pub(super) fn declare_subgroup_matrix(&mut self, matrix: SubgroupMatrix) -> Word {
        self.module.require(Capability::CooperativeMatrixKHR);
        let role = match matrix.role {
            MatrixRole::Left => CooperativeMatrixUse::MatrixAKHR,
            MatrixRole::Right => CooperativeMatrixUse::MatrixBKHR,
            MatrixRole::Result => CooperativeMatrixUse::MatrixAccumulatorKHR,
        };
        let component = self.component_type(matrix.component);
        let [scope, rows, columns, role] =
            [Scope::Subgroup as Word, matrix.rows, matrix.columns, role as Word]
                .map(|it| self.number(it));
        self.new_type(Op::TypeCooperativeMatrixKHR, &[component, scope, rows, columns, role])
    }

    /// The AST has no type for a byte.
    fn component_type(&mut self, component: MatrixComponent) -> Word {
        let scalar = Type::of(component.scalar());
        if component.size() > 1 {
            return self.ty(scalar);
        }
        self.module.require(Capability::Int8);
        let is_signed = scalar.is_signed_integer().into();
        self.once((Op::TypeInt, is_signed, 0), |module, id| {
            module.declarations.emit(Op::TypeInt, [id, 8, is_signed]);
        })
    }
}

impl FunctionPrinter<'_> {
    pub(super) fn subgroup_matrix(
        &mut self,
        builtin: Builtin,
        operands: ExprList,
        ty: Type,
    ) -> Word {
        use Builtin::*;

        let (exprs, start) = (&self.function.exprs, self.operands.len());
        let op = match (builtin, &exprs[operands]) {
            (SubgroupMatrixFill, &[scalar]) => return self.fill(ty, scalar),
            (CoopLoad | CoopLoadT, &[pointer, stride]) => {
                self.stack_access(pointer, None, builtin == CoopLoadT, stride);
                Op::CooperativeMatrixLoadKHR
            }
            (CoopStore | CoopStoreT, &[matrix, pointer, stride]) => {
                self.stack_access(pointer, Some(matrix), builtin == CoopStoreT, stride);
                Op::CooperativeMatrixStoreKHR
            }
            (SubgroupMatrixMultiplyAccumulate, factors @ &[left, right, _]) => {
                self.stack_values(factors);
                let signs =
                    signs([exprs[left].ty, exprs[right].ty, ty].map(|it| self.scalar_of(it)));
                self.operands.extend((!signs.is_empty()).then_some(signs.bits()));
                Op::CooperativeMatrixMulAddKHR
            }
            (_, &[left, right]) => {
                let left = self.value(left);
                let right =
                    if exprs[right].ty == ty { self.value(right) } else { self.fill(ty, right) };
                self.operands.extend([left, right]);
                let [float, integer] = arithmetic(builtin);
                by_kind(self.scalar_of(ty), float, integer, integer)
            }
            _ => unreachable!("`{}` is lowered before printing", builtin.into_str()),
        };
        self.finish_instruction(op, ty, start)
    }

    fn component_of(&self, matrix: Type) -> MatrixComponent {
        self.declared.shader.types.as_subgroup_matrix(matrix).expect("a subgroup matrix").component
    }

    fn scalar_of(&self, matrix: Type) -> Type {
        Type::of(self.component_of(matrix).scalar())
    }

    fn fill(&mut self, ty: Type, scalar: ExprId) -> Word {
        let scalar = self.component_value(self.component_of(ty), scalar);
        self.emit(Op::CompositeConstruct, ty, [scalar])
    }

    fn component_value(&mut self, component: MatrixComponent, scalar: ExprId) -> Word {
        let scalar = self.value(scalar);
        if component.size() > 1 {
            return scalar;
        }
        let op = if component == MatrixComponent::I8 { Op::SConvert } else { Op::UConvert };
        let byte = self.declared.component_type(component);
        self.emit_typed(op, byte, [scalar])
    }

    /// Counts, reads or writes the components that this invocation holds of a variable.
    pub(super) fn own_components(&mut self, op: Op, operands: &[ExprId]) -> Word {
        let ty = self.function.exprs[operands[0]].ty;
        let &[variable, index, ref stored @ ..] = operands else {
            let ty = self.declared.ty(ty);
            return self.emit(op, Type::U32, [ty]);
        };
        let (component, (variable, space)) = (self.component_of(ty), self.pointer(variable));
        let (scalar, index) = (self.declared.component_type(component), self.value(index));
        let pointer_type = self.declared.pointer_to(scalar, space);
        let pointer = self.emit_typed(Op::AccessChain, pointer_type, [variable, index]);
        if let &[value] = stored {
            let value = self.component_value(component, value);
            self.code.emit(op, [pointer, value]);
            return UNDECLARED;
        }
        let value = self.emit_typed(op, scalar, [pointer]);
        if component.size() > 1 { value } else { self.emit(Op::UConvert, Type::U32, [value]) }
    }

    /// Stacks the operands of a load, or of a store if there is a `stored` matrix.
    fn stack_access(
        &mut self,
        pointer: ExprId,
        stored: Option<ExprId>,
        is_row_major: bool,
        stride: ExprId,
    ) {
        let ExprKind::AddressOf(place) = self.function.exprs[pointer].kind else {
            unreachable!("pointers into buffers are inlined")
        };
        let layout = match is_row_major {
            true => CooperativeMatrixLayout::RowMajorKHR,
            false => CooperativeMatrixLayout::ColumnMajorKHR,
        };
        self.stack_values(&[pointer]);
        self.stack_values(stored.as_slice());
        self.operands.push(self.declared.number(layout as Word));
        self.stack_values(&[stride]);
        let memory = self.memory_operands(place, stored.map_or(Access::Read, |_| Access::Write));
        self.operands.extend(memory);
    }
}

/// For floats, and for integers.
fn arithmetic(builtin: Builtin) -> [Op; 2] {
    use Builtin::*;

    match builtin {
        SubgroupMatrixAdd | SubgroupMatrixScalarAdd => [Op::FAdd, Op::IAdd],
        SubgroupMatrixSubtract | SubgroupMatrixScalarSubtract => [Op::FSub, Op::ISub],
        SubgroupMatrixScalarMultiply => [Op::FMul, Op::IMul],
        _ => unreachable!("`{}` is lowered before printing", builtin.into_str()),
    }
}

/// A product ignores the signedness of its types, and takes it from this operand.
fn signs([left, right, result]: [Type; 3]) -> CooperativeMatrixOperands {
    use CooperativeMatrixOperands as Signs;

    let mut signs = Signs::empty();
    signs.set(Signs::MATRIX_A_SIGNED_COMPONENTS_KHR, left.is_signed_integer());
    signs.set(Signs::MATRIX_B_SIGNED_COMPONENTS_KHR, right.is_signed_integer());
    signs.set(
        Signs::MATRIX_C_SIGNED_COMPONENTS_KHR | Signs::MATRIX_RESULT_SIGNED_COMPONENTS_KHR,
        result.is_signed_integer(),
    );
    signs
}
