//! Finds the outputs of a build that would overwrite an input, or each other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::Record;
use super::inputs::BuildInput;
use crate::cli::Failure;
use crate::cli::output::IS_INPUT;
use crate::cli::paths::identity;

/// Who reads and who writes each file.
#[derive(Default)]
pub struct OutputClaims<'a> {
    read: BTreeSet<PathBuf>,
    writers: BTreeMap<PathBuf, Vec<&'a BuildInput>>,
}

impl<'a> OutputClaims<'a> {
    pub fn new(records: &'a BTreeMap<BuildInput, Record>) -> Self {
        let mut claims = Self::default();
        for (input, record) in records {
            claims.read.extend(record.read.iter().map(|path| identity(path)));
            for path in &record.outputs {
                claims.writers.entry(identity(path)).or_default().push(input);
            }
        }
        claims
    }

    /// Refuses a file that is read, or that anyone but `writer` writes.
    pub fn check(&self, output: &Path, writer: Option<&BuildInput>) -> Result<(), Failure> {
        if self.read.is_empty() {
            return Ok(());
        }
        let file = identity(output);
        if self.read.contains(&file) && output.exists() {
            return Err(Failure::io("write", output, IS_INPUT));
        }
        let writers = self.writers.get(&file).map_or(&[][..], Vec::as_slice);
        if writers.iter().all(|&other| Some(other) == writer) {
            return Ok(());
        }
        let names: Vec<_> = writers.iter().map(|it| it.describe()).collect();
        Err(Failure::io("write", output, format!("it is the output of {}", names.join(" and of "))))
    }
}
