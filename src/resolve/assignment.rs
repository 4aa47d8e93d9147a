//! Assignment, compound assignment, `++` and `--`.

use wgslc_syntax::tree;

use super::conversion::Expected;
use super::operand::{Form, Operand, Place};
use super::scope::Meaning;
use super::{Reported, Resolved, Resolver};
use crate::ast::*;
use crate::base::Extension;
use crate::diagnostics::{Code, Problem};
use crate::eval::Operation;

impl Resolver<'_> {
    pub(super) fn assignment(
        &mut self,
        target: tree::ExprId,
        op: Option<BinaryOp>,
        value: tree::ExprId,
        span: Span,
    ) -> Resolved<StmtKind> {
        let access = if op.is_some() { Access::ReadWrite } else { Access::Write };
        let (resolved, value) = (self.target(target, access), self.value(value));
        let ((target, place), value) = (resolved?, value?);
        let value = match op {
            None if value.ty == target.ty => value,
            None => self.coerce(
                value,
                Expected { ty: target.ty, written: self.written_type(target.syntax) },
            )?,
            Some(op) => {
                let mut operands = [target, value];
                let result = self.unify(op, &mut operands, span)?;
                if result != target.ty {
                    let message = format!(
                        "the result of `{}` is `{}`, which cannot be stored in {}",
                        op.spelling(),
                        self.spell(result),
                        self.type_of(target)
                    );
                    return Err(self.error(Code::TypeMismatch, span, message));
                }
                self.check_known(Operation::Binary(op), &operands, result, value.syntax)?;
                // A dead node lets `specialize` check the divisor or count, even if this is unreachable.
                if let Form::Deferred(right) = operands[1].form {
                    self.function.add_expr(ExprKind::Binary(op, place.id, right), result, span);
                }
                operands[1]
            }
        };
        Ok(StmtKind::Assign { place: place.id, op, value: self.emit(value) })
    }

    pub(super) fn step(&mut self, syntax: tree::ExprId, op: BinaryOp) -> Resolved<StmtKind> {
        let (target, place) = self.target(syntax, Access::ReadWrite)?;
        let one = match self.program.types.kind(target.ty) {
            TypeKind::Scalar(scalar) if scalar.is_integer() => Value::int(scalar, 1),
            _ => {
                let sign = op.spelling();
                let message = format!(
                    "`{sign}{sign}` takes an `i32` or a `u32`, not {}",
                    self.type_of(target)
                );
                return Err(self.report(
                    Problem::error(Code::InvalidAssignment, self.span(syntax), message)
                        .help(format!("use `{sign}= 1`")),
                ));
            }
        };
        Ok(StmtKind::Assign {
            place: place.id,
            op: Some(op),
            value: self.emit(Operand::constant(one, syntax)),
        })
    }

    /// A place that can be assigned.
    fn target(&mut self, syntax: tree::ExprId, access: Access) -> Resolved<(Operand, Place)> {
        let target = self.expr(syntax)?;
        let place = match target.form {
            Form::Place(place) if place.access.writes() => place,
            _ => return Err(self.not_assignable(target)),
        };
        if !target.ty.is_numeric() {
            self.require_constructible(target.ty, syntax, "assign")?;
        } else if let ExprKind::Swizzle(_, swizzle) = self.function.exprs[place.id].kind
            && target.ty.is_vector()
        {
            self.require(Extension::SwizzleAssignment, self.span(syntax))?;
            let lanes = swizzle.lanes();
            if (1..lanes.len()).any(|position| lanes[..position].contains(&lanes[position])) {
                return Err(self.error(
                    Code::InvalidAssignment,
                    self.span(syntax),
                    "this swizzle would assign one component twice",
                ));
            }
        }
        self.note_access(place, access, syntax);
        Ok((target, place))
    }

    #[cold]
    fn not_assignable(&mut self, target: Operand) -> Reported {
        let span = self.span(target.syntax);
        let mut root = target.syntax;
        while let tree::ExprKind::Member(base, _)
        | tree::ExprKind::Index(base, _)
        | tree::ExprKind::Parenthesized(base) = self.tree.exprs[root].kind
        {
            root = base;
        }
        let entry = match self.tree.exprs[root].kind {
            tree::ExprKind::Name(name) => Some(*self.scopes.entry(name)),
            _ => None,
        };
        let is_parameter =
            |local| self.function.parameters.iter().any(|parameter| parameter.local == local);
        let (reason, help) = match (target.form, entry.map(|entry| entry.meaning)) {
            (Form::Place(Place { space: AddressSpace::Storage, .. }), _) => {
                ("the buffer is read-only", Some("declare it as `storage, read_write`"))
            }
            (Form::Place(_), _) => ("its address space is read-only", None),
            (Form::Runtime(_, Some(_)), _) => {
                ("it is a pointer", Some("assign to what it points to, with `*`"))
            }
            (_, Some(Meaning::Local(local, _))) if is_parameter(local) => {
                ("parameters cannot change", Some("copy it into a `var`, or pass a pointer"))
            }
            (_, Some(Meaning::Local(..))) => {
                ("a `let` cannot change", Some("declare it with `var`"))
            }
            (_, Some(Meaning::Constant(_) | Meaning::Override(_))) => {
                ("it is a constant", Some("declare it with `var`"))
            }
            _ => ("it is not a variable", None),
        };
        let problem = Problem::error(
            Code::InvalidAssignment,
            span,
            format!("cannot assign to `{}`: {reason}", self.quote(span)),
        )
        .label(entry.and_then(|entry| entry.declared), "declared here");
        self.report(help.into_iter().fold(problem, Problem::help))
    }
}
