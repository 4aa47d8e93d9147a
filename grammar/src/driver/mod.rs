//! The loop that shifts and reduces, over the tables and the reductions that LALRPOP generates.
//!
//! LALRPOP's own loop serves any stream of tokens, so it copies each one to its stack. Here they are
//! all at hand, and a shift only changes the state.

mod stack;
mod tables;

use std::marker::PhantomData;

use self::stack::{Operands, ValueStack};
use self::tables::{ACTIONS, REDUCTIONS, STATES, State, goto, shape};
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
        let actions = &ACTIONS[terminal.expect("the grammar lists every token")];
        state = loop {
            match states.get_mut(depth) {
                Some(slot) => *slot = state,
                None => states = doubled(states, state),
            }
            let action = actions[usize::from(state)];
            let Some(rule) = usize::from(action).checked_sub(STATES) else { break action };
            let Some(reduce) = REDUCTIONS.get(rule) else {
                // Nothing can follow the end of the tokens.
                if position > lexemes.len() {
                    return Ok(());
                }
                states.truncate(depth + 1);
                return Err(Impasse { position, states });
            };
            let (taken, nonterminal) = reduce(build, &mut stack, position);
            (state, depth) = (goto(states[depth - taken], nonterminal), depth - taken + 1);
        };
        (position, depth) = (position + 1, depth + 1);
    }
}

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
        let terminals = generated::__TERMINAL.iter().zip(&ACTIONS);
        let accepted = terminals.filter(|(_, actions)| self.leads_to_shift(actions));
        accepted.map(|(name, _)| name.trim_matches('"')).collect()
    }

    /// Whether the token that has these actions would be shifted, perhaps after reductions.
    fn leads_to_shift(&self, actions: &[u16; STATES]) -> bool {
        let mut states = self.states.clone();
        while let Some(rule) =
            usize::from(actions[usize::from(states[states.len() - 1])]).checked_sub(STATES)
        {
            if rule >= REDUCTIONS.len() {
                return false;
            }
            let (taken, nonterminal) = shape(rule);
            states.truncate(states.len() - taken);
            states.push(goto(states[states.len() - 1], nonterminal));
        }
        true
    }
}
