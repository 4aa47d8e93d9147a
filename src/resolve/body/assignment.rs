//! Assignment, compound assignment, `++` and `--`.

use wgslc_syntax::tree;

use super::OpenBlock;
use crate::ast::{ExprKind, StmtKind};
use crate::base::{BinaryOp, Extension, Span};
use crate::builtins::Builtin;
use crate::diagnostics::{ErrorCode, Problem};
use crate::eval::Operation;
use crate::resolve::expr::{ExpectedType, ExprResolver, Operand, OperandForm, suggest};
use crate::resolve::state::Meaning;
use crate::resolve::{Reported, Resolved};
use crate::types::{Access, AddressSpace, Type, TypeKind, Value};

pub(super) fn assignment(
    exprs: &mut ExprResolver,
    target: tree::ExprId,
    op: Option<BinaryOp>,
    value: tree::ExprId,
    span: Span,
    block: &mut OpenBlock,
) -> Resolved<()> {
    let access = if op.is_some() { Access::ReadWrite } else { Access::Write };
    let (resolved, value) = (assigned_place(exprs, target, access), exprs.value(value));
    let (target, value) = (resolved?, value?);
    if !target.ty().is_numeric() && is_atomic(exprs, target) {
        return atomic_assignment(exprs, target, op, Some(value), span)
            .map(|it| block.add(exprs, it, span));
    }
    let value = match op {
        None if value.ty() == target.ty() => value,
        None => exprs.coerce(
            value,
            ExpectedType { ty: target.ty(), written: exprs.written_type(target.syntax()) },
        )?,
        Some(op) if exprs.has_matrix_operators(target.ty()) => {
            return exprs
                .matrix_update(target, op, value, span)
                .map(|it| block.add(exprs, it, span));
        }
        Some(op) => {
            let (operands, result) = exprs.unify(op, [target, value], span)?;
            if result != target.ty() {
                let message = format!(
                    "the result of `{}` is `{}`, which cannot be stored in {}",
                    op.spelling(),
                    exprs.module.spell(result),
                    exprs.type_of(target)
                );
                return Err(exprs.module.error(ErrorCode::TypeMismatch, span, message));
            }
            exprs.check_known(Operation::Binary(op), &operands, result, value.syntax())?;
            // A dead node lets `specialize` check the divisor or count, even if this is unreachable.
            if operands[1].form() == OperandForm::Deferred {
                exprs.function.add_expr(
                    ExprKind::Binary(op, target.node(), operands[1].node()),
                    result,
                    span,
                );
            }
            operands[1]
        }
    };
    let value = exprs.emit(value);
    block.add(exprs, StmtKind::Assign { place: target.node(), op, value }, span);
    Ok(())
}

pub fn step(
    exprs: &mut ExprResolver,
    syntax: tree::ExprId,
    op: BinaryOp,
    span: Span,
) -> Resolved<StmtKind> {
    let target = assigned_place(exprs, syntax, Access::ReadWrite)?;
    let one = match exprs.module.program.types.kind(target.ty()) {
        TypeKind::Scalar(scalar) if scalar.is_integer() => Value::int(scalar, 1),
        TypeKind::Atomic(_) => return atomic_assignment(exprs, target, Some(op), None, span),
        _ => {
            let sign = op.spelling();
            let message =
                format!("`{sign}{sign}` takes an `i32` or a `u32`, not {}", exprs.type_of(target));
            return Err(exprs.module.report(
                Problem::error(ErrorCode::InvalidAssignment, exprs.tree.span(syntax), message)
                    .help(format!("use `{sign}= 1`")),
            ));
        }
    };
    Ok(StmtKind::Assign {
        place: target.node(),
        op: Some(op),
        value: exprs.emit(Operand::constant(one, syntax)),
    })
}

fn is_atomic(exprs: &ExprResolver, target: Operand) -> bool {
    matches!(exprs.module.program.types.kind(target.ty()), TypeKind::Atomic(_))
}

