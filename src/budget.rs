//! The budget of work that one call of the library draws on.
//!
//! A few lines can ask for exponentially much code, and most passes can be made quadratic. Rather
//! than foresee each such shape, we charge for work where it is allocated: by the transforms'
//! builder, the analyses' graphs and the printers. Spending never fails. Whatever drives the work
//! stops once the budget is exhausted, and [`Budget::check`] then refuses the unfinished result.
//!
//! `docs/limits.md` has the promise that the prices below keep.

use std::cell::{Cell, RefCell};

use crate::base::{Arrange, Span};
use crate::diagnostics::{ErrorCode, Problem};

const BASE_UNITS: u64 = 40_000_000;
const UNITS_PER_SOURCE_BYTE: u64 = 384;

const EXCEEDED: &str = "the shader takes more work than its budget allows";

/// Spending is attributed as a profiler would do it, so that a charge costs only a subtraction.
const SAMPLES: u64 = 1024;

/// A kind of work, with its price. A unit is about a byte of memory, or a few nanoseconds.
#[derive(Clone, Copy)]
pub enum Work {
    /// What another budget has counted.
    Unit = 1,
    /// Of output, whose buffer is up to twice its size.
    Byte = 2,
    /// Of an analysis or a search, or a handle in a list.
    Step = 4,
    /// An expression, a local, or a node of a graph.
    Node = 32,
    /// A statement, a member, a variable or a name.
    Declaration = 96,
    /// A function, with its arenas.
    Function = 512,
}

/// The default is only a stand-in for a budget that has been lent.
#[derive(Debug, Default)]
pub struct Budget {
    limit: u64,
    /// How much may be spent before the next sample is due. It is negative only when exhausted.
    credit: Cell<i64>,
    /// What will have been spent once the credit is gone.
    granted: Cell<u64>,
    /// What work that belongs to no construct is attributed to.
    fallback: Option<Span>,
    /// Places in the source, each with the total that had been spent when work for it was sampled.
    samples: RefCell<Vec<(Option<Span>, u64)>>,
}

impl Budget {
    /// The host's choice, or else the default for a source of this size.
    pub fn new(chosen: Option<u64>, source_bytes: usize) -> Self {
        let limit = chosen.unwrap_or(Self::default_limit(source_bytes)).min(i64::MAX as u64);
        let budget = Self { limit, ..Self::default() };
        budget.grant(0);
        budget
    }

    pub fn with_fallback(self, fallback: Option<Span>) -> Self {
        Self { fallback, ..self }
    }

    pub fn default_limit(source_bytes: usize) -> u64 {
        BASE_UNITS + UNITS_PER_SOURCE_BYTE * source_bytes as u64
    }

    /// Charges for `count` of `work`, done for the construct at `span`.
    pub fn spend(&self, work: Work, count: usize, span: impl Into<Option<Span>>) {
        let credit = self.credit.get().saturating_sub(count as i64 * work as i64);
        self.credit.set(credit);
        if credit < 0 {
            self.sample(span.into());
        }
    }

    pub fn is_exhausted(&self) -> bool {
        self.credit.get() < 0
    }

    pub fn spent(&self) -> u64 {
        self.granted.get().saturating_add_signed(self.credit.get().saturating_neg())
    }

    /// A budget of what is left, for a part of the work that needs one of its own.
    pub fn remainder(&self) -> Self {
        Self::new(Some(self.limit.saturating_sub(self.spent())), 0)
    }

    /// Once the budget is exhausted, an error at the construct that spent most.
    #[inline]
    pub fn check(&self) -> Result<(), Problem> {
        if self.is_exhausted() { Err(self.exceeded()) } else { Ok(()) }
    }

    /// Whether [`Self::check`] gave `problem`.
    pub fn is_cause_of(problem: &Problem) -> bool {
        problem.0.message == EXCEEDED
    }

    #[cold]
    fn sample(&self, span: Option<Span>) {
        let (spent, samples) = (self.spent(), &mut *self.samples.borrow_mut());
        if samples.last().is_none_or(|&(_, earlier)| earlier <= self.limit) {
            samples.push((span.filter(|&span| span != Span::default()).or(self.fallback), spent));
        }
        if spent <= self.limit {
            self.grant(spent);
        }
    }

    fn grant(&self, spent: u64) {
        let credit = (self.limit / SAMPLES).min(self.limit - spent);
        self.credit.set(credit as i64);
        self.granted.set(spent + credit);
    }

    #[cold]
    fn exceeded(&self) -> Problem {
        let costliest = self.costliest();
        Problem::error(ErrorCode::LimitExceeded, costliest, EXCEEDED)
            .label(costliest, "this takes the most")
            .help("simplify this or, for a shader that you trust, raise the budget")
    }

    fn costliest(&self) -> Option<Span> {
        let mut before = 0;
        let mut costs: Vec<_> = (self.samples.borrow().iter())
            .map(|&(span, spent)| (span, spent - std::mem::replace(&mut before, spent)))
            .collect();
        costs.arrange();
        let totals = costs
            .chunk_by(|one, other| one.0 == other.0)
            .filter_map(|same| Some((same.iter().map(|&(_, cost)| cost).sum::<u64>(), same[0].0?)));
        totals.max().map(|(_, span)| span)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_whole_budget_may_be_spent_and_no_more() {
        let budget = Budget::new(Some(100_000), 0);
        (0..50_000).for_each(|_| budget.spend(Work::Byte, 1, None));
        assert_eq!((budget.spent(), budget.is_exhausted()), (100_000, false));
        budget.spend(Work::Unit, 1, None);
        assert_eq!((budget.spent(), budget.is_exhausted()), (100_001, true));
    }

    #[test]
    fn the_construct_that_spent_most_is_blamed_and_not_the_last() {
        let budget = Budget::new(Some(1_000_000), 0);
        let [first, costly, last] = [0, 10, 20].map(|start| Span::new(start, start + 5));
        budget.spend(Work::Unit, 300_000, first);
        (0..20_000).for_each(|_| budget.spend(Work::Node, 1, costly));
        (0..99_000).for_each(|_| budget.spend(Work::Node, 1, last));
        assert_eq!(budget.check().unwrap_err().0.span, Some(costly));
    }
}
