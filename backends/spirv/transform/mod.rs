//! The transforms that only SPIR-V needs.

mod atomics;
mod convert_layouts;
mod depth_range;
mod images;
mod index_values;
mod matrices;
mod negative_lets;
mod numeric;
mod select_instructions;
mod subgroups;
mod workgroup_initializers;

pub use convert_layouts::convert_layouts;
pub use depth_range::push_depth_range;
pub use images::specialize_on_atomic_textures;
pub use index_values::index_values_in_memory;
pub use matrices::is_by_column;
pub use negative_lets::copy_negative_lets;
pub use select_instructions::select_instructions;
pub use workgroup_initializers::initialize_workgroup_variables;
