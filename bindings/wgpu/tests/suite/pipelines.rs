//! Creating pipelines: what they are compiled with, and each check that passthrough skips.

use wgslc_wgpu::statistics;
use wgslc_wgpu::wgpu::*;

use crate::Outcome;
use crate::gpu::*;

crate::tests![
    a_layout_may_have_entries_that_the_shader_lacks,
    a_layout_is_derived_for_both_stages,
    constants_and_entry_points_are_chosen,
    equal_requests_share_a_translation,
    stages_may_come_from_different_modules,
    a_stage_of_wgpus_leaves_the_pipeline_to_wgpu,
    a_shader_must_fit_its_layout,
    a_binding_array_must_fit_its_layout,
    entry_points_and_constants_must_exist,
    limits_hold,
    vertex_buffers_must_fit,
    stages_must_fit_each_other,
    outputs_must_fit_their_targets,
    wgpu_still_checks_the_rest,
];

fn a_layout_may_have_entries_that_the_shader_lacks(backend: Backend) -> Outcome {
    let source = "
        @group(0) @binding(7) var<uniform> tens: u32;
        @group(2) @binding(4) var<storage> ones: array<u32>;
        @group(2) @binding(9) var<storage, read_write> out: u32;
        @group(3) @binding(0) var<storage> unused: u32;
        @compute @workgroup_size(1) fn main() { out = tens * 10 + ones[0] + arrayLength(&ones) * 100; }";
    let gpu = Gpu::new(backend, Mode::Strict);
    let ty = BufferBindingType::Storage { read_only: true };
    let dynamic = BindingType::Buffer { ty, has_dynamic_offset: true, min_binding_size: None };
    let first = gpu.group_layout(&[entry(7, UNIFORM), entry(1, UNIFORM), entry(3, READ_ONLY)]);
    let third = gpu.group_layout(&[entry(9, STORAGE), entry(4, dynamic), entry(0, dynamic)]);
    let bind_group_layouts = &[Some(&first), None, Some(&third)];
    let layout = gpu.create_pipeline_layout(&PipelineLayoutDescriptor {
        bind_group_layouts,
        ..Default::default()
    });
    let pipeline = gpu.compute(source, Some(&layout));
    assert_ours(&pipeline);

    let [spare, tens, ones, out] =
        [&[9][..], &[2], &Vec::from_iter(0..66), &[0]].map(|it| gpu.words(it));
    let last_two = BindingResource::Buffer(BufferBinding {
        buffer: &ones,
        offset: 0,
        size: BufferSize::new(8),
    });
    let [spare, tens, whole] = [&spare, &tens, &out].map(Buffer::as_entire_binding);
    gpu.submit(|encoder| {
        let mut pass = encoder.begin_compute_pass(&Default::default());
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(
            0,
            &gpu.group(&first, &[(1, spare.clone()), (3, spare.clone()), (7, tens)]),
            &[],
        );
        pass.set_bind_group(
            2,
            &gpu.group(&third, &[(0, spare), (4, last_two), (9, whole)]),
            &[0, 256],
        );
        pass.dispatch_workgroups(1, 1, 1);
    });
    assert_eq!(gpu.read(&out), [2 * 10 + 64 + 2 * 100]);
    Ok(())
}

fn a_layout_is_derived_for_both_stages(backend: Backend) -> Outcome {
    let source = "
        @group(1) @binding(3) var<uniform> shared_word: u32;
        @group(1) @binding(6) var image: texture_2d<u32>;
        @group(0) @binding(0) var<uniform> unused: u32;
        struct Between { @builtin(position) at: vec4f, @location(0) @interpolate(flat) word: u32 }
        @vertex fn vertex(@builtin(vertex_index) index: u32) -> Between {
          return Between(vec4f(f32(index & 1) * 4 - 1, f32(index & 2) * 2 - 1, 0, 1), shared_word);
        }
        @fragment fn fragment(in: Between) -> @location(0) u32 {
          return in.word * 100 + shared_word * 10 + textureLoad(image, vec2(0), 0).x;
        }";
    let gpu = Gpu::new(backend, Mode::Strict);
    let pipeline = gpu.render(source, None);
    assert_ours(&pipeline);
    let (word, image) = (gpu.words(&[3]), gpu.target(TextureFormat::R32Uint, 1));
    gpu.queue.write_texture(image.as_image_copy(), &[5, 0, 0, 0], Default::default(), image.size());
    let view = image.create_view(&Default::default());
    let resources = [(3, word.as_entire_binding()), (6, BindingResource::TextureView(&view))];
    let drawn = gpu.draw(1, |pass| {
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &gpu.group(&pipeline.get_bind_group_layout(0), &[]), &[]);
        pass.set_bind_group(1, &gpu.group(&pipeline.get_bind_group_layout(1), &resources), &[]);
        pass.draw(0..3, 0..1);
    });
    assert_eq!(drawn, [335]);
    gpu.group(&pipeline.get_bind_group_layout(3), &[]);
    gpu.refuses("max_bind_groups", || pipeline.get_bind_group_layout(4));
    Ok(())
}

