//! What a host says about its device. `docs/hosts/device.md` is the manual.

mod adapter;
mod features;
mod limits;
mod set;
mod workarounds;

use std::collections::{BTreeMap, BTreeSet};

pub use adapter::{Adapter, Driver, Vendor};
pub use features::{DeviceFeature, DeviceFeatures, Offer, Offers};
pub use limits::{DeviceLimit, DeviceLimits};
pub use workarounds::{Workaround, Workarounds};

use super::{Options, Target};

/// The device that will run an output. By default it has every feature and offers nothing.
///
/// ```
/// use wgslc::{DeviceFeature, Module, Options, Target};
///
/// let source = "@fragment fn main(@builtin(sample_index) sample: u32) {}";
/// let module = Module::new("main.wgsl", source)?;
/// let mut options = Options::default();
/// let needs = module.compile(Target::Spirv, &options)?.needs;
/// assert!(needs.features.contains(DeviceFeature::SampleShading));
///
/// options.device.features.remove(DeviceFeature::SampleShading);
/// assert_eq!(module.compile(Target::Spirv, &options).unwrap_err()[0].code, "missing-feature");
/// # Ok::<(), wgslc::Diagnostics>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Device {
    /// What it has. A pipeline that needs anything else is an error.
    pub features: DeviceFeatures,
    /// The only [capabilities](crate::Needs::capabilities) that it has, if they are limited.
    pub capabilities: Option<BTreeSet<String>>,
    /// The only [extensions](crate::Needs::extensions) that it has, if they are limited.
    pub extensions: Option<BTreeSet<String>>,
    /// What the host has enabled for an output to make use of.
    pub offers: Offers,
    /// Chooses the workarounds, instead of those that are nearly free.
    pub adapter: Option<Adapter>,
    /// Workarounds that are on or off whatever the adapter.
    pub workarounds: BTreeMap<Workaround, bool>,
    /// The same for all the workarounds that the map leaves out.
    pub other_workarounds: Option<bool>,
}

impl Default for Device {
    fn default() -> Self {
        Self {
            features: DeviceFeatures::all(),
            capabilities: None,
            extensions: None,
            offers: Offers::default(),
            adapter: None,
            workarounds: BTreeMap::new(),
            other_workarounds: None,
        }
    }
}

impl Device {
    /// Whether nothing that the host has said decides on `workaround`.
    pub(crate) fn is_silent_on(&self, workaround: Workaround) -> bool {
        self.known_adapter().is_none()
            && self.other_workarounds.is_none()
            && !self.workarounds.contains_key(&workaround)
    }

    fn known_adapter(&self) -> Option<Adapter> {
        self.adapter.filter(|adapter| adapter.vendor().is_some())
    }
}

impl Options {
    /// The offers of robust access that a translation to `target` can rely on.
    pub(crate) fn robustness(&self, target: Target) -> Offers {
        let (buffers, images) = match target {
            #[cfg(feature = "spirv")]
            Target::Spirv | Target::SpirvAssembly => (true, true),
            #[cfg(feature = "msl")]
            Target::Msl => (false, false),
            #[cfg(feature = "glsl")]
            Target::Glsl => (true, true),
            #[cfg(feature = "hlsl")]
            Target::Hlsl => (self.hlsl.views_fit_bindings(), true),
            #[cfg(feature = "dxil")]
            Target::Dxil | Target::DxilAssembly => (self.hlsl.views_fit_bindings(), true),
        };
        let mut relied_on = Offers::default();
        for (offer, holds) in
            [(Offer::RobustBufferAccess, buffers), (Offer::RobustImageAccess, images)]
        {
            relied_on.set(offer, holds && self.device.offers.contains(offer));
        }
        relied_on
    }
}
