//! Lays flags over each other: the options file's, from its top to a variant's, then the command
//! line's, then a shader's own.

mod arguments;
mod comments;
mod file;
mod layer;
mod pattern;
mod tables;
mod words;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use clap::Args;
use wgslc::flags::{Change, FlagScope, Settings};

pub use comments::flags_in_comments;
pub use layer::Layer;

use super::Failure;
use super::format::Backend;
use super::idle_flags::{self, Job};
use arguments::TableArgs;
use tables::{DEFAULT_VARIANT, FlagTable, OptionsFile};

#[derive(Args)]
#[command(next_help_heading = "Sets of flags")]
pub struct OptionArgs {
    /// Take the flags below from a TOML file; the command line's own win
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,

    /// Ignore this key of the TOML file (repeatable)
    #[arg(long, value_name = "KEY", requires = "config", value_delimiter = ',')]
    unset: Vec<String>,

    /// Build only this variant of the TOML file; a shader that has none is `default` (repeatable)
    #[arg(long = "variant", value_name = "NAME", requires = "config", value_delimiter = ',')]
    variants: Vec<String>,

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
    file: OptionsFile,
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
        let file = file.unwrap_or_default();
        let known = file.tables.iter().filter_map(|table| table.variant.as_deref());
        let known = Vec::from_iter(known.chain([DEFAULT_VARIANT]));
        if let Some(name) = args.variants.iter().find(|name| !known.contains(&name.as_str())) {
            let hint =
                wgslc::flags::nearest(name, known).map(|it| format!("; did you mean `{it}`?"));
            let hint = hint.unwrap_or_default();
            return Err(Failure::Trouble(format!(
                "the options file has no variant `{name}`{hint}"
            )));
        }
        Ok(Self { file, args, scoped })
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
            self.file.entries().flat_map(|entry| entry.layer.given(FlagOrigin::File(path)))
        });
        let mut warnings = idle_flags::warnings(keys.chain(typed).chain(scoped), jobs);
        let absent = |key| format!("`--unset {key}` has no effect, as the file has no such key");
        warnings.extend(self.file.absent_keys.iter().map(absent));
        warnings
    }

    /// A warning for each section that is for none of `inputs`, nor for any other file.
    pub fn idle_sections<'p>(&self, inputs: impl Iterator<Item = &'p Path> + Clone) -> Vec<String> {
        let unused =
            self.file.patterns.iter().filter(|it| !inputs.clone().any(|path| it.matches(path)));
        let files = self.args.config.iter().map(|path| path.display());
        let idle = unused.filter(|pattern| pattern.is_in_vain());
        idle.flat_map(|it| {
            files.clone().map(move |file| format!("{file}: no file matches `{}`", it.written))
        })
        .collect()
    }

    /// What decides which files of a folder are inputs.
    pub fn search_settings(&self) -> Settings {
        let mut settings = self.select(None, None, &[]).settings(None);
        let inner = self.file.tables.iter().skip(1).flat_map(|table| &table.entries);
        for entry in inner.filter(|entry| entry.flag.name == "prepend") {
            settings.apply(&entry.layer.changes);
        }
        settings
    }

    pub fn has_variants(&self) -> bool {
        self.file.tables.iter().any(|table| table.variant.is_some())
    }

    /// Those that the file gives the shader. `None` is the default one.
    pub fn variants(&self, shader: &Path) -> Vec<Option<&str>> {
        let mut seen = BTreeSet::new();
        let tables = self.file.tables_of(Some(shader)).into_iter();
        let names = tables.filter_map(|it| it.variant.as_deref()).filter(|&name| seen.insert(name));
        let variants = Vec::from_iter(names.map(|name| (name != DEFAULT_VARIANT).then_some(name)));
        if variants.is_empty() { vec![None] } else { variants }
    }

    /// Those of the shader's variants that `--variant` leaves.
    pub fn chosen_variants(&self, shader: &Path) -> Vec<Option<&str>> {
        let (mut variants, chosen) = (self.variants(shader), &self.args.variants);
        variants.retain(|variant| {
            chosen.is_empty() || chosen.iter().any(|it| it == variant.unwrap_or(DEFAULT_VARIANT))
        });
        variants
    }

    /// The variant of a shader whose outputs the command line names.
    pub fn sole_variant(&self, shader: &Path) -> Result<Option<&str>, Failure> {
        match self.chosen_variants(shader)[..] {
            [only] => Ok(only),
            ref all if self.args.variants.is_empty() && all.contains(&None) => Ok(None),
            _ => {
                let names =
                    self.variants(shader).into_iter().map(|it| it.unwrap_or(DEFAULT_VARIANT));
                Err(Failure::Trouble(format!(
                    "choose one variant of `{}` with `--variant`, or use `--out-dir`; it has {}",
                    shader.display(),
                    Vec::from_iter(names).join(", ")
                )))
            }
        }
    }

    /// The layers of one variant of a shader that has its `own` flags.
    pub fn select(
        &'a self,
        shader: Option<&Path>,
        variant: Option<&str>,
        own: &'a [Layer],
    ) -> ShaderLayers<'a> {
        let (mut tables, variant) =
            (self.file.tables_of(shader), variant.unwrap_or(DEFAULT_VARIANT));
        tables.retain(|table| table.variant.as_ref().is_none_or(|name| name == variant));
        ShaderLayers { tables, typed: &self.args.flags.0, scoped: &self.scoped, own }
    }
}

/// The flags of one variant of one shader, in the order in which they apply.
pub struct ShaderLayers<'a> {
    tables: Vec<&'a FlagTable>,
    typed: &'a [Change],
    scoped: &'a [Layer],
    pub own: &'a [Layer],
}

impl ShaderLayers<'_> {
    /// The settings for a target, or for what belongs to none.
    pub fn settings(&self, target: Option<Backend>) -> Settings {
        let apply = |settings, layer: &Layer| layer.apply(settings, target);
        let standing = tables::standing_layers(&self.tables, target);
        let mut settings = standing.into_iter().fold(Settings::default(), apply);
        settings.apply(self.typed);
        self.scoped.iter().chain(self.own).fold(settings, apply)
    }

    /// Whether the target has flags, such as `--feature`, that give it a module of its own.
    pub fn has_own_module(&self, target: Backend) -> bool {
        let is_for = |layer: &Layer| Backend::covers(layer.target, Some(target));
        let mut entries = self.tables.iter().flat_map(|table| &table.entries);
        entries.any(|entry| is_for(&entry.layer) && entry.flag.changes_module())
            || self.scoped.iter().chain(self.own).any(|it| is_for(it) && it.changes_module())
    }

    /// Whether the file says to leave the shader out, for a target or for what belongs to none.
    pub fn skips(&self, target: Option<Backend>) -> bool {
        tables::is_skipped(&self.tables, target)
    }
}
