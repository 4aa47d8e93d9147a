//! Entry points: their attributes, and their inputs and outputs.

use foldhash::{HashMap, HashMapExt};
use wgslc_syntax::tree::{self, Attribute};

use super::io::{builtin_rules, duplicate_io, fits_location, not_for_location};
use super::locations::may_choose_location;
use crate::analysis::extent;
use crate::ast::{Early, EntryDeclaration, Function, FunctionId, Parameter, Uses};
use crate::base::{Extension, Span};
use crate::budget::Work;
use crate::diagnostics::{ErrorCode, Problem};
use crate::resolve::expr::{ExprResolver, Operand};
use crate::resolve::state::{AttributeName, Attributes, ModuleState};
use crate::resolve::{Reported, Resolved};
use crate::types::{BuiltinValue, Interpolation, Io, Stage, Type, Value};

/// What must differ between two inputs or two outputs: the builtin, location and blend source.
type Address = (Option<BuiltinValue>, Option<u32>, Option<u8>);

/// The inputs or the outputs of one entry point.
struct StageInterface {
    stage: Stage,
    is_input: bool,
    seen: HashMap<Address, Span>,
}

impl StageInterface {
    fn new(stage: Stage, is_input: bool) -> Self {
        const USUAL_COUNT: usize = 12;
        Self { stage, is_input, seen: HashMap::with_capacity(USUAL_COUNT) }
    }

    /// `None` if it can have only builtins.
    fn location_kind(&self) -> Option<LocationKind> {
        match (self.stage, self.is_input) {
            (Stage::Vertex, true) => Some(LocationKind::VertexAttribute),
            (Stage::Vertex, false) | (Stage::Fragment, true) => Some(LocationKind::Interpolated),
            (Stage::Fragment, false) => Some(LocationKind::Attachment),
            (Stage::Compute, _) => None,
        }
    }

    fn noun(&self) -> String {
        format!(
            "{} of a {} shader",
            if self.is_input { "an input" } else { "an output" },
            self.stage.name()
        )
    }
}

/// What a `@location` stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LocationKind {
    VertexAttribute,
    Interpolated,
    Attachment,
}

fn attribute_of(stage: Stage) -> AttributeName {
    match stage {
        Stage::Vertex => AttributeName::Vertex,
        Stage::Fragment => AttributeName::Fragment,
        Stage::Compute => AttributeName::Compute,
    }
}

/// The stage that a function's attributes give it, if any.
pub fn stage_of(module: &mut ModuleState, attributes: &Attributes) -> Resolved<Option<Stage>> {
    let mut given =
        Stage::ALL.iter().filter_map(|&stage| Some((attributes.span(attribute_of(stage))?, stage)));
    let first = given.next();
    if let (Some((first, _)), Some((second, _))) = (first, given.next()) {
        let problem = Problem::error(
            ErrorCode::DuplicateAttribute,
            first.max(second),
            "an entry point has only one stage",
        );
        return Err(module.report(problem.label(first.min(second), "its other stage")));
    }
    let stage = first.map(|(_, stage)| stage);
    for name in [AttributeName::WorkgroupSize, AttributeName::SubgroupSize] {
        if let Some(span) =
            attributes.span(name).filter(|_| !stage.is_some_and(Stage::has_workgroups))
        {
            return Err(module.misplaced(name, span, "a function without `@compute`"));
        }
    }
    Ok(stage)
}

/// Checks the entry point `id`, whose signature is in `exprs.function`.
pub fn add_entry_point(
    exprs: &mut ExprResolver,
    id: FunctionId,
    stage: Stage,
    syntax: &tree::Function,
    attributes: &Attributes,
) -> Resolved<()> {
    let interface = check_inputs(&mut exprs.module, &exprs.function, stage, syntax)
        .and(check_outputs(&mut exprs.module, &exprs.function, stage, syntax));
    let workgroup_size = match attributes.get(AttributeName::WorkgroupSize) {
        Some(attribute) => Some(workgroup_size(exprs, attribute)?),
        None if stage.has_workgroups() => {
            let message = format!("a {} shader needs a `@workgroup_size`", stage.name());
            let problem = Problem::error(ErrorCode::MissingAttribute, syntax.name.span, message)
                .help("for example `@compute @workgroup_size(64)`");
            return Err(exprs.module.report(problem));
        }
        None => None,
    };
    let subgroup_size = attributes
        .get(AttributeName::SubgroupSize)
        .map(|attribute| subgroup_size(exprs, attribute))
        .transpose()?;
    exprs.module.program.entry_points.push(EntryDeclaration {
        function: id,
        stage,
        workgroup_size,
        subgroup_size,
        uses: Uses::default(),
    });
    interface
}

