//! Translates one stage of a pipeline, once for all equal requests.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use wgslc::pipeline::PipelineLayout;
use wgslc::reflect::{EntryPointInfo, Reflection, ResourceInfo};
use wgslc::{
    Binding, Code, Diagnostics, Module, Options, Output, Resource, Stage, VertexBufferLayout,
};

use super::Failure;
use super::descriptors::StageDescriptor;
use crate::backends::{Backend, StageSizes};
use crate::context::Context;
use crate::layout::Layout;
use crate::wgpu;

/// All that a translation depends on, but for the module and the device.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StageRequest {
    pub stage: Stage,
    pub entry_point: String,
    /// The bits of each value.
    pub constants: BTreeMap<String, u64>,
    pub zeroes_workgroup_memory: bool,
    pub layout: Arc<Layout>,
    pub is_multiview: bool,
    pub geometry: Geometry,
}

/// A backend fills in only what it needs, so that more requests are equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Geometry {
    pub draws_points: bool,
    pub pulled_buffers: Option<Vec<Option<VertexBufferLayout>>>,
    pub fragment_inputs: Option<BTreeSet<u32>>,
}

impl StageRequest {
    pub fn new(stage: &StageDescriptor, entry_point: &str, layout: &Arc<Layout>) -> Self {
        let constants = stage.options.constants.iter();
        Self {
            stage: stage.stage,
            entry_point: entry_point.to_owned(),
            constants: constants.map(|&(key, value)| (key.to_owned(), value.to_bits())).collect(),
            zeroes_workgroup_memory: stage.options.zero_initialize_workgroup_memory,
            layout: Arc::clone(layout),
            is_multiview: false,
            geometry: Geometry::default(),
        }
    }
}

/// A stage in the form that wgpu takes.
#[derive(Clone, Debug)]
pub struct Translation {
    pub module: wgpu::ShaderModule,
    pub entry_point: String,
    pub sizes: StageSizes,
}

/// The first thread to ask fills it, and any others wait.
type SharedTranslation = Arc<OnceLock<Result<Translation, Failure>>>;

#[derive(Debug)]
pub struct CheckedModule {
    pub module: Module,
    label: Option<String>,
    checks: wgpu::ShaderRuntimeChecks,
    /// Of the whole module. Most pipelines need none.
    reflection: OnceLock<Option<Reflection>>,
    has_arrays: bool,
    translations: Mutex<HashMap<StageRequest, SharedTranslation>>,
}

impl CheckedModule {
    /// An application may keep a module for ever, and give its constants ever new values.
    const MOST_TRANSLATIONS: usize = 1024;

    pub fn new(
        backend: &Backend,
        label: wgpu::Label,
        source: &str,
        checks: wgpu::ShaderRuntimeChecks,
    ) -> Result<Self, Diagnostics> {
        let name = label.filter(|label| !label.is_empty()).unwrap_or("wgsl");
        Ok(Self {
            module: Module::with_options(name, source, &backend.module_options)?,
            label: label.map(str::to_owned),
            checks,
            reflection: OnceLock::new(),
            has_arrays: source.contains("binding_array"),
            translations: Mutex::default(),
        })
    }

    pub fn translate(
        &self,
        context: &Context,
        backend: &Backend,
        request: StageRequest,
    ) -> Result<Translation, Failure> {
        let mut translations = self.translations.lock();
        if translations.len() == Self::MOST_TRANSLATIONS {
            translations.clear();
        }
        let shared = Arc::clone(translations.entry(request.clone()).or_default());
        drop(translations);
        let translate = || {
            context.statistics.lock().translations += 1;
            let (output, sizes) = self.compile(backend, &request)?;
            let module = self.pass_through(context, &output)?;
            Ok(Translation { module, entry_point: output.entry_points[0].name.clone(), sizes })
        };
        shared.get_or_init(translate).clone()
    }

    pub fn compile(
        &self,
        backend: &Backend,
        request: &StageRequest,
    ) -> Result<(Output, StageSizes), Failure> {
        let options = self.options(backend, request);
        let output = self.module.compile(backend.api.target(), &options)?;
        let entry = &output.entry_points[0];
        let sizes = backend.api.bind(request, &options, entry).map_err(Failure::Declined)?;
        for (resource, slot) in &entry.slots {
            let given = match resource {
                Resource::Declared(binding) => options.bindings.get(binding),
                added => options.added_slots.get(added),
            };
            if given != Some(slot) {
                let reason = format!("wgpu does not bind `{resource:?}` for a passthrough shader");
                return Err(Failure::Declined(reason));
            }
        }
        Ok((output, sizes))
    }

