//! Rules that the CTS does not test, and faults that were once made.

mod meshes;
mod ray_queries;
mod small_extensions;
mod subgroup_matrices;
mod wgpu;

use crate::{Extension, Extensions, Module, ModuleOptions, Options, Rule, Severity, Target};

fn codes_with(source: &str, options: &ModuleOptions) -> Vec<&'static str> {
    let diagnostics = Module::with_options("", source, options)
        .map_or_else(|errors| errors, |module| module.warnings().clone());
    diagnostics.iter().map(|diagnostic| diagnostic.code).collect()
}

/// Each source gives exactly its code, or is accepted if that is empty.
#[track_caller]
fn check(prelude: &str, cases: &[(&str, &str)]) {
    for &(source, code) in cases {
        let found = codes_with(&format!("{prelude}\n{source}"), &ModuleOptions::default());
        assert_eq!(found.join(" "), code, "{source}");
    }
}

/// The same, with every extension that only the host can turn on.
#[track_caller]
fn check_enabled(prelude: &str, cases: &[(&str, &str)]) {
    let enabled_extensions = Extensions::all().iter().filter(|it| it.is_host_only()).collect();
    let options = ModuleOptions { enabled_extensions, ..ModuleOptions::default() };
    for &(source, code) in cases {
        assert_eq!(
            codes_with(&format!("{prelude}\n{source}"), &options).join(" "),
            code,
            "{source}"
        );
    }
}

#[test]
fn three_mistakes_in_three_functions_give_three_errors() {
    let source = "fn a() { let x = 1 +; } fn b() -> u32 { a(); return 1.5; } fn c() { let y = z; _ = y + b(); }";
    assert_eq!(
        codes_with(source, &ModuleOptions::default()),
        ["unexpected-token", "type-mismatch", "unknown-name"]
    );
}

#[test]
fn a_failed_declaration_silences_its_uses() {
    check(
        "",
        &[
            (
                "struct S { a: flaot } var<private> s: S; fn f(p: S) -> S { s.a = p.a; return s; }",
                "unknown-name",
            ),
            ("fn f() { var a = 1h; var b: f16 = a + 2h; }", "extension-not-enabled"),
            ("const a = b; const b = a; const c = a + b;", "recursion"),
        ],
    );
}

#[test]
fn a_wrong_initializer_hides_no_other_mistake() {
    check("", &[("fn f() { var a: u32 = 0.5; a = true; }", "type-mismatch type-mismatch")]);
}

#[test]
fn words_in_attributes_are_not_names() {
    check(
        "",
        &[(
            "var<private> position: Out; const flat = Out(); struct Out { @builtin(position) p: vec4f, @location(0) @interpolate(flat) i: u32 }",
            "",
        )],
    );
}

#[test]
fn buffer_types() {
    check(
        "",
        &[
            ("@group(0) @binding(0) var<storage> b: buffer;", ""),
            ("@group(0) @binding(0) var<uniform> b: buffer<64>;", ""),
            ("override n = 64; var<workgroup> b: buffer<n>;", ""),
            ("enable f16; var<workgroup> b: buffer<6>;", ""),
            ("fn f(a: ptr<uniform, buffer>, b: ptr<workgroup, array<u32>>) {}", ""),
            ("var<workgroup> b: buffer<6>;", "invalid-count"),
            ("var<workgroup> b: buffer<0>;", "invalid-count"),
            ("var<workgroup> b: buffer;", "invalid-store-type"),
            ("var<private> b: buffer<4>;", "invalid-store-type"),
            ("var<immediate> b: buffer<4>;", "invalid-store-type"),
            ("@group(0) @binding(0) var<uniform> b: buffer;", "invalid-store-type"),
            (
                "override n = 64; @group(0) @binding(0) var<storage> b: buffer<n>;",
                "invalid-store-type",
            ),
            ("struct S { b: buffer<4> }", "invalid-element-type"),
            ("alias A = array<buffer<4>, 2>;", "invalid-element-type"),
            ("fn f(b: buffer<4>) {}", "not-constructible"),
            ("var<workgroup> b: buffer<4>; fn f() { _ = b; }", "not-constructible"),
        ],
    );
}

