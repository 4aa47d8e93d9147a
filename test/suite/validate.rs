//! `--validate`, with shell scripts that stand in for the checkers.

use std::process::Command;

use crate::sandbox::{Outcome, Sandbox, assert_contains};

crate::trials![
    each_output_and_entry_point_is_checked if cfg!(unix),
    a_rejected_output_is_not_written if cfg!(unix),
    a_missing_checker_is_named,
];

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new(&[]);
    sandbox.copy("test/stored/options-1/quad.wgsl", "a.wgsl");
    sandbox
}

/// A child process writes the script, because a file that any thread holds open cannot be run.
fn install(sandbox: &Sandbox, program: &str, body: &str) {
    sandbox.write("bin/script", format!("#!/bin/sh\n{body}\n"));
    let mut command = Command::new("install");
    command.args(["-m", "755", "script", program]).current_dir(sandbox.path("bin"));
    assert!(command.status().unwrap().success());
}

#[track_caller]
fn validate(sandbox: &Sandbox, arguments: &str, status: i32) -> String {
    let mut command = sandbox.command(arguments);
    let outcome = Outcome::of(command.arg("--validate").env("PATH", sandbox.path("bin")));
    assert_eq!(outcome.status, status, "{arguments}:\n{}", outcome.stderr);
    outcome.stderr
}

fn each_output_and_entry_point_is_checked() {
    let sandbox = sandbox();
    let log = r#"for word in "$0" "$@"; do printf '%s ' "${word##*/}"; done >> log
                 echo >> log; test -s "$word""#;
    for program in ["spirv-val", "xcrun", "dxc", "fxc", "glslang"] {
        install(&sandbox, program, log);
    }
    let dxc = |profile, name| {
        format!(
            "dxc -T {profile} -E {name} -HV 2021 -enable-16bit-types -Fo output.out output.hlsl"
        )
    };
    for (flags, calls) in [
        ("-o a.spv", &["spirv-val --target-env vulkan1.1 output.spv"][..]),
        ("-o a.spvasm --spirv-version 1.6", &["spirv-val --target-env vulkan1.3 output.spv"]),
        ("-o a.metal", &["xcrun metal -std=macos-metal2.4 -c -o output.out output.metal"]),
        (
            "-o a.metal --msl-version 3.1",
            &["xcrun metal -std=metal3.1 -c -o output.out output.metal"],
        ),
        (
            "-o a.metal --msl-version auto",
            &["xcrun metal -std=macos-metal2.3 -c -o output.out output.metal"],
        ),
        ("-o a.hlsl --shader-model 6.6", &[&dxc("vs_6_6", "place"), &dxc("ps_6_6", "shade")]),
        (
            "-o a.hlsl --shader-model 5.1 --entry-point shade",
            &["fxc -T ps_5_1 -E shade -Fo output.out output.hlsl"],
        ),
        ("-o a.glsl", &["glslang output.vert", "glslang output.frag"]),
    ] {
        sandbox.write("log", "");
        validate(&sandbox, &format!("a.wgsl {flags}"), 0);
        assert_eq!(sandbox.read("log").lines().map(str::trim_end).collect::<Vec<_>>(), calls);
    }
}

fn a_rejected_output_is_not_written() {
    let sandbox = sandbox();
    install(&sandbox, "glslang", r#"echo "$1:3: no good"; exit 2"#);
    let message = validate(&sandbox, "a.wgsl -o a.vert", 1);
    assert_eq!(
        message,
        "error: `glslang` rejects the output for `a.wgsl`:\noutput.vert:3: no good\n"
    );
    assert_eq!(sandbox.listing(), ["a.wgsl", "bin"]);

    install(&sandbox, "xcrun", "echo 'unable to find utility' >&2; exit 72");
    assert_contains(&validate(&sandbox, "a.wgsl -o a.metal", 2), "install Xcode");
}

fn a_missing_checker_is_named() {
    let sandbox = sandbox();
    sandbox.write("b.wgsl", sandbox.read("a.wgsl"));
    for (format, tool) in
        [("spirv", "spirv-val"), ("msl", "xcrun metal"), ("hlsl", "dxc"), ("glsl", "glslang")]
    {
        let message = validate(&sandbox, &format!(". --out-dir out --format {format}"), 2);
        assert_contains(&message, &format!("needs `{tool}` on the PATH"));
        assert_contains(&message, "install ");
        assert_eq!(message.lines().count(), 1);
    }
    assert_eq!(sandbox.listing(), ["a.wgsl", "b.wgsl"]);
}
