//! Type handles. Scalars, vectors and matrices are spelled out in the handle itself, so the
//! commonest questions about a type need no table.

use strum::EnumCount;

use super::{Scalar, ScalarKind};
use crate::base::BinaryOp;

/// The scalars that pass one of their own tests, as a mask that is worked out at compile time.
macro_rules! scalars_where {
    ($test:ident) => {
        const {
            let (mut mask, mut index) = (0, 0);
            while let Some(scalar) = Scalar::from_repr(index) {
                mask |= (scalar.$test() as u32) << index;
                index += 1;
            }
            mask
        }
    };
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
    const NUMERIC_END: u32 = (Scalar::COUNT as u32) << 4;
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

    /// Whether the handle means something only to its table.
    pub const fn is_interned(self) -> bool {
        self.index() >= Self::FIRST_INTERNED
    }

    pub const fn is_scalar(self) -> bool {
        self.is_numeric() && self.0 & 0b1111 == 0
    }

    pub const fn is_vector(self) -> bool {
        self.is_numeric() && self.0 & 0b1100 == 0 && self.0 & 0b11 != 0
    }

    /// Whether this is a scalar or vector of integers or floats.
    pub const fn is_number(self) -> bool {
        self.is_numeric() && self.0 & 0b1100 == 0 && !self.has(Scalar::Bool)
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

    /// Whether this is a scalar, vector or matrix of one of the scalars in a mask.
    const fn has_any(self, scalars: u32) -> bool {
        self.is_numeric() && scalars >> (self.0 >> 4) & 1 != 0
    }

    /// Whether this is a scalar or vector of integers.
    pub const fn is_integer(self) -> bool {
        self.has_any(scalars_where!(is_integer))
    }

    /// Whether this is a scalar, vector or matrix of floats.
    pub const fn is_float(self) -> bool {
        self.has_any(scalars_where!(is_float))
    }

    /// Whether this is a scalar or vector of concrete signed integers.
    pub const fn is_signed_integer(self) -> bool {
        self.has_any(scalars_where!(is_signed_integer))
    }

    /// Whether this is a scalar or vector of unsigned integers.
    pub const fn is_unsigned_integer(self) -> bool {
        self.has_any(scalars_where!(is_unsigned_integer))
    }

    /// Whether this is a scalar, vector or matrix of concrete 64-bit components.
    pub const fn is_wide(self) -> bool {
        self.has_any(scalars_where!(is_wide))
    }

    /// Whether this is a scalar or vector of `i16` or `u16`.
    pub const fn is_short_integer(self) -> bool {
        self.has_any(scalars_where!(is_short_integer))
    }

    /// Whether this is a scalar or vector of the integers that standard WGSL has.
    pub const fn is_standard_integer(self) -> bool {
        self.is_integer() && !self.is_wide() && !self.is_short_integer()
    }

    /// The bits in each component of a numeric type.
    pub const fn bit_width(self) -> u32 {
        8 * self.scalar().expect("a numeric type").size()
    }

    /// The unsigned integer as wide as the components of a numeric type.
    pub const fn unsigned_scalar(self) -> Scalar {
        let unsigned = Scalar::find(ScalarKind::Unsigned, self.bit_width() / 8);
        unsigned.expect("an integer of this width")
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
    #[inline]
    pub fn converts_to(self, target: Self) -> bool {
        self == target
            || (self.scalar().zip(target.scalar()))
                .is_some_and(|(old, new)| old.converts_to(new) && self.with_scalar(new) == target)
    }

    /// Whether `left op right` is a product of linear algebra, and not component by component.
    pub fn is_matrix_product(op: BinaryOp, left: Self, right: Self) -> bool {
        op == BinaryOp::Multiply
            && (left.is_matrix() || right.is_matrix())
            && !(left.is_scalar() || right.is_scalar())
    }

    /// The type of `left op right`, for operands that the operator takes.
    #[inline]
    pub fn of_binary(op: BinaryOp, left: Self, right: Self) -> Self {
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
