//! Type handles. Scalars, vectors and matrices are spelled out in the handle itself, so the
//! commonest questions about a type need no table.

use strum::{FromRepr, IntoStaticStr};

use crate::extension::Extension;

/// The type of a scalar, or of the components of a vector or matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, FromRepr, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
#[repr(u8)]
pub enum Scalar {
    Bool,
    #[strum(serialize = "abstract-int")]
    AbstractInt,
    #[strum(serialize = "abstract-float")]
    AbstractFloat,
    I32,
    U32,
    F32,
    F16,
    F64,
    I64,
    U64,
}

impl Scalar {
    pub const fn is_integer(self) -> bool {
        matches!(self, Self::AbstractInt | Self::I32 | Self::U32 | Self::I64 | Self::U64)
    }

    pub const fn is_float(self) -> bool {
        matches!(self, Self::AbstractFloat | Self::F32 | Self::F16 | Self::F64)
    }

    pub const fn is_abstract(self) -> bool {
        matches!(self, Self::AbstractInt | Self::AbstractFloat)
    }

    pub const fn is_signed_integer(self) -> bool {
        matches!(self, Self::I32 | Self::I64)
    }

    pub const fn is_unsigned_integer(self) -> bool {
        matches!(self, Self::U32 | Self::U64)
    }

    /// Whether this is one of the 64-bit types, which standard WGSL lacks.
    pub const fn is_wide(self) -> bool {
        matches!(self, Self::F64 | Self::I64 | Self::U64)
    }

    /// The least and the greatest value of an integer type.
    pub const fn integer_limits(self) -> (i128, i128) {
        match self {
            Self::I32 => (i32::MIN as i128, i32::MAX as i128),
            Self::U32 => (0, u32::MAX as i128),
            Self::U64 => (0, u64::MAX as i128),
            _ => (i64::MIN as i128, i64::MAX as i128),
        }
    }

    /// The size in bytes.
    pub const fn size(self) -> u32 {
        match self {
            Self::F16 => 2,
            Self::F64 | Self::I64 | Self::U64 => 8,
            _ => 4,
        }
    }

    /// The extension without which a shader cannot name this type.
    pub const fn extension(self) -> Option<Extension> {
        match self {
            Self::F16 => Some(Extension::F16),
            Self::F64 => Some(Extension::Float64),
            Self::I64 | Self::U64 => Some(Extension::Int64),
            _ => None,
        }
    }

    /// What an abstract type becomes when nothing asks for another.
    pub const fn concrete(self) -> Self {
        match self {
            Self::AbstractInt => Self::I32,
            Self::AbstractFloat => Self::F32,
            concrete => concrete,
        }
    }

    /// Whether WGSL converts this type to `target` without being asked.
    pub fn converts_to(self, target: Self) -> bool {
        match self {
            Self::AbstractInt => target != Self::Bool,
            Self::AbstractFloat => target.is_float(),
            _ => self == target,
        }
    }

    /// The best type that both convert to.
    pub fn common(self, other: Self) -> Option<Self> {
        if self.converts_to(other) { Some(other) } else { other.converts_to(self).then_some(self) }
    }
}

/// A type. Two are the same exactly when their handles are; [`super::Types`] knows the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Type(u32);

impl Type {
    pub const BOOL: Self = Self::of(Scalar::Bool);
    pub const ABSTRACT_INT: Self = Self::of(Scalar::AbstractInt);
    pub const ABSTRACT_FLOAT: Self = Self::of(Scalar::AbstractFloat);
    pub const I32: Self = Self::of(Scalar::I32);
    pub const U32: Self = Self::of(Scalar::U32);
    pub const F32: Self = Self::of(Scalar::F32);
    pub const F16: Self = Self::of(Scalar::F16);
    /// The result of a function that returns nothing.
    pub const VOID: Self = Self(Self::NUMERIC_END);
    pub const SAMPLER: Self = Self(Self::NUMERIC_END + 1);
    pub const COMPARISON_SAMPLER: Self = Self(Self::NUMERIC_END + 2);

    /// Below this, a handle is `scalar << 4 | (columns - 1) << 2 | (rows - 1)`.
    const NUMERIC_END: u32 = (Scalar::U64 as u32 + 1) << 4;
    pub(super) const FIRST_INTERNED: usize = Self::NUMERIC_END as usize + 3;

    pub const fn of(scalar: Scalar) -> Self {
        Self::matrix(1, 1, scalar)
    }

    /// A vector, or a scalar if `width` is 1.
    pub const fn vector(width: u32, scalar: Scalar) -> Self {
        Self::matrix(1, width, scalar)
    }

    pub const fn matrix(columns: u32, rows: u32, scalar: Scalar) -> Self {
        debug_assert!(matches!((columns, rows), (1..=4, 1..=4)));
        Self((scalar as u32) << 4 | (columns - 1) << 2 | (rows - 1))
    }

