//! `--watch`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::sandbox::{Sandbox, assert_contains};

crate::trials![
    only_what_changes_is_compiled,
    errors_are_survived,
    folders_come_and_go,
    imported_and_prepended_files_are_followed,
    included_files_are_followed,
    the_options_file_is_followed,
    a_folder_may_have_a_link_to_it if cfg!(unix),
    a_parent_is_renamed_and_made_again,
    links_are_pointed_elsewhere if cfg!(unix),
    an_edit_may_keep_the_size_and_the_time if cfg!(unix),
    a_missing_package_is_waited_for,
    an_override_may_come_to_one_shader,
];

fn shader(size: u32) -> String {
    format!("@compute @workgroup_size({size}) fn main() {{}}")
}

/// A running `wgslc --watch`, and the lines of its standard error.
struct Watcher<'a> {
    sandbox: &'a Sandbox,
    child: Child,
    lines: Receiver<String>,
}

impl<'a> Watcher<'a> {
    fn start(sandbox: &'a Sandbox, arguments: &str) -> Self {
        let mut command = sandbox.command(arguments);
        let mut child = command.arg("--watch").stderr(Stdio::piped()).spawn().unwrap();
        let stderr = BufReader::new(child.stderr.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || stderr.lines().try_for_each(|line| sender.send(line.unwrap())));
        Self { sandbox, child, lines }
    }

    /// Saves as editors do, by renaming a new file over the old.
    fn save(&self, name: &str, text: &str) {
        let temporary = format!("{name}.tmp~");
        self.sandbox.write(&temporary, text);
        fs::rename(self.sandbox.path(&temporary), self.sandbox.path(name)).unwrap();
    }

    #[track_caller]
    fn expect(&self, part: &str) {
        let mut seen = String::new();
        while let Ok(line) = self.lines.recv_timeout(Duration::from_secs(30)) {
            if line.contains(part) {
                return;
            }
            seen.extend([&line, "\n"]);
        }
        panic!("`{part}` never came, but only:\n{seen}");
    }

    /// Waits for the round after which `output` holds `code`.
    #[track_caller]
    fn expect_output(&self, output: &str, code: &str) {
        let read = || fs::read_to_string(self.sandbox.path(output)).unwrap_or_default();
        self.expect(" compiled");
        while !read().contains(code) {
            self.expect(" compiled");
        }
    }
}

impl Drop for Watcher<'_> {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

fn only_what_changes_is_compiled() {
    let sandbox = Sandbox::new(&[("s/a.wgsl", &shader(1)), ("s/b.wgsl", &shader(1))]);
    let watcher = Watcher::start(&sandbox, "s --out-dir s/out --format spvasm,wgsl");
    watcher.expect("2 compiled");
    sandbox.write("s/out/b.spvasm", "untouched");
    for size in [2, 3] {
        watcher.save("s/a.wgsl", &shader(size));
        watcher.expect_output("s/out/a.spvasm", &format!("LocalSize {size} 1 1"));
    }
    sandbox.write("s/a.wgsl", shader(4));
    watcher.expect_output("s/out/a.spvasm", "LocalSize 4 1 1");
    assert_eq!(sandbox.read("s/out/b.spvasm"), "untouched");
}

fn errors_are_survived() {
    let sandbox = Sandbox::new(&[]);
    let watcher = Watcher::start(&sandbox, "deep/a.wgsl -o a.spvasm");
    watcher.expect("cannot read");
    watcher.save("deep/a.wgsl", &shader(1));
    watcher.expect_output("a.spvasm", "LocalSize 1 1 1");
    watcher.save("deep/a.wgsl", "fn");
    watcher.expect("unexpected-token");
    assert_contains(&sandbox.read("a.spvasm"), "LocalSize 1 1 1");
    watcher.save("deep/a.wgsl", &shader(2));
    watcher.expect_output("a.spvasm", "LocalSize 2 1 1");
}

fn folders_come_and_go() {
    let sandbox = Sandbox::new(&[("s/a.wgsl", &shader(1))]);
    let watcher = Watcher::start(&sandbox, "s --out-dir out --format spvasm");
    watcher.expect("1 compiled");
    watcher.save("s/new/b.wgsl", &shader(2));
    watcher.expect_output("out/new/b.spvasm", "LocalSize 2 1 1");
    fs::remove_dir_all(sandbox.path("s")).unwrap();
    watcher.expect("cannot read");
    for size in [3, 4] {
        watcher.save("s/a.wgsl", &shader(size));
        watcher.expect_output("out/a.spvasm", &format!("LocalSize {size} 1 1"));
    }
}

fn imported_and_prepended_files_are_followed() {
    let sandbox = Sandbox::new(&[
        ("s/a.wesl", "@compute @workgroup_size(X, package::lib::sizes::Y) fn main() {}"),
        ("other/x.wgsl", "const X = 2;"),
    ]);
    let watcher = Watcher::start(&sandbox, "s/a.wesl -o a.spvasm --prepend other/x.wgsl");
    watcher.expect("1 failing");
    for size in [3, 4] {
        watcher.save("s/lib/sizes.wesl", &format!("const Y = {size};"));
        watcher.expect_output("a.spvasm", &format!("LocalSize 2 {size} 1"));
    }
    watcher.save("other/x.wgsl", "const X = 5;");
    watcher.expect_output("a.spvasm", "LocalSize 5 4 1");
}

