//! How messages name the type of an expression: as the declaration that it comes from writes it.

use wgslc_syntax::tree::{self, ExprKind};

use super::ExprResolver;
use super::operand::Operand;
use crate::resolve::state::Meaning;

impl ExprResolver<'_> {
    /// The type of `operand`, as the declaration that it comes from writes it.
    pub fn type_of(&self, operand: Operand) -> String {
        self.module.describe(operand.ty(), self.written_type(operand.syntax()))
    }

    pub fn written_type(&self, mut expr: tree::ExprId) -> Option<tree::ExprId> {
        while let ExprKind::Parenthesized(inner) = self.tree.exprs[expr].kind {
            expr = inner;
        }
        match self.tree.exprs[expr].kind {
            ExprKind::Name(name) => self.module.scopes[name].written_type,
            ExprKind::Call(callee, _)
                if let ExprKind::Name(name) = self.tree.exprs[callee].kind =>
            {
                match self.module.scopes[name].meaning {
                    Meaning::Function(id) => {
                        Some(self.module.signatures.get(id.index())?.syntax.result?.1)
                    }
                    Meaning::Type(_) => Some(callee),
                    _ => None,
                }
            }
            ExprKind::Member(base, member)
                if let ExprKind::Name(name) = self.tree.exprs[base].kind =>
            {
                let structure = match self.module.scopes[name].meaning {
                    Meaning::Local(_, ty) | Meaning::Variable(_, ty) => ty,
                    Meaning::Global(id) => self.module.program.globals[id].ty,
                    _ => return None,
                };
                self.module.written_member_type(structure, member)
            }
            _ => None,
        }
    }

    /// The operands' types, as a parenthesised list.
    pub(super) fn types_of(&self, operands: &[Operand]) -> String {
        const MOST: usize = 16;
        let mut types: Vec<_> =
            operands.iter().take(MOST).map(|operand| self.module.spell(operand.ty())).collect();
        types.extend((operands.len() > MOST).then(|| "...".to_owned()));
        format!("({})", types.join(", "))
    }
}