#[test]
fn buffer_views() {
    let prelude = "@group(0) @binding(0) var<storage> any: buffer; @group(0) @binding(1) var<storage> sized: buffer<32>;
        fn small(p: ptr<storage, buffer<16>>) {} fn large(p: ptr<storage, buffer<64>>) {} fn whatever(p: ptr<storage, buffer>) {}";
    check(
        prelude,
        &[
            (
                "fn f() { _ = *bufferView<vec4f>(&sized, 16); _ = bufferArrayView<array<u32>>(&sized, 4, 28)[0]; }",
                "",
            ),
            ("fn f() { small(&sized); whatever(&sized); _ = bufferLength(&any); }", ""),
            ("fn f() { large(&sized); }", "type-mismatch"),
            ("fn f() { small(&any); }", "type-mismatch"),
            ("fn f() { let p: ptr<storage, buffer> = &sized; }", "type-mismatch"),
            ("fn f() { _ = bufferView<vec4f>(&sized, 32); }", "invalid-argument"),
            ("fn f() { _ = bufferView<vec4f>(&any, 4); }", "invalid-argument"),
            ("fn f() { _ = bufferView<u32>(&any, -4); }", "invalid-argument"),
            ("fn f(at: u32) { _ = bufferView<mat4x4f>(&sized, at); }", "invalid-argument"),
            ("fn f() { _ = bufferArrayView<array<vec2u>>(&any, 0, 12); }", "invalid-argument"),
            ("fn f() { _ = bufferArrayView<array<u32>>(&sized, 8, 28); }", "invalid-argument"),
            ("fn f() { _ = bufferArrayView<u32>(&any, 0, 4); }", "invalid-store-type"),
            ("fn f() { _ = bufferView<bool>(&any, 0); }", "invalid-store-type"),
            ("fn f() { _ = bufferView<atomic<u32>>(&any, 0); }", "invalid-store-type"),
            ("fn f() { _ = bufferView<u32>(&any, 0.5); }", "no-matching-overload"),
            ("fn f() { _ = bufferView(&any, 0); }", "invalid-template"),
            ("fn f() { bufferView<u32>(&any, 0); }", "unused-result"),
            ("fn f() { *bufferView<u32>(&any, 0) = 1; }", "invalid-assignment"),
        ],
    );
}

#[test]
fn views_of_one_buffer_alias() {
    let prelude = "var<workgroup> b: buffer<16>; fn copy(to: ptr<workgroup, u32>, source: ptr<workgroup, u32>) { *to = *source; }";
    check(
        prelude,
        &[("fn f() { copy(bufferView<u32>(&b, 0), bufferView<u32>(&b, 4)); }", "aliased-pointers")],
    );
}

#[test]
fn a_pointer_that_is_never_used_aliases_nothing() {
    check(
        "fn put(a: ptr<function, u32>, b: ptr<function, u32>) { *b = 1; }",
        &[("fn f() { var x = 0u; put(&x, &x); }", "")],
    );
}

#[test]
fn depth_modes() {
    check(
        "",
        &[
            ("@fragment fn f() -> @builtin(frag_depth, less) f32 { return 0; }", ""),
            ("requires fragment_depth; struct S { @builtin(frag_depth, greater,) d: f32 }", ""),
            ("struct S { @builtin(frag_depth, any) d: f32 }", "invalid-attribute"),
            ("struct S { @builtin(frag_depth, less, less) d: f32 }", "invalid-attribute"),
            ("struct S { @builtin(position, less) p: vec4f }", "invalid-attribute"),
            ("@fragment fn f(@builtin(frag_depth, less) d: f32) {}", "invalid-stage-interface"),
        ],
    );
}

