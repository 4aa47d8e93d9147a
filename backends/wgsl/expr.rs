//! Expressions. The syntax tree keeps its parentheses, so precedence needs no thought.

use wgslc_syntax::tree::{Expr, ExprId, ExprKind, ExprList, Ident};

use super::print::WgslPrinter;

impl WgslPrinter<'_> {
    pub fn expr(&mut self, id: ExprId) {
        let Expr { kind, span } = self.tree.exprs[id];
        match kind {
            ExprKind::Literal(_) | ExprKind::Default => self.word(span),
            ExprKind::Name(symbol) => self.name(Ident { symbol, span }),
            ExprKind::Template(name, args) => {
                self.expr(name);
                self.list("<", args, ">");
            }
            ExprKind::Call(callee, args) => {
                self.expr(callee);
                self.list("(", args, ")");
            }
            ExprKind::Unary(op, operand) => self.prefixed(op.spelling(), operand),
            ExprKind::AddressOf(operand) => self.prefixed("&", operand),
            ExprKind::Deref(operand) => self.prefixed("*", operand),
            ExprKind::Index(base, index) => {
                self.expr(base);
                self.prefixed("[", index);
                self.token("]");
            }
            ExprKind::Member(base, name) => {
                self.expr(base);
                self.token(".");
                self.name(self.tree.member_name(id, name));
            }
            ExprKind::Binary(..) | ExprKind::Parenthesized(_) => self.chain(id),
            ExprKind::Ungrouped(chain) => self.chain(chain),
            ExprKind::Invalid => unreachable!("the module is valid"),
        }
    }

    fn prefixed(&mut self, token: &str, operand: ExprId) {
        self.token(token);
        self.expr(operand);
    }

    /// Follows left operands in a loop, since a chain may have any length.
    fn chain(&mut self, mut first: ExprId) {
        let mut pending = Vec::new();
        loop {
            first = match self.tree.exprs[first].kind {
                ExprKind::Binary(op, left, right) => {
                    pending.push(Some((op, right)));
                    left
                }
                ExprKind::Parenthesized(inner) => {
                    self.token("(");
                    pending.push(None);
                    inner
                }
                _ => break,
            };
        }
        self.expr(first);
        for rest in pending.into_iter().rev() {
            match rest {
                Some((op, right)) => {
                    self.spaced(op.spelling());
                    self.expr(right);
                }
                None => self.token(")"),
            }
        }
    }

    pub fn list(&mut self, open: &str, list: ExprList, close: &str) {
        self.token(open);
        self.separated(&self.tree.expr_lists[list], |this, &item| this.expr(item));
        self.token(close);
    }
}
