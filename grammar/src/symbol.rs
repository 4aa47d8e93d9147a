//! Interned identifiers.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use crate::Span;
use crate::reserved::is_forbidden;
use crate::token::{Token, keyword};

/// An identifier's spelling. Symbols are dense, so a table indexed by them replaces a hash map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(u32);

impl Symbol {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A short word padded with zeros, which is hashed and compared with no branch on its length. Any
/// other name has its hash here, and then bytes that UTF-8 never has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WordKey(u64, u64);

impl WordKey {
    const BYTES: usize = size_of::<Self>();

    fn of(bits: u128) -> Self {
        Self(bits as u64, (bits >> 64) as u64)
    }

    /// That of `text[word]`, if it is short, and `text` has enough bytes to read them at once.
    #[inline]
    pub fn within(text: &[u8], word: Range<usize>) -> Option<Self> {
        const MASKS: [u128; WordKey::BYTES + 1] = {
            let (mut masks, mut length) = ([0; _], 0);
            while length < WordKey::BYTES {
                masks[length + 1] = masks[length] << 8 | 0xff;
                length += 1;
            }
            masks
        };
        let mask = MASKS.get(word.end - word.start)?;
        Some(Self::of(u128::from_le_bytes(*text.get(word.start..)?.first_chunk()?) & mask))
    }
}

/// Every distinct identifier of a module. It has its own copy of them, because the module's text
/// grows while imports are read.
#[derive(Debug, Default)]
pub struct Symbols {
    text: String,
    /// By symbol, its place in `text`.
    places: Vec<Span>,
    /// The names, and the keywords that have been met, so that one search tells what a word is.
    table: HashTable<(WordKey, Token)>,
    hasher: RandomState,
    has_forbidden_name: bool,
}

impl Symbols {
    pub fn with_capacity(capacity: usize) -> Self {
        Self {
            text: String::with_capacity(capacity * 12),
            places: Vec::with_capacity(capacity),
            table: HashTable::with_capacity(capacity + 12),
            ..Self::default()
        }
    }

    pub fn intern(&mut self, name: &str) -> Symbol {
        self.restore_table();
        let key = self.key(name);
        let is_name =
            |&(known, token): &(_, Token)| known == key && self.text(token.symbol()) == name;
        if let Some((_, token)) = self.table.find(self.hasher.hash_one(key), is_name) {
            return token.symbol();
        }
        let symbol = self.add(name);
        self.insert(key, Token::Name(symbol));
        symbol
    }

    /// What a short word is, if it has been met.
    #[inline(always)]
    pub(crate) fn find_word(&self, key: WordKey) -> Option<Token> {
        let found = self.table.find(self.hasher.hash_one(key), |&(known, _)| known == key);
        found.map(|&(_, token)| token)
    }

    /// Takes in a word that [`Self::find_word`] has not found.
    #[inline(always)]
    pub(crate) fn add_word(&mut self, word: &str, key: WordKey) -> Token {
        let token = keyword(word).unwrap_or_else(|| Token::Name(self.add(word)));
        self.insert(key, token);
        token
    }

    /// A name that is spelled as a keyword, as in `@const`, must leave the keyword its key.
    fn key(&self, name: &str) -> WordKey {
        let mut padded = [0; WordKey::BYTES];
        if name.len() > padded.len()
            || name.bytes().any(|byte| byte == 0)
            || keyword(name).is_some()
        {
            return WordKey(self.hasher.hash_one(name), u64::MAX);
        }
        padded[..name.len()].copy_from_slice(name.as_bytes());
        WordKey::of(u128::from_le_bytes(padded))
    }

    #[inline(always)]
    fn add(&mut self, name: &str) -> Symbol {
        let (symbol, start) = (Symbol(self.places.len() as u32), self.text.len() as u32);
        self.text.push_str(name);
        self.places.push(Span::new(start, self.text.len() as u32));
        self.has_forbidden_name |= is_forbidden(name);
        symbol
    }

    #[inline(always)]
    fn insert(&mut self, key: WordKey, token: Token) {
        let hash = |key| self.hasher.hash_one(key);
        self.table.insert_unique(hash(key), (key, token), |&(known, _)| hash(known));
    }

    /// Frees most of the memory, for when no more names are likely.
    pub(crate) fn free_table(&mut self) {
        self.table = HashTable::new();
    }

    /// Undoes [`Self::free_table`], if it was called.
    pub(crate) fn restore_table(&mut self) {
        if self.table.is_empty() {
            for symbol in (0..self.places.len() as u32).map(Symbol) {
                self.insert(self.key(self.text(symbol)), Token::Name(symbol));
            }
        }
    }

    pub(crate) fn has_forbidden_name(&self) -> bool {
        self.has_forbidden_name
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
