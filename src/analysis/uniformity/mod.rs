//! Uniformity analysis: barriers, derivatives and subgroup operations must be reached by all
//! invocations together.
//!
//! As in the specification, each function becomes a graph whose edges say "is uniform only if", and
//! is summarised for its callers. Two economies keep the graph small. A value's node leaves out the
//! control flow where it is computed, which is added where the value is stored or needed. And the
//! start of a function has no node: whatever it needs uniform needs its call to be uniform too.
//!
//! Most modules need no graph at all, since none of their collective calls is under a condition.

mod calls;
mod cooperation;
mod expressions;
mod graph;
mod report;
mod statements;
mod summary;
#[cfg(test)]
mod tests;
mod variables;

use self::graph::Graph;
use self::statements::{GraphBuilder, Scratch};
use self::summary::{CallSummary, Requirement};
use super::facts::{DirectCall, Facts, SeverityMap};
use crate::ast::{Constructs, ExprKind, Function, FunctionId, Local, Program};
use crate::base::{Arena, Arrange, Extension, List, Span};
use crate::budget::{Budget, Work};
use crate::builtins::Uniformity;
use crate::diagnostics::{Problem, Severity};
use crate::types::{AddressSpace, Contents, Stage, Type};

/// Reports the calls that cannot be proved uniform, in a program that has no other errors.
pub fn check(
    program: &Program,
    facts: &Facts,
    severities: &SeverityMap,
    budget: &Budget,
    problems: &mut Vec<Problem>,
) {
    if may_fail(program, facts) {
        analyse(program, severities, budget, problems);
    }
}

/// False if every invocation reaches every call that needs them all, whatever the values are.
fn may_fail(program: &Program, facts: &Facts) -> bool {
    let is_doubtful = |call: &DirectCall| {
        call.is_conditional
            && program.functions[call.callee].constructs.contains(Constructs::COLLECTIVE)
    };
    let has_matrices = program.extensions.has_subgroup_matrices();
    facts.may_diverge || has_matrices || facts.calls.iter().any(is_doubtful)
}

#[inline(never)]
fn analyse(
    program: &Program,
    severities: &SeverityMap,
    budget: &Budget,
    problems: &mut Vec<Problem>,
) {
    let is_collective = |function: &Function| function.constructs.contains(Constructs::COLLECTIVE);
    if !program.functions.items().iter().any(is_collective) {
        return;
    }
    let has_subgroup_scope = program.extensions.contains(Extension::SubgroupUniformity)
        || program.extensions.contains(Extension::WgslcSaturatedCooperation);
    let scopes: &[UniformityScope] = match has_subgroup_scope {
        true if program.extensions.contains(Extension::Subgroups) => {
            &[UniformityScope::Workgroup, UniformityScope::Subgroup]
        }
        _ => &[UniformityScope::Shared],
    };
    for &scope in scopes {
        let functions = relevant_functions(program, scope);
        if !functions.is_empty() {
            UniformityAnalysis::new(program, severities, scope, budget).run(&functions, problems);
        }
    }
}

/// Among which invocations a pass looks for differences, and for whose sake.
#[derive(Clone, Copy, PartialEq, Eq)]
enum UniformityScope {
    /// The workgroup or the draw, for barriers and derivatives.
    Workgroup,
    /// The subgroup, for subgroup operations.
    Subgroup,
    /// The workgroup or the draw, for all of them.
    Shared,
}

impl UniformityScope {
    /// Whether this pass checks the calls of a class of builtins.
    fn checks(self, class: Uniformity) -> bool {
        use Uniformity::*;
        match class {
            Transparent | Varying | TexelLoad => false,
            Derivative | Barrier => self != Self::Subgroup,
            Reduction | Exchange | RelativeExchange | Matrix => self != Self::Workgroup,
        }
    }
}

