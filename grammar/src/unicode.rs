//! Names and blanks beyond ASCII, and the format of `debugPrintf`.
//!
//! Their character classes take hundreds of states, which would slow down every token if they were
//! in [`Token`]'s automaton.

use logos::{Lexer, Logos};

use crate::token::{Lexeme, Token};
use crate::{Span, is_line_break};

#[derive(Logos, Clone, Copy, PartialEq)]
// WGSL's identifiers are those of Unicode 14, where joiners and middle dots did not yet count.
enum Character {
    #[regex(r"[\p{XID_Start}&&\p{Age=14.0}]", priority = 3)]
    StartsName,
    #[regex(r"[\p{XID_Continue}&&\p{Age=14.0}--[\u{200c}\u{200d}\u{30fb}\u{ff65}]]")]
    ContinuesName,
    #[regex(r"\p{Pattern_White_Space}")]
    Blank,
}

pub fn is_blank(character: &str) -> bool {
    Character::lexer(character).next() == Some(Ok(Character::Blank))
}

/// The length of the name that `text` starts with, or 0. A lone `_` counts.
fn name_length(text: &str) -> usize {
    if !text.starts_with('_') && Character::lexer(text).next() != Some(Ok(Character::StartsName)) {
        return 0;
    }
    let ends_name = |(found, _): &_| matches!(found, Ok(Character::Blank) | Err(()));
    Character::lexer(text).spanned().find(ends_name).map_or(text.len(), |(_, span)| span.start)
}

/// Reads what begins with the character that the lexer has just refused. If that continues the
/// word before it, the word is taken back from `lexemes`.
#[cold]
pub fn take(lexer: &mut Lexer<'_, Token>, lexemes: &mut Vec<Lexeme>) {
    let (source, refused) = (lexer.source(), lexer.span());
    let is_continued = |last: &mut Lexeme| {
        last.span.end as usize == refused.start
            && name_length(&source[last.span.start as usize..refused.end]) > last.span.range().len()
    };
    let start = lexemes.pop_if(is_continued).map_or(refused.start, |word| word.span.range().start);
    let token = match name_length(&source[start..]) {
        0 if is_blank(lexer.slice()) => return,
        0 if let Some(length) = format_length(lexer, lexemes) => {
            lexer.bump(length);
            Token::Number
        }
        0 => Token::Invalid,
        length => {
            lexer.bump(start + length - refused.end);
            Token::Name(lexer.extras.intern(&source[start..start + length]))
        }
    };
    lexemes.push(Lexeme { token, span: Span::new(start as u32, lexer.span().end as u32) });
}

/// If the lexer has refused the quote in `debugPrintf("`, the length of the rest of the string,
/// which ends on its line.
fn format_length(lexer: &Lexer<'_, Token>, lexemes: &[Lexeme]) -> Option<usize> {
    let [.., name, Lexeme { token: Token::OpenParen, .. }] = lexemes else { return None };
    if lexer.slice() != "\"" || &lexer.source()[name.span.range()] != "debugPrintf" {
        return None;
    }
    let mut is_escaped = false;
    let rest = lexer.remainder();
    let end = rest.find(|character| {
        let is_end = is_line_break(character) || character == '"' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        is_end
    })?;
    rest[end..].starts_with('"').then_some(end + 1)
}
