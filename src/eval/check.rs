//! The rules that need only some of an operation's operands.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::fault::{Fault, spell_scalar};
use super::operator::compare;
use super::real::Precision;
use super::{Evaluator, MAX_OPERANDS, Operation, scalar_of};
use crate::base::BinaryOp;
use crate::builtins::{Builtin, Family, TextureCall};
use crate::diagnostics::ErrorCode;
use crate::types::{Count, Type, Value};

/// An operand, with its value if that is known at this stage.
#[derive(Clone, Copy, Debug)]
pub struct Known {
    pub ty: Type,
    pub value: Option<Value>,
}

impl From<Value> for Known {
    fn from(value: Value) -> Self {
        Self { ty: value.ty, value: Some(value) }
    }
}

pub type Checked = Result<(), Fault>;

const MAX_SUBGROUP_SIZE: i64 = 128;

impl Operation {
    /// False if [`Evaluator::check`] never refuses it, as for most operations.
    #[inline]
    pub fn has_rules(self) -> bool {
        use Builtin::*;
        match self {
            Self::Index => true,
            Self::Binary(op) => {
                matches!(op, BinaryOp::Divide | BinaryOp::Remainder) || op.is_shift()
            }
            Self::Builtin(Clamp | Smoothstep | Ldexp | ExtractBits | InsertBits) => true,
            Self::Builtin(builtin) => builtin.row().family != Family::Value,
            _ => false,
        }
    }
}

