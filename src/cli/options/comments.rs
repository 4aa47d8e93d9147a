//! The flags that a shader gives itself, as `// flags: ...` or `// flags TARGET: ...`.

use std::path::Path;

use super::{Layer, words};
use crate::cli::format::Backend;
use crate::cli::{Failure, input};

/// Reads the comments at the top of a shader.
pub fn flags_in_comments(shader: &Path) -> Result<Vec<Layer>, Failure> {
    let source = input::read_text(shader)?;
    let mut layers = Vec::new();
    for (line, number) in source.lines().map(str::trim).zip(1..) {
        let Some(comment) = line.strip_prefix("//").or(line.is_empty().then_some("")) else {
            break;
        };
        let Some((head, flags)) = comment.split_once(':') else { continue };
        let target = match head.split_whitespace().collect::<Vec<_>>()[..] {
            ["flags"] => Ok(None),
            ["flags", name] => Backend::named(name).map(Some),
            _ => continue,
        };
        let folder = shader.parent().unwrap_or(shader);
        let layer = target.and_then(|target| words::parse(target, flags, folder));
        let at_line = |message| format!("{}:{number}: {message}", shader.display());
        layers.push(layer.map_err(at_line).map_err(Failure::Trouble)?);
    }
    Ok(layers)
}
