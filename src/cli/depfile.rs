//! `--depfile`: rules for GNU Make or Ninja.
//!
//! Ninja reads a part of Make's syntax, and none of the escapes but those of a space, `#`, `$` and
//! `:`. Names are spelled for Make, in a way that Ninja reads too wherever there is one.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::{Failure, output};

/// The program that a depfile is for.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum DepfileReader {
    Make,
    Ninja,
}

/// The side of the colon that a name stands on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Target,
    Prerequisite,
}

/// Make takes a line that starts with one of these for a directive.
const DIRECTIVES: &str = "define else endef endif export ifdef ifeq ifndef ifneq include -include \
                          load -load override private sinclude undefine unexport vpath";

/// The rule that makes `outputs` from `shader` and the `others` that were read.
pub fn rule<'a>(
    reader: DepfileReader,
    outputs: &[PathBuf],
    shader: &'a PathBuf,
    others: impl Iterator<Item = &'a PathBuf>,
) -> Result<Vec<u8>, Failure> {
    let targets: Vec<_> = outputs.iter().filter(|path| !output::is_stream(path)).collect();
    if targets.is_empty() {
        return Err(Failure::Trouble("`--depfile` needs an output that is a file".to_owned()));
    }
    // A file that was only looked for would keep the outputs out of date for ever.
    let mut seen = BTreeSet::new();
    let is_listed =
        |&path: &&'a PathBuf| path.is_file() && !output::is_stream(path) && seen.insert(path);
    let files: Vec<_> = [shader].into_iter().chain(others).filter(is_listed).collect();

    let mut rule = line(reader, &targets, &files)?;
    // With a rule of its own, a file that is no longer imported may be deleted.
    for file in files.into_iter().filter(|&file| file != shader) {
        rule.extend(line(reader, &[file], &[])?);
    }
    Ok(rule)
}

fn line(
    reader: DepfileReader,
    targets: &[&PathBuf],
    files: &[&PathBuf],
) -> Result<Vec<u8>, Failure> {
    let spell_all = |paths: &[&PathBuf], side| {
        let spell = |path: &&PathBuf| {
            spell(reader, path, side).map_err(|reason| Failure::io("list", path, reason))
        };
        paths.iter().map(spell).collect::<Result<Vec<_>, _>>().map(|names| names.join(&b' '))
    };
    let (targets, files) =
        (spell_all(targets, Side::Target)?, spell_all(files, Side::Prerequisite)?);
    // To Make, `&:` groups targets.
    let colon: &[u8] = if targets.ends_with(b"&") { b" :" } else { b":" };
    // `a: b=c` would set a variable, unless another word comes first. Both programs read `$<` as nothing.
    let gap: &[u8] = match reader {
        _ if files.is_empty() => b"",
        DepfileReader::Make if files.contains(&b'=') => b" $< ",
        _ => b" ",
    };
    Ok([&targets, colon, gap, &files, b"\n"].concat())
}

fn spell(reader: DepfileReader, path: &Path, side: Side) -> Result<Vec<u8>, String> {
    let is_make = reader == DepfileReader::Make;
    let path = if is_make { with_plain_start(path) } else { path.to_owned() };
    let name = path.as_os_str().as_encoded_bytes();
    if let Some(&last @ (b' ' | b'\\' | b':' | b')')) = name.last()
        && (is_make || last != b')')
    {
        return Err(format!("a name in a depfile cannot end with `{}`", last as char));
    }
    let is_pattern = is_make && is_pattern(&path);
    let mut spelled = Vec::new();
    for &byte in name {
        match (byte, side) {
            _ if byte.is_ascii_control() => {
                return Err("a depfile cannot hold a tab, a line end or the like".to_owned());
            }
            (b'$', _) => spelled.push(b'$'),
            (b' ', _) => quote(&mut spelled),
            // On Windows, only a drive has one, and the tools expect it bare.
            (b':', _) if cfg!(windows) => {}
            (b'#' | b':', _) if is_make => quote(&mut spelled),
            (b'#' | b':', _) => spelled.push(b'\\'),
            (b';' | b'|' | b'*' | b'^' | b'<' | b'>' | b'`', _) if !is_make => {
                return Err(format!("Ninja cannot read `{}` in a depfile", byte as char));
            }
            _ if !is_make => {}
            // Make looks for a recipe before it expands the line, and again after.
            (b';', _) => (0..2).for_each(|_| quote(&mut spelled)),
            (b'|', Side::Prerequisite) | (b'%', Side::Target) => quote(&mut spelled),
            (b'*' | b'?' | b'[', _) if is_pattern => quote(&mut spelled),
            // Here no backslash hides it, but the result of a function is not searched.
            (b'=', Side::Target) => {
                spelled.extend(b"$(or =)");
                continue;
            }
            _ => {}
        }
        spelled.push(byte);
    }
    Ok(spelled)
}

/// Adds a backslash, and doubles those that stand before it.
fn quote(spelled: &mut Vec<u8>) {
    let backslashes = spelled.iter().rev().take_while(|&&byte| byte == b'\\').count();
    spelled.resize(spelled.len() + backslashes + 1, b'\\');
}

/// The same file, by a path that Make takes for no home folder, assignment or directive.
fn with_plain_start(path: &Path) -> PathBuf {
    let relative = path.strip_prefix(".").unwrap_or(path).to_string_lossy();
    if relative.starts_with('~') {
        std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
    } else if relative.starts_with('=') || DIRECTIVES.split(' ').any(|word| word == relative) {
        Path::new(".").join(path)
    } else {
        path.to_owned()
    }
}

/// Whether Make would take the path for other files. It leaves a pattern that matches none as it is.
fn is_pattern(path: &Path) -> bool {
    let pattern = path.to_string_lossy();
    let matches_other = |found: glob::Paths| found.flatten().any(|other| other != path);
    pattern.contains(['*', '?', '[']) && glob::glob(&pattern).map_or(true, matches_other)
}
