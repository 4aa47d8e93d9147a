//! Workarounds for what FXC refuses or miscompiles, and DXC does not.

mod bitcasts;
mod gradient_loops;
mod returns;
mod stores;
mod switches;

pub use bitcasts::shield_bitcasts;
pub use gradient_loops::keep_gradient_loops;
pub use returns::end_with_return;
pub use stores::avoid_unaddressable_stores;
pub use switches::remove_trivial_switches;
