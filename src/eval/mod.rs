//! The one evaluator, for const-expressions, override-expressions and folding.
//!
//! A rule such as "the divisor is not zero" needs only some operands, and so fires at whichever
//! stage first knows them: see [`Evaluator::check`].

mod check;
mod convert;
mod fault;
pub mod fold;
mod operator;
mod real;
mod subgroup_matrix;
#[cfg(test)]
mod tests;
mod view;

pub use check::Known;
pub use convert::{convert_literal, saturation_limits};
pub use fault::Fault;

use self::fault::FaultKind;
use crate::ast::{ExprKind, Swizzle};
use crate::base::{BinaryOp, Extensions, UnaryOp};
use crate::builtins::Builtin;
use crate::types::{Constants, Names, Scalar, Type, Types, Value};

/// An expression without its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Unary(UnaryOp),
    Binary(BinaryOp),
    Convert,
    Bitcast,
    Splat,
    Construct,
    Index,
    Member(u32),
    Swizzle(Swizzle),
    Builtin(Builtin),
}

impl Operation {
    /// What an expression does with its operands, unless it is a leaf, a call or about memory.
    pub fn of(kind: ExprKind) -> Option<Self> {
        Some(match kind {
            ExprKind::Unary(op, _) => Self::Unary(op),
            ExprKind::Binary(op, ..) => Self::Binary(op),
            ExprKind::Convert(_) => Self::Convert,
            ExprKind::Bitcast(_) => Self::Bitcast,
            ExprKind::Splat(_) => Self::Splat,
            ExprKind::Construct(_) => Self::Construct,
            ExprKind::Index(..) => Self::Index,
            ExprKind::Member(_, member) => Self::Member(member),
            ExprKind::Swizzle(_, swizzle) => Self::Swizzle(swizzle),
            ExprKind::Builtin(builtin, _) => Self::Builtin(builtin),
            _ => return None,
        })
    }

    /// Whether it can be part of a const-expression.
    #[inline]
    pub fn is_const(self) -> bool {
        !matches!(self, Self::Builtin(builtin) if !builtin.row().is_const)
    }
}

/// The result of an operation, or why it has none.
type Evaluated = Result<Value, FaultKind>;

/// The most operands of an operator or of a const builtin.
const MAX_OPERANDS: usize = 4;

pub struct Evaluator<'a> {
    pub types: &'a Types,
    pub constants: &'a mut Constants,
    pub names: &'a Names,
    pub extensions: Extensions,
}

