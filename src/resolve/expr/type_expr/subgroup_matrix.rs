//! The template lists of subgroup matrices, in WebGPU's spelling and in wgpu's.

use wgslc_syntax::tree;

use crate::analysis::extent;
use crate::base::Span;
use crate::diagnostics::ErrorCode;
use crate::limits;
use crate::resolve::Resolved;
use crate::resolve::expr::ExprResolver;
use crate::types::{MatrixComponent, MatrixRole, Scalar, SubgroupMatrix, Type, TypeKind};

impl ExprResolver<'_> {
    pub(super) fn subgroup_matrix(
        &mut self,
        role: MatrixRole,
        component: tree::ExprId,
        extents: [tree::ExprId; 2],
    ) -> Resolved<TypeKind> {
        let component = self.matrix_component(component);
        let [columns, rows] = extents.map(|syntax| self.matrix_extent(syntax));
        Ok(TypeKind::SubgroupMatrix(SubgroupMatrix {
            role,
            component: component?,
            columns: columns?,
            rows: rows?,
        }))
    }

    pub(super) fn cooperative_matrix(
        &mut self,
        name: Span,
        size: u32,
        component: tree::ExprId,
        role: tree::ExprId,
    ) -> Resolved<TypeKind> {
        let is_half =
            self.scalar_argument(component, name, &[Scalar::F32, Scalar::F16])? == Scalar::F16;
        let component = if is_half { MatrixComponent::F16 } else { MatrixComponent::F32 };
        // Shaders call their buffers `A`, `B` and `C` too, so no declaration hides these.
        let position = self.module.choose_word(role, "the role of a matrix", &["A", "B", "C"])?;
        let role = [MatrixRole::Left, MatrixRole::Right, MatrixRole::Result][position];
        Ok(TypeKind::SubgroupMatrix(SubgroupMatrix { role, component, columns: size, rows: size }))
    }

    pub(in crate::resolve::expr) fn matrix_component(
        &mut self,
        written: tree::ExprId,
    ) -> Resolved<MatrixComponent> {
        match self.module.free_word(written) {
            Some("u8") => return Ok(MatrixComponent::U8),
            Some("i8") => return Ok(MatrixComponent::I8),
            _ => {}
        }
        Ok(match self.type_expr(written)? {
            Type::F32 => MatrixComponent::F32,
            Type::F16 => MatrixComponent::F16,
            Type::U32 => MatrixComponent::U32,
            Type::I32 => MatrixComponent::I32,
            other => {
                let message = format!(
                    "a subgroup matrix holds `f32`, `f16`, `u32`, `i32`, `u8` or `i8`, not {}",
                    self.module.describe(other, Some(written))
                );
                return Err(self.module.error(
                    ErrorCode::InvalidElementType,
                    self.tree.span(written),
                    message,
                ));
            }
        })
    }

    fn matrix_extent(&mut self, syntax: tree::ExprId) -> Resolved<u32> {
        const WHAT: &str = "the size of a subgroup matrix";
        let (operand, _) = self.isolated(|this| this.concrete_integer(syntax))?;
        let (value, span) = (self.require_constant(operand, WHAT)?, self.tree.span(syntax));
        let size = self.module.enforce(extent::positive(value, span, WHAT))?;
        self.module.enforce(limits::MATRIX_EXTENT.check(size as usize, span)).map(|()| size)
    }
}
