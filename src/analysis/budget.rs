//! Bounds the checks that go over the same declarations again for each entry point or caller, whose
//! time and memory a module could otherwise make quadratic in its size.

use crate::ast::Span;
use crate::diagnostics::{Code, Problem};

const MOST_STEPS: usize = 1 << 23;

/// The steps that one such check has taken.
#[derive(Default)]
pub struct Budget {
    spent: usize,
}

impl Budget {
    /// Adds `steps` that are each one of `what`, taken for the declaration at `span`.
    pub fn spend(&mut self, steps: usize, what: &str, span: Option<Span>) -> Result<(), Problem> {
        self.spent = self.spent.saturating_add(steps);
        if self.spent <= MOST_STEPS {
            return Ok(());
        }
        let message = format!("this exceeds the limit of {MOST_STEPS} {what}");
        Err(Problem::error(Code::LimitExceeded, span, message).help("split the module"))
    }
}
