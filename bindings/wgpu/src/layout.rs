//! What a pipeline layout holds, which wgpu keeps to itself.

use std::sync::Arc;

use wgslc::Binding;

use crate::wgpu::{BindGroupLayoutEntry, BindingType};

/// A group's entries, by binding.
pub type Entries = Arc<[BindGroupLayoutEntry]>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    /// A hole has no entries.
    pub groups: Vec<Entries>,
    pub immediate_size: u32,
}

impl Layout {
    /// Each group's entries with their bindings, in the order in which wgpu numbers them.
    pub fn by_group(
        &self,
    ) -> impl Iterator<Item = impl Iterator<Item = (Binding, &BindGroupLayoutEntry)> + Clone> {
        self.groups.iter().zip(0..).map(|(entries, group)| {
            entries.iter().map(move |entry| (Binding { group, binding: entry.binding }, entry))
        })
    }

    pub fn entries(&self) -> impl Iterator<Item = (Binding, &BindGroupLayoutEntry)> {
        self.by_group().flatten()
    }
}

pub fn buffer_bindings(entries: &Entries) -> impl Iterator<Item = u32> {
    entries.iter().filter(|it| matches!(it.ty, BindingType::Buffer { .. })).map(|it| it.binding)
}
