//! The command's flags, exit statuses and manners.

use std::fs::{self, File};
use std::io::Write;
use std::process::Stdio;

use serde_json::json;

use crate::sandbox::{Outcome, Sandbox, assert_contains, has_terminal};

crate::trials![
    suffixes_pick_formats,
    standard_streams,
    a_pipe_serves_every_target_and_shader,
    a_closed_pipe_is_no_error,
    wrong_usage_exits_with_two,
    a_failed_run_touches_nothing,
    the_input_is_never_overwritten,
    devices_and_links_are_written_through if cfg!(unix),
    files_as_people_save_them,
    another_encoding_is_named,
    characters_that_only_look_right_are_named,
    binary_is_not_written_to_a_terminal if has_terminal(),
    the_path_does_not_reach_the_output,
    check_goes_through_files_and_folders,
    three_mistakes_give_three_errors,
    json_messages,
    colour_follows_the_environment,
    pipeline_flags,
    safety_flags,
    spirv_flags,
    language_flags,
    explain,
];

const SHADER: &str = "// é
@group(2) @binding(9) var<storage, read_write> out: array<u32>;
var<workgroup> scratch: u32;
@id(4) override width = 1u;
@compute @workgroup_size(width) fn main() {
    while out[out[0]] > 0 { out[1] = scratch; }
}
@compute @workgroup_size(1) fn other() {}
";

fn sandbox() -> Sandbox {
    Sandbox::new(&[("a.wgsl", SHADER), ("bad.wgsl", "const a = ;")])
}

fn suffixes_pick_formats() {
    let sandbox = sandbox();
    assert_eq!(sandbox.run("a.wgsl -o a.SPV -o a.spvasm", 0).stdout, "");
    assert_eq!(fs::read(sandbox.path("a.SPV")).unwrap()[..4], [0x03, 0x02, 0x23, 0x07]);
    assert_contains(&sandbox.read("a.spvasm"), "OpEntryPoint GLCompute");
    sandbox.run("a.wgsl --format spvasm -o text.spv", 0);
    assert_eq!(sandbox.read("text.spv"), sandbox.read("a.spvasm"));
}

fn standard_streams() {
    let sandbox = sandbox();
    let piped =
        |name| Outcome::of(sandbox.command("-").stdin(File::open(sandbox.path(name)).unwrap()));
    assert_contains(&piped("a.wgsl").stdout, "OpEntryPoint");
    assert_eq!(piped("a.wgsl").stdout, sandbox.run("a.wgsl -o -", 0).stdout);
    assert_contains(&piped("bad.wgsl").stderr, "<stdin>:1:11");
}

fn a_pipe_serves_every_target_and_shader() {
    let sandbox = Sandbox::new(&[("s/a.wgsl", "const a = b;"), ("s/c.wgsl", "const c = b;")]);
    let feed = |text: &str, arguments: &[&str]| {
        let (reader, mut writer) = std::io::pipe().unwrap();
        writer.write_all(text.as_bytes()).unwrap();
        drop(writer);
        let outcome = Outcome::of(sandbox.command("").args(arguments).stdin(reader));
        assert_eq!((outcome.status, &*outcome.stderr), (0, ""));
    };
    feed(SHADER, &["-", "-o", "a.spv", "-o", "a.metal", "--for", "msl", "--enable f16"]);
    assert_contains(&sandbox.read("a.metal"), "other");
    let pipe = if cfg!(unix) { "/dev/stdin" } else { "-" };
    feed("const b = 1;", &["--check", "s", "--prepend", pipe]);
}

fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let outcome = Outcome::of(sandbox().command("a.wgsl").stdout(writer));
    assert_eq!((outcome.status, &*outcome.stderr), (0, ""));
}

fn wrong_usage_exits_with_two() {
    let sandbox = sandbox();
    for (arguments, message) in [
        ("", "Examples:"),
        ("absent.wgsl", "cannot read `absent.wgsl`"),
        ("a.wgsl bad.wgsl", "needs `--out-dir DIR` or `--check`"),
        (". -o a.spv", "needs `--out-dir DIR` or `--check`"),
        ("a.wgsl --format msl,hlsl", "several formats need `--out-dir`"),
        ("- --out-dir out", "standard input has no name"),
        ("- --watch", "cannot be watched"),
        ("a.wgsl -o a.txt", "cannot tell the format of `a.txt`"),
        ("a.wgsl -o a.spv -o ./a.spv", "two outputs"),
        ("a.wgsl --check -o a.spv", "cannot be used with"),
        ("a.wgsl --override width=wide", "must be a number"),
        ("a.wgsl --bind 1=2", "GROUP:BINDING=SLOT"),
        ("a.wgsl --enable f17", "the extensions are f16"),
    ] {
        assert_contains(&sandbox.run(arguments, 2).stderr, message);
    }
}

