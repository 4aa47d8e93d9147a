//! `wgslc::pipeline`, and the layouts of `--pull-vertices`.

use wgslc::pipeline::{
    ColorTarget, LayoutEntry, Pipeline, PipelineLayout, PipelineStage, Topology,
};
use wgslc::reflect::{
    Access, BindingType, BufferType, SampleType, SamplerType, TexelFormat, ViewDimension,
};
use wgslc::{Binding, DeviceLimit, Module, Options, Preset, Resource, Stage, Target};

use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    an_automatic_layout_serves_both_stages,
    stages_that_disagree_have_no_automatic_layout,
    each_resource_is_held_to_its_entry,
    draws_are_told_what_the_layout_leaves_open,
    inputs_are_held_to_what_comes_before,
    outputs_are_held_to_the_attachments,
    mesh_stages_are_held_to_each_other,
    a_stage_needs_one_entry_point,
    pulled_buffers_follow_the_other_resources,
    a_layout_that_does_not_fit_names_the_attribute,
];

const SOURCE: &str = "
    struct Push { gain: f32, tint: vec3f }
    var<immediate> push: Push;
    @group(0) @binding(0) var<storage> heights: array<vec4f>;
    @group(0) @binding(1) var ground: texture_2d<f32>;
    @group(0) @binding(2) var linear: sampler;
    @group(1) @binding(0) var marks: texture_storage_2d<r32float, write>;
    struct Between { @builtin(position) at: vec4f, @location(1) uv: vec2f }
    @vertex fn place(@location(0) cell: vec2u) -> Between {
        return Between(heights[cell.x] * push.gain, textureLoad(ground, cell, 0).xy);
    }
    @fragment fn shade(@location(1) uv: vec2f) -> @location(0) vec3f {
        textureStore(marks, vec2u(), vec4f());
        return textureSample(ground, linear, uv).rgb;
    }";
const BUFFERS: &str = r#"[null,
    {"arrayStride": 8, "attributes": [{"shaderLocation": 0, "offset": 4, "format": "uint16x2"}]}]"#;

fn at(group: u32, binding: u32) -> Binding {
    Binding { group, binding }
}

fn pipeline<'a>(vertex: &'a Module, fragment: &'a Module) -> Pipeline<'a> {
    let stages = [(vertex, Stage::Vertex), (fragment, Stage::Fragment)];
    let stages = stages.map(|(module, stage)| PipelineStage::new(module, stage, None).unwrap());
    let mut pipeline = Pipeline::new(stages);
    pipeline.vertex_buffers = serde_json::from_str(BUFFERS).unwrap();
    pipeline.targets = vec![Some(ColorTarget::new(TexelFormat::Rg8Unorm))];
    pipeline
}

/// The first error with this fragment shader once `change` is made to a valid pipeline, or `ok`.
fn verdict(fragment: &str, change: impl FnOnce(&mut Pipeline, &mut PipelineLayout)) -> String {
    let modules = [SOURCE, fragment].map(|source| Module::new("", source).unwrap());
    let mut pipeline = pipeline(&modules[0], &modules[1]);
    let mut layout = pipeline.auto_layout().unwrap();
    change(&mut pipeline, &mut layout);
    pipeline.check(&layout).map_or_else(|errors| errors[0].message.clone(), |_| "ok".to_owned())
}

fn texture(sample_type: SampleType) -> BindingType {
    BindingType::Texture { sample_type, view_dimension: ViewDimension::D2, multisampled: false }
}

fn storage(buffer_type: BufferType, min_binding_size: u64) -> BindingType {
    BindingType::Buffer { buffer_type, min_binding_size }
}

fn an_automatic_layout_serves_both_stages() {
    let module = Module::new("", SOURCE).unwrap();
    let mut pipeline = pipeline(&module, &module);
    let layout = pipeline.auto_layout().unwrap();
    assert_eq!((layout.entries.len(), layout.immediate_size), (4, 32));
    let heights = LayoutEntry::new([Stage::Vertex], storage(BufferType::ReadOnlyStorage, 16));
    assert_eq!(layout.entries[&at(0, 0)], heights);
    let ground = LayoutEntry::new([Stage::Vertex, Stage::Fragment], texture(SampleType::Float));
    assert_eq!(layout.entries[&at(0, 1)], ground);

    pipeline.stages.pop();
    let unsampled = pipeline.auto_layout().unwrap().entries[&at(0, 1)].ty;
    assert_eq!(unsampled, texture(SampleType::UnfilterableFloat));
}

