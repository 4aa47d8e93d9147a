//! WebGL 2's limits, each from both sides. The figures are where Chromium starts to refuse.

use wgslc::{GlslVersion, Module, Options, Target};

use crate::sandbox::assert_contains;

crate::trials![
    a_deep_uniform_is_read_by_offset,
    structures_nest_freely_except_through_arrays,
    calls_nest_256_deep,
    statements_and_expressions_share_one_depth,
    a_variable_is_under_64_kib,
];

fn translate(declarations: &str, body: &str) -> Result<String, String> {
    let source = format!("var<private> x: f32; {declarations} @fragment fn main() {{ {body} }}");
    let mut options = Options::default();
    options.glsl.version = GlslVersion::Es300;
    match Module::new("a.wgsl", &source).unwrap().compile(Target::Glsl, &options) {
        Ok(output) => Ok(output.text().unwrap().to_owned()),
        Err(errors) => Err(errors.to_string()),
    }
}

#[track_caller]
fn assert_limit(most: usize, message: &str, translate: impl Fn(usize) -> Result<String, String>) {
    translate(most).unwrap();
    let refusal = translate(most + 1).unwrap_err();
    for part in ["unsupported-by-target", "a.wgsl:1:", message] {
        assert_contains(&refusal, part);
    }
}

/// `S1` to `S{levels}`, each of which has a member of the type that `hold` makes of the one before.
fn structures(levels: usize, hold: fn(String) -> String) -> String {
    let outer = |level| format!("struct S{level} {{ m: {} }}", hold(format!("S{}", level - 1)));
    (2..=levels).map(outer).fold("struct S1 { m: vec4f }".to_owned(), |all, next| all + &next)
}

fn a_deep_uniform_is_read_by_offset() {
    let text = |levels| {
        let block = format!("@group(0) @binding(0) var<uniform> u: S{levels};");
        let read = format!("x = u{}.x;", ".m".repeat(levels));
        translate(&(structures(levels, |ty| ty) + &block), &read).unwrap()
    };
    assert_contains(&text(3), "S3 u;");
    assert_contains(&text(4), "uvec4 u[1];");
}

fn structures_nest_freely_except_through_arrays() {
    let text = translate(&structures(15, |ty| ty), "var s: S15;").unwrap();
    assert_eq!(text.matches("struct ").count(), 4);
    assert_limit(4, "levels of structures", |levels| {
        translate(
            &structures(levels, |ty| format!("array<{ty}, 1>")),
            &format!("var s: S{levels};"),
        )
    });
}

fn calls_nest_256_deep() {
    assert_limit(255, "calls that nest", |count| {
        let chain: String =
            (1..count).map(|n| format!("fn step{n}() {{ step{}(); }}", n + 1)).collect();
        translate(&format!("{chain} fn step{count}() {{ x = 1; }}"), "step1();")
    });
}

fn statements_and_expressions_share_one_depth() {
    let nest = |count, open: &str, inner: &str, close: &str| {
        translate("", &[&open.repeat(count), inner, &close.repeat(count)].concat())
    };
    let message = "nested this deeply";
    assert_limit(126, message, |count| nest(count, "if x > 0 {", "x = 1;", "}"));
    assert_limit(125, message, |count| nest(count, "if x > 0 {", "x = sin(sin(x));", "}"));
}

fn a_variable_is_under_64_kib() {
    let message = "64 KiB";
    assert_limit(16_383, message, |count| translate("", &format!("var a: array<f32, {count}>;")));
    assert_limit(5461, message, |count| {
        translate(&format!("var<private> a: array<vec3f, {count}>;"), "x = a[0].x;")
    });
}
