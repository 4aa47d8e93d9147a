//! What the lexer and the parser report.

use crate::Span;

/// After this many, more messages help nobody, and a hostile input could make them costly. Every
/// stage of the compiler stops here.
pub const MOST_PROBLEMS: usize = 100;

/// A mistake in the text, worded for the person who made it.
#[derive(Clone, Debug, PartialEq)]
pub struct SyntaxError {
    pub kind: SyntaxErrorKind,
    pub span: Span,
    pub message: String,
    /// Another place that explains the mistake, such as an unclosed bracket.
    pub related: Option<(Span, String)>,
    pub help: Option<String>,
    /// What would mend it: places, in order, each with the text that would be right there.
    pub edits: Vec<(Span, String)>,
}

impl SyntaxError {
    pub(crate) fn new(kind: SyntaxErrorKind, span: Span, message: impl Into<String>) -> Self {
        Self { kind, span, message: message.into(), related: None, help: None, edits: Vec::new() }
    }

    pub(crate) fn related(self, span: Span, label: impl Into<String>) -> Self {
        Self { related: Some((span, label.into())), ..self }
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub(crate) fn replacement(self, text: impl Into<String>) -> Self {
        let span = self.span;
        self.edit(span, text)
    }

    pub(crate) fn edit(mut self, span: Span, text: impl Into<String>) -> Self {
        self.edits.push((span, text.into()));
        self
    }
}

/// Source text in backticks for a message, cut if it is long.
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("`{}...`", &text[..end]),
        None => format!("`{text}`"),
    }
}

/// The kinds of mistake, each of which has a diagnostic code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyntaxErrorKind {
    InvalidCharacter,
    UnterminatedComment,
    InvalidLiteral,
    ReservedWord,
    UnexpectedToken,
    MisplacedDirective,
    /// Syntax of GLSL, HLSL or Rust.
    ForeignSyntax,
    /// WESL's `@if`, `@elif` or `@else`, malformed or out of place.
    InvalidCondition,
    InvalidImport,
}
