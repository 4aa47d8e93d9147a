//! LALRPOP's tables, laid out at compile time so that each step of the parser is one look-up.

use std::marker::PhantomData;

use lalrpop_util::state_machine::SimulatedReduce;

use super::generated::{__ACTION, __TERMINAL, __goto, __simulate_reduce};
use super::{Reduction, wgsl};

pub type State = u16;

const TERMINALS: usize = __TERMINAL.len();
const STATES: usize = __ACTION.len() / TERMINALS;

pub enum Action {
    Shift(State),
    Reduce(usize),
    Refuse,
}

/// What to do in `state` when a token of this terminal is next.
#[inline(always)]
pub fn action(state: State, terminal: usize) -> Action {
    let action = ACTIONS[terminal][usize::from(state)];
    match usize::from(action).checked_sub(STATES) {
        None => Action::Shift(action),
        Some(rule) if rule < REDUCTIONS.len() => Action::Reduce(rule),
        Some(_) => Action::Refuse,
    }
}

/// By terminal and state: the state to shift to, or [`STATES`] plus the rule to reduce by, or for an
/// error, more than either.
static ACTIONS: [[u16; STATES]; TERMINALS] = {
    let (mut table, mut index) = ([[0; _]; _], 0);
    while index < __ACTION.len() {
        table[index % TERMINALS][index / TERMINALS] = match __ACTION[index] {
            shift @ 1.. => shift as u16 - 1,
            reduce @ ..0 => STATES as u16 + !reduce as u16,
            0 => u16::MAX,
        };
        index += 1;
    }
    table
};

/// By rule. LALRPOP also writes code for the rules that it has inlined everywhere, which no action
/// has, and which this leaves out of the program.
pub static REDUCTIONS: [Reduction; wgsl::RULES.len()] = {
    let (mut table, mut actions) =
        ([(|_, _, _| unreachable!("no action has this rule")) as Reduction; _], __ACTION);
    while let [action, rest @ ..] = actions {
        if *action < 0 {
            table[!*action as usize] = wgsl::RULES[!*action as usize];
        }
        actions = rest;
    }
    table
};

/// What the rule's [`Reduction`] returns.
pub const fn shape(rule: usize) -> (usize, usize) {
    match __simulate_reduce(rule as i16, PhantomData) {
        SimulatedReduce::Reduce { states_to_pop, nonterminal_produced } => {
            (states_to_pop, nonterminal_produced)
        }
        SimulatedReduce::Accept => panic!("the parser stops before it accepts"),
    }
}

/// The state after a nonterminal that started in `state`.
#[inline]
pub fn goto(state: State, nonterminal: usize) -> State {
    GOTO[nonterminal][usize::from(state).min(GOTO_STATES - 1)]
}

/// The rules are in the order of their nonterminals.
const NONTERMINALS: usize = shape(wgsl::RULES.len() - 1).1 + 1;

/// The states in which a nonterminal can start come first. The others are alike, and share a column.
const GOTO_STATES: usize = {
    let mut index = STATES * NONTERMINALS - 1;
    while generated_goto(index / NONTERMINALS, index % NONTERMINALS)
        == generated_goto(STATES, index % NONTERMINALS)
    {
        index -= 1;
    }
    index / NONTERMINALS + 2
};

static GOTO: [[State; GOTO_STATES]; NONTERMINALS] = {
    let (mut table, mut index) = ([[0; _]; _], 0);
    while index < NONTERMINALS * GOTO_STATES {
        let (nonterminal, state) = (index / GOTO_STATES, index % GOTO_STATES);
        table[nonterminal][state] = generated_goto(state, nonterminal);
        index += 1;
    }
    table
};

const fn generated_goto(state: usize, nonterminal: usize) -> State {
    __goto(state as i16, nonterminal) as State
}
