//! Analyses of the typed AST. [`check`] runs those that can reject a module, and the others answer
//! the questions of the resolver and of transforms.

mod alias;
pub mod behavior;
mod call_graph;
mod directory;
mod dynamic_uniformity;
mod explicit_level;
pub mod extent;
pub mod facts;
pub mod range;
pub mod samplings;
mod static_use;
pub mod stride;
mod uniformity;
pub mod vertex_inputs;

pub use self::call_graph::cycle_problem;
pub use self::dynamic_uniformity::{UniformLets, is_dynamically_uniform};
use self::facts::{Facts, SeverityMap};
use crate::ast::Program;
use crate::budget::Budget;
use crate::diagnostics::Problem;

/// Applies the rules that look across functions, to a program that may have errors. Fills in its
/// `call_order` and `directory`, what each function inherits from its callees, and what each entry point uses.
pub fn check(
    program: &mut Program,
    facts: &Facts,
    severities: &SeverityMap,
    budget: &Budget,
    problems: &mut Vec<Problem>,
) {
    if budget.is_exhausted() {
        return;
    }
    if let Err(recursion) = call_graph::order(program, facts) {
        return recursion.report_to(problems);
    }
    let is_lenient = severities.is_lenient;
    static_use::check(program, facts, is_lenient, budget, problems);
    alias::check(program, facts, is_lenient, budget, problems);
    if !problems.iter().any(Problem::is_error) {
        uniformity::check(program, facts, severities, budget, problems);
        program.directory = directory::directory_of(program, budget);
    }
}
