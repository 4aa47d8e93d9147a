//! Function declarations. Every signature is resolved before any body, so bodies need no order.

use std::mem;

use smallvec::SmallVec;
use wgslc_syntax::tree::{self, DeclarationKind};

use super::entry_point::{add_entry_point, stage_of};
use super::io::io_attributes;
use super::locations::locate_remaining_inputs;
use crate::ast::{Exprs, Function, FunctionId};
use crate::base::{Arena, Extension};
use crate::diagnostics::ErrorCode;
use crate::limits;
use crate::resolve::Resolved;
use crate::resolve::body::resolve_body;
use crate::resolve::expr::ExprResolver;
use crate::resolve::state::AttributeName::*;
use crate::resolve::state::{AttributeName, FunctionSignature};
use crate::types::{AddressSpace, Contents, Io, Name, Type};

const FUNCTION_ATTRIBUTES: &[AttributeName] = &[
    Vertex,
    Fragment,
    Compute,
    WorkgroupSize,
    SubgroupSize,
    MustUse,
    Diagnostic,
    Task,
    Mesh,
    Payload,
    EarlyDepthTest,
];
const IO_ATTRIBUTES: &[AttributeName] =
    &[Location, Builtin, Interpolate, Invariant, Color, PerPrimitive];

pub fn resolve_functions(exprs: &mut ExprResolver) {
    exprs.function = Function::default();
    let functions =
        exprs.tree.declarations.iter().filter_map(|declaration| match &declaration.kind {
            DeclarationKind::Function(function) => Some((declaration, function)),
            _ => None,
        });
    let functions =
        functions.enumerate().map(|(index, function)| (FunctionId::from_index(index), function));
    for (id, (declaration, syntax)) in functions.clone() {
        exprs.facts.start_signature();
        exprs.function.name = Name::Declared(syntax.name.span);
        let signature = resolve_signature(exprs, id, syntax, declaration.attributes);
        exprs.module.signatures.push(signature);
        exprs.module.program.functions.push(mem::take(&mut exprs.function));
        exprs.facts.end_signature();
    }
    exprs.facts.globals.reserve(2 * exprs.module.program.globals.len());
    locate_remaining_inputs(&mut exprs.module);
    for (id, (declaration, syntax)) in functions {
        swap_function(exprs, id);
        exprs.facts.start_body(id);
        // Constants, type names and parentheses usually take more nodes away than loads add.
        let written = declaration.exprs.len();
        let expected = written * 3 / 4 + (written / 2).min(32) + 4;
        exprs.function.exprs = Exprs {
            nodes: Arena::with_capacity(expected),
            lists: Arena::with_capacity(expected / 4),
        };
        resolve_body(exprs, id, declaration, syntax);
        exprs.function.exprs.nodes.shrink_to_fit();
        exprs.facts.end_body(id);
        swap_function(exprs, id);
    }
}

fn resolve_signature<'a>(
    exprs: &mut ExprResolver<'a>,
    id: FunctionId,
    syntax: &'a tree::Function,
    attributes: tree::Attributes,
) -> FunctionSignature<'a> {
    let attributes = exprs.module.attributes(attributes, FUNCTION_ATTRIBUTES, "a function");
    let attributes = attributes.as_ref().map_err(|&reported| reported);
    let stage = attributes.and_then(|attributes| stage_of(&mut exprs.module, attributes));
    // If the stage is in doubt, IO attributes are not an error as well.
    let takes_io = !matches!(stage, Ok(None));
    let mut verdict =
        exprs.module.enforce(limits::PARAMETERS.check(syntax.parameters.len(), syntax.name.span));

    let mut parameters = SmallVec::with_capacity(syntax.parameters.len());
    exprs.function.parameters = Vec::with_capacity(syntax.parameters.len());
    exprs.function.locals =
        Arena::with_capacity(syntax.parameters.len() + syntax.local_count as usize);
    for field in &exprs.tree.fields[syntax.parameters] {
        let ty = parameter_type(exprs, field.ty);
        let io = ty.and_then(|ty| signature_io(exprs, field.attributes, takes_io, ty, field.ty));
        exprs.function.add_parameter(
            Name::Declared(field.name.span),
            ty.unwrap_or(Type::VOID),
            io.unwrap_or_default(),
        );
        parameters.push(ty);
        exprs.module.has_pointer_parameters |=
            ty.is_ok_and(|ty| exprs.module.program.types.as_pointer(ty).is_some());
        verdict = io.and(verdict);
    }
    let mut result = Ok(Type::VOID);
    if let Some((attributes, written)) = syntax.result {
        result = exprs
            .type_expr(written)
            .and_then(|ty| exprs.module.require_constructible(ty, written, "return").map(|()| ty));
        let io = result.and_then(|ty| signature_io(exprs, attributes, takes_io, ty, written));
        (exprs.function.result, exprs.function.result_io) =
            (result.unwrap_or(Type::VOID), io.unwrap_or_default());
        // A pass may give it a zero to return, and making one of these is an effect.
        exprs.function.has_effects |=
            exprs.module.program.types.holds(exprs.function.result, Contents::SUBGROUP_MATRIX);
        verdict = io.and(verdict);
    }

    let must_use = attributes.ok().and_then(|attributes| attributes.span(MustUse));
    if let Some(span) = must_use.filter(|_| syntax.result.is_none()) {
        exprs.module.error(
            ErrorCode::MisplacedAttribute,
            span,
            "`@must_use` needs a function that returns a value",
        );
    }
    if let (Ok(Some(stage)), Ok(attributes), Ok(())) = (stage, attributes, verdict) {
        add_entry_point(exprs, id, stage, syntax, attributes).ok();
    }
    let must_use = must_use.is_some() && syntax.result.is_some();
    FunctionSignature {
        syntax,
        parameters,
        result,
        must_use,
        is_entry_point: matches!(stage, Ok(Some(_))),
    }
}

fn parameter_type(exprs: &mut ExprResolver, written: tree::ExprId) -> Resolved<Type> {
    let ty = exprs.type_expr(written)?;
    let (module, span) = (&mut exprs.module, exprs.tree.span(written));
    match module.program.types.as_pointer(ty).map(|pointer| pointer.space) {
        Some(AddressSpace::Function | AddressSpace::Private) => {}
        Some(_) => module.require(Extension::UnrestrictedPointerParameters, span)?,
        None if ty.is_numeric() || module.program.types.is_handle_value(ty) => {}
        None => module.require_constructible(ty, written, "pass")?,
    }
    Ok(ty)
}

fn signature_io(
    exprs: &mut ExprResolver,
    attributes: tree::Attributes,
    takes_io: bool,
    ty: Type,
    written: tree::ExprId,
) -> Resolved<Io> {
    if attributes.is_empty() {
        return Ok(Io::default());
    }
    let (allowed, owner) = match takes_io {
        true => (IO_ATTRIBUTES, "a parameter or a result"),
        false => (&[][..], "a parameter or the result of a function that is not an entry point"),
    };
    let attributes = exprs.module.attributes(attributes, allowed, owner)?;
    io_attributes(exprs, &attributes, ty, written)
}

/// Lends the function `id` to `exprs`, or takes it back.
#[inline(never)]
fn swap_function(exprs: &mut ExprResolver, id: FunctionId) {
    mem::swap(&mut exprs.function, &mut exprs.module.program.functions[id]);
}
