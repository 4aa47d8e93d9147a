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
use super::pattern::ShaderPattern;
use super::tables::{FileEntry, FlagTable, OptionsFile};
use crate::cli::args::Args;
use crate::cli::format::Backend;
use crate::cli::{Failure, input};

/// The newest version of the file that can be read. Every earlier one must keep its meaning.
const VERSION: u32 = 1;
const MOST_BYTES: usize = 1 << 20;

/// The keys that are no flags, besides the targets' names.
const TOP_KEYS: [&str; 3] = ["version", "target", "shader"];
const TABLE_KEYS: [&str; 2] = ["variant", "skip"];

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
    let mut file = reader.file;
    let is_absent = |&key: &&String| file.entries().all(|entry| entry.flag.name != key);
    file.absent_keys = unset.iter().filter(is_absent).cloned().collect();
    for table in &mut file.tables {
        table.entries.retain(|entry| unset.iter().all(|key| key != entry.flag.name));
        table.entries.sort_by_key(|entry| entry.layer.target);
        table.skips.sort_unstable();
    }
    file.tables.sort_by_key(|table| (table.variant.is_some(), table.section));
    Ok(file)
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
        let mut top = FlagTable::default();
        for (key, value) in in_written_order(table) {
            match &**key.get_ref() {
                "version" => {}
                "target" => {
                    let named = |item| Backend::named(&scalar(item)?).map_err(at(item));
                    self.file.targets = items(value).iter().map(named).collect::<Result<_, _>>()?;
                }
                "shader" => named_tables(key, value, "[shader.\"sky/*.wgsl\"]")?
                    .into_iter()
                    .try_for_each(|(glob, keys)| self.section(glob, keys))?,
                _ => self.key(&mut top, key, value)?,
            }
        }
        self.file.tables.push(top);
        Ok(())
    }

    fn section(&mut self, glob: &TomlKey, keys: &DeTable) -> Result<(), Mistake> {
        let section = Some(self.file.patterns.len());
        self.file.patterns.push(ShaderPattern::new(glob.get_ref(), self.folder).map_err(at(glob))?);
        self.table(FlagTable { section, ..FlagTable::default() }, keys)
    }

    fn table(&mut self, mut table: FlagTable, keys: &DeTable) -> Result<(), Mistake> {
        in_written_order(keys).try_for_each(|(key, value)| self.key(&mut table, key, value))?;
        self.file.tables.push(table);
        Ok(())
    }

    fn key(
        &mut self,
        table: &mut FlagTable,
        key: &TomlKey,
        value: &TomlValue,
    ) -> Result<(), Mistake> {
        match (&**key.get_ref(), key.get_ref().parse(), value.get_ref()) {
            ("variant", ..) if table.variant.is_none() => {
                for (name, keys) in named_tables(key, value, "[variant.NAME]")? {
                    let (section, variant) = (table.section, Some(variant_name(name)?));
                    self.table(FlagTable { section, variant, ..FlagTable::default() }, keys)?;
                }
                Ok(())
            }
            (_, Ok(target), DeValue::Table(keys)) => in_written_order(keys)
                .try_for_each(|(key, value)| self.entry(table, Some(target), key, value)),
            (name, Ok(_), _) => Err(at(key)(format!("`{name}` is a table, written `[{name}]`"))),
            _ => self.entry(table, None, key, value),
        }
    }

    fn entry(
        &self,
        table: &mut FlagTable,
        target: Option<Backend>,
        key: &TomlKey,
        value: &TomlValue,
    ) -> Result<(), Mistake> {
        let name = key.get_ref();
        let not_a_switch = || at(value)(format!("`{name}` is `true` or `false`"));
        if name == "skip" {
            table.skips.push((target, value.get_ref().as_bool().ok_or_else(not_a_switch)?));
            return Ok(());
        }
        let flag = Flag::find(name).ok_or_else(|| at(key)(unknown_key(name)))?;
        let uses = match (flag.syntax(), value.get_ref().as_bool()) {
            (Some(syntax), _) => (values(flag, syntax, value)?.into_iter())
                .map(|(span, text)| (span, Some(rebase(flag, &text, self.folder))))
                .collect(),
            (None, Some(is_on)) => Vec::from_iter(is_on.then(|| (value.span(), None))),
            (None, None) => return Err(not_a_switch()),
        };
        let is_off = flag.syntax().is_none() && uses.is_empty();
        let mut changes = Vec::new();
        for (span, text) in uses {
            let parsed = flag.parse(text.as_deref());
            changes.extend(parsed.map_err(|error| mistake(span, error.to_string()))?);
        }
        table.entries.push(FileEntry { flag, layer: Layer { target, changes }, is_off });
        Ok(())
    }
}

/// The tables within the table `value`, which `example` shows one of.
fn named_tables<'t, 'a>(
    key: &TomlKey,
    value: &'t TomlValue<'a>,
    example: &str,
) -> Result<Vec<(&'t TomlKey<'a>, &'t DeTable<'a>)>, Mistake> {
    let message = || format!("`{}` holds only tables, written as in `{example}`", key.get_ref());
    let tables = in_written_order(value.get_ref().as_table().ok_or_else(|| at(key)(message()))?);
    let as_table = |(name, item): (&'t TomlKey<'a>, &'t TomlValue<'a>)| {
        Ok((name, item.get_ref().as_table().ok_or_else(|| at(name)(message()))?))
    };
    tables.map(as_table).collect()
}

/// It becomes a part of files' names.
fn variant_name(key: &TomlKey) -> Result<String, Mistake> {
    let name = key.get_ref().to_string();
    match !name.is_empty() && name.chars().all(|it| it.is_alphanumeric() || "_-".contains(it)) {
        true => Ok(name),
        false => Err(at(key)("a variant's name has only letters, digits, `_` and `-`".to_owned())),
    }
}

fn unknown_key(key: &str) -> String {
    let top = TOP_KEYS.iter().chain(&TABLE_KEYS).chain(Backend::VARIANTS).copied();
    if TOP_KEYS.contains(&key) {
        return format!("`{key}` belongs at the top of the file, outside any table");
    }
    if top.clone().any(|name| name == key) {
        return format!(
            "`{key}` cannot stand here; tables nest in the order `shader`, `variant`, target"
        );
    }
    if key == "wgsl" {
        return "there is no table `wgsl`, and a glob needs quotes, as in `[shader.\"a.wgsl\"]`"
            .to_owned();
    }
    if Args::command().get_arguments().any(|flag| flag.get_long() == Some(key)) {
        return format!("`--{key}` is given on the command line only");
    }
    match wgslc::flags::nearest(key, Flag::all().map(|flag| flag.name).chain(top)) {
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
