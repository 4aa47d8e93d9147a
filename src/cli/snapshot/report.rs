//! Tells what became of each expectation, and of them all.

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::builder::styling::Style;

use crate::cli::messages::MessageLog;
use crate::cli::{Failure, Status, output};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum SnapshotVerdict {
    Matched,
    Changed,
    Missing,
    Orphaned,
}

/// What became of one expectation.
pub struct Finding {
    pub expectation: PathBuf,
    pub verdict: SnapshotVerdict,
    /// Whether it is of a target that refuses the shader.
    pub is_error: bool,
    pub diff: String,
}

#[derive(Default)]
pub struct Tally {
    counts: BTreeMap<SnapshotVerdict, usize>,
    errors: usize,
}

impl Tally {
    pub fn tell(&mut self, finding: &Finding) -> Result<(), Failure> {
        let Finding { expectation, verdict, is_error, diff } = finding;
        *self.counts.entry(*verdict).or_default() += 1;
        self.errors += usize::from(*is_error);
        if *verdict == SnapshotVerdict::Matched {
            return Ok(());
        }
        let (bold, path) = (Style::new().bold(), expectation.display());
        let remark = if *is_error { " (an error, not code)" } else { "" };
        output::print(&format!("{bold}{verdict}{bold:#}: {path}{remark}\n{diff}"))
    }

    pub fn finish(self, updated: bool, log: &mut MessageLog) -> Result<(), Failure> {
        if self.counts.is_empty() {
            return Ok(());
        }
        let counts = self.counts.iter().map(|(verdict, count)| format!("{count} {verdict}"));
        let counts = counts.collect::<Vec<_>>().join(", ");
        let errors = match self.errors {
            0 => String::new(),
            1 => "; 1 is an error, not code".to_owned(),
            count => format!("; {count} are errors, not code"),
        };
        let differs = self.counts.keys().any(|&verdict| verdict != SnapshotVerdict::Matched);
        let remark = match (differs, updated) {
            (false, _) => "",
            (true, true) if log.status == Status::Success => "; all are now up to date",
            (true, true) => "; these are now up to date",
            (true, false) => {
                log.status = log.status.max(Status::Rejected);
                "; `--update` accepts the changes"
            }
        };
        output::print(&format!("{counts}{errors}{remark}\n"))
    }
}
