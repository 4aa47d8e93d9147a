//! The order of functions, callees first, and what a caller inherits from its callees.

use super::facts::Facts;
use crate::ast::{Constructs, Function, Program};
use crate::base::{PostOrder, Span};
use crate::diagnostics::{ErrorCode, Problem};
use crate::types::{Name, Names};

/// Fills in `call_order`, unless a function is recursive.
pub fn order(program: &mut Program, facts: &Facts) -> Result<(), Problem> {
    let Program { functions, names, call_order, .. } = program;
    if facts.calls.is_empty() {
        functions.ids().for_each(|id| call_order.push(id));
        return Ok(());
    }
    let mut order = PostOrder::new(functions.len());
    for root in functions.ids() {
        order.visit(root, |id| facts.callees_of(id));
    }
    if let Some(cycle) = &order.cycle {
        let cycle: Vec<_> = cycle.iter().filter_map(|&id| functions[id].name.span()).collect();
        return Err(cycle_problem(names, &cycle, "calls itself, and WGSL has no recursion"));
    }
    for &id in &order.nodes {
        for callee in facts.callees_of(id) {
            let Function { has_effects, constructs, .. } = functions[callee];
            functions[id].has_effects |= has_effects;
            functions[id].constructs |= constructs & Constructs::COLLECTIVE;
        }
    }
    *call_order = order.nodes.into();
    Ok(())
}

/// The error for declarations of which each uses the next, and the last the first.
pub fn cycle_problem(names: &Names, cycle: &[Span], complaint: &str) -> Problem {
    const MOST_LINKS: usize = 8;
    let text = |span| names.text(Name::Declared(span));
    let message = format!("`{}` {complaint}", text(cycle[0]));
    let mut problem = Problem::error(ErrorCode::Recursion, cycle[0], message);
    for (&user, &used) in cycle.iter().zip(cycle.iter().cycle().skip(1)).take(MOST_LINKS) {
        problem = problem.label(user, format!("`{}` uses `{}`", text(user), text(used)));
    }
    problem
}
