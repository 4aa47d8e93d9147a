//! A module's metadata: texts, values, and nodes that list those and each other. Each is kept once.

use std::num::NonZeroU32;

use smallvec::SmallVec;

use super::stream::Bitstream;
use super::{TypeRef, ValueKind, ValueNumbering, ValueRef};
use crate::base::{Arena, Finder, List};

const TEXT: u32 = 1;
const VALUE: u32 = 2;
const NODE: u32 = 3;
const NAME: u32 = 4;
const KIND: u32 = 6;
const NAMED_NODE: u32 = 10;
const ATTACHMENT: u32 = 11;

/// The number that we give to the one kind of metadata that instructions have.
const MARK_KIND: u32 = 16;

/// A handle to metadata, which counts from 1. `None` in its place is LLVM's `null`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MetadataRef(NonZeroU32);

impl MetadataRef {
    fn index(self) -> u32 {
        self.0.get() - 1
    }
}

type NodeParts = List<Option<MetadataRef>>;

enum MetadataItem<'a> {
    Text(&'a str),
    Value(TypeRef, ValueRef),
    Node(NodeParts),
}

#[derive(Default)]
pub struct LlvmMetadata<'a> {
    items: Vec<MetadataItem<'a>>,
    parts: Arena<Option<MetadataRef>>,
    /// There are only ever a few.
    texts: SmallVec<[(&'a str, MetadataRef); 8]>,
    /// By constant.
    constants: SmallVec<[Option<MetadataRef>; 32]>,
    nodes: Vec<(NodeParts, MetadataRef)>,
    node_finder: Finder,
    /// The latest that any node lists. A node with a later part is new, as most are.
    latest_part: Option<MetadataRef>,
    named: SmallVec<[(&'a str, MetadataRef); 8]>,
    /// The kind and the node of the metadata that marked instructions have.
    pub mark: Option<(&'a str, MetadataRef)>,
}

impl<'a> LlvmMetadata<'a> {
    pub(super) fn with_capacity(count: usize) -> Self {
        Self {
            items: Vec::with_capacity(count),
            parts: Arena::with_capacity(2 * count),
            constants: SmallVec::from_buf([None; _]),
            nodes: Vec::with_capacity(count),
            ..Self::default()
        }
    }

    pub fn text(&mut self, text: &'a str) -> MetadataRef {
        if let Some(&(_, known)) = self.texts.iter().find(|(other, _)| *other == text) {
            return known;
        }
        let new = self.push(MetadataItem::Text(text));
        self.texts.push((text, new));
        new
    }

    /// A value that is no constant may be given only once.
    pub fn value(&mut self, ty: TypeRef, value: ValueRef) -> MetadataRef {
        let (item, index) = (MetadataItem::Value(ty, value), value.index as usize);
        if value.kind != ValueKind::Constant {
            return self.push(item);
        }
        if index >= self.constants.len() {
            self.constants.resize(index + 32, None);
        }
        let handle = self.constants[index].unwrap_or_else(|| self.push(item));
        *self.constants[index].insert(handle)
    }

    pub fn node(&mut self, parts: &[Option<MetadataRef>]) -> MetadataRef {
        let parts_at = |position: usize| &self.parts[self.nodes[position].0];
        let latest = parts.iter().copied().fold(self.latest_part, Option::max);
        if latest == std::mem::replace(&mut self.latest_part, latest)
            && let Some(known) = self.node_finder.find(parts, self.nodes.len(), parts_at)
        {
            return self.nodes[known].1;
        }
        let parts = self.parts.push_list(parts.iter().copied());
        let new = self.push(MetadataItem::Node(parts));
        self.nodes.push((parts, new));
        new
    }

    pub fn name(&mut self, name: &'a str, node: MetadataRef) {
        self.named.push((name, node));
    }

    fn push(&mut self, item: MetadataItem<'a>) -> MetadataRef {
        let handle = NonZeroU32::MIN.saturating_add(self.items.len() as u32);
        self.items.push(item);
        MetadataRef(handle)
    }

    pub(super) fn write(&self, stream: &mut Bitstream, numbering: ValueNumbering) {
        for item in &self.items {
            match *item {
                MetadataItem::Text(text) => stream.text_record(TEXT, &[], &[text]),
                MetadataItem::Value(ty, value) => {
                    stream.record(VALUE, &[ty.0, numbering.of(value)])
                }
                MetadataItem::Node(parts) => {
                    let parts = self.parts[parts].iter().map(|it| it.map_or(0, |it| it.0.get()));
                    stream.list_record(NODE, &[], parts.map(u64::from));
                }
            }
        }
        for &(name, node) in &self.named {
            stream.text_record(NAME, &[], &[name]);
            stream.record(NAMED_NODE, &[node.index()]);
        }
        if let Some((kind, _)) = self.mark {
            stream.text_record(KIND, &[MARK_KIND], &[kind]);
        }
    }
}

/// Gives `node` to each of the `marked` instructions.
pub(super) fn write_attachments(stream: &mut Bitstream, marked: &[u32], node: MetadataRef) {
    for &instruction in marked {
        stream.record(ATTACHMENT, &[instruction, MARK_KIND, node.index()]);
    }
}
