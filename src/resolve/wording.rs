//! How messages quote code and name types: as the user wrote them.

use wgslc_syntax::tree::{self, ExprKind};

use super::operand::Operand;
use super::scope::Meaning;
use super::{Reported, Resolver, foreign};
use crate::ast::*;
use crate::diagnostics::{Code, Problem};

impl Resolver<'_> {
    /// The code at `span` on one line, cut short if it is long.
    pub(super) fn quote(&self, span: Span) -> String {
        const LONGEST: usize = 60;
        let text = self.text(span);
        let kept = &text[..text.floor_char_boundary(LONGEST)];
        let ellipsis = if kept.len() < text.len() { "..." } else { "" };
        kept.split_whitespace().collect::<Vec<_>>().join(" ") + ellipsis
    }

    /// A type that has no one place in the source: `vec3f` if the module says so anywhere.
    pub(super) fn spell(&self, ty: Type) -> String {
        let long = self.program.types.spell(&self.program.names, ty);
        let is_short_name = |&(symbol, _): &_| {
            let entry = self.scopes.entry(symbol);
            entry.declared.is_none() && matches!(entry.meaning, Meaning::Type(named) if named == ty)
        };
        // Once messages are being dropped, the search is wasted.
        let searched = if self.is_saturated() { 0 } else { usize::MAX };
        self.tree
            .symbols
            .iter()
            .take(searched)
            .find(is_short_name)
            .map_or(long, |(_, short)| short.to_owned())
    }

    /// A type in backquotes, as `written`, with what it stands for if that is an alias.
    pub(super) fn describe(&self, ty: Type, written: Option<tree::ExprId>) -> String {
        let Some(written) = written else { return format!("`{}`", self.spell(ty)) };
        let (quoted, meant) = (self.quote(self.span(written)), self.spell(ty));
        match self.tree.exprs[written].kind {
            ExprKind::Name(name)
                if self.scopes.entry(name).declared.is_some() && quoted != meant =>
            {
                format!("`{quoted}` (an alias of `{meant}`)")
            }
            _ => format!("`{quoted}`"),
        }
    }

    /// The type of `operand`, as the declaration that it comes from writes it.
    pub(super) fn type_of(&self, operand: Operand) -> String {
        self.describe(operand.ty, self.written_type(operand.syntax))
    }

    pub(super) fn written_type(&self, mut expr: tree::ExprId) -> Option<tree::ExprId> {
        while let ExprKind::Parenthesized(inner) = self.tree.exprs[expr].kind {
            expr = inner;
        }
        match self.tree.exprs[expr].kind {
            ExprKind::Name(name) => self.scopes.entry(name).written_type,
            ExprKind::Call(callee, _)
                if let ExprKind::Name(name) = self.tree.exprs[callee].kind =>
            {
                match self.scopes.entry(name).meaning {
                    Meaning::Function(id) => {
                        Some(self.signatures.get(id.index())?.syntax.result?.1)
                    }
                    Meaning::Type(_) => Some(callee),
                    _ => None,
                }
            }
            ExprKind::Member(base, member)
                if let ExprKind::Name(name) = self.tree.exprs[base].kind =>
            {
                let structure = match self.scopes.entry(name).meaning {
                    Meaning::Local(id, _) | Meaning::Variable(id) => self.function.locals[id].ty,
                    Meaning::Global(id) => self.program.globals[id].ty,
                    _ => return None,
                };
                self.members.get(&(structure, member)).map(|&(_, written)| written)
            }
            _ => None,
        }
    }

    /// Reports that the text at `span` is not `what`, being none of `words`.
    #[cold]
    pub(super) fn unknown_word(
        &mut self,
        code: Code,
        span: Span,
        what: &str,
        words: &[&str],
    ) -> Reported {
        const MOST_LISTED: usize = 8;
        let mut problem =
            Problem::error(code, span, format!("`{}` is not {what}", self.quote(span)));
        if words.len() <= MOST_LISTED {
            problem = problem.note(format!("expected {}", alternatives(words)));
        }
        self.report(match foreign::advice(self.text(span)) {
            Some(advice) => advice.add_to(problem, span),
            None => problem.did_you_mean(self.text(span), words.iter().copied()),
        })
    }

    /// The operands' types, as a parenthesised list.
    pub(super) fn types_of(&self, operands: &[Operand]) -> String {
        const MOST: usize = 16;
        let mut types: Vec<_> =
            operands.iter().take(MOST).map(|operand| self.spell(operand.ty)).collect();
        types.extend((operands.len() > MOST).then(|| "...".to_owned()));
        format!("({})", types.join(", "))
    }
}

/// "1 argument", "2 arguments".
pub(super) fn count_of(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "`a`, `b` or `c`".
pub(super) fn alternatives(words: &[&str]) -> String {
    match words {
        [others @ .., last] if !others.is_empty() => {
            format!("`{}` or `{last}`", others.join("`, `"))
        }
        _ => format!("`{}`", words.concat()),
    }
}
