//! Reflection: what a host needs to lay out a pipeline and to fill its buffers.

mod binding_type;
mod describe;
mod immediates;
mod linked_names;
mod shader_type;
mod subgroup_matrices;
#[cfg(test)]
mod tests;
mod values;

use std::ops::Range;

pub(crate) use binding_type::access_in_words;
pub use binding_type::{BindingType, BufferType, SampleType, SamplerType, ViewDimension};
pub(crate) use describe::describe;
pub(crate) use immediates::{accessible_bytes, immediate_of, merge_ranges};
#[cfg(feature = "serde")]
use serde::Serialize;
pub use shader_type::ShaderType;
pub use subgroup_matrices::MatrixProduct;

use crate::backends::{Needs, Output, OutputEntryPoint};
use crate::options::Target;
use crate::specialize::SpecializationConstant;
use crate::types::Stage;
pub use crate::types::{
    Access, BuiltinValue, DepthMode, EarlyDepthTest, Interpolation, MatrixComponent, MatrixRole,
    Sampling, Scalar, SubgroupMatrix, TexelFormat, Topology,
};

/// A module's interface. Each type is there twice: spelled as in WGSL, without aliases, and as a
/// [`ShaderType`]. Sizes are in bytes.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(Serialize))]
#[non_exhaustive]
pub struct Reflection {
    /// The version of the format, for those who store it as JSON.
    pub version: u32,
    /// In source order.
    pub entry_points: Vec<EntryPointInfo>,
    /// Every override, used or not.
    pub overrides: Vec<OverrideInfo>,
    /// Every resource, used or not, by group and binding.
    pub resources: Vec<ResourceInfo>,
    /// Every structure, used or not, each after those that it holds.
    pub structs: Vec<StructInfo>,
    /// Every module-scope `const`.
    pub constants: Vec<ConstantInfo>,
    /// What [`Self::add_output`] was given.
    pub outputs: Vec<OutputInfo>,
}

impl Reflection {
    /// Records the final names and slots of a translation.
    pub fn add_output(&mut self, target: Target, output: &Output) {
        self.outputs.push(OutputInfo {
            target,
            version: output.version,
            entry_points: output.entry_points.clone(),
            kept_overrides: output.kept_overrides.clone(),
            needs: output.needs.clone(),
        });
    }
}

/// An entry point, and all that it statically accesses.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(Serialize))]
#[non_exhaustive]
pub struct EntryPointInfo {
    /// Its name in the source.
    pub name: String,
    /// The stage that it serves.
    pub stage: Stage,
    /// `None` in a stage without workgroups, and while an override that it uses has no value.
    pub workgroup_size: Option<[u32; 3]>,
    /// As WebGPU counts it against `maxComputeWorkgroupStorageSize`; `None` as for the size.
    pub workgroup_storage_size: Option<u64>,
    /// What `@subgroup_size` asks for.
    pub subgroup_size: Option<u32>,
    /// The size of its `var<immediate>`, or 0.
    pub immediate_size: u32,
    /// The type of its `var<immediate>`.
    pub immediate_type: Option<String>,
    /// The same type, as data.
    pub immediate_type_info: Option<ShaderType>,
    /// The bytes of that type that are not padding. WebGPU lets nothing be drawn or dispatched until
    /// the host has set each word that holds one.
    pub immediate_bytes: Vec<Range<u32>>,
    /// Those of them that its code may read.
    pub immediate_bytes_read: Vec<Range<u32>>,
    /// With structures flattened.
    pub inputs: Vec<VaryingInfo>,
    /// With a structure flattened. For a mesh shader, those of a vertex and then of a primitive.
    pub outputs: Vec<VaryingInfo>,
    /// The names of its [`Reflection::overrides`].
    pub overrides: Vec<String>,
    /// The names of its [`Reflection::resources`].
    pub resources: Vec<String>,
    /// Each texture with each sampler that samples it.
    pub samplings: Vec<SamplingInfo>,
    /// What `@early_depth_test` says. JSON has this field and those below only where they apply.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub early_depth_test: Option<EarlyDepthTest>,
    /// The size of the variable that `@payload` names.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub payload_size: Option<u32>,
    /// What a mesh shader makes.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub mesh: Option<MeshInfo>,
    /// Each type of subgroup matrix that it uses.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub subgroup_matrices: Vec<SubgroupMatrix>,
    /// Each kind of product of them that it computes.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub subgroup_matrix_products: Vec<MatrixProduct>,
}

