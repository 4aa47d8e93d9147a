//! How messages quote code and name types: as the user wrote them.

use wgslc_syntax::tree::{self, ExprKind};

use super::ModuleState;
use super::names::Meaning;
use crate::base::Span;
use crate::diagnostics::{ErrorCode, MOST_PROBLEMS, Problem};
use crate::resolve::Reported;
use crate::scope::foreign;
use crate::types::Type;

impl ModuleState<'_> {
    /// The code at `span` on one line, cut short if it is long.
    pub fn quote(&self, span: Span) -> String {
        const LONGEST: usize = 60;
        let text = self.text(span);
        let kept = &text[..text.floor_char_boundary(LONGEST)];
        let ellipsis = if kept.len() < text.len() { "..." } else { "" };
        kept.split_whitespace().collect::<Vec<_>>().join(" ") + ellipsis
    }

    /// A type that has no one place in the source: `vec3f` if the module says so anywhere.
    pub fn spell(&self, ty: Type) -> String {
        let long = self.program.types.spell(&self.program.names, ty);
        let is_short_name = |&(symbol, _): &_| {
            let definition = &self.scopes[symbol];
            definition.declared.is_none()
                && matches!(definition.meaning, Meaning::Type(named) if named == ty)
        };
        // Once messages are being dropped, the search is wasted.
        let searched = if self.problem_count() >= MOST_PROBLEMS { 0 } else { usize::MAX };
        self.tree
            .symbols
            .iter()
            .take(searched)
            .find(is_short_name)
            .map_or(long, |(_, short)| short.to_owned())
    }

    /// A type in backquotes, as `written`, with what it stands for if that is an alias.
    pub fn describe(&self, ty: Type, written: Option<tree::ExprId>) -> String {
        let Some(written) = written else { return format!("`{}`", self.spell(ty)) };
        let (quoted, meant) = (self.quote(self.tree.span(written)), self.spell(ty));
        match self.tree.exprs[written].kind {
            ExprKind::Name(name) if self.scopes[name].declared.is_some() && quoted != meant => {
                format!("`{quoted}` (an alias of `{meant}`)")
            }
            _ => format!("`{quoted}`"),
        }
    }

    /// Reports that the text at `span` is not `what`, being none of `words`.
    #[cold]
    pub fn unknown_word(
        &mut self,
        code: ErrorCode,
        span: Span,
        what: &str,
        words: &[&str],
    ) -> Reported {
        const MOST_LISTED: usize = 8;
        let mut problem =
            Problem::error(code, span, format!("`{}` is not {what}", self.quote(span)));
        if words.len() <= MOST_LISTED {
            problem = problem.note(format!("expected {}", alternatives(words)));
        }
        self.report(match foreign::advice(self.text(span)) {
            Some(advice) => advice.add_to(problem, span),
            None => problem.did_you_mean(self.text(span), words.iter().copied()),
        })
    }
}

/// "1 argument", "2 arguments".
pub fn count_of(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "`a`, `b` or `c`".
pub fn alternatives(words: &[&str]) -> String {
    match words {
        [others @ .., last] if !others.is_empty() => {
            format!("`{}` or `{last}`", others.join("`, `"))
        }
        _ => format!("`{}`", words.concat()),
    }
}
