//! What the device can hold.

/// Limits that a pipeline is checked against once its overrides are known.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct DeviceLimits {}
