//! The flags that say which pipeline is made.

use clap::Args;
use strum::{VariantArray, VariantNames};
use wgslc::{DeviceLimit, DeviceLimits, Options};

use super::override_value::OverrideValue;

#[derive(Args)]
pub struct PipelineFlags {
    /// Translate only this entry point
    #[arg(long, value_name = "NAME")]
    entry_point: Option<String>,

    /// Give an override, by name or @id, a number, `true` or `false` (repeatable)
    #[arg(long = "override", value_name = "NAME=VALUE", value_parser = override_value)]
    overrides: Vec<(String, OverrideValue)>,

    /// Keep the other overrides as SPIR-V specialization constants or Metal function constants
    #[arg(long)]
    keep_overrides: bool,

    /// Hold the shader to WebGPU's default limits, where --limit is silent
    #[arg(long)]
    webgpu_limits: bool,

    /// Hold the shader to a limit of the device, by WebGPU's name for it (repeatable)
    #[arg(long, value_name = "NAME=N", value_parser = limit_value)]
    limit: Vec<(DeviceLimit, u64)>,
}

impl PipelineFlags {
    pub fn apply(&self, options: &mut Options) {
        options.entry_point = self.entry_point.clone().or(options.entry_point.take());
        for (key, value) in &self.overrides {
            options.overrides.insert(key.clone(), value.nearest);
            options.integer_overrides.remove(key);
            options.integer_overrides.extend(value.whole.map(|whole| (key.clone(), whole)));
        }
        options.keep_overrides |= self.keep_overrides;
        if self.webgpu_limits {
            let defaults = DeviceLimits::webgpu();
            for &limit in <DeviceLimit as VariantArray>::VARIANTS {
                // An earlier set of flags may have had `--limit`.
                if let (None, Some(most)) = (options.limits.get(limit), defaults.get(limit)) {
                    options.limits.set(limit, most);
                }
            }
        }
        self.limit.iter().for_each(|&(limit, most)| options.limits.set(limit, most));
    }
}

fn limit_value(text: &str) -> Result<(DeviceLimit, u64), String> {
    let (name, most) = text.split_once('=').ok_or("expected NAME=N, as in maxBindGroups=4")?;
    let names = <DeviceLimit as VariantNames>::VARIANTS;
    let unknown = |_| format!("the limits are {}", names.join(", "));
    let most = most.parse().map_err(|_| "a limit must be a whole number")?;
    Ok((name.parse().map_err(unknown)?, most))
}

fn override_value(text: &str) -> Result<(String, OverrideValue), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    Ok((name.to_owned(), OverrideValue::parse(value)?))
}
