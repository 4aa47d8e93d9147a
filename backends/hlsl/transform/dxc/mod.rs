//! Workarounds for what DXC refuses, crashes on or miscompiles, and FXC does not.

mod derivatives;
mod folding;
mod infinities;
mod private_copies;
mod snapshots;
mod workgroup_stores;

use derivatives::anchor_derivatives;
use infinities::hide_infinities;
use private_copies::assign_copied_variables;
use snapshots::keep_snapshots;
use workgroup_stores::keep_workgroup_stores;

use crate::ast::Shader;
use crate::diagnostics::Problem;
use crate::options::Safety;

/// Those that read buffers and stage outputs as WGSL has them.
pub fn before_memory(shader: &mut Shader) -> Result<(), Problem> {
    shader.apply(keep_snapshots)
}

/// Those that read WGSL's builtins, or add any.
pub fn before_intrinsics(shader: &mut Shader, safety: &Safety) -> Result<(), Problem> {
    shader.apply(|shader| keep_workgroup_stores(shader, safety.workgroup_init))?;
    shader.apply(hide_infinities)?;
    shader.apply(anchor_derivatives)?;
    shader.apply(assign_copied_variables)
}
