//! SPIR-V has an instruction for each kind of number, where WGSL has one operator.

use crate::types::{Scalar, ScalarKind, Type};

/// Picks by the components of a scalar, vector or matrix of numbers.
#[inline]
pub fn by_kind<T>(ty: Type, float: T, signed: T, unsigned: T) -> T {
    match ty.scalar().map(Scalar::kind) {
        Some(ScalarKind::Float) => float,
        Some(ScalarKind::Signed) => signed,
        Some(ScalarKind::Unsigned) => unsigned,
        Some(ScalarKind::Bool) | None => unreachable!("only numbers have arithmetic"),
    }
}
