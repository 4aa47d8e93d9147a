//! Layouts and bind groups, each with what wgpu would not tell us about it later.

use std::sync::Arc;

use crate::context::{Context, UniqueId};
use crate::draw_checks::GroupFacts;
use crate::errors::validation_error;
use crate::layout::{Entries, Layout, buffer_bindings};
use crate::wgpu::custom::*;
use crate::wgpu::{self, BindingResource, BufferBinding};

#[derive(Clone, Debug)]
pub struct BindGroupLayout {
    real: wgpu::BindGroupLayout,
    device: UniqueId,
    entries: Entries,
    /// The pipeline layout that it is a part of, if that was derived for one pipeline.
    derived_layout: Option<UniqueId>,
}

impl BindGroupLayoutInterface for BindGroupLayout {}

impl BindGroupLayout {
    pub fn new(
        context: &Context,
        descriptor: &wgpu::BindGroupLayoutDescriptor,
        derived_layout: Option<UniqueId>,
    ) -> Self {
        let mut entries = descriptor.entries.to_vec();
        entries.sort_unstable_by_key(|entry| entry.binding);
        let real = context.real.create_bind_group_layout(descriptor);
        Self { real, device: context.id, entries: entries.into(), derived_layout }
    }

    /// `None` for a layout that wgpu derived, or that another device made.
    fn known<'a>(context: &Context, layout: &'a wgpu::BindGroupLayout) -> Option<&'a Self> {
        layout.as_custom::<Self>().filter(|ours| ours.device == context.id)
    }

    fn unwrap(layout: &wgpu::BindGroupLayout) -> &wgpu::BindGroupLayout {
        layout.as_custom::<Self>().map_or(layout, |ours| &ours.real)
    }
}

#[derive(Debug)]
pub struct PipelineLayout {
    real: wgpu::PipelineLayout,
    /// `None` if the layout is invalid, or the entries of a group are not known.
    known: Option<Arc<KnownLayout>>,
}

#[derive(Debug)]
pub struct KnownLayout {
    device: UniqueId,
    pub groups: Vec<Option<BindGroupLayout>>,
    pub layout: Arc<Layout>,
    pub derived_layout: Option<UniqueId>,
}

impl PipelineLayoutInterface for PipelineLayout {}

impl PipelineLayout {
    pub fn new(context: &Context, descriptor: &wgpu::PipelineLayoutDescriptor) -> Self {
        let &wgpu::PipelineLayoutDescriptor { label, bind_group_layouts, immediate_size } =
            descriptor;
        let real = bind_group_layouts.iter().map(|group| group.map(BindGroupLayout::unwrap));
        let bind_group_layouts = &real.collect::<Vec<_>>();
        let real = wgpu::PipelineLayoutDescriptor { bind_group_layouts, ..descriptor.clone() };

        if let Err(problem) = check_groups(context, descriptor.bind_group_layouts) {
            context.report(validation_error("Device::create_pipeline_layout", label, problem));
            let invalid = wgpu::PipelineLayoutDescriptor { immediate_size: 1, ..real };
            let (real, _) =
                context.errors.capture(|| context.real.create_pipeline_layout(&invalid));
            return Self { real, known: None };
        }
        let real = context.real.create_pipeline_layout(&real);
        let known = |group: &Option<&wgpu::BindGroupLayout>| match group {
            Some(group) => BindGroupLayout::known(context, group).cloned().map(Some),
            None => Some(None),
        };
        let groups: Option<_> = descriptor.bind_group_layouts.iter().map(known).collect();
        let known = groups.map(|groups| KnownLayout::new(context, groups, immediate_size, None));
        Self { real, known }
    }

    pub fn known<'a>(
        context: &Context,
        layout: &'a wgpu::PipelineLayout,
    ) -> Option<&'a Arc<KnownLayout>> {
        layout.as_custom::<Self>()?.known.as_ref().filter(|known| known.device == context.id)
    }

    pub fn unwrap(layout: &wgpu::PipelineLayout) -> &wgpu::PipelineLayout {
        layout.as_custom::<Self>().map_or(layout, |ours| &ours.real)
    }
}

