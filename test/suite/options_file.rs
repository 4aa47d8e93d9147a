//! `--config`, and the other ways to give flags to one target.

use crate::sandbox::{Outcome, Sandbox, assert_contains};

crate::trials![
    webgpu_limits_leave_earlier_limits_alone,
    a_file_of_version_one_keeps_its_meaning,
    every_flag_is_a_key,
    the_command_line_wins,
    flags_for_one_target,
    a_target_may_have_its_own_language,
    paths_are_relative_to_the_file,
    mistakes_have_their_place,
    files_as_people_save_them,
    the_file_is_never_overwritten,
];

fn stored() -> Sandbox {
    let sandbox = Sandbox::new(&[]);
    sandbox.copy("test/stored/options-1", ".");
    sandbox
}

fn a_file_of_version_one_keeps_its_meaning() {
    let sandbox = stored();
    let shared = "quad.wgsl --entry-point shade --override scale=2.5 --enable f16,subgroups";
    for (format, flags, slot) in [
        ("spvasm", "--no-bounds-checks --spirv-version 1.4 --bind 0:1=2:3", "DescriptorSet 2"),
        ("msl", "--msl-version 3.0 --bind 0:1=5", "[[buffer(5)]]"),
        ("hlsl", "--no-bounds-checks --shader-model 6.10 --bind 0:1=4:7", "b7, space4"),
        ("glsl", "--no-bounds-checks --glsl-version 460 --bind 0:1=9", "binding = 9"),
    ] {
        let code = sandbox.run(&format!("quad.wgsl --config wgslc.toml --format {format}"), 0);
        assert_contains(&code.stdout, slot);
        let by_flags = sandbox.run(&format!("{shared} {flags} --format {format}"), 0);
        assert_eq!(code.stdout, by_flags.stdout);
    }
    sandbox.run("quad.wgsl --config wgslc.toml --out-dir out", 0);
    assert_eq!(sandbox.tree("out"), ["quad.glsl", "quad.hlsl", "quad.metal", "quad.spv"]);
}

/// A date is no flag's value, so each key is refused for its value and not for its name.
fn every_flag_is_a_key() {
    let sandbox = stored();
    let help = sandbox.run("-h", 0).stdout;
    let (_, flags) = help.split_once("--for <").unwrap();
    let lines = flags.lines().map(str::trim_start).filter(|line| line.starts_with('-'));
    let names: Vec<_> =
        lines.filter_map(|line| line.split_once("--")?.1.split([' ', '[']).next()).collect();
    assert!(names.len() > 25, "{names:?}");
    for name in names {
        sandbox.write("w.toml", format!("{name} =\t2001-01-01"));
        let message = sandbox.run("quad.wgsl --config w.toml", 2).stderr;
        assert_contains(&message, &format!("w.toml:1:{}: ", name.len() + 4));
    }
}

fn the_command_line_wins() {
    let sandbox = stored();
    let code = |flags| sandbox.run(&format!("quad.wgsl --config wgslc.toml {flags}"), 0).stdout;
    let changed = code("--spirv-version 1.6 --bind 0:1=8 --override scale=7 --entry-point shade");
    for part in ["; Version: 1.6", "Binding 8", "%float 7"] {
        assert_contains(&changed, part);
    }
    assert!(!code("").contains("UMin") && code("--unset no-bounds-checks").contains("UMin"));
    assert_eq!(code("--unset entry-point").matches("OpEntryPoint").count(), 2);
    let message = sandbox.run("quad.wgsl --config wgslc.toml --unset entry", 2).stderr;
    assert_contains(&message, "unknown key `entry`");
}

fn flags_for_one_target() {
    let sandbox = stored();
    let run = |target, flags| {
        let mut command = sandbox.command("quad.wgsl -o a.metal -o a.hlsl --bind 0:1=3");
        Outcome::of(command.args(["--for", target, flags]))
    };
    assert_eq!(run("msl", "--bind 0:1=6 -O").status, 0);
    assert_contains(&sandbox.read("a.metal"), "[[buffer(6)]]");
    assert_contains(&sandbox.read("a.hlsl"), "register(b3");
    assert_contains(&run("metal", "-O").stderr, "`metal` is not a target");
    assert_contains(&run("msl", "--scalarise").stderr, "did you mean `--scalarize`?");
}

fn a_target_may_have_its_own_language() {
    let shader = "@fragment fn main() -> @location(0) vec4f { return vec4f(vec4(1h)); }";
    let sandbox = Sandbox::new(&[("a.wgsl", shader), ("w.toml", "[msl]\nenable = 'f16'")]);
    sandbox.run("a.wgsl --config w.toml -o a.metal", 0);
    sandbox.run("a.wgsl --config w.toml -o a.metal -o a.spv", 1);
}

