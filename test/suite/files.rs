//! No run loses, clobbers or half writes a file, or reads more of one than it can use.

use std::fs::{self, File};
use std::io::Write;

use crate::sandbox::{Outcome, Sandbox, assert_contains};

crate::trials![
    a_name_that_is_too_long_replaces_nothing,
    a_failed_rename_is_undone if cfg!(unix),
    open_files_are_added_to if cfg!(unix),
    an_open_file_is_not_also_replaced if cfg!(unix),
    a_dangling_link_is_written_through if cfg!(unix),
    two_links_may_not_share_a_target if cfg!(unix),
    a_name_that_is_no_file_is_refused if cfg!(unix),
    a_replaced_file_keeps_its_permissions if cfg!(unix),
    a_pipe_in_a_folder_is_no_shader if cfg!(unix),
    an_oversized_file_is_refused_unread,
    an_endless_pipe_is_read_only_to_the_limit,
];

const SHADER: &str = "@compute @workgroup_size(1) fn main() {}";

fn sandbox() -> Sandbox {
    Sandbox::new(&[("a.wgsl", SHADER), ("a.metal", "earlier"), ("log", "earlier\n")])
}

fn a_name_that_is_too_long_replaces_nothing() {
    let sandbox = sandbox();
    sandbox.write("a.wgsl", SHADER.to_owned() + &SHADER.replace("main", &"x".repeat(300)));
    assert_contains(&sandbox.run("a.wgsl -o a.metal -o a.glsl", 2).stderr, "cannot write `a.xxx");
    assert_eq!(sandbox.read("a.metal"), "earlier");
    assert_eq!(sandbox.listing(), ["a.metal", "a.wgsl", "log"]);
}

/// Two pipes hold the run between writing and renaming, while a folder takes the last name.
fn a_failed_rename_is_undone() {
    let sandbox = sandbox();
    let outcome = sandbox.shell(
        "mkfifo first second
         wgslc a.wgsl -o a.metal -o new.spv -o a.hlsl -o first -o second &
         cat first; mkdir a.hlsl; cat second; wait $!",
    );
    assert_eq!(outcome.status, 2);
    assert_contains(&outcome.stderr, "cannot write `a.hlsl`");
    assert_eq!(sandbox.read("a.metal"), "earlier");
    assert_eq!(sandbox.listing(), ["a.hlsl", "a.metal", "a.wgsl", "first", "log", "second"]);
}

fn open_files_are_added_to() {
    let sandbox = sandbox();
    let code = sandbox.run("a.wgsl --format msl", 0).stdout;
    sandbox.link("link", "/dev/fd/1");
    for (output, number) in [("/dev/stderr", 2), ("/dev/fd/1", 1), ("/dev/fd/7", 7), ("link", 1)] {
        let command = format!("wgslc a.wgsl --format msl -o {output}");
        sandbox.write("log", "earlier\n");
        assert_eq!(sandbox.shell(&format!("{command} {number}>>log")).status, 0);
        assert_eq!(sandbox.read("log"), format!("earlier\n{code}"), "{output}");

        let between = format!("echo a >&{number}; {command}; echo z >&{number}");
        sandbox.shell(&format!("{{ {between}; }} {number}>log"));
        assert_eq!(sandbox.read("log"), format!("a\n{code}z\n"), "{output}");
    }
}

fn an_open_file_is_not_also_replaced() {
    let sandbox = sandbox();
    for (arguments, message) in [
        ("-o /dev/fd/7 7<log", "cannot write `/dev/fd/7`"),
        ("-o /dev/fd/7 7>&-", "cannot write `/dev/fd/7`"),
        ("-o /dev/fd/7 -o log 7>>log", "two outputs"),
        ("-o - -o log >>log", "two outputs"),
        ("-o /dev/fd/7 7>>a.wgsl", "it is the input"),
        (">>a.wgsl", "it is the input"),
    ] {
        let outcome = sandbox.shell(&format!("wgslc a.wgsl --format msl {arguments}"));
        assert_eq!(outcome.status, 2, "{arguments}");
        assert_contains(&outcome.stderr, message);
        assert_eq!([sandbox.read("log"), sandbox.read("a.wgsl")], ["earlier\n", SHADER]);
    }
}

