//! What all the objects of one device share.

use std::num::NonZeroU64;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use parking_lot::Mutex;

use crate::backends::{Backend, SizesGroup};
use crate::errors::ErrorScopes;
use crate::wgpu::custom::DispatchDevice;
use crate::{Statistics, wgpu};

pub struct Context {
    /// wgpu's own device, for objects that descriptors refer to.
    pub real: wgpu::Device,
    /// The same device, for objects that are passed on through wgpu's interfaces.
    pub dispatch: DispatchDevice,
    pub id: UniqueId,
    /// As the application asked for them, without what this crate added.
    pub features: wgpu::Features,
    pub limits: wgpu::Limits,
    pub strict: bool,
    /// How wgslc compiles for the device, or why it does not.
    pub backend: Result<Backend, String>,
    pub sizes_group: Option<SizesGroup>,
    pub errors: Arc<ErrorScopes>,
    pub is_destroyed: AtomicBool,
    pub statistics: Mutex<Statistics>,
}

impl Context {
    /// Reports an error that this crate has found. As in WebGPU, a destroyed device has none.
    pub fn report(&self, error: wgpu::Error) {
        if !self.is_destroyed.load(Ordering::Relaxed) {
            self.errors.report(error);
        }
    }

    /// A module that makes any pipeline invalid. Creating it reports nothing.
    pub fn invalid_module(&self, label: wgpu::Label) -> wgpu::ShaderModule {
        let empty = wgpu::ShaderModuleDescriptorPassthrough { label, ..Default::default() };
        // SAFETY: it has no code.
        self.errors.capture(|| unsafe { self.real.create_shader_module_passthrough(empty) }).0
    }
}

impl std::fmt::Debug for Context {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.real.fmt(formatter)
    }
}

/// Tells one device, pipeline, derived layout or bind group from all others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UniqueId(NonZeroU64);

impl UniqueId {
    /// One that [`next`](Self::next) never reaches.
    pub const RESERVED: Self = Self(NonZeroU64::MAX);

    pub fn next() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NonZeroU64::MIN.saturating_add(NEXT.fetch_add(1, Ordering::Relaxed)))
    }

    /// Its place in a table of this length.
    #[inline]
    pub fn index_below(self, length: usize) -> usize {
        self.0.get() as usize % length
    }
}
