//! The way into the library: check a module once, then compile it for any number of pipelines.

use std::sync::Arc;

use wgslc_syntax::tree::Tree;

use crate::ast::Program;
#[cfg(feature = "wgsl")]
use crate::backends::wgsl::{self, WgslOptions};
use crate::backends::{self, Output};
use crate::budget::Budget;
use crate::diagnostics::{Diagnostics, ErrorCode, Problem, Source, Sources};
use crate::link::{self, ModuleLoader, WeslOptions};
#[cfg(feature = "host-code")]
use crate::options::{HostCodeOptions, HostLanguage};
use crate::options::{ModuleOptions, Options, Target};
use crate::reflect::{self, Reflection};
use crate::types::Stage;
use crate::{limits, lint, resolve, specialize, transform};

static STANDARD: ModuleOptions = ModuleOptions::DEFAULT;

/// A valid WGSL module. It never changes, so many threads can compile it at once.
#[derive(Debug)]
pub struct Module {
    sources: Arc<Sources>,
    pub(crate) program: Program,
    /// Kept for `to_wgsl` where parsing the text again would not give it.
    linked: Option<Box<Tree>>,
    /// `None` for the default, which most have.
    options: Option<Box<ModuleOptions>>,
    warnings: Diagnostics,
}

impl Module {
    /// The most bytes that a module's sources may have together. A host need not read a longer file.
    pub const MOST_SOURCE_BYTES: usize = limits::SOURCE_BYTES.most as usize;

    /// Checks `source` as WebGPU's `createShaderModule` does. Diagnostics call it `name`.
    pub fn new(name: &str, source: &str) -> Result<Self, Diagnostics> {
        Self::with_options(name, source, &STANDARD)
    }

    /// Like [`Self::new`], for a device that has only some extensions, or with other severities.
    pub fn with_options(
        name: &str,
        source: &str,
        options: &ModuleOptions,
    ) -> Result<Self, Diagnostics> {
        if let Err(problem) = limits::SOURCE_BYTES.check(source.len(), None) {
            return Err(Diagnostics::new([problem], &Arc::default()));
        }
        let (tree, syntax_errors) = wgslc_syntax::parse(source);
        let problems = syntax_errors.into_iter().map(Problem::from).collect();
        Self::check(Arc::new(Sources::new(name, source)), &tree, problems, options)
    }

    /// Checks several WGSL sources as one module. They share one scope, and each holds whole
    /// declarations, after any directives of its own.
    pub fn from_sources(sources: &[Source], options: &ModuleOptions) -> Result<Self, Diagnostics> {
        Self::link(options, |text, problems| link::join(sources, text, problems))
    }

    /// Checks the WESL module that `root` makes up, with what it uses of the modules that `loader`
    /// gives.
    ///
    /// ```
    /// use wgslc::{Module, ModuleOptions, Source, WeslOptions};
    ///
    /// let root = "import package::sizes::WIDTH; @compute @workgroup_size(WIDTH) fn main() {}";
    /// let sizes = "@if(wide) const WIDTH = 256; @else const WIDTH = 64;";
    /// let mut loader = |path: &[&str]| {
    ///     (path == ["package", "sizes"]).then(|| Source::new("sizes.wesl", sizes))
    /// };
    /// let mut wesl = WeslOptions::default();
    /// wesl.features.insert("wide".to_owned());
    ///
    /// let root = [Source::new("main.wesl", root)];
    /// let module = Module::from_wesl(&root, &wesl, &mut loader, &ModuleOptions::default())?;
    /// assert!(module.to_wgsl(&Default::default()).contains("const WIDTH = 256;"));
    /// # Ok::<(), wgslc::Diagnostics>(())
    /// ```
    pub fn from_wesl(
        root: &[Source],
        wesl: &WeslOptions,
        loader: &mut dyn ModuleLoader,
        options: &ModuleOptions,
    ) -> Result<Self, Diagnostics> {
        Self::link(options, |text, problems| link::link(root, wesl, loader, text, problems))
    }

    fn link(
        options: &ModuleOptions,
        link: impl FnOnce(&mut Sources, &mut Vec<Problem>) -> Result<Tree, Problem>,
    ) -> Result<Self, Diagnostics> {
        let (mut sources, mut problems) = (Sources::default(), Vec::new());
        let tree = link(&mut sources, &mut problems)
            .map_err(|problem| Diagnostics::new([problem], &Arc::default()))?;
        let module = Self::check(Arc::new(sources), &tree, problems, options)?;
        Ok(Self { linked: cfg!(feature = "wgsl").then(|| Box::new(tree)), ..module })
    }

    fn check(
        sources: Arc<Sources>,
        tree: &Tree,
        mut problems: Vec<Problem>,
        options: &ModuleOptions,
    ) -> Result<Self, Diagnostics> {
        let budget = Budget::new(options.budget, sources.written_len());
        let (program, severities) =
            resolve::resolve(&sources, tree, options, &budget, &mut problems);
        if options.lint && !budget.is_exhausted() && !problems.iter().any(Problem::is_error) {
            lint::check(&sources, tree, &program, &severities, options, &budget, &mut problems);
        }
        problems.extend(budget.check().err());
        let diagnostics = Diagnostics::new(problems, &sources);
        if diagnostics.has_errors() {
            return Err(diagnostics);
        }
        let options = (*options != STANDARD).then(|| Box::new(options.clone()));
        Ok(Self { sources, program, linked: None, options, warnings: diagnostics })
    }

