//! WGSL's tokens, and the logos automaton that recognises them.
//!
//! Its states are functions that call one another, so no pattern may repeat more than one class of
//! ASCII characters, and only blanks may be skipped: a long token would overflow the stack. Callbacks
//! and [`crate::unicode`] read the rest.

use logos::{Lexer, Logos};

use crate::{BinaryOp, Span, Symbol, Symbols, is_line_break, look_up};

/// A token with its place.
#[derive(Clone, Copy, Debug)]
pub struct Lexeme {
    pub token: Token,
    pub span: Span,
}

/// The variants are in the order of the grammar's terminals, so that the parser finds a token's
/// terminal without a jump that the processor would mispredict.
#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(extras = Symbols)]
#[logos(skip r"[ \t-\r]+")]
#[logos(subpattern exponent = r"[+-]?[0-9]+")]
#[logos(subpattern hex = r"[0-9a-fA-F]")]
pub enum Token {
    Name(Symbol),
    /// An operator that is never a prefix. Those that start with `>` are put together by the
    /// lexer, once it knows that the `>` does not end a template list.
    #[token("+", |_| BinaryOp::Add)]
    #[token("/", |_| BinaryOp::Divide)]
    #[token("%", |_| BinaryOp::Remainder)]
    #[token("|", |_| BinaryOp::Or)]
    #[token("^", |_| BinaryOp::Xor)]
    #[token("<<", |_| BinaryOp::ShiftLeft)]
    #[token("==", |_| BinaryOp::Equal)]
    #[token("!=", |_| BinaryOp::NotEqual)]
    #[token("<", |_| BinaryOp::Less)]
    #[token("<=", |_| BinaryOp::LessEqual)]
    #[token(">", |_| BinaryOp::Greater)]
    #[token("&&", |_| BinaryOp::LogicalAnd)]
    #[token("||", |_| BinaryOp::LogicalOr)]
    Operator(BinaryOp),
    #[token("+=", |_| BinaryOp::Add)]
    #[token("-=", |_| BinaryOp::Subtract)]
    #[token("*=", |_| BinaryOp::Multiply)]
    #[token("/=", |_| BinaryOp::Divide)]
    #[token("%=", |_| BinaryOp::Remainder)]
    #[token("&=", |_| BinaryOp::And)]
    #[token("|=", |_| BinaryOp::Or)]
    #[token("^=", |_| BinaryOp::Xor)]
    #[token("<<=", |_| BinaryOp::ShiftLeft)]
    CompoundAssign(BinaryOp),
    /// Also the one string that a module can have, which the grammar takes for a literal too.
    #[regex(r"(0|[1-9][0-9]*)(l?[iuf]|h)?")]
    #[regex(r"([0-9]*\.[0-9]+|[0-9]+\.)([eE](?&exponent))?(l?f|h)?")]
    #[regex(r"[0-9]+[eE](?&exponent)(l?f|h)?")]
    #[regex(r"0[xX](?&hex)+(l?[iu]|[pP](?&exponent)(l?f|h)?)?")]
    #[regex(r"0[xX]((?&hex)*\.(?&hex)+|(?&hex)+\.)([pP](?&exponent)(l?f|h)?)?")]
    Number,
    True,
    False,
    TemplateStart,
    TemplateEnd,

    #[token("(")]
    OpenParen,
    #[token(")")]
    CloseParen,
    #[token("[")]
    OpenBracket,
    #[token("]")]
    CloseBracket,
    #[token("{")]
    OpenBrace,
    #[token("}")]
    CloseBrace,
    #[token("&")]
    Ampersand,
    #[token("*")]
    Star,
    #[token("-")]
    Minus,
    #[token("!")]
    Bang,
    #[token("~")]
    Tilde,
    #[token("++")]
    PlusPlus,
    #[token("--")]
    MinusMinus,
    #[token("->")]
    Arrow,
    #[token("=")]
    Assign,
    #[token("@")]
    At,
    #[token(":")]
    Colon,
    #[token(",")]
    Comma,
    #[token(".")]
    Dot,
    #[token(";")]
    Semicolon,
    Underscore,

