//! The lints on declarations that nothing uses. A name that starts with `_` is exempt.

use foldhash::HashSet;
use wgslc_syntax::is_identifier;
use wgslc_syntax::tree::*;

use super::Linter;
use super::bodies::{BodyLocal, BodySurvey};
use super::conditions::WordCounts;
use crate::base::Span;
use crate::builtins::Builtin;
use crate::diagnostics::{ErrorCode, Problem};
use crate::types::{Name, Stage};

/// What decides the fix for an unused local.
pub struct LocalNames<'a> {
    all: HashSet<&'a str>,
    /// The uses of module-scope variables, overrides and functions. Without one of them, a shader
    /// may have another interface, or do less.
    weighty: HashSet<Span>,
}

impl<'a> LocalNames<'a> {
    pub(super) fn of(linter: &Linter<'a>) -> Self {
        let weighty = linter.tree.declarations.iter().filter_map(|it| match it.kind {
            DeclarationKind::Variable(it) if it.keyword != Keyword::Const => Some(it.name),
            DeclarationKind::Function(it) => Some(it.name),
            _ => None,
        });
        Self {
            all: linter.tree.symbols.iter().map(|(_, name)| name).collect(),
            weighty: weighty.flat_map(|name| linter.uses_of(name.span)).copied().collect(),
        }
    }
}

impl<'a> Linter<'a> {
    /// Whether the local `name` is to be left alone. `written` has its function's words, if
    /// conditions may have hidden some.
    fn is_exempt(&self, name: Span, written: Option<&WordCounts>) -> bool {
        let (text, seen) = (self.text(name), 1 + self.uses_of(name).len());
        let count = written.map(|words| words.get(text).map_or(usize::MAX, |&it| it as usize));
        text.starts_with('_') || count.is_some_and(|count| count > seen)
    }

    fn with_underscore(&self, problem: Problem, name: Span, names: &LocalNames) -> Problem {
        let marked = format!("_{}", self.text(name));
        let problem = problem.help(format!("remove it, or call it `{marked}` if that is meant"));
        match is_identifier(&marked) && !names.all.contains(&*marked) {
            true => problem.replace(name, marked),
            false => problem,
        }
    }

    pub(super) fn check_parameters(
        &mut self,
        declaration: &Declaration,
        function: &Function,
        written: Option<&WordCounts>,
        names: &LocalNames,
    ) {
        let tree = self.tree;
        let is_stage = |it: &Attribute| Stage::from_name(self.text(it.name.span)).is_some();
        // An entry point's parameters are its interface, which other stages and the host rely on.
        if tree.attributes[declaration.attributes].iter().any(is_stage) {
            return;
        }
        for Field { name, .. } in &tree.fields[function.parameters] {
            if self.uses_of(name.span).is_empty() && !self.is_exempt(name.span, written) {
                let message = format!("the parameter `{}` is never used", self.text(name.span));
                let problem = Problem::error(ErrorCode::UnusedParameter, name.span, message);
                self.report(declaration.span, self.with_underscore(problem, name.span, names));
            }
        }
    }

    pub(super) fn check_locals(
        &mut self,
        survey: &BodySurvey,
        written: Option<&WordCounts>,
        names: &LocalNames,
    ) {
        for &BodyLocal { variable, stmt, shadows } in &survey.locals {
            let (name, is_var) = (variable.name.span, variable.keyword == Keyword::Var);
            let (text, uses) = (self.text(name), self.uses_of(name));
            let is_read = uses.iter().any(|used| !is_var || !survey.assigned.contains(used));
            if is_read || self.is_exempt(name, written) {
                continue;
            }
            let problem = if let Some(outer) = shadows.filter(|_| is_var) {
                let message = format!("this `{text}` hides another, and is never read");
                Problem::error(ErrorCode::ShadowedVariable, name, message)
                    .label(outer, "this one does not change")
                    .help(format!("to assign the other, drop `var`: `{text} = ...`"))
            } else if let Some(&assignment) = uses.first() {
                let message = format!("`{text}` is assigned, but never read");
                Problem::error(ErrorCode::UnusedVariable, name, message)
                    .label(assignment, "assigned here")
            } else {
                let message = format!("`{text}` is never used");
                let problem = Problem::error(ErrorCode::UnusedVariable, name, message);
                match self.whole_statement(stmt).filter(|_| self.is_inert(&variable, names)) {
                    Some(whole) => problem.help("remove it").replace(whole, ""),
                    None => self.with_underscore(problem, name, names),
                }
            };
            self.report(stmt, problem);
        }
    }

