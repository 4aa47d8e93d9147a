//! A temporary folder in which to run `wgslc`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use walkdir::WalkDir;

pub const WGSLC: &str = env!("CARGO_BIN_EXE_wgslc");

pub struct Sandbox(TempDir);

pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new(files: &[(&str, &str)]) -> Self {
        let sandbox = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| sandbox.write(name, text));
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Makes `name` a symbolic link, or points it elsewhere in one step. Only on Unix.
    pub fn link(&self, name: &str, target: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        #[cfg(unix)]
        std::os::unix::fs::symlink(target, self.path(".link")).unwrap();
        fs::rename(self.path(".link"), self.path(name)).expect(target);
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names at the top of the folder, sorted.
    pub fn listing(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The files under a folder, by their paths from it, sorted.
    pub fn tree(&self, folder: &str) -> Vec<String> {
        files_under(&self.path(folder))
    }

    /// Copies a file or folder of the repository to `name`.
    pub fn copy(&self, source: &str, name: &str) {
        if Path::new(source).is_file() {
            return self.write(name, fs::read(source).unwrap());
        }
        for file in files_under(Path::new(source)) {
            self.copy(&format!("{source}/{file}"), &format!("{name}/{file}"));
        }
    }

    /// Runs `wgslc` on a terminal that util-linux's `script` makes. See [`has_terminal`].
    pub fn on_terminal(&self, arguments: &str) -> Outcome {
        let mut command = Command::new("script");
        command.args(["-qec", &format!("\"$WGSLC\" {arguments}"), "/dev/null"]);
        command.envs([("WGSLC", WGSLC), ("TERM", "xterm"), ("SHELL", "/bin/sh")]);
        Outcome::of(command.current_dir(&self.0))
    }

    /// Runs a script of `sh`, which may call `wgslc`.
    pub fn shell(&self, script: &str) -> Outcome {
        let script = format!("wgslc() {{ \"$WGSLC\" \"$@\"; }}\n{script}");
        Outcome::of(
            Command::new("sh").args(["-c", &script]).env("WGSLC", WGSLC).current_dir(&self.0),
        )
    }

    /// `wgslc` with these blank-separated arguments.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(WGSLC);
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    /// Runs `wgslc`, which must exit with `status`.
    #[track_caller]
    pub fn run(&self, arguments: &str, status: i32) -> Outcome {
        let outcome = Outcome::of(&mut self.command(arguments));
        assert_eq!(outcome.status, status, "{arguments}:\n{}{}", outcome.stdout, outcome.stderr);
        outcome
    }
}

/// Whether [`Sandbox::on_terminal`] works here. Only util-linux's `script` has `--version`.
pub fn has_terminal() -> bool {
    Command::new("script").arg("--version").output().is_ok_and(|output| output.status.success())
}

fn files_under(folder: &Path) -> Vec<String> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    let name =
        |path: &Path| path.strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/");
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| name(entry.path())).collect()
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            status: output.status.code().unwrap_or(-1),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }

    /// Standard error after `--message-format json`.
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.stderr.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is not in:\n{text}");
}
