//! The TOML file of `--config`. A key is a flag's long name, and its value is turned into the text
//! that the flag takes, so the file has every flag without knowing any.

use std::ops::Range;
use std::path::Path;
use std::slice;

use clap::CommandFactory;
use strum::VariantNames;
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};
use wgslc::flags::{Flag, Notation, ValueSyntax};

use super::layer::{Layer, rebase};
use crate::cli::args::Args;
use crate::cli::format::Backend;
use crate::cli::{Failure, input, nearest};

/// The newest version of the file that can be read. Every earlier one must keep its meaning.
const VERSION: u32 = 1;
const MOST_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct OptionsFile {
    pub targets: Vec<Backend>,
    /// Those of `--unset` that the file lacks.
    pub absent_keys: Vec<String>,
    /// Those of the targets' tables come last.
    entries: Vec<FileEntry>,
}

struct FileEntry {
    flag: &'static Flag,
    layer: Layer,
    /// Whether the value is `false`, which in a target's table undoes a `true` outside.
    is_off: bool,
}

impl OptionsFile {
    pub fn every_layer(&self) -> impl Iterator<Item = &Layer> {
        self.entries.iter().map(|entry| &entry.layer)
    }

    /// The layers, but for those that `target` turns off.
    pub fn layers(&self, target: Option<Backend>) -> impl Iterator<Item = &Layer> {
        let undoes = move |entry: &FileEntry, key: &str| {
            entry.is_off && Backend::covers(entry.layer.target, target) && entry.flag.name == key
        };
        let stands =
            move |entry: &&FileEntry| !self.entries.iter().any(|e| undoes(e, entry.flag.name));
        self.entries.iter().filter(stands).map(|entry| &entry.layer)
    }

    /// Whether the target's table turns on or off something that changes the module.
    pub fn changes_module(&self, target: Backend) -> bool {
        let mut entries =
            self.entries.iter().filter(|entry| Backend::covers(entry.layer.target, Some(target)));
        entries.any(|it| it.layer.changes_module() || it.is_off && it.flag.changes_module())
    }
}

/// Reads the file as if it lacked the `unset` keys.
pub fn read(path: &Path, unset: &[String]) -> Result<OptionsFile, Failure> {
    let text = input::read_text_up_to(path, MOST_BYTES).map_err(|failure| match failure {
        Failure::Refused { message, .. } | Failure::Malformed(message) => Failure::Trouble(message),
        other => other,
    })?;
    if let Some(key) = unset.iter().find(|key| Flag::find(key).is_none()) {
        return Err(Failure::Trouble(format!("in `--unset`: {}", unknown_key(key))));
    }
    let mut reader =
        TomlReader { folder: path.parent().unwrap_or(path), file: OptionsFile::default() };
    let document = DeTable::parse(&text).map_err(|error| syntax_error(&text, &error));
    document.and_then(|table| reader.document(table.get_ref())).map_err(|mistake| {
        Failure::Trouble(format!("{}: {}", input::place(path, &text, mistake.at), mistake.message))
    })?;
    let is_absent = |&key: &&String| reader.file.entries.iter().all(|entry| entry.flag.name != key);
    reader.file.absent_keys = unset.iter().filter(is_absent).cloned().collect();
    reader.file.entries.retain(|entry| unset.iter().all(|key| key != entry.flag.name));
    reader.file.entries.sort_by_key(|entry| entry.layer.target);
    Ok(reader.file)
}

type TomlKey<'a> = Spanned<DeString<'a>>;
type TomlValue<'a> = Spanned<DeValue<'a>>;

struct Mistake {
    /// A byte offset.
    at: usize,
    message: String,
}

fn mistake(span: Range<usize>, message: String) -> Mistake {
    Mistake { at: span.start, message }
}

struct TomlReader<'a> {
    /// What paths are relative to.
    folder: &'a Path,
    file: OptionsFile,
}

impl TomlReader<'_> {
    fn document(&mut self, table: &DeTable) -> Result<(), Mistake> {
        // A later version may have keys that this one lacks, so it is looked at first.
        table.get("version").map(check_version).transpose()?;
        for (key, value) in in_written_order(table) {
            match (&**key.get_ref(), key.get_ref().parse(), value.get_ref()) {
                ("version", ..) => {}
                ("target", ..) => {
                    let named = |item| Backend::named(&scalar(item)?).map_err(at(item));
                    self.file.targets = items(value).iter().map(named).collect::<Result<_, _>>()?;
                }
                (_, Ok(target), DeValue::Table(table)) => in_written_order(table)
                    .try_for_each(|(key, value)| self.entry(Some(target), key, value))?,
                (name, Ok(_), _) => {
                    return Err(at(key)(format!("`{name}` is a table, written `[{name}]`")));
                }
                _ => self.entry(None, key, value)?,
            }
        }
        Ok(())
    }

    fn entry(
        &mut self,
        target: Option<Backend>,
        key: &TomlKey,
        value: &TomlValue,
    ) -> Result<(), Mistake> {
        let name = key.get_ref();
        let flag = Flag::find(name).ok_or_else(|| at(key)(unknown_key(name)))?;
        let uses = match (flag.syntax(), value.get_ref().as_bool()) {
            (Some(syntax), _) => (values(flag, syntax, value)?.into_iter())
                .map(|(span, text)| (span, Some(rebase(flag, &text, self.folder))))
                .collect(),
            (None, Some(is_on)) => Vec::from_iter(is_on.then(|| (value.span(), None))),
            (None, None) => return Err(at(value)(format!("`{name}` is `true` or `false`"))),
        };
        let is_off = flag.syntax().is_none() && uses.is_empty();
        let mut changes = Vec::new();
        for (span, text) in uses {
            let parsed = flag.parse(text.as_deref());
            changes.extend(parsed.map_err(|error| mistake(span, error.to_string()))?);
        }
        self.file.entries.push(FileEntry { flag, layer: Layer { target, changes }, is_off });
        Ok(())
    }
}

