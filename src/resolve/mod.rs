//! The resolver reads the syntax tree once and builds the typed AST, enforcing WGSL's rules.
//!
//! It reports a mistake and goes on. Whatever depends on that mistake fails with [`Reported`] and
//! says nothing, so each message stands for an independent error.

mod access;
mod assignment;
mod attributes;
mod builtin_call;
mod call;
mod constructor;
mod control_flow;
mod conversion;
mod cooperation;
mod directives;
mod entry_point;
mod expr;
mod filters;
mod foreign;
mod function;
mod io;
mod operand;
mod operator;
mod predeclared;
mod scope;
mod stmt;
mod store_type;
mod structure;
#[cfg(test)]
mod tests;
mod type_expr;
mod variable;
mod wording;

use std::sync::Arc;

use foldhash::HashMap;
use wgslc_syntax::Symbol;
use wgslc_syntax::tree::{self, DeclarationKind, Tree};

use self::control_flow::Enclosing;
use self::filters::Filters;
use self::function::Signature;
use self::scope::{Meaning, Scopes};
pub use self::scope::{is_predeclared, undeclared, unknown_name};
use crate::analysis;
use crate::analysis::facts::Facts;
use crate::ast::*;
use crate::base::PostOrder;
use crate::budget::Budget;
use crate::diagnostics::{Code, MOST_PROBLEMS, Problem, Sources, has_enough_errors};
use crate::options::ModuleOptions;

/// Builds the program of `tree`, adding to `problems`. It is whole only if there is no error.
pub fn resolve(
    source: &Arc<Sources>,
    tree: &Tree,
    options: &ModuleOptions,
    problems: &mut Vec<Problem>,
) -> Program {
    let mut resolver = Resolver::new(source, tree, options, problems);
    resolver.module();
    resolver.program
}

/// An identifier that names one of the user's declarations or structure members.
#[derive(Clone, Copy, Debug)]
pub struct Reference {
    pub used: Span,
    pub declared: Span,
}

/// Every reference in a valid module.
pub fn references(source: &Arc<Sources>, tree: &Tree, options: &ModuleOptions) -> Vec<Reference> {
    let mut warnings = Vec::new();
    let mut resolver = Resolver::new(source, tree, options, &mut warnings);
    resolver.references = Some(Vec::new());
    resolver.module();
    resolver.references.unwrap_or_default()
}

/// Proof that an error has been reported already.
#[derive(Clone, Copy, Debug)]
struct Reported;

type Resolved<T> = Result<T, Reported>;

struct Resolver<'a> {
    source: &'a str,
    tree: &'a Tree,
    options: &'a ModuleOptions,
    problems: &'a mut Vec<Problem>,
    program: Program,
    scopes: Scopes,
    filters: Filters,
    signatures: Vec<Signature>,
    /// Each member's position in its structure, and its type as written.
    members: HashMap<(Type, Symbol), (u32, tree::ExprId)>,
    override_ids: HashMap<u16, Span>,
    /// For each global, the override that sizes or initialises it.
    global_overrides: Vec<Option<OverrideId>>,
    function_facts: Vec<Facts>,
    /// Without any, nothing can be aliased, and accesses need not be noted.
    has_pointer_parameters: bool,
    /// For the checks that go over the same declarations again for each entry point or caller.
    budget: Budget,
    /// Recorded only on request.
    references: Option<Vec<Reference>>,

    /// The function being built. At module scope it only lends its expressions' arena.
    function: Function,
    facts: Facts,
    /// The function whose body is being resolved.
    current: Option<FunctionId>,
    enclosing: Enclosing,
    nesting: u32,
    /// The binary expressions whose left operand is being resolved.
    pending_operators: Vec<tree::ExprId>,
    /// False in the right side of a short circuit that a constant decides.
    evaluating: bool,
}

