//! Calls of builtin functions. The table chooses the overload, except where a template list does.

use super::ExprResolver;
use super::call::CallSite;
use super::operand::{Operand, OperandForm};
use crate::ast::ExprKind;
use crate::base::Extension;
use crate::builtins::{self, Builtin, Family, MOST_ARGUMENTS, Uniformity};
use crate::diagnostics::{ErrorCode, Problem};
use crate::eval::Operation;
use crate::resolve::state::count_of;
use crate::resolve::{Reported, Resolved};
use crate::types::{Contents, Scalar, Type, Value};

impl ExprResolver<'_> {
    #[inline(never)]
    pub(super) fn builtin_call(
        &mut self,
        builtin: Builtin,
        site: CallSite,
        operands: &mut [Operand],
    ) -> Resolved<Operand> {
        if matches!(builtin, Builtin::BufferView | Builtin::BufferArrayView) {
            return self.buffer_view(builtin, site, operands);
        }
        let row = builtin.row();
        if row.family == Family::SubgroupMatrix {
            return self.matrix_call(builtin, site, operands);
        }
        self.no_template(site.name, site.template)?;
        let (mut types, mut all_constant) = ([Type::VOID; MOST_ARGUMENTS], true);
        for (ty, operand) in types.iter_mut().zip(&*operands) {
            *ty = operand.ty();
            all_constant &= operand.is_constant();
        }
        let resolve =
            |types| builtins::resolve(&mut self.module.program.types, builtin, types, all_constant);
        let Some(signature) = &types.get(..operands.len()).and_then(resolve) else {
            return self.unmatched_call(builtin, site, operands);
        };
        for (position, operand) in operands.iter_mut().enumerate() {
            *operand = self.convert(*operand, signature.parameters[position])?;
            if signature.constant_parameters >> position & 1 != 0 && !operand.is_constant() {
                let what = format!("this argument of `{}`", builtin.into_str());
                self.require_constant(*operand, &what)?;
            }
        }
        if row.family != Family::Value {
            self.note_builtin(builtin, site, operands);
        }
        self.operation(Operation::Builtin(builtin), operands, signature.result, site.syntax)
    }

    /// Records what the analyses must know of a builtin that is not a pure function of its operands.
    fn note_builtin(&mut self, builtin: Builtin, site: CallSite, operands: &[Operand]) {
        let row = builtin.row();
        self.facts.may_diverge |= match row.uniformity {
            Uniformity::Transparent | Uniformity::Varying | Uniformity::TexelLoad => false,
            Uniformity::Derivative | Uniformity::Reduction | Uniformity::Exchange => {
                self.is_conditional
            }
            Uniformity::Barrier => self.is_conditional || !operands.is_empty(),
            Uniformity::RelativeExchange | Uniformity::Matrix => true,
        };
        let is_for_any_stage = match row.family {
            Family::Subgroup => self.module.has(Extension::SubgroupVertexStage),
            // The warning at the resource that this writes is enough.
            Family::Atomic | Family::Texture => row.has_effects && self.module.options.lenient,
            _ => false,
        };
        if !is_for_any_stage {
            self.facts.restrict(row.stages, self.tree.span(site.syntax), builtin.into_str());
        }
        self.function.has_effects |= row.has_effects;
        if let Some(access) = row.pointer_access {
            self.note_access_through(operands[0], access, site.syntax);
        }
    }

    /// A call that fits no overload, though naga may accept it.
    #[cold]
    fn unmatched_call(
        &mut self,
        builtin: Builtin,
        site: CallSite,
        operands: &mut [Operand],
    ) -> Resolved<Operand> {
        if builtin == Builtin::TextureGather && self.tolerates_depth_component(operands) {
            return self.builtin_call(builtin, site, &mut operands[1..]);
        }
        if builtin == Builtin::SubgroupBallot && self.tolerates_bare_ballot(site, operands) {
            let all = Operand::constant(Value::bool(true), site.syntax);
            return self.builtin_call(builtin, site, &mut [all]);
        }
        if builtin == Builtin::SubgroupBallot && operands.is_empty() {
            let predicate = self.default_predicate(site.syntax)?;
            return self.builtin_call(builtin, site, &mut [predicate]);
        }
        Err(self.no_overload(builtin, site, operands))
    }

    fn no_overload(&mut self, builtin: Builtin, site: CallSite, operands: &[Operand]) -> Reported {
        const MOST_SHOWN: usize = 4;
        if self.module.is_saturated() {
            return Reported;
        }
        let message =
            format!("no overload of `{}` takes `{}`", builtin.into_str(), self.types_of(operands));
        let problem =
            Problem::error(ErrorCode::NoMatchingOverload, self.tree.span(site.syntax), message);
        let problem = match self.advise_on_overload(problem, builtin, site, operands) {
            Ok(advised) => return self.module.report(advised),
            Err(problem) => problem,
        };
        let types = &Vec::from_iter(operands.iter().map(|operand| operand.ty()))[..];
        let candidates = builtins::nearest_candidates(
            &self.module.program.types,
            self.module.program.extensions,
            builtin,
            types,
        );
        let heading = match candidates.len() {
            1 => "its signature is".to_owned(),
            ..=MOST_SHOWN => "its overloads are".to_owned(),
            all => format!("the nearest of its {} are", count_of(all, "overload")),
        };
        let shown = candidates
            .iter()
            .take(MOST_SHOWN)
            .fold(heading + ":", |note, candidate| note + "\n  " + candidate);
        let problem = problem.note(shown);
        let narrowed: Vec<_> = types.iter().copied().map(narrowed).collect();
        let fits_narrowed =
            builtins::resolve(&mut self.module.program.types, builtin, &narrowed, false);
        self.module.report(match fits_narrowed.filter(|_| narrowed != types) {
            Some(_) => problem.help("it takes no 64-bit value there; convert to 32 bits first"),
            None => problem,
        })
    }

    #[inline(never)]
    pub(super) fn bitcast(&mut self, site: CallSite, operands: &[Operand]) -> Resolved<Operand> {
        let [written] = self.template_arguments(site.name, site.template, "bitcast<type>")?;
        let target = self.type_expr(written)?;
        self.check_argument_count(site, 1, operands.len(), None)?;
        let operand = operands[0];
        let Some(source) = self.bitcast_source(operand, target) else {
            let message = format!(
                "cannot `bitcast` {} to {}",
                self.type_of(operand),
                self.module.describe(target, Some(written))
            );
            let problem =
                Problem::error(ErrorCode::NoMatchingOverload, self.tree.span(site.syntax), message);
            return Err(self.module.report(
                problem.note("both must be numeric scalars or vectors of the same size in bits"),
            ));
        };
        let operand = self.convert(operand, source)?;
        if source == target {
            return Ok(operand.at(site.syntax));
        }
        self.operation(Operation::Bitcast, &[operand], target, site.syntax)
    }

    /// The best concrete type that `operand` converts to and that has the size of `target`.
    fn bitcast_source(&self, operand: Operand, target: Type) -> Option<Type> {
        let (constant, operand) = (operand.as_constant(), operand.ty());
        if !operand.is_number() || !target.is_number() {
            return None;
        }
        // The specification makes a negative value an error here, but Chrome takes it as an `i32`.
        let is_natural =
            |value| self.module.program.constants.lanes(value).all(|lane| lane.as_int() >= 0);
        if operand.has(Scalar::AbstractInt)
            && operand.with_scalar(Scalar::U32) == target
            && constant.is_some_and(is_natural)
        {
            return Some(target);
        }
        let size = |ty: Type| ty.width() * ty.bit_width();
        if operand == operand.concrete() {
            return (size(operand) == size(target)).then_some(operand);
        }
        use Scalar::{F16, F32, F64, I16, I32, I64, U16, U32, U64};
        [I32, U32, F32, F16, I64, U64, F64, I16, U16]
            .into_iter()
            .filter(|scalar| scalar.extension().is_none_or(|needed| self.module.has(needed)))
            .map(|scalar| operand.with_scalar(scalar))
            .find(|&source| self.converts(operand, source) && size(source) == size(target))
    }

    #[inline(never)]
    fn buffer_view(
        &mut self,
        builtin: Builtin,
        site: CallSite,
        operands: &mut [Operand],
    ) -> Resolved<Operand> {
        let (is_array_view, name) = (builtin == Builtin::BufferArrayView, builtin.into_str());
        let [written] =
            self.template_arguments(site.name, site.template, &format!("{name}<type>"))?;
        let viewed = self.type_expr(written)?;
        self.check_argument_count(site, 2 + usize::from(is_array_view), operands.len(), None)?;

        let types = &self.module.program.types;
        let buffer = types
            .as_pointer(operands[0].ty())
            .filter(|pointer| types.holds(pointer.store, Contents::BUFFER));
        let are_integers = operands[1..]
            .iter()
            .all(|operand| operand.ty().is_scalar() && operand.ty().is_standard_integer());
        let Some(buffer) = buffer.filter(|_| are_integers) else {
            let message = format!("no overload of `{name}` takes `{}`", self.types_of(operands));
            let sizes = if is_array_view { "an offset and a size" } else { "an offset" };
            let problem =
                Problem::error(ErrorCode::NoMatchingOverload, self.tree.span(site.syntax), message);
            return Err(self.module.report(problem.note(format!(
                "it takes a pointer to a `buffer`, then {sizes} of type `i32` or `u32`"
            ))));
        };
        self.module.check_viewed_type(viewed, written, buffer.space, is_array_view)?;
        for operand in &mut operands[1..] {
            *operand = self.concretize(*operand)?;
        }
        let ty = self.module.program.types.pointer(buffer.space, buffer.access, viewed);
        self.check_known(Operation::Builtin(builtin), operands, ty, site.syntax)?;
        let args = self.emit_list(operands);
        Ok(self.add_as(OperandForm::Runtime, ExprKind::Builtin(builtin, args), ty, site.syntax))
    }
}

/// `ty` with 32-bit components in place of 64-bit ones.
fn narrowed(ty: Type) -> Type {
    match ty.scalar() {
        Some(Scalar::I64) => ty.with_scalar(Scalar::I32),
        Some(Scalar::U64) => ty.with_scalar(Scalar::U32),
        Some(Scalar::F64) => ty.with_scalar(Scalar::F32),
        _ => ty,
    }
}
