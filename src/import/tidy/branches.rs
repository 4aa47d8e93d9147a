//! Simplifies control flow: drops jumps to where control would go anyway, and makes expressions of
//! the branches that were `&&`, `||` and `?:`.
//!
//! ```wgsl
//! if a { t = b; } else { t = a; }      t = a && b;
//! if t { f(); } else { break; }        if !t { break; }
//! continue;                            f();
//! ```

use wgslc_syntax::BinaryOp;

use crate::import::wgsl::{Block, Effects, Expr, Function, Stmt};

/// `select` computes both arms, so it is only for those of a few nodes.
const MOST_SELECTED_NODES: u32 = 4;

/// An arm becomes an operand only if its effects are `allowed`. Returns whether any did.
pub fn simplify(function: &mut Function, allowed: Effects) -> bool {
    drop_last(&mut function.body, |stmt| matches!(stmt, Stmt::Return(None)));
    let mut body = std::mem::take(&mut function.body);
    let mut simplifier = Simplifier { function, allowed, has_joined: false };
    simplifier.block(&mut body);
    let has_joined = simplifier.has_joined;
    function.body = body;
    has_joined
}

struct Simplifier<'a> {
    function: &'a Function,
    allowed: Effects,
    has_joined: bool,
}

impl Simplifier<'_> {
    fn block(&mut self, block: &mut Block) {
        for mut stmt in std::mem::take(block) {
            match &mut stmt {
                Stmt::Loop { body, .. } => drop_last(body, |stmt| matches!(stmt, Stmt::Continue)),
                Stmt::Switch { cases, .. } => {
                    for case in cases {
                        drop_last(&mut case.body, |stmt| matches!(stmt, Stmt::Break));
                    }
                }
                _ => {}
            }
            stmt.parts_mut().1.into_iter().for_each(|inner| self.block(inner));
            match stmt {
                Stmt::If { condition, accept, reject } => {
                    self.branch(condition, accept, reject, block)
                }
                Stmt::Switch { mut cases, .. }
                    if cases.len() == 1 && !cases[0].body.iter().any(Stmt::breaks) =>
                {
                    self.has_joined = true;
                    block.append(&mut cases[0].body);
                }
                stmt => block.push(stmt),
            }
        }
    }

    fn branch(&mut self, condition: Expr, mut accept: Block, mut reject: Block, out: &mut Block) {
        if let Some(choice) = self.choice(&condition, &accept, &reject) {
            self.has_joined = true;
            return out.push(choice);
        }
        let jumps = |block: &Block| block.last().is_some_and(Stmt::is_jump);
        let is_reversed = accept.is_empty() || jumps(&reject) && !jumps(&accept);
        if is_reversed {
            std::mem::swap(&mut accept, &mut reject);
        }
        let condition = if is_reversed { condition.not() } else { condition };
        if jumps(&accept) {
            out.push(Stmt::when(condition, accept));
            out.append(&mut reject);
        } else if !accept.is_empty() || condition.acts() {
            out.push(Stmt::If { condition, accept, reject });
        }
    }

    /// One assignment for an `if` whose arms each assign the same temporary.
    fn choice(&self, condition: &Expr, accept: &Block, reject: &Block) -> Option<Stmt> {
        let ([Stmt::Assign { place, value: yes }], [Stmt::Assign { place: same, value: no }]) =
            (&accept[..], &reject[..])
        else {
            return None;
        };
        let is_anonymous = self.function.locals[place.local()?].name.is_none();
        if place != same || !is_anonymous || !self.allowed.contains(yes.effects | no.effects) {
            return None;
        }
        let (holds, fails) = (condition.clone(), condition.clone().not());
        let is = |arm: &Expr, known: &Expr, value| {
            arm == known && !arm.acts() || *arm == Expr::bool(value)
        };
        let is_cheap = |arm: &Expr| {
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
                Expr::select(holds, yes, no)
            }
            _ => return None,
        };
        (value.depth < 32).then(|| Stmt::Assign { place: place.clone(), value })
    }
}

/// Drops a jump from each end of `block`.
fn drop_last(block: &mut Block, is_needless: fn(&Stmt) -> bool) {
    block.pop_if(|last| is_needless(last));
    if let Some(Stmt::If { accept, reject, .. }) = block.last_mut() {
        drop_last(accept, is_needless);
        drop_last(reject, is_needless);
    }
}

/// Whether WGSL's analysis of behaviour lets control fall off the end.
pub fn may_reach_end(block: &Block) -> bool {
    block.iter().all(|stmt| match stmt {
        Stmt::If { accept, reject, .. } => may_reach_end(accept) || may_reach_end(reject),
        Stmt::Switch { cases, .. } => {
            cases.iter().any(|case| may_reach_end(&case.body) || case.body.iter().any(Stmt::breaks))
        }
        Stmt::Loop { body, continuing } => body.iter().chain(continuing).any(Stmt::breaks),
        _ => !stmt.is_jump(),
    })
}
