//! Modules of several files: `--prepend`, source maps and WESL.

use wgslc::{Diagnostics, Module, ModuleOptions, Options, Source, WeslOptions, WgslOptions};

use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    a_mistake_is_reported_in_the_file_that_has_it,
    prepended_files_share_a_scope_and_keep_their_directives,
    a_file_cannot_leave_anything_open,
    a_source_map_leads_to_what_was_written,
    debug_lines_name_the_imported_file,
    wgsl_refuses_wesl_with_a_hint,
    imports_of_every_form,
    clashing_names_stay_apart,
    the_linker_and_the_resolver_agree_on_scopes,
    the_host_keeps_its_names,
    reflection_tells_namesakes_apart,
    an_exported_name_is_not_reserved,
    messages_use_the_written_names,
    only_what_is_used_is_brought_in,
    conditions_in_every_position,
    conditions_choose_one_branch,
    braces_group_what_is_at_module_scope,
    conditional_blocks_are_scopes_unless_the_host_says_otherwise,
    misplaced_conditions_are_errors,
    disabled_code_is_parsed_and_no_more,
    malformed_imports_and_paths_are_errors,
    what_is_missing_is_reported_at_the_import,
    constants_come_from_the_host,
    the_largest_float_is_made_exact,
    the_depfile_lists_what_was_read,
    visibility_and_reexports,
    wildcards_and_their_rules,
    a_filter_stays_in_its_module,
    packages_are_folders,
    a_link_cannot_leave_its_package,
    hostile_modules_are_bounded,
    damaged_wesl_never_panics,
];

type Files<'a> = &'a [(&'a str, &'a str)];

/// Links the module `package::main`, which is the first, among modules that are named by their paths.
fn link_with(files: Files, wesl: &WeslOptions) -> Result<Module, Diagnostics> {
    let source = |&(name, text): &(&str, &str)| Source::new(name, text);
    let mut loader = |path: &[&str]| {
        let path = path.join("::");
        files.iter().find(|(name, _)| *name == path.trim_start_matches("package::")).map(source)
    };
    Module::from_wesl(&[source(&files[0])], wesl, &mut loader, &ModuleOptions::default())
}

fn link(files: Files) -> Result<Module, Diagnostics> {
    link_with(files, &WeslOptions::default())
}

/// The module means what the plain WGSL `expected` does, token for token.
#[track_caller]
fn assert_gives(module: Result<Module, Diagnostics>, expected: &str) {
    let print = |module: Module| module.to_wgsl(&WgslOptions::default());
    let module = module.unwrap();
    assert!(module.warnings().is_empty(), "{}", module.warnings());
    assert_eq!(print(module), print(Module::new("expected", expected).unwrap()));
}

/// Each diagnostic as `code file:line:column`.
fn places(verdict: Result<Module, Diagnostics>) -> Vec<String> {
    let diagnostics = verdict.map_or_else(|errors| errors, |module| module.warnings().clone());
    let place = |at: &wgslc::Location| format!("{}:{}:{}", at.source, at.line, at.column);
    diagnostics
        .iter()
        .map(|it| format!("{} {}", it.code, it.location.as_ref().map_or("-".into(), place)))
        .collect()
}

fn a_mistake_is_reported_in_the_file_that_has_it() {
    let sandbox = Sandbox::new(&[
        ("s/lib.wgsl", "// one\nfn f() {\n  let x: u32 = 1.5;\n}"),
        ("s/plain.wgsl", "fn main() { f(); }"),
        ("s/main.wesl", "import package::lib::f;\nfn main() { f(); }"),
    ]);
    for arguments in ["--check s/plain.wgsl --prepend s/lib.wgsl", "--check s/main.wesl"] {
        let stderr = sandbox.run(arguments, 1).stderr.replace('\\', "/");
        assert_contains(&stderr, "─ s/lib.wgsl:3:16");
        assert_contains(&stderr, "3 │   let x: u32 = 1.5;");
    }
}

