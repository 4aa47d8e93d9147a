//! Workarounds for what DXC refuses, crashes on or miscompiles, and FXC does not.

mod derivatives;
mod folding;
mod infinities;
mod private_copies;
mod snapshots;
mod workgroup_stores;

pub use derivatives::anchor_derivatives;
pub use infinities::hide_infinities;
pub use private_copies::assign_copied_variables;
pub use snapshots::keep_snapshots;
pub use workgroup_stores::keep_workgroup_stores;
