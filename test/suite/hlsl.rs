//! What the HLSL backend promises beyond its expectation files.

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    fxc_gets_no_compound_assignment_of_booleans,
    a_buffer_may_hold_a_type_that_the_model_lacks,
    a_feature_names_the_model_that_it_needs,
    signed_arithmetic_is_done_unsigned,
    the_host_is_told_where_each_word_goes,
    wgpu_has_three_constants_and_offsets_for_each_group,
    only_an_index_that_may_differ_is_marked,
    wgpu_gets_its_semantic_and_its_views,
    fxc_is_refused_a_derivative_of_writable_memory,
    a_chosen_register_may_not_be_a_render_target,
    only_an_operand_that_may_be_infinite_is_hidden,
    only_a_lone_store_that_is_no_race_gets_no_loop,
    the_position_outranks_a_promise_about_depth,
    what_no_device_has_is_refused,
];

const MATERIAL: &str = "enable wgpu_binding_array;
    @group(0) @binding(0) var<storage> unused: f32;
    @group(0) @binding(1) var<storage> weights: array<f32>;
    @group(1) @binding(0) var filters: binding_array<sampler, 3>;
    @group(1) @binding(1) var shadow: sampler_comparison;
    @group(1) @binding(2) var depth: texture_depth_2d;
    @fragment fn main(@location(0) @interpolate(flat) i: u32) -> @location(0) f32 {
        return weights[i] * textureSample(depth, filters[i], vec2(0))
            * textureSampleCompare(depth, shadow, vec2(0), 0);
    }";

fn translate(source: &str, flags: &str) -> String {
    Sandbox::new(&[("a.wgsl", source)]).run(&format!("a.wgsl --format hlsl {flags}"), 0).stdout
}

fn refusal(source: &str, flags: &str) -> String {
    Sandbox::new(&[("a.wgsl", source)]).run(&format!("a.wgsl --format hlsl {flags}"), 1).stderr
}

/// Each as `kind of G:B at OFFSET in buffer`.
fn host_values(flags: &str) -> Vec<String> {
    let sandbox = Sandbox::new(&[("a.wgsl", MATERIAL)]);
    sandbox.run(&format!("a.wgsl -o a.hlsl --reflect a.json {flags}"), 0);
    let reflection: Value = serde_json::from_str(&sandbox.read("a.json")).unwrap();
    let spell = |value: &Value| {
        let (kind, binding, offset) = (&value["kind"], &value["binding"], &value["offset"]);
        let (group, binding) = (&binding["group"], &binding["binding"]);
        let buffer = &value["buffer"]["resource"];
        format!("{kind} of {group}:{binding} at {offset} in {buffer}").replace('"', "")
    };
    let values = reflection["outputs"][0]["entry_points"][0]["host_values"].as_array().unwrap();
    values.iter().map(spell).collect()
}

fn fxc_gets_no_compound_assignment_of_booleans() {
    let source = "var<private> flag: bool; var<private> flags: vec2<bool>;
        @compute @workgroup_size(1) fn main() { flag |= flags.x; flags &= vec2(flag, true); }";
    let text = translate(source, "--shader-model 5.1");
    assert_contains(&text, "flag = flag | flags.x;");
    assert_contains(&text, "flags = flags & bool2(flag, true);");
}

fn a_buffer_may_hold_a_type_that_the_model_lacks() {
    let source = "enable f16;
        struct Item { weight: f16, id: u32 }
        @group(0) @binding(0) var<storage, read_write> items: array<Item>;
        @compute @workgroup_size(1) fn main() { let all = &items; all[0].id = arrayLength(all); }";
    assert!(!translate(source, "--shader-model 5.1").contains("float16_t"));
    for stores in ["all[0].weight = 1;", "all[0] = all[1];"] {
        let source = source.replace("all[0].id = arrayLength(all);", stores);
        assert_contains(&refusal(&source, "--shader-model 5.1"), "does not have `f16`");
    }
}

