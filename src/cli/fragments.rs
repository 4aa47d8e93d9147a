//! A folder may hold files that make sense only within the shaders that include them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::stages::STAGE_NAMES;
use super::{input, paths};

/// Whether a file that is rejected alone is only a part of others: it is among the `included`, and
/// shows no entry point.
pub fn is_fragment(file: &Path, included: &BTreeSet<PathBuf>) -> bool {
    let has_no_entry_point = |text: String| {
        let mut code = text.lines().map(|line| line.split_once("//").map_or(line, |it| it.0));
        let names_stage =
            |rest: &str| STAGE_NAMES.iter().any(|it| rest.starts_with(it.stage.name()));
        !code.any(|line| line.split('@').skip(1).any(names_stage))
    };
    included.contains(&paths::resolve(file)) && input::read_text(file).is_ok_and(has_no_entry_point)
}
