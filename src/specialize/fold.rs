//! Evaluates override-expressions, with the evaluator and the rules of const-expressions.

use super::overrides::OverrideValues;
use crate::ast::{Expr, ExprKind, Exprs, Shader};
use crate::base::{BinaryOp, Span};
use crate::diagnostics::Problem;
use crate::eval::{Evaluator, Known, Operation};
use crate::types::{Type, Value};

/// Replaces every override-expression with its value, but for those that use a kept override.
///
/// The resolver adds operands before their parents, so one pass over the arena does it, with no
/// recursion, and it meets the errors in unreachable code too.
pub fn substitute(
    exprs: &mut Exprs,
    values: &OverrideValues,
    shader: &mut Shader,
) -> Result<(), Problem> {
    let mut problems: Vec<Problem> = Vec::new();
    let mut operands = Vec::new();
    for id in exprs.nodes.ids() {
        let Expr { kind, ty, span } = exprs[id];
        let value = match kind {
            ExprKind::Override(id) => values.get(id),
            ExprKind::Binary(op, left, right)
                if op.short_circuits()
                    && exprs.constant(left) == Some(Value::bool(op == BinaryOp::LogicalOr)) =>
            {
                // The right side is not evaluated, so its errors, the latest ones, are none.
                let skipped = exprs[right].span;
                while problems
                    .pop_if(|problem| problem.0.span.is_some_and(|span| skipped.contains(span)))
                    .is_some()
                {}
                exprs.constant(left)
            }
            _ if let Some(operation) = Operation::of(kind) => {
                operands.clear();
                exprs.for_each_operand(id, |operand| operands.push(exprs[operand]));
                evaluate(shader, operation, &operands, ty, span).unwrap_or_else(|problem| {
                    problems.push(problem);
                    None
                })
            }
            _ => None,
        };
        if let Some(value) = value {
            exprs[id].kind = ExprKind::Constant(value);
        }
    }
    problems.into_iter().next().map_or(Ok(()), Err)
}

/// The result if every operand is known; otherwise only the checks that the known ones allow.
fn evaluate(
    shader: &mut Shader,
    operation: Operation,
    operands: &[Expr],
    ty: Type,
    span: Span,
) -> Result<Option<Value>, Problem> {
    let constant = |operand: &Expr| match operand.kind {
        ExprKind::Constant(value) => Some(value),
        _ => None,
    };
    let mut evaluator = Evaluator {
        types: &shader.types,
        constants: &mut shader.constants,
        names: &shader.names,
        extensions: shader.extensions,
    };
    let result = match operands.iter().map(constant).collect::<Option<Vec<_>>>() {
        Some(values) if operation.is_const() => evaluator.apply(operation, &values, ty).map(Some),
        _ => {
            let known: Vec<_> = operands
                .iter()
                .map(|operand| Known { ty: operand.ty, value: constant(operand) })
                .collect();
            evaluator.check(operation, &known, ty).map(|()| None)
        }
    };
    result.map_err(|fault| {
        let blamed = fault
            .operand
            .and_then(|index| operands.get(index))
            .map_or(span, |operand| operand.span);
        Problem::error(fault.code, blamed, fault.message)
            .note("this depends on the values of overrides")
    })
}
