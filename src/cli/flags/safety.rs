//! The flags that say which safety measures are off.

use clap::Args;
use wgslc::Options;

#[derive(Args)]
pub struct SafetyFlags {
    /// Do not keep indices and texel addresses within bounds
    #[arg(long)]
    no_bounds_checks: bool,

    /// Do not make every loop end
    #[arg(long)]
    no_loop_guards: bool,

    /// Do not guard integer division, shifts, conversions from floats and signed overflow
    #[arg(long)]
    no_arithmetic_guards: bool,

    /// Do not zero workgroup memory
    #[arg(long)]
    no_workgroup_init: bool,

    /// Allow this much work for checking a shader, and for each output, instead of an amount that
    /// grows with its size
    #[arg(long, value_name = "UNITS")]
    pub budget: Option<u64>,
}

impl SafetyFlags {
    pub fn apply(&self, options: &mut Options) {
        options.safety.bounds_checks &= !self.no_bounds_checks;
        options.safety.loop_guards &= !self.no_loop_guards;
        options.safety.arithmetic_guards &= !self.no_arithmetic_guards;
        options.safety.workgroup_init &= !self.no_workgroup_init;
        options.budget = self.budget.or(options.budget);
    }
}
