//! Text to tokens, with the choices that depend on context: which `<` and `>` delimit template
//! lists, and which `--` and `&&` are two operators.

use logos::{Lexer, Logos};

use crate::token::{Lexeme, Token};
use crate::{BinaryOp, Span, Symbols, unicode};

/// Whether WGSL ends a line at this character. `\r\n` is one line break.
pub const fn is_line_break(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The tokens of `source` from the offset `start`. The names among them are added to `symbols`.
pub fn tokenize(source: &str, start: usize, is_wesl: bool, symbols: &mut Symbols) -> Vec<Lexeme> {
    use BinaryOp::*;

    let mut lexer = Token::lexer_with_extras(source, std::mem::take(symbols));
    lexer.bump(start);
    let mut lexemes: Vec<Lexeme> = Vec::with_capacity((source.len() - start) / 3);
    let mut templates = TemplateDiscovery::default();
    while let Some(token) = next_token(&mut lexer) {
        let Ok(mut token) = token else {
            unicode::take(&mut lexer, &mut lexemes);
            continue;
        };
        let start = lexer.span().start as u32;
        let previous = || lexemes.last().map(|lexeme| lexeme.token);
        match token {
            Token::Comment => continue,
            Token::Operator(Less) if matches!(previous(), Some(Token::Name(_) | Token::Var)) => {
                templates.open(lexemes.len());
            }
            Token::Operator(Greater) => match templates.close() {
                Some(opener) => {
                    lexemes[opener].token = Token::TemplateStart;
                    token = Token::TemplateEnd;
                }
                None => token = finish_greater(&mut lexer),
            },
            Token::Operator(LogicalAnd) if !ends_operand(previous()) => {
                push_halves(&mut lexemes, Token::Ampersand, start);
                continue;
            }
            Token::MinusMinus if !ends_statement(&lexer) => {
                push_halves(&mut lexemes, Token::Minus, start);
                continue;
            }
            Token::Colon if is_wesl && lexer.remainder().starts_with(':') => {
                lexer.bump(1);
                token = Token::PathSeparator;
            }
            _ if templates.is_open() => templates.pass(token),
            _ => {}
        }
        lexemes.push(Lexeme { token, span: Span::new(start, lexer.span().end as u32) });
    }
    *symbols = lexer.extras;
    lexemes
}

/// A space comes before many tokens, and stepping over it here saves the automaton a restart.
#[inline(always)]
fn next_token(lexer: &mut Lexer<'_, Token>) -> Option<Result<Token, ()>> {
    lexer.bump(usize::from(lexer.remainder().starts_with(' ')));
    lexer.next()
}

/// Extends a `>` to the longest operator that starts there.
fn finish_greater(lexer: &mut Lexer<'_, Token>) -> Token {
    let (extra, token) = match lexer.remainder().as_bytes() {
        [b'>', b'=', ..] => (2, Token::CompoundAssign(BinaryOp::ShiftRight)),
        [b'>', ..] => (1, Token::Operator(BinaryOp::ShiftRight)),
        [b'=', ..] => (1, Token::Operator(BinaryOp::GreaterEqual)),
        _ => (0, Token::Operator(BinaryOp::Greater)),
    };
    lexer.bump(extra);
    token
}

/// Whether `;` or `)` comes next, as it does after a decrement and never after a minus sign.
fn ends_statement(lexer: &Lexer<'_, Token>) -> bool {
    let mut ahead = Token::lexer(lexer.remainder());
    loop {
        match ahead.next() {
            Some(Ok(Token::Comment)) => {}
            Some(Err(())) if unicode::is_blank(ahead.slice()) => {}
            next => return matches!(next, Some(Ok(Token::Semicolon | Token::CloseParen))),
        }
    }
}

fn ends_operand(token: Option<Token>) -> bool {
    use Token::*;
    matches!(token, Some(Name(_) | Number | True | False | CloseParen | CloseBracket | TemplateEnd))
}

fn push_halves(lexemes: &mut Vec<Lexeme>, token: Token, start: u32) {
    lexemes.extend([start, start + 1].map(|at| Lexeme { token, span: Span::new(at, at + 1) }));
}

/// The state of the specification's template list discovery.
#[derive(Default)]
struct TemplateDiscovery {
    /// Each `<` that may yet start a list: its index among the tokens, and its depth.
    pending: Vec<(usize, u32)>,
    /// How many parentheses and square brackets are open. Only differences matter, so it need not
    /// be kept while nothing is pending.
    depth: u32,
}

impl TemplateDiscovery {
    fn open(&mut self, index: usize) {
        self.pending.push((index, self.depth));
    }

    /// The index of the `<` that a `>` here closes.
    fn close(&mut self) -> Option<usize> {
        self.pending.pop_if(|(_, depth)| *depth == self.depth).map(|(index, _)| index)
    }

    fn is_open(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Takes in a token that is no angle bracket.
    fn pass(&mut self, token: Token) {
        match token {
            Token::OpenParen | Token::OpenBracket => self.depth += 1,
            Token::CloseParen | Token::CloseBracket => {
                self.abandon_this_depth();
                self.depth = self.depth.saturating_sub(1);
            }
            Token::Operator(BinaryOp::LogicalAnd | BinaryOp::LogicalOr) => {
                self.abandon_this_depth()
            }
            Token::Assign
            | Token::CompoundAssign(_)
            | Token::Semicolon
            | Token::OpenBrace
            | Token::Colon => self.pending.clear(),
            _ => {}
        }
    }

    fn abandon_this_depth(&mut self) {
        while self.close().is_some() {}
    }
}
