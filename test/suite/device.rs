//! What a host says its device has and offers, and what an output needs of it.

use serde_json::{Value, json};
use wgslc::DeviceFeature::{self, *};
use wgslc::{DeviceFeatures, Extensions, Module, ModuleOptions, Offer, Options, Target};

use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    a_missing_feature_is_an_error_at_its_construct,
    only_the_chosen_entry_point_counts,
    a_uniform_index_needs_no_feature_however_it_is_lowered,
    a_long_index_does_not_overflow_the_stack,
    each_target_lists_its_needs,
    a_missing_extension_or_capability_is_an_error,
    robust_access_drops_only_its_own_checks,
    an_entry_point_can_be_renamed,
    the_page_lists_every_feature,
];

pub fn module(source: &str) -> Module {
    let mut options = ModuleOptions::default();
    (options.enabled_extensions, options.auto_bind) = (Extensions::all(), true);
    options.lenient = true;
    Module::with_options("a.wgsl", source, &options).unwrap_or_else(|errors| panic!("{errors}"))
}

/// A fragment shader with these declarations and this body, in which `i` is not uniform.
pub fn fragment(declarations: &str, body: &str) -> String {
    format!("{declarations} @fragment fn main(@location(0) @interpolate(flat) i: u32) {{ {body} }}")
}

const POINTS: &str = "
struct Vertex { @builtin(position) at: vec4f }
struct Point { @builtin(point_index) x: u32 }
struct Mesh {
    @builtin(vertices) vertices: array<Vertex, 1>,
    @builtin(primitives) points: array<Point, 1>,
    @builtin(vertex_count) vertex_count: u32,
    @builtin(primitive_count) point_count: u32,
}
var<workgroup> mesh: Mesh;
@mesh(mesh) @workgroup_size(1) fn main() {}";

