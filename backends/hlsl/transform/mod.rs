//! The transforms for Direct3D. Only HLSL's text needs `fit_to_text`, with the rules in `overloads`
//! and `long_integers`, and only it has `mesh_stages`, `payloads` and `subgroup_matrices`. Only its
//! compilers need `dxc` and `fxc`.

mod atomics;
mod binding_arrays;
mod buffers;
mod double_bits;
mod doubles;
pub mod dxc;
mod fit_to_text;
pub mod fxc;
mod halves;
mod host_values;
mod long_integers;
mod matrix_transfers;
mod matrix_words;
mod mesh_stages;
mod numeric;
mod overloads;
mod packing_rules;
mod payloads;
mod sampler_heap;
pub mod select_intrinsics;
mod short_integers;
mod stage_io;
mod subgroup_matrices;
mod subgroups;
#[cfg(test)]
mod tests;
mod textures;
mod wgpu_constants;

pub use binding_arrays::marked_index;
pub use buffers::{SizeQueries, lower_buffers};
pub use doubles::polyfill_doubles;
pub use fit_to_text::fit_to_text;
pub use host_values::{HostValues, declare_host_values};
pub use matrix_words::hold_matrices_in_words;
pub use mesh_stages::declare_mesh_interface;
pub use payloads::hold_payloads_in_words;
pub use sampler_heap::take_samplers_from_heap;
pub use stage_io::declare_stage_io;
pub use subgroup_matrices::select_matrix_methods;
pub use wgpu_constants::overlay_helper_block;
