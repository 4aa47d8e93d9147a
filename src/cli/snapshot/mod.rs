//! `wgslc snapshot`: compares each shader's outputs with the expectation files beside it.

mod diff;
mod expectation;
mod report;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use strum::VariantArray;

use super::artifact;
use super::census::Census;
use super::format::Backend;
use super::idle_flags::{self, Job};
use super::load::LoadTrail;
use super::messages::MessageLog;
use super::options::{self, FlagOrigin, Layers, OptionArgs};
use super::output::OutputFile;
use super::shader::InputShader;
use super::{Failure, fragments, input, output, parallel, paths};
use report::{Finding, SnapshotVerdict, Tally};

pub const DETAILS: &str = "\
The expectation of X.wgsl is X.wgsl.expected.FORMAT, or X.wgsl.expected.VARIANT.FORMAT. Where a
target refuses the shader, it holds the diagnostics. A valid file with no entry point needs none.
Unless it is named as a target, DXIL is compared only where its expectation exists.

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
    targets: Vec<Backend>,

    #[command(flatten)]
    pub options: OptionArgs,
}

/// One shader or orphan, compared but not yet updated.
#[derive(Default)]
struct Comparison {
    findings: Vec<Finding>,
    rewritten: Vec<OutputFile>,
    trail: LoadTrail,
    jobs: Vec<Job>,
    census: Census,
    warnings: Vec<String>,
}

pub fn run(args: &SnapshotArgs, log: &mut MessageLog) -> Result<(), Failure> {
    let layers = Layers::new(&args.options)?;
    let chosen = if args.targets.is_empty() { layers.targets() } else { &args.targets };
    let targets = Backend::VARIANTS.iter().filter(|it| chosen.is_empty() || chosen.contains(it));
    let run = Run {
        layers: &layers,
        targets: targets.copied().collect(),
        requires_dxil: !chosen.is_empty(),
        updates: args.update,
    };

    let files = list(&args.paths, &layers, log);
    let (others, shaders): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|file| expectation::subject(file).is_some());
    let mut comparisons = run.compare_all(&shaders, log)?;
    let jobs: Vec<_> = comparisons.iter_mut().flat_map(|it| it.jobs.drain(..)).collect();
    let own_warnings = comparisons.iter().flat_map(|it| &it.warnings);
    layers.warnings(None, &jobs).iter().chain(own_warnings).for_each(|warning| log.warn(warning));
    if args.paths.iter().any(|path| input::is_folder(path)) {
        layers
            .idle_sections(shaders.iter().map(PathBuf::as_path))
            .iter()
            .for_each(|it| log.warn(it));
    }
    if !Census::judge(comparisons.iter().map(|it| &it.census), log) {
        return Ok(());
    }

    let read = comparisons
        .iter()
        .flat_map(|it| &it.trail.read)
        .chain(&shaders)
        .chain(&args.options.config);
    let sources: BTreeSet<_> = read.filter(|_| args.update).map(|it| paths::identity(it)).collect();
    let orphans =
        others.into_iter().filter(|file| expectation::is_orphan(file, &run.targets, &layers));
    comparisons.extend(orphans.map(Comparison::of_orphan));
    let mut tally = Tally::default();
    for comparison in comparisons {
        match args.update.then(|| comparison.update(&sources)) {
            Some(Err(failure)) => log.fail(&failure),
            _ => comparison.findings.iter().try_for_each(|finding| tally.tell(finding))?,
        }
    }
    tally.finish(args.update, log)
}

/// The shaders and expectations among and under `paths`, each once.
fn list(paths: &[PathBuf], layers: &Layers, log: &mut MessageLog) -> Vec<PathBuf> {
    let settings = layers.search_settings();
    let is_wanted = |file: &Path| {
        let subject = expectation::subject(file).map(|(shader, _)| shader);
        input::is_shader(subject.as_deref().unwrap_or(file))
            && !input::is_prepended(file, &settings)
    };
    let expand = |path: &PathBuf| match path {
        _ if input::is_folder(path) => input::search(path, None, is_wanted),
        _ if output::is_stream(path) => {
            Err(Failure::io("take a snapshot of", path, "it is not a regular file"))
        }
        _ => fs::symlink_metadata(path)
            .map(|_| vec![path.clone()])
            .map_err(|error| Failure::io("read", path, error)),
    };
    let found = paths.iter().map(expand);
    let files =
        found.flat_map(|it| it.inspect_err(|failure| log.fail(failure)).unwrap_or_default());
    let mut seen = BTreeSet::new();
    files.filter(|file| seen.insert(paths::in_real_folder(file))).collect()
}

struct Run<'a> {
    layers: &'a Layers<'a>,
    targets: Vec<Backend>,
    /// Whether a shader that has no expectation for DXIL lacks one, if that is among the targets.
    requires_dxil: bool,
    updates: bool,
}

