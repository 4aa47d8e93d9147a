//! Names, as the linker, the resolver and the reader of SPIR-V all see them: nested scopes, the
//! names that WGSL declares outside them, and what to say of a name that is in neither.

pub mod foreign;
pub mod predeclared;
mod table;

pub use self::table::{ScopeStart, Scopes};
use crate::base::Span;
use crate::diagnostics::{ErrorCode, Problem};
use crate::types::Types;

pub fn is_predeclared(name: &str) -> bool {
    predeclared::lookup(name, &mut Types::default()).is_some()
}

pub fn undeclared(name: &str, span: Span) -> Problem {
    Problem::error(ErrorCode::UnknownName, span, format!("cannot find `{name}` in this scope"))
}

/// [`undeclared`], with advice or the nearest name among the `declared` and the predeclared.
pub fn unknown_name<'a>(
    name: &str,
    span: Span,
    declared: impl Iterator<Item = &'a str>,
) -> Problem {
    if let Some(advice) = foreign::advice(name) {
        return advice.add_to(undeclared(name, span), span);
    }
    let predeclared = predeclared::names();
    let mut candidates: Vec<&str> = declared.collect();
    candidates.extend(predeclared.iter().map(String::as_str));
    undeclared(name, span).did_you_mean(name, candidates)
}
