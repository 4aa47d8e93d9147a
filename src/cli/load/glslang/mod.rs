//! Has glslang, the reference compiler, make SPIR-V of GLSL.

mod limits;
mod log;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use wgslc::flags::SourceSettings;
use wgslc::import::MOST_BYTES;
use wgslc::{Diagnostics, Stage};

use self::limits::{MOST_MEBIBYTES, MOST_SECONDS};
use crate::cli::stages::StageNames;
use crate::cli::{Failure, input, validate};

/// Older packages have only the second name.
const PROGRAMS: [&str; 2] = ["glslang", "glslangValidator"];

const ARGUMENTS: [&str; 9] = [
    "-V",
    // Subgroups need SPIR-V 1.3.
    "--target-env",
    "vulkan1.1",
    // For the lines of errors that only the reader finds.
    "-g",
    "--quiet",
    // What OpenGL's GLSL leaves to the host: uniforms outside blocks, bindings and locations.
    "-R",
    "--auto-map-bindings",
    "--auto-map-locations",
    "-P#extension GL_GOOGLE_include_directive : enable",
];

const MOST_LOG_BYTES: u64 = 1 << 16;

/// Adds the files that the source includes to `read`, and glslang's warnings to `remarks`.
pub fn compile(
    path: &Path,
    name: &str,
    stage: Stage,
    sources: &SourceSettings,
    read: &mut Vec<PathBuf>,
    remarks: &mut Vec<Diagnostics>,
) -> Result<Vec<u8>, Failure> {
    let text = input::read_text_up_to(path, MOST_BYTES)?;
    let trouble = |error| Failure::Trouble(format!("cannot run `glslang` on `{name}`: {error}"));
    let folder = tempfile::tempdir().map_err(trouble)?;
    let [binary, rule, log] = ["out.spv", "out.d", "log"].map(|file| folder.path().join(file));
    let source = readable_source(path, &text, folder.path()).map_err(trouble)?;

    let suffix = StageNames::of(stage)?.glsl_suffix;
    let start = |program| {
        let mut command = Command::new(program);
        command.args(ARGUMENTS).args(["-S", suffix]);
        if is_es_300(&text) {
            // glslang makes no SPIR-V of ES 3.00, all of which is in 3.10.
            command.args(["--glsl-version", "310es"]);
        }
        let parent = path.parent().filter(|it| source != path && !it.as_os_str().is_empty());
        for folder in parent.into_iter().chain(sources.include_dirs.iter().map(PathBuf::as_path)) {
            command.arg(format!("-I{}", folder.display()));
        }
        command.args(sources.defines.iter().map(|(name, value)| format!("-D{name}={value}")));
        command.arg("--depfile").arg(&rule).arg("-o").arg(&binary).arg(&source);
        let log = File::create(&log)?;
        command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log).spawn()
    };
    let is_missing = |started: &io::Result<_>| {
        started.as_ref().is_err_and(|it| it.kind() == io::ErrorKind::NotFound)
    };
    let child = PROGRAMS.into_iter().map(start).find(|it| !is_missing(it)).ok_or_else(missing)?;
    let status = limits::wait(child.map_err(trouble)?).map_err(trouble)?;

    let exceeded = |what: String| Failure::Refused {
        code: "limit-exceeded",
        message: format!("cannot import `{name}`: glslang {what}"),
    };
    let status =
        status.ok_or_else(|| exceeded(format!("exceeds its limit of {MOST_SECONDS} seconds")))?;
    if status.code().is_none_or(|code| !(0..=255).contains(&code)) {
        return Err(exceeded(format!(
            "crashed, as it does on a source that nests too deeply or needs over {MOST_MEBIBYTES} MiB"
        )));
    }
    let mut words = Vec::new();
    File::open(&log)
        .and_then(|it| it.take(MOST_LOG_BYTES).read_to_end(&mut words))
        .map_err(trouble)?;
    let glsl = log::GlslInput { path: &source.to_string_lossy(), name, text: &text };
    let said = log::diagnostics(&String::from_utf8_lossy(&words), status.success(), &glsl, read);
    if said.has_errors() {
        return Err(said.into());
    }
    remarks.push(said);
    read.extend(
        log::prerequisites(&fs::read_to_string(&rule).unwrap_or_default())
            .filter(|it| *it != source),
    );
    input::read_bytes_up_to(&binary, MOST_BYTES)
}

/// The input itself if glslang can read that, and otherwise a copy of its text in `folder`.
fn readable_source(path: &Path, text: &str, folder: &Path) -> io::Result<PathBuf> {
    let looks_like_flag = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    if !looks_like_flag && !input::is_stream(path) && fs::read(path)? == text.as_bytes() {
        return Ok(path.to_owned());
    }
    let copy = folder.join("input.glsl");
    fs::write(&copy, text).map(|()| copy)
}

fn is_es_300(text: &str) -> bool {
    let directives = text.lines().filter_map(|line| line.trim_start().strip_prefix('#'));
    let mut versions = directives.filter_map(|it| it.trim_start().strip_prefix("version"));
    versions.next().is_some_and(|version| version.split_whitespace().next() == Some("300"))
}

fn missing() -> Failure {
    Failure::Trouble(format!(
        "GLSL input needs `glslang` on the PATH; {}",
        validate::glslang_remedy()
    ))
}
