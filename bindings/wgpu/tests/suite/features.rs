//! The parts of wgpu that run tests do not reach.

use wgslc_wgpu::wgpu::*;

use crate::gpu::*;
use crate::terrain::Terrain;
use crate::{Outcome, Skip};

crate::tests![
    the_examples_scene_looks_as_in_wgpu,
    queries_count,
    points_have_a_size,
    a_pipeline_may_lack_a_fragment_shader,
    vertex_buffers_are_read,
    opengl_leaves_samplers_to_wgpu,
    an_external_texture_looks_as_in_wgpu,
    a_mesh_pipeline_is_checked,
    #[cfg(not(feature = "wgpu-30"))]
    a_ray_tracing_pipeline_is_wgpus,
];

const ONE: &str = "@fragment fn one() -> @location(0) u32 { return 1; }";

fn the_examples_scene_looks_as_in_wgpu(backend: Backend) -> Outcome {
    let [ours, theirs] = [Mode::Strict, Mode::PlainWgpu].map(|mode| {
        let (gpu, format) = (Gpu::new(backend, mode), TextureFormat::Rgba8Unorm);
        let mut descriptor = texture_descriptor(format, [256, 256, 1], TextureViewDimension::D2);
        descriptor.usage |= TextureUsages::RENDER_ATTACHMENT;
        let picture = gpu.create_texture(&descriptor);
        Terrain::new(&gpu, &gpu.queue, format).draw(&picture, 0.9);
        gpu.read_texture(&picture)
    });
    let colours = std::collections::BTreeSet::from_iter(ours.chunks(4)).len();
    assert!(colours > 1000, "the scene is not textured and lit");
    assert_eq!(ours.chunks(4).zip(theirs.chunks(4)).filter(|(a, b)| a != b).count(), 0);
    Ok(())
}

fn queries_count(backend: Backend) -> Outcome {
    let gpu = Gpu::new(backend, Mode::Strict);
    let pipeline = gpu.render(&format!("{COVER}{ONE}"), None);
    let queries = gpu.create_query_set(&QuerySetDescriptor {
        label: None,
        ty: QueryType::Occlusion,
        count: 2,
    });
    let results = gpu.buffer(BufferUsages::QUERY_RESOLVE, &[9; 16]);
    let view = gpu.target(TextureFormat::R32Uint, 4).create_view(&Default::default());
    gpu.submit(|encoder| {
        let mut pass = encoder.begin_render_pass(&RenderPassDescriptor {
            color_attachments: &[attachment(&view, LoadOp::Load)],
            occlusion_query_set: Some(&queries),
            ..Default::default()
        });
        pass.set_pipeline(&pipeline);
        for (query, vertices) in [(0, 0..0), (1, 0..3)] {
            pass.begin_occlusion_query(query);
            pass.draw(vertices, 0..1);
            pass.end_occlusion_query();
        }
        drop(pass);
        encoder.resolve_query_set(&queries, 0..2, &results, 0);
    });
    assert!(matches!(gpu.read(&results)[..], [0, 0, 1..=4, 0]));
    Ok(())
}

fn points_have_a_size(backend: Backend) -> Outcome {
    let gpu = Gpu::new(backend, Mode::Strict);
    let point = "@vertex fn point() -> @builtin(position) vec4f { return vec4(0.25, 0, 0, 1); }";
    let module = gpu.module(&format!("{point}{ONE}"));
    let primitive = PrimitiveState { topology: PrimitiveTopology::PointList, ..Default::default() };
    let pipeline = gpu.create_render_pipeline(&RenderPipelineDescriptor {
        primitive,
        ..render_descriptor(&module, None)
    });
    assert_ours(&pipeline);
    let drawn = gpu.draw(4, |pass| {
        pass.set_pipeline(&pipeline);
        pass.draw(0..1, 0..1);
    });
    assert_eq!(drawn, [0, 0, 1, 0]);
    Ok(())
}

