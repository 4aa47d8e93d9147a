//! Resources, and the slots in which a target finds them.

use std::collections::BTreeMap;

use strum::{EnumString, VariantNames};

/// A resource's `@group` and `@binding`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Binding {
    /// The number in `@group`.
    pub group: u32,
    /// The number in `@binding`.
    pub binding: u32,
}

/// Where a target finds a resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Slot {
    /// The descriptor set in SPIR-V, or the register space in HLSL. In a binding map, `None`
    /// keeps the group's number. MSL and GLSL have no sets.
    pub set: Option<u32>,
    /// The binding, register or index.
    pub index: u32,
}

/// Something that the host binds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "resource", rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Resource {
    /// A variable of the shader; for a `texture_external`, its first plane.
    Declared(Binding),
    /// The second plane of a `texture_external`.
    SecondPlane(Binding),
    /// The uniform buffer that describes a `texture_external`.
    ExternalParameters(Binding),
    /// The data of a `var<immediate>`, on a target that keeps it in a buffer.
    Immediates,
    /// The values that the target has no query for, such as the number of workgroups in HLSL.
    HelperBlock,
    /// The sizes of runtime-sized buffers, on a target that cannot ask for them.
    BufferSizes,
    /// The viewport's depth range, where `frag_depth` is clamped to it.
    DepthRange,
}

impl Resource {
    /// The binding of the variable that this is, or is a part of.
    pub fn binding(self) -> Option<Binding> {
        match self {
            Self::Declared(binding)
            | Self::SecondPlane(binding)
            | Self::ExternalParameters(binding) => Some(binding),
            Self::Immediates | Self::HelperBlock | Self::BufferSizes | Self::DepthRange => None,
        }
    }
}

/// Where the target finds each resource of an entry point.
pub type Slots = BTreeMap<Resource, Slot>;

/// A host whose way of numbering slots is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Preset {
    /// wgpu, for its passthrough shaders.
    Wgpu,
}
