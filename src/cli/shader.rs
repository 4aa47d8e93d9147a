//! One input, loaded once for all the targets that share its sources and language.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::{Path, PathBuf};

use wgslc::{Diagnostics, Module};

use super::flags::Settings;
use super::format::Backend;
use super::options::{Layer, Layers};
use super::{Failure, load};

pub struct Shader<'a> {
    pub path: &'a Path,
    /// What diagnostics call it.
    pub name: String,
    /// The files that were read or looked for.
    pub read: Vec<PathBuf>,
    /// What `package::` stands for where no flag says, if not the shader's own folder.
    pub package_root: Option<PathBuf>,
    /// Whether it has been read as WESL, for any target.
    pub is_wesl: bool,
    layers: &'a Layers<'a>,
    own_flags: &'a [Layer],
    modules: BTreeMap<Option<Backend>, Module>,
}

impl<'a> Shader<'a> {
    pub fn new(path: &'a Path, name: String, layers: &'a Layers, own_flags: &'a [Layer]) -> Self {
        Self {
            path,
            name,
            read: vec![path.to_owned()],
            package_root: None,
            is_wesl: false,
            layers,
            own_flags,
            modules: BTreeMap::new(),
        }
    }

    pub fn settings(&self, target: Option<Backend>) -> Settings {
        self.layers.settings(target, self.own_flags)
    }

    pub fn module(&mut self, target: Option<Backend>) -> Result<&Module, Failure> {
        let owner = target.filter(|&target| self.layers.has_own_module(target, self.own_flags));
        Ok(match self.modules.entry(owner) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let mut settings = self.layers.settings(owner, self.own_flags);
                let root = &mut settings.sources.package_root;
                *root = root.take().or_else(|| self.package_root.clone());
                self.is_wesl |= load::is_wesl(self.path, &settings);
                entry.insert(load::load(self.path, &self.name, &settings, &mut self.read)?)
            }
        })
    }

    /// Whether it is valid but has no entry point, as a file that is there to be imported.
    pub fn is_library(&mut self, target: Option<Backend>) -> Result<bool, Failure> {
        Ok(self.module(target)?.entry_points().len() == 0)
    }

    pub fn warnings(&self) -> Vec<Diagnostics> {
        self.modules.values().map(|module| module.warnings().clone()).collect()
    }
}
