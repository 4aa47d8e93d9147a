//! Carries facts through statements.

use super::facts::Subject;
use super::{Range, RangeWalk, is_tracked};
use crate::analysis::behavior::Behavior;
use crate::ast::{Arm, Block, Expr, ExprId, ExprKind, LocalId, Loop, StmtKind};
use crate::base::BinaryOp;

impl RangeWalk<'_> {
    pub(super) fn stmts(&mut self, block: &Block) -> Behavior {
        block.iter().fold(Behavior::NEXT, |before, stmt| before.then(self.stmt(&stmt.kind)))
    }

    /// Walks a block that may not run, with a condition known to be true inside it.
    fn branch(&mut self, condition: Option<ExprId>, block: &Block) -> Behavior {
        let mark = self.facts.mark();
        condition.into_iter().for_each(|condition| self.assume(condition, true));
        let behavior = self.stmts(block);
        self.facts.restore(mark);
        behavior
    }

    fn stmt(&mut self, kind: &StmtKind) -> Behavior {
        match *kind {
            StmtKind::Let(local, value) | StmtKind::Var(local, Some(value)) => {
                self.evaluate(value);
                self.write(local, |this, lane| this.lane(value, lane));
            }
            StmtKind::Var(local, None) => self.write(local, |_, _| Range::exactly(0)),
            StmtKind::Assign { place, op, value } => self.assign(place, op, value),
            StmtKind::Evaluate(value) => self.evaluate(value),
            StmtKind::Block(ref block) => return self.stmts(block),
            StmtKind::If { ref arms, ref otherwise } => return self.if_(arms, otherwise),
            StmtKind::Switch { selector, ref cases } => {
                self.evaluate(selector);
                let cases = cases.iter().map(|case| self.branch(None, &case.body));
                return cases.collect::<Behavior>().as_switch();
            }
            // Even a loop without a `break` counts as ending, because its guard will let it.
            StmtKind::Loop(ref parts) => self.loop_(parts),
            StmtKind::Break => return Behavior::BREAK,
            StmtKind::Continue => return Behavior::CONTINUE,
            StmtKind::Return(value) => {
                value.into_iter().for_each(|value| self.evaluate(value));
                return Behavior::RETURN;
            }
            StmtKind::Discard => {}
        }
        Behavior::NEXT
    }

    fn assign(&mut self, place: ExprId, op: Option<BinaryOp>, value: ExprId) {
        let exprs = &self.function.exprs;
        self.evaluate(place);
        self.evaluate(value);
        let ExprKind::Variable(local) = exprs[exprs.root(place)].kind else { return };
        let Expr { kind, ty, .. } = exprs[place];
        if kind.is_leaf() && is_tracked(ty) {
            self.record(place);
        }
        match op {
            _ if !kind.is_leaf() => self.facts.note_write(local),
            None => self.write(local, |this, lane| this.lane(value, lane)),
            Some(op) => {
                self.write(local, |this, lane| this.binary(this.lane(place, lane), op, value, ty))
            }
        }
    }

    /// Gives `local` a new value, whose components may depend on the old one.
    fn write(&mut self, local: LocalId, range_of_lane: impl Fn(&Self, u32) -> Range) {
        let ty = self.function.locals[local].ty;
        if is_tracked(ty) && !self.escapes(local) {
            let mut ranges = [Range::of_type(ty); 4];
            (0..ty.width()).for_each(|lane| ranges[lane as usize] = range_of_lane(self, lane));
            self.facts.note_write(local);
            for (lane, &range) in (0..ty.width()).zip(&ranges) {
                if range != Range::of_type(ty) {
                    self.facts.set(Subject { local, lane }, range);
                }
            }
        }
    }

    fn if_(&mut self, arms: &[Arm], otherwise: &Block) -> Behavior {
        let mut behavior = Behavior::empty();
        // What holds afterwards is what held at the first arm that can get there.
        let mut common = None;
        for arm in arms {
            self.stmts(&arm.prelude);
            self.evaluate(arm.condition);
            behavior |= self.branch(Some(arm.condition), &arm.body);
            if behavior.completes() {
                common.get_or_insert(self.facts.mark());
            }
            self.assume(arm.condition, false);
        }
        behavior |= self.stmts(otherwise);
        common.into_iter().for_each(|mark| self.facts.restore(mark));
        behavior
    }

    fn loop_(&mut self, parts: &Loop) {
        self.stmts(&parts.initializer);
        let outside = self.facts.mark();
        let is_finite = self.enter_loop(parts);
        self.stmts(&parts.prelude);
        if let Some(condition) = parts.condition {
            self.evaluate(condition);
            self.assume(condition, true);
        }
        let before_body = self.facts.mark();
        if self.stmts(&parts.body).contains(Behavior::CONTINUE) {
            self.facts.restore(before_body);
        }
        self.stmts(&parts.continuing);
        parts.break_if.into_iter().for_each(|condition| self.evaluate(condition));
        self.facts.restore(outside);
        self.ranges.finite_loops.push(is_finite);
    }
}
