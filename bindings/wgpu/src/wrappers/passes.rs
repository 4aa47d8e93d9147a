//! The commands of passes and bundles. They keep a [`DrawState`], and drop a draw that it refuses.
//!
//! A command costs wgpu little, so a second dynamic call would show. `as_core_mut` makes it a
//! direct one.

use std::ops::Range;

use super::encoder::{InvalidBundle, RenderBundleEncoder};
use super::{BindGroup, ComputePipeline, RenderPipeline, downcast};
use crate::draw_checks::{DrawState, GroupFacts};
use crate::wgpu::custom::*;
use crate::wgpu::{self, BufferAddress};

#[cfg(feature = "wgpu-30")]
type SliceSize = Option<wgpu::BufferSize>;
#[cfg(not(feature = "wgpu-30"))]
type SliceSize = Option<BufferAddress>;

#[derive(Debug)]
pub struct Pass<Real> {
    pub real: Real,
    pub state: DrawState,
}

pub type ComputePass = Pass<DispatchComputePass>;
pub type RenderPass = Pass<DispatchRenderPass>;

/// wgpu's interfaces ask for this. The real pass ends when it is dropped.
impl<Real> Drop for Pass<Real> {
    fn drop(&mut self) {}
}

/// Spares the caller's other path from saving its arguments.
#[inline(never)]
fn out_of_line(work: impl FnOnce()) {
    work();
}

/// Writes methods that pass their arguments on to `self.real` if `self.state` allows a draw.
macro_rules! checked {
    ($(fn $name:ident($($argument:ident: $type:ty),* $(,)?);)*) => {$(
        fn $name(&mut self, $($argument: $type),*) {
            let real = self.real.as_core_mut();
            if self.state.is_checked() {
                return real.$name($($argument),*);
            }
            let state = &mut self.state;
            out_of_line(move || {
                if state.check(|index, group| real.set_bind_group(index, Some(group), &[])) {
                    real.$name($($argument),*);
                }
            });
        }
    )*};
}

macro_rules! set_bind_group {
    () => {
        fn set_bind_group(
            &mut self,
            index: u32,
            group: Option<&DispatchBindGroup>,
            offsets: &[u32],
        ) {
            let real = self.real.as_core_mut();
            let Some(ours) = group.and_then(|it| downcast::<BindGroup>(&**it)) else {
                self.state.replace_group(index, group.and(Some(GroupFacts::UNKNOWN)));
                return real.set_bind_group(index, group, offsets);
            };
            if self.state.set_bind_group(index, ours, offsets) {
                real.set_bind_group(index, Some(&ours.real), offsets);
            }
        }
    };
}

/// The commands that set what any pipeline reads.
macro_rules! set_state {
    ($Dispatch:ty, $Pipeline:ty) => {
        fn set_pipeline(&mut self, pipeline: &$Dispatch) {
            let Some(ours) = downcast::<$Pipeline>(&**pipeline) else {
                return self.state.refuse_foreign_pipeline();
            };
            if self.state.set_pipeline(&ours.requirements) {
                self.real.as_core_mut().set_pipeline(&ours.real);
            }
        }

        set_bind_group!();

        fn set_immediates(&mut self, offset: u32, data: &[u8]) {
            self.state.set_immediates(offset, data);
            self.real.as_core_mut().set_immediates(offset, data);
        }
    };
}

/// The commands that render passes and bundles share.
macro_rules! render_commands {
    () => {
        set_state!(DispatchRenderPipeline, RenderPipeline);

        fn set_vertex_buffer(
            &mut self,
            slot: u32,
            buffer: Option<&DispatchBuffer>,
            offset: BufferAddress,
            size: SliceSize,
        ) {
            self.state.set_vertex_buffer(slot, size);
            self.real.as_core_mut().set_vertex_buffer(slot, buffer, offset, size);
        }

        checked! {
            fn draw(vertices: Range<u32>, instances: Range<u32>);
            fn draw_indexed(indices: Range<u32>, base_vertex: i32, instances: Range<u32>);
            fn draw_indirect(buffer: &DispatchBuffer, offset: BufferAddress);
            fn draw_indexed_indirect(buffer: &DispatchBuffer, offset: BufferAddress);
        }

        forward! {
            &mut self;
            fn set_index_buffer(
                buffer: &DispatchBuffer,
                format: wgpu::IndexFormat,
                offset: BufferAddress,
                size: SliceSize,
            );
        }
    };
}

