//! What each entry point statically accesses, and the rules about that: stages and bindings.

use smallvec::{SmallVec, smallvec};

use super::explicit_level::with_explicit_level;
use super::extent;
use super::facts::{DirectCall, Facts, Restriction};
use crate::ast::{
    EntryDeclaration, ExprKind, FunctionId, Global, GlobalId, OverrideId, Program, Uses,
};
use crate::base::{Extension, SmallMap, Span};
use crate::budget::{Budget, Work};
use crate::builtins::{Builtin, Family};
use crate::diagnostics::{ErrorCode, Problem, has_enough_errors};
use crate::types::{AddressSpace, Contents, Stage, TextureClass};

/// Fills in each entry point's `uses`.
pub fn check(
    program: &mut Program,
    facts: &Facts,
    is_lenient: bool,
    budget: &Budget,
    problems: &mut Vec<Problem>,
) {
    let mut search = UseSearch {
        facts,
        global_overrides: global_overrides(program),
        callers: smallvec![None; program.functions.len()],
        has_global: smallvec![false; program.globals.len()],
        has_override: vec![false; program.overrides.len()],
    };
    for position in 0..program.entry_points.len() {
        let entry = &program.entry_points[position];
        let (uses, steps) = search.uses_of(program, entry.function);
        let name = program.functions[entry.function].name;
        // Each use is also sorted, and each variable hashed.
        budget.spend(
            Work::Step,
            steps + 2 * uses.functions.len() + 4 * uses.globals.len(),
            name.span(),
        );
        if budget.is_exhausted() || has_enough_errors(problems) {
            return;
        }
        let verdict = search
            .check_stage(program, entry, &uses, is_lenient)
            .and_then(|()| check_bindings(program, entry, &uses));
        if let Err(problem) = verdict {
            problems.push(problem);
        }
        if is_lenient {
            warn_of_writable_resources(program, entry, &uses, problems);
        }
        if position + 1 < program.entry_points.len() {
            search.forget(&uses);
        }
        program.entry_points[position].uses = uses;
    }
}

/// For each global, the override that sizes or initialises it. Empty if there is no override.
fn global_overrides(program: &Program) -> Vec<Option<OverrideId>> {
    if program.overrides.is_empty() {
        return Vec::new();
    }
    let sizing = |global: &Global| extent::sizing_override(&program.types, global.ty);
    let mut needed: Vec<_> = program.globals.items().iter().map(sizing).collect();
    for &(global, initializer) in &program.deferred_initializers {
        needed[global.index()] = Some(initializer);
    }
    needed
}

/// Marks that are cleared after each entry point, so that each costs only what it reaches.
struct UseSearch<'a> {
    facts: &'a Facts,
    global_overrides: Vec<Option<OverrideId>>,
    /// For each function reached, the function that first called it, and where.
    callers: SmallVec<[Option<(FunctionId, Span)>; 4]>,
    has_global: SmallVec<[bool; 32]>,
    has_override: Vec<bool>,
}

impl UseSearch<'_> {
    /// Also returns how many steps the search took.
    fn uses_of(&mut self, program: &Program, entry: FunctionId) -> (Uses, usize) {
        let mut uses = Uses::default();
        uses.functions.push(entry);
        let mut overrides = Vec::new();
        let (mut next, mut steps) = (0, 0);
        while let Some(&function) = uses.functions.get(next) {
            next += 1;
            let facts = self.facts;
            let (calls, globals) = (facts.calls_of(function), facts.globals_of(function));
            steps += calls.len() + globals.len() + facts.overrides_of(function).len();
            for &DirectCall { callee, span, .. } in calls {
                if callee != entry && self.callers[callee.index()].is_none() {
                    self.callers[callee.index()] = Some((function, span));
                    uses.functions.push(callee);
                }
            }
            for &(global, _) in globals {
                if !std::mem::replace(&mut self.has_global[global.index()], true) {
                    uses.globals.push(global);
                    if let Some(&Some(id)) = self.global_overrides.get(global.index()) {
                        overrides.push(id);
                    }
                }
            }
            facts.overrides_of(function).iter().for_each(|&id| overrides.push(id));
        }
        while let Some(id) = overrides.pop() {
            if !std::mem::replace(&mut self.has_override[id.index()], true) {
                uses.overrides.push(id);
                let Some((exprs, _)) = &program.overrides[id].initializer else { continue };
                steps += exprs.nodes.len();
                overrides.extend(exprs.nodes.items().iter().filter_map(|expr| match expr.kind {
                    ExprKind::Override(used) => Some(used),
                    _ => None,
                }));
            }
        }
        // Each of many entry points can have long lists, for which the shared sort is too slow.
        uses.functions.sort_unstable();
        uses.globals.sort_unstable();
        uses.overrides.sort_unstable();
        (uses, steps)
    }

    fn forget(&mut self, uses: &Uses) {
        uses.functions.iter().for_each(|id| self.callers[id.index()] = None);
        uses.globals.iter().for_each(|id| self.has_global[id.index()] = false);
        uses.overrides.iter().for_each(|id| self.has_override[id.index()] = false);
    }

    fn check_stage(
        &self,
        program: &Program,
        entry: &EntryDeclaration,
        uses: &Uses,
        is_lenient: bool,
    ) -> Result<(), Problem> {
        let stage = entry.stage;
        let forbidden = (uses.globals.iter())
            .filter(|&&id| !(is_lenient && program.globals[id].space.is_resource()))
            .find_map(|&id| Some((id, forbidden_kind(program, id, entry)?)));
        if forbidden.is_none() && self.facts.restrictions.is_empty() {
            return Ok(());
        }
        for &function in &uses.functions {
            let problem = if let Some(restriction) = self
                .facts
                .restrictions_of(function)
                .iter()
                .find(|restriction| !restriction.stages.contains(stage))
            {
                let problem = restricted(program, restriction, stage);
                let own = (function == entry.function).then(|| &program.functions[function]);
                with_explicit_level(problem, program, restriction, own)
            } else if let Some((global, kind)) = forbidden
                && let Some(&(_, span)) =
                    self.facts.globals_of(function).iter().find(|&&(used, _)| used == global)
            {
                Problem::error(
                    ErrorCode::WrongStage,
                    span,
                    format!("a {} shader cannot use {kind}", stage.name()),
                )
                .label(program.globals[global].name.span(), "declared here")
            } else {
                continue;
            };
            return Err(self.with_call_chain(problem, program, function, entry));
        }
        Ok(())
    }

    #[cold]
    fn with_call_chain(
        &self,
        mut problem: Problem,
        program: &Program,
        function: FunctionId,
        entry: &EntryDeclaration,
    ) -> Problem {
        const MOST_LINKS: usize = 8;
        let name = |id: FunctionId| program.functions[id].name;
        let chain = std::iter::successors(self.callers[function.index()], |(caller, _)| {
            self.callers[caller.index()]
        });
        for (caller, span) in chain.take(MOST_LINKS) {
            problem =
                problem.label(span, format!("called by `{}`", program.names.text(name(caller))));
        }
        problem.label(name(entry.function).span(), format!("a {} shader", entry.stage.name()))
    }
}

