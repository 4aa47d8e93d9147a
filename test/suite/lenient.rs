//! What naga accepts and WGSL does not. `test/run/lenient` has the values that it computes.

use wgslc::{Extension, Extensions, Module, ModuleOptions, Options, Severity, Target, WgslOptions};

use crate::fixes::{diagnose, mended};

crate::trials![
    each_laxity_is_a_warning_whose_fix_is_standard,
    what_has_no_fix_is_named_in_wgsl_output,
    what_naga_refuses_is_still_an_error,
    only_allowed_extensions_are_turned_on,
    warnings_hide_no_error_and_are_all_mended,
];

fn lenient() -> ModuleOptions {
    let mut options = ModuleOptions::default();
    options.lenient = true;
    options
}

fn in_fragment(code: &str) -> String {
    format!(
        "@group(0) @binding(0) var<storage, read_write> count: atomic<u32>;
         @group(0) @binding(1) var depths: texture_depth_2d;
         @group(0) @binding(2) var nearest: sampler;
         const HUGE = 3.40282347e38;
         @fragment fn main(@location(0) x: f32) -> @location(0) f32 {{ let n = u32(x); {code} }}"
    )
}

/// Checks that `source` has only `code` against it, and translates for a lenient host alone.
fn accepted(source: &str, code: &str) -> Module {
    let strict = diagnose(source, &ModuleOptions::default());
    assert!(strict.iter().any(|it| (it.code, it.severity) == (code, Severity::Error)), "{source}");
    let module = Module::with_options("a.wgsl", source, &lenient()).unwrap();
    let warnings = module.warnings();
    assert!(!warnings.is_empty() && warnings.iter().all(|it| it.code == code), "{warnings}");
    for target in [Target::Spirv, Target::Msl, Target::Hlsl, Target::Dxil, Target::Glsl] {
        module.compile(target, &Options::default()).unwrap();
    }
    module
}

fn each_laxity_is_a_warning_whose_fix_is_standard() {
    let in_bodies = [
        ("return f32(n << 1 | n >> 2 + n);", "missing-parentheses", "(n << 1) | (n >> (2 + n))"),
        ("return f32(x > 0 & n == 1);", "missing-parentheses", "(x > 0) & (n == 1)"),
        ("return subgroupAdd(x);", "extension-not-enabled", "enable subgroups;\n"),
        ("if x > 0 { return dpdx(x); } return 0;", "non-uniform", "(off, derivative_uniformity);"),
        ("if x > 0 { loop { } } return 0;", "infinite-loop", "loop { if false { break; } }"),
        ("if x > 0 { return 1; } else { discard; }", "missing-return", "} return f32(); }"),
        ("return x * -3.4028235e38;", "overflow", "x * -3.4028234663852886e38;"),
        ("return min(x, HUGE);", "overflow", "HUGE = 3.4028234663852886e38;"),
        ("const big = 3.4028235e38; return big;", "overflow", "return clamp(big, -3.4"),
        ("let all = 0xffffffff; return f32(all);", "overflow", "0xffffffffu;"),
        ("var top = vec2(1 << 31); return 0;", "overflow", "(vec2(1 << 31));"),
        ("return bitcast<f32>(0x7f800000u);", "overflow", "{ let value_1: u32 = 0x7f800000u; let"),
        ("return 1 / bitcast<f32>(0u);", "division-by-zero", "value_1 / bitcast"),
        ("return smoothstep(1, 1, x);", "invalid-argument", "smoothstep(1, value_1, x)"),
        ("count = n; return 0;", "not-constructible", "atomicStore(&count, n);"),
        (
            "return textureGather(0, depths, nearest, vec2(x)).x;",
            "no-matching-overload",
            "(depths,",
        ),
    ];
    let whole = [
        (
            "enable subgroups; @compute @workgroup_size(8) fn f() { _ = subgroupBallot(); }",
            "no-matching-overload",
            "subgroupBallot(true)",
        ),
        (
            "enable subgroups; @fragment fn f() { _ = subgroupBallot(); }",
            "no-matching-overload",
            "(true)",
        ),
        ("@compute @workgroup_size(2u, 3i, 4) fn f() {}", "type-mismatch", "(2u, u32(3i), 4)"),
        (
            "struct S { @location(0) m: mat2x2f } @fragment fn f() { var s: S; }",
            "invalid-stage-interface",
            "{  m: mat2x2f }",
        ),
    ];
    let in_bodies = in_bodies.map(|(body, code, fixed)| (in_fragment(body), code, fixed));
    let whole = whole.map(|(source, code, fixed)| (source.to_owned(), code, fixed));
    for (source, code, fixed) in in_bodies.into_iter().chain(whole) {
        let module = accepted(&source, code);
        let text = mended(&source, &lenient());
        assert!(text.contains(fixed), "{text}");
        for minify in [false, true] {
            let mut options = WgslOptions::default();
            options.minify = minify;
            for text in [&text, &module.to_wgsl(&options)] {
                assert_eq!(diagnose(text, &ModuleOptions::default()), [], "{text}");
            }
        }
    }
}

