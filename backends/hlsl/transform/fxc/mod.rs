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

pub use bitcasts::shield_bitcasts;
pub use dead_code::guard_dead_code;
pub use gradient_inputs::check_gradient_inputs;
pub use gradient_loops::keep_gradient_loops;
pub use returns::{end_with_return, keep_call_results, return_in_first_branch};
pub use store_loops::isolate_stores;
pub use stores::avoid_unaddressable_stores;
pub use switches::remove_switches;
pub use truncation::truncate_by_rounding;
pub use uniform_loads::load_settled_atomics_plainly;
