//! Compiles each `shaders/X.wgsl` to `$OUT_DIR/X.spv`, and has Cargo show the diagnostics.

use std::error::Error;
use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};

use walkdir::WalkDir;
use wgslc::{Diagnostics, Module, Options, Target};

fn main() -> Result<(), Box<dyn Error>> {
    compile_folder(Path::new("shaders"), Path::new(&env::var("OUT_DIR")?), &mut io::stdout())
}

/// Goes on after a wrong shader, so that one build shows every error.
pub fn compile_folder(from: &Path, to: &Path, cargo: &mut dyn Write) -> Result<(), Box<dyn Error>> {
    writeln!(cargo, "cargo::rerun-if-changed={}", from.display())?;
    for entry in WalkDir::new(from).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_none_or(|suffix| suffix != "wgsl") {
            continue;
        }
        let name = path.display().to_string();
        let source = fs::read_to_string(&path).map_err(|error| format!("{name}: {error}"))?;
        let compiled = Module::new(&name, &source)
            .and_then(|module| Ok((module.compile(Target::Spirv, &Options::default())?, module)));
        match compiled {
            Ok((output, module)) => {
                show(cargo, "warning", module.warnings())?;
                let binary = to.join(path.strip_prefix(from)?).with_extension("spv");
                fs::create_dir_all(binary.parent().unwrap_or(to))?;
                fs::write(binary, output.as_bytes())?;
            }
            Err(errors) => show(cargo, "error", &errors)?,
        }
    }
    Ok(())
}

/// Cargo takes a line at a time, and fails the build after a `cargo::error`.
fn show(cargo: &mut dyn Write, level: &str, diagnostics: &Diagnostics) -> io::Result<()> {
    diagnostics.to_string().lines().try_for_each(|line| writeln!(cargo, "cargo::{level}={line}"))
}
