//! What WGSL does without being asked: loads, and conversions of abstract values.

use wgslc_syntax::tree;

use super::ExprResolver;
use super::operand::{Operand, OperandForm};
use crate::ast::{Expr, ExprKind};
use crate::diagnostics::{ErrorCode, Problem};
use crate::eval::{Operation, convert_literal};
use crate::resolve::state::why_not_constructible;
use crate::resolve::{Reported, Resolved};
use crate::types::{Access, Contents, Predeclared, Scalar, Type, TypeKind};

/// The type that an expression must have, and the declaration's text that says so.
#[derive(Clone, Copy)]
pub struct ExpectedType {
    pub ty: Type,
    pub written: Option<tree::ExprId>,
}

impl From<Type> for ExpectedType {
    fn from(ty: Type) -> Self {
        Self { ty, written: None }
    }
}

impl ExprResolver<'_> {
    /// The load rule: a place gives the value stored in it.
    #[inline(always)]
    pub(super) fn load(&mut self, operand: Operand) -> Resolved<Operand> {
        if operand.is_place() { self.load_place(operand) } else { Ok(operand) }
    }

    #[inline(never)]
    fn load_place(&mut self, operand: Operand) -> Resolved<Operand> {
        let (place, ty, syntax) = (operand.node(), operand.ty(), operand.syntax());
        if !ty.is_numeric() {
            self.check_loadable(operand)?;
        }
        if self.module.has_pointer_parameters {
            self.note_access(place, self.space_of(place), Access::Read, syntax);
        }
        let exprs = &mut self.function.exprs;
        // Several components are no place that a target can load: load the vector instead.
        if ty.is_vector()
            && let ExprKind::Swizzle(vector, swizzle) = exprs[place].kind
        {
            exprs[place] = Expr { kind: ExprKind::Load(vector), ..exprs[vector] };
            return Ok(self.add_as(
                OperandForm::Runtime,
                ExprKind::Swizzle(place, swizzle),
                ty,
                syntax,
            ));
        }
        Ok(self.add_as(OperandForm::Runtime, ExprKind::Load(place), ty, syntax))
    }

    #[inline(never)]
    fn check_loadable(&mut self, operand: Operand) -> Resolved<()> {
        let (info, span) =
            (self.module.program.types.info(operand.ty()), self.tree.span(operand.syntax()));
        if info.is_constructible() {
            return self.module.check_value_size(operand.ty(), span);
        }
        if self.module.program.types.is_handle_value(operand.ty()) {
            return Ok(());
        }
        let message = format!("a value of type {} cannot be loaded", self.type_of(operand));
        let problem = Problem::error(ErrorCode::NotConstructible, span, message)
            .note(why_not_constructible(info));
        Err(self.module.report(self.advise_on_load(problem, operand)))
    }

    /// Whether WGSL converts a value of type `from` to `to` without being asked.
    #[inline]
    pub(super) fn converts(&self, from: Type, to: Type) -> bool {
        if from.is_numeric() {
            from.converts_to(to)
        } else {
            from == to || self.parts_convert(from, to)
        }
    }

    fn parts_convert(&self, from: Type, to: Type) -> bool {
        let types = &self.module.program.types;
        match (types.kind(from), types.kind(to)) {
            (
                TypeKind::Array { element: from, count },
                TypeKind::Array { element: to, count: to_count },
            ) => count == to_count && self.converts(from, to),
            (TypeKind::Struct(from), TypeKind::Struct(to)) => {
                match (types.structure(from).predeclared, types.structure(to).predeclared) {
                    (Some(Predeclared::Frexp(from)), Some(Predeclared::Frexp(to)))
                    | (Some(Predeclared::Modf(from)), Some(Predeclared::Modf(to))) => {
                        self.converts(from, to)
                    }
                    _ => false,
                }
            }
            _ => false,
        }
    }

    /// The best type that all `operands` convert to, or else the first that does not fit.
    pub fn common_type(&self, first: Type, operands: &[Operand]) -> Result<Type, Operand> {
        operands.iter().try_fold(first, |common, &operand| match operand.ty() {
            ty if self.converts(ty, common) => Ok(common),
            ty if self.converts(common, ty) => Ok(ty),
            _ => Err(operand),
        })
    }

    pub fn concrete_type(&mut self, ty: Type) -> Type {
        if ty.is_numeric() {
            return ty.concrete();
        }
        let types = &mut self.module.program.types;
        match types.kind(ty) {
            TypeKind::Array { element, count } if types.holds(element, Contents::ABSTRACT) => {
                let element = self.concrete_type(element);
                self.module.program.types.array(element, count)
            }
            TypeKind::Struct(id) if types.holds(ty, Contents::ABSTRACT) => {
                match types.structure(id).predeclared {
                    Some(Predeclared::Frexp(of)) => {
                        types.predeclared(Predeclared::Frexp(of.with_scalar(Scalar::F32)))
                    }
                    Some(Predeclared::Modf(of)) => {
                        types.predeclared(Predeclared::Modf(of.with_scalar(Scalar::F32)))
                    }
                    _ => ty,
                }
            }
            _ => ty,
        }
    }

    /// Gives an abstract value its default concrete type.
    #[inline]
    pub(super) fn concretize(&mut self, operand: Operand) -> Resolved<Operand> {
        if operand.is_constant() { self.concretize_constant(operand) } else { Ok(operand) }
    }

    fn concretize_constant(&mut self, operand: Operand) -> Resolved<Operand> {
        let ty = self.concrete_type(operand.ty());
        if self.module.options.lenient && ty != operand.ty() {
            return self.concretize_as_naga_does(operand, ty);
        }
        self.convert(operand, ty)
    }

    /// Converts a value to a type that it is known to convert to.
    #[inline]
    pub fn convert(&mut self, operand: Operand, ty: Type) -> Resolved<Operand> {
        if operand.ty() == ty { Ok(operand) } else { self.convert_changing(operand, ty) }
    }

    #[inline(never)]
    fn convert_changing(&mut self, operand: Operand, ty: Type) -> Resolved<Operand> {
        if let Some(value) = operand.as_constant().and_then(|value| convert_literal(value, ty))
            && self.evaluating
            && self.module.trace.is_none()
        {
            return Ok(Operand::constant(value, operand.syntax()));
        }
        self.operation(Operation::Convert, &[operand], ty, operand.syntax())
    }

    /// Converts a value to the type that its context expects.
    #[inline]
    pub fn coerce(
        &mut self,
        operand: Operand,
        expected: impl Into<ExpectedType>,
    ) -> Resolved<Operand> {
        let expected = expected.into();
        match operand.ty() {
            ty if ty == expected.ty => Ok(operand),
            ty if self.converts(ty, expected.ty) => self.convert_changing(operand, expected.ty),
            _ => Err(self.mismatch(operand, expected)),
        }
    }

    #[cold]
    pub fn mismatch(&mut self, found: Operand, expected: ExpectedType) -> Reported {
        let span = self.tree.span(found.syntax());
        let message = format!(
            "expected {}, found {}",
            self.module.describe(expected.ty, expected.written),
            self.type_of(found)
        );
        let problem = Problem::error(ErrorCode::TypeMismatch, span, message).label(
            expected.written.map(|written| self.tree.span(written)),
            "expected because of this",
        );
        self.module.report(self.advise_on_mismatch(problem, found, expected))
    }
}