fn prepended_files_share_a_scope_and_keep_their_directives() {
    let sources = [
        Source::new("a", "const a = b; // no line break"),
        Source::new("b", "enable f16; const b = 1h;"),
    ];
    assert_gives(
        Module::from_sources(&sources, &ModuleOptions::default()),
        "enable f16; const a = b; const b = 1h;",
    );

    let sandbox = Sandbox::new(&[
        ("first.wesl", "import package::lib::x; const a = x;"),
        ("main.wesl", "import package::lib::x; const_assert a + x == 4;"),
        ("lib.wesl", "const x = 2;"),
    ]);
    sandbox.run("--check main.wesl --prepend first.wesl", 0);
    sandbox.run("--check main.wesl --prepend missing.wesl", 2);
}

fn a_file_cannot_leave_anything_open() {
    let sources =
        [Source::new("a", "const a = 1;\n/* open"), Source::new("b", "const a = 2; /**/")];
    let found = places(Module::from_sources(&sources, &ModuleOptions::default()));
    assert_eq!(found, ["unterminated-comment a:2:1", "redeclaration b:1:7"]);
}

fn a_source_map_leads_to_what_was_written() {
    let header = Source::new("header", "// é\n#define N missing\nconst a = N + sqr(1.0);");
    let main = Source::new("main", "#include header\nconst b = c;");
    let mut output = Source::new(
        "output",
        "const z = y;\nconst a = missing + sqr(1.0);\nconst b = c;\nconst d = e;",
    );
    output.map_lines(3, &main, 2);
    output.map_lines(2, &header, 3);
    let errors = Module::from_sources(&[output], &ModuleOptions::default()).unwrap_err();
    // Lines before the first mapping, and beyond the end of an original, stay the output's.
    let expected = ["output:1:11", "header:3:11", "header:3:15", "main:2:11", "output:4:11"];
    assert_eq!(places(Err(errors.clone())), expected.map(|place| format!("unknown-name {place}")));
    assert_eq!(errors[1].location.as_ref().unwrap().bytes, 34..35);
    assert_eq!(errors[2].replacement.as_ref().unwrap().location.bytes, 38..41);
    assert_contains(&errors.to_string(), "3 │ const a = N + sqr(1.0);");
}

fn debug_lines_name_the_imported_file() {
    let sandbox = Sandbox::new(&[
        ("main.wesl", "@compute @workgroup_size(1) fn main() { package::lib::f(); }"),
        ("lib.wesl", "var<workgroup> w: u32;\nfn f() {\n\n\n  w = 7;\n}"),
    ]);
    let text = sandbox.run("main.wesl -g --format hlsl", 0).stdout;
    assert_contains(&text, "\"lib.wesl\"");
    assert_contains(&text.split_whitespace().collect::<Vec<_>>().join(" "), "#line 5 w = 7u;");
}

fn wgsl_refuses_wesl_with_a_hint() {
    for source in [
        "import a::b;",
        "const a = b::c;",
        "fn f(x: a::b) {}",
        "fn f() { a::b(); }",
        "alias A = array<f32, constants::N>;",
        "@if(a) const b = 1;",
        "fn f() { @else return; }",
    ] {
        let errors = Module::new("a.wgsl", source).unwrap_err();
        assert_eq!(errors[0].code, "foreign-syntax", "{errors}");
        assert_contains(errors[0].help.as_ref().unwrap(), "--wesl");
    }
    let sandbox =
        Sandbox::new(&[("a.wgsl", "@if(a) const b = 1;"), ("A.WESL", "@if(a) const b = 1;")]);
    sandbox.run("--check a.wgsl", 1);
    sandbox.run("--check a.wgsl --wesl", 0);
    sandbox.run("--check A.WESL", 0);
}

fn imports_of_every_form() {
    let main =
        "import package::{a::{one, two as deux,}, common}; import super::a; import lib::four;
        const sum = array<i32, a::one>(one + deux + common :: deep::three + four + lib::b::five);";
    let files = [
        ("main", main),
        ("a", "const one = 1; const two = 2;"),
        ("common::deep", "const three = super::super::a::two + super::super::main::unit;"),
        ("lib", "const four = 4;"),
        ("lib::b", "const five = package::four + 1;"),
    ];
    assert_eq!(places(link(&files)), ["unknown-name common::deep:1:58"]);
    let main = format!("{main} const unit = 1;");
    assert_gives(
        link(&[&[("main", main.as_str())], &files[1..]].concat()),
        "const sum = array<i32, one>(one + deux + three + four + five); const unit = 1;
         const one = 1; const deux = 2; const three = deux + unit; const four = 4; const five = four + 1;",
    );
}