const OVERRIDES: &str = "
    override width: u32;
    @id(7) override step = 1;
    @group(0) @binding(0) var<storage, read_write> out: array<i32, 4>;
    @compute @workgroup_size(width) fn up(@builtin(local_invocation_index) at: u32) { out[at] = step; }
    @compute @workgroup_size(width) fn down(@builtin(local_invocation_index) at: u32) { out[at] = 10 - step; }";

fn specialized(
    gpu: &Gpu,
    module: &ShaderModule,
    entry_point: Option<&str>,
    constants: &[(&str, f64)],
) -> ComputePipeline {
    let compilation_options = PipelineCompilationOptions { constants, ..Default::default() };
    let rest = compute_descriptor(module, None);
    gpu.create_compute_pipeline(&ComputePipelineDescriptor {
        entry_point,
        compilation_options,
        ..rest
    })
}

fn constants_and_entry_points_are_chosen(backend: Backend) -> Outcome {
    let gpu = Gpu::new(backend, Mode::Strict);
    let module = gpu.module(OVERRIDES);
    for (name, constants, expected) in [
        ("up", &[("width", 2.0)][..], [1, 1, 0, 0]),
        ("up", &[("width", 3.0), ("7", 4.0)], [4, 4, 4, 0]),
        ("down", &[("width", 3.0), ("7", 4.0)], [6, 6, 6, 0]),
    ] {
        let (pipeline, out) =
            (specialized(&gpu, &module, Some(name), constants), gpu.words(&[0; 4]));
        assert_ours(&pipeline);
        gpu.dispatch(
            &pipeline,
            &[&gpu.group(&pipeline.get_bind_group_layout(0), &[(0, out.as_entire_binding())])],
        );
        assert_eq!(gpu.read(&out), expected);
    }
    Ok(())
}

fn equal_requests_share_a_translation(backend: Backend) -> Outcome {
    let gpu = Gpu::new(backend, Mode::Strict);
    let module = gpu.module(OVERRIDES);
    let translations_after = |name, constants: &[_]| {
        specialized(&gpu, &module, Some(name), constants);
        statistics(&gpu).unwrap().translations
    };
    assert_eq!(translations_after("up", &[("width", 2.0), ("7", 4.0)]), 1);
    assert_eq!(translations_after("up", &[("7", 4.0), ("width", 2.0)]), 1);
    assert_eq!(translations_after("up", &[("7", 5.0), ("width", 2.0)]), 2);
    assert_eq!(translations_after("down", &[("7", 5.0), ("width", 2.0)]), 3);

    // Layouts count by what they hold.
    let module = gpu.module("@group(0) @binding(1) var<uniform> x: u32; @compute @workgroup_size(1) fn main() { _ = x; }");
    let translations_with = |entries: &[_]| {
        let layout = gpu.layout(&[&gpu.group_layout(entries)], 0);
        assert_ours(&gpu.create_compute_pipeline(&compute_descriptor(&module, Some(&layout))));
        statistics(&gpu).unwrap().translations
    };
    assert_eq!(translations_with(&[entry(1, UNIFORM)]), 4);
    assert_eq!(translations_with(&[entry(1, UNIFORM)]), 4);
    assert_eq!(translations_with(&[entry(0, UNIFORM), entry(1, UNIFORM)]), 5);
    assert_eq!(statistics(&gpu).unwrap().pipelines_by_wgslc, 7);
    Ok(())
}

const GIVES_TWO: &str = "
    struct Out { @builtin(position) at: vec4f, @location(0) unread: vec3f, @location(3) @interpolate(flat) word: u32 }
    @vertex fn main(@builtin(vertex_index) index: u32) -> Out {
      return Out(vec4f(f32(index & 1) * 4 - 1, f32(index & 2) * 2 - 1, 0, 1), vec3(1), 42);
    }";
const TAKES_ONE: &str = "@fragment fn main(@location(3) @interpolate(flat) word: u32) -> @location(0) u32 { return word; }";

