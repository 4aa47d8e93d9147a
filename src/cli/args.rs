//! What the command line says to do. How to compile is in `flags`.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::flags::Flags;
use super::format::Format;
use super::messages::MessageFormat;
use super::snapshot::SnapshotArgs;

const EXAMPLES: &str = "\
Examples:
  wgslc in.wgsl -o out.spv                  Write SPIR-V
  wgslc in.wgsl -o out.spv -o out.spvasm    Write several outputs from one reading
  wgslc in.wgsl --format spvasm --entry-point main --override scale=2
                                            Print one pipeline's code
  wgslc --check a.wgsl shaders/             Only look for errors
  wgslc --explain missing-parentheses       Learn about an error
  wgslc snapshot shaders/                   Compare outputs with saved ones

Exit status: 0 for success, 1 when a shader is rejected, 2 for wrong usage or failed IO.";

/// Compiles WGSL shaders to SPIR-V, MSL, HLSL and GLSL
#[derive(Parser)]
#[command(name = "wgslc", version, after_help = EXAMPLES, arg_required_else_help = true)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(disable_help_subcommand = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The shader, or `-` for standard input; with --check, any number of files and folders
    #[arg(value_name = "INPUT", required_unless_present = "explain")]
    pub inputs: Vec<PathBuf>,

    /// Write this file instead of standard output; its suffix picks the format (repeatable)
    #[arg(short, long = "output", value_name = "FILE")]
    pub outputs: Vec<PathBuf>,

    /// The format to write, whatever the suffix [default on standard output: spvasm]
    #[arg(long)]
    pub format: Option<Format>,

    /// Also write the shader's interface, and each output's names and slots, as JSON
    #[arg(long, value_name = "FILE")]
    pub reflect: Option<PathBuf>,

    /// Write nothing; check what WebGPU checks when a shader module is created
    #[arg(long, conflicts_with_all = ["outputs", "format", "reflect"])]
    pub check: bool,

    /// Describe a diagnostic's code, with a wrong and a right example
    #[arg(long, value_name = "CODE", exclusive = true)]
    pub explain: Option<String>,

    /// How to write diagnostics to standard error
    #[arg(long, value_name = "FORMAT", default_value = "human")]
    pub message_format: MessageFormat,

    #[command(flatten)]
    pub flags: Flags,
}

#[derive(Subcommand)]
pub enum Command {
    /// Compare each shader's outputs with the expectation files beside it
    #[command(after_help = super::snapshot::DETAILS)]
    Snapshot(SnapshotArgs),
}