fn clashing_names_stay_apart() {
    let main = "const x = 1; const x_1 = 5;
        fn f(y: i32) -> i32 { let z = package::a::z; return max(x, package::a::y + y + z); }";
    let a = "const x = 2; const y = x + max; const z = 3; const max = 4;";
    assert_gives(
        link(&[("main", main), ("a", a)]),
        "const x = 1; const x_1 = 5;
         fn f(y_1: i32) -> i32 { let z = z; return max(x, y + y_1 + z); }
         const x_2 = 2; const y = x_2 + max_1; const z = 3; const max_1 = 4;",
    );
    // A local hides an import only within its scope, and no module sees another's names.
    let main = "import package::a::z; fn f() { for (var z = z; z < 3; z++) {} loop { let z = 0; continuing { break if z > 0; } } _ = z; }";
    assert!(link(&[("main", main), ("a", a)]).is_ok());
    assert_eq!(
        places(link(&[("main", "const m = package::a::n;"), ("a", "const n = m;")])),
        ["unknown-name a:1:11"]
    );
}

/// `!x` needs the module's `x`, and `x + 1` a local one. Linking must rename only the former.
fn the_linker_and_the_resolver_agree_on_scopes() {
    let library = "const x = true;
        fn parameter(x: i32) { _ = x + 1; }
        fn f() {
            parameter(1);
            { let x = i32(!x); _ = x + 1; { let x = x + 1; } _ = x + 1; }
            if !x { let x = 1; } else if !x { let x = 1; } else { _ = !x; }
            switch 1 { case 1 { let x = 1; } default { _ = !x; } }
            for (var x = i32(!x); x + 1 < 2; x++) { _ = x + 1; let x = 1; }
            for (; !x; _ = !x) { let x = 1; }
            while !x { let x = 1; }
            loop { _ = !x; let x = 1; continuing { _ = x + 1; break if x + 1 > 0; } }
            loop { continuing { _ = !x; let x = 1; break if x + 1 > 0; } }
            _ = !x;
        }";
    Module::new("library", library).unwrap();
    let root = "alias x = f32; fn main() { package::library::f(); }";
    let linked = link(&[("main", root), ("library", library)]).unwrap();
    assert_contains(&linked.to_wgsl(&WgslOptions::default()), "const x_1 = true;");
}

fn the_host_keeps_its_names() {
    let main = "public import package::a::run as go; import package::a::size as n;
        const size = 1; fn view() { _ = n + package::b::size + package::b::view; }";
    let a = "override size = 8u; @group(0) @binding(0) var<uniform> view: u32;
        @compute @workgroup_size(size) fn run() { _ = view; }
        @compute @workgroup_size(1) fn other() {}";
    let b = "override size = 2u; @group(0) @binding(1) var<uniform> view: u32;";
    let module = link(&[("main", main), ("a", a), ("b", b)]).unwrap();
    let minified = Module::new(
        "",
        &module.to_wgsl(&{
            let mut options = WgslOptions::default();
            options.minify = true;
            options
        }),
    );
    for module in [&module, &minified.unwrap()] {
        let reflection = module.reflect(&Options::default()).unwrap();
        assert_eq!(Vec::from_iter(module.entry_points().map(|(name, _)| name)), ["go"]);
        assert_eq!(
            Vec::from_iter(reflection.overrides.iter().map(|it| &it.name)),
            ["size", "size_1"]
        );
    }
    let resources = module.reflect(&Options::default()).unwrap().resources;
    assert_eq!(Vec::from_iter(resources.iter().map(|it| &it.name)), ["view_1", "view"]);
    assert_eq!(places(Ok(module)), ["redeclaration b:1:10"]);
}

