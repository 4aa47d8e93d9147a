//! Operators, conversions and the other core instructions on numbers.
//!
//! In SPIR-V the opcode says whether integers are signed, and their types do not matter. So operands
//! are converted to what the opcode means, and the result to its declared type.

use spirv::{Op, Word};
use wgslc_syntax::{BinaryOp, UnaryOp};

use super::composites::construct;
use super::{Body, helpers, untranslatable};
use crate::builtins::Builtin;
use crate::import::refusal::{Result, lacks, mistyped};
use crate::import::wgsl::{Effects, Kind, WgslExpr, WgslStmt, WgslType};
use crate::types::Scalar;

/// How an instruction reads integers.
#[derive(Clone, Copy)]
pub enum Sign {
    Signed,
    Unsigned,
    /// It makes no difference, so all are read as the first is.
    Either,
}

impl Sign {
    pub fn apply(self, value: WgslExpr) -> WgslExpr {
        let scalar = match (self, value.ty.scalar()) {
            (Self::Signed, Some(Scalar::U32)) => Scalar::I32,
            (Self::Signed, Some(Scalar::U64)) => Scalar::I64,
            (Self::Unsigned, Some(Scalar::I32)) => Scalar::U32,
            (Self::Unsigned, Some(Scalar::I64)) => Scalar::U64,
            _ => return value,
        };
        value.convert(scalar)
    }
}

/// Gives an integer the signedness and size of `ty`, and leaves any other value alone.
pub fn as_integer_of(value: WgslExpr, ty: &WgslType) -> WgslExpr {
    match ty.scalar() {
        Some(scalar) if scalar.is_integer() && value.ty.is_integer() => value.convert(scalar),
        _ => value,
    }
}

enum ArithmeticRule {
    Unary(UnaryOp, Sign),
    Binary(BinaryOp, Sign),
    /// True where the ordered comparison is false, as it is for NaN.
    Unordered(BinaryOp),
    Convert(Sign),
    /// The builtin, and how many of its first operands are read alike. The rest are `u32`.
    Builtin(Builtin, Sign, usize),
    Derivative(Builtin),
}

fn rule(op: Op) -> Option<ArithmeticRule> {
    use ArithmeticRule::{Binary, Convert, Derivative, Unary, Unordered};
    use BinaryOp::*;
    use Sign::*;
    Some(match op {
        Op::SNegate | Op::FNegate => Unary(UnaryOp::Negate, Signed),
        Op::Not => Unary(UnaryOp::Complement, Either),
        Op::LogicalNot => Unary(UnaryOp::Not, Either),

        Op::IAdd | Op::FAdd => Binary(Add, Either),
        Op::ISub | Op::FSub => Binary(Subtract, Either),
        Op::IMul | Op::FMul | Op::VectorTimesScalar | Op::MatrixTimesScalar => {
            Binary(Multiply, Either)
        }
        Op::VectorTimesMatrix | Op::MatrixTimesVector | Op::MatrixTimesMatrix => {
            Binary(Multiply, Either)
        }
        Op::UDiv => Binary(Divide, Unsigned),
        Op::SDiv | Op::FDiv => Binary(Divide, Signed),
        Op::UMod => Binary(Remainder, Unsigned),
        Op::SRem | Op::FRem => Binary(Remainder, Signed),
        Op::ShiftLeftLogical => Binary(ShiftLeft, Either),
        Op::ShiftRightLogical => Binary(ShiftRight, Unsigned),
        Op::ShiftRightArithmetic => Binary(ShiftRight, Signed),
        Op::BitwiseAnd | Op::LogicalAnd => Binary(And, Either),
        Op::BitwiseOr | Op::LogicalOr => Binary(Or, Either),
        Op::BitwiseXor => Binary(Xor, Either),

        Op::IEqual | Op::FOrdEqual | Op::LogicalEqual => Binary(Equal, Either),
        Op::INotEqual | Op::FUnordNotEqual | Op::LogicalNotEqual => Binary(NotEqual, Either),
        Op::ULessThan => Binary(Less, Unsigned),
        Op::ULessThanEqual => Binary(LessEqual, Unsigned),
        Op::UGreaterThan => Binary(Greater, Unsigned),
        Op::UGreaterThanEqual => Binary(GreaterEqual, Unsigned),
        Op::SLessThan | Op::FOrdLessThan => Binary(Less, Signed),
        Op::SLessThanEqual | Op::FOrdLessThanEqual => Binary(LessEqual, Signed),
        Op::SGreaterThan | Op::FOrdGreaterThan => Binary(Greater, Signed),
        Op::SGreaterThanEqual | Op::FOrdGreaterThanEqual => Binary(GreaterEqual, Signed),
        Op::FUnordLessThan => Unordered(GreaterEqual),
        Op::FUnordLessThanEqual => Unordered(Greater),
        Op::FUnordGreaterThan => Unordered(LessEqual),
        Op::FUnordGreaterThanEqual => Unordered(Less),

        Op::ConvertFToS | Op::ConvertSToF | Op::SConvert | Op::FConvert => Convert(Signed),
        Op::ConvertFToU | Op::ConvertUToF | Op::UConvert => Convert(Unsigned),

        Op::Any => ArithmeticRule::Builtin(Builtin::Any, Either, 1),
        Op::All => ArithmeticRule::Builtin(Builtin::All, Either, 1),
        Op::Dot => ArithmeticRule::Builtin(Builtin::Dot, Either, 2),
        Op::QuantizeToF16 => ArithmeticRule::Builtin(Builtin::QuantizeToF16, Either, 1),
        Op::BitReverse => ArithmeticRule::Builtin(Builtin::ReverseBits, Either, 1),
        Op::BitCount => ArithmeticRule::Builtin(Builtin::CountOneBits, Either, 1),
        Op::BitFieldInsert => ArithmeticRule::Builtin(Builtin::InsertBits, Either, 2),
        Op::BitFieldSExtract => ArithmeticRule::Builtin(Builtin::ExtractBits, Signed, 1),
        Op::BitFieldUExtract => ArithmeticRule::Builtin(Builtin::ExtractBits, Unsigned, 1),

        Op::DPdx => Derivative(Builtin::Dpdx),
        Op::DPdy => Derivative(Builtin::Dpdy),
        Op::Fwidth => Derivative(Builtin::Fwidth),
        Op::DPdxFine => Derivative(Builtin::DpdxFine),
        Op::DPdyFine => Derivative(Builtin::DpdyFine),
        Op::FwidthFine => Derivative(Builtin::FwidthFine),
        Op::DPdxCoarse => Derivative(Builtin::DpdxCoarse),
        Op::DPdyCoarse => Derivative(Builtin::DpdyCoarse),
        Op::FwidthCoarse => Derivative(Builtin::FwidthCoarse),
        _ => return None,
    })
}

