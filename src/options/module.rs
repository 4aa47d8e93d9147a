//! What a host can choose when it creates a module.

use std::collections::BTreeMap;

use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::diagnostics::Severity;
use crate::extension::Extensions;

/// How a module is checked. The defaults are those of a browser with every feature.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ModuleOptions {
    /// The extensions that the device allows. Using any other is an error.
    pub allowed_extensions: Extensions,
    /// Extensions that are on without their `enable` directive.
    pub enabled_extensions: Extensions,
    /// The severity of each rule where the shader has no filter for it; `None` is `off`.
    /// A rule that is not listed is an error.
    pub default_severities: BTreeMap<Rule, Option<Severity>>,
}

impl Default for ModuleOptions {
    fn default() -> Self {
        Self {
            allowed_extensions: Extensions::all(),
            enabled_extensions: Extensions::default(),
            default_severities: BTreeMap::new(),
        }
    }
}

/// A rule whose severity `diagnostic` filters can change.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Rule {
    /// Derivatives and implicit-level sampling need uniform control flow.
    DerivativeUniformity,
    /// Subgroup and quad builtins need uniform control flow.
    SubgroupUniformity,
}