fn reflection_tells_namesakes_apart() {
    let main = "@group(0) @binding(0) var<uniform> x: package::a::Params;
        @group(0) @binding(1) var<storage, read_write> y: array<package::b::Params, 2>;
        @compute @workgroup_size(1) fn main() { y[0].v = vec4(x.s * package::a::K * package::b::K); }";
    let files = [
        ("main", main),
        ("a", "struct Params { s: f32 } const K = 2.0;"),
        ("b", "struct Params { pad: u32, v: vec4f } const K = 3.0;"),
    ];
    let module = link_with(&files, &WeslOptions::default()).unwrap();
    let reflection = module.reflect(&Options::default()).unwrap();
    let types: Vec<_> = reflection.resources.iter().map(|it| it.ty.as_str()).collect();
    assert_eq!(types, ["Params", "array<Params_1, 2>"]);
    let sizes: Vec<_> = reflection.structs.iter().map(|it| (it.name.as_str(), it.size)).collect();
    assert_eq!(sizes, [("Params", 4), ("Params_1", 32)]);
    let constants: Vec<_> = reflection.constants.iter().map(|it| it.name.as_str()).collect();
    assert_eq!(constants, ["K", "K_1"]);
    assert_contains(&module.to_wgsl(&WgslOptions::default()), "const K_1 = 3.0;");
}

fn an_exported_name_is_not_reserved() {
    for name in ["mod", "__run"] {
        let main = format!("public import package::a::run as {name};");
        let files = [("main", main.as_str()), ("a", "@fragment fn run() {}")];
        assert_eq!(places(link(&files)), ["reserved-word main:1:34"]);
    }
}

fn messages_use_the_written_names() {
    let main = "struct S { a: u32 } fn f() {} fn g() { package::a::f(); }";
    let errors = link(&[("main", main), ("a", "struct S { b: u32 } fn f() { _ = S().a; f(); }")])
        .unwrap_err();
    assert_eq!(errors.len(), 2, "{errors}");
    assert!(!errors.to_string().contains("_1"), "{errors}");
}

fn only_what_is_used_is_brought_in() {
    let main = "import package::{a::f, b::g}; fn main() { f(); }";
    let a = "enable f16; const_assert 1h > 0; fn f() { package::main::h(); } fn unused() { nonsense(); }";
    let main = format!("{main} fn h() {{}}");
    assert_gives(
        link(&[
            ("main", &main),
            ("a", a),
            ("b", "enable subgroups; const_assert false; fn g() {}"),
        ]),
        "enable f16; fn main() { f(); } fn h() {} const_assert 1h > 0; fn f() { h(); }",
    );
}

fn conditions_in_every_position() {
    let main = "@if(ON) import package::a::x; @else import package::b::x;
        @if(!ON) enable nothing, more; @else enable f16;
        @if(!ON) diagnostic(off, nothing);
        struct S { @if(!ON) t: T, @align(8) @else a: u32, @if(ON) b: f16 }
        struct T { s: S }
        @must_use @if(ON) fn f(@if(!ON) p: f32, @else p: i32) -> i32 {
            var v = x;
            @if(ON) (v)++; @else (v)--;
            @if(!ON) if v > 0 {} else {} @else { v = 2; }
            switch p { @if(!ON) case 1, 2 {} @else case 1 {} @if(!ON) default { v = 3; } @else default {} }
            loop { break; @if(!ON) continuing { v = 4; } }
            loop { continuing { @if(!ON) v = 5; @else break if v > 0; } }
            loop { break; @if(ON) continuing { @if(!ON) break if true; } }
            for (@if(!ON) var v = 0; v < 1; @if(ON) v++) {}
            @if(ON) @diagnostic(off, derivative_uniformity) while false {}
            @if(!ON) return 0; @else return v;
        }";
    let mut wesl = WeslOptions::default();
    wesl.features.insert("ON".to_owned());
    assert_gives(
        link_with(&[("main", main), ("a", "const x = 1;")], &wesl),
        "enable f16; struct S { @align(8) a: u32, b: f16 } struct T { s: S }
        @must_use fn f(p: i32) -> i32 {
            var v = x; (v)++; { v = 2; }
            switch p { case 1 {} default {} }
            loop { break; } loop { continuing { break if v > 0; } } loop { break; continuing {} }
            for (; v < 1; v++) {}
            @diagnostic(off, derivative_uniformity) while false {}
            return v;
        }
        const x = 1;",
    );
}

