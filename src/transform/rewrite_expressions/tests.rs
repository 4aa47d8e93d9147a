//! Each group of rules on a small input. The tests in `test/run` check the values that they give.

use super::*;
use crate::ast::Shader;
use crate::options::Workaround;
use crate::transform::testing::check;
use crate::types::Type;

const PLAIN: TargetNeeds = TargetNeeds::PLAIN;

fn with(rules: TargetNeeds) -> impl FnOnce(&mut Shader) {
    move |shader| rewrite_expressions(shader, &rules, &Safety::default())
}

/// An entry point with `body`, and variables whose values are unknown.
fn program(declarations: &str, body: &str) -> String {
    format!(
        "{declarations}
        var<private> i: i32; var<private> u: u32; var<private> f: f32;
        @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) lid: u32) {{ {body} }}"
    )
}

#[test]
fn indices() {
    let source = program(
        "@group(0) @binding(0) var<storage, read_write> data: array<mat2x4f>;",
        "f = data[u][i][u];
         f = data[0][1][lid] + data[1][lid][lid];
         if u < arrayLength(&data) { f = data[u][0].x; }
         let n = u;
         if n < arrayLength(&data) { f = data[n][0].x; }",
    );
    check!(&source, with(PLAIN));
}

#[test]
fn division_and_shifts() {
    let source = program(
        "",
        "u = u / u + u % 3 + u / (lid + 1);
         i = i / i + i % i + i / 2 + i % 2 + i32(lid) % 2;
         u = (u << u) | (u >> lid);
         u /= u; u >>= u; i %= i;",
    );
    check!(&source, with(PLAIN));
}

#[test]
fn only_dividends_that_may_have_overflowed_are_hidden() {
    let source = program(
        "@group(0) @binding(0) var<uniform> size: vec2u; var<private> table: array<u32, 7>;
         @group(0) @binding(1) var<storage> raw: buffer;",
        "u = table[((u * u) >> 16) % 7] + u / u + u % 8;
         u = table[(lid * 5) % 7] + size.x / 3;
         for (var k = 0u; k < size.y; k++) { u += k % 3; }
         i = i32(u >> 16) % 3; i /= i;
         u = arrayLength(bufferArrayView<array<array<u32, 3>>>(&raw, size.x, u >> 16));",
    );
    let unknown_zero = Some(EntryValue { name: "unknown_zero", ty: Type::U32 });
    check!(&source, with(TargetNeeds { unknown_zero, ..PLAIN }));
}

#[test]
fn bit_offsets_stay_inside() {
    let source = program(
        "",
        "u = insertBits(u, u, u, u) + extractBits(u, 32, 0) + extractBits(u, lid + 29, 0);
         u = insertBits(u, u, u & 31, u) + extractBits(u, lid + 28, 1);",
    );
    check!(&source, |shader| {
        shader.workarounds.insert(Workaround::EmptyBitFields);
        with(PLAIN)(shader);
    });
}

#[test]
fn conversions_and_ordered_bounds() {
    let source = program(
        "",
        "i = i32(f); u = u32(f);
         i = clamp(i, i, 4) + clamp(i, i32(lid), 4) + clamp(i, 0, 4);
         f = clamp(f, 0, f) + smoothstep(0, 1, f) + smoothstep(1, 0, f);
         u = extractBits(u, u, u) + extractBits(u, 8, u) + insertBits(u, u, lid, 8);",
    );
    check!(&source, with(PLAIN));
}

#[test]
fn textures() {
    let source = program(
        "@group(0) @binding(0) var layers: texture_2d_array<f32>;
         @group(0) @binding(1) var samples: texture_multisampled_2d<f32>;
         @group(0) @binding(2) var output: texture_storage_2d_array<r32float, write>;
         @group(0) @binding(3) var image: texture_2d<f32>;
         @group(0) @binding(4) var linear: sampler;",
        "f = textureLoad(layers, vec2(i), u, i).x;
         f = textureLoad(samples, vec2(u), 0).x;
         u = textureDimensions(layers, u).x;
         textureStore(output, vec2(i), u, vec4(1.0));
         f = textureSampleBaseClampToEdge(image, linear, vec2(f)).x;",
    );
    check!(&source, with(PLAIN));
}

#[test]
fn uniform_loads() {
    let source = program(
        "var<workgroup> plain: u32; var<workgroup> counter: atomic<u32>;",
        "u = workgroupUniformLoad(&plain); _ = workgroupUniformLoad(&counter);",
    );
    check!(&source, with(PLAIN));
}

#[test]
fn signed_wrapping() {
    let source = program(
        "",
        "i = -(i * i + 1) + abs(i) + dot(vec2(i), vec2(-1, 2));
         i <<= u;
         for (var k = 0; k < 8; k++) { i = k * 2 - i32(lid); }",
    );
    check!(&source, with(PLAIN));
}

#[test]
fn bit_polyfills() {
    use Builtin::*;
    let source = program(
        "",
        "i = firstLeadingBit(i) + firstTrailingBit(i) + extractBits(i, 4, 8);
         u = reverseBits(u) + insertBits(u, u, 4, 8);",
    );
    let polyfills = &[
        CountLeadingZeros,
        CountOneBits,
        CountTrailingZeros,
        ExtractBits,
        FirstLeadingBit,
        FirstTrailingBit,
        InsertBits,
        ReverseBits,
    ];
    check!(&source, with(TargetNeeds { polyfills, ..PLAIN }));
}

#[test]
fn numeric_polyfills() {
    use Builtin::*;
    let source = program(
        "",
        "i = dot4I8Packed(u, u) + sign(i);
         u = pack4x8snorm(vec4(f)) + pack4xU8Clamp(vec4(u));
         f = saturate(f) % degrees(f) + unpack2x16unorm(u).x + atanh(f);",
    );
    let polyfills = &[
        Atanh,
        Degrees,
        Dot,
        Dot4I8Packed,
        Pack4x8snorm,
        Pack4xU8Clamp,
        Saturate,
        Sign,
        Unpack2x16unorm,
    ];
    check!(&source, with(TargetNeeds { polyfills, expand_float_remainder: true, ..PLAIN }));
}

#[test]
fn wide_arithmetic() {
    let source = program(
        "var<private> long: i64; var<private> bits: u64; var<private> double: f64;",
        "long = -(long * 3) / long + (long << u);
         bits = bits % bits + (bits >> (u & 63)) + clamp(bits, 0x8000000000000000lu, u64(lid));
         long = i64(f); bits = u64(double); i = i32(double);",
    );
    check!(&source, with(PLAIN));
}

#[test]
fn wide_bits_are_taken_as_halves() {
    let source = program(
        "var<private> long: i64; var<private> bits: u64;",
        "long = firstLeadingBit(long) + extractBits(long, u, 40);
         bits = reverseBits(bits) + firstTrailingBit(bits) + insertBits(bits, bits, 30, 4);",
    );
    check!(&source, with(PLAIN));
}

#[test]
fn binding_arrays() {
    let source = program(
        "enable wgpu_binding_array;
         struct List { items: array<u32> }
         @group(0) @binding(0) var images: binding_array<texture_2d<f32>, 4>;
         @group(0) @binding(1) var<storage> lists: binding_array<List, 2>;",
        "f = textureLoad(images[u], vec2(lid), 0).x + textureLoad(images[lid], vec2(0), 0).x;
         if lid < arrayLength(&lists[0].items) { u = lists[u].items[lid]; }",
    );
    check!(&source, with(PLAIN));
}
