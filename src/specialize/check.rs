//! Finds the errors of pipeline creation without making a pipeline, so an override may lack its value.

use std::slice;

use super::{
    binding_counts, charge_for_pipeline, choose_entry_points, device_features, device_limits,
    overrides, specialize_entry_points,
};
use crate::ast::{EntryDeclaration, Program};
use crate::budget::{Budget, Work};
use crate::diagnostics::{ErrorCode, Problem, Severity};
use crate::options::{DeviceFeatures, Options};

/// Gives a warning for each entry point that a missing value keeps from being held to the limits.
pub fn check_pipeline(
    program: &Program,
    options: &Options,
    budget: &Budget,
) -> Result<Vec<Problem>, Problem> {
    overrides::given_values(program, options)?;
    if program.entry_points.is_empty() && options.entry_point.is_none() {
        return Ok(Vec::new());
    }
    let entries = choose_entry_points(program, options.entry_point.as_deref())?;
    let mut options = Options { tolerates_missing_overrides: true, ..options.clone() };
    // Only a translation needs a count to check indices against.
    options.safety.bounds_checks = false;
    let check = |entries| {
        budget.check()?;
        let mut shader = specialize_entry_points(program, entries, &options, budget.remainder())
            .inspect_err(|_| charge_for_pipeline(program, entries, budget))?;
        shader.budget.check()?;
        budget.spend(Work::Unit, shader.budget.spent() as usize, None);
        binding_counts::apply(&mut shader, &options)?;
        device_features::check(&shader, &options)?;
        device_limits::check(&shader, &options.limits)
    };
    let lacks_size =
        |problem: &Problem| problem.0.code == ErrorCode::MissingOverride && !options.keep_overrides;
    match check(entries) {
        Err(problem) if lacks_size(&problem) => {}
        verdict => return verdict.map(|()| Vec::new()),
    }
    let has_limits = !options.limits.is_empty() || options.device.features != DeviceFeatures::all();
    let mut warnings = Vec::new();
    for entry in entries {
        match check(slice::from_ref(entry)) {
            Err(problem) if lacks_size(&problem) => {
                warnings.extend(has_limits.then(|| unchecked(program, entry, problem)))
            }
            verdict => verdict?,
        }
    }
    Ok(warnings)
}

fn unchecked(program: &Program, entry: &EntryDeclaration, mut cause: Problem) -> Problem {
    let name = program.names.text(program.functions[entry.function].name);
    cause.0.message = format!(
        "`{name}` is not held to the limits, as a size depends on an override with no value"
    );
    cause.severity(Severity::Warning)
}
