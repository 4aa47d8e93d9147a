//! The inputs and outputs that each stage may have.

use wgslc_syntax::tree;

use super::io::{builtin_rules, duplicate_io, fits_location, not_for_location};
use super::locations::may_choose_location;
use crate::ast::{Function, Parameter};
use crate::base::{SmallMap, Span};
use crate::budget::Work;
use crate::diagnostics::{ErrorCode, Problem};
use crate::resolve::state::ModuleState;
use crate::resolve::{Reported, Resolved};
use crate::types::{BuiltinValue, Interpolation, Io, Stage, Type};

/// What must differ between two inputs or two outputs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Address {
    Builtin(BuiltinValue),
    /// With its blend source.
    Location(u32, Option<u8>),
    Color(u8),
}

/// The inputs or the outputs of one entry point.
struct StageInterface {
    stage: Stage,
    is_input: bool,
    /// Whether a mesh shader's outputs are now those of its primitives.
    is_per_primitive: bool,
    seen: SmallMap<Address, Span>,
}

/// What a `@location` stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LocationKind {
    VertexAttribute,
    Interpolated,
    Attachment,
}

impl StageInterface {
    fn new(stage: Stage, is_input: bool) -> Self {
        Self { stage, is_input, is_per_primitive: false, seen: SmallMap::default() }
    }

    /// `None` if it can have only builtins.
    fn location_kind(&self) -> Option<LocationKind> {
        match (self.stage, self.is_input) {
            (Stage::Vertex, true) => Some(LocationKind::VertexAttribute),
            (Stage::Vertex | Stage::Mesh, false) | (Stage::Fragment, true) => {
                Some(LocationKind::Interpolated)
            }
            (Stage::Fragment, false) => Some(LocationKind::Attachment),
            (Stage::Compute | Stage::Task, _) | (Stage::Mesh, true) => None,
        }
    }

    fn noun(&self) -> String {
        match (self.stage, self.is_input) {
            (stage, true) => format!("an input of a {} shader", stage.name()),
            (Stage::Mesh, _) if self.is_per_primitive => "an output of a mesh's primitive".into(),
            (Stage::Mesh, _) => "an output of a mesh's vertex".into(),
            (stage, _) => format!("an output of a {} shader", stage.name()),
        }
    }

    fn has(&self, builtin: BuiltinValue) -> Option<Span> {
        let mut seen = self.seen.entries().iter();
        seen.find(|(address, _)| *address == Address::Builtin(builtin)).map(|&(_, span)| span)
    }

    fn takes(&self, builtin: BuiltinValue) -> bool {
        let rules = builtin_rules(builtin);
        let is_of_vertex = rules.output_of.contains(&Stage::Vertex);
        match self.is_input {
            true => rules.input_of.contains(&self.stage),
            false if self.stage == Stage::Mesh && is_of_vertex == self.is_per_primitive => false,
            false => rules.output_of.contains(&self.stage),
        }
    }
}

fn invalid(span: Span, message: impl Into<String>) -> Problem {
    Problem::error(ErrorCode::InvalidStageInterface, span, message)
}

pub fn check_inputs(
    module: &mut ModuleState,
    function: &Function,
    stage: Stage,
    has_payload: bool,
    syntax: &tree::Function,
) -> Resolved<()> {
    let mut inputs = StageInterface::new(stage, true);
    let mut verdict = Ok(());
    for (position, field) in module.tree.fields[syntax.parameters].iter().enumerate() {
        let Parameter { local, io } = function.parameters[position];
        verdict = check_io(module, &mut inputs, function.locals[local].ty, io, field.name.span)
            .and(verdict);
    }
    if stage == Stage::Mesh
        && has_payload
        && let Some(span) = inputs.has(BuiltinValue::DrawIndex)
    {
        let problem = invalid(span, "a mesh shader that follows a task shader has no `draw_index`");
        return Err(module.report(problem.help("pass it in the payload")));
    }
    verdict
}

pub fn check_outputs(
    module: &mut ModuleState,
    function: &Function,
    stage: Stage,
    syntax: &tree::Function,
) -> Resolved<()> {
    let mut outputs = StageInterface::new(stage, false);
    if let Some((_, written)) = syntax.result {
        let span = module.tree.span(written);
        if matches!(stage, Stage::Compute | Stage::Mesh) {
            return Err(module.report(invalid(
                span,
                format!("a {} shader cannot return a value", stage.name()),
            )));
        }
        check_io(module, &mut outputs, function.result, function.result_io, span)?;
    }
    let (required, help) = match stage {
        Stage::Vertex => (
            BuiltinValue::Position,
            "write `-> @builtin(position) vec4f`, or return a structure with such a member",
        ),
        Stage::Task => (BuiltinValue::MeshTaskSize, "write `-> @builtin(mesh_task_size) vec3u`"),
        Stage::Fragment | Stage::Compute | Stage::Mesh => return Ok(()),
    };
    if outputs.has(required).is_some() {
        return Ok(());
    }
    let message =
        format!("a {} shader must return `@builtin({})`", stage.name(), required.into_str());
    Err(module.report(invalid(syntax.name.span, message).help(help)))
}

