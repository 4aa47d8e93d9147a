//! The preprocessor's language, through the library.

use wgslc::{
    Diagnostics, Include, IncludeSet, Module, ModuleOptions, Options, PreprocessorOptions, Source,
    Target,
};

use crate::sandbox::assert_contains;

crate::trials![
    macros_expand_as_in_c,
    conditions_are_cs,
    tokens_never_run_together,
    plain_wgsl_is_unchanged,
    the_hosts_macros_win,
    files_come_in_once_or_each_time,
    wgsls_directives_move_to_the_top,
    mistakes_are_placed,
    errors_name_the_file_and_the_macro,
    a_fix_applies_to_the_written_text,
    line_markers_rename_places,
    debug_lines_are_the_written_ones,
    bombs_are_refused,
    any_text_gets_an_answer,
];

/// The first file is the input.
fn preprocess(files: &[(&str, &str)], defines: &[(&str, &str)]) -> Result<Source, Diagnostics> {
    let sources = Vec::from_iter(files.iter().map(|&(name, text)| Source::new(name, text)));
    let mut options = PreprocessorOptions::default();
    options.defines.extend(defines.iter().map(|&(name, value)| (name.into(), value.into())));
    wgslc::preprocess(&sources[..1], &options, &mut IncludeSet::new(&sources, &["lib"]))
}

fn module(files: &[(&str, &str)]) -> Result<Module, Diagnostics> {
    Module::from_sources(&[preprocess(files, &[])?], &ModuleOptions::default())
}

fn words(source: &Source) -> String {
    Vec::from_iter(source.text().split_whitespace()).join(" ")
}

fn expand(text: &str) -> String {
    words(&preprocess(&[("a", text)], &[]).unwrap())
}

/// `FILE:LINE:COLUMN` of the first diagnostic.
fn place(diagnostics: &Diagnostics) -> String {
    let location = diagnostics[0].location.as_ref().unwrap();
    format!("{}:{}:{}", location.source, location.line, location.column)
}

fn macros_expand_as_in_c() {
    for (text, expected) in [
        ("#define A B\n#define B 1\nA\n#undef B\nA", "1 B"),
        ("#define A A + B\n#define B A\nA B", "A + A A + B"),
        ("#define F(x) [x]\nF(F(1)) F (2) F\n(\n3) F;", "[[1]] [2] [3] F;"),
        ("#define F (x)\nF(1)", "(x)(1)"),
        ("#define F(a, b) b a\nF((1, 2), /* , */ 3) F(,4)", "3 (1, 2) 4"),
        ("#define F() 1\n#define G F\nG()", "1"),
        ("#define F(x) x * G\n#define G(x) F(x)\nF(2)(9)", "2 * 9 * G"),
        ("#define I(x) x\n#define A I(A)\nI(A)", "A"),
        ("#define P(a, b) a ## b\n#define Q(a, b) P(a, b)\n#define N 4\nP(N, u) Q(N, u)", "Nu 4u"),
        ("#define P(a, b, c) a ## b ## c\nP(vec, 3, f) P(, , x) P(a, , b) P(,,);", "vec3f x ab ;"),
        ("#define V(f, ...) f(__VA_ARGS__)\nV(g) V(g, 1, 2)", "g() g(1, 2)"),
        ("#define V(...) f(0 __VA_OPT__(,) __VA_ARGS__)\nV() V(1)", "f(0) f(0, 1)"),
        ("#define V(a, ...) f(a, ## __VA_ARGS__)\nV(0) V(0, 1)", "f(0) f(0, 1)"),
        ("#define A 1 \\\n + 2 // three\nA", "1 + 2"),
        ("#define F(x) x\nF(\n#ifdef F\n1\n#else\n2\n#endif\n)", "1"),
        ("#define N 1\n0xe+N 1N N1 // N", "0xe+1 1N N1 // N"),
        ("#define größe 2\ngröße", "2"),
        ("__COUNTER__ __COUNTER__\n__LINE__\n#line 40\n__LINE__", "0 1 2 40"),
        ("/* /* */\n#error no\n*/ a", "/* /* */ #error no */ a"),
        ("\u{feff}  # define A 1\r\n#\r\n#pragma other\r\nA", "1"),
    ] {
        assert_eq!(expand(text), expected, "{text}");
    }
}

