//! `--depfile`: rules in the part of Make's syntax that Ninja reads too.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Failure, input, output};

/// The rule that makes `outputs` from `read`, whose first file is the shader.
pub fn rule<'a>(
    outputs: &[PathBuf],
    read: impl Iterator<Item = &'a PathBuf>,
) -> Result<Vec<u8>, Failure> {
    let targets = outputs.iter().filter(|path| !output::is_stream(path)).map(|path| escape(path));
    let targets = targets.collect::<Result<Vec<_>, _>>()?;
    if targets.is_empty() {
        return Err(Failure::Trouble("`--depfile` needs an output that is a file".to_owned()));
    }
    // A file that was only looked for would keep the outputs out of date for ever.
    let mut seen = BTreeSet::new();
    let files = read
        .filter(|&path| !input::is_standard_stream(path) && path.is_file() && seen.insert(path));
    let files = files.map(|path| escape(path)).collect::<Result<Vec<_>, _>>()?;

    let mut rule = targets.join(&b' ');
    rule.push(b':');
    files.iter().for_each(|file| rule.extend([b" ", &file[..]].concat()));
    rule.push(b'\n');
    // With a rule of its own, a file that is no longer imported may be deleted.
    files.iter().skip(1).for_each(|file| rule.extend([&file[..], b":\n"].concat()));
    Ok(rule)
}

fn escape(path: &Path) -> Result<Vec<u8>, Failure> {
    let mut escaped = Vec::new();
    for &byte in path.as_os_str().as_encoded_bytes() {
        match byte {
            b'\n' | b'\r' | b'\t' => {
                return Err(Failure::io("list", path, "a depfile cannot hold a tab or a line end"));
            }
            b' ' => {
                let backslashes = escaped.iter().rev().take_while(|&&byte| byte == b'\\').count();
                escaped.resize(escaped.len() + backslashes + 1, b'\\');
            }
            b'#' => escaped.push(b'\\'),
            // On Windows, only a drive has one, and the tools expect it bare.
            b':' if !cfg!(windows) => escaped.push(b'\\'),
            b'$' => escaped.push(b'$'),
            _ => {}
        }
        escaped.push(byte);
    }
    Ok(escaped)
}
