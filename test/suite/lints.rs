//! `--lint`: what each lint finds, what it leaves alone, its fix, and its filters.

use wgslc::{Module, ModuleOptions, Rule, Severity, Source, WeslOptions};

use crate::fixes::{diagnose, mended};
use crate::sandbox::{Outcome, Sandbox};

crate::trials![
    each_mistake_is_found_at_its_place,
    what_is_meant_is_left_alone,
    fixes_keep_the_shader_and_its_interface,
    filters_and_the_host_choose_the_severity,
    nothing_changes_without_the_option,
    other_files_and_other_defines_may_use_a_name,
];

fn linting() -> ModuleOptions {
    let mut options = ModuleOptions::default();
    options.lint = true;
    options
}

/// Each warning's code, and the text that it points at.
fn findings(source: &str) -> Vec<(&'static str, &str)> {
    let module = Module::with_options("a.wgsl", source, &linting()).unwrap();
    let found = module.warnings().iter();
    found.map(|it| (it.code, &source[it.location.clone().unwrap().bytes])).collect()
}

fn in_function(code: &str) -> String {
    format!(
        "const WIDTH = 1920; const HEIGHT = 1080; const FIRST = 0u; var<private> total: f32;
        fn next() -> f32 {{ total += 1; return total; }}
        fn f(x: f32, n: u32) -> f32 {{ _ = x; _ = n; {code} return 0; }}"
    )
}

fn each_mistake_is_found_at_its_place() {
    for (body, code, place) in [
        ("let a = x;", "unused-variable", "a"),
        ("const a = 1;", "unused-variable", "a"),
        ("var a: vec2f; a.x = x; a += 1;", "unused-variable", "a"),
        ("var a = 0.0; if x > 0 { var a = 1.0; } _ = a;", "shadowed-variable", "a"),
        ("var total = x; total *= 2;", "shadowed-variable", "total"),
        ("loop { break; _ = x; _ = n; }", "unreachable-code", "_ = x; _ = n"),
        ("{ if x > 0 { return 1; } else { return 2; } next(); }", "unreachable-code", "next()"),
        ("_ = f32(1 / 2);", "integer-division", "1 / 2"),
        ("_ = 4 / 3 * 3.14 * x;", "integer-division", "4 / 3"),
        ("_ = vec3(x) * -(1 / 3);", "integer-division", "1 / 3"),
        ("_ = f32(WIDTH / HEIGHT);", "integer-division", "WIDTH / HEIGHT"),
        ("const half = 1 / 2; _ = x * half;", "integer-division", "1 / 2"),
        ("_ = n - 1 >= 0;", "constant-comparison", "n - 1 >= 0"),
        ("_ = 0u > n;", "constant-comparison", "0u > n"),
        ("_ = vec2(n) < vec2(0);", "constant-comparison", "vec2(n) < vec2(0)"),
        ("_ = n <= 0xffffffff;", "constant-comparison", "n <= 0xffffffff"),
        ("_ = n != n;", "constant-comparison", "n != n"),
    ] {
        assert_eq!(findings(&in_function(body)), [(code, place)], "{body}");
    }
    let module = "
        struct Inner { a: f32, b: vec3f } struct Outer { all: array<Inner, 2> }
        struct Varyings { @builtin(position) p: vec4f, @location(0) uv: vec2f }
        @group(0) @binding(0) var<uniform> used: Outer;
        @group(0) @binding(1) var<uniform> forgotten: f32;
        var<private> spare: f32;
        fn idle(what: f32) -> f32 { return forgotten; }
        @vertex fn vs() -> Varyings { _ = used; return Varyings(); }
        @fragment fn fs(@location(0) wide: vec3f, @location(1) missing: f32) {}";
    let expected = [
        ("uniform-padding", "Inner"),
        ("unused-binding", "forgotten"),
        ("unused-variable", "spare"),
        ("unused-function", "idle"),
        ("unused-parameter", "what"),
        ("unmatched-fragment-input", "wide"),
        ("unmatched-fragment-input", "missing"),
    ];
    assert_eq!(findings(module), expected);
}

