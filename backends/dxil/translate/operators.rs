//! Operators and conversions, one component at a time.

use super::{Lanes, Translator, collect, primitive};
use crate::ast::ExprId;
use crate::backends::dxil::operations::Opcode;
use crate::backends::dxil::scalars::Arithmetic::{self, *};
use crate::backends::dxil::scalars::{Cast, Predicate, Primitive};
use crate::backends::ssa::ValueId;
use crate::base::{BinaryOp, UnaryOp};
use crate::types::Type;

/// The scalars of an operand, with its type.
type TypedLanes<'l> = (Type, &'l [ValueId]);

impl Translator<'_> {
    pub(super) fn map(
        &mut self,
        lanes: &[ValueId],
        mut each: impl FnMut(&mut Self, ValueId) -> ValueId,
    ) -> Lanes {
        collect(lanes.iter().map(|&lane| each(self, lane)))
    }

    /// A scalar stands for each component of the other operands.
    pub(super) fn zip<const N: usize>(
        &mut self,
        operands: [&[ValueId]; N],
        mut each: impl FnMut(&mut Self, [ValueId; N]) -> ValueId,
    ) -> Lanes {
        let count = operands.iter().map(|lanes| lanes.len()).max().unwrap_or(0);
        let lanes_at =
            |at: usize| std::array::from_fn(|it| operands[it][at.min(operands[it].len() - 1)]);
        collect((0..count).map(|at| each(self, lanes_at(at))))
    }

    pub(super) fn each(&mut self, op: Arithmetic, left: &[ValueId], right: &[ValueId]) -> Lanes {
        self.zip([left, right], |this, [left, right]| this.ssa.arithmetic(op, left, right))
    }

    pub(super) fn unary(&mut self, op: UnaryOp, operand: ExprId) -> Lanes {
        let lanes = self.lanes(operand);
        self.map(&lanes, |this, lane| match op {
            UnaryOp::Negate => this.negate(lane),
            UnaryOp::Not | UnaryOp::Complement => this.ssa.not(lane),
        })
    }

    pub(super) fn negate(&mut self, value: ValueId) -> ValueId {
        let (op, zero) = match self.ssa.ty(value) {
            ty if ty.is_float() => (FSub, self.ssa.float(ty, -0.0)),
            ty => (Sub, self.ssa.integer(ty, 0)),
        };
        self.ssa.arithmetic(op, zero, value)
    }

    pub(super) fn binary(&mut self, op: BinaryOp, left: TypedLanes, right: TypedLanes) -> Lanes {
        use Predicate::*;
        let ((ty, first), (_, second)) = (left, right);
        if Type::is_matrix_product(op, left.0, right.0) {
            return self.product(left, right);
        }
        let (less, at_most) = by_kind(ty, [(FLt, FLe), (SLt, SLe), (ULt, ULe)]);
        let (predicate, operands) = match op {
            BinaryOp::Equal => (by_kind(ty, [FEq, Eq, Eq]), [first, second]),
            BinaryOp::NotEqual => (by_kind(ty, [FNe, Ne, Ne]), [first, second]),
            BinaryOp::Less => (less, [first, second]),
            BinaryOp::LessEqual => (at_most, [first, second]),
            BinaryOp::Greater => (less, [second, first]),
            BinaryOp::GreaterEqual => (at_most, [second, first]),
            BinaryOp::Add => return self.each(by_kind(ty, [FAdd, Add, Add]), first, second),
            BinaryOp::Subtract => return self.each(by_kind(ty, [FSub, Sub, Sub]), first, second),
            BinaryOp::Multiply => return self.each(by_kind(ty, [FMul, Mul, Mul]), first, second),
            BinaryOp::Divide => return self.each(by_kind(ty, [FDiv, SDiv, UDiv]), first, second),
            // The lowering has replaced that of floats.
            BinaryOp::Remainder => return self.each(by_sign(ty, [SRem, URem]), first, second),
            // It has left `&&` and `||` only where the right side may as well run.
            BinaryOp::And | BinaryOp::LogicalAnd => return self.each(And, first, second),
            BinaryOp::Or | BinaryOp::LogicalOr => return self.each(Or, first, second),
            BinaryOp::Xor => return self.each(Xor, first, second),
            BinaryOp::ShiftLeft => return self.shift(Shl, first, second),
            BinaryOp::ShiftRight => return self.shift(by_sign(ty, [AShr, LShr]), first, second),
        };
        self.zip(operands, |this, [left, right]| this.ssa.compare(predicate, left, right))
    }

    fn shift(&mut self, op: Arithmetic, values: &[ValueId], counts: &[ValueId]) -> Lanes {
        self.zip([values, counts], |this, [value, count]| {
            let ty = this.ssa.ty(value);
            let cast = if ty == Primitive::I16 { Cast::Truncate } else { Cast::ZeroExtend };
            let count = this.ssa.cast(cast, count, ty);
            this.ssa.arithmetic(op, value, count)
        })
    }

    fn product(&mut self, (ty, left): TypedLanes, (right_ty, right): TypedLanes) -> Lanes {
        let (rows, mut result) = (ty.width() as usize, Lanes::new());
        for column in right.chunks(right_ty.width() as usize) {
            if ty.is_vector() {
                result.push(self.dot(left, column));
                continue;
            }
            for row in 0..rows {
                let first = self.ssa.arithmetic(FMul, left[row], column[0]);
                result.push((1..column.len()).fold(first, |sum, at| {
                    self.compute(Opcode::FMad, &[left[at * rows + row], column[at], sum])
                }));
            }
        }
        result
    }

    pub(super) fn is_not_zero(&mut self, value: ValueId) -> ValueId {
        let ty = self.ssa.ty(value);
        let zero = self.ssa.integer(ty, 0);
        self.ssa.compare(if ty.is_float() { Predicate::FNe } else { Predicate::Ne }, value, zero)
    }

    pub(super) fn convert(&mut self, operand: ExprId, to: Type) -> Lanes {
        use Cast::*;
        let (from, lanes, target) = (self.exprs()[operand].ty, self.lanes(operand), primitive(to));
        let narrows = target.bits() < primitive(from).bits();
        let cast = match (from.is_float(), to.is_float()) {
            _ if target == Primitive::I1 => return self.map(&lanes, Self::is_not_zero),
            (true, true) if narrows => NarrowFloat,
            (true, true) => WidenFloat,
            (true, false) => by_sign(to, [FloatToSigned, FloatToUnsigned]),
            (false, true) => by_sign(from, [SignedToFloat, UnsignedToFloat]),
            (false, false) if narrows => Truncate,
            (false, false) => by_sign(from, [SignExtend, ZeroExtend]),
        };
        self.map(&lanes, |this, lane| this.ssa.cast(cast, lane, target))
    }

    /// The lowering has left only those between scalars of one size.
    pub(super) fn bitcast(&mut self, operand: ExprId, to: Type) -> Lanes {
        let lanes = self.lanes(operand);
        self.map(&lanes, |this, lane| this.ssa.cast(Cast::Bitcast, lane, primitive(to)))
    }
}

/// Of the choices for floats, for signed integers, and for unsigned ones and booleans.
pub fn by_kind<T>(ty: Type, [float, signed, unsigned]: [T; 3]) -> T {
    if ty.is_float() { float } else { by_sign(ty, [signed, unsigned]) }
}

pub fn by_sign<T>(ty: Type, [signed, unsigned]: [T; 2]) -> T {
    if ty.is_signed_integer() { signed } else { unsigned }
}
