//! The lints on operators: a division that loses its fraction, and a comparison with one outcome.

use foldhash::{HashMap, HashSet};
use wgslc_syntax::tree::{self, Keyword, Literal};

use super::Linter;
use crate::ast::{Expr, ExprKind, Exprs};
use crate::base::{BinaryOp, Span, UnaryOp};
use crate::diagnostics::{ErrorCode, Problem};
use crate::eval::Operation;
use crate::resolve::Trace;

impl Linter<'_> {
    /// Looks within each constant integer that is made a float.
    pub(super) fn check_divisions(&mut self, trace: &Trace) {
        let tree = self.tree;
        let (mut inexact, mut pending) = (HashMap::default(), Vec::new());
        for folded in &trace.folds {
            match (folded.operation, &folded.operands[..]) {
                (Operation::Binary(BinaryOp::Divide), &[left, right])
                    if left.ty.is_integer() && left.ty.is_scalar() =>
                {
                    let (left, right) = (left.as_exact_int(), right.as_exact_int());
                    inexact.extend((left % right != 0).then_some((folded.syntax, (left, right))));
                }
                (Operation::Convert, &[from]) if from.ty.is_integer() && folded.ty.is_float() => {
                    pending.push((folded.syntax, folded.syntax));
                }
                _ => {}
            }
        }
        let (initializers, mut seen) = (self.constant_initializers(trace), HashSet::default());
        while let Some((id, conversion)) = pending.pop() {
            let is_direct = tree.span(conversion).contains(tree.span(id));
            let within = match tree.exprs[id].kind {
                _ if !seen.insert(id) => None,
                tree::ExprKind::Parenthesized(inner)
                | tree::ExprKind::Unary(UnaryOp::Negate, inner) => Some(inner),
                tree::ExprKind::Call(_, args) if id == conversion => {
                    tree.expr_lists[args].first().copied()
                }
                tree::ExprKind::Name(_) => initializers.get(&tree.span(id)).copied(),
                tree::ExprKind::Binary(_, left, right) if let Some(&values) = inexact.get(&id) => {
                    self.inexact_division(
                        id,
                        [left, right],
                        values,
                        tree.span(conversion),
                        is_direct,
                    );
                    None
                }
                _ => None,
            };
            pending.extend(within.map(|inner| (inner, conversion)));
        }
    }

    /// For each use of a `const` that has no written type, its initializer.
    fn constant_initializers(&self, trace: &Trace) -> HashMap<Span, tree::ExprId> {
        let global = self.tree.declarations.iter().filter_map(|it| match it.kind {
            tree::DeclarationKind::Variable(variable) => Some(variable),
            _ => None,
        });
        let local = self.tree.stmts.items().iter().filter_map(|it| match it.kind {
            tree::StmtKind::Variable(variable) => Some(variable),
            _ => None,
        });
        let constants =
            global.chain(local).filter(|it| it.keyword == Keyword::Const && it.ty.is_none());
        let declared: HashMap<_, _> =
            constants.filter_map(|it| Some((it.name.span, it.initializer?))).collect();
        trace
            .references
            .iter()
            .filter_map(|it| Some((it.used, *declared.get(&it.declared)?)))
            .collect()
    }

    fn inexact_division(
        &mut self,
        id: tree::ExprId,
        operands: [tree::ExprId; 2],
        (left, right): (i128, i128),
        conversion: Span,
        is_direct: bool,
    ) {
        let [dividend, divisor] = operands.map(|it| self.tree.exprs[self.tree.unparenthesized(it)]);
        let is_literal = |it: tree::Expr| matches!(it.kind, tree::ExprKind::Literal(_));
        let is_sum =
            matches!(dividend.kind, tree::ExprKind::Binary(BinaryOp::Add | BinaryOp::Subtract, ..));
        // The middle of a kernel, a division that rounds up, and a count with a name are all meant.
        let may_be_meant = !is_direct || is_sum || right == 2 && !is_literal(dividend);
        if may_be_meant && left / right != 0 {
            return;
        }
        let span = self.tree.span(id);
        let message = format!(
            "this divides integers, so it gives {} and not {}",
            left / right,
            left as f32 / right as f32
        );
        let mut problem = Problem::error(ErrorCode::IntegerDivision, span, message)
            .label((!is_direct).then_some(conversion), "it is made a float here")
            .help("make the operands floats before dividing");
        let is_abstract =
            |it: tree::Expr| matches!(it.kind, tree::ExprKind::Literal(Literal::AbstractInt(_)));
        if is_direct && is_abstract(dividend) && is_abstract(divisor) {
            let fixed = format!("{left}.0 / {right}.0");
            problem = problem.help(format!("write `{fixed}`")).replace(span, fixed);
        }
        self.report(span, problem);
    }

    pub(super) fn check_comparisons(&mut self) {
        for function in self.program.functions.items() {
            for expr in function.exprs.nodes.items() {
                if let Some(problem) = self.constant_comparison(&function.exprs, expr) {
                    self.report(expr.span, problem);
                }
            }
        }
    }

    fn constant_comparison(&self, exprs: &Exprs, expr: &Expr) -> Option<Problem> {
        use BinaryOp::*;
        let ExprKind::Binary(op, left, right) = expr.kind else { return None };
        let ty = exprs[left].ty;
        if !op.is_comparison() || !ty.is_integer() {
            return None;
        }
        // As `value op constant`.
        let (op, bound, constant) = match (exprs.constant(left), exprs.constant(right), op) {
            (_, Some(value), _) => (op, right, value),
            (Some(value), _, Less) => (Greater, left, value),
            (Some(value), _, LessEqual) => (GreaterEqual, left, value),
            (Some(value), _, Greater) => (Less, left, value),
            (Some(value), _, GreaterEqual) => (LessEqual, left, value),
            _ => return self.self_comparison(op, [exprs[left], exprs[right]], expr.span),
        };
        // A bound with a name may have another value tomorrow.
        let text = self.text(exprs[bound].span);
        let number = text.split_once('(').map_or(text, |(_, arguments)| arguments);
        if !number.starts_with(|first: char| first.is_ascii_digit()) {
            return None;
        }
        let constant = self.program.constants.as_splat(constant).unwrap_or(constant);
        let constant = constant.ty.is_scalar().then(|| constant.as_exact_int())?;
        let (least, greatest) = ty.scalar()?.integer_limits();
        let name = ty.scalar()?.into_str();
        let (outcome, reason) = match op {
            GreaterEqual | Less if constant == least => (op != Less, format!("below {least}")),
            LessEqual | Greater if constant == greatest => {
                (op != Greater, format!("above {greatest}"))
            }
            _ => return None,
        };
        let message = format!("this comparison is always {outcome}");
        let problem = Problem::error(ErrorCode::ConstantComparison, expr.span, message)
            .note(format!("no `{name}` is {reason}: arithmetic wraps around instead"));
        Some(match constant {
            0 => problem.help("use a signed type, or compare before subtracting"),
            _ => problem,
        })
    }

    /// Floats are left alone, since `x != x` is a test for a NaN.
    fn self_comparison(
        &self,
        op: BinaryOp,
        [left, right]: [Expr; 2],
        span: Span,
    ) -> Option<Problem> {
        let is_short = left.span.range().len() <= 64 && left.span != right.span;
        let text = self.text(left.span);
        if !is_short || text != self.text(right.span) || text.contains('(') {
            return None;
        }
        let outcome = matches!(op, BinaryOp::Equal | BinaryOp::LessEqual | BinaryOp::GreaterEqual);
        let message = format!("this comparison is always {outcome}");
        let problem = Problem::error(ErrorCode::ConstantComparison, span, message);
        Some(problem.note("both sides are the same"))
    }
}
