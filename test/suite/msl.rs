//! What the MSL backend promises beyond its expectation files.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    many_workgroup_variables_take_one_argument_and_one_barrier,
    the_host_is_told_the_name_length_and_slots,
    a_kernel_that_declares_its_memory_needs_no_length,
    a_feature_names_the_version_that_it_needs,
    newer_versions_declare_matrices_and_respect_nans,
    the_sizes_buffer_counts_against_the_slot_limit,
    a_location_past_the_limit_is_refused,
    what_metal_lacks_of_64_bits_is_refused_where_it_stands,
    a_binding_array_takes_one_buffer_slot,
    a_kept_override_is_a_function_constant,
    the_host_is_told_where_offsets_and_sizes_go,
    each_extension_names_the_version_that_it_needs,
    a_coherent_buffer_is_atomic_until_metal_can_say_so,
    a_mesh_past_the_limits_is_refused,
];

/// In Metal the flag takes 1 byte, the point 16 from offset 16, and the weights 12 more.
const KERNEL: &str = "
    var<workgroup> flag: bool;
    var<workgroup> point: vec3f;
    var<workgroup> weights: array<f32, 3>;
    @group(1) @binding(7) var<storage, read_write> out: array<f32>;
    @compute @workgroup_size(2) fn main() { out[1] = point.x + weights[2] + f32(flag); }";

fn reflected_entry_point(flags: &str) -> Value {
    let sandbox = Sandbox::new(&[("a.wgsl", KERNEL)]);
    sandbox.run(&format!("a.wgsl -o a.metal --reflect a.json {flags}"), 0);
    let reflection: Value = serde_json::from_str(&sandbox.read("a.json")).unwrap();
    reflection["outputs"][0]["entry_points"][0].clone()
}

fn refusal(source: &str, flags: &str) -> String {
    Sandbox::new(&[("a.wgsl", source)]).run(&format!("a.wgsl --format msl {flags}"), 1).stderr
}

fn many_workgroup_variables_take_one_argument_and_one_barrier() {
    let source = include_str!("../tint/var/uses/many_workgroup_vars.wgsl");
    let text = Sandbox::new(&[("a.wgsl", source)]).run("a.wgsl --format msl", 0).stdout;
    assert_eq!(text.matches("[[threadgroup(").count(), 1);
    assert_eq!(text.matches("threadgroup_barrier(").count(), 1);
    assert_contains(&text, "threadgroup memory: 1600 bytes");
}

fn the_host_is_told_the_name_length_and_slots() {
    let entry_point = reflected_entry_point("--bind 1:7=4 --buffer-sizes-slot 9");
    assert_eq!(entry_point["name"], "main_");
    assert_eq!(entry_point["threadgroup_length"], 48);
    let slots = entry_point["slots"].as_array().unwrap();
    assert_eq!(slots.iter().map(|each| &each["slot"]["index"]).collect::<Vec<_>>(), [4, 9]);
}

fn a_kernel_that_declares_its_memory_needs_no_length() {
    let entry_point = reflected_entry_point("--threadgroup-in-kernel");
    assert_eq!(entry_point.get("threadgroup_length"), Some(&Value::Null));
}

fn a_feature_names_the_version_that_it_needs() {
    let source = "enable atomic_vec2u_min_max;
        @group(0) @binding(0) var<storage, read_write> least: atomic<vec2u>;
        @compute @workgroup_size(1) fn main() { atomicStoreMin(&least, vec2u(1, 2)); }";
    assert_contains(&refusal(source, "--msl-version 2.3"), "need MSL 2.4, but the target is 2.3");
}

fn newer_versions_declare_matrices_and_respect_nans() {
    let source = "var<workgroup> m: mat2x2f; @compute @workgroup_size(1) fn main() { m *= 2; }";
    let sandbox = Sandbox::new(&[("a.wgsl", source)]);
    let forms = ["2.4", "3.0", "3.2"].map(|version| {
        let command =
            format!("a.wgsl --format msl --threadgroup-in-kernel --msl-version {version}");
        let text = sandbox.run(&command, 0).stdout;
        ["threadgroup main_workgroup workgroup;", "math_mode(relaxed)"].map(|it| text.contains(it))
    });
    assert_eq!(forms, [[false, false], [true, false], [true, true]]);
}

fn the_sizes_buffer_counts_against_the_slot_limit() {
    let message = "`buffer_sizes` is given buffer slot 31, but the target has only 31";
    assert_contains(&refusal(KERNEL, "--bind 1:7=30"), message);
}

fn a_location_past_the_limit_is_refused() {
    let source = "@fragment fn main() -> @location(8) f32 { return 1; }";
    assert_contains(&refusal(source, ""), "location 8, but Metal has only 8 color attachments");
}

