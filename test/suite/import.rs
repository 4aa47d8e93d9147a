//! SPIR-V and GLSL as inputs. A script stands in for glslang; `test/judges/import` runs the real one.

use crate::sandbox::{Outcome, Sandbox, assert_contains};

const IMPORTS: bool = cfg!(feature = "import");
const RUNS_SCRIPTS: bool = IMPORTS && cfg!(unix);

crate::trials![
    spirv_reaches_every_output if IMPORTS,
    a_prepended_file_joins_the_import if IMPORTS,
    a_damaged_module_is_one_error if IMPORTS,
    glsl_needs_glslang_and_a_stage if IMPORTS,
    glslang_is_told_the_stage if RUNS_SCRIPTS,
    errors_of_glslang_keep_their_file_and_line if RUNS_SCRIPTS,
    glslang_is_told_where_includes_are if RUNS_SCRIPTS,
    a_crash_of_glslang_is_a_clear_error if RUNS_SCRIPTS,
    a_folder_holds_glsl_if_asked if RUNS_SCRIPTS,
    a_build_without_the_feature_says_so if !IMPORTS,
];

/// It holds `a.spv`, a fragment shader.
fn sandbox(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new(files);
    sandbox.write("a.wgsl", "@fragment fn main() -> @location(0) vec4f { return vec4f(1); }");
    sandbox.run("a.wgsl -o a.spv", 0);
    sandbox
}

/// Runs with only the sandbox's `bin` on the PATH.
fn run(sandbox: &Sandbox, arguments: &str, status: i32) -> Outcome {
    let outcome = Outcome::of(sandbox.command(arguments).env("PATH", sandbox.path("bin")));
    assert_eq!(outcome.status, status, "{}", outcome.stderr);
    outcome
}

fn install_glslang(sandbox: &Sandbox, script: &str) {
    sandbox.write("script", format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n"));
    // A file that this process has had open for writing may be too busy to run.
    sandbox.shell("mkdir bin && cp script bin/glslang && chmod +x bin/glslang");
}

const GIVES_A_SPV: &str =
    r#"echo "$@" >>calls; while [ "$1" != -o ]; do shift; done; cp a.spv "$2""#;

fn spirv_reaches_every_output() {
    let sandbox = sandbox(&[]);
    sandbox.run("a.spv -o o.spv -o o.metal -o o.hlsl -o o.glsl", 0);
    assert_contains(&sandbox.run("o.spv --format wgsl", 0).stdout, "@fragment");
}

fn a_prepended_file_joins_the_import() {
    let first = "@vertex fn corner() -> @builtin(position) vec4f { return vec4f(); }";
    let joined =
        sandbox(&[("first.wgsl", first)]).run("a.spv --prepend first.wgsl --format wgsl", 0);
    assert_contains(&joined.stdout, "fn corner(");
    assert_contains(&joined.stdout, "@fragment");
}

fn a_damaged_module_is_one_error() {
    let sandbox = sandbox(&[]);
    let bytes = std::fs::read(sandbox.path("a.spv")).unwrap();
    sandbox.write("b.spv", &bytes[..bytes.len() - 4]);
    let stderr = sandbox.run("b.spv -o o.metal", 1).stderr;
    assert_contains(&stderr, "cannot import `b.spv`: it is cut short");
    assert_eq!(stderr.matches("error").count(), 1, "{stderr}");
}

fn glsl_needs_glslang_and_a_stage() {
    let sandbox = Sandbox::new(&[("b.FRAG", ""), ("b.glsl", "")]);
    assert_contains(
        &run(&sandbox, "b.FRAG --check", 2).stderr,
        "needs `glslang` on the PATH; install",
    );
    assert_contains(&run(&sandbox, "b.glsl --check", 2).stderr, "`--glsl-stage`");
}

fn glslang_is_told_the_stage() {
    let sandbox = sandbox(&[("b.comp", ""), ("b.vert.glsl", ""), ("b.glsl", "")]);
    install_glslang(&sandbox, GIVES_A_SPV);
    for arguments in ["b.comp", "b.vert.glsl", "b.glsl --glsl-stage fragment"] {
        assert_contains(
            &run(&sandbox, &format!("{arguments} --format wgsl"), 0).stdout,
            "fn main(",
        );
    }
    let calls = sandbox.read("calls");
    let stages: Vec<_> = calls.split("-S ").skip(1).map(|rest| &rest[..4]).collect();
    assert_eq!(stages, ["comp", "vert", "frag"]);
}

fn glslang_is_told_where_includes_are() {
    let sandbox = sandbox(&[("b.frag", "")]);
    install_glslang(&sandbox, GIVES_A_SPV);
    run(&sandbox, "b.frag --check -I first --include-dir second -D A -D B=2", 0);
    assert_contains(&sandbox.read("calls"), "-Ifirst -Isecond -DA=1 -DB=2");
}

fn errors_of_glslang_keep_their_file_and_line() {
    let sandbox = sandbox(&[("b.frag", "#version 450\n"), ("c.h", "\n  y = 1;\n")]);
    let log = "ERROR: c.h:2: 'y' : undeclared identifier\nERROR: Linking fragment stage: Missing entry point";
    install_glslang(&sandbox, &format!("echo \"{log}\"; exit 2"));
    let errors = run(&sandbox, "b.frag --check --message-format json", 1).json();
    assert_eq!(errors.len(), 1);
    assert_eq!(errors[0]["message"], "'y' : undeclared identifier");
    let location = &errors[0]["location"];
    assert_eq!((location["source"].as_str(), location["line"].as_u64()), (Some("c.h"), Some(2)));
}

fn a_crash_of_glslang_is_a_clear_error() {
    let sandbox = sandbox(&[("b.frag", "")]);
    install_glslang(&sandbox, "kill -KILL $$");
    assert_contains(
        &run(&sandbox, "b.frag --check", 1).stderr,
        "cannot import `b.frag`: glslang crashed",
    );
}

fn a_folder_holds_glsl_if_asked() {
    let sandbox = sandbox(&[("in/b.vert", ""), ("in/b.frag", ""), ("in/header.glsl", "")]);
    install_glslang(&sandbox, GIVES_A_SPV);
    run(&sandbox, "in --out-dir out --format spirv", 2);
    run(&sandbox, "in --find-glsl --out-dir out --format spirv", 0);
    assert_eq!(sandbox.tree("out"), ["b.frag.spv", "b.vert.spv"]);
}

fn a_build_without_the_feature_says_so() {
    let stderr = Sandbox::new(&[("a.frag", "")]).run("a.frag -o o.metal", 2).stderr;
    assert_contains(&stderr, "lacks the `import` feature");
}
