//! Replaces several regular files, all or none: each is written under a temporary name in its
//! folder, and if one cannot then be renamed, those before it are put back.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

use super::cannot_write;
use crate::cli::{Failure, paths};

/// An output that is ready to take its name.
pub struct Staged<'a> {
    /// As the user wrote it.
    path: &'a Path,
    /// Behind any links.
    destination: PathBuf,
    contents: TempPath,
}

pub fn stage<'a>(path: &'a Path, bytes: &[u8]) -> Result<Staged<'a>, Failure> {
    let stage = || {
        let (earlier, destination) = (replaceable(path)?, paths::resolve(path));
        // Unlike tempfile's own, `create_new` gives the permissions that any new file would have.
        let mut file = beside(&destination, |name| File::create_new(name))?;
        earlier.map(|earlier| inherit(file.as_file(), &earlier)).transpose()?;
        file.as_file_mut().write_all(bytes)?;
        Ok(Staged { path, destination, contents: file.into_temp_path() })
    };
    stage().map_err(|error: io::Error| cannot_write(path, error))
}

pub fn commit(staged: Vec<Staged>) -> Result<(), Failure> {
    let mut replaced = Vec::new();
    let mut staged = staged.into_iter().peekable();
    while let Some(Staged { path, destination, contents }) = staged.next() {
        let needs_backup = staged.peek().is_some() && destination.exists();
        let backup = needs_backup.then(|| back_up(&destination)).transpose();
        match backup.and_then(|backup| Ok(contents.persist(&destination).map(|()| backup)?)) {
            Ok(backup) => replaced.push((destination, backup)),
            Err(error) => {
                let losses: String = replaced.into_iter().filter_map(undo).collect();
                return Err(cannot_write(path, format!("{error}{losses}")));
            }
        }
    }
    Ok(())
}

/// The file that is there now, if any. A rename would not ask whether it may be written.
fn replaceable(path: &Path) -> io::Result<Option<Metadata>> {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    if !path.as_os_str().as_encoded_bytes().ends_with(name) {
        return Err(io::Error::other("it names a folder"));
    }
    match File::options().write(true).open(path) {
        Ok(file) => file.metadata().map(Some),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

fn inherit(file: &File, earlier: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root can give a file away, and others only to a group of their own.
        let _ = fchown(file, None, Some(earlier.gid()));
        let _ = fchown(file, Some(earlier.uid()), None);
    }
    file.set_permissions(earlier.permissions())
}

/// A second name for the file or, on a file system without those, a copy.
fn back_up(file: &Path) -> io::Result<TempPath> {
    if let Ok(link) = beside(file, |name| fs::hard_link(file, name)) {
        return Ok(link.into_temp_path());
    }
    let copy = beside(file, |name| File::create_new(name))?.into_temp_path();
    fs::copy(file, &copy)?;
    Ok(copy)
}

/// Gives the end of a message if the file could not be put back as it was.
fn undo((file, backup): (PathBuf, Option<TempPath>)) -> Option<String> {
    let Some(backup) = backup else {
        return fs::remove_file(&file).err().map(|_| format!("; `{}` is new", file.display()));
    };
    let mut backup = backup.persist(&file).err()?.path;
    backup.disable_cleanup(true);
    Some(format!("; the earlier `{}` is now `{}`", file.display(), backup.display()))
}

fn beside<R>(
    file: &Path,
    create: impl FnMut(&Path) -> io::Result<R>,
) -> io::Result<NamedTempFile<R>> {
    tempfile::Builder::new().prefix(".wgslc-").make_in(file.parent().unwrap_or(file), create)
}
