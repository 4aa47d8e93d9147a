use std::collections::BTreeSet;
use std::ffi::OsStr;

use super::{Flag, FlagError, Notation, Settings};
use crate::base::Extension;

fn settings(uses: &[(&str, Option<&str>)]) -> Result<Settings, FlagError> {
    let mut settings = Settings::default();
    for (name, value) in uses {
        settings.apply(&Flag::named(name)?.parse(value.map(OsStr::new))?);
    }
    Ok(settings)
}

#[test]
fn no_two_flags_share_a_name_or_a_letter() {
    let mut seen = BTreeSet::new();
    for flag in Flag::all() {
        assert!(seen.insert(flag.name.to_owned()), "{flag}");
        assert!(flag.short.is_none_or(|letter| seen.insert(letter.to_string())), "{flag}");
    }
}

/// The help shows the placeholder, and the options file goes by the notation.
#[test]
fn placeholders_agree_with_notations() {
    for flag in Flag::all() {
        let Some(syntax) = flag.syntax() else { continue };
        let (shown, notation) = (syntax.placeholder, syntax.notation);
        let is_pair = matches!(notation, Notation::Pair | Notation::NamedPath);
        assert_eq!(shown.contains('='), is_pair, "{flag}");
        assert_eq!(shown.ends_with(",..."), notation == Notation::List, "{flag}");
        assert_eq!(shown.ends_with("FILE") || shown.ends_with("DIR"), flag.takes_path(), "{flag}");
        assert!(flag.repeats || !(is_pair || notation == Notation::Names), "{flag}");
    }
}

#[test]
fn later_values_replace_or_add() {
    let uses = [
        ("entry-point", Some("first")),
        ("entry-point", Some("second")),
        ("enable", Some("f16,subgroups")),
        ("enable", Some("int64")),
        ("simplify", None),
    ];
    let Settings { module, translation, .. } = settings(&uses).unwrap();
    assert_eq!(translation.entry_point.as_deref(), Some("second"));
    assert!(translation.simplify);
    let enabled = Vec::from_iter(module.enabled_extensions.iter());
    assert_eq!(enabled, [Extension::F16, Extension::Subgroups, Extension::Int64]);
}

#[test]
fn an_error_names_the_flag_and_what_it_takes() {
    for (name, value, message) in [
        ("simplfy", None, "there is no flag `--simplfy`; did you mean `--simplify`?"),
        ("simplify", Some("1"), "unexpected value '1' for '--simplify', which takes none"),
        ("budget", None, "a value is required for '--budget <UNITS>' but none was supplied"),
        (
            "clamp-depth",
            Some("far"),
            "invalid value 'far' for '--clamp-depth <RANGE>'; the values are unit, viewport",
        ),
        (
            "clip-w-location",
            Some("-1"),
            "invalid value '-1' for '--clip-w-location <LOCATION>': -1 is not in 0..=4294967295",
        ),
    ] {
        assert_eq!(settings(&[(name, value)]).err().unwrap().to_string(), message);
    }
}
