//! WGSL, printed from the syntax tree: the typed AST holds types that WGSL cannot spell, and has
//! folded static uses away.

mod expr;
mod minify;
mod print;
mod standard;
mod stmt;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use wgslc_syntax::tree::Tree;

use self::minify::Minified;
use crate::ast::Program;
use crate::diagnostics::Sources;
use crate::options::ModuleOptions;
use crate::resolve;

/// How [`Module::to_wgsl`](crate::Module::to_wgsl) writes.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct WgslOptions {
    /// Drop blank space and unused declarations, and shorten every name that the host cannot see.
    pub minify: bool,
}

/// Writes the valid module that has `program`, and whose tree is `linked` if it has several files.
pub fn write(
    sources: &Sources,
    linked: Option<&Tree>,
    program: &Program,
    module_options: &ModuleOptions,
    options: &WgslOptions,
) -> String {
    let print = |tree: &Tree| {
        print::module(sources.text(), tree, &program.chosen_attributes, module_options, None)
    };
    // A module of one file keeps no syntax tree, since few hosts ask for WGSL.
    let text = match linked {
        Some(tree) => print(tree),
        None => print(&wgslc_syntax::parse(sources.text()).0),
    };
    let (remarks, text) = match module_options.lenient {
        true => standard::mend(text, module_options),
        false => (String::new(), text),
    };
    remarks + &if options.minify { minify(&text, module_options) } else { text }
}

fn minify(text: &str, options: &ModuleOptions) -> String {
    let (tree, _) = wgslc_syntax::parse(text);
    let references = resolve::trace(&Arc::new(Sources::new("", text)), &tree, options).references;
    print::module(text, &tree, &[], options, Some(&Minified::new(text, &tree, &references)))
}
