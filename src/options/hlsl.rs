//! What a host can choose about HLSL.

use std::collections::{BTreeMap, BTreeSet};

use strum::{Display, EnumString, IntoStaticStr, VariantNames};

use crate::base::Binding;

/// How HLSL is written.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct HlslOptions {
    /// The newest model that the text may need, which also says what compiler it is for.
    pub shader_model: ShaderModel,
    /// The buffers that are bound with a dynamic offset. The shader reads that of a storage buffer
    /// from the helper block, and adds it to each address.
    pub dynamic_offsets: BTreeSet<Binding>,
    /// The storage buffers whose length is in the helper block, because their view does not say.
    pub host_lengths: BTreeSet<Binding>,
    /// Take samplers from one heap, through a buffer of indices for each group.
    pub sampler_heap: bool,
    /// A sampler's place in that buffer, instead of the one after the module's previous sampler.
    pub sampler_indices: BTreeMap<Binding, u16>,
}

impl HlslOptions {
    /// Whether each buffer's view is just what was bound, so that Direct3D checks the right bounds.
    pub(crate) fn views_fit_bindings(&self) -> bool {
        self.dynamic_offsets.is_empty() && self.host_lengths.is_empty()
    }
}

/// A Direct3D shader model. It parses from, and displays as, text such as `6.0`.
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
pub enum ShaderModel {
    /// For FXC and Direct3D 11, which has no register spaces.
    #[strum(serialize = "5.0")]
    V5_0,
    /// For FXC and Direct3D 12.
    #[strum(serialize = "5.1")]
    V5_1,
    /// The first for DXC. It adds subgroups.
    #[default]
    #[strum(serialize = "6.0")]
    V6_0,
    /// Adds `view_index`, barycentric coordinates and per-vertex inputs.
    #[strum(serialize = "6.1")]
    V6_1,
    /// Adds `f16` and 16-bit integers.
    #[strum(serialize = "6.2")]
    V6_2,
    /// Adds nothing that WGSL needs.
    #[strum(serialize = "6.3")]
    V6_3,
    /// Adds nothing that WGSL needs.
    #[strum(serialize = "6.4")]
    V6_4,
    /// Adds ray queries, and the task and mesh stages.
    #[strum(serialize = "6.5")]
    V6_5,
    /// Adds 64-bit atomics, `r64uint` textures and `@subgroup_size`.
    #[strum(serialize = "6.6")]
    V6_6,
    /// Adds nothing that WGSL needs.
    #[strum(serialize = "6.7")]
    V6_7,
    /// Adds nothing that WGSL needs.
    #[strum(serialize = "6.8")]
    V6_8,
    /// Adds nothing that WGSL needs.
    #[strum(serialize = "6.9")]
    V6_9,
    /// Adds subgroup matrices.
    #[strum(serialize = "6.10")]
    V6_10,
}

impl ShaderModel {
    /// Whether FXC compiles it, rather than DXC.
    pub(crate) fn is_for_fxc(self) -> bool {
        self < Self::V6_0
    }
}
