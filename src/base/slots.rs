//! Resources, and the slots in which a target finds them.

use std::collections::BTreeMap;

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
    /// keeps the group's number. MSL and GLSL have no sets, but a member of Metal's argument
    /// buffer has its group here.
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
    /// The third plane of a `texture_external`, in wgpu's layout.
    ThirdPlane(Binding),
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
    /// In MSL, the argument buffer that holds the resources of a group.
    ArgumentBuffer {
        /// The number in `@group`.
        group: u32,
    },
    /// The `u32`s that hold the offsets of a group's buffers: in HLSL for wgpu, and in MSL with
    /// argument buffers.
    DynamicOffsets {
        /// The number in `@group`.
        group: u32,
    },
    /// In HLSL, the `u32`s that say where in the heap each sampler of a group is.
    SamplerIndices {
        /// The number in `@group`.
        group: u32,
    },
    /// In HLSL, the heap of 2048 samplers.
    SamplerHeap,
    /// The same heap, as comparison samplers.
    ComparisonSamplerHeap,
    /// In SPIR-V, the input attachment that a `@color` input is read from.
    ColorInput {
        /// The number in `@color`.
        color: u32,
    },
    /// A vertex buffer that the shader reads itself, as a storage buffer.
    VertexBuffer {
        /// Its position in [`Options::pull_vertices`](crate::Options::pull_vertices).
        index: u32,
    },
}

/// The most samplers that a heap in Direct3D 12 can show to shaders.
pub(crate) const SAMPLER_HEAP_SIZE: u32 = 2048;

impl Resource {
    /// The binding of the variable that this is, or is a part of.
    pub fn binding(self) -> Option<Binding> {
        match self {
            Self::Declared(binding)
            | Self::SecondPlane(binding)
            | Self::ThirdPlane(binding)
            | Self::ExternalParameters(binding) => Some(binding),
            _ => None,
        }
    }

    /// The group that this belongs to, or serves.
    pub(crate) fn group(self) -> Option<u32> {
        match self {
            Self::ArgumentBuffer { group }
            | Self::DynamicOffsets { group }
            | Self::SamplerIndices { group } => Some(group),
            _ => self.binding().map(|binding| binding.group),
        }
    }
}

/// Where the target finds each resource of an entry point. In HLSL, the elements of a binding
/// array take consecutive registers from its slot on.
pub type Slots = BTreeMap<Resource, Slot>;

/// A `u32` about one resource, which the host writes to a buffer that translation added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct HostValue {
    /// The resource that it is about.
    pub binding: Binding,
    /// What it says.
    pub kind: HostValueKind,
    /// The buffer that holds it.
    pub buffer: Resource,
    /// Where it is in that buffer, in bytes.
    pub offset: u32,
}

/// What a [`HostValue`] says about its resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum HostValueKind {
    /// How many bytes into its view a buffer starts.
    DynamicOffset,
    /// How many bytes a storage buffer has.
    Length,
    /// Where a sampler is in the heap. A binding array has one for each element, in a row.
    SamplerIndex,
}
