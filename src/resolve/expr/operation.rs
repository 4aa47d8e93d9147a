//! How operations on operands are folded, or added to the function.

use std::mem;

use smallvec::SmallVec;
use wgslc_syntax::tree;

use super::ExprResolver;
use super::operand::{Operand, OperandForm};
use crate::ast::{Early, ExprId, ExprKind, ExprList, Exprs, Override, Program};
use crate::base::List;
use crate::diagnostics::{ErrorCode, Problem};
use crate::eval::{Evaluator, Fault, Known, Operation};
use crate::resolve::{Reported, Resolved};
use crate::types::{Type, Value};

impl ExprResolver<'_> {
    #[inline(always)]
    pub(super) fn add(&mut self, kind: ExprKind, ty: Type, syntax: tree::ExprId) -> ExprId {
        self.function.add_expr(kind, ty, self.tree.span(syntax))
    }

    /// Adds a node, as an operand.
    #[inline(always)]
    pub(super) fn add_as(
        &mut self,
        form: OperandForm,
        kind: ExprKind,
        ty: Type,
        syntax: tree::ExprId,
    ) -> Operand {
        Operand::new(form, self.add(kind, ty, syntax), ty, syntax)
    }

    /// The operand's node in the function.
    #[inline(always)]
    pub fn emit(&mut self, operand: Operand) -> ExprId {
        match operand.as_constant() {
            Some(value) => self.emit_constant(value, operand.syntax()),
            None => operand.node(),
        }
    }

    #[inline(never)]
    fn emit_constant(&mut self, value: Value, syntax: tree::ExprId) -> ExprId {
        let id = self.add(ExprKind::Constant(value), value.ty, syntax);
        self.note_mention(value, syntax);
        id
    }

    pub(super) fn emit_list(&mut self, operands: &[Operand]) -> ExprList {
        let start = self.function.exprs.lists.len();
        for &operand in operands {
            let id = self.emit(operand);
            self.function.exprs.lists.push(id);
        }
        List::from_range(start..start + operands.len())
    }

    /// Applies `operation` to operands of the types that it takes: now, if they are all constant.
    #[inline(never)]
    pub(super) fn operation(
        &mut self,
        operation: Operation,
        operands: &[Operand],
        ty: Type,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        let mut form =
            if operation.is_const() { OperandForm::Constant } else { OperandForm::Runtime };
        for operand in operands {
            form = form.max(operand.form());
        }
        if form == OperandForm::Constant {
            return self.fold(operation, operands, ty, syntax);
        }
        if operation.has_rules()
            && operands.iter().any(|operand| operand.is_constant())
            && let Err(fault) = self.fault_of_known(operation, operands, ty)
        {
            return self.after_fault(*fault, operation, operands, ty, syntax);
        }
        let kind = match operation {
            Operation::Unary(op) => ExprKind::Unary(op, self.emit(operands[0])),
            Operation::Binary(op) => {
                ExprKind::Binary(op, self.emit(operands[0]), self.emit(operands[1]))
            }
            Operation::Index => ExprKind::Index(self.emit(operands[0]), self.emit(operands[1])),
            Operation::Member(index) => ExprKind::Member(self.emit(operands[0]), index),
            Operation::Swizzle(swizzle) => ExprKind::Swizzle(self.emit(operands[0]), swizzle),
            Operation::Convert => ExprKind::Convert(self.emit(operands[0])),
            Operation::Bitcast => ExprKind::Bitcast(self.emit(operands[0])),
            Operation::Splat => ExprKind::Splat(self.emit(operands[0])),
            Operation::Construct => ExprKind::Construct(self.emit_list(operands)),
            Operation::Builtin(builtin) => ExprKind::Builtin(builtin, self.emit_list(operands)),
        };
        Ok(self.add_as(form, kind, ty, syntax))
    }

    pub(super) fn evaluator(&mut self) -> Evaluator<'_> {
        let Program { types, constants, names, extensions, .. } = &mut self.module.program;
        Evaluator { types, constants, names, extensions: *extensions }
    }

    #[inline(never)]
    fn fold(
        &mut self,
        operation: Operation,
        operands: &[Operand],
        ty: Type,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        if !self.evaluating {
            return Ok(Operand::constant(Value::zero(ty), syntax));
        }
        let value = |operand: &Operand| operand.value();
        let values: &[Value] = match operands {
            [a] => &[value(a)],
            [a, b] => &[value(a), value(b)],
            [a, b, c] => &[value(a), value(b), value(c)],
            [a, b, c, d] => &[value(a), value(b), value(c), value(d)],
            _ => &Vec::from_iter(operands.iter().map(value)),
        };
        match self.evaluator().apply(operation, values, ty) {
            Ok(value) => {
                if let Some(trace) = &mut self.module.trace {
                    trace.note_fold(operation, values, ty, syntax);
                }
                Ok(Operand::constant(value, syntax))
            }
            Err(fault) => self.after_fault(fault, operation, operands, ty, syntax),
        }
    }

    /// The rules that need only some operands to be constant, such as a divisor.
    pub fn check_known(
        &mut self,
        operation: Operation,
        operands: &[Operand],
        ty: Type,
        syntax: tree::ExprId,
    ) -> Resolved<()> {
        if !operation.has_rules() {
            return Ok(());
        }
        let Err(fault) = self.fault_of_known(operation, operands, ty) else { return Ok(()) };
        Err(self.module.report(self.place_fault(*fault, operands, syntax)))
    }

    #[inline(never)]
    fn fault_of_known(
        &mut self,
        operation: Operation,
        operands: &[Operand],
        ty: Type,
    ) -> Result<(), Box<Fault>> {
        if !self.evaluating {
            return Ok(());
        }
        let known = |operand: &Operand| Known { ty: operand.ty(), value: operand.as_constant() };
        let result = match operands {
            [left, right] => self.evaluator().check(operation, &[known(left), known(right)], ty),
            _ => self.evaluator().check(
                operation,
                &operands.iter().map(known).collect::<SmallVec<[_; 8]>>(),
                ty,
            ),
        };
        result.map_err(Box::new)
    }

    #[cold]
    pub(super) fn place_fault(
        &self,
        fault: Fault,
        operands: &[Operand],
        syntax: tree::ExprId,
    ) -> Problem {
        let blamed = fault
            .operand
            .and_then(|index| operands.get(index))
            .map_or(syntax, |operand| operand.syntax());
        Problem::error(fault.code, self.tree.span(blamed), fault.message)
    }

    /// The value of `operand`, which as `what` must be a const-expression.
    pub fn require_constant(&mut self, operand: Operand, what: &str) -> Resolved<Value> {
        operand.as_constant().ok_or_else(|| self.too_late(operand, what, "a const-expression"))
    }

    /// Resolves an expression that is evaluated on its own, outside any function's code.
    pub fn isolated<T>(
        &mut self,
        resolve: impl FnOnce(&mut Self) -> Resolved<T>,
    ) -> Resolved<(T, Exprs)> {
        let outer = (mem::take(&mut self.function.exprs), mem::replace(&mut self.evaluating, true));
        let result = resolve(self);
        self.evaluating = outer.1;
        let exprs = mem::replace(&mut self.function.exprs, outer.0);
        Ok((result?, exprs))
    }

    /// Resolves what must, as `what`, be an override-expression. If it is not constant, an unnamed
    /// override stands for it.
    pub fn early(
        &mut self,
        what: &str,
        resolve: impl FnOnce(&mut Self) -> Resolved<Operand>,
    ) -> Resolved<Early> {
        let (operand, exprs) = self.isolated(resolve)?;
        match operand.as_constant() {
            Some(value) => Ok(Early::Constant(value)),
            None if operand.is_early() => {
                let (ty, span) = (operand.ty(), self.tree.span(operand.syntax()));
                let id = self.module.program.overrides.push(Override {
                    name: None,
                    id: None,
                    ty,
                    initializer: Some((exprs, operand.node())),
                    span,
                });
                self.facts.overrides.push(id);
                Ok(Early::Override(id))
            }
            None => {
                Err(self.too_late(operand, what, "a const-expression or an override-expression"))
            }
        }
    }

    #[cold]
    pub fn too_late(&mut self, operand: Operand, what: &str, needed: &str) -> Reported {
        let span = self.tree.span(operand.syntax());
        let known =
            if operand.is_early() { "when a pipeline is created" } else { "when the shader runs" };
        let problem =
            Problem::error(ErrorCode::NotConstant, span, format!("{what} must be {needed}"));
        self.module.report(problem.label(span, format!("this is known only {known}")))
    }
}