fn a_feature_names_the_model_that_it_needs() {
    let check = |declaration: &str, statement: &str, model: &str, needed: &str| {
        let source = format!(
            "enable wgpu_binding_array; struct Block {{ word: u32 }}
             @group(0) @binding(0) {declaration};
             var<private> word: u32;
             @compute @workgroup_size(1) fn main() {{ {statement}; }}"
        );
        let flags = "--enable int64 --no-bounds-checks --shader-model";
        let help = format!("choose shader model {needed} or later");
        assert_contains(&refusal(&source, &format!("{flags} {model}")), &help);
        let text = translate(&source, &format!("{flags} {needed}"));
        assert!(text.starts_with(&format!("// shader model {needed}\n")), "{text}");
    };
    check("var<storage, read_write> it: u64", "it += 1", "5.1", "6.0");
    check("var<storage, read_write> it: atomic<i64>", "atomicAdd(&it, 1)", "6.5", "6.6");
    check("var<storage> it: binding_array<Block, 2>", "word = it[word].word", "5.0", "5.1");
    check("var<storage> it: binding_array<Block>", "word = it[0].word", "5.0", "5.1");
    check("var<uniform> it: binding_array<Block, 2>", "word = it[0].word", "5.0", "5.1");
}

/// Overflow is undefined in DXIL, which no judge runs.
fn signed_arithmetic_is_done_unsigned() {
    let source = "var<private> a: i32; var<private> b: i64; var<private> grows: vec2<bool>;
        @compute @workgroup_size(1) fn main() { grows = vec2(a + 1 > a, b + 1 > b); }";
    let text = translate(source, "--enable int64");
    assert_contains(&text, "asint(asuint(a) + 1u) > a");
    assert_contains(&text, "int64_t(uint64_t(b) + 1ull) > b");
}

fn the_host_is_told_where_each_word_goes() {
    let flags = "--dynamic-offset 0:0 --dynamic-offset 0:1 --host-length 0:1 --sampler-heap";
    let expected = [
        "dynamic_offset of 0:1 at 24 in helper_block",
        "length of 0:1 at 28 in helper_block",
        "sampler_index of 1:0 at 0 in sampler_indices",
        "sampler_index of 1:1 at 12 in sampler_indices",
    ];
    assert_eq!(host_values(flags), expected);
    let text = translate(MATERIAL, flags);
    assert_contains(&text, "comparison_sampler_heap[sampler_indices_1[3]]");
    assert_contains(&text, "sampler_heap[NonUniformResourceIndex(sampler_indices_1[");
    assert!(!text.contains("GetDimensions"), "{text}");
}

fn wgpu_has_three_constants_and_offsets_for_each_group() {
    let values = host_values("--preset wgpu --dynamic-offset 0:0 --dynamic-offset 0:1");
    assert_eq!(values[0], "dynamic_offset of 0:1 at 4 in dynamic_offsets");
    assert_contains(&translate(MATERIAL, "--preset wgpu"), "[2048] : register(s2048, space0)");

    let source = "@vertex fn main(@builtin(vertex_index) v: u32, @builtin(instance_index) i: u32)
        -> @builtin(position) vec4f { return vec4(f32(v), f32(i), 0, 1); }";
    let text = translate(source, "--preset wgpu");
    assert_contains(&text, "v + system_values.words.x");
    assert_contains(&text, "i + system_values.words.y");
}

fn only_an_index_that_may_differ_is_marked() {
    let source = "enable wgpu_binding_array;
        @group(0) @binding(0) var images: binding_array<texture_2d<f32>, 8>;
        @group(0) @binding(1) var<uniform> chosen: u32;
        fn corner(image: texture_2d<f32>) -> vec4f { return textureLoad(image, vec2(0), 0); }
        @fragment fn main(@location(0) @interpolate(flat) i: u32) -> @location(0) vec4f {
            return vec4f(textureDimensions(images[chosen]).xxxx) + corner(images[i]);
        }";
    let text = translate(source, "");
    assert_contains(&text, "images[min(chosen, 7u)]");
    assert_contains(&text, "images[NonUniformResourceIndex(image_index)]");
}

