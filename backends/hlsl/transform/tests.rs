//! The result of each transform on a small input.

use super::*;
use crate::ast::Shader;
use crate::transform::testing::check;

fn lower_buffers(shader: &mut Shader) {
    super::lower_buffers(shader, &HostValues::default(), super::SizeQueries::AtEachUse).unwrap();
}

fn lower_and_select(shader: &mut Shader) {
    lower_buffers(shader);
    fit_to_text(shader);
}

#[test]
fn storage_buffers_by_byte_address() {
    let source = "
        enable f16;
        struct Item { position: vec3f, weight: f16 }
        @group(0) @binding(0) var<storage, read_write> items: array<Item>;
        @compute @workgroup_size(1) fn main() {
            items[arrayLength(&items) - 1] = items[0];
        }";
    check!(source, lower_buffers);
}

#[test]
fn constant_buffers_keep_their_type_if_packing_agrees() {
    let source = "
        struct Agrees { a: vec3f, b: f32, c: mat3x3f, d: vec4f }
        struct Gap { a: f32, b: vec2f }
        struct Tail { a: mat3x3f, b: f32 }
        @group(0) @binding(0) var<uniform> agrees: Agrees;
        @group(0) @binding(1) var<uniform> gap: Gap;
        @group(0) @binding(2) var<uniform> tail: Tail;
        @group(0) @binding(3) var<uniform> short_rows: mat2x2f;
        @fragment fn main() -> @location(0) f32 {
            return agrees.b + gap.b.x + tail.b + short_rows[1].y;
        }";
    check!(source, lower_buffers);
}

#[test]
fn atomics_in_buffers_and_workgroups() {
    let source = "
        @group(0) @binding(0) var<storage, read_write> total: atomic<i32>;
        var<workgroup> local: atomic<u32>;
        @compute @workgroup_size(1) fn main() {
            atomicMin(&total, -1);
            let before = atomicSub(&total, 2);
            let swap = atomicCompareExchangeWeak(&local, atomicLoad(&local), 1);
            atomicStore(&local, swap.old_value);
        }";
    check!(source, lower_and_select);
}

#[test]
fn lists_stand_only_in_declarations() {
    let source = "
        struct Pair { values: array<f32, 2> }
        fn pair(x: f32) -> Pair { return Pair(array(x, modf(x).whole)); }
        @fragment fn main(@location(0) x: f32) { let kept = array(pair(x), Pair(array(x, x))); }";
    check!(source, fit_to_text);
}

#[test]
fn exponents_and_halves() {
    let source = "
        enable f16;
        @fragment fn main(@location(0) x: f32) -> @location(0) u32 {
            let parts = frexp(f16(x));
            let pair = bitcast<vec2h>(pack2x16float(vec2(ldexp(x, parts.exp))));
            return bitcast<u32>(pair);
        }";
    check!(source, fit_to_text);
}

#[test]
fn texture_methods() {
    let source = "
        @group(0) @binding(0) var layers: texture_2d_array<f32>;
        @group(0) @binding(1) var nearest: sampler;
        @group(0) @binding(2) var image: texture_storage_1d<r32float, write>;
        @fragment fn main(@location(0) uv: vec2f) {
            let green = textureGather(1, layers, nearest, uv, textureNumLayers(layers), vec2(1, 2));
            textureStore(image, 3, green + textureLoad(layers, vec2u(4, 5), 6, 7));
        }";
    check!(source, fit_to_text);
}

#[test]
fn wave_intrinsics() {
    let source = "
        enable subgroups;
        var<private> n: i32;
        @compute @workgroup_size(8) fn main() {
            n = subgroupInclusiveAdd(n);
            n = subgroupXor(n);
            n = subgroupShuffleUp(1, 2);
        }";
    check!(source, fit_to_text);
}

#[test]
fn varyings_in_link_order() {
    let source = "
        enable clip_distances;
        struct Varyings {
            @builtin(clip_distances) clip: array<f32, 5>,
            @location(2) b: f32,
            @location(0) a: f32,
            @builtin(position) position: vec4f,
        }
        @vertex fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
            var out: Varyings;
            out.a = f32(index);
            return out;
        }
        @fragment fn fragment(@location(2) b: f32, @location(0) a: f32) -> @location(0) f32 {
            return a + b;
        }";
    check!(source, |shader| declare_stage_io(shader, &HostValues::default()));
}

#[test]
fn fxc_stores() {
    let source = "
        struct Table { rows: array<mat2x2f, 3> }
        var<private> table: Table;
        @fragment fn main(@location(0) @interpolate(flat) i: u32) {
            var plain: array<f32, 3>;
            plain[i] = 1;
            table.rows[i][i][i] += 2;
        }";
    check!(source, fxc::avoid_unaddressable_stores);
}

#[test]
fn fxc_switches_and_returns() {
    let source = "
        fn choose(x: i32) -> i32 {
            switch x { case 1, default { if x > 2 { break; } return 1; } }
            switch x { default { loop { return 2; } } }
        }
        @fragment fn main() -> @location(0) i32 { return choose(0); }";
    check!(source, |shader| {
        fxc::remove_switches(shader);
        fxc::end_with_return(shader);
    });
}

#[test]
fn elements_of_binding_arrays_by_offset() {
    let source = "
        enable wgpu_binding_array;
        struct List { turn: mat2x2f, items: array<u32> }
        struct Pose { turn: mat2x2f }
        @group(0) @binding(0) var<storage, read_write> lists: binding_array<List, 4>;
        @group(0) @binding(1) var<uniform> poses: binding_array<Pose, 4>;
        @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
            lists[i + 1].items[0] = arrayLength(&lists[2].items);
            lists[0].turn = poses[i].turn;
        }";
    check!(source, |shader| {
        lower_buffers(shader);
        crate::transform::mark_non_uniform_indices(shader, marked_index);
    });
}

#[test]
fn doubles_never_pass_through_float() {
    let source = "
        var<private> turn: mat2x2<f64>;
        var<private> point: vec2<f64>;
        @compute @workgroup_size(1) fn main() { point.x = floor(dot(turn * point, point)); }";
    check!(source, polyfill_doubles);
}

#[test]
fn fxc_sees_a_max_after_each_bitcast_that_is_not_stored() {
    let source = "
        @group(0) @binding(0) var<storage, read_write> pair: vec2f;
        @compute @workgroup_size(1) fn main() { pair.x = -f32(bitcast<i32>(-pair.y) >> 23); }";
    check!(source, |shader| {
        lower_buffers(shader);
        fxc::shield_bitcasts(shader);
    });
}

#[test]
fn builtins_that_lack_an_overload() {
    let source = "
        enable f16;
        var<private> n: vec2i;
        var<private> h: vec2h;
        @fragment fn main(@location(0) x: f32) -> @location(0) f32 {
            n = countOneBits(n) + firstLeadingBit(n) + sign(n);
            h = mix(h, h.yx, h.x);
            return sign(x) * quantizeToF16(x);
        }";
    check!(source, fit_to_text);
}

#[test]
fn direct3d_alone_leaves_lists_and_overloads() {
    use select_intrinsics::{IntrinsicSelection, select_intrinsics};
    let source = "
        fn pair(x: f32) -> array<f32, 2> { return array(sign(x), modf(x).whole); }
        @fragment fn main(@location(0) x: f32) { let kept = pair(x); }";
    check!(source, |shader| select_intrinsics(shader, &mut IntrinsicSelection::default()));
}