    Alias,
    Break,
    Case,
    Const,
    ConstAssert,
    Continue,
    Continuing,
    Default,
    Diagnostic,
    Discard,
    Else,
    Enable,
    Fn,
    For,
    If,
    Let,
    Loop,
    Override,
    Requires,
    Return,
    Struct,
    Switch,
    Var,
    While,
    /// What [`crate::repair`] puts in the place of tokens that do not parse.
    Mistake,

    // The parser never sees these two.
    /// Only carries the pattern of names and keywords, which [`word`] tells apart.
    #[regex("[a-zA-Z_][a-zA-Z0-9_]*", word)]
    Word,
    #[regex(r"//[\x00-\x7f--\n-\r]*", line_comment, allow_greedy = true)]
    #[token("/*", block_comment)]
    Comment,

    // The grammar has no place for the rest: they become errors when the parser meets them.
    /// WESL's `::`, which is two colons in WGSL.
    PathSeparator,
    UnterminatedComment,
    /// A line of a C preprocessor.
    #[token("#", preprocessor_line)]
    Preprocessor,
    /// A character that starts no token.
    Invalid,
}

/// The grammar binds whole tokens, which it can shift without telling their kinds apart.
impl Token {
    pub fn symbol(self) -> Symbol {
        let Self::Name(symbol) = self else { unreachable!("the grammar asks only a name") };
        symbol
    }

    pub fn operator(self) -> BinaryOp {
        let (Self::Operator(op) | Self::CompoundAssign(op)) = self else {
            unreachable!("the grammar asks only an operator")
        };
        op
    }
}

/// Keywords are not in the automaton, where each letter that a name shares with one costs a jump.
fn word(lexer: &mut Lexer<'_, Token>) -> Token {
    let text = lexer.slice();
    let keyword = look_up! { text;
        "true" => Token::True,
        "false" => Token::False,
        "_" => Token::Underscore,
        "alias" => Token::Alias,
        "break" => Token::Break,
        "case" => Token::Case,
        "const" => Token::Const,
        "const_assert" => Token::ConstAssert,
        "continue" => Token::Continue,
        "continuing" => Token::Continuing,
        "default" => Token::Default,
        "diagnostic" => Token::Diagnostic,
        "discard" => Token::Discard,
        "else" => Token::Else,
        "enable" => Token::Enable,
        "fn" => Token::Fn,
        "for" => Token::For,
        "if" => Token::If,
        "let" => Token::Let,
        "loop" => Token::Loop,
        "override" => Token::Override,
        "requires" => Token::Requires,
        "return" => Token::Return,
        "struct" => Token::Struct,
        "switch" => Token::Switch,
        "var" => Token::Var,
        "while" => Token::While,
    };
    keyword.unwrap_or_else(|| Token::Name(lexer.extras.intern(text)))
}

/// Takes what is left of the line, which is nothing unless the comment goes beyond ASCII.
fn line_comment(lexer: &mut Lexer<'_, Token>) {
    let rest = lexer.remainder();
    lexer.bump(rest.find(is_line_break).unwrap_or(rest.len()));
}

/// Takes a block comment, with those nested in it, or else the rest of the text.
fn block_comment(lexer: &mut Lexer<'_, Token>) -> Token {
    let text = lexer.remainder().as_bytes();
    let (mut rest, mut depth) = (text, 1u32);
    while depth > 0 {
        (rest, depth) = match rest {
            [b'*', b'/', rest @ ..] => (rest, depth - 1),
            [b'/', b'*', rest @ ..] => (rest, depth + 1),
            [_, rest @ ..] => (rest, depth),
            [] => break,
        };
    }
    lexer.bump(text.len() - rest.len());
    if depth == 0 { Token::Comment } else { Token::UnterminatedComment }
}

/// Takes the rest of the line, and each further one that a backslash joins to it.
fn preprocessor_line(lexer: &mut Lexer<'_, Token>) {
    let text = lexer.remainder().as_bytes();
    let mut rest = text;
    loop {
        rest = match rest {
            [b'\\', b'\r', b'\n', rest @ ..] | [b'\\', b'\n', rest @ ..] => rest,
            [b'\r' | b'\n', ..] | [] => return lexer.bump(text.len() - rest.len()),
            [_, rest @ ..] => rest,
        };
    }
}
