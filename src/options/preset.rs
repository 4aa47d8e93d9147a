//! Hosts whose conventions are known.

use strum::{EnumString, VariantNames};

/// A host whose way of numbering slots is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Preset {
    /// wgpu 31, for its passthrough shaders. The pipeline layout must have an entry for each
    /// resource that the module declares, visible to the stages that use it.
    Wgpu,
}
