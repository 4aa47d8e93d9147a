//! Jumps and loops. A branch on a constant leaves no block behind.

use super::Primitive;
use crate::backends::dxil::operations::DxilOp;
use crate::backends::ssa::{JumpLabel, LoopHead, Routine, RoutineBuilder, ValueId};

impl RoutineBuilder<DxilOp> {
    pub fn jump(&mut self, label: &mut JumpLabel) {
        if self.is_reachable() {
            let edges = self.terminate(DxilOp::Jump, &[], 1);
            self.lead(edges.at(0), label);
        }
    }

    /// Jumps if `condition` is `wanted`, and otherwise goes on.
    pub fn jump_if(&mut self, condition: ValueId, wanted: bool, label: &mut JumpLabel) {
        if let Some(opposite) = self.negated_operand(condition) {
            return self.jump_if(opposite, !wanted, label);
        }
        match self.routine.number(condition) {
            Some(known) if (known.bits != 0) == wanted => self.jump(label),
            Some(_) => {}
            None => {
                let edges = self.terminate(DxilOp::Branch, &[condition], 2);
                self.lead(edges.at(usize::from(!wanted)), label);
                self.follow(edges.at(usize::from(wanted)));
            }
        }
    }

    /// Jumps to the label that `cases` gives for the value of `selector`, or else to the `default`.
    /// No other edge may lead to these labels.
    pub fn switch(
        &mut self,
        selector: ValueId,
        cases: &[(ValueId, usize)],
        default: usize,
        labels: &mut [JumpLabel],
    ) {
        if cases.is_empty() || self.routine.number(selector).is_some() {
            let chosen = cases.iter().find(|&&(constant, _)| constant == selector);
            return self.jump(&mut labels[chosen.map_or(default, |&(_, label)| label)]);
        }
        let operands: Vec<_> = [selector].into_iter().chain(cases.iter().map(|it| it.0)).collect();
        let edges = self.terminate(DxilOp::Switch, &operands, cases.len() + 1);
        let targets = [default].into_iter().chain(cases.iter().map(|case| case.1));
        for (edge, label) in edges.ids().zip(targets) {
            self.lead(edge, &mut labels[label]);
        }
    }

    /// Goes on at `label`, into which the code before it falls if it can.
    pub fn place(&mut self, mut label: JumpLabel) {
        if label.is_used() {
            self.jump(&mut label);
            self.enter_or_resume(label);
        }
    }

    pub fn begin_loop(&mut self) -> LoopHead {
        self.terminate(DxilOp::Jump, &[], 1);
        self.enter_loop()
    }

    /// Goes back to the head of a loop, unless `condition` holds, and then goes on at its `exit`.
    /// A loop that nothing else leaves gets a way out that is never taken, since DXIL wants one.
    pub fn end_loop(&mut self, head: LoopHead, condition: Option<ValueId>, mut exit: JumpLabel) {
        let known = condition.and_then(|it| self.routine.number(it)).map(|it| it.bits != 0);
        if known == Some(true) {
            self.jump(&mut exit);
        }
        let back = self.is_reachable().then(|| {
            let never = (!exit.is_used()).then(|| self.integer(Primitive::I1, 0));
            let Some(condition) = condition.filter(|_| known.is_none()).or(never) else {
                return self.terminate(DxilOp::Jump, &[], 1).at(0);
            };
            let edges = self.terminate(DxilOp::Branch, &[condition], 2);
            self.lead(edges.at(0), &mut exit);
            edges.at(1)
        });
        self.close_loop(head, back);
        self.place(exit);
        self.forget_aliases();
    }

    /// Returns, if the code here can run, and finishes the routine.
    pub fn return_(mut self) -> Routine<DxilOp> {
        if self.is_reachable() {
            self.terminate(DxilOp::Return, &[], 0);
        }
        self.finish()
    }
}
