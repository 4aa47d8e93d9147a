//! The pipelines that a pass has lately set, and which of them its state is known to satisfy.
//!
//! A scene often goes back and forth among a few pipelines. Going back to one then takes neither a
//! check nor an atomic operation, either of which would show beside the little that wgpu does.

use std::hint::cold_path;
use std::sync::Arc;

use super::{FirstSizes, Requirements};
use crate::wgpu::wgc::MAX_BIND_GROUPS;

/// A bit for each slot of [`RecentPipelines`].
type Slots = u32;

#[derive(Debug, Default)]
pub struct RecentPipelines {
    /// A pipeline's identity chooses its slot, from which it evicts any other.
    slots: [Option<Arc<Requirements>>; Slots::BITS as usize],
    current: usize,
    /// Those that have passed the checks, and still would.
    approved: Slots,
    /// For each group, sizes that are enough for all of those.
    enough: [FirstSizes; MAX_BIND_GROUPS],
}

impl RecentPipelines {
    #[inline]
    pub fn current(&self) -> Option<&Requirements> {
        self.slots[self.current].as_deref()
    }

    #[inline]
    pub fn is_current_approved(&self) -> bool {
        self.approved >> self.current & 1 != 0
    }

    /// Makes `pipeline` the current one if it is here, and returns whether it is.
    #[inline]
    pub fn go_back_to(&mut self, pipeline: &Arc<Requirements>) -> bool {
        let slot = pipeline.id.index_below(self.slots.len());
        let is_here = self.slots[slot].as_ref().is_some_and(|it| Arc::ptr_eq(it, pipeline));
        if is_here {
            self.current = slot;
        }
        is_here
    }

    /// Adds `pipeline` as the current one.
    #[inline(never)]
    pub fn add(&mut self, pipeline: &Arc<Requirements>) {
        self.current = pipeline.id.index_below(self.slots.len());
        self.slots[self.current] = Some(Arc::clone(pipeline));
        self.approved &= !(1 << self.current);
    }

    pub fn approve_current(&mut self) {
        let Some(pipeline) = &self.slots[self.current] else { return };
        if self.approved == 0 {
            self.enough = Default::default();
        }
        for (enough, needed) in self.enough.iter_mut().zip(&pipeline.groups) {
            if let Some(needed) = needed {
                enough.raise_to(&needed.first_sizes);
            }
        }
        self.approved |= 1 << self.current;
    }

    #[inline]
    pub fn withdraw_approvals(&mut self) {
        self.approved = 0;
    }

    /// Withdraws the approvals unless they also hold for a group with these sizes.
    #[inline(always)]
    pub fn resize_group(&mut self, index: usize, sizes: &FirstSizes) {
        if !sizes.meet(&self.enough[index]) {
            cold_path();
            self.withdraw_approvals();
        }
    }
}
