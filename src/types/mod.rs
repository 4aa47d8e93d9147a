//! WGSL's types with their layout, constant values of them, and the names that they hold.

mod interface;
mod memory;
mod mention;
mod name;
mod scalar;
mod spelling;
mod table;
mod texture;
mod ty;
mod value;

pub use interface::*;
pub use memory::*;
pub use mention::*;
pub use name::*;
pub use scalar::*;
pub use table::*;
pub use texture::*;
pub use ty::*;
pub use value::*;