impl Body<'_, '_> {
    pub(super) fn arithmetic(
        &mut self,
        op: Op,
        ty: &WgslType,
        operands: &[Word],
    ) -> Result<WgslExpr> {
        let Some(rule) = rule(op) else { return self.irregular(op, ty, operands) };
        let [first] = self.numbers(operands)?;
        let value = match rule {
            ArithmeticRule::Unary(op, sign) => sign.apply(first).unary(op),
            ArithmeticRule::Binary(op, sign) => binary(op, sign, ty, self.numbers(operands)?),
            ArithmeticRule::Unordered(op) => {
                binary(op, Sign::Either, ty, self.numbers(operands)?).not()
            }
            ArithmeticRule::Convert(sign) => {
                let scalar = sign.apply(WgslExpr::zero(ty)).ty.scalar().ok_or_else(mistyped)?;
                sign.apply(first).convert(scalar)
            }
            ArithmeticRule::Builtin(builtin, sign, alike) => {
                call(builtin, sign, alike, ty, self.all_values(operands)?)
            }
            ArithmeticRule::Derivative(builtin) => WgslExpr::with_effects(
                Kind::Builtin(builtin),
                ty.clone(),
                [first],
                Effects::CONVERGES,
            ),
        };
        Ok(as_integer_of(value, ty))
    }

    /// The first operands, which must be scalars, vectors or matrices.
    pub(super) fn numbers<const N: usize>(&self, operands: &[Word]) -> Result<[WgslExpr; N]> {
        let values = self.values(operands)?;
        if values.iter().all(|it| it.ty.scalar().is_some()) { Ok(values) } else { Err(mistyped()) }
    }

    fn irregular(&mut self, op: Op, ty: &WgslType, operands: &[Word]) -> Result<WgslExpr> {
        let value = match op {
            Op::Bitcast => self.numbers(operands).map(|[value]| value.bitcast(ty))?,
            Op::Transpose => self.numbers(operands).map(|[matrix]| matrix.transpose())?,
            Op::Select => return self.select(self.values(operands)?),
            Op::SMod | Op::FMod => {
                helpers::floor_mod(self.numbers(operands)?.map(|it| Sign::Signed.apply(it)))
            }
            Op::IsNan | Op::IsInf => {
                self.numbers(operands).map(|[value]| helpers::classify(value, op == Op::IsNan))?
            }
            Op::FOrdNotEqual | Op::FUnordEqual => {
                let pair = self.numbers(operands)?;
                let sides = [BinaryOp::Less, BinaryOp::Greater]
                    .map(|op| binary(op, Sign::Either, ty, pair.clone()));
                let differ = binary(BinaryOp::Or, Sign::Either, ty, sides);
                if op == Op::FOrdNotEqual { differ } else { differ.not() }
            }
            Op::OuterProduct => {
                let [column, row] = self.numbers(operands)?;
                let scale = |factor| column.clone().binary(BinaryOp::Multiply, factor);
                construct(ty, row.components().into_iter().map(scale).collect())?
            }
            Op::IAddCarry | Op::ISubBorrow | Op::UMulExtended | Op::SMulExtended => {
                self.two_words(op, ty, self.numbers(operands)?)?
            }
            Op::SDot | Op::UDot => {
                let (sign, packed) = match op {
                    Op::SDot => (Sign::Signed, Builtin::Dot4I8Packed),
                    _ => (Sign::Unsigned, Builtin::Dot4U8Packed),
                };
                let (pair, sum) =
                    (self.numbers::<2>(operands)?, sign.apply(WgslExpr::u32(0)).ty.clone());
                match pair[0].ty.width() {
                    1 => WgslExpr::builtin(packed, sum, pair.map(|it| it.convert(Scalar::U32))),
                    _ => WgslExpr::builtin(
                        Builtin::Dot,
                        ty.clone(),
                        pair.map(|it| as_integer_of(sign.apply(it), ty)),
                    ),
                }
            }
            _ => return Err(untranslatable(op)),
        };
        Ok(as_integer_of(value, ty))
    }

