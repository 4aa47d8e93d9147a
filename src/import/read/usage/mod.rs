//! What the code does to each variable and parameter, since WGSL must declare it: which
//! integers are atomic, which textures are compared, which inputs a function needs.

mod trace;

use std::collections::{BTreeMap, BTreeSet};

use foldhash::{HashMap, HashSet};
use spirv::Word;

use crate::import::wgsl::Effects;

bitflags::bitflags! {
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub struct PartUses: u8 {
        const READ = 1;
        const WRITE = 2;
        const ATOMIC = 4;
        /// Sampled with a reference to compare with.
        const COMPARE = 8;
        /// Sampled without one.
        const SAMPLE = 16;
    }
}

/// A variable or parameter, or a member of a part. The elements of an array are one with it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MemoryPart(usize);

struct PartFacts {
    ty: Word,
    whole: Option<MemoryPart>,
    members: BTreeMap<u32, MemoryPart>,
    own: PartUses,
    within: PartUses,
}

/// What a function does, with all that it calls.
#[derive(Default)]
pub struct Conduct {
    /// The `Input`, `Output` and `Private` variables that it uses.
    pub variables: BTreeSet<Word>,
    /// Those of them that its callees use.
    pub shared: HashSet<Word>,
    pub effects: Effects,
    pub kills: bool,
    /// Whether it discards, or writes to a resource.
    pub is_observable: bool,
}

#[derive(Default)]
pub struct MemoryUsage {
    parts: Vec<PartFacts>,
    roots: HashMap<Word, MemoryPart>,
    pub functions: HashMap<Word, Conduct>,
    pub has_barrier: bool,
    /// Whether a barrier orders a workgroup's accesses to buffers or images.
    pub has_resource_barrier: bool,
    /// Whether one would order them for other workgroups too.
    pub has_wide_barrier: bool,
    pub has_resource_atomics: bool,
    pub writes_images: bool,
    /// Whether it could matter that an invocation goes on as a helper after `OpKill`.
    pub needs_true_kill: bool,
}

impl MemoryUsage {
    pub fn root(&self, id: Word) -> Option<MemoryPart> {
        self.roots.get(&id).copied()
    }

    pub fn member(&self, whole: MemoryPart, index: u32) -> Option<MemoryPart> {
        self.parts[whole.0].members.get(&index).copied()
    }

    /// What is done to a part, or to any part of it.
    pub fn within(&self, part: MemoryPart) -> PartUses {
        self.parts[part.0].within
    }

    pub fn of_variable(&self, id: Word) -> PartUses {
        self.root(id).map_or(PartUses::empty(), |root| self.within(root))
    }

    pub fn is_written(&self, id: Word) -> bool {
        self.of_variable(id).intersects(PartUses::WRITE | PartUses::ATOMIC)
    }

    fn add_part(&mut self, ty: Word, whole: Option<MemoryPart>) -> MemoryPart {
        let (own, within) = Default::default();
        self.parts.push(PartFacts { ty, whole, members: BTreeMap::new(), own, within });
        MemoryPart(self.parts.len() - 1)
    }

    fn mark(&mut self, part: MemoryPart, uses: PartUses) {
        self.parts[part.0].own |= uses;
        let mut next = Some(part);
        while let Some(MemoryPart(index)) = next {
            self.parts[index].within |= uses;
            next = self.parts[index].whole;
        }
    }
}
