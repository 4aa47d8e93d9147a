//! Loads a vector of a uniform buffer whole, and takes the component from the value.
//!
//! ```wgsl
//! let height = camera.position.y;
//! // becomes, but for the `let`,
//! let position = camera.position; let height = position.y;
//! ```

use crate::ast::{Expr, ExprKind, Form, Shader};
use crate::budget::Work;
use crate::types::AddressSpace;

/// Most shaders have such loads, so each is changed where it lies, without a walk.
pub fn load_whole_uniform_vectors(shader: &mut Shader) {
    shader.needs(Form::PLAIN_LETS | Form::PASSABLE_POINTERS);
    let Shader { globals, functions, budget, .. } = shader;
    if !globals.items().iter().any(|global| global.space == AddressSpace::Uniform) {
        return;
    }
    for function in functions.items_mut() {
        for load in function.exprs.nodes.ids() {
            let exprs = &function.exprs;
            if let ExprKind::Load(place) = exprs[load].kind
                && let mut component = exprs[place].kind
                && let ExprKind::Swizzle(vector, _) | ExprKind::Index(vector, _) = &mut component
                && let Expr { ty, span, .. } = exprs[*vector]
                && ty.is_vector()
                && let ExprKind::Global(buffer) = exprs[exprs.root(*vector)].kind
                && globals[buffer].space == AddressSpace::Uniform
            {
                budget.spend(Work::Node, 1, span);
                *vector = function.add_expr(ExprKind::Load(*vector), ty, span);
                function.exprs[load].kind = component;
            }
        }
    }
}
