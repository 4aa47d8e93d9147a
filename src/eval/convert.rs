//! Conversions, automatic and explicit, and `bitcast`.

use half::f16;

use super::fault::FaultKind;
use super::operator::exact;
use super::real::{Precision, Real};
use super::{Evaluated, Evaluator, scalar_of, wrap};
use crate::types::{Scalar, Type, Value};

impl Evaluator<'_> {
    pub(super) fn convert(&mut self, value: Value, target: Type) -> Evaluated {
        if value.ty == target {
            return Ok(value);
        }
        if value.is_zero() {
            return Ok(Value::zero(target));
        }
        let Some(scalar) = target.scalar() else { return self.convert_parts(value, target) };
        self.build(target, |this, index| match target.is_matrix() {
            true => this.convert(this.constants.part(this.types, value, index), target.column()),
            false => convert_scalar(this.constants.lane(value, index), scalar),
        })
    }

    /// An array or a structure may be huge, and may be a part of many others: each is converted
    /// once to each type.
    fn convert_parts(&mut self, value: Value, target: Type) -> Evaluated {
        if let Some(converted) = self.constants.conversion(value, target) {
            return Ok(converted);
        }
        let parts = (0..self.types.part_count(target)).map(|index| {
            let part = self.constants.part(self.types, value, index);
            self.convert(part, self.types.part(target, index))
        });
        let parts = parts.collect::<Result<Vec<_>, _>>()?;
        let converted = self.constants.composite(target, &parts);
        self.constants.remember_conversion(value, converted);
        Ok(converted)
    }

    pub(super) fn bitcast(&mut self, value: Value, target: Type) -> Evaluated {
        let to = scalar_of(target);
        let from = match scalar_of(value.ty) {
            Scalar::AbstractInt if to == Scalar::U32 => to,
            scalar => scalar.concrete(),
        };
        let value = self.convert(value, value.ty.with_scalar(from))?;
        let [from_size, to_size] = [from, to].map(|scalar| scalar.size() as usize);
        let mut bytes = [0; size_of::<[u64; 4]>()];
        for (chunk, lane) in bytes.chunks_mut(from_size).zip(self.constants.lanes(value)) {
            chunk.copy_from_slice(&to_bits(lane).to_le_bytes()[..from_size]);
        }
        self.build(target, |_, index| {
            let chunk = &bytes[index as usize * to_size..][..to_size];
            from_bits(to, chunk.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte)))
        })
    }
}

/// The largest finite value of a float type.
pub fn float_limit(scalar: Scalar) -> f64 {
    match Precision::of(scalar) {
        Precision::Half => f16::MAX.into(),
        Precision::Single => f32::MAX.into(),
        Precision::Double => f64::MAX,
    }
}

/// The conversions that nearly every literal takes. `None` for any other, and where these fail.
#[inline]
pub fn convert_literal(value: Value, target: Type) -> Option<Value> {
    let float = |exact: f64| Value::float(Scalar::F32, (exact as f32).into());
    match (value.ty, target) {
        (Type::ABSTRACT_FLOAT, Type::F32) => {
            (value.as_float().abs() <= f32::MAX.into()).then(|| float(value.as_float()))
        }
        (Type::ABSTRACT_INT, Type::F32) => Some(float(value.as_int() as f64)),
        (Type::ABSTRACT_INT, Type::I32) => value.as_int().try_into().ok().map(Value::i32),
        (Type::ABSTRACT_INT, Type::U32) => value.as_int().try_into().ok().map(Value::u32),
        _ => None,
    }
}

#[inline]
pub fn convert_scalar(value: Value, target: Scalar) -> Evaluated {
    convert_literal(value, Type::of(target)).map_or_else(|| convert_any_scalar(value, target), Ok)
}

pub(super) fn convert_any_scalar(value: Value, target: Scalar) -> Evaluated {
    let source = scalar_of(value.ty);
    let number = match source {
        _ if source.is_float() => value.as_float(),
        // Going through `f64` would round twice.
        Scalar::I64 | Scalar::U64 if target == Scalar::F32 => (value.as_exact_int() as f32).into(),
        Scalar::U64 => value.as_exact_int() as f64,
        _ => value.as_int() as f64,
    };
    let unrepresentable = FaultKind::Unrepresentable(value, target);
    match target {
        Scalar::Bool => Ok(Value::bool(number != 0.0)),
        _ if target.is_float() && number.abs() > float_limit(target) => Err(unrepresentable),
        _ if target.is_float() => Real::new(target, number).finish(),
        _ if source.is_float() => Ok(saturate(source, number, target)),
        _ if source.is_abstract() => exact(target, value.as_int().into()).or(Err(unrepresentable)),
        _ => Ok(wrap(target, value.as_int())),
    }
}

/// The integer nearest to a truncated float, among those that the float's type can hold too.
fn saturate(source: Scalar, number: f64, target: Scalar) -> Value {
    let (low, high) = saturation_limits(source, target);
    Value::int(target, number.clamp(low, high) as i128 as i64)
}

/// The least and the greatest number that both a float type and an integer type can hold.
pub fn saturation_limits(float: Scalar, integer: Scalar) -> (f64, f64) {
    let (least, greatest) = integer.integer_limits();
    let end = (greatest + 1) as f64;
    let high = match Precision::of(float) {
        Precision::Half => f16::from_bits(f16::from_f64(end).to_bits() - 1).into(),
        Precision::Single => (end as f32).next_down().floor().into(),
        Precision::Double => end.next_down().floor(),
    };
    ((least as f64).max(-float_limit(float)), high)
}

/// The representation of a concrete number, in as many of the low bits as its type has.
pub fn to_bits(value: Value) -> u64 {
    match scalar_of(value.ty) {
        Scalar::F64 | Scalar::AbstractFloat => value.as_float().to_bits(),
        Scalar::F32 => (value.as_float() as f32).to_bits().into(),
        Scalar::F16 => f16::from_f64(value.as_float()).to_bits().into(),
        Scalar::Bool
        | Scalar::I32
        | Scalar::U32
        | Scalar::I64
        | Scalar::U64
        | Scalar::I16
        | Scalar::U16
        | Scalar::AbstractInt => value.as_int().cast_unsigned(),
    }
}

/// The number that the low bits of `bits` represent.
pub fn from_bits(scalar: Scalar, bits: u64) -> Evaluated {
    let number = match scalar {
        Scalar::F64 | Scalar::AbstractFloat => f64::from_bits(bits),
        Scalar::F32 => f32::from_bits(bits as u32).into(),
        Scalar::F16 => f16::from_bits(bits as u16).into(),
        Scalar::Bool
        | Scalar::I32
        | Scalar::U32
        | Scalar::I64
        | Scalar::U64
        | Scalar::I16
        | Scalar::U16
        | Scalar::AbstractInt => return Ok(wrap(scalar, bits.cast_signed())),
    };
    if number.is_finite() { Ok(Value::float(scalar, number)) } else { Err(FaultKind::NotFinite) }
}
