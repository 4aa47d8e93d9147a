//! `@if`, `@elif` and `@else`, evaluated as they are read.

use super::extract::{Extractor, Parsed};
use crate::SyntaxErrorKind::InvalidCondition;
use crate::token::Token;
use crate::{Span, SyntaxError};

const DEEPEST_NESTING: u32 = 127;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Branch {
    If,
    Elif,
    Else,
}

#[derive(Clone, Copy)]
pub(super) struct Condition {
    pub branch: Branch,
    pub holds: bool,
    pub span: Span,
    /// Whether `prune` has found the node that it guards.
    pub is_placed: bool,
}

impl Condition {
    pub fn follows(self, first: Self) -> SyntaxError {
        SyntaxError::new(InvalidCondition, self.span, "this is a second condition on one thing")
            .related(first.span, "the first")
            .help("join them with `&&`")
    }
}

impl Extractor<'_, '_> {
    /// Takes the attribute here if it is a condition. One with an error is false.
    pub(super) fn condition(&mut self) -> Option<Condition> {
        let branch = match self.text(1) {
            "if" => Branch::If,
            "elif" => Branch::Elif,
            "else" => Branch::Else,
            _ => return None,
        };
        let start = self.span(0);
        self.skip(2);
        let holds = branch == Branch::Else || self.condition_argument();
        Some(Condition { branch, holds, span: start.to(self.last), is_placed: false })
    }

    fn condition_argument(&mut self) -> bool {
        let mut open = 0;
        let holds = self.parenthesized(&mut open);
        holds.unwrap_or_else(|error| {
            self.build.report(*error);
            while open > 0 && !matches!(self.text(0), "" | ";" | "{" | "}" | "@" | "fn") {
                open += u32::from(self.text(0) == "(");
                open -= u32::from(self.text(0) == ")");
                self.skip(1);
            }
            false
        })
    }

    /// `open` counts the parentheses that are not closed yet.
    fn parenthesized(&mut self, open: &mut u32) -> Parsed<bool> {
        self.expect("(", InvalidCondition)?;
        *open += 1;
        if *open > DEEPEST_NESTING {
            let message = format!("this condition has more than {DEEPEST_NESTING} levels");
            return Err(Box::new(SyntaxError::new(InvalidCondition, self.last, message)));
        }
        let mut holds = self.operand(open)?;
        let operator = self.text(0);
        while matches!(operator, "&&" | "||") && self.accept(operator) {
            let next = self.operand(open)?;
            holds = if operator == "&&" { holds && next } else { holds || next };
        }
        if matches!(self.text(0), "&&" | "||") {
            let message = "mixing `&&` and `||` needs parentheses";
            return Err(Box::new(SyntaxError::new(InvalidCondition, self.span(0), message)));
        }
        if *open == 1 {
            self.accept(",");
        }
        if !self.accept(")") {
            return Err(self.expected("`&&`, `||` or `)`", InvalidCondition));
        }
        *open -= 1;
        Ok(holds)
    }

    fn operand(&mut self, open: &mut u32) -> Parsed<bool> {
        let mut is_negated = false;
        while self.accept("!") {
            is_negated = !is_negated;
        }
        let holds = match self.token(0) {
            Some(Token::OpenParen) => return Ok(self.parenthesized(open)? != is_negated),
            Some(Token::True) => true,
            Some(Token::False) => false,
            Some(Token::Name(feature)) => {
                self.extras.features.push(feature);
                (self.is_on)(self.text(0))
            }
            _ => return Err(self.expected("a feature, `true` or `false`", InvalidCondition)),
        };
        self.skip(1);
        Ok(holds != is_negated)
    }
}
