//! What `#if` and WESL's `@if` may have kept from the compiler. A name that is written there is in
//! use under other defines, so it is not reported, and above all not removed.

use foldhash::HashMap;

use crate::base::Span;
use crate::budget::{Budget, Work};
use crate::diagnostics::Sources;

/// How often each word is written in some text.
pub type WordCounts<'a> = HashMap<&'a str, u32>;

pub struct ConditionalText<'a> {
    sources: &'a Sources,
    /// By file: its text, if it has conditions.
    files: Vec<Option<&'a str>>,
    /// The words of all those.
    words: WordCounts<'a>,
}

impl<'a> ConditionalText<'a> {
    pub fn new(sources: &'a Sources) -> Self {
        let files = sources.files().map(|(_, text)| has_conditions(text).then_some(text));
        let files: Vec<_> = files.collect();
        Self { sources, words: count_words(files.iter().copied().flatten()), files }
    }

    /// Whether the module-scope `name`, declared at `span`, is written again in a file with conditions.
    pub fn may_use(&self, name: &str, span: Span) -> bool {
        let own = self.files.get(self.sources.line(span).0).is_some_and(Option::is_some);
        self.words.get(name).is_some_and(|&count| count > u32::from(own))
    }

    /// The words of the function at `span` as it was written, if it has conditions.
    pub fn words_within(&self, span: Span, budget: &Budget) -> Option<WordCounts<'a>> {
        if self.words.is_empty() || budget.is_exhausted() {
            return None;
        }
        let place = self.sources.locate(span);
        budget.spend(Work::Unit, place.column + place.bytes.len(), span);
        let text = self.files[place.file]?.get(place.bytes).filter(|text| has_conditions(text))?;
        Some(count_words([text]))
    }
}

fn has_conditions(text: &str) -> bool {
    text.split(['#', '@'])
        .skip(1)
        .any(|rest| rest.trim_start_matches([' ', '\t']).starts_with("if"))
}

fn count_words<'a>(texts: impl IntoIterator<Item = &'a str>) -> WordCounts<'a> {
    let lines = texts.into_iter().flat_map(str::lines);
    let code = lines.map(|line| line.split_once("//").map_or(line, |(code, _)| code));
    let mut counts = WordCounts::default();
    for word in code.flat_map(|code| code.split(|it: char| !it.is_alphanumeric() && it != '_')) {
        *counts.entry(word).or_default() += 1;
    }
    counts
}
