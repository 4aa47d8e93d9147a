//! The transforms that only GLSL needs.

mod blocks;
mod build_values;
mod builtins;
mod combine_samplers;
mod flatten_structures;
mod halves;
mod interface_names;
mod numeric;
mod operators;
mod result_structures;
mod stage_io;
mod synchronisation;
#[cfg(test)]
mod tests;
mod textures;

pub use blocks::{declare_immediates, lay_out_blocks};
pub use build_values::{build_values, can_spell};
pub use builtins::lower_builtins;
pub use combine_samplers::{CombinedSamplers, Sampler, combine_samplers};
pub use flatten_structures::flatten_structures;
pub use interface_names::{has_location, is_between_stages, name_interface};
pub use operators::lacks_compound_form;
pub use stage_io::declare_stage_io;
pub use synchronisation::Barriers;
