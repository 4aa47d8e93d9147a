//! What a host can choose when it creates a module.

use std::collections::BTreeMap;

use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::base::{Binding, Extensions};
use crate::diagnostics::Severity;

/// How a module is checked. The defaults are those of a browser with every feature.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ModuleOptions {
    /// The extensions that the device allows. Using any other is an error.
    pub allowed_extensions: Extensions,
    /// Extensions that are on without their `enable` directive.
    pub enabled_extensions: Extensions,
    /// The severity of each rule where the shader has no filter for it; `None` is `off`.
    /// A rule that is not listed is an error, or a warning if it is a lint.
    pub default_severities: BTreeMap<Rule, Option<Severity>>,
    /// Whether to accept, with naga's meaning and a warning, what naga accepts and WGSL forbids.
    /// It also turns on each allowed extension that has no `enable` directive.
    pub lenient: bool,
    /// Whether to warn of valid code that is probably wrong.
    pub lint: bool,
    /// Whether a resource with no `@group` and `@binding` takes the lowest free binding of group 0,
    /// and a vertex input with no `@location` the lowest free location.
    pub auto_bind: bool,
    /// By name, the bindings of resources that have no `@group` and `@binding`.
    pub named_bindings: BTreeMap<String, Binding>,
    /// By name, the locations of vertex inputs that have no `@location`.
    pub named_locations: BTreeMap<String, u32>,
    /// The units of work that checking may take, instead of a default that grows with the source.
    pub budget: Option<u64>,
}

impl Default for ModuleOptions {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl ModuleOptions {
    pub(crate) const DEFAULT: Self = Self {
        allowed_extensions: Extensions::all(),
        enabled_extensions: Extensions::NONE,
        default_severities: BTreeMap::new(),
        lenient: false,
        lint: false,
        auto_bind: false,
        named_bindings: BTreeMap::new(),
        named_locations: BTreeMap::new(),
        budget: None,
    };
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
    strum::VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Rule {
    /// Derivatives and implicit-level sampling need uniform control flow.
    DerivativeUniformity,
    /// Subgroup and quad builtins need uniform control flow.
    SubgroupUniformity,
    /// Subgroup matrices need uniform control flow and uniform operands.
    SubgroupMatrixUniformity,
    /// The lint on a variable or a value that is never read.
    UnusedVariable,
    /// The lint on a parameter that is never used.
    UnusedParameter,
    /// The lint on a function that is never called.
    UnusedFunction,
    /// The lint on a resource that no entry point uses.
    UnusedBinding,
    /// The lint on statements that never run.
    UnreachableCode,
    /// The lint on a `var` that hides another and is never read.
    ShadowedVariable,
    /// The lint on a division of constant integers that is then made a float.
    IntegerDivision,
    /// The lint on a comparison that is always true, or always false.
    ConstantComparison,
    /// The lint on a fragment input that no vertex shader of the module writes.
    UnmatchedFragmentInput,
    /// The lint on a uniform structure that another order would make smaller.
    UniformPadding,
}

impl Rule {
    pub(crate) const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Whether it is checked only under [`ModuleOptions::lint`].
    pub fn is_lint(self) -> bool {
        self >= Self::UnusedVariable
    }
}