fn stages_that_disagree_have_no_automatic_layout() {
    let other = "@group(0) @binding(0) var<uniform> u: f32; @fragment fn f() { _ = u; }";
    let modules = [SOURCE, other].map(|source| Module::new("", source).unwrap());
    let errors = pipeline(&modules[0], &modules[1]).auto_layout().unwrap_err();
    assert_eq!(
        errors[0].message,
        "`u`, at binding 0 of group 0, is a `uniform` buffer, but an earlier stage has a \
         `read-only-storage` buffer there"
    );
    assert_eq!(errors[0].location.as_ref().unwrap().column, 36);
}

fn each_resource_is_held_to_its_entry() {
    let with = |types: &[(Binding, BindingType)]| {
        verdict(SOURCE, |_, layout| {
            types.iter().for_each(|(at, ty)| layout.entries.get_mut(at).unwrap().ty = *ty)
        })
    };
    let marks = |access, format| {
        let view_dimension = ViewDimension::D2;
        [(at(1, 0), BindingType::StorageTexture { access, format, view_dimension })]
    };
    let nearest = (at(0, 2), BindingType::Sampler(SamplerType::NonFiltering));
    for (types, expected) in [
        (&[][..], "ok"),
        (&[(at(0, 0), storage(BufferType::ReadOnlyStorage, 64))], "ok"),
        (&[(at(0, 0), storage(BufferType::ReadOnlyStorage, 12))], "needs 16 bytes"),
        (&[(at(0, 0), storage(BufferType::Storage, 16))], "the layout has a `storage` buffer"),
        (&[(at(0, 1), texture(SampleType::Uint))], "has a `2d` texture of `uint`"),
        (&[(at(0, 1), texture(SampleType::UnfilterableFloat))], "the filtering sampler `linear`"),
        (&[(at(0, 1), texture(SampleType::Depth))], "the filtering sampler `linear`"),
        (&[(at(0, 1), texture(SampleType::Depth)), nearest], "ok"),
        (&[(at(0, 2), BindingType::Sampler(SamplerType::Comparison))], "a comparison sampler"),
        (&marks(Access::ReadWrite, TexelFormat::R32Float), "ok"),
        (&marks(Access::Read, TexelFormat::R32Float), "read-only storage texture"),
        (&marks(Access::Write, TexelFormat::Rg32Float), "of `rg32float`"),
    ] {
        assert_contains(&with(types), expected);
    }
    let changed = |change: fn(&mut PipelineLayout)| verdict(SOURCE, |_, layout| change(layout));
    assert_contains(&changed(|it| _ = it.entries.remove(&at(1, 0))), "is not in the layout");
    assert_contains(
        &changed(|it| _ = it.entries.get_mut(&at(0, 1)).unwrap().visibility.pop()),
        "is not visible to the fragment stage",
    );
    assert_contains(&changed(|it| it.entries.get_mut(&at(0, 2)).unwrap().count = Some(2)), "array");
    assert_contains(&changed(|it| it.immediate_size = 28), "`push` has 32 bytes");

    let array = "enable wgpu_binding_array;
        @group(2) @binding(0) var many: binding_array<texture_2d<f32>, 4>;
        @fragment fn f() -> @location(0) vec4f { return textureLoad(many[0], vec2u(), 0); }";
    let count =
        |count| verdict(array, |_, it| it.entries.get_mut(&at(2, 0)).unwrap().count = count);
    assert_eq!(count(Some(5)), "ok");
    assert_contains(&count(Some(3)), "has 4 elements, but the layout has 3");
}

