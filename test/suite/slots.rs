//! Default slots, binding maps and presets, on every target.
//!
//! The preset's numbers are worked out from how wgpu-hal 31 builds a pipeline layout.

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    one_map_moves_a_binding_on_every_target,
    a_collision_is_reported_on_every_target,
    wgpu_closes_the_gaps_in_each_vulkan_set,
    wgpu_counts_each_metal_stage_with_immediates_first,
    wgpu_counts_each_kind_for_opengl,
    wgpu_counts_each_kind_of_register,
    wgpu_puts_dynamic_buffers_last_in_their_group,
    a_map_overrides_the_preset_for_one_resource,
    wgpu_refuses_what_it_binds_otherwise,
    wgpu_keeps_the_parts_of_an_external_texture_together,
    an_argument_buffer_counts_its_whole_group,
    an_array_has_a_register_space_to_itself,
    an_array_collides_over_its_whole_range,
    model_5_0_counts_each_element,
    the_depth_range_keeps_clear_of_another_stages_helper_block,
    a_pushed_depth_range_has_no_slot_and_follows_immediate_data,
    the_location_for_w_must_be_free,
];

const SCENE: &str = "
    @group(0) @binding(2) var<uniform> camera: vec4f;
    @group(0) @binding(4) var<storage> unused: f32;
    @group(0) @binding(5) var<uniform> light: vec4f;
    @group(0) @binding(9) var<storage> bones: vec4f;
    @group(2) @binding(1) var nearest: sampler;
    @group(2) @binding(3) var albedo: texture_2d<f32>;
    @group(2) @binding(7) var<storage, read_write> hits: u32;
    @group(3) @binding(0) var<uniform> fog: vec4f;
    var<immediate> tint: vec4f;

    @vertex fn vs(@builtin(instance_index) i: u32) -> @builtin(position) vec4f {
        return camera * bones * f32(i);
    }
    @fragment fn fs() -> @location(0) vec4f {
        hits = 1;
        return textureSample(albedo, nearest, vec2(0)) * light * fog * tint;
    }";

const ARRAYS: &str = "enable wgpu_binding_array;
    @group(2) @binding(5) var sized: binding_array<texture_2d<f32>, 4>;
    @group(2) @binding(6) var open: binding_array<texture_2d<f32>>;
    @group(2) @binding(7) var single: texture_2d<f32>;
    @fragment fn fs() -> @location(0) vec4f {
        return textureLoad(sized[1], vec2(0), 0) + textureLoad(open[0], vec2(0), 0)
            + textureLoad(single, vec2(0), 0);
    }";

/// Each slot of the first entry point, as `G:B=SET:INDEX` or `added=SET:INDEX`. Bounds checks are
/// off, so that an array may have no count.
fn slots(source: &str, flags: &str) -> String {
    let sandbox = Sandbox::new(&[("a.wgsl", source)]);
    sandbox.run(&format!("a.wgsl -o out --no-bounds-checks --reflect a.json {flags}"), 0);
    let reflection: Value = serde_json::from_str(&sandbox.read("a.json")).unwrap();
    let spell = |entry: &Value| {
        let resource = match entry["resource"].as_str().unwrap() {
            "declared" => format!("{}:{}", entry["group"], entry["binding"]),
            added => added.to_owned(),
        };
        match (entry["slot"]["set"].as_u64(), &entry["slot"]["index"]) {
            (Some(set), index) => format!("{resource}={set}:{index}"),
            (None, index) => format!("{resource}={index}"),
        }
    };
    let entries = reflection["outputs"][0]["entry_points"][0]["slots"].as_array().unwrap();
    entries.iter().map(spell).collect::<Vec<_>>().join(" ")
}

fn for_wgpu(format: &str, entry_point: &str, flags: &str) -> String {
    slots(SCENE, &format!("--preset wgpu --format {format} --entry-point {entry_point} {flags}"))
}

fn refusal(source: &str, flags: &str) -> String {
    Sandbox::new(&[("a.wgsl", source)])
        .run(&format!("a.wgsl -o out --no-bounds-checks {flags}"), 1)
        .stderr
}

fn one_map_moves_a_binding_on_every_target() {
    for (format, slot) in [("spirv", "0:12"), ("hlsl", "0:12"), ("msl", "12"), ("glsl", "12")] {
        let flags = format!("--format {format} --entry-point vs --bind 0:2=12");
        assert!(slots(SCENE, &flags).starts_with(&format!("0:2={slot} ")), "{format}");
    }
}

