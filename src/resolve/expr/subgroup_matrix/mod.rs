//! What makes and combines subgroup matrices, in WebGPU's spelling and in wgpu's.
//!
//! Their builtins have no rows of overloads, as their shapes must agree with one another.

mod memory;
mod operator;

use wgslc_syntax::tree;

use super::ExprResolver;
use super::call::CallSite;
use super::operand::Operand;
use crate::ast::{Constructs, ExprKind};
use crate::base::Span;
use crate::builtins::Builtin;
use crate::diagnostics::{ErrorCode, Problem};
use crate::eval::Operation;
use crate::resolve::{Reported, Resolved};
use crate::types::{MatrixComponent, MatrixRole, SubgroupMatrix, Type, TypeKind, Value};

impl ExprResolver<'_> {
    pub(super) fn matrix_call(
        &mut self,
        builtin: Builtin,
        site: CallSite,
        operands: &mut [Operand],
    ) -> Resolved<Operand> {
        use Builtin::*;
        match builtin {
            SubgroupMatrixLoad | SubgroupMatrixStore => self.array_access(builtin, site, operands),
            CoopLoad | CoopLoadT | CoopStore | CoopStoreT => {
                self.element_access(builtin, site, operands)
            }
            SubgroupMatrixMultiply | SubgroupMatrixMultiplyAccumulate | CoopMultiplyAdd => {
                self.product(builtin, site, operands)
            }
            _ => {
                self.no_template(site.name, site.template)?;
                self.check_argument_count(site, 2, operands.len(), None)?;
                let matrix = self.matrix_operand(operands[0], None)?;
                operands[1] = self.coerce(operands[1], Type::of(matrix.component.scalar()))?;
                self.matrix_operation(builtin, operands, operands[0].ty(), site.syntax)
            }
        }
    }

    /// A subgroup matrix, or the zero value of a composite of them. Neither is a const-expression.
    pub(super) fn matrix_constructor(
        &mut self,
        ty: Type,
        site: CallSite,
        operands: &[Operand],
    ) -> Resolved<Option<Operand>> {
        let (syntax, matrix) = (site.syntax, self.module.program.types.as_subgroup_matrix(ty));
        let value = match (matrix.map(|it| Type::of(it.component.scalar())), operands) {
            (None, []) => {
                self.note_matrix(self.tree.span(syntax));
                let zero = self.add(ExprKind::Constant(Value::zero(ty)), ty, syntax);
                return Ok(Some(Operand::runtime(zero, ty, syntax)));
            }
            (None, _) => return Ok(None),
            (_, &[same]) if same.ty() == ty => return Ok(Some(same.at(syntax))),
            (Some(scalar), []) => Operand::constant(Value::zero(scalar), syntax),
            (Some(scalar), &[value]) => self.coerce(value, scalar)?,
            _ => {
                let reason = "it takes one scalar for all its components, or nothing";
                return Err(self.invalid_constructor(ty, site, operands, reason));
            }
        };
        self.matrix_operation(Builtin::SubgroupMatrixFill, &[value], ty, syntax).map(Some)
    }

    /// Notes that the function makes a subgroup matrix at `span`.
    pub fn note_matrix(&mut self, span: Span) {
        self.facts.restrict(Builtin::SubgroupMatrixFill.row().stages, span, "a subgroup matrix");
        self.function.constructs |= Constructs::COLLECTIVE;
        self.function.has_effects = true;
    }

    fn matrix_operation(
        &mut self,
        builtin: Builtin,
        operands: &[Operand],
        result: Type,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        self.note_matrix(self.tree.span(syntax));
        self.operation(Operation::Builtin(builtin), operands, result, syntax)
    }

    fn product(
        &mut self,
        builtin: Builtin,
        site: CallSite,
        operands: &[Operand],
    ) -> Resolved<Operand> {
        let accumulates = builtin != Builtin::SubgroupMatrixMultiply;
        self.check_argument_count(site, 2 + usize::from(accumulates), operands.len(), None)?;
        let left = self.matrix_operand(operands[0], Some(MatrixRole::Left))?;
        let right = self.matrix_operand(operands[1], Some(MatrixRole::Right))?;
        let shape = SubgroupMatrix { role: MatrixRole::Result, columns: right.columns, ..left };
        let result = match operands.get(2) {
            Some(&sum) if site.template.is_empty() => self.matrix_operand(sum, Some(shape.role))?,
            _ => self.named_result(site, shape)?,
        };
        let ty = self.module.program.types.intern(TypeKind::SubgroupMatrix(result));
        if let Some(&sum) = operands.get(2) {
            self.coerce(sum, ty)?;
        }
        let SubgroupMatrix { columns, rows, .. } = shape;
        let reason = if left.component != right.component {
            "the left and the right matrix must have one component type".to_owned()
        } else if left.columns != right.rows {
            format!(
                "the left matrix has {} columns, but the right has {} rows",
                left.columns, right.rows
            )
        } else if result != (SubgroupMatrix { component: result.component, ..shape }) {
            format!("the product is a result matrix of {columns} columns and {rows} rows")
        } else if !can_sum(left.component, result.component) {
            let [factor, sum] = [left, result].map(|it| it.component.into_str());
            format!("products of `{factor}` cannot be summed in `{sum}`")
        } else {
            return self.matrix_operation(builtin, operands, ty, site.syntax);
        };
        Err(self.no_matrix_overload(site, operands, reason))
    }

    /// The draft names the result's type, and Chromium only its components.
    fn named_result(&mut self, site: CallSite, shape: SubgroupMatrix) -> Resolved<SubgroupMatrix> {
        let [written] = self.template_arguments(site.name, site.template, "<result_type>")?;
        if self.module.free_word(written).is_none_or(|word| !matches!(word, "u8" | "i8")) {
            let ty = self.type_expr(written)?;
            if let Some(whole) = self.module.program.types.as_subgroup_matrix(ty) {
                return Ok(whole);
            }
        }
        Ok(SubgroupMatrix { component: self.matrix_component(written)?, ..shape })
    }

    fn matrix_operand(
        &mut self,
        operand: Operand,
        role: Option<MatrixRole>,
    ) -> Resolved<SubgroupMatrix> {
        let matrix = self.module.program.types.as_subgroup_matrix(operand.ty());
        matrix.filter(|it| role.is_none_or(|role| role == it.role)).ok_or_else(|| {
            let kind = role.map_or("subgroup", |role| role.into_str());
            let message = format!("expected a {kind} matrix, found {}", self.type_of(operand));
            self.module.error(ErrorCode::TypeMismatch, self.tree.span(operand.syntax()), message)
        })
    }

    #[cold]
    fn no_matrix_overload(
        &mut self,
        site: CallSite,
        operands: &[Operand],
        reason: impl Into<String>,
    ) -> Reported {
        let name = self.module.text(site.name);
        let message = format!("no overload of `{name}` takes `{}`", self.types_of(operands));
        let problem =
            Problem::error(ErrorCode::NoMatchingOverload, self.tree.span(site.syntax), message);
        self.module.report(problem.note(reason.into()))
    }
}

/// A sum is of the same kind as its products, and no narrower than their factors.
fn can_sum(factor: MatrixComponent, sum: MatrixComponent) -> bool {
    factor.scalar().is_float() == sum.scalar().is_float() && factor.size() <= sum.size()
}
