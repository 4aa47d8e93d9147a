//! Makes a module as the flags say, for a binding whose host hands over every text.

use super::Settings;
use crate::diagnostics::{Diagnostics, Source};
use crate::link::ModuleLoader;
use crate::module::Module;
use crate::preprocess::{IncludeLoader, IncludeSet, PreprocessorOptions, preprocess};

impl Settings {
    /// The sources share one scope, unless the preprocessor or WESL is on. Then the first is the
    /// input, and it may include or import the others by their names.
    pub fn link(&self, sources: &[Source]) -> Result<Module, Diagnostics> {
        let folders = Vec::from_iter(self.sources.include_dirs.iter().filter_map(|it| it.to_str()));
        self.link_with(sources, &mut IncludeSet::new(sources, &folders))
    }

    /// Like [`Self::link`], but `includes` gives the files that are included.
    pub fn link_with(
        &self,
        sources: &[Source],
        includes: &mut dyn IncludeLoader,
    ) -> Result<Module, Diagnostics> {
        let preprocessor = self.preprocessor();
        if preprocessor.is_none() && !self.sources.is_wesl {
            return Module::from_sources(sources, &self.module);
        }
        let mut modules = ModuleSet { sources, preprocessor, includes };
        let root = Vec::from_iter(sources.first().map(|it| modules.expand(it)).transpose()?);
        match self.sources.is_wesl {
            true => Module::from_wesl(&root, &self.sources.wesl, &mut modules, &self.module),
            false => Module::from_sources(&root, &self.module),
        }
    }
}

/// WESL modules whose names are their paths, such as `package::lights`.
struct ModuleSet<'a> {
    sources: &'a [Source],
    preprocessor: Option<PreprocessorOptions>,
    includes: &'a mut dyn IncludeLoader,
}

impl ModuleSet<'_> {
    fn expand(&mut self, source: &Source) -> Result<Source, Diagnostics> {
        match &self.preprocessor {
            Some(options) => preprocess(std::slice::from_ref(source), options, self.includes),
            None => Ok(source.clone()),
        }
    }
}

impl ModuleLoader for ModuleSet<'_> {
    fn load(&mut self, path: &[&str]) -> Result<Option<Source>, String> {
        let found = self.sources.iter().find(|it| it.name().split("::").eq(path.iter().copied()));
        found.map(|source| self.expand(source).map_err(|errors| errors.to_string())).transpose()
    }
}
