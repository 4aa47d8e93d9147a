//! Encoders of commands and of bundles. As in wgpu, each reports a wrong draw when it is finished.

use std::sync::Arc;

use super::passes::{ComputePass, Pass, RenderPass};
use crate::context::Context;
use crate::draw_checks::{DrawState, Refusal};
use crate::errors::validation_error;
use crate::wgpu::custom::*;
use crate::wgpu::{self, BufferAddress, Extent3d, TexelCopyBufferInfo, TexelCopyTextureInfo};

#[derive(Debug)]
pub struct CommandEncoder {
    real: DispatchCommandEncoder,
    context: Arc<Context>,
    label: Option<String>,
    refusal: Refusal,
}

impl CommandEncoder {
    pub fn new(context: &Arc<Context>, descriptor: &wgpu::CommandEncoderDescriptor) -> Self {
        Self {
            real: context.dispatch.create_command_encoder(descriptor),
            context: Arc::clone(context),
            label: descriptor.label.map(str::to_owned),
            refusal: Refusal::default(),
        }
    }

    fn pass<Real>(&self, real: Real) -> Pass<Real> {
        Pass { real, state: DrawState::new(&self.context, Arc::clone(&self.refusal)) }
    }
}

impl CommandEncoderInterface for CommandEncoder {
    fn begin_compute_pass(&self, descriptor: &wgpu::ComputePassDescriptor) -> DispatchComputePass {
        let pass: ComputePass = self.pass(self.real.begin_compute_pass(descriptor));
        DispatchComputePass::custom(pass)
    }

    fn begin_render_pass(&self, descriptor: &wgpu::RenderPassDescriptor) -> DispatchRenderPass {
        let pass: RenderPass = self.pass(self.real.begin_render_pass(descriptor));
        DispatchRenderPass::custom(pass)
    }

    #[cfg(not(feature = "wgpu-30"))]
    fn begin_ray_tracing_pass(
        &self,
        descriptor: &wgpu::RayTracingPassDescriptor,
    ) -> DispatchRayTracingPass {
        DispatchRayTracingPass::custom(self.pass(self.real.begin_ray_tracing_pass(descriptor)))
    }

    fn finish(&mut self) -> DispatchCommandBuffer {
        let Some(refusal) = self.refusal.get() else { return self.real.finish() };
        // Clearing an invalid buffer makes the command buffer invalid. wgpu repeats that error if it
        // is submitted, so the buffer's label gives the true reason.
        let (invalid, _) = self.context.errors.capture(|| {
            let (label, usage) = (Some(refusal.as_str()), wgpu::BufferUsages::empty());
            let unusable =
                wgpu::BufferDescriptor { label, size: 0, usage, mapped_at_creation: false };
            self.real.clear_buffer(&self.context.dispatch.create_buffer(&unusable), 0, None);
            self.real.finish()
        });
        let label = self.label.as_deref();
        self.context.report(validation_error("a CommandEncoder", label, refusal.as_str()));
        invalid
    }

    fn mark_acceleration_structures_built<'a>(
        &self,
        blas: &mut dyn Iterator<Item = &'a wgpu::Blas>,
        tlas: &mut dyn Iterator<Item = &'a wgpu::Tlas>,
    ) {
        self.real.mark_acceleration_structures_built(blas, tlas);
    }

    fn build_acceleration_structures<'a>(
        &self,
        blas: &mut dyn Iterator<Item = &'a wgpu::BlasBuildEntry<'a>>,
        tlas: &mut dyn Iterator<Item = &'a wgpu::Tlas>,
    ) {
        self.real.build_acceleration_structures(blas, tlas);
    }

    fn transition_resources<'a>(
        &mut self,
        buffers: &mut dyn Iterator<Item = wgpu::BufferTransition<&'a DispatchBuffer>>,
        textures: &mut dyn Iterator<Item = wgpu::TextureTransition<&'a DispatchTexture>>,
    ) {
        self.real.transition_resources(buffers, textures);
    }

    forward! {
        &self;
        fn copy_buffer_to_buffer(
            from: &DispatchBuffer,
            from_offset: BufferAddress,
            to: &DispatchBuffer,
            to_offset: BufferAddress,
            size: Option<BufferAddress>,
        );
        fn copy_buffer_to_texture(from: TexelCopyBufferInfo, to: TexelCopyTextureInfo, size: Extent3d);
        fn copy_texture_to_buffer(from: TexelCopyTextureInfo, to: TexelCopyBufferInfo, size: Extent3d);
        fn copy_texture_to_texture(from: TexelCopyTextureInfo, to: TexelCopyTextureInfo, size: Extent3d);
        fn clear_texture(texture: &DispatchTexture, range: &wgpu::ImageSubresourceRange);
        fn clear_buffer(buffer: &DispatchBuffer, offset: BufferAddress, size: Option<BufferAddress>);
        fn insert_debug_marker(label: &str);
        fn push_debug_group(label: &str);
        fn pop_debug_group();
        fn write_timestamp(set: &DispatchQuerySet, index: u32);
        fn resolve_query_set(
            set: &DispatchQuerySet,
            first: u32,
            count: u32,
            to: &DispatchBuffer,
            offset: BufferAddress,
        );
    }
}

#[derive(Debug)]
pub struct RenderBundleEncoder {
    pub(super) real: DispatchRenderBundleEncoder,
    pub(super) state: DrawState,
}

impl RenderBundleEncoder {
    pub fn new(context: &Arc<Context>, descriptor: &wgpu::RenderBundleEncoderDescriptor) -> Self {
        let real = context.dispatch.create_render_bundle_encoder(descriptor);
        Self { real, state: DrawState::new(context, Refusal::default()) }
    }

    pub(super) fn into_bundle(
        self,
        descriptor: &wgpu::RenderBundleDescriptor,
    ) -> DispatchRenderBundle {
        if let Some(refusal) = self.state.refusal.get() {
            let error =
                validation_error("RenderBundleEncoder::finish", descriptor.label, refusal.as_str());
            self.state.context.report(error);
            return DispatchRenderBundle::custom(InvalidBundle);
        }
        match self.real {
            DispatchRenderBundleEncoder::Core(real) => real.finish(descriptor),
            _ => unreachable!("the real device makes wgpu's own encoders"),
        }
    }
}

/// wgpu 30 has no invalid bundle: it panics instead.
#[derive(Debug)]
pub struct InvalidBundle;

impl RenderBundleInterface for InvalidBundle {}
