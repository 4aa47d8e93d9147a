//! The rules and constant values of wgpu's extensions.

use super::{check, codes_with};
use crate::{Binding, DeviceLimit, Extension, Module, ModuleOptions, Options, Target};

fn wide() -> ModuleOptions {
    let enabled_extensions =
        [Extension::Int64, Extension::Float64, Extension::TextureAtomics].into_iter().collect();
    ModuleOptions { enabled_extensions, ..ModuleOptions::default() }
}

#[track_caller]
fn check_wide(cases: &[(&str, &str)]) {
    for &(source, code) in cases {
        assert_eq!(codes_with(source, &wide()).join(" "), code, "{source}");
    }
}

/// Each condition is true, and so its negation is not.
#[track_caller]
fn check_true(conditions: &[&str]) {
    for condition in conditions {
        check_wide(&[
            (&format!("const_assert {condition};"), ""),
            (&format!("const_assert !({condition});"), "assertion-failed"),
        ]);
    }
}

fn message(source: &str, options: &ModuleOptions) -> String {
    Module::with_options("", source, options).unwrap_err().to_string()
}

#[test]
fn the_names_are_ordinary_in_standard_wgsl() {
    check(
        "",
        &[
            (
                "alias i64 = vec2i; struct u64 { low: u32 } fn f64(binding_array: i64) -> u64 { return u64(); }",
                "",
            ),
            ("var<private> a: i64;", "extension-not-enabled"),
            ("const a = 1lf;", "extension-not-enabled"),
            ("alias A = binding_array<sampler>;", "extension-not-enabled"),
            ("const a = bitcast<vec2u>(1);", "no-matching-overload"),
            ("enable int64;", "unknown-extension"),
            ("requires float64;", "unknown-extension"),
            ("enable wgpu_f64;", "extension-not-enabled"),
        ],
    );
    check_wide(&[("enable wgpu_f64; const a = 1lf;", "")]);
}

#[test]
fn messages_offer_wide_types_only_where_they_are_on() {
    for source in ["const a = min(true, 1);", "alias A = vec2<sampler>;", "alias A = atomic<bool>;"]
    {
        assert!(!message(source, &ModuleOptions::default()).contains("64"), "{source}");
        assert!(message(source, &wide()).contains("u64"), "{source}");
    }
    assert!(message("const a = 1lu;", &ModuleOptions::default()).contains("--enable int64"));
    assert!(message("const a = sin(1lf);", &wide()).contains("convert to 32 bits"));
}

#[test]
fn abstract_operands_still_become_32_bits() {
    check_wide(&[
        ("const a: i32 = countOneBits(3); fn f(c: bool) -> i32 { return select(1, 2, c); }", ""),
        ("const a = countOneBits(0x100000000);", "overflow"),
    ]);
}

#[test]
fn integer_constants() {
    check_true(&[
        "0xfffffffffffffffflu > 1lu",
        "0xfffffffffffffffflu + 2 == 1",
        "0xfffffffffffffffflu * 0xfffffffffffffffflu == 1",
        "0xfffffffffffffffflu / 2 == 0x7fffffffffffffff",
        "0xfffffffffffffffflu % 10 == 5",
        "(0x8000000000000000lu >> 63) == 1",
        "(1lu << 63) == 0x8000000000000000lu",
        "(-4li >> 63) == -1",
        "0x7fffffffffffffffli + 1 < 0",
        "abs(0xfffffffffffffffflu) == ~0lu",
        "max(1lu, ~0lu) == ~0lu && sign(-5li) == -1",
        "dot(vec2(0x100000000li, 1), vec2(2, -1)) == 0x1ffffffff",
    ]);
    check_wide(&[
        ("const a: u64 = -1;", "overflow"),
        ("const a = 2lu << 63;", "overflow"),
        ("const a = 1li << 63;", "overflow"),
        ("const a = (-0x7fffffffffffffffli - 1) / -1;", "overflow"),
        ("const a = 1lu << 64;", "invalid-shift"),
        ("const a = 1lu / 0;", "division-by-zero"),
        ("const a = clamp(0lu, ~0lu, 1);", "invalid-argument"),
        ("const a = extractBits(0lu, 60, 5);", "invalid-argument"),
    ]);
}

