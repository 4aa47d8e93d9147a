//! The words that a target reserves. Every name is looked up among them, and few are found.

/// The scopes that can give a name another meaning, from the one that is freest to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum NameScope {
    /// A member cannot be a keyword, a macro or a type.
    Structure,
    /// Nor can a local hide a function that the output calls.
    Function,
    /// Nor can a declaration outside any function redefine what the target's library has.
    Module,
}

/// A hash table that is filled at compile time.
pub struct ReservedWords {
    lists: &'static [(NameScope, &'static str)],
    places: [WordPlace; PLACES],
}

/// About four times the words of a target.
const PLACES: usize = 2048;

/// Where a word is among the lists. A place without a word has no length.
#[derive(Clone, Copy)]
struct WordPlace {
    list: u8,
    length: u8,
    start: u16,
}

impl ReservedWords {
    /// Each list has words between white space, and the first scope that reserves them.
    pub const fn new(lists: &'static [(NameScope, &'static str)]) -> Self {
        let mut places = [WordPlace { list: 0, length: 0, start: 0 }; PLACES];
        let (mut list, mut start) = (0, 0);
        while list < lists.len() {
            let rest = lists[list].1.as_bytes().split_at(start).1;
            let mut length = 0;
            while length < rest.len() && !rest[length].is_ascii_whitespace() {
                length += 1;
            }
            if length > 0 {
                let mut at = first_place(rest.split_at(length).0);
                while places[at].length > 0 {
                    at = (at + 1) % PLACES;
                }
                places[at] = WordPlace { list: list as _, length: length as _, start: start as _ };
            }
            (list, start) =
                if length < rest.len() { (list, start + length + 1) } else { (list + 1, 0) };
        }
        Self { lists, places }
    }

    /// Whether `name` is one of the words, and is in the way in `scope`.
    pub fn holds(&self, name: &str, scope: NameScope) -> bool {
        let mut at = first_place(name.as_bytes());
        while let WordPlace { list, length: length @ 1.., start } = self.places[at] {
            if usize::from(length) == name.len()
                && let (first_scope, words) = self.lists[usize::from(list)]
                && first_scope <= scope
                && words.as_bytes()[start.into()..].starts_with(name.as_bytes())
            {
                return true;
            }
            at = (at + 1) % PLACES;
        }
        false
    }

    /// Whether `name` is in `list`, which is one of those that this was made from.
    pub fn is_among(&self, name: &str, list: &str) -> bool {
        self.holds(name, NameScope::Module) && list.split_ascii_whitespace().any(|it| it == name)
    }
}

/// A hash of a word's length and of three of its letters.
const fn first_place(word: &[u8]) -> usize {
    let (Some(&first), Some(&last)) = (word.first(), word.last()) else { return 0 };
    let sample = u32::from_le_bytes([first, word[word.len() / 2], last, word.len() as u8]);
    (sample.wrapping_mul(0x9e37_79b1) >> (u32::BITS - PLACES.ilog2())) as usize
}

#[cfg(test)]
mod tests {
    use super::NameScope::*;
    use super::*;

    #[test]
    fn a_word_is_reserved_from_its_scope_on() {
        // `taxes` and `texas` start their search at one place.
        static WORDS: ReservedWords = ReservedWords::new(&[
            (Structure, "\n    if taxes\n"),
            (Function, ""),
            (Module, "texas  main"),
        ]);
        let scopes = |name| [Structure, Function, Module].map(|scope| WORDS.holds(name, scope));
        assert_eq!(["if", "taxes"].map(scopes), [[true; 3]; 2]);
        assert_eq!(["texas", "main"].map(scopes), [[false, false, true]; 2]);
        assert_eq!(["", "i", "tuxes", "mains"].map(scopes), [[false; 3]; 4]);
    }
}