fn a_collision_is_reported_on_every_target() {
    for format in ["spirv", "hlsl", "msl", "glsl"] {
        let flags = format!("--format {format} --entry-point fs --bind 0:5=1:8 --bind 3:0=1:8");
        assert_contains(&refusal(SCENE, &flags), "`light` and `fog` are both given");
    }
}

fn wgpu_closes_the_gaps_in_each_vulkan_set() {
    assert_eq!(for_wgpu("spirv", "vs", ""), "0:2=0:0 0:9=0:3");
    assert_eq!(for_wgpu("spirv", "fs", ""), "0:5=0:2 2:1=2:0 2:3=2:1 2:7=2:2 3:0=3:0");
}

fn wgpu_counts_each_metal_stage_with_immediates_first() {
    assert_eq!(for_wgpu("msl", "vs", ""), "0:2=1 0:9=2");
    assert_eq!(for_wgpu("msl", "fs", ""), "0:5=1 2:1=0 2:3=0 2:7=2 3:0=3 immediates=0");

    let kernels = "
        @group(0) @binding(0) var<storage, read_write> first: array<u32>;
        @group(1) @binding(0) var<storage, read_write> second: u32;
        var<workgroup> shared_word: u32;
        @compute @workgroup_size(1) fn one() { first[shared_word] = arrayLength(&first); }
        @compute @workgroup_size(1) fn two() { second = 2; }";
    let flags = "--preset wgpu --format msl --entry-point";
    assert_eq!(slots(kernels, &format!("{flags} one")), "0:0=0 buffer_sizes=2");
    assert_eq!(slots(kernels, &format!("{flags} two")), "1:0=1");
    let text = Sandbox::new(&[("a.wgsl", kernels)]).run(&format!("a.wgsl {flags} one"), 0).stdout;
    assert!(!text.contains("[[threadgroup("), "{text}");
}

fn wgpu_counts_each_kind_for_opengl() {
    assert_eq!(for_wgpu("glsl", "vs", ""), "0:2=0 0:9=1");
    assert_eq!(for_wgpu("glsl", "fs", ""), "0:5=1 2:3=0 2:7=2 3:0=2 immediates=3");
}

fn wgpu_counts_each_kind_of_register() {
    assert_eq!(for_wgpu("hlsl", "vs", ""), "0:2=1:1 0:9=0:1 helper_block=1:4");
    assert_eq!(
        for_wgpu("hlsl", "fs", ""),
        "0:5=1:2 2:3=0:2 2:7=0:0 3:0=1:3 immediates=0:0 sampler_indices=0:3 sampler_heap=0:0"
    );
    let without_immediates = SCENE.replace("var<immediate> tint: vec4f;", "const tint = 1.0;");
    let flags = "--preset wgpu --format hlsl --entry-point vs";
    assert_eq!(slots(&without_immediates, flags), "0:2=0:0 0:9=0:1 helper_block=0:3");
}

fn wgpu_puts_dynamic_buffers_last_in_their_group() {
    assert_eq!(
        for_wgpu("hlsl", "vs", "--dynamic-offset 0:2 --dynamic-offset 0:9"),
        "0:2=1:2 0:9=0:1 helper_block=1:5 dynamic_offsets=1:3"
    );
}

fn a_map_overrides_the_preset_for_one_resource() {
    assert_eq!(for_wgpu("spirv", "vs", "--bind 0:2=7"), "0:2=0:7 0:9=0:3");
}

fn wgpu_refuses_what_it_binds_otherwise() {
    let flags = "--preset wgpu --format hlsl";
    assert_contains(&refusal(ARRAYS, flags), "needs the count of this array");
    assert_contains(&refusal(SCENE, &format!("{flags} --host-length 0:9")), "does not supply");
    let old = format!("{flags} --entry-point vs --shader-model 5.0");
    assert_contains(&refusal(SCENE, &old), "needs register spaces");
}