impl<'a> Resolver<'a> {
    fn new(
        source: &'a Arc<Sources>,
        tree: &'a Tree,
        options: &'a ModuleOptions,
        problems: &'a mut Vec<Problem>,
    ) -> Self {
        Self {
            source: source.text(),
            tree,
            options,
            problems,
            program: Program { names: Names::new(source.clone()), ..Program::default() },
            scopes: Scopes::new(tree.symbols.count()),
            filters: Filters::new(options),
            signatures: Vec::new(),
            members: HashMap::default(),
            override_ids: HashMap::default(),
            global_overrides: Vec::new(),
            function_facts: Vec::new(),
            has_pointer_parameters: false,
            budget: Budget::new(options.budget, source.text().len()),
            references: None,
            function: Function::default(),
            facts: Facts::default(),
            current: None,
            enclosing: Enclosing::default(),
            nesting: 0,
            pending_operators: Vec::new(),
            evaluating: true,
        }
    }

    fn module(&mut self) {
        self.reserve();
        self.directives();
        self.declare_module_names();
        self.declarations();
        self.functions();
        // The analyses need no names, and can use their memory.
        (self.scopes, self.members, self.signatures) = Default::default();
        self.analyze();
        self.problems.extend(self.budget.check().err());
    }

    #[inline]
    fn note_reference(&mut self, used: Span, declared: impl FnOnce(&Self) -> Option<Span>) {
        if self.references.is_some()
            && let (Some(declared), Some(references)) = (declared(self), &mut self.references)
        {
            references.push(Reference { used, declared });
        }
    }

    /// Makes room for what the module declares, since tables that grow are copied again and again.
    fn reserve(&mut self) {
        let (mut functions, mut globals, mut structures, mut members) = (0, 0, 0, 0);
        for declaration in &self.tree.declarations {
            match declaration.kind {
                DeclarationKind::Function(_) => functions += 1,
                DeclarationKind::Variable(it) if it.keyword == tree::Keyword::Var => globals += 1,
                DeclarationKind::Struct { members: own, .. } => {
                    (structures, members) = (structures + 1, members + own.len());
                }
                _ => {}
            }
        }
        self.program.functions = Arena::with_capacity(functions);
        self.function_facts = Vec::with_capacity(functions);
        self.signatures = Vec::with_capacity(functions);
        self.program.globals = Arena::with_capacity(globals);
        self.global_overrides = Vec::with_capacity(globals);
        self.program.types = Types::with_capacity(structures, members);
        self.members.reserve(members);
    }

    fn declare_module_names(&mut self) {
        for (index, declaration) in self.tree.declarations.iter().enumerate() {
            let meaning = match declaration.kind {
                DeclarationKind::Function(_) => {
                    Meaning::Function(self.program.functions.push(Function::default()))
                }
                DeclarationKind::Invalid(_) => Meaning::Invalid,
                _ => Meaning::Pending(Id::from_index(index)),
            };
            if let Some(name) = declaration.kind.name() {
                self.declare(name, meaning, None);
            }
        }
    }

    /// Resolves all but the functions, each after what it names. None can depend on a function.
    fn declarations(&mut self) {
        let declarations = &self.tree.declarations;
        let mut order = PostOrder::new(declarations.len());
        for (index, declaration) in declarations.iter().enumerate() {
            if !matches!(
                declaration.kind,
                DeclarationKind::Function(_) | DeclarationKind::Invalid(_)
            ) {
                order.visit(Id::from_index(index), |id| {
                    self.dependencies(&declarations[id.index()])
                });
            }
        }
        if let Some(cycle) = &order.cycle {
            let names = cycle.iter().filter_map(|id| declarations[id.index()].kind.name());
            self.report_cycle(
                &names.map(|name| name.span).collect::<Vec<_>>(),
                "is defined in terms of itself",
            );
        }
        for id in order.nodes {
            self.declaration(&declarations[id.index()]);
        }
    }