macro_rules! debug_commands {
    () => {
        forward! {
            &mut self;
            fn insert_debug_marker(label: &str);
            fn push_debug_group(label: &str);
            fn pop_debug_group();
        }
    };
}

macro_rules! query_commands {
    () => {
        forward! {
            &mut self;
            fn write_timestamp(set: &DispatchQuerySet, index: u32);
            fn begin_pipeline_statistics_query(set: &DispatchQuerySet, index: u32);
            fn end_pipeline_statistics_query();
        }
    };
}

impl ComputePassInterface for ComputePass {
    set_state!(DispatchComputePipeline, ComputePipeline);
    debug_commands!();
    query_commands!();

    checked! {
        fn dispatch_workgroups(x: u32, y: u32, z: u32);
        fn dispatch_workgroups_indirect(buffer: &DispatchBuffer, offset: BufferAddress);
    }

    fn transition_resources<'a>(
        &mut self,
        buffers: &mut dyn Iterator<Item = wgpu::BufferTransition<&'a DispatchBuffer>>,
        textures: &mut dyn Iterator<Item = wgpu::TextureTransition<&'a DispatchTextureView>>,
    ) {
        self.real.as_core_mut().transition_resources(buffers, textures);
    }
}

/// The draws that read their number from a buffer.
macro_rules! counted_draws {
    ($($name:ident),*) => {
        checked! {$(
            fn $name(
                buffer: &DispatchBuffer,
                offset: BufferAddress,
                count_buffer: &DispatchBuffer,
                count_offset: BufferAddress,
                max_count: u32,
            );
        )*}
    };
}

impl RenderPassInterface for RenderPass {
    render_commands!();
    debug_commands!();
    query_commands!();

    checked! {
        fn draw_mesh_tasks(x: u32, y: u32, z: u32);
        fn draw_mesh_tasks_indirect(buffer: &DispatchBuffer, offset: BufferAddress);
        fn multi_draw_indirect(buffer: &DispatchBuffer, offset: BufferAddress, count: u32);
        fn multi_draw_indexed_indirect(buffer: &DispatchBuffer, offset: BufferAddress, count: u32);
        fn multi_draw_mesh_tasks_indirect(buffer: &DispatchBuffer, offset: BufferAddress, count: u32);
    }

    counted_draws!(
        multi_draw_indirect_count,
        multi_draw_indexed_indirect_count,
        multi_draw_mesh_tasks_indirect_count
    );

    fn execute_bundles(&mut self, bundles: &mut dyn Iterator<Item = &DispatchRenderBundle>) {
        let mut valid = bundles.filter(|bundle| {
            self.state.clear_immediates();
            let is_invalid = bundle.as_custom::<InvalidBundle>().is_some();
            if is_invalid {
                self.state.refuse("cannot execute an invalid render bundle");
            }
            !is_invalid
        });
        self.real.as_core_mut().execute_bundles(&mut valid);
        self.state.after_bundles();
    }

    forward! {
        &mut self;
        fn set_blend_constant(color: wgpu::Color);
        fn set_scissor_rect(x: u32, y: u32, width: u32, height: u32);
        fn set_viewport(x: f32, y: f32, width: f32, height: f32, min_depth: f32, max_depth: f32);
        fn set_stencil_reference(reference: u32);
        fn begin_occlusion_query(index: u32);
        fn end_occlusion_query();
    }
}

impl RenderBundleEncoderInterface for RenderBundleEncoder {
    render_commands!();
    #[cfg(not(feature = "wgpu-30"))]
    debug_commands!();

    fn finish(self, descriptor: &wgpu::RenderBundleDescriptor) -> DispatchRenderBundle {
        self.into_bundle(descriptor)
    }

    fn finish_boxed(
        self: Box<Self>,
        descriptor: &wgpu::RenderBundleDescriptor,
    ) -> DispatchRenderBundle {
        self.into_bundle(descriptor)
    }
}

/// Its pipelines are wgpu's own, so wgpu checks it. Only its bind groups must be unwrapped.
#[cfg(not(feature = "wgpu-30"))]
impl RayTracingPassInterface for Pass<DispatchRayTracingPass> {
    debug_commands!();
    set_bind_group!();

    forward! {
        &mut self;
        fn set_pipeline(pipeline: &DispatchRayTracingPipeline);
        fn set_immediates(offset: u32, data: &[u8]);
        fn trace_rays(x: u32, y: u32, z: u32);
        fn trace_rays_indirect(buffer: &DispatchBuffer, offset: BufferAddress);
    }
}