fn a_failed_run_touches_nothing() {
    let sandbox = sandbox();
    sandbox.write("old.spv", "earlier");
    sandbox.run("bad.wgsl -o old.spv -o new.spv", 1);
    sandbox.run("a.wgsl -o old.spv -o new.spv --entry-point absent", 1);
    sandbox.run("a.wgsl -o old.spv -o new.spv -o absent/out.spv", 2);
    sandbox.run("a.wgsl --format spirv -o old.spv -o .", 2);
    assert_eq!(sandbox.read("old.spv"), "earlier");
    assert_eq!(sandbox.listing(), ["a.wgsl", "bad.wgsl", "old.spv"]);
}

fn the_input_is_never_overwritten() {
    let sandbox = sandbox();
    fs::hard_link(sandbox.path("a.wgsl"), sandbox.path("link.spv")).unwrap();
    assert_contains(&sandbox.run("a.wgsl --format spirv -o ./a.wgsl", 2).stderr, "is the input");
    sandbox.run("a.wgsl -o link.spv", 2);
    let input = Stdio::from(File::open(sandbox.path("a.wgsl")).unwrap());
    assert_eq!(Outcome::of(sandbox.command("- --format spirv -o a.wgsl").stdin(input)).status, 2);
    assert_eq!(sandbox.read("a.wgsl"), SHADER);
}

fn devices_and_links_are_written_through() {
    #[cfg(unix)]
    {
        let sandbox = sandbox();
        sandbox.write("real.spvasm", "");
        std::os::unix::fs::symlink("real.spvasm", sandbox.path("link.spvasm")).unwrap();
        let arguments = "a.wgsl --format spvasm -o /dev/null -o /dev/stdout -o link.spvasm";
        assert_contains(&sandbox.run(arguments, 0).stdout, "OpEntryPoint");
        assert_contains(&sandbox.read("real.spvasm"), "OpEntryPoint");
        sandbox.run("a.wgsl -o /dev/null", 0);

        sandbox.write("log", "earlier\n");
        let log = File::options().append(true).open(sandbox.path("log")).unwrap();
        Outcome::of(sandbox.command("a.wgsl -o /dev/stdout").stdout(log));
        assert!(sandbox.read("log").starts_with("earlier\n; SPIR-V"));
    }
}

