//! Lays flags over each other: the options file's, the command line's, then a shader's own.

mod comments;
mod file;
mod layer;

use std::path::{Path, PathBuf};

use clap::Args;

pub use comments::flags_in_comments;
pub use layer::{Layer, given_names};

use super::Failure;
use super::flags::{Flags, Settings};
use super::format::Backend;
use super::idle_flags::{self, Job};
use layer::FlagParser;

#[derive(Args)]
#[command(next_help_heading = "Sets of flags")]
pub struct OptionArgs {
    /// Take the flags below from a TOML file; the command line's own win
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,

    /// Ignore this key of the TOML file (repeatable)
    #[arg(long, value_name = "KEY", requires = "config", value_delimiter = ',')]
    unset: Vec<String>,

    /// Give flags to one target, as in --for msl '--bind 0:1=5' (repeatable)
    #[arg(long = "for", num_args = 2, value_names = ["TARGET", "FLAGS"], allow_hyphen_values = true)]
    scoped: Vec<String>,

    #[command(flatten)]
    flags: Flags,

    /// The long names of all the flags on the command line.
    #[arg(skip)]
    pub given: Vec<String>,
}

/// A flag that the user wrote, for one target or for all.
pub struct Given<'a> {
    pub name: &'a str,
    pub target: Option<Backend>,
    pub origin: Origin<'a>,
}

#[derive(Clone, Copy)]
pub enum Origin<'a> {
    CommandLine,
    File(&'a Path),
    Comment(&'a Path),
}

/// All that the command line and its file say about how to compile.
pub struct Layers<'a> {
    file: file::OptionsFile,
    args: &'a OptionArgs,
    scoped: Vec<Layer>,
}

impl<'a> Layers<'a> {
    pub fn new(args: &'a OptionArgs) -> Result<Self, Failure> {
        let file = args.config.as_ref().map(|path| file::read(path, &args.unset)).transpose()?;
        let scope = |[target, words]: &[String; 2]| {
            FlagParser::new(Path::new("")).line(Some(Backend::named(target)?), words)
        };
        let scoped = args.scoped.as_chunks().0.iter().map(scope).collect::<Result<_, _>>();
        let scoped =
            scoped.map_err(|message| Failure::Trouble(format!("in `--for`: {message}")))?;
        Ok(Self { file: file.unwrap_or_default(), args, scoped })
    }

    /// The targets that the file names.
    pub fn targets(&self) -> &[Backend] {
        &self.file.targets
    }

    /// A warning for each flag or key that none of `jobs` heeds.
    pub fn warnings(&self, jobs: &[Job]) -> Vec<String> {
        let origin = Origin::CommandLine;
        let typed = self.args.given.iter().map(|name| Given { name, target: None, origin });
        let scoped = self.scoped.iter().flat_map(|layer| layer.given(origin));
        let keys = self.args.config.iter().flat_map(|path| {
            self.file.every_layer().flat_map(|layer| layer.given(Origin::File(path)))
        });
        let mut warnings = idle_flags::warnings(keys.chain(typed).chain(scoped), jobs);
        let absent = |key| format!("`--unset {key}` has no effect, as the file has no such key");
        warnings.extend(self.file.absent_keys.iter().map(absent));
        warnings
    }

    /// The settings for a target, or for what belongs to none, of a shader with its `own` flags.
    pub fn settings(&self, target: Option<Backend>, own: &[Layer]) -> Settings {
        let apply = |settings, layer: &Layer| layer.apply(settings, target);
        let settings = self.file.layers(target).fold(Settings::default(), apply);
        self.scoped.iter().chain(own).fold(settings.with(&self.args.flags), apply)
    }

    /// Whether the target has flags, such as `--feature`, that give it a module of its own.
    pub fn has_own_module(&self, target: Backend, own: &[Layer]) -> bool {
        let mut layers = self.file.every_layer().chain(&self.scoped).chain(own);
        layers.any(|layer| layer.target == Some(target) && layer.changes_module)
    }
}
