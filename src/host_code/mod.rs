//! Code for the host, in its own language, that has a module's structures, constants and bindings.
//! `docs/hosts/host-code.md` describes it.
//!
//! It is made from reflection alone. `structure.rs` and `facts.rs` decide what there is to say, and
//! a file for each language spells that. `support/` has the text that does not depend on the module.

/// Adds a line to a `String`.
macro_rules! put {
    ($text:expr, $($format:tt)*) => {{
        $text.push_str(&format!($($format)*));
        $text.push('\n');
    }};
}

mod c;
mod constants;
mod facts;
mod layout_entries;
mod names;
mod rust;
mod shape;
mod structure;
mod typescript;

use crate::budget::{Budget, Work};
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::{HostCodeOptions, HostLanguage};
use crate::reflect::Reflection;

const HEADING: &str = "// Written by wgslc from a shader. Change the shader, and write this again.";

pub fn write(
    reflection: &Reflection,
    language: HostLanguage,
    options: &HostCodeOptions,
    budget: &Budget,
) -> Result<String, Problem> {
    let text = match language {
        HostLanguage::Rust => rust::write(reflection, options.glam, budget),
        HostLanguage::TypeScript => typescript::write(reflection, budget),
        HostLanguage::C => c::write(reflection, checked_prefix(&options.c_prefix)?, budget),
    };
    budget.spend(Work::Byte, text.len(), None);
    budget.check().map(|()| text)
}

fn checked_prefix(prefix: &str) -> Result<&str, Problem> {
    let is_word = prefix.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
    if is_word && !prefix.starts_with(|it: char| it.is_ascii_digit()) {
        return Ok(prefix);
    }
    let message = format!("{prefix:?} cannot start a name in C");
    Err(Problem::error(ErrorCode::UnsupportedByTarget, None, message))
}
