//! WGSL's syntax: a logos lexer, an LALRPOP parser and the tree that they build.
//!
//! This crate is part of `wgslc`, kept apart so that generated code stays out of the edit loop.

pub mod arena;
mod builder;
mod driver;
mod error;
mod explain;
mod foreign;
pub mod grouping;
mod half;
mod lexer;
mod literal;
mod operator;
mod parser;
mod recovery;
mod repair;
mod reserved;
mod span;
mod symbol;
#[cfg(test)]
mod tests;
mod token;
pub mod tree;
pub mod wesl;
mod words;

pub use error::{MOST_PROBLEMS, SyntaxError, SyntaxErrorKind};
pub use foreign::{HOST_DIRECTIVE_HELP, foreign_directive, foreign_type};
pub use half::round_to_f16;
pub use lexer::{block_comment_length, is_line_break, line_comment_length};
pub use operator::{BinaryOp, UnaryOp};
pub use parser::{File, parse, parse_file};
pub use reserved::{is_identifier, is_literal};
pub use span::Span;
pub use symbol::{Symbol, Symbols};
pub use words::WordFilter;