/// A shader that needs `feature`, and the text that an error is to point at.
fn probe(feature: DeviceFeature) -> (String, &'static str) {
    let declaring = |declaration: &str| (fragment(declaration, "_ = x;"), "x");
    let buffer = |declaration: &str| (fragment(declaration, "_ = &x;"), "x");
    let input = |parameter| (format!("@fragment fn main({parameter}) {{}}"), "x");
    let vertex = |declaration| {
        let main = "@vertex fn main() -> @builtin(position) vec4f { return x; }";
        (format!("{declaration} {main}"), "x")
    };
    let array = |variable, element, access, blamed| {
        let declarations =
            format!("struct S {{ m: u32 }} {variable} x: binding_array<{element}, 2>;");
        (fragment(&declarations, &format!("let element = x[i]{access};")), blamed)
    };
    let vertex_input = |parameter| {
        format!("@vertex fn main({parameter}) -> @builtin(position) vec4f {{ return vec4f(); }}")
    };
    let compute = |body| format!("@compute @workgroup_size(32) fn main() {{ {body} }}");
    let canvas = "texture_storage_2d<r32uint, write>";
    match feature {
        ComputeShaders => ("@compute @workgroup_size(1) fn x() {}".into(), "x"),
        VertexStorage => vertex("var<storage> x: vec4f;"),
        VertexWritableStorage => vertex("var<storage, read_write> x: vec4f;"),
        FragmentStorage => declaring("var<storage> x: u32;"),
        FragmentWritableStorage => declaring(&format!("var x: {canvas};")),
        CubeArrays => declaring("var x: texture_depth_cube_array;"),
        ComparisonSamplers => declaring("var x: sampler_comparison;"),
        SampleShading => input("@builtin(sample_index) x: u32"),
        LinearInterpolation => input("@location(0) @interpolate(linear) x: f32"),
        Immediates => declaring("var<immediate> x: u32;"),
        ExternalTextures => declaring("var x: texture_external;"),
        Norm16StorageFormats => declaring("var x: texture_storage_2d<rg16snorm, write>;"),
        Bgra8Storage => declaring("var x: texture_storage_2d<bgra8unorm, write>;"),
        ClipDistances => {
            let source = "struct S { @builtin(position) at: vec4f, @builtin(clip_distances) x: array<f32, 1> }
                @vertex fn main() -> S { return S(); }";
            (source.into(), "x")
        }
        DualSourceBlending => {
            let source =
                "struct S { @location(0) @blend_src(0) x: f32, @location(0) @blend_src(1) y: f32 }
                @fragment fn main() -> S { return S(); }";
            (source.into(), "x")
        }
        PrimitiveIndex => input("@builtin(primitive_index) x: u32"),
        F16 => (fragment("", "_ = f16(i);"), "f16(i)"),
        Float64 => (fragment("", "let x = f64(i);"), "x"),
        Int64 => buffer("struct S { m: array<i64, 2> } var<storage> x: S;"),
        Int64AtomicMinMax => buffer("var<storage, read_write> x: atomic<u64>;"),
        Int64Atomics => {
            let body = "atomicMax(&x, 1); let old = atomicMin(&x, 2);";
            (fragment("var<storage, read_write> x: atomic<u64>;", body), "atomicMin(&x, 2)")
        }
        TextureAtomics => declaring("var x: texture_storage_2d<r32uint, atomic>;"),
        Int64TextureAtomics => declaring("var x: texture_storage_2d<r64uint, atomic>;"),
        Subgroups => (fragment("", "_ = subgroupAdd(i);"), "subgroupAdd(i)"),
        SubgroupSizeControl => {
            ("@compute @workgroup_size(4) @subgroup_size(4) fn x() {}".into(), "x")
        }
        TextureArrays => array("var", "sampler", "", "x"),
        StorageTextureArrays => array("var", canvas, "", "x"),
        UniformBufferArrays => array("var<uniform>", "S", ".m", "x"),
        StorageBufferArrays => array("var<storage>", "S", ".m", "x"),
        NonUniformTextureArrays => array("var", "texture_2d<f32>", "", "i"),
        NonUniformStorageTextureArrays => array("var", canvas, "", "i"),
        NonUniformUniformBufferArrays => array("var<uniform>", "S", ".m", "i"),
        NonUniformStorageBufferArrays => array("var<storage>", "S", ".m", "i"),
        AccelerationStructureArrays => array("var", "acceleration_structure", "", "x"),
        RayQueries => declaring("var x: acceleration_structure;"),
        RayVertexReturn => (fragment("", "var x: ray_query<vertex_return>;"), "x"),
        MeshShaders => (POINTS.into(), "main"),
        MeshPoints => (POINTS.into(), "x"),
        SubgroupMatrices => (compute("var x: subgroup_matrix_left<f32, 8, 8>;"), "x"),
        SubgroupBarrier => (compute("subgroupBarrier();"), "subgroupBarrier()"),
        VertexSubgroups => {
            let source =
                "@vertex fn x() -> @builtin(position) vec4f { return subgroupAdd(vec4f()); }";
            (source.into(), "x")
        }
        WideSubgroupOperands => (fragment("", "_ = subgroupAdd(u64(i));"), "subgroupAdd(u64(i))"),
        TexelBuffers => declaring("var x: texel_buffer<r32uint, read>;"),
        FramebufferFetch => input("@color(0) x: vec4f"),
        Int16 => (fragment("", "let x = u16(i);"), "x"),
        Multiview => input("@builtin(view_index) x: u32"),
        DrawIndex => (vertex_input("@builtin(draw_index) x: u32"), "x"),
        EarlyDepthTest => ("@fragment @early_depth_test(force) fn x() {}".into(), "x"),
        Barycentrics => input("@builtin(barycentric) x: vec3f"),
        PerVertexInputs => input("@location(0) @interpolate(per_vertex) x: array<f32, 3>"),
        Float32Atomics => buffer("var<storage, read_write> x: atomic<f32>;"),
        Float64VertexInputs => (vertex_input("@location(0) x: f64"), "x"),
        CoherentBuffers => buffer("@coherent var<storage, read_write> x: u32;"),
        VolatileBuffers => buffer("@volatile var<storage, read_write> x: u32;"),
        DebugPrintf => (fragment("", r#"debugPrintf("hello");"#), r#"debugPrintf("hello")"#),
        _ => panic!("{feature:?} has no probe"),
    }
}

fn a_missing_feature_is_an_error_at_its_construct() {
    for feature in DeviceFeatures::all().iter() {
        let (source, blamed) = probe(feature);
        let (module, mut options) = (module(&source), Options::default());
        let targets = [Target::Spirv, Target::Msl].into_iter();
        let output = targets.filter_map(|target| module.compile(target, &options).ok()).next();
        let needed = output.unwrap_or_else(|| panic!("no target takes {feature:?}")).needs.features;
        assert!(needed.contains(feature), "{feature:?} is not among {needed:?}");
        options.device.features = needed;
        module.check_pipeline(&options).unwrap();

        options.device.features.remove(feature);
        let checked = module.check_pipeline(&options).unwrap_err();
        for errors in [checked, module.compile(Target::Hlsl, &options).unwrap_err()] {
            assert_eq!(errors[0].code, "missing-feature");
            assert_contains(&errors[0].message, &format!("`{}`", feature.name()));
            let place = errors[0].location.as_ref().unwrap();
            assert_eq!(&source[place.bytes.clone()], blamed, "{feature:?}");
        }
    }
}

fn only_the_chosen_entry_point_counts() {
    let module = module(
        "var cubes: texture_cube_array<f32>;
         @fragment fn plain() {}
         @compute @workgroup_size(1) fn rich() { let half = f16(textureNumLayers(cubes)); }",
    );
    let mut options = Options::default();
    let needed = module.compile(Target::Msl, &options).unwrap().needs.features;
    assert_eq!(Vec::from_iter(needed.iter()), [ComputeShaders, CubeArrays, F16]);
    options.entry_point = Some("plain".into());
    options.device.features = DeviceFeatures::default();
    assert_eq!(module.compile(Target::Msl, &options).unwrap().needs.features.iter().count(), 0);
}

/// Signed division becomes a call, and an element that is passed on becomes a parameter.
fn a_uniform_index_needs_no_feature_however_it_is_lowered() {
    let declarations = "var x: binding_array<texture_2d<f32>, 4>; var<uniform> u: vec2i;
        fn read(image: texture_2d<f32>) -> vec4f { return textureLoad(image, vec2(0), 0); }";
    let module = module(&fragment(declarations, "let texel = read(x[u.x / u.y]);"));
    let mut options = Options::default();
    options.device.features.remove(NonUniformTextureArrays);
    for target in [Target::SpirvAssembly, Target::Hlsl] {
        assert!(!module.compile(target, &options).unwrap().text().unwrap().contains("NonUniform"));
    }
}

fn a_long_index_does_not_overflow_the_stack() {
    let body = format!("let element = x[i{}];", " + i".repeat(30_000));
    let module = module(&fragment("var x: binding_array<sampler, 2>;", &body));
    let mut options = Options::default();
    options.device.features.remove(NonUniformTextureArrays);
    assert_eq!(module.check_pipeline(&options).unwrap_err()[0].code, "missing-feature");
}

const HALVES: &str = "enable f16;
@group(0) @binding(0) var<storage, read_write> total: f16;
@compute @workgroup_size(1) fn main() { total += 1; }";

fn each_target_lists_its_needs() {
    let sandbox = Sandbox::new(&[("a.wgsl", HALVES)]);
    let outputs = "-o a.spv -o a.metal -o a.hlsl -o a.dxil -o a.comp --reflect a.json";
    let flags = "--shader-model 6.4 --device-offers robust-buffer-access";
    sandbox.run(&format!("a.wgsl {outputs} {flags}"), 0);
    let reflection: Value = serde_json::from_str(&sandbox.read("a.json")).unwrap();
    let listed = |key: &str| {
        let outputs = reflection["outputs"].as_array().unwrap();
        Value::from_iter(outputs.iter().map(|output| output["needs"][key].clone()))
    };
    let (features, robust) = (["compute-shaders", "f16"], ["robust-buffer-access"]);
    assert_eq!(listed("features"), json!([features, features, features, features, features]));
    assert_eq!(listed("offers"), json!([robust, [], robust, robust, robust]));
    assert_eq!(listed("shader_model"), json!([null, null, "6.2", "6.4", null]));
    let of_spirv = ["Float16", "Shader", "StorageBuffer16BitAccess"];
    assert_eq!(listed("capabilities"), json!([of_spirv, [], [], ["NATIVE_16BIT_OPS"], []]));
    let of_glsl = ["GL_EXT_shader_explicit_arithmetic_types_float16"];
    assert_eq!(listed("extensions"), json!([[], [], [], [], of_glsl]));
}

fn a_missing_extension_or_capability_is_an_error() {
    let sandbox = Sandbox::new(&[("a.wgsl", HALVES), ("w.toml", "device-features = ['f16']")]);
    for (flags, name, place) in [
        (
            "-o a.comp --device-extensions none",
            "GL_EXT_shader_explicit_arithmetic_types_float16",
            "a.wgsl:",
        ),
        ("-o a.dxil --shader-model 6.2 --device-capabilities WAVE_OPS", "NATIVE_16BIT_OPS", ""),
        ("--check --config w.toml", "compute-shaders", "a.wgsl:3:32"),
    ] {
        let message = sandbox.run(&format!("a.wgsl {flags}"), 1).stderr;
        assert_contains(&message, &format!("`{name}`, which the device lacks"));
        assert_contains(&message, place);
    }
    sandbox.run("a.wgsl -o a.dxil --shader-model 6.2 --device-capabilities NATIVE_16BIT_OPS", 0);
    assert_contains(&sandbox.run("a.wgsl --without-feature half", 2).stderr, "the names are");
}

fn robust_access_drops_only_its_own_checks() {
    let declarations = "var<storage> open: array<u32>; var<storage> fixed: array<u32, 4>;
        var image: texture_2d<u32>;
        var canvas: texture_storage_2d<r32uint, write>;";
    for (body, dropped_by) in [
        ("let x = open[i];", Some(Offer::RobustBufferAccess)),
        ("let x = textureLoad(image, vec2(i), 0);", Some(Offer::RobustImageAccess)),
        ("textureStore(canvas, vec2(i), vec4(1));", Some(Offer::RobustImageAccess)),
        ("let x = fixed[i];", None),
        ("let x = textureDimensions(image, i);", None),
    ] {
        let module = module(&fragment(declarations, body));
        for target in [Target::Spirv, Target::Hlsl, Target::Dxil, Target::Glsl, Target::Msl] {
            let code = |options: &Options| module.compile(target, options).unwrap().code;
            let mut unchecked = Options::default();
            unchecked.safety.bounds_checks = false;
            for offer in [Offer::RobustBufferAccess, Offer::RobustImageAccess] {
                let mut options = Options::default();
                options.device.offers.insert(offer);
                let is_dropped = dropped_by == Some(offer) && target != Target::Msl;
                let expected =
                    if is_dropped { code(&unchecked) } else { code(&Options::default()) };
                assert!(code(&options) == expected, "{body} {target:?} {offer:?}");
            }
        }
    }
    let module = module(&fragment(
        "var texels: texel_buffer<r32uint, read>;",
        "let x = textureLoad(texels, i);",
    ));
    let mut options = Options::default();
    let checked = module.compile(Target::Spirv, &options).unwrap().code;
    options.device.offers.insert(Offer::RobustImageAccess);
    assert!(module.compile(Target::Spirv, &options).unwrap().code == checked);

    // With an offset from the host, the view is longer than the binding.
    let sandbox = Sandbox::new(&[("a.wgsl", &fragment(declarations, "let x = open[i];"))]);
    let flags = "a.wgsl --auto-bind --format hlsl --dynamic-offset 0:0";
    let robust = sandbox.run(&format!("{flags} --device-offers robust-buffer-access"), 0).stdout;
    assert_eq!(robust, sandbox.run(flags, 0).stdout);
    assert_contains(&robust, "min(");
}

fn an_entry_point_can_be_renamed() {
    let module = module("fn start() {} @fragment fn shade() { start(); } @fragment fn other() {}");
    let mut options = Options::default();
    for name in ["start", "other", "two words", ""] {
        options.entry_point_names.insert("shade".into(), name.into());
        let verdict = module.compile(Target::Spirv, &options).map_err(|errors| errors[0].code);
        assert_eq!(verdict.err(), (name != "start").then_some("invalid-argument"), "{name}");
    }
    options.entry_point_names.insert("shade".into(), "start".into());
    options.entry_point = Some("shade".into());
    for target in [Target::SpirvAssembly, Target::Msl, Target::Hlsl, Target::DxilAssembly] {
        let output = module.compile(target, &options).unwrap();
        let entry = &output.entry_points[0];
        assert_eq!([&entry.source_name, &entry.name], ["shade", "start"]);
        assert_contains(
            output.text().unwrap(),
            if target == Target::SpirvAssembly { "\"start\"" } else { "start" },
        );
    }
}

fn the_page_lists_every_feature() {
    for feature in DeviceFeatures::all().iter() {
        assert_contains(
            include_str!("../../docs/hosts/device.md"),
            &format!("`{}`", feature.name()),
        );
    }
}
