//! What `-O` merges and removes in SPIR-V, and what it must leave. `test/run/passes` checks values.

use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    a_chain_of_swizzles_is_one_shuffle,
    a_structure_that_is_filled_is_constructed,
    loads_are_merged_only_while_memory_cannot_change,
    shared_and_volatile_loads_stay,
    collective_operations_are_not_merged,
    an_image_is_loaded_in_each_block_that_uses_it,
    a_promoted_index_keeps_its_decoration,
    a_kept_override_is_not_folded,
    an_input_stays_when_its_last_use_goes,
    many_variables_and_branches_cost_linear_work,
    no_phi_is_longer_than_an_instruction_can_be,
];

const OUT: &str = "@group(0) @binding(0) var<storage, read_write> out: array<vec4f, 8>;";
const COMPUTE: &str =
    "@compute @workgroup_size(1) fn main(@builtin(local_invocation_index) i: u32)";
const FRAGMENT: &str = "@fragment fn main(@location(0) v: vec4f)";

fn shrunk(flags: &str, source: &str) -> String {
    let sandbox = Sandbox::new(&[("a.wgsl", &format!("{source}\n{OUT}"))]);
    sandbox.run(&format!("a.wgsl -O {flags}"), 0).stdout
}

#[track_caller]
fn assert_counts(assembly: &str, expected: &[(&str, usize)]) {
    for &(text, count) in expected {
        assert_eq!(assembly.matches(text).count(), count, "`{text}` in\n{assembly}");
    }
}

fn a_chain_of_swizzles_is_one_shuffle() {
    let body = "var t = vec4(v.w, v.z, v.x, v.x); t.z = t.y; out[0] = vec4(t.zw, t.x, v.y);";
    let assembly = shrunk("", &format!("{FRAGMENT} {{ {body} }}"));
    assert_counts(&assembly, &[("OpVectorShuffle", 1), (" 2 0 3 1\n", 1), ("OpComposite", 0)]);
}

fn a_structure_that_is_filled_is_constructed() {
    let source = format!(
        "struct Pair {{ a: vec4f, b: vec4f }}
         fn pair(x: vec4f) -> Pair {{ var it: Pair; it.a = x; it.b = it.a; return it; }}
         {FRAGMENT} {{ out[0] = pair(v).b; }}"
    );
    let counts = [("OpCompositeConstruct %Pair %x %x", 1), ("Insert", 0), ("_ptr_Function", 0)];
    assert_counts(&shrunk("", &source), &counts);
}

fn loads_are_merged_only_while_memory_cannot_change() {
    let source = format!(
        "@group(0) @binding(1) var<uniform> fixed: f32;
         var<workgroup> tile: array<i32, 2>;
         {COMPUTE} {{
             tile[i] = 1;
             out[0].x = fixed * f32(tile[0]) * f32(tile[0]);
             workgroupBarrier();
             if i == 0 {{ out[1].x = fixed * f32(tile[0]); }}
         }}"
    );
    assert_counts(&shrunk("", &source), &[("OpLoad %float", 1), ("OpLoad %int", 2)]);
}

fn shared_and_volatile_loads_stay() {
    let source = format!(
        "@group(0) @binding(1) @coherent var<storage, read_write> a: f32;
         @group(0) @binding(2) @volatile var<storage, read_write> b: i32;
         {COMPUTE} {{ out[0].x = a * a * f32(b * b); }}"
    );
    for model in ["--lenient", "--lenient --device-offers vulkan-memory-model"] {
        assert_counts(&shrunk(model, &source), &[("OpLoad %float", 2), ("OpLoad %int", 2)]);
    }
}

fn collective_operations_are_not_merged() {
    let source = format!(
        "enable subgroups; diagnostic(off, derivative_uniformity); diagnostic(off, subgroup_uniformity);
         {FRAGMENT} {{
             out[0] = dpdx(v) + subgroupAdd(v);
             if v.x > 0 {{ out[1] = dpdx(v) + subgroupAdd(v); }}
         }}"
    );
    assert_counts(&shrunk("", &source), &[("OpDPdx", 2), ("OpGroupNonUniformFAdd", 2)]);
}

fn an_image_is_loaded_in_each_block_that_uses_it() {
    let source = format!(
        "@group(0) @binding(1) var image: texture_2d<f32>;
         @group(0) @binding(2) var nearest: sampler;
         {FRAGMENT} {{
             out[0] = textureSampleLevel(image, nearest, v.xy, 0);
             out[1] = textureSampleLevel(image, nearest, v.zw, 0);
             if v.x > 0 {{ out[2] = textureSampleLevel(image, nearest, v.yx, 0); }}
         }}"
    );
    assert_counts(&shrunk("", &source), &[("OpSampledImage", 2), (" %image\n", 2)]);
}

fn a_promoted_index_keeps_its_decoration() {
    let source = format!(
        "enable wgpu_binding_array;
         @group(0) @binding(1) var images: binding_array<texture_2d<f32>, 4>;
         {COMPUTE} {{
             var index = 0u;
             if i > 1 {{ index = 3; }}
             out[0] = textureLoad(images[index], vec2(0), 0);
         }}"
    );
    // The index, the pointer and the image.
    let counts = [("OpPhi", 1), ("OpCopyObject", 1), (" NonUniform\n", 3)];
    assert_counts(&shrunk("--no-bounds-checks", &source), &counts);
}

fn a_kept_override_is_not_folded() {
    let body = "var colour = vec4f(1); colour.y = gain; out[0] = colour;";
    let assembly =
        shrunk("--keep-overrides", &format!("override gain = 2f; {COMPUTE} {{ {body} }}"));
    assert_contains(&assembly, "OpCompositeConstruct %v4float %float_1 %gain %float_1 %float_1");
}

/// This one asks for sample shading.
fn an_input_stays_when_its_last_use_goes() {
    let source = "var<private> unread: u32;
        @fragment fn main(@builtin(sample_index) index: u32) { unread = index; out[0].x = 1; }";
    let counts = [("\"main\" %gl_SampleID\n", 1), ("OpLoad", 0), ("Private", 0)];
    assert_counts(&shrunk("", source), &counts);
}

/// With a phi for each variable in each loop, this would pass the budget many times over.
fn many_variables_and_branches_cost_linear_work() {
    let each = |line: fn(usize) -> String| (0..1500).map(line).collect::<String>();
    let body = each(|n| format!("var v{n} = 0f;"))
        + &each(|n| format!("for (var k = 0u; k < 2; k++) {{ v{n} += 1; }}"))
        + &each(|n| format!("out[0].x += v{n};"));
    assert_contains(&shrunk("", &format!("{COMPUTE} {{ {body} }}")), "OpPhi");
}

fn no_phi_is_longer_than_an_instruction_can_be() {
    let exits = "if c { break; }".repeat(33_000);
    let body = format!("let c = i > 0; var x = 0f; loop {{ {exits} x = 1; break; }} out[0].x = x;");
    let assembly = shrunk("--no-loop-guards", &format!("{COMPUTE} {{ {body} }}"));
    assert_counts(&assembly, &[("OpPhi", 0), ("OpStore %x", 1), ("OpFunctionEnd", 1)]);
}
