//! Obeys a `#` line.

use super::Preprocessor;
use super::scan::{PpKind, PpToken};
use crate::base::Span;
use crate::diagnostics::{ErrorCode, Problem, Severity, nearest};
use crate::limits;

const DIRECTIVES: [&str; 16] = [
    "define", "undef", "if", "ifdef", "ifndef", "elif", "elifdef", "elifndef", "else", "endif",
    "include", "import", "error", "warning", "line", "pragma",
];

pub fn invalid(span: Span, message: impl Into<String>) -> Problem {
    Problem::error(ErrorCode::InvalidDirective, span, message)
}

/// From the first of `tokens` to the last.
fn span_of(tokens: &[PpToken]) -> Option<Span> {
    Some(tokens.first()?.place.to(tokens.last()?.place))
}

impl Preprocessor<'_> {
    /// The innermost file has been read up to `hash` and that.
    pub(super) fn obey_directive(&mut self, hash: Span) -> Result<(), Problem> {
        let mut after = self.files.innermost().rest;
        let line = self.scan_line(&mut after)?;
        self.files.innermost().rest = after;
        let Some((&name, rest)) = line.split_first() else { return Ok(()) };
        let (word, span) = (self.text(name).to_owned(), hash.to(name.place));
        match word.as_str() {
            "if" | "ifdef" | "ifndef" => self.begin_branch(&word, span, rest),
            "elif" | "elifdef" | "elifndef" | "else" | "endif" => {
                self.end_branch(&word, span, rest)
            }
            _ if self.files.is_skipping() => Ok(()),
            "define" => self.define(span, rest, false),
            "undef" => {
                let name = self.sole_name(span, rest)?;
                self.macros.remove(&name.text);
                Ok(())
            }
            "include" | "import" => self.obey_include(span, rest, word == "import"),
            "error" => self.report(self.authors_message(span, rest)),
            "warning" => self.report(self.authors_message(span, rest).severity(Severity::Warning)),
            "line" => {
                let rest = self.expand_list(rest, span)?;
                self.renumber(span, &rest)
            }
            // The markers that `cpp` writes.
            _ if name.kind == PpKind::Number => self.renumber(span, &line),
            // As in C, a pragma may be meant for another tool.
            "pragma" => {
                if self.is(rest.first(), "once") {
                    self.files.never_reopen_innermost();
                }
                Ok(())
            }
            // vello's spelling of WGSL's directive.
            "enable" => {
                self.resume_as_text(name.place.start);
                Ok(())
            }
            _ => self.report(self.unknown(span, &line)),
        }
    }

    /// The name that the directive at `span` starts with.
    pub(super) fn macro_name(&self, span: Span, rest: &[PpToken]) -> Result<PpToken, Problem> {
        match rest.first() {
            Some(&name) if name.kind == PpKind::Word && self.text(name) != "defined" => Ok(name),
            other => Err(invalid(other.map_or(span, |it| it.place), "expected a macro's name")),
        }
    }

    pub(super) fn sole_name(&mut self, span: Span, rest: &[PpToken]) -> Result<PpToken, Problem> {
        let name = self.macro_name(span, rest)?;
        self.ignore(&rest[1..]).map(|()| name)
    }

    pub(super) fn ignore(&mut self, extra: &[PpToken]) -> Result<(), Problem> {
        let Some(span) = span_of(extra) else { return Ok(()) };
        self.report(invalid(span, "the directive ends before this").severity(Severity::Warning))
    }

    fn obey_include(
        &mut self,
        span: Span,
        rest: &[PpToken],
        is_import: bool,
    ) -> Result<(), Problem> {
        let is_name = rest.first().is_some_and(|first| first.kind == PpKind::Word);
        if is_import && let Some(refusal) = self.foreign(span, rest) {
            return self.report(refusal);
        }
        if is_import && is_name {
            self.ignore(&rest[1..])?;
            return self.include(self.text(rest[0]).to_owned(), rest[0].place, true, true);
        }
        let rest = if is_name { &self.expand_list(rest, span)? } else { rest };
        let length = match rest.first() {
            Some(first) if first.kind == PpKind::String => Some(1),
            first if self.is(first, "<") => {
                rest.iter().position(|it| self.is(Some(it), ">")).map(|at| at + 1)
            }
            _ => None,
        };
        let (path, extra) = rest.split_at(length.unwrap_or(0));
        let text = self.spell(path, span)?;
        let Some(place) = span_of(path).filter(|_| text.len() > 2) else {
            return Err(invalid(span_of(rest).unwrap_or(span), "expected `\"path\"` or `<path>`"));
        };
        self.ignore(extra)?;
        let prefers_folders = text.starts_with('<') && !is_import;
        self.include(text[1..text.len() - 1].trim().to_owned(), place, prefers_folders, is_import)
    }

    fn authors_message(&self, span: Span, rest: &[PpToken]) -> Problem {
        let words = span_of(rest).unwrap_or(span);
        let message = match rest {
            &[only] if only.kind == PpKind::String => self.text(only).trim_matches('"'),
            _ => &self.written.text()[words.range()],
        };
        let message = Vec::from_iter(message.split_whitespace().filter(|&word| word != "\\"));
        Problem::error(ErrorCode::ErrorDirective, span.to(words), message.join(" "))
    }

    fn renumber(&mut self, span: Span, rest: &[PpToken]) -> Result<(), Problem> {
        let line = rest.first().and_then(|&number| self.text(number).parse::<i32>().ok());
        let name = rest.get(1).map(|&name| (name.kind, self.text(name)));
        let (Some(line), None | Some((PpKind::String, _))) = (line, name) else {
            let message = "expected a line number, and then a file's name in quotes or nothing";
            return Err(invalid(span_of(rest).unwrap_or(span), message));
        };
        let name = name.map(|(_, name)| name[1..name.len() - 1].replace("\\\\", "\\"));
        limits::INCLUDE_PATH_BYTES.check(name.as_ref().map_or(0, String::len), span)?;
        let next_line = self.files.innermost().rest.start;
        self.written.renumber(next_line, name.as_deref(), line as usize);
        limits::INCLUDES.check(self.written.marked_names(), span)
    }

    /// The error for a directive that belongs to another tool.
    fn foreign(&self, span: Span, rest: &[PpToken]) -> Option<Problem> {
        let whole = span.to(span_of(rest).unwrap_or(span));
        let line = &self.written.text()[whole.range()];
        let (message, help) = wgslc_syntax::foreign_directive(line)?;
        Some(Problem::error(ErrorCode::ForeignSyntax, whole, message).help(help))
    }

    fn unknown(&self, span: Span, line: &[PpToken]) -> Problem {
        self.foreign(span, line).unwrap_or_else(|| {
            let word = self.text(line[0]);
            let problem = invalid(span, "there is no such directive");
            match nearest(word, DIRECTIVES) {
                Some(meant) => problem.help(format!("did you mean `#{meant}`?")),
                None => problem.help(wgslc_syntax::HOST_DIRECTIVE_HELP),
            }
        })
    }
}
