//! `wgslc snapshot`: compares each shader's outputs with the expectation files beside it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use clap::builder::styling::{AnsiColor, Style};
use clap::{Args, Parser};
use similar::TextDiff;
use wgslc::Module;

use super::flags::{Flags, Settings};
use super::format::{self, Format, TARGETS};
use super::messages::MessageFormat;
use super::{Failure, Status, input, output};

pub const DETAILS: &str = "\
The expectation of X.wgsl is X.wgsl.expected.FORMAT. Where a target refuses the shader, it holds
the diagnostics. The comments at the top of a shader may add flags, for every target or for one:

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
    #[arg(value_parser = PossibleValuesParser::new(TARGETS.iter().map(|&(name, _)| name)))]
    targets: Vec<String>,

    #[command(flatten)]
    flags: Flags,
}

/// The flags in one of a shader's comments.
#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct CommentFlags {
    #[command(flatten)]
    flags: Flags,
}

/// What became of one expectation.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum Verdict {
    Matched,
    Changed,
    Missing,
    Orphaned,
}

struct Run<'a> {
    args: &'a SnapshotArgs,
    counts: BTreeMap<Verdict, usize>,
}

pub fn run(args: &SnapshotArgs) -> Result<Status, Failure> {
    let mut run = Run { args, counts: BTreeMap::new() };
    let mut status = Status::Success;
    for path in &args.paths {
        let is_wanted = |file: &Path| input::is_shader(file) || shader_of(file).is_some();
        for file in input::expand(path, is_wanted)? {
            let outcome = match shader_of(&file) {
                Some(shader) => run.check_owner(&file, &shader),
                None => run.check_shader(&file),
            };
            if let Err(failure) = outcome {
                status = status.max(failure.report(MessageFormat::Human));
            }
        }
    }
    let counts = run.counts.iter().map(|(verdict, count)| format!("{count} {verdict}"));
    let differs = run.counts.keys().any(|&verdict| verdict != Verdict::Matched);
    let remark = match (differs, args.update) {
        (false, _) => "",
        (true, true) => "; all are now up to date",
        (true, false) => "; `--update` accepts the changes",
    };
    if !run.counts.is_empty() {
        output::print(&format!("{}{remark}\n", counts.collect::<Vec<_>>().join(", ")))?;
    }
    Ok(if differs && !args.update { status.max(Status::Rejected) } else { status })
}

/// `X.wgsl`, if the path is `X.wgsl.expected.*`.
fn shader_of(expectation: &Path) -> Option<PathBuf> {
    let stem = expectation.with_extension("");
    let shader = stem.with_extension("");
    (stem.extension()? == "expected" && input::is_shader(&shader)).then_some(shader)
}

fn expectation_of(shader: &Path, format: Format) -> PathBuf {
    shader.with_added_extension("expected").with_added_extension(format.name())
}

impl Run<'_> {
    fn check_shader(&mut self, shader: &Path) -> Result<(), Failure> {
        let source = input::read_text(shader)?;
        // Diagnostics name the file alone, so that they are the same wherever the folder is.
        let name = shader.file_name().unwrap_or_default().to_string_lossy();
        for &(target, format) in TARGETS {
            if !self.args.targets.is_empty() && !self.args.targets.iter().any(|name| name == target)
            {
                continue;
            }
            let settings = Settings::default().with(&self.args.flags);
            let settings = apply_comments(settings, &source, target)
                .map_err(|message| Failure::io("use the flags in", shader, message))?;
            let artifacts = Module::with_options(&name, &source, &settings.module)
                .and_then(|module| format.write(&module, &settings, None));
            let actual = match artifacts {
                Ok(artifacts) => String::from_utf8_lossy(&format::join(artifacts)).into_owned(),
                Err(diagnostics) => format!("{diagnostics}\n"),
            };
            self.compare(expectation_of(shader, format), actual)?;
        }
        Ok(())
    }

    fn compare(&mut self, expectation: PathBuf, actual: String) -> Result<(), Failure> {
        if expectation.exists() {
            let expected = input::read_text(&expectation)?.replace("\r\n", "\n");
            if expected == actual {
                return self.record(Verdict::Matched, &expectation);
            }
            self.record(Verdict::Changed, &expectation)?;
            if !self.args.update {
                output::print(&diff(&expected, &actual))?;
            }
        } else {
            self.record(Verdict::Missing, &expectation)?;
        }
        if self.args.update {
            output::write_all(&[(expectation, actual.into_bytes())])
        } else {
            Ok(())
        }
    }

    /// An expectation is an orphan if no target writes it for a shader that exists.
    fn check_owner(&mut self, expectation: &Path, shader: &Path) -> Result<(), Failure> {
        let is_written = |&(_, format): &_| expectation_of(shader, format) == expectation;
        if shader.exists() && TARGETS.iter().any(is_written) {
            return Ok(());
        }
        self.record(Verdict::Orphaned, expectation)?;
        if self.args.update {
            fs::remove_file(expectation)
                .map_err(|error| Failure::io("delete", expectation, error))?;
        }
        Ok(())
    }

    fn record(&mut self, verdict: Verdict, expectation: &Path) -> Result<(), Failure> {
        *self.counts.entry(verdict).or_default() += 1;
        if verdict == Verdict::Matched {
            return Ok(());
        }
        let bold = Style::new().bold();
        output::print(&format!("{bold}{verdict}{bold:#}: {}\n", expectation.display()))
    }
}

/// Adds the flags that the comments at the top of a shader give to `target`.
fn apply_comments(mut settings: Settings, source: &str, target: &str) -> Result<Settings, String> {
    let lines = source.lines().map(str::trim).filter(|line| !line.is_empty());
    for comment in lines.map_while(|line| line.strip_prefix("//")) {
        let Some((head, words)) = comment.split_once(':') else { continue };
        match head.split_whitespace().collect::<Vec<_>>()[..] {
            ["flags"] => {}
            ["flags", named] if named == target => {}
            ["flags", named] if !TARGETS.iter().any(|&(known, _)| known == named) => {
                return Err(format!("`{named}` is not a target"));
            }
            _ => continue,
        }
        let parsed = CommentFlags::try_parse_from(words.split_whitespace()).map_err(|error| {
            let text = error.to_string();
            text.lines().next().unwrap_or_default().trim_start_matches("error: ").to_owned()
        })?;
        settings = settings.with(&parsed.flags);
    }
    Ok(settings)
}

fn diff(expected: &str, actual: &str) -> String {
    let diff = TextDiff::from_lines(expected, actual).unified_diff().to_string();
    let paint = |line: &str| {
        let style = match line.bytes().next() {
            Some(b'-') => AnsiColor::Red.on_default(),
            Some(b'+') => AnsiColor::Green.on_default(),
            Some(b'@') => AnsiColor::Cyan.on_default(),
            _ => Style::new(),
        };
        format!("{style}{line}{style:#}\n")
    };
    diff.lines().map(paint).collect()
}
