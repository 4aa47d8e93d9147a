//! Advice on sampling outside a fragment shader, where no derivatives choose the level.

use super::facts::Restriction;
use crate::ast::{ExprId, ExprKind, Exprs, Function, Program};
use crate::base::Span;
use crate::builtins::Builtin;
use crate::diagnostics::Problem;
use crate::types::Name;

/// Adds the builtin that takes a level, if the restricted one samples. Only in an `entry_point` is
/// that a fix, since a fragment shader may call any other function too.
pub fn with_explicit_level(
    problem: Problem,
    program: &Program,
    &Restriction { span, what, .. }: &Restriction,
    entry_point: Option<&Function>,
) -> Problem {
    let name = Span::new(span.start, span.start + what.len() as u32);
    let (explicit, level) = match what.parse() {
        Ok(Builtin::TextureSample) => ("textureSampleLevel", ", 0"),
        Ok(Builtin::TextureSampleCompare) => ("textureSampleCompareLevel", ""),
        Ok(Builtin::TextureSampleBias) => {
            return problem.help("choose the level yourself, with `textureSampleLevel`");
        }
        _ => return problem,
    };
    let problem = problem.help(match level {
        "" => format!("`{explicit}` samples level 0 in any stage"),
        _ => format!("name the level: `{explicit}(texture, sampler, coordinates, 0)`"),
    });
    let call = program.names.text(Name::Declared(span));
    let arguments = call.strip_suffix(')').unwrap_or(call).trim_end().trim_end_matches(',');
    if call.contains("//") || entry_point.is_none_or(|it| has_offset(&it.exprs, span)) {
        return problem;
    }
    problem.replace(name, explicit).insert(span.start + arguments.len() as u32, level)
}

/// Whether the call at `span` ends with an offset, which a level would have to come before.
fn has_offset(exprs: &Exprs, span: Span) -> bool {
    let is_offset = |&last: &ExprId| exprs[last].ty.is_vector() && exprs[last].ty.is_integer();
    exprs.nodes.items().iter().any(|expr| match expr.kind {
        ExprKind::Builtin(_, args) => {
            expr.span == span && exprs[args].last().is_some_and(is_offset)
        }
        _ => false,
    })
}
