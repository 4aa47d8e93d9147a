//! Unary and binary operators.

use std::mem;

use wgslc_syntax::tree;

use super::ExprResolver;
use super::operand::{Operand, OperandForm};
use crate::ast::{Constructs, ExprKind, SHALLOW_DEPTH};
use crate::base::{BinaryOp, Span, UnaryOp};
use crate::diagnostics::{ErrorCode, Problem};
use crate::eval::Operation;
use crate::resolve::{Reported, Resolved};
use crate::types::{Scalar, Type, Value};

impl ExprResolver<'_> {
    #[inline(never)]
    pub(super) fn unary(
        &mut self,
        op: UnaryOp,
        operand: tree::ExprId,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        let operand = self.value(operand)?;
        let ty = operand.ty();
        let (applies, needs) = match op {
            UnaryOp::Negate => (
                (ty.is_integer() && !ty.is_unsigned_integer()) || ty.is_float(),
                "signed integers and floats",
            ),
            UnaryOp::Not => (ty.has(Scalar::Bool), "booleans; `~` inverts the bits of an integer"),
            UnaryOp::Complement => (ty.is_integer(), "integers; `!` inverts a boolean"),
        };
        if applies && !ty.is_matrix() {
            return self.operation(Operation::Unary(op), &[operand], ty, syntax);
        }
        let message = format!("cannot apply `{}` to {}", op.spelling(), self.type_of(operand));
        let problem = Problem::error(ErrorCode::InvalidOperands, self.tree.span(syntax), message);
        Err(self.module.report(
            problem.note(format!("`{}` takes scalars and vectors of {needs}", op.spelling())),
        ))
    }

    /// Resolves `a + b + c + ...` in a loop, since generators write chains of any length.
    #[inline(never)]
    pub(super) fn operator_chain(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        let (exprs, outer) = (&self.tree.exprs, self.pending_operators.len());
        let mut first = syntax;
        loop {
            first = match exprs[first].kind {
                tree::ExprKind::Binary(_, left, _) => {
                    self.pending_operators.push(first);
                    left
                }
                tree::ExprKind::Parenthesized(inner)
                    if matches!(exprs[inner].kind, tree::ExprKind::Binary(..)) =>
                {
                    inner
                }
                _ => break,
            };
        }
        if self.pending_operators.len() > SHALLOW_DEPTH as usize {
            self.function.constructs |= Constructs::DEEP_EXPRESSION;
        }
        let mut left = self.value(first);
        while self.pending_operators.len() > outer
            && let Some(syntax) = self.pending_operators.pop()
            && let tree::ExprKind::Binary(op, _, right) = exprs[syntax].kind
        {
            left = match left {
                Ok(left) if op.short_circuits() => self.short_circuit(op, left, right, syntax),
                Ok(left) => {
                    self.value(right).and_then(|right| self.binary(op, left, right, syntax))
                }
                Err(reported) => self.value(right).and(Err(reported)),
            };
        }
        left
    }

    #[inline(never)]
    fn short_circuit(
        &mut self,
        op: BinaryOp,
        left: Operand,
        right: tree::ExprId,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        let decides = left.as_constant() == Some(Value::bool(op == BinaryOp::LogicalOr));
        let evaluating = self.evaluating && !decides;
        let outer = (self.evaluating, mem::replace(&mut self.is_conditional, true));
        self.evaluating = evaluating;
        let right = self.value(right);
        (self.evaluating, self.is_conditional) = outer;
        self.mixed_binary(op, left, right?, syntax)
    }

    #[inline(always)]
    fn binary(
        &mut self,
        op: BinaryOp,
        left: Operand,
        right: Operand,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        use BinaryOp::{Add, Divide, Multiply, Subtract};
        let ty = left.ty();
        // Most operators are these, and need nothing converted.
        match matches!(op, Add | Subtract | Multiply | Divide) && ty == right.ty() && ty.is_number()
        {
            true => self.typed_binary(op, left, right, ty, syntax),
            false => self.mixed_binary(op, left, right, syntax),
        }
    }

    #[inline(never)]
    fn mixed_binary(
        &mut self,
        op: BinaryOp,
        left: Operand,
        right: Operand,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        let Some(types) = operand_types(op, left.ty(), right.ty()) else {
            return self.other_binary(op, left, right, syntax);
        };
        let ([left, right], ty) = self.adapt(op, [left, right], types)?;
        self.typed_binary(op, left, right, ty, syntax)
    }

    #[inline(always)]
    fn typed_binary(
        &mut self,
        op: BinaryOp,
        left: Operand,
        right: Operand,
        ty: Type,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        let (operation, form) = (Operation::Binary(op), left.form().max(right.form()));
        if form == OperandForm::Constant || right.is_constant() && operation.has_rules() {
            return self.operation(operation, &[left, right], ty, syntax);
        }
        let kind = ExprKind::Binary(op, self.emit(left), self.emit(right));
        Ok(self.add_as(form, kind, ty, syntax))
    }

    /// An operator of subgroup matrices, or a mistake.
    #[cold]
    fn other_binary(
        &mut self,
        op: BinaryOp,
        left: Operand,
        right: Operand,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        let are_numeric = left.ty().is_numeric() && right.ty().is_numeric();
        let result = if are_numeric { None } else { self.matrix_operator(op, left, right, syntax) };
        result
            .unwrap_or_else(|| Err(self.invalid_operands(op, left, right, self.tree.span(syntax))))
    }

    /// The operands as `op` takes them, and the type of its result.
    pub fn unify(
        &mut self,
        op: BinaryOp,
        [left, right]: [Operand; 2],
        span: Span,
    ) -> Resolved<([Operand; 2], Type)> {
        match operand_types(op, left.ty(), right.ty()) {
            Some(types) => self.adapt(op, [left, right], types),
            None => Err(self.invalid_operands(op, left, right, span)),
        }
    }

    /// Converts and splats the operands to `types`, and also gives the type of the result.
    #[inline(always)]
    fn adapt(
        &mut self,
        op: BinaryOp,
        [mut left, mut right]: [Operand; 2],
        [mut left_type, right_type]: [Type; 2],
    ) -> Resolved<([Operand; 2], Type)> {
        if op.is_shift() && !right.is_constant() {
            left_type = left_type.concrete();
        }
        if left.ty() != left_type {
            left = self.convert_and_splat(left, left_type)?;
        }
        if right.ty() != right_type {
            right = self.convert_and_splat(right, right_type)?;
        }
        Ok(([left, right], Type::of_binary(op, left_type, right_type)))
    }

    #[inline(never)]
    fn convert_and_splat(&mut self, operand: Operand, ty: Type) -> Resolved<Operand> {
        if ty.is_scalar() || !operand.ty().is_scalar() {
            return self.convert(operand, ty);
        }
        let scalar = self.convert(operand, ty.component())?;
        self.operation(Operation::Splat, &[scalar], ty, operand.syntax())
    }

    #[cold]
    pub(super) fn invalid_operands(
        &mut self,
        op: BinaryOp,
        left: Operand,
        right: Operand,
        span: Span,
    ) -> Reported {
        let (left_type, right_type) = (self.type_of(left), self.type_of(right));
        let message = format!("cannot apply `{}` to {left_type} and {right_type}", op.spelling());
        let problem = Problem::error(ErrorCode::InvalidOperands, span, message)
            .label(self.tree.span(left.syntax()), left_type)
            .label(self.tree.span(right.syntax()), right_type);
        let problem = self.advise_on_operands(problem, op, [left, right], span);
        self.module.report(match problem.0.help {
            Some(_) => problem,
            None => problem.note(format!("`{}` takes {}", op.spelling(), requirement(op))),
        })
    }
}

