//! Inlining.

use std::mem;

use super::Translator;
use super::held::Held;
use super::uses::VariableUse;
use crate::ast::{ExprId, Function, FunctionId, LocalId, Shader, Stmt, StmtKind};
use crate::backends::ssa::JumpLabel;
use crate::base::Span;
use crate::budget::Work;
use crate::diagnostics::{ErrorCode, Problem};
use crate::types::{Contents, Type, Value};

/// No call is inlined within more blocks and expressions than this, which keeps the stack small.
const DEEPEST_CALL: u32 = 512;

/// A call that is being inlined.
pub struct CallFrame<'a> {
    id: FunctionId,
    pub function: &'a Function,
    first_local: usize,
    /// Where each `return` leaves its value, unless only the last statement is one.
    result: Option<Held>,
    pub end: JumpLabel,
}

impl<'a> CallFrame<'a> {
    pub fn new(shader: &'a Shader, id: FunctionId) -> Self {
        let function = &shader.functions[id];
        Self { id, function, first_local: 0, result: None, end: JumpLabel::default() }
    }
}

impl Translator<'_> {
    pub(super) fn local(&self, id: LocalId) -> Held {
        self.locals[self.frame.first_local + id.index()]
    }

    /// A `let` or a parameter.
    pub(super) fn bind(&mut self, id: LocalId, value: Held) {
        let (ty, usage) = (self.frame.function.locals[id].ty, self.uses.local(self.frame.id, id));
        self.locals[self.frame.first_local + id.index()] = self.keep(value, ty, usage);
    }

    pub(super) fn declare(&mut self, id: LocalId, initial: Option<Held>) {
        let (ty, usage) = (self.frame.function.locals[id].ty, self.uses.local(self.frame.id, id));
        self.locals[self.frame.first_local + id.index()] = match initial {
            None if self.types().holds(ty, Contents::RAY_QUERY) => self.new_ray_query(),
            _ => self.variable(initial.unwrap_or(Held::Constant(Value::zero(ty))), ty, usage),
        };
    }

    pub(super) fn inline(
        &mut self,
        id: FunctionId,
        arguments: &[Held],
        span: Option<Span>,
    ) -> Held {
        let function = &self.shader.functions[id];
        let zero = match function.result {
            Type::VOID => Held::NOTHING,
            ty => Held::Constant(Value::zero(ty)),
        };
        if self.depth > DEEPEST_CALL {
            let message = "calls are nested too deeply here for DXIL, which has them all inlined";
            self.problem.get_or_insert(Problem::error(
                ErrorCode::UnsupportedByTarget,
                span,
                message,
            ));
        }
        self.shader.budget.spend(
            Work::Step,
            function.exprs.nodes.len() + function.locals.len(),
            span,
        );
        if self.has_stopped() {
            return zero;
        }

        let (first_local, variables, arrays) =
            (self.locals.len(), self.ssa.variables.len(), self.arrays.len());
        self.locals.resize(first_local + function.locals.len(), Held::NOTHING);
        let frame = CallFrame { first_local, ..CallFrame::new(self.shader, id) };
        let caller = mem::replace(&mut self.frame, frame);
        for (parameter, &argument) in function.parameters.iter().zip(arguments) {
            self.bind(parameter.local, argument);
        }
        let result = self.body(zero);
        let result = self.outlive(result, arrays);
        self.frame = caller;
        self.locals.truncate(first_local);
        self.ssa.variables.truncate(variables);
        result
    }

    /// The result is `zero` where the body only seems to end without a `return`.
    fn body(&mut self, zero: Held) -> Held {
        let Function { body, result: ty, .. } = self.frame.function;
        if *ty == Type::VOID || self.uses.returns_early(self.frame.id) {
            let result =
                (*ty != Type::VOID).then(|| self.variable(zero, *ty, VariableUse::WRITTEN));
            self.frame.result = result;
            self.block(body);
            self.ssa.place(mem::take(&mut self.frame.end));
            return result.map_or(zero, |place| self.load(place, *ty));
        }
        let Some((Stmt { kind: StmtKind::Return(Some(value)), .. }, before)) = body.split_last()
        else {
            self.statements(body);
            return zero;
        };
        self.statements(before);
        if self.may_go_on() { self.value(*value) } else { zero }
    }

    /// Makes a result independent of what runs later. Nothing reaches the callee's own memory again.
    fn outlive(&mut self, result: Held, callers_arrays: usize) -> Held {
        match result {
            Held::Memory(place) if self.places[place].is_newer_than(callers_arrays) => {
                let mut place = self.places[place];
                place.may_change = false;
                Held::Memory(self.places.push(place))
            }
            _ => self.keep(result, self.frame.function.result, VariableUse::empty()),
        }
    }

    pub(super) fn return_(&mut self, value: Option<ExprId>) {
        if let (Some(value), Some(place)) = (value, self.frame.result) {
            let value = self.value(value);
            self.store(place, self.frame.function.result, value);
        }
        self.ssa.jump(&mut self.frame.end);
    }
}
