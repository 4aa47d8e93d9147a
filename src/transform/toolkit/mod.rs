//! What transforms are written with: a [`Builder`] that makes code, [`Term`]s that combine with
//! Rust's operators, [`ExprRules`] that replace expressions, and a [`Rewriter`] for statements.

mod builder;
mod helper;
mod rewrite;
mod rules;
mod term;

pub use builder::{Builder, edit};
pub use rewrite::{Rewriter, replace_stmts, rewrite_where};
pub use rules::{ExprRule, ExprRules, Node, apply_plain_rules, apply_rules, rewrite_exprs};
pub use term::{Term, select};
