//! Turns the place where the parser stopped into a message for the person who wrote the text.
//!
//! Each rule recognises one kind of mistake from the tokens around that place. The first rule that
//! matches wins, and the last resort says what was expected and what was found.

mod characters;
mod habits;
mod structure;

pub use characters::invalid_character;

use crate::error::quote;
use crate::token::{Lexeme, Token};
use crate::{Span, SyntaxError, SyntaxErrorKind};

type Explainer = fn(&Failure<'_>) -> Option<SyntaxError>;

/// A declaration that did not parse.
pub struct Failure<'a> {
    source: &'a str,
    lexemes: &'a [Lexeme],
    /// The index of the token that the parser refused; one past the last if they ran out.
    position: usize,
    /// That token, which may be the first of the next declaration. `None` at the end of the text.
    found: Option<Lexeme>,
    /// The grammar's names for the tokens that could have come instead.
    expected: &'a [&'a str],
}

impl<'a> Failure<'a> {
    pub fn new(
        source: &'a str,
        lexemes: &'a [Lexeme],
        position: usize,
        following: Option<&Lexeme>,
        expected: &'a [&'a str],
    ) -> Self {
        let found = lexemes.get(position).or(following).copied();
        Self { source, lexemes, position, found, expected }
    }

    pub fn explain(&self) -> SyntaxError {
        let mut rules =
            characters::EXPLAINERS.iter().chain(habits::EXPLAINERS).chain(structure::EXPLAINERS);
        rules.find_map(|rule| rule(self)).unwrap_or_else(|| self.unexpected())
    }

    fn expects(&self, terminal: &str) -> bool {
        self.expected.contains(&terminal)
    }

    fn expects_expression(&self) -> bool {
        self.expects("number")
    }

    /// Whether an expression ends just before the refused token.
    fn follows_expression(&self) -> bool {
        self.expects("operator")
    }

    /// The token `offset` places after the refused one.
    fn lexeme(&self, offset: isize) -> Option<Lexeme> {
        if offset == 0 {
            return self.found;
        }
        self.lexemes.get(self.position.checked_add_signed(offset)?).copied()
    }

    fn token(&self, offset: isize) -> Option<Token> {
        self.lexeme(offset).map(|lexeme| lexeme.token)
    }

    fn is(&self, offset: isize, token: Token) -> bool {
        self.token(offset) == Some(token)
    }

    fn is_name(&self, offset: isize) -> bool {
        matches!(self.token(offset), Some(Token::Name(_)))
    }

    /// A token's text; empty where there is no token.
    fn text(&self, offset: isize) -> &'a str {
        self.lexeme(offset).map_or("", |lexeme| &self.source[lexeme.span.range()])
    }

    /// A token's place; where there is none, the end of the declaration.
    fn span(&self, offset: isize) -> Span {
        let end = self.lexemes.last().map_or(0, |last| last.span.end);
        self.lexeme(offset).map_or(Span::new(end, end), |lexeme| lexeme.span)
    }

    /// Whether nothing lies between a token and the one before it.
    fn is_attached(&self, offset: isize) -> bool {
        let pair = self.lexeme(offset - 1).zip(self.lexeme(offset));
        pair.is_some_and(|(first, second)| first.span.end == second.span.start)
    }

    /// The offset of the first token of the statement or member that failed.
    fn statement_start(&self) -> isize {
        use Token::*;
        let mut offset = 0;
        loop {
            match self.token(offset - 1) {
                None | Some(Semicolon | OpenBrace | CloseBrace) => return offset,
                Some(OpenParen) if self.is(offset - 2, For) => return offset,
                Some(_) => offset -= 1,
            }
        }
    }

    /// The tokens of that statement which the parser accepted.
    fn statement(&self) -> &'a [Lexeme] {
        &self.lexemes[self.position - self.statement_start().unsigned_abs()..self.position]
    }

    fn unexpected(&self) -> SyntaxError {
        self.unexpected_instead_of(&self.expectation())
    }

    fn unexpected_instead_of(&self, expectation: &str) -> SyntaxError {
        let found = match self.found {
            Some(_) => quote(self.text(0)),
            None => "the end of the file".to_owned(),
        };
        let message = format!("expected {expectation}, found {found}");
        SyntaxError::new(SyntaxErrorKind::UnexpectedToken, self.span(0), message)
    }

    /// What could have come, as a phrase: whole constructs, and punctuation that ends something.
    fn expectation(&self) -> String {
        const CONSTRUCTS: [(&str, &str); 4] = [
            ("fn", "a declaration"),
            ("return", "a statement"),
            ("number", "an expression"),
            ("case", "`case` or `default`"),
        ];
        if let Some((_, phrase)) = CONSTRUCTS.iter().find(|(first, _)| self.expects(first)) {
            return (*phrase).to_owned();
        }
        if self.expects("name") {
            let after_type_mark = matches!(self.text(-1), ":" | "->" | "=");
            let is_result = self.statement().iter().any(|lexeme| lexeme.token == Token::Arrow);
            return if after_type_mark || is_result { "a type" } else { "a name" }.to_owned();
        }
        if self.expects("operator=") {
            return "an assignment or a call".to_owned();
        }
        let marks = [":", "=", ",", ";", ")", "]", ">", "->", "{", "}", "if"];
        let mut choices: Vec<_> = marks.into_iter().filter(|mark| self.expects(mark)).collect();
        if choices.is_empty() {
            choices.extend(self.expected);
        }
        let choices: Vec<_> = choices.into_iter().map(quote).collect();
        match choices.split_last() {
            Some((last, others @ [_, ..])) => format!("{} or {last}", others.join(", ")),
            _ => choices.concat(),
        }
    }
}
