//! WGSL's tokens.

use crate::{BinaryOp, Span, Symbol, look_up};

/// A token with its place.
#[derive(Clone, Copy, Debug)]
pub struct Lexeme {
    pub token: Token,
    pub span: Span,
}

/// The variants are in the order of the grammar's terminals, so that the parser finds a token's
/// terminal without a jump that the processor would mispredict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Name(Symbol),
    /// An operator that is never a prefix.
    Operator(BinaryOp),
    CompoundAssign(BinaryOp),
    /// Also the one string that a module can have, which the grammar takes for a literal too.
    Number,
    True,
    False,
    TemplateStart,
    TemplateEnd,
    OpenParen,
    CloseParen,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    Ampersand,
    Star,
    Minus,
    Bang,
    Tilde,
    PlusPlus,
    MinusMinus,
    Arrow,
    Assign,
    At,
    Colon,
    Comma,
    Dot,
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
    /// What the parser finds after the last token.
    End,

    // The grammar has no place for the rest: they become errors when the parser meets them.
    /// WESL's `::`, which is two colons in WGSL.
    PathSeparator,
    UnterminatedComment,
    /// A line of a C preprocessor.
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
#[inline]
pub fn keyword(word: &str) -> Option<Token> {
    look_up! { word;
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
    }
}
