//! A text as a host hands it over.

use std::collections::BTreeMap;

/// A named text. Diagnostics and debug information refer to it by that name.
#[derive(Clone, Debug)]
pub struct Source {
    pub(super) name: String,
    pub(super) text: String,
    /// The text of each file that a preprocessor made this one from, by name.
    pub(super) originals: BTreeMap<String, String>,
    /// From which line on this text is which file's, from which line there. Lines count from zero.
    pub(super) origins: BTreeMap<usize, (String, usize)>,
}

impl Source {
    /// A source that a person wrote.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            text: text.into(),
            originals: BTreeMap::new(),
            origins: BTreeMap::new(),
        }
    }

    /// For a preprocessor's output: says, as `#line` does, that the lines from `line` on are those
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
