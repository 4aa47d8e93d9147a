//! wgpu's extensions, and bindings that are left to the compiler.

use std::fs;

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    the_host_turns_on_and_forbids,
    the_examples_of_the_manual_are_valid,
    reflection_has_what_a_host_must_check,
    a_matrix_between_the_words_of_a_view_is_refused,
    only_a_matrix_that_may_be_unaligned_is_moved_by_components,
    metal_refuses_the_record_offset_of_a_hit,
    wide_types_have_their_layout,
    wide_texture_atomics_are_written_or_refused,
    resources_take_the_named_or_the_next_free_binding,
    a_shared_structure_gets_locations_that_are_free_in_every_shader,
    only_what_the_host_asks_for_is_chosen,
    a_named_slot_cannot_collide,
    only_vertex_inputs_get_locations,
];

const RESOURCES: &str = "
    var<uniform> camera: mat4x4f;
    @group(0) @binding(0) var image: texture_2d<f32>;
    var linear: sampler;
    var<storage, read_write> out: vec4f;
    @group(0) @binding(2) var<uniform> at: vec2f;
    var<uniform> bias: f32;
    @compute @workgroup_size(1) fn main() {
        out = camera * textureSampleLevel(image, linear, at, bias);
    }";

const INPUTS: &str = "
    struct Vertex { position: vec4f, @location(1) color: vec4f, @builtin(vertex_index) i: u32, uv: vec2f }
    @vertex fn plain(vertex: Vertex, scale: f32) -> @builtin(position) vec4f { return vec4f(); }
    @vertex fn skinned(@location(0) joints: vec4u, weights: vec4f, vertex: Vertex)
        -> @builtin(position) vec4f { return vec4f(); }";

fn reflect(source: &str, flags: &str) -> Value {
    let sandbox = Sandbox::new(&[("a.wgsl", source)]);
    sandbox.run(&format!("a.wgsl -o a.spv --reflect a.json {flags}"), 0);
    serde_json::from_str(&sandbox.read("a.json")).unwrap()
}

fn diagnose(source: &str, flags: &str, status: i32) -> String {
    Sandbox::new(&[("a.wgsl", source)]).run(&format!("--check a.wgsl {flags}"), status).stderr
}

/// The `keys` of each item of a list, by the item's name.
fn by_name(list: &Value, keys: &[&str]) -> Value {
    let entry = |item: &Value| {
        let values: Value = keys.iter().map(|&key| item[key].clone()).collect();
        (item["name"].as_str().unwrap().to_owned(), values)
    };
    list.as_array().unwrap().iter().map(entry).collect()
}

fn the_host_turns_on_and_forbids() {
    for (extension, source) in [
        ("int64", "var<private> a: u64;"),
        ("float64", "var<private> a: f64;"),
        ("texture_atomics", "alias T = texture_storage_2d<r32uint, atomic>;"),
        ("wgpu_binding_array", "alias A = binding_array<sampler>;"),
    ] {
        assert_contains(&diagnose(source, "", 1), &format!("enable {extension}"));
        assert_eq!(diagnose(source, &format!("--enable {extension}"), 0), "");
        let forbidden =
            diagnose(source, &format!("--enable {extension} --allow-extensions f16"), 1);
        assert_contains(&forbidden, &format!("does not allow the `{extension}` extension"));
    }
}

fn the_examples_of_the_manual_are_valid() {
    let flags = "--enable int64,texture_atomics,coherent_buffers,volatile_buffers";
    let mut count = 0;
    for page in fs::read_dir("docs/authors/extensions").unwrap() {
        let text = fs::read_to_string(page.unwrap().path()).unwrap();
        for example in text.split("```").filter_map(|block| block.strip_prefix("wgsl\n")) {
            assert_eq!(diagnose(example, flags, 0), "");
            count += 1;
        }
    }
    assert!(count > 10);
}

