//! What the command line says to do. How to compile is in `options`.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use clap_complete::Shell;

use super::depfile::DepfileReader;
use super::format::Format;
use super::messages::MessageFormat;
use super::options::OptionArgs;
use super::snapshot::SnapshotArgs;

const EXAMPLES: &str = "\
Examples:
  wgslc in.wgsl -o out.spv                  Write SPIR-V
  wgslc in.wgsl -o out.metal -o out.hlsl --reflect out.json
                                            Write several outputs from one reading
  wgslc in.wgsl --format glsl --entry-point shade --override scale=2
                                            Print one pipeline's code
  wgslc shaders/ --out-dir build --format spirv,msl --watch
                                            Compile a folder, and again as it changes
  wgslc in.wgsl -o out.spv --config wgslc.toml
                                            Take flags from a file
  wgslc --check a.wgsl shaders/             Only look for errors
  wgslc --explain missing-parentheses       Learn about an error
  wgslc snapshot shaders/                   Compare outputs with saved ones

Exit status: 0 for success, 1 when a shader is rejected, 2 for wrong usage or failed IO.";

/// Compiles WGSL shaders to SPIR-V, MSL, HLSL, DXIL and GLSL
#[derive(Parser)]
#[command(name = "wgslc", version, after_help = EXAMPLES, arg_required_else_help = true)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(disable_help_subcommand = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The shader, or `-` for standard input; with --out-dir or --check, files and folders
    #[arg(value_name = "INPUT", required_unless_present_any = ["explain", "completions", "man"])]
    pub inputs: Vec<PathBuf>,

    /// Write this file instead of standard output; its suffix picks the format (repeatable)
    #[arg(short, long = "output", value_name = "FILE")]
    pub outputs: Vec<PathBuf>,

    /// Compile any number of files and folders into this folder, keeping their tree
    #[arg(long, value_name = "DIR", conflicts_with_all = ["outputs", "reflect"])]
    pub out_dir: Option<PathBuf>,

    /// The format, whatever the suffix; several with --out-dir [default: spvasm, or there spirv]
    #[arg(long = "format", value_name = "FORMAT", value_delimiter = ',')]
    pub formats: Vec<Format>,

    /// Also write the shader's interface, and each output's names and slots, as JSON
    #[arg(long, value_name = "FILE")]
    pub reflect: Option<PathBuf>,

    /// Also write a rule for Make or Ninja that lists the files that were read
    #[arg(long, value_name = "FILE")]
    pub depfile: Option<PathBuf>,

    /// Who reads the depfile, which matters only for names with characters such as % and =
    #[arg(long, value_name = "PROGRAM", default_value = "make", requires = "depfile")]
    pub depfile_for: DepfileReader,

    /// Write nothing; check the module, and any entry point, overrides and limits that are given
    #[arg(long)]
    #[arg(conflicts_with_all = ["outputs", "out_dir", "formats", "reflect", "depfile", "validate"])]
    pub check: bool,

    /// Have spirv-val, dxc, fxc, glslang or xcrun metal check each output before it is written
    #[arg(long)]
    pub validate: bool,

    /// Keep running, and compile again whatever changes
    #[arg(long)]
    pub watch: bool,

    /// Describe a diagnostic's code, with a wrong and a right example
    #[arg(long, value_name = "CODE", exclusive = true)]
    pub explain: Option<String>,

    /// Print the script that completes these flags in a shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    pub completions: Option<Shell>,

    /// Print the man page, as roff
    #[arg(long, exclusive = true)]
    pub man: bool,

    /// How to write diagnostics to standard error
    #[arg(long, value_name = "FORMAT", default_value = "human")]
    pub message_format: MessageFormat,

    #[command(flatten)]
    pub options: OptionArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Compare each shader's outputs with the expectation files beside it
    #[command(after_help = super::snapshot::DETAILS)]
    Snapshot(SnapshotArgs),
}
