//! `--validate`: has each target's own checker look at the output.

use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::{fs, io};

use wgslc::flags::{FlagScope, OutputKinds, Settings};
use wgslc::{OutputEntryPoint, ShaderModel, Stage};

use super::Failure;
use super::artifact::{self, Artifact};
use super::format::{Backend, Format};
use super::options::{FlagOrigin, GivenFlag};
use super::shader::InputShader;
use super::stages::StageNames;

/// The only flag of the command itself that a run may have no use for.
pub const FLAG: GivenFlag = GivenFlag {
    name: "validate",
    scope: FlagScope::making(OutputKinds::TARGETS.union(OutputKinds::EDIT)),
    target: None,
    origin: FlagOrigin::CommandLine,
};

const VULKAN_SDK: &str = "install the Vulkan SDK (https://vulkan.lunarg.com)";
const DXC_RELEASES: &str = "https://github.com/microsoft/DirectXShaderCompiler/releases";

/// One run of a tool.
struct Check {
    program: &'static str,
    arguments: Vec<String>,
    /// The flag that names the compiled file, for a tool that writes one.
    output_flag: Option<&'static str>,
    /// Of the file that the tool is given.
    suffix: &'static str,
    remedy: String,
}

pub fn check(
    shader: &mut InputShader,
    format: Format,
    settings: &Settings,
    artifacts: &[Artifact],
) -> Result<(), Failure> {
    let Some(backend) = format.backend() else { return Ok(()) };
    if format != backend.format() {
        // The checkers read only binaries.
        let binary =
            artifact::write(backend.format(), shader.module(Some(backend))?, settings, None, &[])?;
        return check(shader, backend.format(), settings, &binary);
    }
    for artifact in artifacts {
        let mut options = settings.translation.clone();
        if let Some((_, wgslc::Output { version: Some(chosen), .. })) = artifact.translation {
            options.set_version(chosen);
        }
        let entry_points = artifact.translation.iter().flat_map(|(_, output)| &output.entry_points);
        let checks: Result<Vec<_>, _> = match backend {
            Backend::Spirv => Ok(vec![spirv(&artifact.bytes)]),
            Backend::Msl => Ok(vec![metal(&options.msl.version.to_string())]),
            Backend::Hlsl => entry_points.map(|it| hlsl(it, options.hlsl.shader_model)).collect(),
            Backend::Glsl => entry_points.map(|it| glsl(it.stage)).collect(),
            Backend::Dxil => Ok(vec![Check::new(
                "dxv",
                &[],
                "dxil",
                format!("install a build from {DXC_RELEASES}"),
            )]),
        };
        checks?.iter().try_for_each(|check| check.run(&shader.name, &artifact.bytes))?;
    }
    Ok(())
}

/// Holds a module to the oldest Vulkan that takes the version in its header.
fn spirv(binary: &[u8]) -> Check {
    let environment = match binary.get(5) {
        Some(0) => "vulkan1.0",
        Some(4) => "vulkan1.1spv1.4",
        Some(5) => "vulkan1.2",
        Some(6..) => "vulkan1.3",
        _ => "vulkan1.1",
    };
    let remedy = format!("{VULKAN_SDK} or your system's `spirv-tools` package");
    Check::new("spirv-val", &["--target-env", environment], "spv", remedy)
}

fn metal(version: &str) -> Check {
    // From version 3, one language serves every platform.
    let platform = if version.starts_with('2') { "macos-" } else { "" };
    let standard = format!("-std={platform}metal{version}");
    let remedy = "on macOS, install Xcode and run `xcodebuild -downloadComponent MetalToolchain`";
    let check = Check::new("xcrun", &["metal", &standard, "-c"], "metal", remedy.to_owned());
    Check { output_flag: Some("-o"), ..check }
}

fn hlsl(entry_point: &OutputEntryPoint, model: ShaderModel) -> Result<Check, Failure> {
    let stage = StageNames::of(entry_point.stage)?.hlsl_profile;
    let profile = format!("{stage}_{}", model.to_string().replace('.', "_"));
    let mut arguments = vec!["-T", &profile, "-E", &entry_point.name];
    let (program, remedy) = if model < ShaderModel::V6_0 {
        ("fxc", "install the Windows SDK".to_owned())
    } else {
        arguments.extend(["-HV", "2021"]);
        arguments.extend((model >= ShaderModel::V6_2).then_some("-enable-16bit-types"));
        ("dxc", format!("{VULKAN_SDK} or a build from {DXC_RELEASES}"))
    };
    Ok(Check { output_flag: Some("-Fo"), ..Check::new(program, &arguments, "hlsl", remedy) })
}

/// glslang takes the stage from the suffix, and the version from the text.
fn glsl(stage: Stage) -> Result<Check, Failure> {
    Ok(Check::new("glslang", &[], StageNames::of(stage)?.glsl_suffix, glslang_remedy()))
}

pub fn glslang_remedy() -> String {
    format!("{VULKAN_SDK} or your system's `glslang` or `glslang-tools` package")
}

impl Check {
    fn new(program: &'static str, words: &[&str], suffix: &'static str, remedy: String) -> Self {
        let arguments = words.iter().map(|&word| word.to_owned()).collect();
        Self { program, arguments, output_flag: None, suffix, remedy }
    }

    fn run(&self, shader: &str, code: &[u8]) -> Result<(), Failure> {
        let command = [&[self.program.to_owned()], &self.arguments[..]].concat().join(" ");
        let cannot_run = |error| Failure::Trouble(format!("cannot run `{command}`: {error}"));
        let folder = tempfile::tempdir().map_err(cannot_run)?;
        let file = folder.path().join("output").with_extension(self.suffix);
        fs::write(&file, code).map_err(cannot_run)?;
        let Output { status, stdout, stderr } = match self.spawn(&file) {
            Ok(output) if output.status.success() => return Ok(()),
            Ok(_) if self.program == "xcrun" && !has_metal() => return Err(self.missing()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(self.missing()),
            result => result.map_err(cannot_run)?,
        };
        if status.code().is_none() {
            return Err(cannot_run(io::Error::other(format!("it ended with {status}"))));
        }
        // The temporary folder would make each run's message differ.
        let words = String::from_utf8_lossy(&[stdout, stderr].concat())
            .replace(&*folder.path().join("").to_string_lossy(), "");
        let words = words.trim_end();
        Err(Failure::Malformed(format!("`{command}` rejects the output for `{shader}`:\n{words}")))
    }

    fn spawn(&self, file: &Path) -> io::Result<Output> {
        let mut command = Command::new(self.program);
        command.args(&self.arguments).stdin(Stdio::null());
        if let Some(flag) = self.output_flag {
            command.arg(flag).arg(file.with_extension("out"));
        }
        command.arg(file).output()
    }

    fn missing(&self) -> Failure {
        let tool = if self.program == "xcrun" { "xcrun metal" } else { self.program };
        let remedy = &self.remedy;
        Failure::Trouble(format!("`--validate` needs `{tool}` on the PATH; {remedy}"))
    }
}

/// Every Mac has `xcrun`, but Metal's compiler is a separate download.
fn has_metal() -> bool {
    let output = Command::new("xcrun").args(["metal", "--version"]).stdin(Stdio::null()).output();
    output.is_ok_and(|output| output.status.success())
}