impl Evaluator<'_> {
    /// The value of `operation`, of type `result`. The operands are as in an [`ExprKind`], but may
    /// be abstract. Every rule of [`Self::check`] is applied too.
    #[inline]
    pub fn apply(
        &mut self,
        operation: Operation,
        operands: &[Value],
        result: Type,
    ) -> Result<Value, Fault> {
        // These are most of what is folded, and they cannot fail.
        match operation {
            Operation::Splat => Ok(self.constants.splat(result, operands[0])),
            Operation::Construct => Ok(self.construct(operands, result)),
            _ => self.compute(operation, operands, result),
        }
    }

    #[inline(never)]
    fn compute(
        &mut self,
        operation: Operation,
        operands: &[Value],
        result: Type,
    ) -> Result<Value, Fault> {
        let outcome = match operation {
            Operation::Convert => self.convert(operands[0], result),
            Operation::Bitcast => self.bitcast(operands[0], result),
            Operation::Splat | Operation::Construct => unreachable!("nothing is computed"),
            Operation::Member(member) => Ok(self.constants.part(self.types, operands[0], member)),
            Operation::Swizzle(swizzle) => self.build(result, |this, index| {
                Ok(this.constants.lane(operands[0], swizzle.lanes()[index as usize].into()))
            }),
            Operation::Index => {
                self.check_values(operation, operands, result)?;
                Ok(self.constants.part(self.types, operands[0], operands[1].as_int() as u32))
            }
            Operation::Unary(op) => {
                self.map_components(operands, result, |_, only| Ok(operator::unary(op, only[0])))
            }
            Operation::Binary(op) => {
                self.check_values(operation, operands, result)?;
                self.binary(op, operands[0], operands[1], result)
            }
            Operation::Builtin(builtin) => {
                self.check_values(operation, operands, result)?;
                self.call(builtin, operands, result)
            }
        };
        outcome.map_err(|failure| self.explain(failure, operation, operands, result))
    }

    fn call(&mut self, builtin: Builtin, operands: &[Value], result: Type) -> Evaluated {
        let row = builtin.row();
        let fold = fold::fold_of(builtin).ok_or(FaultKind::NotConstant)?;
        if !row.component_wise {
            return fold.apply(self, operands, result);
        }
        self.map_components(operands, result, |this, scalars| {
            fold.apply(this, scalars, result.component())
        })
    }

    fn construct(&mut self, operands: &[Value], result: Type) -> Value {
        match *operands {
            [only] if only.ty == result => only,
            _ if result.is_vector() && operands.len() != result.width() as usize => {
                let mut lanes = [Value::zero(result.component()); 4];
                let given = operands.iter().flat_map(|&operand| self.constants.lanes(operand));
                lanes.iter_mut().zip(given).for_each(|(lane, given)| *lane = given);
                self.constants.composite(result, &lanes[..result.width() as usize])
            }
            _ => self.constants.composite(result, operands),
        }
    }

    /// The scalar, vector or matrix `ty`, from its one value, its components or its columns.
    fn build(&mut self, ty: Type, mut part: impl FnMut(&mut Self, u32) -> Evaluated) -> Evaluated {
        if ty.is_scalar() {
            return part(self, 0);
        }
        let count = if ty.is_matrix() { ty.columns() } else { ty.width() };
        let mut parts = [Value::zero(ty); 4];
        for index in 0..count {
            parts[index as usize] = part(self, index)?;
        }
        Ok(self.constants.composite(ty, &parts[..count as usize]))
    }

    /// A component of a matrix or a vector, or a scalar wherever it is asked for.
    fn component(&self, value: Value, column: u32, row: u32) -> Value {
        let vector = match value.ty.is_matrix() {
            true => self.constants.part(self.types, value, column),
            false => value,
        };
        self.constants.lane(vector, row)
    }

    /// Applies a function of scalars at each position of `result`.
    fn map_components(
        &mut self,
        operands: &[Value],
        result: Type,
        scalar: impl Fn(&mut Self, &[Value]) -> Evaluated,
    ) -> Evaluated {
        if result.is_scalar() {
            return scalar(self, operands);
        }
        let column = |this: &mut Self, column| {
            this.build(result.column(), |this, row| {
                let mut scalars = [Value::zero(result); MAX_OPERANDS];
                for (scalar, &operand) in scalars.iter_mut().zip(operands) {
                    *scalar = this.component(operand, column, row);
                }
                scalar(this, &scalars[..operands.len()])
            })
        };
        if result.is_matrix() { self.build(result, column) } else { column(self, 0) }
    }
}

/// The component type of a scalar, vector or matrix that type checking has let through.
fn scalar_of(ty: Type) -> Scalar {
    debug_assert!(ty.is_numeric());
    ty.scalar().unwrap_or(Scalar::Bool)
}

/// The integer of type `scalar` that has the low bits of `value`.
fn wrap(scalar: Scalar, value: i64) -> Value {
    match scalar {
        Scalar::I32 => Value::i32(value as i32),
        Scalar::U32 => Value::u32(value as u32),
        Scalar::I16 => Value::int(scalar, (value as i16).into()),
        Scalar::U16 => Value::int(scalar, (value as u16).into()),
        Scalar::AbstractInt | Scalar::I64 | Scalar::U64 => Value::int(scalar, value),
        // Bitwise operators give a `bool` 0 or 1, and no float is ever wrapped.
        Scalar::Bool | Scalar::AbstractFloat | Scalar::F16 | Scalar::F32 | Scalar::F64 => {
            Value::int(scalar, value)
        }
    }
}
