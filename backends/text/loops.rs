//! Gives loops the shapes that C has.
//!
//! A C loop has no `continuing` block, no `break if`, and no statements before its condition.
//! Afterwards, each loop is either a `for`, with at most one initializer and updates that are
//! plain assignments, or a `do { } while (false)`, whose only other part is a `break_if` of true.
//!
//! A `continuing` block that is not a `for`'s update moves to the end of the body. If a `continue`
//! would skip it, the statements from there on run inside a `do { } while (false)`, where
//! `continue` falls out to it. WGSL forbids it to use anything that they declare, and so no code
//! is duplicated and no declaration moves.
//!
//! ```wgsl
//! loop { if skip() { continue; } work(); continuing { step(); break if done; } }
//! // becomes
//! loop { do { if skip() { continue; } work(); } while (false); step(); if done { break; } }
//! ```

use std::mem;

use smallvec::SmallVec;

use crate::analysis::behavior::Behavior;
use crate::ast::{
    Block, Constructs, ExprKind, Exprs, Form, Function, LocalId, Loop, Shader, Stmt, StmtKind,
    walk_stmts,
};
use crate::base::Arrange;
use crate::transform::toolkit::{Builder, Rewriter, Term, rewrite_where};
use crate::types::{Type, Value};

pub fn shape_loops(shader: &mut Shader) {
    shader.needs(Form::empty()).establishes(Form::C_LOOPS);
    rewrite_where(shader, &mut LoopShaper, |_, shader, id| has_other_loop(&shader.functions[id]));
}

struct LoopShaper;

impl Rewriter for LoopShaper {
    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        let StmtKind::Loop(parts) = stmt.kind else { return Some(stmt) };
        shape(b, parts);
        None
    }
}

/// Whether any loop is not a `for` already.
fn has_other_loop(Function { exprs, body, constructs, .. }: &Function) -> bool {
    let mut found = false;
    if constructs.contains(Constructs::LOOP) {
        walk_stmts(body, &mut |stmt| {
            found |= matches!(&stmt.kind, StmtKind::Loop(parts) if !is_for_loop(exprs, parts));
        });
    }
    found
}

fn is_for_loop(exprs: &Exprs, parts: &Loop) -> bool {
    parts.prelude.is_empty() && has_simple_initializer(parts) && has_simple_update(exprs, parts)
}

fn has_simple_initializer(parts: &Loop) -> bool {
    matches!(
        parts.initializer[..],
        [] | [Stmt { kind: StmtKind::Var(..) | StmtKind::Assign { .. }, .. }]
    )
}

/// Whether `continuing` can stand in the header of a `for`, where the body's names are not in scope.
fn has_simple_update(exprs: &Exprs, parts: &Loop) -> bool {
    const MOST_UPDATES: usize = 4;
    if parts.break_if.is_some() || parts.continuing.len() > MOST_UPDATES {
        return false;
    }
    let mut used = SmallVec::<[LocalId; 8]>::new();
    for stmt in &parts.continuing {
        let StmtKind::Assign { place, value, .. } = stmt.kind else { return false };
        if !exprs[place].ty.is_numeric() {
            return false;
        }
        for root in [place, value] {
            exprs.walk(root, &mut |id| {
                if let ExprKind::Local(local) | ExprKind::Variable(local) = exprs[id].kind {
                    used.push(local);
                }
            });
        }
    }
    used.arrange();
    !parts.prelude.iter().chain(&parts.body).any(|stmt| match stmt.kind {
        StmtKind::Let(local, _) | StmtKind::Var(local, _) => used.binary_search(&local).is_ok(),
        _ => false,
    })
}

fn shape(b: &Builder, mut parts: Box<Loop>) {
    if !has_simple_initializer(&parts) {
        let is_counter = |last: &mut Stmt| matches!(last.kind, StmtKind::Var(..));
        let counter = parts.initializer.pop_if(is_counter);
        b.keep_all(mem::replace(&mut parts.initializer, counter.into_iter().collect()));
    }
    let has_update = has_simple_update(&b.function().exprs, &parts);
    let body = mem::take(&mut parts.body);
    parts.body = b.block(|| {
        if !parts.prelude.is_empty() {
            b.keep_all(mem::take(&mut parts.prelude));
            if let Some(condition) = parts.condition.take() {
                break_if(b, !b.term(condition));
            }
        }
        if has_update {
            return b.keep_all(body);
        }
        emit_falling_through(b, body);
        b.keep_all(mem::take(&mut parts.continuing));
        parts.break_if.take().into_iter().for_each(|condition| break_if(b, b.term(condition)));
    });
    b.emit(StmtKind::Loop(parts));
}

fn break_if(b: &Builder, condition: Term) {
    b.if_(condition, || b.emit(StmtKind::Break));
}

/// Emits a loop's body so that `continue` goes to whatever is emitted next.
fn emit_falling_through(b: &Builder, mut body: Block) {
    body.pop_if(|last| matches!(last.kind, StmtKind::Continue));
    let first_continue =
        body.iter().position(|stmt| Behavior::of(&stmt.kind).contains(Behavior::CONTINUE));
    let mut skippable = body.split_off(first_continue.unwrap_or(body.len()));
    b.keep_all(body);
    if skippable.is_empty() {
        return;
    }
    let breaks = Behavior::of_block(&skippable).contains(Behavior::BREAK);
    let done = breaks.then(|| b.var("done", Type::BOOL, None));
    done.into_iter().for_each(|done| flag_breaks(b, &mut skippable, done));
    let once = Some(b.constant(Value::bool(true)).id);
    b.emit(StmtKind::Loop(Box::new(Loop { body: skippable, break_if: once, ..Loop::default() })));
    done.into_iter().for_each(|done| break_if(b, done.load()));
}

/// Sets `done` before each `break` that leaves `block`.
fn flag_breaks(b: &Builder, block: &mut Block, done: Term) {
    for stmt in block.iter_mut() {
        match &mut stmt.kind {
            StmtKind::Block(inner) => flag_breaks(b, inner, done),
            StmtKind::If { arms, otherwise } => {
                arms.iter_mut()
                    .map(|arm| &mut arm.body)
                    .chain([otherwise])
                    .for_each(|inner| flag_breaks(b, inner, done));
            }
            _ => {}
        }
    }
    if let Some(jump) = block.pop_if(|last| matches!(last.kind, StmtKind::Break)) {
        block.extend(b.block(|| b.assign(done, b.constant(Value::bool(true)))));
        block.push(jump);
    }
}
