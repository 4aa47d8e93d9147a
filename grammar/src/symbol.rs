//! Interned identifiers.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use indexmap::map::raw_entry_v1::{RawEntryApiV1, RawEntryMut};

use crate::Span;

/// An identifier's spelling. Symbols are dense, so a table indexed by them replaces a hash map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(u32);

impl Symbol {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Every distinct identifier of a module. It has its own copy of them, because the module's text
/// grows while imports are read.
#[derive(Debug, Default)]
pub struct Symbols {
    text: String,
    /// Places in `text`, hashed by what they hold.
    places: IndexMap<Span, (), RandomState>,
}

impl Symbols {
    pub fn with_capacity(capacity: usize) -> Self {
        Self {
            text: String::with_capacity(capacity * 12),
            places: IndexMap::with_capacity_and_hasher(capacity, RandomState::default()),
        }
    }

    #[inline]
    pub fn intern(&mut self, text: &str) -> Symbol {
        let hash = self.places.hasher().hash_one(text);
        let holds_text = |place: &Span| self.text.as_bytes()[place.range()] == *text.as_bytes();
        let entry = self.places.raw_entry_mut_v1().from_hash(hash, holds_text);
        let symbol = Symbol(entry.index() as u32);
        if let RawEntryMut::Vacant(entry) = entry {
            let start = self.text.len() as u32;
            self.text.push_str(text);
            entry.insert_hashed_nocheck(hash, Span::new(start, self.text.len() as u32), ());
        }
        symbol
    }

    pub fn text(&self, symbol: Symbol) -> &str {
        &self.text[self.places.keys()[symbol.index()].range()]
    }

    pub fn count(&self) -> usize {
        self.places.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Symbol, &str)> {
        (0..).map(Symbol).zip(self.places.keys().map(|place| &self.text[place.range()]))
    }
}