fn workgroup_size(exprs: &mut ExprResolver, attribute: &Attribute) -> Resolved<[Early; 3]> {
    let mut sizes = [Early::Constant(Value::u32(1)); 3];
    let mut operands: Vec<Operand> = Vec::with_capacity(sizes.len());
    for (size, &argument) in sizes.iter_mut().zip(exprs.module.arguments_of(attribute)) {
        *size = exprs.early("a workgroup size", |exprs| {
            exprs.integer(argument).inspect(|&operand| operands.push(operand))
        })?;
    }
    let common = exprs.common_type(Type::ABSTRACT_INT, &operands).map_err(|odd| {
        exprs.module.error(
            ErrorCode::TypeMismatch,
            exprs.tree.span(odd.syntax),
            "workgroup sizes must be all `i32` or all `u32`",
        )
    })?;
    let common = exprs.concrete_type(common);
    for operand in operands {
        if let Some(value) = exprs.convert(operand, common)?.as_constant() {
            exprs.module.enforce(extent::workgroup_size(value, exprs.tree.span(operand.syntax)))?;
        }
    }
    Ok(sizes)
}

fn subgroup_size(exprs: &mut ExprResolver, attribute: &Attribute) -> Resolved<Early> {
    exprs.module.require(Extension::SubgroupSizeControl, attribute.span)?;
    let argument = exprs.module.arguments_of(attribute)[0];
    let size = exprs.early("a subgroup size", |exprs| exprs.concrete_integer(argument))?;
    if let Early::Constant(value) = size {
        exprs.module.enforce(extent::subgroup_size(value, exprs.tree.span(argument)))?;
    }
    Ok(size)
}

fn check_inputs(
    module: &mut ModuleState,
    function: &Function,
    stage: Stage,
    syntax: &tree::Function,
) -> Resolved<()> {
    let mut inputs = StageInterface::new(stage, true);
    let mut verdict = Ok(());
    for (position, field) in module.tree.fields[syntax.parameters].iter().enumerate() {
        let Parameter { local, io } = function.parameters[position];
        verdict = check_io(module, &mut inputs, function.locals[local].ty, io, field.name.span)
            .and(verdict);
    }
    verdict
}

fn check_outputs(
    module: &mut ModuleState,
    function: &Function,
    stage: Stage,
    syntax: &tree::Function,
) -> Resolved<()> {
    let mut outputs = StageInterface::new(stage, false);
    if let Some((_, written)) = syntax.result {
        let span = module.tree.span(written);
        if outputs.location_kind().is_none() {
            let message = format!("a {} shader cannot return a value", stage.name());
            return Err(module.error(ErrorCode::InvalidStageInterface, span, message));
        }
        check_io(module, &mut outputs, function.result, function.result_io, span)?;
    }
    let feeds_rasterizer = outputs.location_kind() == Some(LocationKind::Interpolated);
    if feeds_rasterizer && !outputs.seen.contains_key(&(Some(BuiltinValue::Position), None, None)) {
        let message = format!("a {} shader must return `@builtin(position)`", stage.name());
        let problem = Problem::error(ErrorCode::InvalidStageInterface, syntax.name.span, message);
        return Err(module.report(problem.help(
            "write `-> @builtin(position) vec4f`, or return a structure with such a member",
        )));
    }
    Ok(())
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
    let StageInterface { stage, is_input, .. } = *interface;
    let invalid = |message: String| Problem::error(ErrorCode::InvalidStageInterface, span, message);
    let kind = interface.location_kind();
    if let Some(builtin) = io.builtin {
        let rules = builtin_rules(builtin);
        if !(if is_input { rules.input_of } else { rules.output_of }).contains(&stage) {
            return Err(invalid(format!("`{}` is not {}", builtin.into_str(), interface.noun())));
        }
    } else if !module.program.types.members(ty).is_empty() {
        return Err(invalid("structures of inputs and outputs cannot be nested".to_owned()));
    } else if io.location.is_none() {
        if kind == Some(LocationKind::VertexAttribute) && may_choose_location(module, span) {
            return fits_location(ty)
                .then_some(())
                .ok_or_else(|| not_for_location(module, ty, None, span));
        }
        let needed = if kind.is_none() { "a `@builtin`" } else { "a `@location` or a `@builtin`" };
        return Err(Problem::error(
            ErrorCode::MissingAttribute,
            span,
            format!("{} needs {needed}", interface.noun()),
        ));
    } else if kind.is_none() {
        return Err(invalid(format!(
            "a {} shader's inputs are builtins, and have no `@location`",
            stage.name()
        )));
    } else if io.blend_src.is_some() && kind != Some(LocationKind::Attachment) {
        return Err(invalid(format!("{} cannot have a `@blend_src`", interface.noun())));
    } else if kind == Some(LocationKind::Interpolated)
        && ty.is_integer()
        && io.interpolation != Interpolation::Flat
    {
        return Err(invalid("an integer cannot be interpolated between stages".to_owned())
            .help("add `@interpolate(flat)`"));
    }
    let first = interface.seen.insert((io.builtin, io.location, io.blend_src), span);
    first.map_or(Ok(()), |first| Err(duplicate_io(io, span, first)))
}
