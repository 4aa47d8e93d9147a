//! Moves a call that has effects into the next statement, if nothing else there could notice. This
//! comes after all other inlining, which takes the parts of a statement to run in any order.
//!
//! ```wgsl
//! a = next(); x = f32(a) * 2.0;        x = f32(next()) * 2.0;
//! ```

use super::survey::Survey;
use crate::budget::Budget;
use crate::import::wgsl::{Kind, Phase, WgslBlock, WgslExpr, WgslFunction, WgslStmt};

/// A chain of such moves must not make an expression deep.
const DEEPEST: u32 = 32;

pub fn inline_actions(function: &mut WgslFunction, budget: &Budget) {
    let survey = Survey::of(function, budget);
    let mut body = std::mem::take(&mut function.body);
    join(&mut body, &|local, is_returned| {
        let mentions = &survey.locals[local];
        // The name of an entry point's only output says nothing.
        let is_output = is_returned && function.stage.is_some() && mentions.writes.len() == 1;
        mentions.reads == 1 && (is_output || survey.is_anonymous_value(function, local))
    });
    function.body = body;
}

fn join(block: &mut WgslBlock, may_go: &impl Fn(usize, bool) -> bool) {
    for mut stmt in std::mem::take(block) {
        stmt.parts_mut().1.into_iter().for_each(|inner| join(inner, may_go));
        let is_return = matches!(stmt, WgslStmt::Return(_));
        let user = match &mut stmt {
            WgslStmt::Assign { place, value } if place.has_fixed_path() => Some(value),
            WgslStmt::Return(Some(value)) | WgslStmt::If { condition: value, .. } => Some(value),
            _ => None,
        };
        if let (Some(user), Some(WgslStmt::Assign { place, value })) = (user, block.last())
            && (value.acts() || user == place)
            && user.depth + value.depth < DEEPEST
            && place.local().is_some_and(|local| may_go(local, is_return && user == place))
            && let Some(joined) = replace_first(user, place, value)
        {
            *user = joined;
            block.pop();
        }
        block.push(stmt);
    }
}

/// Replaces `local`, if it is sure to be evaluated, and before all else that is not constant.
fn replace_first(expr: &WgslExpr, local: &WgslExpr, value: &WgslExpr) -> Option<WgslExpr> {
    if expr == local {
        return Some(value.clone());
    }
    let index = expr.operands.iter().position(|operand| operand.phase == Phase::Runtime)?;
    // WGSL evaluates operands in order, so those that follow still see the effects.
    let may_be_skipped = matches!(expr.kind, Kind::Binary(op) if op.short_circuits() && index > 0);
    if may_be_skipped || expr.kind == Kind::AddressOf {
        return None;
    }
    let mut operands = expr.operands.clone();
    operands[index] = replace_first(&operands[index], local, value)?;
    Some(WgslExpr::with_effects(expr.kind.clone(), expr.ty.clone(), operands, expr.effects))
}
