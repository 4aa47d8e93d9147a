//! Interned identifiers.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::RandomState;
use hashbrown::HashTable;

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
    /// By symbol, its place in `text`.
    places: Vec<Span>,
    /// Hashed by spelling.
    table: HashTable<Symbol>,
    hasher: RandomState,
}

impl Symbols {
    pub fn with_capacity(capacity: usize) -> Self {
        Self {
            text: String::with_capacity(capacity * 12),
            places: Vec::with_capacity(capacity),
            table: HashTable::with_capacity(capacity),
            hasher: RandomState::default(),
        }
    }

    #[inline]
    pub fn intern(&mut self, text: &str) -> Symbol {
        let hash = hash(&self.hasher, text.as_bytes());
        let is_spelled_so = |known: &Symbol| {
            is_same(&self.text.as_bytes()[self.places[known.index()].range()], text.as_bytes())
        };
        match self.table.find(hash, is_spelled_so) {
            Some(&known) => known,
            None => self.add(hash, text),
        }
    }

    #[inline(never)]
    fn add(&mut self, new_hash: u64, new_text: &str) -> Symbol {
        let Self { text, places, table, hasher } = self;
        let (symbol, start) = (Symbol(places.len() as u32), text.len() as u32);
        text.push_str(new_text);
        places.push(Span::new(start, text.len() as u32));
        let rehash = |known: &Symbol| hash(hasher, &text.as_bytes()[places[known.index()].range()]);
        table.insert_unique(new_hash, symbol, rehash);
        symbol
    }

    pub fn text(&self, symbol: Symbol) -> &str {
        &self.text[self.places[symbol.index()].range()]
    }

    pub fn count(&self) -> usize {
        self.places.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Symbol, &str)> {
        (0..).map(Symbol).zip(self.places.iter().map(|place| &self.text[place.range()]))
    }
}

/// A key is one string, so it needs no length or terminator.
#[inline]
fn hash(state: &RandomState, bytes: &[u8]) -> u64 {
    let mut hasher = state.build_hasher();
    hasher.write(bytes);
    hasher.finish()
}

/// `==` calls `memcmp`, which takes longer to start than a short name takes to compare.
#[inline]
fn is_same(left: &[u8], right: &[u8]) -> bool {
    fn ends_match<const N: usize>(left: &[u8], right: &[u8]) -> bool {
        (left.first_chunk::<N>() == right.first_chunk())
            & (left.last_chunk::<N>() == right.last_chunk())
    }
    left.len() == right.len()
        && match left.len() {
            1 => left[0] == right[0],
            2..4 => ends_match::<2>(left, right),
            4..8 => ends_match::<4>(left, right),
            8..=16 => ends_match::<8>(left, right),
            _ => left == right,
        }
}
