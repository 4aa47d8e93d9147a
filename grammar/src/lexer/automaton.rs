//! The logos automaton, whose callbacks add the common tokens to the list without stopping it.
//!
//! Its states are functions that call one another, and without optimisation each call keeps a stack
//! frame. So no pattern may repeat more than one class of characters, which is a loop within one
//! state, and the automaton stops after every [`BATCH`] of tokens.

use logos::{Filter, Logos};

use super::templates::TemplateDiscovery;
use crate::BinaryOp::*;
use crate::symbol::WordKey;
use crate::token::Token::*;
use crate::token::{Lexeme, Token, keyword};
use crate::{Span, Symbols};

/// The most tokens that are added between two stops. The list must have room for them.
pub const BATCH: usize = 32;

pub type Automaton<'s> = logos::Lexer<'s, Stop>;

/// What has been found so far.
pub struct Findings<'s> {
    pub source: &'s str,
    pub lexemes: Vec<Lexeme>,
    pub symbols: Symbols,
    pub templates: TemplateDiscovery,
}

impl Findings<'_> {
    pub fn previous(&self) -> Option<Token> {
        self.lexemes.last().map(|lexeme| lexeme.token)
    }
}

/// Why the automaton has stopped. It reads only ASCII, and stops with an error at anything else.
#[derive(Logos)]
#[logos(extras = Findings<'s>, utf8 = false)]
#[logos(skip r"[ \t-\r]+")]
#[logos(subpattern exponent = r"[+-]?[0-9]+")]
#[logos(subpattern hex = r"[0-9a-fA-F]")]
pub enum Stop {
    #[regex("[a-zA-Z_][a-zA-Z0-9_]*", word)]
    #[token("<", less)]
    #[token(">", greater)]
    #[token(":", |lexer| add(lexer, Colon))]
    #[token("+", |lexer| add(lexer, Operator(Add)))]
    #[token("/", |lexer| add(lexer, Operator(Divide)))]
    #[token("%", |lexer| add(lexer, Operator(Remainder)))]
    #[token("|", |lexer| add(lexer, Operator(Or)))]
    #[token("^", |lexer| add(lexer, Operator(Xor)))]
    #[token("<<", |lexer| add(lexer, Operator(ShiftLeft)))]
    #[token("==", |lexer| add(lexer, Operator(Equal)))]
    #[token("!=", |lexer| add(lexer, Operator(NotEqual)))]
    #[token("<=", |lexer| add(lexer, Operator(LessEqual)))]
    #[token("||", |lexer| add(lexer, Operator(LogicalOr)))]
    #[token("+=", |lexer| add(lexer, CompoundAssign(Add)))]
    #[token("-=", |lexer| add(lexer, CompoundAssign(Subtract)))]
    #[token("*=", |lexer| add(lexer, CompoundAssign(Multiply)))]
    #[token("/=", |lexer| add(lexer, CompoundAssign(Divide)))]
    #[token("%=", |lexer| add(lexer, CompoundAssign(Remainder)))]
    #[token("&=", |lexer| add(lexer, CompoundAssign(And)))]
    #[token("|=", |lexer| add(lexer, CompoundAssign(Or)))]
    #[token("^=", |lexer| add(lexer, CompoundAssign(Xor)))]
    #[token("<<=", |lexer| add(lexer, CompoundAssign(ShiftLeft)))]
    #[token("(", |lexer| add(lexer, OpenParen))]
    #[token(")", |lexer| add(lexer, CloseParen))]
    #[token("[", |lexer| add(lexer, OpenBracket))]
    #[token("]", |lexer| add(lexer, CloseBracket))]
    #[token("{", |lexer| add(lexer, OpenBrace))]
    #[token("}", |lexer| add(lexer, CloseBrace))]
    #[token("&", |lexer| add(lexer, Ampersand))]
    #[token("*", |lexer| add(lexer, Star))]
    #[token("-", |lexer| add(lexer, Minus))]
    #[token("!", |lexer| add(lexer, Bang))]
    #[token("~", |lexer| add(lexer, Tilde))]
    #[token("++", |lexer| add(lexer, PlusPlus))]
    #[token("->", |lexer| add(lexer, Arrow))]
    #[token("=", |lexer| add(lexer, Assign))]
    #[token("@", |lexer| add(lexer, At))]
    #[token(",", |lexer| add(lexer, Comma))]
    #[token(".", |lexer| add(lexer, Dot))]
    #[token(";", |lexer| add(lexer, Semicolon))]
    EndOfBatch,
    /// A number can end in many states, each of which would have its own copy of a callback.
    #[regex(r"(0|[1-9][0-9]*)(l?[iuf]|h)?")]
    #[regex(r"([0-9]*\.[0-9]+|[0-9]+\.)([eE](?&exponent))?(l?f|h)?")]
    #[regex(r"[0-9]+[eE](?&exponent)(l?f|h)?")]
    #[regex(r"0[xX](?&hex)+(l?[iu]|[pP](?&exponent)(l?f|h)?)?")]
    #[regex(r"0[xX]((?&hex)*\.(?&hex)+|(?&hex)+\.)([pP](?&exponent)(l?f|h)?)?")]
    Number,
    #[token("&&")]
    TwoAmpersands,
    #[token("--")]
    TwoMinuses,
    #[token("::")]
    TwoColons,
    #[token("//")]
    LineComment,
    #[token("/*")]
    BlockComment,
    #[token("#")]
    Hash,
}

