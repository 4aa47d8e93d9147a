//! Reads the command line, runs one of its jobs, and turns the outcome into an exit status.

mod args;
mod compile;
mod edit_spirv;
mod explain;
mod flags;
mod format;
mod input;
mod load;
mod messages;
mod output;
mod snapshot;

use std::fmt::Display;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use wgslc::Diagnostics;

use args::{Args, Command};
use messages::MessageFormat;

/// How a run ended, from best to worst. The numbers are the exit statuses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    Rejected = 1,
    Trouble = 2,
}

/// Why a job stopped.
enum Failure {
    /// The compiler refused the shader.
    Rejected(Diagnostics),
    /// The file is not text, or not a SPIR-V module, that the compiler could be given.
    Undecodable(String),
    /// Wrong usage, or failed IO.
    Trouble(String),
}

impl Failure {
    fn io(action: &str, path: &Path, error: impl Display) -> Self {
        Self::Trouble(format!("cannot {action} `{}`: {error}", path.display()))
    }

    fn report(&self, messages: MessageFormat) -> Status {
        match self {
            Self::Rejected(diagnostics) => messages.diagnostics(diagnostics),
            Self::Undecodable(message) | Self::Trouble(message) => messages.error(message),
        }
        if matches!(self, Self::Trouble(_)) { Status::Trouble } else { Status::Rejected }
    }
}

impl From<Diagnostics> for Failure {
    fn from(diagnostics: Diagnostics) -> Self {
        Self::Rejected(diagnostics)
    }
}

pub fn run() -> ExitCode {
    let args = Args::parse();
    let outcome = match (&args.command, &args.explain) {
        (Some(Command::Snapshot(args)), _) => snapshot::run(args),
        (None, Some(code)) => explain::run(code),
        (None, None) if args.check => compile::check(&args),
        (None, None) => compile::translate(&args),
    };
    ExitCode::from(outcome.unwrap_or_else(|failure| failure.report(args.message_format)) as u8)
}