fn wgpu_keeps_the_parts_of_an_external_texture_together() {
    let source = "
        @group(0) @binding(1) var video: texture_external;
        @group(0) @binding(2) var image: texture_2d<f32>;
        @group(0) @binding(3) var<uniform> tint: vec4f;
        @fragment fn fs() -> @location(0) vec4f {
            return textureLoad(video, vec2(0)) * textureLoad(image, vec2(0), 0) * tint;
        }";
    let of = |target| slots(source, &format!("--preset wgpu --format {target}"));
    let by_kind = "0:1=0 0:2=3 0:3=1 second_plane=1 third_plane=2 external_parameters=0";
    assert_eq!([of("msl"), of("glsl")], [by_kind; 2]);
    assert_eq!(of("hlsl"), by_kind.replace('=', "=0:"));
    assert_eq!(
        of("spirv"),
        "0:1=0:0 0:2=0:4 0:3=0:5 second_plane=0:1 third_plane=0:2 external_parameters=0:3"
    );
}

fn an_argument_buffer_counts_its_whole_group() {
    let flags = "--format msl --argument-buffers --entry-point";
    assert_eq!(
        slots(SCENE, &format!("{flags} vs --argument-buffer-slot 0=29 --dynamic-offset 0:9")),
        "0:2=0:0 0:9=0:3 argument_buffer=29 dynamic_offsets=0"
    );
    let message = "are both given id 0 of group 0";
    assert_contains(&refusal(SCENE, &format!("{flags} vs --bind 0:9=0")), message);
    assert_contains(&refusal(SCENE, &format!("{flags} vs --bind 0:9=500000")), "goes past");
    assert_contains(&refusal(SCENE, &format!("{flags} vs --preset wgpu")), "slot of its own");
}

fn an_array_has_a_register_space_to_itself() {
    assert_eq!(slots(ARRAYS, "--format hlsl"), "2:5=3005:0 2:6=3006:0 2:7=2:7");
    assert_eq!(slots(ARRAYS, "--format spirv"), "2:5=2:5 2:6=2:6 2:7=2:7");
    let flags = "--format hlsl --preset wgpu --binding-count 2:6=100";
    assert_eq!(slots(ARRAYS, flags), "2:5=0:0 2:6=0:4 2:7=0:104");
}

fn an_array_collides_over_its_whole_range() {
    assert_eq!(slots(ARRAYS, "--format hlsl --bind 2:5=3"), "2:5=2:3 2:6=3006:0 2:7=2:7");
    let message = "`sized` and `single` are both given `t` register 7 of set 2";
    assert_contains(&refusal(ARRAYS, "--format hlsl --bind 2:5=4"), message);
    assert_contains(&refusal(ARRAYS, "--format hlsl --bind 2:6=0"), "this has no count");
    let past_the_end = refusal(ARRAYS, "--format hlsl --bind 2:5=4294967294");
    assert_contains(&past_the_end, "the last element of `sized`");
}

fn model_5_0_counts_each_element() {
    let flags = "--format hlsl --shader-model 5.0 --binding-count 2:6=";
    assert_eq!(slots(ARRAYS, &format!("{flags}3")), "2:5=0 2:6=4 2:7=7");
    assert_eq!(slots(ARRAYS, &format!("{flags}3 --bind 2:7=5")), "2:5=0 2:6=6 2:7=5");
    assert_contains(&refusal(ARRAYS, &format!("{flags}124")), "the target has only 128");
}

fn the_depth_range_keeps_clear_of_another_stages_helper_block() {
    let source = "
        @vertex fn vs(@builtin(instance_index) i: u32) -> @builtin(position) vec4f {
            return vec4(f32(i));
        }
        @fragment fn fs() -> @builtin(frag_depth) f32 { return 2; }";
    let flags = "--format glsl --clamp-depth viewport --entry-point";
    assert_eq!(slots(source, &format!("{flags} vs")), "helper_block=0");
    assert_eq!(slots(source, &format!("{flags} fs")), "depth_range=1");
}

fn a_pushed_depth_range_has_no_slot_and_follows_immediate_data() {
    let source = "
        @group(0) @binding(0) var<uniform> scale: f32;
        var<immediate> plane: vec3f;
        @fragment fn fs() -> @builtin(frag_depth) f32 { return plane.z * scale; }";
    let flags = "--format spirv --clamp-depth viewport --spirv-depth-range-offset";
    assert_eq!(slots(source, &format!("{flags} 12")), "0:0=0:0");
    assert_contains(&refusal(source, &format!("{flags} 8")), "`plane` takes 12 bytes");
    assert_contains(&refusal(source, &format!("{flags} 14")), "not a multiple of 4");
}

fn the_location_for_w_must_be_free() {
    let source = "@fragment fn fs(@location(2) tint: f32) {}";
    assert_contains(&refusal(source, "--format spirv --clip-w-location 2"), "`fs` uses it");
}
