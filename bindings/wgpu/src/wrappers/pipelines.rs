//! Pipelines, whoever compiled them.

use std::sync::Arc;

use super::{BindGroupLayout, KnownLayout};
use crate::context::Context;
use crate::draw_checks::Requirements;
use crate::errors::validation_error;
use crate::wgpu::custom::*;
use crate::{Compiler, wgpu};

#[derive(Debug)]
pub struct Pipeline<Real> {
    pub real: Real,
    pub context: Arc<Context>,
    pub compiler: Compiler,
    /// `None` if wgpu derived the layout, or the pipeline is invalid.
    pub layout: Option<Arc<KnownLayout>>,
    pub requirements: Arc<Requirements>,
}

pub type ComputePipeline = Pipeline<DispatchComputePipeline>;
pub type RenderPipeline = Pipeline<DispatchRenderPipeline>;

impl<Real> Pipeline<Real> {
    fn bind_group_layout(
        &self,
        index: u32,
        ask_wgpu: impl Fn(u32) -> DispatchBindGroupLayout,
    ) -> DispatchBindGroupLayout {
        let Some(layout) = &self.layout else { return ask_wgpu(index) };
        let most = self.context.limits.max_bind_groups;
        if index >= most {
            let problem = format!("the index is {index}, but `max_bind_groups` is {most}");
            self.context.report(validation_error("get_bind_group_layout", None, problem));
            return self.context.errors.capture(|| ask_wgpu(u32::MAX)).0;
        }
        let group = layout.groups.get(index as usize).cloned().flatten();
        DispatchBindGroupLayout::custom(group.unwrap_or_else(|| {
            let empty = wgpu::BindGroupLayoutDescriptor { label: None, entries: &[] };
            BindGroupLayout::new(&self.context, &empty, layout.derived_layout)
        }))
    }
}

impl RenderPipelineInterface for RenderPipeline {
    fn get_bind_group_layout(&self, index: u32) -> DispatchBindGroupLayout {
        self.bind_group_layout(index, |index| self.real.get_bind_group_layout(index))
    }
}

impl ComputePipelineInterface for ComputePipeline {
    fn get_bind_group_layout(&self, index: u32) -> DispatchBindGroupLayout {
        self.bind_group_layout(index, |index| self.real.get_bind_group_layout(index))
    }

    forward! {
        &self;
        #[cfg(not(feature = "wgpu-30"))]
        fn get_subgroup_size() -> Option<u32>;
    }
}
