//! The stack that the generated reductions take their operands from, last first.

use super::generated::__Symbol as RuleValue;
use crate::Span;
use crate::token::{Lexeme, Token};

/// Holds only the values of rules. The tokens between them stay among the lexemes.
pub struct ValueStack<'a> {
    lexemes: &'a [Lexeme],
    /// Each with the index of its first token.
    values: Vec<(u32, RuleValue)>,
}

impl<'a> ValueStack<'a> {
    pub fn new(lexemes: &'a [Lexeme]) -> Self {
        Self { lexemes, values: Vec::with_capacity(20) }
    }

    /// This cannot panic, so it costs nothing where a reduction does not use the result.
    #[inline(always)]
    pub fn lexeme(&self, index: usize) -> &'a Lexeme {
        self.lexemes.get(index).unwrap_or_else(|| {
            std::hint::cold_path();
            &Lexeme { token: Token::End, span: Span { start: 0, end: 0 } }
        })
    }

    pub fn operands_before(&mut self, next: usize) -> Operands<'_, 'a> {
        Operands { stack: self, next }
    }
}

/// The stack as a reduction sees it, with tokens and values each between its start and its end.
pub struct Operands<'s, 'a> {
    stack: &'s mut ValueStack<'a>,
    /// The index of the token after those that have not been taken.
    next: usize,
}

impl Operands<'_, '_> {
    #[inline(always)]
    pub fn pop_token(&mut self) -> (u32, Token, u32) {
        self.next -= 1;
        let Lexeme { token, span } = *self.stack.lexeme(self.next);
        (span.start, token, span.end)
    }

    /// A value that has no tokens starts with the one after it, and ends with the one before.
    #[inline(always)]
    pub fn pop(&mut self) -> (u32, RuleValue, u32) {
        let (first, value) = self.stack.values.pop().expect("a rule's operands are on the stack");
        let end = self.stack.lexeme(self.next.wrapping_sub(1)).span.end;
        self.next = first as usize;
        (self.stack.lexeme(self.next).span.start, value, end)
    }

    #[inline(always)]
    pub fn push(&mut self, (_, value, _): (u32, RuleValue, u32)) {
        self.stack.values.push((self.next as u32, value));
    }
}
