//! What a host tells the preprocessor, and what the preprocessor asks of it.

use std::collections::BTreeMap;
use std::path::Path;

use crate::diagnostics::Source;

/// How sources are [preprocessed](crate::preprocess).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PreprocessorOptions {
    /// The text of each macro that is defined from the start, on one line. A name may have
    /// parameters, as in `MAX(a, b)`. A `#define` of such a macro is only its default, and is ignored.
    pub defines: BTreeMap<String, String>,
    /// The units of work that preprocessing may take, instead of a default that grows with the
    /// files that are read.
    pub budget: Option<u64>,
}

/// What an `#include` or an `#import` asks for.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Include<'a> {
    /// The path or name as it is written, without its quotes or angle brackets.
    pub path: &'a str,
    /// The name of the source that has the directive.
    pub from: &'a str,
    /// Whether the host's folders come before that of `from`, as they do for `#include <path>` and
    /// `#import name`.
    pub prefers_folders: bool,
}

impl Include<'_> {
    /// The folders to look in, in order, each with a path to look for there. A path that has no
    /// suffix may also stand for a `.wgsl` file.
    pub fn candidates<F: Copy>(&self, own_folder: F, folders: &[F]) -> Vec<(F, String)> {
        let mut folders = folders.to_vec();
        folders.insert(if self.prefers_folders { folders.len() } else { 0 }, own_folder);
        let mut paths = vec![self.path.replace('\\', "/")];
        if Path::new(&paths[0]).extension().is_none() {
            paths.insert(0, format!("{}.wgsl", paths[0]));
        }
        let in_folder = |folder| paths.iter().map(move |path| (folder, path.clone()));
        folders.into_iter().flat_map(in_folder).collect()
    }
}

/// Gives the text of included files. A closure from an [`Include`] to an `Option<Source>` is one.
///
/// Sources with the same name are the same file, which `#import` brings in once. So a loader gives
/// a file one name, whatever path leads to it.
pub trait IncludeLoader {
    /// The file, if there is one. The error says why it cannot or may not be read.
    fn load(&mut self, include: &Include) -> Result<Option<Source>, String>;
}

impl<F: FnMut(&Include) -> Option<Source>> IncludeLoader for F {
    fn load(&mut self, include: &Include) -> Result<Option<Source>, String> {
        Ok(self(include))
    }
}

/// A loader of sources that are in memory, and whose names are paths such as `utils/srgb.wgsl`.
#[derive(Clone, Debug)]
pub struct IncludeSet<'a> {
    sources: BTreeMap<String, &'a Source>,
    folders: Vec<&'a str>,
}

impl<'a> IncludeSet<'a> {
    /// Looks beside the including source, and in `folders`.
    pub fn new(sources: &'a [Source], folders: &[&'a str]) -> Self {
        let sources = sources.iter().rev().map(|source| (normalize(source.name()), source));
        Self { sources: sources.collect(), folders: folders.to_vec() }
    }
}

impl IncludeLoader for IncludeSet<'_> {
    fn load(&mut self, include: &Include) -> Result<Option<Source>, String> {
        let own_folder = &include.from[..include.from.rfind(['/', '\\']).map_or(0, |at| at + 1)];
        let find = |(folder, path): (&str, String)| {
            let stands_alone = folder.is_empty() || path.starts_with('/');
            let path = if stands_alone { path } else { format!("{folder}/{path}") };
            self.sources.get(&normalize(&path)).copied().cloned()
        };
        Ok(include.candidates(own_folder, &self.folders).into_iter().find_map(find))
    }
}

/// The path without `.`, and without each `..` that can be resolved.
fn normalize(path: &str) -> String {
    let mut segments = Vec::new();
    for (index, segment) in path.split(['/', '\\']).enumerate() {
        match segment {
            "." => {}
            "" if index > 0 => {}
            ".." if segments.last().is_some_and(|last| !matches!(*last, ".." | "")) => {
                segments.pop();
            }
            _ => segments.push(segment),
        }
    }
    segments.join("/")
}
