//! The loop that shifts and reduces, over the tables and the reductions that LALRPOP generates.
//!
//! LALRPOP's own loop serves any stream of tokens, so it copies each one to its stack. Here they are
//! all at hand, and a shift only changes the state.

mod stack;
mod tables;

use std::marker::PhantomData;

use self::stack::{Operands, ValueStack};
use self::tables::{Action, REDUCTIONS, State, action, goto, shape};
use self::wgsl::__parse__Module as generated;
use crate::builder::Builder;
use crate::token::Lexeme;

/// Runs a rule's action on what ends before the token at an index. It says how many tokens and values it took, and
/// which nonterminal it left in their place.
type Reduction = fn(&mut Builder<'_>, &mut ValueStack<'_>, usize) -> (usize, usize);

// `build.rs` writes calls of these two.
macro_rules! reduction {
    ($function:ident) => {
        |build, stack, next| {
            let next_start = stack.lexeme(next).span.start;
            let operands = &mut stack.operands_before(next);
            __parse__Module::$function(build, Some(&next_start), operands, std::marker::PhantomData)
        }
    };
}

macro_rules! never_called {
    ($($argument:tt)*) => {
        unreachable!("LALRPOP's own loop is not used")
    };
}

lalrpop_util::lalrpop_mod!(
    #[allow(dead_code)]
    wgsl
);

/// Adds what `lexemes` declare to the builder's tree.
pub fn parse_tokens(build: &mut Builder<'_>, lexemes: &[Lexeme]) -> Result<(), Impasse> {
    let mut stack = ValueStack::new(lexemes);
    // By the number of tokens and values that wait for a rule, the last state that had so many.
    let mut states = vec![0; 64];
    let (mut state, mut depth, mut position) = (0, 0, 0);
    loop {
        let terminal = generated::__token_to_integer(&stack.lexeme(position).token, PhantomData);
        let terminal = terminal.expect("the grammar lists every token");
        state = loop {
            match states.get_mut(depth) {
                Some(slot) => *slot = state,
                None => states = doubled(states, state),
            }
            match action(state, terminal) {
                Action::Shift(next) => break next,
                Action::Reduce(rule) => {
                    let (taken, nonterminal) = REDUCTIONS[rule](build, &mut stack, position);
                    (state, depth) = (goto(states[depth - taken], nonterminal), depth - taken + 1);
                }
                // `Token::End` has been shifted, and nothing can follow it.
                Action::Refuse if position > lexemes.len() => return Ok(()),
                Action::Refuse => {
                    states.truncate(depth + 1);
                    return Err(Impasse { position, states });
                }
            }
        };
        (position, depth) = (position + 1, depth + 1);
    }
}

/// The vector is moved, since one that is lent cannot stay in registers.
#[cold]
#[inline(never)]
fn doubled(mut states: Vec<State>, next: State) -> Vec<State> {
    states.resize(states.len() * 2, next);
    states
}

/// The parser has refused a token.
pub struct Impasse {
    /// The token's index; one past the last if they ran out.
    pub position: usize,
    states: Vec<State>,
}

impl Impasse {
    /// The grammar's names for the tokens that could have come instead.
    pub fn expected(&self) -> Vec<&'static str> {
        let terminals = generated::__TERMINAL.iter().enumerate();
        let accepted = terminals.filter(|&(terminal, _)| self.would_shift(terminal));
        accepted.map(|(_, name)| name.trim_matches('"')).collect()
    }

    /// Whether a token of this terminal would be shifted, perhaps after reductions.
    fn would_shift(&self, terminal: usize) -> bool {
        let mut states = self.states.clone();
        loop {
            let (taken, nonterminal) = match action(states[states.len() - 1], terminal) {
                Action::Shift(_) => return true,
                Action::Reduce(rule) => shape(rule),
                Action::Refuse => return false,
            };
            states.truncate(states.len() - taken);
            states.push(goto(states[states.len() - 1], nonterminal));
        }
    }
}
