//! What an output needs of the device that runs it.

use std::collections::BTreeSet;

use crate::base::Span;
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::{Device, DeviceFeatures, Offers};

/// What a device must have to run an [`Output`](crate::Output).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Needs {
    /// What its entry points use, whatever the target.
    pub features: DeviceFeatures,
    /// The kinds of robust access that it was translated to rely on.
    pub offers: Offers,
    /// In alphabetical order: SPIR-V's capabilities, or the optional features of Direct3D that a
    /// DXIL container asks for.
    pub capabilities: Vec<String>,
    /// In alphabetical order: the extensions of SPIR-V or of GLSL that it declares.
    pub extensions: Vec<String>,
    /// In HLSL and DXIL, the oldest shader model that will do, such as `6.2`.
    pub shader_model: Option<String>,
}

impl Needs {
    /// Lists a capability that the code at `span` needs, unless the device lacks it.
    pub(crate) fn add_capability(
        &mut self,
        device: &Device,
        name: &str,
        span: impl Into<Option<Span>>,
    ) -> Result<(), Problem> {
        add(&mut self.capabilities, device.capabilities.as_ref(), "capability", name, span.into())
    }

    /// Lists an extension that the code at `span` needs, unless the device lacks it.
    pub(crate) fn add_extension(
        &mut self,
        device: &Device,
        name: &str,
        span: impl Into<Option<Span>>,
    ) -> Result<(), Problem> {
        add(&mut self.extensions, device.extensions.as_ref(), "extension", name, span.into())
    }
}

fn add(
    listed: &mut Vec<String>,
    available: Option<&BTreeSet<String>>,
    kind: &str,
    name: &str,
    span: Option<Span>,
) -> Result<(), Problem> {
    if available.is_some_and(|names| !names.contains(name)) {
        let subject = if span.is_some() { "this" } else { "the output" };
        let message = format!("{subject} needs the {kind} `{name}`, which the device lacks");
        return Err(Problem::error(ErrorCode::MissingFeature, span, message));
    }
    if let Err(position) = listed.binary_search_by(|it| it.as_str().cmp(name)) {
        listed.insert(position, name.to_owned());
    }
    Ok(())
}
