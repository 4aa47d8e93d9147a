//! Removes assignments to anonymous locals that nothing reads.

use super::survey::Survey;
use crate::budget::Budget;
use crate::import::wgsl::{WgslBlock, WgslFunction, WgslLocal, WgslStmt};

pub fn remove(function: &mut WgslFunction, budget: &Budget) {
    let survey = Survey::of(function, budget);
    let mut reads: Vec<_> = survey.locals.iter().map(|mentions| mentions.reads).collect();
    sweep(&mut function.body, &function.locals, &mut reads);
}

/// Goes backwards, so that one pass removes a chain.
fn sweep(block: &mut WgslBlock, locals: &[WgslLocal], reads: &mut [u32]) {
    let mut kept = Vec::with_capacity(block.len());
    for mut stmt in block.drain(..).rev() {
        stmt.parts_mut().1.into_iter().rev().for_each(|inner| sweep(inner, locals, reads));
        let is_unused = |local: usize| reads[local] == 0 && locals[local].name.is_none();
        match stmt {
            WgslStmt::Assign { place, value } if place.root().local().is_some_and(is_unused) => {
                if value.acts() {
                    kept.push(WgslStmt::Evaluate(value));
                } else {
                    value.walk(&mut |expr| expr.local().into_iter().for_each(|it| reads[it] -= 1));
                }
            }
            stmt => kept.push(stmt),
        }
    }
    block.extend(kept.into_iter().rev());
}
