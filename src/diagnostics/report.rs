//! Diagnostics as a host sees them: plain data, with places in every unit that it may need.

use std::cmp::Reverse;
use std::ops::{Deref, Range};
use std::sync::Arc;

use super::{MOST_PROBLEMS, Problem, Severity, Sources};
use crate::base::Arrange;

/// Errors and warnings, in source order.
///
/// They dereference to a slice, and display as they would on a terminal without colour.
#[derive(Clone, Default)]
pub struct Diagnostics {
    items: Vec<Diagnostic>,
    omitted: usize,
    pub(super) sources: Option<Arc<Sources>>,
}

/// One error, warning or remark.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Diagnostic {
    /// Whether it rejects the shader.
    pub severity: Severity,
    /// The stable name of its kind, which `wgslc --explain` takes.
    pub code: &'static str,
    /// One sentence, with code in backquotes.
    pub message: String,
    /// Where it is; `None` if it is about the options rather than the text.
    pub location: Option<Location>,
    /// Remarks on that place and on others that explain it.
    pub labels: Vec<Label>,
    /// Further facts.
    pub notes: Vec<String>,
    /// What to do about it.
    pub help: Option<String>,
    /// An edit that would mend it.
    pub replacement: Option<Replacement>,
}

/// A remark on a place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Label {
    /// The place.
    pub location: Location,
    /// The remark.
    pub message: String,
}

/// A suggested edit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Replacement {
    /// The text to remove; empty for an insertion.
    pub location: Location,
    /// The text to put there.
    pub text: String,
}

/// A range of text in one source.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Location {
    /// The name of the source.
    pub source: String,
    /// The range in the source's UTF-8.
    pub bytes: Range<usize>,
    /// The line where it starts, from 1, counting WGSL's line breaks. WebGPU's `lineNum`.
    pub line: usize,
    /// The character where it starts in that line, from 1.
    pub column: usize,
    /// The same range as `GPUCompilationMessage` counts it.
    pub utf16: Utf16Location,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) file: usize,
}

/// A range of text in UTF-16 code units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Utf16Location {
    /// Where it starts in its line, from 1. WebGPU's `linePos`.
    pub position: usize,
    /// Where it starts in the source, from 0.
    pub offset: usize,
    /// How long it is.
    pub length: usize,
}

impl Diagnostics {
    pub(crate) fn new(problems: impl IntoIterator<Item = Problem>, sources: &Arc<Sources>) -> Self {
        let problems = Vec::from_iter(problems);
        if problems.is_empty() { Self::default() } else { Self::of_some(problems, sources) }
    }

    fn of_some(mut problems: Vec<Problem>, sources: &Arc<Sources>) -> Self {
        // Errors go first while the list is cut, so that warnings cannot crowd them out.
        problems.arrange_by_key(|problem| (Reverse(problem.0.severity), problem.0.span));
        problems.dedup_by(|a, b| a.0.span == b.0.span && a.0.message == b.0.message);
        let omitted = problems.len().saturating_sub(MOST_PROBLEMS);
        problems.truncate(MOST_PROBLEMS);
        problems.arrange_by_key(|problem| problem.0.span);
        let items = problems.into_iter().map(|problem| Diagnostic::new(problem, sources)).collect();
        Self { items, omitted, sources: Some(Arc::clone(sources)) }
    }

    /// Whether any of them rejects the shader.
    pub fn has_errors(&self) -> bool {
        self.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
    }

    /// Drops those that `keep` refuses, such as warnings that the host does not want shown.
    pub fn retain(&mut self, keep: impl FnMut(&Diagnostic) -> bool) {
        self.items.retain(keep);
    }

    /// Adds a note to each diagnostic that has no location, such as one that names its module.
    pub fn note_unplaced(&mut self, note: &str) {
        let unplaced = self.items.iter_mut().filter(|diagnostic| diagnostic.location.is_none());
        unplaced.for_each(|diagnostic| diagnostic.notes.push(note.to_owned()));
    }

    /// How many more were found than the 100 that are kept.
    pub fn omitted(&self) -> usize {
        self.omitted
    }
}

impl Diagnostic {
    fn new(problem: Problem, sources: &Sources) -> Self {
        let fix = problem.fix(sources.text());
        let details = *sources.name_macros(problem).0;
        let label = |(span, message)| Label { location: sources.locate(span), message };
        let replacement = |(span, text)| Replacement { location: sources.locate(span), text };
        Self {
            severity: details.severity,
            code: details.code.into_str(),
            message: details.message,
            location: details.span.map(|span| sources.locate(span)),
            labels: details.labels.into_iter().map(label).collect(),
            notes: details.notes,
            help: details.help,
            replacement: fix.filter(|&(span, _)| sources.is_as_written(span)).map(replacement),
        }
    }
}

impl Deref for Diagnostics {
    type Target = [Diagnostic];

    fn deref(&self) -> &[Diagnostic] {
        &self.items
    }
}

impl<'a> IntoIterator for &'a Diagnostics {
    type Item = &'a Diagnostic;
    type IntoIter = std::slice::Iter<'a, Diagnostic>;

    fn into_iter(self) -> Self::IntoIter {
        self.items.iter()
    }
}

impl std::error::Error for Diagnostics {}
