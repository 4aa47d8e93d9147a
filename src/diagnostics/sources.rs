//! The text of a module, and the way from a span to a named source, a line and a column.

use std::ops::Range;
use std::sync::OnceLock;

use wgslc_syntax::is_line_break;

use super::{Location, Utf16Location};
use crate::ast::Span;

/// A module's sources, joined into the one text that spans count in.
#[derive(Debug, Default)]
pub struct Sources {
    text: String,
    files: Vec<File>,
}

#[derive(Debug)]
struct File {
    name: String,
    range: Range<usize>,
    /// Found when a diagnostic first needs them.
    lines: OnceLock<Vec<LineStart>>,
}

#[derive(Clone, Copy, Debug, Default)]
struct LineStart {
    bytes: usize,
    utf16: usize,
}

impl Sources {
    /// A module of one source.
    pub fn new(name: &str, text: &str) -> Self {
        let mut sources = Self::default();
        sources.push(name, text);
        sources
    }

    pub fn push(&mut self, name: &str, text: &str) {
        if !self.files.is_empty() {
            // Ends a comment on the last line of the source before.
            self.text.push('\n');
        }
        let range = self.text.len()..self.text.len() + text.len();
        self.text.push_str(text);
        self.files.push(File { name: name.to_owned(), range, lines: OnceLock::new() });
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The name and text of each source. [`Location::file`] counts in this order.
    pub fn files(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.files.iter().map(|file| (file.name.as_str(), &self.text[file.range.clone()]))
    }

    pub(super) fn file(&self, index: usize) -> SourceFile<'_> {
        let file = &self.files[index];
        let text = &self.text[file.range.clone()];
        SourceFile { text, lines: file.lines.get_or_init(|| line_starts(text)) }
    }

    /// Where `span` is in the source that it starts in.
    pub fn locate(&self, span: Span) -> Location {
        let span = span.range();
        let index = self.files.partition_point(|file| file.range.start <= span.start) - 1;
        let (File { name, range, .. }, file) = (&self.files[index], self.file(index));
        let [start, end] = [span.start, span.end]
            .map(|offset| file.text.floor_char_boundary(offset.saturating_sub(range.start)));
        let line = file.line_of(start);
        let before = &file.text[file.lines[line].bytes..start];
        let position = utf16_length(before);
        Location {
            source: name.clone(),
            bytes: start..end,
            line: line + 1,
            column: before.chars().count() + 1,
            utf16: Utf16Location {
                position: position + 1,
                offset: file.lines[line].utf16 + position,
                length: utf16_length(&file.text[start..end]),
            },
            file: index,
        }
    }
}

/// One source, with lines counted from zero.
#[derive(Clone, Copy)]
pub(super) struct SourceFile<'a> {
    pub text: &'a str,
    lines: &'a [LineStart],
}

impl SourceFile<'_> {
    pub fn line_of(self, offset: usize) -> usize {
        self.lines.partition_point(|line| line.bytes <= offset) - 1
    }

    /// A line's bytes without its line break; empty beyond the last line.
    pub fn line(self, line: usize) -> Range<usize> {
        let start_of =
            |line| self.lines.get(line).map_or(self.text.len(), |at: &LineStart| at.bytes);
        let start = start_of(line);
        start..start + self.text[start..start_of(line + 1)].trim_end_matches(is_line_break).len()
    }
}

fn line_starts(text: &str) -> Vec<LineStart> {
    let mut starts = vec![LineStart::default()];
    let mut utf16 = 0;
    for (offset, character) in text.char_indices() {
        utf16 += character.len_utf16();
        if is_line_break(character) && !text[offset..].starts_with("\r\n") {
            starts.push(LineStart { bytes: offset + character.len_utf8(), utf16 });
        }
    }
    starts
}

fn utf16_length(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.encode_utf16().count() }
}
