//! Moves the value of a temporary to where it is read, if it has the same value there.
//!
//! ```wgsl
//! a = x; b = a * 2.0; c = y;           c = y;
//! y = b;                               y = x * 2.0;
//! z = c;                               z = c;
//! ```

use super::survey::{Position, Survey};
use crate::budget::Budget;
use crate::import::wgsl::{Effects, Kind, Phase, WgslBlock, WgslExpr, WgslFunction, WgslStmt};

/// An expression with more nodes is easier to read with a name, and chains stay shallow.
const MOST_NODES: u32 = 40;

pub fn inline(function: &mut WgslFunction, budget: &Budget) {
    let survey = Survey::of(function, budget);
    let mut body = std::mem::take(&mut function.body);
    let values = vec![None; function.locals.len()];
    TemporaryInliner { function, survey, values, position: 0 }.block(&mut body);
    function.body = body;
}

struct TemporaryInliner<'a> {
    function: &'a WgslFunction,
    survey: Survey,
    /// What replaces each local.
    values: Vec<Option<WgslExpr>>,
    position: Position,
}

impl TemporaryInliner<'_> {
    fn block(&mut self, block: &mut WgslBlock) {
        block.retain_mut(|stmt| {
            self.position += 1;
            let (exprs, blocks) = stmt.parts_mut();
            exprs.into_iter().for_each(|expr| *expr = self.substitute(expr));
            blocks.into_iter().for_each(|inner| self.block(inner));
            let WgslStmt::Assign { place, value } = stmt else { return true };
            let Some(local) = place.local().filter(|&it| self.may_move(it, value)) else {
                return true;
            };
            self.values[local] = Some(value.clone());
            false
        });
        self.position += 1;
    }

    fn substitute(&self, expr: &WgslExpr) -> WgslExpr {
        match expr.local() {
            Some(local) => self.values[local].as_ref().unwrap_or(expr).clone(),
            None => expr.map(|operand| self.substitute(operand)),
        }
    }

    fn may_move(&self, local: usize, value: &WgslExpr) -> bool {
        let (survey, mentions) = (&self.survey, &self.survey.locals[local]);
        if !survey.is_anonymous_value(self.function, local)
            || value.acts()
            || value.size > MOST_NODES
        {
            return false;
        }
        let is_skipped = mentions.may_be_skipped && value.effects.contains(Effects::CONVERGES);
        let runs_once = mentions.reads == 1 && !survey.is_read_in_inner_loop(local);
        (runs_once && !is_skipped || may_repeat(value))
            && survey.horizon(local) <= survey.deadline(value, self.position)
    }
}

/// Memory that other invocations may write is read as often as the source reads it.
fn may_repeat(value: &WgslExpr) -> bool {
    let is_name = matches!(value.root().kind, Kind::Local(_) | Kind::Global(_));
    let is_small_constant = value.phase == Phase::Const && value.size <= 2;
    is_small_constant || is_name && value.has_fixed_path() && value.effects.is_empty()
}
