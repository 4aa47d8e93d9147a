//! `--depfile`, read by the real Make and Ninja.

use std::fs::{self, File};
use std::process::Command;
use std::time::{Duration, SystemTime};

use crate::sandbox::{Outcome, Sandbox, assert_contains};

crate::trials![
    make_follows_every_name if cfg!(unix) && has("make", "GNU Make 4"),
    ninja_follows_the_names_that_it_can_read if cfg!(unix) && has("ninja", "1."),
    a_name_that_cannot_be_listed_is_an_error if cfg!(unix),
    standard_input_is_not_listed,
    a_folder_that_fails_leaves_the_depfile_alone,
];

const SHADER: &str = "@compute @workgroup_size(1) fn main() {}";
/// What both programs can read.
const NAMES: [&str; 14] =
    ["a b", "a#b", "a$b", "a:b", "a%b", "a=b", "a+=b", "=a", "%", "é", "a(b)", "a[b]", "a\\b", "~"];
const NAMES_FOR_MAKE: [&str; 14] = [
    "a;b",
    "a|b",
    "a;|%=;|%=b",
    "a*",
    "a?",
    "[a]b",
    "a&",
    "a'\"b",
    "a:=b",
    "a\\ b",
    "a\\#b",
    "a\\;b",
    "a\\%b",
    "$(error)",
];

fn has(program: &str, version: &str) -> bool {
    let output = Command::new(program).arg("--version").output();
    output.is_ok_and(|output| output.stdout.starts_with(version.as_bytes()))
}

/// A shader, a file that is prepended and an output, all in a folder with an awkward name.
struct Project {
    sandbox: Sandbox,
    shader: String,
    library: String,
    output: String,
}

impl Project {
    fn new(name: &str) -> Self {
        let [shader, library, output] =
            ["a.wgsl", "b.wgsl", "a.spv"].map(|it| format!("{name}/{it}"));
        // As a pattern, some of the names would match `ab`.
        let files = [(&*shader, SHADER), (&library, ""), ("ab/a.wgsl", ""), ("ab/b.wgsl", "")];
        let sandbox = Sandbox::new(if name == "a[b]" { &files[..2] } else { &files });
        Self { sandbox, shader, library, output }
    }

    fn set_age(&self, file: &str, seconds: u64) {
        let time = SystemTime::now() - Duration::from_secs(seconds);
        File::open(self.sandbox.path(file)).unwrap().set_modified(time).unwrap();
    }

    fn tool(&self, program: &str, arguments: &[&str]) -> Outcome {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(self.sandbox.path("")).env_remove("MAKEFLAGS");
        let files = [("IN", &self.shader), ("LIB", &self.library), ("OUT", &self.output)];
        Outcome::of(command.envs(files).env("WGSLC", crate::sandbox::WGSLC))
    }

    /// `is_stale` holds when either source is newer than the output, and not before.
    fn check(&self, is_stale: impl Fn() -> bool) {
        let depfile = fs::read_to_string(self.sandbox.path("a.d")).unwrap_or_default();
        for (file, age) in [(&self.shader, 3000), (&self.library, 3000), (&self.output, 2000)] {
            self.set_age(file, age);
        }
        assert!(!is_stale(), "{}: {depfile}", self.shader);
        for file in [&self.shader, &self.library] {
            self.set_age(file, 1000);
            assert!(is_stale(), "{file}: {depfile}");
            self.set_age(file, 3000);
        }
        fs::remove_file(self.sandbox.path(&self.library)).unwrap();
        assert!(is_stale(), "{}: {depfile}", self.shader);
    }
}

const COMPILE: &str = r#""$WGSLC" "$IN" --prepend "$LIB" -o "$OUT" --depfile a.d"#;

fn make_follows_every_name() {
    for name in NAMES.into_iter().chain(NAMES_FOR_MAKE) {
        let project = Project::new(name);
        assert_eq!(project.tool("sh", &["-c", COMPILE]).stderr, "");
        // The first target of the depfile is the default goal, unless it has a `%`.
        let goal = if name.contains('%') { ".DEFAULT_GOAL = $(OUT)" } else { "" };
        project.sandbox.write("Makefile", format!("%.spv:\n\t@true\ninclude a.d\n{goal}"));
        project.check(|| {
            let outcome = project.tool("make", &["--question", "--no-builtin-rules"]);
            assert_eq!(outcome.stderr, "", "{}", project.sandbox.read("a.d"));
            outcome.status == 1
        });
    }
}

fn ninja_follows_the_names_that_it_can_read() {
    // With `deps`, Ninja reads only the prerequisites, and Make's spelling of those serves.
    for (flag, deps) in [("--depfile-for ninja", ""), ("", "deps = gcc")] {
        for name in NAMES {
            let project = Project::new(name);
            let command = COMPILE.replace('$', "$$");
            let output = project.output.replace('$', "$$").replace(' ', "$ ").replace(':', "$:");
            let rule = format!("rule r\n command = {command} {flag}\n depfile = a.d\n {deps}");
            project.sandbox.write("build.ninja", format!("{rule}\nbuild {output}: r\n"));
            assert_eq!(project.tool("ninja", &[]).status, 0);
            project.check(|| {
                let outcome = project.tool("ninja", &["-n"]);
                assert_eq!(outcome.status, 0, "{name}: {}", outcome.stderr);
                !outcome.stdout.contains("no work to do")
            });
        }
    }
}

fn a_name_that_cannot_be_listed_is_an_error() {
    for (name, reader) in [("a\nb", "make"), ("a\\", "make"), ("a (1)", "make"), ("a;b", "ninja")] {
        let sandbox = Sandbox::new(&[(name, SHADER)]);
        let mut command = sandbox.command("-o a.spv --depfile a.d --depfile-for");
        let outcome = Outcome::of(command.args([reader, name]));
        assert_eq!(outcome.status, 2);
        assert_contains(&outcome.stderr, "cannot list");
        assert_eq!(sandbox.listing(), [name]);
    }
}

fn standard_input_is_not_listed() {
    let sandbox = Sandbox::new(&[("a.wgsl", SHADER), ("b.wgsl", "")]);
    let mut command = sandbox.command("- --prepend b.wgsl -o a.spv --depfile a.d");
    Outcome::of(command.stdin(File::open(sandbox.path("a.wgsl")).unwrap()));
    assert_eq!(sandbox.read("a.d"), "a.spv: b.wgsl\nb.wgsl:\n");
}

fn a_folder_that_fails_leaves_the_depfile_alone() {
    let sandbox = Sandbox::new(&[("s/a.wgsl", SHADER), ("empty/notes", ""), ("a.d", "earlier")]);
    sandbox.run("s empty --out-dir out --depfile a.d", 2);
    assert_eq!(sandbox.read("a.d"), "earlier");
}
