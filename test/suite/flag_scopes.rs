//! No flag is ignored in silence: it takes effect, or a warning says that it cannot.

use std::fs::File;

use wgslc::flags::Flag;

use crate::sandbox::{Outcome, Sandbox, assert_contains};

crate::trials![
    the_help_has_the_flags_of_the_table,
    a_flag_changes_the_output_or_is_warned_of,
    flags_for_wesl_are_warned_of_elsewhere,
    imported_inputs_need_no_help if cfg!(feature = "import"),
    a_direct_edit_heeds_no_other_flag,
    a_flag_may_need_another,
    one_output_or_input_is_enough,
    flags_for_a_target_that_is_not_written,
    an_options_file_serves_many_runs,
    snapshots_warn_too,
    check_and_reflect_heed_the_pipeline,
    a_check_needs_no_value_for_every_override,
    an_override_need_only_be_in_one_shader,
    an_entry_point_need_only_be_in_one_shader,
    snapshots_share_overrides_and_entry_points,
    an_error_with_no_place_names_its_shader,
];

const SIZED: &str = "@id(7) override n = 1u; @compute @workgroup_size(n) fn sized() {}";
const PLAIN: &str = "@compute @workgroup_size(1) fn plain() {}";

fn sandbox() -> Sandbox {
    Sandbox::new(&[("s/a.wgsl", SIZED), ("s/b.wgsl", PLAIN), ("c.wesl", PLAIN)])
}

/// The warnings of a run that succeeds.
#[track_caller]
fn warnings(sandbox: &Sandbox, arguments: &str) -> Vec<String> {
    let stderr = sandbox.run(arguments, 0).stderr;
    stderr.lines().map(|line| line.strip_prefix("warning: ").unwrap().to_owned()).collect()
}

fn the_help_has_the_flags_of_the_table() {
    let table = Vec::from_iter(Flag::all().map(|flag| flag.name));
    for arguments in ["-h", "snapshot -h"] {
        let help = sandbox().run(arguments, 0).stdout;
        let (_, shared) = help.split_once("--for <").unwrap();
        let lines = shared.lines().map(str::trim_start).filter(|line| line.starts_with('-'));
        let flags = lines.filter_map(|line| line.split_once("--")?.1.split(' ').next());
        assert_eq!(Vec::from_iter(flags), table);
    }
}

/// Has something for each of `PROBES` to change.
const RICH: &str = "
@group(0) @binding(0) var<storage, read_write> data: array<i32>;
@group(0) @binding(1) var video: texture_external;
@group(0) @binding(2) var blend: sampler;
@group(0) @binding(3) var shadow: sampler_comparison;
@group(0) @binding(4) var depths: texture_depth_2d;
var<immediate> step: i32;
var<workgroup> scratch: i32;
override n = 2;
struct Between { @builtin(position) at: vec4f, @location(0) tint: vec2f }
@vertex fn place(@builtin(instance_index) i: u32) -> Between { return Between(vec4f(f32(i)), vec2f()); }
@fragment fn shade(@location(0) tint: vec2f) -> @builtin(frag_depth) f32 {
    var copy = fract(-(-tint));
    var unread = copy;
    return textureSampleBaseClampToEdge(video, blend, copy).x + textureSampleCompare(depths, shadow, copy, 0);
}
@compute @workgroup_size(1) fn work(@builtin(num_workgroups) groups: vec3u) {
    while data[data[0]] > n { data[1] = scratch / step + i32(groups.x); }
}";

const PROBES: &[&str] = &[
    "--prepend extra.wgsl",
    "--allow-extensions none",
    "--budget 1",
    "--entry-point absent",
    "--override n=1e10",
    "--limit maxBindGroups=0",
    "--preset wgpu",
    "--bind 0:0=9",
    "--bind-second-plane 0:1=9",
    "--bind-external-parameters 0:1=9",
    "--bind-third-plane 0:1=9",
    "--external-textures wgpu",
    "--argument-buffer-slot 0=9",
    "--buffer-size-index 0:0=9",
    "--immediates-as-uniform",
    "--first-instance-as-uniform",
    "--view-count 2",
    "--immediates-slot 9",
    "--buffer-sizes-slot 9",
    "--helper-block-slot 9",
    "--depth-range-slot 9",
    "--sampler-heap-slot 9000",
    "--comparison-sampler-heap-slot 9000",
    "--sampler-indices-slot 0=9",
    "--dynamic-offset 0:0",
    "--host-length 0:0",
    "--flip-y",
    "--point-size",
    "--fragment-inputs none",
    "--sample-mask 1",
    "--no-bounds-checks",
    "--no-loop-guards",
    "--no-arithmetic-guards",
    "--no-workgroup-init",
    "--simplify",
    "--scalarize",
    "--strip-names",
    "--debug-info",
    "--spirv-version 1.5",
    "--maximal-reconvergence add",
    "--spirv-native-workgroup-init",
    "--msl-version 3.0",
    "--threadgroup-in-kernel",
    "--shader-model 5.0",
    "--glsl-version 450",
    "--keep-clip-y",
    "--keep-clip-depth",
    "--minify",
];