fn conditions_choose_one_branch() {
    let main = "@if(a && !(b || false)) const x = 1; @elif(a,) const x = 2; @elif(!!b) const x = 3; @else const x = 4;";
    let sandbox = Sandbox::new(&[("main.wesl", main)]);
    for (flags, value) in [("--feature a", 1), ("--feature a,b", 2), ("--feature b", 3), ("", 4)] {
        let outcome = sandbox.run(&format!("main.wesl --format wgsl {flags}"), 0);
        assert_eq!(
            (outcome.stdout, outcome.stderr),
            (format!("const x = {value};\n"), String::new())
        );
    }
}

fn braces_group_what_is_at_module_scope() {
    let main = "@if(a) { import package::none::x; enable nothing; } @else { import package::a::x; }
        @if(a) { const y = 1; @if(true) const z = 1; @if(true) { fn f() {} } }
        @elif(b) {}
        @else { @if(a) { const y = 2; } @else const y = x; fn f() { {} } @if(a) const z = 3; }
        const z = 4;";
    assert_gives(
        link(&[("main", main), ("a", "const x = 5;")]),
        "const y = x; fn f() { {} } const z = 4; const x = 5;",
    );
    assert_eq!(places(link(&[("main", "@if(a) { const x = 1;")])), ["unexpected-token main:1:22"]);
    assert_eq!(
        places(link(&[("main", "@if(a) { @else const x = 1; }")])),
        ["invalid-condition main:1:10"]
    );
}

fn conditional_blocks_are_scopes_unless_the_host_says_otherwise() {
    let main = "const x = 1; fn f() -> i32 { @if(true) { @if(a) { let x = 2; } @else { let x = 3; } { let x = 4; } } return x; }";
    assert_gives(
        link(&[("main", main)]),
        "const x = 1; fn f() -> i32 { { { let x = 3; } { let x = 4; } } return x; }",
    );
    let mut wesl = WeslOptions::default();
    wesl.unscoped_blocks = true;
    assert_gives(
        link_with(&[("main", main)], &wesl),
        "const x = 1; fn f() -> i32 { let x = 3; { let x = 4; } return x; }",
    );

    let sandbox = Sandbox::new(&[("main.wesl", "fn f() { @if(true) { let x = 1; } _ = x; }")]);
    assert_contains(&sandbox.run("--check main.wesl", 1).stderr, "--unscoped-blocks");
    sandbox.run("--check main.wesl --unscoped-blocks", 0);
}

fn misplaced_conditions_are_errors() {
    for source in [
        "fn f() @if(a) {}",
        "fn f() -> @if(a) u32 { return 1; }",
        "fn f() { if true @if(a) {} }",
        "fn f() { if true {} @if(a) else {} }",
        "fn f() { loop { break; continuing @if(a) {} } }",
        "fn f() { switch 1 { case @if(a) 1 {} default {} } }",
        "fn f() { @if(a) }",
        "const x = @if(a) 1;",
        "@if(a) @if(b) const x = 1;",
        "@if(a) const x = 1; @else const x = 2; @else const y = 3;",
        "fn f() { @if(true) {} { @elif(a) {} } }",
        "@if(a && b || c) const x = 1;",
        "@if(1) const x = 1;",
        "@if const x = 1;",
        "@if(a)",
        "struct S { @if(a) x: u32 }",
    ] {
        let errors = link(&[("main", source)]).expect_err(source);
        assert_eq!(
            Vec::from_iter(errors.iter().map(|it| it.code)),
            ["invalid-condition"],
            "{source}"
        );
    }
}

fn disabled_code_is_parsed_and_no_more() {
    assert_gives(link(&[("main", "fn f() { @if(a) no::such::thing(1 + true); }")]), "fn f() {}");
    let found = places(link(&[("main", "fn f() { @if(a) _ = 1\n _ = 2; }")]));
    assert_eq!(found, ["unexpected-token main:1:22"]);
}

