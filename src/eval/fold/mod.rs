//! The evaluators of the const builtins.

pub mod bits;
pub mod geometry;
pub mod numeric;
pub mod packing;
mod table;

pub(super) use table::fold_of;

use super::fault::FaultKind;
use super::real::{Real, Vector};
use super::{Evaluated, Evaluator, MAX_OPERANDS, scalar_of, wrap};
use crate::types::{Type, Value};

/// How to evaluate a builtin. That of a component-wise builtin sees one component at a time.
#[derive(Clone, Copy)]
pub enum Fold {
    /// A function of one float, computed in `f64` and then rounded.
    Float(fn(f64) -> f64),
    /// The same, but not finite unless its argument meets this requirement.
    Partial(fn(f64) -> f64, &'static str),
    /// A function of one integer's value and its width in bits, whose result is wrapped.
    Integer(fn(i128, u32) -> i64),
    Scalars(fn(&[Value]) -> Evaluated),
    /// A formula over scalars and vectors of floats.
    Vectors(fn(&[Vector]) -> Result<Vector, FaultKind>),
    /// Anything else, given the type of the result.
    General(fn(&mut Evaluator, &[Value], Type) -> Evaluated),
}

impl Fold {
    pub(super) fn apply(
        self,
        evaluator: &mut Evaluator,
        operands: &[Value],
        result: Type,
    ) -> Evaluated {
        let first = operands[0];
        match self {
            Self::Float(function) => Real::of(first).map(function).finish(),
            Self::Partial(function, requirement) => {
                Real::of(first).map(function).finish().or(Err(FaultKind::OutOfDomain(requirement)))
            }
            Self::Integer(function) => {
                Ok(wrap(scalar_of(result), function(first.as_exact_int(), result.bit_width())))
            }
            Self::Scalars(function) => function(operands),
            Self::Vectors(function) => {
                let mut vectors = [evaluator.column(first, 0); MAX_OPERANDS];
                for (vector, &operand) in vectors.iter_mut().zip(operands).skip(1) {
                    *vector = evaluator.column(operand, 0);
                }
                evaluator.finish_vector(function(&vectors)?, result)
            }
            Self::General(function) => function(evaluator, operands, result),
        }
    }
}