    /// The warnings and notes about the module.
    pub fn warnings(&self) -> &Diagnostics {
        &self.warnings
    }

    /// The name and stage of each entry point, in source order.
    pub fn entry_points(&self) -> impl ExactSizeIterator<Item = (&str, Stage)> {
        let Program { names, functions, entry_points, .. } = &self.program;
        entry_points.iter().map(|entry| (names.text(functions[entry.function].name), entry.stage))
    }

    /// The name and the `@id` of each override.
    pub fn overrides(&self) -> impl Iterator<Item = (&str, Option<u16>)> {
        let Program { names, overrides, .. } = &self.program;
        overrides.items().iter().filter_map(|it| Some((names.text(it.name?), it.id)))
    }

    /// Holds the entry points that `options` choose to its overrides and limits, for no target.
    /// An override may lack its value. If a size then is unknown, a warning says that the entry
    /// point could not be held to the limits.
    pub fn check_pipeline(&self, options: &Options) -> Result<Diagnostics, Diagnostics> {
        specialize::check_pipeline(&self.program, options, &self.budget(options))
            .map(|warnings| Diagnostics::new(warnings, &self.sources))
            .map_err(|problem| self.diagnose([problem]))
    }

    /// Translates the module for one pipeline. An error is one of pipeline creation, or something
    /// that the target cannot express.
    pub fn compile(&self, target: Target, options: &Options) -> Result<Output, Diagnostics> {
        let outcome = match options.auto_versions.iter().position(|it| it.is_of(target)) {
            None => self.translate(target, options),
            Some(first) => self.try_versions(target, options, first),
        };
        outcome.map_err(|problem| self.diagnose([problem]))
    }

    /// Only a backend knows what each version lacks, so each is tried, from the one at `first` on.
    /// If all refuse, the last one says best why.
    fn try_versions(
        &self,
        target: Target,
        options: &Options,
        first: usize,
    ) -> Result<Output, Problem> {
        let mut fixed = options.clone();
        let mut attempt = |version| {
            fixed.set_version(version);
            self.translate(target, &fixed).map(|output| Output { version: Some(version), ..output })
        };
        let later = options.auto_versions[first + 1..].iter().filter(|it| it.is_of(target));
        later.fold(attempt(options.auto_versions[first]), |outcome, &version| match outcome {
            Err(problem) if may_depend_on_version(&problem) => attempt(version),
            outcome => outcome,
        })
    }

    fn translate(&self, target: Target, options: &Options) -> Result<Output, Problem> {
        let options = &*options.with_preset_implied(target);
        specialize::specialize(&self.program, options, self.budget(options)).and_then(
            |mut shader| {
                backends::refuse_unsupported(&shader, target)?;
                shader.debug_sources = options.debug_info.then(|| Arc::clone(&self.sources));
                shader.strip_names = options.strip_names;
                shader.external_textures = options.external_textures;
                transform::run_common_passes(&mut shader, options)?;
                backends::compile(&self.program, shader, target, options)
            },
        )
    }

    /// Describes the module's interface. `options` may choose one entry point, and give the
    /// overrides that workgroup sizes depend on.
    pub fn reflect(&self, options: &Options) -> Result<Reflection, Diagnostics> {
        reflect::describe(&self.program, options, &self.budget(options))
            .map_err(|problem| self.diagnose([problem]))
    }

    /// The module's structures, constants and bindings in the host's `language`. `options` are as
    /// for [`Self::reflect`].
    #[cfg(feature = "host-code")]
    pub fn host_code(
        &self,
        language: HostLanguage,
        style: &HostCodeOptions,
        options: &Options,
    ) -> Result<String, Diagnostics> {
        let budget = self.budget(options);
        reflect::describe(&self.program, options, &budget)
            .and_then(|reflection| crate::host_code::write(&reflection, language, style, &budget))
            .map_err(|problem| self.diagnose([problem]))
    }

    /// The units of work that a translation or a reflection may take unless [`Options::budget`] is
    /// set. It grows with the size of the source.
    pub fn default_budget(&self) -> u64 {
        Budget::default_limit(self.sources.written_len())
    }

    pub(crate) fn diagnose(&self, problems: impl IntoIterator<Item = Problem>) -> Diagnostics {
        Diagnostics::new(problems, &self.sources)
    }

    pub(crate) fn budget(&self, options: &Options) -> Budget {
        Budget::new(options.budget, self.sources.written_len())
    }

    /// The module as one standard WGSL text that means the same and has the same interface, without
    /// its comments.
    #[cfg(feature = "wgsl")]
    pub fn to_wgsl(&self, options: &WgslOptions) -> String {
        let checked_with = self.options.as_deref().unwrap_or(&STANDARD);
        wgsl::write(&self.sources, self.linked.as_deref(), &self.program, checked_with, options)
    }
}

/// WebGL has limits that later versions lack, but no version mends a budget that has run out.
fn may_depend_on_version(problem: &Problem) -> bool {
    use ErrorCode::{LimitExceeded, MissingFeature, UnsupportedByTarget};
    matches!(problem.0.code, UnsupportedByTarget | MissingFeature | LimitExceeded)
        && !Budget::is_cause_of(problem)
}
