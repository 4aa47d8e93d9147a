//! Lints: warnings about valid code that is probably wrong. `docs/authors/lints.md` lists them.
//!
//! They run only on request, on a module with no errors, and resolve it a second time to learn what
//! its names mean. So other compilations pay nothing for them.

mod arithmetic;
mod bodies;
mod conditions;
mod interface;
mod padding;
mod unused;

use std::sync::Arc;

use foldhash::HashMap;
use wgslc_syntax::tree::Tree;

use self::conditions::ConditionalText;
use crate::analysis::facts::SeverityMap;
use crate::ast::Program;
use crate::base::Span;
use crate::budget::Budget;
use crate::diagnostics::{Problem, Sources};
use crate::options::{ModuleOptions, Rule};
use crate::resolve;

/// Adds to `problems` what the lints find in the valid module that has `tree` and `program`.
#[cold]
pub fn check(
    sources: &Arc<Sources>,
    tree: &Tree,
    program: &Program,
    severities: &SeverityMap,
    options: &ModuleOptions,
    budget: &Budget,
    problems: &mut Vec<Problem>,
) {
    let trace = resolve::trace(sources, tree, options);
    let mut uses = HashMap::<_, Vec<_>>::default();
    trace.references.iter().for_each(|it| uses.entry(it.declared).or_default().push(it.used));
    let conditions = ConditionalText::new(sources);
    let mut linter =
        Linter { sources, tree, program, severities, budget, problems, uses, conditions };
    linter.check_bodies();
    linter.check_module_scope();
    linter.check_divisions(&trace);
    linter.check_comparisons();
    linter.check_fragment_inputs();
    linter.check_padding();
}

struct Linter<'a> {
    sources: &'a Sources,
    tree: &'a Tree,
    program: &'a Program,
    severities: &'a SeverityMap,
    budget: &'a Budget,
    problems: &'a mut Vec<Problem>,
    /// By the name in a declaration: the names that refer to it.
    uses: HashMap<Span, Vec<Span>>,
    conditions: ConditionalText<'a>,
}

impl<'a> Linter<'a> {
    fn text(&self, span: Span) -> &'a str {
        &self.sources.text()[span.range()]
    }

    fn uses_of(&self, declared: Span) -> &[Span] {
        self.uses.get(&declared).map_or(&[], Vec::as_slice)
    }

    /// Reports `problem` as the filters say that are in force at the start of `scope`. That is a
    /// statement or a declaration, since a name that the linker has changed lies outside them all.
    fn report(&mut self, scope: Span, problem: Problem) {
        let name = problem.0.code.into_str().replace('-', "_");
        let rule: Rule = name.parse().expect("a lint's code is the name of its rule");
        if let Some(severity) = self.severities.at(rule, scope) {
            problem.severity(severity).report_to(self.problems);
        }
    }
}
