//! WGSL's types with their layout, constant values of them, and the names that they hold.

mod interface;
mod memory;
mod mention;
mod name;
mod ray;
mod scalar;
mod spelling;
mod subgroup_matrix;
mod table;
mod texture;
mod ty;
mod value;

pub use interface::*;
pub use memory::*;
pub use mention::*;
pub use name::*;
pub use ray::*;
pub use scalar::*;
pub use subgroup_matrix::*;
pub use table::*;
pub use texture::*;
pub use ty::*;
pub use value::*;
