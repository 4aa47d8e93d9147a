//! `wgslc snapshot`, on which the expectation tests rely.

use crate::sandbox::{Outcome, Sandbox, assert_contains};

crate::trials![
    a_missing_expectation_fails_until_updated,
    a_change_shows_a_diff,
    orphans_fail_and_are_deleted,
    only_its_own_files_are_deleted,
    a_shader_may_be_called_expected,
    links_are_left_alone if cfg!(unix),
    a_source_is_no_expectation,
    only_files_have_snapshots,
    a_refusal_is_an_expectation,
    the_summary_counts_errors,
    comments_give_flags,
    paths_in_comments_are_relative_to_the_shader,
    crlf_checkouts_match,
    the_options_file_gives_targets_and_flags,
    a_library_needs_no_expectation,
    a_folder_of_the_first_release_keeps_its_meaning,
];

const SHADER: &str = "@compute @workgroup_size(1) fn first() {}\n";
const EXPECTATION: &str = "deep/a.wgsl.expected.spvasm";

fn updated(shader: &str) -> Sandbox {
    let sandbox = Sandbox::new(&[("deep/a.wgsl", shader)]);
    sandbox.run("snapshot . --update", 0);
    sandbox
}

fn a_missing_expectation_fails_until_updated() {
    let sandbox = Sandbox::new(&[("deep/a.wgsl", SHADER)]);
    assert_contains(&sandbox.run("snapshot deep --target spirv", 1).stdout, "1 missing");
    assert!(!sandbox.path(EXPECTATION).exists());
    sandbox.run("snapshot deep --target spirv --update", 0);
    assert_eq!(sandbox.read(EXPECTATION), sandbox.run("deep/a.wgsl", 0).stdout);
    assert_eq!(sandbox.run("snapshot deep --target spirv", 0).stdout, "1 matched\n");
}

fn a_change_shows_a_diff() {
    let sandbox = updated(SHADER);
    sandbox.write("deep/a.wgsl", SHADER.replace("first", "second"));
    let report = sandbox.run("snapshot .", 1).stdout;
    let shows =
        |sign, name| report.lines().any(|line| line.starts_with(sign) && line.contains(name));
    assert!(shows('-', "first") && shows('+', "second"), "{report}");
    assert_contains(&sandbox.read(EXPECTATION), "first");
}

fn orphans_fail_and_are_deleted() {
    let sandbox = updated(SHADER);
    sandbox.write("gone.wgsl.expected.spvasm", "");
    sandbox.write("gone.wesl.expected.msl", "");
    assert_contains(&sandbox.run("snapshot .", 1).stdout, "2 orphaned");
    sandbox.run("snapshot . ./ --update", 0);
    sandbox.run("snapshot .", 0);
    assert_eq!(sandbox.listing(), ["deep"]);
}

fn only_its_own_files_are_deleted() {
    let sandbox = updated(SHADER);
    let foreign = [
        "deep/a.wgsl.expected.png",
        "deep/a.wgsl.expected.json",
        "deep/a.wgsl.expected.wgsl",
        "gone.wgsl.expected.png",
        "gone.wgsl.expected.hlsl",
        "gone.txt.expected.msl",
        "folder.wgsl.expected.msl/notes",
    ];
    foreign.iter().for_each(|name| sandbox.write(name, "mine"));
    let before = sandbox.tree("");
    for paths in [".", &format!("deep/a.wgsl {}", foreign[..6].join(" "))] {
        let outcome = sandbox.run(&format!("snapshot {paths} --target msl --update"), 0);
        assert_eq!(outcome.stdout, "1 matched\n");
        assert_eq!(sandbox.tree(""), before);
    }
}

fn a_shader_may_be_called_expected() {
    let sandbox = Sandbox::new(&[("a.v2.expected.wgsl", SHADER)]);
    sandbox.run("snapshot . --target msl --update", 0);
    assert_eq!(sandbox.listing(), ["a.v2.expected.wgsl", "a.v2.expected.wgsl.expected.msl"]);
}

fn links_are_left_alone() {
    let sandbox = Sandbox::new(&[("deep/a.wgsl", SHADER), ("notes", "mine")]);
    sandbox.link("gone.wgsl.expected.spvasm", "notes");
    for target in ["a.wgsl", "../notes", "absent"] {
        sandbox.link(EXPECTATION, target);
        let outcome = sandbox.run("snapshot . --update", 2);
        assert_contains(&outcome.stderr, "it is a symbolic link");
        assert_eq!([sandbox.read("deep/a.wgsl"), sandbox.read("notes")], [SHADER, "mine"]);
        assert_eq!(sandbox.tree(""), ["deep/a.wgsl", "notes"]);
    }
    assert!(sandbox.path("gone.wgsl.expected.spvasm").is_symlink());

    // A shader on a disk that is not mounted has not gone.
    let sandbox = Sandbox::new(&[(EXPECTATION, "")]);
    sandbox.link("deep/a.wgsl", "absent");
    sandbox.run("snapshot . --update", 2);
    assert_eq!(sandbox.tree(""), [EXPECTATION]);
}

fn a_source_is_no_expectation() {
    let sandbox = Sandbox::new(&[("deep/a.wgsl", SHADER), (EXPECTATION, "const a = 1;")]);
    let outcome = sandbox.run(&format!("snapshot . --update --prepend {EXPECTATION}"), 2);
    assert_contains(&outcome.stderr, "it is the input");
    assert_eq!(sandbox.read(EXPECTATION), "const a = 1;");
}