    fn dependencies<'d>(
        &'d self,
        declaration: &'d tree::Declaration,
    ) -> impl Iterator<Item = Id<tree::Declaration>> {
        let mut enumerants = None;
        declaration.exprs.ids().filter_map(move |id| {
            let tree::ExprKind::Name(symbol) = self.tree.exprs[id].kind else { return None };
            let Meaning::Pending(dependency) = self.scopes.entry(symbol).meaning else {
                return None;
            };
            let enumerants = enumerants.get_or_insert_with(|| self.attribute_words(declaration));
            enumerants.binary_search(&id).is_err().then_some(dependency)
        })
    }

    fn declaration(&mut self, declaration: &tree::Declaration) {
        let attributes = declaration.attributes;
        let (meaning, written_type) = match declaration.kind {
            DeclarationKind::Variable(variable) => {
                (self.module_variable(&variable, attributes), variable.ty)
            }
            DeclarationKind::Alias { ty, .. } => {
                self.no_attributes(attributes, "an alias");
                (self.type_expr(ty).map(Meaning::Type), None)
            }
            DeclarationKind::Struct { name, members } => {
                self.no_attributes(attributes, "a structure");
                (self.structure(name, members).map(Meaning::Type), None)
            }
            DeclarationKind::ConstAssert(condition) => {
                self.no_attributes(attributes, "an assertion");
                return self.const_assert(condition).unwrap_or_default();
            }
            DeclarationKind::Function(_) | DeclarationKind::Invalid(_) => return,
        };
        if let Some(name) = declaration.kind.name() {
            self.scopes.define(name, meaning.unwrap_or(Meaning::Invalid), written_type);
        }
    }

    /// The rules that look across functions.
    fn analyze(&mut self) {
        if self.budget.is_exhausted() {
            return;
        }
        let facts = &self.function_facts;
        let mut order = PostOrder::new(facts.len());
        for root in self.program.functions.ids() {
            order.visit(root, |id| facts[id.index()].callees());
        }
        if let Some(cycle) = &order.cycle {
            let names = cycle.iter().filter_map(|&id| self.program.functions[id].name.span());
            return self.report_cycle(
                &names.collect::<Vec<_>>(),
                "calls itself, and WGSL has no recursion",
            );
        }
        for &id in &order.nodes {
            let functions = &mut self.program.functions;
            for callee in facts[id.index()].callees() {
                let Function { has_effects, constructs, .. } = functions[callee];
                functions[id].has_effects |= has_effects;
                functions[id].constructs |= constructs & Constructs::COLLECTIVE;
            }
        }
        self.program.call_order = order.nodes;

        analysis::static_use::check(
            &mut self.program,
            facts,
            &self.global_overrides,
            &self.budget,
            self.problems,
        );
        analysis::alias::check(&self.program, facts, &self.budget, self.problems);
        if !self.problems.iter().any(Problem::is_error) {
            let severity = |rule, span| self.filters.severity_at(rule, span);
            analysis::uniformity::check(&self.program, &severity, &self.budget, self.problems);
        }
    }

    #[cold]
    fn report_cycle(&mut self, names: &[Span], complaint: &str) {
        const MOST_LINKS: usize = 8;
        let message = format!("`{}` {complaint}", self.text(names[0]));
        let mut problem = Problem::error(Code::Recursion, names[0], message);
        for (&user, &used) in names.iter().zip(names.iter().cycle().skip(1)).take(MOST_LINKS) {
            problem =
                problem.label(user, format!("`{}` uses `{}`", self.text(user), self.text(used)));
        }
        self.report(problem);
    }

    fn is_saturated(&self) -> bool {
        has_enough_errors(self.problems)
    }

    #[cold]
    fn report(&mut self, problem: Problem) -> Reported {
        // Warnings alone never crowd out the error that decides the verdict.
        if self.problems.len() < MOST_PROBLEMS || (problem.is_error() && !self.is_saturated()) {
            self.problems.push(problem);
        }
        Reported
    }

    #[cold]
    fn error(&mut self, code: Code, span: Span, message: impl Into<String>) -> Reported {
        self.report(Problem::error(code, span, message))
    }

    /// Reports the failure of a rule that is written outside the resolver.
    #[inline]
    fn enforce<T>(&mut self, verdict: Result<T, Problem>) -> Resolved<T> {
        verdict.map_err(|problem| self.report(problem))
    }

    #[inline]
    fn span(&self, expr: tree::ExprId) -> Span {
        self.tree.exprs[expr].span
    }

    fn text(&self, span: Span) -> &'a str {
        &self.source[span.range()]
    }
}
