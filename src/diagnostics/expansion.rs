//! The way from the preprocessor's output back to the files and macros that it was made from.

use std::sync::Arc;

use super::{Problem, Sources};
use crate::base::Span;

/// Of a longer stretch of output, only so many runs at its start and the last are looked at.
const MOST_RUNS: usize = 64;
/// How many macros one diagnostic names.
const MOST_MACROS: usize = 3;

/// A part of the output that comes from one place.
#[derive(Clone, Copy, Debug)]
pub struct TextRun {
    /// In the output. It ends where the next starts.
    pub start: u32,
    /// The text that it is a copy of or, if it has a `spelling`, the use of a macro.
    pub place: Span,
    pub spelling: Option<MacroSpelling>,
    /// The name of the outermost macro that it is part of.
    pub invocation: Option<Span>,
}

/// A token in the definition of a macro.
#[derive(Clone, Copy, Debug)]
pub struct MacroSpelling {
    /// The macro's.
    pub name: Span,
    pub text: Span,
}

impl MacroSpelling {
    pub fn label(self, problem: Problem, sources: &Sources) -> Problem {
        problem.label(self.text, format!("from the macro `{}`", &sources.text()[self.name.range()]))
    }
}

/// What a preprocessed source has besides its text.
#[derive(Debug)]
pub struct Provenance {
    pub written: Arc<Sources>,
    /// Their spans count in `written`, as do those of the warnings.
    pub runs: Arc<[TextRun]>,
    pub warnings: Vec<Problem>,
}

/// The preprocessor's output, as a part of [`Sources`].
#[derive(Clone, Debug)]
pub struct Expansion {
    pub text: Span,
    pub runs: Arc<[TextRun]>,
    /// Where the files start that it was made from.
    pub written_start: u32,
}

impl Expansion {
    /// Where the text at `span` was written, with the whole of each macro's use that it is part of.
    /// `same_file` says whether two places can be in one span.
    pub fn trace(&self, span: Span, same_file: impl Fn(u32, u32) -> bool) -> Span {
        let [start, end] = [span.start, span.end.max(span.start)].map(|it| it - self.text.start);
        let places = self.runs_of(span).map(|run| {
            let at = |offset: u32| run.place.start + offset.saturating_sub(run.start);
            let [start, end] = [start, end].map(|offset| at(offset).min(run.place.end));
            self.absolute(if run.spelling.is_some() { run.place } else { Span::new(start, end) })
        });
        let join = |all: Span, next: Span| match same_file(all.start, next.start) {
            true => Span::new(all.start.min(next.start), all.end.max(next.end)),
            false => all,
        };
        places.reduce(join).unwrap_or(self.absolute(Span::default()))
    }

    /// Adds the macros that the text at `span` comes from.
    pub fn name_macros(&self, span: Span, mut problem: Problem, sources: &Sources) -> Problem {
        let mut spellings = Vec::<MacroSpelling>::new();
        for found in self.runs_of(span).filter_map(|run| run.spelling) {
            let (name, text) = (self.absolute(found.name), self.absolute(found.text));
            match spellings.iter_mut().find(|it| it.name == name) {
                Some(MacroSpelling { text: all, .. }) => {
                    *all = Span::new(all.start.min(text.start), all.end.max(text.end));
                }
                None => spellings.push(MacroSpelling { name, text }),
            }
        }
        spellings.truncate(MOST_MACROS);
        let text = |span: Span| &sources.text()[span.range()];
        let outermost = self.runs_of(span).next().and_then(|run| run.invocation);
        if let Some(name) = outermost.map(|name| text(self.absolute(name)))
            && spellings.iter().all(|spelling| text(spelling.name) != name)
        {
            problem = problem.note(format!("this is in the expansion of the macro `{name}`"));
        }
        spellings.into_iter().fold(problem, |problem, spelling| spelling.label(problem, sources))
    }

    fn runs_of(&self, span: Span) -> impl Iterator<Item = &TextRun> {
        let index = |offset: u32| {
            self.runs.partition_point(|run| self.text.start + run.start <= offset).saturating_sub(1)
        };
        let (first, last) = (index(span.start), index(span.end.max(span.start + 1) - 1));
        (first..last).take(MOST_RUNS).chain([last]).filter_map(|index| self.runs.get(index))
    }

    fn absolute(&self, span: Span) -> Span {
        shifted(span, self.written_start)
    }
}

pub fn shifted(span: Span, by: u32) -> Span {
    Span::new(span.start + by, span.end + by)
}
