//! What each of wgpu's backends expects of a shader: all that wgpu-hal would have told naga.

#[cfg(any(windows, feature = "every-backend"))]
mod direct3d;
mod features;
#[cfg(any(target_vendor = "apple", feature = "every-backend"))]
mod metal;
mod opengl;
mod sizes;
#[cfg(all(test, feature = "every-backend"))]
mod tests;
#[cfg(any(windows, target_os = "linux", target_os = "android", target_os = "freebsd"))]
mod vulkan;

use std::collections::BTreeSet;
use std::fmt::Debug;

pub use sizes::{SizeSource, SizesGroup, SizesTable, StageSizes};
use wgslc::{
    Adapter, Binding, DepthRange, ModuleOptions, Offer, Options, OutputEntryPoint, Preset,
    Resource, Slot, Target,
};

use wgslc::pipeline::Pipeline;

use crate::Settings;
use crate::compile::{Geometry, StageRequest};
use crate::wgpu::{self, BindingType};

/// How wgslc compiles for one device.
#[derive(Debug)]
pub struct Backend {
    pub module_options: ModuleOptions,
    /// Those that every pipeline shares.
    pub options: Options,
    pub api: &'static dyn GraphicsApi,
}

/// A graphics API, as wgpu-hal drives it.
pub trait GraphicsApi: Debug + Sync {
    fn target(&self) -> Target;

    /// Adds what holds for all of a device's pipelines, or says why wgslc cannot compile for it.
    fn describe_device(
        &self,
        adapter: &wgpu::Adapter,
        device: &wgpu::Device,
        options: &mut Options,
    ) -> Result<(), String>;

    /// What a vertex or mesh shader's translation depends on here, of the rest of its pipeline.
    fn geometry(
        &self,
        _: &Pipeline,
        _fragment_inputs: &dyn Fn() -> Option<BTreeSet<u32>>,
    ) -> Geometry {
        Geometry::default()
    }

    /// Adds the slot of everything in the layout, and whatever else depends on the pipeline.
    fn describe_stage(&self, request: &StageRequest, options: &mut Options);

    /// Checks that wgpu can bind what a translation needs, or says why not. Returns the sizes that
    /// this crate must supply.
    fn bind(
        &self,
        _: &StageRequest,
        _: &Options,
        _: &OutputEntryPoint,
    ) -> Result<StageSizes, String> {
        Ok(StageSizes::new())
    }
}

fn api_of(backend: wgpu::Backend) -> Result<&'static dyn GraphicsApi, String> {
    match backend {
        #[cfg(any(windows, target_os = "linux", target_os = "android", target_os = "freebsd"))]
        wgpu::Backend::Vulkan => Ok(&vulkan::Vulkan),
        wgpu::Backend::Gl => Ok(&opengl::OpenGl),
        #[cfg(any(target_vendor = "apple", feature = "every-backend"))]
        wgpu::Backend::Metal => Ok(&metal::Metal),
        #[cfg(any(windows, feature = "every-backend"))]
        wgpu::Backend::Dx12 => Ok(&direct3d::Direct3d),
        other => Err(format!("wgslc cannot compile for the backend `{other}` on this system")),
    }
}

/// Says why wgslc does not compile for `adapter`, if it does not.
pub fn check_takeover(adapter: &wgpu::Adapter, settings: &Settings) -> Result<(), String> {
    let backend = adapter.get_info().backend;
    if !settings.backends.contains(backend.into()) {
        return Err(format!("the backend `{backend}` is not among `Settings::backends`"));
    }
    if !adapter.features().contains(wgpu::Features::PASSTHROUGH_SHADERS) {
        return Err("the adapter does not offer `PASSTHROUGH_SHADERS`".to_owned());
    }
    api_of(backend).map(drop)
}

impl Backend {
    pub fn new(
        adapter: &wgpu::Adapter,
        device: &wgpu::Device,
        limits: &wgpu::Limits,
        settings: &Settings,
        flags: wgpu::InstanceFlags,
    ) -> Result<Self, String> {
        let (info, downlevel) = (adapter.get_info(), adapter.get_downlevel_capabilities().flags);
        let features = features::device_features(device.features(), downlevel);
        let mut module_options = features::module_options(features);
        module_options.lenient = !settings.strict;

        let mut options = Options::default();
        options.preset = Some(Preset::Wgpu);
        options.limits = features::limits(limits);
        options.device.features = features;
        options.device.adapter = Some(describe_adapter(&info));
        options.strip_names = !flags.contains(wgpu::InstanceFlags::DEBUG);
        // WebGPU clamps to the viewport's range, which wgpu does not tell a shader.
        options.rasterization.clamp_depth = Some(DepthRange::Unit);

        let api = api_of(info.backend)?;
        api.describe_device(adapter, device, &mut options)?;
        if !settings.trust_robust_access {
            options.device.offers.remove(Offer::RobustBufferAccess);
            options.device.offers.remove(Offer::RobustImageAccess);
        }
        Ok(Self { module_options, options, api })
    }
}

/// Only Mesa's version is read, since the other drivers each spell theirs in their own way.
fn describe_adapter(info: &wgpu::AdapterInfo) -> Adapter {
    let mut adapter = Adapter::new(info.vendor, info.device);
    adapter.is_32_bit = cfg!(target_pointer_width = "32");
    if let Some((_, version)) = info.driver_info.split_once("Mesa ") {
        adapter.driver = Some(wgslc::Driver::Mesa);
        adapter.driver_version = leading_version(version);
    } else if !info.driver_info.is_empty() {
        adapter.driver = Some(wgslc::Driver::Vendor);
    }
    adapter
}

/// The numbers at the start of a text such as `25.2.1-devel`.
fn leading_version<const N: usize>(text: &str) -> Option<[u32; N]> {
    let numbers = text.split(|it: char| !it.is_ascii_digit()).map_while(|it| it.parse().ok());
    numbers.take(N).collect::<Vec<u32>>().try_into().ok()
}

/// Hands out consecutive slots.
#[derive(Default)]
struct Counter {
    set: Option<u32>,
    next: u32,
}

impl Counter {
    fn in_set(set: u32) -> Self {
        Self { set: Some(set), next: 0 }
    }

    fn take(&mut self, count: u32) -> Slot {
        let index = self.next;
        self.next = index.saturating_add(count);
        Slot { set: self.set, index }
    }
}

/// Places the two planes that follow an external texture's first, which every backend has next.
fn place_further_planes(options: &mut Options, at: Binding, textures: &mut Counter) {
    for plane in [Resource::SecondPlane(at), Resource::ThirdPlane(at)] {
        options.added_slots.insert(plane, textures.take(1));
    }
}

fn is_storage_buffer(ty: BindingType) -> bool {
    matches!(ty, BindingType::Buffer { ty: wgpu::BufferBindingType::Storage { .. }, .. })
}
