//! `const`, `let` and `var` in functions.

use wgslc_syntax::tree::{Keyword, Variable};

use super::OpenBlock;
use crate::ast::{Local, LocalId, StmtKind};
use crate::base::{Extension, Span};
use crate::diagnostics::ErrorCode;
use crate::resolve::Resolved;
use crate::resolve::expr::ExprResolver;
use crate::resolve::state::Meaning;
use crate::types::{AddressSpace, Contents, Name, Type};

/// Declares a name in a function, and adds the statement that gives it its value, if any.
pub(super) fn local_variable(
    exprs: &mut ExprResolver,
    variable: &Variable,
    span: Span,
    block: &mut OpenBlock,
) -> Resolved<()> {
    let written = exprs.written_type_of(variable);
    let declared = match variable.keyword {
        Keyword::Let => let_declaration(exprs, variable, written, span, block),
        Keyword::Var => function_var(exprs, variable, written, span, block),
        Keyword::Const => exprs.constant(variable, written).map(|value| {
            exprs.module.declare(variable.name, Meaning::Constant(value), variable.ty);
        }),
        Keyword::Override => Err(exprs.wrong_scope(
            variable,
            "`override` can only be at module scope",
            "move it out of the function",
        )),
    };
    if declared.is_err() {
        let meaning = written.ok().flatten().and_then(|ty| salvage(exprs, variable, ty));
        exprs.module.declare(variable.name, meaning.unwrap_or(Meaning::Invalid), variable.ty);
    }
    declared
}

/// A local whose initializer is wrong still has its written type, so its uses can be checked.
#[cold]
fn salvage(exprs: &mut ExprResolver, variable: &Variable, ty: Type) -> Option<Meaning> {
    let info = exprs.module.program.types.info(ty);
    let local = info.is_constructible().then(|| add_local(exprs, variable, ty))?;
    match variable.keyword {
        Keyword::Let => Some(Meaning::Local(local, ty)),
        Keyword::Var => Some(Meaning::Variable(local, ty)),
        Keyword::Const | Keyword::Override => None,
    }
}

fn add_local(exprs: &mut ExprResolver, variable: &Variable, ty: Type) -> LocalId {
    exprs.function.locals.push(Local { name: Name::Declared(variable.name.span), ty })
}

fn let_declaration(
    exprs: &mut ExprResolver,
    variable: &Variable,
    written: Resolved<Option<Type>>,
    span: Span,
    block: &mut OpenBlock,
) -> Resolved<()> {
    let operand = exprs.required_initializer(variable, written)?;
    if !operand.ty().is_numeric()
        && exprs.module.program.types.holds(operand.ty(), Contents::HANDLE)
    {
        exprs.module.require(Extension::TextureAndSamplerLet, variable.name.span)?;
    }
    let (local, value) = (add_local(exprs, variable, operand.ty()), exprs.emit(operand));
    exprs.note_pointer_let(local, operand);
    exprs.module.declare(variable.name, Meaning::Local(local, operand.ty()), variable.ty);
    block.add(exprs, StmtKind::Let(local, value), span);
    Ok(())
}

fn function_var(
    exprs: &mut ExprResolver,
    variable: &Variable,
    written: Resolved<Option<Type>>,
    span: Span,
    block: &mut OpenBlock,
) -> Resolved<()> {
    let (space, access) = exprs.var_template(variable, AddressSpace::Function)?;
    if space != AddressSpace::Function {
        let message = format!("a `{}` variable can only be at module scope", space.into_str());
        return Err(exprs.module.error(
            ErrorCode::InvalidAddressSpace,
            variable.name.span,
            message,
        ));
    }
    let initializer = variable
        .initializer
        .map(|syntax| exprs.initializer(variable, syntax, written))
        .transpose()?;
    let ty =
        exprs.effective_type(variable, written?.or(initializer.map(|operand| operand.ty())))?;
    if !ty.is_numeric() {
        exprs.check_variable_type(variable, ty, space, access)?;
        if exprs.module.program.types.holds(ty, Contents::SUBGROUP_MATRIX) {
            exprs.note_matrix(variable.name.span);
        }
    }
    let local = add_local(exprs, variable, ty);
    let value = initializer.map(|operand| exprs.emit(operand));
    exprs.module.declare(variable.name, Meaning::Variable(local, ty), variable.ty);
    block.add(exprs, StmtKind::Var(local, value), span);
    Ok(())
}
