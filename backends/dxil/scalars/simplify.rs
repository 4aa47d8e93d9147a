//! LLVM's operators, each added in its simplest shape.
//!
//! Every identity here is exact, for floats too.

use super::Arithmetic::{self, *};
use super::{Cast, Number, Predicate, Primitive};
use crate::backends::dxil::operations::DxilOp;
use crate::backends::ssa::{Operator, RoutineBuilder, ValueId};

impl RoutineBuilder<DxilOp> {
    pub fn arithmetic(&mut self, op: Arithmetic, left: ValueId, right: ValueId) -> ValueId {
        let ty = self.ty(left);
        debug_assert_eq!(ty, self.ty(right));
        let commutes = matches!(op, Add | Mul | And | Or | Xor | FAdd | FMul);
        let simpler = match (self.routine.number(left), self.routine.number(right)) {
            (Some(left), Some(right)) => left.arithmetic(op, right).map(|it| self.constant(it)),
            (Some(_), None) if commutes => Some(self.arithmetic(op, right, left)),
            (None, Some(right)) => self.with_constant(op, left, right),
            (None, None) if commutes && left > right => Some(self.arithmetic(op, right, left)),
            (None, None) if left == right && matches!(op, And | Or) => Some(left),
            (None, None) if left == right && matches!(op, Sub | Xor) => Some(self.integer(ty, 0)),
            _ => None,
        };
        simpler.unwrap_or_else(|| self.pure(DxilOp::Arithmetic(op), ty, &[left, right]))
    }

    /// `left op right`, where `right` has the type of `left`, which is an integer.
    pub fn arithmetic_by(&mut self, op: Arithmetic, left: ValueId, right: i64) -> ValueId {
        let right = self.integer(self.ty(left), right);
        self.arithmetic(op, left, right)
    }

    /// Flips each bit of an integer or a boolean.
    pub fn not(&mut self, value: ValueId) -> ValueId {
        self.arithmetic_by(Xor, value, -1)
    }

    pub fn compare(&mut self, predicate: Predicate, left: ValueId, right: ValueId) -> ValueId {
        use Predicate::{Eq, Ne};
        debug_assert_eq!(self.ty(left), self.ty(right));
        match (self.routine.number(left), self.routine.number(right)) {
            (Some(left), Some(right)) => {
                self.integer(Primitive::I1, left.compare(predicate, right).into())
            }
            (None, Some(Number { bits: bits @ (0 | 1), .. }))
                if matches!(predicate, Eq | Ne)
                    && let Some(boolean) = self.as_boolean(left) =>
            {
                if (predicate == Eq) == (bits == 1) { boolean } else { self.not(boolean) }
            }
            _ => self.pure(DxilOp::Compare(predicate), Primitive::I1, &[left, right]),
        }
    }

    pub fn cast(&mut self, cast: Cast, value: ValueId, ty: Primitive) -> ValueId {
        if self.ty(value) == ty {
            return value;
        }
        if let Some(number) = self.routine.number(value).and_then(|it| it.cast(cast, ty)) {
            return self.constant(number);
        }
        if let Operator::Target(DxilOp::Cast(inner)) = self.routine[value].operator
            && let original = self.routine.operands(value)[0]
            && self.ty(original) == ty
            && let (Cast::Bitcast, Cast::Bitcast)
            | (Cast::ZeroExtend | Cast::SignExtend, Cast::Truncate) = (inner, cast)
        {
            return original;
        }
        self.pure(DxilOp::Cast(cast), ty, &[value])
    }

    pub fn select(&mut self, condition: ValueId, chosen: ValueId, other: ValueId) -> ValueId {
        debug_assert_eq!(self.ty(chosen), self.ty(other));
        if let Some(opposite) = self.negated_operand(condition) {
            return self.select(opposite, other, chosen);
        }
        match self.routine.number(condition) {
            Some(Number { bits: 0, .. }) => other,
            None if chosen != other => {
                self.pure(DxilOp::Select, self.ty(chosen), &[condition, chosen, other])
            }
            _ => chosen,
        }
    }

    /// `x`, if the boolean `value` is `!x`.
    pub(super) fn negated_operand(&self, value: ValueId) -> Option<ValueId> {
        self.split_constant(Xor, value).map(|(operand, _)| operand)
    }

    fn with_constant(&mut self, op: Arithmetic, left: ValueId, right: Number) -> Option<ValueId> {
        let (bits, power) = (right.bits, right.bits.trailing_zeros().into());
        Some(match op {
            FMul | FDiv if right.float() == 1.0 => left,
            Add | Sub | Or | Xor | Shl | LShr | AShr if bits == 0 => left,
            Mul | And if bits == 0 => self.constant(right),
            And if right.signed() == -1 => left,
            Or if right.signed() == -1 => self.constant(right),
            SDiv if bits == 1 => left,
            Sub => self.arithmetic_by(Add, left, right.signed().wrapping_neg()),
            Mul if bits.is_power_of_two() => self.arithmetic_by(Shl, left, power),
            UDiv if bits.is_power_of_two() => self.arithmetic_by(LShr, left, power),
            URem if bits.is_power_of_two() => self.arithmetic_by(And, left, (bits - 1) as i64),
            Add | Mul | And | Or | Xor => {
                let (inner, first) = self.split_constant(op, left)?;
                self.arithmetic_by(op, inner, first.arithmetic(op, right)?.signed())
            }
            _ => return None,
        })
    }

    /// The operands of `value`, if it is `x op constant`.
    fn split_constant(&self, op: Arithmetic, value: ValueId) -> Option<(ValueId, Number)> {
        match (self.routine[value].operator, self.routine.operands(value)) {
            (Operator::Target(DxilOp::Arithmetic(own)), &[left, right]) if own == op => {
                Some((left, self.routine.number(right)?))
            }
            _ => None,
        }
    }

    /// The boolean that `value` is, or is an extension of.
    fn as_boolean(&self, value: ValueId) -> Option<ValueId> {
        let narrow = match self.routine[value].operator {
            Operator::Target(DxilOp::Cast(Cast::ZeroExtend)) => self.routine.operands(value)[0],
            _ => value,
        };
        (self.ty(narrow) == Primitive::I1).then_some(narrow)
    }
}