fn paths_are_relative_to_the_file() {
    let sandbox = Sandbox::new(&[
        ("a.wesl", "@compute @workgroup_size(X, tools::sizes::Y) fn main() {}"),
        ("c/w.toml", "prepend = 'x.wgsl'\n[package]\ntools = '../lib'"),
        ("c/x.wgsl", "const X = 2;"),
        ("lib/sizes.wesl", "const Y = 3;"),
    ]);
    assert_contains(&sandbox.run("a.wesl --config c/w.toml", 0).stdout, "LocalSize 2 3 1");
}

fn mistakes_have_their_place() {
    let sandbox = stored();
    for (text, message) in [
        ("\nentry_point = 'a'", "2:1: unknown key `entry_point`; did you mean `entry-point`?"),
        ("[msl]\n bnid = []", "2:2: unknown key `bnid`; did you mean `bind`?"),
        ("[sprv]", "1:2: unknown key `sprv`; did you mean `spirv`?"),
        ("zzz = 1", "1:1: unknown key `zzz`; the keys are the long flags"),
        ("out-dir = 'a'", "1:1: `--out-dir` is given on the command line only"),
        ("[msl]\nversion = 1", "2:1: `version` belongs at the top"),
        ("msl = true", "1:1: `msl` is a table"),
        ("spirv-version = 1.7", "1:17: invalid value '1.7'"),
        ("spirv-version = 1.7", "the values are 1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6"),
        ("enable = ['f16', 'f17']", "1:18: invalid value 'f17'"),
        ("[bind]\n'0:1' = 2\n'0' = 3", "3:1: invalid value '0=3'"),
        ("simplify = 'yes'", "1:12: `simplify` is `true` or `false`"),
        ("entry-point = ['a']", "1:15: `entry-point` takes NAME, not a list"),
        ("target = ['dxbc']", "1:11: `dxbc` is not a target"),
        ("future = 1\nversion = 2", "2:11: this file is of version 2"),
        ("version = 0", "1:11: the version is a whole number"),
        ("simplify = true\nsimplify = true", "2:1: duplicate key"),
        ("entry-point = “shade”", "1:15: this is a curly quote"),
        ("simplify\u{a0}= true", "1:9: this is a no-break space"),
    ] {
        sandbox.write("w.toml", text);
        let stderr = sandbox.run("quad.wgsl --config w.toml", 2).stderr;
        assert!(stderr.starts_with("error: w.toml:"), "{stderr}");
        assert_contains(&stderr, message);
    }
    sandbox.write("w.toml", b"# caf\xe9");
    let stderr = sandbox.run("quad.wgsl --config w.toml", 2).stderr;
    assert_contains(&stderr, "w.toml:1:6: this is not valid UTF-8");
    assert_contains(&sandbox.run("quad.wgsl --config no.toml", 2).stderr, "cannot read `no.toml`");
}

fn files_as_people_save_them() {
    let sandbox = stored();
    let clean = sandbox.run("quad.wgsl --config wgslc.toml", 0).stdout;
    let marked =
        format!("\u{feff}{}", sandbox.read("wgslc.toml").lines().collect::<Vec<_>>().join("\r\n"));
    for bytes in [
        marked.as_bytes().to_vec(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ] {
        sandbox.write("mes réglages/W.TOML", bytes);
        let outcome = Outcome::of(sandbox.command("quad.wgsl --config").arg("mes réglages/W.TOML"));
        assert_eq!(outcome.stdout, clean);
    }
}

fn the_file_is_never_overwritten() {
    let outcome = stored().run("quad.wgsl --config wgslc.toml --format msl -o wgslc.toml", 2);
    assert_contains(&outcome.stderr, "is the input");
}

fn webgpu_limits_leave_earlier_limits_alone() {
    let sandbox = Sandbox::new(&[
        ("a.wgsl", "override z = 128; @compute @workgroup_size(1, 1, z) fn main() {}"),
        ("w.toml", "limit.maxComputeWorkgroupSizeZ = 1024"),
    ]);
    sandbox.run("a.wgsl --webgpu-limits", 1);
    sandbox.run("a.wgsl --config w.toml --webgpu-limits", 0);
    let errors = sandbox.run("a.wgsl --config w.toml --webgpu-limits --override z=512", 1).stderr;
    assert_contains(&errors, "maxComputeInvocationsPerWorkgroup");
}
