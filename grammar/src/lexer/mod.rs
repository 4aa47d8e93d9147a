//! Text to tokens, with the choices that depend on context: which `<` and `>` delimit template
//! lists, and which `--` and `&&` are two operators.

mod automaton;
mod comment;
mod templates;
mod unicode;

use self::automaton::{Automaton, BATCH, Findings, Stop, push};
pub use self::comment::{block_comment_length, line_comment_length};
use self::templates::TemplateDiscovery;
use crate::token::Token::*;
use crate::token::{Lexeme, Token};
use crate::{BinaryOp, Span, Symbols};

/// Whether WGSL ends a line at this character. `\r\n` is one line break.
pub const fn is_line_break(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The tokens of `source` from the offset `start`. The names among them are added to `symbols`.
pub fn tokenize(source: &str, start: usize, is_wesl: bool, symbols: &mut Symbols) -> Vec<Lexeme> {
    symbols.restore_table();
    let findings = Findings {
        source,
        lexemes: Vec::with_capacity((source.len() - start) / 3 + BATCH),
        symbols: std::mem::take(symbols),
        templates: TemplateDiscovery::default(),
    };
    let mut lexer = Automaton::with_extras(source.as_bytes(), findings);
    lexer.bump(start);
    while let Some(stop) = lexer.next() {
        if let Some(token) = finish(&mut lexer, stop, is_wesl) {
            push(&mut lexer, token);
        }
        lexer.extras.lexemes.reserve(BATCH);
    }
    *symbols = lexer.extras.symbols;
    lexer.extras.lexemes
}

/// Reads the rest of what the automaton has stopped at, and gives its token if one is yet to be added.
fn finish(lexer: &mut Automaton<'_>, stop: Result<Stop, ()>, is_wesl: bool) -> Option<Token> {
    let (source, at) = (lexer.extras.source, lexer.span().start);
    let (token, length) = match stop {
        Ok(Stop::EndOfBatch) => return None,
        Ok(Stop::Number) => return Some(Number),
        Ok(Stop::TwoAmpersands) if !ends_operand(lexer.extras.previous()) => {
            return split(lexer, Ampersand);
        }
        Ok(Stop::TwoAmpersands) => {
            lexer.extras.templates.pass(Operator(BinaryOp::LogicalAnd));
            return Some(Operator(BinaryOp::LogicalAnd));
        }
        Ok(Stop::TwoMinuses) if ends_statement(&source[at + 2..]) => return Some(MinusMinus),
        Ok(Stop::TwoMinuses) => return split(lexer, Minus),
        Ok(Stop::TwoColons) if is_wesl => return Some(PathSeparator),
        Ok(Stop::TwoColons) => return split(lexer, Colon),
        Ok(Stop::LineComment) => (None, line_comment_length(&source[at..])),
        Ok(Stop::BlockComment) => match block_comment_length(&source[at..]) {
            Some(length) => (None, length),
            None => (Some(UnterminatedComment), source.len() - at),
        },
        Ok(Stop::Hash) => (Some(Preprocessor), directive_length(&source.as_bytes()[at..])),
        Err(()) => {
            let Findings { lexemes, symbols, .. } = &mut lexer.extras;
            (None, unicode::take(source, at, lexemes, symbols) - at)
        }
    };
    lexer.bump(length - lexer.span().len());
    token
}

/// Adds each of the two characters that have just been read as a `token`.
fn split(lexer: &mut Automaton<'_>, token: Token) -> Option<Token> {
    let start = lexer.span().start as u32;
    let halves = [start, start + 1].map(|at| Lexeme { token, span: Span::new(at, at + 1) });
    lexer.extras.templates.pass(token);
    lexer.extras.lexemes.extend(halves);
    None
}

/// The length of a line, and of each further one that a backslash joins to it.
fn directive_length(text: &[u8]) -> usize {
    let mut rest = text;
    loop {
        rest = match rest {
            [b'\\', b'\r', b'\n', rest @ ..] | [b'\\', b'\n', rest @ ..] => rest,
            [b'\r' | b'\n', ..] | [] => return text.len() - rest.len(),
            [_, rest @ ..] => rest,
        };
    }
}

/// Whether `;` or `)` comes next, as it does after a decrement and never after a minus sign.
fn ends_statement(mut rest: &str) -> bool {
    loop {
        rest = rest.trim_start_matches(unicode::is_blank);
        let comment = match rest.as_bytes() {
            [b'/', b'/', ..] => Some(line_comment_length(rest)),
            [b'/', b'*', ..] => block_comment_length(rest),
            _ => None,
        };
        let Some(length) = comment else { return rest.starts_with([';', ')']) };
        rest = &rest[length..];
    }
}

fn ends_operand(token: Option<Token>) -> bool {
    matches!(token, Some(Name(_) | Number | True | False | CloseParen | CloseBracket | TemplateEnd))
}