fn reflection_has_what_a_host_must_check() {
    let reflect = |name: &str| -> Value {
        let sandbox = Sandbox::new(&[]);
        sandbox.copy(&format!("test/tint/extensions/{name}.wgsl"), "a.wgsl");
        sandbox.run("a.wgsl --reflect a.json", 0);
        serde_json::from_str(&sandbox.read("a.json")).unwrap()
    };
    let bytes = &reflect("subgroup_matrices_of_bytes")["entry_points"][0];
    assert_eq!(
        bytes["subgroup_matrix_products"],
        json!([{"component": "i8", "result_component": "i32", "m": 8, "n": 8, "k": 16}])
    );
    let filled = json!({"role": "left", "component": "u8", "columns": 16, "rows": 8});
    assert!(bytes["subgroup_matrices"].as_array().unwrap().contains(&filled));

    let stages = &reflect("mesh_triangles")["entry_points"];
    let mesh = json!({"topology": "triangles", "max_vertices": 12, "max_primitives": 4});
    assert_eq!(
        by_name(stages, &["stage", "payload_size", "mesh"]),
        json!({"cull": ["task", 64, null], "build": ["mesh", 64, mesh], "shade": ["fragment", null, null]})
    );
    let outputs = by_name(&stages[1]["outputs"], &["location", "per_primitive"]);
    assert_eq!([&outputs["uv"], &outputs["material"]], [&json!([0, null]), &json!([2, true])]);

    let texels = by_name(&reflect("texel_buffers")["resources"], &["kind", "format", "access"]);
    assert_eq!(texels["colors"], json!(["texel_buffer", "rgba8unorm", "read-only"]));
    let scenes = by_name(&reflect("ray_query_vertices")["resources"], &["kind", "vertex_return"]);
    assert_eq!(scenes["scene"], json!(["acceleration_structure", true]));
}

fn a_matrix_between_the_words_of_a_view_is_refused() {
    for (element, offset, status) in
        [("f16", "2", 0), ("f16", "3", 1), ("f16", "id.x", 1), ("vec2h", "id.x", 0)]
    {
        let source = format!(
            "enable subgroup_matrix, f16;
            @group(0) @binding(0) var<storage, read_write> bytes: buffer;
            @compute @workgroup_size(32) fn main(@builtin(workgroup_id) id: vec3u) {{
                let view = bufferView<array<{element}>>(&bytes, 0);
                subgroupMatrixStore<row_major>(view, {offset}, subgroup_matrix_result<f16, 8, 8>(1), 8);
            }}"
        );
        let messages = Sandbox::new(&[("a.wgsl", &source)]).run("a.wgsl -o a.spv", status).stderr;
        assert_eq!(messages.contains("on whole words"), status == 1, "{messages}");
    }
}

fn only_a_matrix_that_may_be_unaligned_is_moved_by_components() {
    // Whether it is stored whole, and by components.
    for (array, offset, stride, ways) in [
        ("first", "4", "8", [true, false]),
        ("first", "row * 3 + 4", "max(id.y << 2, 8)", [true, false]),
        ("second", "3", "8", [true, false]),
        ("first", "id.x", "8", [true, true]),
        ("first", "row", "id.y * 2", [true, true]),
        ("first", "2", "8", [false, true]),
        ("first", "row", "9", [false, true]),
        ("second", "0", "8", [false, true]),
    ] {
        let source = format!(
            "enable subgroup_matrix;
            struct Data {{ first: array<f32, 257>, second: array<f32> }}
            @group(0) @binding(0) var<storage, read_write> data: Data;
            @compute @workgroup_size(32) fn main(@builtin(workgroup_id) id: vec3u) {{
                let row = id.x * 8;
                let ones = subgroup_matrix_result<f32, 8, 8>(1);
                subgroupMatrixStore<row_major>(&data.{array}, {offset}, ones, {stride});
            }}"
        );
        let text = Sandbox::new(&[("a.wgsl", &source)]).run("a.wgsl --format spvasm", 0).stdout;
        let found = ["OpCooperativeMatrixStoreKHR", "OpCooperativeMatrixLengthKHR"];
        assert_eq!(found.map(|it| text.contains(it)), ways, "{array}, {offset}, {stride}");
    }
}

fn metal_refuses_the_record_offset_of_a_hit() {
    let sandbox = Sandbox::new(&[]);
    sandbox.copy("test/run/ray_query/record_offset.wgsl", "a.wgsl");
    assert_contains(
        &sandbox.run("a.wgsl --format msl", 1).stderr,
        "MSL has no `sbt_record_offset`",
    );
}

fn wide_types_have_their_layout() {
    let reflection = reflect(
        "struct S { a: u32, b: atomic<i64>, c: vec3<u64>, d: f64, e: mat3x2<f64>, f: mat2x3<f64> }
         @group(0) @binding(0) var<storage, read_write> s: S;
         @compute @workgroup_size(1) fn main() { s.a = 1; }",
        "--enable int64,float64",
    );
    assert_eq!(
        by_name(&reflection["structs"][0]["members"], &["offset", "size"]),
        json!({ "a": [0, 4], "b": [8, 8], "c": [32, 24], "d": [56, 8], "e": [64, 48], "f": [128, 64] })
    );
}

