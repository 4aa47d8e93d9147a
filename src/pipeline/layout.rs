//! A pipeline's layout: holding a stage to it, and making one from the stages.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::PipelineStage;
use super::stage::UsedResource;
use crate::base::Binding;
use crate::diagnostics::Problem;
use crate::reflect::BindingType::{self, *};
use crate::reflect::SampleType::{Depth, Float, UnfilterableFloat};
use crate::reflect::{SamplerType, access_in_words};
use crate::types::{Access, Count, Stage};

/// WebGPU's `GPUPipelineLayout`, with the entries of all its bind group layouts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PipelineLayout {
    /// By group and binding.
    pub entries: BTreeMap<Binding, LayoutEntry>,
    /// The bytes of immediate data.
    pub immediate_size: u32,
}

/// WebGPU's `GPUBindGroupLayoutEntry`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct LayoutEntry {
    /// The stages that may use it.
    pub visibility: Vec<Stage>,
    /// What is bound.
    pub ty: BindingType,
    /// How many are bound, to a `binding_array`.
    pub count: Option<u32>,
}

impl LayoutEntry {
    /// An entry that is not an array.
    pub fn new(visibility: impl IntoIterator<Item = Stage>, ty: BindingType) -> Self {
        Self { visibility: visibility.into_iter().collect(), ty, count: None }
    }
}

impl PipelineLayout {
    pub(super) fn check_stage(
        &self,
        stage: &PipelineStage,
        filters_depth: bool,
        problems: &mut Vec<Problem>,
    ) {
        for resource in stage.resources() {
            if let Err(fault) =
                check_entry(self.entries.get(&resource.binding), &resource, stage.stage())
            {
                resource_mismatch(stage, &resource, &fault).report_to(problems);
            }
        }
        if let Some(variable) = stage.immediate() {
            let (needed, given) =
                (stage.module.program.types.info(variable.ty).size, self.immediate_size);
            if needed > given {
                let name = stage.text(variable.name);
                let message = format!(
                    "`{name}` has {needed} bytes, but the layout has {given} of immediate data"
                );
                stage.mismatch(variable.name, message).report_to(problems);
            }
        }
        if problems.is_empty() {
            self.check_filtering(stage, filters_depth, problems);
        }
    }

    fn check_filtering(
        &self,
        stage: &PipelineStage,
        filters_depth: bool,
        problems: &mut Vec<Problem>,
    ) {
        let globals = &stage.module.program.globals;
        for (texture, sampler) in stage.samplings(problems) {
            let [texture, sampler] = [texture, sampler].map(|id| &globals[id]);
            let given = [texture, sampler].map(|it| Some(self.entries.get(&it.binding?)?.ty));
            if let [Some(Texture { sample_type, .. }), Some(Sampler(SamplerType::Filtering))] =
                given
                && !(sample_type == Float || filters_depth && sample_type == Depth)
            {
                let (name, word): (_, &str) = (stage.text(texture.name), sample_type.into());
                let message = format!(
                    "`{name}` is `{word}` in the layout, but is sampled with the filtering sampler `{}`",
                    stage.text(sampler.name)
                );
                (stage.mismatch(texture.name, message))
                    .label(sampler.name.span(), "the sampler")
                    .help("give the sampler the type `non-filtering` in the layout")
                    .report_to(problems);
            }
        }
    }

    pub(super) fn add_stage(&mut self, stage: &PipelineStage, problems: &mut Vec<Problem>) {
        let mut sampled: Vec<_> = stage.samplings(problems).iter().map(|pair| pair.0).collect();
        sampled.dedup();
        for mut resource in stage.resources() {
            if let Texture { sample_type: sample_type @ Float, .. } = &mut resource.ty
                && sampled.binary_search(&resource.id).is_err()
            {
                *sample_type = UnfilterableFloat;
            }
            if let Err(fault) = self.add_resource(&resource, stage.stage()) {
                resource_mismatch(stage, &resource, &fault).report_to(problems);
            }
        }
        let size = stage.immediate().map_or(0, |it| stage.module.program.types.info(it.ty).size);
        self.immediate_size = self.immediate_size.max(size.next_multiple_of(4));
    }

    fn add_resource(&mut self, resource: &UsedResource, stage: Stage) -> Result<(), String> {
        let count = match resource.count {
            Some(Count::Fixed(count)) => Some(count),
            Some(_) => return Err("has no count, so its layout cannot be automatic".to_owned()),
            None => None,
        };
        let entry = match self.entries.entry(resource.binding) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                entry.insert(LayoutEntry { count, ..LayoutEntry::new([], resource.ty) })
            }
        };
        let merged =
            merge(entry.ty, resource.ty).filter(|_| count.is_some() == entry.count.is_some());
        entry.ty = merged.ok_or_else(|| {
            let (own, other) =
                (describe(resource.ty, count.is_some()), describe(entry.ty, entry.count.is_some()));
            format!("is {own}, but an earlier stage has {other} there")
        })?;
        entry.count = entry.count.max(count);
        entry.visibility.push(stage);
        Ok(())
    }
}