fn only_files_have_snapshots() {
    let sandbox = Sandbox::new(&[("deep/a.wgsl", SHADER), ("deep/a.wgsl.expected.msl/notes", "")]);
    for path in ["-", "deep"] {
        let outcome = sandbox.run(&format!("snapshot {path} --update"), 2);
        assert_contains(&outcome.stderr, "not a regular file");
    }
    assert_eq!(sandbox.tree("").len(), 2);
}

fn the_summary_counts_errors() {
    let sandbox = Sandbox::new(&[("a.wgsl", SHADER), ("b.wgsl", "fn")]);
    let report = sandbox.run("snapshot . --update", 0).stdout;
    assert_contains(&report, "b.wgsl.expected.msl (an error, not code)");
    assert_contains(&report, "8 missing; 4 are errors, not code; all are now up to date");
    assert_eq!(sandbox.run("snapshot .", 0).stdout, "8 matched; 4 are errors, not code\n");
}

fn a_refusal_is_an_expectation() {
    let expectation = updated("const a = ;").read(EXPECTATION);
    assert!(expectation.starts_with("error[unexpected-token]"), "{expectation}");
    assert_contains(&expectation, " a.wgsl:1:11");
}

fn comments_give_flags() {
    let body = "override n: u32;\n@compute @workgroup_size(n) fn main() {}\n";
    let comments = "// About.\n// flags: --override n=3\n\n// flags spirv: --override n=7\n";
    let sandbox = updated(&format!("{comments}{body}// flags: --override n=9\n"));
    assert_contains(&sandbox.read(EXPECTATION), "LocalSize 7 1 1");

    sandbox.write("deep/a.wgsl", "// flags: --bogus");
    assert_contains(
        &sandbox.run("snapshot .", 2).stderr,
        "a.wgsl:1: unexpected argument '--bogus'",
    );
    sandbox.write("deep/a.wgsl", "// flags dxbc: --no-loop-guards");
    assert_contains(&sandbox.run("snapshot .", 2).stderr, "`dxbc` is not a target");
}

fn paths_in_comments_are_relative_to_the_shader() {
    let main = "@compute @workgroup_size(X, tools::sizes::Y) fn main() {}";
    let sandbox = Sandbox::new(&[
        ("deep/a.wesl", &format!("// flags: --prepend x.wgsl --package=tools=lib\n{main}")),
        ("deep/x.wgsl", "const X = 2;"),
        ("deep/lib/sizes.wesl", "const Y = 3;"),
    ]);
    sandbox.run("snapshot . --update", 0);
    assert_contains(&sandbox.read("deep/a.wesl.expected.spvasm"), "LocalSize 2 3 1");

    // Diagnostics about other files do not depend on where the command runs.
    sandbox.write("deep/lib/sizes.wesl", "const Y = absent;");
    sandbox.run("snapshot . --update", 0);
    let moved = Outcome::of(sandbox.command("snapshot .").current_dir(sandbox.path("deep")));
    assert_eq!(moved.status, 0, "{}", moved.stdout);
}

fn crlf_checkouts_match() {
    let embedded = format!("// flags: -g\n{SHADER}");
    for shader in [SHADER, &embedded, "// flags: --enable f16\nconst a = 1h\nconst b = 2;\n"] {
        let sandbox = updated(shader);
        for name in ["deep/a.wgsl", EXPECTATION] {
            sandbox.write(name, sandbox.read(name).replace('\n', "\r\n"));
        }
        sandbox.run("snapshot .", 0);
    }
}

fn the_options_file_gives_targets_and_flags() {
    let file = "target = ['spirv', 'msl']\nspirv-version = 1.5";
    let sandbox = Sandbox::new(&[("deep/a.wgsl", SHADER), ("w.toml", file)]);
    sandbox.run("snapshot deep --config w.toml --update", 0);
    let expected = ["a.wgsl", "a.wgsl.expected.msl", "a.wgsl.expected.spvasm"];
    assert_eq!(sandbox.tree("deep"), expected);
    assert_contains(&sandbox.read(EXPECTATION), "; Version: 1.5");
    assert_eq!(sandbox.run("snapshot deep --config w.toml --target msl", 0).stdout, "1 matched\n");
}

fn a_library_needs_no_expectation() {
    assert_eq!(updated("fn helper() {}").tree("deep"), ["a.wgsl"]);

    let sandbox = updated(SHADER);
    sandbox.write("deep/a.wgsl", "fn first() {}");
    assert_contains(&sandbox.run("snapshot .", 1).stdout, "4 changed");
}

/// The code in the files may change from one release to the next; their names and roles may not.
fn a_folder_of_the_first_release_keeps_its_meaning() {
    let sandbox = Sandbox::new(&[]);
    sandbox.copy("test/stored/snapshots-1", "s");
    let before = sandbox.tree("s");
    let report = sandbox.run("snapshot s --update", 0).stdout;
    assert!(!report.contains("missing") && !report.contains("orphaned"), "{report}");
    assert_eq!(sandbox.tree("s"), before);
    assert_eq!(sandbox.run("snapshot s", 0).stdout, "8 matched; 4 are errors, not code\n");
    assert_contains(&sandbox.read("s/sized.wgsl.expected.spvasm"), "LocalSize 7 1 1");
    assert_contains(&sandbox.read("s/sized.wgsl.expected.hlsl"), "numthreads(3, 1, 1)");
    assert_contains(&sandbox.read("s/errors/bad.wgsl.expected.msl"), " bad.wgsl:1:11");
}
