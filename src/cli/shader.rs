//! One input, loaded once for all the targets that share its sources and language.

use std::collections::BTreeMap;
use std::path::Path;

use wgslc::flags::{Flag, Settings, describes_pipeline};
use wgslc::{Diagnostics, Module, Options};

use super::census::Census;
use super::format::{Backend, Format};
use super::idle_flags::Job;
use super::load::{FileNamer, InputLoader, LoadTrail};
use super::options::ShaderLayers;
use super::{Failure, input, load};

pub struct InputShader<'a> {
    pub path: &'a Path,
    /// What diagnostics call it.
    pub name: String,
    pub trail: LoadTrail,
    /// The folder that it was found in, which `package::` stands for and includes may reach.
    pub tree: Option<&'a Path>,
    /// Whether it has been read as WESL, for any target.
    pub is_wesl: bool,
    /// Set for one shader among many, which need not have all that their flags name.
    pub census: Option<Census>,
    pub layers: ShaderLayers<'a>,
    modules: BTreeMap<Option<Backend>, Result<Module, Failure>>,
    pipeline_warnings: Diagnostics,
}

impl<'a> InputShader<'a> {
    pub fn new(path: &'a Path, name: String, layers: ShaderLayers<'a>) -> Self {
        Self {
            path,
            name,
            trail: LoadTrail { read: vec![path.to_owned()], ..LoadTrail::default() },
            tree: None,
            is_wesl: false,
            census: None,
            layers,
            modules: BTreeMap::new(),
            pipeline_warnings: Diagnostics::default(),
        }
    }

    pub fn settings(&self, target: Option<Backend>) -> Settings {
        self.layers.settings(target)
    }

    /// With no `format`, the shader is only checked.
    pub fn job(&self, format: Option<Format>) -> Job {
        Job::new(self.path, format, self.settings(format.and_then(Format::backend)))
    }

    /// Completes `settings` with the files that they name. For one shader among many, drops the
    /// overrides that it lacks, and says whether it has the entry point.
    pub fn fit(
        &mut self,
        target: Option<Backend>,
        settings: &mut Settings,
    ) -> Result<bool, Failure> {
        self.read_vertex_layout(settings)?;
        self.module(target)?;
        let module = self.modules[&self.owner(target)].as_ref().map_err(Failure::clone)?;
        let own =
            self.layers.own.iter().fold(Settings::default(), |it, layer| layer.apply(it, target));
        let fit =
            |census: &mut Census| census.fit(&mut settings.translation, &own.translation, module);
        Ok(self.census.as_mut().is_none_or(fit))
    }

    fn read_vertex_layout(&mut self, settings: &mut Settings) -> Result<(), Failure> {
        let Some(path) = settings.sources.vertex_layout.take() else { return Ok(()) };
        self.trail.read.push(path.clone());
        let text = input::read_text(&path)?;
        let change = Flag::find("pull-vertices").and_then(|flag| flag.parse_contents(&text));
        let malformed = |reason| Failure::Trouble(format!("{}: {reason}", path.display()));
        settings.apply(change.transpose().map_err(malformed)?.as_slice());
        Ok(())
    }

    /// Does nothing unless the options say something about a pipeline.
    pub fn check_pipeline(&mut self, options: &Options) -> Result<(), Failure> {
        if describes_pipeline(options) {
            self.pipeline_warnings = self.module(None)?.check_pipeline(options)?;
        }
        Ok(())
    }

    pub fn module(&mut self, target: Option<Backend>) -> Result<&Module, Failure> {
        let owner = self.owner(target);
        if !self.modules.contains_key(&owner) {
            let settings = self.settings(owner);
            self.is_wesl |= load::is_wesl(self.path, &settings);
            let module = self.loader(&settings).module();
            if let Some(census) = &mut self.census {
                census.is_partial |= module.is_err();
            }
            self.modules.insert(owner, module);
        }
        self.modules[&owner].as_ref().map_err(Failure::clone)
    }

    pub fn loader<'s>(&'s mut self, settings: &'s Settings) -> InputLoader<'s> {
        let namer = FileNamer { path: self.path, name: &self.name };
        InputLoader { namer, tree: self.tree, settings, trail: &mut self.trail }
    }

    /// The target, if it has a module of its own.
    fn owner(&self, target: Option<Backend>) -> Option<Backend> {
        target.filter(|&target| self.layers.has_own_module(target))
    }

    /// Whether it is valid but has no entry point, as a file that is there to be imported.
    pub fn is_library(&mut self, target: Option<Backend>) -> Result<bool, Failure> {
        Ok(self.module(target)?.entry_points().len() == 0)
    }

    pub fn warnings(&self) -> Vec<Diagnostics> {
        self.modules
            .values()
            .flatten()
            .map(Module::warnings)
            .chain(&self.trail.remarks)
            .chain([&self.pipeline_warnings])
            .cloned()
            .collect()
    }
}
