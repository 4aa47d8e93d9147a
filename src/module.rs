//! The way into the library: check a module once, then compile it for any number of pipelines.

use std::sync::Arc;

use crate::ast::{Program, Stage};
use crate::backends::wgsl::{self, WgslOptions};
use crate::backends::{self, Output, Target};
use crate::diagnostics::{Diagnostics, Problem, Sources};
use crate::options::{ModuleOptions, Options};
use crate::reflect::{self, Reflection};
use crate::{limits, resolve, specialize, transform};

/// A valid WGSL module. It never changes, so many threads can compile it at once.
#[derive(Debug)]
pub struct Module {
    sources: Arc<Sources>,
    pub(crate) program: Program,
    options: ModuleOptions,
    warnings: Diagnostics,
}

impl Module {
    /// Checks `source` as WebGPU's `createShaderModule` does. Diagnostics call it `name`.
    pub fn new(name: &str, source: &str) -> Result<Self, Diagnostics> {
        Self::with_options(name, source, &ModuleOptions::default())
    }

    /// Like [`Self::new`], for a device that has only some extensions, or with other severities.
    pub fn with_options(
        name: &str,
        source: &str,
        options: &ModuleOptions,
    ) -> Result<Self, Diagnostics> {
        if let Err(problem) = limits::SOURCE_BYTES.check(source.len(), None) {
            return Err(Diagnostics::new([problem], &Arc::default()));
        }
        let sources = Arc::new(Sources::new(name, source));
        let (tree, syntax_errors) = wgslc_syntax::parse(sources.text());
        let mut problems: Vec<_> = syntax_errors.into_iter().map(Problem::from).collect();
        let program = resolve::resolve(&sources, &tree, options, &mut problems);
        drop(tree);
        let diagnostics = Diagnostics::new(problems, &sources);
        if diagnostics.has_errors() {
            return Err(diagnostics);
        }
        Ok(Self { sources, program, options: options.clone(), warnings: diagnostics })
    }

    /// The warnings and notes about the module.
    pub fn warnings(&self) -> &Diagnostics {
        &self.warnings
    }

    /// The name and stage of each entry point, in source order.
    pub fn entry_points(&self) -> impl ExactSizeIterator<Item = (&str, Stage)> {
        let Program { names, functions, entry_points, .. } = &self.program;
        entry_points.iter().map(|entry| (names.text(functions[entry.function].name), entry.stage))
    }

    /// Translates the module for one pipeline. An error is one of pipeline creation, or something
    /// that the target cannot express.
    pub fn compile(&self, target: Target, options: &Options) -> Result<Output, Diagnostics> {
        specialize::specialize(&self.program, options)
            .and_then(|mut shader| {
                shader.debug_sources = options.debug_info.then(|| Arc::clone(&self.sources));
                shader.strip_names = options.strip_names;
                transform::run_optional_passes(&mut shader, options);
                backends::compile(&self.program, shader, target, options)
            })
            .map_err(|problem| Diagnostics::new([problem], &self.sources))
    }

    /// Describes the module's interface. `options` may choose one entry point, and give the
    /// overrides that workgroup sizes depend on.
    pub fn reflect(&self, options: &Options) -> Result<Reflection, Diagnostics> {
        reflect::describe(&self.program, options)
            .map_err(|problem| Diagnostics::new([problem], &self.sources))
    }

    /// The module as WGSL that means the same and has the same interface, without its comments.
    pub fn to_wgsl(&self, options: &WgslOptions) -> String {
        wgsl::write(&self.sources, &self.options, options)
    }
}
