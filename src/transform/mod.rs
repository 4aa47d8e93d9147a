//! Transforms that several backends share. Each rewrites a [`crate::ast::Shader`] in place.

mod adjust_outputs;
mod bgra_as_rgba;
mod buffer_views;
mod byte_offsets;
mod collective_operands;
mod common;
mod cooperation;
mod demote_discard;
mod entry_values;
mod expand_assignments;
mod exponents;
mod extensions;
mod external_textures;
mod flatten_else_if;
mod gather_stage_io;
mod guard_lanes;
mod guard_loops;
mod half_bitcasts;
mod helper_block;
mod merge_returns;
mod non_uniform_indices;
mod opaque_lets;
mod opening;
mod padding;
mod pixel_centre;
mod pointer_parameters;
mod pull_vertices;
mod remove_continue_in_switch;
mod rewrite_expressions;
mod scalarize;
mod sequence_effects;
mod simplify;
mod single_exit;
pub mod slots;
mod stage_io;
#[cfg(test)]
pub mod testing;
pub mod toolkit;
mod uniform_layout;
mod verify;
mod wide_bitcasts;
mod workarounds;
mod zero_workgroup_memory;

pub use bgra_as_rgba::bind_bgra_as_rgba;
pub use buffer_views::lower_buffer_views;
pub use byte_offsets::{Medium, Offset, Words, access_by_offset, part_offset};
pub use collective_operands::{pin_collective_choices, pin_collective_conditions};
pub use common::run_common_passes;
pub use demote_discard::{demote_called_discard, demote_discard, demote_leaky_discard};
pub use entry_values::{EntryValue, entry_points_that_use};
pub use exponents::{FloatWord, scale_in_two_steps};
pub use extensions::{
    MatrixTransfer, MeshOp, RayOp, array_and_index, fill_zero_matrices, matrix_builtin, shape_of,
    unless_idle, zero_matrix,
};
pub use flatten_else_if::flatten_else_if;
pub use gather_stage_io::{Gathered, Passing};
pub use guard_loops::LOOP_GUARD;
pub use half_bitcasts::HalfPairs;
pub use helper_block::{HelperBlock, SystemValue};
pub use merge_returns::{merge_enclosed_returns, merge_nested_returns, merge_returns};
pub use non_uniform_indices::{array_features, mark_non_uniform_indices, non_uniform_accesses};
pub use opening::run_opening_passes;
pub use padding::preserve_padding;
pub use pointer_parameters::{
    Unpassable, specialize_on_arguments, specialize_on_binding_arrays,
    specialize_pointer_parameters,
};
pub use remove_continue_in_switch::remove_continue_in_switch;
pub use rewrite_expressions::TargetNeeds;
pub use slots::{SlotKind, assign_slots};
pub use stage_io::{Connection, Signature, Varying, connect_stage_io, lower_stage_io};
pub use uniform_layout::lower_uniform_layouts;
pub use wide_bitcasts::split_wide_bitcasts;
pub use workarounds::{choose_workarounds, work_around_memory_faults};
pub use zero_workgroup_memory::{Atomics, zero_workgroup_memory};
