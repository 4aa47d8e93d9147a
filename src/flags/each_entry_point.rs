//! Translates a module for a target whose files hold one entry point each.

use crate::backends::Output;
use crate::diagnostics::Diagnostics;
use crate::module::Module;
use crate::options::{Options, Target, TargetVersion};
use crate::types::Stage;

/// The name, stage and translation of each entry point that `options` choose, and whose stage
/// `is_wanted`.
pub fn compile_each_entry_point(
    module: &Module,
    target: Target,
    options: &Options,
    is_wanted: impl Fn(Stage) -> bool,
) -> Result<Vec<(String, Stage, Output)>, Diagnostics> {
    let is_chosen = |name| options.entry_point.as_ref().is_none_or(|chosen| chosen == name);
    let mut entry_points: Vec<_> =
        module.entry_points().filter(|&(name, _)| is_chosen(name)).collect();
    if entry_points.is_empty() {
        // The library says why there is none.
        module.compile(target, options)?;
    }
    let linked = entry_points.iter().filter(|&&(_, stage)| is_linked(target, stage));
    let shared = shared_versions(module, options, &Vec::from_iter(linked.map(|it| it.0)));
    let own = &options.auto_versions;
    entry_points.retain(|&(_, found)| is_wanted(found));
    // The files are one output, so they share one budget.
    let mut options = options.clone();
    options.budget.get_or_insert(module.default_budget());
    let write = |(name, stage): (&str, _)| {
        options.entry_point = Some(name.to_owned());
        options.auto_versions.clone_from(if is_linked(target, stage) { &shared } else { own });
        let output = module.compile(target, &options)?;
        options.budget = options.budget.map(|left| left - output.work);
        Ok((name.to_owned(), stage, output))
    };
    entry_points.into_iter().map(write).collect()
}

/// Whether such entry points go into one program, which takes only one version.
fn is_linked(target: Target, stage: Stage) -> bool {
    target == Target::Glsl && stage != Stage::Compute
}

/// GLSL's `auto_versions`, from the first that suits all these entry points on.
fn shared_versions(module: &Module, options: &Options, names: &[&str]) -> Vec<TargetVersion> {
    let mut trial = options.clone();
    trial.auto_versions.retain(|version| version.is_of(Target::Glsl));
    trial.budget.get_or_insert(module.default_budget());
    let mut suited = 0;
    for name in names.iter().cycle() {
        if names.len() == 1 || suited == names.len() || trial.auto_versions.len() <= 1 {
            break;
        }
        trial.entry_point = Some((*name).to_owned());
        let Ok(output) = module.compile(Target::Glsl, &trial) else { break };
        trial.budget = trial.budget.map(|left| left - output.work);
        let refused =
            trial.auto_versions.iter().take_while(|&&it| Some(it) != output.version).count();
        trial.auto_versions.drain(..refused);
        suited = if refused == 0 { suited + 1 } else { 1 };
    }
    trial.auto_versions
}
