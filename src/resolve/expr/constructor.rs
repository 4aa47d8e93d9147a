//! Value constructors: zero values, conversions and composites.

use super::ExprResolver;
use super::call::CallSite;
use super::operand::{Operand, OperandList};
use crate::diagnostics::{ErrorCode, Problem};
use crate::eval::Operation;
use crate::limits;
use crate::resolve::{Reported, Resolved};
use crate::scope::predeclared::Generator;
use crate::types::{Contents, Count, Scalar, Type, TypeKind, Value};

impl ExprResolver<'_> {
    pub(super) fn constructor(
        &mut self,
        generator: Option<Generator>,
        site: CallSite,
        operands: &mut [Operand],
    ) -> Resolved<Operand> {
        let ty = match generator {
            Some(
                generator
                @ (Generator::Vector { .. } | Generator::Matrix { .. } | Generator::Array),
            ) if site.template.is_empty() => self.inferred_type(generator, site, operands)?,
            _ => self.type_expr(site.callee)?,
        };
        if !ty.is_numeric() {
            self.module.require_constructible(ty, site.callee, "construct")?;
            if self.module.program.types.holds(ty, Contents::SUBGROUP_MATRIX)
                && let Some(matrices) = self.matrix_constructor(ty, site, operands)?
            {
                return Ok(matrices);
            }
        }
        let result = match *operands {
            [] => Operand::constant(Value::zero(ty), site.syntax),
            [only]
                if ty.scalar().is_some_and(|scalar| {
                    only.ty().is_numeric() && only.ty().with_scalar(scalar) == ty
                }) =>
            {
                self.convert(only.at(site.syntax), ty)?
            }
            _ if ty.is_scalar() => {
                return Err(self.invalid_constructor(ty, site, operands, "it converts one scalar"));
            }
            [only] if only.ty().is_vector() && ty.is_vector() => {
                let reason = wrong_width(ty, only.ty().width());
                return Err(self.invalid_constructor(ty, site, operands, &reason));
            }
            _ if ty.is_vector() => self.vector(ty, site, operands)?,
            _ if ty.is_matrix() => self.matrix(ty, site, operands)?,
            _ => self.aggregate(ty, site, operands)?,
        };
        Ok(result.at(site.syntax))
    }

    /// The type of `vec3(...)`, `mat2x2(...)` or `array(...)`.
    fn inferred_type(
        &mut self,
        generator: Generator,
        site: CallSite,
        operands: &[Operand],
    ) -> Resolved<Type> {
        let common_scalar = |least: Option<Scalar>| {
            let mut scalars = operands.iter().map(|operand| operand.ty().scalar());
            let first = least.or_else(|| scalars.next().unwrap_or(Some(Scalar::AbstractInt)))?;
            scalars.try_fold(first, |common, scalar| common.common(scalar?))
        };
        let inferred = match generator {
            Generator::Vector { width } => {
                common_scalar(None).map(|scalar| Type::vector(width, scalar))
            }
            _ if operands.is_empty() => None,
            Generator::Matrix { columns, rows } => common_scalar(Some(Scalar::AbstractFloat))
                .map(|scalar| Type::matrix(columns, rows, scalar)),
            _ => match self.common_type(operands[0].ty(), operands) {
                Ok(element) => Some(self.array_type(
                    element,
                    None,
                    Count::Fixed(operands.len() as u32),
                    self.tree.span(site.syntax),
                )?),
                Err(_) => None,
            },
        };
        inferred.ok_or_else(|| self.cannot_infer(generator, site, operands))
    }

    #[cold]
    fn cannot_infer(
        &mut self,
        generator: Generator,
        site: CallSite,
        operands: &[Operand],
    ) -> Reported {
        let name = self.module.text(site.name);
        let message =
            format!("cannot infer the type of `{name}` from `{}`", self.types_of(operands));
        let help = match generator {
            _ if operands.is_empty() => format!("write the type in full, as `{name}<...>`"),
            Generator::Matrix { .. } => {
                "its arguments must all have one float component type".to_owned()
            }
            Generator::Vector { .. } => "its arguments must all have one component type".to_owned(),
            _ => "its arguments must all have one type".to_owned(),
        };
        let span = self.tree.span(site.syntax);
        let problem = Problem::error(ErrorCode::InvalidConstructor, span, message).help(help);
        self.module.report(self.advise_on_mixed_operands(problem, site, operands))
    }

    fn vector(&mut self, ty: Type, site: CallSite, operands: &mut [Operand]) -> Resolved<Operand> {
        let mut width = 0;
        for operand in operands.iter_mut() {
            let is_part = operand.ty().is_numeric() && !operand.ty().is_matrix();
            let part = ty.with_width(if is_part { operand.ty().width() } else { 1 });
            *operand = self.coerce(*operand, part)?;
            width += part.width();
        }
        match width {
            1 => self.operation(Operation::Splat, operands, ty, site.syntax),
            _ if width == ty.width() => {
                self.operation(Operation::Construct, operands, ty, site.syntax)
            }
            _ => Err(self.invalid_constructor(ty, site, operands, &wrong_width(ty, width))),
        }
    }

    #[inline(never)]
    fn matrix(&mut self, ty: Type, site: CallSite, operands: &mut [Operand]) -> Resolved<Operand> {
        let (columns, rows) = (ty.columns() as usize, ty.width() as usize);
        if operands.len() == columns && !operands[0].ty().is_scalar() {
            return self.aggregate(ty, site, operands);
        }
        if operands.len() != columns * rows {
            let reason = format!(
                "it needs {columns} column vectors, {} scalars, or a matrix of its shape",
                columns * rows
            );
            return Err(self.invalid_constructor(ty, site, operands, &reason));
        }
        let mut vectors = OperandList::new();
        for scalars in operands.chunks_mut(rows) {
            vectors.push(self.aggregate(ty.column(), site, scalars)?);
        }
        self.aggregate(ty, site, &mut vectors)
    }

    /// A composite from exactly its members or elements.
    #[inline(never)]
    fn aggregate(
        &mut self,
        ty: Type,
        site: CallSite,
        operands: &mut [Operand],
    ) -> Resolved<Operand> {
        let types = &self.module.program.types;
        let declared = match types.kind(ty) {
            TypeKind::Struct(id) => types.structure(id).name.span(),
            _ => None,
        };
        self.check_argument_count(site, types.part_count(ty) as usize, operands.len(), declared)?;
        self.module.enforce(limits::CONSTRUCTOR_ARGUMENTS.check(operands.len(), site.name))?;
        let mut verdict = Ok(());
        for (index, operand) in (0..).zip(operands.iter_mut()) {
            let part = self.module.program.types.part(ty, index);
            verdict = self.coerce(*operand, part).map(|coerced| *operand = coerced).and(verdict);
        }
        verdict?;
        self.operation(Operation::Construct, operands, ty, site.syntax)
    }

    #[cold]
    pub(super) fn invalid_constructor(
        &mut self,
        ty: Type,
        site: CallSite,
        operands: &[Operand],
        reason: &str,
    ) -> Reported {
        let message = format!(
            "cannot construct {} from `{}`",
            self.module.describe(ty, Some(site.callee)),
            self.types_of(operands)
        );
        let span = self.tree.span(site.syntax);
        let problem = Problem::error(ErrorCode::InvalidConstructor, span, message).note(reason);
        self.module.report(self.advise_on_constructor(problem, ty, site, operands))
    }
}

fn wrong_width(vector: Type, given: u32) -> String {
    format!("it needs {} components, or one for all, but is given {given}", vector.width())
}