fn malformed_imports_and_paths_are_errors() {
    for (source, code) in [
        ("import *;", "invalid-import"),
        ("import package;", "invalid-import"),
        ("import a::{};", "invalid-import"),
        ("import a::{b {c}};", "invalid-import"),
        ("import a::super::b;", "invalid-import"),
        ("import a::b const c = 1;", "invalid-import"),
        ("const a = b::package::c;", "invalid-import"),
        ("const a = 1; import package::main::a as b;", "misplaced-directive"),
        ("import package::main::a; const a = 1;", "redeclaration"),
        ("const a::b = 1;", "foreign-syntax"),
        ("struct S { a::b: u32 }", "foreign-syntax"),
        ("fn f() { var<function> a::b = 1; }", "foreign-syntax"),
        ("const a = package::main;", "wrong-kind-of-name"),
    ] {
        let errors = link(&[("main", source)]).expect_err(source);
        assert!(errors.iter().any(|it| it.code == code), "{source}\n{errors}");
    }
}

fn what_is_missing_is_reported_at_the_import() {
    let main = "import package::light::pont::radius;\nimport package::light::point::colur;\nimport lb::x;
        import package::light::point::{rare, unusd};\nconst a = radius + colur + x + rare + radius;";
    let point = "const radius = 1; const colour = 2; const unused = 3; @if(RARE) const rare = 4;";
    let sandbox = Sandbox::new(&[("main.wesl", main), ("light/point.wgsl", point)]);
    let found =
        sandbox.run("--check main.wesl --package lib=light --message-format json", 1).json();
    let summary = |it: &serde_json::Value| {
        let advice = it["help"].as_str().or(it["labels"][0]["message"].as_str()).unwrap();
        format!(
            "{} {}:{} {advice}",
            it["severity"].as_str().unwrap(),
            it["location"]["line"],
            it["location"]["column"]
        )
    };
    let expected = [
        "error 1:24 did you mean `point`?",
        "error 2:31 did you mean `colour`?",
        "error 3:8 did you mean `lib`?",
        "error 4:40 a condition removes this one",
        "warning 4:46 did you mean `unused`?",
    ];
    assert_eq!(Vec::from_iter(found.iter().map(summary)), expected);
}

fn constants_come_from_the_host() {
    let sandbox = Sandbox::new(&[(
        "main.wesl",
        "@group(constants::G) @binding(0) var<uniform> u: u32; const_assert constants::F < 0;",
    )]);
    let text = sandbox
        .run("main.wesl --format wgsl --constant G=3u --constant F=-1.5 --constant UNUSED=true", 0)
        .stdout;
    assert!(
        text.starts_with("@group(G)") && text.ends_with("const F = -1.5;\nconst G = 3u;\n"),
        "{text}"
    );
    assert_contains(&sandbox.run("--check main.wesl", 1).stderr, "--constant G=VALUE");
    for constant in ["G=1;const_assert(true)", "G=", "fn=1", "G=1//"] {
        assert_contains(
            &sandbox.run(&format!("--check main.wesl --constant {constant}"), 1).stderr,
            "not a valid constant",
        );
    }
}

fn the_largest_float_is_made_exact() {
    let source = "const a: f32 = -3.40282347e+38;";
    assert_gives(link(&[("main", source)]), "const a: f32 = -3.4028234663852886e38;");
    assert_eq!(places(Module::new("plain", source)), ["overflow plain:1:16"]);
    assert_eq!(places(link(&[("main", "const a: f32 = 3.4028236e38;")])), ["overflow main:1:16"]);
    assert_eq!(
        places(link(&[("main", "const a: u32 = 3.4028235e38;")])),
        ["type-mismatch main:1:16"]
    );
}

fn the_depfile_lists_what_was_read() {
    let sandbox = Sandbox::new(&[
        ("main.wesl", "const a = package::lib::x + b;"),
        ("first.wgsl", "const b = 1;"),
        ("lib.wgsl", "const x = 2;"),
        ("other.wesl", ""),
    ]);
    sandbox.run("main.wesl --prepend first.wgsl -o out.wgsl --depfile out.d", 0);
    let depfile = sandbox.read("out.d");
    ["main.wesl", "first.wgsl", "lib.wgsl"]
        .into_iter()
        .for_each(|name| assert_contains(&depfile, name));
    assert!(!depfile.contains("other") && !depfile.contains("lib.wesl"), "{depfile}");
}

