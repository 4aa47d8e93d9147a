//! Gives the declarations of all modules their names in the one scope of the result.

use foldhash::HashMap;
use wgslc_syntax::Symbol;
use wgslc_syntax::tree::{ExprKind, StmtKind};
use wgslc_syntax::wesl::Visibility;

use super::Linker;
use super::bind::LocalSite;
use super::unit::{InterfaceKind, ItemId, UnitItem};
use crate::base::Arrange;
use crate::diagnostics::{ErrorCode, Problem, Severity};
use crate::limits;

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
}

fn is_seen_by_host(item: &UnitItem) -> bool {
    item.interface.is_some() && item.visibility != Visibility::Private
}
