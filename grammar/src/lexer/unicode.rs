//! Names and blanks beyond ASCII, and the format of `debugPrintf`.
//!
//! Their character classes take hundreds of states, which would slow down every token if they were
//! in the main automaton.

use logos::Logos;

use crate::token::{Lexeme, Token};
use crate::{Span, Symbols, is_line_break};

#[derive(Logos, Clone, Copy, PartialEq)]
// WGSL's identifiers are those of Unicode 14, where joiners and middle dots did not yet count.
enum Character {
    #[regex(r"[\p{XID_Start}&&\p{Age=14.0}]", priority = 3)]
    StartsName,
    #[regex(r"[\p{XID_Continue}&&\p{Age=14.0}--[\u{200c}\u{200d}\u{30fb}\u{ff65}]]")]
    ContinuesName,
}

/// Unicode's `Pattern_White_Space`.
pub fn is_blank(character: char) -> bool {
    is_line_break(character) || matches!(character, ' ' | '\t' | '\u{200e}' | '\u{200f}')
}

/// The length of the name that `text` starts with, or 0. A lone `_` counts.
fn name_length(text: &str) -> usize {
    if !text.starts_with('_') && Character::lexer(text).next() != Some(Ok(Character::StartsName)) {
        return 0;
    }
    let ends_name = |(found, _): &_| matches!(found, Err(()));
    Character::lexer(text).spanned().find(ends_name).map_or(text.len(), |(_, span)| span.start)
}

/// Reads what begins with the character at `at`, which the automaton has refused, and gives its
/// end. If that continues the word before it, the word is taken back from `lexemes`.
#[cold]
pub fn take(source: &str, at: usize, lexemes: &mut Vec<Lexeme>, symbols: &mut Symbols) -> usize {
    let after = source.ceil_char_boundary(at + 1);
    let is_continued = |last: &mut Lexeme| {
        last.span.end as usize == at
            && name_length(&source[last.span.start as usize..after]) > last.span.range().len()
    };
    let start = lexemes.pop_if(is_continued).map_or(at, |word| word.span.range().start);
    let (token, end) = match name_length(&source[start..]) {
        0 if source[at..].starts_with(is_blank) => return after,
        0 if let Some(length) = format_length(source, at, lexemes) => (Token::Number, at + length),
        0 => (Token::Invalid, after),
        length => (Token::Name(symbols.intern(&source[start..][..length])), start + length),
    };
    lexemes.push(Lexeme { token, span: Span::new(start as u32, end as u32) });
    end
}

/// If `at` is the quote in `debugPrintf("`, the length of the string, which ends on its line.
fn format_length(source: &str, at: usize, lexemes: &[Lexeme]) -> Option<usize> {
    let [.., name, Lexeme { token: Token::OpenParen, .. }] = lexemes else { return None };
    let rest = source[at..].strip_prefix('"')?;
    if &source[name.span.range()] != "debugPrintf" {
        return None;
    }
    let mut is_escaped = false;
    let end = rest.find(|character| {
        let is_end = is_line_break(character) || character == '"' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        is_end
    })?;
    rest[end..].starts_with('"').then_some(end + 2)
}
