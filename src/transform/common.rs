//! The passes that do not depend on the target, which run ahead of any backend's own.
//! `docs/authors/passes.md` describes those that a user can ask for.

use super::adjust_outputs::adjust_outputs;
use super::bgra_as_rgba::bind_bgra_as_rgba;
use super::extensions::{copies_binding_arrays, lower_mesh_stages, specialize_on_whole_arrays};
use super::opening::make_explicit;
use super::pixel_centre::check_clip_w_location;
use super::pointer_parameters::merge_aliased_pointers;
use super::pull_vertices::pull_vertices;
use super::single_exit::return_through_one_exit;
use super::{cooperation, scalarize, simplify};
use crate::ast::{Constructs, Shader};
use crate::base::Extension;
use crate::diagnostics::Problem;
use crate::options::{Options, Rasterization};

/// Runs those that `options` or the shader ask for. They leave only ordinary WGSL, but for
/// what ends a task or a mesh shader.
pub fn run_common_passes(shader: &mut Shader, options: &Options) -> Result<(), Problem> {
    // Not verified, as the verifier recurses and long chains of operators are still whole.
    return_through_one_exit(shader);
    if shader.contains(Constructs::ALIASING_CALL) {
        make_explicit(shader, &options.safety)?;
        shader.try_apply(merge_aliased_pointers)?;
    }
    if copies_binding_arrays(shader) {
        make_explicit(shader, &options.safety)?;
        shader.try_apply(specialize_on_whole_arrays)?;
    }
    let adjusts = options.rasterization != Rasterization::default();
    let cooperates = shader.extensions.contains(Extension::WgslcSaturatedCooperation);
    let pulls = options.pull_vertices.is_some();
    let has_meshes = shader.extensions.contains(Extension::WgpuMeshShader);
    if !(adjusts
        || pulls
        || has_meshes
        || cooperates
        || options.bgra_as_rgba
        || options.simplify
        || options.scalarize)
    {
        return Ok(());
    }
    make_explicit(shader, &options.safety)?;
    if let Some(layouts) = &options.pull_vertices {
        shader.try_apply(|shader| pull_vertices(shader, layouts, options.safety.bounds_checks))?;
    }
    if adjusts {
        shader.apply(|shader| adjust_outputs(shader, &options.rasterization))?;
    }
    if let Some(location) = options.rasterization.clip_w_location {
        check_clip_w_location(shader, location)?;
    }
    if options.bgra_as_rgba {
        shader.apply(bind_bgra_as_rgba)?;
    }
    if cooperates {
        shader.apply(cooperation::lower_cooperation)?;
    }
    if options.simplify {
        shader.try_apply(simplify::simplify)?;
    }
    if options.scalarize {
        shader.apply(scalarize::scalarize)?;
    }
    if has_meshes {
        shader.apply(|shader| lower_mesh_stages(shader, options))?;
    }
    Ok(())
}
