//! What the `wgpu` preset does, or refuses, because wgpu-hal 31 does less for a passthrough shader.

use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    points_get_a_size_where_any_topology_takes_one,
    vulkan_needs_no_feature_that_wgpu_leaves_off,
    a_1d_texture_is_one_row_on_desktop_too,
    old_glsl_reaches_only_slot_0,
    what_wgpu_would_run_wrongly_is_refused,
];

const VERTEX: &str = "@vertex fn main() -> @builtin(position) vec4f { return vec4(1); }";

fn translate(source: &str, flags: &str) -> String {
    Sandbox::new(&[("a.wgsl", source)]).run(&format!("a.wgsl --preset wgpu {flags}"), 0).stdout
}

/// The shader is fine without the preset.
#[track_caller]
fn assert_refused(source: &str, flags: &str, what: &str) {
    let sandbox = Sandbox::new(&[("a.wgsl", source)]);
    sandbox.run(&format!("a.wgsl {flags}"), 0);
    let refusal = sandbox.run(&format!("a.wgsl --preset wgpu {flags}"), 1).stderr;
    assert_contains(&refusal, "unsupported-by-target");
    assert_contains(&refusal, what);
}

fn points_get_a_size_where_any_topology_takes_one() {
    assert_contains(&translate(VERTEX, "--format spvasm"), "BuiltIn PointSize");
    assert_contains(&translate(VERTEX, "--format glsl"), "gl_PointSize = ");
    assert!(!translate(VERTEX, "--format msl").contains("point_size"));
    assert_contains(&translate(VERTEX, "--format msl --point-size"), "[[point_size]]");
}

fn vulkan_needs_no_feature_that_wgpu_leaves_off() {
    let source = "enable f16, subgroups;
        @fragment fn main(@location(0) x: f16) -> @location(0) f16 {
            if x < 0 { discard; }
            return subgroupAdd(x);
        }";
    let assembly = translate(source, "--spirv-version 1.6");
    for part in ["; Version: 1.6", "OpKill", "OpGroupNonUniformFAdd %float "] {
        assert_contains(&assembly, part);
    }
    assert!(!assembly.contains("Demote"), "{assembly}");
    assert!(assembly.find("OpGroupNonUniformFAdd") < assembly.find("OpKill"), "{assembly}");
}

fn a_1d_texture_is_one_row_on_desktop_too() {
    let source = "@group(0) @binding(0) var ramp: texture_1d<f32>;
        @fragment fn main() -> @location(0) vec4f { return textureLoad(ramp, 0, 0); }";
    let text = translate(source, "--format glsl --glsl-version 460");
    assert_contains(&text, "uniform sampler2D ramp;");
    assert_contains(&text, "texelFetch(ramp, ivec2(0, 0), 0)");
}

fn old_glsl_reaches_only_slot_0() {
    let reading = |value| {
        format!(
            "@group(0) @binding(0) var<uniform> a: vec4f;
             @group(0) @binding(1) var<uniform> b: vec4f;
             @fragment fn main() -> @location(0) vec4f {{ return {value}; }}"
        )
    };
    for version in ["300es", "410"] {
        let flags = format!("--format glsl --glsl-version {version}");
        translate(&reading("a"), &flags);
        assert_refused(&reading("a - b"), &flags, "a.wgsl:2:49");
    }
    translate(&reading("a - b"), "--format glsl --glsl-version 420");
}

fn what_wgpu_would_run_wrongly_is_refused() {
    let invariant = VERTEX.replace("@builtin", "@invariant @builtin");
    assert_refused(&invariant, "--format msl", "`@invariant`");
    assert_refused(VERTEX, "--maximal-reconvergence add", "maximal reconvergence");

    let kept = VERTEX.replace("(1)", "(size)") + "override size = 1.0;";
    assert_refused(&kept, "--keep-overrides", "kept overrides");
    assert_refused(&kept, "--keep-overrides --format msl", "kept overrides");

    let halves = VERTEX.replace("(1)", "(f32(size))");
    assert_refused(&format!("enable f16; var<immediate> size: f16; {halves}"), "", "immediate");

    let fixed_size = "enable subgroups, subgroup_size_control;
        @compute @workgroup_size(32) @subgroup_size(32) fn main() {}";
    assert_refused(fixed_size, "", "`@subgroup_size`");

    let clipped = "enable clip_distances;
        struct Out { @builtin(position) at: vec4f, @builtin(clip_distances) planes: array<f32, 1> }
        @vertex fn main() -> Out { return Out(); }";
    assert_refused(clipped, "--format glsl", "`clip_distances`");

    let first = "@fragment fn main(@location(0) @interpolate(flat, first) id: u32) {}";
    assert_refused(first, "--format glsl", "flat, first");

    let two_samplers = "
        @group(0) @binding(0) var image: texture_2d<f32>;
        @group(0) @binding(1) var near: sampler;
        @group(0) @binding(2) var soft: sampler;
        @fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
            return textureSample(image, near, uv) - textureSample(image, soft, uv);
        }";
    assert_refused(two_samplers, "--format glsl", "two samplers");
}
