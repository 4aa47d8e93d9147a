//! Features are given for a whole run, so one is unknown only if it is to every WESL input.

use std::collections::BTreeSet;

use wgslc::{Diagnostic, Diagnostics};

/// The warnings about unknown features that an input agrees with, by their messages.
pub enum UnknownFeatures {
    /// Plain WGSL has no conditions.
    All,
    /// A rejected input has none: what was not read of it may mention any feature.
    Only(BTreeSet<String>),
}

impl UnknownFeatures {
    pub fn among(warnings: &[Diagnostics]) -> Self {
        let unknown = warnings.iter().flatten().filter(|warning| is_about_feature(warning));
        Self::Only(unknown.map(|warning| warning.message.clone()).collect())
    }

    fn agrees_with(&self, warning: &Diagnostic) -> bool {
        match self {
            Self::All => true,
            Self::Only(messages) => messages.contains(&warning.message),
        }
    }
}

/// Passes a warning about a feature once, and only if all `inputs` agree with it.
pub fn filter<'a>(
    inputs: impl Iterator<Item = &'a UnknownFeatures> + Clone,
) -> impl FnMut(&Diagnostic) -> bool {
    let mut judged = BTreeSet::new();
    move |warning| {
        !is_about_feature(warning)
            || judged.insert(warning.message.clone())
                && inputs.clone().all(|input| input.agrees_with(warning))
    }
}

fn is_about_feature(warning: &Diagnostic) -> bool {
    warning.code == "unknown-feature"
}
