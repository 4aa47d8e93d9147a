//! The lines that one diagnostic shows, made fit for a terminal.
//!
//! Generated shaders have lines of megabytes, and any comment may hold control characters. So
//! codespan-reporting does not read the sources, but this copy of the few lines that it needs.

use std::collections::BTreeMap;
use std::ops::Range;

use codespan_reporting::files::{Error, Files};

use super::{Location, Sources};
use crate::base::Arrange;

/// A longer line is cut down to the text near its labels.
const LONGEST_LINE: usize = 200;
/// How many bytes of such a line are kept on each side of a label's ends.
const CONTEXT: usize = 40;
/// A label over more lines than this marks only its first.
const MOST_LINES: usize = 8;

#[derive(Default)]
pub struct Excerpt<'a> {
    text: String,
    views: Vec<FileView<'a>>,
    /// Where in `text` each line is, by file and line.
    lines: BTreeMap<(usize, usize), Range<usize>>,
    /// Each label's view, and where in `text` it is.
    pub ranges: Vec<(usize, Range<usize>)>,
    /// The true column of each label, by its start in `text`.
    columns: BTreeMap<usize, usize>,
}

/// A file, under the name and the numbers that a `#line` may give a part of it.
#[derive(PartialEq)]
struct FileView<'a> {
    file: usize,
    name: &'a str,
    /// What is added to a line's index to give its number.
    numbering: isize,
}

impl<'a> Excerpt<'a> {
    pub fn new(sources: &Sources, locations: &[&'a Location]) -> Self {
        let mut excerpt = Self::default();
        // For each line to show, the offsets in it where labels start and end.
        let mut points = BTreeMap::<_, Vec<usize>>::new();
        let (mut shown, mut views) = (Vec::new(), Vec::new());
        for location in locations {
            let file = sources.file(location.file);
            let first = file.line_of(location.bytes.start);
            let last = Some(file.line_of(location.bytes.end));
            let last = last.filter(|last| last - first < MOST_LINES).unwrap_or(first);
            // One line more, because a gap of one line between two labels is filled in.
            for line in first..=last + 1 {
                points.entry((location.file, line)).or_default();
            }
            shown.push([(first, location.bytes.start), (last, location.bytes.end)].map(
                |(line, offset)| {
                    let offset = offset.min(file.line(line).end);
                    points.entry((location.file, line)).or_default().push(offset);
                    (location.file, offset)
                },
            ));
            let numbering = location.line as isize - first as isize;
            let view = FileView { file: location.file, name: &location.source, numbering };
            views.push(excerpt.views.iter().position(|it| *it == view).unwrap_or(views.len()));
            excerpt.views.push(view);
        }

        let mut moved = BTreeMap::new();
        for ((index, line), mut points) in points {
            let (file, start) = (sources.file(index), excerpt.text.len());
            points.arrange();
            excerpt.copy_line(file.text, file.line(line), &points, |from, to| {
                moved.insert((index, from), to);
            });
            excerpt.lines.insert((index, line), start..excerpt.text.len());
        }
        for ((location, [start, end]), view) in locations.iter().zip(shown).zip(views) {
            excerpt.ranges.push((view, moved[&start]..moved[&end]));
            excerpt.columns.insert(moved[&start], location.column);
        }
        excerpt
    }

    /// Copies a line, and tells where each of the sorted `points` in it went.
    fn copy_line(
        &mut self,
        source: &str,
        line: Range<usize>,
        points: &[usize],
        mut moved: impl FnMut(usize, usize),
    ) {
        let context = if line.len() > LONGEST_LINE { CONTEXT } else { LONGEST_LINE };
        let mut copied = line.start;
        for &point in points {
            if point - copied > 2 * context {
                if copied > line.start || points[0] < point {
                    self.copy(&source[copied..source.floor_char_boundary(copied + context)]);
                }
                self.text.push_str("...");
                copied = source.floor_char_boundary(point - context);
            }
            self.copy(&source[copied..point]);
            moved(point, self.text.len());
            copied = point;
        }
        let end = source.floor_char_boundary(line.end.min(copied + context));
        self.copy(&source[copied..end]);
        self.text.push_str(if end < line.end { "...\n" } else { "\n" });
    }

    fn copy(&mut self, text: &str) {
        self.text.push_str(&printable(text));
    }
}

/// `text` without the characters that a terminal would obey or hide.
pub fn printable(text: &str) -> String {
    let replace = |character| match character {
        '\t' | '\n' => character,
        // Invisible characters would leave nothing to underline.
        '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(replace).collect()
}

impl<'a> Files<'a> for Excerpt<'a> {
    type FileId = usize;
    type Name = String;
    type Source = &'a str;

    fn name(&'a self, view: usize) -> Result<String, Error> {
        Ok(printable(self.views[view].name))
    }

    fn source(&'a self, _: usize) -> Result<&'a str, Error> {
        Ok(&self.text)
    }

    fn line_index(&'a self, _: usize, offset: usize) -> Result<usize, Error> {
        let found = self.lines.iter().find(|(_, range)| range.contains(&offset));
        found.map(|(&(_, line), _)| line).ok_or(Error::FileMissing)
    }

    fn line_range(&'a self, view: usize, line: usize) -> Result<Range<usize>, Error> {
        self.lines.get(&(self.views[view].file, line)).cloned().ok_or(Error::FileMissing)
    }

    fn line_number(&'a self, view: usize, line: usize) -> Result<usize, Error> {
        Ok(line.saturating_add_signed(self.views[view].numbering))
    }

    fn column_number(&'a self, _: usize, _: usize, offset: usize) -> Result<usize, Error> {
        self.columns.get(&offset).copied().ok_or(Error::FileMissing)
    }
}
