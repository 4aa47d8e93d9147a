//! Gives the declarations of all modules their names in the one scope of the result, and keeps
//! each module's diagnostic directives to its own functions.

use std::collections::BTreeMap;

use foldhash::HashMap;
use wgslc_syntax::Symbol;
use wgslc_syntax::tree::{
    Attribute, DeclarationKind, Directive, ExprKind, ExprList, Ident, StmtKind,
};
use wgslc_syntax::wesl::Visibility;

use super::bind::LocalSite;
use super::unit::{InterfaceKind, ItemId, UnitId, UnitItem};
use super::{Linker, ROOT};
use crate::base::{Arrange, Span};
use crate::diagnostics::{ErrorCode, Problem, Severity};
use crate::limits;
use crate::options::Rule;

/// For each name, the last number that was tried after it.
type Suffixes = HashMap<Symbol, u32>;

impl Linker<'_> {
    pub(super) fn spell(&mut self) -> Result<(), Problem> {
        // The names that a host sees have first choice; within each kind, the root's come first.
        let mut order = self.state.reached.clone();
        order.arrange_by_key(|&id| !is_seen_by_host(&self.state.items[id]));
        let mut taken = std::mem::take(&mut self.state.predeclared);
        let mut suffixes = Suffixes::default();
        for id in order {
            let Some(wanted) = self.state.items[id].spelling else { continue };
            let symbol =
                if taken.insert(wanted) { wanted } else { self.fresh(wanted, &mut suffixes) };
            self.rename(id, wanted, symbol);
        }
        let (invalid, mut bytes) = (self.invalid_symbol(), 0usize);
        for &(expr, item) in &self.state.uses {
            let symbol = item.and_then(|item| self.state.items[item].spelling);
            let symbol = symbol.unwrap_or(invalid);
            self.tree.exprs[expr].kind = ExprKind::Name(symbol);
            bytes = bytes.saturating_add(self.text(symbol).len());
        }
        self.rename_hiding_locals(&mut suffixes);
        self.state
            .units
            .ids()
            .filter(|&unit| unit != ROOT)
            .for_each(|unit| self.localize_filters(unit));
        // Short aliases of a long name could make the output of any size.
        limits::SOURCE_BYTES.check(bytes, None)
    }

    /// A name like `base` that no file has.
    fn fresh(&mut self, base: Symbol, suffixes: &mut Suffixes) -> Symbol {
        let (count, suffix) = (self.tree.symbols.count(), suffixes.entry(base).or_default());
        loop {
            *suffix += 1;
            let symbol = self.tree.symbols.intern(&format!("{}_{suffix}", self.text(base)));
            if symbol.index() == count {
                return symbol;
            }
        }
    }

    fn rename(&mut self, id: ItemId, wanted: Symbol, symbol: Symbol) {
        let (item, text) = (&mut self.state.items[id], self.tree.symbols.text(symbol));
        let is_set_by_name =
            is_seen_by_host(item) && item.interface != Some(InterfaceKind::Resource);
        item.spelling = Some(symbol);
        let Some(name) = item.declaration.kind.name_mut().filter(|name| name.symbol != symbol)
        else {
            return;
        };
        let written = std::mem::replace(&mut name.symbol, symbol);
        // Later stages read a name at its span: as it was written, unless the host must see this one.
        // Reflection looks up the final names of the others.
        let respelled = self.sources.respell(name.span, text);
        if item.interface.is_some() {
            name.span = respelled;
        }
        if is_set_by_name && symbol != wanted {
            let message = format!(
                "the host must call this `{text}`, because `{}` is taken",
                self.tree.symbols.text(wanted)
            );
            let help = format!(
                "rename it, or write `public import ...::{} as NAME;` in the root",
                self.tree.symbols.text(written)
            );
            let problem = Problem::error(ErrorCode::Redeclaration, name.span, message).help(help);
            self.report(problem.severity(Severity::Warning));
        }
    }

    fn rename_hiding_locals(&mut self, suffixes: &mut Suffixes) {
        let mut renamed = HashMap::default();
        for (name, site) in std::mem::take(&mut self.state.hiding_locals) {
            let symbol = *renamed.entry(name).or_insert_with(|| self.fresh(name, suffixes));
            match site {
                LocalSite::Parameter(id) => self.tree.fields[id].name.symbol = symbol,
                LocalSite::Use(id) => self.tree.exprs[id].kind = ExprKind::Name(symbol),
                LocalSite::Declaration(id) => {
                    if let StmtKind::Variable(variable) = &mut self.tree.stmts[id].kind {
                        variable.name.symbol = symbol;
                    }
                }
            }
        }
    }

    /// Turns an imported module's `diagnostic` directives into attributes of its functions.
    fn localize_filters(&mut self, unit: UnitId) {
        const KEYWORD: &str = "diagnostic";
        let symbol = self.tree.symbols.intern(KEYWORD);
        let mut filters = BTreeMap::new();
        for &directive in &self.state.units[unit].directives {
            if let Directive::Diagnostic { args, span } = directive {
                let name = Ident {
                    symbol,
                    span: Span::new(span.start, span.start + KEYWORD.len() as u32),
                };
                filters.extend(
                    self.rule_of(args)
                        .map(|rule| (rule, Attribute { name, args: Some(args), span })),
                );
            }
        }
        for id in self.state.units[unit].items.ids().filter(|_| !filters.is_empty()) {
            let declaration = self.state.items[id].declaration;
            if let DeclarationKind::Function(_) = declaration.kind {
                let own = self.tree.attributes[declaration.attributes].to_vec();
                let mut added = filters.clone();
                for filter in own.iter().filter(|attribute| attribute.name.symbol == symbol) {
                    added.retain(|&rule, _| {
                        Some(rule) != self.rule_of(filter.args.unwrap_or_default())
                    });
                }
                self.state.items[id].declaration.attributes =
                    self.tree.attributes.push_list(added.into_values().chain(own));
            }
        }
    }

    fn rule_of(&self, filter: ExprList) -> Option<Rule> {
        self.word_at(filter, 1)?.parse().ok()
    }
}

fn is_seen_by_host(item: &UnitItem) -> bool {
    item.interface.is_some() && item.visibility != Visibility::Private
}
