//! The passes that open every backend's pipeline.

use super::expand_assignments::{expand_compound_assignments, expand_swizzle_assignments};
use super::extensions;
use super::external_textures::split_external_textures;
use super::guard_lanes::guard_lanes;
use super::guard_loops::guard_loops;
use super::opaque_lets::inline_opaque_lets;
use super::rewrite_expressions::{TargetNeeds, rewrite_expressions};
use super::sequence_effects::sequence_effects;
use super::toolkit::Term;
use super::workarounds::work_around_drivers;
use crate::ast::Shader;
use crate::base::BinaryOp;
use crate::diagnostics::Problem;
use crate::options::{Safety, Workaround};

/// Makes the order of evaluation explicit, guards each operation and loop, and avoids the driver's
/// faults, while buffers and stage inputs are still as WGSL has them. `lacks_compound_form` picks
/// each `place op= value` that the target cannot write so.
pub fn run_opening_passes(
    shader: &mut Shader,
    rules: &TargetNeeds,
    lacks_compound_form: impl Fn(Term, BinaryOp, Term) -> bool,
    safety: &Safety,
) -> Result<(), Problem> {
    // The common passes may start with this as well, but may deepen an expression afterwards.
    make_explicit(shader, safety)?;
    shader.apply(expand_swizzle_assignments)?;
    shader.apply(|shader| expand_compound_assignments(shader, lacks_compound_form))?;
    shader.try_apply(split_external_textures)?;
    extensions::lower_before_guards(shader)?;
    shader.apply(|shader| rewrite_expressions(shader, rules, safety))?;
    extensions::lower_after_guards(shader, safety)?;
    if safety.bounds_checks && shader.works_around(Workaround::MissingLanes) {
        shader.apply(guard_lanes)?;
    }
    if safety.loop_guards {
        shader.apply(guard_loops)?;
    }
    work_around_drivers(shader)
}

/// Spells out the order of evaluation, and the variable of each access. Most passes need both.
pub(super) fn make_explicit(shader: &mut Shader, safety: &Safety) -> Result<(), Problem> {
    shader.apply(|shader| sequence_effects(shader, safety))?;
    shader.apply(inline_opaque_lets)
}
