//! Tells a failure as a numbered chain, from the builtin that needs uniformity back to the value
//! that breaks it.

use super::calls::rule_of;
use super::graph::{CallInput, Divergence, NodeId, NodeKind};
use super::summary::{Cause, Requirement};
use super::{UniformityAnalysis, UniformityScope};
use crate::ast::FunctionId;
use crate::base::Span;
use crate::builtins::{Builtin, Family};
use crate::diagnostics::{ErrorCode, Problem, Severity};
use crate::types::AddressSpace;

/// A long chain shows this many steps at each end.
const STEPS_AT_EACH_END: usize = 5;

type TraceStep = (Span, String);

impl UniformityAnalysis<'_> {
    pub(super) fn report(&self, failure: &Requirement) -> Problem {
        // The requirements that callees passed on, each with the input that it leads to.
        let mut links = Vec::new();
        let (mut requirement, mut goal) = (failure, None);
        let (builtin, need) = loop {
            links.push((requirement, goal));
            match requirement.cause {
                Cause::BuiltinCall(builtin) => {
                    break (builtin, "be called in uniform control flow");
                }
                Cause::BuiltinArgument(Builtin::WorkgroupUniformLoad) => {
                    break (Builtin::WorkgroupUniformLoad, "be given a uniform pointer");
                }
                Cause::BuiltinArgument(builtin)
                    if builtin.row().family == Family::SubgroupMatrix =>
                {
                    break (builtin, "be given uniform arguments");
                }
                Cause::BuiltinArgument(builtin) => {
                    break (builtin, "be given a uniform last argument");
                }
                Cause::Call(_, demand) => {
                    requirement = &self.requirements[demand.requirement];
                    goal = demand.input.map(|(_, node)| node);
                }
            }
        };

        let mut steps = Vec::new();
        for &(requirement, goal) in links.iter().rev() {
            steps.push(self.requirement_step(requirement));
            if let Some(goal) = goal {
                self.add_steps(&self.graph.path(requirement.node, |node| node == goal), &mut steps);
            }
        }
        self.trace_to_source(failure.node, &mut steps);

        let message = match builtin.is_written() {
            true => format!("`{}` must {need}", builtin.into_str()),
            false => {
                "a subgroup matrix must be made in uniform control flow, of uniform values".into()
            }
        };
        let problem = Problem::error(ErrorCode::NonUniform, requirement.span, message);
        self.advise(with_steps(problem, steps).severity(requirement.severity), builtin)
    }

    fn function_name(&self, id: FunctionId) -> &str {
        self.program.names.text(self.program.functions[id].name)
    }

    fn requirement_step(&self, requirement: &Requirement) -> TraceStep {
        let text = match requirement.cause {
            Cause::BuiltinCall(_) => "all invocations must reach this together".to_owned(),
            Cause::BuiltinArgument(_) => "all invocations must agree on this".to_owned(),
            Cause::Call(callee, demand) => {
                let name = self.function_name(callee);
                match demand.input {
                    None => format!("so they must all call `{name}` together"),
                    Some((CallInput::Value(_), _)) => format!("`{name}` gets that value from here"),
                    Some((CallInput::Contents(_), _)) => {
                        format!("`{name}` reads that value through this pointer")
                    }
                }
            }
        };
        (requirement.span, text)
    }

    fn add_steps(&self, path: &[NodeId], steps: &mut Vec<TraceStep>) {
        for (position, &node) in path.iter().enumerate() {
            let next = path.get(position + 1);
            steps.push(match self.graph.meaning(node) {
                NodeKind::Branch(span) if next == Some(&self.graph.first_edge(node)) => {
                    (span, "control flow depends on this".to_owned())
                }
                NodeKind::Stored(span) => (span, "the value is set here".to_owned()),
                NodeKind::Source(span, source) => (span, self.describe(source)),
                _ => continue,
            });
        }
    }

    /// Adds the steps from `start` to a source, and on into the callee if that is a call.
    fn trace_to_source(&self, mut start: NodeId, steps: &mut Vec<TraceStep>) {
        loop {
            let path = self.graph.path(start, |node| self.graph.is_source(node));
            self.add_steps(&path, steps);
            match path.last().map(|&source| self.graph.meaning(source)) {
                Some(NodeKind::Source(_, Divergence::Call(_, output))) => start = output,
                _ => return,
            }
        }
    }

    fn describe(&self, source: Divergence) -> String {
        let subject = match source {
            Divergence::StageInput => "this input".to_owned(),
            Divergence::Memory(AddressSpace::Storage) => "`read_write` storage".to_owned(),
            Divergence::Memory(space) => format!("{} memory", space.into_str()),
            Divergence::Builtin(builtin) => format!("the result of `{}`", builtin.into_str()),
            Divergence::Saturation => "whether a subgroup is saturated".to_owned(),
            Divergence::Call(callee, _) => {
                format!("what `{}` computes", self.function_name(callee))
            }
        };
        let within = if self.scope == UniformityScope::Subgroup { " of a subgroup" } else { "" };
        format!("{subject} may differ between invocations{within}")
    }

    fn advise(&self, mut problem: Problem, builtin: Builtin) -> Problem {
        let rule = rule_of(builtin.row().uniformity);
        let is_tolerated = problem.0.severity == Severity::Warning
            && rule.is_none_or(|rule| self.severities.tolerated.contains(&rule));
        if is_tolerated {
            problem = problem.tolerated();
        }
        let Some(rule) = rule else {
            return problem.help(
                "move the call out of the control flow that differs, or read the value that decides \
                 it with `workgroupUniformLoad`",
            );
        };
        let alternative = match builtin {
            Builtin::TextureSample | Builtin::TextureSampleBias => ", or use `textureSampleLevel`",
            Builtin::TextureSampleCompare => ", or use `textureSampleCompareLevel`",
            _ => "",
        };
        let rule: &str = rule.into();
        if is_tolerated {
            problem = problem.insert(0, format!("diagnostic(off, {rule});\n"));
        }
        problem
            .note(format!("`diagnostic(off, {rule})` turns this check off"))
            .help(format!("make the call before the invocations diverge{alternative}"))
    }
}

fn with_steps(mut problem: Problem, steps: Vec<TraceStep>) -> Problem {
    let hidden = STEPS_AT_EACH_END..steps.len().saturating_sub(STEPS_AT_EACH_END);
    for (index, (span, text)) in steps.into_iter().enumerate() {
        if !hidden.contains(&index) {
            problem = problem.label(span, format!("({}) {text}", index + 1));
        }
    }
    match hidden.len() {
        0 => problem,
        1 => problem.note(format!("step {} is not shown", hidden.end)),
        _ => problem.note(format!("steps {} to {} are not shown", hidden.start + 1, hidden.end)),
    }
}
