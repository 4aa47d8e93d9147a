//! wgpu's features and limits, in wgslc's terms.

use wgslc::{
    DeviceFeature, DeviceFeatures, DeviceLimit, DeviceLimits, Extension, Extensions, ModuleOptions,
};

use crate::draw_checks::ImmediateWords;
use crate::wgpu::{DownlevelFlags as Downlevel, Features, Limits};

pub fn module_options(has: DeviceFeatures) -> ModuleOptions {
    use Extension::*;
    let is_allowed = |&extension: &Extension| {
        let any_of: &[_] = match extension {
            F16 => &[DeviceFeature::F16],
            ClipDistances => &[DeviceFeature::ClipDistances],
            DualSourceBlending => &[DeviceFeature::DualSourceBlending],
            Subgroups => &[DeviceFeature::Subgroups],
            PrimitiveIndex => &[DeviceFeature::PrimitiveIndex],
            AtomicVec2uMinMax => &[DeviceFeature::Int64AtomicMinMax],
            WgpuBindingArray | SizedBindingArray => &[
                DeviceFeature::TextureArrays,
                DeviceFeature::UniformBufferArrays,
                DeviceFeature::AccelerationStructureArrays,
            ],
            Int64 => &[DeviceFeature::Int64],
            Float64 => &[DeviceFeature::Float64],
            TextureAtomics => &[DeviceFeature::TextureAtomics, DeviceFeature::Int64TextureAtomics],
            DrawIndex => &[DeviceFeature::DrawIndex],
            ViewInstancing | Multiview => &[DeviceFeature::Multiview],
            WgpuInt16 => &[DeviceFeature::Int16],
            WgpuPerVertex => &[DeviceFeature::PerVertexInputs],
            WgpuDebugPrintf => &[DeviceFeature::DebugPrintf],
            WgpuRayQuery => &[DeviceFeature::RayQueries],
            WgpuRayQueryVertexReturn => &[DeviceFeature::RayVertexReturn],
            WgpuMeshShader => &[DeviceFeature::MeshShaders],
            WgpuCooperativeMatrix | SubgroupMatrix | ChromiumExperimentalSubgroupMatrix => {
                &[DeviceFeature::SubgroupMatrices]
            }
            Barycentrics | ChromiumExperimentalBarycentricCoord => &[DeviceFeature::Barycentrics],
            EarlyDepthTest => &[DeviceFeature::EarlyDepthTest],
            SubgroupBarrier => &[DeviceFeature::SubgroupBarrier],
            SubgroupVertexStage => &[DeviceFeature::VertexSubgroups],
            Float32Atomics => &[DeviceFeature::Float32Atomics],
            CoherentBuffers => &[DeviceFeature::CoherentBuffers],
            VolatileBuffers => &[DeviceFeature::VolatileBuffers],
            ImmediateAddressSpace => &[DeviceFeature::Immediates],
            WgslcSaturatedCooperation => return true,
            // wgpu has no feature for the other extensions that need one.
            other => return !other.needs_enable(),
        };
        any_of.iter().any(|&feature| has.contains(feature))
    };
    let mut options = ModuleOptions::default();
    options.allowed_extensions = Extensions::all().iter().filter(is_allowed).collect();
    // These have no directive, so in wgpu the device's features turn them on.
    let implied = [
        Int64,
        Float64,
        TextureAtomics,
        Multiview,
        EarlyDepthTest,
        Barycentrics,
        SubgroupBarrier,
        SubgroupVertexStage,
        Float32Atomics,
        CoherentBuffers,
        VolatileBuffers,
    ];
    options.enabled_extensions = implied.into_iter().filter(is_allowed).collect();
    options
}

