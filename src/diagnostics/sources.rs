//! The text of a module, and the way from a span to a named source, a line and a column.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;
use wgslc_syntax::is_line_break;

use super::expansion::{Expansion, Provenance, shifted};
use super::{Location, Problem, Source, Utf16Location};
use crate::base::Span;

/// A module's sources, joined into the one text that spans count in.
#[derive(Debug, Default)]
pub struct Sources {
    text: String,
    files: SmallVec<[File; 1]>,
    /// Names that the linker wrote after the files: where each starts, and what it stands for.
    respelled: Vec<(u32, Span)>,
    /// Text between the files that our preprocessor made of them, in order.
    expansions: Vec<Expansion>,
    /// What each `#line` says, by where the line after it starts.
    markers: BTreeMap<usize, LineMarker>,
    /// The files that are known only from markers, and so have no text.
    marked_files: BTreeMap<String, usize>,
}

#[derive(Clone, Copy, Debug)]
struct LineMarker {
    file: usize,
    /// From 1.
    line: usize,
}

#[derive(Debug)]
struct File {
    name: String,
    range: Range<usize>,
    /// Found when a diagnostic first needs them.
    lines: OnceLock<Vec<LineStart>>,
    /// In order, if a preprocessor wrote the file.
    origins: Vec<LineOrigin>,
}

impl File {
    fn new(name: &str, range: Range<usize>) -> Self {
        Self { name: name.to_owned(), range, lines: OnceLock::new(), origins: Vec::new() }
    }
}

/// From `line` on, a file's lines are those of the file `original` from `original_line` on.
#[derive(Clone, Copy, Debug)]
struct LineOrigin {
    line: usize,
    original: usize,
    original_line: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct LineStart {
    bytes: usize,
    utf16: usize,
}

impl Sources {
    /// A module of one source.
    #[inline]
    pub fn new(name: &str, text: &str) -> Self {
        let files = SmallVec::from_buf([File::new(name, 0..text.len())]);
        Self { text: text.to_owned(), files, ..Self::default() }
    }

    fn push_text(&mut self, text: &str) -> Range<usize> {
        if !self.files.is_empty() {
            // Ends a comment on the last line of the source before.
            self.text.push('\n');
        }
        self.text.push_str(text);
        self.text.len() - text.len()..self.text.len()
    }

    pub fn push(&mut self, name: &str, text: &str) {
        let range = self.push_text(text);
        self.files.push(File::new(name, range));
    }

    /// How many bytes the text would have with `source` added.
    pub fn len_with(&self, source: &Source) -> usize {
        let texts = source.originals.values().chain([&source.text, &self.text]);
        texts.chain(source.provenance.iter().map(|it| &it.written.text)).map(String::len).sum()
    }

    /// How many bytes the host gave, which a macro cannot add to.
    pub fn written_len(&self) -> usize {
        self.text.len() - self.expansions.iter().map(|it| it.text.range().len()).sum::<usize>()
    }

    /// Adds a host's source, after the files that it was made from. Returns its place in the text.
    pub fn add(&mut self, source: &Source, problems: &mut Vec<Problem>) -> Range<usize> {
        if let Some(provenance) =
            source.provenance.as_ref().filter(|it| !it.runs.is_empty() || !it.warnings.is_empty())
        {
            return self.add_expansion(&source.text, provenance, problems);
        }
        let (first, names) = (self.files.len(), Vec::from_iter(source.originals.keys()));
        source.originals.iter().for_each(|(name, text)| self.push(name, text));
        self.push(&source.name, &source.text);
        let file = &mut self.files[first + names.len()];
        file.origins.extend(source.origins.iter().map(|(&line, &(ref name, original_line))| {
            LineOrigin {
                line,
                original: first + names.partition_point(|other| *other < name),
                original_line,
            }
        }));
        file.range.clone()
    }

    fn add_expansion(
        &mut self,
        text: &str,
        Provenance { written, runs, warnings }: &Provenance,
        problems: &mut Vec<Problem>,
    ) -> Range<usize> {
        let written_start = self.append(written) as u32;
        for mut warning in warnings.iter().cloned() {
            let details = &mut *warning.0;
            let spans = details.labels.iter_mut().map(|(span, _)| span).chain(&mut details.span);
            spans.for_each(|span| *span = shifted(*span, written_start));
            problems.push(warning);
        }
        let range = self.push_text(text);
        let text = Span::new(range.start as u32, range.end as u32);
        self.expansions.push(Expansion { text, runs: Arc::clone(runs), written_start });
        range
    }

