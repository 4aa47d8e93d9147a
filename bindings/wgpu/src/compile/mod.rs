//! Creates a pipeline: checks it, translates its stages, and hands those to wgpu as passthrough
//! shaders. If wgslc cannot, wgpu gets the pipeline as the application described it.

mod descriptors;
mod stage;
mod vocabulary;

use std::sync::Arc;

pub use stage::{CheckedModule, Geometry, StageRequest};
use wgslc::pipeline::{self, DrawNeeds, PipelineStage};
use wgslc::{Diagnostics, Stage};

use self::descriptors::{PipelineDescriptor, StageDescriptor};
use crate::backends::{Backend, SizeSource, SizesTable};
use crate::context::Context;
use crate::draw_checks::{ImmediateWords, Requirements};
use crate::errors::validation_error;
use crate::wrappers::{KnownLayout, Pipeline, PipelineLayout, ShaderModule, Verdict};
use crate::{Compiler, wgpu};

/// Why wgslc did not build a pipeline.
#[derive(Clone, Debug)]
pub enum Failure {
    /// It may be valid, but wgslc cannot build it for this device.
    Declined(String),
    /// It breaks a rule of WebGPU. Unless the device is strict, wgpu may still accept it.
    Mismatch(Diagnostics),
    /// It is wrong, whatever wgpu says.
    Invalid(String),
}

impl From<Diagnostics> for Failure {
    fn from(errors: Diagnostics) -> Self {
        match errors.iter().any(|error| error.code == "unsupported-by-target") {
            true => Self::Declined(errors.to_string()),
            false => Self::Mismatch(errors),
        }
    }
}

pub fn create_pipeline<D: PipelineDescriptor>(
    context: &Arc<Context>,
    descriptor: &D,
) -> Pipeline<D::Real> {
    let (by_wgslc, error_of_wgpu) = context.errors.capture(|| by_wgslc(context, descriptor));
    let ours = |cause: wgpu::ErrorSource| validation_error(D::CALL, descriptor.label(), cause);
    let (reason, own_error, may_fall_back) = match (by_wgslc, error_of_wgpu) {
        (Ok(pipeline), None) => {
            context.statistics.lock().pipelines_by_wgslc += 1;
            return pipeline;
        }
        (_, Some(error)) => (error.to_string(), Some(error), true),
        (Err(Failure::Declined(reason)), _) => (reason, None, true),
        (Err(Failure::Mismatch(errors)), _) => {
            (errors.to_string(), Some(ours(errors.into())), !context.strict)
        }
        (Err(Failure::Invalid(reason)), _) => (reason.clone(), Some(ours(reason.into())), false),
    };

    let (error, compiler) = match (own_error, may_fall_back) {
        (Some(error), false) => (error, Compiler::Wgslc),
        (own_error, _) => match (by_wgpu(context, descriptor, &reason), own_error) {
            (Ok(pipeline), _) => {
                let label = descriptor.label().unwrap_or_default();
                log::info!("wgpu compiles the pipeline '{label}': {reason}");
                context.statistics.lock().pipelines_by_wgpu += 1;
                return pipeline;
            }
            (Err(_), Some(error)) => (error, Compiler::Wgslc),
            (Err(error), None) => (error, Compiler::wgpu(reason)),
        },
    };
    context.report(error);
    let module = &context.invalid_module(descriptor.label());
    let stages = descriptor.stages().into_iter().map(|stage| StageDescriptor { module, ..stage });
    let create = || descriptor.create(&context.dispatch, None, &stages.collect::<Vec<_>>());
    wrap(context, descriptor, context.errors.capture(create).0, compiler, None)
}

/// With no requirements but those of its layout.
fn wrap<D: PipelineDescriptor>(
    context: &Arc<Context>,
    descriptor: &D,
    real: D::Real,
    compiler: Compiler,
    layout: Option<&Arc<KnownLayout>>,
) -> Pipeline<D::Real> {
    let requirements = Arc::new(Requirements::new(context, descriptor.label(), layout, &[].into()));
    Pipeline { real, context: Arc::clone(context), compiler, layout: layout.cloned(), requirements }
}