fn a_dangling_link_is_written_through() {
    let sandbox = sandbox();
    sandbox.link("out/a.hlsl", "../far/middle");
    sandbox.link("far/middle", "real");
    for arguments in ["-o out/a.hlsl", "--out-dir out --format hlsl"] {
        sandbox.run(&format!("a.wgsl {arguments}"), 0);
        assert_contains(&sandbox.read("far/real"), "numthreads");
        assert!(sandbox.path("out/a.hlsl").is_symlink() && sandbox.path("far/middle").is_symlink());
        fs::remove_file(sandbox.path("far/real")).unwrap();
    }
}

fn two_links_may_not_share_a_target() {
    let sandbox = Sandbox::new(&[("s/a.wgsl", SHADER), ("s/b.wgsl", SHADER)]);
    sandbox.link("out/a.spv", "real");
    sandbox.link("out/b.spv", "real");
    assert_contains(&sandbox.run("s/a.wgsl -o out/a.spv -o out/b.spv", 2).stderr, "two outputs");
    assert_contains(&sandbox.run("s --out-dir out", 2).stderr, "it is the output of");
    assert!(!sandbox.path("out/real").exists());
}

fn a_name_that_is_no_file_is_refused() {
    let sandbox = sandbox();
    sandbox.link("loop", "loop");
    sandbox.link("lost", "absent/file");
    for output in ["loop", "lost", "log/", "log/.", "new/", "absent/../log"] {
        sandbox.run(&format!("a.wgsl --format msl -o a.metal -o {output}"), 2);
    }
    assert_eq!([sandbox.read("log"), sandbox.read("a.metal")], ["earlier\n", "earlier"]);
    assert!(sandbox.path("loop").is_symlink() && sandbox.path("lost").is_symlink());
    assert_eq!(sandbox.listing(), ["a.metal", "a.wgsl", "log", "loop", "lost"]);
}

fn a_replaced_file_keeps_its_permissions() {
    let sandbox = sandbox();
    let outcome = sandbox.shell("chmod 751 a.metal && wgslc a.wgsl -o a.metal && ls -l a.metal");
    assert!(outcome.stdout.starts_with("-rwxr-x--x"), "{}", outcome.stdout);

    // Root may write to any file.
    let may_write = sandbox.shell("chmod 444 log; test -w log").status == 0;
    sandbox.run("a.wgsl --format msl -o log", if may_write { 0 } else { 2 });
    assert_eq!(sandbox.read("log") != "earlier\n", may_write);
}

fn a_pipe_in_a_folder_is_no_shader() {
    assert_eq!(sandbox().shell("mkfifo pipe.wgsl && wgslc --check .").status, 0);
}

/// The files have no blocks on the disk, and would not fit in memory.
fn an_oversized_file_is_refused_unread() {
    let sandbox = Sandbox::new(&[("a.wgsl", SHADER), ("a.wesl", "const a = package::big::b;")]);
    let size = if cfg!(unix) { 1 << 40 } else { 1 << 27 };
    for name in ["big.wgsl", "big.spv", "big.comp", "big.toml", "a.wgsl.expected.msl"] {
        File::create(sandbox.path(name)).unwrap().set_len(size).unwrap();
    }
    for (arguments, status) in [
        ("big.wgsl", 1),
        ("a.wgsl --prepend big.wgsl", 1),
        ("--check a.wesl", 1),
        ("big.spv -o out.spv --maximal-reconvergence add", 1),
        ("a.wgsl --config big.toml", 2),
        ("snapshot big.wgsl", 1),
        ("snapshot a.wgsl --target msl", 1),
    ] {
        assert_contains(&sandbox.run(arguments, status).stderr, "` exceeds the limit of ");
    }
    for name in ["big.wgsl", "big.spv", "big.comp"].iter().take(if cfg!(feature = "import") {
        3
    } else {
        1
    }) {
        let messages = sandbox.run(&format!("{name} --message-format json"), 1).json();
        assert_eq!(messages[0]["code"], "limit-exceeded");
    }
}

fn an_endless_pipe_is_read_only_to_the_limit() {
    let (reader, mut writer) = std::io::pipe().unwrap();
    let feeder = std::thread::spawn(move || {
        let mebibyte = vec![b' '; 1 << 20];
        (0..200).take_while(|_| writer.write_all(&mebibyte).is_ok()).count()
    });
    let outcome = Outcome::of(sandbox().command("-").stdin(reader));
    assert_eq!(outcome.status, 1);
    assert_contains(&outcome.stderr, "`<stdin>` exceeds the limit");
    assert!(feeder.join().unwrap() <= (wgslc::Module::MOST_SOURCE_BYTES >> 20) + 1);
}