    /// Adds all of `other`, and returns where it starts.
    fn append(&mut self, other: &Self) -> usize {
        let (offset, first) = (self.push_text(&other.text).start, self.files.len());
        self.files.extend(other.files.iter().map(|file| File {
            name: file.name.clone(),
            range: file.range.start + offset..file.range.end + offset,
            lines: OnceLock::new(),
            origins: Vec::from_iter(
                file.origins.iter().map(|&it| LineOrigin { original: it.original + first, ..it }),
            ),
        }));
        self.expansions.extend(other.expansions.iter().map(|it| Expansion {
            text: shifted(it.text, offset as u32),
            runs: Arc::clone(&it.runs),
            written_start: it.written_start + offset as u32,
        }));
        let markers = other.markers.iter();
        self.markers.extend(
            markers.map(|(at, &it)| (at + offset, LineMarker { file: it.file + first, ..it })),
        );
        offset
    }

    /// Obeys a `#line`: the line at `offset` is called `line`, of the file `name` or of the same.
    pub fn renumber(&mut self, offset: u32, name: Option<&str>, line: usize) {
        let (index, bytes) = self.place(Span::new(offset, offset));
        let file = match name {
            None => self.marker(index, bytes.start).map_or(index, |(_, marker)| marker.file),
            Some(name) if name == self.files[index].name => index,
            Some(name) if let Some(&file) = self.marked_files.get(name) => file,
            Some(name) => {
                self.marked_files.insert(name.to_owned(), self.files.len());
                self.push(name, "");
                self.files.len() - 1
            }
        };
        self.markers.insert(self.files[index].range.start + bytes.start, LineMarker { file, line });
    }

    /// How many other files [`Self::renumber`] has been told of.
    pub fn marked_names(&self) -> usize {
        self.marked_files.len()
    }

    /// The marker that holds at `offset` in the file `index`, with its own offset there.
    fn marker(&self, index: usize, offset: usize) -> Option<(usize, LineMarker)> {
        let start = self.files[index].range.start;
        let (at, &marker) = self.markers.range(start..=start + offset).next_back()?;
        Some((at - start, marker))
    }

    /// What people call a line of the file `index`: a file, and a number from 1.
    fn numbered(&self, index: usize, line: usize) -> (usize, usize) {
        let file = self.file(index);
        match self.marker(index, file.lines[line].bytes) {
            Some((at, marker)) => (marker.file, (marker.line + line - file.line_of(at)).max(1)),
            None => (index, line + 1),
        }
    }

    /// A span that reads as `name`, and is located at `written`. No file may be added after it.
    pub fn respell(&mut self, written: Span, name: &str) -> Span {
        self.text.push('\n');
        let start = self.text.len() as u32;
        self.text.push_str(name);
        self.respelled.push((start, written));
        Span::new(start, self.text.len() as u32)
    }

