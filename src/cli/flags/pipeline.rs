//! The flags that say which pipeline is made.

use clap::Args;
use wgslc::Options;

#[derive(Args)]
pub struct PipelineFlags {
    /// Translate only this entry point
    #[arg(long, value_name = "NAME")]
    entry_point: Option<String>,

    /// Give an override, by name or @id, a number, `true` or `false` (repeatable)
    #[arg(long = "override", value_name = "NAME=VALUE", value_parser = override_value)]
    overrides: Vec<(String, f64)>,

    /// Keep the other overrides as SPIR-V specialization constants or Metal function constants
    #[arg(long)]
    keep_overrides: bool,
}

impl PipelineFlags {
    pub fn apply(&self, options: &mut Options) {
        options.entry_point = self.entry_point.clone().or(options.entry_point.take());
        options.overrides.extend(self.overrides.iter().cloned());
        options.keep_overrides |= self.keep_overrides;
    }
}

fn override_value(text: &str) -> Result<(String, f64), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    let value = match value {
        "true" => 1.0,
        "false" => 0.0,
        _ => value.parse().map_err(|_| "the value must be a number, `true` or `false`")?,
    };
    Ok((name.to_owned(), value))
}