#[inline(always)]
fn add(lexer: &mut Automaton<'_>, token: Token) -> Filter<()> {
    lexer.extras.templates.pass(token);
    push(lexer, token)
}

/// Adds the text that has just been read as a token that means nothing to template lists.
#[inline(always)]
pub fn push(lexer: &mut Automaton<'_>, token: Token) -> Filter<()> {
    let span = Span::new(lexer.span().start as u32, lexer.span().end as u32);
    let lexemes = &mut lexer.extras.lexemes;
    // With no way to grow the list, a state calls nothing, and so saves no registers.
    assert!(lexemes.len() < lexemes.capacity());
    lexemes.push(Lexeme { token, span });
    let ends_batch = lexemes.len().is_multiple_of(BATCH);
    // A space follows many tokens, and stepping over it here saves the automaton a restart.
    if lexer.source().get(lexer.span().end) == Some(&b' ') {
        lexer.bump(1);
    }
    if ends_batch { Filter::Emit(()) } else { Filter::Skip }
}

#[inline(always)]
fn word(lexer: &mut Automaton<'_>) -> Filter<()> {
    let Some(key) = WordKey::within(lexer.source(), lexer.span()) else { return rare_word(lexer) };
    match lexer.extras.symbols.find_word(key) {
        Some(token) => push(lexer, token),
        None => new_word(lexer, key),
    }
}

// logos has one function for all callbacks. These stay out of it, so that the states can inline it.

#[inline(never)]
fn new_word(lexer: &mut Automaton<'_>, key: WordKey) -> Filter<()> {
    let text = &lexer.extras.source[lexer.span()];
    let token = lexer.extras.symbols.add_word(text, key);
    push(lexer, token)
}

#[inline(never)]
fn rare_word(lexer: &mut Automaton<'_>) -> Filter<()> {
    let text = &lexer.extras.source[lexer.span()];
    let token = keyword(text).unwrap_or_else(|| Name(lexer.extras.symbols.intern(text)));
    push(lexer, token)
}

#[inline(never)]
fn less(lexer: &mut Automaton<'_>) -> Filter<()> {
    if matches!(lexer.extras.previous(), Some(Name(_) | Var)) {
        lexer.extras.templates.open(lexer.extras.lexemes.len());
    }
    push(lexer, Operator(Less))
}

/// Ends a template list, or else takes the longest operator that starts with this `>`.
#[inline(never)]
fn greater(lexer: &mut Automaton<'_>) -> Filter<()> {
    if let Some(opener) = lexer.extras.templates.close() {
        lexer.extras.lexemes[opener].token = TemplateStart;
        return push(lexer, TemplateEnd);
    }
    let (extra, token) = match lexer.remainder() {
        [b'>', b'=', ..] => (2, CompoundAssign(ShiftRight)),
        [b'>', ..] => (1, Operator(ShiftRight)),
        [b'=', ..] => (1, Operator(GreaterEqual)),
        _ => (0, Operator(Greater)),
    };
    lexer.bump(extra);
    push(lexer, token)
}
