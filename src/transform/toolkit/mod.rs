//! What transforms are written with: a [`Builder`] that makes code, [`Term`]s that combine with
//! Rust's operators, and [`rewrite`], which walks the code that is there.

mod builder;
mod helper;
mod rewrite;
mod search;
mod term;

pub use builder::{Builder, edit};
pub use rewrite::{Rewrite, rewrite, rewrite_chosen, rewrite_exprs, rewrite_stmts};
pub use search::holds;
pub use term::{Term, select};
