//! Each remedy on a small input. `test/run/workarounds` checks the values that they give.

use super::*;
use crate::options::Workaround;
use crate::transform::testing::check;

fn with<const N: usize>(rows: [Workaround; N]) -> impl FnOnce(&mut Shader) {
    move |shader| {
        shader.workarounds = rows.into_iter().collect();
        work_around_drivers(shader).and_then(|()| work_around_memory_faults(shader)).unwrap();
    }
}

#[test]
fn arguments_and_uniforms() {
    let source = "
        struct Camera { turn: mat2x2f, position: vec3f }
        @group(0) @binding(0) var<uniform> camera: Camera;
        @group(0) @binding(1) var albedo: texture_2d<f32>;
        fn shade(image: texture_2d<f32>, seen: Camera, i: u32) -> f32 {
            return textureLoad(image, vec2(i), 0).x * seen.turn[0].x;
        }
        @fragment fn main(@builtin(sample_index) i: u32) -> @location(0) f32 {
            return shade(albedo, camera, i) + camera.position[i];
        }";
    check!(source, with([HandleArguments, MatrixArguments, UniformComponents]));
}

#[test]
fn depth_comparisons() {
    let source = "
        @group(0) @binding(0) var flat: texture_depth_2d_array;
        @group(0) @binding(1) var round: texture_depth_cube_array;
        @group(0) @binding(2) var shadow: sampler_comparison;
        @fragment fn main(@location(0) at: vec4f) -> @location(0) f32 {
            return textureSampleCompareLevel(flat, shadow, at.xy, 1, at.w, vec2(1, 0))
                + textureSampleCompareLevel(round, shadow, at.xyz, 1, at.w);
        }";
    check!(source, with([DepthComparison, CubeArrayComparison]));
}

#[test]
fn single_operations() {
    let source = "
        var<private> v: vec2f; var<private> n: u32; var<private> flags: vec3<bool>;
        @compute @workgroup_size(1) fn main() {
            v = clamp(v, vec2(0), vec2(1));
            v.x = clamp(-v.x, 0, 1) + distance(v.x, v.y);
            v = reflect(v, v.yx);
            flags[n] |= 0 == n;
        }";
    let rows = [
        VectorClamps,
        FloatClamps,
        FloatSigns,
        PlanarReflections,
        UnsignedZeroTests,
        BoolComponentStores,
    ];
    check!(source, with(rows));
}

#[test]
fn workgroup_variables() {
    let source = "
        struct Cell { mass: f32, is_set: bool }
        struct Tally { count: atomic<u32>, sum: vec2f }
        var<workgroup> corners: array<vec3f, 8>;
        var<workgroup> cells: array<Cell, 2>;
        var<workgroup> plain: array<f32, 2>;
        var<workgroup> tally: Tally;
        @compute @workgroup_size(2) fn main(@builtin(local_invocation_index) i: u32) {
            corners[i] = corners[1].zyx * plain[i];
            cells[i].is_set = cells[0].mass > tally.sum.x;
        }";
    check!(source, with([WorkgroupLayout]));
}
