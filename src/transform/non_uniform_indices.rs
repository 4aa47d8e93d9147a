//! Marks the indices of binding arrays that may differ between invocations.
//!
//! ```wgsl
//! let a = textures[uniforms.first]; let b = textures[input.material];
//! // becomes
//! let a = textures[uniforms.first]; let b = textures[NonUniform(input.material)];
//! ```
//!
//! Vulkan and Direct3D otherwise let a subgroup use one invocation's index for all. The mark must
//! stand in the brackets themselves, so this runs after every transform that moves an index.

use super::toolkit::{Term, edit};
use crate::analysis::{UniformLets, is_dynamically_uniform};
use crate::ast::{ExprId, ExprKind, Form, Function, Shader};
use crate::base::Extension;

/// `mark` is given the array's place and the index, and returns the marked index.
pub fn mark_non_uniform_indices(
    shader: &mut Shader,
    mark: for<'b> fn(Term<'b>, Term<'b>) -> Term<'b>,
) {
    shader.needs(Form::GUARDED | Form::PLAIN_LETS | Form::PASSABLE_POINTERS);
    if !shader.extensions.contains(Extension::WgpuBindingArray) {
        return;
    }
    for id in shader.functions.ids() {
        let accesses = non_uniform_accesses(shader, &shader.functions[id]);
        if accesses.is_empty() {
            continue;
        }
        edit(shader, |b| {
            b.rebuild(id, |body| {
                for (access, array, index) in accesses {
                    let marked = mark(b.term(array), b.term(index));
                    b.function_mut().exprs[access].kind = ExprKind::Index(array, marked.id);
                }
                b.keep_all(body);
            });
        });
    }
}

/// Each access, with its array and its index.
fn non_uniform_accesses(shader: &Shader, function: &Function) -> Vec<(ExprId, ExprId, ExprId)> {
    let (exprs, mut lets, mut accesses) = (&function.exprs, None, Vec::new());
    function.walk_exprs(|id| {
        if let ExprKind::Index(array, index) = exprs[id].kind
            && shader.types.bound(exprs[array].ty).1.is_some()
            && let lets = lets.get_or_insert_with(|| UniformLets::of(shader, function))
            && !is_dynamically_uniform(shader, exprs, lets, index)
        {
            accesses.push((id, array, index));
        }
    });
    accesses
}
