//! The flags that say how a module is checked.

use strum::VariantNames;

use crate::base::{Binding, Extension, Extensions};
use crate::diagnostics::Severity;
use crate::flags::flag::Takes;
use crate::flags::form::{ValueForm, binding, from_str, items, pair, split};
use crate::flags::scope::MODULE;
use crate::flags::{Flag, FlagGroup, FlagScope, InputKinds, Notation};
use crate::options::Rule;

const NATIVE: FlagScope = MODULE.reading(InputKinds::NATIVE);

pub const GROUP: FlagGroup = FlagGroup {
    heading: "Language",
    changes_module: true,
    flags: &[
        Flag::repeated(
            "enable",
            MODULE,
            "Turn an extension on without its `enable` directive",
            &Takes(ValueForm::new("NAME", Notation::Names, extension), |it, extension| {
                it.module.enabled_extensions.insert(extension)
            }),
        ),
        Flag::single(
            "allow-extensions",
            MODULE,
            "Allow only these enable-extensions and language extensions, or `none`",
            &Takes(ValueForm::new("NAME,...", Notation::List, extensions), |it, allowed| {
                it.module.allowed_extensions = allowed
            }),
        ),
        Flag::repeated(
            "severity",
            NATIVE,
            "Give a diagnostic rule the default severity error, warning, info or off",
            &Takes(pair("RULE=SEVERITY", default_severity), |it, pair| {
                it.module.default_severities.extend([pair])
            }),
        ),
        Flag::switch(
            "lenient",
            NATIVE,
            "Accept, with warnings, what naga accepts and WGSL forbids",
            |it| it.module.lenient = true,
        ),
        Flag::switch("lint", NATIVE, "Warn of valid code that is probably wrong", |it| {
            it.module.lint = true
        }),
        Flag::switch(
            "auto-bind",
            NATIVE,
            "Give the next free slot to each resource with no `@group` and `@binding`, and to \
             each vertex input with no `@location`",
            |it| it.module.auto_bind = true,
        ),
        Flag::repeated(
            "resource-binding",
            NATIVE,
            "Give this group and binding to a resource that has none",
            &Takes(pair("NAME=G:B", named_binding), |it, pair| {
                it.module.named_bindings.extend([pair])
            }),
        ),
        Flag::repeated(
            "input-location",
            NATIVE,
            "Give this location to a vertex input that has none",
            &Takes(pair("NAME=LOCATION", named_location), |it, pair| {
                it.module.named_locations.extend([pair])
            }),
        ),
    ],
};

fn extension(name: &str) -> Result<Extension, String> {
    name.parse().map_err(|_| {
        let names: Vec<_> = Extensions::all().iter().map(Extension::name).collect();
        format!("the extensions are {}", names.join(", "))
    })
}

fn extensions(list: &str) -> Result<Extensions, String> {
    items(list).map(extension).collect()
}

fn default_severity(text: &str) -> Result<(Rule, Option<Severity>), String> {
    let (rule, severity) = text.split_once('=').ok_or("expected RULE=SEVERITY")?;
    let rule = rule.parse().map_err(|_| format!("the rules are {}", Rule::VARIANTS.join(", ")))?;
    let severity = match severity {
        "error" => Some(Severity::Error),
        "warning" => Some(Severity::Warning),
        "info" => Some(Severity::Info),
        "off" => None,
        _ => return Err("the severities are error, warning, info, off".to_owned()),
    };
    Ok((rule, severity))
}

fn named_binding(text: &str) -> Result<(String, Binding), String> {
    Ok(split(text, '=', from_str, binding).ok_or("expected NAME=GROUP:BINDING")?)
}

fn named_location(text: &str) -> Result<(String, u32), String> {
    Ok(split(text, '=', from_str, from_str).ok_or("expected NAME=LOCATION")?)
}
