//! Workarounds for what FXC refuses or miscompiles, and DXC does not.

mod bitcasts;
mod dead_code;
mod gradient_inputs;
mod gradient_loops;
mod returns;
mod store_loops;
mod stores;
mod switches;
mod truncation;
mod uniform_loads;

pub(super) use bitcasts::shield_bitcasts;
use dead_code::guard_dead_code;
use gradient_inputs::check_gradient_inputs;
use gradient_loops::keep_gradient_loops;
pub(super) use returns::{end_with_return, keep_call_results, return_in_first_branch};
use store_loops::isolate_stores;
pub(super) use stores::avoid_unaddressable_stores;
pub(super) use switches::remove_switches;
use truncation::truncate_by_rounding;
use uniform_loads::load_settled_atomics_plainly;

use crate::ast::Shader;
use crate::backends::hlsl::Conventions;
use crate::diagnostics::Problem;
use crate::transform::{flatten_else_if, merge_nested_returns};

/// Those that read buffers and stage inputs as WGSL has them.
pub fn before_memory(shader: &mut Shader, host: Conventions) -> Result<(), Problem> {
    shader.try_apply(|shader| check_gradient_inputs(shader, |access| host.is_unordered(access)))?;
    shader.apply(merge_nested_returns)?;
    shader.apply(isolate_stores)?;
    shader.apply(load_settled_atomics_plainly)
}

/// Those that read WGSL's builtins, or add any.
pub fn before_intrinsics(shader: &mut Shader) -> Result<(), Problem> {
    shader.apply(keep_call_results)?;
    shader.apply(guard_dead_code)?;
    shader.apply(avoid_unaddressable_stores)?;
    shader.apply(keep_gradient_loops)
}

/// Those that must see all that other transforms add.
pub fn before_printing(shader: &mut Shader) -> Result<(), Problem> {
    shader.apply(shield_bitcasts)?;
    shader.apply(truncate_by_rounding)?;
    shader.apply(remove_switches)?;
    shader.apply(flatten_else_if)?;
    shader.apply(return_in_first_branch)?;
    shader.apply(end_with_return)
}
