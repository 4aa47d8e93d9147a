//! The transforms that only GLSL needs.

mod blocks;
mod build_values;
mod builtins;
mod combine_samplers;
mod flatten_structures;
mod float_atomics;
mod framebuffer_fetch;
mod halves;
mod interface_names;
mod numeric;
mod operators;
mod result_structures;
mod short_bitcasts;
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
pub use framebuffer_fetch::read_colors_from_outputs;
pub use interface_names::{has_location, is_between_stages, name_interface};
pub use operators::lacks_compound_form;
pub use stage_io::declare_stage_io;
pub use synchronisation::Barriers;
