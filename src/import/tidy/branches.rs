//! Simplifies control flow: drops jumps to where control would go anyway, and makes expressions of
//! the branches that were `&&`, `||` and `?:`.
//!
//! ```wgsl
//! if a { t = b; } else { t = a; }      t = a && b;
//! if t { f(); } else { break; }        if !t { break; }
//! continue;                            f();
//! ```

use wgslc_syntax::BinaryOp;

use crate::import::wgsl::{Effects, WgslBlock, WgslExpr, WgslFunction, WgslStmt};

/// `select` computes both arms, so it is only for those of a few nodes.
const MOST_SELECTED_NODES: u32 = 4;

/// An arm becomes an operand only if its effects are `allowed`. Returns whether any did.
pub fn simplify(function: &mut WgslFunction, allowed: Effects) -> bool {
    drop_last(&mut function.body, |stmt| matches!(stmt, WgslStmt::Return(None)));
    let mut body = std::mem::take(&mut function.body);
    let mut simplifier = BranchSimplifier { function, allowed, has_joined: false };
    simplifier.block(&mut body);
    let has_joined = simplifier.has_joined;
    function.body = body;
    has_joined
}

struct BranchSimplifier<'a> {
    function: &'a WgslFunction,
    allowed: Effects,
    has_joined: bool,
}

impl BranchSimplifier<'_> {
    fn block(&mut self, block: &mut WgslBlock) {
        for mut stmt in std::mem::take(block) {
            match &mut stmt {
                WgslStmt::Loop { body, .. } => {
                    drop_last(body, |stmt| matches!(stmt, WgslStmt::Continue))
                }
                WgslStmt::Switch { cases, .. } => {
                    for case in cases {
                        drop_last(&mut case.body, |stmt| matches!(stmt, WgslStmt::Break));
                    }
                }
                _ => {}
            }
            stmt.parts_mut().1.into_iter().for_each(|inner| self.block(inner));
            match stmt {
                WgslStmt::If { condition, accept, reject } => {
                    self.branch(condition, accept, reject, block)
                }
                WgslStmt::Switch { mut cases, .. }
                    if cases.len() == 1 && !cases[0].body.iter().any(WgslStmt::breaks) =>
                {
                    self.has_joined = true;
                    block.append(&mut cases[0].body);
                }
                stmt => block.push(stmt),
            }
        }
    }

    fn branch(
        &mut self,
        condition: WgslExpr,
        mut accept: WgslBlock,
        mut reject: WgslBlock,
        out: &mut WgslBlock,
    ) {
        if let Some(choice) = self.choice(&condition, &accept, &reject) {
            self.has_joined = true;
            return out.push(choice);
        }
        let jumps = |block: &WgslBlock| block.last().is_some_and(WgslStmt::is_jump);
        let is_reversed = accept.is_empty() || jumps(&reject) && !jumps(&accept);
        if is_reversed {
            std::mem::swap(&mut accept, &mut reject);
        }
        let condition = if is_reversed { condition.not() } else { condition };
        if jumps(&accept) {
            out.push(WgslStmt::when(condition, accept));
            out.append(&mut reject);
        } else if !accept.is_empty() || condition.acts() {
            out.push(WgslStmt::If { condition, accept, reject });
        }
    }

    /// One assignment for an `if` whose arms each assign the same temporary.
    fn choice(
        &self,
        condition: &WgslExpr,
        accept: &WgslBlock,
        reject: &WgslBlock,
    ) -> Option<WgslStmt> {
        let (
            [WgslStmt::Assign { place, value: yes }],
            [WgslStmt::Assign { place: same, value: no }],
        ) = (&accept[..], &reject[..])
        else {
            return None;
        };
        let is_anonymous = self.function.locals[place.local()?].name.is_none();
        if place != same || !is_anonymous || !self.allowed.contains(yes.effects | no.effects) {
            return None;
        }
        let (holds, fails) = (condition.clone(), condition.clone().not());
        let is = |arm: &WgslExpr, known: &WgslExpr, value| {
            arm == known && !arm.acts() || *arm == WgslExpr::bool(value)
        };
        let is_cheap = |arm: &WgslExpr| {
            arm.size <= MOST_SELECTED_NODES
                && arm.effects == Effects::empty()
                && arm.ty.is_scalar_or_vector()
        };
        let value = match (yes.clone(), no.clone()) {
            (yes, no) if is(&no, &holds, false) => holds.binary(BinaryOp::LogicalAnd, yes),
            (yes, no) if is(&yes, &holds, true) => holds.binary(BinaryOp::LogicalOr, no),
            (yes, no) if is(&no, &fails, true) => fails.binary(BinaryOp::LogicalOr, yes),
            (yes, no) if is(&yes, &fails, false) => fails.binary(BinaryOp::LogicalAnd, no),
            (yes, no) if is_cheap(&yes) && is_cheap(&no) && !holds.acts() => {
                WgslExpr::select(holds, yes, no)
            }
            _ => return None,
        };
        (value.depth < 32).then(|| WgslStmt::Assign { place: place.clone(), value })
    }
}

/// Drops a jump from each end of `block`.
fn drop_last(block: &mut WgslBlock, is_needless: fn(&WgslStmt) -> bool) {
    block.pop_if(|last| is_needless(last));
    if let Some(WgslStmt::If { accept, reject, .. }) = block.last_mut() {
        drop_last(accept, is_needless);
        drop_last(reject, is_needless);
    }
}

/// Whether WGSL's analysis of behaviour lets control fall off the end.
pub fn may_reach_end(block: &WgslBlock) -> bool {
    block.iter().all(|stmt| match stmt {
        WgslStmt::If { accept, reject, .. } => may_reach_end(accept) || may_reach_end(reject),
        WgslStmt::Switch { cases, .. } => cases
            .iter()
            .any(|case| may_reach_end(&case.body) || case.body.iter().any(WgslStmt::breaks)),
        WgslStmt::Loop { body, continuing } => body.iter().chain(continuing).any(WgslStmt::breaks),
        _ => !stmt.is_jump(),
    })
}
