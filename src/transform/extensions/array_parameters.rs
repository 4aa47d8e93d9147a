//! Leaves no parameter that is a whole binding array, which no target can pass.
//!
//! ```wgsl
//! fn size(all: binding_array<texture_2d<f32>, 4>, i: u32) -> vec2u { return textureDimensions(all[i]); }
//! size(maps, 2);
//! // becomes
//! fn size_maps(i: u32) -> vec2u { return textureDimensions(maps[i]); }
//! size_maps(2);
//! ```

use crate::ast::Shader;
use crate::base::Extension;
use crate::diagnostics::Problem;
use crate::transform::specialize_on_arguments;
use crate::types::Contents;

/// Whether a parameter or a `let` is a whole binding array.
pub fn copies_binding_arrays(shader: &Shader) -> bool {
    shader.extensions.contains(Extension::WgpuBindingArray)
        && (shader.functions.items().iter().flat_map(|function| function.locals.items()))
            .any(|local| shader.types.holds(local.ty, Contents::BINDING_ARRAY))
}

pub fn specialize_on_whole_arrays(shader: &mut Shader) -> Result<(), Problem> {
    specialize_on_arguments(shader, |types, exprs, id| {
        types.holds(exprs[id].ty, Contents::BINDING_ARRAY)
    })
}
