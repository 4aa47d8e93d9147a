//! The template list of `binding_array`, with wgpu's rules. WebGPU's draft needs the count.

use wgslc_syntax::tree;

use crate::analysis::extent;
use crate::base::{Extension, Span};
use crate::diagnostics::{ErrorCode, Problem};
use crate::resolve::Resolved;
use crate::resolve::expr::ExprResolver;
use crate::types::{Count, Texture, TextureClass, Type, TypeKind};

impl ExprResolver<'_> {
    pub(super) fn binding_array(
        &mut self,
        name: Span,
        element: tree::ExprId,
        count: Option<&tree::ExprId>,
    ) -> Resolved<TypeKind> {
        if count.is_none() || !self.module.has(Extension::SizedBindingArray) {
            self.module.require(Extension::WgpuBindingArray, name)?;
        }
        let element = self.bound_element(element);
        let count = count.map_or(Ok(Count::Runtime), |&count| self.binding_count(count));
        Ok(TypeKind::BindingArray { element: element?, count: count? })
    }

    fn bound_element(&mut self, written: tree::ExprId) -> Resolved<Type> {
        let ty = self.type_expr(written)?;
        let reason = match self.module.program.types.kind(ty) {
            TypeKind::Texture(Texture { class: TextureClass::External, .. }) => {
                "an external texture takes several bindings"
            }
            TypeKind::Texture(_)
            | TypeKind::Sampler { .. }
            | TypeKind::AccelerationStructure { .. }
            | TypeKind::Struct(_) => return Ok(ty),
            _ => "it holds textures, samplers, or buffers whose type is a structure",
        };
        let message =
            format!("a `binding_array` cannot hold {}", self.module.describe(ty, Some(written)));
        let problem =
            Problem::error(ErrorCode::InvalidElementType, self.tree.span(written), message);
        Err(self.module.report(problem.note(reason)))
    }

    /// The count is part of the pipeline's layout, which exists before overrides have values.
    fn binding_count(&mut self, syntax: tree::ExprId) -> Resolved<Count> {
        let (operand, _) = self.isolated(|this| this.concrete_integer(syntax))?;
        let count = self.require_constant(operand, "the count of a `binding_array`")?;
        self.module.enforce(extent::array_count(count, self.tree.span(syntax))).map(Count::Fixed)
    }
}