fn conditions_are_cs() {
    let holds = |condition: &str| {
        let macros =
            "#define TWO 2\n#define EMPTY\n#define HAS defined(TWO)\n#define ADD(a, b) a + b";
        expand(&format!("{macros}\n#if {condition}\ntrue\n#else\nfalse\n#endif")) == "true"
    };
    for condition in [
        "1 + TWO * 3 == 7 && ADD(1, 2) * 2 == 5",
        "defined TWO && defined(EMPTY) && !defined(OTHER) && HAS",
        "OTHER == 0 && true && !false",
        "-1 < 0 && -1 > 0u && -7 / 2 == -3 && -7 % 2 == -1",
        "0x10 == 16i && 010 == 8UL && 1 << 40 >> 38 == 4 && -8 >> 1 == -4",
        "(6 & 3 | 8 ^ 1) == 11 && ~0 == -1",
        "0 ? 1 / 0 : 1 || 1 / 0",
    ] {
        assert!(holds(condition), "{condition}");
        assert!(!holds(&format!("!({condition})")), "{condition}");
    }
    let chain =
        "#if 0\n#if )\n#nonsense\n#else\na\n#endif\n#elifdef X\nb\n#elif 1\nc\n#elif )\nd\n#endif";
    assert_eq!(expand(chain), "c");
}

fn tokens_never_run_together() {
    let text = "#define M -1\n#define I(x) x\n#define E\n-M I(a)I(b) /E/ I(/)/**/ I(1).0 <I(=)";
    assert_eq!(expand(text), "- -1 a b / / / /**/ 1 .0 < =");
}

fn plain_wgsl_is_unchanged() {
    let text = "enable f16; // a \\\nconst a = 1; /* \" */\r\nfn f() { _ = a--1; }\n";
    assert_eq!(preprocess(&[("a", text)], &[]).unwrap().text(), text);
}

fn the_hosts_macros_win() {
    let text = "#define N 64\nN TWICE(3)\n#undef N\n#define N 2\nN";
    let output = preprocess(&[("a", text)], &[("N", "8"), ("TWICE(x)", "2*x")]).unwrap();
    assert_eq!((words(&output).as_str(), output.warnings().len()), ("8 2*3 2", 0));
    for (name, value) in [("N", "1\n#error"), ("N M", "1"), ("", ""), ("N", "/*")] {
        assert!(preprocess(&[("a", "")], &[(name, value), ("Z", "*/")]).is_err(), "{name}={value}");
    }
}

fn files_come_in_once_or_each_time() {
    let main = "#include \"x.wgsl\"\n#include <x.wgsl>\n#include \"x.wgsl\"\n#import y\n\
                #import <./sub/z.wgsl>\n#import y\n#define O \"once\"\n#include O\n#include O\nend";
    let files = [
        ("main.wgsl", main),
        ("x.wgsl", "x // no line end"),
        ("lib/x.wgsl", "lib_x"),
        ("lib/y.wgsl", "y"),
        ("sub/z.wgsl", "#import <../lib/y.wgsl>\n#import <../main.wgsl>\n#import <z.wgsl>\nz"),
        ("once.wgsl", "#pragma once\nonce"),
    ];
    let expected = "x // no line end\nlib_x\nx // no line end\ny\nz\nonce\nend\n";
    assert_eq!(preprocess(&files, &[]).unwrap().text(), expected);

    let mut loader =
        |include: &Include| Some(Source::new("b", format!("{} {}", include.path, include.from)));
    let root = [Source::new("a", "#import <b>")];
    assert_eq!(wgslc::preprocess(&root, &Default::default(), &mut loader).unwrap().text(), "b a\n");
}

fn wgsls_directives_move_to_the_top() {
    let main = "#import first\n#enable f16;\n#import last\nconst c = b;";
    let last =
        "diagnostic(off, derivative_uniformity);\n@diagnostic(off, a.b) fn f() {}\nconst b = 1h;";
    let files =
        [("main", main), ("first", "enable subgroups; struct A { a: u32 }"), ("last", last)];
    let text = words(&preprocess(&files, &[]).unwrap());
    let header = "enable subgroups; enable f16; diagnostic(off, derivative_uniformity); struct A";
    assert!(text.starts_with(header), "{text}");
    module(&files).unwrap();
    let errors =
        module(&[("main", "const a = 1;\n#import b"), ("b", "\nenable f17;")]).unwrap_err();
    assert_eq!(place(&errors), "b:2:8");
}

