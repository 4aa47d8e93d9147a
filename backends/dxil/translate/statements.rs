//! Statements, as blocks and branches.

use super::Translator;
use super::held::{Held, number};
use crate::ast::{Arm, Case, ExprId, ExprKind, Loop, Stmt, StmtKind};
use crate::backends::dxil::operations::Opcode;
use crate::backends::dxil::scalars::Primitive;
use crate::backends::ssa::JumpLabel;
use crate::base::BinaryOp;

impl Translator<'_> {
    pub(super) fn block(&mut self, block: &[Stmt]) {
        let variables = self.ssa.variables.len();
        self.statements(block);
        self.ssa.variables.truncate(variables);
    }

    /// What they declare stays in scope.
    pub(super) fn statements(&mut self, statements: &[Stmt]) {
        self.depth += 1;
        for stmt in statements {
            if !self.may_go_on() {
                break;
            }
            self.statement(&stmt.kind);
            self.pay(Some(stmt.span));
        }
        self.depth -= 1;
    }

    fn statement(&mut self, kind: &StmtKind) {
        match *kind {
            StmtKind::Let(local, value) => {
                let value = self.value(value);
                self.bind(local, value);
            }
            StmtKind::Var(local, initial) => {
                let initial = initial.map(|initial| self.value(initial));
                self.declare(local, initial);
            }
            StmtKind::Assign { place, op, value } => self.assign(place, op, value),
            StmtKind::Evaluate(value) => _ = self.value(value),
            StmtKind::Block(ref block) => self.block(block),
            StmtKind::If { ref arms, ref otherwise } => self.if_(arms, otherwise),
            StmtKind::Switch { selector, ref cases } => self.switch(selector, cases),
            StmtKind::Loop(ref parts) => self.loop_(parts),
            StmtKind::Break => self.ssa.jump(innermost(&mut self.breaks)),
            StmtKind::Continue => self.ssa.jump(innermost(&mut self.continues)),
            StmtKind::Return(value) => self.return_(value),
            StmtKind::Discard => {
                let always = self.ssa.integer(Primitive::I1, 1);
                self.perform(Opcode::Discard, Primitive::Void, &[always]);
            }
        }
    }

    fn assign(&mut self, target: ExprId, op: Option<BinaryOp>, value: ExprId) {
        let exprs = self.exprs();
        let ty = exprs[target].ty;
        // A component that is chosen at run time is no variable, so all of the vector is written.
        let (place, choice) = match exprs[target].kind {
            ExprKind::Index(base, index) if exprs[base].ty.is_vector() => {
                let (vector, index) = (self.value(base), self.scalar(index));
                let choice =
                    matches!(vector, Held::Variables(_)).then_some((vector, exprs[base].ty, index));
                (self.element(vector, exprs[base].ty, index, true), choice)
            }
            _ => (self.value(target), None),
        };
        if !ty.is_numeric() {
            let value = self.value(value);
            return self.store(place, ty, value);
        }
        let mut lanes = self.lanes(value);
        if let Some(op) = op {
            let old = self.read(place, ty);
            lanes = self.binary(op, (ty, &old), (exprs[value].ty, &lanes));
        }
        let Some((vector, ty, index)) = choice else { return self.write(place, &lanes) };
        let mut components = self.read(vector, ty);
        for (lane, component) in (0..).zip(&mut components) {
            let is_chosen = self.is_number(index, lane);
            *component = self.ssa.select(is_chosen, lanes[0], *component);
        }
        self.write(vector, &components);
    }

    fn if_(&mut self, arms: &[Arm], otherwise: &[Stmt]) {
        let (variables, mut end) = (self.ssa.variables.len(), JumpLabel::default());
        for (position, arm) in arms.iter().enumerate() {
            self.statements(&arm.prelude);
            if !self.may_go_on() {
                break;
            }
            let condition = self.scalar(arm.condition);
            let lone_jump = match &arm.body[..] {
                [] => Some(&mut end),
                [Stmt { kind: StmtKind::Break, .. }] => Some(innermost(&mut self.breaks)),
                [Stmt { kind: StmtKind::Continue, .. }] => Some(innermost(&mut self.continues)),
                [Stmt { kind: StmtKind::Return(None), .. }] => Some(&mut self.frame.end),
                _ => None,
            };
            if let Some(label) = lone_jump {
                self.ssa.jump_if(condition, true, label);
            } else if position + 1 == arms.len() && otherwise.is_empty() {
                self.ssa.jump_if(condition, false, &mut end);
                self.block(&arm.body);
            } else {
                let mut next = JumpLabel::default();
                self.ssa.jump_if(condition, false, &mut next);
                self.block(&arm.body);
                self.ssa.jump(&mut end);
                self.ssa.place(next);
            }
        }
        self.block(otherwise);
        self.ssa.place(end);
        self.ssa.variables.truncate(variables);
    }

    fn switch(&mut self, selector: ExprId, cases: &[Case]) {
        let selector = self.scalar(selector);
        let default = cases.iter().position(|case| case.is_default).unwrap_or_default();
        let others = cases.iter().enumerate().filter(|(_, case)| !case.is_default);
        let values = others.flat_map(|(at, case)| case.values.iter().map(move |&it| (it, at)));
        let values: Vec<_> =
            values.map(|(value, at)| (self.ssa.constant(number(value)), at)).collect();
        let mut labels: Vec<_> = cases.iter().map(|_| JumpLabel::default()).collect();
        let variables = self.ssa.variables.len();
        self.ssa.switch(selector, &values, default, &mut labels);

        self.breaks.push(JumpLabel::default());
        for (case, label) in cases.iter().zip(labels) {
            self.ssa.place(label);
            self.block(&case.body);
            self.ssa.jump(innermost(&mut self.breaks));
        }
        self.ssa.place(self.breaks.pop().unwrap_or_default());
        self.ssa.variables.truncate(variables);
    }

    fn loop_(&mut self, parts: &Loop) {
        let variables = self.ssa.variables.len();
        self.statements(&parts.initializer);
        let head = self.ssa.begin_loop();
        self.breaks.push(JumpLabel::default());
        self.continues.push(JumpLabel::default());
        self.statements(&parts.prelude);
        if let Some(condition) = parts.condition.filter(|_| self.may_go_on()) {
            let condition = self.scalar(condition);
            self.ssa.jump_if(condition, false, innermost(&mut self.breaks));
        }
        self.statements(&parts.body);
        self.ssa.place(self.continues.pop().unwrap_or_default());
        self.statements(&parts.continuing);
        let is_done = parts.break_if.filter(|_| self.may_go_on()).map(|it| self.scalar(it));
        self.ssa.end_loop(head, is_done, self.breaks.pop().unwrap_or_default());
        self.ssa.variables.truncate(variables);
    }

    /// Whether an expression may be translated here. If not, its locals may never have been bound.
    pub(super) fn may_go_on(&self) -> bool {
        self.ssa.is_reachable() && !self.has_stopped()
    }
}

fn innermost(labels: &mut [JumpLabel]) -> &mut JumpLabel {
    labels.last_mut().expect("a jump is inside what it leaves")
}
