//! Suggested fixes: each gives the text that its author meant, and that text compiles.

use wgslc::{Diagnostic, Module, ModuleOptions};

crate::trials![a_syntax_error_costs_only_its_statement];

pub fn diagnose(source: &str, options: &ModuleOptions) -> Vec<Diagnostic> {
    match Module::with_options("a.wgsl", source, options) {
        Ok(module) => module.warnings().to_vec(),
        Err(errors) => errors.to_vec(),
    }
}

/// Applies one fix after another, as a person with an editor would, until none is offered.
pub fn mended(source: &str, options: &ModuleOptions) -> String {
    let mut text = source.to_owned();
    for _ in 0..20 {
        let mut fixes = diagnose(&text, options).into_iter().filter_map(|it| it.replacement);
        let Some(fix) = fixes.next() else { return text };
        text.replace_range(fix.location.bytes, &fix.text);
    }
    panic!("the fixes of {source} never end: {text}")
}

fn a_syntax_error_costs_only_its_statement() {
    for broken in [
        "let a = 1 +; _ = a;",
        "let a = 1\n _ = a;",
        "let a = x\n y;\n _ = a;",
        "let a = f(1,\n let b = a;",
        "float a = 1.0, b = 2.0; _ = a + b;",
        "vec3<f32> a; _ = a.x;",
        "let mut a = 1; a = 2;",
        "let (a, b) = g(); _ = a + b;",
        "a := 1; _ = a;",
        "var a: [f32; 4]; _ = a[0];",
        "let a = {1, 2}; _ = a[0];",
        "let a = if x > 0 { 1 } else { 2 }; _ = a;",
        "let a = x > 0 ? 1 : 2; _ = a;",
        "let a = 5000000000u; _ = a;",
        "let a = 1u << 2 | 1; _ = a;",
        "let filter = 1; _ = filter;",
        "retrun x;",
        "if x = 1 { return 1; } else { return 2; }",
        "if (x > 0) return 1; else { return 2; }",
        "if x > 0 { } else x < 0 { } else { }",
        "if x > 0 { } elif x < 0 { } else { }",
        "if x > 0 { }; else { }",
        "if (x > 0 { }",
        "for (int i = 0; i < 4; i++) { _ = i; continue; }",
        "for (var i = 0; i < 4; ++i) { _ = i; break; }",
        "for (var i = 0; i < 4; i++) _ = i;",
        "for i in 0..4 { _ = i; break; }",
        "while x < { break; }",
        "do { } while (x > 0);",
        "loop { brake if x > 0; }",
        "loop { continuing { break if x >; } }",
        "switch 1 + { default { break; } }",
        "switch 1 { case 1: _ = 1; break; default: break; }",
        "switch 1 { _ = 1; default { } }",
        "fn inner() { return; }",
        "var n = 1; n--\n n = 2;",
    ] {
        let source = format!(
            "fn f(x: f32) -> f32 {{\n let before: u32 = 0.5;\n {broken}\n return after;\n}}
             fn h() {{ _ = f(); }}"
        );
        let found = diagnose(&source, &ModuleOptions::default());
        let codes: Vec<_> = found.iter().map(|diagnostic| diagnostic.code).collect();
        assert!(
            matches!(codes[..], ["type-mismatch", _, "unknown-name", "wrong-argument-count"]),
            "{broken}: {found:#?}"
        );
    }
    // Nothing is known of how a broken statement ends.
    let source = "fn f() -> i32 { loop { let a = ; let b = ; } retrun 1; }";
    assert_eq!(diagnose(source, &ModuleOptions::default()).len(), 3);
}