fn by_wgpu<D: PipelineDescriptor>(
    context: &Arc<Context>,
    descriptor: &D,
    reason: &str,
) -> Result<Pipeline<D::Real>, wgpu::Error> {
    let mut stages = descriptor.stages();
    for StageDescriptor { module, .. } in &mut stages {
        if let Some(error) = ShaderModule::error_of_wgpu(module) {
            let both = format!(
                "wgslc left the pipeline to wgpu: {reason}\nwgpu cannot compile its shader: {error}"
            );
            return Err(validation_error(D::CALL, descriptor.label(), both));
        }
        *module = ShaderModule::unwrap(module);
    }
    let layout = descriptor.layout();
    let create =
        || descriptor.create(&context.dispatch, layout.map(PipelineLayout::unwrap), &stages);
    let real = context.errors.attempt(create)?;
    let known = layout.and_then(|layout| PipelineLayout::known(context, layout));
    Ok(wrap(context, descriptor, real, Compiler::wgpu(reason), known))
}

fn by_wgslc<D: PipelineDescriptor>(
    context: &Arc<Context>,
    descriptor: &D,
) -> Result<Pipeline<D::Real>, Failure> {
    let backend = context.backend.as_ref().map_err(|reason| Failure::Declined(reason.clone()))?;
    let stages = descriptor.stages();
    let checked = CheckedPipeline::new(context, backend, descriptor, &stages)?;
    let CheckedPipeline { modules, pipeline, layout, known, needs } = &checked;

    // The last stage goes first, since it is the likeliest to be declined.
    let (mut translations, mut sizes) = (Vec::new(), SizesTable::default());
    for ((module, stage), chosen) in modules.iter().zip(&stages).zip(&pipeline.stages).rev() {
        let mut request = StageRequest::new(stage, chosen.entry_point(), &known.layout);
        request.is_multiview = descriptor.render_state().is_some_and(|it| it.is_multiview);
        if matches!(stage.stage, Stage::Vertex | Stage::Mesh) {
            let fragment = modules.last().zip(pipeline.stages.last());
            let fragment = fragment.filter(|(_, stage)| stage.stage() == Stage::Fragment);
            let inputs = || {
                fragment
                    .map_or(Some([].into()), |(it, stage)| it.input_locations(stage.entry_point()))
            };
            request.geometry = backend.api.geometry(pipeline, &inputs);
        }
        let translation = module.translate(context, backend, request)?;
        sizes.0[usize::from(stage.stage == Stage::Fragment)].extend(&translation.sizes);
        translations.insert(0, translation);
    }
    let sizes = Some(sizes).filter(|table| table.0.iter().any(|stage| !stage.is_empty()));
    let with_sizes = (context.sizes_group.as_ref().filter(|_| sizes.is_some()))
        .map(|group| known.create_real(context, Some((group.index, &group.layout))));

    let passed = stages.iter().zip(&translations).map(|(stage, translation)| StageDescriptor {
        stage: stage.stage,
        module: &translation.module,
        entry_point: Some(&translation.entry_point),
        options: Default::default(),
    });
    let real_layout = with_sizes.as_ref().unwrap_or(layout);
    let real = descriptor.create(&context.dispatch, Some(real_layout), &passed.collect::<Vec<_>>());

    // A size that a shader reads must be known, even if the layout has a minimum.
    let mut least_sizes = needs.buffer_sizes.clone();
    for &(_, source) in sizes.iter().flat_map(|table| table.0.iter().flatten()) {
        if let SizeSource::Binding(at) = source {
            least_sizes.entry(at).or_insert(1);
        }
    }
    let mut requirements =
        Requirements::new(context, descriptor.label(), Some(known), &least_sizes);
    requirements.immediates = checked.required_immediates(context);
    requirements.sizes = sizes;
    let (context, layout) = (Arc::clone(context), Some(Arc::clone(known)));
    Ok(Pipeline {
        real,
        context,
        compiler: Compiler::Wgslc,
        layout,
        requirements: requirements.into(),
    })
}

/// Stages that fit each other, their layout and the pipeline's state.
struct CheckedPipeline<'a> {
    /// Of each stage.
    modules: Vec<&'a CheckedModule>,
    pipeline: pipeline::Pipeline<'a>,
    layout: wgpu::PipelineLayout,
    known: Arc<KnownLayout>,
    needs: DrawNeeds,
}

