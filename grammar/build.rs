//! Generates the parser from `wgsl.lalrpop`.

use std::path::Path;
use std::{env, fs};

/// The generated functions that run for every reduction. They are too large for the optimiser to
/// inline unasked, and LALRPOP has no setting for it.
const HOT_FUNCTIONS: [&str; 3] = ["fn reduce(", "fn __reduce<", "fn __goto("];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let out_dir = env::var("OUT_DIR")?;
    lalrpop::Configuration::new()
        .emit_rerun_directives(true)
        .force_build(true)
        .set_out_dir(&out_dir)
        .process_file("wgsl.lalrpop")?;

    let parser = Path::new(&out_dir).join("wgsl.rs");
    let mut code = fs::read_to_string(&parser)?;
    for start in HOT_FUNCTIONS {
        let pattern = format!("  {start}");
        if !code.contains(&pattern) {
            return Err(format!("the parser that LALRPOP generated has no `{start}`").into());
        }
        code = code.replace(&pattern, &format!("  #[inline(always)] {start}"));
    }
    Ok(fs::write(parser, code)?)
}