fn wgpu_gets_its_semantic_and_its_views() {
    let source = "
        @group(0) @binding(0) var heights: texture_storage_2d<r32float, read>;
        @group(0) @binding(1) var colors: texture_2d<f32>;
        @vertex fn main(@location(3) at: vec2u) -> @builtin(position) vec4f {
            return textureLoad(heights, at) + textureLoad(colors, at, 0);
        }";
    let (for_wgpu, plain) = (translate(source, "--preset wgpu"), translate(source, ""));
    assert_contains(&for_wgpu, "uint2 at : LOC3;");
    assert_contains(&for_wgpu, "RWTexture2D<float4> heights : register(u0, space0);");
    assert_contains(&for_wgpu, "\nTexture2D<float4> colors : register(t0, space0);");
    assert_contains(&plain, "uint2 at : TEXCOORD3;");
    assert_contains(&plain, "\nTexture2D<float4> heights : register(t0, space0);");
}

fn fxc_is_refused_a_derivative_of_writable_memory() {
    let shader = |body: &str| {
        format!(
            "struct Pair {{ a: f32, b: f32 }}
            @group(0) @binding(0) var<storage, read_write> cells: array<f32>;
            @group(0) @binding(1) var<storage, read_write> count: atomic<u32>;
            @group(0) @binding(2) var image: texture_storage_2d<r32float, read_write>;
            var<private> kept: f32;
            fn twice(x: f32) -> f32 {{ return x + x; }}
            fn slope(x: f32) -> f32 {{ return dpdy(x); }}
            fn fetch(to: ptr<function, f32>) {{ *to = cells[0]; }}
            fn keep() {{ kept = cells[0]; }}
            fn choose(x: f32) -> f32 {{ if cells[0] > 0 {{ return x; }} return x * x; }}
            @fragment fn main(@location(0) x: f32) -> @location(0) f32 {{ var y = x; {body} }}"
        )
    };
    for body in [
        "return dpdx(x + cells[0]);",
        "return slope(twice(x * f32(atomicAdd(&count, 1))));",
        "return fwidth(textureLoad(image, vec2(0)).x);",
        "fetch(&y); return dpdx(y);",
        "keep(); return dpdx(kept);",
        "return dpdx(choose(x));",
        "if cells[0] > 0 { y *= y; } return dpdx(y);",
        "for (var i = 0.0; i < cells[0]; i += 1) { y *= y; } return dpdx(y);",
        "var d = 0.0; for (var i = 0; i < 4; i++) { d += dpdx(y); y = cells[i]; } return d;",
    ] {
        let message = refusal(&shader(body), "--shader-model 5.1");
        assert_contains(&message, "error[unsupported-by-target]: FXC cannot take a derivative");
        translate(&shader(body), "");
    }
    for body in [
        "return twice(cells[0]) + dpdx(twice(x));",
        "let slope = dpdx(y); y += cells[0]; return slope * y;",
        "var pair = Pair(x, 0); pair.b = cells[0]; return dpdx(pair.a) * pair.b;",
        "cells[0] = x; return dpdx(x * f32(arrayLength(&cells) + textureDimensions(image).x));",
    ] {
        translate(&shader(body), "--shader-model 5.1");
    }
}

fn a_chosen_register_may_not_be_a_render_target() {
    let source = "
        @group(0) @binding(0) var<storage, read_write> last: f32;
        @fragment fn main() -> @location(1) f32 { last = 1; return 0; }";
    assert_contains(&translate(source, "--shader-model 5.0"), "last : register(u2);");
    assert_contains(&translate(source, "--shader-model 5.0 --bind 0:0=5"), "last : register(u5);");
    let message = refusal(source, "--shader-model 5.0 --bind 0:0=1");
    assert_contains(&message, "`last` is given `u` register 1, which a render target has");
}