#[test]
fn constant_bits() {
    check_true(&[
        "countLeadingZeros(0lu) == 64 && countLeadingZeros(1li << 40) == 23",
        "countTrailingZeros(0li) == 64 && countTrailingZeros(1lu << 63) == 63",
        "countOneBits(-1li) == 64",
        "firstLeadingBit(~0lu) == 63 && firstLeadingBit(-1li) == -1",
        "firstTrailingBit(0lu) == ~0lu",
        "reverseBits(1lu) == (1lu << 63)",
        "extractBits(~0lu, 0, 64) == ~0lu && extractBits(~0lu, 64, 0) == 0",
        "extractBits(~0lu, 60, 4) == 15 && extractBits(-1li, 60, 4) == -1",
        "insertBits(0lu, 0x1ff, 28, 8) == 0xff0000000 && insertBits(1li, 2, 0, 64) == 2",
    ]);
}

#[test]
fn constant_conversions() {
    check_true(&[
        "i64(-1i) == -1 && u64(-1i) == ~0lu && i64(~0u) == 0xffffffff && i32(0x180000000li) < 0",
        "f64(~0lu) == 0x1p64",
        // Rounding to `f64` first would make a tie, which goes down.
        "f32(0x1000001000000001lu) == 0x1.000002p60f",
        "i64(1e30f) == 0x7fffff8000000000 && u64(1e30lf) == 0xfffffffffffff800lu",
        "u64(-1lf) == 0 && i32(1e30lf) == 0x7fffffff",
        "0.1lf != f64(0.1f)",
        "bitcast<u64>(1lf) == 0x3ff0000000000000",
        "bitcast<f64>(vec2u(0, 0xc0000000)) == -2",
        "all(bitcast<vec4i>(vec2(-1li, 0x200000001)) == vec4(-1, -1, 1, 2))",
        "bitcast<vec4<u64>>(vec4(0lf, 0, 0, 2)).w == (1lu << 62)",
    ]);
    check_wide(&[
        ("const a = f32(1e300lf);", "overflow"),
        ("const a = bitcast<f64>(~0lu);", "overflow"),
        ("const a = bitcast<u32>(1lu);", "no-matching-overload"),
    ]);
}

#[test]
fn where_64_bits_cannot_go() {
    let texture = "@group(0) @binding(0) var t: texture_1d<f32>;";
    check_wide(&[
        ("alias A = array<u32, 2lu>;", "type-mismatch"),
        ("fn f() { switch 1li { default {} } }", "type-mismatch"),
        ("const a = 1lu << 1lu;", "invalid-operands"),
        ("const a = -1lu;", "invalid-operands"),
        ("const a = 1li + 1i;", "invalid-operands"),
        ("alias T = texture_2d<u64>;", "invalid-element-type"),
        ("alias M = mat2x2<i64>;", "invalid-element-type"),
        ("alias A = atomic<f64>;", "invalid-element-type"),
        ("struct S { @align(16) a: vec3<f64> }", "invalid-layout"),
        ("@fragment fn f(@location(0) a: f64) {}", "invalid-stage-interface"),
        ("enable subgroups; fn f() { _ = subgroupShuffle(1, 1lu); }", "no-matching-overload"),
        (&format!("{texture} fn f() {{ _ = textureLoad(t, 0li, 0); }}"), "no-matching-overload"),
    ]);
}

#[test]
fn texture_atomics() {
    let call = |template: &str, call: &str| {
        format!("@group(0) @binding(0) var t: texture_storage_1d<{template}>; fn f() {{ {call}; }}")
    };
    check_wide(&[
        (&call("r64uint, atomic", "textureAtomicMax(t, 0, textureLoad(t, 0).r + 1lu)"), ""),
        (&call("r32sint, atomic", "textureAtomicAdd(t, 0, -1)"), ""),
        (&call("r64uint, atomic", "textureAtomicAdd(t, 0, 1)"), "no-matching-overload"),
        (&call("r32uint, read_write", "textureAtomicMax(t, 0, 1)"), "no-matching-overload"),
        (&call("r32uint, atomic", "_ = textureAtomicMax(t, 0, 1)"), "invalid-call"),
        (&call("r32float, atomic", ""), "invalid-template"),
        ("@group(0) @binding(0) var<storage, atomic> a: u32;", "invalid-template"),
    ]);
    check("", &[(&call("r32uint, atomic", ""), "extension-not-enabled")]);
}

