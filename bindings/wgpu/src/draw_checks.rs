//! The checks of each draw and dispatch that wgpu skips for a passthrough shader: the sizes of
//! buffers whose layout has no minimum, the immediates that were never set, and that a layout which
//! was derived for one pipeline serves no other.
//!
//! Whatever this forgets, it would fail to check. So it keeps the pipeline and the bind groups even
//! where wgpu clears them, as after a bundle: wgpu then refuses the draw itself.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use wgslc::Binding;

use crate::backends::{SizeSource, SizesTable};
use crate::context::{Context, UniqueId};
use crate::layout::{Layout, buffer_bindings};
use crate::wgpu::IMMEDIATE_DATA_ALIGNMENT as WORD;
use crate::wgpu::custom::DispatchBindGroup;
use crate::wgpu::wgc::{MAX_BIND_GROUPS, MAX_VERTEX_BUFFERS};
use crate::wrappers::{BindGroup, KnownLayout};

/// What a pipeline needs of the state that it is used with.
#[derive(Debug)]
pub struct Requirements {
    device: UniqueId,
    label: String,
    layout: Option<Arc<Layout>>,
    /// For each group of the layout that has entries, with the least size of each buffer.
    groups: [Option<GroupFacts>; MAX_BIND_GROUPS],
    pub immediates: ImmediateWords,
    /// On Metal, the sizes that the shaders read.
    pub sizes: Option<SizesTable>,
}

impl Requirements {
    /// Those of a layout, and of shaders that need this many bytes of its buffers.
    pub fn new(
        context: &Context,
        label: Option<&str>,
        known: Option<&Arc<KnownLayout>>,
        least_sizes: &BTreeMap<Binding, u64>,
    ) -> Self {
        let of_group = |group: usize| {
            let entries = known?.layout.groups.get(group).filter(|entries| !entries.is_empty())?;
            let least = |binding| least_sizes.get(&Binding { group: group as u32, binding });
            let sizes = buffer_bindings(entries).map(|it| least(it).copied().unwrap_or(0));
            Some(GroupFacts::new(known?.derived_layout, sizes))
        };
        Self {
            device: context.id,
            label: label.unwrap_or_default().to_owned(),
            layout: known.map(|known| Arc::clone(&known.layout)),
            groups: std::array::from_fn(of_group),
            immediates: ImmediateWords::default(),
            sizes: None,
        }
    }

    fn buffer_bindings(&self, group: usize) -> impl Iterator<Item = u32> {
        self.layout.iter().flat_map(move |it| it.groups.get(group)).flat_map(buffer_bindings)
    }
}

/// What the checks must know of a bind group. Most are copied and compared without a loop.
#[derive(Clone, Debug)]
pub struct GroupFacts {
    /// The identity of its layout, if that was derived for one pipeline.
    derived_layout: Option<UniqueId>,
    /// The size of each buffer, in the order of its layout. wgpu refuses a group whose layout is not
    /// the pipeline's, so the two orders agree. The size of an array is its smallest element's.
    first_sizes: [u32; 8],
    further_sizes: Option<Arc<[u32]>>,
}

impl GroupFacts {
    /// It meets no need for any bytes.
    pub const UNKNOWN: Self =
        Self { derived_layout: None, first_sizes: [0; _], further_sizes: None };

    /// No type in WGSL has more bytes than a `u32` can count.
    pub fn new(derived_layout: Option<UniqueId>, sizes: impl Iterator<Item = u64>) -> Self {
        let mut sizes = sizes.map(|size| size.try_into().unwrap_or(u32::MAX)).fuse().peekable();
        let first_sizes = std::array::from_fn(|_| sizes.next().unwrap_or(0));
        let further_sizes = sizes.peek().is_some().then(|| sizes.collect());
        Self { derived_layout, first_sizes, further_sizes }
    }

    /// Goes on with zeros after the last buffer.
    fn sizes(&self) -> impl Iterator<Item = u32> {
        let further = self.further_sizes.iter().flat_map(|sizes| sizes.iter().copied());
        self.first_sizes.into_iter().chain(further).chain(std::iter::repeat(0))
    }

    /// Whether it meets `needed`, as far as that is quick to tell.
    #[inline]
    fn surely_meets(&self, needed: &Self) -> bool {
        let sizes = self.first_sizes.iter().zip(&needed.first_sizes);
        sizes.fold(true, |all, (size, least)| all & (size >= least))
            && self.derived_layout == needed.derived_layout
            && needed.further_sizes.is_none()
    }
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
        static UNKNOWN: GroupFacts = GroupFacts::UNKNOWN;
        let (real, facts) = match group.and_then(DispatchBindGroup::as_custom::<BindGroup>) {
            Some(ours) if ours.device == self.context.id => (Some(&ours.real), Some(&ours.facts)),
            Some(foreign) => (Some(&foreign.real), Some(&UNKNOWN)),
            None => (group, group.and(Some(&UNKNOWN))),
        };
        if let Some(sizes) = &self.context.sizes_group {
            self.is_checked = false;
            if index == sizes.index {
                self.refuse("the index of a bind group is past the device's `max_bind_groups`");
            }
        }
        if let Some(known) = self.groups.get_mut(index as usize) {
            *known = facts.cloned();
            let needed = self.pipeline.as_ref().and_then(|it| it.groups[index as usize].as_ref());
            self.is_checked &= facts.zip(needed).is_none_or(|(it, needed)| it.surely_meets(needed));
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
                SizeSource::Binding(at) => self.size_of(pipeline, at).unwrap_or(0).into(),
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
        for (group, (known, needed)) in self.groups.iter().zip(&pipeline.groups).enumerate() {
            let Some((known, needed)) = known.as_ref().zip(needed.as_ref()) else { continue };
            if known.surely_meets(needed) {
                continue;
            }
            if known.derived_layout != needed.derived_layout {
                return Err(format!(
                    "the bind group at index {group} has another layout. One that is derived \
                     from `layout: None` serves its own pipeline alone, which takes no other"
                ));
            }
            let mut buffers =
                pipeline.buffer_bindings(group).zip(known.sizes().zip(needed.sizes()));
            if let Some((binding, (size, least))) = buffers.find(|(_, (size, least))| size < least)
            {
                let found =
                    if size == 0 { "no such buffer".into() } else { format!("{size} bytes") };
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

    fn size_of(&self, pipeline: &Requirements, at: Binding) -> Option<u32> {
        let position = pipeline.buffer_bindings(at.group as usize).position(|it| it == at.binding);
        self.groups[at.group as usize].as_ref()?.sizes().nth(position?)
    }
}