fn files_as_people_save_them() {
    let sandbox = sandbox();
    let clean = sandbox.run("a.wgsl", 0).stdout;
    let clean_debug = sandbox.run("a.wgsl -g", 0).stdout;
    let marked = format!("\u{feff}{}", SHADER.replace('\n', "\r\n"));
    for bytes in [
        marked.as_bytes().to_vec(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ] {
        sandbox.write("mes créations/B.WGSL", &bytes);
        assert_eq!(Outcome::of(sandbox.command("").arg("mes créations/B.WGSL")).stdout, clean);
        sandbox.write("a.wgsl", bytes);
        assert_eq!(sandbox.run("a.wgsl -g", 0).stdout, clean_debug);
    }
}

fn another_encoding_is_named() {
    let sandbox = sandbox();
    sandbox.write("latin.wgsl", b"\n// caf\xe9\n");
    assert_contains(
        &sandbox.run("latin.wgsl", 1).stderr,
        "latin.wgsl:2:7: this is not valid UTF-8",
    );
}

fn characters_that_only_look_right_are_named() {
    for (source, cause) in
        [("\nconst\u{a0}a = 1;", "no-break space"), ("\nconst“a” = 1;", "curly quote")]
    {
        let message = Sandbox::new(&[("a.wgsl", source)]).run("a.wgsl", 1).stderr;
        assert_contains(&message, cause);
        assert_contains(&message, "a.wgsl:2:6");
    }
}

fn binary_is_not_written_to_a_terminal() {
    let sandbox = sandbox();
    for output in ["", "-o /dev/tty", "-o a.spv -o -"] {
        let outcome = sandbox.on_terminal(&format!("a.wgsl --format spirv {output}"));
        assert_eq!(outcome.status, 2);
        assert_contains(&outcome.stdout, "binary is not written to a terminal");
    }
    assert_eq!(sandbox.listing(), ["a.wgsl", "bad.wgsl"]);
    assert_contains(&sandbox.on_terminal("a.wgsl").stdout, "OpEntryPoint");
}

fn the_path_does_not_reach_the_output() {
    let sandbox = sandbox();
    sandbox.write("far/away.wgsl", SHADER);
    for format in ["spvasm", "msl", "hlsl", "glsl", "wgsl", "reflection"] {
        let code = |path| sandbox.run(&format!("{path} --format {format}"), 0).stdout;
        assert_eq!(code("a.wgsl"), code("far/away.wgsl"), "{format}");
    }
}

fn check_goes_through_files_and_folders() {
    let files = [("s/b/two.WGSL", "fn"), ("s/a.wgsl", "fn"), ("s/ok.wgsl", ""), ("t/x.txt", "fn")];
    let sandbox = Sandbox::new(&files);
    assert_eq!(sandbox.run("--check s/ok.wgsl", 0).stdout, "");
    let messages = sandbox.run("--check s t/x.txt --message-format json", 1).json();
    let source = |message: &serde_json::Value| message["location"]["source"].to_string();
    let sources: Vec<_> =
        messages.iter().map(|message| source(message).replace("\\\\", "/")).collect();
    assert_eq!(sources, [r#""s/a.wgsl""#, r#""s/b/two.WGSL""#, r#""t/x.txt""#]);
    assert_contains(&sandbox.run("--check absent.wgsl s", 2).stderr, "two.WGSL:1:3");
    assert_contains(&sandbox.run("--check t", 2).stderr, "no `.wgsl` or `.wesl` file");
}

fn three_mistakes_give_three_errors() {
    let source = "fn a() { let x = ; }\nfn b() { a(); _ = absent; }\nfn c() { if true return; }";
    let sandbox = Sandbox::new(&[("a.wgsl", source)]);
    let messages = sandbox.run("--check a.wgsl --message-format json", 1).json();
    let codes: Vec<_> = messages.iter().map(|message| &message["code"]).collect();
    assert_eq!(codes, ["unexpected-token", "unknown-name", "foreign-syntax"]);
}

fn json_messages() {
    let sandbox = Sandbox::new(&[("a.wgsl", "// 𐰓\nconst é = 1 & 2 | 3;")]);
    let location = json!({
        "source": "a.wgsl", "bytes": { "start": 19, "end": 24 }, "line": 2, "column": 11,
        "utf16": { "position": 11, "offset": 16, "length": 5 },
    });
    let expected = json!({
        "severity": "error", "code": "missing-parentheses",
        "message": "mixing `&` and `|` needs parentheses",
        "location": location, "labels": [], "notes": [], "help": null,
        "replacement": { "location": location, "text": "(1 & 2)" },
    });
    assert_eq!(sandbox.run("a.wgsl --message-format json", 1).json(), [expected]);
    assert_eq!(sandbox.run("absent --message-format json", 2).json()[0]["severity"], "error");
}

fn colour_follows_the_environment() {
    let sandbox = sandbox();
    let is_coloured = |variables: &[(&str, &str)]| {
        Outcome::of(sandbox.command("bad.wgsl").envs(variables.to_vec())).stderr.contains('\x1b')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

fn pipeline_flags() {
    let sandbox = sandbox();
    assert_eq!(sandbox.run("a.wgsl", 0).stdout.matches("OpEntryPoint").count(), 2);
    let code = sandbox.run("a.wgsl --entry-point main --override 4=8 --bind 2:9=1:5", 0).stdout;
    assert_eq!(code.matches("OpEntryPoint").count(), 1);
    for part in ["LocalSize 8 1 1", "DescriptorSet 1", "Binding 5"] {
        assert_contains(&code, part);
    }
}

fn safety_flags() {
    let sandbox = sandbox();
    let code = |flag| sandbox.run(&format!("a.wgsl {flag}"), 0).stdout;
    for (flag, instruction) in
        [("--no-bounds-checks", "OpArrayLength"), ("--no-workgroup-init", "OpControlBarrier")]
    {
        assert!(code("").contains(instruction) && !code(flag).contains(instruction), "{flag}");
    }
    assert!(code("--no-loop-guards").len() < code("").len());
}

fn spirv_flags() {
    let sandbox = sandbox();
    assert_contains(&sandbox.run("a.wgsl", 0).stdout, "; Version: 1.3");
    assert_contains(&sandbox.run("a.wgsl --spirv-version 1.6", 0).stdout, "; Version: 1.6");
    assert_contains(&sandbox.run("a.wgsl --spirv-version 1.7", 2).stderr, "1.3, 1.4, 1.5, 1.6");
}

fn language_flags() {
    let derivative = "@fragment fn f(@location(0) x: f32) { if x > 0 { _ = dpdx(x); } }";
    let sandbox = Sandbox::new(&[
        ("bare.wgsl", "const a = 1h;"),
        ("half.wgsl", "enable f16;"),
        ("derivative.wgsl", derivative),
    ]);
    sandbox.run("--check bare.wgsl", 1);
    sandbox.run("--check bare.wgsl --enable f16", 0);
    sandbox.run("--check half.wgsl --allow-extensions subgroups,f16", 0);
    sandbox.run("--check half.wgsl --allow-extensions none", 1);
    sandbox.run("--check derivative.wgsl", 1);
    let with =
        |severity| format!("--check derivative.wgsl --severity derivative_uniformity={severity}");
    assert!(sandbox.run(&with("warning"), 0).stderr.starts_with("warning[non-uniform]"));
    assert_eq!(sandbox.run(&with("off"), 0).stderr, "");
}

fn explain() {
    let sandbox = sandbox();
    let page = sandbox.run("--explain missing-parentheses", 0).stdout;
    assert!(page.contains("Wrong:\n    ") && page.contains("Right:\n    "), "{page}");
    assert!(!page.contains("```") && !page.contains("##"), "{page}");
    assert_contains(&sandbox.run("--explain missing-parens", 2).stderr, "`missing-parentheses`");
}
