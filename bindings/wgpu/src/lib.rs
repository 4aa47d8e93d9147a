//! Runs a wgpu application's shaders on [wgslc], by changing one line:
//!
//! ```no_run
//! # use wgslc_wgpu::wgpu;
//! # let descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
//! let instance = wgslc_wgpu::instance(descriptor); // instead of wgpu::Instance::new
//! ```
//!
//! Everything after that line is ordinary wgpu, including libraries that are handed the `Device`.
//! Where wgslc cannot take over, wgpu compiles as before, and [`compiler_of`] tells which happened.
//!
//! The feature `wgpu-31` is on by default. For wgpu 30, turn on `wgpu-30` instead.

cfg_select! {
    feature = "wgpu-30" => {
        pub extern crate wgpu_30 as wgpu;
    }
    feature = "wgpu-31" => {
        pub extern crate wgpu_31 as wgpu;
    }
    _ => {
        compile_error!("choose a version of wgpu, with the feature `wgpu-31` or `wgpu-30`");
    }
}

mod backends;
mod compile;
mod context;
mod draw_checks;
mod errors;
mod inspect;
mod layout;
mod wrappers;

pub use inspect::{Compiled, Compiler, Statistics, compiler_of, statistics};
pub use wgslc;

/// What [`instance_with`] takes over, and how.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The backends on which wgslc compiles. By default these are Vulkan and OpenGL. Metal and
    /// Direct3D 12 can be added, but their code has not run on a real driver.
    pub backends: wgpu::Backends,
    /// Refuse what WGSL and WebGPU forbid, even if wgpu accepts it. This is off by default.
    pub strict: bool,
    /// Leave out the bounds checks that the driver makes itself, as wgpu does. This is on by
    /// default. Without it, an access that is out of bounds is clamped on every device.
    pub trust_robust_access: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let backends = wgpu::Backends::VULKAN | wgpu::Backends::GL;
        Self { backends, strict: false, trust_robust_access: true }
    }
}

/// Like [`wgpu::Instance::new`], but the instance's devices compile WGSL with wgslc.
pub fn instance(descriptor: wgpu::InstanceDescriptor) -> wgpu::Instance {
    instance_with(descriptor, Settings::default())
}

/// Like [`instance`], with other settings.
pub fn instance_with(descriptor: wgpu::InstanceDescriptor, settings: Settings) -> wgpu::Instance {
    let available = descriptor.backends & wgpu::Instance::enabled_backend_features();
    if !available.intersects(settings.backends) {
        return wgpu::Instance::new(descriptor);
    }
    wgpu::Instance::from_custom(wrappers::Instance::with_settings(descriptor, settings))
}

/// The adapter of wgpu's own that `adapter` wraps, for `as_hal`. Any other is returned as it is.
pub fn real_adapter(adapter: &wgpu::Adapter) -> &wgpu::Adapter {
    adapter.as_custom::<wrappers::Adapter>().map_or(adapter, |ours| &ours.public)
}

/// The device of wgpu's own that `device` wraps, for `as_hal`, `create_texture_from_hal` and
/// `create_buffer_from_hal`. Any other is returned as it is.
///
/// The two devices share buffers, textures, samplers and acceleration structures. Create shader
/// modules, layouts, bind groups, pipelines and encoders on `device`, and handle errors there.
pub fn real_device(device: &wgpu::Device) -> &wgpu::Device {
    device.as_custom::<wrappers::Device>().map_or(device, |ours| &ours.context.real)
}
