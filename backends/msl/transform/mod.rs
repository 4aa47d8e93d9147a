//! The transforms that only MSL needs.

mod argument_buffers;
mod array_lengths;
mod atomics;
mod builtins;
mod bundle_globals;
mod gather_variables;
mod globals_as_parameters;
mod group_buffers;
mod numeric;
mod packed_vectors;
mod stage_io;
mod subgroups;
mod switch_returns;
mod textures;
mod threadgroup_in_kernel;
mod threadgroup_struct;
mod unknown_zero;

pub use argument_buffers::use_argument_buffers;
pub use array_lengths::{ArrayLengths, is_runtime_sized_pointer};
pub use builtins::lower_builtins;
pub use globals_as_parameters::{EntryArguments, pass_globals_as_parameters};
pub use group_buffers::{GroupBuffer, declare_group_buffers, open_group_buffers};
pub use numeric::lacks_compound_form;
pub use packed_vectors::access_packed_vectors;
pub use stage_io::declare_stage_io;
pub use subgroups::mask_ballots;
pub use switch_returns::hide_returns_in_switches;
pub use threadgroup_in_kernel::declare_threadgroup_in_kernel;
pub use threadgroup_struct::{pack_threadgroup_struct, threadgroup_length};
pub use unknown_zero::{UNKNOWN_ZERO, provide_unknown_zero};