fn draws_are_told_what_the_layout_leaves_open() {
    let module = Module::new("", SOURCE).unwrap();
    let pipeline = pipeline(&module, &module);
    let mut layout = pipeline.auto_layout().unwrap();
    assert!(pipeline.check(&layout).unwrap().buffer_sizes.is_empty());
    layout.entries.get_mut(&at(0, 0)).unwrap().ty = storage(BufferType::ReadOnlyStorage, 0);
    let needs = pipeline.check(&layout).unwrap();
    assert_eq!(needs.buffer_sizes, [(at(0, 0), 16)].into());
    assert_eq!(needs.immediate_bytes, [0..4, 16..28]);
}

fn inputs_are_held_to_what_comes_before() {
    for (input, expected) in [
        ("@location(1) @interpolate(perspective, center) a: vec2f", "ok"),
        ("@location(0) a: vec2f", "`a`, at location 0, is not written by `place`"),
        ("@location(1) a: vec3f", "is `vec3<f32>`, but `place` writes `vec2<f32>`"),
        ("@location(1) @interpolate(perspective, sample) a: vec2f", "(perspective, center)"),
    ] {
        let source = format!("@fragment fn f({input}) -> @location(0) vec2f {{ return vec2f(); }}");
        assert_contains(&verdict(&source, |_, _| ()), expected);
    }
    let changed = |change: fn(&mut Pipeline)| verdict(SOURCE, |pipeline, _| change(pipeline));
    assert_contains(&changed(|it| it.vertex_buffers.clear()), "has an attribute for `cell`");
    assert_contains(
        &changed(|it| it.vertex_buffers[1].as_mut().unwrap().attributes[0].offset = 2),
        "is at offset 2, which is not a multiple of 4",
    );
    let one_variable = |topology| {
        verdict(SOURCE, |it, _| {
            it.limits.set(DeviceLimit::MaxInterStageShaderVariables, 1);
            it.topology = topology;
        })
    };
    assert_eq!(one_variable(Topology::Lines), "ok");
    assert_contains(&one_variable(Topology::Points), "`maxInterStageShaderVariables` of 2");
}

fn outputs_are_held_to_the_attachments() {
    let target = |change: fn(&mut ColorTarget)| {
        verdict(SOURCE, |it, _| change(it.targets[0].as_mut().unwrap()))
    };
    assert_eq!(target(|it| it.format = TexelFormat::Rg11b10Ufloat), "ok");
    assert_contains(&target(|it| it.format = TexelFormat::Bgra8Unorm), "has 4 channels");
    assert_contains(&target(|it| it.format = TexelFormat::R8Sint), "takes `i32`");
    assert_contains(&target(|it| it.blends_by_alpha = true), "by the source's alpha");
    assert_contains(&target(|it| it.blends_second_source = true), "has no `@blend_src`");

    let second = |is_written, lenient| {
        verdict(SOURCE, |it, _| {
            it.allows_unwritten_targets = lenient;
            it.targets.push(it.targets[0]);
            it.targets[1].as_mut().unwrap().is_written = is_written;
        })
    };
    assert_contains(&second(true, false), "`shade` has no output at location 1");
    assert_eq!([second(false, false), second(true, true)], ["ok", "ok"]);

    let writing = |result: &str, has_depth, alpha_to_coverage| {
        verdict(&format!("@fragment fn f() -> {result} {{ return 1; }}"), |it, _| {
            (it.targets, it.has_depth, it.alpha_to_coverage) =
                (vec![], has_depth, alpha_to_coverage)
        })
    };
    assert_eq!(writing("@builtin(frag_depth) f32", true, true), "ok");
    assert_contains(&writing("@builtin(frag_depth) f32", false, false), "no depth attachment");
    assert_eq!(writing("@builtin(sample_mask) u32", false, false), "ok");
    assert_contains(&writing("@builtin(sample_mask) u32", false, true), "alpha into coverage");
}

