//! Builtins that pack a vector into a `u32`, in fields of equal width, or unpack one.

use super::bits::{field, mask};
use crate::eval::convert::{convert_scalar, from_bits, to_bits};
use crate::eval::fault::FaultKind;
use crate::eval::real::Real;
use crate::eval::{Evaluated, Evaluator, scalar_of, wrap};
use crate::types::{Scalar, Type, Value};

/// `encode` gets each component and the width of its field.
fn pack(
    evaluator: &Evaluator,
    vector: Value,
    encode: impl Fn(Value, u32) -> Result<i64, FaultKind>,
) -> Evaluated {
    let bits = 32 / vector.ty.width();
    let mut packed = 0;
    for (index, lane) in (0..).zip(evaluator.constants.lanes(vector)) {
        packed |= (encode(lane, bits)? & mask(bits)) << (index * bits);
    }
    Ok(wrap(Scalar::U32, packed))
}

/// `decode` gets each field and its width.
fn unpack(
    evaluator: &mut Evaluator,
    packed: Value,
    result: Type,
    is_signed: bool,
    decode: impl Fn(i64, u32) -> Evaluated,
) -> Evaluated {
    let bits = 32 / result.width();
    evaluator.build(result, |_, index| {
        decode(field(packed.as_int(), index * bits, bits, is_signed), bits)
    })
}

fn quantize(value: f64, steps: i64) -> i64 {
    (0.5 + steps as f64 * value).floor() as i64
}

fn dequantize(field: i64, steps: i64) -> Evaluated {
    Real::new(Scalar::F32, (field as f64 / steps as f64).max(-1.0)).finish()
}

pub fn pack_integers(evaluator: &mut Evaluator, operands: &[Value], _: Type) -> Evaluated {
    pack(evaluator, operands[0], |lane, _| Ok(lane.as_int()))
}

pub fn pack_clamped(evaluator: &mut Evaluator, operands: &[Value], _: Type) -> Evaluated {
    let (low, high) = if operands[0].ty.has(Scalar::I32) { (-128, 127) } else { (0, 255) };
    pack(evaluator, operands[0], |lane, _| Ok(lane.as_int().clamp(low, high)))
}

pub fn pack_snorm(evaluator: &mut Evaluator, operands: &[Value], _: Type) -> Evaluated {
    pack(evaluator, operands[0], |lane, bits| {
        Ok(quantize(lane.as_float().clamp(-1.0, 1.0), mask(bits - 1)))
    })
}

pub fn pack_unorm(evaluator: &mut Evaluator, operands: &[Value], _: Type) -> Evaluated {
    pack(evaluator, operands[0], |lane, bits| {
        Ok(quantize(lane.as_float().clamp(0.0, 1.0), mask(bits)))
    })
}

pub fn pack_halves(evaluator: &mut Evaluator, operands: &[Value], _: Type) -> Evaluated {
    pack(evaluator, operands[0], |lane, _| {
        Ok(to_bits(convert_scalar(lane, Scalar::F16)?).cast_signed())
    })
}

pub fn unpack_integers(evaluator: &mut Evaluator, operands: &[Value], result: Type) -> Evaluated {
    let scalar = scalar_of(result);
    unpack(evaluator, operands[0], result, scalar == Scalar::I32, |field, _| {
        Ok(Value::int(scalar, field))
    })
}

pub fn unpack_snorm(evaluator: &mut Evaluator, operands: &[Value], result: Type) -> Evaluated {
    unpack(evaluator, operands[0], result, true, |field, bits| dequantize(field, mask(bits - 1)))
}

pub fn unpack_unorm(evaluator: &mut Evaluator, operands: &[Value], result: Type) -> Evaluated {
    unpack(evaluator, operands[0], result, false, |field, bits| dequantize(field, mask(bits)))
}

pub fn unpack_halves(evaluator: &mut Evaluator, operands: &[Value], result: Type) -> Evaluated {
    unpack(evaluator, operands[0], result, false, |field, _| {
        convert_scalar(from_bits(Scalar::F16, field.cast_unsigned())?, Scalar::F32)
    })
}

pub fn dot_bytes(_: &mut Evaluator, operands: &[Value], result: Type) -> Evaluated {
    let byte = |side: usize, offset| field(operands[side].as_int(), offset, 8, result == Type::I32);
    let products = [0, 8, 16, 24].map(|offset| byte(0, offset) * byte(1, offset));
    Ok(Value::int(scalar_of(result), products.iter().sum()))
}
