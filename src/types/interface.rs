//! Shader stages, and their inputs and outputs.

#![expect(missing_docs, reason = "reflection exports enumerations of WGSL's own words")]

use strum::{IntoStaticStr, VariantArray, VariantNames};

/// A programmable stage of a pipeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Stage {
    /// `@vertex`
    Vertex,
    /// `@fragment`
    Fragment,
    /// `@compute`
    Compute,
    /// `@task`, of `wgpu_mesh_shader`
    Task,
    /// `@mesh`, of `wgpu_mesh_shader`
    Mesh,
}

impl Stage {
    pub(crate) const ALL: &[Self] = Self::VARIANTS;

    /// The name of the stage's attribute.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|stage| stage.name() == name)
    }

    /// Whether its invocations run in workgroups, which have a size and share memory.
    pub(crate) fn has_workgroups(self) -> bool {
        match self {
            Self::Vertex | Self::Fragment => false,
            Self::Compute | Self::Task | Self::Mesh => true,
        }
    }
}

/// A set of [`Stage`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stages(u8);

impl Stages {
    pub const ALL: Self = Self::of(Stage::ALL);

    pub const fn of(stages: &[Stage]) -> Self {
        match stages {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first as u8 | Self::of(rest).0),
        }
    }

    pub const fn contains(self, stage: Stage) -> bool {
        self.0 >> stage as u8 & 1 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Stage> {
        Stage::ALL.iter().copied().filter(move |&stage| self.contains(stage))
    }
}

/// The IO attributes of a parameter, a result or a structure member.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Io {
    pub builtin: Option<BuiltinValue>,
    pub location: Option<u32>,
    pub blend_src: Option<u8>,
    pub interpolation: Interpolation,
    /// As written; `None` is `center`, or `first` when the interpolation is flat.
    pub sampling: Option<Sampling>,
    pub invariant: bool,
    /// The promise made with `frag_depth`.
    pub depth_mode: Option<DepthMode>,
    /// `@color`: the colour target that a fragment shader's input is read from.
    pub color: Option<u8>,
    pub per_primitive: bool,
}

impl Io {
    pub fn builtin(builtin: BuiltinValue) -> Self {
        Self { builtin: Some(builtin), ..Self::default() }
    }

    /// The sampling as written, or else the default.
    pub fn effective_sampling(self) -> Sampling {
        let is_flat = self.interpolation == Interpolation::Flat;
        self.sampling.unwrap_or(if is_flat { Sampling::First } else { Sampling::Center })
    }

    /// Whether this is an input or output itself, rather than a structure of them or plain data.
    pub fn is_bound(self) -> bool {
        self.builtin.is_some() || self.location.is_some() || self.color.is_some()
    }
}

/// What `@builtin` names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case", const_into_str)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "&'static str"))]
#[non_exhaustive]
pub enum BuiltinValue {
    VertexIndex,
    InstanceIndex,
    Position,
    ClipDistances,
    FrontFacing,
    FragDepth,
    PrimitiveIndex,
    SampleIndex,
    SampleMask,
    LocalInvocationId,
    LocalInvocationIndex,
    GlobalInvocationId,
    GlobalInvocationIndex,
    WorkgroupId,
    WorkgroupIndex,
    NumWorkgroups,
    SubgroupInvocationId,
    SubgroupSize,
    SubgroupId,
    NumSubgroups,
    ViewIndex,
    DrawIndex,
    /// Also Chromium's `barycentric_coord`.
    Barycentric,
    BarycentricNoPerspective,
    MeshTaskSize,
    CullPrimitive,
    PointIndex,
    LineIndices,
    TriangleIndices,
    VertexCount,
    Vertices,
    PrimitiveCount,
    Primitives,
    /// Only in lowered code.
    #[doc(hidden)]
    PointSize,
}

impl BuiltinValue {
    /// The names that WGSL has, in the order of the variants.
    pub(crate) const WRITTEN: &[&str] =
        <Self as VariantNames>::VARIANTS.split_at(Self::PointSize as usize).0;
}

/// The first argument of `@interpolate`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "snake_case", const_into_str)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "&'static str"))]
#[non_exhaustive]
pub enum Interpolation {
    #[default]
    Perspective,
    Linear,
    Flat,
    /// None at all: the input is an array of what the triangle's three vertices give.
    PerVertex,
}

/// The second argument of `@interpolate`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "&'static str"))]
#[non_exhaustive]
pub enum Sampling {
    Center,
    Centroid,
    Sample,
    First,
    Either,
}

/// What `frag_depth` may promise of the depth that it writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "&'static str"))]
#[non_exhaustive]
pub enum DepthMode {
    Less,
    Greater,
}

/// The argument of `@early_depth_test`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case", const_into_str)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "&'static str"))]
#[non_exhaustive]
pub enum EarlyDepthTest {
    /// The depth and stencil tests, and their writes, come before the shader.
    Force,
    /// The shader never lowers the depth.
    GreaterEqual,
    /// The shader never raises the depth.
    LessEqual,
    /// The shader leaves the depth as it is.
    Unchanged,
}

impl EarlyDepthTest {
    /// The same promise as `frag_depth` makes it, if it can.
    pub(crate) fn depth_mode(self) -> Option<DepthMode> {
        match self {
            Self::GreaterEqual => Some(DepthMode::Greater),
            Self::LessEqual => Some(DepthMode::Less),
            Self::Force | Self::Unchanged => None,
        }
    }
}

/// The kind of primitive that a pipeline draws, or a mesh shader makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "&'static str"))]
#[non_exhaustive]
pub enum Topology {
    /// In a mesh shader, `@builtin(point_index)`.
    Points,
    /// In a mesh shader, `@builtin(line_indices)`.
    Lines,
    /// In a mesh shader, `@builtin(triangle_indices)`.
    Triangles,
}

impl Topology {
    /// The topology whose vertices `builtin` lists, if it lists any.
    pub(crate) fn indexed_by(builtin: BuiltinValue) -> Option<Self> {
        match builtin {
            BuiltinValue::PointIndex => Some(Self::Points),
            BuiltinValue::LineIndices => Some(Self::Lines),
            BuiltinValue::TriangleIndices => Some(Self::Triangles),
            _ => None,
        }
    }
}