    fn select(&mut self, [condition, accept, reject]: [WgslExpr; 3]) -> Result<WgslExpr> {
        if accept.ty != reject.ty || condition.ty.scalar() != Some(Scalar::Bool) {
            return Err(mistyped());
        }
        if let Some(scalar) = accept.ty.scalar().filter(|_| accept.ty.is_scalar_or_vector()) {
            let is_all = |value: &WgslExpr, bits: f64| {
                value
                    .numbers()
                    .is_some_and(|all| all.iter().all(|it| it.to_bits() == bits.to_bits()))
            };
            let converts = is_all(&accept, 1.0)
                && is_all(&reject, 0.0)
                && condition.ty.width() == accept.ty.width();
            return Ok(if converts {
                condition.convert(scalar)
            } else {
                WgslExpr::select(condition, accept, reject)
            });
        }
        let place = self.temporary(&accept.ty);
        let [accept, reject] =
            [accept, reject].map(|value| vec![WgslStmt::Assign { place: place.clone(), value }]);
        self.emit(WgslStmt::If { condition, accept, reject });
        Ok(place)
    }

    /// The low word of a sum, difference or product, and what does not fit in it.
    fn two_words(&mut self, op: Op, ty: &WgslType, pair: [WgslExpr; 2]) -> Result<WgslExpr> {
        let (word, [a, b]) = (pair[0].ty.clone(), pair.map(|it| Sign::Unsigned.apply(it)));
        let scalar = a.ty.scalar().ok_or_else(mistyped)?;
        let operator = match op {
            Op::IAddCarry => BinaryOp::Add,
            Op::ISubBorrow => BinaryOp::Subtract,
            _ => BinaryOp::Multiply,
        };
        let low = self.bind(a.clone().binary(operator, b.clone()));
        let high = match op {
            Op::IAddCarry => low.clone().binary(BinaryOp::Less, a).convert(scalar),
            Op::ISubBorrow => a.binary(BinaryOp::Less, b).convert(scalar),
            _ if scalar != Scalar::U32 => return Err(lacks("128-bit products")),
            _ => helpers::high_product([a, b], op == Op::SMulExtended),
        };
        construct(ty, [low, high].map(|it| self.bind(as_integer_of(it, &word))).into())
    }
}

fn binary(op: BinaryOp, sign: Sign, ty: &WgslType, [left, right]: [WgslExpr; 2]) -> WgslExpr {
    let left = match sign {
        // A constant can change its type without a conversion.
        Sign::Either if op.is_comparison() && left.integer().is_some() => {
            as_integer_of(left, &right.ty)
        }
        Sign::Either => as_integer_of(left, ty),
        _ => sign.apply(left),
    };
    let right = as_integer_of(right, if op.is_shift() { &WgslType::U32 } else { &left.ty });
    let op = match op {
        BinaryOp::And if left.ty == WgslType::BOOL => BinaryOp::LogicalAnd,
        BinaryOp::Or if left.ty == WgslType::BOOL => BinaryOp::LogicalOr,
        op => op,
    };
    left.binary(op, right)
}

/// Reads the first `alike` arguments as `sign` says, and the rest as `u32`.
pub fn call(
    builtin: Builtin,
    sign: Sign,
    alike: usize,
    ty: &WgslType,
    mut arguments: Vec<WgslExpr>,
) -> WgslExpr {
    let first =
        arguments.first().map_or(WgslType::Void, |first| sign.apply(first.clone()).ty.clone());
    for (index, argument) in arguments.iter_mut().enumerate() {
        *argument =
            as_integer_of(argument.clone(), if index < alike { &first } else { &WgslType::U32 });
    }
    let result = if first.is_integer() && ty.is_integer() { first } else { ty.clone() };
    as_integer_of(WgslExpr::builtin(builtin, result, arguments), ty)
}
