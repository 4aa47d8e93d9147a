//! Everything that goes to standard error, for people or as JSON.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Write};

use clap::ValueEnum;
use clap::builder::styling::AnsiColor;
use serde_json::json;
use wgslc::Diagnostics;

use super::{Failure, Status};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum MessageFormat {
    Human,
    Json,
}

/// A severity's name and colour.
type Level = (&'static str, AnsiColor);
const ERROR: Level = ("error", AnsiColor::BrightRed);
const WARNING: Level = ("warning", AnsiColor::BrightYellow);
const INFO: Level = ("info", AnsiColor::BrightGreen);

/// The messages of one run, and the exit status that they add up to.
pub struct MessageLog {
    format: MessageFormat,
    /// A mistake in a file that many shaders share, or a missing tool, is told once.
    told: BTreeSet<String>,
    pub status: Status,
}

impl MessageLog {
    pub fn new(format: MessageFormat) -> Self {
        Self { format, told: BTreeSet::new(), status: Status::Success }
    }

    /// Whether a person is looking on, who would like to see progress.
    pub fn is_attended(&self) -> bool {
        self.format == MessageFormat::Human && io::stderr().is_terminal()
    }

    pub fn fail(&mut self, failure: &Failure) {
        self.status = self.status.max(failure.status());
        match failure {
            Failure::Rejected(diagnostics) => self.diagnostics(diagnostics),
            Failure::Refused { code, message } => self.message(ERROR, Some(code), message),
            Failure::Malformed(message) | Failure::Trouble(message) => {
                self.message(ERROR, None, message);
            }
        }
    }

    pub fn warn(&mut self, message: &str) {
        self.message(WARNING, None, message);
    }

    pub fn inform(&mut self, message: &str) {
        self.message(INFO, None, message);
    }

    pub fn diagnostics(&mut self, diagnostics: &Diagnostics) {
        match self.format {
            _ if diagnostics.is_empty() => {}
            MessageFormat::Human => self.print(diagnostics.to_ansi_string()),
            MessageFormat::Json => {
                let objects = diagnostics.iter().flat_map(serde_json::to_string);
                self.print(objects.map(|object| object + "\n").collect());
            }
        }
    }

    /// A line for people, which is no diagnostic and so has no JSON.
    pub fn remark(&mut self, line: &str) {
        if self.format == MessageFormat::Human {
            self.print(format!("{line}\n"));
        }
    }

    /// What is not about a place in a shader. As JSON, it has the fields of any diagnostic.
    fn message(&mut self, (severity, colour): Level, code: Option<&str>, message: &str) {
        match self.format {
            MessageFormat::Human => {
                let style = colour.on_default().bold();
                let code = code.map(|code| format!("[{code}]")).unwrap_or_default();
                self.print(format!("{style}{severity}{code}{style:#}: {message}\n"));
            }
            MessageFormat::Json => {
                let object = json!({
                    "severity": severity, "code": code, "message": message, "location": null,
                    "labels": [], "notes": [], "help": null, "replacement": null,
                });
                self.print(format!("{object}\n"));
            }
        }
    }

    /// Colours are dropped unless standard error is a terminal and `NO_COLOR` is unset.
    fn print(&mut self, text: String) {
        if !self.told.contains(&text) {
            // If standard error is closed, the exit status is all that can be said.
            let _ = anstream::stderr().write_all(text.as_bytes());
            self.told.insert(text);
        }
    }
}
