//! `--out-dir` and `--depfile`.

use crate::sandbox::{Outcome, Sandbox, assert_contains, has_terminal};

crate::trials![
    the_tree_is_kept,
    a_bad_shader_does_not_stop_the_rest,
    diagnostics_keep_their_order,
    two_inputs_may_not_write_one_output,
    outputs_are_not_inputs,
    libraries_and_hidden_files_are_passed_over,
    a_folder_is_a_package,
    a_feature_is_unknown_only_to_the_whole_run,
    a_prepended_file_is_no_shader,
    progress_shows_on_a_terminal if has_terminal(),
    a_depfile_is_escaped,
    a_depfile_has_a_rule_for_each_shader,
];

const ONE: &str = "@compute @workgroup_size(1) fn main() {}";
const TWO: &str = "@compute @workgroup_size(1) fn x() {} @compute @workgroup_size(2) fn y() {}";

fn the_tree_is_kept() {
    let sandbox = Sandbox::new(&[("s/a.wgsl", ONE), ("s/d/b.v2.WGSL", TWO), ("t/c.wgsl", ONE)]);
    let outcome = sandbox.run("s t/c.wgsl s/a.wgsl --out-dir plain", 0);
    assert_eq!(outcome.stdout + &outcome.stderr, "");
    assert_eq!(sandbox.tree("plain"), ["a.spv", "c.spv", "d/b.v2.spv"]);

    sandbox.run("s --out-dir out --format reflection,msl --format glsl", 0);
    assert_eq!(sandbox.tree("out/d"), ["b.v2.json", "b.v2.metal", "b.v2.x.glsl", "b.v2.y.glsl"]);
    sandbox.run("s/a.wgsl -o a.metal -o a.glsl --reflect a.json", 0);
    for name in ["a.metal", "a.glsl", "a.json"] {
        assert_eq!(sandbox.read(&format!("out/{name}")), sandbox.read(name));
    }
}

fn a_bad_shader_does_not_stop_the_rest() {
    let files = [("s/a.wgsl", "fn"), ("s/b.wgsl", ONE), ("out/a.spv", "earlier")];
    let sandbox = Sandbox::new(&files);
    assert_contains(&sandbox.run("s --out-dir out", 1).stderr, "a.wgsl:1:3");
    assert_eq!(sandbox.tree("out"), ["a.spv", "b.spv"]);
    assert_eq!(sandbox.read("out/a.spv"), "earlier");
    sandbox.run("absent.wgsl s --out-dir other", 2);
    assert_eq!(sandbox.tree("other"), ["b.spv"]);
}

fn diagnostics_keep_their_order() {
    let sandbox = Sandbox::new(&[]);
    // The first takes longest, so that it would finish last.
    let padding: String = (0..3000).map(|index| format!("fn f{index}() {{}}\n")).collect();
    let names: Vec<_> = (10..40).map(|index| format!("{index}.wgsl")).collect();
    names.iter().for_each(|name| sandbox.write(&format!("s/{name}"), "const a = b;"));
    sandbox.write("s/10.wgsl", padding + "const a = b;");
    for job in ["--check", "--out-dir out"] {
        let mut command = sandbox.command(&format!("s {job} --message-format json"));
        let messages = Outcome::of(command.env("RAYON_NUM_THREADS", "4")).json();
        let sources = messages.iter().map(|it| &it["location"]["source"].as_str().unwrap()[2..]);
        assert_eq!(sources.collect::<Vec<_>>(), names);
    }
}

fn two_inputs_may_not_write_one_output() {
    let sandbox = Sandbox::new(&[("s/a.wgsl", TWO), ("s/a.x.wgsl", ONE), ("t/a.wgsl", ONE)]);
    let message = sandbox.run("s t --out-dir out", 2).stderr.replace('\\', "/");
    let expected = "cannot write `out/a.spv`: it is the output of `s/a.wgsl` and of `t/a.wgsl`";
    assert_eq!(message, format!("error: {expected}\n"));
    assert_eq!(sandbox.tree("out"), ["a.x.spv"]);

    assert_contains(&sandbox.run("s --out-dir glsl --format glsl", 2).stderr, "a.x.glsl");
    assert!(!sandbox.path("glsl").exists());
}

fn outputs_are_not_inputs() {
    let sandbox = Sandbox::new(&[("s/a.wgsl", ONE), ("t/a.wgsl", TWO)]);
    for _ in 0..2 {
        sandbox.run("s --out-dir ./s/out --format wgsl", 0);
        assert_eq!(sandbox.tree("s"), ["a.wgsl", "out/a.wgsl"]);
    }
    assert_contains(&sandbox.run("t --out-dir t --format wgsl", 2).stderr, "is the input");
    sandbox.write("t/a.wgsl", "fn library() {}");
    sandbox.run("s/a.wgsl t --out-dir t --format wgsl", 2);
    assert_eq!(sandbox.read("t/a.wgsl"), "fn library() {}");
}

