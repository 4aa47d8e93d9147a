//! Keeps only the branch that a constant condition or selector takes.
//!
//! ```wgsl
//! if false { a(); } else { b(); }
//! // becomes
//! b();
//! ```

use super::definitions::Definitions;
use crate::analysis::behavior::Behavior;
use crate::ast::{Arm, Arms, Block, Case, ExprId, Stmt, StmtKind};
use crate::transform::toolkit::Builder;
use crate::types::Value;

/// Emits what can run of `stmt`. Locals are told apart by their handles, so blocks can be merged.
pub fn choose(b: &Builder, definitions: &Definitions, stmt: Stmt) {
    let constant = |id| definitions.constant(b.term(id));
    match stmt.kind {
        StmtKind::Block(block) => b.keep_all(block),
        StmtKind::If { arms, otherwise } => if_chain(b, arms, otherwise, constant),
        StmtKind::Switch { selector, mut cases } => {
            let chosen = constant(selector).and_then(|value| {
                let named = cases.iter().position(|case| case.values.contains(&value));
                named.or_else(|| cases.iter().position(|case| case.is_default))
            });
            let breaks = |case: &Case| Behavior::of_block(&case.body).contains(Behavior::BREAK);
            match chosen {
                Some(index) if !breaks(&cases[index]) => b.keep_all(cases.swap_remove(index).body),
                _ => b.emit(StmtKind::Switch { selector, cases }),
            }
        }
        StmtKind::Loop(parts) if parts.condition.and_then(constant) == Some(Value::bool(false)) => {
            b.keep_all(parts.initializer);
            b.keep_all(parts.prelude);
        }
        _ => b.keep(stmt),
    }
}

fn if_chain(
    b: &Builder,
    arms: Arms,
    mut otherwise: Block,
    constant: impl Fn(ExprId) -> Option<Value>,
) {
    let mut open = Arms::new();
    // The preludes since the last open arm, which still run.
    let mut prelude = Block::new();
    for mut arm in arms {
        prelude.append(&mut arm.prelude);
        match constant(arm.condition).map(Value::as_bool) {
            Some(false) => {}
            Some(true) => {
                otherwise = arm.body;
                break;
            }
            None => open.push(Arm { prelude: std::mem::take(&mut prelude), ..arm }),
        }
    }
    prelude.append(&mut otherwise);
    let Some(first) = open.first_mut() else { return b.keep_all(prelude) };
    b.keep_all(std::mem::take(&mut first.prelude));
    b.emit(StmtKind::If { arms: open, otherwise: prelude });
}
