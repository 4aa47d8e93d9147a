//! The table of flags as data, from which the package makes its types and its command line.

use serde::Serialize;
use wgslc::flags::{FLAG_GROUPS, Flag, FlagGroup, Notation, ValueSyntax};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct FlagRow {
    name: &'static str,
    short: Option<char>,
    heading: &'static str,
    help: &'static str,
    repeats: bool,
    changes_module: bool,
    value: Option<FlagValue>,
    outputs: Vec<String>,
}

#[derive(Serialize)]
struct FlagValue {
    placeholder: &'static str,
    notation: &'static str,
    choices: &'static [&'static str],
}

pub fn describe() -> Vec<FlagRow> {
    let rows = |group: &'static FlagGroup| group.flags.iter().map(|flag| row(group, flag));
    FLAG_GROUPS.iter().flat_map(rows).collect()
}

fn row(group: &FlagGroup, flag: &Flag) -> FlagRow {
    let outputs = flag.scope.outputs.iter_names().map(|(name, _)| name.to_ascii_lowercase());
    FlagRow {
        name: flag.name,
        short: flag.short,
        heading: group.heading,
        help: flag.help,
        repeats: flag.repeats,
        changes_module: group.changes_module,
        value: flag.syntax().map(value),
        outputs: outputs.collect(),
    }
}

fn value(ValueSyntax { placeholder, notation }: ValueSyntax) -> FlagValue {
    let (notation, choices): (_, &[_]) = match notation {
        Notation::Word => ("word", &[]),
        Notation::Choice(choices) => ("choice", choices),
        Notation::Names => ("names", &[]),
        Notation::List => ("list", &[]),
        Notation::Pair => ("pair", &[]),
        Notation::Path => ("path", &[]),
        Notation::NamedPath => ("named-path", &[]),
    };
    FlagValue { placeholder, notation, choices }
}