fn resource_mismatch(stage: &PipelineStage, resource: &UsedResource, fault: &str) -> Problem {
    let (name, Binding { group, binding }) = (stage.text(resource.name), resource.binding);
    stage.mismatch(
        resource.name,
        format!("`{name}`, at binding {binding} of group {group}, {fault}"),
    )
}

/// The error ends a sentence about the resource.
fn check_entry(
    entry: Option<&LayoutEntry>,
    used: &UsedResource,
    stage: Stage,
) -> Result<(), String> {
    let entry = entry.ok_or("is not in the layout")?;
    if !entry.visibility.contains(&stage) {
        return Err(format!("is not visible to the {} stage in the layout", stage.name()));
    }
    if !serves(entry.ty, used.ty) || entry.count.is_some() != used.count.is_some() {
        let (own, given) =
            (describe(used.ty, used.count.is_some()), describe(entry.ty, entry.count.is_some()));
        return Err(format!("is {own}, but the layout has {given}"));
    }
    if let (Some(Count::Fixed(needed)), Some(given)) = (used.count, entry.count)
        && needed > given
    {
        return Err(format!("has {needed} elements, but the layout has {given}"));
    }
    match (used.ty, entry.ty) {
        (Buffer { min_binding_size: needed, .. }, Buffer { min_binding_size: given, .. })
            if (1..needed).contains(&given) =>
        {
            Err(format!("needs {needed} bytes, but the layout's minimum is {given}"))
        }
        _ => Ok(()),
    }
}

/// Whether a layout's entry can be bound to a shader's variable, but for the size of a buffer.
fn serves(given: BindingType, needed: BindingType) -> bool {
    let mut seen_as = given;
    match (&mut seen_as, needed) {
        (Buffer { min_binding_size, .. }, Buffer { min_binding_size: size, .. }) => {
            *min_binding_size = size
        }
        (Sampler(ty @ SamplerType::NonFiltering), _) => *ty = SamplerType::Filtering,
        (
            Texture { sample_type: ty @ (UnfilterableFloat | Depth), .. },
            Texture { sample_type: Float, .. },
        ) => *ty = Float,
        (
            StorageTexture { access: access @ Access::ReadWrite, .. },
            StorageTexture { access: Access::Write, .. },
        ) => *access = Access::Write,
        _ => {}
    }
    seen_as == needed
}

/// The entry of an automatic layout that serves two stages.
fn merge(mut one: BindingType, mut other: BindingType) -> Option<BindingType> {
    match (&mut one, &mut other) {
        (Buffer { min_binding_size: a, .. }, Buffer { min_binding_size: b, .. }) => {
            (*a, *b) = (u64::max(*a, *b), u64::max(*a, *b))
        }
        (
            Texture { sample_type: ty @ UnfilterableFloat, .. },
            Texture { sample_type: Float, .. },
        )
        | (
            Texture { sample_type: Float, .. },
            Texture { sample_type: ty @ UnfilterableFloat, .. },
        ) => *ty = Float,
        _ => {}
    }
    (one == other).then_some(one)
}

fn describe(ty: BindingType, is_array: bool) -> String {
    fn word(it: impl Into<&'static str>) -> &'static str {
        it.into()
    }
    let one = match ty {
        Buffer { buffer_type, .. } => format!("a `{}` buffer", word(buffer_type)),
        Sampler(SamplerType::Comparison) => "a comparison sampler".to_owned(),
        Sampler(_) => "a sampler".to_owned(),
        Texture { sample_type, view_dimension, multisampled } => {
            let samples = if multisampled { "multisampled " } else { "" };
            format!("a {samples}`{}` texture of `{}`", word(view_dimension), word(sample_type))
        }
        StorageTexture { access, format, view_dimension } => {
            let access = access_in_words(access);
            format!("a `{}` {access} storage texture of `{}`", word(view_dimension), word(format))
        }
        TexelBuffer { access, format } => {
            format!("a {} texel buffer of `{}`", access_in_words(access), word(format))
        }
        AccelerationStructure { vertex_return } => {
            format!(
                "an acceleration structure{}",
                if vertex_return { " with vertex return" } else { "" }
            )
        }
        ExternalTexture => "an external texture".to_owned(),
    };
    if is_array { format!("an array, each element {one}") } else { one }
}
