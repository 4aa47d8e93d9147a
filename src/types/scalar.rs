//! The table of scalars. A new one is a row here, and an arm wherever a match on [`Scalar`] or
//! [`ScalarKind`] then stops compiling.

#![expect(missing_docs, reason = "reflection exports enumerations of WGSL's own words")]

use strum::{EnumCount, FromRepr, IntoStaticStr};

use crate::base::{Extension, Extensions};

/// The type of a scalar, or of the components of a vector or matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, FromRepr, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
#[repr(u8)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "&'static str"))]
#[non_exhaustive]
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
    I16,
    U16,
}

/// What a scalar's bits mean. Most operations depend on nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScalarKind {
    Bool,
    Signed,
    Unsigned,
    Float,
}

struct ScalarRow {
    kind: ScalarKind,
    /// The bytes that it takes in memory. An abstract type counts as what it becomes there.
    size: u32,
    concrete: Scalar,
    extension: Option<Extension>,
}

impl Scalar {
    const fn row(self) -> ScalarRow {
        use ScalarKind::{Bool, Float, Signed, Unsigned};
        let (kind, size, concrete, extension) = match self {
            Self::Bool => (Bool, 4, self, None),
            Self::AbstractInt => (Signed, 4, Self::I32, None),
            Self::AbstractFloat => (Float, 4, Self::F32, None),
            Self::I32 => (Signed, 4, self, None),
            Self::U32 => (Unsigned, 4, self, None),
            Self::F32 => (Float, 4, self, None),
            Self::F16 => (Float, 2, self, Some(Extension::F16)),
            Self::F64 => (Float, 8, self, Some(Extension::Float64)),
            Self::I64 => (Signed, 8, self, Some(Extension::Int64)),
            Self::U64 => (Unsigned, 8, self, Some(Extension::Int64)),
            Self::I16 => (Signed, 2, self, Some(Extension::WgpuInt16)),
            Self::U16 => (Unsigned, 2, self, Some(Extension::WgpuInt16)),
        };
        ScalarRow { kind, size, concrete, extension }
    }

    /// The concrete scalar of this kind and size in bytes.
    pub(crate) const fn find(kind: ScalarKind, size: u32) -> Option<Self> {
        let mut index = 0;
        while let Some(it) = Self::from_repr(index) {
            if it.kind() as u8 == kind as u8 && it.size() == size && !it.is_abstract() {
                return Some(it);
            }
            index += 1;
        }
        None
    }

    pub(crate) const fn kind(self) -> ScalarKind {
        self.row().kind
    }

    /// The size in bytes.
    pub const fn size(self) -> u32 {
        self.row().size
    }

    /// What an abstract type becomes when nothing asks for another.
    pub(crate) const fn concrete(self) -> Self {
        self.row().concrete
    }

    /// The extension without which a shader cannot name this type.
    pub(crate) const fn extension(self) -> Option<Extension> {
        self.row().extension
    }

    pub(crate) const fn is_abstract(self) -> bool {
        self.concrete() as u8 != self as u8
    }

    pub(crate) const fn is_integer(self) -> bool {
        matches!(self.kind(), ScalarKind::Signed | ScalarKind::Unsigned)
    }

    pub(crate) const fn is_float(self) -> bool {
        matches!(self.kind(), ScalarKind::Float)
    }

    /// Whether this is a concrete signed integer.
    pub(crate) const fn is_signed_integer(self) -> bool {
        matches!(self.kind(), ScalarKind::Signed) && !self.is_abstract()
    }

    pub(crate) const fn is_unsigned_integer(self) -> bool {
        matches!(self.kind(), ScalarKind::Unsigned)
    }

    /// Whether this is one of the concrete 64-bit types, which standard WGSL lacks.
    pub(crate) const fn is_wide(self) -> bool {
        self.size() == 8
    }

    /// Whether this is `i16` or `u16`.
    pub(crate) const fn is_short_integer(self) -> bool {
        self.is_integer() && self.size() == 2
    }

    /// Whether a message offers this as a choice: a standard type always, another if it is enabled.
    pub(crate) fn is_offered(self, enabled: Extensions) -> bool {
        self.extension().is_none_or(|needed| needed == Extension::F16 || enabled.contains(needed))
    }

    /// The least and the greatest value of an integer type.
    pub(crate) const fn integer_limits(self) -> (i128, i128) {
        let bits = if self.is_abstract() { 64 } else { 8 * self.size() };
        match self.is_unsigned_integer() {
            true => (0, (1 << bits) - 1),
            false => (-(1 << (bits - 1)), (1 << (bits - 1)) - 1),
        }
    }

    /// Whether WGSL converts this type to `target` without being asked.
    #[inline]
    pub(crate) fn converts_to(self, target: Self) -> bool {
        match self {
            _ if self == target => true,
            Self::AbstractInt => target != Self::Bool,
            Self::AbstractFloat => target.is_float(),
            _ => false,
        }
    }

    /// The best type that both convert to.
    #[inline]
    pub(crate) fn common(self, other: Self) -> Option<Self> {
        if self.converts_to(other) { Some(other) } else { other.converts_to(self).then_some(self) }
    }
}
