//! Alias analysis: a call must not let its callee reach one variable in two ways, and write it.

use foldhash::HashMap;

use super::facts::{Facts, MemoryRoot, PointerArgument};
use crate::ast::{Constructs, Function, Program};
use crate::base::{Arrange, Span};
use crate::budget::{Budget, Work};
use crate::diagnostics::{ErrorCode, Problem, has_enough_errors};

/// How a function and its callees use some memory: one access, which is a write if any is.
#[derive(Clone, Copy)]
struct MemoryAccess {
    writes: bool,
    span: Span,
}

type AccessSummary = HashMap<MemoryRoot, MemoryAccess>;

fn record(summary: &mut AccessSummary, root: MemoryRoot, usage: MemoryAccess) {
    let known = summary.entry(root).or_insert(usage);
    if usage.writes && !known.writes {
        *known = usage;
    }
}

/// For a lenient host, marks each function that makes such a call instead of refusing it.
pub fn check(
    program: &mut Program,
    facts: &Facts,
    is_lenient: bool,
    budget: &Budget,
    problems: &mut Vec<Problem>,
) {
    if facts.pointer_arguments.is_empty() {
        return;
    }
    // A global can be aliased only if some call passes a pointer into it.
    let mut is_passed = vec![false; program.globals.len()];
    for argument in &facts.pointer_arguments {
        if let MemoryRoot::Global(id) = argument.root {
            is_passed[id.index()] = true;
        }
    }
    // By variable or parameter, the last call that has been given a pointer into it.
    let mut last_calls = Vec::new();
    let mut summaries = vec![AccessSummary::default(); program.functions.len()];
    for position in 0..program.call_order.len() {
        let id = program.call_order[position];
        let mut aliases = false;
        let mut summary = AccessSummary::default();
        summary.reserve(program.functions[id].parameters.len());
        for &(root, access, span) in facts.accesses_of(id) {
            if !matches!(root, MemoryRoot::Global(id) if !is_passed[id.index()]) {
                record(&mut summary, root, MemoryAccess { writes: access.writes(), span });
            }
        }
        let mut callees: Vec<_> = facts.callees_of(id).collect();
        callees.arrange();
        callees.dedup();
        let inherited = callees.iter().map(|callee| summaries[callee.index()].len()).sum();
        budget.spend(Work::Node, inherited, program.functions[id].name.span());
        if budget.is_exhausted() {
            return;
        }
        for (&root, &usage) in callees.into_iter().flat_map(|callee| &summaries[callee.index()]) {
            if let MemoryRoot::Global(_) = root {
                record(&mut summary, root, usage);
            }
        }
        for arguments in
            facts.pointer_arguments_of(id).chunk_by(|left, right| left.call == right.call)
        {
            let callee = facts.calls[arguments[0].call].callee;
            let site = PointerCall {
                program,
                caller: &program.functions[id],
                callee: &program.functions[callee],
                summary: &summaries[callee.index()],
            };
            if has_enough_errors(problems) {
                return;
            }
            if let Err(problem) = site.check(arguments, &mut last_calls) {
                aliases = true;
                (if is_lenient { problem.tolerated() } else { problem }).report_to(problems);
            }
            for argument in arguments.iter().filter(|argument| !argument.root.is_local()) {
                site.usage_of(argument)
                    .into_iter()
                    .for_each(|usage| record(&mut summary, argument.root, usage));
            }
        }
        summaries[id.index()] = summary;
        program.functions[id].constructs.set(Constructs::ALIASING_CALL, aliases);
    }
}

struct PointerCall<'a> {
    program: &'a Program,
    caller: &'a Function,
    callee: &'a Function,
    summary: &'a AccessSummary,
}

impl PointerCall<'_> {
    fn usage_of(&self, argument: &PointerArgument) -> Option<MemoryAccess> {
        self.summary
            .get(&MemoryRoot::Parameter(self.callee.parameters[argument.position].local))
            .copied()
    }

    fn check(
        &self,
        arguments: &[PointerArgument],
        last_calls: &mut Vec<usize>,
    ) -> Result<(), Problem> {
        for (position, argument) in arguments.iter().enumerate() {
            // A pointer that the callee never uses cannot conflict with anything.
            let Some(usage) = self.usage_of(argument) else { continue };
            let slot = match argument.root {
                MemoryRoot::Global(id) => 2 * id.index(),
                MemoryRoot::Parameter(id) | MemoryRoot::Variable(id) => 2 * id.index() + 1,
            };
            if slot >= last_calls.len() {
                last_calls.resize(2 * slot + 1, usize::MAX);
            }
            let is_repeated =
                std::mem::replace(&mut last_calls[slot], argument.call) == argument.call;
            let before = if is_repeated { &arguments[..position] } else { &[] };
            for earlier in before.iter().filter(|earlier| earlier.root == argument.root) {
                if let Some(other) =
                    self.usage_of(earlier).filter(|other| other.writes || usage.writes)
                {
                    let write = if usage.writes { usage } else { other };
                    let problem = self.aliased(argument, "through two pointers");
                    return Err(problem
                        .label(earlier.span, "the other pointer")
                        .label(write.span, "written here"));
                }
            }
            if let MemoryRoot::Global(_) = argument.root
                && let Some(direct) =
                    self.summary.get(&argument.root).filter(|direct| direct.writes || usage.writes)
            {
                let verb = |usage: &MemoryAccess| if usage.writes { "written" } else { "read" };
                return Err(self
                    .aliased(argument, "both through a pointer and by name")
                    .label(usage.span, format!("{} through the pointer", verb(&usage)))
                    .label(direct.span, format!("{} by name", verb(direct))));
            }
        }
        Ok(())
    }

    fn aliased(&self, argument: &PointerArgument, how: &str) -> Problem {
        let names = &self.program.names;
        let (variable, _) = argument.root.declaration(self.program, self.caller);
        let message = format!(
            "`{}` would reach `{}` {how}, and write it",
            names.text(self.callee.name),
            names.text(variable)
        );
        Problem::error(ErrorCode::AliasedPointers, argument.span, message)
            .help("pass a pointer to a copy, or pass the value")
    }
}
