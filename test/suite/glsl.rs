//! What the GLSL backend promises beyond its expectation files.

use serde_json::{Value, json};
use wgslc::{Module, Options, Target};

use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    a_suffix_chooses_the_entry_points_of_its_stage,
    a_suffix_of_a_missing_stage_is_wrong_usage,
    the_library_wants_one_entry_point,
    each_pair_has_a_unit_on_which_stages_agree,
    the_host_is_told_each_block_and_what_the_helper_block_counts,
    a_feature_names_the_lowest_versions_that_have_it,
    an_extension_is_enabled_only_where_the_version_needs_it,
    wide_scalars_need_a_desktop_version,
    a_binding_array_is_refused,
    a_location_that_glslang_cannot_hold_is_refused,
    a_cooperating_function_has_its_own_pairs,
    stages_never_share_the_name_of_a_block,
    plain_uniforms_have_names_and_no_slots,
    a_vertex_shader_declares_its_views,
    a_fetched_target_has_one_kind_of_number,
];

const STAGES: &str = include_str!("../tint/glsl/combined_samplers.wgsl");

/// The interface of each entry point.
fn interfaces(source: &str, flags: &str) -> Vec<Value> {
    let sandbox = Sandbox::new(&[("a.wgsl", source)]);
    sandbox.run(&format!("a.wgsl -o a.glsl --reflect a.json {flags}"), 0);
    let reflection: Value = serde_json::from_str(&sandbox.read("a.json")).unwrap();
    let outputs = reflection["outputs"].as_array().unwrap();
    outputs.iter().map(|output| output["entry_points"][0]["glsl"].clone()).collect()
}

fn a_suffix_chooses_the_entry_points_of_its_stage() {
    let sandbox = Sandbox::new(&[("a.wgsl", STAGES)]);
    sandbox.run("a.wgsl -o a.vert -o a.frag -o all.glsl", 0);
    assert_contains(&sandbox.read("a.vert"), "gl_Position");
    assert_contains(&sandbox.read("a.frag"), "gl_FragCoord");
    assert_eq!(sandbox.read("all.displace.glsl"), sandbox.read("a.vert"));
    assert_eq!(sandbox.read("all.shade.glsl"), sandbox.read("a.frag"));
}

fn a_suffix_of_a_missing_stage_is_wrong_usage() {
    let sandbox = Sandbox::new(&[("a.wgsl", STAGES)]);
    assert_contains(&sandbox.run("a.wgsl -o a.comp", 2).stderr, "no compute entry point");
    assert_contains(&sandbox.run("a.wgsl -o a.vert --entry-point shade", 2).stderr, "no vertex");
    assert_contains(&sandbox.run("a.wgsl -o a.frag --entry-point shad", 1).stderr, "`shade`");
}

fn the_library_wants_one_entry_point() {
    let module = Module::new("a.wgsl", STAGES).unwrap();
    let refusal = module.compile(Target::Glsl, &Options::default()).unwrap_err();
    assert_contains(&refusal.to_string(), "holds one entry point");
}

fn each_pair_has_a_unit_on_which_stages_agree() {
    let [vertex, fragment] = &interfaces(STAGES, "--bind 0:0=5")[..] else { panic!("two stages") };
    let pair = |name, texture, sampler, slot| {
        let sampler = json!({"group": 1, "binding": sampler});
        json!({"name": name, "resource": "declared", "group": 0, "binding": texture, "sampler": sampler, "slot": slot})
    };
    let load =
        json!({"name": "shadows", "resource": "declared", "group": 0, "binding": 1, "slot": 7});
    assert_eq!(vertex["textures"], json!([pair("heights_blended_vs", 0, 1, 6)]));
    assert_eq!(
        fragment["textures"],
        json!([load, pair("shadows_closer", 1, 2, 0), pair("heights_nearest", 0, 0, 5)])
    );
}

fn the_host_is_told_each_block_and_what_the_helper_block_counts() {
    let source = "
        @group(2) @binding(3) var<storage, read_write> out: u32;
        @group(1) @binding(0) var mipmapped: texture_2d<f32>;
        var<immediate> extra: u32;
        @compute @workgroup_size(1) fn main() { out = textureNumLevels(mipmapped) + extra; }";
    let expected = json!({
        "uniform_blocks": [
            {"name": "extra_block", "resource": "immediates", "slot": 0},
            {"name": "system_values_block", "resource": "helper_block", "slot": 1},
        ],
        "storage_blocks": [
            {"name": "out_block", "resource": "declared", "group": 2, "binding": 3, "slot": 4},
        ],
        "textures": [],
        "images": [],
        "counted_textures": [{"group": 1, "binding": 0}],
    });
    assert_eq!(interfaces(source, "--bind 2:3=4"), [expected]);
    assert_eq!(interfaces(source, "--glsl-version 430")[0]["counted_textures"], json!([]));
}

fn a_feature_names_the_lowest_versions_that_have_it() {
    let source = "@fragment fn main() {\n  var grid: array<array<f32, 2>, 2>;\n}";
    let sandbox = Sandbox::new(&[("a.wgsl", source)]);
    let refusal = sandbox.run("a.wgsl --format glsl --glsl-version 300es", 1).stderr;
    for part in ["GLSL 300es does not support arrays of arrays", "a.wgsl:2:7", "310es and 430"] {
        assert_contains(&refusal, part);
    }
}

