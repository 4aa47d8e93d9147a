//! The instance, its adapters and its surfaces.

use std::future::ready;
use std::pin::Pin;
use std::sync::Arc;

use super::{Device, courier};
use crate::Settings;
use crate::backends::{self, Backend, SizesGroup};
use crate::context::{Context, UniqueId};
use crate::errors::ErrorScopes;
use crate::wgpu::custom::*;
use crate::wgpu::{self, Features};

#[derive(Debug)]
pub struct Instance {
    real: DispatchInstance,
    settings: Settings,
    flags: wgpu::InstanceFlags,
}

impl Instance {
    pub fn with_settings(descriptor: wgpu::InstanceDescriptor, settings: Settings) -> Self {
        let flags = descriptor.flags;
        let core = InstanceInterface::new(descriptor);
        #[cfg(feature = "wgpu-30")]
        let core = Arc::new(core);
        Self { real: DispatchInstance::Core(core), settings, flags }
    }

    fn wrap(&self, real: DispatchAdapter) -> DispatchAdapter {
        let public = courier::public_adapter(&real);
        let takeover = backends::check_takeover(&public, &self.settings);
        let (settings, flags) = (self.settings.clone(), self.flags);
        DispatchAdapter::custom(Adapter { real, public, takeover, settings, flags })
    }
}

// wgpu's native futures are ready at once, so blocking on them never waits.
impl InstanceInterface for Instance {
    fn new(descriptor: wgpu::InstanceDescriptor) -> Self {
        Self::with_settings(descriptor, Settings::default())
    }

    unsafe fn create_surface(
        &self,
        target: wgpu::SurfaceTargetUnsafe,
    ) -> Result<DispatchSurface, wgpu::CreateSurfaceError> {
        // SAFETY: the caller's promise is passed on.
        let real = unsafe { self.real.create_surface(target) }?;
        Ok(DispatchSurface::custom(Surface { real }))
    }

    fn request_adapter(
        &self,
        options: &wgpu::RequestAdapterOptions,
    ) -> Pin<Box<dyn RequestAdapterFuture>> {
        let ours = options.compatible_surface.and_then(wgpu::Surface::as_custom::<Surface>);
        let real = ours.map(|ours| courier::public_surface(&ours.real));
        let compatible_surface = real.as_ref().or(options.compatible_surface);
        let options = wgpu::RequestAdapterOptions { compatible_surface, ..*options };
        let found = pollster::block_on(self.real.request_adapter(&options));
        Box::pin(ready(found.map(|real| self.wrap(real))))
    }

    fn enumerate_adapters(&self, backends: wgpu::Backends) -> Pin<Box<dyn EnumerateAdapterFuture>> {
        let found = pollster::block_on(self.real.enumerate_adapters(backends));
        Box::pin(ready(found.into_iter().map(|real| self.wrap(real)).collect()))
    }

    fn wgsl_language_features(&self) -> wgpu::WgslLanguageFeatures {
        wgpu::WgslLanguageFeatures::all()
    }

    forward! { &self; fn poll_all_devices(force_wait: bool) -> bool; }
}

#[derive(Debug)]
pub struct Adapter {
    real: DispatchAdapter,
    pub public: wgpu::Adapter,
    /// Why wgslc does not compile for this adapter, if it does not.
    takeover: Result<(), String>,
    settings: Settings,
    flags: wgpu::InstanceFlags,
}

impl Adapter {
    /// On Metal, the last bind group is ours, and the application sees one fewer.
    fn reserved_groups(&self) -> u32 {
        (self.takeover.is_ok() && self.real.get_info().backend == wgpu::Backend::Metal).into()
    }

