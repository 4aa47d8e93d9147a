//! What a translation gives the host, whatever the target.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::Needs;
#[cfg(feature = "glsl")]
use super::glsl::GlslInterface;
use crate::ast::{EntryPoint, Shader};
use crate::base::{Binding, HostValue, Slots};
use crate::budget::Budget;
use crate::diagnostics::Problem;
use crate::options::TargetVersion;
use crate::specialize::SpecializationConstant;
use crate::types::Stage;

/// A translated shader, with what a host needs to build a pipeline from it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Output {
    /// The shader in the target's language.
    pub code: Code,
    /// The entry points that the code holds, in source order.
    pub entry_points: Vec<OutputEntryPoint>,
    /// The overrides that the pipeline supplies, in order of id.
    pub kept_overrides: Vec<SpecializationConstant>,
    /// What a device must have to run it.
    pub needs: Needs,
    /// The one that was chosen, if the target had [`auto_versions`](crate::Options::auto_versions).
    pub version: Option<TargetVersion>,
    /// How much of its [budget](crate::Options::budget) the translation took.
    pub work: u64,
}

/// A translated shader's code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Code {
    /// A SPIR-V module.
    Words(Vec<u32>),
    /// Source text or assembly.
    Text(String),
    /// A DXIL container.
    Bytes(Vec<u8>),
}

/// An entry point of an [`Output`].
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct OutputEntryPoint {
    /// Its name in the WGSL source.
    pub source_name: String,
    /// Its name in the code, which differs where the target reserves the source's.
    pub name: String,
    /// The stage that it serves.
    pub stage: Stage,
    /// With overrides applied; all ones outside a compute stage.
    pub workgroup_size: [u32; 3],
    /// What `@subgroup_size` asks the host to require of the pipeline.
    pub subgroup_size: Option<u32>,
    /// In MSL, the bytes that the host must allocate for `[[threadgroup(0)]]`, if it takes that.
    pub threadgroup_length: Option<u32>,
    /// In GLSL, the blocks and uniforms that the host must bind.
    #[cfg(feature = "glsl")]
    pub glsl: Option<GlslInterface>,
    /// Where it finds each resource, those that translation added included.
    #[cfg_attr(feature = "serde", serde(serialize_with = "serialize_slots"))]
    pub slots: Slots,
    /// How many elements each `binding_array` has, unless it is left without a count.
    #[cfg_attr(feature = "serde", serde(serialize_with = "serialize_counts"))]
    pub binding_counts: BTreeMap<Binding, u32>,
    /// In HLSL, DXIL and MSL, where the host writes buffers' offsets and lengths, and samplers'
    /// places in the heap.
    pub host_values: Vec<HostValue>,
}

/// JSON's keys are strings, so the map is written as a list.
#[cfg(feature = "serde")]
fn serialize_slots<S: serde::Serializer>(slots: &Slots, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(serde::Serialize)]
    struct SlotEntry<'a> {
        #[serde(flatten)]
        resource: &'a crate::base::Resource,
        slot: &'a crate::base::Slot,
    }
    serializer.collect_seq(slots.iter().map(|(resource, slot)| SlotEntry { resource, slot }))
}

#[cfg(feature = "serde")]
fn serialize_counts<S: serde::Serializer>(
    counts: &BTreeMap<Binding, u32>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    #[derive(serde::Serialize)]
    struct CountEntry {
        #[serde(flatten)]
        binding: Binding,
        count: u32,
    }
    serializer.collect_seq(counts.iter().map(|(&binding, &count)| CountEntry { binding, count }))
}

impl Output {
    /// Refuses `code` if its printer stopped short for want of `budget`.
    pub(crate) fn new(
        code: Code,
        entry_points: Vec<OutputEntryPoint>,
        budget: &Budget,
    ) -> Result<Self, Problem> {
        budget.check()?;
        Ok(Self {
            code,
            entry_points,
            kept_overrides: Vec::new(),
            needs: Needs::default(),
            version: None,
            work: budget.spent(),
        })
    }

    /// The code, if the target is binary SPIR-V.
    pub fn words(&self) -> Option<&[u32]> {
        match &self.code {
            Code::Words(words) => Some(words),
            Code::Text(_) | Code::Bytes(_) => None,
        }
    }

    /// The code, if the target is text.
    pub fn text(&self) -> Option<&str> {
        match &self.code {
            Code::Words(_) | Code::Bytes(_) => None,
            Code::Text(text) => Some(text),
        }
    }

    /// The code as a file holds it: UTF-8 text, little-endian words, or a container.
    pub fn as_bytes(&self) -> Cow<'_, [u8]> {
        match &self.code {
            Code::Words(words) => words
                .iter()
                .map(|word| word.to_le_bytes())
                .collect::<Vec<_>>()
                .into_flattened()
                .into(),
            Code::Text(text) => text.as_bytes().into(),
            Code::Bytes(bytes) => bytes.into(),
        }
    }
}

impl OutputEntryPoint {
    /// Describes an entry point of a lowered shader, which the code calls `name`.
    pub(crate) fn new(shader: &Shader, entry_point: &EntryPoint, name: &str, slots: Slots) -> Self {
        Self {
            source_name: shader.names.text(entry_point.name).to_owned(),
            name: name.to_owned(),
            stage: entry_point.stage,
            workgroup_size: entry_point.workgroup_size,
            subgroup_size: entry_point.subgroup_size,
            threadgroup_length: None,
            #[cfg(feature = "glsl")]
            glsl: None,
            slots,
            binding_counts: BTreeMap::new(),
            host_values: Vec::new(),
        }
    }
}
