//! Lets an application ask what wgslc compiled, and what it left to wgpu.

use crate::wgpu;
use crate::wrappers::{ComputePipeline, Device, RenderPipeline, ShaderModule};

/// Who compiles a device's shaders, checked a module, or translated a pipeline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Compiler {
    /// wgslc.
    Wgslc,
    /// wgpu, as it does without this crate.
    Wgpu {
        /// Why wgslc did not, for people to read.
        reason: String,
    },
}

impl Compiler {
    pub(crate) fn wgpu(reason: impl Into<String>) -> Self {
        Self::Wgpu { reason: reason.into() }
    }
}

/// What [`compiler_of`] can be asked about: a device, a shader module or a pipeline.
pub trait Compiled {
    #[doc(hidden)]
    fn compiler(&self) -> Option<Compiler>;
}

/// Whether wgslc or wgpu compiles for `object`.
///
/// Each pipeline is decided on its own, so wgpu may translate one whose module wgslc checked.
pub fn compiler_of(object: &impl Compiled) -> Compiler {
    let foreign =
        || Compiler::wgpu("its source is not WGSL, or wgslc did not take over its device");
    object.compiler().unwrap_or_else(foreign)
}

impl Compiled for wgpu::Device {
    fn compiler(&self) -> Option<Compiler> {
        let backend = &self.as_custom::<Device>()?.context.backend;
        Some(backend.as_ref().map_or_else(Compiler::wgpu, |_| Compiler::Wgslc))
    }
}

impl Compiled for wgpu::ShaderModule {
    fn compiler(&self) -> Option<Compiler> {
        Some(self.as_custom::<ShaderModule>()?.compiler())
    }
}

impl Compiled for wgpu::ComputePipeline {
    fn compiler(&self) -> Option<Compiler> {
        Some(self.as_custom::<ComputePipeline>()?.compiler.clone())
    }
}

impl Compiled for wgpu::RenderPipeline {
    fn compiler(&self) -> Option<Compiler> {
        Some(self.as_custom::<RenderPipeline>()?.compiler.clone())
    }
}

/// What a device has compiled so far, including for libraries that keep their pipelines private.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// The valid pipelines that wgslc translated.
    pub pipelines_by_wgslc: u64,
    /// The valid pipelines that wgpu translated. The log has each one's reason, at level `info`.
    pub pipelines_by_wgpu: u64,
    /// How often wgslc has translated a stage. Equal requests count once.
    pub translations: u64,
}

/// The counts of `device`, or `None` if it is wgpu's own.
pub fn statistics(device: &wgpu::Device) -> Option<Statistics> {
    Some(*device.as_custom::<Device>()?.context.statistics.lock())
}