    fn options(&self, backend: &Backend, request: &StageRequest) -> Options {
        let mut options = backend.options.clone();
        options.entry_point = Some(request.entry_point.clone());
        let constants = request.constants.iter();
        options.overrides = constants.map(|(key, &it)| (key.clone(), f64::from_bits(it))).collect();
        options.safety.workgroup_init = request.zeroes_workgroup_memory;
        options.safety.bounds_checks = self.checks.bounds_checks;
        options.safety.loop_guards = self.checks.force_loop_bounding;
        // The other guards stay. wgpu can waive only division's, and ours cover shifts and conversions.

        // The preset wants a count even for an array that the pipeline does not use.
        options.binding_counts = self.arrays().map(|array| (binding_of(array), 1)).collect();
        let counts = request.layout.entries().filter_map(|(at, it)| Some((at, it.count?.get())));
        options.binding_counts.extend(counts);

        options.rasterization.point_size = request.geometry.draws_points;
        options.rasterization.fragment_inputs.clone_from(&request.geometry.fragment_inputs);
        options.pull_vertices.clone_from(&request.geometry.pulled_buffers);
        backend.api.describe_stage(request, &mut options);
        options
    }

    fn pass_through(
        &self,
        context: &Context,
        output: &Output,
    ) -> Result<wgpu::ShaderModule, Failure> {
        let entry = &output.entry_points[0];
        let (name, workgroup_size) = (entry.name.as_str().into(), entry.workgroup_size.into());
        let mut descriptor = wgpu::ShaderModuleDescriptorPassthrough {
            label: self.label.as_deref(),
            entry_points: vec![wgpu::PassthroughShaderEntryPoint { name, workgroup_size }].into(),
            ..Default::default()
        };
        match &output.code {
            Code::Words(words) => descriptor.spirv = Some(words.into()),
            Code::Text(text) if entry.glsl.is_some() => descriptor.glsl = Some(text.into()),
            Code::Text(text) => descriptor.msl = Some(text.into()),
            _ => descriptor.dxil = Some(output.as_bytes()),
        }
        // SAFETY: wgslc has checked the shader against the device and guarded its accesses. Only
        // pipelines that have passed its checks use the module, and each of their draws is checked.
        let create = || unsafe { context.real.create_shader_module_passthrough(descriptor) };
        context.errors.attempt(create).map_err(|error| Failure::Declined(error.to_string()))
    }

    pub fn check_limits(&self, backend: &Backend, entry_point: &str) -> Result<(), Diagnostics> {
        let mut options = backend.options.clone();
        options.entry_point = Some(entry_point.to_owned());
        self.module.check_pipeline(&options).map(drop)
    }

    /// Whether an entry point could read past the elements that the layout gives an array, or past
    /// its immediate data. wgpu may not notice, so it must not be asked.
    pub fn overruns(&self, entry_point: &str, layout: &PipelineLayout) -> bool {
        let read = self.immediate_bytes_read(entry_point).unwrap_or_default();
        if read.iter().any(|bytes| bytes.end > layout.immediate_size) {
            return true;
        }
        let is_used = |array: &&ResourceInfo| {
            self.entry_point(entry_point).is_some_and(|entry| entry.resources.contains(&array.name))
        };
        self.arrays().filter(is_used).any(|array| {
            let given = layout.entries.get(&binding_of(array)).and_then(|entry| entry.count);
            given.is_none() || given < array.count
        })
    }

    pub fn input_locations(&self, entry_point: &str) -> Option<BTreeSet<u32>> {
        Some(self.entry_point(entry_point)?.inputs.iter().filter_map(|it| it.location).collect())
    }

    pub fn immediate_bytes_read(&self, entry_point: &str) -> Option<Vec<Range<u32>>> {
        Some(self.entry_point(entry_point)?.immediate_bytes_read.clone())
    }

    fn reflection(&self) -> Option<&Reflection> {
        self.reflection.get_or_init(|| self.module.reflect(&Options::default()).ok()).as_ref()
    }

    fn entry_point(&self, name: &str) -> Option<&EntryPointInfo> {
        self.reflection()?.entry_points.iter().find(|entry| entry.name == name)
    }

    fn arrays(&self) -> impl Iterator<Item = &ResourceInfo> {
        let reflection = self.has_arrays.then(|| self.reflection()).flatten();
        reflection.into_iter().flat_map(|it| &it.resources).filter(|it| it.binding_array)
    }
}

fn binding_of(resource: &ResourceInfo) -> Binding {
    Binding { group: resource.group, binding: resource.binding }
}
