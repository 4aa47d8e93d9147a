//! Operators that are mixed without the parentheses that WGSL asks for.

use wgslc_syntax::grouping::{BareOperand, Precedence, bare_operands, flatten};
use wgslc_syntax::tree;

use super::ExprResolver;
use super::operand::Operand;
use crate::base::Span;
use crate::diagnostics::{ErrorCode, Problem};
use crate::resolve::Resolved;

/// The most bytes of a fix that its help quotes.
const LONGEST_QUOTED: usize = 80;

impl ExprResolver<'_> {
    /// `chain` is grouped as in C and naga. If its types refuse that, as those of `bits & 1 == 0`
    /// do, then the author meant something else.
    #[cold]
    #[inline(never)]
    pub(super) fn ungrouped(
        &mut self,
        chain: tree::ExprId,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        let bare = bare_operands(self.tree, chain, Precedence::C);
        let has_comparison =
            bare.iter().any(|it| it.inner.is_comparison() && !it.outer.short_circuits());
        let chains = bare.iter().any(|it| it.inner.is_comparison() && it.outer.is_comparison());
        let earlier = self.module.problem_count();
        let resolved = self.operator_chain(chain);
        if has_comparison && !self.module.retract(earlier, ErrorCode::InvalidOperands).is_empty() {
            let regrouped = bare_operands(self.tree, chain, Precedence::Rust);
            let problem = match regrouped.iter().find(|it| it.inner.is_comparison()) {
                Some(_) => self.chained_comparisons(chain),
                None => self.missing_parentheses(chain, &regrouped),
            };
            return Err(self.module.report(problem));
        }
        if chains && !self.module.options.lenient {
            return Err(self.module.report(chained(self.tree.span(chain))));
        }
        self.module.tolerate(self.missing_parentheses(chain, &bare))?;
        Ok(resolved?.at(syntax))
    }

    fn missing_parentheses(&self, chain: tree::ExprId, bare: &[BareOperand]) -> Problem {
        let (inner, outer) = (bare[0].inner.spelling(), bare[0].outer.spelling());
        let message = match inner == outer {
            true => format!("repeating `{inner}` needs parentheses"),
            false => format!("mixing `{inner}` and `{outer}` needs parentheses"),
        };
        let start = bare.iter().map(|it| it.span.start).min().unwrap_or_default();
        let end = bare.iter().map(|it| it.span.end).max().unwrap_or_default();
        // A name that the linker has changed lies outside the chain.
        let whole = self.tree.span(chain);
        let span = Some(Span::new(start, end)).filter(|&it| start < end && whole.contains(it));
        let problem = Problem::error(ErrorCode::MissingParentheses, span.unwrap_or(whole), message);
        let problem = bare.iter().fold(problem, |problem, it| problem.surround("(", it.span, ")"));
        match span.is_some_and(|span| span.range().len() <= LONGEST_QUOTED) {
            true => problem,
            false => problem.help(format!("put each `{inner}` in parentheses")),
        }
    }

    /// `low < x < high` is meant as in mathematics.
    fn chained_comparisons(&self, chain: tree::ExprId) -> Problem {
        let problem = chained(self.tree.span(chain));
        match flatten(self.tree, chain)[..] {
            [(_, Some(first)), (middle, Some(second)), _]
                if first.is_comparison() && second.is_comparison() && self.may_repeat(middle) =>
            {
                let middle = self.tree.span(middle);
                problem.insert(middle.end, format!(" && {}", self.module.text(middle)))
            }
            _ => problem,
        }
    }
}

fn chained(span: Span) -> Problem {
    Problem::error(ErrorCode::MissingParentheses, span, "comparisons cannot be chained")
        .help("join two comparisons with `&&`, or put one in parentheses")
}
