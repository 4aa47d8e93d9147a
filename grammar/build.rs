//! Generates the parser from `wgsl.lalrpop`.

use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let out_dir = env::var("OUT_DIR")?;
    lalrpop::Configuration::new()
        .emit_rerun_directives(true)
        .force_build(true)
        .set_out_dir(&out_dir)
        .process_file("wgsl.lalrpop")?;

    let parser = Path::new(&out_dir).join("wgsl.rs");
    let mut code = fs::read_to_string(&parser)?;
    for start in ["fn __goto(", "fn __reduce<", "fn reduce("] {
        code = code.replace(&format!("  {start}"), &format!("  #[inline(always)] {start}"));
    }
    Ok(fs::write(parser, code)?)
}
