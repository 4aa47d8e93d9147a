//! Names. A name is only a hint: handles identify things, and a backend's namer picks spellings.

use std::sync::Arc;

use crate::base::Span;
use crate::diagnostics::Sources;

/// What something would like to be called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Name {
    /// The user's, where it is declared.
    Declared(Span),
    /// Ours.
    Fixed(&'static str),
    /// Made by [`Names::derive`], with its place among the others.
    Derived(Span),
}

impl Name {
    /// Where the name is declared, if the user wrote it.
    pub fn span(self) -> Option<Span> {
        match self {
            Self::Declared(span) => Some(span),
            Self::Fixed(_) | Self::Derived(_) => None,
        }
    }
}

impl From<&'static str> for Name {
    fn from(text: &'static str) -> Self {
        Self::Fixed(text)
    }
}

/// The text behind every [`Name`].
#[derive(Clone, Debug, Default)]
pub struct Names {
    /// `None` only in the default, which stands in for a lent shader and so must not allocate.
    source: Option<Arc<Sources>>,
    /// One after another.
    derived: String,
    derived_count: usize,
}

impl Names {
    pub fn new(source: Arc<Sources>) -> Self {
        Self { source: Some(source), ..Self::default() }
    }

    #[inline]
    pub fn text(&self, name: Name) -> &str {
        match name {
            Name::Declared(span) => self.source.as_ref().map_or("", |it| &it.text()[span.range()]),
            Name::Fixed(text) => text,
            Name::Derived(span) => &self.derived[span.range()],
        }
    }

    /// The names that linking changed, each as it was written and as it is in the linked module.
    pub fn linked(&self) -> impl Iterator<Item = (Name, Name)> {
        let spans = self.source.iter().flat_map(|sources| sources.respellings());
        spans.map(|(written, linked)| (Name::Declared(written), Name::Declared(linked)))
    }

    pub fn derived_count(&self) -> usize {
        self.derived_count
    }

    /// The name `{base}_{suffix}`, with each part cut short if it is longer than a person's.
    pub fn derive(&mut self, base: Name, suffix: &str) -> Name {
        const LONGEST_PART: usize = 96;
        let kept = |part: &str| part.floor_char_boundary(LONGEST_PART);
        let (start, length) = (self.derived.len(), kept(self.text(base)));
        self.derived.reserve(2 * LONGEST_PART + 1);
        match (base, &self.source) {
            (Name::Declared(_), None) => {}
            (Name::Declared(span), Some(source)) => {
                self.derived += &source.text()[span.range()][..length]
            }
            (Name::Fixed(text), _) => self.derived += &text[..length],
            (Name::Derived(span), _) => {
                self.derived.extend_from_within(span.start as usize..span.start as usize + length)
            }
        }
        self.derived.push('_');
        self.derived += &suffix[..kept(suffix)];
        self.derived_count += 1;
        Name::Derived(Span::new(start as u32, self.derived.len() as u32))
    }
}