/// Holds the table to what the compiler does, in both directions.
fn a_flag_changes_the_output_or_is_warned_of() {
    let base = "clamp-depth = 'viewport'\nsampler-heap = true\nglsl-version = '320es'\n\
                argument-buffers = true";
    let sandbox =
        Sandbox::new(&[("a.wgsl", RICH), ("extra.wgsl", "const n = 1;"), ("w.toml", base)]);
    let formats = ["spvasm", "msl", "hlsl", "dxilasm", "glsl", "wgsl", "reflection"];
    let mut mistakes = Vec::new();
    for job in formats.map(|format| format!("--format {format}")).iter().chain([&"--check".into()])
    {
        let arguments = format!("a.wgsl --config w.toml {job}");
        let plain = sandbox.run(&arguments, 0);
        assert_eq!(plain.stderr, "");
        for probe in PROBES {
            let outcome = Outcome::of(&mut sandbox.command(&format!("{arguments} {probe}")));
            assert_ne!(outcome.status, 2, "{}", outcome.stderr);
            let has_effect = outcome.status != 0 || outcome.stdout != plain.stdout;
            let warning = format!("`{}` has no effect", probe.split(' ').next().unwrap());
            if has_effect == outcome.stderr.contains(&warning) {
                mistakes.push(format!("{job} {probe}: has an effect: {has_effect}"));
            }
        }
    }
    // The point size is dropped, but only after the result has been rebuilt around it.
    mistakes.retain(|mistake| mistake != "--format hlsl --point-size: has an effect: true");
    // DXIL is all scalars, so this changes at most the order of its instructions.
    mistakes.retain(|mistake| mistake != "--format dxilasm --scalarize: has an effect: false");
    assert!(mistakes.is_empty(), "{mistakes:#?}");
}

fn flags_for_wesl_are_warned_of_elsewhere() {
    let sandbox = sandbox();
    for flag in
        ["--feature a", "--constant A=1", "--package a=s", "--package-root s", "--unscoped-blocks"]
    {
        let name = flag.split(' ').next().unwrap();
        let warning = format!("`{name}` has no effect on plain WGSL input, only on WESL");
        for input in ["s/a.wgsl", "--check s"] {
            assert_eq!(warnings(&sandbox, &format!("{input} {flag}")), [&*warning]);
        }
        let mut piped = sandbox.command(&format!("- {flag} --message-format json"));
        let messages = Outcome::of(piped.stdin(File::open(sandbox.path("c.wesl")).unwrap())).json();
        assert_eq!([&messages[0]["severity"], &messages[0]["message"]], ["warning", &warning]);
        for input in ["c.wesl", "s/a.wgsl --wesl", "--check s c.wesl"] {
            assert!(!sandbox.run(&format!("{input} {flag}"), 0).stderr.contains("no effect"));
        }
    }
}

fn imported_inputs_need_no_help() {
    let sandbox = sandbox();
    sandbox.run("s/b.wgsl -o a.spv", 0);
    let warning = "`--auto-bind` has no effect on SPIR-V input, only on plain WGSL or WESL";
    assert_eq!(warnings(&sandbox, "a.spv --auto-bind -O --enable f16"), [warning]);
    assert!(warnings(&sandbox, "a.spv --auto-bind --prepend s/a.wgsl").is_empty());
}

fn a_direct_edit_heeds_no_other_flag() {
    let sandbox = sandbox();
    sandbox.run("s/b.wgsl -o a.spv", 0);
    let edit = "a.spv -o b.spv --maximal-reconvergence add";
    assert!(warnings(&sandbox, edit).is_empty());
    let reason = "has no effect on a `.spv` file that is edited directly";
    for flag in PROBES.iter().filter(|flag| !flag.contains("reconvergence")) {
        let warning = format!("`{}` {reason}", flag.split(' ').next().unwrap());
        assert_eq!(warnings(&sandbox, &format!("{edit} {flag}")), [warning]);
    }
    sandbox.write("w.toml", "msl-version = '3.0'\nbind = '0:0=1'");
    assert_eq!(
        warnings(&sandbox, &format!("{edit} --config w.toml")),
        [format!("w.toml: `bind` {reason}")]
    );
    if cfg!(feature = "import") {
        let warning = format!("`--simplify` {reason}");
        assert_eq!(warnings(&sandbox, &format!("{edit} -o b.metal -O")), [warning]);
    }
}

