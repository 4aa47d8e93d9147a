//! Compiles each `shaders/X.wgsl` to `$OUT_DIR/X.spv`, writes its structures and bindings to
//! `$OUT_DIR/X.rs`, and has Cargo show the diagnostics.

use std::error::Error;
use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};

use walkdir::WalkDir;
use wgslc::{Diagnostics, HostLanguage, Module, Options, Output, Target};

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
        match compile(&name, &source) {
            Ok((module, output, host_code)) => {
                show(cargo, "warning", module.warnings())?;
                let stem = to.join(path.strip_prefix(from)?);
                fs::create_dir_all(stem.parent().unwrap_or(to))?;
                fs::write(stem.with_extension("spv"), output.as_bytes())?;
                fs::write(stem.with_extension("rs"), host_code)?;
            }
            Err(errors) => show(cargo, "error", &errors)?,
        }
    }
    Ok(())
}

fn compile(name: &str, source: &str) -> Result<(Module, Output, String), Diagnostics> {
    let (module, options) = (Module::new(name, source)?, Options::default());
    let output = module.compile(Target::Spirv, &options)?;
    let host_code = module.host_code(HostLanguage::Rust, &Default::default(), &options)?;
    Ok((module, output, host_code))
}

/// Cargo takes a line at a time, and fails the build after a `cargo::error`.
fn show(cargo: &mut dyn Write, level: &str, diagnostics: &Diagnostics) -> io::Result<()> {
    diagnostics.to_string().lines().try_for_each(|line| writeln!(cargo, "cargo::{level}={line}"))
}
