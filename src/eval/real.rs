//! Floating-point arithmetic at the precision of a WGSL type, in which formulas read as written.

use std::ops::{Add, Div, Mul, Neg, Sub};

use wgslc_syntax::round_to_f16;

use super::fault::FaultKind;
use super::{Evaluated, Evaluator, scalar_of};
use crate::types::{Scalar, Type, Value};

/// The IEEE 754 format in which a scalar's values are computed.
#[derive(Clone, Copy)]
pub enum Precision {
    Half,
    Single,
    Double,
}

impl Precision {
    pub fn of(scalar: Scalar) -> Self {
        match scalar {
            Scalar::F16 => Self::Half,
            Scalar::F32 => Self::Single,
            Scalar::F64 | Scalar::AbstractFloat => Self::Double,
            // These are not computed as floats, and so are never rounded.
            Scalar::Bool
            | Scalar::AbstractInt
            | Scalar::I32
            | Scalar::U32
            | Scalar::I16
            | Scalar::U16
            | Scalar::I64
            | Scalar::U64 => Self::Double,
        }
    }
}

/// A float that is rounded after each operation. An overflow is an error even in an intermediate
/// result, so it becomes a NaN, which no later operation can hide.
#[derive(Clone, Copy)]
pub struct Real {
    pub value: f64,
    scalar: Scalar,
}

impl Real {
    pub fn new(scalar: Scalar, exact: f64) -> Self {
        let rounded = match Precision::of(scalar) {
            Precision::Half => round_to_f16(exact),
            Precision::Single => f64::from(exact as f32),
            Precision::Double => exact,
        };
        Self { value: if rounded.is_finite() { rounded } else { f64::NAN }, scalar }
    }

    pub fn of(value: Value) -> Self {
        Self { value: value.as_float(), scalar: scalar_of(value.ty) }
    }

    /// Another number of the same type.
    pub fn with(self, exact: f64) -> Self {
        Self::new(self.scalar, exact)
    }

    pub fn map(self, function: impl Fn(f64) -> f64) -> Self {
        self.with(function(self.value))
    }

    pub fn finish(self) -> Evaluated {
        match self.value.is_nan() {
            true => Err(FaultKind::Overflow),
            false => Ok(Value::float(self.scalar, self.value)),
        }
    }
}

macro_rules! arithmetic {
    ($($trait:ident $method:ident),*) => {$(
        impl $trait for Real {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                self.with(self.value.$method(other.value))
            }
        }

        impl $trait<Real> for f64 {
            type Output = Real;

            fn $method(self, other: Real) -> Real {
                other.with(self.$method(other.value))
            }
        }
    )*};
}

arithmetic!(Add add, Sub sub, Mul mul, Div div);

impl Neg for Real {
    type Output = Self;

    fn neg(self) -> Self {
        Self { value: -self.value, ..self }
    }
}

/// One to four [`Real`]s.
#[derive(Clone, Copy)]
pub struct Vector {
    pub lanes: [Real; 4],
    pub width: usize,
}

impl Vector {
    pub fn map(self, function: impl Fn(Real) -> Real) -> Self {
        Self { lanes: self.lanes.map(function), ..self }
    }

    pub fn dot(self, other: Self) -> Real {
        let product = |lane: usize| self.lanes[lane] * other.lanes[lane];
        (1..self.width).fold(product(0), |sum, lane| sum + product(lane))
    }
}

impl From<Real> for Vector {
    fn from(scalar: Real) -> Self {
        Self { lanes: [scalar; 4], width: 1 }
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { lanes: std::array::from_fn(|lane| self.lanes[lane] - other.lanes[lane]), ..self }
    }
}

impl Mul<Vector> for Real {
    type Output = Vector;

    fn mul(self, vector: Vector) -> Vector {
        vector.map(|lane| self * lane)
    }
}

impl Evaluator<'_> {
    /// A scalar or vector of floats, or a column of a matrix.
    pub(super) fn column(&self, value: Value, column: u32) -> Vector {
        self.gather(value.ty.width(), |row| self.component(value, column, row))
    }

    pub(super) fn row(&self, matrix: Value, row: u32) -> Vector {
        self.gather(matrix.ty.columns(), |column| self.component(matrix, column, row))
    }

    fn gather(&self, width: u32, lane: impl Fn(u32) -> Value) -> Vector {
        let lanes = [0, 1, 2, 3].map(|index| Real::of(lane(index.min(width - 1))));
        Vector { lanes, width: width as usize }
    }

    pub(super) fn finish_vector(&mut self, vector: Vector, ty: Type) -> Evaluated {
        self.build(ty, |_, lane| vector.lanes[lane as usize].finish())
    }
}