fn an_extension_is_enabled_only_where_the_version_needs_it() {
    let source = "enable f16; @fragment fn main(@builtin(sample_index) index: u32) {}";
    let extensions = |version| {
        let command = format!("a.wgsl --format glsl --glsl-version {version}");
        let text = Sandbox::new(&[("a.wgsl", source)]).run(&command, 0).stdout;
        text.lines().filter(|line| line.starts_with("#extension")).collect::<String>()
    };
    assert_eq!(extensions("310es"), "#extension GL_OES_sample_variables : require");
    assert_eq!(extensions("320es"), "");
}

fn wide_scalars_need_a_desktop_version() {
    let cases = [("frexp(1.5lf)", "`f64`", "330", "400"), ("1lu", "`i64`", "320es", "450")];
    for (value, name, version, lowest) in cases {
        let source = format!("@fragment fn main() {{\n  var wide = {value};\n}}");
        let sandbox = Sandbox::new(&[("a.wgsl", &source)]);
        let command = "a.wgsl --format glsl --enable int64,float64 --glsl-version";
        let refusal = sandbox.run(&format!("{command} {version}"), 1).stderr;
        for part in [&format!("does not support {name}"), "a.wgsl:2:7", lowest] {
            assert_contains(&refusal, part);
        }
        sandbox.run(&format!("{command} {lowest}"), 0);
    }
}

fn a_binding_array_is_refused() {
    let source = "enable wgpu_binding_array;
@group(0) @binding(0) var images: binding_array<texture_2d<f32>, 2>;
@fragment fn main() { let size = textureDimensions(images[1]); }";
    let refusal = Sandbox::new(&[("a.wgsl", source)]).run("a.wgsl --format glsl", 1).stderr;
    for part in ["GLSL cannot express a `binding_array`", "a.wgsl:2:27"] {
        assert_contains(&refusal, part);
    }
}

fn a_cooperating_function_has_its_own_pairs() {
    let source = "enable subgroups, wgslc_saturated_cooperation;
        @group(0) @binding(0) var image: texture_2d<f32>;
        @group(0) @binding(1) var near: sampler;
        @group(0) @binding(2) var soft: sampler;
        @group(0) @binding(3) var wrap: sampler;
        fn fetch(s: sampler, uv: vec2f) -> vec4f { return textureSampleLevel(image, s, uv, 0); }
        fn together(key: u32, uv: vec2f) -> vec4f { return fetch(soft, uv); }
        fn alone(key: u32, uv: vec2f) -> vec4f { return fetch(wrap, uv); }
        @fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
            return fetch(near, uv) + saturatedCooperation(together, alone, 0u, uv);
        }";
    let textures = interfaces(source, "")[0]["textures"].as_array().unwrap().clone();
    let unit = |pair: &Value| (pair["sampler"]["binding"].as_u64(), pair["slot"].as_u64());
    let mut units: Vec<_> = textures.iter().map(unit).collect();
    units.sort_unstable();
    assert_eq!(units, [(Some(1), Some(0)), (Some(2), Some(1)), (Some(3), Some(2))]);
}

fn stages_never_share_the_name_of_a_block() {
    let source = "
        @group(0) @binding(0) var<uniform> tint: vec4f;
        @group(0) @binding(1) var<uniform> tint_vs: f32;
        @vertex fn place() -> @builtin(position) vec4f { return tint; }
        @fragment fn shade() -> @location(0) f32 { return tint_vs; }";
    let [vertex, fragment] = &interfaces(source, "")[..] else { panic!("two stages") };
    assert_ne!(vertex["uniform_blocks"][0]["name"], fragment["uniform_blocks"][0]["name"]);
}

fn a_location_that_glslang_cannot_hold_is_refused() {
    let run = |location, version, status| {
        let source = format!("@fragment fn main(@location({location}) far: f32) {{}}");
        let command = format!("a.wgsl --format glsl --glsl-version {version}");
        Sandbox::new(&[("a.wgsl", &source)]).run(&command, status).stderr
    };
    run(4094, "310es", 0);
    run(4095, "300es", 0);
    assert_contains(&run(4095, "310es", 1), "a.wgsl:1:35");
}

fn plain_uniforms_have_names_and_no_slots() {
    let source = include_str!("../run/stage_io/plain_uniforms.wgsl");
    let stages = interfaces(source, "--immediates-as-uniform --preset wgpu");
    assert_eq!(stages[0]["first_instance"], "naga_vs_first_instance");
    assert_eq!(stages[0]["immediates"], json!({ "name": "given_vs", "count": 3 }));
    assert_eq!(stages[1]["immediates"], json!({ "name": "given", "count": 3 }));
    assert!(stages.iter().all(|stage| stage["uniform_blocks"] == json!([])));
}

fn a_vertex_shader_declares_its_views() {
    let source = "@vertex fn main() -> @builtin(position) vec4f { return vec4f(); }";
    let sandbox = Sandbox::new(&[("a.wgsl", source)]);
    let text = sandbox.run("a.wgsl --format glsl --view-count 4", 0).stdout;
    assert_contains(&text, "#extension GL_OVR_multiview2 : require");
    assert_contains(&text, "layout(num_views = 4) in;");
    sandbox.run("a.wgsl --format glsl --view-count 0", 2);
}

fn a_fetched_target_has_one_kind_of_number() {
    let source = "enable chromium_experimental_framebuffer_fetch;
        @fragment fn main(@color(0) old: u32) -> @location(0) f32 { return f32(old); }";
    let error = Sandbox::new(&[("a.wgsl", source)]).run("a.wgsl --format glsl", 1).stderr;
    assert_contains(&error, "target 0 is read and written as different kinds of number");
}
