//! Evaluates the exact operations whose operands have turned out to be constants.
//!
//! ```wgsl
//! let n = 4u;
//! let bytes = n * 16u;
//! // becomes
//! let bytes = 64u;
//! ```
//!
//! Later stages trust what the resolver has checked: that a constant index is in bounds, say, or a
//! constant divisor is not zero. A new constant that breaks such a rule goes back into a `let`,
//! where it gets the guards of any run-time value.

use smallvec::SmallVec;

use super::definitions::Definitions;
use crate::ast::Shader;
use crate::base::BinaryOp;
use crate::eval::{Evaluator, Known, Operation};
use crate::transform::toolkit::{Builder, Term};
use crate::types::{Type, Value};

type FewValues<T> = SmallVec<[T; 4]>;

/// The value of `term`. If it has none, it is left as something that the resolver could have built.
pub fn fold<'b>(definitions: &Definitions, term: Term<'b>) -> Option<Term<'b>> {
    let (b, operation) = (term.b, Operation::of(term.kind())?);
    let mut operands = FewValues::new();
    b.function().exprs.for_each_operand(term.id, |id| operands.push(b.term(id)));
    let values: Option<FewValues<_>> =
        operands.iter().map(|&each| definitions.constant(each)).collect();
    if let Some(values) = values
        && is_exact(operation, &values, term.ty)
        && let Ok(value) = with_evaluator(b, |it| it.apply(operation, &values, term.ty))
    {
        return Some(b.constant(value));
    }
    if !is_writable(operation, &operands, term.ty) {
        term.map_operands(hide_constant);
    }
    None
}

/// The right side of `place op= value`, under the rules of `place op value`.
pub fn compound_operand<'b>(place: Term<'b>, op: BinaryOp, value: Term<'b>) -> Term<'b> {
    match is_writable(Operation::Binary(op), &[place, value], place.ty) {
        true => value,
        false => hide_constant(value),
    }
}

/// Whether every device gives the one result that the evaluator does.
fn is_exact(operation: Operation, operands: &[Value], result: Type) -> bool {
    use Operation::*;
    matches!(operation, Splat | Construct | Index | Member(_) | Swizzle(_))
        || operation.is_const()
            && !result.is_float()
            && !operands.iter().any(|operand| operand.ty.is_float())
}

/// Whether WGSL with these operands would be valid, and would not be a const-expression.
fn is_writable(operation: Operation, operands: &[Term], result: Type) -> bool {
    let constants = operands.iter().filter(|operand| operand.constant().is_some()).count();
    if constants == 0 {
        return true;
    }
    let known = |operand: &Term| Known { ty: operand.ty, value: operand.constant() };
    let known: FewValues<_> = operands.iter().map(known).collect();
    !(operation.is_const() && constants == operands.len())
        && with_evaluator(operands[0].b, |it| it.check(operation, &known, result).is_ok())
}

fn hide_constant(operand: Term) -> Term {
    if operand.constant().is_some() { operand.b.let_("value", operand) } else { operand }
}

fn with_evaluator<R>(b: &Builder, work: impl FnOnce(&mut Evaluator) -> R) -> R {
    let Shader { types, constants, names, extensions, .. } = &mut *b.shader_mut();
    work(&mut Evaluator { types, constants, names, extensions: *extensions })
}
