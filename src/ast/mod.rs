//! The typed AST: what the resolver builds, transforms rewrite and printers print.
//!
//! No alias or abstract type is left in it, and loads, conversions and splats are explicit.
//! `docs/architecture.md` lists its invariants.

#[cfg(test)]
pub mod dump;
mod expr;
mod function;
mod interface;
mod memory;
mod name;
mod program;
mod shader;
mod spelling;
mod stmt;
mod texture;
mod ty;
mod types;
mod value;
mod walk;

pub use expr::*;
pub use function::*;
pub use interface::*;
pub use memory::*;
pub use name::*;
pub use program::*;
pub use shader::*;
pub use stmt::*;
pub use texture::*;
pub use ty::*;
pub use types::*;
pub use value::*;
pub use wgslc_syntax::arena::{Arena, Id, List};
pub use wgslc_syntax::{BinaryOp, Span, UnaryOp};
