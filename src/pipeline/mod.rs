//! Checks the stages of a pipeline against each other and against its layout, as WebGPU does.
//!
//! ```
//! use wgslc::pipeline::{ColorTarget, Pipeline, PipelineStage};
//! use wgslc::reflect::TexelFormat;
//! use wgslc::{Binding, Module, Stage};
//!
//! let source = "
//!     @group(0) @binding(2) var<uniform> tint: vec4f;
//!     @vertex fn place() -> @builtin(position) vec4f { return vec4f(); }
//!     @fragment fn shade() -> @location(0) vec4f { return tint; }";
//! let module = Module::new("main.wgsl", source)?;
//! let stage = |stage| PipelineStage::new(&module, stage, None);
//! let mut pipeline = Pipeline::new([stage(Stage::Vertex)?, stage(Stage::Fragment)?]);
//! pipeline.targets.push(Some(ColorTarget::new(TexelFormat::Rgba8Unorm)));
//!
//! let layout = pipeline.auto_layout()?;
//! assert_eq!(layout.entries[&Binding { group: 0, binding: 2 }].visibility, [Stage::Fragment]);
//! pipeline.check(&layout)?;
//!
//! pipeline.targets[0] = Some(ColorTarget::new(TexelFormat::Rgba8Uint));
//! assert_eq!(pipeline.check(&layout).unwrap_err()[0].code, "pipeline-mismatch");
//! # Ok::<(), wgslc::Diagnostics>(())
//! ```
//!
//! Only the rules that involve a shader are here. Those of one stage's overrides and limits are
//! [`Module::compile`]'s, and those of a descriptor alone, such as which formats blend, are the host's.

mod layout;
mod mesh;
mod stage;
mod targets;
mod varyings;

use std::collections::BTreeMap;
use std::ops::Range;

pub use self::layout::{LayoutEntry, PipelineLayout};
pub use self::stage::PipelineStage;
pub use self::targets::ColorTarget;
use crate::ast::Program;
use crate::base::Binding;
use crate::diagnostics::{Diagnostics, Problem};
#[cfg(doc)]
use crate::module::Module;
use crate::options::{DeviceLimits, VertexBufferLayout};
use crate::reflect::{BindingType, accessible_bytes, merge_ranges};
use crate::types::Stage;
pub use crate::types::Topology;

/// The stages of a compute or render pipeline, and the parts of its state that they must fit.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pipeline<'a> {
    /// At most one of each kind.
    pub stages: Vec<PipelineStage<'a>>,
    /// What feeds the vertex stage.
    pub vertex_buffers: Vec<Option<VertexBufferLayout>>,
    /// What is drawn, in a list or a strip.
    pub topology: Topology,
    /// What the fragment stage writes, by location.
    pub targets: Vec<Option<ColorTarget>>,
    /// Whether there is an attachment with a depth aspect.
    pub has_depth: bool,
    /// WebGPU's `alphaToCoverageEnabled`.
    pub alpha_to_coverage: bool,
    /// What the device can hold.
    pub limits: DeviceLimits,
    /// Accept a filtering sampler with a depth texture, as wgpu does and WebGPU does not.
    pub filters_depth: bool,
    /// Accept a target that the shader does not write, as wgpu 30 does and WebGPU does not.
    pub allows_unwritten_targets: bool,
}

/// What a host must still check at each draw or dispatch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DrawNeeds {
    /// The least size of each buffer that a stage uses and the layout gives no minimum for.
    pub buffer_sizes: BTreeMap<Binding, u64>,
    /// The bytes of immediate data that must have been set, in order, as whole words.
    pub immediate_bytes: Vec<Range<u32>>,
}

impl<'a> Pipeline<'a> {
    /// A pipeline of triangles, with no buffers, targets or limits.
    pub fn new(stages: impl IntoIterator<Item = PipelineStage<'a>>) -> Self {
        Self {
            stages: stages.into_iter().collect(),
            vertex_buffers: Vec::new(),
            topology: Topology::Triangles,
            targets: Vec::new(),
            has_depth: false,
            alpha_to_coverage: false,
            limits: DeviceLimits::default(),
            filters_depth: false,
            allows_unwritten_targets: false,
        }
    }

    /// What `layout: "auto"` stands for. It fails if two stages disagree about a binding.
    pub fn auto_layout(&self) -> Result<PipelineLayout, Diagnostics> {
        let mut layout = PipelineLayout::default();
        for stage in &self.stages {
            stage.verdict(|problems| layout.add_stage(stage, problems))?;
        }
        Ok(layout)
    }

    /// Holds each stage to `layout`, to the stage before it, and to the pipeline's state. The errors
    /// are all those of the first stage that has any.
    pub fn check(&self, layout: &PipelineLayout) -> Result<DrawNeeds, Diagnostics> {
        let mut needs = DrawNeeds::default();
        for stage in &self.stages {
            stage.verdict(|problems| {
                layout.check_stage(stage, self.filters_depth, problems);
                match stage.stage() {
                    Stage::Vertex => self.check_vertex_stage(stage, problems),
                    Stage::Fragment => {
                        self.check_fragment_inputs(stage, problems);
                        self.check_fragment_outputs(stage, problems);
                    }
                    Stage::Mesh => self.check_mesh_stage(stage, problems),
                    Stage::Compute | Stage::Task => {}
                }
                needs.add_stage(stage, layout, problems);
            })?;
        }
        Ok(needs)
    }

    fn find(&self, wanted: Stage) -> Option<&PipelineStage<'a>> {
        self.stages.iter().find(|stage| stage.stage() == wanted)
    }
}

impl DrawNeeds {
    fn add_stage(
        &mut self,
        stage: &PipelineStage,
        layout: &PipelineLayout,
        problems: &mut Vec<Problem>,
    ) {
        for resource in stage.resources() {
            let given = layout.entries.get(&resource.binding).map(|entry| entry.ty);
            if let BindingType::Buffer { min_binding_size: needed, .. } = resource.ty
                && let Some(BindingType::Buffer { min_binding_size: 0, .. }) = given
            {
                let least = self.buffer_sizes.entry(resource.binding).or_default();
                *least = needed.max(*least);
            }
        }
        let Program { types, .. } = &stage.module.program;
        let budget = stage.budget();
        let bytes = accessible_bytes(types, stage.immediate().map(|it| (0, it.ty)), &budget);
        let words = bytes.iter().map(|it| it.start / 4 * 4..it.end.next_multiple_of(4));
        self.immediate_bytes.extend(words);
        merge_ranges(&mut self.immediate_bytes);
        problems.extend(budget.check().err());
    }
}
