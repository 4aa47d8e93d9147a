//! The bind group in which a Metal shader finds the sizes of its buffers.
//!
//! wgpu tells only naga's shaders. So on Metal the device has one more group than the application
//! sees, and a draw or a dispatch first sets it to a uniform buffer of the sizes that are bound.

use std::collections::HashMap;

use parking_lot::Mutex;
use wgslc::Binding;

use crate::context::Context;
use crate::wgpu::custom::DispatchBindGroup;
use crate::wgpu::util::{BufferInitDescriptor, DeviceExt};
use crate::wgpu::{self, ShaderStages};

/// What the size in one of Metal's buffer slots is taken from.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(dead_code, reason = "only the backend for Metal makes these")]
pub enum SizeSource {
    Binding(Binding),
    VertexBuffer(u32),
}

/// The slots whose sizes one stage reads.
pub type StageSizes = Vec<(u32, SizeSource)>;

/// Each stage numbers its slots on its own: a fragment shader's are second, any other's first.
#[derive(Debug, Default)]
pub struct SizesTable(pub [StageSizes; 2]);

/// A stage's 31 words are padded to the largest alignment that a binding can need.
type Sizes = [[u32; 64]; 2];

impl SizesTable {
    pub fn fill(&self, size_of: impl Fn(SizeSource) -> u64) -> Sizes {
        let mut sizes = [[0; _]; _];
        for (words, stage) in sizes.iter_mut().zip(&self.0) {
            for &(slot, source) in stage {
                words[slot as usize] = size_of(source).try_into().unwrap_or(u32::MAX);
            }
        }
        sizes
    }
}

#[derive(Debug)]
pub struct SizesGroup {
    pub index: u32,
    pub layout: wgpu::BindGroupLayout,
    recent: Mutex<HashMap<Sizes, DispatchBindGroup>>,
}

impl SizesGroup {
    const MOST_KEPT: usize = 1024;
    const STAGE_BYTES: u64 = size_of::<Sizes>() as u64 / 2;

    pub fn new(device: &wgpu::Device, index: u32) -> Self {
        let ty = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let stages =
            [(0, ShaderStages::VERTEX | ShaderStages::COMPUTE), (1, ShaderStages::FRAGMENT)];
        let entries = &stages.map(|(binding, visibility)| wgpu::BindGroupLayoutEntry {
            binding,
            visibility,
            ty,
            count: None,
        });
        let descriptor = wgpu::BindGroupLayoutDescriptor { label: Some("buffer sizes"), entries };
        Self {
            index,
            layout: device.create_bind_group_layout(&descriptor),
            recent: Mutex::default(),
        }
    }

    pub fn holding(&self, context: &Context, sizes: Sizes) -> DispatchBindGroup {
        if let Some(group) = self.recent.lock().get(&sizes) {
            return group.clone();
        }
        let label = Some("buffer sizes");
        let contents = &Vec::from_iter(sizes.as_flattened().iter().flat_map(|it| it.to_le_bytes()));
        let usage = wgpu::BufferUsages::UNIFORM;
        let buffer =
            &context.real.create_buffer_init(&BufferInitDescriptor { label, contents, usage });
        let entries = &[0, 1].map(|binding| {
            let (offset, size) =
                (u64::from(binding) * Self::STAGE_BYTES, Self::STAGE_BYTES.try_into().ok());
            let resource =
                wgpu::BindingResource::Buffer(wgpu::BufferBinding { buffer, offset, size });
            wgpu::BindGroupEntry { binding, resource }
        });
        let descriptor = wgpu::BindGroupDescriptor { label, layout: &self.layout, entries };
        let group = context.dispatch.create_bind_group(&descriptor);
        let mut recent = self.recent.lock();
        if recent.len() == Self::MOST_KEPT {
            recent.clear();
        }
        recent.insert(sizes, group.clone());
        group
    }
}
