//! Logical and numeric builtins.

use std::f64::consts::LN_2;

use crate::eval::convert::convert_scalar;
use crate::eval::fault::FaultKind;
use crate::eval::operator::compare;
use crate::eval::real::Real;
use crate::eval::{Evaluated, Evaluator, scalar_of, wrap};
use crate::types::{Scalar, Type, Value};

/// Above this, `x * x` may overflow, and adding 1 to it changes nothing.
const HUGE: f64 = 1e150;

fn reals<const N: usize>(operands: &[Value]) -> [Real; N] {
    std::array::from_fn(|index| Real::of(operands[index]))
}

pub fn all(evaluator: &mut Evaluator, operands: &[Value], _: Type) -> Evaluated {
    Ok(Value::bool(evaluator.constants.lanes(operands[0]).all(Value::as_bool)))
}

pub fn any(evaluator: &mut Evaluator, operands: &[Value], _: Type) -> Evaluated {
    Ok(Value::bool(evaluator.constants.lanes(operands[0]).any(Value::as_bool)))
}

pub fn select(operands: &[Value]) -> Evaluated {
    Ok(if operands[2].as_bool() { operands[1] } else { operands[0] })
}

pub fn abs(operands: &[Value]) -> Evaluated {
    match scalar_of(operands[0].ty) {
        scalar if scalar.is_float() => Real::of(operands[0]).map(f64::abs).finish(),
        scalar => Ok(wrap(scalar, operands[0].as_exact_int().abs() as i64)),
    }
}

pub fn sign(operands: &[Value]) -> Evaluated {
    let ty = operands[0].ty;
    let sign = compare(operands[0], Value::zero(ty)) as i64;
    convert_scalar(Value::int(Scalar::AbstractInt, sign), scalar_of(ty))
}

pub fn max(operands: &[Value]) -> Evaluated {
    Ok(if compare(operands[0], operands[1]).is_lt() { operands[1] } else { operands[0] })
}

pub fn min(operands: &[Value]) -> Evaluated {
    Ok(if compare(operands[1], operands[0]).is_lt() { operands[1] } else { operands[0] })
}

pub fn clamp(operands: &[Value]) -> Evaluated {
    min(&[max(operands)?, operands[2]])
}

pub fn acosh(x: f64) -> f64 {
    if x > HUGE { x.ln() + LN_2 } else { x.acosh() }
}

pub fn asinh(x: f64) -> f64 {
    if x.abs() > HUGE { acosh(x.abs()).copysign(x) } else { x.asinh() }
}

pub fn atan2(operands: &[Value]) -> Evaluated {
    let [y, x] = reals(operands);
    y.with(y.value.atan2(x.value)).finish()
}

pub fn fma(operands: &[Value]) -> Evaluated {
    let [a, b, c] = reals(operands);
    (a * b + c).finish()
}

pub fn mix(operands: &[Value]) -> Evaluated {
    let [from, to, amount] = reals(operands);
    (from * (1.0 - amount) + to * amount).finish()
}

pub fn pow(operands: &[Value]) -> Evaluated {
    let [base, exponent] = reals(operands);
    if base.value < 0.0 {
        return Err(FaultKind::OutOfDomain("the base must not be negative"));
    }
    if base.value == 0.0 && exponent.value <= 0.0 {
        return Err(FaultKind::OutOfDomain("a power of zero must have a positive exponent"));
    }
    base.with(base.value.powf(exponent.value)).finish()
}

pub fn quantize_to_f16(operands: &[Value]) -> Evaluated {
    convert_scalar(convert_scalar(operands[0], Scalar::F16)?, Scalar::F32)
}

pub fn smoothstep(operands: &[Value]) -> Evaluated {
    let [from, to, x] = reals(operands);
    let t = ((x - from) / (to - from)).map(|t| t.clamp(0.0, 1.0));
    (t * t * (3.0 - 2.0 * t)).finish()
}

pub fn step(operands: &[Value]) -> Evaluated {
    let [edge, x] = reals(operands);
    x.with(if edge.value <= x.value { 1.0 } else { 0.0 }).finish()
}

pub fn ldexp(operands: &[Value]) -> Evaluated {
    Real::of(operands[0]).map(|fraction| scale(fraction, operands[1].as_int())).finish()
}

/// `value` times two to the `exponent`, in three steps, as that power alone may be beyond an `f64`.
fn scale(value: f64, exponent: i64) -> f64 {
    let exponent = exponent.clamp(-3000, 3000);
    let power = |exponent: i64| f64::from_bits(((exponent + 1023) as u64) << 52);
    let third = exponent / 3;
    value * power(third) * power(third) * power(exponent - 2 * third)
}

/// The exponent that leaves a fraction from 0.5 up to 1, or 0 for zero.
fn exponent_of(value: f64) -> i64 {
    match value.abs().to_bits() {
        0 => 0,
        subnormal if subnormal >> 52 == 0 => i64::from(subnormal.ilog2()) - 1073,
        normal => (normal >> 52) as i64 - 1022,
    }
}

pub fn frexp(evaluator: &mut Evaluator, operands: &[Value], result: Type) -> Evaluated {
    let exponent_type = evaluator.types.part(result, 1);
    let fraction = map_floats(evaluator, operands[0], |x| scale(x, -exponent_of(x)))?;
    let exponent = evaluator.map_components(operands, exponent_type, |_, only| {
        Ok(Value::int(scalar_of(exponent_type), exponent_of(only[0].as_float())))
    })?;
    Ok(evaluator.constants.composite(result, &[fraction, exponent]))
}

pub fn modf(evaluator: &mut Evaluator, operands: &[Value], result: Type) -> Evaluated {
    let fraction = map_floats(evaluator, operands[0], f64::fract)?;
    let whole = map_floats(evaluator, operands[0], f64::trunc)?;
    Ok(evaluator.constants.composite(result, &[fraction, whole]))
}

fn map_floats(evaluator: &mut Evaluator, value: Value, function: fn(f64) -> f64) -> Evaluated {
    evaluator.map_components(&[value], value.ty, |_, only| Real::of(only[0]).map(function).finish())
}
