//! Splits text into the preprocessor's tokens.
//!
//! They are looser than WGSL's, as C's are: `1x` is one number, and any character is a token. So
//! what is no WGSL passes through, for the parser to explain.

use wgslc_syntax::{Symbol, block_comment_length, is_line_break, line_comment_length};

use crate::base::Span;
use crate::diagnostics::MacroSpelling;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PpKind {
    Word,
    Number,
    /// In double quotes, on one line.
    String,
    Punctuation,
    /// Blank space within a line, or a comment.
    Blank,
    UnterminatedComment,
    LineBreak,
    /// A backslash with the line break after it.
    Splice,
}

impl PpKind {
    pub fn is_space(self) -> bool {
        matches!(self, Self::Blank | Self::LineBreak | Self::Splice)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct PpToken {
    pub kind: PpKind,
    pub text: Symbol,
    /// Where it is in a file, or else the use of a macro there that it comes from.
    pub place: Span,
    /// Set if it comes from the body of a macro.
    pub spelling: Option<MacroSpelling>,
    /// In a list that has no tokens for space, whether there was some before it.
    pub is_spaced: bool,
    /// Whether it was met within the expansion of the macro that it names, and so never expands.
    pub is_final: bool,
}

/// Those of several characters, each before its prefixes.
const OPERATORS: [&str; 24] = [
    "<<=", ">>=", "...", "##", "&&", "||", "->", "::", "==", "!=", "<=", ">=", "<<", ">>", "++",
    "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=",
];

/// The kind and length of the first token, unless `text` is empty.
pub fn first_token(text: &str) -> Option<(PpKind, usize)> {
    let length_while = |holds: fn(char) -> bool| text.find(|it| !holds(it)).unwrap_or(text.len());
    let first = text.chars().next()?;
    Some(match text.as_bytes() {
        [b'/', b'/', ..] => (PpKind::Blank, line_comment_length(text)),
        [b'/', b'*', ..] => match block_comment_length(text) {
            Some(length) => (PpKind::Blank, length),
            None => (PpKind::UnterminatedComment, text.len()),
        },
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => (PpKind::Number, number_length(text)),
        [b'\r', b'\n', ..] => (PpKind::LineBreak, 2),
        [b'"', ..] if let Some(length) = string_length(text) => (PpKind::String, length),
        [b'\\', ..] if let Some(length) = splice_length(text) => (PpKind::Splice, length),
        _ if is_line_break(first) => (PpKind::LineBreak, first.len_utf8()),
        _ if is_blank(first) => (PpKind::Blank, length_while(is_blank)),
        _ if is_in_word(first) => (PpKind::Word, length_while(is_in_word)),
        _ => {
            let operator = OPERATORS.iter().find(|&operator| text.starts_with(operator));
            (PpKind::Punctuation, operator.map_or(first.len_utf8(), |operator| operator.len()))
        }
    })
}

/// How much of `text` is tokens of the kinds that `is_skipped` takes.
pub fn length_of(text: &str, is_skipped: impl Fn(PpKind) -> bool) -> usize {
    let mut length = 0;
    while let Some((_, more)) = first_token(&text[length..]).filter(|it| is_skipped(it.0)) {
        length += more;
    }
    length
}

fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\u{200e}' | '\u{200f}')
}

fn is_in_word(character: char) -> bool {
    match character.is_ascii() {
        true => character.is_ascii_alphanumeric() || character == '_',
        false => !character.is_whitespace() && !is_blank(character),
    }
}

/// Unlike in C, `0xe+N` is a sum.
fn number_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let exponent = if matches!(bytes, [b'0', b'x' | b'X', ..]) { b'p' } else { b'e' };
    let continues = |&at: &usize| match bytes[at] {
        b'+' | b'-' => bytes[at - 1].to_ascii_lowercase() == exponent,
        byte => byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.'),
    };
    1 + (1..bytes.len()).take_while(continues).count()
}

/// A backslash escapes nothing, so that a search ends at the next quote and scanning stays linear.
fn string_length(text: &str) -> Option<usize> {
    let end = 1 + text[1..].find(|it| it == '"' || is_line_break(it))?;
    text[end..].starts_with('"').then_some(end + 1)
}

/// Blanks may follow the backslash, since nobody can see them.
fn splice_length(text: &str) -> Option<usize> {
    let rest = text[1..].trim_start_matches(is_blank);
    let rest = rest.strip_prefix("\r\n").or_else(|| rest.strip_prefix(is_line_break))?;
    Some(text.len() - rest.len())
}
