//! Each resource's entry in a bind group layout that serves all of a module's entry points, as
//! WebGPU's `GPUBindGroupLayoutEntry` in TypeScript.

use foldhash::{HashMap, HashSet};

use crate::reflect::{BindingType, Reflection, ResourceInfo, ResourceKind, SampleType};
use crate::types::Stage;

pub struct LayoutEntries<'a> {
    /// As `GPUShaderStage`'s bits.
    visibility: HashMap<&'a str, u32>,
    sampled: HashSet<&'a str>,
    /// The samplers that meet a texture which cannot be filtered.
    unfiltered: HashSet<&'a str>,
}

impl<'a> LayoutEntries<'a> {
    pub fn of(reflection: &'a Reflection) -> Self {
        let cannot_filter = |it: &&ResourceInfo| matches!(it.binding_type, BindingType::Texture { sample_type, .. } if sample_type != SampleType::Float);
        let unfilterable: HashSet<_> =
            reflection.resources.iter().filter(cannot_filter).map(|it| &it.name).collect();
        let (visibility, sampled, unfiltered) = Default::default();
        let mut entries = Self { visibility, sampled, unfiltered };
        for entry in &reflection.entry_points {
            let bit = match entry.stage {
                Stage::Vertex => 1,
                Stage::Fragment => 2,
                Stage::Compute => 4,
                Stage::Task | Stage::Mesh => 0,
            };
            entry.resources.iter().for_each(|it| *entries.visibility.entry(it).or_default() |= bit);
            for pair in &entry.samplings {
                entries.sampled.insert(&pair.texture);
                if unfilterable.contains(&pair.texture) {
                    entries.unfiltered.insert(&pair.sampler);
                }
            }
        }
        entries
    }

    /// `None` for what WebGPU cannot bind.
    pub fn entry(&self, resource: &ResourceInfo) -> Option<String> {
        let name = &resource.name[..];
        let word = |key: &str, word: &str| format!("{key}: \"{word}\" as const");
        let (key, fields) = match resource.kind {
            ResourceKind::Buffer { buffer_type, min_binding_size, .. } => (
                "buffer",
                vec![word("type", buffer_type), format!("minBindingSize: {min_binding_size}")],
            ),
            ResourceKind::Sampler { comparison } => {
                let plain =
                    if self.unfiltered.contains(name) { "non-filtering" } else { "filtering" };
                ("sampler", vec![word("type", if comparison { "comparison" } else { plain })])
            }
            ResourceKind::Texture { view_dimension, sample_type, multisampled } => {
                let is_only_loaded = sample_type == "float" && !self.sampled.contains(name);
                let ty = word(
                    "sampleType",
                    if is_only_loaded { "unfilterable-float" } else { sample_type },
                );
                let samples = format!("multisampled: {multisampled}");
                ("texture", vec![ty, word("viewDimension", view_dimension), samples])
            }
            ResourceKind::StorageTexture { view_dimension, format, access } => {
                let dimension = word("viewDimension", view_dimension);
                ("storageTexture", vec![word("access", access), word("format", format), dimension])
            }
            ResourceKind::TexelBuffer { format, access } => {
                ("texelBuffer", vec![word("access", access), word("format", format)])
            }
            ResourceKind::ExternalTexture => ("externalTexture", Vec::new()),
            ResourceKind::AccelerationStructure { .. } => return None,
        };
        let (binding, visibility) = (resource.binding, self.visibility.get(name).unwrap_or(&0));
        let count =
            resource.count.map(|it| format!(" bindingArraySize: {it},")).unwrap_or_default();
        let fields = fields.join(", ");
        Some(format!(
            "{{ binding: {binding}, visibility: {visibility},{count} {key}: {{ {fields} }} }}"
        ))
    }
}