/// Checks the structures of a mesh's vertices and primitives, which the `@mesh` at `span` leads to.
pub fn check_mesh_outputs(
    module: &mut ModuleState,
    vertex: Type,
    primitive: Type,
    span: Span,
) -> Resolved<()> {
    let mut outputs = StageInterface::new(Stage::Mesh, false);
    check_io(module, &mut outputs, vertex, Io::default(), span)?;
    if outputs.has(BuiltinValue::Position).is_none() {
        let message = format!(
            "`{}` needs a `@builtin(position)` to be a mesh's vertex",
            module.spell(vertex)
        );
        return Err(module.report(invalid(span, message)));
    }
    outputs.is_per_primitive = true;
    check_io(module, &mut outputs, primitive, Io::default(), span)
}

/// Checks a parameter or a result: one input or output, or a structure of them.
fn check_io(
    module: &mut ModuleState,
    interface: &mut StageInterface,
    ty: Type,
    io: Io,
    span: Span,
) -> Resolved<()> {
    let count = module.program.types.members(ty).len();
    if count == 0 {
        return module.enforce(check_io_item(module, interface, ty, io, span));
    }
    module.budget.spend(Work::Node, count, span);
    if module.budget.is_exhausted() {
        return Err(Reported);
    }
    let mut verdict = Ok(());
    for position in 0..count {
        let member = module.program.types.members(ty)[position];
        let item = check_io_item(
            module,
            interface,
            member.ty,
            member.io,
            member.name.span().unwrap_or(span),
        );
        let item = item
            .map_err(|problem| problem.label(span, format!("used as {} here", interface.noun())));
        verdict = module.enforce(item).and(verdict);
    }
    verdict
}

fn check_io_item(
    module: &ModuleState,
    interface: &mut StageInterface,
    ty: Type,
    io: Io,
    span: Span,
) -> Result<(), Problem> {
    let kind = interface.location_kind();
    let address = if let Some(builtin) = io.builtin {
        if !interface.takes(builtin) {
            return Err(invalid(
                span,
                format!("`{}` is not {}", builtin.into_str(), interface.noun()),
            ));
        }
        // A shader has one kind of barycentric coordinates.
        let is_barycentric = builtin == BuiltinValue::BarycentricNoPerspective;
        Address::Builtin(if is_barycentric { BuiltinValue::Barycentric } else { builtin })
    } else if let Some(color) = io.color {
        if !(interface.stage == Stage::Fragment && interface.is_input) {
            return Err(invalid(span, format!("{} cannot have a `@color`", interface.noun())));
        }
        Address::Color(color)
    } else if !module.program.types.members(ty).is_empty() {
        return Err(invalid(span, "structures of inputs and outputs cannot be nested"));
    } else if let Some(location) = io.location {
        check_location(module, interface, ty, io, span)?;
        // A location holds 16 bytes.
        if ty.is_wide() && ty.width() > 2 {
            let next = Io { location: Some(location.saturating_add(1)), ..io };
            claim(interface, Address::Location(location.saturating_add(1), None), next, span)?;
        }
        Address::Location(location, io.blend_src)
    } else if kind == Some(LocationKind::VertexAttribute) && may_choose_location(module, span) {
        return fits_location(ty)
            .then_some(())
            .ok_or_else(|| not_for_location(module, ty, None, span));
    } else {
        let needed = if kind.is_none() { "a `@builtin`" } else { "a `@location` or a `@builtin`" };
        let message = format!("{} needs {needed}", interface.noun());
        return Err(Problem::error(ErrorCode::MissingAttribute, span, message));
    };
    claim(interface, address, io, span)
}

fn claim(
    interface: &mut StageInterface,
    address: Address,
    io: Io,
    span: Span,
) -> Result<(), Problem> {
    interface.seen.insert(address, span).map_or(Ok(()), |first| Err(duplicate_io(io, span, first)))
}

fn check_location(
    module: &ModuleState,
    interface: &StageInterface,
    ty: Type,
    io: Io,
    span: Span,
) -> Result<(), Problem> {
    let StageInterface { stage, is_input, is_per_primitive, .. } = *interface;
    let is_fragment_input = stage == Stage::Fragment && is_input;
    let cannot = |what| Err(invalid(span, format!("{} cannot {what}", interface.noun())));
    let Some(kind) = interface.location_kind() else {
        let side = if is_input { "inputs" } else { "outputs" };
        let message =
            format!("a {} shader's {side} are builtins, and have no `@location`", stage.name());
        return Err(invalid(span, message));
    };
    let is_interpolated = kind == LocationKind::Interpolated && !io.per_primitive;
    match io.interpolation {
        _ if ty.is_wide() && kind != LocationKind::VertexAttribute => {
            Err(not_for_location(module, ty, None, span))
        }
        _ if io.blend_src.is_some() && kind != LocationKind::Attachment => {
            cannot("have a `@blend_src`")
        }
        _ if is_per_primitive && !io.per_primitive => {
            let message = format!("{} needs `@per_primitive`", interface.noun());
            Err(Problem::error(ErrorCode::MissingAttribute, span, message))
        }
        _ if io.per_primitive && !is_per_primitive && !is_fragment_input => {
            cannot("be `@per_primitive`")
        }
        Interpolation::PerVertex if io.per_primitive => {
            cannot("be both `per_vertex` and `@per_primitive`")
        }
        Interpolation::PerVertex if !is_fragment_input => cannot("be `per_vertex`"),
        Interpolation::Perspective | Interpolation::Linear
            if is_interpolated && ty.is_integer() =>
        {
            Err(invalid(span, "an integer cannot be interpolated between stages")
                .help("add `@interpolate(flat)`"))
        }
        _ => Ok(()),
    }
}