/// naga lets any stage write to resources, and leaves the device to refuse it.
#[cold]
fn warn_of_writable_resources(
    program: &Program,
    entry: &EntryDeclaration,
    uses: &Uses,
    problems: &mut Vec<Problem>,
) {
    let (stage, name) = (entry.stage.name(), program.functions[entry.function].name);
    for &id in uses.globals.iter().filter(|&&id| program.globals[id].space.is_resource()) {
        if let Some(kind) = forbidden_kind(program, id, entry) {
            let message = format!("a {stage} shader cannot use {kind}");
            Problem::error(ErrorCode::WrongStage, program.globals[id].name.span(), message)
                .label(name.span(), format!("a {stage} shader"))
                .help("give it the access mode `read`, and write it in another stage")
                .tolerated()
                .report_to(problems);
        }
    }
}

#[cold]
fn restricted(program: &Program, restriction: &Restriction, stage: Stage) -> Problem {
    let Restriction { stages, span, what } = *restriction;
    let has_meshes = program.extensions.contains(Extension::WgpuMeshShader);
    let known = stages.iter().filter(|it| has_meshes || !matches!(it, Stage::Task | Stage::Mesh));
    let names: Vec<_> = known.map(Stage::name).collect();
    let subject = if what.contains(' ') { what.to_owned() } else { format!("`{what}`") };
    let message = format!("{subject} cannot be used in a {} shader", stage.name());
    let problem = Problem::error(ErrorCode::WrongStage, span, message)
        .note(format!("it exists only in {} shaders", names.join(" and ")));
    match what.parse::<Builtin>().is_ok_and(|it| it.row().family == Family::Subgroup) {
        true => {
            problem.help("the host can allow it here, as with `--enable subgroup_vertex_stage`")
        }
        false => problem,
    }
}

/// What kind of variable `id` is, if `entry` cannot use that kind.
fn forbidden_kind(
    program: &Program,
    id: GlobalId,
    entry: &EntryDeclaration,
) -> Option<&'static str> {
    let (global, stage) = (&program.globals[id], entry.stage);
    let class = || program.types.as_texture(program.types.bound(global.ty).0).map(|it| it.class);
    let may_write_resources = match stage {
        Stage::Vertex => false,
        Stage::Fragment | Stage::Compute | Stage::Task | Stage::Mesh => true,
    };
    match global.space {
        AddressSpace::Workgroup if !stage.has_workgroups() => Some("a `workgroup` variable"),
        AddressSpace::TaskPayload if entry.payload != Some(id) => {
            Some("a `task_payload` variable that is not its `@payload`")
        }
        AddressSpace::Private
            if stage != Stage::Compute
                && program.types.holds(global.ty, Contents::SUBGROUP_MATRIX) =>
        {
            Some("a variable that holds a subgroup matrix")
        }
        _ if may_write_resources => None,
        AddressSpace::Storage if global.access.writes() => Some("a `read_write` storage buffer"),
        AddressSpace::Handle
            if let Some(TextureClass::Storage(_, access)) = class()
                && access.writes() =>
        {
            Some("a writable storage texture")
        }
        _ => None,
    }
}

/// No two resources share a binding, and there is at most one immediate variable.
fn check_bindings(program: &Program, entry: &EntryDeclaration, uses: &Uses) -> Result<(), Problem> {
    let claims = uses.globals.iter().map(|&id| &program.globals[id]);
    let claims = claims.filter(|it| it.binding.is_some() || it.space == AddressSpace::Immediate);
    if claims.clone().is_sorted_by(|one, next| one.binding < next.binding) {
        return Ok(());
    }
    let mut owners = SmallMap::default();
    for global in claims {
        if let Some(other) = owners.insert(global.binding, &global.name) {
            let entry = program.functions[entry.function].name;
            let shared = match global.binding {
                Some(at) => {
                    format!("two resources at `@group({}) @binding({})`", at.group, at.binding)
                }
                None => "two `immediate` variables".to_owned(),
            };
            let message = format!("`{}` uses {shared}", program.names.text(entry));
            return Err(Problem::error(ErrorCode::BindingConflict, global.name.span(), message)
                .label(other.span(), "the other one")
                .label(entry.span(), "this entry point uses both"));
        }
    }
    Ok(())
}
