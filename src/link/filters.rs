//! Keeps each imported module's `diagnostic` directives to its own functions.

use std::collections::BTreeMap;

use wgslc_syntax::tree::{Attribute, DeclarationKind, Directive, ExprList, Ident};

use super::unit::UnitId;
use super::{Linker, ROOT};
use crate::base::Span;
use crate::options::Rule;

impl Linker<'_> {
    pub(super) fn localize_filters(&mut self) {
        let imported = self.state.units.ids().filter(|&unit| unit != ROOT);
        imported.for_each(|unit| self.make_attributes(unit));
    }

    /// Turns a module's directives into attributes of its functions.
    fn make_attributes(&mut self, unit: UnitId) {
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
