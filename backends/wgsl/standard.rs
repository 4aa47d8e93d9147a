//! Makes standard WGSL of what only a lenient host accepts, by applying the fix of each warning.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::print;
use crate::base::Span;
use crate::budget::Budget;
use crate::diagnostics::{Problem, Sources};
use crate::options::ModuleOptions;
use crate::resolve;

/// Where two fixes overlap, one waits for the next round.
const MOST_ROUNDS: usize = 8;

/// The mended `text`, after comments that say why it is still not standard, if it is not.
pub fn mend(mut text: String, options: &ModuleOptions) -> (String, String) {
    let mut laxities = laxities_of(&text, options).unwrap_or_default();
    for _ in 0..MOST_ROUNDS {
        let Some(edited) = apply_fixes(&text, &laxities) else { break };
        let (tree, syntax_errors) = wgslc_syntax::parse(&edited);
        let Some(mended) = syntax_errors
            .is_empty()
            .then(|| print::module(&edited, &tree, &[], &ModuleOptions::default(), None))
        else {
            break;
        };
        let Some(rest) = laxities_of(&mended, options) else { break };
        (text, laxities) = (mended, rest);
    }
    let remark = |problem: &Problem| format!("// Not standard WGSL: {}.\n", problem.0.message);
    (laxities.iter().map(remark).collect::<BTreeSet<_>>().into_iter().collect(), text)
}

/// `None` if `text` has an error even for a lenient host.
fn laxities_of(text: &str, options: &ModuleOptions) -> Option<Vec<Problem>> {
    let (sources, (tree, _)) = (Arc::new(Sources::new("", text)), wgslc_syntax::parse(text));
    let (budget, mut problems) = (Budget::new(options.budget, text.len()), Vec::new());
    resolve::resolve(&sources, &tree, options, &budget, &mut problems);
    let is_valid = !budget.is_exhausted() && !problems.iter().any(Problem::is_error);
    problems.retain(|problem| problem.0.is_tolerated);
    is_valid.then_some(problems)
}

/// `None` if there is no fix.
fn apply_fixes(text: &str, problems: &[Problem]) -> Option<String> {
    // Each edit with the number of its problem, which orders those at one place.
    let mut edits: BTreeSet<(Span, usize, usize)> = BTreeSet::new();
    let mut seen = BTreeSet::new();
    for (number, problem) in problems.iter().enumerate() {
        let overlaps = |&(span, _): &(Span, String)| {
            let before = edits.range(..(Span::new(span.end, span.end), 0, 0)).next_back();
            before.is_some_and(|(other, ..)| other.end > span.start)
        };
        if seen.insert(&problem.0.edits) && !problem.0.edits.iter().any(overlaps) {
            let own = problem.0.edits.iter().enumerate();
            edits.extend(own.map(|(index, (span, _))| (*span, number, index)));
        }
    }
    edits.first()?;
    let (mut edited, mut end) = (String::with_capacity(text.len()), 0);
    for (span, number, index) in edits {
        edited.extend([text.get(end..span.start as usize)?, &problems[number].0.edits[index].1]);
        end = span.end as usize;
    }
    Some(edited + &text[end..])
}