fn what_is_meant_is_left_alone() {
    for body in [
        "let _spare = x;",
        "var a = x; let p = &a; *p = 1;",
        "var a = array(1, 2); var i = 0; a[i] = 1; _ = a;",
        "var x_ = 0.0; { var x_ = 1.0; _ = x_; } _ = x_;",
        "const size = 2; var a: array<f32, size>; _ = a;",
        "loop { if x > 0 { return 1; } }",
        "switch n { case 1 { return 1; break; } default { } }",
        "_ = f32(4 / 2) + f32(1.0 / 2) + f32(n / 2); _ = 1 / 2;",
        "const size = 7; _ = f32(size / 2) + f32((size + 3) / 4);",
        "const rows = WIDTH / 7; _ = f32(rows);",
        "_ = n >= FIRST; _ = n > 0; _ = i32(n) >= 0; _ = x != x;",
    ] {
        assert_eq!(findings(&in_function(body)), [], "{body}");
    }
    for module in [
        "@group(0) @binding(0) var s: sampler; fn library() {}",
        "@fragment fn fs(@location(3) uv: vec2f, @builtin(sample_index) sample: u32) {}",
        "struct S { a: vec3f, b: vec3f } @group(0) @binding(0) var<uniform> s: S;",
        "struct S { a: f32, _padding: vec3f } @group(0) @binding(0) var<uniform> s: S;",
        "struct S { @size(16) a: f32, b: vec3f } @group(0) @binding(0) var<uniform> s: S;",
        "struct S { a: f32, b: vec3f } @group(0) @binding(0) var<storage> s: S;",
    ] {
        assert_eq!(findings(module), [], "{module}");
    }
}

fn fixes_keep_the_shader_and_its_interface() {
    for (wrong, right) in [
        ("let a = x; let b = sin(a);", " "),
        ("\n  let a = x;\n", "\n"),
        ("let a = next();", "let _a = next();"),
        ("let a = total;", "let _a = total;"),
        ("for (var i = 0; x > 0;) { }", "for (var _i = 0; x > 0;) { }"),
        ("_ = pow(x, 1 / 3);", "_ = pow(x, 1.0 / 3.0);"),
    ] {
        assert_eq!(mended(&in_function(wrong), &linting()), in_function(right));
        assert_eq!(findings(&in_function(right)), []);
    }
    let module = "var<private> a: f32;
        fn inner() -> f32 { return a; }
        @must_use fn outer() -> f32 { return inner(); }
        fn kept(b: f32) {}
        @fragment fn main() { kept(1); }";
    let expected = "        fn kept(_b: f32) {}\n        @fragment fn main() { kept(1); }";
    assert_eq!(mended(module, &linting()), expected);
}

fn filters_and_the_host_choose_the_severity() {
    let severities = |source: &str, options: &ModuleOptions| {
        diagnose(source, options).iter().map(|it| it.severity).collect::<Vec<_>>()
    };
    for (source, expected) in [
        ("diagnostic(off, unused_variable); fn f() { let a = 1; }", &[][..]),
        ("diagnostic(error, wgslc.unused_variable); fn f() { let a = 1; }", &[Severity::Error]),
        ("@diagnostic(info, unused_parameter) fn f(a: f32) {}", &[Severity::Info]),
        (
            "fn f() { @diagnostic(off, unused_variable) { let a = 1; } let b = 1; }",
            &[Severity::Warning],
        ),
        ("@diagnostic(off, unused_function) fn f() {} @fragment fn g() {}", &[]),
    ] {
        assert_eq!(severities(source, &linting()), expected, "{source}");
    }
    let mut options = linting();
    options.default_severities.insert(Rule::UnusedVariable, None);
    assert_eq!(severities("fn f() { let a = 1; }", &options), []);
}

fn nothing_changes_without_the_option() {
    let codes = |source| {
        diagnose(source, &ModuleOptions::default()).iter().map(|it| it.code).collect::<Vec<_>>()
    };
    assert_eq!(
        codes("diagnostic(error, unused_variable); fn f() { let a = 1; }"),
        ["unknown-rule"]
    );
    assert!(codes("diagnostic(error, wgslc.unused_variable); fn f() { let a = 1; }").is_empty());
}

fn other_files_and_other_defines_may_use_a_name() {
    let main = "#include \"library.wgsl\"
        fn fog() -> f32 { return 1; }
        @fragment fn main() {
          let depth = 1.0;
          let idle = 2.0;
        #ifdef FOG
          _ = fog() * depth;
        #endif
        }";
    let sandbox = Sandbox::new(&[("main.wgsl", main), ("library.wgsl", "fn spare() {}")]);
    let command = "main.wgsl --check --lint --preprocess --message-format json";
    let found = Outcome::of(&mut sandbox.command(command)).json();
    assert_eq!(found.iter().map(|it| &it["message"]).collect::<Vec<_>>(), ["`idle` is never used"]);

    let main = "fn f(a: f32) -> f32 { @if(ON) return a; @if(!ON) return 0; return 1; }";
    let (root, mut loader) = ([Source::new("main.wesl", main)], |_: &[&str]| None);
    let module = Module::from_wesl(&root, &WeslOptions::default(), &mut loader, &linting());
    assert_eq!(module.unwrap().warnings().len(), 0);
}