pub fn device_features(features: Features, downlevel: Downlevel) -> DeviceFeatures {
    use DeviceFeature::*;
    let (has, can) = (|wanted| features.contains(wanted), |wanted| downlevel.contains(wanted));
    let has_storage_arrays = has(Features::STORAGE_RESOURCE_BINDING_ARRAY);
    let is_there = |&feature: &DeviceFeature| match feature {
        ComputeShaders => can(Downlevel::COMPUTE_SHADERS),
        VertexStorage => can(Downlevel::VERTEX_STORAGE),
        VertexWritableStorage => has(Features::VERTEX_WRITABLE_STORAGE),
        FragmentStorage => can(Downlevel::FRAGMENT_STORAGE),
        FragmentWritableStorage => can(Downlevel::FRAGMENT_WRITABLE_STORAGE),
        CubeArrays => can(Downlevel::CUBE_ARRAY_TEXTURES),
        ComparisonSamplers => can(Downlevel::COMPARISON_SAMPLERS),
        SampleShading => can(Downlevel::MULTISAMPLED_SHADING),
        #[cfg(feature = "wgpu-30")]
        LinearInterpolation => true,
        #[cfg(not(feature = "wgpu-30"))]
        LinearInterpolation => can(Downlevel::LINEAR_INTERPOLATION),
        Immediates => has(Features::IMMEDIATES),
        ExternalTextures => has(Features::EXTERNAL_TEXTURE),
        Norm16StorageFormats => has(Features::TEXTURE_FORMAT_16BIT_NORM),
        Bgra8Storage => has(Features::BGRA8UNORM_STORAGE),
        ClipDistances => has(Features::CLIP_DISTANCES),
        DualSourceBlending => has(Features::DUAL_SOURCE_BLENDING),
        PrimitiveIndex => has(Features::PRIMITIVE_INDEX),
        F16 => has(Features::SHADER_F16),
        Float64 => has(Features::SHADER_F64),
        Int64 => has(Features::SHADER_INT64),
        // In SPIR-V, these are declared with 64-bit integers even if the shader names none.
        Int64AtomicMinMax | Int64Atomics | Int64TextureAtomics if !has(Features::SHADER_INT64) => {
            false
        }
        Int64AtomicMinMax => {
            has(Features::SHADER_INT64_ATOMIC_MIN_MAX) || has(Features::SHADER_INT64_ATOMIC_ALL_OPS)
        }
        Int64Atomics => has(Features::SHADER_INT64_ATOMIC_ALL_OPS),
        TextureAtomics => has(Features::TEXTURE_ATOMIC),
        Int64TextureAtomics => has(Features::TEXTURE_INT64_ATOMIC),
        Subgroups => features.intersects(Features::SUBGROUP | Features::SUBGROUP_VERTEX),
        TextureArrays => has(Features::TEXTURE_BINDING_ARRAY),
        StorageTextureArrays => has(Features::TEXTURE_BINDING_ARRAY) && has_storage_arrays,
        UniformBufferArrays => has(Features::BUFFER_BINDING_ARRAY),
        StorageBufferArrays => has(Features::BUFFER_BINDING_ARRAY) && has_storage_arrays,
        NonUniformTextureArrays | NonUniformStorageBufferArrays => {
            has(Features::SAMPLED_TEXTURE_AND_STORAGE_BUFFER_ARRAY_NON_UNIFORM_INDEXING)
        }
        NonUniformStorageTextureArrays => has(Features::STORAGE_TEXTURE_ARRAY_NON_UNIFORM_INDEXING),
        NonUniformUniformBufferArrays => has(Features::UNIFORM_BUFFER_BINDING_ARRAYS),
        AccelerationStructureArrays => has(Features::ACCELERATION_STRUCTURE_BINDING_ARRAY),
        RayQueries => has(Features::EXPERIMENTAL_RAY_QUERY),
        RayVertexReturn => has(Features::EXPERIMENTAL_RAY_HIT_VERTEX_RETURN),
        MeshShaders => has(Features::EXPERIMENTAL_MESH_SHADER),
        MeshPoints => has(Features::EXPERIMENTAL_MESH_SHADER_POINTS),
        SubgroupMatrices => has(Features::EXPERIMENTAL_COOPERATIVE_MATRIX),
        SubgroupBarrier => has(Features::SUBGROUP_BARRIER),
        VertexSubgroups => has(Features::SUBGROUP_VERTEX),
        WideSubgroupOperands => has(Features::SUBGROUP),
        Int16 => has(Features::SHADER_I16),
        Multiview => has(Features::MULTIVIEW),
        DrawIndex => has(Features::SHADER_DRAW_INDEX),
        EarlyDepthTest => has(Features::SHADER_EARLY_DEPTH_TEST),
        Barycentrics => has(Features::SHADER_BARYCENTRICS),
        PerVertexInputs => has(Features::SHADER_PER_VERTEX),
        Float32Atomics => has(Features::SHADER_FLOAT32_ATOMIC),
        Float64VertexInputs => has(Features::VERTEX_ATTRIBUTE_64BIT),
        CoherentBuffers => has(Features::MEMORY_DECORATION_COHERENT),
        VolatileBuffers => has(Features::MEMORY_DECORATION_VOLATILE),
        #[cfg(not(feature = "wgpu-30"))]
        DebugPrintf => has(Features::DEBUG_PRINTF),
        _ => false,
    };
    DeviceFeatures::all().iter().filter(is_there).collect()
}

/// The limits on the numbers of bindings are left out, since wgpu holds each layout to them.
pub fn limits(limits: &Limits) -> DeviceLimits {
    use DeviceLimit::*;
    let mut known = DeviceLimits::default();
    for (limit, most) in [
        (MaxBindGroups, limits.max_bind_groups),
        (MaxImmediateSize, limits.max_immediate_size.min(ImmediateWords::MOST_BYTES)),
        (MaxVertexAttributes, limits.max_vertex_attributes),
        (MaxInterStageShaderVariables, limits.max_inter_stage_shader_variables),
        (MaxColorAttachments, limits.max_color_attachments),
        (MaxComputeWorkgroupStorageSize, limits.max_compute_workgroup_storage_size),
        (MaxComputeInvocationsPerWorkgroup, limits.max_compute_invocations_per_workgroup),
        (MaxComputeWorkgroupSizeX, limits.max_compute_workgroup_size_x),
        (MaxComputeWorkgroupSizeY, limits.max_compute_workgroup_size_y),
        (MaxComputeWorkgroupSizeZ, limits.max_compute_workgroup_size_z),
        (MaxTaskInvocationsPerWorkgroup, limits.max_task_invocations_per_workgroup),
        (MaxTaskInvocationsPerDimension, limits.max_task_invocations_per_dimension),
        (MaxMeshInvocationsPerWorkgroup, limits.max_mesh_invocations_per_workgroup),
        (MaxMeshInvocationsPerDimension, limits.max_mesh_invocations_per_dimension),
        (MaxTaskPayloadSize, limits.max_task_payload_size),
        (MaxMeshOutputVertices, limits.max_mesh_output_vertices),
        (MaxMeshOutputPrimitives, limits.max_mesh_output_primitives),
        (MaxMeshWorkgroupsPerDimension, limits.max_mesh_workgroups_per_dimension),
        (MaxMeshWorkgroupTotalCount, limits.max_mesh_workgroup_total_count),
    ] {
        known.set(limit, most.into());
    }
    known
}
