//! Many shaders share one set of flags, so an entry point or an override need only be in one.

use std::collections::BTreeSet;

use wgslc::flags::nearest;
use wgslc::{Module, Options};

use super::Failure;
use super::messages::MessageLog;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum NameKind {
    EntryPoint,
    Override,
}

/// The names that the flags ask for, and those that some shaders have.
#[derive(Default)]
pub struct Census {
    wanted: BTreeSet<(NameKind, String)>,
    declared: BTreeSet<(NameKind, String)>,
    /// Whether a shader was rejected, and so might have any name.
    pub is_partial: bool,
}

impl Census {
    /// Takes the overrides that `module` lacks out of `options`, and says whether it has the entry
    /// point. What the shader asks for itself, in `own`, is left for the compiler to refuse.
    pub fn fit(&mut self, options: &mut Options, own: &Options, module: &Module) -> bool {
        let entry_point = options.entry_point.as_ref().filter(|_| own.entry_point.is_none());
        let overrides = module.overrides().flat_map(|(name, id)| {
            [Some(name.to_owned()), id.map(|id| id.to_string())].into_iter().flatten()
        });
        let declared: BTreeSet<_> = (overrides.map(|key| (NameKind::Override, key)))
            .chain(module.entry_points().map(|(name, _)| (NameKind::EntryPoint, name.to_owned())))
            .collect();
        let mut has = |kind, name: &String| {
            self.wanted.insert((kind, name.clone()));
            declared.contains(&(kind, name.clone()))
        };
        let has_entry_point = entry_point.is_none_or(|name| has(NameKind::EntryPoint, name));
        options
            .overrides
            .retain(|key, _| own.overrides.contains_key(key) || has(NameKind::Override, key));
        options.integer_overrides.retain(|key, _| options.overrides.contains_key(key));
        self.declared.extend(declared);
        has_entry_point
    }

    /// Reports each name that no shader has, and says whether the run may write its outputs.
    pub fn judge<'a>(parts: impl Iterator<Item = &'a Self> + Clone, log: &mut MessageLog) -> bool {
        let wanted: BTreeSet<_> = parts.clone().flat_map(|part| &part.wanted).collect();
        let declared: BTreeSet<_> = parts.clone().flat_map(|part| &part.declared).collect();
        let is_partial = parts.clone().any(|part| part.is_partial);
        for &(kind, name) in wanted.difference(&declared) {
            let (code, what) = match kind {
                NameKind::EntryPoint => ("unknown-entry-point", "an entry point"),
                NameKind::Override => ("invalid-override", "an override"),
            };
            let known = declared.iter().filter(|it| it.0 == *kind).map(|it| it.1.as_str());
            let hint = nearest(name, known).map(|it| format!("; did you mean `{it}`?"));
            let lack = format!("has {what} `{name}`{}", hint.unwrap_or_default());
            match is_partial {
                true => log.warn(&format!("no valid shader {lack}")),
                false => log.fail(&Failure::Refused { code, message: format!("no shader {lack}") }),
            }
        }
        is_partial || wanted.is_subset(&declared)
    }
}
