//! The checks of each draw and dispatch that wgpu skips for a passthrough shader: the sizes of
//! buffers whose layout has no minimum, the immediates that were never set, and that a layout which
//! was derived for one pipeline serves no other.
//!
//! Whatever this forgets, it would fail to check. So it keeps the pipeline and the bind groups even
//! where wgpu clears them, as after a bundle: wgpu then refuses the draw itself.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use wgslc::Binding;

use crate::backends::{SizeSource, SizesTable};
use crate::context::{Context, UniqueId};
use crate::wgpu::IMMEDIATE_DATA_ALIGNMENT as WORD;
use crate::wgpu::custom::DispatchBindGroup;
use crate::wgpu::wgc::{MAX_BIND_GROUPS, MAX_VERTEX_BUFFERS};
use crate::wrappers::{BindGroup, KnownLayout};

/// What a pipeline needs of the state that it is used with.
#[derive(Debug)]
pub struct Requirements {
    pub device: UniqueId,
    pub label: String,
    /// The identity of the layout, if it was derived for this pipeline.
    pub derived_layout: Option<UniqueId>,
    /// The indices of the layout's groups that have entries.
    pub groups: Vec<u32>,
    /// The least size of each buffer whose layout has no minimum.
    pub buffers: Vec<(Binding, u64)>,
    pub immediates: ImmediateWords,
    /// On Metal, the sizes that the shaders read.
    pub sizes: Option<SizesTable>,
}

impl Requirements {
    /// Those that follow from the layout alone.
    pub fn of_layout(
        context: &Context,
        label: Option<&str>,
        layout: Option<&Arc<KnownLayout>>,
    ) -> Self {
        let groups = (0..).zip(layout.iter().flat_map(|known| &known.layout.groups));
        Self {
            device: context.id,
            label: label.unwrap_or_default().to_owned(),
            derived_layout: layout.and_then(|known| known.derived_layout),
            groups: groups.filter(|(_, entries)| !entries.is_empty()).map(|(at, _)| at).collect(),
            buffers: Vec::new(),
            immediates: ImmediateWords::default(),
            sizes: None,
        }
    }
}

/// What the checks must know of a bind group.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GroupFacts {
    pub derived_layout: Option<UniqueId>,
    /// Bindings with their sizes. That of an array is its smallest element's.
    pub buffers: Vec<(u32, u64)>,
}

/// A set of the words of immediate data. wgpu has at most 64.
#[derive(Clone, Copy, Debug, Default)]
pub struct ImmediateWords(u64);

impl ImmediateWords {
    pub const MOST_BYTES: u32 = u64::BITS * WORD;

    /// Adds each word that `bytes` touch.
    pub fn insert(&mut self, bytes: Range<u32>) {
        let below = |word: u32| 1u64.checked_shl(word).unwrap_or(0).wrapping_sub(1);
        self.0 |= below(bytes.end.div_ceil(WORD)) & !below(bytes.start / WORD);
    }

    /// The first run of bytes that is in this set but not in `other`.
    fn first_missing_from(self, other: Self) -> Option<Range<u32>> {
        let missing = self.0 & !other.0;
        let first = (missing != 0).then(|| missing.trailing_zeros())?;
        Some(first * WORD..(first + (missing >> first).trailing_ones()) * WORD)
    }
}

/// The first reason why an encoder's commands must not run.
pub type Refusal = Arc<OnceLock<String>>;

/// The state of a pass or of a bundle encoder.
#[derive(Debug)]
pub struct DrawState {
    pub context: Arc<Context>,
    pub refusal: Refusal,
    pipeline: Option<Arc<Requirements>>,
    /// Copies, since comparing a few words is cheaper than counting a reference.
    groups: [Option<GroupFacts>; MAX_BIND_GROUPS],
    vertex_buffers: [u64; MAX_VERTEX_BUFFERS],
    immediates: ImmediateWords,
    /// Whether the state has passed the checks since it last changed.
    pub is_checked: bool,
}

impl DrawState {
    pub fn new(context: &Arc<Context>, refusal: Refusal) -> Self {
        Self {
            context: Arc::clone(context),
            refusal,
            pipeline: None,
            groups: Default::default(),
            vertex_buffers: Default::default(),
            immediates: ImmediateWords::default(),
            is_checked: false,
        }
    }

    #[cold]
    pub fn refuse(&self, reason: impl Into<String>) {
        self.refusal.get_or_init(|| reason.into());
    }

    /// Returns whether the pipeline may be passed on to wgpu.
    pub fn set_pipeline(&mut self, pipeline: Option<&Arc<Requirements>>) -> bool {
        let Some(pipeline) = pipeline.filter(|it| it.device == self.context.id) else {
            self.refuse("the pipeline belongs to another device");
            return false;
        };
        if !self.pipeline.as_ref().is_some_and(|old| Arc::ptr_eq(old, pipeline)) {
            self.pipeline = Some(Arc::clone(pipeline));
            self.is_checked = false;
        }
        true
    }

