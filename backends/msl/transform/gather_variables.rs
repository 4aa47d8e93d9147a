//! Makes several module-scope variables the members of one.
//!
//! ```wgsl
//! var<private> a: f32; var<private> b: u32;
//! a = f32(b);
//! // becomes
//! struct Privates { a: f32, b: u32 } var<private> privates: Privates;
//! privates.a = f32(privates.b);
//! ```

use crate::ast::{ExprKind, FunctionId, Global, GlobalId, Shader};
use crate::transform::toolkit::{ExprRule, ExprRules, Node, Rewriter, Term, edit};
use crate::types::{Name, Value};

/// Replaces `variables`, which are in rising order and share an address space, in `functions`.
/// They become the members of a variable `name`, whose type is a new structure `type_name`.
pub(super) fn gather_variables(
    shader: &mut Shader,
    variables: &[GlobalId],
    functions: &[FunctionId],
    (name, type_name): (Name, Name),
) {
    let Shader { types, constants, globals, .. } = shader;
    let parts = variables.iter().map(|&id| globals[id]);
    let members: Vec<_> = parts.clone().map(|part| types.member(part.name, part.ty)).collect();
    let ty = types.add_struct(type_name, members);
    let values: Vec<_> =
        parts.map(|part| part.initializer.unwrap_or(Value::zero(part.ty))).collect();
    let initializer = Some(constants.composite(ty, &values)).filter(|value| !value.is_zero());
    let whole =
        globals.push(Global { initializer, ..Global::new(name, globals[variables[0]].space, ty) });

    let mut members = GatheredVariables { variables, whole };
    edit(shader, |b| {
        for &id in functions {
            if b.shader().concerns(id, &members) {
                b.walk_function(id, &mut members);
            }
        }
    });
}

pub(super) struct GatheredVariables<'a> {
    /// In rising order, which is that of the members.
    pub variables: &'a [GlobalId],
    pub whole: GlobalId,
}

impl GatheredVariables<'_> {
    pub fn position(&self, kind: ExprKind) -> Option<usize> {
        let ExprKind::Global(id) = kind else { return None };
        self.variables.binary_search(&id).ok()
    }

    /// The member that stands for `variable`, if any does.
    pub fn member<'b>(&self, variable: Term<'b>) -> Option<Term<'b>> {
        let position = self.position(variable.kind())?;
        Some(variable.b.global(self.whole).part(position as u32))
    }
}

impl ExprRules for GatheredVariables<'_> {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        self.position(node.kind)?;
        Some(|this, variable| this.member(variable))
    }
}

impl Rewriter for GatheredVariables<'_> {
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }
}