/// Names the builtin that does what the statement at `span` would. `++` and `--` have no `value`.
#[cold]
fn atomic_assignment(
    exprs: &mut ExprResolver,
    target: Operand,
    op: Option<BinaryOp>,
    value: Option<Operand>,
    span: Span,
) -> Resolved<StmtKind> {
    let message = format!("cannot assign a value of type `{}`", exprs.module.spell(target.ty()));
    let problem = Problem::error(ErrorCode::NotConstructible, span, message);
    let builtin = match op {
        None => Builtin::AtomicStore,
        Some(BinaryOp::Add) => Builtin::AtomicAdd,
        Some(BinaryOp::Subtract) => Builtin::AtomicSub,
        Some(BinaryOp::And) => Builtin::AtomicAnd,
        Some(BinaryOp::Or) => Builtin::AtomicOr,
        Some(BinaryOp::Xor) => Builtin::AtomicXor,
        Some(op) => {
            let help = format!(
                "no atomic builtin does `{}`; use `atomicCompareExchangeWeak` in a loop",
                op.spelling()
            );
            return Err(exprs.module.report(problem.help(help)));
        }
    };
    let TypeKind::Atomic(stored) = exprs.module.program.types.kind(target.ty()) else {
        unreachable!("the target is an atomic that can be assigned")
    };
    let value = value.map(|value| exprs.coerce(value, stored)).transpose()?;
    let text = value.map_or("1", |value| exprs.module.text(exprs.tree.span(value.syntax())));
    let fixed = format!("{}({}, {text})", builtin.into_str(), exprs.address_text(target.syntax()));
    let problem = suggest(problem, "only builtins change an atomic", span, fixed);
    let Some(value) = value.filter(|_| op.is_none() && stored.is_scalar()) else {
        return Err(exprs.module.report(problem));
    };
    exprs.module.tolerate(problem)?;
    let (space, access) = exprs.space_of(target.node());
    let ty = exprs.module.program.types.pointer(space, access, target.ty());
    let pointer = exprs.function.add_expr(ExprKind::AddressOf(target.node()), ty, span);
    let operands = [pointer, exprs.emit(value)];
    let store = ExprKind::Builtin(builtin, exprs.function.exprs.lists.push_list(operands));
    Ok(StmtKind::Evaluate(exprs.function.add_expr(store, Type::VOID, span)))
}

/// A place that can be assigned, or an atomic.
fn assigned_place(
    exprs: &mut ExprResolver,
    syntax: tree::ExprId,
    access: Access,
) -> Resolved<Operand> {
    let target = exprs.expr(syntax)?;
    let memory = target.is_place().then(|| exprs.space_of(target.node()));
    let Some(memory) = memory.filter(|(_, mode)| mode.writes()) else {
        return Err(not_assignable(exprs, target));
    };
    if !target.ty().is_numeric() {
        if !is_atomic(exprs, target) {
            exprs.module.require_constructible(target.ty(), syntax, "assign")?;
        }
    } else if target.ty().is_vector()
        && let ExprKind::Swizzle(_, swizzle) = exprs.function.exprs[target.node()].kind
    {
        exprs.module.require(Extension::SwizzleAssignment, exprs.tree.span(syntax))?;
        let lanes = swizzle.lanes();
        if (1..lanes.len()).any(|position| lanes[..position].contains(&lanes[position])) {
            return Err(exprs.module.error(
                ErrorCode::InvalidAssignment,
                exprs.tree.span(syntax),
                "this swizzle would assign one component twice",
            ));
        }
    }
    exprs.note_access(target.node(), memory, access, syntax);
    Ok(target)
}

#[cold]
fn not_assignable(exprs: &mut ExprResolver, target: Operand) -> Reported {
    let span = exprs.tree.span(target.syntax());
    let mut root = target.syntax();
    while let tree::ExprKind::Member(base, _)
    | tree::ExprKind::Index(base, _)
    | tree::ExprKind::Parenthesized(base) = exprs.tree.exprs[root].kind
    {
        root = base;
    }
    let definition = match exprs.tree.exprs[root].kind {
        tree::ExprKind::Name(name) => Some(exprs.module.scopes[name]),
        _ => None,
    };
    let is_parameter =
        |local| exprs.function.parameters.iter().any(|parameter| parameter.local == local);
    let (reason, help) = match (target.form(), definition.map(|definition| definition.meaning)) {
        (OperandForm::Place, _) if exprs.space_of(target.node()).0 == AddressSpace::Storage => {
            ("the buffer is read-only", Some("declare it as `storage, read_write`"))
        }
        (OperandForm::Place, _) => ("its address space is read-only", None),
        _ if exprs.as_pointer(target).is_some() => {
            ("it is a pointer", Some("assign to what it points to, with `*`"))
        }
        (_, Some(Meaning::Local(local, _))) if is_parameter(local) => {
            ("parameters cannot change", Some("copy it into a `var`, or pass a pointer"))
        }
        (_, Some(Meaning::Local(..))) => ("a `let` cannot change", Some("declare it with `var`")),
        (_, Some(Meaning::Constant(_) | Meaning::Override(_))) => {
            ("it is a constant", Some("declare it with `var`"))
        }
        _ => ("it is not a variable", None),
    };
    let problem = Problem::error(
        ErrorCode::InvalidAssignment,
        span,
        format!("cannot assign to `{}`: {reason}", exprs.module.quote(span)),
    )
    .label(definition.and_then(|definition| definition.declared), "declared here");
    let mut problem = help.into_iter().fold(problem, Problem::help);
    if let Some((Meaning::Local(_, ty), Some(name))) =
        definition.map(|it| (it.meaning, it.declared))
        && exprs.module.program.types.info(ty).is_constructible()
        && let Some(before) =
            exprs.module.source()[..name.start as usize].trim_end().strip_suffix("let")
    {
        problem = problem.replace(Span::new(before.len() as u32, before.len() as u32 + 3), "var");
    }
    exprs.module.report(problem)
}
