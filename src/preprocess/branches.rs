//! Chooses among the branches of an `#if`.

use super::Preprocessor;
use super::directives::invalid;
use super::scan::PpToken;
use crate::base::Span;
use crate::diagnostics::Problem;

/// An `#if` whose `#endif` is still to come.
pub struct Conditional {
    start: Span,
    progress: BranchProgress,
    /// Its `#else`, once that has come.
    last_branch: Option<Span>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum BranchProgress {
    Seeking,
    Taking,
    /// A branch has been taken, or the whole is in one that is not.
    Done,
}

impl Conditional {
    pub fn is_skipping(&self) -> bool {
        self.progress != BranchProgress::Taking
    }

    pub fn never_ended(&self) -> Problem {
        invalid(self.start, "this has no `#endif` in its file")
    }
}

impl Preprocessor<'_> {
    /// `word` names the directive at `span`, and `rest` follows it.
    pub(super) fn begin_branch(
        &mut self,
        word: &str,
        span: Span,
        rest: &[PpToken],
    ) -> Result<(), Problem> {
        let progress = match self.files.is_skipping() {
            true => BranchProgress::Done,
            false => self.try_branch(word, span, rest)?,
        };
        let conditional = Conditional { start: span, progress, last_branch: None };
        self.files.innermost().conditionals.push(conditional);
        Ok(())
    }

    fn try_branch(
        &mut self,
        word: &str,
        span: Span,
        rest: &[PpToken],
    ) -> Result<BranchProgress, Problem> {
        let holds = match word.trim_start_matches("el") {
            "if" => self.evaluate(span, rest)?,
            test => {
                let name = self.sole_name(span, rest)?;
                self.macros.contains_key(&name.text) == (test == "ifdef")
            }
        };
        Ok(if holds { BranchProgress::Taking } else { BranchProgress::Seeking })
    }

    pub(super) fn end_branch(
        &mut self,
        word: &str,
        span: Span,
        rest: &[PpToken],
    ) -> Result<(), Problem> {
        let Some(mut conditional) = self.files.innermost().conditionals.pop() else {
            return Err(invalid(span, format!("this `#{word}` has no `#if` in its file")));
        };
        let is_else_if = rest.first().is_some_and(|&it| self.text(it).starts_with("if"));
        if word == "else" && is_else_if {
            let span = span.to(rest[0].place);
            return Err(invalid(span, "`#else` takes no condition")
                .replace(span, format!("#el{}", self.text(rest[0]))));
        }
        if matches!(word, "else" | "endif") && !self.files.is_skipping() {
            self.ignore(rest)?;
        }
        if word == "endif" {
            return Ok(());
        }
        if let Some(last) = conditional.last_branch {
            return Err(invalid(span, format!("`#{word}` cannot follow `#else`"))
                .label(last, "this is the last branch"));
        }
        conditional.last_branch = (word == "else").then_some(span);
        conditional.progress = match conditional.progress {
            BranchProgress::Seeking if word == "else" => BranchProgress::Taking,
            BranchProgress::Seeking => self.try_branch(word, span, rest)?,
            BranchProgress::Taking | BranchProgress::Done => BranchProgress::Done,
        };
        self.files.innermost().conditionals.push(conditional);
        Ok(())
    }
}
