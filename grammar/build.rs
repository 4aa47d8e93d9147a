//! Generates the parser from `wgsl.lalrpop`, and fits it to `src/driver/`.

use std::path::Path;
use std::{env, fs};

/// LALRPOP has no settings for these, so they are made in its output, and its version is fixed in
/// `Cargo.toml`. The build fails if one does not apply.
const EDITS: &[(&str, &str)] = &[
    // The driver reads the tables, at compile time where it can.
    ("mod __parse__Module ", "pub mod __parse__Module "),
    ("const __ACTION:", "pub const __ACTION:"),
    ("const __TERMINAL:", "pub const __TERMINAL:"),
    ("fn __goto(", "pub const fn __goto("),
    ("fn __simulate_reduce<", "pub(crate) const fn __simulate_reduce<"),
    // A `const fn` cannot format the message of its panic.
    (" {__reduce_index}\"", "\""),
    ("struct __StateMachine<", "pub(crate) struct __StateMachine<"),
    ("fn __token_to_integer<", "pub fn __token_to_integer<"),
    // LALRPOP's own choice among the reductions is left out.
    ("fn __reduce<", "#[cfg(false)] fn __choose<"),
    ("  __reduce(\n", "  never_called!(\n"),
    // The reductions work on the driver's stack.
    ("fn __reduce", "#[inline(always)] pub fn __reduce"),
    ("&mut alloc::vec::Vec<(u32,__Symbol<>,u32)>", "&mut crate::driver::Operands<'_, '_>"),
    ("__pop_Variant0(__symbols)", "__symbols.pop_token()"),
    ("Some((__l, __Symbol::", "((__l, __Symbol::"),
    ("assert!(__symbols.len() >=", "// "),
    (".or_else(|| __symbols.last().map(|s| s.2.clone()))", ""),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let out_dir = env::var("OUT_DIR")?;
    lalrpop::Configuration::new()
        .emit_rerun_directives(true)
        .force_build(true)
        .set_out_dir(&out_dir)
        .process_file("wgsl.lalrpop")?;

    let parser = Path::new(&out_dir).join("wgsl.rs");
    let mut code = fs::read_to_string(&parser)?;
    for (old, new) in EDITS {
        if !code.contains(old) {
            return Err(format!("the parser that LALRPOP generated has no `{old}`").into());
        }
        code = code.replace(old, new);
    }
    let rules = (0..).take_while(|rule| code.contains(&format!("fn __reduce{rule}<")));
    let rules: String = rules.map(|rule| format!("reduction!(__reduce{rule}),")).collect();
    code += &format!("pub const RULES: &[super::Reduction] = &[{rules}];\n");
    Ok(fs::write(parser, code)?)
}