    /// Each span that was given to [`Self::respell`], with the one that it returned.
    pub fn respellings(&self) -> impl Iterator<Item = (Span, Span)> {
        self.respelled.iter().map(|&(start, written)| {
            let length = self.text[start as usize..].lines().next().map_or(0, str::len);
            (written, Span::new(start, start + length as u32))
        })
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

    fn before_respelling(&self, span: Span) -> Span {
        let respelled = self.respelled.partition_point(|&(start, _)| start <= span.start);
        respelled.checked_sub(1).map_or(span, |index| self.respelled[index].1)
    }

    fn expansion_at(&self, span: Span) -> Option<&Expansion> {
        let after = self.expansions.partition_point(|it| it.text.start <= span.start);
        self.expansions[..after].last().filter(|it| span.start <= it.text.end)
    }

    fn file_at(&self, offset: u32) -> usize {
        self.files.partition_point(|file| file.range.start <= offset as usize) - 1
    }

    /// Says which macros the text that a problem is about comes from.
    pub(super) fn name_macros(&self, problem: Problem) -> Problem {
        let span = problem.0.span.map(|span| self.before_respelling(span));
        match span.and_then(|span| Some((span, self.expansion_at(span)?))) {
            Some((span, expansion)) => expansion.name_macros(span, problem, self),
            None => problem,
        }
    }

    /// The file that `span` starts in, and its bytes there.
    fn place(&self, span: Span) -> (usize, Range<usize>) {
        let mut span = self.before_respelling(span);
        while let Some(expansion) = self.expansion_at(span) {
            span = expansion.trace(span, |one, other| self.file_at(one) == self.file_at(other));
        }
        let (index, span) = (self.file_at(span.start), span.range());
        let range = &self.files[index].range;
        let [start, end] = [span.start, span.end.max(span.start)]
            .map(|offset| self.text[range.clone()].floor_char_boundary(offset - range.start));
        (index, start..end)
    }

    /// The file and line that a person wrote, for a line of the file `index`.
    fn origin(&self, index: usize, line: usize) -> Option<(usize, usize)> {
        let origins = &self.files[index].origins;
        let origin =
            &origins[origins.partition_point(|origin| origin.line <= line).checked_sub(1)?];
        let line = origin.original_line.saturating_add(line - origin.line);
        (line < self.file(origin.original).lines.len()).then_some((origin.original, line))
    }

    /// The file, by position and name, and the line from 1 that [`Self::locate`] would give.
    pub fn line(&self, span: Span) -> (usize, &str, usize) {
        let (index, bytes) = self.place(Span::new(span.start, span.start));
        let line = self.file(index).line_of(bytes.start);
        let (index, line) = self.origin(index, line).unwrap_or((index, line));
        let (index, line) = self.numbered(index, line);
        (index, &self.files[index].name, line)
    }

    /// The original file and offset of a span's start or end, in the file `index`.
    fn trace(&self, index: usize, offset: usize, is_end: bool) -> Option<(usize, usize)> {
        let file = self.file(index);
        let line = file.line_of(offset);
        let (original, original_line) = self.origin(index, line)?;
        let written = self.file(original);
        let (from, to) = (file.line(line), written.line(original_line));
        let column = offset.min(from.end) - from.start;
        let column = align(&file.text[from], &written.text[to.clone()], column, is_end);
        Some((original, written.text.floor_char_boundary(to.start + column)))
    }

    /// Whether the person wrote the very text at `span`, so that an edit of it applies there.
    pub(super) fn is_as_written(&self, span: Span) -> bool {
        let Location { source, file, bytes, .. } = self.locate(span);
        source == self.files[file].name
            && self.text.get(span.range()) == Some(&self.file(file).text[bytes])
    }

    /// Where a person wrote the text at `span`.
    pub fn locate(&self, span: Span) -> Location {
        let (mut index, Range { mut start, mut end }) = self.place(span);
        if let Some((original, offset)) = self.trace(index, start, false) {
            let last = self
                .trace(index, end, true)
                .filter(|&(file, last)| file == original && last >= offset);
            (index, start, end) = (original, offset, last.map_or(offset, |(_, last)| last));
        }
        let file = self.file(index);
        let line = file.line_of(start);
        let (named, number) = self.numbered(index, line);
        let before = &file.text[file.lines[line].bytes..start];
        let position = utf16_length(before);
        Location {
            source: self.files[named].name.clone(),
            bytes: start..end,
            line: number,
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

/// Where `offset` in a preprocessor's `output` line is in the `written` one. What the two start and
/// end with is in the same place; the text between stands for all that is between.
fn align(output: &str, written: &str, offset: usize, is_end: bool) -> usize {
    let same = |pair: &(u8, u8)| pair.0 == pair.1;
    let prefix = output.bytes().zip(written.bytes()).take_while(same).count();
    let suffix = output.bytes().rev().zip(written.bytes().rev()).take_while(same).count();
    let suffix = suffix.min(output.len().min(written.len()) - prefix);
    match output.len() - offset {
        _ if offset < prefix || offset == prefix && is_end => offset,
        rest if rest <= suffix => written.len() - rest,
        _ if is_end => written.len() - suffix,
        _ => prefix,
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
