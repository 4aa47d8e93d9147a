//! Turns a function that has a temporary for each instruction into one that a person might write.
//!
//! ```wgsl
//! i = 0;                               for (var i = 0; i < n; i++) {
//! loop {                                   sum += weights[i];
//!     a = i; b = a < n;                }
//!     if !b { break; }
//!     c = i; d = weights[c]; e = sum; f = e + d; sum = f;
//!     continue;
//!     continuing { g = i; h = g + 1; i = h; }
//! }
//! ```

mod actions;
mod branches;
mod declare;
mod inline;
mod runtime;
mod shorthand;
mod survey;
mod unused;

use super::wgsl::{Effects, WgslExpr, WgslFunction, WgslStmt};
use crate::budget::{Budget, Work};

/// Inlining empties the arms of an `if`, which may then become `&&`, which can be inlined in turn.
const ROUNDS: usize = 4;

pub fn tidy(function: &mut WgslFunction, budget: &Budget) {
    for _ in 0..ROUNDS {
        unused::remove(function, budget);
        inline::inline(function, budget);
        if !branches::simplify(function, Effects::READS | Effects::CONVERGES) {
            break;
        }
    }
    actions::inline_actions(function, budget);
    if branches::simplify(function, Effects::all()) {
        actions::inline_actions(function, budget);
    }
    runtime::keep_for_run_time(function);
    declare::declare_locals(function, budget);
    shorthand::abbreviate(&mut function.body);
    if let Some((ty, _)) = &function.result
        && branches::may_reach_end(&function.body)
    {
        function.body.push(WgslStmt::Return(Some(WgslExpr::zero(ty))));
    }
    budget.spend(Work::Declaration, function.locals.len(), None);
}