#[test]
fn binding_array_types() {
    check(
        "enable wgpu_binding_array; struct S { a: u32 } struct Open { a: array<u32> } override n = 2;",
        &[
            ("alias A = binding_array<sampler, 2>; @group(0) @binding(0) var a: A;", ""),
            ("@group(0) @binding(0) var<storage> a: binding_array<Open>;", ""),
            ("@group(0) @binding(0) var<uniform> a: binding_array<S>;", ""),
            ("@group(0) @binding(0) var<uniform> a: binding_array<Open>;", "invalid-store-type"),
            ("@group(0) @binding(0) var<uniform> a: binding_array<sampler>;", "invalid-store-type"),
            ("@group(0) @binding(0) var a: binding_array<S>;", "invalid-store-type"),
            ("var<workgroup> a: binding_array<S, 2>;", "invalid-store-type"),
            ("var<immediate> a: binding_array<S, 2>;", "invalid-store-type"),
            ("fn f() { var a: binding_array<S, 2>; }", "invalid-store-type"),
            ("alias P = ptr<storage, binding_array<S>>;", "invalid-store-type"),
            ("alias A = binding_array<u32>;", "invalid-element-type"),
            ("alias A = binding_array<texture_external>;", "invalid-element-type"),
            ("alias A = binding_array<binding_array<S>>;", "invalid-element-type"),
            ("struct T { a: binding_array<S, 2> }", "invalid-element-type"),
            ("alias A = binding_array<S, 0>;", "invalid-count"),
            ("alias A = binding_array<S, n>;", "not-constant"),
            ("fn f(a: binding_array<sampler, 2>) {}", ""),
            ("fn f(a: binding_array<sampler>) {}", "not-constructible"),
            ("fn f(a: binding_array<S, 2>) {}", "not-constructible"),
            ("const a = binding_array<S, 2>();", "not-constructible"),
        ],
    );
}

#[test]
fn uses_of_a_binding_array() {
    check(
        "enable wgpu_binding_array; struct S { a: u32 }
         @group(0) @binding(0) var images: binding_array<texture_storage_1d<r32uint, write>, 2>;
         @group(0) @binding(1) var<storage, read_write> written: binding_array<S>;
         @group(0) @binding(2) var<uniform> fixed: binding_array<S>;
         fn copy(a: ptr<storage, S, read_write>, b: ptr<storage, S, read_write>) { *a = *b; }",
        &[
            ("fn f(i: i32) { let image = images[i]; let p = &written[9]; *p = fixed[i]; }", ""),
            ("fn f() { let a = images; textureStore(a[1], 0, vec4u()); }", ""),
            ("fn f() { let a = images; _ = a[2]; }", "index-out-of-bounds"),
            ("fn f() { var a = images; }", "invalid-store-type"),
            ("fn f() { let a = fixed; }", "not-constructible"),
            ("fn f() { written = written; }", "not-constructible not-constructible"),
            ("fn f() { let a = &written; }", "invalid-pointer-use"),
            ("fn f() { let a = &images[0]; }", "invalid-pointer-use"),
            ("fn f() { _ = images[2]; }", "index-out-of-bounds"),
            ("fn f() { _ = fixed[-1]; }", "index-out-of-bounds"),
            ("fn f() { copy(&written[0], &written[1]); }", "aliased-pointers"),
            (
                "@vertex fn f() -> @builtin(position) vec4f { _ = images[0]; return vec4f(); }",
                "wrong-stage",
            ),
            (
                "@compute @workgroup_size(2) fn f() { if fixed[1].a > 0 { workgroupBarrier(); } }",
                "",
            ),
            (
                "@compute @workgroup_size(2) fn f(@builtin(local_invocation_index) i: u32) { if fixed[i].a > 0 { workgroupBarrier(); } }",
                "non-uniform",
            ),
        ],
    );
}

#[test]
fn what_is_not_supported_says_so() {
    for (source, feature) in [
        ("enable wgpu_ray_tracing_pipeline;", "ray tracing pipelines"),
        ("@closest_hit fn f() {}", "ray tracing pipelines"),
        ("fn f() { traceRay(); }", "ray tracing pipelines"),
        ("var<ray_payload> a: u32;", "ray tracing pipelines"),
    ] {
        let message = message(source, &ModuleOptions::default());
        assert!(message.contains(&format!("{feature} are not supported")), "{message}");
    }
}

#[test]
fn each_element_of_a_binding_array_counts_toward_the_limits_of_a_stage() {
    let source = "enable wgpu_binding_array;
        @group(0) @binding(0) var sized: binding_array<texture_2d<f32>, 4>;
        @group(0) @binding(1) var counted: binding_array<texture_2d<f32>>;
        @fragment fn main() { _ = sized[0]; _ = counted[0]; }";
    let module = Module::new("", source).unwrap();
    let compile = |most| {
        let mut options = Options::default();
        options.binding_counts.insert(Binding { group: 0, binding: 1 }, 3);
        options.limits.set(DeviceLimit::MaxSampledTexturesPerShaderStage, most);
        module.compile(Target::Spirv, &options).map(drop).map_err(|errors| errors[0].code)
    };
    assert_eq!([compile(7), compile(6)], [Ok(()), Err("limit-exceeded")]);
}
