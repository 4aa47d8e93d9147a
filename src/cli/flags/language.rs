//! The flags that say how a module is checked.

use std::str::FromStr;

use clap::Args;
use strum::VariantNames;
use wgslc::{Binding, Extension, Extensions, ModuleOptions, Rule, Severity};

use super::slots::binding;

#[derive(Args)]
pub struct LanguageFlags {
    /// Turn an extension on without its `enable` directive (repeatable)
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = extension)]
    enable: Vec<Extension>,

    /// Allow only these enable-extensions and language extensions, or `none`
    #[arg(long, value_name = "NAME,...", value_parser = extensions)]
    allow_extensions: Option<Extensions>,

    /// Give a diagnostic rule the default severity error, warning, info or off (repeatable)
    #[arg(long, value_name = "RULE=SEVERITY", value_parser = default_severity)]
    severity: Vec<(Rule, Option<Severity>)>,

    /// Give the next free slot to each resource with no `@group` and `@binding`, and to each vertex
    /// input with no `@location`
    #[arg(long)]
    auto_bind: bool,

    /// Give this group and binding to a resource that has none (repeatable)
    #[arg(long, value_name = "NAME=G:B", value_parser = named_binding)]
    resource_binding: Vec<(String, Binding)>,

    /// Give this location to a vertex input that has none (repeatable)
    #[arg(long, value_name = "NAME=LOCATION", value_parser = named_location)]
    input_location: Vec<(String, u32)>,
}

impl LanguageFlags {
    pub fn apply(&self, options: &mut ModuleOptions) {
        self.enable.iter().for_each(|&extension| options.enabled_extensions.insert(extension));
        options.allowed_extensions = self.allow_extensions.unwrap_or(options.allowed_extensions);
        options.default_severities.extend(self.severity.iter().copied());
        options.auto_bind |= self.auto_bind;
        options.named_bindings.extend(self.resource_binding.iter().cloned());
        options.named_locations.extend(self.input_location.iter().cloned());
    }
}

fn extension(name: &str) -> Result<Extension, String> {
    name.parse().map_err(|_| {
        let names: Vec<_> = Extensions::all().iter().map(Extension::name).collect();
        format!("the extensions are {}", names.join(", "))
    })
}

fn extensions(list: &str) -> Result<Extensions, String> {
    list.split(',').filter(|name| !matches!(*name, "none" | "")).map(extension).collect()
}

fn default_severity(text: &str) -> Result<(Rule, Option<Severity>), String> {
    let (rule, severity) = text.split_once('=').ok_or("expected RULE=SEVERITY")?;
    let rule =
        Rule::from_str(rule).map_err(|_| format!("the rules are {}", Rule::VARIANTS.join(", ")))?;
    let severity = match severity {
        "error" => Some(Severity::Error),
        "warning" => Some(Severity::Warning),
        "info" => Some(Severity::Info),
        "off" => None,
        _ => return Err("the severities are error, warning, info, off".to_owned()),
    };
    Ok((rule, severity))
}

fn named_binding(text: &str) -> Result<(String, Binding), &'static str> {
    let parse = |(name, numbers): (&str, &str)| Some((name.to_owned(), binding(numbers).ok()?));
    text.split_once('=').and_then(parse).ok_or("expected NAME=GROUP:BINDING")
}

fn named_location(text: &str) -> Result<(String, u32), &'static str> {
    let parse = |(name, location): (&str, &str)| Some((name.to_owned(), location.parse().ok()?));
    text.split_once('=').and_then(parse).ok_or("expected NAME=LOCATION")
}
