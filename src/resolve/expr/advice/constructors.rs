//! Advice on constructors that GLSL and HLSL have, and WGSL lacks.

use super::suggest;
use crate::diagnostics::Problem;
use crate::resolve::expr::ExprResolver;
use crate::resolve::expr::call::CallSite;
use crate::resolve::expr::operand::Operand;
use crate::types::{Scalar, Type};

impl ExprResolver<'_> {
    /// Adds GLSL's meaning of a constructor of `ty` that has one operand of another shape.
    pub(in crate::resolve::expr) fn advise_on_constructor(
        &self,
        problem: Problem,
        ty: Type,
        site: CallSite,
        operands: &[Operand],
    ) -> Problem {
        let &[only] = operands else { return problem };
        let (from, text) = (only.ty(), self.atom_text(only.syntax()));
        let (span, callee) = (self.tree.span(site.syntax), self.text_of(site.callee));
        let first = |count: u32| &"xyzw"[..count as usize];
        if from.is_vector() && !ty.is_matrix() && ty.is_numeric() && ty.width() < from.width() {
            let part = format!("{text}.{}", first(ty.width()));
            let fixed =
                if from.scalar() == ty.scalar() { part } else { format!("{callee}({part})") };
            return suggest(problem, "name the components", span, fixed);
        }
        if !ty.is_matrix() || !(from.is_matrix() || from.is_scalar()) {
            return problem;
        }
        let column_type = self.module.spell(ty.column().concrete());
        // What the operand lacks comes from the identity matrix.
        let column = |index: u32| {
            let diagonal = if from.is_scalar() { &*text } else { "1" };
            let lane = |row| if row == index { diagonal } else { "0" }.to_owned();
            let given = if from.is_matrix() && index < from.columns() { from.width() } else { 0 };
            let own = (given > 0).then(|| format!("{text}[{index}]"));
            let lanes: Vec<_> = own.into_iter().chain((given..ty.width()).map(lane)).collect();
            match given {
                _ if given > ty.width() => format!("{}.{}", lanes[0], first(ty.width())),
                _ if given == ty.width() => lanes.concat(),
                _ => format!("{column_type}({})", lanes.join(", ")),
            }
        };
        let fits = from.scalar().zip(ty.scalar()).is_some_and(|(from, to)| from.converts_to(to));
        if !fits || from.has(Scalar::Bool) || !self.may_repeat(only.syntax()) {
            return problem.help("put the operand in a `let`, and list the columns");
        }
        let columns: Vec<_> = (0..ty.columns()).map(column).collect();
        let advice = if from.is_scalar() {
            "list the columns, with it on the diagonal"
        } else {
            "list the columns"
        };
        suggest(problem, advice, span, format!("{callee}({})", columns.join(", ")))
    }

    /// Adds a fix for a vector or an array whose operands mix integers with floats.
    pub(in crate::resolve::expr) fn advise_on_mixed_operands(
        &self,
        problem: Problem,
        site: CallSite,
        operands: &[Operand],
    ) -> Problem {
        let floats = operands.iter().filter_map(|it| it.ty().scalar().filter(|it| it.is_float()));
        let to = floats.max_by_key(|scalar| (!scalar.is_abstract(), scalar.size()));
        let Some(to) = to.map(Scalar::concrete) else { return problem };
        let odd =
            operands.iter().filter(|it| !it.ty().scalar().is_some_and(|it| it.converts_to(to)));
        if odd.clone().count() == 0
            || !odd.clone().all(|it| !it.ty().is_matrix() && self.survives(*it, to))
        {
            return problem;
        }
        let changes =
            odd.map(|it| (it.syntax(), self.converted_text(*it, it.ty().with_scalar(to))));
        self.suggest_within(
            problem,
            "WGSL converts only when asked",
            self.tree.span(site.syntax),
            changes,
        )
    }
}
