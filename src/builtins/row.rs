//! What the table knows about a builtin.

use super::pattern::Overload;
use super::texture_form::TextureForm;
use crate::base::Extension;
use crate::types::{Access, Stage, Stages};

#[derive(Clone, Copy)]
pub struct Row {
    pub family: Family,
    /// The stages that may call it.
    pub stages: Stages,
    pub extension: Option<Extension>,
    pub must_use: bool,
    /// Whether it writes memory or synchronises, as atomics and subgroup operations do.
    pub has_effects: bool,
    /// What it does to the memory that its first argument points to.
    pub pointer_access: Option<Access>,
    pub uniformity: Uniformity,
    /// Whether each component of the result is the builtin of the same component of each vector
    /// operand. Scalar operands (a lane, a mask, a bit offset) serve every component.
    pub component_wise: bool,
    /// Whether a call can be a const-expression.
    pub is_const: bool,
    /// None for a texture builtin, or where the caller names the result type.
    pub(super) overloads: &'static [Overload],
    pub(super) texture_form: Option<TextureForm>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// A pure function of its arguments.
    Value,
    Derivative,
    Texture,
    Atomic,
    /// The barriers and `workgroupUniformLoad`.
    Barrier,
    /// Subgroup and quad operations.
    Subgroup,
    /// `arrayLength`, `bufferLength` and the views, which take a pointer and access nothing.
    Buffer,
    RayQuery,
    SubgroupMatrix,
    /// `debugPrintf`
    Print,
}

/// How a call bears on uniformity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uniformity {
    /// The result is uniform if the arguments are.
    Transparent,
    /// The result may differ between invocations.
    Varying,
    /// `Varying` for a texture that the shader can write, and otherwise `Transparent`.
    TexelLoad,
    /// Needs uniform control flow, and gives a varying result.
    Derivative,
    /// Needs uniform control flow and a uniform pointer, and gives a uniform result.
    Barrier,
    /// Needs uniform control flow, and gives one result to the whole subgroup.
    Reduction,
    /// Needs uniform control flow, and gives each invocation its own result.
    Exchange,
    /// An `Exchange` whose second argument must be uniform too.
    RelativeExchange,
    /// Needs uniform control flow and uniform arguments, and gives a uniform result.
    Matrix,
}

impl Uniformity {
    /// Whether a call needs uniform control flow.
    pub fn is_collective(self) -> bool {
        !matches!(self, Self::Transparent | Self::Varying | Self::TexelLoad)
    }
}

const NOT_VERTEX: Stages = Stages::of(&[Stage::Fragment, Stage::Compute, Stage::Task, Stage::Mesh]);

const VALUE: Row = Row {
    family: Family::Value,
    stages: Stages::ALL,
    extension: None,
    must_use: true,
    has_effects: false,
    pointer_access: None,
    uniformity: Uniformity::Transparent,
    component_wise: false,
    is_const: false,
    overloads: &[],
    texture_form: None,
};

/// A const builtin that takes its operands whole.
pub(super) const WHOLE: Row = Row { is_const: true, ..VALUE };

/// A component-wise const builtin.
pub(super) const EACH: Row = WHOLE.each();

/// A const builtin on four bytes in a `u32`.
pub(super) const BYTES: Row = WHOLE.needs(Extension::Packed4x8IntegerDotProduct);

pub(super) const DERIVATIVE: Row = Row {
    family: Family::Derivative,
    stages: Stages::of(&[Stage::Fragment]),
    uniformity: Uniformity::Derivative,
    ..VALUE.each()
};

pub(super) const TEXTURE: Row = Row { family: Family::Texture, ..VALUE };

/// Sampling at a level that comes from derivatives.
pub(super) const IMPLICIT_LEVEL: Row =
    Row { family: Family::Texture, component_wise: false, ..DERIVATIVE };

pub(super) const TEXEL_LOAD: Row = Row { uniformity: Uniformity::TexelLoad, ..TEXTURE };

pub(super) const TEXEL_STORE: Row =
    Row { stages: NOT_VERTEX, must_use: false, has_effects: true, ..TEXTURE };

pub(super) const TEXEL_ATOMIC: Row = TEXEL_STORE.needs(Extension::TextureAtomics);

pub(super) const ATOMIC: Row = Row {
    family: Family::Atomic,
    stages: NOT_VERTEX,
    must_use: false,
    has_effects: true,
    pointer_access: Some(Access::ReadWrite),
    uniformity: Uniformity::Varying,
    ..VALUE
};

pub(super) const BARRIER: Row = Row {
    family: Family::Barrier,
    stages: Stages::of(&[Stage::Compute, Stage::Task, Stage::Mesh]),
    must_use: false,
    has_effects: true,
    uniformity: Uniformity::Barrier,
    ..VALUE
};

pub(super) const SUBGROUP_BARRIER: Row =
    Row { uniformity: Uniformity::Exchange, ..BARRIER.needs(Extension::SubgroupBarrier) };

pub(super) const UNIFORM_LOAD: Row = Row { must_use: true, ..BARRIER.accesses(Access::Read) };

pub(super) const REDUCTION: Row = Row {
    family: Family::Subgroup,
    stages: NOT_VERTEX,
    has_effects: true,
    uniformity: Uniformity::Reduction,
    ..VALUE.needs(Extension::Subgroups)
};

pub(super) const EXCHANGE: Row = Row { uniformity: Uniformity::Exchange, ..REDUCTION };

pub(super) const RELATIVE_EXCHANGE: Row =
    Row { uniformity: Uniformity::RelativeExchange, ..REDUCTION };

/// Its first two arguments are functions, which give it its type and its needs.
pub(super) const COOPERATION: Row = Row {
    uniformity: Uniformity::Varying,
    ..REDUCTION.needs(Extension::WgslcSaturatedCooperation)
};

pub(super) const BUFFER: Row = Row { family: Family::Buffer, ..VALUE };

pub(super) const PRINT: Row = Row {
    family: Family::Print,
    must_use: false,
    has_effects: true,
    ..VALUE.needs(Extension::WgpuDebugPrintf)
};

/// What moves a ray query on.
pub(super) const RAY_STEP: Row = Row {
    family: Family::RayQuery,
    must_use: false,
    has_effects: true,
    uniformity: Uniformity::Varying,
    ..VALUE.needs(Extension::WgpuRayQuery).accesses(Access::ReadWrite)
};

/// What asks a ray query about a hit.
pub(super) const RAY_HIT: Row = RAY_STEP.accesses(Access::Read);

pub(super) const MATRIX: Row = Row {
    family: Family::SubgroupMatrix,
    stages: Stages::of(&[Stage::Compute]),
    has_effects: true,
    uniformity: Uniformity::Matrix,
    ..VALUE.needs(Extension::SubgroupMatrix)
};

pub(super) const MATRIX_STORE: Row = Row { must_use: false, ..MATRIX };

impl Row {
    /// False where the resolver has rules of its own, as where the caller names the result type.
    pub fn has_signatures(&self) -> bool {
        !self.overloads.is_empty() || self.texture_form.is_some()
    }

    pub(super) const fn each(self) -> Self {
        Self { component_wise: true, ..self }
    }

    pub(super) const fn needs(self, extension: Extension) -> Self {
        Self { extension: Some(extension), ..self }
    }

    pub(super) const fn accesses(self, access: Access) -> Self {
        Self { pointer_access: Some(access), ..self }
    }

    pub(super) const fn with(self, form: TextureForm) -> Self {
        Self { texture_form: Some(form), ..self }
    }
}