    /// Whether the shader does the same, and has the same interface, without this declaration.
    fn is_inert(&self, variable: &Variable, names: &LocalNames) -> bool {
        let roots = variable.ty.into_iter().chain(variable.initializer);
        roots.flat_map(|root| self.tree.subexpressions(root)).all(|id| {
            let Expr { kind: ExprKind::Name(_), span } = self.tree.exprs[id] else { return true };
            let builtin = self.text(span).parse::<Builtin>();
            !names.weighty.contains(&span) && !builtin.is_ok_and(|it| it.row().has_effects)
        })
    }

    /// A statement with its `;`, unless it is a clause of a `for`, or has a condition before it.
    fn whole_statement(&self, stmt: Span) -> Option<Span> {
        let source = self.sources.text();
        let rest = source[stmt.end as usize..].trim_start().strip_prefix(';')?;
        let before = source[..stmt.start as usize].trim_end();
        let whole = Span::new(stmt.start, (source.len() - rest.len()) as u32);
        (!before.ends_with(['(', ')']) && !before.ends_with("@else"))
            .then(|| self.with_its_line(whole))
    }

    /// `span`, with the rest of its lines if those are blank.
    fn with_its_line(&self, span: Span) -> Span {
        let source = self.sources.text();
        let before = source[..span.start as usize].trim_end_matches([' ', '\t']);
        let after = source[span.end as usize..].trim_start_matches([' ', '\t', '\r']);
        match after.strip_prefix('\n').filter(|_| before.is_empty() || before.ends_with('\n')) {
            Some(rest) => Span::new(before.len() as u32, (source.len() - rest.len()) as u32),
            None => span,
        }
    }

    /// Only the files that have an entry point are looked at. Any other is a library, of which each
    /// shader takes what it needs.
    pub(super) fn check_module_scope(&mut self) {
        let program = self.program;
        let span_of = |name: Name| name.span().unwrap_or_default();
        let entries =
            program.entry_points.iter().map(|it| span_of(program.functions[it.function].name));
        let entries: HashSet<_> = entries.collect();
        let files: HashSet<_> = entries.iter().map(|&name| self.sources.line(name).0).collect();
        let accessed = program.entry_points.iter().flat_map(|entry| &entry.uses.globals);
        let accessed: HashSet<_> = accessed.map(|&id| span_of(program.globals[id].name)).collect();
        let resources = program.globals.items().iter().filter(|it| it.resource().is_some());
        let resources: HashSet<_> = resources.map(|it| span_of(it.name)).collect();

        for declaration in &self.tree.declarations {
            let Some(Ident { span: name, .. }) = declaration.kind.name() else { continue };
            let (text, is_named) = (self.text(name), !self.uses_of(name).is_empty());
            let removal = |problem: Problem| {
                let before = self.sources.text()[..declaration.span.start as usize].trim_end();
                let has_condition = before.ends_with(')') || before.ends_with("@else");
                let problem = problem.help("remove it");
                match has_condition {
                    true => problem,
                    false => problem.replace(self.with_its_line(declaration.span), ""),
                }
            };
            let problem = match declaration.kind {
                _ if entries.contains(&name)
                    || accessed.contains(&name)
                    || text.starts_with('_') =>
                {
                    continue;
                }
                DeclarationKind::Variable(_) if resources.contains(&name) => {
                    let message = format!("no entry point uses `{text}`");
                    Problem::error(ErrorCode::UnusedBinding, name, message)
                        .note("an automatic layout leaves it out, so binding it is an error there")
                }
                _ if is_named => continue,
                DeclarationKind::Variable(Variable { keyword: Keyword::Var, .. }) => {
                    removal(Problem::error(
                        ErrorCode::UnusedVariable,
                        name,
                        format!("`{text}` is never used"),
                    ))
                }
                DeclarationKind::Function(_) => removal(Problem::error(
                    ErrorCode::UnusedFunction,
                    name,
                    format!("`{text}` is never called"),
                )),
                _ => continue,
            };
            if files.contains(&self.sources.line(name).0) && !self.conditions.may_use(text, name) {
                self.report(declaration.span, problem);
            }
        }
    }
}