fn included_files_are_followed() {
    let main = "#import sizes\n@compute @workgroup_size(SIZE) fn main() {}";
    let sandbox = Sandbox::new(&[("a.wgsl", main), ("lib/other.wgsl", "")]);
    let watcher = Watcher::start(&sandbox, "a.wgsl -I lib -o a.spvasm");
    watcher.expect("1 failing");
    for (file, size) in [("sizes.wgsl", 2), ("sizes.wgsl", 3), ("lib/sizes.wgsl", 4)] {
        watcher.save(file, &format!("#define SIZE {size}"));
        watcher.expect_output("a.spvasm", &format!("LocalSize {size} 1 1"));
    }
}

fn the_options_file_is_followed() {
    let shader = "override n = 1; @compute @workgroup_size(n) fn main() {}";
    let sandbox = Sandbox::new(&[("s/a.wgsl", shader), ("c/w.toml", "")]);
    let watcher = Watcher::start(&sandbox, "s/a.wgsl -o a.spvasm --config c/w.toml");
    watcher.expect("1 compiled");
    watcher.save("c/w.toml", "overide.n = 2");
    watcher.expect("did you mean `override`?");
    watcher.save("c/w.toml", "override.n = 2");
    watcher.expect_output("a.spvasm", "LocalSize 2 1 1");
}

fn a_folder_may_have_a_link_to_it() {
    let sandbox = Sandbox::new(&[("s/real/a.wgsl", &shader(1))]);
    sandbox.link("s/alias", "real");
    sandbox.link("s/zebra", "real");
    let watcher = Watcher::start(&sandbox, "s --out-dir out --format spvasm");
    watcher.expect("1 compiled");
    for (name, size) in [("s/real/a.wgsl", 2), ("s/alias/a.wgsl", 3)] {
        watcher.save(name, &shader(size));
        watcher.expect_output("out/real/a.spvasm", &format!("LocalSize {size} 1 1"));
    }
}

fn a_parent_is_renamed_and_made_again() {
    for arguments in ["p/q/s/a.wgsl -o a.spvasm", "p/q/s --out-dir . --format spvasm"] {
        let sandbox = Sandbox::new(&[("p/q/s/a.wgsl", &shader(1))]);
        let watcher = Watcher::start(&sandbox, arguments);
        watcher.expect("1 compiled");
        fs::rename(sandbox.path("p"), sandbox.path("old")).unwrap();
        for size in [2, 3] {
            watcher.save("p/q/s/a.wgsl", &shader(size));
            watcher.expect_output("a.spvasm", &format!("LocalSize {size} 1 1"));
        }
    }
}

fn links_are_pointed_elsewhere() {
    let sandbox = Sandbox::new(&[
        ("one/a.wgsl", &shader(1)),
        ("two/a.wgsl", &shader(2)),
        ("b.wgsl", &shader(4)),
    ]);
    sandbox.link("a.wgsl", "links/middle.wgsl");
    sandbox.link("links/middle.wgsl", "../current/a.wgsl");
    sandbox.link("current", "one");
    let watcher = Watcher::start(&sandbox, "a.wgsl -o a.spvasm");
    watcher.expect("1 compiled");
    sandbox.link("current", "two");
    watcher.expect_output("a.spvasm", "LocalSize 2 1 1");
    watcher.save("two/a.wgsl", &shader(3));
    watcher.expect_output("a.spvasm", "LocalSize 3 1 1");
    sandbox.link("links/middle.wgsl", "../b.wgsl");
    watcher.expect_output("a.spvasm", "LocalSize 4 1 1");
}

/// It is also made through another name of the file.
fn an_edit_may_keep_the_size_and_the_time() {
    let sandbox = Sandbox::new(&[("s/a.wgsl", &shader(1)), ("new", &shader(2))]);
    sandbox.shell("ln s/a.wgsl other; touch -r other new");
    let watcher = Watcher::start(&sandbox, "s/a.wgsl -o a.spvasm");
    watcher.expect("1 compiled");
    sandbox.shell("cp -p new other");
    watcher.expect_output("a.spvasm", "LocalSize 2 1 1");
}

fn a_missing_package_is_waited_for() {
    let sandbox =
        Sandbox::new(&[("a.wesl", "@compute @workgroup_size(lib::sizes::X) fn main() {}")]);
    let watcher = Watcher::start(&sandbox, "a.wesl -o a.spvasm --package lib=far/lib");
    watcher.expect("cannot open the package");
    watcher.save("far/lib/sizes.wesl", "const X = 2;");
    watcher.expect_output("a.spvasm", "LocalSize 2 1 1");
}

fn an_override_may_come_to_one_shader() {
    let sandbox = Sandbox::new(&[("s/a.wgsl", &shader(1)), ("s/b.wgsl", &shader(2))]);
    let watcher = Watcher::start(&sandbox, "s --out-dir out --format spvasm --override n=3");
    watcher.expect("no shader has an override `n`");
    watcher.save("s/a.wgsl", "override n = 1; @compute @workgroup_size(n) fn main() {}");
    watcher.expect_output("out/b.spvasm", "LocalSize 2 1 1");
    assert_contains(&sandbox.read("out/a.spvasm"), "LocalSize 3 1 1");
}
