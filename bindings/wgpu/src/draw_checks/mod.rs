//! The checks of each draw and dispatch that wgpu skips for a passthrough shader: the sizes of
//! buffers whose layout has no minimum, the immediates that were never set, and that a layout which
//! was derived for one pipeline serves no other.
//!
//! Whatever this forgets, it would fail to check. So it keeps the pipeline and the bind groups even
//! where wgpu clears them, as after a bundle: wgpu then refuses the draw itself.

mod recent;

use std::collections::BTreeMap;
use std::hint::cold_path;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use wgslc::Binding;

use self::recent::RecentPipelines;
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
    id: UniqueId,
    device: UniqueId,
    label: String,
    layout: Option<Arc<Layout>>,
    /// For each group of the layout that has entries, with the least size of each buffer.
    groups: Box<[Option<GroupFacts>]>,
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
            Some(GroupFacts::new(context, known?.derived_layout, sizes))
        };
        Self {
            id: UniqueId::next(),
            device: context.id,
            label: label.unwrap_or_default().to_owned(),
            layout: known.map(|known| Arc::clone(&known.layout)),
            groups: (0..known.map_or(0, |known| known.layout.groups.len())).map(of_group).collect(),
            immediates: ImmediateWords::default(),
            sizes: None,
        }
    }

    fn buffer_bindings(&self, group: usize) -> impl Iterator<Item = u32> {
        self.layout.iter().flat_map(move |it| it.groups.get(group)).flat_map(buffer_bindings)
    }
}

/// What the checks must know of a bind group, or what a pipeline needs of one.
#[derive(Clone, Debug)]
pub struct GroupFacts {
    /// Two of one family belong to one device, and differ only in `first_sizes`. Nothing else then
    /// has to be compared or copied, which keeps a draw's commands cheap.
    family: UniqueId,
    /// The identity of its layout, if that was derived for one pipeline.
    derived_layout: Option<UniqueId>,
    /// The size of each buffer, in the order of its layout. wgpu refuses a group whose layout is not
    /// the pipeline's, so the two orders agree. The size of an array is its smallest element's.
    first_sizes: FirstSizes,
    further_sizes: Option<Arc<[u32]>>,
}

impl GroupFacts {
    /// It meets no need for any bytes.
    pub const UNKNOWN: &Self = &Self {
        family: UniqueId::RESERVED,
        derived_layout: None,
        first_sizes: FirstSizes([0; _]),
        further_sizes: None,
    };

    /// No type in WGSL has more bytes than a `u32` can count.
    pub fn new(
        context: &Context,
        derived_layout: Option<UniqueId>,
        sizes: impl Iterator<Item = u64>,
    ) -> Self {
        let mut sizes = sizes.map(|size| size.try_into().unwrap_or(u32::MAX)).fuse().peekable();
        let first_sizes = FirstSizes(std::array::from_fn(|_| sizes.next().unwrap_or(0)));
        let further_sizes = sizes.peek().is_some().then(|| sizes.collect());
        // On Metal the shader is told the sizes, so any change of them must be checked in full.
        let has_kin = further_sizes.is_none() && context.sizes_group.is_none();
        let family = if has_kin { derived_layout.unwrap_or(context.id) } else { UniqueId::next() };
        Self { family, derived_layout, first_sizes, further_sizes }
    }

    /// Goes on with zeros after the last buffer.
    fn sizes(&self) -> impl Iterator<Item = u32> {
        let further = self.further_sizes.iter().flat_map(|sizes| sizes.iter().copied());
        self.first_sizes.0.into_iter().chain(further).chain(std::iter::repeat(0))
    }

    #[inline]
    fn is_kin_of(&self, other: &Self) -> bool {
        self.family == other.family
    }
}

/// The sizes of a group's first buffers, which are compared all at once.
#[derive(Clone, Copy, Debug, Default)]
struct FirstSizes([u32; 8]);

impl FirstSizes {
    #[inline]
    fn meet(&self, needed: &Self) -> bool {
        self.0.iter().zip(&needed.0).fold(true, |all, (size, least)| all & (size >= least))
    }

    fn raise_to(&mut self, needed: &Self) {
        self.0 = std::array::from_fn(|index| self.0[index].max(needed.0[index]));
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
    #[inline]
    fn first_missing_from(self, other: Self) -> Option<Range<u32>> {
        let missing = self.0 & !other.0;
        let first = (missing != 0).then(|| missing.trailing_zeros())?;
        Some(first * WORD..(first + (missing >> first).trailing_ones()) * WORD)
    }
}

/// The first reason why an encoder's commands must not run.
pub type Refusal = Arc<OnceLock<String>>;

/// What wgpu is sure to have bound. It would ignore the same again, so that is not passed on.
#[derive(Debug, Default)]
struct PassedOn {
    pipeline: Option<UniqueId>,
    groups: [Option<UniqueId>; MAX_BIND_GROUPS],
}

/// The state of a pass or of a bundle encoder.
#[derive(Debug)]
pub struct DrawState {
    pub context: Arc<Context>,
    pub refusal: Refusal,
    pipelines: RecentPipelines,
    groups: [Option<GroupFacts>; MAX_BIND_GROUPS],
    /// Their sizes, on Metal.
    vertex_buffers: Option<[u64; MAX_VERTEX_BUFFERS]>,
    immediates: ImmediateWords,
    passed_on: PassedOn,
}

impl DrawState {
    pub fn new(context: &Arc<Context>, refusal: Refusal) -> Self {
        Self {
            context: Arc::clone(context),
            refusal,
            pipelines: RecentPipelines::default(),
            groups: Default::default(),
            vertex_buffers: context.sizes_group.as_ref().map(|_| Default::default()),
            immediates: ImmediateWords::default(),
            passed_on: PassedOn::default(),
        }
    }

