//! Workarounds for what DXC refuses, crashes on or miscompiles, and FXC does not.

mod folding;
mod infinities;
mod lone_elements;
mod private_copies;
mod workgroup_stores;

pub use infinities::hide_infinities;
pub use lone_elements::copy_lone_elements_by_member;
pub use private_copies::assign_copied_variables;
pub use workgroup_stores::keep_workgroup_stores;
