//! What to write instead of an expression that has an error.
//!
//! A fix is offered only if it compiles and keeps what the author meant. Where there are two
//! readings, or a conversion would lose something, the help names the choice and offers no edit.

mod calls;
mod constructors;
mod conversions;
mod foreign_calls;

use wgslc_syntax::tree::{self, ExprKind};

use super::ExprResolver;
use super::operand::Operand;
use crate::base::Span;
use crate::diagnostics::Problem;
use crate::resolve::state::Meaning;
use crate::types::Type;

/// Offers `fixed` in place of `span`, quoting it if it is short.
pub fn suggest(problem: Problem, advice: &str, span: Span, fixed: String) -> Problem {
    let is_short = fixed.len() <= 72 && !fixed.contains('\n');
    let help = if is_short { format!("{advice}: `{fixed}`") } else { advice.to_owned() };
    problem.help(help).replace(span, fixed)
}

impl<'a> ExprResolver<'a> {
    fn text_of(&self, syntax: tree::ExprId) -> &'a str {
        self.module.text(self.tree.span(syntax))
    }

    /// The text of `syntax`, in parentheses unless it binds as tightly as a name does.
    fn atom_text(&self, syntax: tree::ExprId) -> String {
        use ExprKind::*;
        match self.tree.exprs[syntax].kind {
            Binary(..) | Ungrouped(_) | Unary(..) | AddressOf(_) | Deref(_) => {
                format!("({})", self.text_of(syntax))
            }
            _ => self.text_of(syntax).to_owned(),
        }
    }

    /// The text of a pointer to the place `syntax`.
    pub fn address_text(&self, syntax: tree::ExprId) -> String {
        match self.tree.exprs[self.tree.unparenthesized(syntax)].kind {
            ExprKind::Deref(pointer) => self.text_of(pointer).to_owned(),
            _ => format!("&{}", self.text_of(syntax)),
        }
    }

    /// The text of `operand` converted to the components of `ty`, and splatted if it is a scalar.
    fn converted_text(&self, operand: Operand, ty: Type) -> String {
        let (ty, text) = (ty.concrete(), self.text_of(self.tree.unparenthesized(operand.syntax())));
        let call = |ty, text: &str| format!("{}({text})", self.module.spell(ty));
        let lane = ty.component();
        match operand.ty().is_scalar() && ty.is_vector() && !operand.ty().converts_to(lane) {
            true => call(ty, &call(lane, text)),
            false => call(ty, text),
        }
    }

    /// Offers the text of `parent` with some of its operands replaced.
    fn suggest_within(
        &self,
        problem: Problem,
        advice: &str,
        parent: Span,
        changes: impl IntoIterator<Item = (tree::ExprId, String)>,
    ) -> Problem {
        let edit = |problem: Problem, (id, text)| problem.replace(self.tree.span(id), text);
        let problem = changes.into_iter().fold(problem, edit);
        let text = |start, end| self.module.source().get(Span::new(start, end).range());
        let shown = problem.fix(self.module.source()).and_then(|(span, fixed)| {
            Some([text(parent.start, span.start)?, &fixed, text(span.end, parent.end)?].concat())
        });
        match shown.filter(|text| text.len() <= 72 && !text.contains('\n')) {
            Some(text) => problem.help(format!("{advice}: `{text}`")),
            None => problem.help(advice),
        }
    }

    /// The expression that `id` is an operand of, not counting parentheses.
    fn parent_of(&self, id: tree::ExprId) -> Option<tree::ExprId> {
        // The parser adds an expression after those that it is made of.
        let span = self.tree.span(id);
        let mut later = self.tree.exprs.iter().skip(id.index() + 1);
        let parent = later.find(|(_, expr)| {
            expr.span.contains(span) && !matches!(expr.kind, ExprKind::Parenthesized(_))
        });
        parent.map(|(id, _)| id)
    }

    /// Whether a fix may evaluate `syntax` twice.
    pub(super) fn may_repeat(&self, syntax: tree::ExprId) -> bool {
        !self.tree.subexpressions(syntax).any(|id| {
            let ExprKind::Name(name) = self.tree.exprs[id].kind else { return false };
            match self.module.scopes[name].meaning {
                Meaning::Builtin(builtin) => builtin.row().has_effects,
                meaning => matches!(meaning, Meaning::Function(_)),
            }
        })
    }
}
