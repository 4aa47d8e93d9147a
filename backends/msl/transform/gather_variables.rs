//! Makes several module-scope variables the members of one.
//!
//! ```wgsl
//! var<private> a: f32; var<private> b: u32;
//! a = f32(b);
//! // becomes
//! struct Privates { a: f32, b: u32 } var<private> privates: Privates;
//! privates.a = f32(privates.b);
//! ```

use crate::ast::*;
use crate::transform::toolkit::{Builder, Rewrite, Term, edit};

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

    let mut members = Members { variables, whole };
    edit(shader, |b| {
        for &id in functions {
            if members.applies_to(id, &b.shader().functions[id]) {
                b.rewrite_function(id, &mut members);
            }
        }
    });
}

struct Members<'a> {
    variables: &'a [GlobalId],
    whole: GlobalId,
}

impl Members<'_> {
    #[inline]
    fn position(&self, kind: ExprKind) -> Option<usize> {
        let ExprKind::Global(id) = kind else { return None };
        self.variables.binary_search(&id).ok()
    }
}

impl Rewrite for Members<'_> {
    fn may_replace(&self, _: &Builder, _: &StmtKind) -> bool {
        false
    }

    fn applies_to(&mut self, _: FunctionId, function: &Function) -> bool {
        function.exprs.nodes.items().iter().any(|expr| self.position(expr.kind).is_some())
    }

    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        self.sparse_tree(term, |this, _, expr| this.position(expr.kind).is_some())
    }

    #[inline]
    fn expr<'b>(&mut self, term: Term<'b>) -> Option<Term<'b>> {
        self.position(term.kind()).map(|index| term.b.global(self.whole).part(index as u32))
    }
}