/// What a workgroup of a mesh shader makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(Serialize))]
#[non_exhaustive]
pub struct MeshInfo {
    /// The kind of its primitives.
    pub topology: Topology,
    /// The length of its array of vertices.
    pub max_vertices: u32,
    /// The length of its array of primitives.
    pub max_primitives: u32,
}

/// A stage input or output.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(Serialize))]
#[non_exhaustive]
pub struct VaryingInfo {
    /// The parameter's or member's name; `None` for a result that is not a structure.
    pub name: Option<String>,
    /// Its type.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub ty: String,
    /// The same type, as data.
    pub type_info: ShaderType,
    /// The name in `@builtin`.
    pub builtin: Option<&'static str>,
    /// The number in `@location`.
    pub location: Option<u32>,
    /// The number in `@blend_src`.
    pub blend_src: Option<u8>,
    /// `perspective`, `linear`, `flat` or `per_vertex`, for a location that passes between stages.
    pub interpolation: Option<&'static str>,
    /// `center`, `centroid`, `sample`, `first` or `either`, wherever there is an interpolation.
    pub sampling: Option<&'static str>,
    /// Whether it is `@invariant`.
    pub invariant: bool,
    /// `less` or `greater`, if `frag_depth` promises one.
    pub depth_mode: Option<&'static str>,
    /// The number in `@color`. JSON has this field and the next only where they apply.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub color: Option<u8>,
    /// Whether it is `@per_primitive`, or a builtin of a mesh's primitive.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "std::ops::Not::not"))]
    pub per_primitive: bool,
    /// The structure that it is a member of. JSON has this field only where there is one.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub structure: Option<String>,
    /// The words above, as enumerations. JSON has only the words.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub attributes: VaryingAttributes,
}

/// What the attributes of a stage input or output say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VaryingAttributes {
    /// What `@builtin` names.
    pub builtin: Option<BuiltinValue>,
    /// For a location that passes between stages, with the defaults filled in.
    pub interpolation: Option<(Interpolation, Sampling)>,
    /// What `frag_depth` promises.
    pub depth_mode: Option<DepthMode>,
}

/// A texture and a sampler that are used together.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(Serialize))]
#[non_exhaustive]
pub struct SamplingInfo {
    /// The texture's name.
    pub texture: String,
    /// The sampler's name.
    pub sampler: String,
}

/// An `override` declaration.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(Serialize))]
#[non_exhaustive]
pub struct OverrideInfo {
    /// Its name.
    pub name: String,
    /// The number in `@id`.
    pub id: Option<u16>,
    /// Its `SpecId` or `function_constant` index when it is kept: `id`, or else an unused number.
    pub kept_id: Option<u16>,
    /// Its type.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub ty: String,
    /// The same type, as data.
    pub type_info: ShaderType,
    /// Whether it has no initializer, so that a pipeline that uses it must give it a value.
    pub required: bool,
    /// Its initializer, unless that depends on other overrides.
    pub default: Option<ConstantValue>,
}

/// A buffer, a texture or a sampler.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(Serialize))]
#[non_exhaustive]
pub struct ResourceInfo {
    /// The variable's name.
    pub name: String,
    /// The number in `@group`.
    pub group: u32,
    /// The number in `@binding`.
    pub binding: u32,
    /// Its type.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub ty: String,
    /// The same type, as data.
    pub type_info: ShaderType,
    /// Whether it is a `binding_array`. The kind is then that of its elements.
    pub binding_array: bool,
    /// How many elements a `binding_array` has, by its type or by
    /// [`Options::binding_counts`](crate::Options::binding_counts).
    pub count: Option<u32>,
    /// What to bind.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub kind: ResourceKind,
    /// The same, with enumerations. JSON has only the words.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub binding_type: BindingType,
}

