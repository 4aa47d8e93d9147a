//! Where a path leads.

use std::fs;
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// One spelling for all the paths to a file, whether or not it exists yet.
pub fn resolve(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| links(path).last().unwrap_or_default())
}

/// Equal for two paths if writing to one may replace the other.
pub fn identity(path: &Path) -> PathBuf {
    let path = resolve(path);
    let ignores_case = cfg!(any(windows, target_os = "macos"));
    if ignores_case { path.to_string_lossy().to_lowercase().into() } else { path }
}

/// A file that a process has open, as `/dev/stderr` and `/dev/fd/3` name one.
pub enum Descriptor {
    Own(#[cfg_attr(not(unix), expect(dead_code))] i32),
    Foreign,
}

pub fn descriptor(path: &Path) -> Option<Descriptor> {
    links(path).find_map(|link| {
        let (folder, number) = (link.parent()?, link.file_name()?.to_str()?.parse().ok()?);
        if folder == Path::new("/dev/fd") {
            return Some(Descriptor::Own(number));
        }
        (folder.starts_with("/proc") && folder.ends_with("fd")).then(|| {
            let is_own = folder.starts_with(resolve(Path::new("/proc/self")));
            if is_own { Descriptor::Own(number) } else { Descriptor::Foreign }
        })
    })
}

/// The path, and then the target of each symbolic link in turn.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow =
        |link: &PathBuf| Some(in_real_folder(&link.parent()?.join(fs::read_link(link).ok()?)));
    std::iter::successors(Some(in_real_folder(path)), follow).take(MOST_LINKS + 1)
}

/// Resolves as much of the path as exists, but for its last name.
pub fn in_real_folder(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let from = |ancestor| {
        let rest = path.strip_prefix(ancestor).ok()?;
        fs::canonicalize(ancestor).ok().map(|real| real.iter().chain(rest).collect())
    };
    path.ancestors().skip(1).find_map(from).unwrap_or_else(|| path.clone())
}
