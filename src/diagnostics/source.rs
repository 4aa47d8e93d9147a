//! A text as a host hands it over.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::expansion::Provenance;
use super::{Diagnostics, Problem, Sources, TextRun};

/// A named text. Diagnostics and debug information refer to it by that name.
#[derive(Clone, Debug)]
pub struct Source {
    pub(super) name: String,
    pub(super) text: String,
    /// The text of each file that a preprocessor made this one from, by name.
    pub(super) originals: BTreeMap<String, String>,
    /// From which line on this text is which file's, from which line there. Lines count from zero.
    pub(super) origins: BTreeMap<usize, (String, usize)>,
    /// Set if our own preprocessor made it.
    pub(super) provenance: Option<Arc<Provenance>>,
}

impl Source {
    /// A source that a person wrote.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            text: text.into(),
            originals: BTreeMap::new(),
            origins: BTreeMap::new(),
            provenance: None,
        }
    }

    /// The output of our preprocessor. The spans of `runs` and `warnings` count in `written`.
    pub(crate) fn expanded(
        name: &str,
        text: String,
        runs: Vec<TextRun>,
        written: Sources,
        warnings: Vec<Problem>,
    ) -> Self {
        let provenance = Provenance { written: Arc::new(written), runs: runs.into(), warnings };
        Self { provenance: Some(Arc::new(provenance)), ..Self::new(name, text) }
    }

    /// What diagnostics call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What [`preprocess`](crate::preprocess) warned of while making it. A module has these too.
    pub fn warnings(&self) -> Diagnostics {
        let of = |it: &Provenance| Diagnostics::new(it.warnings.iter().cloned(), &it.written);
        self.provenance.as_deref().map(of).unwrap_or_default()
    }

    /// For the output of a host's preprocessor: says, as `#line` does, that the lines from `line` on are those
    /// of `original` from `original_line` on. Lines count from 1.
    ///
    /// ```
    /// use wgslc::{Module, ModuleOptions, Source};
    ///
    /// let written = Source::new("sky.wgsl", "#define SCALE 2\nconst a = SCALE * b;");
    /// let mut output = Source::new("expanded", "const a = 2 * b;");
    /// output.map_lines(1, &written, 2);
    ///
    /// let errors = Module::from_sources(&[output], &ModuleOptions::default()).unwrap_err();
    /// let place = errors[0].location.as_ref().unwrap();
    /// assert_eq!((place.source.as_str(), place.line, place.column), ("sky.wgsl", 2, 19));
    /// ```
    pub fn map_lines(&mut self, line: usize, original: &Self, original_line: usize) {
        self.originals.entry(original.name.clone()).or_insert_with(|| original.text.clone());
        self.origins.insert(
            line.saturating_sub(1),
            (original.name.clone(), original_line.saturating_sub(1)),
        );
    }
}
