//! wgpu's three descriptors of pipelines, seen as one.

use wgslc::Stage;

use crate::wgpu::custom::{DispatchComputePipeline, DispatchDevice, DispatchRenderPipeline};
use crate::wgpu::*;

pub trait PipelineDescriptor {
    type Real;
    /// What errors call the method that takes it.
    const CALL: &str;

    fn label(&self) -> Label<'_>;
    fn layout(&self) -> Option<&PipelineLayout>;
    /// In the order in which they run.
    fn stages(&self) -> Vec<StageDescriptor<'_>>;
    fn render_state(&self) -> Option<RenderState<'_>>;

    /// Has wgpu create the same pipeline with another layout, and a replacement for each stage.
    fn create(
        &self,
        device: &DispatchDevice,
        layout: Option<&PipelineLayout>,
        stages: &[StageDescriptor],
    ) -> Self::Real;
}

#[derive(Clone)]
pub struct StageDescriptor<'a> {
    pub stage: Stage,
    pub module: &'a ShaderModule,
    pub entry_point: Option<&'a str>,
    pub options: PipelineCompilationOptions<'a>,
}

/// The fixed state that shaders must fit.
pub struct RenderState<'a> {
    pub buffers: &'a [Option<VertexBufferLayout<'a>>],
    pub topology: PrimitiveTopology,
    pub targets: &'a [Option<ColorTargetState>],
    pub depth_stencil: Option<&'a DepthStencilState>,
    pub multisample: MultisampleState,
    pub is_multiview: bool,
}

/// Reads the three fields that each of wgpu's stages has.
macro_rules! stage {
    ($stage:ident, $state:expr) => {
        StageDescriptor {
            stage: Stage::$stage,
            module: $state.module,
            entry_point: $state.entry_point,
            options: $state.compilation_options.clone(),
        }
    };
}

/// Builds one of wgpu's stages from those three fields, and any others.
macro_rules! state {
    ($State:ident, $stage:expr $(, $field:ident: $value:expr)*) => {
        $State {
            module: $stage.module,
            entry_point: $stage.entry_point,
            compilation_options: $stage.options.clone(),
            $($field: $value),*
        }
    };
}

macro_rules! label_and_layout {
    () => {
        fn label(&self) -> Label<'_> {
            self.label
        }

        fn layout(&self) -> Option<&PipelineLayout> {
            self.layout
        }
    };
}

impl PipelineDescriptor for ComputePipelineDescriptor<'_> {
    type Real = DispatchComputePipeline;
    const CALL: &'static str = "Device::create_compute_pipeline";

    label_and_layout!();

    fn stages(&self) -> Vec<StageDescriptor<'_>> {
        vec![stage!(Compute, self)]
    }

    fn render_state(&self) -> Option<RenderState<'_>> {
        None
    }

    fn create(
        &self,
        device: &DispatchDevice,
        layout: Option<&PipelineLayout>,
        stages: &[StageDescriptor],
    ) -> Self::Real {
        device.create_compute_pipeline(&state!(ComputePipelineDescriptor, stages[0], label: self.label, layout: layout, cache: self.cache))
    }
}

impl PipelineDescriptor for RenderPipelineDescriptor<'_> {
    type Real = DispatchRenderPipeline;
    const CALL: &'static str = "Device::create_render_pipeline";

    label_and_layout!();

    fn stages(&self) -> Vec<StageDescriptor<'_>> {
        let fragment = self.fragment.iter().map(|it| stage!(Fragment, it));
        [stage!(Vertex, self.vertex)].into_iter().chain(fragment).collect()
    }

    fn render_state(&self) -> Option<RenderState<'_>> {
        Some(RenderState {
            buffers: self.vertex.buffers,
            topology: self.primitive.topology,
            targets: self.fragment.as_ref().map_or(&[], |it| it.targets),
            depth_stencil: self.depth_stencil.as_ref(),
            multisample: self.multisample,
            is_multiview: self.multiview_mask.is_some(),
        })
    }

    fn create(
        &self,
        device: &DispatchDevice,
        layout: Option<&PipelineLayout>,
        stages: &[StageDescriptor],
    ) -> Self::Real {
        device.create_render_pipeline(&RenderPipelineDescriptor {
            layout,
            vertex: state!(VertexState, stages[0], buffers: self.vertex.buffers),
            fragment: replace_fragment(&self.fragment, stages),
            ..self.clone()
        })
    }
}

impl PipelineDescriptor for MeshPipelineDescriptor<'_> {
    type Real = DispatchRenderPipeline;
    const CALL: &'static str = "Device::create_mesh_pipeline";

    label_and_layout!();

    fn stages(&self) -> Vec<StageDescriptor<'_>> {
        let task = self.task.iter().map(|it| stage!(Task, it));
        let fragment = self.fragment.iter().map(|it| stage!(Fragment, it));
        task.chain([stage!(Mesh, self.mesh)]).chain(fragment).collect()
    }

    fn render_state(&self) -> Option<RenderState<'_>> {
        Some(RenderState {
            buffers: &[],
            topology: self.primitive.topology,
            targets: self.fragment.as_ref().map_or(&[], |it| it.targets),
            depth_stencil: self.depth_stencil.as_ref(),
            multisample: self.multisample,
            is_multiview: self.multiview.is_some(),
        })
    }

    fn create(
        &self,
        device: &DispatchDevice,
        layout: Option<&PipelineLayout>,
        stages: &[StageDescriptor],
    ) -> Self::Real {
        device.create_mesh_pipeline(&MeshPipelineDescriptor {
            layout,
            task: self.task.as_ref().map(|_| state!(TaskState, stages[0])),
            mesh: state!(MeshState, stages[usize::from(self.task.is_some())]),
            fragment: replace_fragment(&self.fragment, stages),
            ..self.clone()
        })
    }
}

fn replace_fragment<'a>(
    fragment: &Option<FragmentState<'a>>,
    stages: &[StageDescriptor<'a>],
) -> Option<FragmentState<'a>> {
    Some(state!(FragmentState, stages.last()?, targets: fragment.as_ref()?.targets))
}
