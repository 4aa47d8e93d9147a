//! Reads the tokens of the open files, and has each `#` line obeyed on the way.

use super::Preprocessor;
use super::scan::{self, PpKind, PpToken};
use crate::base::Span;
use crate::budget::Work;
use crate::diagnostics::{ErrorCode, Problem};

impl Preprocessor<'_> {
    /// The next token that no directive takes and no condition leaves out.
    pub(super) fn read(&mut self) -> Result<Option<PpToken>, Problem> {
        while let Some(file) = self.files.open.last_mut() {
            if std::mem::take(&mut file.starts_line) {
                let line = &self.written.text()[file.rest.range()];
                let indent = scan::length_of(line, |kind| kind == PpKind::Blank);
                if line[indent..].starts_with('#') {
                    let hash = file.rest.start + indent as u32;
                    (file.rest.start, file.starts_line) = (hash + 1, true);
                    self.obey_directive(Span::new(hash, hash + 1))?;
                    continue;
                }
            }
            match self.scan_innermost()? {
                None => self.close()?,
                Some(token) => {
                    self.files.innermost().starts_line = token.kind == PpKind::LineBreak;
                    if !self.files.is_skipping() {
                        return Ok(Some(token));
                    }
                }
            }
        }
        Ok(None)
    }

    fn close(&mut self) -> Result<(), Problem> {
        self.writer.end_line();
        let unclosed = self.files.open.pop().and_then(|mut file| file.conditionals.pop());
        unclosed.map_or(Ok(()), |conditional| Err(conditional.never_ended()))
    }

    /// Has the rest of a directive's line read as ordinary text, from `offset` on.
    pub(super) fn resume_as_text(&mut self, offset: u32) {
        let file = self.files.innermost();
        (file.rest.start, file.starts_line) = (offset, false);
    }

    /// Whether `(` is the next token of the innermost file, with no directive before it.
    pub(super) fn parenthesis_follows(&self) -> bool {
        self.files.open.last().is_some_and(|file| {
            let rest = &self.written.text()[file.rest.range()];
            rest[scan::length_of(rest, PpKind::is_space)..].starts_with('(')
        })
    }

    fn scan_innermost(&mut self) -> Result<Option<PpToken>, Problem> {
        let mut rest = self.files.innermost().rest;
        let token = self.scan(&mut rest);
        self.files.innermost().rest = rest;
        token
    }

    /// Takes the first token off `rest`.
    fn scan(&mut self, rest: &mut Span) -> Result<Option<PpToken>, Problem> {
        let text = &self.written.text()[rest.range()];
        let Some((kind, length)) = scan::first_token(text) else { return Ok(None) };
        let place = Span::new(rest.start, rest.start + length as u32);
        if kind == PpKind::UnterminatedComment {
            let (span, code) =
                (Span::new(place.start, place.start + 2), ErrorCode::UnterminatedComment);
            return Err(Problem::error(code, span, "this comment is never closed")
                .help("end it with `*/`; comments nest, so each `/*` needs its own"));
        }
        self.charge(Work::Step, length + 8, place)?;
        rest.start = place.end;
        let text = self.symbols.intern(&text[..length]);
        Ok(Some(PpToken { kind, text, place, spelling: None, is_spaced: false, is_final: false }))
    }

    /// Takes a directive's line off `rest`, with those that backslashes join to it.
    pub(super) fn scan_line(&mut self, rest: &mut Span) -> Result<Vec<PpToken>, Problem> {
        let (mut tokens, mut is_spaced) = (Vec::new(), false);
        while let Some(token) = self.scan(rest)?.filter(|it| it.kind != PpKind::LineBreak) {
            if !token.kind.is_space() {
                self.charge_tokens(1, token.place)?;
                tokens.push(PpToken { is_spaced, ..token });
            }
            // Only a blank sets a macro's body off from its name, and `F\` does not.
            is_spaced = token.kind == PpKind::Blank || is_spaced && token.kind == PpKind::Splice;
        }
        Ok(tokens)
    }
}
