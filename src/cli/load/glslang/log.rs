//! Reads what glslang writes besides SPIR-V: its messages, and the files that it included.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use wgslc::import::{MOST_BYTES, Message};
use wgslc::{Diagnostics, Severity};

use crate::cli::input;

/// The input: what glslang calls it, what we do, and its text.
pub struct GlslInput<'a> {
    pub path: &'a str,
    pub name: &'a str,
    pub text: &'a str,
}

/// Adds each other file that a message is about to `read`.
pub fn diagnostics(
    log: &str,
    has_succeeded: bool,
    glsl: &GlslInput,
    read: &mut Vec<PathBuf>,
) -> Diagnostics {
    let mut lines: Vec<_> = log.lines().filter_map(parse).collect();
    // It links even a source that it could not read, and then misses `main`.
    if lines.iter().any(|line| line.severity == Severity::Error && line.place.is_some()) {
        lines.retain(|line| line.place.is_some() || !line.text.starts_with("Linking"));
    }
    let mut texts = BTreeMap::new();
    for (file, _) in lines.iter().filter_map(|line| line.place).filter(|it| it.0 != glsl.path) {
        // `#line` may name anything.
        let path = Path::new(file);
        if path.is_file() && !texts.contains_key(file) {
            texts.insert(file, input::read_text_up_to(path, MOST_BYTES).unwrap_or_default());
            read.push(path.to_owned());
        }
    }
    let message = |line: &Line| match line.place {
        Some(_) => line.text.clone(),
        None => format!("glslang, on `{}`: {}", glsl.name, line.text),
    };
    let mut messages: Vec<_> = (lines.iter())
        .map(|line| Message {
            severity: line.severity,
            text: message(line),
            place: line.place.map(|(file, number)| match file == glsl.path {
                true => (glsl.name, glsl.text, number),
                false => (file, texts.get(file).map_or("", String::as_str), number),
            }),
        })
        .collect();
    if !has_succeeded && messages.iter().all(|message| message.severity != Severity::Error) {
        let text = format!("glslang failed on `{}`: {}", glsl.name, log.trim());
        messages.push(Message { severity: Severity::Error, text, place: None });
    }
    wgslc::import::diagnostics(messages)
}

struct Line<'a> {
    severity: Severity,
    place: Option<(&'a str, u32)>,
    text: String,
}

/// Reads a line such as `ERROR: a.frag:3: 'x' : undeclared identifier`.
fn parse(line: &str) -> Option<Line<'_>> {
    let (level, rest) = line.split_once(": ")?;
    let severity = match level {
        // Vulkan has no default values, and the shader would silently read the buffer instead.
        "WARNING" if rest.contains("Ignoring initializer for uniform") => Severity::Error,
        "WARNING" => Severity::Warning,
        _ if level.ends_with("ERROR") => Severity::Error,
        _ => return None,
    };
    if rest.contains("compilation terminated") || rest.ends_with("No code generated.") {
        return None;
    }
    let placed = rest.match_indices(": ").find_map(|(end, _)| {
        let (file, number) = rest[..end].rsplit_once(':')?;
        Some(((file, number.parse().ok()?), &rest[end + 2..]))
    });
    let text = placed.map_or(rest, |(_, text)| text).trim_start_matches("'' :");
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    Some(Line { severity, place: placed.map(|(place, _)| place), text })
}

/// The files after the target of a rule for Make.
pub fn prerequisites(rule: &str) -> impl Iterator<Item = PathBuf> {
    let (mut words, mut letters) = (vec![String::new()], rule.trim_end().chars());
    while let Some(letter) = letters.next() {
        match letter {
            ' ' => words.push(String::new()),
            '\\' | '$' => words.last_mut().into_iter().for_each(|word| word.extend(letters.next())),
            _ => words.last_mut().into_iter().for_each(|word| word.push(letter)),
        }
    }
    words.into_iter().skip(1).map(PathBuf::from)
}
