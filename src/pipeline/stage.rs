//! One stage of a pipeline: an entry point of a module.

use std::collections::BTreeSet;

use crate::analysis::samplings::Samplings;
use crate::ast::{EntryDeclaration, Function, Global, GlobalId, Varying};
use crate::base::{Binding, Span};
use crate::budget::Budget;
use crate::diagnostics::{Diagnostics, ErrorCode, Problem};
use crate::module::Module;
use crate::options::Options;
use crate::reflect::{BindingType, immediate_of};
use crate::specialize::choose_entry_points;
use crate::types::{Count, Name, Stage, Type};

/// WebGPU's `GPUProgrammableStage`, without its constants.
#[derive(Clone, Copy, Debug)]
pub struct PipelineStage<'a> {
    pub(super) module: &'a Module,
    pub(super) entry: &'a EntryDeclaration,
}

/// A buffer, a texture or a sampler that a stage uses.
pub(super) struct UsedResource {
    pub id: GlobalId,
    pub name: Name,
    pub binding: Binding,
    pub ty: BindingType,
    /// Of a binding array.
    pub count: Option<Count>,
}

impl<'a> PipelineStage<'a> {
    /// The entry point for `stage` that has this name or, with none, the module's only one.
    pub fn new(
        module: &'a Module,
        stage: Stage,
        entry_point: Option<&str>,
    ) -> Result<Self, Diagnostics> {
        let entry = choose(module, stage, entry_point).map_err(|it| module.diagnose([it]))?;
        Ok(Self { module, entry })
    }

    /// The name of its entry point.
    pub fn entry_point(&self) -> &'a str {
        self.text(self.function().name)
    }

    /// What kind of stage it is.
    pub fn stage(&self) -> Stage {
        self.entry.stage
    }

    /// Runs `check`, and fails if that finds a problem.
    pub(super) fn verdict(&self, check: impl FnOnce(&mut Vec<Problem>)) -> Result<(), Diagnostics> {
        let mut problems = Vec::new();
        check(&mut problems);
        if problems.is_empty() { Ok(()) } else { Err(self.module.diagnose(problems)) }
    }

    /// An error at `blamed` or, if that has no place, at the entry point.
    pub(super) fn mismatch(&self, blamed: Name, message: impl Into<String>) -> Problem {
        Problem::error(ErrorCode::PipelineMismatch, self.span_of(blamed), message)
    }

    pub(super) fn span_of(&self, name: Name) -> Option<Span> {
        name.span().or(self.function().name.span())
    }

    pub(super) fn budget(&self) -> Budget {
        self.module.budget(&Options::default())
    }

    pub(super) fn text(&self, name: Name) -> &'a str {
        self.module.program.names.text(name)
    }

    pub(super) fn spell(&self, ty: Type) -> String {
        self.module.program.types.spell(&self.module.program.names, ty)
    }

    pub(super) fn function(&self) -> &'a Function {
        &self.module.program.functions[self.entry.function]
    }

    pub(super) fn inputs(&self) -> impl Iterator<Item = Varying> {
        self.function().inputs(&self.module.program.types)
    }

    pub(super) fn outputs(&self) -> impl Iterator<Item = Varying> {
        let types = &self.module.program.types;
        let of_mesh = self.entry.mesh.into_iter().flat_map(|mesh| mesh.outputs(types));
        self.function().outputs(types).chain(of_mesh)
    }

    pub(super) fn immediate(&self) -> Option<&'a Global> {
        let program = &self.module.program;
        immediate_of(program, self.entry).map(|id| &program.globals[id])
    }

    pub(super) fn resources(&self) -> impl Iterator<Item = UsedResource> {
        let program = &self.module.program;
        self.entry.uses.globals.iter().filter_map(|&id| {
            let global @ &Global { name, .. } = &program.globals[id];
            let (binding, count) = (global.binding?, program.types.bound(global.ty).1);
            let ty = BindingType::of(&program.types, global);
            Some(UsedResource { id, name, binding, ty, count })
        })
    }

    /// Each texture with each sampler that samples it.
    pub(super) fn samplings(&self, problems: &mut Vec<Problem>) -> BTreeSet<(GlobalId, GlobalId)> {
        if !self.resources().any(|resource| matches!(resource.ty, BindingType::Sampler(_))) {
            return BTreeSet::new();
        }
        let budget = self.budget();
        let pairs =
            Samplings::of(&self.module.program, &budget).of_entry_point(self.entry, &budget);
        problems.extend(budget.check().err());
        pairs
    }
}

fn choose<'a>(
    module: &'a Module,
    stage: Stage,
    name: Option<&str>,
) -> Result<&'a EntryDeclaration, Problem> {
    let program = &module.program;
    let named = choose_entry_points(program, name)?;
    let mut fitting = named.iter().filter(|entry| entry.stage == stage);
    let span_of = |entry: &EntryDeclaration| program.functions[entry.function].name.span();
    let (stage, code) = (stage.name(), ErrorCode::UnknownEntryPoint);
    Err(match (fitting.next(), fitting.next(), name) {
        (Some(only), None, _) => return Ok(only),
        (Some(first), Some(second), _) => {
            let message = format!("the module has several {stage} entry points");
            Problem::error(code, span_of(second), message)
                .label(span_of(first), "this is another")
                .help("name the one that the pipeline uses")
        }
        (None, _, Some(name)) => {
            let message = format!("`{name}` is not a {stage} entry point");
            Problem::error(code, span_of(&named[0]), message)
        }
        (None, _, None) => {
            Problem::error(code, None, format!("the module has no {stage} entry point"))
        }
    })
}
