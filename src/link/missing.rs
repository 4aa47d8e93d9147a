//! The messages for names, items, modules and features that are not found.

use std::collections::BTreeSet;

use wgslc_syntax::Symbol;
use wgslc_syntax::tree::Ident;
use wgslc_syntax::wesl::Visibility;

use super::lookup::symbols;
use super::unit::{CONSTANTS, Load, ScopeEntry, UnitId};
use super::{Linker, ROOT};
use crate::base::{Arrange, Span};
use crate::diagnostics::{ErrorCode, MOST_PROBLEMS, Problem, Severity};
use crate::scope;

const DISABLED: &str = "a condition removes this one";
const UNSCOPE: &str =
    "to use what `@if(..) { .. }` declares after its block, as Bevy does, give `--unscoped-blocks`";

impl Linker<'_> {
    pub(super) fn unknown_name(&mut self, id: UnitId, name: Ident) {
        let unit = &self.state.units[id];
        if self.is_saturated() || unit.is_broken {
            return;
        }
        let text = self.text(name.symbol);
        let has_scoped_blocks = unit.has_conditional_block && !self.options.unscoped_blocks;
        let problem = match unit.disabled.get(&name.symbol) {
            Some(&disabled) => scope::undeclared(text, name.span).label(disabled, DISABLED),
            None if has_scoped_blocks && self.state.locals.has_had(name.symbol) => {
                scope::undeclared(text, name.span).help(UNSCOPE)
            }
            None => {
                let mut known: Vec<_> =
                    unit.names.keys().copied().chain(self.state.locals.scopes.locals()).collect();
                known.extend(
                    unit.wildcards.iter().flat_map(|&(other, _)| self.visible_names(other, id)),
                );
                known.arrange_by_key(|symbol| symbol.index());
                scope::unknown_name(text, name.span, known.iter().map(|&known| self.text(known)))
            }
        };
        self.report(problem);
    }

    fn visible_names(&self, id: UnitId, from: UnitId) -> impl Iterator<Item = Symbol> {
        let bindings = self.state.units[id].bindings();
        let visible = bindings.filter(move |&binding| self.is_visible(binding, from));
        visible.filter_map(|binding| Some(self.name_of(binding)?.symbol))
    }

    pub(super) fn unknown_item(&mut self, id: UnitId, from: UnitId, name: Ident) {
        if self.state.units[id].is_broken {
            return self.report_unit(id);
        }
        self.report(self.missing_item(id, from, name));
    }

    fn missing_item(&self, id: UnitId, from: UnitId, name: Ident) -> Problem {
        let unit = &self.state.units[id];
        let (text, module) = (self.text(name.symbol), self.path_text(&unit.path));
        let problem = Problem::error(
            ErrorCode::UnknownName,
            name.span,
            format!("cannot find `{text}` in `{module}`"),
        );
        let problem = match unit.disabled.get(&name.symbol) {
            Some(&disabled) => return problem.label(disabled, DISABLED),
            None if module == CONSTANTS => {
                problem.help(format!("give it with `--constant {text}=VALUE`"))
            }
            None => problem,
        };
        problem.did_you_mean(text, self.visible_names(id, from).map(|known| self.text(known)))
    }

    /// Reports a module that could not be loaded, where `following` is what the path goes on with.
    pub(super) fn unknown_module(&mut self, path: &[Ident], following: Span, load: Load) {
        let problem = match load {
            Load::Failed(mut problem) => {
                problem.0.span = path.last().map(|last| last.span);
                problem
            }
            _ if path.is_empty() => Problem::error(
                ErrorCode::UnknownModule,
                following,
                "this names a package, not a declaration",
            )
            .help("a path into this package starts with `package::` or `super::`"),
            _ => self.missing_module(path),
        };
        self.report(problem);
    }

    /// Points at the first segment that the host does not know.
    fn missing_module(&mut self, path: &[Ident]) -> Problem {
        let message = format!("cannot find the module `{}`", self.path_text(&symbols(path)));
        for (position, segment) in path.iter().enumerate() {
            let known = self.list(&path[..position]);
            let text = self.text(segment.symbol);
            if known.is_empty() || known.iter().any(|known| known == text) {
                continue;
            }
            let problem = match position {
                0 => missing_package(text, segment.span),
                _ => Problem::error(ErrorCode::UnknownModule, segment.span, message),
            };
            return problem.did_you_mean(text, known.iter().map(String::as_str));
        }
        Problem::error(ErrorCode::UnknownModule, path.last().map(|last| last.span), message)
    }

    fn list(&mut self, path: &[Ident]) -> Vec<String> {
        let path: Vec<_> =
            path.iter().map(|segment| self.tree.symbols.text(segment.symbol)).collect();
        self.loader.list(&path)
    }

    /// Whether `path`, which should name a declaration, names a module instead.
    pub(super) fn report_if_module(&mut self, path: &[Ident]) -> bool {
        let (&[.., last], Load::Found(_)) = (path, self.load(&symbols(path))) else { return false };
        let name = self.text(last.symbol);
        let problem = Problem::error(
            ErrorCode::WrongKindOfName,
            last.span,
            format!("`{name}` is a module, not a declaration"),
        )
        .help(format!("name something in it, as in `{name}::item`"));
        self.report(problem);
        true
    }

    pub(super) fn not_visible(&mut self, binding: ScopeEntry, name: Ident) {
        let (complaint, help) = match binding {
            ScopeEntry::Import(_) => (
                "only imported there",
                "import it from where it is declared, or make that a `public import`",
            ),
            ScopeEntry::Item(item) if self.state.items[item].visibility == Visibility::Private => {
                ("private to its module", "remove `private` from it")
            }
            ScopeEntry::Item(_) => ("visible only in its own package", "declare it `public`"),
        };
        let message = format!("`{}` is {complaint}", self.text(name.symbol));
        let declared = self.name_of(binding).map(|name| name.span);
        self.report(
            Problem::error(ErrorCode::NotVisible, name.span, message)
                .label(declared, "here")
                .help(help),
        );
    }

    /// Warns of the host's features that no condition mentions.
    pub(super) fn check_features(&mut self) {
        // Files that were not reached because of an error may well mention them.
        if self.problems.iter().any(Problem::is_error) {
            return;
        }
        let (symbols, given) = (&self.tree.symbols, &self.options.features);
        let known: BTreeSet<_> = self.state.features.iter().map(|&it| symbols.text(it)).collect();
        for name in given.iter().filter(|it| !known.contains(it.as_str())).take(MOST_PROBLEMS / 2) {
            let message = format!("no condition mentions the feature `{}`", name.escape_debug());
            let problem = Problem::error(ErrorCode::UnknownFeature, None, message)
                .severity(Severity::Warning)
                .did_you_mean(name, known.iter().copied().filter(|&it| !given.contains(it)));
            self.problems.push(problem);
        }
    }

    /// WESL lets an import that is never used lead nowhere. In the root, that is worth a warning.
    pub(super) fn check_unused_imports(&mut self) {
        for id in self.state.units[ROOT].imports.ids() {
            let import = &self.state.imports[id];
            if !import.is_used && import.name.is_some() && self.problems.len() < MOST_PROBLEMS {
                let path = self.absolute(ROOT, &import.path);
                if let Some(problem) = path.map_or_else(Some, |path| self.dangling(&path)) {
                    self.report(problem.severity(Severity::Warning).note("the import is not used"));
                }
            }
        }
    }

    fn dangling(&mut self, path: &[Ident]) -> Option<Problem> {
        let (&name, module) = path.split_last()?;
        let parent = self.load_parent(module);
        if let Load::Found(unit) = parent
            && let unit = &self.state.units[unit]
            && (unit.is_broken
                || unit.names.contains_key(&name.symbol)
                || unit.disabled.contains_key(&name.symbol))
        {
            return None;
        }
        if !matches!(self.load(&symbols(path)), Load::Missing) || !self.list(path).is_empty() {
            return None;
        }
        match parent {
            Load::Found(unit) => Some(self.missing_item(unit, ROOT, name)),
            Load::Missing => Some(self.missing_module(path)),
            Load::Failed(_) => None,
        }
    }
}

fn missing_package(name: &str, span: Span) -> Problem {
    let help = format!(
        "add it with `--package {name}=DIR`; a path into this package starts with `package::`"
    );
    Problem::error(ErrorCode::UnknownModule, span, format!("cannot find the package `{name}`"))
        .help(help)
}