/// A resource's entry in a bind group layout. Words are those of the WebGPU API.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(Serialize), serde(tag = "kind", rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ResourceKind {
    /// A uniform or storage buffer.
    #[non_exhaustive]
    Buffer {
        /// `uniform`, `storage` or `read-only-storage`.
        buffer_type: &'static str,
        /// With one element in a runtime-sized array.
        min_binding_size: u32,
        /// If it holds an array or a matrix rather than a structure, as [`MemberInfo::strides`].
        strides: Vec<u32>,
    },
    /// A sampled, depth or multisampled texture.
    #[non_exhaustive]
    Texture {
        /// `1d`, `2d`, `2d-array`, `3d`, `cube` or `cube-array`.
        view_dimension: &'static str,
        /// `float`, `sint`, `uint` or `depth`. A `float` texture in no sampling need not be filterable.
        sample_type: &'static str,
        /// Whether it has samples rather than levels.
        multisampled: bool,
    },
    /// A storage texture.
    #[non_exhaustive]
    StorageTexture {
        /// `1d`, `2d`, `2d-array` or `3d`.
        view_dimension: &'static str,
        /// Its texel format.
        format: &'static str,
        /// `read-only`, `write-only`, `read-write`, or wgpu's `atomic`.
        access: &'static str,
    },
    /// A `texture_external`.
    ExternalTexture,
    /// A sampler.
    #[non_exhaustive]
    Sampler {
        /// Whether it is a `sampler_comparison`.
        comparison: bool,
    },
    /// A `texel_buffer`.
    #[non_exhaustive]
    TexelBuffer {
        /// Its texel format.
        format: &'static str,
        /// `read-only` or `read-write`.
        access: &'static str,
    },
    /// An `acceleration_structure`.
    #[non_exhaustive]
    AccelerationStructure {
        /// Whether a query can ask for the vertices of the triangles that it hits.
        vertex_return: bool,
    },
}

/// A structure's memory layout.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(Serialize))]
#[non_exhaustive]
pub struct StructInfo {
    /// Its name.
    pub name: String,
    /// With one element in a runtime-sized array.
    pub size: u32,
    /// Its alignment.
    pub align: u32,
    /// In order.
    pub members: Vec<MemberInfo>,
}

/// A structure member's place in memory.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(Serialize))]
#[non_exhaustive]
pub struct MemberInfo {
    /// Its name.
    pub name: String,
    /// Its type.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub ty: String,
    /// The same type, as data.
    pub type_info: ShaderType,
    /// From the start of the structure.
    pub offset: u32,
    /// Its type's size, or `@size`.
    pub size: u32,
    /// Its type's alignment, or `@align`.
    pub align: u32,
    /// The distance between elements of each array around it, outermost first, and then between
    /// the columns if it is a matrix.
    pub strides: Vec<u32>,
}

/// A module-scope `const`.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(Serialize))]
#[non_exhaustive]
pub struct ConstantInfo {
    /// Its name.
    pub name: String,
    /// Its type, which may be or hold `abstract-int` or `abstract-float`.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub ty: String,
    /// The same type, as data.
    pub type_info: ShaderType,
    /// `None` if it is too large.
    pub value: Option<ConstantValue>,
    /// Whether the value is left out, because the constants together would hold more than about a
    /// million scalars and lists. JSON has this field only where it is true.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "std::ops::Not::not"))]
    pub too_large: bool,
}

/// The value of a constant.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(Serialize), serde(untagged))]
#[non_exhaustive]
pub enum ConstantValue {
    /// A `bool`.
    Bool(bool),
    /// Any integer. JSON has it as a decimal string if a double could not hold it.
    Integer(#[cfg_attr(feature = "serde", serde(serialize_with = "serialize_integer"))] i128),
    /// Any float, exactly.
    Float(f64),
    /// The components, columns, elements or members of a composite.
    List(Vec<ConstantValue>),
}

#[cfg(feature = "serde")]
fn serialize_integer<S: serde::Serializer>(value: &i128, serializer: S) -> Result<S::Ok, S::Error> {
    if value.unsigned_abs() < 1 << f64::MANTISSA_DIGITS {
        serializer.serialize_i64(*value as i64)
    } else {
        serializer.collect_str(value)
    }
}

/// The final names and slots in one translation.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(Serialize))]
#[non_exhaustive]
pub struct OutputInfo {
    /// What it was translated to.
    pub target: Target,
    /// The version of that, if the translation chose it.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub version: Option<crate::options::TargetVersion>,
    /// The entry points that it holds.
    pub entry_points: Vec<OutputEntryPoint>,
    /// The overrides that the pipeline supplies, in order of id.
    pub kept_overrides: Vec<SpecializationConstant>,
    /// What a device must have to run it.
    pub needs: Needs,
}