fn link(gpu: &Gpu, vertex: &ShaderModule, fragment: &ShaderModule) -> RenderPipeline {
    let fragment = Some(fragment_state(fragment));
    gpu.create_render_pipeline(&RenderPipelineDescriptor {
        fragment,
        ..render_descriptor(vertex, None)
    })
}

fn drawn_by(gpu: &Gpu, pipeline: &RenderPipeline) -> Vec<u32> {
    gpu.draw(1, |pass| {
        pass.set_pipeline(pipeline);
        pass.draw(0..3, 0..1);
    })
}

fn stages_may_come_from_different_modules(backend: Backend) -> Outcome {
    let gpu = Gpu::new(backend, Mode::Strict);
    let pipeline = link(&gpu, &gpu.module(GIVES_TWO), &gpu.module(TAKES_ONE));
    assert_ours(&pipeline);
    assert_eq!(drawn_by(&gpu, &pipeline), [42]);
    Ok(())
}

/// A module of the real device stands for one in SPIR-V or GLSL, which takes the same path.
fn a_stage_of_wgpus_leaves_the_pipeline_to_wgpu(backend: Backend) -> Outcome {
    let gpu = Gpu::new(backend, Mode::Strict);
    let real = Gpu { device: wgslc_wgpu::real_device(&gpu).clone(), ..gpu.clone() };
    let pipeline = link(&gpu, &gpu.module(GIVES_TWO), &real.module(TAKES_ONE));
    assert_left_to_wgpu(&pipeline, "not WGSL");
    assert_eq!(drawn_by(&gpu, &pipeline), [42]);

    let beyond_naga =
        gpu.module(&format!("{GIVES_TWO} fn f() {{ var v: vec2u; v.yx = vec2(1, 2); }}"));
    gpu.refuses("wgpu cannot compile", || link(&gpu, &beyond_naga, &real.module(TAKES_ONE)));
    Ok(())
}

/// Asserts that wgslc refuses a pipeline with `text` whether or not it is strict, that plain wgpu
/// refuses it too, and that what comes back cannot be used.
#[track_caller]
fn all_refuse<P: Usable>(
    backend: Backend,
    features: Features,
    text: &str,
    create: impl Fn(&Gpu) -> P,
) {
    for mode in [Mode::Strict, Mode::Lenient, Mode::PlainWgpu] {
        let gpu = match features.is_empty() {
            true => Gpu::new(backend, mode),
            false => match Gpu::with(backend, mode, features) {
                Ok(gpu) => gpu,
                Err(_) => return,
            },
        };
        let pipeline =
            gpu.refuses(if mode == Mode::PlainWgpu { "" } else { text }, || create(&gpu));
        gpu.refuses("is invalid", || pipeline.use_on(&gpu));
    }
}

trait Usable {
    fn use_on(&self, gpu: &Gpu);
}

impl Usable for ComputePipeline {
    fn use_on(&self, gpu: &Gpu) {
        gpu.dispatch(self, &[]);
    }
}

impl Usable for RenderPipeline {
    fn use_on(&self, gpu: &Gpu) {
        drawn_by(gpu, self);
    }
}

const NONE: Features = Features::empty();

