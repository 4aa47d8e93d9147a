//! A snapshot of each transform's result on a small input.

use super::*;
use crate::ast::Shader;
use crate::backends::glsl::features;
use crate::backends::glsl::requirements::Requirements;
use crate::options::GlslVersion;
use crate::transform::HelperBlock;
use crate::transform::testing::check;

fn lower_for(version: GlslVersion) -> impl FnOnce(&mut Shader) -> Barriers {
    move |shader| {
        lower_builtins(
            shader,
            &mut Requirements::new(version),
            &HelperBlock::default(),
            version.has(&features::ONE_DIMENSION),
        )
    }
}

#[test]
fn a_disputed_structure_is_read_by_offset() {
    let source = "
        struct Wide { @size(32) a: f32, b: f32 }
        @group(0) @binding(0) var<uniform> given: Wide;
        @group(0) @binding(1) var<storage, read_write> kept: Wide;
        var<immediate> scale: f32;
        @compute @workgroup_size(1) fn main() { kept.b = given.b * scale; }";
    check!(source, |shader| {
        declare_immediates(shader, false)?;
        lay_out_blocks(shader)
    });
}

#[test]
fn members_on_too_long_a_path_are_dissolved() {
    let source = "
        struct A { v: f32 } struct B { a: A } struct C { b: B } struct D { c: C, n: f32 }
        struct E { d: D, last: f32 }
        var<private> e = E(D(C(B(A(1))), 2), 3);
        @fragment fn main() {
            let d = e.d;
            e.d = D(d.c, e.d.n + e.last);
            e = E(d, 4);
        }";
    check!(source, flatten_structures);
}

#[test]
fn padded_and_long_values_are_built() {
    let source = "
        struct Wide { @size(32) a: f32, b: f32 }
        @group(0) @binding(0) var<storage, read_write> out: Wide;
        var<private> history: array<f32, 100>;
        @compute @workgroup_size(1) fn main() {
            var few: array<Wide, 2>;
            few[0] = Wide(history[0], 1);
            few[1] = Wide(2, 3);
            out.a = few[1].a;
        }";
    check!(source, |shader| lay_out_blocks(shader).map(|layout| build_values(shader, &layout)));
}

#[test]
fn queries_borrow_a_pair_and_loads_avoid_one_that_compares() {
    let source = "
        @group(0) @binding(0) var depths: texture_depth_2d;
        @group(0) @binding(1) var less: sampler_comparison;
        @fragment fn main() -> @location(0) f32 {
            let size = textureDimensions(depths);
            return textureLoad(depths, size / 2, 0) + textureSampleCompare(depths, less, vec2f(), 1);
        }";
    check!(source, combine_samplers);
}

#[test]
fn the_position_is_converted_and_the_first_instance_added() {
    let source = "
        @vertex fn main(@builtin(instance_index) instance: u32) -> @builtin(position) vec4f {
            return vec4f(f32(instance));
        }";
    check!(source, |shader| {
        declare_stage_io(shader, &crate::Options::default(), &HelperBlock::default());
    });
}

#[test]
fn vertex_resources_take_a_suffix() {
    let source = "
        @group(0) @binding(0) var<uniform> shift: vec4f;
        @vertex fn main() -> @builtin(position) vec4f { return shift; }";
    check!(source, name_interface);
}

#[test]
fn result_structures_are_taken_apart() {
    let source = "
        var<workgroup> lock: atomic<u32>;
        var<private> x: f32;
        @compute @workgroup_size(1) fn main() {
            let parts = modf(x);
            let known = frexp(1.5f);
            atomicCompareExchangeWeak(&lock, 0, 1);
            workgroupBarrier();
            x = parts.whole + frexp(x).fract + known.fract;
        }";
    check!(source, lower_for(GlslVersion::Es310));
}

#[test]
fn old_versions_compute_what_they_lack() {
    let source = "
        var<private> x: vec2f;
        var<private> n: vec2i;
        @fragment fn main() {
            x = ldexp(unpack2x16float(pack2x16float(x)), frexp(x).exp);
            n = select(n, -n, (x < vec2f()) & (n > vec2i()));
        }";
    check!(source, lower_for(GlslVersion::V330));
}

#[test]
fn old_versions_find_the_exponents_of_halves_in_f32() {
    let source = "
        enable f16;
        var<private> x: vec2h;
        @fragment fn main() {
            let parts = frexp(x);
            x = ldexp(parts.fract, parts.exp);
        }";
    check!(source, lower_for(GlslVersion::V330));
}

#[test]
fn es_textures_have_two_dimensions_and_few_shadow_overloads() {
    let source = "
        @group(0) @binding(0) var ramp: texture_1d<f32>;
        @group(0) @binding(1) var maps: texture_depth_2d_array;
        @group(0) @binding(2) var less: sampler_comparison;
        @group(0) @binding(3) var image: texture_storage_1d<rgba8unorm, write>;
        @fragment fn main(@location(0) uv: vec2f) {
            let near = textureSampleCompare(maps, less, uv, 1, 0.5, vec2(1, 0));
            let far = textureSampleCompareLevel(maps, less, uv, 2, near);
            textureStore(image, textureDimensions(ramp), textureLoad(ramp, 3u, 0) * far);
        }";
    check!(source, lower_for(GlslVersion::Es310));
}
