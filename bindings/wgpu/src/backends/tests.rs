//! The slots on the two backends that CI cannot run. Each expected number is worked out by hand
//! from wgpu-hal's `create_pipeline_layout`.

use std::sync::Arc;

use wgslc::{
    HostValueKind, OutputEntryPoint, Stage, VertexAttribute, VertexBufferLayout, VertexFormat,
};

use super::direct3d::Direct3d;
use super::metal::Metal;
use super::*;
use crate::compile::CheckedModule;
use crate::layout::Layout;
use crate::wgpu::{BufferBindingType, SamplerBindingType, ShaderStages};

/// It declares only every other entry of its layout.
const SOURCE: &str = "
    var<immediate> scale: f32;
    @group(0) @binding(1) var<uniform> tint: vec4f;
    @group(0) @binding(3) var<storage> weights: array<f32>;
    @group(2) @binding(1) var smoothly: sampler;
    @group(2) @binding(3) var image: texture_2d<f32>;
    @vertex fn place(@location(0) at: vec4f, @builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
      return at * weights[index];
    }
    @fragment fn shade(@builtin(position) at: vec4f) -> @location(0) vec4f {
      return tint * scale * weights[u32(at.x)] * textureSample(image, smoothly, at.xy);
    }";

fn layout() -> Layout {
    let buffer = |ty, has_dynamic_offset| BindingType::Buffer {
        ty,
        has_dynamic_offset,
        min_binding_size: None,
    };
    let (uniform, storage) =
        (BufferBindingType::Uniform, BufferBindingType::Storage { read_only: true });
    let sampler = BindingType::Sampler(SamplerBindingType::Filtering);
    let texture = BindingType::Texture {
        sample_type: Default::default(),
        view_dimension: Default::default(),
        multisampled: false,
    };
    let (both, fragment) = (ShaderStages::VERTEX_FRAGMENT, ShaderStages::FRAGMENT);
    let groups: [&[_]; 3] = [
        &[
            (both, buffer(uniform, true)),
            (fragment, buffer(uniform, false)),
            (fragment, buffer(storage, true)),
            (both, buffer(storage, true)),
        ],
        &[],
        &[(fragment, sampler), (fragment, sampler), (fragment, texture), (fragment, texture)],
    ];
    let entry = |(binding, &(visibility, ty))| wgpu::BindGroupLayoutEntry {
        binding,
        visibility,
        ty,
        count: None,
    };
    let groups = groups.iter().map(|entries| (0..).zip(*entries).map(entry).collect()).collect();
    Layout { groups, immediate_size: 4 }
}

fn compile(
    api: &'static dyn GraphicsApi,
    stage: Stage,
    geometry: Geometry,
) -> (OutputEntryPoint, StageSizes) {
    let mut options = Options::default();
    options.preset = Some(Preset::Wgpu);
    let backend = Backend { module_options: Default::default(), options, api };
    let request = StageRequest {
        stage,
        entry_point: if stage == Stage::Vertex { "place" } else { "shade" }.to_owned(),
        constants: Default::default(),
        zeroes_workgroup_memory: true,
        layout: Arc::new(layout()),
        is_multiview: false,
        geometry,
    };
    let module = CheckedModule::new(&backend, None, SOURCE, Default::default()).unwrap();
    let (mut output, sizes) = module.compile(&backend, &request).unwrap();
    (output.entry_points.remove(0), sizes)
}

fn at(group: u32, binding: u32) -> Binding {
    Binding { group, binding }
}

#[track_caller]
fn assert_slots<const N: usize>(
    entry: &OutputEntryPoint,
    expected: [(Resource, Option<u32>, u32); N],
) {
    let expected = expected.map(|(resource, set, index)| (resource, Slot { set, index }));
    assert_eq!(entry.slots, expected.into());
}

#[test]
fn direct3d_has_the_registers_of_the_root_signature() {
    let (entry, _) = compile(&Direct3d, Stage::Fragment, Geometry::default());
    assert_slots(
        &entry,
        [
            (Resource::Immediates, Some(0), 0),
            (Resource::Declared(at(0, 1)), Some(1), 1),
            (Resource::DynamicOffsets { group: 0 }, Some(1), 3),
            (Resource::Declared(at(0, 3)), Some(0), 1),
            (Resource::Declared(at(2, 3)), Some(0), 3),
            (Resource::SamplerIndices { group: 2 }, Some(0), 4),
            (Resource::SamplerHeap, Some(0), 0),
        ],
    );
    let words = entry.host_values.iter().map(|it| (it.binding, it.kind, it.offset));
    let second_words =
        [(at(0, 3), HostValueKind::DynamicOffset, 4), (at(2, 1), HostValueKind::SamplerIndex, 4)];
    assert_eq!(words.collect::<Vec<_>>(), second_words);

    let (entry, _) = compile(&Direct3d, Stage::Vertex, Geometry::default());
    assert_eq!(entry.slots[&Resource::HelperBlock], Slot { set: Some(1), index: 4 });
}

#[test]
fn metal_numbers_each_stage_and_takes_its_sizes_last() {
    let (entry, fragment) = compile(&Metal, Stage::Fragment, Geometry::default());
    assert_slots(
        &entry,
        [
            (Resource::Immediates, None, 0),
            (Resource::Declared(at(0, 1)), None, 2),
            (Resource::Declared(at(0, 3)), None, 4),
            (Resource::BufferSizes, None, 5),
            (Resource::Declared(at(2, 1)), None, 1),
            (Resource::Declared(at(2, 3)), None, 1),
        ],
    );

    let attributes =
        vec![VertexAttribute { format: VertexFormat::Float32x4, offset: 0, shader_location: 0 }];
    let buffer = VertexBufferLayout { array_stride: 16, step_mode: Default::default(), attributes };
    let geometry =
        Geometry { pulled_buffers: Some(vec![None, Some(buffer)]), ..Geometry::default() };
    let (entry, vertex) = compile(&Metal, Stage::Vertex, geometry);
    assert_slots(
        &entry,
        [
            (Resource::Declared(at(0, 3)), None, 2),
            (Resource::BufferSizes, None, 3),
            (Resource::VertexBuffer { index: 1 }, None, 29),
        ],
    );

    let [vertex, fragment] = SizesTable([vertex, fragment]).fill(|source| match source {
        SizeSource::Binding(at) => 100 + u64::from(at.binding),
        SizeSource::VertexBuffer(index) => 200 + u64::from(index),
    });
    assert_eq!([vertex[2], vertex[29], fragment[4]], [103, 201, 103]);
}
