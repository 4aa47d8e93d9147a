//! The transforms that only SPIR-V needs.

mod atomics;
mod convert_layouts;
mod depth_range;
mod images;
mod index_values;
mod input_attachments;
mod matrices;
mod matrix_memory;
mod mesh_outputs;
mod negative_lets;
mod numeric;
mod select_instructions;
mod subgroup_matrices;
mod subgroups;
mod unaligned_matrices;
mod workgroup_initializers;

pub use convert_layouts::convert_layouts;
pub use depth_range::push_depth_range;
pub use images::specialize_on_atomic_textures;
pub use index_values::index_values_in_memory;
pub use input_attachments::read_input_attachments;
pub use matrices::is_by_column;
pub use mesh_outputs::lower_mesh_outputs;
pub use negative_lets::copy_negative_lets;
pub use select_instructions::select_instructions;
pub use subgroup_matrices::lay_out_padded_tiles;
pub use unaligned_matrices::move_unaligned_matrices;
pub use workgroup_initializers::initialize_workgroup_variables;