fn visibility_and_reexports() {
    let verdict = |path: &str| {
        places(link(&[
            ("main", &format!("const x = {path};")),
            ("old", "const plain = 1;"),
            (
                "lib::a",
                "public const open = own + lib::b::inner; const inner = 2; private const own = 3;",
            ),
            (
                "lib::b",
                "public import super::a::open as again; import super::a::open; const inner = super::a::inner;",
            ),
            ("lib::c", "public import super::a::inner; public import package::c::circle;"),
        ]))
    };
    for path in ["old::plain", "lib::a::open", "lib::b::again"] {
        assert_eq!(verdict(path), [""; 0]);
    }
    for path in ["lib::a::inner", "lib::a::own", "lib::b::open"] {
        assert_eq!(verdict(path), ["not-visible main:1:19"]);
    }
    assert_eq!(verdict("lib::c::inner"), ["not-visible lib::c:1:25"]);
    assert_eq!(verdict("lib::c::circle"), ["recursion lib::c:1:58"]);
    let private = "@compute @workgroup_size(1) private fn f() {} var<private> private_: u32;";
    assert_eq!(places(link(&[("main", private)])), ["not-visible main:1:40"]);
}

fn wildcards_and_their_rules() {
    let verdict = |main: &str| {
        places(link(&[
            ("main", main),
            ("a", "const x = 1; const min = 2; private const y = 3;"),
            ("b", "public import package::a::x; public const y = 4;"),
            ("lib::open", "@!wildcardable; const z = 5;"),
            ("lib::shut", "const z = 5;"),
            ("lib::far", "import other::*; const z = max;"),
            ("other", "@!wildcardable; const max = 5;"),
        ]))
    };
    for main in [
        "import package::{a::*, b::*}; import lib::open::*; const_assert x + min + y + z == 12;",
        "@diagnostic(off, unsupported_wildcard) import lib::shut::*; const v = z;",
        "import package::a::*; diagnostic(off, wildcard_shadow); const x = 7; const_assert x == 7;",
    ] {
        assert_eq!(verdict(main), [""; 0]);
    }
    assert_eq!(verdict("import lib::shut::*;"), ["wildcard-import main:1:13"]);
    assert_eq!(verdict("import package::a::*; const x = 7;"), ["wildcard-import main:1:29"]);
    assert_eq!(
        verdict("const v = lib::far::z;"),
        ["wildcard-import lib::far:1:8", "wildcard-import other:1:23"]
    );
}

fn a_filter_stays_in_its_module() {
    let branching = "fn f(x: f32) { if x > 0 { _ = dpdx(x); } }";
    let lenient = format!("diagnostic(off, derivative_uniformity); {branching}");
    let main = "@fragment fn main(@location(0) x: f32) { package::a::f(x); package::b::f(x); }";
    let found = places(link(&[("main", main), ("a", &lenient), ("b", branching)]));
    assert_eq!(found, ["non-uniform b:1:31"]);
    let module = link(&[("main", main), ("a", &lenient), ("b", &lenient)]).unwrap();
    Module::new("", &module.to_wgsl(&WgslOptions::default())).unwrap();
}

fn packages_are_folders() {
    let sandbox = Sandbox::new(&[
        (
            "app/passes/main.wesl",
            "const_assert super::near::n + package::top + lib::x::y == 7; const own = 4;",
        ),
        ("app/passes/near.wesl", "const n = 1;"),
        ("app/passes/near.wgsl", "const n = 100;"),
        ("app/package.wesl", "const top = 2;"),
        ("lib/x.wgsl", "const y = app::passes::main::own;"),
    ]);
    let arguments = "app/passes/main.wesl --format wgsl --package lib=lib --package app=./app/";
    let text = sandbox.run(&format!("{arguments} --package-root app"), 0).stdout;
    assert_eq!(text.matches("const own").count(), 1, "{text}");
    sandbox.run(arguments, 1);
    sandbox.run(&format!("{arguments} --package-root missing"), 2);
    sandbox.run(&format!("{arguments} --package ../up=lib"), 2);
}