impl Evaluator<'_> {
    /// Applies each rule of `operation` whose operands are known.
    pub fn check(&self, operation: Operation, operands: &[Known], result: Type) -> Checked {
        match operation {
            _ if !operation.has_rules() => Ok(()),
            Operation::Index => self.check_index(operands[0].ty, operands[1]),
            Operation::Binary(BinaryOp::Divide | BinaryOp::Remainder) => {
                self.check_divisor(operands[1])
            }
            Operation::Binary(op) if op.is_shift() => self.check_shift(operands[0].ty, operands[1]),
            Operation::Builtin(builtin) => self.check_call(builtin, operands, result),
            _ => Ok(()),
        }
    }

    pub(super) fn check_values(
        &self,
        operation: Operation,
        operands: &[Value],
        result: Type,
    ) -> Checked {
        if !operation.has_rules() {
            return Ok(());
        }
        let mut known = [Known { ty: Type::VOID, value: None }; MAX_OPERANDS];
        known.iter_mut().zip(operands).for_each(|(known, &value)| *known = value.into());
        self.check(operation, &known[..operands.len().min(MAX_OPERANDS)], result)
    }

    /// The first component of an integer operand that is known to be outside `range`.
    fn outside(&self, operand: Known, range: RangeInclusive<i64>) -> Option<i64> {
        self.constants.lanes(operand.value?).map(Value::as_int).find(|lane| !range.contains(lane))
    }

    fn check_index(&self, base: Type, index: Known) -> Checked {
        let Some(index) = index.value.map(Value::as_int) else { return Ok(()) };
        let limit = match self.types.elements(base) {
            Some((_, Count::Fixed(count))) if !(0..count.into()).contains(&index) => {
                format!("whose indices are 0 to {}", count - 1)
            }
            _ if index < 0 => "whose indices start at 0".to_owned(),
            _ => return Ok(()),
        };
        let base = self.spell_type(base);
        let message = format!("index {index} is out of bounds for `{base}`, {limit}");
        Err(Fault::at(1, ErrorCode::IndexOutOfBounds, message))
    }

    fn check_divisor(&self, divisor: Known) -> Checked {
        let Some(value) = divisor.value.filter(|value| value.ty.is_integer()) else {
            return Ok(());
        };
        let message = match self.constants.lanes(value).position(Value::is_zero) {
            None => return Ok(()),
            Some(_) if value.ty.is_scalar() || value.is_zero() => "the divisor is zero".to_owned(),
            Some(lane) => format!("component {lane} of the divisor is zero"),
        };
        Err(Fault::at(1, ErrorCode::DivisionByZero, message))
    }

    fn check_shift(&self, shifted: Type, count: Known) -> Checked {
        let scalar = scalar_of(shifted);
        let bits = i64::from(scalar.size() * 8);
        match self.outside(count, 0..=bits - 1) {
            Some(count) if !scalar.is_abstract() => {
                let name = scalar.into_str();
                let message =
                    format!("cannot shift `{name}` by {count}: the count must be less than {bits}");
                Err(Fault::at(1, ErrorCode::InvalidShift, message))
            }
            _ => Ok(()),
        }
    }

    fn check_call(&self, builtin: Builtin, operands: &[Known], result: Type) -> Checked {
        let within = |index, name, range| self.check_range(builtin, operands, index, name, range);
        match builtin {
            Builtin::Clamp => self.check_clamp_bounds(operands[1], operands[2]),
            Builtin::Smoothstep => self.check_edges(operands[0], operands[1]),
            Builtin::Ldexp => self.check_exponent(operands[0].ty, operands[1]),
            Builtin::ExtractBits => check_bit_field(builtin, operands, 1),
            Builtin::InsertBits => check_bit_field(builtin, operands, 2),
            Builtin::QuadBroadcast => within(1, "id", 0..=3),
            Builtin::SubgroupBroadcast | Builtin::SubgroupShuffle => {
                within(1, "id", 0..=MAX_SUBGROUP_SIZE - 1)
            }
            Builtin::SubgroupShuffleUp | Builtin::SubgroupShuffleDown => {
                within(1, "delta", 0..=MAX_SUBGROUP_SIZE - 1)
            }
            Builtin::SubgroupShuffleXor => within(1, "mask", 0..=MAX_SUBGROUP_SIZE - 1),
            Builtin::BufferView | Builtin::BufferArrayView => self.check_view(operands, result),
            Builtin::SubgroupMatrixLoad => self.check_matrix_access(operands, result),
            Builtin::SubgroupMatrixStore => self.check_matrix_access(operands, operands[2].ty),
            _ if builtin.row().family == Family::Texture => {
                let positions = &[0, 1, 2, 3, 4, 5, 6, 7][..operands.len()];
                let call = TextureCall::find(self.types, builtin, positions, |at| operands[at].ty);
                let Some((_, call)) = call else { return Ok(()) };
                call.component.map_or(Ok(()), |index| within(index, "component", 0..=3))?;
                call.offset.map_or(Ok(()), |index| within(index, "offset", -8..=7))
            }
            _ => Ok(()),
        }
    }

    fn check_range(
        &self,
        builtin: Builtin,
        operands: &[Known],
        index: usize,
        name: &str,
        range: RangeInclusive<i64>,
    ) -> Checked {
        let (low, high) = (*range.start(), *range.end());
        let Some(found) = self.outside(operands[index], range) else { return Ok(()) };
        let builtin = builtin.into_str();
        let message =
            format!("the {name} of `{builtin}` must be from {low} to {high}, not {found}");
        Err(Fault::at(index, ErrorCode::InvalidArgument, message))
    }

    /// The first pair of components that is known to be in `order`, as text.
    fn find_pair(&self, left: Known, right: Known, order: Ordering) -> Option<[String; 2]> {
        let mut pairs = self.constants.lanes(left.value?).zip(self.constants.lanes(right.value?));
        let (left, right) = pairs.find(|&(left, right)| compare(left, right) == order)?;
        Some([left, right].map(spell_scalar))
    }

    fn check_clamp_bounds(&self, low: Known, high: Known) -> Checked {
        let Some([low, high]) = self.find_pair(low, high, Ordering::Greater) else { return Ok(()) };
        let message = format!("the low bound of `clamp`, {low}, is above the high bound, {high}");
        Err(Fault::at(1, ErrorCode::InvalidArgument, message))
    }

    fn check_edges(&self, first: Known, second: Known) -> Checked {
        let Some([edge, _]) = self.find_pair(first, second, Ordering::Equal) else { return Ok(()) };
        let message = format!("the edges of `smoothstep` must differ, but both are {edge}");
        Err(Fault::at(1, ErrorCode::InvalidArgument, message))
    }

    fn check_exponent(&self, fraction: Type, exponent: Known) -> Checked {
        let scalar = scalar_of(fraction);
        let limit = match Precision::of(scalar) {
            Precision::Half => half::f16::MAX_EXP,
            Precision::Single => f32::MAX_EXP,
            Precision::Double => f64::MAX_EXP,
        };
        let Some(found) = self.outside(exponent, i64::MIN..=limit.into()) else { return Ok(()) };
        let name = scalar.into_str();
        let message =
            format!("the exponent of `ldexp` must be at most {limit} for `{name}`, not {found}");
        Err(Fault::at(1, ErrorCode::InvalidArgument, message))
    }
}

/// The offset is the operand at `index`, and the count is the next.
fn check_bit_field(builtin: Builtin, operands: &[Known], index: usize) -> Checked {
    let integer = |index: usize| operands[index].value.map(Value::as_int);
    let bits = i64::from(operands[0].ty.bit_width());
    match integer(index).zip(integer(index + 1)) {
        Some((offset, count)) if offset + count > bits => {
            let name = builtin.into_str();
            let message = format!(
                "the offset and count of `{name}` must add up to at most {bits}, not {offset} + {count}"
            );
            Err(Fault::at(index + 1, ErrorCode::InvalidArgument, message))
        }
        _ => Ok(()),
    }
}