fn a_flag_may_need_another() {
    let sandbox = sandbox();
    for (flags, reason) in [
        ("--depth-range-slot 1 --clamp-depth unit", "without `--clamp-depth viewport`"),
        ("--format hlsl --sampler-heap-slot 1", "without `--sampler-heap`"),
        ("--spirv-native-workgroup-init --no-workgroup-init", "with `--no-workgroup-init`"),
        ("--format wgsl --validate", "on WGSL output"),
    ] {
        assert_contains(&warnings(&sandbox, &format!("c.wesl {flags}")).concat(), reason);
    }
    assert!(
        warnings(&sandbox, "c.wesl --format hlsl --sampler-heap-slot 1 --preset wgpu").is_empty()
    );
}

fn one_output_or_input_is_enough() {
    let sandbox = sandbox();
    let flags = "--spirv-version 1.4 --msl-version 3.0 --minify --override n=2";
    assert!(
        warnings(&sandbox, &format!("s/a.wgsl -o a.spv -o a.metal -o a.wgsl {flags}")).is_empty()
    );
    assert_eq!(
        warnings(&sandbox, &format!("s --out-dir out --format spirv,wgsl {flags}")),
        ["`--msl-version` has no effect on SPIR-V output or WGSL output"]
    );
}

fn flags_for_a_target_that_is_not_written() {
    let sandbox = sandbox();
    assert_eq!(
        warnings(&sandbox, "c.wesl --for msl -O"),
        ["`--simplify` has no effect in `--for`, as no MSL output is written"]
    );
    assert_eq!(
        warnings(&sandbox, "c.wesl -o a.spv -o a.metal --for msl --spirv-version=1.4"),
        ["`--spirv-version` has no effect on MSL output"]
    );
}

fn an_options_file_serves_many_runs() {
    let sandbox = sandbox();
    let file = "feature = 'a'\nsimplify = true\nshader-model = 6.2\n[msl]\nmsl-version = '3.0'";
    sandbox.write("w.toml", file);
    for job in ["", "--check", "--reflect a.json", "--format wgsl"] {
        assert!(warnings(&sandbox, &format!("s/a.wgsl --config w.toml {job}")).is_empty());
    }
    assert_eq!(
        warnings(&sandbox, "s/a.wgsl --config w.toml --unset simplify,scalarize"),
        ["`--unset scalarize` has no effect, as the file has no such key"]
    );
    sandbox.write("w.toml", "override.n = 2\n[msl]\nshader-model = 6.2");
    assert_eq!(
        warnings(&sandbox, "s/a.wgsl --config w.toml --format wgsl"),
        [
            "w.toml: `override` has no effect on WGSL output",
            "w.toml: `shader-model` has no effect on MSL output"
        ]
    );
}

fn snapshots_warn_too() {
    let comments = "// flags: --minify --shader-model 6.2\n// flags glsl: --keep-clip-y";
    let sandbox = Sandbox::new(&[("a.wgsl", &format!("{comments}\n{PLAIN}"))]);
    let found = warnings(&sandbox, "snapshot a.wgsl --update --target msl --spirv-version 1.4");
    assert_eq!(found[0], "`--spirv-version` has no effect on MSL output");
    assert!(found[1].starts_with("a.wgsl: `--minify` has no effect") && found.len() == 2);
}

fn check_and_reflect_heed_the_pipeline() {
    let source = "override n = 4096u; override tint = 1u;
        @compute @workgroup_size(n) fn wide() {}
        @fragment fn shade() -> @location(0) u32 { return 8 / tint; }";
    let sandbox = Sandbox::new(&[("a.wgsl", source), ("library.wgsl", "override n = 1u;")]);
    for job in ["--check", "--reflect a.json"] {
        let run = |flags, status| sandbox.run(&format!("a.wgsl {job} {flags}"), status).stderr;
        for flags in ["", "--webgpu-limits --override n=64", "--webgpu-limits --entry-point shade"]
        {
            assert_eq!(run(flags, 0), "");
        }
        for (flags, message) in [
            ("--webgpu-limits", "maxComputeWorkgroupSizeX"),
            ("--limit maxColorAttachments=0", "maxColorAttachments"),
            ("--entry-point absent", "unknown-entry-point"),
            ("--entry-point shade --override absent=1", "invalid-override"),
            ("--entry-point shade --override tint=-1", "invalid-override"),
            ("--override tint=0", "division-by-zero"),
        ] {
            assert_contains(&run(flags, 1), message);
        }
        sandbox.run(&format!("library.wgsl {job} --webgpu-limits --override n=2"), 0);
        sandbox.run(&format!("library.wgsl {job} --override n=-2"), 1);
    }
    sandbox.run("--check . --webgpu-limits", 1);
    assert_contains(&sandbox.run("--check a.wgsl --keep-overrides", 1).stderr, "cannot be kept");
}

