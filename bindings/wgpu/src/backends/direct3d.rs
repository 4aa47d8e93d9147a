//! Direct3D 12. The slots are those of the root signature that wgpu builds for a pipeline layout.

use std::collections::BTreeSet;

use wgslc::pipeline::Pipeline;
use wgslc::{
    Binding, HostValue, HostValueKind, Offer, Options, OutputEntryPoint, Resource, ShaderModel,
    Slot, Target,
};

use super::{Counter, GraphicsApi, StageSizes, is_storage_buffer, place_further_planes};
use crate::compile::{Geometry, StageRequest};
use crate::wgpu::{self, BindingType, BufferBindingType, Features};

#[derive(Debug)]
pub struct Direct3d;

/// wgpu does not reveal the device's model, but offers each of these only from a certain one.
const MODELS: [(ShaderModel, Features); 4] = [
    (
        ShaderModel::V6_6,
        Features::SHADER_INT64_ATOMIC_MIN_MAX
            .union(Features::SHADER_INT64_ATOMIC_ALL_OPS)
            .union(Features::TEXTURE_INT64_ATOMIC),
    ),
    (ShaderModel::V6_5, Features::EXPERIMENTAL_RAY_QUERY.union(Features::EXPERIMENTAL_MESH_SHADER)),
    (ShaderModel::V6_2, Features::SHADER_F16.union(Features::SHADER_I16)),
    (
        ShaderModel::V6_1,
        Features::MULTIVIEW.union(Features::SHADER_BARYCENTRICS).union(Features::SHADER_PER_VERTEX),
    ),
];

impl GraphicsApi for Direct3d {
    fn target(&self) -> Target {
        Target::Dxil
    }

    fn describe_device(
        &self,
        _: &wgpu::Adapter,
        device: &wgpu::Device,
        options: &mut Options,
    ) -> Result<(), String> {
        let model = MODELS.iter().find(|(_, features)| device.features().intersects(*features));
        options.hlsl.shader_model = model.map_or(ShaderModel::V6_0, |&(model, _)| model);
        options.device.offers.insert(Offer::RobustBufferAccess);
        options.device.offers.insert(Offer::RobustImageAccess);
        options.rasterization.clamp_depth = None;
        Ok(())
    }

    /// Stages are linked by register, so the earlier one must write no more than the later reads.
    fn geometry(
        &self,
        _: &Pipeline,
        fragment_inputs: &dyn Fn() -> Option<BTreeSet<u32>>,
    ) -> Geometry {
        Geometry { fragment_inputs: fragment_inputs(), ..Geometry::default() }
    }

    fn describe_stage(&self, request: &StageRequest, options: &mut Options) {
        let [mut constants, mut read_only, mut unordered] = [0; 3].map(Counter::in_set);
        if request.layout.immediate_size > 0 {
            options.added_slots.insert(Resource::Immediates, constants.take(1));
            constants.set = Some(1);
        }
        for (entries, group) in request.layout.by_group().zip(0..) {
            let (mut samplers, mut has_offsets) = (Counter::default(), false);
            let mut root_descriptors = Vec::new();
            for (at, entry) in entries {
                let count = entry.count.map_or(1, u32::from);
                if entry.ty.has_dynamic_offset() && is_storage_buffer(entry.ty) {
                    options.hlsl.dynamic_offsets.insert(at);
                    has_offsets = true;
                }
                let registers = match entry.ty {
                    BindingType::Sampler(_) => {
                        // A heap has room for far fewer.
                        let index = samplers.take(count).index.try_into().unwrap_or(u16::MAX);
                        options.hlsl.sampler_indices.insert(at, index);
                        continue;
                    }
                    BindingType::Buffer { ty, has_dynamic_offset, .. } => match ty {
                        BufferBindingType::Uniform if has_dynamic_offset => {
                            root_descriptors.push(at);
                            continue;
                        }
                        BufferBindingType::Uniform => &mut constants,
                        BufferBindingType::Storage { read_only: true } => &mut read_only,
                        BufferBindingType::Storage { read_only: false } => &mut unordered,
                    },
                    BindingType::StorageTexture { .. } => &mut unordered,
                    BindingType::Texture { .. }
                    | BindingType::AccelerationStructure { .. }
                    | BindingType::ExternalTexture => &mut read_only,
                };
                options.bindings.insert(at, registers.take(count));
                if entry.ty == BindingType::ExternalTexture {
                    place_further_planes(options, at, &mut read_only);
                    options.added_slots.insert(Resource::ExternalParameters(at), constants.take(1));
                }
            }
            if samplers.next > 0 {
                options.added_slots.insert(Resource::SamplerIndices { group }, read_only.take(1));
            }
            options.bindings.extend(root_descriptors.into_iter().map(|at| (at, constants.take(1))));
            if has_offsets {
                options.added_slots.insert(Resource::DynamicOffsets { group }, constants.take(1));
            }
        }
        options.added_slots.extend([
            (Resource::HelperBlock, constants.take(1)),
            (Resource::SamplerHeap, Slot { set: Some(0), index: 0 }),
            (Resource::ComparisonSamplerHeap, Slot { set: Some(0), index: 2048 }),
        ]);
    }

    /// wgslc would miscount the offsets if the module declared, and did not use, a uniform buffer
    /// where the layout has a storage buffer.
    fn bind(
        &self,
        _: &StageRequest,
        options: &Options,
        entry: &OutputEntryPoint,
    ) -> Result<StageSizes, String> {
        let is_in_place = |value: &HostValue| {
            let first = Binding { binding: 0, ..value.binding };
            let before = options.hlsl.dynamic_offsets.range(first..value.binding).count();
            value.kind != HostValueKind::DynamicOffset || value.offset as usize == 4 * before
        };
        match entry.host_values.iter().all(is_in_place) {
            true => Ok(StageSizes::new()),
            false => Err("the module and the layout disagree about a dynamic buffer".to_owned()),
        }
    }
}
