//! Which `<` and `>` delimit template lists.

use crate::BinaryOp;
use crate::token::Token;

/// The state of the specification's template list discovery.
#[derive(Default)]
pub struct TemplateDiscovery {
    /// Each `<` that may yet start a list: its index among the tokens, and its depth.
    pending: Vec<(usize, u32)>,
    /// How many parentheses and square brackets are open. Only differences matter, so it need not
    /// be kept while nothing is pending.
    depth: u32,
}

impl TemplateDiscovery {
    pub fn open(&mut self, index: usize) {
        self.pending.push((index, self.depth));
    }

    /// The index of the `<` that a `>` here closes.
    pub fn close(&mut self) -> Option<usize> {
        self.pending.pop_if(|(_, depth)| *depth == self.depth).map(|(index, _)| index)
    }

    /// Takes in a token that is no angle bracket.
    #[inline(always)]
    pub fn pass(&mut self, token: Token) {
        match token {
            _ if self.pending.is_empty() => {}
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
