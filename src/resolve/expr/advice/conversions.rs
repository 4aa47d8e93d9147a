//! Advice on a value of the wrong type.

use wgslc_syntax::tree;

use super::suggest;
use crate::ast::ExprKind;
use crate::base::{BinaryOp, Span};
use crate::diagnostics::Problem;
use crate::resolve::expr::ExprResolver;
use crate::resolve::expr::conversion::ExpectedType;
use crate::resolve::expr::operand::{Operand, OperandForm};
use crate::resolve::expr::operator::operand_types;
use crate::types::{AddressSpace, Pointer, Scalar, Type, Value};

const ONLY_WHEN_ASKED: &str = "WGSL converts only when asked";

/// Whether a `from` is the same number as a `to`, rounding apart, whatever its value.
fn widens(from: Scalar, to: Scalar) -> bool {
    match () {
        () if from.converts_to(to) => true,
        () if from == Scalar::Bool || to == Scalar::Bool => from == Scalar::Bool,
        () if to.is_float() => !from.is_float() || from.size() < to.size(),
        () if from.is_float() || to.is_abstract() => false,
        () => from.size() < to.size() && (from.is_unsigned_integer() || to.is_signed_integer()),
    }
}

impl ExprResolver<'_> {
    /// Whether `operand` is the same number once it is converted to `scalar`.
    pub(super) fn survives(&self, operand: Operand, scalar: Scalar) -> bool {
        let is_whole = |lane: Value| {
            let (least, greatest) = scalar.integer_limits();
            match lane.ty.is_float() {
                true => {
                    let number = lane.as_float();
                    number.fract() == 0.0 && (least as f64..greatest as f64).contains(&number)
                }
                false => (least..=greatest).contains(&lane.as_exact_int()),
            }
        };
        match operand.as_constant() {
            Some(value) if scalar.is_integer() && !value.ty.is_matrix() => {
                self.module.program.constants.lanes(value).all(is_whole)
            }
            _ => operand.ty().scalar().is_some_and(|from| widens(from, scalar)),
        }
    }

    /// Adds what to do about operands that `op` does not take, if anything is known. In a compound
    /// assignment, `left` is a place.
    pub(in crate::resolve::expr) fn advise_on_operands(
        &self,
        problem: Problem,
        op: BinaryOp,
        [left, right]: [Operand; 2],
        span: Span,
    ) -> Problem {
        if self.as_pointer(left).or(self.as_pointer(right)).is_some() {
            return problem.help("dereference the pointer with `*`");
        }
        let (Some(left_scalar), Some(right_scalar)) = (left.ty().scalar(), right.ty().scalar())
        else {
            return problem;
        };
        let is_assigned = left.is_place();
        // Tries the operands with these components, splatted if the operator needs that.
        let attempt = |scalars: [Scalar; 2]| {
            let types = [left.ty().with_scalar(scalars[0]), right.ty().with_scalar(scalars[1])];
            let width = left.ty().width().max(right.ty().width());
            let splatted = types.map(|ty| if ty.is_scalar() { ty.with_width(width) } else { ty });
            let has_matrix = left.ty().is_matrix() || right.ty().is_matrix();
            let mut choices = [types, splatted].into_iter().take(if has_matrix { 1 } else { 2 });
            let types = choices.find(|&[left, right]| operand_types(op, left, right).is_some())?;
            let changes = [left, right].into_iter().zip(types);
            let changes = changes.filter(|(operand, ty)| !operand.ty().converts_to(*ty));
            let changes = changes.map(|(it, ty)| (it.syntax(), self.converted_text(it, ty)));
            (!is_assigned || types[0] == left.ty()).then(|| changes.collect::<Vec<_>>())
        };
        // A float is never made an integer: `n / 2.0` was not meant to round.
        let keeps =
            |it: Operand, to: Scalar| self.survives(it, to) && it.ty().is_float() <= to.is_float();
        let is_logical = left_scalar == Scalar::Bool || right_scalar == Scalar::Bool;
        let changes = match () {
            () if op.is_shift() => attempt([left_scalar, Scalar::U32])
                .filter(|_| right.as_constant().is_none() || self.survives(right, Scalar::U32))
                .filter(|_| right.ty().is_integer()),
            () if op.short_circuits() => attempt([Scalar::Bool; 2]),
            () if op.is_bitwise() && is_logical && left_scalar != right_scalar => None,
            () if let Some(common) = left_scalar.common(right_scalar) => attempt([common; 2]),
            () => [(right, left_scalar), (left, right_scalar)]
                .into_iter()
                .filter(|&(operand, to)| to != Scalar::Bool && keeps(operand, to.concrete()))
                .find_map(|(_, to)| attempt([to.concrete(); 2])),
        };
        match changes.filter(|changes| !changes.is_empty()) {
            Some(changes) => self.suggest_within(problem, ONLY_WHEN_ASKED, span, changes),
            None => match self.choice_of_operands(op, left, right) {
                Some(help) => problem.help(help),
                None => problem,
            },
        }
    }

    /// The ways to mend operands where only their author can choose.
    fn choice_of_operands(&self, op: BinaryOp, left: Operand, right: Operand) -> Option<String> {
        let quote = |it: Operand| self.module.quote(self.tree.span(it.syntax()));
        let spell = |ty: Type| self.module.spell(ty.concrete());
        let (first, second, sign) = (quote(left), quote(right), op.spelling());
        let short_vector = match (left.ty().is_matrix(), right.ty().is_matrix()) {
            (true, false) if left.ty().columns() == right.ty().width() + 1 => Some(right),
            (false, true) if right.ty().width() == left.ty().width() + 1 => Some(left),
            _ => None,
        };
        let as_other =
            |it: Operand, other: Operand| Some(it.ty().with_scalar(other.ty().scalar()?));
        let fits_converted = operand_types(op, as_other(left, right)?, right.ty()).is_some();
        Some(match short_vector.filter(|it| op == BinaryOp::Multiply && it.ty().is_vector()) {
            Some(vector) => {
                let (ty, text) =
                    (spell(vector.ty().with_width(vector.ty().width() + 1)), quote(vector));
                format!(
                    "write `{ty}({text}, 1.0)` for a position, or `{ty}({text}, 0.0)` for a direction"
                )
            }
            None if op == BinaryOp::Divide && left.ty().is_matrix() && right.ty().is_scalar() => {
                "multiply by the reciprocal, as in `m * (1.0 / s)`".to_owned()
            }
            None if op.is_shift() || !fits_converted => return None,
            None if left.ty().is_integer() && right.ty().is_float() => {
                let (whole, real) = (spell(left.ty()), spell(as_other(left, right)?));
                format!(
                    "make `{first}` a float, or round the result toward zero: \
                     `{first} = {whole}({real}({first}) {sign} {})`",
                    self.atom_text(right.syntax()).split_whitespace().collect::<Vec<_>>().join(" ")
                )
            }
            None if left.ty().is_integer() && right.ty().is_integer() => format!(
                "convert the one whose values fit the other type: `{}({first})` or `{}({second})`",
                spell(as_other(left, right)?),
                spell(as_other(right, left)?)
            ),
            None => return None,
        })
    }

    /// Adds what to do about `found`, which is not of the `expected` type, if anything is known.
    pub(in crate::resolve::expr) fn advise_on_mismatch(
        &self,
        problem: Problem,
        found: Operand,
        expected: ExpectedType,
    ) -> Problem {
        let (span, types, ty) =
            (self.tree.span(found.syntax()), &self.module.program.types, expected.ty);
        if let Some(pointer) = types.as_pointer(ty).filter(|pointer| pointer.store == found.ty()) {
            return match self.pointer_to(found) {
                Some(own) if own == pointer => {
                    suggest(problem, "take its address", span, self.address_text(found.syntax()))
                }
                _ => problem.help(format!(
                    "only a `var` in the `{}` address space has such an address",
                    pointer.space.into_str()
                )),
            };
        }
        if types.as_pointer(found.ty()).is_some_and(|pointer| pointer.store == ty) {
            return match self.tree.exprs[found.syntax()].kind {
                tree::ExprKind::AddressOf(place) => {
                    suggest(problem, "pass the value", span, self.text_of(place).to_owned())
                }
                _ => suggest(
                    problem,
                    "dereference it",
                    span,
                    format!("*{}", self.text_of(found.syntax())),
                ),
            };
        }
        let (Some(from), Some(to)) = (found.ty().scalar(), ty.scalar().map(Scalar::concrete))
        else {
            return problem;
        };
        if ty == Type::BOOL && found.ty().is_vector() && from == Scalar::Bool {
            return problem.help("ask whether `all(...)` or `any(...)` of its components hold");
        }
        let is_splat = ty.is_vector() && found.ty().is_scalar();
        if found.ty().with_scalar(to) != ty.concrete() && !is_splat {
            return problem;
        }
        let fixed = match expected.written.map(|written| self.tree.exprs[written]) {
            Some(tree::Expr { kind: tree::ExprKind::Name(_), span }) if !is_splat => {
                let value = self.text_of(self.tree.unparenthesized(found.syntax()));
                format!("{}({value})", self.module.text(span))
            }
            _ => self.converted_text(found, ty),
        };
        // The context has asked for this type, so a change of sign or of precision is what is meant.
        let is_alike = match (from.is_float(), to.is_float()) {
            (false, false) => found.as_constant().is_none() && from.size() == to.size(),
            (from, to) => from && to && found.as_constant().is_none(),
        };
        if to == Scalar::Bool || is_alike || self.survives(found, to) {
            return suggest(problem, "convert it", span, fixed);
        }
        let loss =
            if from.is_float() && !to.is_float() { "drop its fraction" } else { "change it" };
        let ty = self.module.spell(ty.concrete());
        problem
            .help(format!("`{ty}(...)` would {loss}: write that, or change the type that it needs"))
    }

    /// The type of `&operand`, if that has been loaded from a place that has an address.
    pub(super) fn pointer_to(&self, operand: Operand) -> Option<Pointer> {
        let (exprs, program) = (&self.function.exprs, &self.module.program);
        let id = (operand.form() == OperandForm::Runtime).then(|| operand.node())?;
        let ExprKind::Load(place) = exprs[id].kind else { return None };
        if exprs[place].kind.base().is_some_and(|base| exprs[base].ty.is_vector()) {
            return None;
        }
        let (space, access) = match exprs[exprs.root(place)].kind {
            ExprKind::Global(id) => (program.globals[id].space, program.globals[id].access),
            ExprKind::Deref(id) => {
                program.types.as_pointer(exprs[id].ty).map(|it| (it.space, it.access))?
            }
            _ => (AddressSpace::Function, AddressSpace::Function.default_access()),
        };
        Some(Pointer { space, access, store: operand.ty() })
    }
}
