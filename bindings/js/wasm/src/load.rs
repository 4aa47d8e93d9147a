//! Makes a module of the input, asking the host for the files that it brings in.

use std::path::Path;

use serde::Serialize;
use wgslc::flags::Settings;
use wgslc::{Diagnostics, Include, IncludeLoader, Module, ModuleLoader, Source};

use crate::host;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Question<'a> {
    /// Each candidate is a folder, or none for that of `from`, and a path to look for there.
    Include {
        from: &'a str,
        candidates: Vec<(Option<&'a Path>, String)>,
    },
    Module {
        path: &'a [&'a str],
    },
    List {
        path: &'a [&'a str],
    },
}

pub struct HostFiles<'a>(pub &'a Settings);

impl HostFiles<'_> {
    pub fn module(
        &mut self,
        sources: &[Source],
        root_module: Option<&str>,
    ) -> Result<Module, Diagnostics> {
        let settings = self.0;
        let expanded = self.expand(sources)?;
        let sources = expanded.as_ref().map_or(sources, std::slice::from_ref);
        match (root_module, sources) {
            (Some(root_module), _) => {
                let mut wesl = settings.sources.wesl.clone();
                wesl.root_module = root_module.to_owned();
                Module::from_wesl(sources, &wesl, self, &settings.module)
            }
            (None, [only]) if expanded.is_none() => {
                Module::with_options(only.name(), only.text(), &settings.module)
            }
            (None, _) => Module::from_sources(sources, &settings.module),
        }
    }

    /// `None` if the preprocessor is off.
    pub fn expand(&mut self, sources: &[Source]) -> Result<Option<Source>, Diagnostics> {
        self.0.preprocessor().map(|options| wgslc::preprocess(sources, &options, self)).transpose()
    }
}

/// The host answers with the file's name, and its text follows.
fn ask_for_file(question: &Question) -> Result<Option<Source>, String> {
    let name = host::ask::<Result<Option<String>, String>>(question)?;
    Ok(name.map(|name| Source::new(name, host::receive_text())))
}

impl IncludeLoader for HostFiles<'_> {
    fn load(&mut self, include: &Include) -> Result<Option<Source>, String> {
        let folders = self.0.sources.include_dirs.iter().map(|folder| Some(folder.as_path()));
        let candidates = include.candidates(None, &Vec::from_iter(folders));
        ask_for_file(&Question::Include { from: include.from, candidates })
    }
}

impl ModuleLoader for HostFiles<'_> {
    fn load(&mut self, path: &[&str]) -> Result<Option<Source>, String> {
        let Some(source) = ask_for_file(&Question::Module { path })? else { return Ok(None) };
        let expanded = self.expand(std::slice::from_ref(&source)).map_err(|it| it.to_string())?;
        Ok(expanded.or(Some(source)))
    }

    fn list(&mut self, path: &[&str]) -> Vec<String> {
        host::ask(&Question::List { path })
    }
}
