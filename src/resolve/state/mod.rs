//! What belongs to the whole module, and the rules that need nothing else.
//!
//! Nothing in this folder resolves an expression, or knows which declaration is being resolved.

mod attributes;
mod extensions;
mod filters;
mod members;
mod names;
mod store_type;
mod wording;

use std::sync::Arc;

use smallvec::SmallVec;
use wgslc_syntax::tree::{self, Tree};

pub use self::attributes::{AttributeName, Attributes};
use self::members::MemberNames;
use self::names::Definition;
pub use self::names::Meaning;
pub use self::store_type::{StoreRole, why_not_constructible};
pub use self::wording::{alternatives, count_of};
use super::{Reference, Reported, Resolved, Trace};
use crate::analysis::facts::SeverityMap;
use crate::ast::Program;
use crate::base::Span;
use crate::budget::Budget;
use crate::diagnostics::{ErrorCode, Problem, Sources, has_enough_errors};
use crate::options::ModuleOptions;
use crate::scope::Scopes;
use crate::types::{Names, Type};

pub struct ModuleState<'a> {
    source: &'a str,
    pub tree: &'a Tree,
    pub options: &'a ModuleOptions,
    /// For the checks that go over the same declarations again for each entry point.
    pub budget: &'a Budget,
    pub(super) problems: &'a mut Vec<Problem>,
    pub program: Program,
    pub scopes: Scopes<Definition>,
    pub filters: SeverityMap,
    /// By function. All are known before the first body is resolved.
    pub signatures: Vec<FunctionSignature<'a>>,
    members: MemberNames,
    /// Without any, nothing can be aliased, and accesses need not be noted.
    pub has_pointer_parameters: bool,
    /// Recorded only on request.
    pub trace: Option<Trace>,
}

/// What a caller needs to know. Each type fails alone, so that the body can still be checked.
pub struct FunctionSignature<'a> {
    pub syntax: &'a tree::Function,
    pub parameters: SmallVec<[Resolved<Type>; 4]>,
    pub result: Resolved<Type>,
    pub must_use: bool,
    pub is_entry_point: bool,
}

impl<'a> ModuleState<'a> {
    #[inline(always)]
    pub fn new(
        sources: &'a Arc<Sources>,
        tree: &'a Tree,
        options: &'a ModuleOptions,
        budget: &'a Budget,
        problems: &'a mut Vec<Problem>,
    ) -> Self {
        Self {
            source: sources.text(),
            tree,
            options,
            budget,
            problems,
            program: Program { names: Names::new(sources.clone()), ..Program::default() },
            scopes: Scopes::new(tree.symbols.count()),
            filters: SeverityMap::default(),
            signatures: Vec::new(),
            members: MemberNames::default(),
            has_pointer_parameters: false,
            trace: None,
        }
    }

    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    #[cold]
    pub fn note_reference(&mut self, used: Span, declared: Option<Span>) {
        if let (Some(declared), Some(trace)) = (declared, &mut self.trace) {
            trace.references.push(Reference { used, declared });
        }
    }

    pub fn is_saturated(&self) -> bool {
        has_enough_errors(self.problems)
    }

    #[cold]
    pub fn report(&mut self, problem: Problem) -> Reported {
        problem.report_to(self.problems);
        Reported
    }

    /// Reports the problem that `word` makes, whose code is thus kept out of the caller's.
    #[cold]
    #[inline(never)]
    pub fn fail(&mut self, word: impl FnOnce(&Self) -> Problem) -> Reported {
        self.report(word(self))
    }

    /// Reports what WGSL forbids and naga accepts. If the host is lenient it is only a warning, and
    /// the caller goes on with naga's meaning.
    #[cold]
    pub fn tolerate(&mut self, problem: Problem) -> Resolved<()> {
        if !self.options.lenient {
            return Err(self.report(problem));
        }
        // WGSL output applies the fix of each, so there is no limit on their number.
        if !self.is_saturated() {
            self.problems.push(problem.tolerated());
        }
        Ok(())
    }

    /// Changes the latest problem that is at `span`.
    pub fn amend(&mut self, span: Span, change: impl FnOnce(Problem) -> Problem) {
        if let Some(index) = self.problems.iter().rposition(|it| it.0.span == Some(span)) {
            self.problems[index] = change(self.problems[index].clone());
        }
    }

    pub fn problem_count(&self) -> usize {
        self.problems.len()
    }

    /// Takes back the problems with `code` that came after the first `count`.
    pub fn retract(&mut self, count: usize, code: ErrorCode) -> Vec<Problem> {
        self.problems.extract_if(count.., |problem| problem.0.code == code).collect()
    }

    #[cold]
    #[inline(never)]
    pub fn error(&mut self, code: ErrorCode, span: Span, message: impl Into<String>) -> Reported {
        self.report(Problem::error(code, span, message))
    }

    /// Reports the failure of a rule that is written outside the resolver.
    pub fn enforce<T>(&mut self, verdict: Result<T, Problem>) -> Resolved<T> {
        verdict.map_err(|problem| self.report(problem))
    }

    pub fn source(&self) -> &'a str {
        self.source
    }

    pub fn text(&self, span: Span) -> &'a str {
        &self.source[span.range()]
    }

    /// The text at `span`, to compare with a word. Bytes need no test for the bounds of characters.
    #[inline]
    pub fn spelling(&self, span: Span) -> &'a [u8] {
        &self.source.as_bytes()[span.range()]
    }

    /// Which of `words` is at `span`.
    pub fn position_among(&self, span: Span, words: &[&str]) -> Option<usize> {
        let text = self.spelling(span);
        let may_be = |word: &[u8]| word.len() == text.len() && word.first() == text.first();
        words.iter().position(|word| may_be(word.as_bytes()) && word.as_bytes() == text)
    }
}
