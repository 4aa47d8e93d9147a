//! `import module::*`, and WESL's diagnostic rules, which are all about it.

use wgslc_syntax::tree::Ident;
use wgslc_syntax::wesl::{self, Rule};

use super::lookup::symbols;
use super::unit::{ImportId, ItemId, Load, ScopeEntry, UnitId};
use super::{Linker, ROOT};
use crate::base::Span;
use crate::diagnostics::{ErrorCode, Problem, Severity};
use crate::{limits, scope};

impl Linker<'_> {
    /// Loads the modules that `unit` imports everything from.
    pub(super) fn open_wildcards(&mut self, unit: UnitId) {
        for id in self.state.units[unit].imports.ids() {
            if self.state.imports[id].name.is_none()
                && let Err(problem) = self.open_wildcard(unit, id)
            {
                self.state.units[unit].is_broken = true;
                problem.into_iter().for_each(|problem| self.report(problem));
            }
        }
        let opened = &self.state.units[unit];
        if opened.is_wildcardable || !opened.wildcards.is_empty() {
            opened.bindings().for_each(|binding| self.check_shadowing(unit, binding));
        }
    }

    /// The error is `None` if it has been reported.
    fn open_wildcard(&mut self, unit: UnitId, id: ImportId) -> Result<(), Option<Problem>> {
        let import = &self.state.imports[id];
        let (span, statement) = (import.path[import.path.len() - 1].span, import.statement);
        if import.is_public {
            return Err(Some(Problem::error(
                ErrorCode::InvalidImport,
                span,
                "a wildcard import cannot be `public`",
            )));
        }
        limits::WILDCARDS.check(self.state.units[unit].wildcards.len() + 1, span)?;
        let path = self.absolute(unit, &import.path)?;
        let other = match self.load(&symbols(&path)) {
            Load::Found(other) => other,
            _ if self.is_saturated() => return Err(None),
            load => {
                self.unknown_module(&path, span, load);
                return Err(None);
            }
        };
        self.report_unit(other);
        self.state.units[unit].is_broken |= self.state.units[other].is_broken;
        self.state.units[unit].wildcards.push((other, span));
        if !self.share_package(unit, other) {
            let broken = |message: &str| Problem::error(ErrorCode::WildcardImport, span, message);
            if !self.state.units[other].is_wildcardable {
                let problem = broken("this module of another package is not `@!wildcardable`");
                self.apply_rule(Rule::UnsupportedWildcard, unit, statement, problem);
            }
            if !self.share_package(unit, ROOT) {
                let problem = broken("a library imports everything from another package");
                self.apply_rule(Rule::CrossPackageWildcard, unit, statement, problem);
            }
        }
        Ok(())
    }

    fn check_shadowing(&mut self, unit: UnitId, binding: ScopeEntry) {
        let Some(name) = self.name_of(binding) else { return };
        let start = match binding {
            ScopeEntry::Item(id) => self.state.items[id].declaration.span.start,
            ScopeEntry::Import(id) => self.state.imports[id].statement,
        };
        let text = self.text(name.symbol).to_owned();
        let hides = |what| {
            Problem::error(ErrorCode::WildcardImport, name.span, format!("`{text}` hides {what}"))
                .severity(Severity::Warning)
        };
        let is_imported_from = |other: UnitId| {
            let ScopeEntry::Import(id) = binding else { return other == unit };
            let path = self.absolute(unit, &self.state.imports[id].path).map(|path| symbols(&path));
            path.is_ok_and(|path| {
                path.split_last() == Some((&name.symbol, &self.state.units[other].path))
            })
        };
        let offers = self.offers(unit, name);
        // Choosing one by name is how an ambiguity is settled.
        if let Some(&(_, _, span)) = offers.first()
            && !offers.iter().any(|&(other, ..)| is_imported_from(other))
        {
            let problem = hides("a name that a wildcard imports").label(span, "from this module");
            self.apply_rule(Rule::WildcardShadow, unit, start, problem);
        }
        if self.state.units[unit].is_wildcardable
            && matches!(binding, ScopeEntry::Item(_))
            && scope::is_predeclared(&text)
        {
            self.apply_rule(
                Rule::BuiltinShadow,
                unit,
                start,
                hides("WGSL's own from whoever imports `*`"),
            );
        }
    }

    /// Reports `problem` as the filters of the item at `start` and of its module say.
    fn apply_rule(&mut self, rule: Rule, unit: UnitId, start: u32, problem: Problem) {
        let filters = &self.state.units[unit].filters;
        let severity = match filters.get(&(Some(start), rule)).or(filters.get(&(None, rule))) {
            Some(wesl::Severity::Off) => return,
            Some(wesl::Severity::Info) => Severity::Info,
            Some(wesl::Severity::Warning) => Severity::Warning,
            Some(wesl::Severity::Error) => Severity::Error,
            None => problem.0.severity,
        };
        self.report(
            problem
                .severity(severity)
                .help(format!("allow it with `@diagnostic(off, {})`", rule.name())),
        );
    }

    /// The wildcards of `unit` that bring in `name`.
    fn offers(&self, unit: UnitId, name: Ident) -> Vec<(UnitId, ScopeEntry, Span)> {
        let offer = |&(other, span): &(UnitId, Span)| {
            let binding = *self.state.units[other].names.get(&name.symbol)?;
            self.is_visible(binding, unit).then_some((other, binding, span))
        };
        self.state.units[unit].wildcards.iter().filter_map(offer).collect()
    }

    /// `None` if no wildcard brings in `name`; the inner `None` is an error.
    pub(super) fn wildcard_item(&mut self, unit: UnitId, name: Ident) -> Option<Option<ItemId>> {
        let offers = self.offers(unit, name);
        let (&(_, first, first_span), others) = offers.split_first()?;
        let item = self.bound_item(first);
        for &(_, binding, span) in others {
            if self.bound_item(binding).zip(item).is_some_and(|(other, item)| other != item) {
                let message = format!(
                    "two wildcards import different things called `{}`",
                    self.text(name.symbol)
                );
                let problem = Problem::error(ErrorCode::WildcardImport, name.span, message)
                    .label(first_span, "one is in this module")
                    .label(span, "the other is in this one");
                self.report(problem.help("import the one that you mean by name"));
                return Some(None);
            }
        }
        Some(item)
    }
}
