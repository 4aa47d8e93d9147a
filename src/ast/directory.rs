//! What each pipeline would otherwise search the whole module for.

use foldhash::HashMap;

use super::{GlobalId, OverrideId, Program};
use crate::base::Binding;

/// Made once for a module that has many entry points, so that each costs only what it uses.
#[derive(Debug)]
pub struct Directory {
    /// By name, the position of each.
    pub entry_points: HashMap<String, usize>,
    pub overrides: HashMap<String, OverrideId>,
    /// The resources that take one slot and share their binding with none of another kind.
    pub plain_resources: Vec<LikeResources>,
    /// The others, but only the first of those that are alike and share a binding.
    pub other_resources: Vec<GlobalId>,
    /// The distinct pairs of a texture and a sampler that entry points use, but for a texture's only
    /// pair if that does not compare. `None` if finding them takes too much work.
    pub samplings: Option<Vec<(GlobalId, GlobalId)>>,
}

/// Resources that differ in nothing that decides their slots, but for their bindings.
#[derive(Debug)]
pub struct LikeResources {
    pub example: GlobalId,
    /// In order, and distinct.
    pub bindings: Vec<Binding>,
}

impl Program {
    /// The position of the entry point called `name`.
    pub fn find_entry_point(&self, name: &str) -> Option<usize> {
        match &self.directory {
            Some(directory) => directory.entry_points.get(name).copied(),
            None => self.entry_point_names().position(|it| it == name),
        }
    }

    pub fn entry_point_names(&self) -> impl Iterator<Item = &str> {
        self.entry_points.iter().map(|entry| self.names.text(self.functions[entry.function].name))
    }

    /// What a host may call each override: its name, and its `@id` in decimal.
    pub fn override_keys(&self) -> HashMap<String, OverrideId> {
        let keys = self.overrides.iter().flat_map(|(id, declaration)| {
            let name = declaration.name.map(|name| self.names.text(name).to_owned());
            let number = declaration.id.map(|number| number.to_string());
            name.into_iter().chain(number).map(move |key| (key, id))
        });
        keys.collect()
    }
}
