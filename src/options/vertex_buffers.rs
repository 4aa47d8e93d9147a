//! How vertex buffers are laid out, as WebGPU's `GPUVertexState.buffers` says it.

#[cfg(feature = "serde")]
use serde::Deserialize;
use strum::{EnumString, IntoStaticStr};

use crate::types::Scalar;

/// WebGPU's `GPUVertexBufferLayout`, from whose JSON it deserializes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(Deserialize),
    serde(rename_all = "camelCase", deny_unknown_fields)
)]
pub struct VertexBufferLayout {
    /// The bytes from one element to the next. With 0, every vertex reads the first.
    pub array_stride: u32,
    /// What the elements are counted by.
    #[cfg_attr(feature = "serde", serde(default))]
    pub step_mode: VertexStepMode,
    /// What each element holds.
    pub attributes: Vec<VertexAttribute>,
}

/// What a vertex buffer has an element for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(Deserialize), serde(rename_all = "lowercase"))]
pub enum VertexStepMode {
    /// Each vertex.
    #[default]
    Vertex,
    /// Each instance.
    Instance,
}

/// WebGPU's `GPUVertexAttribute`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(Deserialize),
    serde(rename_all = "camelCase", deny_unknown_fields)
)]
pub struct VertexAttribute {
    /// How it is stored.
    pub format: VertexFormat,
    /// The bytes before it in its element.
    pub offset: u32,
    /// The `@location` of the input that it feeds.
    pub shader_location: u32,
}

/// What the bits of an attribute's components mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ComponentEncoding {
    Uint,
    Sint,
    Unorm,
    Snorm,
    Float,
}

/// A row has an encoding, the bits of the first component, and each format with its components.
macro_rules! vertex_formats {
    ($(($encoding:ident, $bits:literal) => $($name:ident $(as $word:literal)?: $count:literal),+;)*) => {
        /// WebGPU's `GPUVertexFormat`, and wgpu's formats of `f64`. It parses from WebGPU's word.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
        #[strum(serialize_all = "lowercase")]
        #[cfg_attr(feature = "serde", derive(Deserialize), serde(rename_all = "lowercase"))]
        #[non_exhaustive]
        #[expect(missing_docs, reason = "the variants are WebGPU's own words")]
        pub enum VertexFormat {$($(
            $(#[strum(serialize = $word)] #[cfg_attr(feature = "serde", serde(rename = $word))])?
            $name,
        )+)*}

        impl VertexFormat {
            pub(crate) fn row(self) -> (ComponentEncoding, u32, u32) {
                match self {$($(Self::$name => (ComponentEncoding::$encoding, $bits, $count),)+)*}
            }
        }
    };
}

vertex_formats! {
    (Uint, 8) => Uint8: 1, Uint8x2: 2, Uint8x4: 4;
    (Sint, 8) => Sint8: 1, Sint8x2: 2, Sint8x4: 4;
    (Unorm, 8) => Unorm8: 1, Unorm8x2: 2, Unorm8x4: 4;
    (Snorm, 8) => Snorm8: 1, Snorm8x2: 2, Snorm8x4: 4;
    (Uint, 16) => Uint16: 1, Uint16x2: 2, Uint16x4: 4;
    (Sint, 16) => Sint16: 1, Sint16x2: 2, Sint16x4: 4;
    (Unorm, 16) => Unorm16: 1, Unorm16x2: 2, Unorm16x4: 4;
    (Snorm, 16) => Snorm16: 1, Snorm16x2: 2, Snorm16x4: 4;
    (Float, 16) => Float16: 1, Float16x2: 2, Float16x4: 4;
    (Float, 32) => Float32: 1, Float32x2: 2, Float32x3: 3, Float32x4: 4;
    (Uint, 32) => Uint32: 1, Uint32x2: 2, Uint32x3: 3, Uint32x4: 4;
    (Sint, 32) => Sint32: 1, Sint32x2: 2, Sint32x3: 3, Sint32x4: 4;
    (Float, 64) => Float64: 1, Float64x2: 2, Float64x3: 3, Float64x4: 4;
    (Unorm, 8) => Unorm8x4Bgra as "unorm8x4-bgra": 4;
    (Unorm, 10) => Unorm10_10_10_2 as "unorm10-10-10-2": 4;
    (Snorm, 10) => Snorm10_10_10_2 as "snorm10-10-10-2": 4;
}

impl VertexFormat {
    /// WebGPU's word for it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The bytes that it takes.
    pub fn size(self) -> u32 {
        match self.row() {
            (_, 10, _) => 4,
            (_, bits, count) => bits / 8 * count,
        }
    }

    /// The type that its components are read as, before they are converted to an input's.
    pub(crate) fn scalar(self) -> Scalar {
        match self.row() {
            (ComponentEncoding::Uint, ..) => Scalar::U32,
            (ComponentEncoding::Sint, ..) => Scalar::I32,
            (_, 64, _) => Scalar::F64,
            _ => Scalar::F32,
        }
    }
}
