//! Unary and binary operators. Concrete integers wrap; abstract ones and floats must not overflow.

use std::cmp::Ordering;

use super::fault::FaultKind;
use super::real::Real;
use super::{Evaluated, Evaluator, scalar_of, wrap};
use crate::base::{BinaryOp, UnaryOp};
use crate::types::{Scalar, Type, Value};

pub fn unary(op: UnaryOp, operand: Value) -> Value {
    let scalar = scalar_of(operand.ty);
    match op {
        UnaryOp::Not => Value::bool(!operand.as_bool()),
        UnaryOp::Complement => wrap(scalar, !operand.as_int()),
        UnaryOp::Negate if scalar.is_float() => Value::float(scalar, -operand.as_float()),
        UnaryOp::Negate => wrap(scalar, operand.as_int().wrapping_neg()),
    }
}

impl Evaluator<'_> {
    pub(super) fn binary(
        &mut self,
        op: BinaryOp,
        left: Value,
        right: Value,
        result: Type,
    ) -> Evaluated {
        if Type::is_matrix_product(op, left.ty, right.ty) {
            return self.product(left, right, result);
        }
        self.map_components(&[left, right], result, |_, pair| binary(op, pair[0], pair[1]))
    }

    /// The linear-algebra product of a matrix with a vector or another matrix.
    fn product(&mut self, left: Value, right: Value, result: Type) -> Evaluated {
        if left.ty.is_vector() {
            return self.build(result, |this, column| {
                this.column(left, 0).dot(this.column(right, column)).finish()
            });
        }
        let column = |this: &mut Self, column| {
            this.build(result.column(), |this, row| {
                this.row(left, row).dot(this.column(right, column)).finish()
            })
        };
        if result.is_matrix() { self.build(result, column) } else { column(self, 0) }
    }
}

/// An operator on scalars that have passed [`Evaluator::check`].
pub fn binary(op: BinaryOp, left: Value, right: Value) -> Evaluated {
    let scalar = scalar_of(left.ty);
    match op {
        BinaryOp::Equal => Ok(Value::bool(compare(left, right).is_eq())),
        BinaryOp::NotEqual => Ok(Value::bool(compare(left, right).is_ne())),
        BinaryOp::Less => Ok(Value::bool(compare(left, right).is_lt())),
        BinaryOp::LessEqual => Ok(Value::bool(compare(left, right).is_le())),
        BinaryOp::Greater => Ok(Value::bool(compare(left, right).is_gt())),
        BinaryOp::GreaterEqual => Ok(Value::bool(compare(left, right).is_ge())),
        BinaryOp::And | BinaryOp::LogicalAnd => Ok(wrap(scalar, left.as_int() & right.as_int())),
        BinaryOp::Or | BinaryOp::LogicalOr => Ok(wrap(scalar, left.as_int() | right.as_int())),
        BinaryOp::Xor => Ok(wrap(scalar, left.as_int() ^ right.as_int())),
        BinaryOp::ShiftRight => exact(scalar, left.as_exact_int() >> right.as_int().min(64)),
        BinaryOp::ShiftLeft => exact(scalar, left.as_exact_int() << right.as_int().min(64)),
        _ if scalar.is_float() => float_arithmetic(op, Real::of(left), Real::of(right)),
        _ => integer_arithmetic(op, scalar, left.as_exact_int(), right.as_exact_int()),
    }
}

/// Orders two scalars of one type. Constants are never NaN, and the two zeros are equal.
pub fn compare(left: Value, right: Value) -> Ordering {
    match left.ty.is_float() {
        true => left.as_float().partial_cmp(&right.as_float()).unwrap_or(Ordering::Equal),
        false => left.as_exact_int().cmp(&right.as_exact_int()),
    }
}

fn float_arithmetic(op: BinaryOp, left: Real, right: Real) -> Evaluated {
    match op {
        BinaryOp::Add => left + right,
        BinaryOp::Subtract => left - right,
        BinaryOp::Multiply => left * right,
        _ if right.value == 0.0 => return Err(FaultKind::DivisionByZero),
        BinaryOp::Divide => left / right,
        _ => left.with(left.value % right.value),
    }
    .finish()
}

fn integer_arithmetic(op: BinaryOp, scalar: Scalar, left: i128, right: i128) -> Evaluated {
    let value = match op {
        BinaryOp::Add => left + right,
        BinaryOp::Subtract => left - right,
        // Only a product of two `u64`s can wrap here, and it keeps its low bits.
        BinaryOp::Multiply => left.wrapping_mul(right),
        // The lowest value over -1 is an error for both, although only the quotient overflows.
        BinaryOp::Divide => return exact(scalar, left / right),
        _ => return exact(scalar, left / right).and(exact(scalar, left % right)),
    };
    if scalar.is_abstract() { exact(scalar, value) } else { Ok(wrap(scalar, value as i64)) }
}

/// `value`, if `scalar` can hold it.
pub fn exact(scalar: Scalar, value: i128) -> Evaluated {
    let wrapped = wrap(scalar, value as i64);
    if wrapped.as_exact_int() == value { Ok(wrapped) } else { Err(FaultKind::Overflow) }
}