    #[cold]
    pub fn refuse(&self, reason: impl Into<String>) {
        self.refusal.get_or_init(|| reason.into());
    }

    /// Returns whether to pass the pipeline on to wgpu.
    #[inline]
    pub fn set_pipeline(&mut self, pipeline: &Arc<Requirements>) -> bool {
        if self.passed_on.pipeline == Some(pipeline.id) {
            return false;
        }
        if !self.pipelines.go_back_to(pipeline) {
            cold_path();
            if pipeline.device != self.context.id {
                self.refuse_foreign_pipeline();
                return false;
            }
            self.pipelines.add(pipeline);
        }
        self.passed_on.pipeline = Some(pipeline.id);
        true
    }

    #[cold]
    pub fn refuse_foreign_pipeline(&self) {
        self.refuse("the pipeline belongs to another device");
    }

    /// Returns whether to pass the group on to wgpu, which reports an index that is out of range.
    #[inline(always)]
    pub fn set_bind_group(&mut self, index: u32, group: &BindGroup, offsets: &[u32]) -> bool {
        let Some(known) = self.groups.get_mut(index as usize) else { return true };
        if self.passed_on.groups[index as usize] == Some(group.id) && offsets.is_empty() {
            return false;
        }
        match known {
            Some(known) if known.is_kin_of(&group.facts) => {
                known.first_sizes = group.facts.first_sizes;
                self.pipelines.resize_group(index as usize, &group.facts.first_sizes);
            }
            _ if group.device == self.context.id => self.replace_group(index, Some(&group.facts)),
            _ => self.replace_group(index, Some(GroupFacts::UNKNOWN)),
        }
        self.passed_on.groups[index as usize] = offsets.is_empty().then_some(group.id);
        true
    }

    #[cold]
    pub fn replace_group(&mut self, index: u32, facts: Option<&GroupFacts>) {
        if self.context.sizes_group.as_ref().is_some_and(|sizes| sizes.index == index) {
            self.refuse("the index of a bind group is past the device's `max_bind_groups`");
        }
        if let Some(known) = self.groups.get_mut(index as usize) {
            *known = facts.cloned();
            self.passed_on.groups[index as usize] = None;
        }
        self.pipelines.withdraw_approvals();
    }

    #[inline]
    pub fn set_vertex_buffer(&mut self, slot: u32, size: Option<impl Into<u64>>) {
        if let Some(known) = self.vertex_buffers.as_mut().and_then(|it| it.get_mut(slot as usize)) {
            cold_path();
            *known = size.map_or(0, Into::into);
            self.pipelines.withdraw_approvals();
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

    pub fn clear_immediates(&mut self) {
        self.immediates = ImmediateWords::default();
        self.pipelines.withdraw_approvals();
    }

    /// Even if there were none, wgpu may have cleared what is bound, and the group of buffer sizes.
    pub fn after_bundles(&mut self) {
        self.passed_on = PassedOn::default();
        self.pipelines.withdraw_approvals();
    }

    /// Whether a draw or a dispatch needs no [`check`](Self::check).
    #[inline]
    pub fn is_checked(&self) -> bool {
        self.pipelines.is_current_approved()
    }

    /// Returns whether a draw or a dispatch may be passed on to wgpu. On Metal it first has `bind`
    /// set the group of buffer sizes.
    #[inline]
    pub fn check(&mut self, mut bind: impl FnMut(u32, &DispatchBindGroup)) -> bool {
        let is_plain = |it: &Requirements| it.sizes.is_none() && self.surely_meets(it);
        let is_met = self.pipelines.current().is_some_and(is_plain) || self.check_fully(&mut bind);
        if is_met {
            self.pipelines.approve_current();
        }
        is_met
    }

    fn check_fully(&mut self, bind: &mut dyn FnMut(u32, &DispatchBindGroup)) -> bool {
        let Some(pipeline) = self.pipelines.current() else { return true };
        if let Err(problem) = self.meets(pipeline) {
            self.refuse(format!("cannot use the pipeline '{}': {problem}", pipeline.label));
            return false;
        }
        if let (Some(table), Some(group)) = (&pipeline.sizes, &self.context.sizes_group) {
            let sizes = table.fill(|source| match source {
                SizeSource::Binding(at) => self.size_of(pipeline, at).unwrap_or(0).into(),
                // The shader reads whole words, and wgpu pads each buffer to one.
                SizeSource::VertexBuffer(slot) => {
                    self.vertex_buffers.map_or(0, |it| it[slot as usize].next_multiple_of(4))
                }
            });
            bind(group.index, &group.holding(&self.context, sizes));
            // Any other pipeline's sizes are no longer bound.
            self.pipelines.withdraw_approvals();
        }
        true
    }

    /// Whether it meets the pipeline's needs, as far as that is quick to tell.
    #[inline]
    fn surely_meets(&self, pipeline: &Requirements) -> bool {
        let mut groups = self.groups.iter().zip(&pipeline.groups);
        pipeline.immediates.first_missing_from(self.immediates).is_none()
            && groups.all(|pair| match pair {
                (Some(known), Some(needed)) => {
                    known.is_kin_of(needed) && known.first_sizes.meet(&needed.first_sizes)
                }
                _ => true,
            })
    }

    /// A group that is not set is left for wgpu to report.
    fn meets(&self, pipeline: &Requirements) -> Result<(), String> {
        for (group, (known, needed)) in self.groups.iter().zip(&pipeline.groups).enumerate() {
            let Some((known, needed)) = known.as_ref().zip(needed.as_ref()) else { continue };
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
