//! Why an operation has no value, and the message that says so.

use super::convert::float_limit;
use super::{Evaluator, Operation, scalar_of};
use crate::diagnostics::ErrorCode;
use crate::types::{Scalar, Type, TypeKind, Value};

/// An error of evaluation, for the caller to place in the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub code: ErrorCode,
    pub message: String,
    /// The operand to blame, or `None` for the whole expression.
    pub operand: Option<usize>,
}

impl Fault {
    pub(super) fn at(operand: usize, code: ErrorCode, message: String) -> Self {
        Self { code, message, operand: Some(operand) }
    }
}

/// A fault before it has words, which need the operation and all of its operands.
#[derive(Clone, Copy, Debug)]
pub enum FaultKind {
    Overflow,
    DivisionByZero,
    /// With what is required of the arguments.
    OutOfDomain(&'static str),
    /// A scalar that is outside the range of a type.
    Unrepresentable(Value, Scalar),
    /// Bits that stand for an infinity or a NaN.
    NotFinite,
    NotConstant,
}

impl Evaluator<'_> {
    pub(super) fn explain(
        &self,
        failure: FaultKind,
        operation: Operation,
        operands: &[Value],
        result: Type,
    ) -> Fault {
        let expression = || self.spell_operation(operation, operands, result);
        let (code, message) = match failure {
            FaultKind::Overflow => {
                let scalar = scalar_of(operands[0].ty);
                (ErrorCode::Overflow, format!("`{}` overflows {}", expression(), describe(scalar)))
            }
            FaultKind::Unrepresentable(value, scalar) => {
                let value = spell_scalar(value);
                (ErrorCode::Overflow, format!("`{value}` does not fit in {}", describe(scalar)))
            }
            FaultKind::NotFinite => (
                ErrorCode::Overflow,
                format!("`{}` gives an infinity or a NaN, which no constant can be", expression()),
            ),
            FaultKind::DivisionByZero => {
                (ErrorCode::DivisionByZero, format!("`{}` divides by zero", expression()))
            }
            FaultKind::OutOfDomain(requirement) => {
                (ErrorCode::OutOfDomain, format!("`{}` is undefined: {requirement}", expression()))
            }
            FaultKind::NotConstant => (
                ErrorCode::NotConstant,
                format!("`{}` has no value until the shader runs", expression()),
            ),
        };
        Fault { code, message, operand: None }
    }

    fn spell_operation(&self, operation: Operation, operands: &[Value], result: Type) -> String {
        let operands: Vec<_> = operands.iter().map(|&operand| self.spell_value(operand)).collect();
        let callee = match operation {
            Operation::Binary(op) => return operands.join(&format!(" {} ", op.spelling())),
            Operation::Builtin(builtin) => builtin.into_str().to_owned(),
            Operation::Bitcast => format!("bitcast<{}>", self.spell_type(result)),
            _ => self.spell_type(result),
        };
        format!("{callee}({})", operands.join(", "))
    }

    pub(super) fn spell_type(&self, ty: Type) -> String {
        self.types.spell(self.names, ty)
    }

    /// A scalar, vector or matrix.
    fn spell_value(&self, value: Value) -> String {
        let name = match self.types.kind(value.ty) {
            TypeKind::Vector { width, .. } => format!("vec{width}"),
            TypeKind::Matrix { columns, rows, .. } => format!("mat{columns}x{rows}"),
            _ => return spell_scalar(value),
        };
        let parts = self.constants.parts(self.types, value).map(|part| self.spell_value(part));
        format!("{name}({})", parts.collect::<Vec<_>>().join(", "))
    }
}

pub fn spell_scalar(value: Value) -> String {
    match scalar_of(value.ty) {
        Scalar::Bool => value.as_bool().to_string(),
        Scalar::AbstractFloat | Scalar::F64 => format!("{:?}", value.as_float()),
        Scalar::F32 | Scalar::F16 => format!("{:?}", value.as_float() as f32),
        Scalar::AbstractInt
        | Scalar::I32
        | Scalar::U32
        | Scalar::I64
        | Scalar::U64
        | Scalar::I16
        | Scalar::U16 => value.as_exact_int().to_string(),
    }
}

/// A numeric type with its range.
fn describe(scalar: Scalar) -> String {
    let name = scalar.into_str();
    if scalar.is_float() {
        return format!("`{name}`, whose largest magnitude is {:?}", float_limit(scalar));
    }
    let (low, high) = scalar.integer_limits();
    format!("`{name}`, whose range is {low} to {high}")
}
