//! C's preprocessor, over WGSL's tokens and comments.
//!
//! Tokens are pulled through three steps. `read` takes them from the innermost open file, and has
//! `directives` obey each `#` line on the way. `expand` replaces macros. `writer` joins what is
//! left into one text, and notes where each part of it was written.

mod branches;
mod condition;
mod define;
mod directives;
mod expand;
mod files;
mod host;
mod read;
mod scan;
mod writer;

use std::rc::Rc;
use std::sync::Arc;

use foldhash::HashMap;
use wgslc_syntax::{Symbol, Symbols};

use self::define::Macro;
#[cfg(feature = "flags")]
pub use self::define::is_macro_head;
use self::expand::{Expander, Reach};
use self::files::FileStack;
pub use self::host::{Include, IncludeLoader, IncludeSet, PreprocessorOptions};
use self::scan::{PpKind, PpToken};
use self::writer::ExpansionWriter;
use crate::base::Span;
use crate::budget::{Budget, Work};
use crate::diagnostics::{Diagnostics, Problem, Source, Sources, has_enough_errors};

/// Obeys the `#` directives of `sources` and expands their macros, as if each followed the one
/// before in one file.
///
/// A [`Module`](crate::Module) that is made from the result has its warnings, and names the files,
/// lines and macros that people wrote.
///
/// ```
/// use wgslc::{IncludeSet, Module, ModuleOptions, PreprocessorOptions, Source};
///
/// let main = Source::new("main.wgsl", "#include \"sizes.wgsl\"\nconst area = SQUARE(WIDTH);");
/// let headers = [Source::new("sizes.wgsl", "#define SQUARE(x) ((x) * (x))")];
/// let mut options = PreprocessorOptions::default();
/// options.defines.insert("WIDTH".to_owned(), "8".to_owned());
///
/// let expanded = wgslc::preprocess(&[main], &options, &mut IncludeSet::new(&headers, &[]))?;
/// assert_eq!(expanded.text(), "const area = ((8) * (8));\n");
/// Module::from_sources(&[expanded], &ModuleOptions::default())?;
/// # Ok::<(), wgslc::Diagnostics>(())
/// ```
pub fn preprocess(
    sources: &[Source],
    options: &PreprocessorOptions,
    loader: &mut dyn IncludeLoader,
) -> Result<Source, Diagnostics> {
    let mut preprocessor = Preprocessor {
        options,
        loader,
        written: Sources::default(),
        budget: Budget::new(options.budget, 0),
        symbols: Symbols::default(),
        macros: HashMap::default(),
        files: FileStack::default(),
        expander: Expander::default(),
        writer: ExpansionWriter::default(),
        problems: Vec::new(),
    };
    let outcome = preprocessor.run(sources);
    let Preprocessor { written, writer, mut problems, .. } = preprocessor;
    problems.extend(outcome.err());
    if problems.iter().any(Problem::is_error) {
        return Err(Diagnostics::new(problems, &Arc::new(written)));
    }
    let name = sources.last().map_or("", Source::name);
    let (text, runs) = writer.finish();
    Ok(Source::expanded(name, text, runs, written, problems))
}

struct Preprocessor<'a> {
    options: &'a PreprocessorOptions,
    loader: &'a mut dyn IncludeLoader,
    /// The files that have been read, which every span counts in.
    written: Sources,
    budget: Budget,
    /// The texts of tokens.
    symbols: Symbols,
    macros: HashMap<Symbol, Rc<Macro>>,
    files: FileStack,
    expander: Expander,
    writer: ExpansionWriter,
    /// Those that the run goes on after.
    problems: Vec<Problem>,
}

impl Preprocessor<'_> {
    fn run(&mut self, sources: &[Source]) -> Result<(), Problem> {
        let roots = sources.iter().map(|source| self.add_file(source, None));
        let roots = roots.collect::<Result<Vec<_>, _>>()?;
        self.define_builtins();
        self.define_hosts_macros()?;
        for root in roots {
            self.open(root, None, false);
            self.expand_open_files().map_err(|problem| self.blame_cycle(problem))?;
        }
        Ok(())
    }

    fn expand_open_files(&mut self) -> Result<(), Problem> {
        // The name in a file that all the pending tokens come from.
        let mut invocation = None;
        loop {
            let token = match self.expander.take() {
                Some(token) => token,
                None => {
                    invocation = None;
                    let Some(token) = self.read()? else { return Ok(()) };
                    token
                }
            };
            if self.expand(token, Reach::Files)? {
                invocation.get_or_insert(token.place);
            } else {
                self.write(token, invocation)?;
            }
        }
    }

    fn write(&mut self, token: PpToken, invocation: Option<Span>) -> Result<(), Problem> {
        let text = match token.kind {
            PpKind::Splice => "\n",
            _ => self.symbols.text(token.text),
        };
        // Parsing is not charged, so each byte pays here for the tree that it may become.
        self.charge(Work::Node, text.len(), token.place)?;
        self.writer.write(text, token, invocation);
        crate::limits::SOURCE_BYTES.check(self.writer.len(), token.place)
    }

    fn text(&self, token: PpToken) -> &str {
        self.symbols.text(token.text)
    }

    fn is(&self, token: Option<&PpToken>, text: &str) -> bool {
        token.is_some_and(|&token| self.text(token) == text)
    }

    fn charge(&self, work: Work, count: usize, span: Span) -> Result<(), Problem> {
        self.budget.spend(work, count, span);
        self.budget.check()
    }

    /// Pays for tokens that are about to be put in a list.
    fn charge_tokens(&self, count: usize, span: Span) -> Result<(), Problem> {
        self.charge(Work::Declaration, count, span)
    }

    fn report(&mut self, problem: Problem) -> Result<(), Problem> {
        if has_enough_errors(&self.problems) {
            return Err(problem);
        }
        problem.report_to(&mut self.problems);
        Ok(())
    }
}