fn what_metal_lacks_of_64_bits_is_refused_where_it_stands() {
    let cases = [
        ("let old = atomicMax(&wide, 1);", "this 64-bit `atomicMax`", "a.wgsl:4:11"),
        ("atomicStore(&wide, 1);", "this 64-bit `atomicStore`", "a.wgsl:4:1"),
        ("atomicMin(&negative, 1);", "this 64-bit `atomicMin`", "a.wgsl:4:1"),
        ("var precise_one = 1.0lf;", "MSL has no `f64`", "a.wgsl:4:5"),
    ];
    for (statement, message, place) in cases {
        let source = format!(
            "@group(0) @binding(0) var<storage, read_write> wide: atomic<u64>;
            @group(0) @binding(1) var<storage, read_write> negative: atomic<i64>;
            @compute @workgroup_size(1) fn main() {{ atomicMin(&wide, 2);\n{statement} }}"
        );
        let refusal = refusal(&source, "--enable int64,float64");
        [message, place].into_iter().for_each(|part| assert_contains(&refusal, part));
    }
}

fn a_binding_array_takes_one_buffer_slot() {
    let source = "enable wgpu_binding_array;
        @group(0) @binding(0) var images: binding_array<texture_2d<f32>, 2048>;
        @group(0) @binding(1) var samplers: binding_array<sampler, 2048>;
        @group(0) @binding(2) var<uniform> choice: u32;
        @fragment fn main() -> @location(0) vec4f {
            return textureSample(images[choice], samplers[choice], vec2f());
        }";
    let text = Sandbox::new(&[("a.wgsl", source)]).run("a.wgsl --format msl", 0).stdout;
    for argument in ["* images [[buffer(0)]]", "* samplers [[buffer(1)]]", "choice [[buffer(2)]]"] {
        assert_contains(&text, argument);
    }
}

fn a_kept_override_is_a_function_constant() {
    let source = "@id(3) override gain = 1.5; @id(9) override count: u32;
        @fragment fn main() -> @location(0) f32 { return gain * f32(count); }";
    let sandbox = Sandbox::new(&[("a.wgsl", source)]);
    let text = sandbox.run("a.wgsl --format msl --keep-overrides", 0).stdout;
    assert_contains(&text, "constant uint count [[function_constant(9)]];");
    assert_contains(&text, "gain_or_default = is_function_constant_defined(gain) ? gain : 1.5f;");
    assert_contains(&text, "gain_or_default * float(count)");
}

fn the_host_is_told_where_offsets_and_sizes_go() {
    let binding = json!({ "group": 1, "binding": 7 });
    let size_at = |offset| {
        let buffer = json!({ "resource": "buffer_sizes" });
        json!({ "binding": binding, "kind": "length", "buffer": buffer, "offset": offset })
    };
    let offsets = json!({ "resource": "dynamic_offsets", "group": 1 });
    let offset =
        json!({ "binding": binding, "kind": "dynamic_offset", "buffer": offsets, "offset": 4 });
    let dynamic = "--dynamic-offset 0:0 --dynamic-offset 1:2 --dynamic-offset 1:7";
    let values = |flags: &str| reflected_entry_point(flags)["host_values"].clone();
    assert_eq!(values(dynamic), json!([]));
    assert_eq!(values("--buffer-size-index 1:7=5"), json!([size_at(20)]));
    assert_eq!(values(&format!("--argument-buffers {dynamic}")), json!([offset, size_at(0)]));
}

fn each_extension_names_the_version_that_it_needs() {
    let sources = [
        (include_str!("../tint/extensions/ray_queries.wgsl"), "2.4"),
        (include_str!("../tint/extensions/mesh_triangles.wgsl"), "3.0"),
        (include_str!("../tint/extensions/float_atomics.wgsl"), "3.0"),
        (include_str!("../tint/extensions/texture_atomics.wgsl"), "3.1"),
        (include_str!("../tint/extensions/debug_printf.wgsl"), "3.2"),
        (include_str!("../tint/extensions/per_vertex.wgsl"), "4.0"),
    ];
    for (source, version) in sources {
        let flags = "--enable float32_atomics,texture_atomics,int64 --msl-version 2.3";
        assert_contains(&refusal(source, flags), &format!("MSL {version}, but the target is 2.3"));
    }
}

fn a_coherent_buffer_is_atomic_until_metal_can_say_so() {
    let source = "@group(0) @binding(0) @coherent var<storage, read_write> seen: f32;
        @compute @workgroup_size(1) fn main() { seen += 1; }";
    let sandbox = Sandbox::new(&[("a.wgsl", source)]);
    let at = |version| {
        let flags = format!("--enable coherent_buffers --msl-version {version}");
        sandbox.run(&format!("a.wgsl --format msl {flags}"), 0).stdout
    };
    assert_contains(&at("3.1"), "atomic_store_explicit(");
    assert_contains(&at("3.2"), "coherent device float& seen");
}

fn a_mesh_past_the_limits_is_refused() {
    let source = include_str!("../tint/extensions/mesh_triangles.wgsl")
        .replace("array<Vertex, 12>", "array<Vertex, 257>");
    assert_contains(&refusal(&source, "--msl-version 3.0"), "257 vertices");
}
