//! Subgroup matrices, whose components are spread over the invocations of a subgroup.

#![expect(missing_docs, reason = "strum adds a method that has none")]

use strum::IntoStaticStr;

use super::Scalar;

/// `subgroup_matrix_left<component, columns, rows>` and its kin, which wgpu calls `coop_mat`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SubgroupMatrix {
    /// Its place in a product.
    pub role: MatrixRole,
    /// What it is made of.
    pub component: MatrixComponent,
    /// How many columns it has.
    pub columns: u32,
    /// How many rows it has.
    pub rows: u32,
}

impl SubgroupMatrix {
    /// How many columns or rows lie in memory one stride apart, and the bytes of each.
    pub(crate) fn lines(self, is_column_major: bool) -> (u32, u32) {
        let (major, minor) =
            if is_column_major { (self.columns, self.rows) } else { (self.rows, self.columns) };
        (major, minor * self.component.size())
    }
}

/// The place of a subgroup matrix in `left * right + result`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "&'static str"))]
#[non_exhaustive]
pub enum MatrixRole {
    /// wgpu's `A`.
    Left,
    /// wgpu's `B`.
    Right,
    /// wgpu's `C`, the accumulator.
    Result,
}

/// The type of a subgroup matrix's components.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "&'static str"))]
#[non_exhaustive]
pub enum MatrixComponent {
    /// `f32`
    F32,
    /// `f16`
    F16,
    /// `u32`
    U32,
    /// `i32`
    I32,
    /// `u8`, which nothing else in a shader can be.
    U8,
    /// `i8`, likewise.
    I8,
}

impl MatrixComponent {
    /// The type of the scalars that a matrix of it is filled or combined with.
    pub(crate) fn scalar(self) -> Scalar {
        match self {
            Self::F32 => Scalar::F32,
            Self::F16 => Scalar::F16,
            Self::U32 | Self::U8 => Scalar::U32,
            Self::I32 | Self::I8 => Scalar::I32,
        }
    }

    /// The size in bytes.
    pub(crate) fn size(self) -> u32 {
        match self {
            Self::U8 | Self::I8 => 1,
            wider => wider.scalar().size(),
        }
    }
}
