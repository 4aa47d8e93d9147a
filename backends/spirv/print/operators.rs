//! Operators and conversions.

use spirv::{Op, Word};

use super::function::FunctionPrinter;
use crate::ast::ExprId;
use crate::backends::spirv::scalars::by_kind;
use crate::base::{BinaryOp, UnaryOp};
use crate::types::{Scalar, ScalarKind, Type};

impl FunctionPrinter<'_> {
    pub(super) fn unary(&mut self, op: UnaryOp, operand: ExprId, ty: Type) -> Word {
        let op = match op {
            UnaryOp::Negate => by_kind(ty, Op::FNegate, Op::SNegate, Op::SNegate),
            UnaryOp::Not => Op::LogicalNot,
            UnaryOp::Complement => Op::Not,
        };
        let operand = self.value(operand);
        self.emit(op, ty, [operand])
    }

    #[inline]
    pub(super) fn binary(&mut self, op: BinaryOp, left: ExprId, right: ExprId, ty: Type) -> Word {
        let (left_type, right_type) = (self.function.exprs[left].ty, self.function.exprs[right].ty);
        let (left, right) = (self.value(left), self.value(right));
        // An instruction that scales takes the scalar last.
        if left_type.is_scalar() && !right_type.is_scalar() {
            self.emit(binary_instruction(op, right_type, left_type), ty, [right, left])
        } else {
            self.emit(binary_instruction(op, left_type, right_type), ty, [left, right])
        }
    }

    /// Converts between numeric scalars or vectors.
    pub(super) fn convert(&mut self, operand: ExprId, to: Type) -> Word {
        let scalars = self.function.exprs[operand].ty.scalar().zip(to.scalar());
        let (old, new) = scalars.expect("only numbers are converted");
        let operand = self.value(operand);
        self.emit(conversion(old, new), to, [operand])
    }
}

fn conversion(from: Scalar, to: Scalar) -> Op {
    use ScalarKind::*;

    match (from.kind(), to.kind()) {
        (Float, Float) => Op::FConvert,
        (Float, Signed) => Op::ConvertFToS,
        (Float, Unsigned) => Op::ConvertFToU,
        (Signed, Float) => Op::ConvertSToF,
        (Unsigned, Float) => Op::ConvertUToF,
        (Signed | Unsigned, Signed | Unsigned) if from.size() == to.size() => Op::Bitcast,
        (Unsigned, Unsigned) if from.size() < to.size() => Op::UConvert,
        (Signed, Signed | Unsigned) => Op::SConvert,
        (Unsigned, Signed | Unsigned) if from.size() > to.size() => Op::SConvert,
        (Unsigned, Signed | Unsigned) | (Bool, _) | (_, Bool) => {
            unreachable!("a conversion of several steps is lowered before printing")
        }
    }
}

#[inline]
pub fn binary_instruction(op: BinaryOp, left: Type, right: Type) -> Op {
    use BinaryOp::*;

    let pick = |float, signed, unsigned| by_kind(left, float, signed, unsigned);
    match op {
        Equal if left.has(Scalar::Bool) => Op::LogicalEqual,
        NotEqual if left.has(Scalar::Bool) => Op::LogicalNotEqual,
        And if left.has(Scalar::Bool) => Op::LogicalAnd,
        Or if left.has(Scalar::Bool) => Op::LogicalOr,
        // Those whose right side is not safe to evaluate have become `if` statements.
        LogicalAnd => Op::LogicalAnd,
        LogicalOr => Op::LogicalOr,

        Multiply if left.is_matrix() && right.is_matrix() => Op::MatrixTimesMatrix,
        Multiply if left.is_matrix() && right.is_vector() => Op::MatrixTimesVector,
        Multiply if left.is_matrix() => Op::MatrixTimesScalar,
        Multiply if right.is_matrix() => Op::VectorTimesMatrix,
        Multiply if left != right => Op::VectorTimesScalar,

        Add => pick(Op::FAdd, Op::IAdd, Op::IAdd),
        Subtract => pick(Op::FSub, Op::ISub, Op::ISub),
        Multiply => pick(Op::FMul, Op::IMul, Op::IMul),
        Divide => pick(Op::FDiv, Op::SDiv, Op::UDiv),
        Remainder => pick(Op::FRem, Op::SRem, Op::UMod),
        And => Op::BitwiseAnd,
        Or => Op::BitwiseOr,
        Xor => Op::BitwiseXor,
        ShiftLeft => Op::ShiftLeftLogical,
        ShiftRight if left.is_signed_integer() => Op::ShiftRightArithmetic,
        ShiftRight => Op::ShiftRightLogical,
        Equal => pick(Op::FOrdEqual, Op::IEqual, Op::IEqual),
        NotEqual => pick(Op::FUnordNotEqual, Op::INotEqual, Op::INotEqual),
        Less => pick(Op::FOrdLessThan, Op::SLessThan, Op::ULessThan),
        LessEqual => pick(Op::FOrdLessThanEqual, Op::SLessThanEqual, Op::ULessThanEqual),
        Greater => pick(Op::FOrdGreaterThan, Op::SGreaterThan, Op::UGreaterThan),
        GreaterEqual => {
            pick(Op::FOrdGreaterThanEqual, Op::SGreaterThanEqual, Op::UGreaterThanEqual)
        }
    }
}