impl Run<'_> {
    fn compare_all(
        &self,
        shaders: &[PathBuf],
        log: &mut MessageLog,
    ) -> Result<Vec<Comparison>, Failure> {
        let cases = Vec::from_iter(shaders.iter().flat_map(|path| {
            self.layers.chosen_variants(path).into_iter().map(move |variant| (path, variant))
        }));
        let results = parallel::map(&cases, log, |&(path, variant)| self.compare(path, variant))?;
        let included = results.iter().flatten().flat_map(|it| &it.trail.included);
        let included: BTreeSet<_> = included.cloned().collect();
        let mut comparisons = Vec::new();
        for ((path, _), result) in cases.into_iter().zip(results) {
            let Ok(mut comparison) = result.inspect_err(|failure| log.fail(failure)) else {
                continue;
            };
            let is_new_error = |it: &Finding| it.is_error && it.verdict == SnapshotVerdict::Missing;
            if comparison.findings.iter().all(is_new_error)
                && fragments::is_fragment(path, &included)
            {
                comparison = Comparison { trail: comparison.trail, ..Comparison::default() };
            }
            comparisons.push(comparison);
        }
        Ok(comparisons)
    }

    fn compare(&self, path: &Path, variant: Option<&str>) -> Result<Comparison, Failure> {
        let own_flags = options::flags_in_comments(path)?;
        // Diagnostics name the file alone, so that they are the same wherever the folder is.
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let layers = self.layers.select(Some(path), variant, &own_flags);
        let mut shader = InputShader::new(path, name, layers);
        // Even alone, so that an expectation does not depend on the other paths that are named.
        shader.census = Some(Census::default());
        let mut comparison = Comparison::default();
        for &target in &self.targets {
            if !shader.layers.skips(Some(target)) {
                self.compare_target(&mut shader, variant, target, &mut comparison)?;
            }
        }
        let jobs = |targets: &[Backend]| {
            Vec::from_iter(targets.iter().map(|target| shader.job(Some(target.text_format()))))
        };
        // A shader's own flags also serve the runs that have other targets.
        let given = own_flags.iter().flat_map(|layer| layer.given(FlagOrigin::Comment(path)));
        Ok(Comparison {
            warnings: idle_flags::warnings(given, &jobs(Backend::VARIANTS)),
            jobs: jobs(&self.targets),
            census: shader.census.unwrap_or_default(),
            trail: shader.trail,
            ..comparison
        })
    }

    fn compare_target(
        &self,
        shader: &mut InputShader,
        variant: Option<&str>,
        target: Backend,
        comparison: &mut Comparison,
    ) -> Result<(), Failure> {
        let expectation = expectation::of(shader.path, variant, target);
        if target == Backend::Dxil && !self.requires_dxil && !expectation.exists() {
            return Ok(());
        }
        let mut settings = shader.settings(Some(target));
        let has_code = shader
            .fit(Some(target), &mut settings)
            .and_then(|has_entry_point| Ok(has_entry_point && !shader.is_library(Some(target))?));
        if matches!(has_code, Ok(false)) && !expectation.exists() {
            return Ok(());
        }
        let artifacts = has_code.and_then(|_| {
            artifact::write(
                target.text_format(),
                shader.module(Some(target))?,
                &settings,
                None,
                &[],
            )
        });
        let is_error = artifacts.is_err();
        let actual = match artifacts {
            Ok(artifacts) => String::from_utf8_lossy(&artifact::join(artifacts)).into_owned(),
            Err(Failure::Rejected(diagnostics)) => format!("{diagnostics}\n"),
            Err(failure) => return Err(failure),
        };
        let actual = actual.replace("\r\n", "\n");
        let (verdict, diff) = match expectation::read(&expectation, actual.len())? {
            None => (SnapshotVerdict::Missing, String::new()),
            Some(expected) if expected == actual => (SnapshotVerdict::Matched, String::new()),
            Some(_) if self.updates => (SnapshotVerdict::Changed, String::new()),
            Some(expected) => (SnapshotVerdict::Changed, diff::diff(&expected, &actual)),
        };
        if self.updates && verdict != SnapshotVerdict::Matched {
            comparison.rewritten.push((expectation.clone(), actual.into_bytes()));
        }
        comparison.findings.push(Finding { expectation, verdict, is_error, diff });
        Ok(())
    }
}

impl Comparison {
    fn of_orphan(expectation: PathBuf) -> Self {
        let finding = Finding {
            expectation,
            verdict: SnapshotVerdict::Orphaned,
            is_error: false,
            diff: String::new(),
        };
        Self { findings: vec![finding], ..Self::default() }
    }

    /// Touches no link, and none of the run's `sources`.
    fn update(&self, sources: &BTreeSet<PathBuf>) -> Result<(), Failure> {
        let differing = self.findings.iter().filter(|it| it.verdict != SnapshotVerdict::Matched);
        for Finding { expectation: path, verdict, .. } in differing {
            if path.is_symlink() {
                return Err(Failure::io("update", path, "it is a symbolic link"));
            }
            if sources.contains(&paths::identity(path)) {
                return Err(Failure::io("update", path, output::IS_INPUT));
            }
            if *verdict == SnapshotVerdict::Orphaned {
                fs::remove_file(path).map_err(|error| Failure::io("delete", path, error))?;
            }
        }
        output::write_all(&self.rewritten)
    }
}
