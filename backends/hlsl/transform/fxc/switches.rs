//! Replaces each `switch` with `if`s.
//!
//! FXC deletes one that has a single body (<https://github.com/gfx-rs/wgpu/issues/4514>). With
//! empty cases, or nested among loops and returns, others end in its internal errors or in
//! bytecode that it finds invalid (error X8000).
//!
//! ```wgsl
//! switch n { case 1, 2 { if done { break; } a(); } default { b(); } }
//! // becomes
//! do { if n == 1 | n == 2 { if done { break; } a(); } else { b(); } } while (false)
//! ```
//!
//! The loop is there only for a `break`, and is made in the form that C has.

use crate::analysis::behavior::Behavior;
use crate::ast::{Arm, Block, Case, Constructs, Form, Loop, Shader, StmtKind};
use crate::base::Span;
use crate::transform::toolkit::{Builder, Term, replace_stmts};
use crate::types::Value;

/// How many comparisons one expression joins, so that it stays shallow.
const LONGEST_TEST: usize = 16;

pub fn remove_switches(shader: &mut Shader) {
    shader.needs(Form::NO_CONTINUE_IN_SWITCH | Form::C_LOOPS);
    replace_stmts(shader, Constructs::SWITCH, |b, stmt| {
        let StmtKind::Switch { selector, mut cases } = stmt.kind else { return Some(stmt) };
        cases.iter_mut().for_each(|case| drop_last_break(&mut case.body));
        let breaks = |case: &Case| Behavior::of_block(&case.body).contains(Behavior::BREAK);
        if cases.iter().any(breaks) {
            let body = b.block(|| choose(b, b.term(selector), cases));
            let break_if = Some(b.constant(Value::bool(true)).id);
            b.emit(StmtKind::Loop(Box::new(Loop { body, break_if, ..Loop::default() })));
        } else {
            choose(b, b.term(selector), cases);
        }
        None
    });
}

/// Drops each `break` after which the case would end anyway.
fn drop_last_break(block: &mut Block) {
    block.pop_if(|last| matches!(last.kind, StmtKind::Break));
    match block.last_mut().map(|last| &mut last.kind) {
        Some(StmtKind::Block(inner)) => drop_last_break(inner),
        Some(StmtKind::If { arms, otherwise }) => {
            arms.iter_mut().map(|arm| &mut arm.body).chain([otherwise]).for_each(drop_last_break);
        }
        _ => {}
    }
}

fn choose(b: &Builder, selector: Term, mut cases: Vec<Case>) {
    let default = cases.iter().position(|case| case.is_default);
    let otherwise = default.map(|default| cases.remove(default).body).unwrap_or_default();
    if cases.is_empty() {
        return b.emit(StmtKind::Block(otherwise));
    }
    let selector = selector.pin("selector");
    let arm = |case: Case| {
        let values: Vec<_> = case.selectors(&b.shader().constants).collect();
        let condition = is_any_of(selector, &values).id;
        Arm { prelude: Block::new(), condition, body: case.body }
    };
    let arms = cases.into_iter().map(arm).collect();
    b.emit(StmtKind::If { arms, otherwise });
}

fn is_any_of<'b>(selector: Term<'b>, values: &[(Value, Span)]) -> Term<'b> {
    let is = |(value, span)| selector.eq(selector.b.constant(value).at(span));
    let mut matches = is(values[0]);
    for (position, &value) in values.iter().enumerate().skip(1) {
        if position % LONGEST_TEST == 0 {
            matches = matches.pin("matches");
        }
        matches = matches | is(value);
    }
    matches
}
