//! The objects that stand in for wgpu's own, through its feature `custom`.
//!
//! Each holds the real object and passes calls on to it. Buffers, textures, samplers, queues, query
//! sets, acceleration structures, command buffers and valid bundles need nothing from us, so the
//! application gets wgpu's own.

/// Writes methods that pass their arguments on to `self.real`, which is one of wgpu's own encoders
/// if they take `&mut self`.
macro_rules! forward {
    (&self; $($(#[$attribute:meta])* fn $name:ident($($argument:ident: $type:ty),* $(,)?) $(-> $result:ty)?;)*) => {$(
        $(#[$attribute])*
        fn $name(&self, $($argument: $type),*) $(-> $result)? {
            self.real.$name($($argument),*)
        }
    )*};
    (&mut self; $($(#[$attribute:meta])* fn $name:ident($($argument:ident: $type:ty),* $(,)?) $(-> $result:ty)?;)*) => {$(
        $(#[$attribute])*
        fn $name(&mut self, $($argument: $type),*) $(-> $result)? {
            self.real.as_core_mut().$name($($argument),*)
        }
    )*};
}

mod bindings;
mod courier;
mod device;
mod encoder;
mod instance;
mod module;
mod passes;
mod pipelines;
#[cfg(not(feature = "wgpu-30"))]
mod ray_tracing;

pub use bindings::{BindGroup, BindGroupLayout, KnownLayout, PipelineLayout};
pub use device::Device;
pub use instance::{Adapter, Instance};
pub use module::{ShaderModule, Verdict};
pub use pipelines::{ComputePipeline, Pipeline, RenderPipeline};

/// What wgpu's `as_custom` does, with one dynamic call where that makes two.
#[inline]
fn downcast<Ours: 'static>(object: &dyn std::any::Any) -> Option<&Ours> {
    object.downcast_ref()
}
