//! `const`, `override` and `var` at module scope.

use wgslc_syntax::tree::{self, Keyword, Variable};

use super::binding::apply_attributes;
use crate::ast::{Early, Global, GlobalId, Override, OverrideId};
use crate::base::{SmallMap, Span};
use crate::diagnostics::{ErrorCode, Problem};
use crate::resolve::Resolved;
use crate::resolve::expr::ExprResolver;
use crate::resolve::state::{AttributeName, Meaning};
use crate::types::{AddressSpace, Name};

/// Where each `@id` is first given.
pub type GivenIds = SmallMap<u16, Span>;

pub fn module_variable(
    exprs: &mut ExprResolver,
    variable: &Variable,
    attributes: tree::Attributes,
    override_ids: &mut GivenIds,
) -> Resolved<Meaning> {
    match variable.keyword {
        Keyword::Const => {
            exprs.module.no_attributes(attributes, "a `const`");
            let written = exprs.written_type_of(variable);
            let value = exprs.constant(variable, written)?;
            exprs.module.program.named_constants.push((Name::Declared(variable.name.span), value));
            Ok(Meaning::Constant(value))
        }
        Keyword::Override => {
            override_declaration(exprs, variable, attributes, override_ids).map(Meaning::Override)
        }
        Keyword::Var => global_variable(exprs, variable, attributes).map(Meaning::Global),
        Keyword::Let => {
            Err(exprs.wrong_scope(variable, "`let` can only be in a function", "use `const`"))
        }
    }
}

#[inline(never)]
fn override_declaration(
    exprs: &mut ExprResolver,
    variable: &Variable,
    attributes: tree::Attributes,
    override_ids: &mut GivenIds,
) -> Resolved<OverrideId> {
    let span = variable.name.span;
    let attributes = exprs.module.attributes(attributes, &[AttributeName::Id], "an `override`")?;
    let id = exprs
        .integer_attribute(&attributes, AttributeName::Id, 0..=u16::MAX.into())?
        .map(|id| id as u16);
    if let Some((id, again)) = id.zip(attributes.span(AttributeName::Id))
        && let Some(first) = override_ids.insert(id, again)
    {
        let problem = Problem::error(
            ErrorCode::InvalidAttribute,
            again,
            format!("two overrides have `@id({id})`"),
        );
        exprs.module.report(problem.label(first, "first used here"));
    }
    let written = exprs.written_type_of(variable);
    let initializer = variable.initializer.map(|syntax| {
        exprs.isolated(|exprs| match exprs.initializer(variable, syntax, written)? {
            operand if operand.is_early() => Ok((operand.ty(), exprs.emit(operand))),
            operand => Err(exprs.too_late(
                operand,
                "the initializer of an `override`",
                "a const-expression or an override-expression",
            )),
        })
    });
    let initializer = initializer.transpose()?;
    let ty = exprs
        .effective_type(variable, written?.or(initializer.as_ref().map(|&((ty, _), _)| ty)))?;
    if !ty.is_scalar() {
        let message = format!(
            "an `override` must be a scalar, not {}",
            exprs.module.describe(ty, variable.ty)
        );
        return Err(exprs.module.error(
            ErrorCode::InvalidDeclaration,
            exprs.type_span(variable),
            message,
        ));
    }
    let initializer = initializer.map(|((_, root), exprs)| (exprs, root));
    Ok(exprs.module.program.overrides.push(Override {
        name: Some(Name::Declared(span)),
        id,
        ty,
        initializer,
        span,
    }))
}

fn global_variable(
    exprs: &mut ExprResolver,
    variable: &Variable,
    attributes: tree::Attributes,
) -> Resolved<GlobalId> {
    let (written, span) = (exprs.written_type_of(variable), variable.name.span);
    let (space, access) = exprs.var_template(variable, AddressSpace::Handle)?;
    if space == AddressSpace::Function {
        let problem = Problem::error(
            ErrorCode::InvalidAddressSpace,
            span,
            "a `function` variable can only be in a function",
        );
        return Err(exprs.module.report(problem.help("at module scope, use `var<private>`")));
    }
    let initializer = variable.initializer.map(|syntax| {
        exprs.early("the initializer of a module-scope `var`", |exprs| {
            exprs.initializer(variable, syntax, written)
        })
    });
    let initializer = initializer.transpose()?;
    let ty = exprs.effective_type(
        variable,
        written?.or(initializer.map(|early| match early {
            Early::Constant(value) => value.ty,
            Early::Override(id) => exprs.module.program.overrides[id].ty,
        })),
    )?;
    exprs.check_variable_type(variable, ty, space, access)?;
    if let Some(syntax) = variable.initializer.filter(|_| space != AddressSpace::Private) {
        let message = format!("a `{}` variable cannot have an initializer", space.into_str());
        return Err(exprs.module.error(
            ErrorCode::InvalidDeclaration,
            exprs.tree.span(syntax),
            message,
        ));
    }

    let mut global = Global { access, ..Global::new(Name::Declared(span), space, ty) };
    apply_attributes(exprs, attributes, &mut global, span)?;
    let id = exprs.module.program.globals.push(global);
    match initializer {
        Some(Early::Constant(value)) => exprs.module.program.globals[id].initializer = Some(value),
        Some(Early::Override(deferred)) => {
            exprs.module.program.deferred_initializers.push((id, deferred))
        }
        None => {}
    }
    Ok(id)
}
