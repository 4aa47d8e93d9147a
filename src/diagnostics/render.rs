//! Diagnostics as text for people, through codespan-reporting.

use std::fmt;

use codespan_reporting::diagnostic as codespan;
use codespan_reporting::term::termcolor::Buffer;
use codespan_reporting::term::{self, Config};

use super::excerpt::{Excerpt, printable};
use super::{Diagnostic, Diagnostics, Severity, Sources};

/// A longer replacement is left to tools, which get it as data.
const LONGEST_SHOWN_REPLACEMENT: usize = 80;

impl Diagnostics {
    /// The text that they display as, coloured with ANSI escapes for a terminal.
    pub fn to_ansi_string(&self) -> String {
        self.render(Buffer::ansi())
    }

    fn render(&self, mut buffer: Buffer) -> String {
        if let Some(sources) = &self.sources {
            self.iter().for_each(|diagnostic| diagnostic.render(sources, &mut buffer));
        }
        let text = String::from_utf8_lossy(buffer.as_slice());
        let mut text: String = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
        if self.omitted() > 0 {
            text += &format!("note: {} more not shown\n", self.omitted());
        }
        text
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.render(Buffer::no_color()).trim_end())
    }
}

/// The same as `Display`, so that `unwrap` and `?` in `main` show errors well.
impl fmt::Debug for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Diagnostic {
    fn render(&self, sources: &Sources, buffer: &mut Buffer) {
        let mut labels: Vec<_> =
            self.labels.iter().map(|label| (&label.location, &*label.message)).collect();
        if let Some(primary) = &self.location {
            // The first label decides which source is shown first.
            let own = labels.iter().position(|(location, _)| *location == primary);
            let label = own.map_or((primary, ""), |index| labels.remove(index));
            labels.insert(0, label);
        }
        let locations: Vec<_> = labels.iter().map(|(location, _)| *location).collect();
        let excerpt = Excerpt::new(sources, &locations);
        let labels =
            labels.iter().zip(&excerpt.ranges).map(|(&(location, message), (view, range))| {
                let is_primary = self.location.as_ref() == Some(location);
                let label =
                    if is_primary { codespan::Label::primary } else { codespan::Label::secondary };
                label(*view, range.clone()).with_message(printable(message))
            });
        let notes = self.notes.iter().map(|note| format!("note: {note}"));
        let notes = notes.chain(self.advice().map(|advice| format!("help: {advice}")));
        let severity = match self.severity {
            Severity::Error => codespan::Severity::Error,
            Severity::Warning => codespan::Severity::Warning,
            Severity::Info => codespan::Severity::Note,
        };
        let diagnostic = codespan::Diagnostic::new(severity)
            .with_code(self.code)
            .with_message(printable(&self.message))
            .with_labels_iter(labels)
            .with_notes_iter(notes.map(|note| printable(&note)));
        term::emit_to_write_style(buffer, &Config::default(), &excerpt, &diagnostic)
            .expect("the excerpt holds every labelled line");
    }

    /// The help, or else the replacement in words.
    fn advice(&self) -> Option<String> {
        self.help.clone().or_else(|| {
            let replacement = self.replacement.as_ref()?;
            let text = &replacement.text;
            let is_short = text.len() <= LONGEST_SHOWN_REPLACEMENT;
            (is_short && !text.contains(char::is_control)).then(|| match text.as_str() {
                "" => "remove it".to_owned(),
                _ if replacement.location.bytes.is_empty() => format!("add `{text}`"),
                _ => format!("write `{text}`"),
            })
        })
    }
}
