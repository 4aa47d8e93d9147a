//! The device, which creates the other wrappers.

use std::future::ready;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::encoder::{CommandEncoder, RenderBundleEncoder};
use super::{BindGroup, BindGroupLayout, PipelineLayout, ShaderModule};
use crate::compile::create_pipeline;
use crate::context::Context;
use crate::errors::validation_error;
use crate::wgpu::custom::*;
use crate::wgpu::{self, Features, ShaderSource};

#[derive(Debug)]
pub struct Device {
    pub(super) real: DispatchDevice,
    pub context: Arc<Context>,
}

impl DeviceInterface for Device {
    fn features(&self) -> Features {
        self.context.features
    }

    fn limits(&self) -> wgpu::Limits {
        self.context.limits.clone()
    }

    #[cfg(not(feature = "wgpu-30"))]
    fn is_surface_supported(&self, surface: &DispatchSurface) -> bool {
        self.real.is_surface_supported(super::instance::Surface::unwrap(surface))
    }

    fn create_shader_module(
        &self,
        descriptor: wgpu::ShaderModuleDescriptor,
        checks: wgpu::ShaderRuntimeChecks,
    ) -> DispatchShaderModule {
        let wgpu::ShaderModuleDescriptor { label, source } = descriptor;
        match (source, &self.context.backend) {
            (ShaderSource::Wgsl(source), Ok(backend)) => {
                let module =
                    ShaderModule::new(&self.context, backend, label, source.into(), checks);
                DispatchShaderModule::custom(module)
            }
            (source, _) => {
                let descriptor = wgpu::ShaderModuleDescriptor { label, source };
                self.real.create_shader_module(descriptor, checks)
            }
        }
    }

    unsafe fn create_shader_module_passthrough(
        &self,
        descriptor: &wgpu::ShaderModuleDescriptorPassthrough,
    ) -> DispatchShaderModule {
        // SAFETY: the caller's promise is passed on, or there is no code.
        let create = |descriptor| unsafe { self.real.create_shader_module_passthrough(descriptor) };
        if self.context.features.contains(Features::PASSTHROUGH_SHADERS) {
            return create(descriptor);
        }
        let (call, label) = ("Device::create_shader_module_passthrough", descriptor.label);
        let missing = wgpu::wgc::device::MissingFeatures(Features::PASSTHROUGH_SHADERS);
        self.context.report(validation_error(call, label, missing));
        let empty = wgpu::ShaderModuleDescriptorPassthrough { label, ..Default::default() };
        self.context.errors.capture(|| create(&empty)).0
    }

    fn create_bind_group_layout(
        &self,
        descriptor: &wgpu::BindGroupLayoutDescriptor,
    ) -> DispatchBindGroupLayout {
        DispatchBindGroupLayout::custom(BindGroupLayout::new(&self.context, descriptor, None))
    }

    fn create_bind_group(&self, descriptor: &wgpu::BindGroupDescriptor) -> DispatchBindGroup {
        DispatchBindGroup::custom(BindGroup::new(&self.context, descriptor))
    }

    fn create_pipeline_layout(
        &self,
        descriptor: &wgpu::PipelineLayoutDescriptor,
    ) -> DispatchPipelineLayout {
        DispatchPipelineLayout::custom(PipelineLayout::new(&self.context, descriptor))
    }

    fn create_render_pipeline(
        &self,
        descriptor: &wgpu::RenderPipelineDescriptor,
    ) -> DispatchRenderPipeline {
        DispatchRenderPipeline::custom(create_pipeline(&self.context, descriptor))
    }

    fn create_mesh_pipeline(
        &self,
        descriptor: &wgpu::MeshPipelineDescriptor,
    ) -> DispatchRenderPipeline {
        DispatchRenderPipeline::custom(create_pipeline(&self.context, descriptor))
    }

    fn create_compute_pipeline(
        &self,
        descriptor: &wgpu::ComputePipelineDescriptor,
    ) -> DispatchComputePipeline {
        DispatchComputePipeline::custom(create_pipeline(&self.context, descriptor))
    }

    #[cfg(not(feature = "wgpu-30"))]
    fn create_ray_tracing_pipeline(
        &self,
        descriptor: &wgpu::RayTracingPipelineDescriptor,
    ) -> DispatchRayTracingPipeline {
        super::ray_tracing::create_pipeline(&self.context, descriptor)
    }

    fn create_command_encoder(
        &self,
        descriptor: &wgpu::CommandEncoderDescriptor,
    ) -> DispatchCommandEncoder {
        DispatchCommandEncoder::custom(CommandEncoder::new(&self.context, descriptor))
    }

    fn create_render_bundle_encoder(
        &self,
        descriptor: &wgpu::RenderBundleEncoderDescriptor,
    ) -> DispatchRenderBundleEncoder {
        DispatchRenderBundleEncoder::custom(RenderBundleEncoder::new(&self.context, descriptor))
    }

    fn on_uncaptured_error(&self, handler: Arc<dyn wgpu::UncapturedErrorHandler>) {
        self.context.errors.set_handler(handler);
    }

    fn push_error_scope(&self, filter: wgpu::ErrorFilter) -> u32 {
        self.context.errors.push(Some(filter))
    }

    fn pop_error_scope(&self, depth: u32) -> Pin<Box<dyn PopErrorScopeFuture>> {
        Box::pin(ready(self.context.errors.pop(depth)))
    }

    fn destroy(&self) {
        self.context.is_destroyed.store(true, Ordering::Relaxed);
        self.real.destroy();
    }

    unsafe fn create_pipeline_cache(
        &self,
        descriptor: &wgpu::PipelineCacheDescriptor,
    ) -> DispatchPipelineCache {
        // SAFETY: the caller's promise is passed on.
        unsafe { self.real.create_pipeline_cache(descriptor) }
    }

    unsafe fn start_graphics_debugger_capture(&self) {
        // SAFETY: the caller's promise is passed on.
        unsafe { self.real.start_graphics_debugger_capture() }
    }

    unsafe fn stop_graphics_debugger_capture(&self) {
        // SAFETY: the caller's promise is passed on.
        unsafe { self.real.stop_graphics_debugger_capture() }
    }

    forward! {
        &self;
        fn adapter_info() -> wgpu::AdapterInfo;
        #[cfg(not(feature = "wgpu-30"))]
        fn queue() -> DispatchQueue;
        fn create_buffer(descriptor: &wgpu::BufferDescriptor) -> DispatchBuffer;
        fn create_texture(descriptor: &wgpu::TextureDescriptor) -> DispatchTexture;
        fn create_external_texture(
            descriptor: &wgpu::ExternalTextureDescriptor,
            planes: &[&wgpu::TextureView],
        ) -> DispatchExternalTexture;
        fn create_blas(
            descriptor: &wgpu::CreateBlasDescriptor,
            sizes: wgpu::BlasGeometrySizeDescriptors,
        ) -> (Option<u64>, DispatchBlas);
        fn create_tlas(descriptor: &wgpu::CreateTlasDescriptor) -> DispatchTlas;
        fn create_sampler(descriptor: &wgpu::SamplerDescriptor) -> DispatchSampler;
        fn create_query_set(descriptor: &wgpu::QuerySetDescriptor) -> DispatchQuerySet;
        fn set_device_lost_callback(callback: BoxDeviceLostCallback);
        fn poll(kind: wgpu::wgt::PollType<u64>) -> Result<wgpu::PollStatus, wgpu::PollError>;
        fn get_internal_counters() -> wgpu::InternalCounters;
        fn generate_allocator_report() -> Option<wgpu::AllocatorReport>;
    }
}
