//! How values are written, and the parsers that flags of several groups share.

use std::ffi::OsStr;
use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use strum::VariantNames;

use crate::base::Binding;

/// How a flag's value is written.
#[derive(Clone, Copy)]
pub struct ValueSyntax {
    /// What the help calls it, such as `NAME=DIR`.
    pub placeholder: &'static str,
    pub notation: Notation,
}

/// What a reader must know of a value to spell its own lists, tables and paths as text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    /// One name or number.
    Word,
    /// One of these words.
    Choice(&'static [&'static str]),
    /// `a,b`, which means the same as a use of the flag for each.
    Names,
    /// `a,b`, which is one value.
    List,
    /// `KEY=VALUE`.
    Pair,
    /// A file or a folder, relative to the file that gives it.
    Path,
    /// `NAME=PATH`, with such a path.
    NamedPath,
}

/// A syntax with its parser.
pub(super) struct ValueForm<T> {
    pub syntax: ValueSyntax,
    parser: ValueParser<T>,
}

enum ValueParser<T> {
    /// The error says what was expected.
    Text(fn(&str) -> Result<T, String>),
    /// A path need not be UTF-8.
    Path(fn(PathBuf) -> T),
}

impl<T> ValueForm<T> {
    pub const fn new(
        placeholder: &'static str,
        notation: Notation,
        parse: fn(&str) -> Result<T, String>,
    ) -> Self {
        Self { syntax: ValueSyntax { placeholder, notation }, parser: ValueParser::Text(parse) }
    }

    pub fn parse(&self, text: &OsStr) -> Result<T, String> {
        match self.parser {
            ValueParser::Text(parse) => parse(text.to_str().ok_or("expected UTF-8")?),
            ValueParser::Path(convert) => Ok(convert(text.into())),
        }
    }
}

pub(super) const fn word<T>(
    placeholder: &'static str,
    parse: fn(&str) -> Result<T, String>,
) -> ValueForm<T> {
    ValueForm::new(placeholder, Notation::Word, parse)
}

pub(super) const fn pair<K, V>(
    placeholder: &'static str,
    parse: fn(&str) -> Result<(K, V), String>,
) -> ValueForm<(K, V)> {
    ValueForm::new(placeholder, Notation::Pair, parse)
}

/// One of the library's enumerations, by name.
pub(super) const fn choice<T>(placeholder: &'static str) -> ValueForm<T>
where
    T: VariantNames + FromStr<Err: Display>,
{
    ValueForm::new(placeholder, Notation::Choice(T::VARIANTS), from_str)
}

pub(super) const fn path(placeholder: &'static str) -> ValueForm<PathBuf> {
    let syntax = ValueSyntax { placeholder, notation: Notation::Path };
    ValueForm { syntax, parser: ValueParser::Path(|path| path) }
}

pub(super) fn from_str<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.to_string())
}

/// A number of an unsigned type narrower than 64 bits. The error gives its range.
pub(super) fn unsigned<T: TryFrom<i64>>(text: &str) -> Result<T, String> {
    let (number, most) = (from_str::<i64>(text)?, (1u64 << (8 * size_of::<T>())) - 1);
    T::try_from(number).map_err(|_| format!("{number} is not in 0..={most}"))
}

pub(super) fn binding(text: &str) -> Result<Binding, String> {
    let expected = "expected GROUP:BINDING, as in 0:1";
    let (group, binding) = split(text, ':', from_str, from_str).ok_or(expected)?;
    Ok(Binding { group, binding })
}

/// What stands on either side of the first `separator`, if both parse.
pub(super) fn split<A, B>(
    text: &str,
    separator: char,
    before: fn(&str) -> Result<A, String>,
    after: fn(&str) -> Result<B, String>,
) -> Option<(A, B)> {
    let (first, second) = text.split_once(separator)?;
    before(first).ok().zip(after(second).ok())
}

/// The items of a [`Notation::List`], where `none` is the empty one.
pub(super) fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').filter(|item| !matches!(*item, "none" | ""))
}

pub(super) fn binding_index(text: &str) -> Result<(Binding, u16), String> {
    let expected = "expected GROUP:BINDING=INDEX, with an index below 65536, as in 0:1=5";
    Ok(split(text, '=', binding, from_str).ok_or(expected)?)
}