fn mistakes_are_placed() {
    for (text, code, at, part) in [
        ("\n#ifdef A\n", "invalid-directive", "2:1", "no `#endif`"),
        ("#endif", "invalid-directive", "1:1", "no `#if`"),
        ("#if 1\n#else\n#elif 1\n#endif", "invalid-directive", "3:1", "cannot follow"),
        ("#if 0\n#else ifdef A\n#endif", "invalid-directive", "2:1", "write `#elifdef`"),
        ("#if 1.5\n#endif", "invalid-directive", "1:5", "only integers"),
        ("#define E\n#if E\n#endif", "invalid-directive", "2:1", "needs a value"),
        ("#if 1 / 0\n#endif", "division-by-zero", "1:7", "zero"),
        ("#define F(a, a)", "invalid-directive", "1:14", "another parameter"),
        ("#define F(a,)", "invalid-directive", "1:13", "parameter's name"),
        ("#define A ## b", "invalid-directive", "1:11", "each side"),
        ("#define F(a) a\nF(array<f32, 2>)", "invalid-macro", "2:1", "1 argument, not 2"),
        ("#define F(a) a\nF(1", "invalid-macro", "2:1", "no `)`"),
        ("#define P(a) a ## +\nP(x)", "invalid-macro", "2:1", "one token"),
        ("#include \"gone\"", "unknown-include", "1:10", "cannot find `gone`"),
        ("#include gone", "invalid-directive", "1:10", "expected"),
        ("#error N isn't set", "error-directive", "1:1", ": N isn't set"),
        ("#inclde \"a\"", "invalid-directive", "1:1", "`#include`?"),
        ("#import bevy_pbr::mesh", "foreign-syntax", "1:1", "WESL"),
        ("#define_import_path a", "foreign-syntax", "1:1", "naga_oil"),
        ("#use Vertex", "foreign-syntax", "1:1", "`--prepend`"),
        ("a /* b", "unterminated-comment", "1:3", "never closed"),
    ] {
        let errors = preprocess(&[("a", text)], &[]).unwrap_err();
        assert_eq!((errors[0].code, place(&errors)), (code, format!("a:{at}")), "{text}");
        assert_contains(&errors.to_string(), part);
    }
    let warned = module(&[("a", "#define N 1\n#define N 1\n#define N 2\n#warning soon")]).unwrap();
    let codes = Vec::from_iter(warned.warnings().iter().map(|warning| warning.code));
    assert_eq!(codes, ["invalid-macro", "error-directive"]);
    assert_eq!(place(warned.warnings()), "a:3:9");
}

const MACROS: (&str, &str) =
    ("macros", "#define INNER 1 + missing\n#define OUTER (INNER)\n#define SAME(x) (x)");

fn errors_name_the_file_and_the_macro() {
    let errors = module(&[("a", "#import macros\nconst a = 2 * OUTER;"), MACROS]).unwrap_err();
    assert_eq!(place(&errors), "a:2:15");
    let label = errors[0].labels.last().unwrap();
    assert_eq!(label.message, "from the macro `INNER`");
    assert_eq!((&*label.location.source, label.location.bytes.clone()), ("macros", 18..25));
    assert_contains(&errors.to_string(), "expansion of the macro `OUTER`");

    let errors =
        module(&[("a", "#import macros\nconst a = SAME(1 +\n  bad);"), MACROS]).unwrap_err();
    assert_eq!(place(&errors), "a:3:3");
    assert_contains(&errors.to_string(), "the macro `SAME`");

    let output = preprocess(&[("a", "const a = N;")], &[("N", "bad")]).unwrap();
    let errors = Module::from_sources(&[output], &ModuleOptions::default()).unwrap_err();
    assert_contains(&errors.to_string(), "#define N bad");
}

fn a_fix_applies_to_the_written_text() {
    let text = "#import macros\nconst a = SAME(1.0) + SAME(sqr(2.0));";
    let errors = module(&[("a", text), MACROS]).unwrap_err();
    let fix = errors[0].replacement.as_ref().unwrap();
    assert_eq!((&text[fix.location.bytes.clone()], &*fix.text), ("sqr", "sqrt"));

    let errors = module(&[("a", "#define F sqr\nconst a = F(2.0);")]).unwrap_err();
    assert_eq!(errors[0].replacement, None);
}

