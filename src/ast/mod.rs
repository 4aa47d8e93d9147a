//! The typed AST: what the resolver builds, transforms rewrite and printers print.
//!
//! No alias or abstract type is left in it, and loads, conversions and splats are explicit.
//! `docs/architecture.md` lists its invariants.

mod directory;
#[cfg(test)]
pub mod dump;
mod expr;
mod extended;
mod form;
mod function;
mod intrinsic;
mod program;
mod shader;
mod stmt;
mod varying;
mod walk;

pub use directory::*;
pub use expr::*;
pub use extended::*;
pub use form::*;
pub use function::*;
pub use intrinsic::*;
pub use program::*;
pub use shader::*;
pub use stmt::*;
pub use varying::Varying;
pub use walk::*;