fn a_shader_must_fit_its_layout(backend: Backend) -> Outcome {
    let [float, unfilterable] =
        [true, false].map(|filterable| texture_type(TextureSampleType::Float { filterable }));
    let storage = |access, format| BindingType::StorageTexture {
        access,
        format,
        view_dimension: TextureViewDimension::D2,
    };
    let write = storage(StorageTextureAccess::WriteOnly, TextureFormat::R32Uint);
    let sampler = BindingType::Sampler(SamplerBindingType::Filtering);
    let hidden = BindGroupLayoutEntry { visibility: ShaderStages::FRAGMENT, ..entry(0, UNIFORM) };
    let cases = [
        ("var<uniform> x: u32", entry(1, UNIFORM)),
        ("var<uniform> x: u32", hidden),
        ("var<uniform> x: u32", entry(0, READ_ONLY)),
        ("var<uniform> x: u32", entry(0, float)),
        ("var<uniform> x: vec4u", entry(0, buffer_type(BufferBindingType::Uniform, 12))),
        ("var<storage, read_write> x: u32", entry(0, READ_ONLY)),
        ("var x: texture_2d<u32>", entry(0, float)),
        ("var x: texture_3d<f32>", entry(0, float)),
        ("var x: texture_multisampled_2d<f32>", entry(0, unfilterable)),
        ("var x: texture_depth_2d", entry(0, float)),
        ("var x: texture_storage_2d<r32sint, write>", entry(0, write)),
        ("var x: sampler_comparison", entry(0, sampler)),
    ];
    for (declaration, entry) in cases {
        // For wgpu 30, naming a texture or a sampler is no use of it.
        let used = match declaration.split_once(": ").unwrap().1 {
            "sampler_comparison" => "take(x)",
            ty if ty.starts_with("texture") => "_ = textureDimensions(x)",
            _ => "let value = x",
        };
        let source = format!(
            "@group(0) @binding(0) {declaration};
             fn take(given: sampler_comparison) {{}}
             @compute @workgroup_size(1) fn main() {{ {used}; }}"
        );
        all_refuse(backend, NONE, "`x`", |gpu| {
            gpu.compute(&source, Some(&gpu.layout(&[&gpu.group_layout(&[entry])], 0)))
        });
    }
    all_refuse(backend, NONE, "`image`", |gpu| {
        let source = "
            @group(0) @binding(0) var image: texture_2d<f32>;
            @group(0) @binding(1) var smoothly: sampler;
            @compute @workgroup_size(1) fn main() { _ = textureSampleLevel(image, smoothly, vec2(0), 0); }";
        let group = gpu.group_layout(&[entry(0, unfilterable), entry(1, sampler)]);
        gpu.compute(source, Some(&gpu.layout(&[&group], 0)))
    });
    let source = "var<immediate> x: vec2u; @compute @workgroup_size(1) fn main() { let y = x.y; }";
    if let Ok(gpu) = Gpu::with(backend, Mode::Lenient, Features::IMMEDIATES) {
        gpu.refuses("`x`", || gpu.compute(source, Some(&gpu.layout(&[], 4))));
    }
    Ok(())
}

/// wgpu does not check this, and lets the shader read past the descriptors.
fn a_binding_array_must_fit_its_layout(backend: Backend) -> Outcome {
    let source = "
        enable wgpu_binding_array;
        @group(0) @binding(0) var images: binding_array<texture_2d<u32>, 4>;
        @compute @workgroup_size(1) fn main() { _ = textureDimensions(images[3]); }";
    let gpu = Gpu::with(backend, Mode::Lenient, Features::TEXTURE_BINDING_ARRAY)?;
    let with = |count: u32| {
        let entry = BindGroupLayoutEntry {
            count: count.try_into().ok(),
            ..entry(0, texture_type(TextureSampleType::Uint))
        };
        gpu.compute(source, Some(&gpu.layout(&[&gpu.group_layout(&[entry])], 0)))
    };
    gpu.refuses("`images`", || with(0));
    gpu.refuses("`images`", || with(3));
    assert_ours(&with(4));
    assert_ours(&with(5));
    Ok(())
}

fn entry_points_and_constants_must_exist(backend: Backend) -> Outcome {
    let source = format!("{OVERRIDES}{COVER}");
    for (text, name, constants) in [
        ("`sideways`", Some("sideways"), &[("width", 1.0)][..]),
        ("`cover`", Some("cover"), &[]),
        ("entry point", None, &[("width", 1.0)]),
        ("missing-override", Some("up"), &[]),
        ("invalid-override", Some("up"), &[("width", -1.0)]),
    ] {
        all_refuse(backend, NONE, text, |gpu| {
            specialized(gpu, &gpu.module(&source), name, constants)
        });
    }
    Ok(())
}

fn limits_hold(backend: Backend) -> Outcome {
    for (text, source) in [
        ("maxComputeWorkgroupSizeZ", "@compute @workgroup_size(1, 1, 65) fn main() {}"),
        ("maxComputeInvocationsPerWorkgroup", "@compute @workgroup_size(16, 17) fn main() {}"),
        (
            "maxBindGroups",
            "@group(4) @binding(0) var<uniform> x: u32; @compute @workgroup_size(1) fn main() { _ = x; }",
        ),
    ] {
        all_refuse(backend, NONE, text, |gpu| gpu.compute(source, None));
    }
    let gpu = Gpu::new(backend, Mode::Strict);
    let source =
        "var<workgroup> x: array<u32, 4097>; @compute @workgroup_size(1) fn main() { _ = x[0]; }";
    gpu.refuses("maxComputeWorkgroupStorageSize", || gpu.compute(source, None));
    let source = "override width = 1; @compute @workgroup_size(width) fn main() {}";
    gpu.refuses("maxCompute", || specialized(&gpu, &gpu.module(source), None, &[("width", 257.0)]));
    all_refuse(backend, NONE, "maxInterStageShaderVariables", |gpu| {
        gpu.render(
            &format!("{GIVES_TWO} {}", TAKES_ONE.replace("main", "other"))
                .replace("location(3)", "location(16)"),
            None,
        )
    });
    Ok(())
}

