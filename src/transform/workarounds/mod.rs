//! Remedies for the faults of single drivers. `src/options/device/workarounds.rs` is their table,
//! with the devices and the report of each.

mod arguments;
mod atomic_stores;
mod bool_stores;
mod comparison;
mod operations;
mod subgroup_extremes;
#[cfg(test)]
mod tests;
mod uniform_components;
mod workgroup_layout;

use crate::ast::Shader;
use crate::diagnostics::Problem;
use crate::options::Workaround::*;
use crate::options::{Options, Target, Workarounds};

/// Those of `options`, less a default one that would be far from free for this shader.
pub fn choose_workarounds(shader: &Shader, target: Target, options: &Options) -> Workarounds {
    let mut chosen = options.workarounds(target);
    if chosen.contains(HandleArguments)
        && options.device.is_silent_on(HandleArguments)
        && !arguments::is_cheap_to_specialize_on_handles(shader)
    {
        chosen.remove(HandleArguments);
    }
    chosen
}

/// Those that read a shader as the opening passes leave it.
pub(super) fn work_around_drivers(shader: &mut Shader) -> Result<(), Problem> {
    if shader.works_around(HandleArguments) {
        shader.try_apply(arguments::specialize_on_handles)?;
    }
    if shader.works_around(NestedSubgroupExtremes) {
        shader.apply(subgroup_extremes::collapse_subgroup_extremes)?;
    }
    if shader.works_around(BoolComponentStores) {
        shader.apply(bool_stores::store_whole_bool_vectors)?;
    }
    if shader.works_around(WorkgroupLayout) {
        shader.try_apply(workgroup_layout::flatten_workgroup_memory)?;
    }
    shader.apply(operations::avoid_faulty_operations)
}

/// Those that must see the functions, loads and stores that lowering memory adds.
pub fn work_around_memory_faults(shader: &mut Shader) -> Result<(), Problem> {
    if shader.works_around(MatrixArguments) {
        shader.apply(arguments::pass_matrices_by_pointer)?;
    }
    if shader.works_around(WorkgroupAtomicStores) {
        shader.apply(atomic_stores::exchange_workgroup_atomics)?;
    }
    if shader.works_around(UniformComponents) {
        shader.apply(uniform_components::load_whole_uniform_vectors)?;
    }
    Ok(())
}