    pub const fn from_index(index: usize) -> Self {
        Self(index as u32)
    }

    /// A dense number below [`super::Types::count`], for tables indexed by type.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether this is a scalar, a vector or a matrix, of `bool` too.
    pub const fn is_numeric(self) -> bool {
        self.0 < Self::NUMERIC_END
    }

    pub const fn is_scalar(self) -> bool {
        self.is_numeric() && self.0 & 0b1111 == 0
    }

    pub const fn is_vector(self) -> bool {
        self.is_numeric() && self.0 & 0b1100 == 0 && self.0 & 0b11 != 0
    }

    pub const fn is_matrix(self) -> bool {
        self.is_numeric() && self.0 & 0b1100 != 0
    }

    /// The component type of a scalar, vector or matrix.
    pub const fn scalar(self) -> Option<Scalar> {
        if self.is_numeric() { Scalar::from_repr((self.0 >> 4) as u8) } else { None }
    }

    /// Whether this is a scalar, vector or matrix of `scalar`.
    pub const fn has(self, scalar: Scalar) -> bool {
        self.0 >> 4 == scalar as u32
    }

    /// Whether this is a scalar or vector of integers.
    pub fn is_integer(self) -> bool {
        self.scalar().is_some_and(Scalar::is_integer)
    }

    /// Whether this is a scalar, vector or matrix of floats.
    pub fn is_float(self) -> bool {
        self.scalar().is_some_and(Scalar::is_float)
    }

    /// Whether this is a scalar or vector of `i32` or `i64`.
    pub const fn is_signed_integer(self) -> bool {
        self.has(Scalar::I32) || self.has(Scalar::I64)
    }

    /// Whether this is a scalar or vector of `u32` or `u64`.
    pub const fn is_unsigned_integer(self) -> bool {
        self.has(Scalar::U32) || self.has(Scalar::U64)
    }

    /// Whether this is a scalar, vector or matrix of 64-bit components.
    pub const fn is_wide(self) -> bool {
        self.has(Scalar::F64) || self.has(Scalar::I64) || self.has(Scalar::U64)
    }

    /// Whether this is a scalar or vector of integers that can index and count: none of 64 bits.
    pub fn is_narrow_integer(self) -> bool {
        self.is_integer() && !self.is_wide()
    }

    /// The bits in each component of a 32-bit or 64-bit type.
    pub const fn bit_width(self) -> u32 {
        if self.is_wide() { 64 } else { 32 }
    }

    /// The unsigned integer as wide as the components of a 32-bit or 64-bit type.
    pub const fn unsigned_scalar(self) -> Scalar {
        if self.is_wide() { Scalar::U64 } else { Scalar::U32 }
    }

    /// The components of a vector, the rows of a matrix, or 1 for a scalar.
    pub const fn width(self) -> u32 {
        debug_assert!(self.is_numeric());
        (self.0 & 0b11) + 1
    }

    /// The columns of a matrix, or 1 for a scalar or vector.
    pub const fn columns(self) -> u32 {
        debug_assert!(self.is_numeric());
        (self.0 >> 2 & 0b11) + 1
    }

    /// The numeric type of the same shape with other components.
    pub const fn with_scalar(self, scalar: Scalar) -> Self {
        Self::matrix(self.columns(), self.width(), scalar)
    }

    /// The vector of this numeric type's components, or their scalar if `width` is 1.
    pub const fn with_width(self, width: u32) -> Self {
        debug_assert!(self.is_numeric() && matches!(width, 1..=4));
        Self(self.0 & !0b1111 | (width - 1))
    }

    /// The scalar type of this numeric type's components.
    pub const fn component(self) -> Self {
        self.with_width(1)
    }

    /// The type of a matrix's columns.
    pub const fn column(self) -> Self {
        self.with_width(self.width())
    }

    /// What an abstract scalar, vector or matrix becomes when nothing asks for another type.
    pub fn concrete(self) -> Self {
        self.scalar().map_or(self, |scalar| self.with_scalar(scalar.concrete()))
    }

    /// Whether this is `target`, or a scalar, vector or matrix that WGSL converts to it unasked.
    pub fn converts_to(self, target: Self) -> bool {
        self == target
            || (self.scalar().zip(target.scalar()))
                .is_some_and(|(old, new)| old.converts_to(new) && self.with_scalar(new) == target)
    }

    /// The type of `left op right`, for operands that the operator takes.
    pub fn of_binary(op: super::BinaryOp, left: Self, right: Self) -> Self {
        match (left.is_matrix(), right.is_matrix()) {
            _ if op.is_comparison() => left.with_scalar(Scalar::Bool),
            _ if left.is_scalar() && !op.is_shift() => right,
            (true, true) => Self(left.0 & !0b1100 | right.0 & 0b1100),
            (true, false) if right.is_vector() => left.column(),
            (false, true) => left.with_width(right.columns()),
            _ => left,
        }
    }
}