fn a_check_needs_no_value_for_every_override() {
    let source = "override gain: f32; override n: u32; override m = 4096u;
        @compute @workgroup_size(n) fn open() {}
        @compute @workgroup_size(m) fn wide() { let level = gain * 2; }";
    let sandbox = Sandbox::new(&[("a.wgsl", source)]);
    for job in ["--check", "--reflect a.json"] {
        let run = |flags, status| sandbox.run(&format!("a.wgsl {job} {flags}"), status).stderr;
        assert_contains(&run("--webgpu-limits", 1), "`wide` needs a `maxComputeWorkgroupSizeX`");
        assert_contains(
            &run("--webgpu-limits --override m=1", 0),
            "`open` is not held to the limits",
        );
        assert_eq!(run("--webgpu-limits --override m=1 --override n=1", 0), "");
        assert_eq!(run("--override m=1", 0), "");
    }
}

fn an_override_need_only_be_in_one_shader() {
    let sandbox = sandbox();
    for (inputs, key) in [("s", "n"), ("s/a.wgsl s/b.wgsl", "7")] {
        let flags = format!("--format spvasm,reflection --override {key}=5");
        assert!(warnings(&sandbox, &format!("{inputs} --out-dir out {flags}")).is_empty());
        assert_contains(&sandbox.read("out/a.spvasm"), "LocalSize 5 1 1");
        assert_contains(&sandbox.read("out/b.spvasm"), "LocalSize 1 1 1");
    }
    sandbox.run("--check s --override n=5", 0);
    assert_contains(&sandbox.run("--check s --override n=-5", 1).stderr, "a.wgsl:1:");
    for job in ["--check", "--out-dir other --depfile a.d"] {
        let message =
            "error[invalid-override]: no shader has an override `nn`; did you mean `n`?\n";
        assert_eq!(sandbox.run(&format!("s {job} --override nn=5"), 1).stderr, message);
    }
    assert_eq!(sandbox.listing(), ["c.wesl", "out", "s"]);

    // The shader that is rejected might have it.
    sandbox.write("s/a.wgsl", "fn");
    let stderr = sandbox.run("s --out-dir other --override n=5", 1).stderr;
    assert_contains(&stderr, "warning: no valid shader has an override `n`");
    assert_eq!(sandbox.tree("other"), ["b.spv"]);
}

fn an_entry_point_need_only_be_in_one_shader() {
    let sandbox = sandbox();
    let flags = "--out-dir out --format glsl,reflection --entry-point";
    assert!(warnings(&sandbox, &format!("s c.wesl {flags} sized")).is_empty());
    assert_eq!(sandbox.tree("out"), ["a.glsl", "a.json"]);
    let messages = sandbox.run(&format!("s {flags} absent --message-format json"), 1).json();
    let [error] = &messages[..] else { panic!("one error is due") };
    assert_eq!(error["code"], "unknown-entry-point");
}

fn snapshots_share_overrides_and_entry_points() {
    let sandbox = sandbox();
    let snapshot =
        |flags, status| sandbox.run(&format!("snapshot s --update --target spirv {flags}"), status);
    assert_contains(&snapshot("--override m=5", 1).stderr, "no shader has an override `m`");
    snapshot("--entry-point plain", 0);
    assert_eq!(sandbox.tree("s"), ["a.wgsl", "b.wgsl", "b.wgsl.expected.spvasm"]);
    assert_contains(&snapshot("--override n=5", 0).stdout, "1 matched, 1 missing; all");
    assert_contains(&sandbox.read("s/a.wgsl.expected.spvasm"), "LocalSize 5 1 1");

    sandbox.write("s/b.wgsl", format!("// flags: --override n=2\n{PLAIN}"));
    snapshot("", 0);
    assert_contains(&sandbox.read("s/b.wgsl.expected.spvasm"), "the module has no override `n`");
}

fn an_error_with_no_place_names_its_shader() {
    let sandbox = Sandbox::new(&[("a.wgsl", ""), ("b.wgsl", "")]);
    let stderr = sandbox.run("a.wgsl b.wgsl --out-dir out", 1).stderr;
    assert_contains(&stderr, "in `a.wgsl`");
    assert_contains(&stderr, "in `b.wgsl`");
}