fn mesh_stages_are_held_to_each_other() {
    let source = "enable wgpu_mesh_shader, primitive_index;
        struct Corner { @builtin(position) at: vec4f }
        struct Face { @builtin(triangle_indices) corners: vec3u, @location(0) @per_primitive tint: f32 }
        struct Made {
            @builtin(vertices) corners: array<Corner, 3>, @builtin(vertex_count) corner_count: u32,
            @builtin(primitives) faces: array<Face, 1>, @builtin(primitive_count) face_count: u32,
        }
        var<task_payload> payload: vec2f;
        var<workgroup> made: Made;
        @task @payload(payload) @workgroup_size(1)
        fn task() -> @builtin(mesh_task_size) vec3u { return vec3u(1); }
        @mesh(made) @payload(payload) @workgroup_size(1) fn mesh() {}
        @fragment fn fits(@location(0) @per_primitive tint: f32) {}
        @fragment fn smooth_tint(@location(0) tint: f32) {}
        @fragment fn numbered(@builtin(primitive_index) face: u32) {}";
    let module = Module::new("", source).unwrap();
    let verdict = |first: usize, fragment, topology| {
        let stages = [(Stage::Task, None), (Stage::Mesh, None), (Stage::Fragment, Some(fragment))];
        let stages = stages.map(|(stage, name)| PipelineStage::new(&module, stage, name).unwrap());
        let mut pipeline = Pipeline::new(stages[first..].to_vec());
        pipeline.topology = topology;
        pipeline.check(&PipelineLayout::default()).err().map(|errors| errors[0].message.clone())
    };
    assert_eq!(verdict(0, "fits", Topology::Triangles), None);
    for (first, fragment, topology, expected) in [
        (0, "fits", Topology::Lines, "makes triangles, but the pipeline draws lines"),
        (1, "fits", Topology::Triangles, "takes a payload of 8 bytes, but is given 0"),
        (0, "smooth_tint", Topology::Triangles, "`@per_primitive` in only one"),
        (0, "numbered", Topology::Triangles, "does not write the `primitive_index`"),
    ] {
        assert_contains(&verdict(first, fragment, topology).unwrap(), expected);
    }
}

fn a_stage_needs_one_entry_point() {
    let module = Module::new("", "@fragment fn a() {} @fragment fn b() {}").unwrap();
    let choose = |stage, name| match PipelineStage::new(&module, stage, name) {
        Ok(stage) => stage.entry_point().to_owned(),
        Err(errors) => errors[0].message.clone(),
    };
    assert_eq!(choose(Stage::Fragment, Some("b")), "b");
    assert_eq!(choose(Stage::Fragment, None), "the module has several fragment entry points");
    assert_eq!(choose(Stage::Vertex, Some("b")), "`b` is not a vertex entry point");
    assert_eq!(choose(Stage::Vertex, None), "the module has no vertex entry point");
}

fn pulled_buffers_follow_the_other_resources() {
    let module = Module::new("", SOURCE).unwrap();
    let slot = |target, preset| {
        let mut options = Options::default();
        options.pull_vertices = Some(serde_json::from_str(BUFFERS).unwrap());
        (options.entry_point, options.preset) = (Some("place".to_owned()), preset);
        let slots = module.compile(target, &options).unwrap().entry_points.remove(0).slots;
        let slot = slots[&Resource::VertexBuffer { index: 1 }];
        (slot.set, slot.index)
    };
    assert_eq!(slot(Target::Spirv, None), (Some(0), 3));
    // After `heights`, the immediate data and the sizes.
    assert_eq!(slot(Target::Msl, None), (None, 3));
    assert_eq!(slot(Target::Msl, Some(Preset::Wgpu)), (None, 29));
}

fn a_layout_that_does_not_fit_names_the_attribute() {
    let sandbox = Sandbox::new(&[("in.wgsl", SOURCE)]);
    let run = |from: &str, to: &str, status| {
        sandbox.write("buffers.json", BUFFERS.replace(from, to));
        sandbox
            .run("in.wgsl --pull-vertices buffers.json -o out.spv --depfile out.d", status)
            .stderr
    };
    assert_eq!(run("[null", "\u{feff}[null", 0), "");
    assert_contains(&sandbox.read("out.d"), "buffers.json");
    let attribute = "the `sint16x2` attribute at location 0 of vertex buffer 1 gives `i32`";
    assert_contains(&run("uint", "sint", 1), attribute);
    assert_contains(&run("16x2", "16x4", 1), "ends at byte 12 of an element of 8 bytes");
    assert_contains(&run(": 8", ": 10", 1), "is not a multiple of 4");
    assert_contains(&run("arrayStride", "stride", 2), "buffers.json: unknown field `stride`");
}
