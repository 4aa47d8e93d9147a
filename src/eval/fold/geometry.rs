//! Builtins on whole vectors and matrices, by the specification's formulas.

use crate::base::BinaryOp;
use crate::eval::fault::FaultKind;
use crate::eval::operator::binary;
use crate::eval::real::{Real, Vector};
use crate::eval::{Evaluated, Evaluator};
use crate::types::{Type, Value};

type Formula = Result<Vector, FaultKind>;

fn magnitude(vector: Vector) -> Real {
    match vector.width {
        1 => vector.lanes[0].map(f64::abs),
        _ => vector.dot(vector).map(f64::sqrt),
    }
}

/// Whether `value` is below zero, unless it has overflowed.
fn is_negative(value: Real) -> Result<bool, FaultKind> {
    Ok(value.finish()?.as_float() < 0.0)
}

pub fn length(operands: &[Vector]) -> Formula {
    Ok(magnitude(operands[0]).into())
}

pub fn distance(operands: &[Vector]) -> Formula {
    Ok(magnitude(operands[0] - operands[1]).into())
}

pub fn normalize(operands: &[Vector]) -> Formula {
    match magnitude(operands[0]) {
        length if length.value == 0.0 => Err(FaultKind::OutOfDomain("the length must not be zero")),
        length => Ok(operands[0].map(|lane| lane / length)),
    }
}

pub fn cross(operands: &[Vector]) -> Formula {
    let (a, b) = (operands[0].lanes, operands[1].lanes);
    let minor = |i: usize, j: usize| a[i] * b[j] - a[j] * b[i];
    Ok(Vector {
        lanes: std::array::from_fn(|lane| minor((lane + 1) % 3, (lane + 2) % 3)),
        width: 3,
    })
}

pub fn face_forward(operands: &[Vector]) -> Formula {
    let faces = is_negative(operands[1].dot(operands[2]))?;
    Ok(if faces { operands[0] } else { operands[0].map(|lane| -lane) })
}

pub fn reflect(operands: &[Vector]) -> Formula {
    let (incident, normal) = (operands[0], operands[1]);
    Ok(incident - 2.0 * normal.dot(incident) * normal)
}

pub fn refract(operands: &[Vector]) -> Formula {
    let (incident, normal, ratio) = (operands[0], operands[1], operands[2].lanes[0]);
    let cosine = normal.dot(incident);
    let k = 1.0 - ratio * ratio * (1.0 - cosine * cosine);
    if is_negative(k)? {
        return Ok(incident.map(|lane| lane.with(0.0)));
    }
    Ok(ratio * incident - (ratio * cosine + k.map(f64::sqrt)) * normal)
}

/// Of integers too, so it goes through the operators.
pub fn dot(evaluator: &mut Evaluator, operands: &[Value], result: Type) -> Evaluated {
    let lanes = |index: usize| evaluator.constants.lanes(operands[index]);
    lanes(0).zip(lanes(1)).try_fold(Value::zero(result), |sum, (left, right)| {
        binary(BinaryOp::Add, sum, binary(BinaryOp::Multiply, left, right)?)
    })
}

pub fn transpose(evaluator: &mut Evaluator, operands: &[Value], result: Type) -> Evaluated {
    evaluator.build(result, |evaluator, row| {
        evaluator.finish_vector(evaluator.row(operands[0], row), result.column())
    })
}

pub fn determinant(evaluator: &mut Evaluator, operands: &[Value], _: Type) -> Evaluated {
    let size = operands[0].ty.columns();
    let columns = [0, 1, 2, 3].map(|column| evaluator.column(operands[0], column.min(size - 1)));
    minor(&columns[..size as usize], (1 << size) - 1).finish()
}

/// The determinant of `columns` and the rows in the mask `rows`, expanded along the first column.
fn minor(columns: &[Vector], rows: u32) -> Real {
    let (first, rest) = (columns[0].lanes, &columns[1..]);
    if rest.is_empty() {
        return first[rows.trailing_zeros() as usize];
    }
    let terms = (0..4)
        .filter(|row| rows >> row & 1 != 0)
        .map(|row| first[row] * minor(rest, rows & !(1 << row)));
    terms.enumerate().fold(first[0].with(0.0), |sum, (index, term)| match index % 2 {
        0 => sum + term,
        _ => sum - term,
    })
}
