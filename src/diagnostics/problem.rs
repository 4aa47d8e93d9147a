//! A diagnostic as the compiler's stages make it, with spans that are not yet lines and columns.

use wgslc_syntax::MOST_PROBLEMS;

use super::nearest::{is_slip, nearest};
use super::{ErrorCode, Severity};
use crate::base::{Arrange, Span};

/// Whether there is no point in looking for more problems, since the verdict is known too.
pub fn has_enough_errors(problems: &[Problem]) -> bool {
    problems.len() >= MOST_PROBLEMS && problems.last().is_some_and(Problem::is_error)
}

/// Boxed, so that a `Result` that can hold one stays small.
#[derive(Clone, Debug)]
pub struct Problem(pub Box<Details>);

#[derive(Clone, Debug)]
pub struct Details {
    pub severity: Severity,
    pub code: ErrorCode,
    /// One lower-case sentence, with code in backquotes.
    pub message: String,
    /// `None` for a problem of the options rather than of a place in the shader.
    pub span: Option<Span>,
    /// Text under `span` itself, or under other places that explain it.
    pub labels: Vec<(Span, String)>,
    pub notes: Vec<String>,
    pub help: Option<String>,
    /// One fix, as places that do not overlap, each with the text that would be right there.
    pub edits: Vec<(Span, String)>,
    /// Whether it is a warning only because the host is lenient.
    pub is_tolerated: bool,
}

impl Problem {
    /// Cold, so that the code that words an error is laid out away from the code that runs.
    #[cold]
    #[inline(never)]
    pub fn error(
        code: ErrorCode,
        span: impl Into<Option<Span>>,
        message: impl Into<String>,
    ) -> Self {
        Self(Box::new(Details {
            severity: Severity::Error,
            code,
            message: message.into(),
            span: span.into(),
            labels: Vec::new(),
            notes: Vec::new(),
            help: None,
            edits: Vec::new(),
            is_tolerated: false,
        }))
    }

    pub fn severity(mut self, severity: Severity) -> Self {
        self.0.severity = severity;
        self
    }

    /// Adds a label, if there is a place for it.
    pub fn label(mut self, span: impl Into<Option<Span>>, text: impl Into<String>) -> Self {
        self.0.labels.extend(span.into().map(|span| (span, text.into())));
        self
    }

    pub fn note(mut self, text: impl Into<String>) -> Self {
        self.0.notes.push(text.into());
        self
    }

    pub fn help(mut self, text: impl Into<String>) -> Self {
        self.0.help = Some(text.into());
        self
    }

    /// Adds an edit to the fix.
    pub fn replace(mut self, span: Span, text: impl Into<String>) -> Self {
        self.0.edits.push((span, text.into()));
        self
    }

    pub fn insert(self, offset: u32, text: impl Into<String>) -> Self {
        self.replace(Span::new(offset, offset), text)
    }

    pub fn surround(self, before: impl Into<String>, span: Span, after: &str) -> Self {
        self.insert(span.start, before).insert(span.end, after)
    }

    /// The warning that this error is for a lenient host.
    pub fn tolerated(mut self) -> Self {
        self.0.is_tolerated = true;
        self.severity(Severity::Warning).note("naga accepts this, but standard WGSL does not")
    }

    /// The fix as one edit of `text`, which runs from the first of its places to the last.
    pub fn fix(&self, text: &str) -> Option<(Span, String)> {
        let mut edits: Vec<_> = self.0.edits.iter().collect();
        edits.arrange_by_key(|(span, _)| *span);
        let whole = edits.first()?.0.to(edits.last()?.0);
        let (mut fixed, mut end) = (String::new(), whole.start);
        for (span, new) in edits {
            fixed.extend([text.get(Span::new(end, span.start).range())?, new]);
            end = span.end;
        }
        Some((whole, fixed))
    }

    /// Suggests the candidate nearest to `written`, which the problem's span covers, if one is near.
    /// That is a fix only where `written` can hardly have meant anything else.
    pub fn did_you_mean<'a>(
        self,
        written: &str,
        candidates: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let candidates: Vec<_> = candidates.into_iter().collect();
        let Some(best) = nearest(written, candidates.iter().copied()) else { return self };
        let problem = self.help(format!("did you mean `{best}`?"));
        let second = || nearest(written, candidates.iter().copied().filter(|&it| it != best));
        match problem.0.span {
            Some(span)
                if is_slip(written, best) && !second().is_some_and(|it| is_slip(written, it)) =>
            {
                problem.replace(span, best)
            }
            _ => problem,
        }
    }

    /// Adds it to `problems`, unless there are enough. Warnings alone never crowd out the error that
    /// decides the verdict.
    pub fn report_to(self, problems: &mut Vec<Self>) {
        if problems.len() < MOST_PROBLEMS || (self.is_error() && !has_enough_errors(problems)) {
            problems.push(self);
        }
    }

    pub fn is_error(&self) -> bool {
        self.0.severity == Severity::Error
    }
}