fn line_markers_rename_places() {
    let text =
        "# 0 \"<built-in>\"\n# 7 \"x.h\" 1 3\nconst a = 1;\n#line 20 \"y.h\"\n\nconst a = 2;";
    let errors = module(&[("a", text)]).unwrap_err();
    assert_eq!(place(&errors), "y.h:21:7");
    for part in ["y.h:21:7", "21 │ const a = 2;", "x.h:7:7", "7 │ const a = 1;"] {
        assert_contains(&errors.to_string(), part);
    }
    let errors = module(&[("a", "#line 5 \"b\"\n#line 9\nconst a = sqr(1.0);")]).unwrap_err();
    assert_eq!((place(&errors).as_str(), &errors[0].replacement), ("b:9:11", &None));
}

fn debug_lines_are_the_written_ones() {
    let main = "#import store\n#define SET out = 5;\n@compute @workgroup_size(1) fn main() {\n\n  SET\n  f();\n}";
    let store = "@group(0) @binding(0) var<storage, read_write> out: u32;\nfn f() {\n  out = 7;\n}";
    let mut options = Options::default();
    options.debug_info = true;
    let module = module(&[("main", main), ("store", store)]).unwrap();
    let output = module.compile(Target::Hlsl, &options).unwrap();
    let text = output.text().unwrap();
    let before = |code: &str| text[..text.find(code).unwrap()].rsplit_once("#line ").unwrap().1;
    assert!(before("5u").starts_with("5\n"), "{text}");
    assert_contains(text, "#line 2 \"store\"");
    assert_contains(text, "#line 3 \"main\"");
}

fn bombs_are_refused() {
    let levels = |line: fn(usize) -> String| String::from_iter((0..60).map(line));
    let doubling = levels(|n| format!("#define A{} A{n} A{n}\n", n + 1));
    let nested = |depth: usize| format!("{}x{}", "F(".repeat(depth), ")".repeat(depth));
    for text in [
        format!("{doubling}A60"),
        format!("#define A0\n{doubling}A60"),
        format!("{doubling}#if A60\n#endif"),
        format!("#define F(x) x x\n{}", nested(60)),
        format!("#define P(x) x ## x\n#define F(x) P(x)\n{}", nested(60)),
        format!("#define F(x) x\n{}", nested(1000)),
        format!("#if {}1", "(".repeat(10_000)),
        format!("#if {}1", "1?1:".repeat(10_000)),
        "#include \"a\"\n#include \"a\"".to_owned(),
    ] {
        let run = move || preprocess(&[("a", &text)], &[]).map(drop).map_err(|it| it[0].code);
        let thread = std::thread::Builder::new().stack_size(2 << 20).spawn(run).unwrap();
        assert_eq!(thread.join().unwrap(), Err("limit-exceeded"));
    }
    for padding in [0, 50_000] {
        let other = format!("//{}\n#include \"a\"", " ".repeat(padding));
        let errors = preprocess(&[("a", "#include \"b\""), ("b", &other)], &[]).unwrap_err();
        assert_eq!(
            (errors[0].code, errors[0].location.as_ref().unwrap().column),
            ("limit-exceeded", 10)
        );
        assert_contains(&errors.to_string(), "includes itself, in a cycle");
    }
    let mut doubler = |include: &Include| {
        let next = include.path.len() + 1;
        let text = format!("#include \"{}\"\n", "a".repeat(next)).repeat(2);
        Some(Source::new(include.path, if next < 60 { &text } else { "" }))
    };
    let root = [Source::new("root", "#include \"a\"")];
    let errors = wgslc::preprocess(&root, &Default::default(), &mut doubler).unwrap_err();
    assert_contains(&errors[0].message, "budget");
}

fn any_text_gets_an_answer() {
    let pieces = "\n#define F(x,...) |\n#define A |\n#define G(y) |\n#if |\n#else|\n#endif|\n#undef |\
                  \n#line 3 \"é\"|\n#import b|\n#include \"b\"|\n|F|A|G|x|y|(|)|,|##|#| |\\\n|/*|*/|//|\
                  const a = |;|enable f16;|fn f() {|}|1|é|defined|__VA_ARGS__|__VA_OPT__(|\r\n|-";
    let pieces = Vec::from_iter(pieces.split('|'));
    let mut random = fastrand::Rng::with_seed(1);
    let mut rejected = 0;
    for _ in 0..3000 {
        let [a, b] = [14, 5].map(|length| {
            String::from_iter((0..length).map(|_| pieces[random.usize(..pieces.len())]))
        });
        if let Err(errors) = module(&[("a", &a), ("b", &b)]) {
            assert_contains(&errors.to_string(), "error[");
            rejected += 1;
        }
    }
    assert!((1..3000).contains(&rejected));
}