#[test]
fn primitive_index() {
    check("", &[("@fragment fn f(@builtin(primitive_index) i: u32) {}", "extension-not-enabled")]);
    check(
        "enable primitive_index;",
        &[
            ("@fragment fn f(@builtin(primitive_index) i: u32) {}", ""),
            ("@fragment fn f(@builtin(primitive_index) i: i32) {}", "invalid-stage-interface"),
            (
                "@fragment fn f() -> @builtin(primitive_index) u32 { return 0; }",
                "invalid-stage-interface",
            ),
            (
                "@compute @workgroup_size(1) fn f(@builtin(primitive_index) i: u32) {}",
                "invalid-stage-interface",
            ),
            (
                "@fragment fn f(@builtin(primitive_index) i: u32) { if i > 0 { _ = dpdx(1.0); } }",
                "non-uniform",
            ),
        ],
    );
}

#[test]
fn each_extension_can_be_refused() {
    use Extension::*;
    let uses = [
        (F16, "enable f16;"),
        (ReadonlyAndReadwriteStorageTextures, "alias T = texture_storage_2d<r32uint, read>;"),
        (Packed4x8IntegerDotProduct, "const a = dot4U8Packed(1, 2);"),
        (UnrestrictedPointerParameters, "fn f(p: ptr<workgroup, u32>) {}"),
        (
            UnrestrictedPointerParameters,
            "fn f(p: ptr<function, u32>) {} fn g() { var a: array<u32, 1>; f(&a[0]); }",
        ),
        (PointerCompositeAccess, "fn f(p: ptr<function, vec2u>) { p.x = 1; }"),
        (SubgroupId, "enable subgroups; struct S { @builtin(subgroup_id) id: u32 }"),
        (TextureAndSamplerLet, "fn f(s: sampler) { let same = s; }"),
        (TextureFormatsTier1, "alias T = texture_storage_2d<r8unorm, write>;"),
        (LinearIndexing, "struct S { @builtin(workgroup_index) i: u32 }"),
        (ImmediateAddressSpace, "var<immediate> a: u32;"),
        (FragmentDepth, "struct S { @builtin(frag_depth, less) d: f32 }"),
        (BufferView, "alias B = buffer<4>;"),
        (SwizzleAssignment, "fn f() { var v: vec3f; v.xy = vec2f(); }"),
    ];
    for (extension, source) in uses {
        assert_eq!(codes_with(source, &ModuleOptions::default()), [""; 0], "{source}");
        assert_eq!(codes_with(source, &without(extension)), ["extension-not-allowed"], "{source}");
    }
}

fn without(refused: Extension) -> ModuleOptions {
    let allowed_extensions =
        Extensions::all().iter().filter(|&extension| extension != refused).collect();
    ModuleOptions { allowed_extensions, ..ModuleOptions::default() }
}

#[test]
fn uniform_buffers_are_stricter_without_the_standard_layout() {
    let codes = |ty: &str| {
        let source = format!(
            "struct Inner {{ x: f32 }} struct S {{ {ty} }} @group(0) @binding(0) var<uniform> u: S;"
        );
        codes_with(&source, &without(Extension::UniformBufferStandardLayout)).join(" ")
    };
    for invalid in ["a: array<f32, 2>", "a: f32, b: Inner", "a: Inner, b: f32"] {
        assert_eq!(codes(invalid), "invalid-layout", "{invalid}");
    }
    assert_eq!(codes("a: array<vec4f, 2>, b: Inner, @align(16) c: f32, d: mat2x2f"), "");

    let view = "struct S { x: f32 } @group(0) @binding(0) var<uniform> b: buffer<64>; fn f() { _ = bufferView<S>(&b, 4); }";
    assert_eq!(
        codes_with(view, &without(Extension::UniformBufferStandardLayout)),
        ["invalid-argument"]
    );
}

