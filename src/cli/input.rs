//! Finds and reads the files that the command line names.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use walkdir::{DirEntry, WalkDir};
use wgslc::Module;
use wgslc::flags::Settings;

use super::Failure;

/// No input is read past this, unless its reader has a limit of its own.
pub const MOST_BYTES: usize = Module::MOST_SOURCE_BYTES;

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
/// files, is left out, and so are pipes, devices and the subfolder `except`.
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
        let entry = match entry {
            // It went a moment ago, as folders do in a checkout.
            Err(error) if error.io_error().is_some_and(|it| it.kind() == ErrorKind::NotFound) => {
                continue;
            }
            entry => entry.map_err(|error| Failure::io("search", folder, error))?,
        };
        if wanted(entry.path()) && (entry.file_type().is_file() || !is_stream(entry.path())) {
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

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    read_bytes_up_to(path, MOST_BYTES)
}

/// Refuses a longer file by its size, and a longer stream once it has given one byte too many.
pub fn read_bytes_up_to(path: &Path, most: usize) -> Result<Vec<u8>, Failure> {
    let bytes = if is_stream(path) { read_stream(path, most) } else { read_file(path, most) };
    bytes.map_err(|error| Failure::io("read", path, error))?.ok_or_else(|| Failure::Refused {
        code: "limit-exceeded",
        message: format!("`{}` exceeds the limit of {most} bytes", display_name(path)),
    })
}

fn read_file(path: &Path, most: usize) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    match file.metadata()?.len().try_into() {
        // The size is only a hint: a file may grow, and those of `/proc` claim to be empty.
        Ok(size) if size <= most => drain(file, size, most),
        _ => Ok(None),
    }
}

/// A pipe gives its bytes once, but several shaders or targets may ask for them.
fn read_stream(path: &Path, most: usize) -> io::Result<Option<Vec<u8>>> {
    static DRAINED: Mutex<BTreeMap<PathBuf, Option<Vec<u8>>>> = Mutex::new(BTreeMap::new());
    let mut drained = DRAINED.lock().unwrap_or_else(PoisonError::into_inner);
    if !drained.contains_key(path) {
        let bytes = match is_standard_stream(path) {
            true => drain(io::stdin(), 0, most)?,
            false => read_file(path, most)?,
        };
        drained.insert(path.to_owned(), bytes);
    }
    Ok(drained[path].clone())
}

fn drain(reader: impl Read, expected: usize, most: usize) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::with_capacity(expected + 1);
    reader.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= most).then_some(bytes))
}

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark. The mark is dropped.
pub fn read_text(path: &Path) -> Result<String, Failure> {
    read_text_up_to(path, MOST_BYTES)
}

pub fn read_text_up_to(path: &Path, most: usize) -> Result<String, Failure> {
    let bytes = read_bytes_up_to(path, most)?;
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