fn vertex_buffers_must_fit(backend: Backend) -> Outcome {
    let source = "
        @vertex fn vertex(@location(1) place: vec4f) -> @builtin(position) vec4f { return place; }
        @fragment fn fragment() -> @location(0) u32 { return 1; }";
    for attributes in [vertex_attr_array![0 => Float32x4], vertex_attr_array![1 => Uint32x4]] {
        all_refuse(backend, NONE, "place", |gpu| {
            let module = gpu.module(source);
            let mut descriptor = render_descriptor(&module, None);
            let buffers = [Some(VertexBufferLayout {
                array_stride: 16,
                step_mode: VertexStepMode::Vertex,
                attributes: &attributes,
            })];
            descriptor.vertex.buffers = &buffers;
            gpu.create_render_pipeline(&descriptor)
        });
    }
    Ok(())
}

fn stages_must_fit_each_other(backend: Backend) -> Outcome {
    for input in [
        "@location(1) given: vec3f",
        "@location(0) given: vec4f",
        "@location(0) @interpolate(flat) given: vec3f",
        "@location(0) @interpolate(perspective, centroid) given: vec3f",
        "@location(3) @interpolate(flat) given: i32",
    ] {
        let fragment = format!("@fragment fn main({input}) -> @location(0) u32 {{ return 1; }}");
        all_refuse(backend, NONE, "given", |gpu| {
            link(gpu, &gpu.module(GIVES_TWO), &gpu.module(&fragment))
        });
    }
    Ok(())
}

fn outputs_must_fit_their_targets(backend: Backend) -> Outcome {
    let create = |gpu: &Gpu, result: &str, target: ColorTargetState| {
        let ty = result.rsplit(' ').next().unwrap();
        let module =
            gpu.module(&format!("{COVER} @fragment fn main() -> {result} {{ return {ty}(); }}"));
        let targets = &[Some(target)];
        let fragment = Some(FragmentState { targets, ..fragment_state(&module) });
        gpu.create_render_pipeline(&RenderPipelineDescriptor {
            fragment,
            ..render_descriptor(&module, None)
        })
    };
    let blended = |format, src_factor| {
        let color = BlendComponent { src_factor, ..BlendComponent::REPLACE };
        ColorTargetState {
            format,
            blend: Some(BlendState { color, alpha: BlendComponent::REPLACE }),
            write_mask: ColorWrites::ALL,
        }
    };
    let (rgba, ours) = (TextureFormat::Rgba8Unorm, "test.wgsl");
    all_refuse(backend, NONE, ours, |gpu| create(gpu, "@location(0) vec4u", rgba.into()));
    all_refuse(backend, NONE, ours, |gpu| create(gpu, "@location(0) vec3f", rgba.into()));
    let unwritten = ColorTargetState { write_mask: ColorWrites::empty(), ..rgba.into() };
    all_refuse(backend, NONE, ours, |gpu| {
        create(gpu, "@builtin(frag_depth) f32", unwritten.clone())
    });
    all_refuse(backend, Features::DUAL_SOURCE_BLENDING, ours, |gpu| {
        create(gpu, "@location(0) vec4f", blended(rgba, BlendFactor::Src1))
    });
    if cfg!(not(feature = "wgpu-30")) {
        all_refuse(backend, NONE, ours, |gpu| create(gpu, "@location(1) vec4f", rgba.into()));
    }
    // wgpu 30 accepts these two, so only a strict device must refuse them.
    let gpu = Gpu::new(backend, Mode::Strict);
    gpu.refuses(ours, || create(&gpu, "@location(1) vec4f", rgba.into()));
    gpu.refuses(ours, || {
        create(&gpu, "@location(0) f32", blended(TextureFormat::R8Unorm, BlendFactor::SrcAlpha))
    });
    assert_ours(&create(&gpu, "@location(0) vec4f", TextureFormat::R8Unorm.into()));
    Ok(())
}

fn wgpu_still_checks_the_rest(backend: Backend) -> Outcome {
    all_refuse(backend, NONE, "ample count 3", |gpu| {
        let module =
            gpu.module(&format!("{COVER} @fragment fn main() -> @location(0) u32 {{ return 1; }}"));
        let multisample = MultisampleState { count: 3, ..Default::default() };
        gpu.create_render_pipeline(&RenderPipelineDescriptor {
            multisample,
            ..render_descriptor(&module, None)
        })
    });
    Ok(())
}
