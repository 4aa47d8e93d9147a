//! Resolved expressions, and how operations on them are folded or added to the function.

use std::mem;

use smallvec::SmallVec;
use wgslc_syntax::tree;

use super::ExprResolver;
use crate::analysis::facts::MemoryRoot;
use crate::ast::{Early, ExprId, ExprKind, ExprList, Exprs, Override, Program};
use crate::base::List;
use crate::diagnostics::{ErrorCode, Problem};
use crate::eval::{Evaluator, Fault, Known, Operation};
use crate::resolve::{Reported, Resolved};
use crate::types::{Access, AddressSpace, Type, Value};

/// A resolved expression. A constant joins the AST only when run-time code needs it.
#[derive(Clone, Copy, Debug)]
pub struct Operand {
    /// For a place, the type stored there.
    pub ty: Type,
    pub syntax: tree::ExprId,
    pub form: OperandForm,
}

pub type OperandList = SmallVec<[Operand; 4]>;

#[derive(Clone, Copy, Debug)]
pub enum OperandForm {
    Constant(Value),
    /// An override-expression.
    Deferred(ExprId),
    /// A run-time value, with the root of the memory if it is a pointer.
    Runtime(ExprId, Option<MemoryRoot>),
    Place(RootedPlace),
}

#[derive(Clone, Copy, Debug)]
pub struct RootedPlace {
    pub id: ExprId,
    pub space: AddressSpace,
    pub access: Access,
    pub root: MemoryRoot,
}

impl Operand {
    pub fn constant(value: Value, syntax: tree::ExprId) -> Self {
        Self { ty: value.ty, syntax, form: OperandForm::Constant(value) }
    }

    pub fn as_constant(&self) -> Option<Value> {
        match self.form {
            OperandForm::Constant(value) => Some(value),
            _ => None,
        }
    }

    /// Whether it is known when a pipeline is created.
    pub fn is_early(&self) -> bool {
        matches!(self.form, OperandForm::Constant(_) | OperandForm::Deferred(_))
    }

    /// The root of the memory that a pointer points to.
    pub fn pointee(&self) -> Option<MemoryRoot> {
        match self.form {
            OperandForm::Runtime(_, root) => root,
            _ => None,
        }
    }
}

impl ExprResolver<'_> {
    #[inline(always)]
    pub(super) fn add(&mut self, kind: ExprKind, ty: Type, syntax: tree::ExprId) -> ExprId {
        self.function.add_expr(kind, ty, self.tree.span(syntax))
    }

    /// The operand's node in the function.
    #[inline(always)]
    pub fn emit(&mut self, operand: Operand) -> ExprId {
        match operand.form {
            OperandForm::Constant(value) => {
                self.note_mention(value, operand.syntax);
                self.add(ExprKind::Constant(value), value.ty, operand.syntax)
            }
            OperandForm::Deferred(id)
            | OperandForm::Runtime(id, _)
            | OperandForm::Place(RootedPlace { id, .. }) => id,
        }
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
    #[inline(always)]
    pub(super) fn operation(
        &mut self,
        operation: Operation,
        operands: &[Operand],
        ty: Type,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        let is_const = operation.is_const();
        let constants = operands.iter().filter(|operand| operand.as_constant().is_some()).count();
        if is_const && constants == operands.len() {
            return self.fold(operation, operands, ty, syntax);
        }
        if constants > 0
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
        let id = self.add(kind, ty, syntax);
        let is_early = is_const && operands.iter().all(Operand::is_early);
        Ok(Operand {
            ty,
            syntax,
            form: if is_early { OperandForm::Deferred(id) } else { OperandForm::Runtime(id, None) },
        })
    }

    pub(super) fn evaluator(&mut self) -> Evaluator<'_> {
        let Program { types, constants, names, extensions, .. } = &mut self.module.program;
        Evaluator { types, constants, names, extensions: *extensions }
    }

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
        let values: SmallVec<[Value; 4]> =
            operands.iter().filter_map(Operand::as_constant).collect();
        match self.evaluator().apply(operation, &values, ty) {
            Ok(value) => {
                if let Some(trace) = &mut self.module.trace {
                    trace.note_fold(operation, &values, ty, syntax);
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
        let Err(fault) = self.fault_of_known(operation, operands, ty) else { return Ok(()) };
        Err(self.module.report(self.place_fault(*fault, operands, syntax)))
    }

    fn fault_of_known(
        &mut self,
        operation: Operation,
        operands: &[Operand],
        ty: Type,
    ) -> Result<(), Box<Fault>> {
        if !self.evaluating || operation == Operation::Construct {
            return Ok(());
        }
        let known = |operand: &Operand| Known { ty: operand.ty, value: operand.as_constant() };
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
            .map_or(syntax, |operand| operand.syntax);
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
        match operand.form {
            OperandForm::Constant(value) => Ok(Early::Constant(value)),
            OperandForm::Deferred(root) => {
                let (ty, span) = (operand.ty, self.tree.span(operand.syntax));
                let id = self.module.program.overrides.push(Override {
                    name: None,
                    id: None,
                    ty,
                    initializer: Some((exprs, root)),
                    span,
                });
                self.facts.overrides.push(id);
                Ok(Early::Override(id))
            }
            _ => Err(self.too_late(operand, what, "a const-expression or an override-expression")),
        }
    }

    #[cold]
    pub fn too_late(&mut self, operand: Operand, what: &str, needed: &str) -> Reported {
        let span = self.tree.span(operand.syntax);
        let known =
            if operand.is_early() { "when a pipeline is created" } else { "when the shader runs" };
        let problem =
            Problem::error(ErrorCode::NotConstant, span, format!("{what} must be {needed}"));
        self.module.report(problem.label(span, format!("this is known only {known}")))
    }
}
