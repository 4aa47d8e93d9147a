//! Metal. wgpu numbers each stage's buffers, textures and samplers across the groups that it sees.
//!
//! Nothing bounds a vertex fetch here, so the shader pulls its vertices, as wgpu's own do.

use std::collections::BTreeSet;

use wgslc::pipeline::{Pipeline, Topology};
use wgslc::{MslVersion, Options, OutputEntryPoint, Resource, Slot, Stage, Target};

use super::{
    Counter, GraphicsApi, SizeSource, StageSizes, is_storage_buffer, place_further_planes,
};
use crate::compile::{Geometry, StageRequest};
use crate::wgpu::{self, BindingType, Features, ShaderStages};

/// Vertex buffers count down from it.
const LAST_BUFFER_SLOT: u32 = 30;

#[derive(Debug)]
pub struct Metal;

impl GraphicsApi for Metal {
    fn target(&self) -> Target {
        Target::Msl
    }

    /// wgpu compiles with the newest version that the system has. It does not reveal which, but
    /// offers texture atomics only from 3.1.
    fn describe_device(
        &self,
        adapter: &wgpu::Adapter,
        _: &wgpu::Device,
        options: &mut Options,
    ) -> Result<(), String> {
        if adapter.features().contains(Features::TEXTURE_ATOMIC) {
            options.msl.version = MslVersion::V3_1;
        }
        Ok(())
    }

    fn geometry(&self, pipeline: &Pipeline, _: &dyn Fn() -> Option<BTreeSet<u32>>) -> Geometry {
        Geometry {
            draws_points: pipeline.topology == Topology::Points,
            pulled_buffers: Some(pipeline.vertex_buffers.clone()),
            fragment_inputs: None,
        }
    }

    fn describe_stage(&self, request: &StageRequest, options: &mut Options) {
        let stage = match request.stage {
            Stage::Vertex => ShaderStages::VERTEX,
            Stage::Fragment => ShaderStages::FRAGMENT,
            Stage::Task => ShaderStages::TASK,
            Stage::Mesh => ShaderStages::MESH,
            _ => ShaderStages::COMPUTE,
        };
        let [mut buffers, mut textures, mut samplers] = <[Counter; 3]>::default();
        if request.layout.immediate_size > 0 {
            options.added_slots.insert(Resource::Immediates, buffers.take(1));
        }
        for (at, entry) in request.layout.entries().filter(|it| it.1.visibility.contains(stage)) {
            let slots = match entry.ty {
                _ if entry.count.is_some() => &mut buffers,
                BindingType::Buffer { .. } | BindingType::AccelerationStructure { .. } => {
                    &mut buffers
                }
                BindingType::Sampler(_) => &mut samplers,
                BindingType::Texture { .. }
                | BindingType::StorageTexture { .. }
                | BindingType::ExternalTexture => &mut textures,
            };
            options.bindings.insert(at, slots.take(1));
            if entry.ty == BindingType::ExternalTexture {
                place_further_planes(options, at, &mut textures);
                options.added_slots.insert(Resource::ExternalParameters(at), buffers.take(1));
            }
        }
        // Our group of sizes follows all the application's, and task and mesh stages do not see it.
        if !matches!(request.stage, Stage::Task | Stage::Mesh) {
            options.added_slots.insert(Resource::BufferSizes, buffers.take(1));
        }
        let pulled = request.geometry.pulled_buffers.iter().flatten();
        for (index, _) in (0..=LAST_BUFFER_SLOT).zip(pulled) {
            let slot = Slot { set: None, index: LAST_BUFFER_SLOT - index };
            options.added_slots.insert(Resource::VertexBuffer { index }, slot);
        }
    }

    fn bind(
        &self,
        request: &StageRequest,
        _: &Options,
        entry: &OutputEntryPoint,
    ) -> Result<StageSizes, String> {
        if request.is_multiview {
            return Err("on Metal, a passthrough shader cannot have several views".to_owned());
        }
        let mut sizes = StageSizes::new();
        if !entry.slots.contains_key(&Resource::BufferSizes) {
            return Ok(sizes);
        }
        for (&resource, slot) in &entry.slots {
            let storage =
                |at| request.layout.entries().find(|it| it.0 == at && is_storage_buffer(it.1.ty));
            let source = match resource {
                Resource::VertexBuffer { index } => SizeSource::VertexBuffer(index),
                Resource::Declared(at) if let Some((_, entry)) = storage(at) => match entry.count {
                    None => SizeSource::Binding(at),
                    Some(_) => {
                        return Err("a passthrough shader lacks the sizes in an array".to_owned());
                    }
                },
                _ => continue,
            };
            sizes.push((slot.index, source));
        }
        Ok(sizes)
    }
}
