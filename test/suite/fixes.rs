//! Suggested fixes: each gives the text that its author meant, and that text compiles.

use wgslc::{Diagnostic, Module, ModuleOptions};

crate::trials![
    each_fix_keeps_the_meaning_and_compiles,
    what_has_two_readings_gets_help_and_no_fix,
    a_bool_in_a_buffer_is_found_in_its_structure,
    a_syntax_error_costs_only_its_statement,
];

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

fn in_function(code: &str) -> String {
    format!(
        "struct Light {{ color: vec3f, range: f32, pos_x: f32 }}
        @group(0) @binding(0) var<storage, read_write> n: atomic<u32>;
        @group(0) @binding(1) var<storage, read_write> list: array<u32>;
        @group(0) @binding(2) var image: texture_2d<f32>;
        @group(0) @binding(3) var linear: sampler;
        var<workgroup> flag: u32;
        fn bump(p: ptr<function, f32>) -> f32 {{ *p += 1; return *p; }}
        @must_use fn next() -> f32 {{ return f32(atomicAdd(&n, 1)); }}
        @compute @workgroup_size(1) fn main() {{
          var x: f32; var i: i32; var u: u32; var b: bool; var light: Light;
          var uv: vec2f; var v: vec3f; var w: vec4f; var bits: vec2u; var m: mat4x4f; var r: mat3x3f;
          {code}
        }}"
    )
}

