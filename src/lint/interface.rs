//! The lint on a fragment input that no vertex shader of its module writes.

use std::collections::BTreeMap;

use super::Linter;
use crate::ast::Function;
use crate::base::Span;
use crate::budget::Work;
use crate::diagnostics::{ErrorCode, Problem};
use crate::types::{Io, Name, Stage, Type};

/// An input or an output that has a `@location`.
#[derive(Clone, Copy)]
struct LocatedValue {
    location: u32,
    ty: Type,
    name: Option<Span>,
}

impl Linter<'_> {
    pub(super) fn check_fragment_inputs(&mut self) {
        let program = self.program;
        let of_stage = |stage| {
            let entries = program.entry_points.iter().filter(move |entry| entry.stage == stage);
            entries.map(|entry| &program.functions[entry.function])
        };
        // The stage before is then another module's, or may be a mesh shader.
        if of_stage(Stage::Vertex).next().is_none() || of_stage(Stage::Mesh).next().is_some() {
            return;
        }
        let mut written = BTreeMap::<_, Vec<LocatedValue>>::new();
        for vertex in of_stage(Stage::Vertex) {
            for output in self.located(vertex.name, vertex.result, vertex.result_io) {
                let known = written.entry(output.location).or_default();
                known.extend(known.iter().all(|it| it.ty != output.ty).then_some(output));
            }
        }
        for Function { name, parameters, locals, .. } in of_stage(Stage::Fragment) {
            for parameter in parameters {
                let local = locals[parameter.local];
                for input in self.located(local.name, local.ty, parameter.io) {
                    let outputs = written.get(&input.location).map_or(&[][..], Vec::as_slice);
                    if let Some(problem) = self.unmatched(input, outputs) {
                        let scope = name.span().unwrap_or_default();
                        self.report(scope, problem.label(scope, "an input of this shader"));
                    }
                }
            }
        }
    }

    fn located(&self, name: Name, ty: Type, io: Io) -> Vec<LocatedValue> {
        let members = self.program.types.members(ty);
        self.budget.spend(Work::Step, members.len(), name.span());
        let values = members.iter().map(|it| (it.name, it.ty, it.io)).chain([(name, ty, io)]);
        let located = |(name, ty, io): (Name, Type, Io)| {
            Some(LocatedValue { location: io.location?, ty, name: name.span() })
        };
        values.take_while(|_| !self.budget.is_exhausted()).filter_map(located).collect()
    }

    /// `outputs` are those at the location of `input`.
    fn unmatched(&self, input: LocatedValue, outputs: &[LocatedValue]) -> Option<Problem> {
        let (types, location) = (&self.program.types, input.location);
        // An input for each vertex is an array of what one writes.
        let ty = if input.ty.is_numeric() { input.ty } else { types.elements(input.ty)?.0 };
        if outputs.iter().any(|output| output.ty == ty) {
            return None;
        }
        let spell = |ty| types.spell(&self.program.names, ty);
        let message = format!("no vertex shader of this module writes `@location({location})`");
        let Some(other) = outputs.first() else {
            return Some(Problem::error(ErrorCode::UnmatchedFragmentInput, input.name, message));
        };
        let message = format!("{message} as `{}`", spell(ty));
        let problem = Problem::error(ErrorCode::UnmatchedFragmentInput, input.name, message);
        Some(problem.label(other.name, format!("this writes it as `{}`", spell(other.ty))))
    }
}
