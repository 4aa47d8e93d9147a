//! Replaces each `let` of a pointer, texture or sampler with what it names.
//!
//! ```wgsl
//! let color = &lights[i + 1].color;
//! *color = tint;
//! // becomes
//! let index = i + 1;
//! lights[index].color = tint;
//! ```
//!
//! HLSL and GLSL have no such locals, and the transforms that change how memory is reached need
//! to see the whole way from a variable to each access. A pointer's indices are evaluated once,
//! where the `let` stood; the rest of its expression cannot change, so repeating it is safe.

use super::toolkit::{Builder, ExprRule, ExprRules, Node, Rewriter, Term, rewrite_where};
use crate::ast::{Constructs, ExprId, ExprKind, Form, LocalId, Shader, Stmt, StmtKind};

/// Leaves no `let` of a pointer, texture or sampler, and no `*&x` or `&*p`.
pub fn inline_opaque_lets(shader: &mut Shader) {
    shader.needs(Form::SEQUENCED).establishes(Form::PLAIN_LETS);
    rewrite_where(shader, &mut Inliner::default(), |inliner, shader, id| {
        inliner.bound.clear();
        let constructs = shader.functions[id].constructs;
        constructs.contains(Constructs::OPAQUE_LET)
            || constructs.contains(Constructs::POINTER)
                && shader.nodes(id).any(|it| round_trip(it).is_some())
    });
}

/// Puts an expression in place of each use of the locals that are bound to one.
#[derive(Default)]
pub(super) struct Inliner {
    /// By local.
    bound: Vec<Option<ExprId>>,
}

impl Inliner {
    pub(super) fn bind(&mut self, local: LocalId, value: Term) {
        self.bound.resize(self.bound.len().max(local.index() + 1), None);
        self.bound[local.index()] = Some(value.id);
    }

    fn value_of(&self, local: LocalId) -> Option<ExprId> {
        *self.bound.get(local.index())?
    }
}

impl ExprRules for Inliner {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        Some(match node.kind {
            ExprKind::Local(local) if self.value_of(local).is_some() => |this, term| {
                let ExprKind::Local(local) = term.kind() else { return None };
                Some(term.b.term(this.value_of(local)?).copy())
            },
            // Inlining its operand may make a round trip of it.
            ExprKind::Deref(_) | ExprKind::AddressOf(_) => {
                |_, term| term.inspect(round_trip).map(|inner| term.b.term(inner))
            }
            // An element of a binding array is loaded from its variable, and not from a copy.
            ExprKind::Index(..) if node.shader.types.is_handle_value(node.ty) => |_, term| {
                let [array, index] = term.operands();
                let ExprKind::Load(variable) = array.kind() else { return None };
                Some(term.b.term(variable).index(index).load())
            },
            _ => return None,
        })
    }
}

impl Rewriter for Inliner {
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        match stmt.kind {
            StmtKind::Let(local, value) if is_opaque(b.term(value)) => {
                self.bind(local, b.term(value).pin_indices());
                None
            }
            _ => Some(stmt),
        }
    }
}

/// The `x` of `*&x` or of `&*x`.
fn round_trip(node: Node) -> Option<ExprId> {
    let (ExprKind::Deref(operand) | ExprKind::AddressOf(operand)) = node.kind else { return None };
    match node.at(operand).kind {
        ExprKind::Deref(inner) | ExprKind::AddressOf(inner) => Some(inner),
        _ => None,
    }
}

fn is_opaque(value: Term) -> bool {
    !value.b.types().info(value.ty).is_plain()
}

#[cfg(test)]
mod tests {
    use crate::transform::testing::check;

    #[test]
    fn indices_are_evaluated_where_the_let_stood() {
        check!(
            "@group(0) @binding(0) var<storage, read_write> out: array<vec2u, 4>;
             @group(0) @binding(1) var image: texture_2d<f32>;
             @compute @workgroup_size(1) fn main() {
                 var i = 1;
                 let element = &out[i];
                 let same = &*element;
                 let chosen = image;
                 i = 2;
                 *same = textureDimensions(chosen) + element.yx;
             }",
            super::inline_opaque_lets,
        );
    }
}
