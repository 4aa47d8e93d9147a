//! Converts between wgpu's public objects and those of its interfaces.
//!
//! Descriptors take the former and the interfaces take the latter, and wgpu 30 has no conversion.
//! But wgpu wraps whatever a custom backend returns, so a backend that returns what it was given
//! makes one.

use std::future::ready;
use std::pin::Pin;

use crate::wgpu::custom::*;
use crate::wgpu::*;

pub fn public_adapter(adapter: &DispatchAdapter) -> Adapter {
    let courier = Instance::from_custom(Courier::Adapter(adapter.clone()));
    pollster::block_on(courier.request_adapter(&Default::default())).expect("it is carried")
}

pub fn public_device(device: &DispatchDevice, queue: &DispatchQueue) -> Device {
    let courier = Adapter::from_custom(Courier::Device(device.clone(), queue.clone()));
    pollster::block_on(courier.request_device(&Default::default())).expect("it is carried").0
}

pub fn public_surface(surface: &DispatchSurface) -> Surface<'static> {
    let courier = Instance::from_custom(Courier::Surface(surface.clone()));
    let raw_window_handle = rwh::WebWindowHandle::new(1).into();
    let nowhere = SurfaceTargetUnsafe::RawHandle { raw_display_handle: None, raw_window_handle };
    // SAFETY: the courier does not look at the handle.
    unsafe { courier.create_surface_unsafe(nowhere) }.expect("it is carried")
}

#[derive(Debug)]
enum Courier {
    Adapter(DispatchAdapter),
    Device(DispatchDevice, DispatchQueue),
    Surface(DispatchSurface),
}

macro_rules! never_called {
    ($($(#[$attribute:meta])* fn $name:ident($($type:ty),*) -> $result:ty;)*) => {$(
        $(#[$attribute])*
        fn $name(&self, $(_: $type),*) -> $result {
            unreachable!()
        }
    )*};
}

impl InstanceInterface for Courier {
    fn new(_: InstanceDescriptor) -> Self {
        unreachable!()
    }

    unsafe fn create_surface(
        &self,
        _: SurfaceTargetUnsafe,
    ) -> Result<DispatchSurface, CreateSurfaceError> {
        let Self::Surface(surface) = self else { unreachable!() };
        Ok(surface.clone())
    }

    fn request_adapter(&self, _: &RequestAdapterOptions) -> Pin<Box<dyn RequestAdapterFuture>> {
        let Self::Adapter(adapter) = self else { unreachable!() };
        Box::pin(ready(Ok(adapter.clone())))
    }

    never_called! {
        fn poll_all_devices(bool) -> bool;
        fn wgsl_language_features() -> WgslLanguageFeatures;
        fn enumerate_adapters(Backends) -> Pin<Box<dyn EnumerateAdapterFuture>>;
    }
}

impl AdapterInterface for Courier {
    fn request_device(&self, _: &DeviceDescriptor) -> Pin<Box<dyn RequestDeviceFuture>> {
        let Self::Device(device, queue) = self else { unreachable!() };
        Box::pin(ready(Ok((device.clone(), queue.clone()))))
    }

    never_called! {
        fn is_surface_supported(&DispatchSurface) -> bool;
        fn features() -> Features;
        fn limits() -> Limits;
        fn downlevel_capabilities() -> DownlevelCapabilities;
        fn get_info() -> AdapterInfo;
        fn get_texture_format_features(TextureFormat) -> TextureFormatFeatures;
        fn get_presentation_timestamp() -> PresentationTimestamp;
        fn cooperative_matrix_properties() -> Vec<CooperativeMatrixProperties>;
        #[cfg(not(feature = "wgpu-30"))]
        fn ray_tracing_invocation_reorder_mode() -> RayTracingInvocationReorderMode;
    }
}
