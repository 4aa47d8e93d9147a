//! Rules for counts and sizes that overrides may decide. Each runs when its value becomes known:
//! as the module is created, or else as a pipeline is.

use crate::ast::OverrideId;
use crate::base::{Extension, Extensions, Id, Span};
use crate::diagnostics::{ErrorCode, Problem};
use crate::types::{Count, Scalar, Type, TypeKind, Types, Value};

/// The override that sizes `ty`, or what it points to.
pub fn sizing_override(types: &Types, ty: Type) -> Option<OverrideId> {
    match types.kind(types.as_pointer(ty).map_or(ty, |pointer| pointer.store)) {
        TypeKind::Array { count: Count::Override(id), .. }
        | TypeKind::Buffer(Count::Override(id)) => Some(Id::from_index(id as usize)),
        _ => None,
    }
}

pub fn array_count(count: Value, span: Span) -> Result<u32, Problem> {
    positive(count, span, "an array's count")
}

pub fn buffer_size(size: Value, span: Span, extensions: Extensions) -> Result<u32, Problem> {
    let has_halves =
        extensions.contains(Extension::F16) || extensions.contains(Extension::WgpuInt16);
    let unit = if has_halves { Scalar::F16 } else { Scalar::U32 }.size();
    match positive(size, span, "a buffer's size")? {
        size if size.is_multiple_of(unit) => Ok(size),
        size => Err(Problem::error(
            ErrorCode::InvalidCount,
            span,
            format!("a buffer's size must be a multiple of {unit}, but is {size}"),
        )),
    }
}

pub fn workgroup_size(size: Value, span: Span) -> Result<u32, Problem> {
    positive(size, span, "a workgroup size")
}

pub fn subgroup_size(size: Value, span: Span) -> Result<u32, Problem> {
    match positive(size, span, "a subgroup size")? {
        size if size.is_power_of_two() => Ok(size),
        size => Err(Problem::error(
            ErrorCode::InvalidCount,
            span,
            format!("a subgroup size must be a power of two, but is {size}"),
        )),
    }
}

pub fn positive(value: Value, span: Span, what: &str) -> Result<u32, Problem> {
    match value.as_int() {
        value @ 1.. => Ok(value as u32),
        value => Err(Problem::error(
            ErrorCode::InvalidCount,
            span,
            format!("{what} must be positive, but is {value}"),
        )),
    }
}