fn unknown_key(key: &str) -> String {
    let top = ["version", "target"].iter().chain(Backend::VARIANTS).copied();
    if top.clone().any(|name| name == key) {
        return format!("`{key}` belongs at the top of the file, outside any table");
    }
    if Args::command().get_arguments().any(|flag| flag.get_long() == Some(key)) {
        return format!("`--{key}` is given on the command line only");
    }
    let spelling = key.trim_start_matches('-').replace('_', "-").to_lowercase();
    match nearest(&spelling, Flag::all().map(|flag| flag.name).chain(top)) {
        Some(nearest) => format!("unknown key `{key}`; did you mean `{nearest}`?"),
        None => format!("unknown key `{key}`; the keys are the long flags of `wgslc --help`"),
    }
}

fn at<T>(item: &Spanned<T>) -> impl Fn(String) -> Mistake {
    move |message| mistake(item.span(), message)
}

fn check_version(value: &TomlValue) -> Result<(), Mistake> {
    match scalar(value)?.parse() {
        Ok(1..=VERSION) => Ok(()),
        Ok(later @ 1..) => Err(format!(
            "this file is of version {later}, and this wgslc reads version {VERSION}; update wgslc"
        )),
        _ => Err(format!("the version is a whole number, as in `version = {VERSION}`")),
    }
    .map_err(at(value))
}

fn in_written_order<'t, 'a>(
    table: &'t DeTable<'a>,
) -> impl Iterator<Item = (&'t TomlKey<'a>, &'t TomlValue<'a>)> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    entries.into_iter()
}

/// The text of each use of the flag, with its place.
fn values(
    flag: &Flag,
    syntax: ValueSyntax,
    value: &TomlValue,
) -> Result<Vec<(Range<usize>, String)>, Mistake> {
    let placed = |item: &TomlValue| Ok((item.span(), scalar(item)?));
    match (value.get_ref(), syntax.notation) {
        (DeValue::Table(pairs), Notation::Pair | Notation::NamedPath) => in_written_order(pairs)
            .map(|(key, item)| Ok((key.span(), format!("{}={}", key.get_ref(), scalar(item)?))))
            .collect(),
        (DeValue::Array(list), Notation::List) => {
            let texts = list.iter().map(scalar).collect::<Result<Vec<_>, _>>()?;
            Ok(vec![(value.span(), texts.join(","))])
        }
        (DeValue::Array(list), _) if flag.repeats => list.iter().map(placed).collect(),
        (other @ (DeValue::Array(_) | DeValue::Table(_)), _) => {
            let kind = if other.is_array() { "list" } else { "table" };
            Err(at(value)(format!("`{}` takes {}, not a {kind}", flag.name, syntax.placeholder)))
        }
        _ => Ok(vec![placed(value)?]),
    }
}

fn items<'v, 'a>(value: &'v TomlValue<'a>) -> &'v [TomlValue<'a>] {
    value.get_ref().as_array().map_or(slice::from_ref(value), |list| list)
}

/// A number keeps its spelling, so that `shader-model = 6.10` is not 6.1.
fn scalar(value: &TomlValue) -> Result<String, Mistake> {
    match value.get_ref() {
        DeValue::String(text) => Ok(text.to_string()),
        DeValue::Boolean(truth) => Ok(truth.to_string()),
        DeValue::Float(number) => Ok(number.to_string()),
        DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
            .map(|number| number.to_string())
            .map_err(|_| at(value)("this number is too large".to_owned())),
        _ => Err(at(value)("expected a string, a number, `true` or `false`".to_owned())),
    }
}

/// The parser's own message, unless the cause is a character that only looks right.
fn syntax_error(text: &str, error: &toml::de::Error) -> Mistake {
    let span = error.span().unwrap_or_default();
    let (before, after) = text.split_at(text.floor_char_boundary(span.start));
    let start = before.rfind('\n').map_or(0, |at| at + 1);
    let line = &text[start..before.len() + after.find('\n').unwrap_or(after.len())];
    let impostor = line.char_indices().find_map(|(at, character)| {
        let cause = match character {
            '\u{a0}' | '\u{202f}' => "this is a no-break space; use a plain space",
            '‘' | '’' | '“' | '”' | '„' => "this is a curly quote; use `\"`",
            '\0' => "this looks like UTF-16 without a byte order mark; save the file as UTF-8",
            _ => return None,
        };
        Some(Mistake { at: start + at, message: cause.to_owned() })
    });
    impostor.unwrap_or_else(|| mistake(span, error.message().to_owned()))
}