fn a_pipeline_may_lack_a_fragment_shader(backend: Backend) -> Outcome {
    let gpu = Gpu::new(backend, Mode::Strict);
    let module = gpu.module(&COVER.replace("0, 1);", "0.25, 1);"));
    let depth_stencil = Some(depth_state(CompareFunction::Less));
    let pipeline = gpu.create_render_pipeline(&RenderPipelineDescriptor {
        fragment: None,
        depth_stencil,
        ..render_descriptor(&module, None)
    });
    assert_ours(&pipeline);
    let depth = gpu.target(TextureFormat::Depth32Float, 1);
    gpu.submit(|encoder| {
        let view = depth.create_view(&Default::default());
        let depth_stencil_attachment = Some(depth_attachment(&view, LoadOp::Clear(1.0)));
        let mut pass = encoder.begin_render_pass(&RenderPassDescriptor {
            depth_stencil_attachment,
            ..Default::default()
        });
        pass.set_pipeline(&pipeline);
        pass.draw(0..3, 0..1);
    });
    let reader = gpu.render(&format!("{COVER} @group(0) @binding(0) var depth: texture_depth_2d;
        @fragment fn main() -> @location(0) u32 {{ return u32(100 * textureLoad(depth, vec2(0), 0)); }}"), None);
    let view = depth.create_view(&Default::default());
    let drawn = gpu.draw(1, |pass| {
        pass.set_pipeline(&reader);
        pass.set_bind_group(
            0,
            &gpu.group(
                &reader.get_bind_group_layout(0),
                &[(0, BindingResource::TextureView(&view))],
            ),
            &[],
        );
        pass.draw(0..3, 0..1);
    });
    assert_eq!(drawn, [25]);
    Ok(())
}

/// On Metal the shader fetches them itself, and OpenGL has two ways to give the first instance.
fn vertex_buffers_are_read(backend: Backend) -> Outcome {
    let source = "
        struct Between { @builtin(position) at: vec4f, @location(0) @interpolate(flat) word: u32 }
        @vertex fn vertex(@location(2) at: vec2f, @location(0) word: vec2u, @builtin(instance_index) instance: u32) -> Between {
          return Between(vec4(at, 0, 1), word.y * 10 + instance);
        }
        @fragment fn fragment(in: Between) -> @location(0) u32 { return in.word; }";
    let gpu = Gpu::new(backend, Mode::Strict);
    let module = gpu.module(source);
    let mut descriptor = render_descriptor(&module, None);
    let buffers = [
        Some(VertexBufferLayout {
            array_stride: 8,
            step_mode: VertexStepMode::Vertex,
            attributes: &vertex_attr_array![2 => Float32x2],
        }),
        None,
        Some(VertexBufferLayout {
            array_stride: 4,
            step_mode: VertexStepMode::Instance,
            attributes: &vertex_attr_array![0 => Uint16x2],
        }),
    ];
    descriptor.vertex.buffers = &buffers;
    let pipeline = gpu.create_render_pipeline(&descriptor);
    assert_ours(&pipeline);
    let corners = gpu.buffer(
        BufferUsages::VERTEX,
        bytemuck::cast_slice(&[9f32, 9., -1., -1., 3., -1., -1., 3.]),
    );
    let words =
        gpu.buffer(BufferUsages::VERTEX, bytemuck::cast_slice(&[0u16, 1, 2, 3, 4, 5, 6, 7]));
    let drawn = gpu.draw(1, |pass| {
        pass.set_pipeline(&pipeline);
        pass.set_vertex_buffer(0, corners.slice(..));
        pass.set_vertex_buffer(2, words.slice(4..));
        pass.draw(1..4, 2..3);
    });
    assert_eq!(drawn, [72]);
    Ok(())
}

fn texels(gpu: &Gpu, format: TextureFormat, width: u32, bytes: &[u8]) -> TextureView {
    let texture = gpu.target(format, width);
    gpu.queue.write_texture(texture.as_image_copy(), bytes, Default::default(), texture.size());
    texture.create_view(&Default::default())
}

/// Draws four texels from `image`, with a linear sampler.
fn sampled(gpu: &Gpu, source: &str, image: BindingResource) -> (RenderPipeline, Vec<u32>) {
    let source = format!("{COVER} @group(0) @binding(1) var smoothly: sampler; {source}");
    let pipeline = gpu.render(&source, None);
    let sampler = gpu.create_sampler(&SamplerDescriptor {
        mag_filter: FilterMode::Linear,
        ..Default::default()
    });
    let resources = [(0, image), (1, BindingResource::Sampler(&sampler))];
    let drawn = gpu.draw(4, |pass| {
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &gpu.group(&pipeline.get_bind_group_layout(0), &resources), &[]);
        pass.draw(0..3, 0..1);
    });
    (pipeline, drawn)
}

fn opengl_leaves_samplers_to_wgpu(backend: Backend) -> Outcome {
    let source = "
        @group(0) @binding(0) var image: texture_2d<f32>;
        @fragment fn main(@builtin(position) at: vec4f) -> @location(0) u32 {
          return u32(round(textureSample(image, smoothly, at.xy / 4).x * 4));
        }";
    let gpu = Gpu::new(backend, Mode::Strict);
    let image = texels(&gpu, TextureFormat::R8Unorm, 2, &[0, 255]);
    let (pipeline, drawn) = sampled(&gpu, source, BindingResource::TextureView(&image));
    match backend {
        Backend::Gl => assert_left_to_wgpu(&pipeline, "no sampler"),
        _ => assert_ours(&pipeline),
    }
    assert_eq!(drawn, [0, 1, 3, 4]);
    Ok(())
}

fn an_external_texture_looks_as_in_wgpu(backend: Backend) -> Outcome {
    let source = "
        @group(0) @binding(0) var image: texture_external;
        @fragment fn main(@builtin(position) at: vec4f) -> @location(0) u32 {
          return pack4x8unorm(textureSampleBaseClampToEdge(image, smoothly, at.xy / 4));
        }";
    let draw = |mode| {
        let gpu = Gpu::with(backend, mode, Features::EXTERNAL_TEXTURE)?;
        let planes = [&[10, 60, 130, 250][..], &[40, 90], &[200, 120]]
            .map(|it| texels(&gpu, TextureFormat::R8Unorm, it.len() as u32, it));
        let descriptor = ExternalTextureDescriptor {
            label: None,
            width: 4,
            height: 1,
            format: ExternalTextureFormat::Yu12,
            yuv_conversion_matrix: std::array::from_fn(|at| f32::from(at % 5 == 0)),
            gamut_conversion_matrix: std::array::from_fn(|at| f32::from(at % 4 == 0)),
            src_transfer_function: Default::default(),
            dst_transfer_function: Default::default(),
            sample_transform: [1.0, 0.0, 0.0, 1.0, 0.0, 0.0],
            load_transform: [1.0, 0.0, 0.0, 1.0, 0.0, 0.0],
        };
        let image = gpu.create_external_texture(&descriptor, &planes.each_ref());
        Ok::<_, Skip>(sampled(&gpu, source, BindingResource::ExternalTexture(&image)))
    };
    let (pipeline, ours) = draw(Mode::Strict)?;
    assert_ours(&pipeline);
    assert_eq!(ours[0].to_le_bytes(), [10, 40, 200, 255]);
    assert_eq!(ours, draw(Mode::PlainWgpu)?.1);
    Ok(())
}

fn a_mesh_pipeline_is_checked(backend: Backend) -> Outcome {
    let source = "
        enable wgpu_mesh_shader;
        struct Vertex { @builtin(position) at: vec4f }
        struct Triangle { @builtin(triangle_indices) corners: vec3u, @per_primitive @location(0) @interpolate(flat) word: u32 }
        struct Mesh {
          @builtin(vertices) vertices: array<Vertex, 3>,
          @builtin(primitives) triangles: array<Triangle, 1>,
          @builtin(vertex_count) vertex_count: u32,
          @builtin(primitive_count) triangle_count: u32,
        }
        @group(0) @binding(0) var<uniform> words: vec4u;
        var<task_payload> word: u32;
        var<task_payload> pair: vec2u;
        var<workgroup> mesh: Mesh;
        @task @payload(word) @workgroup_size(1) fn plan() -> @builtin(mesh_task_size) vec3u { word = words.w; return vec3(1); }
        @task @payload(pair) @workgroup_size(1) fn other() -> @builtin(mesh_task_size) vec3u { pair = words.xy; return vec3(1); }
        @mesh(mesh) @payload(word) @workgroup_size(1) fn shape() {
          mesh = Mesh(
            array(Vertex(vec4(-1, -1, 0, 1)), Vertex(vec4(3, -1, 0, 1)), Vertex(vec4(-1, 3, 0, 1))),
            array(Triangle(vec3(0, 1, 2), word)), 3, 1);
        }
        @fragment fn main(@per_primitive @location(0) @interpolate(flat) given: u32) -> @location(0) u32 { return given; }";
    let gpu = Gpu::with(backend, Mode::Strict, Features::EXPERIMENTAL_MESH_SHADER)?;
    let layout = gpu.group_layout(&[BindGroupLayoutEntry {
        visibility: ShaderStages::TASK,
        ..entry(0, UNIFORM)
    }]);
    let create = |source: &str, task, topology| {
        let (module, layout) = (gpu.module(source), gpu.layout(&[&layout], 0));
        let mut descriptor = mesh_descriptor(render_descriptor(&module, Some(&layout)), task, None);
        descriptor.primitive.topology = topology;
        gpu.create_mesh_pipeline(&descriptor)
    };
    let (triangles, plan) = (PrimitiveTopology::TriangleList, Some("plan"));
    gpu.refuses("payload", || create(source, Some("other"), triangles));
    gpu.refuses("payload", || create(source, None, triangles));
    gpu.refuses("test.wgsl", || create(source, plan, PrimitiveTopology::LineList));
    gpu.refuses("given", || {
        create(&source.replace("main(@per_primitive", "main("), plan, triangles)
    });
    let many = source
        .replace("Vertex, 3>", "Vertex, 4000>")
        .replace("mesh = Mesh(", "_ = mesh.vertex_count; /*")
        .replace("3, 1);", "*/");
    gpu.refuses("limit-exceeded", || create(&many, plan, triangles));

    let pipeline = create(source, plan, triangles);
    let with = |words| {
        gpu.draw(1, |pass| {
            pass.set_pipeline(&pipeline);
            pass.set_bind_group(
                0,
                &gpu.group(&layout, &[(0, gpu.words(words).as_entire_binding())]),
                &[],
            );
            pass.draw_mesh_tasks(1, 1, 1);
        })
    };
    if backend != Backend::Metal {
        assert_ours(&pipeline);
    }
    assert_eq!(with(&[1, 2, 3, 4]), [4]);
    gpu.refuses("16", || with(&[1]));
    Ok(())
}

#[cfg(not(feature = "wgpu-30"))]
fn a_ray_tracing_pipeline_is_wgpus(backend: Backend) -> Outcome {
    let source = "
        enable wgpu_ray_tracing_pipeline;
        @group(0) @binding(0) var<storage, read_write> out: u32;
        var<incoming_ray_payload> payload: u32;
        @ray_generation fn start() { out = 5; }
        @miss @incoming_payload(payload) fn missed() {}
        @closest_hit @incoming_payload(payload) fn hit() {}";
    let gpu = Gpu::with(backend, Mode::Lenient, Features::EXPERIMENTAL_RAY_TRACING_PIPELINES)?;
    let module = &gpu.module(source);
    assert_left_to_wgpu(module, "wgpu_ray_tracing_pipeline");
    let stage =
        || RayTracingStage { module, entry_point: None, compilation_options: Default::default() };
    let layout = gpu.group_layout(&[BindGroupLayoutEntry {
        visibility: ShaderStages::RAY_GENERATION,
        ..entry(0, STORAGE)
    }]);
    let pipeline = gpu.create_ray_tracing_pipeline(&RayTracingPipelineDescriptor {
        label: None,
        layout: Some(&gpu.layout(&[&layout], 0)),
        ray_generation: stage(),
        miss: stage(),
        intersections: &[RayTracingIntersectionDescriptor::Triangle {
            closest_hit: stage(),
            any_hit: None,
        }],
        max_recursion_depth: 1,
        cache: None,
    });
    let out = gpu.words(&[0]);
    gpu.submit(|encoder| {
        let mut pass = encoder.begin_ray_tracing_pass(&Default::default());
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &gpu.group(&layout, &[(0, out.as_entire_binding())]), &[]);
        pass.trace_rays(1, 1, 1);
    });
    assert_eq!(gpu.read(&out), [5]);
    Ok(())
}
