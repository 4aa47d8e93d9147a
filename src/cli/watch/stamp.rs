//! Tells whether a path still gives the bytes that it gave, mostly without reading them.

use std::fs::{self, Metadata};
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::time::{Duration, SystemTime};

use crate::cli::input;

/// The coarsest clock of a file system, FAT's. Two edits within it may leave one time.
const COARSEST_TICK: Duration = Duration::from_secs(2);

pub struct Stamp {
    state: FileState,
    /// Of the contents, while the file is so young that an edit might not show in its state.
    digest: Option<u64>,
}

/// What the path leads to, behind any links.
#[derive(PartialEq)]
enum FileState {
    Absent,
    /// A folder, a device or a pipe, whose times change for other reasons.
    Special {
        inode: u64,
    },
    File {
        inode: u64,
        length: u64,
        modified: Option<SystemTime>,
        touched: Option<SystemTime>,
    },
}

impl Stamp {
    pub fn of(path: &Path) -> Self {
        let state = fs::metadata(path).map_or(FileState::Absent, |metadata| {
            let ((inode, touched), length) = (inode(&metadata), metadata.len());
            match metadata.is_file() {
                true => {
                    FileState::File { inode, length, modified: metadata.modified().ok(), touched }
                }
                false => FileState::Special { inode },
            }
        });
        let is_young = matches!(state, FileState::File { touched: Some(touched), .. }
            if touched + COARSEST_TICK >= SystemTime::now());
        Self { state, digest: is_young.then(|| digest(path)) }
    }

    /// Takes the stamp again, and says whether the file has changed.
    pub fn renew(&mut self, path: &Path) -> bool {
        let earlier = std::mem::replace(self, Self::of(path));
        let differs = |old| old != self.digest.unwrap_or_else(|| digest(path));
        earlier.state != self.state || earlier.digest.is_some_and(differs)
    }
}

fn digest(path: &Path) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(&input::read_bytes(path).unwrap_or_default());
    hasher.finish()
}

/// The file's number and the time of its last change, which `cp -p` and `touch` cannot set back.
#[cfg(unix)]
fn inode(metadata: &Metadata) -> (u64, Option<SystemTime>) {
    use std::os::unix::fs::MetadataExt;
    let seconds = Duration::from_secs(metadata.ctime().try_into().unwrap_or(0));
    let nanoseconds = Duration::from_nanos(metadata.ctime_nsec().try_into().unwrap_or(0));
    (metadata.ino(), SystemTime::UNIX_EPOCH.checked_add(seconds + nanoseconds))
}

#[cfg(not(unix))]
fn inode(metadata: &Metadata) -> (u64, Option<SystemTime>) {
    (0, metadata.modified().ok().max(metadata.created().ok()))
}
