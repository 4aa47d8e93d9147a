//! Reads the command line, runs one of its jobs, and turns the outcome into an exit status.

mod args;
mod artifact;
mod build;
mod census;
mod compile;
mod depfile;
mod edit_spirv;
mod explain;
mod format;
mod fragments;
mod idle_flags;
mod input;
mod load;
mod manual;
mod messages;
mod options;
mod output;
mod parallel;
mod paths;
mod shader;
mod snapshot;
mod stages;
mod validate;
mod watch;

use std::fmt::Display;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use wgslc::Diagnostics;

use args::{Args, Command};
use build::Build;
use messages::MessageLog;

/// How a run ended, from best to worst. The numbers are the exit statuses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    Rejected = 1,
    Trouble = 2,
}

/// Why a job stopped.
#[derive(Clone)]
enum Failure {
    /// The compiler refused the shader.
    Rejected(Diagnostics),
    /// The command line refused it, for a reason that has one of the compiler's codes.
    Refused { code: &'static str, message: String },
    /// A file is not in the form that its reader takes: an input for us, or an output for the
    /// target's checker.
    Malformed(String),
    /// Wrong usage, or failed IO.
    Trouble(String),
}

impl Failure {
    fn io(action: &str, path: &Path, error: impl Display) -> Self {
        Self::Trouble(format!("cannot {action} `{}`: {error}", path.display()))
    }

    fn into_message(self) -> String {
        match self {
            Self::Rejected(diagnostics) => diagnostics.to_string(),
            Self::Refused { message, .. } | Self::Malformed(message) | Self::Trouble(message) => {
                message
            }
        }
    }

    fn status(&self) -> Status {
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
    let mut log = MessageLog::new(args.message_format);
    if let Err(failure) = dispatch(&args, &mut log) {
        log.fail(&failure);
    }
    ExitCode::from(log.status as u8)
}

fn dispatch(args: &Args, log: &mut MessageLog) -> Result<(), Failure> {
    match args {
        Args { command: Some(Command::Snapshot(args)), .. } => snapshot::run(args, log),
        Args { explain: Some(code), .. } => explain::run(code),
        Args { completions: Some(shell), .. } => manual::completions(*shell),
        Args { man: true, .. } => manual::man_page(),
        Args { watch: true, .. } => watch::run(args),
        _ => Build::new(args)?.update(|_| true, |_| false, log),
    }
}
