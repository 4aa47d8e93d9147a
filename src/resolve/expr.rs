//! Expressions: the dispatch over their forms, literals and names.

use wgslc_syntax::Symbol;
use wgslc_syntax::tree::{self, Literal};

use super::conversion::Expected;
use super::operand::{Form, Operand, Operands, Place};
use super::scope::Meaning;
use super::{Reported, Resolved, Resolver};
use crate::analysis::facts::Root;
use crate::ast::*;
use crate::base::Extension;
use crate::diagnostics::Code;
use crate::limits;

impl Resolver<'_> {
    /// Resolves an expression, which may turn out to be a place.
    pub(super) fn expr(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        match self.tree.exprs[syntax].kind {
            tree::ExprKind::Literal(literal) => self.literal(literal, syntax),
            tree::ExprKind::Name(name) => self.name(name, syntax),
            _ => self.nested_expr(syntax),
        }
    }

    /// Apart from `expr`, so that a leaf does not pay for this one's frame.
    #[inline(never)]
    fn nested_expr(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        self.nested(syntax, |this| this.compound_expr(syntax))
    }

    /// Runs `resolve` one level deeper.
    #[inline]
    pub(super) fn nested<T>(
        &mut self,
        syntax: tree::ExprId,
        resolve: impl FnOnce(&mut Self) -> Resolved<T>,
    ) -> Resolved<T> {
        if self.nesting as usize + self.pending_operators.len() >= SHALLOW_DEPTH as usize {
            self.function.constructs |= Constructs::DEEP_EXPRESSION;
            self.enforce(
                limits::EXPRESSION_NESTING.check(self.nesting as usize + 1, self.span(syntax)),
            )?;
        }
        self.nesting += 1;
        let result = resolve(self);
        self.nesting -= 1;
        result
    }

    #[inline]
    fn compound_expr(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        use tree::ExprKind::*;
        match self.tree.exprs[syntax].kind {
            Call(callee, args) => self.call_expr(callee, args, syntax),
            Parenthesized(inner) => Ok(Operand { syntax, ..self.expr(inner)? }),
            Unary(op, operand) => self.unary(op, operand, syntax),
            Binary(..) => self.operator_chain(syntax),
            AddressOf(place) => self.address_of(place, syntax),
            Deref(pointer) => self.deref(pointer, syntax),
            Index(base, index) => self.index(base, index, syntax),
            Member(base, name) => self.member(base, self.tree.member_name(syntax, name), syntax),
            Literal(_) | Name(_) | Template(..) | Default => Err(self.not_a_value(syntax)),
        }
    }

    #[cold]
    fn not_a_value(&mut self, syntax: tree::ExprId) -> Reported {
        let span = self.span(syntax);
        match self.type_expr(syntax) {
            Ok(_) => self.error(
                Code::WrongKindOfName,
                span,
                format!("`{}` is a type, not a value", self.quote(span)),
            ),
            Err(reported) => reported,
        }
    }

    /// Resolves an expression and loads it if it is a place.
    #[inline]
    pub(super) fn value(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        let operand = self.expr(syntax)?;
        self.load(operand)
    }

    /// Resolves every argument, even after one has failed, and adds them to `operands`.
    pub(super) fn values(&mut self, list: tree::ExprList, operands: &mut Operands) -> Resolved<()> {
        let mut verdict = Ok(());
        for &argument in &self.tree.expr_lists[list] {
            verdict = self.value(argument).map(|operand| operands.push(operand)).and(verdict);
        }
        verdict
    }

    pub(super) fn value_of_type(
        &mut self,
        syntax: tree::ExprId,
        expected: impl Into<Expected>,
    ) -> Resolved<Operand> {
        let operand = self.value(syntax)?;
        self.coerce(operand, expected)
    }

    /// A value that must be an `i32`, a `u32` or an abstract integer.
    pub(super) fn integer(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        let operand = self.value(syntax)?;
        if operand.ty.is_scalar() && operand.ty.is_narrow_integer() {
            return Ok(operand);
        }
        let message = format!("expected `i32` or `u32`, found {}", self.type_of(operand));
        Err(self.error(Code::TypeMismatch, self.span(syntax), message))
    }

    pub(super) fn concrete_integer(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        let operand = self.integer(syntax)?;
        self.concretize(operand)
    }

    fn literal(&mut self, literal: Literal, syntax: tree::ExprId) -> Resolved<Operand> {
        let value = match literal {
            Literal::Bool(value) => Value::bool(value),
            Literal::AbstractInt(value) => Value::int(Scalar::AbstractInt, value),
            Literal::I32(value) => Value::i32(value),
            Literal::U32(value) => Value::u32(value),
            Literal::AbstractFloat(value) => Value::float(Scalar::AbstractFloat, value),
            Literal::F32(value) => Value::float(Scalar::F32, value.into()),
            Literal::I64(value) => {
                self.require(Extension::Int64, self.span(syntax))?;
                Value::int(Scalar::I64, value)
            }
            Literal::U64(value) => {
                self.require(Extension::Int64, self.span(syntax))?;
                Value::int(Scalar::U64, value.cast_signed())
            }
            Literal::F64(value) => {
                self.require(Extension::Float64, self.span(syntax))?;
                Value::float(Scalar::F64, value)
            }
            Literal::F16(value) => {
                self.require(Extension::F16, self.span(syntax))?;
                Value::float(Scalar::F16, value.into())
            }
        };
        Ok(Operand::constant(value, syntax))
    }

    fn name(&mut self, name: Symbol, syntax: tree::ExprId) -> Resolved<Operand> {
        let span = self.span(syntax);
        let (ty, form) = match self.lookup(name, span)? {
            Meaning::Constant(value) => (value.ty, Form::Constant(value)),
            Meaning::Override(id) => {
                let ty = self.program.overrides[id].ty;
                self.facts.overrides.push(id);
                (ty, Form::Deferred(self.function.add_expr(ExprKind::Override(id), ty, span)))
            }
            Meaning::Local(id, root) => {
                let ty = self.function.locals[id].ty;
                (ty, Form::Runtime(self.function.add_expr(ExprKind::Local(id), ty, span), root))
            }
            Meaning::Variable(local) => {
                let ty = self.function.locals[local].ty;
                let id = self.function.add_expr(ExprKind::Variable(local), ty, span);
                let (space, access) = (AddressSpace::Function, Access::ReadWrite);
                (ty, Form::Place(Place { id, space, access, root: Root::Variable(local) }))
            }
            Meaning::Global(global) => {
                let Global { ty, space, access, .. } = self.program.globals[global];
                self.facts.use_global(global, span);
                let id = self.function.add_expr(ExprKind::Global(global), ty, span);
                (ty, Form::Place(Place { id, space, access, root: Root::Global(global) }))
            }
            _ => return Err(self.wrong_kind(name, span, "a value")),
        };
        Ok(Operand { ty, syntax, form })
    }
}
