//! What an options file says, and which of it holds for a shader, a variant and a target.

use std::path::Path;

use wgslc::flags::Flag;

use super::Layer;
use super::pattern::ShaderPattern;
use crate::cli::format::Backend;

/// The variant whose outputs have the shader's plain name.
pub const DEFAULT_VARIANT: &str = "default";

#[derive(Default)]
pub struct OptionsFile {
    pub targets: Vec<Backend>,
    /// Those of `--unset` that the file lacks.
    pub absent_keys: Vec<String>,
    pub patterns: Vec<ShaderPattern>,
    /// In the order in which they apply: the top, the sections, and then the variants.
    pub tables: Vec<FlagTable>,
}

/// The top of the file, a section or a variant, with its tables for targets.
#[derive(Default)]
pub struct FlagTable {
    /// Its index among the patterns, if it is a section or a variant of one.
    pub section: Option<usize>,
    pub variant: Option<String>,
    /// Those of the targets' tables come last, here and in `skips`.
    pub entries: Vec<FileEntry>,
    pub skips: Vec<(Option<Backend>, bool)>,
}

pub struct FileEntry {
    pub flag: &'static Flag,
    pub layer: Layer,
    /// Whether the value is `false`, which undoes a `true` in an outer or earlier table.
    pub is_off: bool,
}

impl OptionsFile {
    pub fn entries(&self) -> impl Iterator<Item = &FileEntry> {
        self.tables.iter().flat_map(|table| &table.entries)
    }

    /// The tables of the shader and of all its variants. With no shader, those that every one has.
    pub fn tables_of(&self, shader: Option<&Path>) -> Vec<&FlagTable> {
        let matches = |pattern: &ShaderPattern| shader.is_some_and(|path| pattern.matches(path));
        let matched = Vec::from_iter(self.patterns.iter().map(matches));
        self.tables.iter().filter(|table| table.section.is_none_or(|it| matched[it])).collect()
    }
}

/// The layers of `tables`, but for those that are turned off for `target`.
pub fn standing_layers<'a>(tables: &[&'a FlagTable], target: Option<Backend>) -> Vec<&'a Layer> {
    let mut standing = Vec::<&FileEntry>::new();
    for table in tables {
        let undo = |standing: &mut Vec<&FileEntry>, is_for: &dyn Fn(Option<Backend>) -> bool| {
            for off in table.entries.iter().filter(|it| it.is_off && is_for(it.layer.target)) {
                standing.retain(|entry| entry.flag.name != off.flag.name);
            }
        };
        undo(&mut standing, &|scope| scope.is_none());
        standing.extend(&table.entries);
        undo(&mut standing, &|scope| scope.is_some() && Backend::covers(scope, target));
    }
    standing.into_iter().map(|entry| &entry.layer).collect()
}

/// What the last `skip` of `tables` says of `target`.
pub fn is_skipped(tables: &[&FlagTable], target: Option<Backend>) -> bool {
    let mut skips = tables.iter().flat_map(|table| &table.skips);
    let last = skips.rfind(|&&(scope, _)| scope.is_none() || Backend::covers(scope, target));
    last.is_some_and(|&(_, is_on)| is_on)
}
