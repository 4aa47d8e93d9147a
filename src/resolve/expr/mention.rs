//! Notes where a function's constants come from a `const`, so that text can keep its name.

use wgslc_syntax::tree;

use super::ExprResolver;
use crate::resolve::state::Meaning;
use crate::types::{Mention, Name, Value, Wording};

/// A longer expression would hide the code that it is quoted in.
const LONGEST_QUOTED: usize = 64;

impl ExprResolver<'_> {
    /// Notes that `syntax`, whose names are still in scope, has become the constant `value`.
    #[inline(always)]
    pub fn note_mention(&mut self, value: Value, syntax: tree::ExprId) {
        if self.last_constant.end > self.tree.span(syntax).start {
            self.note_possible_mention(value, syntax);
        }
    }

    #[inline(never)]
    fn note_possible_mention(&mut self, value: Value, syntax: tree::ExprId) {
        if self.is_in_body
            && value.ty.is_numeric()
            && let Some(wording) = self.wording_of(syntax)
        {
            self.mentions.push(Mention { span: self.tree.span(syntax), value, wording });
        }
    }

    fn wording_of(&self, mut syntax: tree::ExprId) -> Option<Wording> {
        while let tree::ExprKind::Parenthesized(inner) = self.tree.exprs[syntax].kind {
            syntax = inner;
        }
        let named = |expr: &tree::Expr| {
            let tree::ExprKind::Name(symbol) = expr.kind else { return None };
            let definition = &self.module.scopes[symbol];
            let Meaning::Constant(value) = definition.meaning else { return None };
            let name = Name::Declared(definition.declared?);
            Some(Wording::Name { name, is_scalar: value.ty.is_scalar() })
        };
        let span = self.tree.span(syntax);
        named(&self.tree.exprs[syntax]).or_else(|| {
            // The parser adds an expression just after those that it is made of.
            let before = self.tree.exprs.items()[..syntax.index()].iter().rev();
            let mut parts = before.take_while(|part| span.contains(part.span));
            (span.range().len() <= LONGEST_QUOTED && parts.any(|part| named(part).is_some()))
                .then_some(Wording::Expression(span))
        })
    }
}