#[test]
fn a_filter_in_the_shader_outranks_the_hosts_default() {
    let mut options = ModuleOptions::default();
    options.default_severities.insert(Rule::DerivativeUniformity, Some(Severity::Warning));
    let body = "@fragment fn f(@location(0) x: f32) { if x > 0 { _ = dpdx(x); } }";
    assert!(
        Module::with_options("", body, &options).is_ok_and(|module| module.warnings().len() == 1)
    );
    assert!(
        Module::with_options(
            "",
            &format!("@diagnostic(error, derivative_uniformity) {body}"),
            &options
        )
        .is_err()
    );
}

#[test]
fn the_library_refuses_a_byte_order_mark() {
    check("\u{feff}", &[("const a = 1;", "invalid-character")]);
}

#[test]
fn bitcast_of_a_negative_literal_goes_through_i32() {
    check(
        "",
        &[(
            "const_assert bitcast<u32>(-1) == 0xffffffff && bitcast<u32>(0x80000000) == 0x80000000;",
            "",
        )],
    );
}

#[test]
fn override_expressions_fail_when_the_pipeline_is_created() {
    let verdict = |body: &str, n: f64| {
        let source = format!(
            "override n: i32; var<workgroup> w: array<i32, n + 1>; @compute @workgroup_size(1) fn main() {{ var x = 1; {body} }}"
        );
        let options = Options { overrides: [("n".to_owned(), n)].into(), ..Options::default() };
        Module::new("", &source)
            .unwrap()
            .compile(Target::Spirv, &options)
            .err()
            .map(|errors| errors[0].code)
    };
    assert_eq!(verdict("x /= n;", 0.0), Some("division-by-zero"));
    assert_eq!(verdict("return; x = x % n;", 0.0), Some("division-by-zero"));
    assert_eq!(verdict("_ = n != 0 && 1 / n > 0;", 0.0), None);
    assert_eq!(verdict("_ = n == 0 && 1 / n > 0;", 0.0), Some("division-by-zero"));
    assert_eq!(verdict("x = w[2];", 2.0), None);
    assert_eq!(verdict("x = w[2];", 1.0), Some("index-out-of-bounds"));
    assert_eq!(verdict("x = w[x];", -1.0), Some("invalid-count"));
    assert_eq!(verdict("x = n;", -1.0), None);
    assert_eq!(verdict("x = n;", 3e9), Some("invalid-override"));
}

#[test]
fn checks_that_repeat_for_each_entry_point_or_caller_are_bounded() {
    let lines = |count, line: fn(usize) -> String| (1..=count).map(line).collect::<String>();
    let entry_points = |count| {
        let calls = "f(); ".repeat(4096);
        let entries = lines(count, |i| format!("@fragment fn e{i}() {{ many(); }}"));
        format!("fn f() {{}} fn many() {{ {calls} }} {entries}")
    };
    let callers = |count| {
        let chain = lines(count, |i| {
            format!("var<private> g{i}: u32; fn f{i}() {{ put(&g{i}); f{}(); }}", i - 1)
        });
        format!("fn put(p: ptr<private, u32>) {{ *p = 1; }} fn f0() {{}} {chain}")
    };
    let interfaces = |count| {
        let members = lines(4096, |i| format!("@location({i}) m{i}: f32,"));
        let entries = lines(count, |i| format!("@fragment fn e{i}(s: S) {{}}"));
        format!("struct S {{ {members} }} {entries}")
    };
    for (modest, excessive) in [
        (entry_points(10), entry_points(100)),
        (callers(100), callers(400)),
        (interfaces(5), interfaces(10)),
    ] {
        let options = ModuleOptions { budget: Some(1_000_000), ..ModuleOptions::default() };
        let codes = |source| codes_with(source, &options).join(" ");
        assert_eq!([codes(&modest), codes(&excessive)], ["", "limit-exceeded"]);
    }
}
