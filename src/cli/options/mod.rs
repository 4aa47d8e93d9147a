//! Lays flags over each other: the options file's, the command line's, then a shader's own.

mod arguments;
mod comments;
mod file;
mod layer;
mod words;

use std::path::{Path, PathBuf};

use clap::Args;
use wgslc::flags::{Change, FlagScope, Settings};

pub use comments::flags_in_comments;
pub use layer::Layer;

use super::Failure;
use super::format::Backend;
use super::idle_flags::{self, Job};
use arguments::TableArgs;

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
    flags: TableArgs,
}

/// A flag that the user wrote, for one target or for all.
pub struct GivenFlag<'a> {
    pub name: &'static str,
    pub scope: FlagScope,
    pub target: Option<Backend>,
    pub origin: FlagOrigin<'a>,
}

#[derive(Clone, Copy)]
pub enum FlagOrigin<'a> {
    CommandLine,
    File(&'a Path),
    Comment(&'a Path),
}

impl<'a> GivenFlag<'a> {
    /// A flag is given once, however many values it has.
    fn each_of(
        changes: &'a [Change],
        target: Option<Backend>,
        origin: FlagOrigin<'a>,
    ) -> impl Iterator<Item = Self> {
        let flags = changes.chunk_by(|a, b| a.flag.name == b.flag.name).map(|uses| uses[0].flag);
        flags.map(move |flag| Self { name: flag.name, scope: flag.scope, target, origin })
    }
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
        let scope = |[target, flags]: &[String; 2]| {
            words::parse(Some(Backend::named(target)?), flags, Path::new(""))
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

    /// A warning for each flag or key that none of `jobs` heeds. `own` is a flag of the command
    /// itself, which the table lacks.
    pub fn warnings(&self, own: Option<GivenFlag<'a>>, jobs: &[Job]) -> Vec<String> {
        let origin = FlagOrigin::CommandLine;
        let typed = own.into_iter().chain(GivenFlag::each_of(&self.args.flags.0, None, origin));
        let scoped = self.scoped.iter().flat_map(|layer| layer.given(origin));
        let keys = self.args.config.iter().flat_map(|path| {
            self.file.every_layer().flat_map(|layer| layer.given(FlagOrigin::File(path)))
        });
        let mut warnings = idle_flags::warnings(keys.chain(typed).chain(scoped), jobs);
        let absent = |key| format!("`--unset {key}` has no effect, as the file has no such key");
        warnings.extend(self.file.absent_keys.iter().map(absent));
        warnings
    }

    /// The settings for a target, or for what belongs to none, of a shader with its `own` flags.
    pub fn settings(&self, target: Option<Backend>, own: &[Layer]) -> Settings {
        let apply = |settings, layer: &Layer| layer.apply(settings, target);
        let mut settings = self.file.layers(target).fold(Settings::default(), apply);
        settings.apply(&self.args.flags.0);
        self.scoped.iter().chain(own).fold(settings, apply)
    }

    /// Whether the target has flags, such as `--feature`, that give it a module of its own.
    pub fn has_own_module(&self, target: Backend, own: &[Layer]) -> bool {
        let mut layers = self.scoped.iter().chain(own);
        self.file.changes_module(target)
            || layers
                .any(|layer| Backend::covers(layer.target, Some(target)) && layer.changes_module())
    }
}
