//! What the device can hold.

use std::collections::BTreeMap;

use strum::{Display, EnumString, VariantArray, VariantNames};

/// Limits that a pipeline is checked against once its overrides are known. By default there are none.
///
/// ```
/// use wgslc::{DeviceLimit, DeviceLimits, Module, Options, Target};
///
/// let module = Module::new("main.wgsl", "@compute @workgroup_size(16, 32) fn main() {}")?;
/// let mut options = Options::default();
/// options.limits = DeviceLimits::webgpu();
/// assert!(module.compile(Target::Spirv, &options).is_err());
/// options.limits.set(DeviceLimit::MaxComputeInvocationsPerWorkgroup, 1024);
/// assert!(module.compile(Target::Spirv, &options).is_ok());
/// # Ok::<(), wgslc::Diagnostics>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DeviceLimits(BTreeMap<DeviceLimit, u64>);

impl DeviceLimits {
    /// The limits of a WebGPU device that was asked for nothing more.
    pub fn webgpu() -> Self {
        let all = <DeviceLimit as VariantArray>::VARIANTS.iter();
        Self(all.filter_map(|&limit| Some((limit, limit.webgpu_default()?))).collect())
    }

    /// The most that `limit` allows, if it is set.
    pub fn get(&self, limit: DeviceLimit) -> Option<u64> {
        self.0.get(&limit).copied()
    }

    /// Has `limit` allow at most `most`.
    pub fn set(&mut self, limit: DeviceLimit, most: u64) {
        self.0.insert(limit, most);
    }

    /// Whether no limit is set.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// A limit of WebGPU's or wgpu's that a shader alone can break. It parses from, and displays as, a
/// name in WebGPU's style, such as `maxBindGroups`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum DeviceLimit {
    /// One more than the highest `@group`.
    MaxBindGroups,
    /// One more than the highest `@binding`.
    MaxBindingsPerBindGroup,
    /// The sampled and depth textures of an entry point. An external texture counts as four.
    MaxSampledTexturesPerShaderStage,
    /// The samplers of an entry point. An external texture counts as one.
    MaxSamplersPerShaderStage,
    /// The storage buffers of an entry point.
    MaxStorageBuffersPerShaderStage,
    /// The storage textures of an entry point.
    MaxStorageTexturesPerShaderStage,
    /// The uniform buffers of an entry point. An external texture counts as one.
    MaxUniformBuffersPerShaderStage,
    /// The bytes that a uniform buffer needs.
    MaxUniformBufferBindingSize,
    /// The bytes that a storage buffer needs, with one element in a runtime-sized array.
    MaxStorageBufferBindingSize,
    /// The bytes of the `immediate` variable.
    MaxImmediateSize,
    /// One more than the highest `@location` of a vertex input.
    MaxVertexAttributes,
    /// The values that pass from the vertex stage to the fragment stage, and their locations.
    MaxInterStageShaderVariables,
    /// One more than the highest `@location` of a fragment output.
    MaxColorAttachments,
    /// The bytes of an entry point's `workgroup` variables, each rounded up to 16.
    MaxComputeWorkgroupStorageSize,
    /// The product of the workgroup's three sizes.
    MaxComputeInvocationsPerWorkgroup,
    /// The workgroup's width.
    MaxComputeWorkgroupSizeX,
    /// The workgroup's height.
    MaxComputeWorkgroupSizeY,
    /// The workgroup's depth.
    MaxComputeWorkgroupSizeZ,
    /// The acceleration structures of an entry point. This and those below are wgpu's, which
    /// [`DeviceLimits::webgpu`] leaves unset.
    MaxAccelerationStructuresPerShaderStage,
    /// The product of the three sizes of a task shader's workgroup.
    MaxTaskInvocationsPerWorkgroup,
    /// Each of those sizes.
    MaxTaskInvocationsPerDimension,
    /// The product of the three sizes of a mesh shader's workgroup.
    MaxMeshInvocationsPerWorkgroup,
    /// Each of those sizes.
    MaxMeshInvocationsPerDimension,
    /// The bytes of the `task_payload` variable.
    MaxTaskPayloadSize,
    /// The length of a mesh shader's array of vertices.
    MaxMeshOutputVertices,
    /// The length of a mesh shader's array of primitives.
    MaxMeshOutputPrimitives,
    /// Each size of the grid that a task shader launches. A larger grid launches nothing. Unless it
    /// is set, it is 65,535.
    MaxMeshWorkgroupsPerDimension,
    /// The product of those sizes, likewise. Unless it is set, it is 4,194,304.
    MaxMeshWorkgroupTotalCount,
}

impl DeviceLimit {
    fn webgpu_default(self) -> Option<u64> {
        use DeviceLimit::*;

        Some(match self {
            MaxBindGroups | MaxStorageTexturesPerShaderStage => 4,
            MaxStorageBuffersPerShaderStage | MaxColorAttachments => 8,
            MaxUniformBuffersPerShaderStage => 12,
            MaxSampledTexturesPerShaderStage | MaxSamplersPerShaderStage => 16,
            MaxVertexAttributes | MaxInterStageShaderVariables => 16,
            MaxImmediateSize | MaxComputeWorkgroupSizeZ => 64,
            MaxComputeInvocationsPerWorkgroup => 256,
            MaxComputeWorkgroupSizeX | MaxComputeWorkgroupSizeY => 256,
            MaxBindingsPerBindGroup => 1000,
            MaxComputeWorkgroupStorageSize => 16 << 10,
            MaxUniformBufferBindingSize => 64 << 10,
            MaxStorageBufferBindingSize => 128 << 20,
            MaxAccelerationStructuresPerShaderStage
            | MaxTaskInvocationsPerWorkgroup
            | MaxTaskInvocationsPerDimension
            | MaxMeshInvocationsPerWorkgroup
            | MaxMeshInvocationsPerDimension
            | MaxTaskPayloadSize
            | MaxMeshOutputVertices
            | MaxMeshOutputPrimitives
            | MaxMeshWorkgroupsPerDimension
            | MaxMeshWorkgroupTotalCount => return None,
        })
    }
}
