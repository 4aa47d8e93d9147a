//! The names that are in scope: a hash table that is also a stack.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::RandomState;

use super::Identifier;
use super::identifiers::Identifiers;

pub struct TakenNames {
    hasher: RandomState,
    /// For each bucket, the position of its newest name. Their number is a power of two.
    newest: Vec<u32>,
    /// In order of declaration.
    names: Vec<TakenName>,
    /// How many of the first names count as free.
    hidden: usize,
}

struct TakenName {
    name: Identifier,
    hash: u32,
    /// The position of the one before it in its bucket.
    older: u32,
    last_suffix: u32,
}

/// The end of a bucket.
const NO_POSITION: u32 = u32::MAX;

impl TakenNames {
    /// The buckets are never rearranged, so `most` must be near the most names at any time.
    pub fn new(likely: usize, most: usize) -> Self {
        const FEWEST_BUCKETS: usize = 128;
        Self {
            hasher: RandomState::default(),
            newest: vec![NO_POSITION; most.max(FEWEST_BUCKETS).next_power_of_two()],
            names: Vec::with_capacity(likely),
            hidden: 0,
        }
    }

    pub fn count(&self) -> usize {
        self.names.len()
    }

    pub fn visible_count(&self) -> usize {
        self.names.len() - self.hidden
    }

    /// Adds `name`, or else gives the position of one that is spelled the same.
    #[inline(always)]
    pub fn take(&mut self, identifiers: &Identifiers, name: Identifier) -> Option<usize> {
        let mut hasher = self.hasher.build_hasher();
        hasher.write(identifiers.bytes(name));
        let hash = hasher.finish() as u32;
        let bucket = self.bucket(hash);
        let older = self.newest[bucket];
        if older != NO_POSITION
            && let found @ Some(_) = self.search(identifiers, name, hash)
        {
            return found;
        }
        self.newest[bucket] = self.names.len() as u32;
        self.names.push(TakenName { name, hash, older, last_suffix: 0 });
        None
    }

    #[inline(never)]
    fn search(&self, identifiers: &Identifiers, name: Identifier, hash: u32) -> Option<usize> {
        let mut position = self.newest[self.bucket(hash)] as usize;
        loop {
            let other = self.names.get(position).filter(|_| position >= self.hidden)?;
            if other.hash == hash && identifiers.bytes(other.name) == identifiers.bytes(name) {
                return Some(position);
            }
            position = other.older as usize;
        }
    }

    #[inline]
    fn bucket(&self, hash: u32) -> usize {
        hash as usize & (self.newest.len() - 1)
    }

    /// The last number that was tried after the name at `position`.
    pub fn last_suffix(&mut self, position: usize) -> &mut u32 {
        &mut self.names[position].last_suffix
    }

    /// Frees all but the first `count`.
    #[inline]
    pub fn truncate(&mut self, count: usize) {
        for freed in self.names[count..].iter().rev() {
            let bucket = self.bucket(freed.hash);
            self.newest[bucket] = freed.older;
        }
        self.names.truncate(count);
    }

    pub fn hide_all(&mut self) {
        self.hidden = self.names.len();
    }

    /// Also frees all that were taken in the meantime.
    pub fn show_hidden(&mut self) {
        self.truncate(self.hidden);
        self.hidden = 0;
    }
}
