//! What a host can choose about MSL.

use std::collections::{BTreeMap, BTreeSet};

use strum::{Display, EnumString, IntoStaticStr, VariantNames};

use crate::base::Binding;

/// How MSL is written.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct MslOptions {
    /// The version that the host compiles with. A shader that needs a later one is an error.
    pub version: MslVersion,
    /// Declare workgroup memory inside the kernel, for a host that sets no threadgroup length.
    pub threadgroup_in_kernel: bool,
    /// Take the resources of each group from one argument buffer. A slot in
    /// [`Options::bindings`](crate::Options::bindings) is then an `[[id(n)]]` in that buffer.
    pub argument_buffers: bool,
    /// With argument buffers, every buffer of the layout that has a dynamic offset, whether or not
    /// the shader uses it. A group's offsets are in order of binding.
    pub dynamic_offsets: BTreeSet<Binding>,
    /// The element of the buffer of sizes that holds the size of a buffer, instead of the default.
    pub size_indices: BTreeMap<Binding, u16>,
}

/// A version of the Metal Shading Language. It parses from, and displays as, text such as `2.3`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[non_exhaustive]
pub enum MslVersion {
    /// For macOS 11 and iOS 14. It has no 64-bit atomics.
    #[strum(serialize = "2.3")]
    V2_3,
    /// For macOS 12 and iOS 15: the oldest that can express every standard shader.
    #[default]
    #[strum(serialize = "2.4")]
    V2_4,
    /// For macOS 13 and iOS 16.
    #[strum(serialize = "3.0")]
    V3_0,
    /// For macOS 14 and iOS 17.
    #[strum(serialize = "3.1")]
    V3_1,
    /// For macOS 15 and iOS 18.
    #[strum(serialize = "3.2")]
    V3_2,
    /// For macOS 26 and iOS 26.
    #[strum(serialize = "4.0")]
    V4_0,
}