/// The rules that the real device cannot apply, since it knows neither fact.
fn check_groups(
    context: &Context,
    groups: &[Option<&wgpu::BindGroupLayout>],
) -> Result<(), String> {
    let most = context.limits.max_bind_groups as usize;
    if context.sizes_group.is_some() && groups.len() > most {
        return Err(format!("it has {} groups, but `max_bind_groups` is {most}", groups.len()));
    }
    let is_derived = |group: &Option<&wgpu::BindGroupLayout>| {
        let ours = group.and_then(wgpu::BindGroupLayout::as_custom::<BindGroupLayout>);
        ours.is_some_and(|ours| ours.derived_layout.is_some())
    };
    match groups.iter().position(is_derived) {
        Some(index) => Err(format!(
            "the layout of group {index} was derived from `layout: None`, so it serves only its \
             own pipeline"
        )),
        None => Ok(()),
    }
}

impl KnownLayout {
    fn new(
        context: &Context,
        groups: Vec<Option<BindGroupLayout>>,
        immediate_size: u32,
        derived_layout: Option<UniqueId>,
    ) -> Arc<Self> {
        let entries = groups.iter().map(|it| it.as_ref().map(|it| it.entries.clone()));
        let groups_entries = entries.map(Option::unwrap_or_default).collect();
        let layout = Arc::new(Layout { groups: groups_entries, immediate_size });
        Arc::new(Self { device: context.id, groups, layout, derived_layout })
    }

    /// The layout of a pipeline that was given none.
    pub fn derived(context: &Context, layout: &Layout) -> Arc<Self> {
        let id = Some(UniqueId::next());
        let create = |entries: &Entries| {
            let descriptor = wgpu::BindGroupLayoutDescriptor { label: None, entries };
            Some(BindGroupLayout::new(context, &descriptor, id))
        };
        Self::new(context, layout.groups.iter().map(create).collect(), layout.immediate_size, id)
    }

    /// wgpu's own layout of these groups, and of one more at a later index.
    pub fn create_real(
        &self,
        context: &Context,
        last: Option<(u32, &wgpu::BindGroupLayout)>,
    ) -> wgpu::PipelineLayout {
        let mut groups = Vec::from_iter(self.groups.iter().map(|it| Some(&it.as_ref()?.real)));
        if let Some((index, last)) = last {
            groups.resize(index as usize, None);
            groups.push(Some(last));
        }
        context.real.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: None,
            bind_group_layouts: &groups,
            immediate_size: self.layout.immediate_size,
        })
    }
}

#[derive(Debug)]
pub struct BindGroup {
    pub real: DispatchBindGroup,
    pub id: UniqueId,
    pub device: UniqueId,
    pub facts: GroupFacts,
}

impl BindGroupInterface for BindGroup {}

impl BindGroup {
    pub fn new(context: &Context, descriptor: &wgpu::BindGroupDescriptor) -> Self {
        let layout = BindGroupLayout::unwrap(descriptor.layout);
        let real = wgpu::BindGroupDescriptor { layout, ..descriptor.clone() };

        let size_at = |binding| {
            let entry = descriptor.entries.iter().find(|entry| entry.binding == binding);
            entry.and_then(|entry| least_size(&entry.resource)).unwrap_or(0)
        };
        let facts = BindGroupLayout::known(context, descriptor.layout).map_or(
            GroupFacts::UNKNOWN.clone(),
            |known| {
                GroupFacts::new(
                    context,
                    known.derived_layout,
                    buffer_bindings(&known.entries).map(size_at),
                )
            },
        );
        let real = context.dispatch.create_bind_group(&real);
        Self { real, id: UniqueId::next(), device: context.id, facts }
    }
}

fn least_size(resource: &BindingResource) -> Option<u64> {
    let size = |&BufferBinding { buffer, offset, size }: &BufferBinding| {
        size.map_or_else(|| buffer.size().saturating_sub(offset), u64::from)
    };
    match resource {
        BindingResource::Buffer(buffer) => Some(size(buffer)),
        BindingResource::BufferArray(buffers) => buffers.iter().map(size).min(),
        _ => None,
    }
}