impl<'a> CheckedPipeline<'a> {
    fn new(
        context: &Arc<Context>,
        backend: &Backend,
        descriptor: &impl PipelineDescriptor,
        stages: &[StageDescriptor<'a>],
    ) -> Result<Self, Failure> {
        let modules = stages.iter().map(|stage| checked_module(context, stage));
        let modules = modules.collect::<Result<Vec<_>, _>>()?;
        let chosen = (modules.iter().zip(stages)).map(|(checked, stage)| {
            PipelineStage::new(&checked.module, stage.stage, stage.entry_point)
        });
        let mut pipeline = pipeline::Pipeline::new(chosen.collect::<Result<Vec<_>, _>>()?);
        pipeline.limits = backend.options.limits.clone();
        pipeline.filters_depth = !context.strict;
        pipeline.allows_unwritten_targets = !context.strict && cfg!(feature = "wgpu-30");
        if let Some(state) = descriptor.render_state() {
            vocabulary::describe_state(&state, &mut pipeline).ok_or_else(|| unknown("a format"))?;
            if state.topology.is_strip() && stages.iter().any(|it| it.stage == Stage::Mesh) {
                return Err(Failure::Invalid("a mesh pipeline cannot draw strips".to_owned()));
            }
        }

        let (layout, known, described) = match descriptor.layout() {
            Some(layout) => {
                let known = PipelineLayout::known(context, layout);
                let known = known.ok_or_else(|| unknown("the entries of its layout"))?;
                let described = vocabulary::describe_layout(&known.layout);
                let described = described.ok_or_else(|| unknown("a format in its layout"))?;
                (PipelineLayout::unwrap(layout).clone(), Arc::clone(known), described)
            }
            None => {
                let described = pipeline.auto_layout()?;
                // wgpu would refuse such a layout, but could not say which variable is to blame.
                if described.entries.keys().any(|at| at.group >= context.limits.max_bind_groups) {
                    for (module, stage) in modules.iter().zip(&pipeline.stages) {
                        module.check_limits(backend, stage.entry_point())?;
                    }
                }
                let layout = vocabulary::to_layout(&described, context.limits.max_bind_groups);
                let layout =
                    layout.ok_or_else(|| unknown("how wgpu binds one of its resources"))?;
                let known = KnownLayout::derived(context, &layout);
                (known.create_real(context, None), known, described)
            }
        };
        let needs = pipeline.check(&described).map_err(|errors| {
            let mut stages = modules.iter().zip(&pipeline.stages);
            match stages.any(|(module, stage)| module.overruns(stage.entry_point(), &described)) {
                true => Failure::Invalid(errors.to_string()),
                false => errors.into(),
            }
        })?;
        Ok(Self { modules, pipeline, layout, known, needs })
    }

    /// WebGPU and wgpu 31 want all that is not padding. wgpu 30 wants only what is read.
    fn required_immediates(&self, context: &Context) -> ImmediateWords {
        let mut bytes = self.needs.immediate_bytes.clone();
        if cfg!(feature = "wgpu-30") && !context.strict && !bytes.is_empty() {
            let stages = self.modules.iter().zip(&self.pipeline.stages);
            let read =
                stages.map(|(module, stage)| module.immediate_bytes_read(stage.entry_point()));
            bytes = read.collect::<Option<Vec<_>>>().map_or(bytes, |read| read.concat());
        }
        let mut words = ImmediateWords::default();
        bytes.into_iter().for_each(|bytes| words.insert(bytes));
        words
    }
}

fn checked_module<'a>(
    context: &Arc<Context>,
    stage: &StageDescriptor<'a>,
) -> Result<&'a CheckedModule, Failure> {
    let ours = stage.module.as_custom::<ShaderModule>();
    match ours.filter(|ours| Arc::ptr_eq(&ours.context, context)).map(|ours| &ours.verdict) {
        Some(Verdict::Valid(module)) => Ok(module),
        Some(Verdict::LeftToWgpu(errors)) => Err(Failure::Declined(errors.to_string())),
        Some(Verdict::Invalid(_)) => {
            Err(Failure::Invalid("its shader module is invalid".to_owned()))
        }
        None => Err(Failure::Declined("a module is not WGSL, or is another device's".to_owned())),
    }
}

fn unknown(what: &str) -> Failure {
    Failure::Declined(format!("wgslc does not know {what}"))
}
