//! WGSL's builtin functions: one static table, and overload resolution against it.

mod candidates;
mod names;
mod overload;
mod pattern;
mod row;
mod table;
mod texture;
mod texture_form;

pub use candidates::nearest_candidates;
pub use names::Builtin;
pub use overload::{MOST_ARGUMENTS, resolve};
pub use row::{Family, Uniformity};
pub use texture::TextureCall;
