//! What is said about mistakes, and how parsing goes on after them.

use super::*;

/// Each case is a source, the text that the error points at, and its message.
fn check(wrap: fn(&str) -> String, cases: &[(&str, &str, &str)]) {
    for &(text, place, message) in cases {
        let source = wrap(text);
        let error = only_error(&source);
        assert_eq!((&source[error.span.range()], &*error.message), (place, message), "in {text}");
    }
}

fn in_function(text: &str) -> String {
    format!("fn f() {{ {text} }}")
}

#[test]
fn characters() {
    check(
        str::to_owned,
        &[
            ("\u{feff}fn f() {}", "\u{feff}", "a byte order mark (U+FEFF) is not allowed here"),
            ("// \0", "\0", "a null character (U+0000) is not allowed here"),
            ("const\u{a0}a = 1;", "\u{a0}", "a no-break space (U+00A0) is not allowed here"),
            ("const a = “b”;", "“", "a curly quote (U+201C) is not allowed here"),
            ("const a = $;", "$", "`$` (U+0024) is not allowed here"),
            ("/* /* */", "/*", "this comment is never closed"),
        ],
    );
}

#[test]
fn slips_in_statements() {
    check(
        in_function,
        &[
            ("x = 1 +;", ";", "expected an expression, found `;`"),
            ("x = 1\n y = 2;", "", "expected `;` at the end of this statement"),
            ("x--\n y = 2;", "", "expected `;` at the end of this statement"),
            ("a + b = c;", "+", "expected an assignment or a call, found `+`"),
            ("1 = a;", "1", "expected a statement, found `1`"),
            ("var a: = 1;", "=", "expected a type, found `=`"),
            ("var a: vec3<f32 = b;", "<", "this `<` is never closed"),
            ("let x;", ";", "this declaration needs a value"),
            ("let loop = 1;", "loop", "`loop` is a keyword, and cannot be a name"),
            ("let target = 1; g(target);", "target", "`target` is a reserved word"),
            ("x = a.__b;", "__b", "`__b` starts with `__`, which no name may do"),
            ("if a = b {}", "=", "an assignment is a statement, and has no value"),
            ("if a {}; else {}", ";", "this `;` ends the `if` before its `else`"),
            ("loop { break if a; }", "break if", "`break if` belongs at the end of `continuing`"),
            ("fn g() {}", "fn", "functions and structures must be declared at module scope"),
            ("} let a = 1; return a;", "return", "this statement is outside any function"),
        ],
    );
}

#[test]
fn habits_get_the_wgsl_way() {
    for (source, advice) in [
        (in_function("x = a ? b : c;"), "`select(if_false, if_true, condition)`"),
        (in_function("int x = 0;"), "`var x: i32`"),
        (in_function("vec3<f32> x;"), "`var x: vec3<f32>`"),
        (in_function("for (uint i = 0;;) {}"), "`var i: u32`"),
        (in_function("let mut x = 0;"), "`var`"),
        (in_function("if (a) return;"), "put `{` and `}`"),
        (in_function("x = y as u32;"), "`u32(value)`"),
        (in_function("x = (float)y;"), "`f32(value)`"),
        (in_function("++n;"), "`n++`"),
        (in_function("--n;"), "`n--`"),
        (in_function("a[i--] = 1;"), "`i--;` by itself"),
        (in_function("do {} while (a);"), "`loop {"),
        (in_function("for i in a {}"), "`for (var i = 0;"),
        (in_function("if a and b {}"), "`&&`"),
        (in_function("x = S { a: 1 };"), "`S(a, b)`"),
        (in_function("p->x = 1;"), "`.`"),
        ("#define N 3".into(), "`const NAME = value;`"),
        ("void f() {}".into(), "`fn f(...)`"),
        ("float4x4 f() {}".into(), "`fn f(...) -> mat4x4f`"),
        ("fn f(ivec2 v) {}".into(), "`v: vec2i`"),
        ("const float PI = 3.14;".into(), "`const PI: f32"),
        ("struct S { a: f32; b: f32; };".into(), "replace each `;`"),
        ("var<private> a: [f32; 3];".into(), "array<Type, count>"),
        ("const a = {1, 2};".into(), "`array(a, b, c)`"),
        ("[[group(0)]] var t: T;".into(), "`@name`"),
        ("layout(location = 0) in vec3 p;".into(), "`@location`"),
    ] {
        let error = only_error(&source);
        assert_eq!(error.kind, crate::SyntaxErrorKind::ForeignSyntax, "in {source}");
        assert!(error.help.as_ref().is_some_and(|help| help.contains(advice)), "{error:?}");
    }
}

#[test]
fn an_unclosed_bracket_points_at_its_opener() {
    for (before, opener_onward) in [
        ("const a = f", "(g(1), 2;"),
        ("const a = f(b", "[1);"),
        ("fn f() ", "{ {}"),
        ("fn f() {\n  if a ", "{\n    b();\n}\n@vertex fn g() {}"),
    ] {
        let error = only_error(&format!("{before}{opener_onward}"));
        assert_eq!(error.related.map(|(span, _)| span.start as usize), Some(before.len()));
    }
}

#[test]
fn directives_come_first() {
    for source in ["fn f() {} enable f16;", "; requires a;", "fn f() { enable f16; }"] {
        assert_eq!(only_error(source).kind, crate::SyntaxErrorKind::MisplacedDirective);
    }
}

#[test]
fn each_broken_declaration_keeps_its_name_and_has_one_error() {
    let (tree, errors) = parse(
        "#define A 1
        const b = 1
        @group(0) var<uniform> c: T;
        fn d() { if x y(); } let z = 1; }
        const e = f(1; const g = 5000000000u;
        fn h() { {
        @vertex fn i() {}
        float j(float x) { return x; }
        fn k() { let self = 1; }",
    );
    let names = tree.declarations.iter().map(|declaration| {
        let name = tree.symbols.text(declaration.kind.name().unwrap().symbol);
        let is_invalid = matches!(declaration.kind, DeclarationKind::Invalid(_));
        format!("{name}{}", if is_invalid { "!" } else { "" })
    });
    assert_eq!(names.collect::<Vec<_>>().join(" "), "A! b! c d! e! g h! i j! k");
    assert_eq!(errors.len(), 8, "{errors:#?}");
}

#[test]
fn errors_are_capped() {
    for mistake in ["const a = ;", "const a = 1e999;", "{}"] {
        assert_eq!(parse(&mistake.repeat(1000)).1.len(), 100);
    }
}

#[test]
fn damaged_programs_get_errors_in_bounds() {
    let words = "enable f16 ; struct S { @ size ( 4 ) a : array < f32 , 2 > } fn é ( p : S ) -> T \
        { for ( var i = 0 ; i < 2 ; i -- ) { a [ i ] . x += - 1.0 ; } switch a { case 1 { } } }";
    let words: Vec<_> = words.split(' ').collect();
    for cut in 0..words.len() {
        for replacement in words.iter().chain(&["", "#", "/*", "?"]) {
            for tail in [&words[cut + 1..], &[]] {
                let source = [&words[..cut], &[replacement], tail].concat().join(" ");
                for error in parse(&source).1 {
                    assert!(source.get(error.span.range()).is_some(), "in {source}");
                    assert!(!error.message.contains("`operator"), "in {source}");
                    assert!(!error.message.starts_with("expected ,"), "in {source}");
                }
            }
        }
    }
}
