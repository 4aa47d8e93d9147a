//! Entry points and their attributes.

use wgslc_syntax::tree::{self, Attribute};

use super::mesh::{mesh_output, payload_of};
use super::stage_interface::{check_inputs, check_outputs};
use crate::analysis::extent;
use crate::ast::{Early, EntryDeclaration, FunctionId, Uses};
use crate::base::Extension;
use crate::diagnostics::{ErrorCode, Problem};
use crate::resolve::Resolved;
use crate::resolve::expr::{ExprResolver, OperandList};
use crate::resolve::state::{AttributeName, Attributes, ModuleState};
use crate::types::{BuiltinValue, EarlyDepthTest, Stage, Type, Value};

fn attribute_of(stage: Stage) -> AttributeName {
    match stage {
        Stage::Vertex => AttributeName::Vertex,
        Stage::Fragment => AttributeName::Fragment,
        Stage::Compute => AttributeName::Compute,
        Stage::Task => AttributeName::Task,
        Stage::Mesh => AttributeName::Mesh,
    }
}

/// The stage that a function's attributes give it, if any.
pub fn stage_of(module: &mut ModuleState, attributes: &Attributes) -> Resolved<Option<Stage>> {
    if attributes.count() == 0 {
        return Ok(None);
    }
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
    let has_workgroups = stage.is_some_and(Stage::has_workgroups);
    for (name, is_allowed, owner) in [
        (AttributeName::WorkgroupSize, has_workgroups, "a function without `@compute`"),
        (AttributeName::SubgroupSize, has_workgroups, "a function without `@compute`"),
        (AttributeName::Payload, matches!(stage, Some(Stage::Task | Stage::Mesh)), "this function"),
        (AttributeName::EarlyDepthTest, stage == Some(Stage::Fragment), "this function"),
    ] {
        if let Some(span) = attributes.span(name).filter(|_| !is_allowed) {
            return Err(module.misplaced(name, span, owner));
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
    let has_payload = attributes.get(AttributeName::Payload).is_some();
    let interface = check_inputs(&mut exprs.module, &exprs.function, stage, has_payload, syntax)
        .and(check_outputs(&mut exprs.module, &exprs.function, stage, syntax));
    let workgroup_size = match attributes.get(AttributeName::WorkgroupSize) {
        Some(attribute) => Some(workgroup_size(exprs, attribute)?),
        None if stage.has_workgroups() => {
            let message = format!("a {} shader needs a `@workgroup_size`", stage.name());
            let problem = Problem::error(ErrorCode::MissingAttribute, syntax.name.span, message)
                .help(match stage {
                    Stage::Compute => "for example `@compute @workgroup_size(64)`",
                    _ => "for example `@workgroup_size(32)`",
                });
            return Err(exprs.module.report(problem));
        }
        None => None,
    };
    let subgroup_size = attributes
        .get(AttributeName::SubgroupSize)
        .map(|attribute| subgroup_size(exprs, attribute))
        .transpose()?;
    let early_depth_test = attributes.get(AttributeName::EarlyDepthTest);
    let early_depth_test = early_depth_test.map(|it| depth_test(exprs, it)).transpose()?;
    let payload = payload_of(exprs, stage, attributes, syntax.name.span)?;
    let mesh = attributes.get(AttributeName::Mesh).map(|it| mesh_output(exprs, it)).transpose()?;
    exprs.module.program.entry_points.push(EntryDeclaration {
        function: id,
        stage,
        workgroup_size,
        subgroup_size,
        early_depth_test,
        payload,
        mesh,
        uses: Uses::default(),
    });
    interface
}

fn workgroup_size(exprs: &mut ExprResolver, attribute: &Attribute) -> Resolved<[Early; 3]> {
    let mut sizes = [Early::Constant(Value::u32(1)); 3];
    let mut operands = OperandList::new();
    for (size, &argument) in sizes.iter_mut().zip(exprs.module.arguments_of(attribute)) {
        *size = exprs.early("a workgroup size", |exprs| {
            exprs.integer(argument).inspect(|&operand| operands.push(operand))
        })?;
    }
    let common = exprs.common_type(Type::ABSTRACT_INT, &operands);
    if let Err(odd) = common {
        let message = "workgroup sizes must be all `i32` or all `u32`";
        let problem =
            Problem::error(ErrorCode::TypeMismatch, exprs.tree.span(odd.syntax()), message);
        let signed = operands.iter().filter(|operand| operand.ty() == Type::I32);
        exprs.module.tolerate(signed.fold(problem.help("convert with `u32`"), |problem, it| {
            problem.surround("u32(", exprs.tree.span(it.syntax()), ")")
        }))?;
    }
    for operand in operands {
        let common = exprs.concrete_type(common.unwrap_or(operand.ty()));
        if let Some(value) = exprs.convert(operand, common)?.as_constant() {
            exprs
                .module
                .enforce(extent::workgroup_size(value, exprs.tree.span(operand.syntax())))?;
        }
    }
    Ok(sizes)
}

#[inline(never)]
fn subgroup_size(exprs: &mut ExprResolver, attribute: &Attribute) -> Resolved<Early> {
    exprs.module.require(Extension::SubgroupSizeControl, attribute.span)?;
    let argument = exprs.module.arguments_of(attribute)[0];
    let size = exprs.early("a subgroup size", |exprs| exprs.concrete_integer(argument))?;
    if let Early::Constant(value) = size {
        exprs.module.enforce(extent::subgroup_size(value, exprs.tree.span(argument)))?;
    }
    Ok(size)
}

#[inline(never)]
fn depth_test(exprs: &mut ExprResolver, attribute: &Attribute) -> Resolved<EarlyDepthTest> {
    let ExprResolver { module, function, .. } = exprs;
    let test: EarlyDepthTest =
        module.word(module.arguments_of(attribute)[0], "a kind of depth test")?;
    let members = module.program.types.members(function.result).iter().map(|member| member.io);
    let depth =
        members.chain([function.result_io]).find(|io| io.builtin == Some(BuiltinValue::FragDepth));
    let message = match depth.map(|io| io.depth_mode) {
        Some(_) if test == EarlyDepthTest::Force => {
            "the depth is tested before this shader runs, so it cannot write `frag_depth`"
        }
        Some(mode @ Some(_)) if mode != test.depth_mode() => {
            "this is not the promise that `frag_depth` makes"
        }
        _ => return Ok(test),
    };
    Err(module.error(ErrorCode::InvalidStageInterface, attribute.span, message))
}