    fn open(
        &self,
        asked: &wgpu::DeviceDescriptor,
    ) -> Result<(DispatchDevice, DispatchQueue), wgpu::RequestDeviceError> {
        let mut descriptor = asked.clone();
        if self.takeover.is_ok() {
            descriptor.required_features |= Features::PASSTHROUGH_SHADERS;
        }
        let (reserved, groups) = (self.reserved_groups(), asked.required_limits.max_bind_groups);
        descriptor.required_limits.max_bind_groups = groups.saturating_add(reserved);
        let (dispatch, queue) = pollster::block_on(self.real.request_device(&descriptor))?;

        let real = courier::public_device(&dispatch, &queue);
        let errors = Arc::new(ErrorScopes::default());
        let scopes = Arc::clone(&errors);
        real.on_uncaptured_error(Arc::new(move |error| scopes.report(error)));
        let (mut limits, added) =
            (real.limits(), descriptor.required_features - asked.required_features);
        limits.max_bind_groups -= reserved;
        let backend = || Backend::new(&self.public, &real, &limits, &self.settings, self.flags);
        let context = Context {
            id: UniqueId::next(),
            features: real.features() - added,
            strict: self.settings.strict,
            backend: self.takeover.clone().and_then(|()| backend()),
            sizes_group: (reserved > 0).then(|| SizesGroup::new(&real, limits.max_bind_groups)),
            is_destroyed: false.into(),
            statistics: Default::default(),
            dispatch: dispatch.clone(),
            limits,
            errors,
            real,
        };
        Ok((DispatchDevice::custom(Device { real: dispatch, context: Arc::new(context) }), queue))
    }
}

impl AdapterInterface for Adapter {
    fn request_device(&self, asked: &wgpu::DeviceDescriptor) -> Pin<Box<dyn RequestDeviceFuture>> {
        Box::pin(ready(self.open(asked)))
    }

    fn is_surface_supported(&self, surface: &DispatchSurface) -> bool {
        self.real.is_surface_supported(Surface::unwrap(surface))
    }

    fn limits(&self) -> wgpu::Limits {
        let mut limits = self.real.limits();
        limits.max_bind_groups -= self.reserved_groups();
        limits
    }

    forward! {
        &self;
        fn features() -> Features;
        fn downlevel_capabilities() -> wgpu::DownlevelCapabilities;
        fn get_info() -> wgpu::AdapterInfo;
        fn get_texture_format_features(format: wgpu::TextureFormat) -> wgpu::TextureFormatFeatures;
        fn get_presentation_timestamp() -> wgpu::PresentationTimestamp;
        fn cooperative_matrix_properties() -> Vec<wgpu::CooperativeMatrixProperties>;
        #[cfg(not(feature = "wgpu-30"))]
        fn ray_tracing_invocation_reorder_mode() -> wgpu::RayTracingInvocationReorderMode;
    }
}

/// It is wrapped only because it is handed adapters and devices, which are.
#[derive(Debug)]
pub struct Surface {
    real: DispatchSurface,
}

impl Surface {
    pub fn unwrap(surface: &DispatchSurface) -> &DispatchSurface {
        surface.as_custom::<Self>().map_or(surface, |ours| &ours.real)
    }
}

fn unwrap_adapter(adapter: &DispatchAdapter) -> &DispatchAdapter {
    adapter.as_custom::<Adapter>().map_or(adapter, |ours| &ours.real)
}

type Frame = (Option<DispatchTexture>, wgpu::SurfaceStatus, DispatchSurfaceOutputDetail);

impl SurfaceInterface for Surface {
    fn get_capabilities(&self, adapter: &DispatchAdapter) -> wgpu::SurfaceCapabilities {
        self.real.get_capabilities(unwrap_adapter(adapter))
    }

    fn display_hdr_info(&self, adapter: &DispatchAdapter) -> wgpu::DisplayHdrInfo {
        self.real.display_hdr_info(unwrap_adapter(adapter))
    }

    fn configure(&self, device: &DispatchDevice, config: &wgpu::SurfaceConfiguration) {
        self.real.configure(device.as_custom::<Device>().map_or(device, |ours| &ours.real), config);
    }

    forward! {
        &self;
        #[cfg(feature = "wgpu-30")]
        fn get_current_texture() -> Frame;
        #[cfg(not(feature = "wgpu-30"))]
        fn get_current_texture(descriptor: Option<wgpu::TextureDescriptor<'static>>) -> Frame;
    }
}
