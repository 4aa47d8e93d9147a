//! Finds and reads the files that the command line names.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

use super::Failure;
use super::flags::Settings;

/// Whether the path is `-`, which stands for standard input or output.
pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Whether the path is `-`, a device or a pipe.
pub fn is_stream(path: &Path) -> bool {
    is_standard_stream(path) || fs::metadata(path).is_ok_and(|metadata| !metadata.is_file())
}

pub fn has_suffix(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|suffix| suffix.eq_ignore_ascii_case(wanted))
}

pub fn is_shader(path: &Path) -> bool {
    has_suffix(path, "wgsl") || has_suffix(path, "wesl")
}

/// What diagnostics call the file.
pub fn display_name(path: &Path) -> String {
    if is_standard_stream(path) { "<stdin>".to_owned() } else { path.display().to_string() }
}

/// The files under `folder` that are `wanted`, sorted. What is hidden, such as an editor's lock
/// files, is left out, and so is the subfolder `except`.
pub fn search(
    folder: &Path,
    except: Option<&Path>,
    wanted: impl Fn(&Path) -> bool,
) -> Result<Vec<PathBuf>, Failure> {
    let is_left_out = |entry: &DirEntry| {
        let is_same = |other| same_file::is_same_file(entry.path(), other).unwrap_or(false);
        entry.file_name().as_encoded_bytes().starts_with(b".")
            || entry.file_type().is_dir() && except.is_some_and(is_same)
    };
    let mut files = Vec::new();
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(|entry| !is_left_out(entry)) {
        let entry = entry.map_err(|error| Failure::io("search", folder, error))?;
        if wanted(entry.path()) && !entry.path().is_dir() {
            files.push(entry.into_path());
        }
    }
    if files.is_empty() {
        let folder = folder.display();
        return Err(Failure::Trouble(format!("no `.wgsl` or `.wesl` file is under `{folder}`")));
    }
    Ok(files)
}

/// Whether the file is compiled ahead of every shader, and so is not one itself.
pub fn is_prepended(file: &Path, settings: &Settings) -> bool {
    let is_same = |other| same_file::is_same_file(file, other).unwrap_or(false);
    settings.sources.prepend.iter().any(is_same)
}

pub fn is_folder(path: &Path) -> bool {
    !is_standard_stream(path) && path.is_dir()
}

/// One spelling for all the paths to a file, whether or not it exists yet.
pub fn resolve(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let from = |ancestor| {
        let rest = path.strip_prefix(ancestor).ok()?;
        fs::canonicalize(ancestor).ok().map(|real| real.iter().chain(rest).collect())
    };
    path.ancestors().find_map(from).unwrap_or_else(|| path.clone())
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let bytes = if is_stream(path) { read_stream(path) } else { fs::read(path) };
    bytes.map_err(|error| Failure::io("read", path, error))
}

/// A pipe gives its bytes once, but several shaders or targets may ask for them.
fn read_stream(path: &Path) -> io::Result<Vec<u8>> {
    static DRAINED: Mutex<BTreeMap<PathBuf, Vec<u8>>> = Mutex::new(BTreeMap::new());
    let mut drained = DRAINED.lock().unwrap_or_else(PoisonError::into_inner);
    if !drained.contains_key(path) {
        let mut bytes = Vec::new();
        if is_standard_stream(path) {
            io::stdin().read_to_end(&mut bytes)?;
        } else {
            bytes = fs::read(path)?;
        }
        drained.insert(path.to_owned(), bytes);
    }
    Ok(drained[path].clone())
}

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark. The mark is dropped.
pub fn read_text(path: &Path) -> Result<String, Failure> {
    let bytes = read_bytes(path)?;
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed {
        let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
        let (place, encoding) = (place(path, &text, at), encoding.name());
        let message = format!("{place}: this is not valid {encoding}; save the file as UTF-8");
        return Err(Failure::Malformed(message));
    }
    Ok(text.into_owned())
}

/// `FILE:LINE:COLUMN` for a byte offset into the file's text.
pub fn place(path: &Path, text: &str, offset: usize) -> String {
    let before = &text[..text.floor_char_boundary(offset)];
    let line = before.matches('\n').count() + 1;
    let column = before.chars().rev().take_while(|&character| character != '\n').count() + 1;
    format!("{}:{line}:{column}", display_name(path))
}
