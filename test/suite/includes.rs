//! The preprocessor on the command line: which files it finds, may read, and tells of.

use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    the_flags_turn_it_on,
    includes_stay_in_their_folders,
    links_do_not_lead_out if cfg!(unix),
    the_depfile_lists_includes,
    prepended_files_and_wesl_modules_are_preprocessed,
    snapshots_do_not_depend_on_the_folder_that_is_named,
];

const MAIN: &str = "#import sizes\n@compute @workgroup_size(SIZE) fn main() {} // end\n";
const SIZES: &str = "#ifndef SIZE\n#define SIZE 8\n#endif\n";

fn the_flags_turn_it_on() {
    let sandbox = Sandbox::new(&[("a.wgsl", MAIN), ("sizes.wgsl", SIZES)]);
    assert_contains(&sandbox.run("a.wgsl", 1).stderr, "`--preprocess`");
    sandbox.write("w.toml", "define = { SIZE = 4 }");
    for (flags, size) in [
        ("--preprocess", 8),
        ("-I .", 8),
        ("-D SIZE", 1),
        ("-DSIZE=2 -D SIZE=3", 3),
        ("--config w.toml", 4),
        ("--config w.toml -U SIZE", 8),
        ("--for spirv -DSIZE=5", 5),
    ] {
        let outcome = sandbox.run(&format!("a.wgsl {flags}"), 0);
        assert_contains(&outcome.stdout, &format!("LocalSize {size} 1 1"));
        assert_eq!(outcome.stderr, "");
    }
    let text = sandbox.run("a.wgsl --format preprocessed -D SIZE=none", 0).stdout;
    assert_eq!(text, "@compute @workgroup_size(none) fn main() {} // end\n");
    assert_contains(&sandbox.run("a.wgsl -D 1=2", 2).stderr, "expected NAME");
}

fn includes_stay_in_their_folders() {
    let sandbox = Sandbox::new(&[("top/sizes.wgsl", SIZES), ("secret.wgsl", "hidden")]);
    sandbox.write("top/sub/a.wgsl", MAIN.replace("sizes", "<../sizes.wgsl>"));
    assert_contains(&sandbox.run("top/sub/a.wgsl --preprocess", 1).stderr, "--allow-include");
    for arguments in ["top/sub/a.wgsl -I top", "top/sub/a.wgsl --allow-include top", "top"] {
        sandbox.run(&format!("--check --preprocess {arguments}"), 0);
    }
    let absolute = sandbox.path("secret.wgsl").display().to_string();
    for path in ["../secret.wgsl", "sub/../../secret", "../absent.wgsl", &absolute] {
        sandbox.write("top/b.wgsl", format!("#include \"{path}\""));
        let stderr = sandbox.run("top/b.wgsl -I top/sub", 1).stderr;
        assert!(stderr.contains("leads out") && !stderr.contains("hidden"), "{stderr}");
    }
}

fn links_do_not_lead_out() {
    let sandbox = Sandbox::new(&[("top/real.wgsl", "const a = 1;"), ("out/secret.wgsl", "hidden")]);
    sandbox.link("top/file.wgsl", "../out/secret.wgsl");
    sandbox.link("top/folder", "../out");
    sandbox.link("top/alias.wgsl", "real.wgsl");
    for path in ["file.wgsl", "folder/secret.wgsl", "folder/../out/secret.wgsl"] {
        sandbox.write("top/a.wgsl", format!("#include \"{path}\""));
        assert_contains(&sandbox.run("top/a.wgsl --preprocess", 1).stderr, "leads out");
    }
    sandbox.write("top/a.wgsl", "#import real\n#import alias");
    sandbox.run("--check top/a.wgsl --preprocess", 0);
}

fn the_depfile_lists_includes() {
    let sandbox = Sandbox::new(&[("a.wgsl", MAIN), ("lib/sizes.wgsl", SIZES)]);
    sandbox.run("a.wgsl -I lib -o a.spv --depfile a.d", 0);
    assert_eq!(sandbox.read("a.d"), "a.spv: a.wgsl lib/sizes.wgsl\nlib/sizes.wgsl:\n");
    assert_contains(&sandbox.run("a.wgsl -I lib -o lib/sizes.wgsl", 2).stderr, "it is the input");
}

fn prepended_files_and_wesl_modules_are_preprocessed() {
    let sandbox = Sandbox::new(&[
        ("first.wgsl", "#define SIZE 3\nconst once = 1;"),
        ("a.wgsl", "#import first\n@compute @workgroup_size(SIZE) fn main() {}"),
        ("b.wesl", "import package::c::{n};\n@compute @workgroup_size(n, N) fn main() {}"),
        ("c.wesl", "#if N > 1\nconst n = 7;\n#endif"),
    ]);
    let prepended = sandbox.run("a.wgsl --prepend first.wgsl --preprocess", 0);
    assert_contains(&prepended.stdout, "LocalSize 3 1 1");
    for flags in ["", "--prepend first.wgsl"] {
        let outcome = sandbox.run(&format!("b.wesl -D N=2 {flags}"), 0);
        assert_contains(&outcome.stdout, "LocalSize 7 2 1");
    }
}

fn snapshots_do_not_depend_on_the_folder_that_is_named() {
    let sandbox = Sandbox::new(&[("s/lib/sizes.h", "const a = bad;")]);
    sandbox.write("s/a.wgsl", "// flags: -I lib\n#include <sizes.h>");
    sandbox.run("snapshot s --target msl --update", 0);
    assert_contains(&sandbox.read("s/a.wgsl.expected.msl"), "─ lib/sizes.h:1:11");
    sandbox.run("snapshot ./s/a.wgsl --target msl", 0);
}