fn a_link_cannot_leave_its_package() {
    let sandbox = Sandbox::new(&[
        ("app/main.wesl", "const a = package::link::x;"),
        ("app/up.wesl", "const a = super::super::outside::x;"),
        ("outside.wesl", "const x = 1;"),
    ]);
    assert_contains(&sandbox.run("--check app/up.wesl", 1).stderr, "leaves the package");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../outside.wesl", sandbox.path("app/link.wesl")).unwrap();
        assert_contains(
            &sandbox.run("--check app/main.wesl", 1).stderr,
            "leads out of its package",
        );
    }
}

fn hostile_modules_are_bounded() {
    let chain = |length: usize, text: fn(usize) -> String| {
        let mut loader = |path: &[&str]| {
            let next = path[1][1..].parse::<usize>().ok()? + 1;
            Some(Source::new(
                "m",
                if next < length { text(next) } else { "public const x = 1;".into() },
            ))
        };
        let root = [Source::new("main", "const_assert package::m0::x == 1;")];
        let verdict = Module::from_wesl(
            &root,
            &WeslOptions::default(),
            &mut loader,
            &ModuleOptions::default(),
        );
        verdict.map(drop).map_err(|errors| errors[0].code)
    };
    let uses = |next| format!("const x = package::m{next}::x;");
    let reexports = |next| format!("public import package::m{next}::x;");
    assert_eq!([chain(4095, uses), chain(4095, reexports)], [Ok(()); 2]);
    assert_eq!([chain(4096, uses), chain(usize::MAX, reexports)], [Err("limit-exceeded"); 2]);

    let deep = |start: &str, open: &str, inner: &str, close: &str, end: &str| {
        let source = [start, &open.repeat(20_000), inner, &close.repeat(20_000), end].concat();
        link(&[("main", &source)]).unwrap_err()[0].code
    };
    assert_eq!(deep("import ", "a::{", "b", "}", ";"), "invalid-import");
    assert_eq!(deep("import ", "super::", "b", "", ";"), "invalid-import");
    assert_eq!(deep("const c = ", "a::", "b", "", ";"), "invalid-import");
    assert_eq!(deep("const c = a::", "b", "", "", ";"), "limit-exceeded");
    assert_eq!(deep("@if", "(", "a", ")", "const c = 1;"), "invalid-condition");
    assert_eq!(deep("fn f() {", "@if(true) {", "", "}", "}"), "limit-exceeded");
    assert_eq!(deep("const c = ", "abs(", "1", ")", ";"), "limit-exceeded");
}

/// With any one or two neighbouring words gone, the answer is diagnostics or valid WGSL.
fn damaged_wesl_never_panics() {
    let main = "@if ( a ) import package :: { a :: { f as g , * } , a } ; @else public import super :: a :: * ;
        @ ! wildcardable ; @if ( ! a ) enable f16 ; diagnostic ( off , wildcard_shadow ) ;
        struct S { @if ( a || b ) x : S , @else y : array < u32 , package :: a :: n > }
        @compute @workgroup_size ( 1 ) public fn main ( ) { loop { @if ( true ) break ; @elif ( a )
        continuing { break if true ; } } switch 1 { @if ( a ) case a :: n : { } default { } } }";
    let words: Vec<_> = main.split_whitespace().collect();
    let mut accepted = 0;
    for (start, length) in (0..words.len())
        .flat_map(|start| [(start, 1), (start, 2), (start, 13), (start, words.len())])
    {
        let kept = [&words[..start], &words[words.len().min(start + length)..]].concat().join(" ");
        match link(&[("main", &kept), ("a", "const n = 1; fn f() {}")]) {
            Ok(module) => {
                accepted +=
                    Module::new("", &module.to_wgsl(&WgslOptions::default())).map(|_| 1).unwrap()
            }
            Err(errors) => assert_contains(&errors.to_string(), "main:1:"),
        }
    }
    assert!(accepted > 0);
}
