//! The extensions that add a builtin, an attribute or a type each.

use super::{check, check_enabled, codes_with, without};
use crate::{Extension, Module, ModuleOptions};

#[test]
fn each_is_off_until_it_is_asked_for_and_can_be_forbidden() {
    use Extension::*;
    let storage = "@group(0) @binding(0) var<storage> a: u32;";
    for (extension, source) in [
        (DrawIndex, "struct S { @builtin(draw_index) a: u32 }"),
        (Multiview, "struct S { @builtin(view_index) a: u32 }"),
        (Barycentrics, "struct S { @builtin(barycentric) a: vec3f }"),
        (ChromiumExperimentalBarycentricCoord, "struct S { @builtin(barycentric_coord) a: vec3f }"),
        (ChromiumExperimentalFramebufferFetch, "struct S { @color(0) a: f32 }"),
        (WgpuPerVertex, "struct S { @location(0) @interpolate(per_vertex) a: array<f32, 3> }"),
        (WgpuInt16, "alias A = vec2<u16>;"),
        (WgpuDebugPrintf, r#"fn f() { debugPrintf("a"); }"#),
        (WgpuRayQuery, "const a = RAY_FLAG_NONE;"),
        (WgpuMeshShader, "var<task_payload> a: u32;"),
        (WgpuCooperativeMatrix, "alias M = coop_mat8x8<f32, A>;"),
        (SubgroupMatrix, "alias M = subgroup_matrix_left<u8, 8, 8>;"),
        (EarlyDepthTest, "@fragment @early_depth_test(force) fn f() {}"),
        (SubgroupBarrier, "fn f() { subgroupBarrier(); }"),
        (Float32Atomics, "alias A = atomic<f32>;"),
        (CoherentBuffers, &format!("@coherent {storage}")),
        (VolatileBuffers, &format!("@volatile {storage}")),
        (TexelBuffers, "alias T = texel_buffer<r32uint, read>;"),
    ] {
        let message = Module::new("", source).unwrap_err().to_string();
        assert!(
            message.contains(&format!("needs the `{}` extension", extension.name())),
            "{message}"
        );
        let enabled_extensions = [extension].into_iter().collect();
        let enabled = ModuleOptions { enabled_extensions, ..ModuleOptions::default() };
        assert_eq!(codes_with(source, &enabled), [""; 0], "{source}");
        let forbidden = ModuleOptions { enabled_extensions, ..without(extension) };
        assert_eq!(codes_with(source, &forbidden), ["extension-not-allowed"], "{source}");
    }
}

#[test]
fn the_names_are_ordinary_in_standard_wgsl() {
    check(
        "",
        &[
            (
                "struct RayDesc { u16: f32 } const RAY_FLAG_NONE = 1; fn coopLoad(ray_query: RayDesc) {}",
                "",
            ),
            (
                "alias u8 = u32; fn debugPrintf(row_major: u8) { subgroupMatrixFill(); } fn subgroupMatrixFill() {}",
                "",
            ),
            (r#"fn debugPrintf(a: u32) {} fn f() { debugPrintf("a"); }"#, "invalid-literal"),
            (r#"const a = "a";"#, "invalid-character"),
            ("var<private> coherent: u32;", "reserved-word"),
            ("alias A = u8;", "unknown-name"),
            ("enable subgroup_matrix; fn f() { subgroupMatrixFill(); }", "unknown-name"),
            ("enable multiview;", "unknown-extension"),
            ("enable texel_buffers;", "unknown-extension"),
        ],
    );
}

#[test]
fn builtin_values() {
    check_enabled(
        "enable draw_index;",
        &[
            ("@fragment fn f(@builtin(view_index) a: u32) { if a == 0 { _ = dpdx(1.0); } }", ""),
            ("@fragment fn f(@builtin(view_index) a: i32) {}", "invalid-stage-interface"),
            (
                "@compute @workgroup_size(1) fn f(@builtin(view_index) a: u32) {}",
                "invalid-stage-interface",
            ),
            ("@fragment fn f(@builtin(draw_index) a: u32) {}", "invalid-stage-interface"),
            (
                "@fragment fn f(@builtin(barycentric) a: vec3f, @builtin(barycentric_no_perspective) b: vec3f) {}",
                "invalid-stage-interface",
            ),
        ],
    );
    check("enable view_instancing;", &[("@fragment fn f(@builtin(view_index) a: u32) {}", "")]);
}

#[test]
fn locations_and_colors() {
    let vertex = |input: &str| {
        format!("@vertex fn f({input}) -> @builtin(position) vec4f {{ return vec4f(); }}")
    };
    check_enabled(
        "enable wgpu_per_vertex, chromium_experimental_framebuffer_fetch;",
        &[
            (&vertex("@location(0) a: vec4<f64>, @location(2) b: f64"), ""),
            (&vertex("@location(0) a: vec3<f64>, @location(1) b: f32"), "invalid-stage-interface"),
            (&vertex("@location(0) a: u64"), "invalid-stage-interface"),
            (
                &vertex("@location(0) @interpolate(per_vertex) a: array<f32, 3>"),
                "invalid-stage-interface",
            ),
            (&vertex("@color(0) a: f32"), "invalid-stage-interface"),
            (
                "@fragment fn f(@location(0) @interpolate(per_vertex) a: array<f32, 2>) {}",
                "invalid-stage-interface",
            ),
            (
                "@fragment fn f(@location(0) @interpolate(per_vertex, sample) a: array<f32, 3>) {}",
                "invalid-attribute",
            ),
            ("@fragment fn f(@color(0) a: u32, @location(0) b: f32) {}", ""),
            ("@fragment fn f(@color(1) a: u32, @color(1) b: f32) {}", "invalid-stage-interface"),
            ("@fragment fn f(@color(8) a: u32) {}", "invalid-attribute"),
            ("@fragment fn f(@color(0) a: bool) {}", "invalid-stage-interface"),
            ("@fragment fn f(@color(0) @location(0) a: f32) {}", "misplaced-attribute"),
            ("@fragment fn f() -> @color(0) f32 { return 0; }", "invalid-stage-interface"),
        ],
    );
}

#[test]
fn attributes() {
    let depth = |test: &str, mode: &str| {
        format!(
            "@fragment @early_depth_test({test}) fn f() -> @builtin(frag_depth{mode}) f32 {{ return 0; }}"
        )
    };
    check_enabled(
        "",
        &[
            (&depth("less_equal", ", less"), ""),
            (&depth("less_equal", ", greater"), "invalid-stage-interface"),
            (&depth("force", ""), "invalid-stage-interface"),
            (&depth("less", ""), "invalid-attribute"),
            (
                "@compute @workgroup_size(1) @early_depth_test(force) fn f() {}",
                "misplaced-attribute",
            ),
            ("@group(0) @binding(0) @coherent var<uniform> a: u32;", "misplaced-attribute"),
            ("@volatile var<workgroup> a: u32;", "misplaced-attribute"),
        ],
    );
}

#[test]
fn atomics() {
    check_enabled(
        "@group(0) @binding(0) var<storage, read_write> a: atomic<f32>;",
        &[
            ("fn f() -> f32 { return atomicAdd(&a, 1); }", ""),
            ("fn f() { atomicMax(&a, 1); }", "no-matching-overload"),
            ("fn f() { atomicCompareExchangeWeak(&a, 1, 2); }", "no-matching-overload"),
            ("var<workgroup> b: array<atomic<f32>, 2>;", "invalid-store-type"),
            (
                "var<workgroup> b: atomic<i64>; fn f() -> i64 { return workgroupUniformLoad(&b); }",
                "",
            ),
        ],
    );
}

#[test]
fn subgroups() {
    let vertex = "@vertex fn f() -> @builtin(position) vec4f { return subgroupAdd(vec4f()); }";
    check("enable subgroups;", &[(vertex, "wrong-stage")]);
    let compute = |id: &str| {
        format!(
            "@compute @workgroup_size(8) fn f(@builtin({id}) i: u32) {{ if i == 0 {{ subgroupBarrier(); }} }}"
        )
    };
    check_enabled(
        "enable subgroups;",
        &[
            (vertex, ""),
            (&compute("subgroup_id"), ""),
            (&compute("subgroup_invocation_id"), "non-uniform"),
            ("@fragment fn f() { subgroupBarrier(); }", "wrong-stage"),
        ],
    );
}

#[test]
fn short_integers() {
    for condition in [
        "u16(65535) + 2 == 1 && i16(32767) + 1 == -32768",
        "u16(300) * 300 == 24464 && ~u16(1) == 65534",
        "i16(0x18000i) == -32768 && u16(-1i) == 65535 && u32(i16(-1)) == 0xffffffff",
        "i16(1e9f) == 32767 && u16(-1f) == 0 && i16(60000h) == 32752 && u16(65504h) == 65504",
        "countLeadingZeros(u16(1)) == 15 && reverseBits(u16(1)) == 0x8000 && firstTrailingBit(u16(0)) == 65535",
        "extractBits(i16(0x0f00), 8, 4) == -1 && (i16(-4) >> 15) == -1",
        "bitcast<u16>(1h) == 0x3c00 && bitcast<u32>(vec2<i16>(1, -1)) == 0xffff0001",
        "array(4, 5)[u16(1)] == 5 && array(4, 5)[1li] == 5",
    ] {
        check_enabled("enable wgpu_int16, f16;", &[(&format!("const_assert {condition};"), "")]);
    }
    check_enabled(
        "enable wgpu_int16;",
        &[
            ("const a: u16 = 65536;", "overflow"),
            ("const a = u16(1) << 16;", "invalid-shift"),
            ("const a = i16(-32768) / -1;", "overflow"),
            ("const a = u16(1) + 1u;", "invalid-operands"),
            ("const a = array(4, 5)[0x100000000li];", "index-out-of-bounds"),
            ("alias A = atomic<u16>;", "invalid-element-type"),
            ("alias A = array<f32, u16(2)>;", "type-mismatch"),
        ],
    );
}

#[test]
fn formats() {
    let print = |arguments: &str| format!("fn f() {{ debugPrintf({arguments}); }}");
    check_enabled(
        "enable wgpu_debug_printf;",
        &[
            (&print(r#""%u %5.2f %ld 100%% \" // /*", 1, 2, 3"#), ""),
            (&print(r#""%u", 1i"#), "type-mismatch"),
            (&print(r#""%f", vec2f()"#), "type-mismatch"),
            (&print(r#""%u %u", 1"#), "wrong-argument-count"),
            (&print(r#""%s", 1"#), "invalid-argument"),
            (&print(r#""%é""#), "invalid-argument"),
            (&print(r#""%""#), "invalid-argument"),
            (&print("\"\0\""), "invalid-character"),
            (&print(""), "invalid-argument"),
            (&print(&format!(r#""{}""#, "a".repeat(5000))), "limit-exceeded"),
        ],
    );
}

#[test]
fn texel_buffers_and_sized_binding_arrays() {
    check(
        "requires texel_buffers, sized_binding_array;
         @group(0) @binding(0) var fixed: texel_buffer<r32uint, read>;
         @group(0) @binding(1) var open: texel_buffer<r32uint, read_write>;",
        &[
            ("alias T = texel_buffer<r32uint, write>;", "invalid-template"),
            ("fn f() { textureStore(fixed, 0, vec4u()); }", "no-matching-overload"),
            ("fn f() { _ = textureLoad(fixed, 0, 0); }", "no-matching-overload"),
            (
                "@vertex fn f() -> @builtin(position) vec4f { _ = open; return vec4f(); }",
                "wrong-stage",
            ),
            ("@fragment fn f() { if textureLoad(fixed, 0).r > 0 { _ = dpdx(1.0); } }", ""),
            (
                "@fragment fn f() { if textureLoad(open, 0).r > 0 { _ = dpdx(1.0); } }",
                "non-uniform",
            ),
            ("alias A = binding_array<texture_2d<f32>, 2>;", ""),
            ("alias A = binding_array<texture_2d<f32>>;", "extension-not-enabled"),
        ],
    );
}
