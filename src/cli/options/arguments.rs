//! Gives clap an argument for each flag of the library's table.

use std::ffi::OsStr;

use clap::builder::{
    PathBufValueParser, PossibleValuesParser, StringValueParser, TypedValueParser, ValueParser,
};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, ValueHint};
use wgslc::flags::{Change, FLAG_GROUPS, Flag, Notation};

/// What the flags that were given do, in the order of the table.
#[derive(Default)]
pub struct TableArgs(pub Vec<Change>);

impl Args for TableArgs {
    fn augment_args(command: Command) -> Command {
        FLAG_GROUPS.iter().fold(command, |command, group| {
            command.next_help_heading(group.heading).args(group.flags.iter().map(argument))
        })
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for TableArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut args = Self::default();
        args.update_from_arg_matches(matches).map(|()| args)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for flag in Flag::all() {
            if flag.syntax().is_some() {
                let uses = matches.get_many::<Vec<Change>>(flag.name).unwrap_or_default();
                self.0.extend(uses.flatten().cloned());
            } else if matches.get_flag(flag.name) {
                self.0.extend(flag.parse(None).expect("a switch needs no value"));
            }
        }
        Ok(())
    }
}

fn argument(flag: &'static Flag) -> Arg {
    let argument = Arg::new(flag.name).long(flag.name).short(flag.short).help(flag.help);
    let Some(syntax) = flag.syntax() else {
        let repeated = flag.repeats.then_some(flag.name);
        return argument.action(ArgAction::SetTrue).overrides_with_all(repeated);
    };
    let argument = argument
        .value_name(syntax.placeholder)
        .value_parser(value_parser(flag, syntax.notation))
        .value_delimiter((syntax.notation == Notation::Names).then_some(','))
        .value_hint(match syntax.notation {
            Notation::Path => ValueHint::AnyPath,
            _ => ValueHint::Unknown,
        });
    match flag.repeats {
        true => argument.action(ArgAction::Append).help(format!("{} (repeatable)", flag.help)),
        false => argument.action(ArgAction::Set),
    }
}

/// The flag parses its value. clap reads it first, so that it can list and suggest the choices.
fn value_parser(flag: &'static Flag, notation: Notation) -> ValueParser {
    let parse = move |text: &OsStr| flag.parse(Some(text)).map_err(|it| it.reason().to_owned());
    let parse_string = move |text: String| parse(text.as_ref());
    match notation {
        Notation::Choice(words) => PossibleValuesParser::new(words).try_map(parse_string).into(),
        Notation::Path => PathBufValueParser::new().try_map(move |it| parse(it.as_ref())).into(),
        Notation::Word
        | Notation::Names
        | Notation::List
        | Notation::Pair
        | Notation::NamedPath => StringValueParser::new().try_map(parse_string).into(),
    }
}