fn wide_texture_atomics_are_written_or_refused() {
    let source = "@group(0) @binding(0) var image: texture_storage_2d<r64uint, atomic>;
        @compute @workgroup_size(1) fn main() { textureAtomicMax(image, vec2(0), 1lu << 40); }";
    let sandbox = Sandbox::new(&[("a.wgsl", source)]);
    let translate = |flags: &str, status| {
        sandbox.run(&format!("a.wgsl --enable int64,texture_atomics --format {flags}"), status)
    };
    let assembly = translate("spvasm", 0).stdout;
    for part in [
        "SPV_EXT_shader_image_int64",
        "Int64Atomics",
        "R64ui",
        "OpImageTexelPointer",
        "OpAtomicUMax",
    ] {
        assert_contains(&assembly, part);
    }
    assert_contains(&translate("hlsl --shader-model 6.6", 0).stdout, "RWTexture2D<uint64_t>");
    assert_contains(&translate("hlsl --shader-model 6.5", 1).stderr, "6.6");
    assert_contains(&translate("msl", 1).stderr, "need MSL 3.1");
    assert_contains(&translate("msl --msl-version 3.1", 0).stdout, "image.atomic_max(");
    assert_contains(&translate("glsl --glsl-version 460", 0).stdout, "u64image2D");
    assert_contains(&translate("glsl --glsl-version 320es", 1).stderr, "does not support");
}

fn resources_take_the_named_or_the_next_free_binding() {
    let flags = "--auto-bind --resource-binding bias=0:3 --resource-binding out=2:7 --resource-binding at=5:5";
    assert_eq!(
        by_name(&reflect(RESOURCES, flags)["resources"], &["group", "binding"]),
        json!({ "image": [0, 0], "camera": [0, 1], "at": [0, 2], "bias": [0, 3], "linear": [0, 4], "out": [2, 7] })
    );
}

fn a_shared_structure_gets_locations_that_are_free_in_every_shader() {
    let reflection = reflect(INPUTS, "--auto-bind --input-location weights=3");
    let locations =
        |entry: usize| by_name(&reflection["entry_points"][entry]["inputs"], &["location"]);
    assert_eq!(
        locations(0),
        json!({ "scale": [0], "color": [1], "position": [2], "uv": [4], "i": [null] })
    );
    assert_eq!(
        locations(1),
        json!({ "joints": [0], "color": [1], "position": [2], "weights": [3], "uv": [4], "i": [null] })
    );
}

fn only_what_the_host_asks_for_is_chosen() {
    let errors = diagnose(RESOURCES, "--resource-binding camera=1:0", 1);
    assert_contains(&errors, "`linear` needs a `@group` and a `@binding`");
    assert!(!errors.contains("`camera` needs"), "{errors}");
    assert_contains(&diagnose(INPUTS, "", 1), "needs a `@location`");
    assert_contains(&diagnose("@group(1) var s: sampler;", "--auto-bind", 1), "needs a `@binding`");
    let warnings = diagnose(RESOURCES, "--auto-bind --resource-binding camrea=1:0", 0);
    assert_contains(&warnings, "did you mean `camera`?");
}

fn a_named_slot_cannot_collide() {
    let errors = diagnose(RESOURCES, "--auto-bind --resource-binding camera=0:2", 1);
    assert_contains(&errors, "two resources at `@group(0) @binding(2)`");
    let errors = diagnose(INPUTS, "--auto-bind --input-location uv=0", 1);
    assert_contains(&errors, "`@location(0)` is used twice");
}

fn only_vertex_inputs_get_locations() {
    let vertex = |parameters| {
        format!(
            "struct V {{ a: f32 }} @vertex fn v({parameters}) -> @builtin(position) vec4f {{ return vec4f(); }}"
        )
    };
    let refusal = |source: String| diagnose(&source, "--auto-bind", 1);
    assert_contains(
        &refusal(vertex("v: V") + "@fragment fn f(v: V) {}"),
        "fragment shader needs a `@location`",
    );
    assert_contains(&refusal(vertex("flag: bool")), "holds a numeric scalar or vector");
    assert_contains(&refusal(vertex("one: V, two: V")), "is used twice");
    let members: String = (0..256).map(|index| format!("m{index}: f32,")).collect();
    let crowded = vertex("v: V, many: Many") + &format!("struct Many {{ {members} }}");
    assert_contains(&refusal(crowded), "no location below 256");
}
