//! Choices that depend on the kind of number.

use crate::types::{Scalar, ScalarKind, Type};

/// Picks by the components of a scalar, vector or matrix of numbers. SPIR-V has an instruction for
/// each kind, where WGSL has one operator.
#[inline]
pub fn by_kind<T>(ty: Type, float: T, signed: T, unsigned: T) -> T {
    match ty.scalar().map(Scalar::kind) {
        Some(ScalarKind::Float) => float,
        Some(ScalarKind::Signed) => signed,
        Some(ScalarKind::Unsigned) => unsigned,
        Some(ScalarKind::Bool) | None => unreachable!("only numbers have arithmetic"),
    }
}

/// The type that `ty` travels as between stages. Many devices have no 16-bit inputs or outputs.
pub fn at_location(ty: Type) -> Type {
    match ty.scalar() {
        Some(scalar) if scalar.size() == 2 => {
            ty.with_scalar(by_kind(ty, Scalar::F32, Scalar::I32, Scalar::U32))
        }
        _ => ty,
    }
}
