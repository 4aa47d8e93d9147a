//! Joins tokens into the text that is compiled, and notes where each was written.
//!
//! WGSL's own directives and WESL's imports must come before every declaration, which an included
//! file cannot see to. Those that come later are moved up.

use super::scan::{self, PpKind, PpToken};
use crate::base::Span;
use crate::diagnostics::TextRun;

#[derive(Default)]
pub struct ExpansionWriter {
    /// The directives and imports.
    header: MappedText,
    body: MappedText,
    /// The one at module scope that is being written, with the space before it.
    statement: MappedText,
    kind: TopStatement,
    /// How many braces are open.
    depth: usize,
    follows_at_sign: bool,
    is_within_line: bool,
    has_moved: bool,
}

/// What a statement at module scope has shown itself to be.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum TopStatement {
    #[default]
    Unknown,
    Directive,
    Declaration,
}

impl ExpansionWriter {
    pub fn write(&mut self, text: &str, token: PpToken, invocation: Option<Span>) {
        self.statement.push(text, token, invocation);
        self.is_within_line = !matches!(token.kind, PpKind::LineBreak | PpKind::Splice);
        if token.kind.is_space() {
            return;
        }
        match text {
            "alias" | "const" | "const_assert" | "fn" | "override" | "struct" | "var" => {
                self.kind = TopStatement::Declaration;
            }
            "enable" | "requires" | "diagnostic" | "import"
                if self.kind == TopStatement::Unknown && !self.follows_at_sign =>
            {
                self.kind = TopStatement::Directive;
            }
            "{" => self.depth += 1,
            "}" => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        self.follows_at_sign = text == "@";
        if self.depth == 0 && (text == ";" || text == "}" && self.kind == TopStatement::Declaration)
        {
            self.end_statement();
        }
    }

    fn end_statement(&mut self) {
        let statement = std::mem::take(&mut self.statement);
        match std::mem::take(&mut self.kind) {
            TopStatement::Directive => {
                self.has_moved |= !self.body.text.is_empty();
                self.header.append(statement);
            }
            TopStatement::Unknown | TopStatement::Declaration => self.body.append(statement),
        }
    }

    /// A file may end in a comment.
    pub fn end_line(&mut self) {
        if std::mem::take(&mut self.is_within_line) {
            self.statement.end_line();
        }
    }

    pub fn len(&self) -> usize {
        self.header.text.len() + self.body.text.len() + self.statement.text.len()
    }

    pub fn finish(mut self) -> (String, Vec<TextRun>) {
        if self.has_moved {
            self.header.end_line();
        }
        self.header.append(self.body);
        self.header.append(self.statement);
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
        self.last_token = self.text.len();
        self.text.push('\n');
    }

    fn append(&mut self, other: Self) {
        let offset = self.text.len();
        let moved = |run: TextRun| TextRun { start: run.start + offset as u32, ..run };
        self.runs.extend(other.runs.into_iter().map(moved));
        self.text.push_str(&other.text);
    }
}