fn libraries_and_hidden_files_are_passed_over() {
    let library = ("s/library.wgsl", "fn helper() {}");
    let sandbox = Sandbox::new(&[("s/a.wgsl", ONE), library, ("s/.#a.wgsl", "?")]);
    sandbox.run("s --out-dir out --format glsl", 0);
    assert_eq!(sandbox.tree("out"), ["a.glsl"]);
    sandbox.run("s/library.wgsl --out-dir out --format glsl", 1);
    sandbox.write("s/library.wgsl", "fn helper() { absent(); }");
    sandbox.run("s --out-dir out", 1);
}

fn a_folder_is_a_package() {
    let main = "@compute @workgroup_size(package::lib::sizes::WIDTH) fn main() {}";
    let sandbox = Sandbox::new(&[
        ("s/passes/a.wesl", main),
        ("s/lib/sizes.wesl", "const WIDTH = package::base::UNIT * 2;"),
        ("s/base.wgsl", "const UNIT = 4;"),
    ]);
    sandbox.run("s --out-dir out --format spvasm --depfile a.d", 0);
    assert_eq!(sandbox.tree("out"), ["passes/a.spvasm"]);
    assert_contains(&sandbox.read("out/passes/a.spvasm"), "LocalSize 8 1 1");
    // `base.wesl` was looked for, but is not there to be listed.
    let rule = "out/passes/a.spvasm: s/passes/a.wesl s/lib/sizes.wesl s/base.wgsl\n";
    assert_contains(&sandbox.read("a.d").replace('\\', "/"), rule);
    sandbox.run("--check s --package-root s/lib", 1);
}

fn a_feature_is_unknown_only_to_the_whole_run() {
    let sandbox = Sandbox::new(&[
        ("s/a.wesl", "@if(fog) const density = 1;"),
        ("s/b.wesl", "@if(shadows) const cascades = 4;"),
        ("s/plain.wgsl", ONE),
    ]);
    assert_eq!(sandbox.run("--check s --feature fog,shadows", 0).stderr, "");
    let run = |status| sandbox.run("--check s --feature fog,rain --message-format json", status);
    let [warning] = &run(0).json()[..] else { panic!("one warning is due") };
    assert_eq!(warning["message"], "no condition mentions the feature `rain`");

    // The import that is missing might mention it.
    sandbox.write("s/c.wesl", "const drops = package::weather::drops;");
    let [error] = &run(1).json()[..] else { panic!("one error is due") };
    assert_eq!(error["code"], "unknown-module");
}

fn a_prepended_file_is_no_shader() {
    let sandbox = Sandbox::new(&[("s/common.wgsl", "const A = B;"), ("s/a.wgsl", "const B = 1;")]);
    sandbox.run("--check s --prepend ./s/common.wgsl", 0);
    sandbox.run("snapshot s --prepend ./s/common.wgsl", 0);
    let outcome = sandbox.run("s/a.wgsl --prepend s/common.wgsl -o s/common.wgsl", 2);
    assert_contains(&outcome.stderr, "is the input");
}

fn progress_shows_on_a_terminal() {
    let sandbox = Sandbox::new(&[("s/a.wgsl", ONE), ("s/b.wgsl", ONE), ("s/c.wgsl", "")]);
    let outcome = sandbox.on_terminal("s --out-dir out");
    assert_contains(&outcome.stdout, "/3 shaders");
    assert_contains(&outcome.stdout, "2 compiled, 1 without an entry point");
}

fn a_depfile_is_escaped() {
    let sandbox = Sandbox::new(&[("my $hader #1.wgsl", TWO), ("w.toml", ""), ("bad.wgsl", "fn")]);
    let mut command = sandbox.command("-o a.glsl -o - --config w.toml --depfile a.d");
    assert_eq!(Outcome::of(command.arg("my $hader #1.wgsl")).status, 0);
    let rule = "a.x.glsl a.y.glsl: my\\ $$hader\\ \\#1.wgsl w.toml\nw.toml:\n";
    assert_eq!(sandbox.read("a.d"), rule);

    sandbox.run("bad.wgsl -o a.glsl --depfile a.d", 1);
    assert_eq!(sandbox.read("a.d"), rule);
    sandbox.write("a.wgsl", ONE);
    assert_contains(&sandbox.run("a.wgsl --depfile b.d", 2).stderr, "an output that is a file");
    assert_contains(&sandbox.run("a.wgsl -o a.spv --depfile a.wgsl", 2).stderr, "is the input");
}

fn a_depfile_has_a_rule_for_each_shader() {
    let sandbox = Sandbox::new(&[("s/a.wgsl", ONE), ("s/b.wgsl", ONE), ("s/library.wgsl", "")]);
    sandbox.run("s --out-dir out --depfile out/all.d", 0);
    let rules = sandbox.read("out/all.d").replace('\\', "/");
    assert_eq!(rules, "out/a.spv: s/a.wgsl\nout/b.spv: s/b.wgsl\n");
    assert_contains(&sandbox.run("s --out-dir out --depfile s/b.wgsl", 2).stderr, "is the input");
    assert_contains(&sandbox.run("s --out-dir out --depfile out/a.spv", 2).stderr, "the output of");
}
