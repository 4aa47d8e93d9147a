//! Lowers the extensions that have rules of their own, so that backends only spell what is left.

mod array_parameters;
mod matrix_transfer;
mod mesh_stages;
mod private_matrices;
mod ray_queries;
mod short_integers;
mod subgroup_matrices;
#[cfg(test)]
mod tests;
mod zero_matrices;

pub use self::array_parameters::{copies_binding_arrays, specialize_on_whole_arrays};
pub use self::matrix_transfer::{MatrixTransfer, array_and_index, shape_of};
pub use self::mesh_stages::{MeshOp, lower_mesh_stages};
pub use self::ray_queries::RayOp;
pub use self::subgroup_matrices::{matrix_builtin, zero_matrix};
pub use self::zero_matrices::fill_zero_matrices;
use super::toolkit::{Builder, Term};
use crate::ast::{Shader, Stmt, StmtKind};
use crate::base::{BinaryOp, Extension};
use crate::diagnostics::Problem;
use crate::options::Safety;

/// Builds operations that still need their guards.
pub fn lower_before_guards(shader: &mut Shader) -> Result<(), Problem> {
    if shader.extensions.contains(Extension::WgpuInt16) {
        shader.apply(short_integers::widen_short_integers)?;
    }
    Ok(())
}

/// Builds guards of its own, which need no others.
pub fn lower_after_guards(shader: &mut Shader, safety: &Safety) -> Result<(), Problem> {
    if shader.extensions.contains(Extension::WgpuRayQuery) {
        shader.try_apply(ray_queries::guard_ray_queries)?;
    }
    if shader.extensions.contains(Extension::WgpuCooperativeMatrix) {
        shader.try_apply(private_matrices::localize_private_matrices)?;
    }
    if shader.extensions.has_subgroup_matrices() {
        shader.try_apply(|shader| subgroup_matrices::lower_subgroup_matrices(shader, safety))?;
    }
    Ok(())
}

/// Drops what is left of a call whose result was unused, once the call itself has been emitted.
pub fn unless_idle(b: &Builder, stmt: Stmt) -> Option<Stmt> {
    match stmt.kind {
        StmtKind::Evaluate(value) if !b.term(value).has_effects() => None,
        _ => Some(stmt),
    }
}

fn at_most<'b>(value: Term<'b>, most: Term<'b>) -> Term<'b> {
    value.binary(BinaryOp::LessEqual, most)
}