fn each_fix_keeps_the_meaning_and_compiles() {
    let in_bodies = [
        // Operands
        ("x = u * x;", "x = f32(u) * x;"),
        ("x = x * u;", "x = x * f32(u);"),
        ("x = u / 2.0;", "x = f32(u) / 2.0;"),
        ("x = (i + 1) * 0.5f;", "x = (f32(i + 1)) * 0.5f;"),
        ("uv = bits * x;", "uv = vec2f(bits) * x;"),
        ("x *= i;", "x *= f32(i);"),
        ("m = m * i;", "m = m * f32(i);"),
        ("x = b * x;", "x = f32(b) * x;"),
        ("i = i + 1u;", "i = i + i32(1u);"),
        ("b = 1i < u;", "b = u32(1i) < u;"),
        ("u = u << i;", "u = u << u32(i);"),
        ("bits = bits >> 1;", "bits = bits >> vec2u(1);"),
        ("bits &= 255;", "bits &= vec2u(255);"),
        ("b = all(v > 0.0);", "b = all(v > vec3f(0.0));"),
        ("b = b && u;", "b = b && bool(u);"),
        ("b = u & 1 == 0;", "b = (u & 1) == 0;"),
        ("b = b & u == 0;", "b = b & (u == 0);"),
        ("u = u << 8 | u >> 8 + u;", "u = (u << 8) | (u >> (8 + u));"),
        ("b = 0 <= x <= 1;", "b = 0 <= x && x <= 1;"),
        // Values of the wrong type
        ("x = u;", "x = f32(u);"),
        ("u = i;", "u = u32(i);"),
        ("u = 2.0;", "u = u32(2.0);"),
        ("v = i;", "v = vec3f(f32(i));"),
        ("if u { }", "if bool(u) { }"),
        ("bump(x);", "bump(&x);"),
        ("x = &light.range;", "x = light.range;"),
        ("let p = &x; light.range = p;", "let p = &x; light.range = *p;"),
        ("let k = 1; k = 2;", "var k = 1; k = 2;"),
        // Builtins
        ("v = max(v, 0.0);", "v = max(v, vec3f(0.0));"),
        ("v = clamp(v, 0, x);", "v = clamp(v, vec3f(0), vec3f(x));"),
        ("v = pow(v, 2.2);", "v = pow(v, vec3f(2.2));"),
        ("v = step(0.5, v);", "v = step(vec3f(0.5), v);"),
        ("v = smoothstep(0.0, 1.0, v);", "v = smoothstep(vec3f(0.0), vec3f(1.0), v);"),
        ("v = mix(0.0, v, v);", "v = mix(vec3f(0.0), v, v);"),
        ("v = select(0.0, v, b);", "v = select(vec3f(0.0), v, b);"),
        ("bits = min(bits, 7);", "bits = min(bits, vec2u(7));"),
        ("x = pow(x, i);", "x = pow(x, f32(i));"),
        ("x = max(u, 0.5);", "x = max(f32(u), 0.5);"),
        ("x = sqrt(u);", "x = sqrt(f32(u));"),
        ("x = atan(x, 1.0);", "x = atan2(x, 1.0);"),
        ("w = textureLoad(image, bits);", "w = textureLoad(image, bits, 0);"),
        (
            "w = textureSampleLevel(image, linear, uv, i);",
            "w = textureSampleLevel(image, linear, uv, f32(i));",
        ),
        (
            "w = textureSample(image, linear, (uv),);",
            "w = textureSampleLevel(image, linear, (uv), 0,);",
        ),
        ("next();", "_ = next();"),
        // Pointers and atomics
        ("atomicAdd(n, 1); n += 1;", "atomicAdd(&n, 1); atomicAdd(&n, 1);"),
        ("n--; n = u; n |= 4;", "atomicSub(&n, 1); atomicStore(&n, u); atomicOr(&n, 4);"),
        ("u = n + 1;", "u = atomicLoad(&n) + 1;"),
        ("atomicAdd(&n, n);", "atomicAdd(&n, atomicLoad(&n));"),
        ("u = arrayLength(list);", "u = arrayLength(&list);"),
        ("u = workgroupUniformLoad(flag);", "u = workgroupUniformLoad(&flag);"),
        // Constructors
        ("r = mat3x3f(m);", "r = mat3x3f(m[0].xyz, m[1].xyz, m[2].xyz);"),
        (
            "m = mat4x4f(r);",
            "m = mat4x4f(vec4f(r[0], 0), vec4f(r[1], 0), vec4f(r[2], 0), vec4f(0, 0, 0, 1));",
        ),
        ("_ = mat2x2f(x);", "_ = mat2x2f(vec2f(x, 0), vec2f(0, x));"),
        ("v = vec3f(m * w);", "v = (m * w).xyz;"),
        ("bits = vec2u(w);", "bits = vec2u(w.xy);"),
        ("uv = vec2(i, x);", "uv = vec2(f32(i), x);"),
        ("uv = vec2f(i, u);", "uv = vec2f(f32(i), f32(u));"),
        // Other languages
        ("x = mod(x, 2.0);", "x = x - 2.0 * floor(x / 2.0);"),
        ("v = 2 * mod(v + 1, x);", "v = 2 * ((v + 1) - x * floor((v + 1) / x));"),
        ("u = mod(u, 2);", "u = u % 2;"),
        ("x = fmod(x, 2.0) * x;", "x = (x % 2.0) * x;"),
        ("b = any(lessThan(v, v));", "b = any((v < v));"),
        ("x = lerp(x, 1.0, 0.5);", "x = mix(x, 1.0, 0.5);"),
        ("x = asfloat(u); uv = asfloat(bits);", "x = bitcast<f32>(u); uv = bitcast<vec2f>(bits);"),
        ("u = packHalf2x16(uv);", "u = pack2x16float(uv);"),
        ("uv = w.st;", "uv = w.xy;"),
        ("var a: mat4<f32>; var c: float3;", "var a: mat4x4<f32>; var c: vec3f;"),
        // Names
        ("x = lenght(v) + light.rnage;", "x = length(v) + light.range;"),
        ("let target = 1; i = target + target;", "let target_ = 1; i = target_ + target_;"),
        ("let filter_ = 1; let filter = 2;", "let filter_ = 1; let filter_1 = 2;"),
        // Syntax
        ("x = 1\n x = 2;", "x = 1;\n x = 2;"),
        ("let mut k = 1; k = 2;", "var k = 1; k = 2;"),
        ("float k = 1; x = k;", "var k: f32 = 1; x = k;"),
        ("for (; i < 4; ++i) { }", "for (; i < 4; i++) { }"),
        ("if b and b { } elif b { }", "if b && b { } else if b { }"),
        ("if b { }; else { }", "if b { } else { }"),
        ("x = +x \u{2212} 1 \u{d7}\u{a0}2\u{ff1b}", "x = x - 1 * 2;"),
        ("let p = &light; x = p->range;", "let p = &light; x = p.range;"),
    ];
    let whole = [
        ("struct S { a: f32; b: f32; }", "struct S { a: f32, b: f32, }"),
        ("fn f(): f32 { return 1; }", "fn f() -> f32 { return 1; }"),
        ("const a = 1h;", "enable f16;\nconst a = 1h;"),
        ("@fragmnet fn f() { }", "@fragment fn f() { }"),
        ("var<push_constant> a: u32;", "var<immediate> a: u32;"),
    ];
    let in_bodies = in_bodies.map(|(wrong, right)| (in_function(wrong), in_function(right)));
    let whole = whole.map(|(wrong, right)| (wrong.to_owned(), right.to_owned()));
    // A type is spelled as the module has spelled it so far.
    let spelled = |text: &str| text.replace("<f32>(", "f(").replace("<u32>(", "u(");
    let mut failures = Vec::new();
    for (wrong, right) in in_bodies.into_iter().chain(whole) {
        let fixed = mended(&wrong, &ModuleOptions::default());
        let rest = diagnose(&fixed, &ModuleOptions::default());
        if spelled(&fixed) != spelled(&right) || !rest.is_empty() {
            let line = fixed.lines().nth(11).unwrap_or(&fixed);
            failures.push(format!("{line} {:?}", rest.first().map(|it| &it.message)));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

fn what_has_two_readings_gets_help_and_no_fix() {
    for (code, advice) in [
        ("w = m * v;", "`vec4f(v, 1.0)` for a position, or `vec4f(v, 0.0)` for a direction"),
        ("b = i < u;", "`u32(i)` or `i32(u)`"),
        ("b = u > -1i;", "`i32(u)` or"),
        ("u *= x;", "`u = u32(f32(u) * x)`"),
        ("u = x;", "would drop its fraction"),
        ("bits = vec2u(u, 0.5);", "would drop its fraction"),
        ("u = -1i;", "would change it"),
        ("u = u << x;", "takes an integer and a `u32`"),
        ("i = max(i, u);", "its signature"),
        ("if v > v { }", "`all(...)` or `any(...)`"),
        ("let k = 1.0; bump(k);", "only a `var`"),
        ("bump(v.x);", "only a `var`"),
        ("normalize(v);", "assign its result"),
        ("n *= 2;", "`atomicCompareExchangeWeak`"),
        ("atomicAdd(&list[0], 1);", "`atomic<u32>`"),
        ("w = textureSampleLevel(image, linear, bits, 0);", "overloads"),
        ("w = textureSample(image, linear, uv, vec2(1));", "`textureSampleLevel(texture,"),
        ("m = inverse(m);", "have the host pass the inverse"),
        ("x = mod(bump(&x), 2.0);", "`x - y * floor(x / y)`"),
        ("i = mod(i, 2);", "has the sign of `x`"),
        ("x = log10(x);", "`log(x) / log(10.0)`"),
        ("x = light.pos_y;", "did you mean `pos_x`?"),
        ("x = light.power;", "its members are `color`, `range` and `pos_x`"),
        ("x = uv2.x;", "did you mean `uv`?"),
        ("x = bumb;", "did you mean `bump`?"),
        ("b = b == b == b;", "join two comparisons"),
    ] {
        let found = diagnose(&in_function(code), &ModuleOptions::default());
        let [error] = &found[..] else { panic!("{code}: {found:#?}") };
        let says = error.help.iter().chain(&error.notes).any(|text| text.contains(advice));
        assert!(says && error.replacement.is_none(), "{code}: {error:#?}");
    }
}

fn a_bool_in_a_buffer_is_found_in_its_structure() {
    let source =
        "struct Light { range: f32, is_on: vec2<bool> } struct Scene { lights: array<Light, 2> }
        @group(0) @binding(0) var<uniform> scene: Scene;";
    let place = diagnose(source, &ModuleOptions::default())[0].location.clone().unwrap();
    assert_eq!(&source[place.bytes], "is_on");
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
        "let a vec2<f32> = vec2(x); _ = a;",
        "_ = max(x; 1.0);",
        "fro (var i = 0; i < 4; i++) { }",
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
