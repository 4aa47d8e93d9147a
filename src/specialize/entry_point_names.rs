//! Gives entry points the names that the host wants in the output.

use foldhash::HashSet;

use crate::ast::Shader;
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::Options;

pub fn apply(shader: &mut Shader, options: &Options) -> Result<(), Problem> {
    if options.entry_point_names.is_empty() {
        return Ok(());
    }
    let mut taken = HashSet::default();
    for entry in &mut shader.entry_points {
        let own = shader.names.text(entry.name);
        let wanted = options.entry_point_names.get(own);
        let name = wanted.map_or(own, String::as_str);
        let fault = if wanted.is_some() && !is_identifier(name) {
            "it must be ASCII letters, digits and underscores, and start with a letter"
        } else if !taken.insert((entry.stage, name)) {
            "another entry point of its stage is"
        } else {
            entry.output_name = wanted.cloned();
            continue;
        };
        let message = format!("`{own}` cannot be called `{}`: {fault}", name.escape_debug());
        return Err(Problem::error(ErrorCode::InvalidArgument, entry.name.span(), message));
    }
    Ok(())
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
}
