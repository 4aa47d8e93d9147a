//! Operators and conversions.

use spirv::{Op, Word};

use super::function::FunctionPrinter;
use crate::ast::*;

impl FunctionPrinter<'_> {
    pub(super) fn unary(&mut self, op: UnaryOp, operand: ExprId, ty: Type) -> Word {
        let op = match op {
            UnaryOp::Negate if ty.is_float() => Op::FNegate,
            UnaryOp::Negate => Op::SNegate,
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
        let from = self.function.exprs[operand].ty;
        let op = match (from.is_float(), to.is_float()) {
            (true, true) => Op::FConvert,
            (true, false) if is_signed(to) => Op::ConvertFToS,
            (true, false) => Op::ConvertFToU,
            (false, true) if is_signed(from) => Op::ConvertSToF,
            (false, true) => Op::ConvertUToF,
            (false, false) if from.is_wide() == to.is_wide() => Op::Bitcast,
            (false, false) if is_signed(from) || from.is_wide() => Op::SConvert,
            (false, false) => Op::UConvert,
        };
        let operand = self.value(operand);
        // Zeros extend only to an unsigned type.
        if op == Op::UConvert && is_signed(to) {
            let extended = self.emit(op, to.with_scalar(Scalar::U64), [operand]);
            return self.emit(Op::Bitcast, to, [extended]);
        }
        self.emit(op, to, [operand])
    }
}

#[inline]
pub fn is_signed(ty: Type) -> bool {
    ty.has(Scalar::I32) || ty.has(Scalar::I64)
}

/// Picks by the components of a scalar, vector or matrix type.
#[inline]
pub fn by_scalar<T>(ty: Type, float: T, signed: T, unsigned: T) -> T {
    if is_signed(ty) {
        signed
    } else if ty.has(Scalar::U32) || ty.has(Scalar::U64) {
        unsigned
    } else {
        float
    }
}

#[inline]
pub fn binary_instruction(op: BinaryOp, left: Type, right: Type) -> Op {
    use BinaryOp::*;

    let pick = |float, signed, unsigned| by_scalar(left, float, signed, unsigned);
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
        ShiftRight if is_signed(left) => Op::ShiftRightArithmetic,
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
