//! Loop counters: variables that each turn moves in one direction, and never far enough to wrap.
//!
//! A counter stays between its first value and the loop's tests. It cannot take a value twice, so
//! its loop ends, even if the bound that it is tested against keeps changing.

use smallvec::SmallVec;

use super::facts::Subject;
use super::{Range, RangeWalk};
use crate::analysis::behavior::Behavior;
use crate::ast::{Block, Constructs, Expr, ExprId, ExprKind, Loop, Stmt, StmtKind, walk_stmts};
use crate::base::BinaryOp;
use crate::types::Type;

/// A statement `variable op= amount` that runs on every turn.
struct CounterStep {
    variable: Subject,
    ty: Type,
    op: BinaryOp,
    amount: ExprId,
    /// The variable as the loop starts, and how often it had been written by then.
    initial: Range,
    earlier_writes: u32,
}

impl RangeWalk<'_> {
    /// Leaves only the facts that hold at the top of every turn. Returns whether the loop must end.
    pub(super) fn enter_loop(&mut self, parts: &Loop) -> bool {
        let may_skip_ahead = self.function.constructs.contains(Constructs::CONTINUE)
            && Behavior::of_block(&parts.body).contains(Behavior::CONTINUE);
        let body = if may_skip_ahead { &[] } else { &parts.body[..] };
        let mut steps: SmallVec<[_; 2]> =
            body.iter().chain(&parts.continuing).filter_map(|stmt| self.as_step(stmt)).collect();
        for block in [&parts.prelude, &parts.body, &parts.continuing] {
            self.forget_writes(block);
        }
        steps.retain(|step| self.facts.writes(step.variable.local) == step.earlier_writes + 1);
        if steps.is_empty() {
            return false;
        }

        let passing = self.narrowed(&steps, |this| this.assume_opening_tests(parts));
        let repeating = self.narrowed(&steps, |this| {
            parts.break_if.into_iter().for_each(|condition| this.test(condition, false));
        });
        steps.iter().for_each(|step| self.evaluate(step.amount));
        let mut is_finite = false;
        for ((step, passing), repeating) in steps.iter().zip(passing).zip(repeating) {
            if let Some(range) = step.invariant(self.range(step.amount), passing, repeating) {
                self.facts.set(step.variable, range);
                is_finite = true;
            }
        }
        is_finite
    }

    fn as_step(&self, stmt: &Stmt) -> Option<CounterStep> {
        let exprs = &self.function.exprs;
        let StmtKind::Assign { place, op, value } = stmt.kind else { return None };
        let Expr { kind: ExprKind::Variable(local), ty: ty @ (Type::I32 | Type::U32), .. } =
            exprs[place]
        else {
            return None;
        };
        let is_old_value = |id: ExprId| {
            matches!(exprs[id].kind, ExprKind::Load(from)
                if matches!(exprs[from].kind, ExprKind::Variable(read) if read == local))
        };
        let (op, amount) = match (op, exprs[value].kind) {
            (Some(op), _) => (op, value),
            (None, ExprKind::Binary(op, left, right)) if is_old_value(left) => (op, right),
            (None, ExprKind::Binary(op @ BinaryOp::Add, left, right)) if is_old_value(right) => {
                (op, left)
            }
            _ => return None,
        };
        (!self.escapes(local)).then(|| CounterStep {
            variable: Subject { local, lane: 0 },
            ty,
            op,
            amount,
            initial: self.lane(place, 0),
            earlier_writes: self.facts.writes(local),
        })
    }

    fn forget_writes(&mut self, block: &Block) {
        let exprs = &self.function.exprs;
        walk_stmts(block, &mut |stmt| match stmt.kind {
            StmtKind::Var(local, _) => self.facts.note_write(local),
            StmtKind::Assign { place, .. } => {
                if let ExprKind::Variable(local) = exprs[exprs.root(place)].kind {
                    self.facts.note_write(local);
                }
            }
            _ => {}
        });
    }

    /// The range of each step's variable, if nothing were known of it but what `assume` adds.
    fn narrowed(
        &mut self,
        steps: &[CounterStep],
        assume: impl FnOnce(&mut Self),
    ) -> SmallVec<[Range; 2]> {
        let mark = self.facts.mark();
        assume(self);
        let range =
            |step: &CounterStep| self.facts.get(step.variable).unwrap_or(Range::of_type(step.ty));
        let ranges = steps.iter().map(range).collect();
        self.facts.restore(mark);
        ranges
    }

    /// Assumes that a turn gets past the condition, and past each `if ... { break; }` that comes
    /// before the body has assigned anything.
    fn assume_opening_tests(&mut self, parts: &Loop) {
        parts.condition.into_iter().for_each(|condition| self.test(condition, true));
        let leaves = |block: &Block| {
            matches!(block[..], [Stmt { kind: StmtKind::Break | StmtKind::Return(_), .. }])
        };
        for stmt in &parts.body {
            match &stmt.kind {
                StmtKind::Let(..) | StmtKind::Var(..) => {}
                StmtKind::If { arms, otherwise } if arms.len() == 1 => match &arms[0] {
                    arm if leaves(&arm.body) && otherwise.is_empty() => {
                        self.test(arm.condition, false);
                    }
                    arm if arm.body.is_empty() && leaves(otherwise) => {
                        self.test(arm.condition, true);
                    }
                    _ => break,
                },
                _ => break,
            }
        }
    }

    fn test(&mut self, condition: ExprId, truth: bool) {
        self.evaluate(condition);
        self.assume(condition, truth);
    }
}

impl CounterStep {
    /// The variable's range at the top of every turn, if it is a counter. It is in `passing`
    /// whenever the step runs, and in `repeating` whenever another turn follows.
    fn invariant(&self, amount: Range, passing: Range, repeating: Range) -> Option<Range> {
        use BinaryOp::*;
        let all = Range::of_type(self.ty);
        let shifts = amount.is_within(Range::new(1, 31));
        let rises = match self.op {
            Add | Subtract if amount.low > 0 => self.op == Add,
            Add | Subtract if amount.high < 0 => self.op == Subtract,
            Multiply | Divide if amount.low > 1 => self.op == Multiply,
            ShiftLeft | ShiftRight if shifts => self.op == ShiftLeft,
            _ => return None,
        };
        let onwards = match rises {
            true => Range::new(self.initial.low, all.high),
            false => Range::new(all.low, self.initial.high),
        };
        let at_top = self.initial.union(repeating).intersection(onwards);
        let before = at_top.intersection(passing);
        // Scaling leaves zero where it is, and moves a negative number the other way.
        if !matches!(self.op, Add | Subtract) && before.low < 1 {
            return None;
        }
        let after = before.without_wrapping(self.op, amount, self.ty)?;
        let may_have_overflowed = self.initial.may_have_overflowed || amount.may_have_overflowed;
        Some(at_top.intersection(self.initial.union(after)).overflowed_if(may_have_overflowed))
    }
}
