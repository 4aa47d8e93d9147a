//! What a shader may need of a device, and what a device may offer it.

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::set::set_of;

/// Something that a valid shader can use and a device can lack, whatever the target.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum DeviceFeature {
    /// `@compute` entry points.
    ComputeShaders,
    /// Storage buffers and storage textures in a vertex shader.
    VertexStorage,
    /// The same, if they can be written.
    VertexWritableStorage,
    /// Storage buffers and storage textures in a fragment shader.
    FragmentStorage,
    /// The same, if they can be written.
    FragmentWritableStorage,
    /// `texture_cube_array` and `texture_depth_cube_array`.
    CubeArrays,
    /// `sampler_comparison`.
    ComparisonSamplers,
    /// `sample_index`, and `sample` interpolation.
    SampleShading,
    /// `linear` interpolation.
    LinearInterpolation,
    /// `var<immediate>`.
    Immediates,
    /// `texture_external`.
    ExternalTextures,
    /// Storage textures of 16-bit `unorm` and `snorm` channels.
    #[strum(serialize = "norm16-storage-formats")]
    Norm16StorageFormats,
    /// `bgra8unorm` storage textures.
    #[strum(serialize = "bgra8-storage")]
    Bgra8Storage,
    /// `clip_distances`.
    ClipDistances,
    /// `@blend_src`.
    DualSourceBlending,
    /// `primitive_index`.
    PrimitiveIndex,
    /// `f16`.
    #[strum(serialize = "f16")]
    F16,
    /// `f64`.
    #[strum(serialize = "float64")]
    Float64,
    /// `i64` and `u64`.
    #[strum(serialize = "int64")]
    Int64,
    /// 64-bit atomics in storage buffers, for a minimum or maximum whose result is not used.
    #[strum(serialize = "int64-atomic-min-max")]
    Int64AtomicMinMax,
    /// Every other use of a 64-bit atomic. A device that has this has the one above too.
    #[strum(serialize = "int64-atomics")]
    Int64Atomics,
    /// Atomics on storage textures of 32 bits.
    TextureAtomics,
    /// `r64uint` storage textures.
    #[strum(serialize = "int64-texture-atomics")]
    Int64TextureAtomics,
    /// Subgroup and quad builtins.
    Subgroups,
    /// `@subgroup_size`.
    SubgroupSizeControl,
    /// Binding arrays of sampled textures and of samplers.
    TextureArrays,
    /// Binding arrays of storage textures.
    StorageTextureArrays,
    /// Binding arrays of uniform buffers.
    UniformBufferArrays,
    /// Binding arrays of storage buffers.
    StorageBufferArrays,
    /// An index that may differ between invocations, into [`Self::TextureArrays`].
    NonUniformTextureArrays,
    /// The same, into [`Self::StorageTextureArrays`].
    NonUniformStorageTextureArrays,
    /// The same, into [`Self::UniformBufferArrays`].
    NonUniformUniformBufferArrays,
    /// The same, into [`Self::StorageBufferArrays`].
    NonUniformStorageBufferArrays,
    /// Binding arrays of acceleration structures, whatever the index.
    AccelerationStructureArrays,
    /// Ray queries and acceleration structures.
    RayQueries,
    /// Ray queries that return a triangle's vertices.
    RayVertexReturn,
    /// Task and mesh shaders, and per-primitive inputs.
    MeshShaders,
    /// Mesh shaders that make points.
    MeshPoints,
    /// Subgroup matrices, in any spelling.
    SubgroupMatrices,
    /// `subgroupBarrier`.
    SubgroupBarrier,
    /// Subgroup builtins in a vertex shader.
    VertexSubgroups,
    /// Subgroup builtins on 64-bit scalars.
    WideSubgroupOperands,
    /// `texel_buffer`.
    TexelBuffers,
    /// `@color` inputs.
    FramebufferFetch,
    /// `i16` and `u16`.
    #[strum(serialize = "int16")]
    Int16,
    /// `view_index`.
    Multiview,
    /// `draw_index`.
    DrawIndex,
    /// `@early_depth_test`.
    EarlyDepthTest,
    /// Barycentric coordinates.
    Barycentrics,
    /// `per_vertex` interpolation.
    PerVertexInputs,
    /// `atomic<f32>`.
    #[strum(serialize = "float32-atomics")]
    Float32Atomics,
    /// Vertex inputs of `f64`.
    #[strum(serialize = "float64-vertex-inputs")]
    Float64VertexInputs,
    /// `@coherent`.
    CoherentBuffers,
    /// `@volatile`.
    VolatileBuffers,
    /// `debugPrintf`.
    DebugPrintf,
}

set_of!(DeviceFeature, DeviceFeatures);

/// Something that no shader needs, but that makes an output smaller, faster or safer.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Offer {
    /// Vulkan's `shaderDemoteToHelperInvocation`, for `discard`.
    DemoteToHelper,
    /// The device keeps each access within a storage buffer's binding, as with Vulkan's
    /// `robustBufferAccess2`, so indices into runtime-sized arrays are not clamped.
    RobustBufferAccess,
    /// The device checks texel coordinates and layers, as with Vulkan's `robustImageAccess`.
    RobustImageAccess,
    /// Vulkan's `vulkanMemoryModel`.
    VulkanMemoryModel,
    /// Vulkan's `shaderIntegerDotProduct`.
    IntegerDotProduct,
    /// Each comparison sampler filters linearly and reads only level 0, so that an adapter which
    /// miscompiles depth comparisons may have them filtered in the shader.
    LinearComparisons,
}

set_of!(Offer, Offers);