fn what_has_no_fix_is_named_in_wgsl_output() {
    for (source, code, remark) in [
        (
            "@compute @workgroup_size(8) fn f(@builtin(local_invocation_index) i: u32) {
               if i < 8 { workgroupBarrier(); } }",
            "non-uniform",
            "`workgroupBarrier` must be called in uniform control flow",
        ),
        (
            "fn g(a: ptr<function, u32>, b: ptr<function, u32>) { *a = *b; }
             @fragment fn f() { var x = 1u; g(&x, &x); }",
            "aliased-pointers",
            "`g` would reach `x` through two pointers, and write it",
        ),
        (
            "@group(0) @binding(0) var<storage, read_write> p: vec4f;
             @vertex fn f() -> @builtin(position) vec4f { return p; }",
            "wrong-stage",
            "a vertex shader cannot use a `read_write` storage buffer",
        ),
        (
            "struct S { n: atomic<u32>, x: f32 } @group(0) @binding(0) var<storage> s: S;
             @fragment fn f() -> @location(0) f32 { return s.x; }",
            "invalid-store-type",
            "a read-only buffer cannot hold atomics",
        ),
        (
            "var<immediate> a: array<f32, 2>; @fragment fn f() -> @location(0) f32 { return a[1]; }",
            "invalid-store-type",
            "immediate data cannot hold arrays",
        ),
    ] {
        let text = accepted(source, code).to_wgsl(&WgslOptions::default());
        assert!(text.starts_with(&format!("// Not standard WGSL: {remark}.\n")), "{text}");
    }
}

fn what_naga_refuses_is_still_an_error() {
    for (body, code) in [
        ("return f32(n & 1 == 1);", "missing-parentheses"),
        ("return 1.0 / 0.0;", "division-by-zero"),
        ("return 3.4028236e38;", "overflow"),
        ("return sqrt(-1.0);", "out-of-domain"),
        ("let a: i32 = 0xffffffff; return 0;", "overflow"),
        ("const a = bitcast<f32>(0x7f800000u); return a;", "not-constant"),
        ("return array(x, x)[2];", "index-out-of-bounds"),
        ("if x > 0 { return 1; }", "missing-return"),
        ("count += 1; return 0;", "not-constructible"),
        ("workgroupBarrier(); return 0;", "wrong-stage"),
    ] {
        let found = diagnose(&in_fragment(body), &lenient());
        let errors = found.iter().filter(|it| it.severity == Severity::Error);
        assert_eq!(errors.map(|it| it.code).collect::<Vec<_>>(), [code], "{body}");
    }
}

fn only_allowed_extensions_are_turned_on() {
    let (wide, waves) = ("const a = 1lu;", "fn f() { _ = subgroupAdd(1); }");
    assert_eq!(diagnose(wide, &lenient()), []);
    let mut options = lenient();
    options.allowed_extensions = Extensions::from_iter([Extension::F16]);
    for source in [wide, waves] {
        assert_eq!(diagnose(source, &options)[0].code, "extension-not-allowed");
    }
}

fn warnings_hide_no_error_and_are_all_mended() {
    let lax = "_ = n << 1 | 1;".repeat(2000);
    assert!(Module::with_options("a.wgsl", &in_fragment(&lax), &lenient()).is_err());
    let module = Module::with_options("a.wgsl", &in_fragment(&(lax + "return 0;")), &lenient());
    Module::new("b.wgsl", &module.unwrap().to_wgsl(&WgslOptions::default())).unwrap();
}
