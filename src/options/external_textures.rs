//! How a host binds a `texture_external`.

use strum::{EnumString, VariantNames};

use crate::base::{Binding, Resource};

/// The planes and the block of parameters that stand for a `texture_external`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ExternalTextureLayout {
    /// RGBA, or Y with interleaved U and V.
    #[default]
    TwoPlanes,
    /// Three planes, with the parameters that wgpu 31 writes.
    Wgpu,
}

impl ExternalTextureLayout {
    /// The planes after the first, which is the declared resource itself.
    pub(crate) fn further_planes(self, binding: Binding) -> impl Iterator<Item = Resource> {
        let third = (self == Self::Wgpu).then_some(Resource::ThirdPlane(binding));
        [Resource::SecondPlane(binding)].into_iter().chain(third)
    }
}
