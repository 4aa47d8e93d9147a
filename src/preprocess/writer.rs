//! Joins tokens into the text that is compiled, and notes where each was written.
//!
//! WGSL's own directives must come before every declaration, which an included file cannot see to.
//! Those that come later are moved up.

use super::scan::{self, PpKind, PpToken};
use crate::base::Span;
use crate::diagnostics::TextRun;

#[derive(Default)]
pub struct ExpansionWriter {
    /// All up to the last statement before the first declaration, and then the late directives.
    header: MappedText,
    /// The rest.
    body: MappedText,
    has_declaration: bool,
    /// How many braces are open.
    depth: usize,
    position: StatementPosition,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum StatementPosition {
    #[default]
    Before,
    InLateDirective,
    Within,
}

impl ExpansionWriter {
    pub fn write(&mut self, text: &str, token: PpToken, invocation: Option<Span>) {
        use StatementPosition::*;
        match text {
            _ if token.kind.is_space() || self.position == InLateDirective => {}
            "enable" | "requires" | "diagnostic"
                if self.has_declaration && self.position == Before =>
            {
                self.position = InLateDirective;
                self.header.end_line();
            }
            _ => self.position = Within,
        }
        match text {
            "alias" | "const" | "const_assert" | "fn" | "override" | "struct" | "var" => {
                self.has_declaration = true;
            }
            "{" => self.depth += 1,
            "}" => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        self.destination().push(text, token, invocation);
        if matches!(text, ";" | "}") && self.depth == 0 {
            self.position = Before;
            if !self.has_declaration {
                self.header.append(std::mem::take(&mut self.body));
            }
        }
    }

    fn destination(&mut self) -> &mut MappedText {
        match self.position {
            StatementPosition::InLateDirective => &mut self.header,
            StatementPosition::Before | StatementPosition::Within => &mut self.body,
        }
    }

    /// A file may end in a comment.
    pub fn end_line(&mut self) {
        let has_only_header = self.body.text.is_empty();
        if has_only_header { &mut self.header } else { self.destination() }.end_line();
    }

    pub fn len(&self) -> usize {
        self.header.text.len() + self.body.text.len()
    }

    pub fn finish(mut self) -> (String, Vec<TextRun>) {
        if !self.body.text.starts_with([' ', '\t', '\r', '\n']) {
            self.header.end_line();
        }
        self.header.append(self.body);
        (self.header.text, self.header.runs)
    }
}

#[derive(Default)]
struct MappedText {
    text: String,
    runs: Vec<TextRun>,
    /// Where in `text` the last token starts.
    last_token: usize,
}

impl MappedText {
    fn push(&mut self, text: &str, token: PpToken, invocation: Option<Span>) {
        let PpToken { place, spelling, is_spaced, kind, .. } = token;
        let length = self.text.len() as u32;
        let is_copy = |run: &TextRun| {
            run.spelling.is_none() && run.place.end - run.place.start == length - run.start
        };
        let continues = |run: &&mut TextRun| {
            is_copy(run)
                && (run.place.end, run.invocation) == (place.start, invocation)
                && (spelling.is_none() && !is_spaced && kind != PpKind::Splice)
                && place.range().len() == text.len()
        };
        if let Some(run) = self.runs.last_mut().filter(continues) {
            run.place.end = place.end;
        } else {
            if is_spaced || self.would_join(text) {
                self.text.push(' ');
            }
            self.runs.push(TextRun { start: self.text.len() as u32, place, spelling, invocation });
        }
        self.last_token = self.text.len();
        self.text.push_str(text);
    }

    /// Whether `text` would read as a part of the last token, as `-` does after `-`.
    fn would_join(&self, text: &str) -> bool {
        let last = &self.text[self.last_token..];
        let joined = [last, &text[..text.floor_char_boundary(4)]].concat();
        scan::first_token(last).is_some_and(|(kind, _)| !kind.is_space())
            && scan::first_token(&joined).is_some_and(|(_, length)| length > last.len())
    }

    fn end_line(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.last_token = self.text.len();
            self.text.push('\n');
        }
    }

    fn append(&mut self, other: Self) {
        let offset = self.text.len();
        let moved = |run: TextRun| TextRun { start: run.start + offset as u32, ..run };
        self.runs.extend(other.runs.into_iter().map(moved));
        self.text.push_str(&other.text);
        self.last_token = offset + other.last_token;
    }
}