    /// Returns the group to pass on to wgpu.
    #[inline]
    pub fn set_bind_group<'a>(
        &mut self,
        index: u32,
        group: Option<&'a DispatchBindGroup>,
    ) -> Option<&'a DispatchBindGroup> {
        static UNKNOWN: GroupFacts = GroupFacts { derived_layout: None, buffers: Vec::new() };
        let (real, facts) = match group.and_then(DispatchBindGroup::as_custom::<BindGroup>) {
            Some(ours) if ours.device == self.context.id => (Some(&ours.real), Some(&ours.facts)),
            Some(foreign) => (Some(&foreign.real), Some(&UNKNOWN)),
            None => (group, group.and(Some(&UNKNOWN))),
        };
        if self.context.sizes_group.as_ref().is_some_and(|it| it.index == index) {
            self.refuse(format!("bind group index {index} is past the device's `max_bind_groups`"));
        }
        if let Some(known) = self.groups.get_mut(index as usize)
            && known.as_ref() != facts
        {
            match (known.as_mut(), facts) {
                (Some(known), Some(facts)) => {
                    known.derived_layout = facts.derived_layout;
                    known.buffers.clone_from(&facts.buffers);
                }
                _ => *known = facts.cloned(),
            }
            self.is_checked = false;
        }
        real
    }

    #[inline]
    pub fn set_vertex_buffer(&mut self, slot: u32, size: Option<impl Into<u64>>) {
        if self.context.sizes_group.is_some()
            && let Some(known) = self.vertex_buffers.get_mut(slot as usize)
        {
            *known = size.map_or(0, Into::into);
            self.is_checked = false;
        }
    }

    #[inline]
    pub fn set_immediates(&mut self, offset: u32, data: &[u8]) {
        // wgpu reports a part of a word, but a bundle encoder then goes on without it.
        if let Ok(size) = u32::try_from(data.len())
            && (offset | size).is_multiple_of(WORD)
        {
            self.immediates.insert(offset..offset.saturating_add(size));
        }
    }

    pub fn after_bundle(&mut self) {
        self.immediates = ImmediateWords::default();
        self.is_checked = false;
    }

    /// Returns whether a draw or a dispatch may be passed on to wgpu. On Metal it first has `bind`
    /// set the group of buffer sizes.
    #[inline(never)]
    pub fn check(&mut self, bind: impl FnOnce(u32, &DispatchBindGroup)) -> bool {
        let Some(pipeline) = &self.pipeline else { return true };
        if let Err(problem) = self.meets(pipeline) {
            self.refuse(format!("cannot use the pipeline '{}': {problem}", pipeline.label));
            return false;
        }
        if let (Some(table), Some(group)) = (&pipeline.sizes, &self.context.sizes_group) {
            let sizes = table.fill(|source| match source {
                SizeSource::Binding(at) => self.size_of(at).unwrap_or(0),
                // The shader reads whole words, and wgpu pads each buffer to one.
                SizeSource::VertexBuffer(slot) => {
                    self.vertex_buffers[slot as usize].next_multiple_of(4)
                }
            });
            bind(group.index, &group.holding(&self.context, sizes));
        }
        self.is_checked = true;
        true
    }

    /// A group that is not set is left for wgpu to report.
    fn meets(&self, pipeline: &Requirements) -> Result<(), String> {
        for &index in &pipeline.groups {
            if self.group(index).is_some_and(|it| it.derived_layout != pipeline.derived_layout) {
                return Err(format!(
                    "the bind group at index {index} has another layout. One that is derived \
                     from `layout: None` serves its own pipeline alone, which takes no other"
                ));
            }
        }
        for &(at @ Binding { group, binding }, least) in &pipeline.buffers {
            let size = self.size_of(at);
            if size < Some(least) && self.group(group).is_some() {
                let found = size.map_or("no such buffer".to_owned(), |it| format!("{it} bytes"));
                return Err(format!(
                    "the shader needs {least} bytes at `@group({group}) @binding({binding})`, \
                     but the bind group has {found}"
                ));
            }
        }
        match pipeline.immediates.first_missing_from(self.immediates) {
            Some(bytes) => Err(format!(
                "the shader reads bytes {bytes:?} of the immediate data, which were never set"
            )),
            None => Ok(()),
        }
    }

    fn group(&self, index: u32) -> Option<&GroupFacts> {
        self.groups.get(index as usize)?.as_ref()
    }

    fn size_of(&self, at: Binding) -> Option<u64> {
        let buffers = &self.group(at.group)?.buffers;
        buffers.iter().find(|&&(binding, _)| binding == at.binding).map(|&(_, size)| size)
    }
}
