//! Searches that build a hash table only once they have much to search, which few shaders give them.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use smallvec::SmallVec;

/// So many keys are compared in less time than a table takes to set up.
const FEW: usize = 16;

/// Finds the items of a list that only grows, by their distinct keys.
#[derive(Clone, Debug, Default)]
pub struct Finder(Option<Box<(HashTable<u32>, RandomState)>>);

impl Finder {
    /// The position of `key` among the `count` that `key_at` gives. If it has none, the caller must
    /// add it to the list.
    #[inline]
    pub fn find<K: Hash + Eq>(
        &mut self,
        key: K,
        count: usize,
        key_at: impl Fn(usize) -> K,
    ) -> Option<usize> {
        match count {
            ..=FEW => (0..count).find(|&position| key_at(position) == key),
            _ => self.find_hashed(key, count, key_at),
        }
    }

    #[inline(never)]
    fn find_hashed<K: Hash + Eq>(
        &mut self,
        key: K,
        count: usize,
        key_at: impl Fn(usize) -> K,
    ) -> Option<usize> {
        let new = || Box::new((HashTable::with_capacity(2 * count), RandomState::default()));
        let (table, hasher) = &mut **self.0.get_or_insert_with(new);
        let hash_at = |&position: &u32| hasher.hash_one(key_at(position as usize));
        for position in table.len() as u32..count as u32 {
            table.insert_unique(hash_at(&position), position, hash_at);
        }
        match table.entry(hasher.hash_one(&key), |&at| key_at(at as usize) == key, hash_at) {
            Entry::Occupied(found) => Some(*found.get() as usize),
            Entry::Vacant(place) => {
                place.insert(count as u32);
                None
            }
        }
    }
}

/// A map that allocates nothing for a few entries.
pub struct SmallMap<K, V> {
    entries: SmallVec<[(K, V); FEW]>,
    finder: Finder,
}

impl<K, V> Default for SmallMap<K, V> {
    fn default() -> Self {
        Self { entries: SmallVec::new(), finder: Finder::default() }
    }
}

impl<K: Copy + Hash + Eq, V> SmallMap<K, V> {
    /// Returns the value that `key` had.
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        let entries = &mut self.entries[..];
        match self.finder.find(key, entries.len(), |position| entries[position].0) {
            Some(position) => Some(std::mem::replace(&mut entries[position].1, value)),
            None => {
                self.entries.push((key, value));
                None
            }
        }
    }

    pub fn entries(&self) -> &[(K, V)] {
        &self.entries
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_found_at_every_size() {
        let mut map = SmallMap::default();
        for key in 0..100 {
            assert_eq!(map.insert(key, key), None);
            assert!((0..=key).all(|known| map.insert(known, known) == Some(known)));
        }
    }
}
