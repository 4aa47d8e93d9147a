//! Keeps the result structures of `frexp`, `modf` and `atomicCompareExchangeWeak` out of the output.
//!
//! ```wgsl
//! let parts = modf_result(fraction, whole); x = parts.whole;
//! // becomes
//! x = whole;
//! ```
//!
//! GLSL's own functions give the members apart, and a shader that had no structure must not gain
//! one: older Adreno drivers hold the members of any structure in 16 bits, whatever their declared
//! precision (github.com/linebender/vello/pull/1604). The other rules construct each result from
//! parts that never change, so a member or a `let` of one can use those parts themselves.

use foldhash::HashMap;

use crate::ast::{ExprId, ExprKind, LocalId, StmtKind};
use crate::options::Workaround;
use crate::transform::toolkit::{Builder, Term};
use crate::types::{Type, TypeKind, Types};

pub fn is_result(types: &Types, ty: Type) -> bool {
    !ty.is_numeric()
        && matches!(types.kind(ty), TypeKind::Struct(id) if types.structure(id).predeclared.is_some())
}

fn has_known_parts(term: Term) -> bool {
    matches!(term.kind(), ExprKind::Construct(_) | ExprKind::Constant(_))
        && term.b.shader().works_around(Workaround::ResultStructures)
        && is_result(&term.b.types(), term.ty)
}

pub fn member(term: Term) -> Option<Term> {
    let ExprKind::Member(_, index) = term.kind() else { return None };
    let (b, result) = (term.b, term.operand(0));
    match has_known_parts(result).then(|| result.kind())? {
        ExprKind::Construct(parts) => b.terms(parts).nth(index as usize),
        _ => {
            let part = b.shader().constants.part(&b.types(), result.constant()?, index);
            Some(b.constant(part))
        }
    }
}

/// The `let`s of one function that have been removed, with their values.
#[derive(Default)]
pub struct ResultStructures(HashMap<LocalId, ExprId>);

impl ResultStructures {
    pub fn value_of<'b>(&self, name: Term<'b>) -> Option<Term<'b>> {
        let ExprKind::Local(local) = name.kind() else { return None };
        self.0.get(&local).map(|&value| name.b.term(value).copy())
    }

    /// Whether a statement does no more than name or ignore a result, and so can go.
    pub fn absorbs(&mut self, b: &Builder, stmt: &StmtKind) -> bool {
        match *stmt {
            StmtKind::Let(local, value) if has_known_parts(b.term(value)) => {
                self.0.insert(local, value);
                // The type of any local is declared, used or not.
                b.function_mut().locals[local].ty = Type::VOID;
                true
            }
            StmtKind::Evaluate(value) => has_known_parts(b.term(value)),
            _ => false,
        }
    }
}
