//! `wgslc snapshot`: compares each shader's outputs with the expectation files beside it.

mod diff;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::styling::Style;
use strum::VariantArray;

use super::flags::one_of;
use super::format::{self, Backend};
use super::messages::Log;
use super::options::{self, Layers, OptionArgs};
use super::shader::Shader;
use super::{Failure, Status, input, output, parallel};

pub const DETAILS: &str = "\
The expectation of X.wgsl is X.wgsl.expected.FORMAT. Where a target refuses the shader, it holds
the diagnostics. A valid file with no entry point needs none.

The comments at the top of a shader may add flags, for every target or for one:

  // flags: --no-loop-guards
  // flags spirv: --spirv-version 1.4

The exit status is 1 if an expectation has changed, is missing, or has no shader.";

#[derive(Args)]
pub struct SnapshotArgs {
    /// Folders to search, or single shaders
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// Write the expectations that differ or are missing, and delete those that have no shader
    #[arg(long)]
    update: bool,

    /// Compare only this target's outputs (repeatable)
    #[arg(long = "target", value_name = "TARGET", value_delimiter = ',')]
    #[arg(value_parser = one_of::<Backend>())]
    targets: Vec<Backend>,

    #[command(flatten)]
    options: OptionArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum Verdict {
    Matched,
    Changed,
    Missing,
    Orphaned,
}

/// What became of one expectation.
struct Finding {
    expectation: PathBuf,
    verdict: Verdict,
    diff: String,
}

pub fn run(args: &SnapshotArgs, log: &mut Log) -> Result<(), Failure> {
    let layers = Layers::new(&args.options)?;
    let chosen = if args.targets.is_empty() { layers.targets() } else { &args.targets };
    let targets = Backend::VARIANTS.iter().filter(|it| chosen.is_empty() || chosen.contains(it));
    let run = Run { layers: &layers, targets: targets.copied().collect(), updates: args.update };

    let (expectations, shaders): (Vec<_>, Vec<_>) =
        list(&args.paths, &layers, log).into_iter().partition(|file| shader_of(file).is_some());
    let mut results = parallel::map(&shaders, log, |shader| run.check_shader(shader))?;
    let orphans = expectations.into_iter().filter(|file| is_orphan(file));
    results.extend(orphans.map(|orphan| run.discard(orphan).map(|finding| vec![finding])));

    let mut counts = BTreeMap::new();
    for result in results {
        let findings = result.inspect_err(|failure| log.fail(failure)).unwrap_or_default();
        for Finding { expectation, verdict, diff } in findings {
            *counts.entry(verdict).or_default() += 1;
            if verdict != Verdict::Matched {
                let (bold, path) = (Style::new().bold(), expectation.display());
                output::print(&format!("{bold}{verdict}{bold:#}: {path}\n{diff}"))?;
            }
        }
    }
    summarize(&counts, args.update, log)
}

/// The shaders and expectations among and under `paths`.
fn list(paths: &[PathBuf], layers: &Layers, log: &mut Log) -> Vec<PathBuf> {
    let settings = layers.settings(None, &[]);
    let is_wanted = |file: &Path| {
        input::is_shader(file) && !input::is_prepended(file, &settings) || shader_of(file).is_some()
    };
    let expand = |path: &PathBuf| {
        if !input::is_folder(path) {
            return vec![path.clone()];
        }
        let files = input::search(path, None, is_wanted);
        files.inspect_err(|failure| log.fail(failure)).unwrap_or_default()
    };
    paths.iter().flat_map(expand).collect()
}

fn summarize(
    counts: &BTreeMap<Verdict, usize>,
    updated: bool,
    log: &mut Log,
) -> Result<(), Failure> {
    let differs = counts.keys().any(|&verdict| verdict != Verdict::Matched);
    let remark = match (differs, updated) {
        (false, _) => "",
        (true, true) => "; all are now up to date",
        (true, false) => {
            log.status = log.status.max(Status::Rejected);
            "; `--update` accepts the changes"
        }
    };
    let counts: Vec<_> =
        counts.iter().map(|(verdict, count)| format!("{count} {verdict}")).collect();
    if counts.is_empty() {
        Ok(())
    } else {
        output::print(&format!("{}{remark}\n", counts.join(", ")))
    }
}

/// `X.wgsl`, if the path is `X.wgsl.expected.*`.
fn shader_of(expectation: &Path) -> Option<PathBuf> {
    let stem = expectation.with_extension("");
    let shader = stem.with_extension("");
    (stem.extension()? == "expected" && input::is_shader(&shader)).then_some(shader)
}

fn expectation_of(shader: &Path, target: Backend) -> PathBuf {
    shader.with_added_extension("expected").with_added_extension(target.text_format().name())
}

/// Whether no target writes this expectation for a shader that exists.
fn is_orphan(expectation: &Path) -> bool {
    let is_written = |shader: PathBuf| {
        Backend::VARIANTS.iter().any(|&target| expectation_of(&shader, target) == expectation)
    };
    !shader_of(expectation).filter(|shader| shader.exists()).is_some_and(is_written)
}

struct Run<'a> {
    layers: &'a Layers<'a>,
    targets: Vec<Backend>,
    updates: bool,
}

impl Run<'_> {
    fn check_shader(&self, path: &Path) -> Result<Vec<Finding>, Failure> {
        let own_flags = options::flags_in_comments(path)?;
        // Diagnostics name the file alone, so that they are the same wherever the folder is.
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut shader = Shader::new(path, name, self.layers, &own_flags);
        let mut findings = Vec::new();
        let mut rewritten = Vec::new();
        for &target in &self.targets {
            let expectation = expectation_of(path, target);
            let exists = expectation.exists();
            if !exists && shader.is_library(Some(target)).unwrap_or(false) {
                continue;
            }
            let actual = text_for(&mut shader, target)?.replace("\r\n", "\n");
            let expected = exists.then(|| input::read_text(&expectation)).transpose()?;
            let (verdict, diff) = match expected.map(|text| text.replace("\r\n", "\n")) {
                None => (Verdict::Missing, String::new()),
                Some(expected) if expected == actual => (Verdict::Matched, String::new()),
                Some(_) if self.updates => (Verdict::Changed, String::new()),
                Some(expected) => (Verdict::Changed, diff::diff(&expected, &actual)),
            };
            if self.updates && verdict != Verdict::Matched {
                rewritten.push((expectation.clone(), actual.into_bytes()));
            }
            findings.push(Finding { expectation, verdict, diff });
        }
        output::write_all(&rewritten)?;
        Ok(findings)
    }

    fn discard(&self, orphan: PathBuf) -> Result<Finding, Failure> {
        if self.updates {
            fs::remove_file(&orphan).map_err(|error| Failure::io("delete", &orphan, error))?;
        }
        Ok(Finding { expectation: orphan, verdict: Verdict::Orphaned, diff: String::new() })
    }
}

/// The target's code, or the diagnostics if it refuses the shader.
fn text_for(shader: &mut Shader, target: Backend) -> Result<String, Failure> {
    let settings = shader.settings(Some(target));
    let module = shader.module(Some(target));
    match module.and_then(|module| target.text_format().write(module, &settings, None, &[])) {
        Ok(artifacts) => Ok(String::from_utf8_lossy(&format::join(artifacts)).into_owned()),
        Err(Failure::Rejected(diagnostics)) => Ok(format!("{diagnostics}\n")),
        Err(failure) => Err(failure),
    }
}