/// The types that the operands of `op` must be converted to, if it can be applied to them.
#[inline(always)]
pub(super) fn operand_types(op: BinaryOp, left: Type, right: Type) -> Option<[Type; 2]> {
    use BinaryOp::*;
    let (left_scalar, right_scalar) = (left.scalar()?, right.scalar()?);
    if op.is_shift() {
        let count = left.with_scalar(Scalar::U32);
        let applies = left_scalar.is_integer()
            && right_scalar.converts_to(Scalar::U32)
            && right.with_scalar(Scalar::U32) == count;
        return applies.then_some([left, count]);
    }
    let scalar = left_scalar.common(right_scalar)?;
    let (left, right) = (left.with_scalar(scalar), right.with_scalar(scalar));
    let is_number = scalar != Scalar::Bool;
    let applies = match op {
        Add | Subtract if left.is_matrix() => left == right,
        Multiply if scalar.is_float() && (left.is_scalar() || right.is_scalar()) => true,
        Multiply if left.is_matrix() => left.columns() == right.width(),
        Multiply if right.is_matrix() => left.width() == right.width(),
        _ if left.is_matrix() || right.is_matrix() => false,
        Add | Subtract | Multiply | Divide | Remainder if left.is_scalar() != right.is_scalar() => {
            let vector = if left.is_scalar() { right } else { left };
            return is_number.then_some([vector; 2]);
        }
        _ if left != right => false,
        And | Or => !scalar.is_float(),
        Xor => scalar.is_integer(),
        Equal | NotEqual => true,
        LogicalAnd | LogicalOr => left == Type::BOOL,
        _ => is_number,
    };
    applies.then_some([left, right])
}

fn requirement(op: BinaryOp) -> &'static str {
    use BinaryOp::*;
    match op {
        Add | Subtract => "numbers, vectors or matrices of one type, or a vector and a scalar",
        Multiply => {
            "numbers or vectors of one type, a vector or matrix and a scalar, or matrices and vectors whose inner sizes agree"
        }
        Divide | Remainder => "numbers or vectors of one type, or a vector and a scalar",
        And | Or => "integers or booleans of one type, as scalars or as vectors",
        Xor => "integers of one type, as scalars or as vectors; for booleans, use `!=`",
        ShiftLeft | ShiftRight => "an integer and a `u32`, or vectors of them of one size",
        Equal | NotEqual => "scalars or vectors of one type",
        Less | LessEqual | Greater | GreaterEqual => {
            "numbers of one type, as scalars or as vectors"
        }
        LogicalAnd | LogicalOr => "two `bool`s; for vectors, use `&` and `|`, or `all` and `any`",
    }
}