/// The functions that need something uniform and those that give them values, callees first.
fn relevant_functions(program: &Program, scope: UniformityScope) -> Vec<FunctionId> {
    let mut is_relevant = vec![false; program.functions.len()];
    let mut calls = Vec::new();
    let has_matrices = program.extensions.contains(Extension::SubgroupMatrix);
    for &id in &program.call_order {
        let function = &program.functions[id];
        if !function.constructs.intersects(Constructs::COLLECTIVE | Constructs::CALL) {
            continue;
        }
        let is_matrix = |local: &Local| program.types.holds(local.ty, Contents::SUBGROUP_MATRIX);
        let mut has_needs = has_matrices
            && scope.checks(Uniformity::Matrix)
            && function.locals.items().iter().any(is_matrix);
        for expr in function.exprs.nodes.items() {
            match expr.kind {
                ExprKind::Builtin(builtin, _) => {
                    has_needs |= scope.checks(builtin.row().uniformity)
                }
                ExprKind::Call(callee, _) | ExprKind::Function(callee) => {
                    has_needs |= is_relevant[callee.index()];
                    calls.push((id, callee));
                }
                _ => {}
            }
        }
        is_relevant[id.index()] = has_needs;
    }
    for &(caller, callee) in calls.iter().rev() {
        is_relevant[callee.index()] |=
            is_relevant[caller.index()] && has_outputs(program, &program.functions[callee]);
    }
    program.call_order.iter().copied().filter(|id| is_relevant[id.index()]).collect()
}

fn has_outputs(program: &Program, function: &Function) -> bool {
    function.result != Type::VOID
        || (function.parameters.iter())
            .any(|parameter| is_function_pointer(program, function.locals[parameter.local].ty))
}

/// Whether `ty` points to a function's variable, whose value the analysis follows.
fn is_function_pointer(program: &Program, ty: Type) -> bool {
    program.types.as_pointer(ty).is_some_and(|pointer| pointer.space == AddressSpace::Function)
}

/// One pass over a program. All functions share one graph, so that an error can lead through calls.
struct UniformityAnalysis<'a> {
    program: &'a Program,
    severities: &'a SeverityMap,
    scope: UniformityScope,
    budget: &'a Budget,
    graph: Graph,
    requirements: Arena<Requirement>,
    summaries: Vec<CallSummary>,
    /// The stage of each function that is an entry point.
    stages: Vec<Option<Stage>>,
    /// The functions that a task shader reaches, in order. For all others, the payload is fixed.
    task_functions: Vec<FunctionId>,
}

impl<'a> UniformityAnalysis<'a> {
    /// Tracing a failure may cross the whole graph, so only this many of each severity are told.
    const MAX_REPORTS: usize = 20;

    fn new(
        program: &'a Program,
        severities: &'a SeverityMap,
        scope: UniformityScope,
        budget: &'a Budget,
    ) -> Self {
        let mut stages = vec![None; program.functions.len()];
        let mut task_functions = Vec::new();
        for entry in &program.entry_points {
            stages[entry.function.index()] = Some(entry.stage);
            if entry.stage == Stage::Task {
                task_functions.extend(&entry.uses.functions);
            }
        }
        task_functions.arrange();
        Self {
            program,
            severities,
            scope,
            budget,
            graph: Graph::new(),
            requirements: Arena::default(),
            summaries: vec![CallSummary::default(); program.functions.len()],
            stages,
            task_functions,
        }
    }

    /// Charges for what the graph has done since the last time. False once the analysis must stop.
    fn pay(&mut self, span: impl Into<Option<Span>>) -> bool {
        self.budget.spend(Work::Step, self.graph.take_steps(), span);
        !self.budget.is_exhausted()
    }

    fn run(mut self, functions: &[FunctionId], problems: &mut Vec<Problem>) {
        let mut scratch = Scratch::default();
        let mut failures = Vec::new();
        for &id in functions {
            let first = self.requirements.len();
            let outputs = GraphBuilder::walk(&mut self, &mut scratch, id);
            if !self.pay(self.program.functions[id].name.span()) {
                return;
            }
            let requirements = List::from_range(first..self.requirements.len());
            self.summaries[id.index()] = CallSummary {
                demands: self.demands(requirements, &mut failures),
                outputs: self.dependencies(&outputs, self.program.functions[id].name.span()),
            };
        }
        for severity in [Severity::Error, Severity::Warning, Severity::Info] {
            let failures = failures.iter().map(|&id| &self.requirements[id]);
            let failures = failures.filter(|failure| failure.severity == severity);
            problems.extend(failures.take(Self::MAX_REPORTS).map(|failure| self.report(failure)));
        }
    }
}
