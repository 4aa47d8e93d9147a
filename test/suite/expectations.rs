//! A test for each `test/tint/**/X.wgsl`: `wgslc snapshot` compares its outputs with the files
//! beside it. `UPDATE_EXPECT=1 cargo test --test suite` rewrites those files.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;

use libtest_mimic::{Failed, Trial};
use walkdir::WalkDir;

use crate::sandbox::{Outcome, WGSLC};

pub fn trials() -> Vec<Trial> {
    // An expectation goes with its shader even if that is gone, so that an orphan fails too.
    let mut cases = BTreeMap::<String, Vec<PathBuf>>::new();
    for entry in WalkDir::new("test/tint") {
        let path = entry.unwrap().into_path();
        let name = path.to_string_lossy().replace('\\', "/");
        let shader = name.split_once(".expected.").map_or(&*name, |(shader, _)| shader);
        if shader.ends_with(".wgsl") || shader.ends_with(".wesl") {
            cases.entry(shader.to_owned()).or_default().push(path);
        }
    }
    cases.into_iter().map(|(name, files)| Trial::test(name, move || compare(&files))).collect()
}

fn compare(files: &[PathBuf]) -> Result<(), Failed> {
    let update = std::env::var_os("UPDATE_EXPECT").is_some_and(|value| value != "0");
    let mut command = Command::new(WGSLC);
    match Outcome::of(command.arg("snapshot").args(update.then_some("--update")).args(files)) {
        Outcome { status: 0, .. } => Ok(()),
        Outcome { stdout, stderr, .. } => {
            Err((stdout.replace("`--update`", "UPDATE_EXPECT=1") + &stderr).into())
        }
    }
}