fn only_an_operand_that_may_be_infinite_is_hidden() {
    let is_hidden = |call: &str| {
        let source = format!(
            "fn of_inverse(x: f32) -> f32 {{ return log(1 / x); }}
            fn of_rest(x: f32, scale: f32) -> f32 {{ return pow(1 - x * scale, 5); }}
            @fragment fn main(@location(0) x: f32) -> @location(0) f32 {{
                let zero = 0.0;
                return {call};
            }}"
        );
        translate(&source, "").contains("unfolded(")
    };
    for call in ["of_inverse(0)", "of_inverse(x * zero)", "dpdx(select(x, 1 / zero, x > 0))"] {
        assert!(is_hidden(call), "{call}");
    }
    for call in ["of_inverse(x + zero)", "of_rest(x, 2)", "asin(saturate(1 / zero))"] {
        assert!(!is_hidden(call), "{call}");
    }
}

fn only_a_lone_store_that_is_no_race_gets_no_loop() {
    let has_loop = |size: u32, store: &str| {
        let source = format!(
            "@group(0) @binding(0) var<storage, read_write> cells: array<u32>;
            @compute @workgroup_size({size}) fn main(@builtin(global_invocation_id) id: vec3u) {{
                let i = id.x;
                {store}
            }}"
        );
        translate(&source, "--shader-model 5.1").contains("[loop] for (")
    };
    for store in ["cells[0] = i;", "cells[0]++;", "cells[i * 0] = i;"] {
        assert!(has_loop(4, store) && !has_loop(1, store), "{store}");
    }
    assert!(has_loop(1, "cells[i] = 1; cells[0] = 2;"));
    assert!(!has_loop(4, "cells[i * 2 + 1] = i;"));
}

fn the_position_outranks_a_promise_about_depth() {
    let with_input = |input: &str| {
        let result = "@builtin(frag_depth, greater) f32";
        translate(&format!("@fragment fn main({input} p: vec4f) -> {result} {{ return p.z; }}"), "")
    };
    assert_contains(&with_input("@location(0)"), ": SV_DepthGreaterEqual {");
    let with_position = with_input("@builtin(position)");
    assert_contains(&with_position, "\n  float4 p : SV_Position;");
    assert_contains(&with_position, ": SV_Depth {");
}

fn what_no_device_has_is_refused() {
    let sized = |size: String| format!("@compute @workgroup_size({size}) fn main() {{}}");
    let holding = |space: &str, element: &str, count: u32| {
        format!(
            "{space} items: array<{element}, {count}>;
            @compute @workgroup_size(64) fn main() {{ let first = items[0]; }}"
        )
    };
    let writing =
        |target| format!("@fragment fn main() -> @location({target}) f32 {{ return 0; }}");
    let reading = |count: u32| {
        let inputs: String =
            (0..count).map(|at| format!("@location({at}) x{at}: vec3f,")).collect();
        format!("@fragment fn main({inputs}) {{}}")
    };
    type Shape<'a> = &'a dyn Fn(u32) -> String;
    let cases: [(Shape, u32, &str); 6] = [
        (&|n| sized(n.to_string()), 1024, "1025 invocations in a workgroup"),
        (&|n| sized(format!("1, 1, {n}")), 64, "65 invocations along"),
        (&|n| holding("var<workgroup>", "vec3f", n), 2730, "32772 bytes of workgroup memory"),
        (&|n| holding("@group(0) @binding(0) var<uniform>", "vec4f", n), 4096, "65552 bytes"),
        (&writing, 7, "9 render targets"),
        (&reading, 31, "33 registers"),
    ];
    for (shader, most, needs) in cases {
        translate(&shader(most), "");
        assert_contains(&refusal(&shader(most + 1), ""), needs);
    }
}
