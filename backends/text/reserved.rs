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

/// The names that a target reserves: a hash table of words that is filled at compile time, and a
/// test for the families that are too large to list.
pub struct ReservedNames {
    lists: &'static [(NameScope, &'static str)],
    places: [WordPlace; PLACES],
    is_in_family: fn(&str, NameScope) -> bool,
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

impl ReservedNames {
    /// Each list has words between white space, and the first scope that reserves them.
    pub const fn new(
        lists: &'static [(NameScope, &'static str)],
        is_in_family: fn(&str, NameScope) -> bool,
    ) -> Self {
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
        Self { lists, places, is_in_family }
    }

    /// Whether an ASCII identifier is in the way in `scope`.
    #[inline]
    pub fn holds(&self, name: &str, scope: NameScope) -> bool {
        self.has_word(name, scope) || (self.is_in_family)(name, scope)
    }

    #[inline]
    fn has_word(&self, name: &str, scope: NameScope) -> bool {
        let at = first_place(name.as_bytes());
        self.places[at].length > 0 && self.search(name, scope, at)
    }

    #[inline(never)]
    fn search(&self, name: &str, scope: NameScope, mut at: usize) -> bool {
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
    #[inline(never)]
    pub fn is_among(&self, name: &str, list: &str) -> bool {
        self.has_word(name, NameScope::Module) && list.split_ascii_whitespace().any(|it| it == name)
    }
}

/// A hash of a word's length and of three of its letters.
#[inline]
const fn first_place(word: &[u8]) -> usize {
    let Some(last) = word.len().checked_sub(1) else { return 0 };
    let sample = u32::from_le_bytes([word[0], word[last / 2], word[last], last as u8]);
    (sample.wrapping_mul(0x9e37_79b1) >> (u32::BITS - PLACES.ilog2())) as usize
}

#[cfg(test)]
mod tests {
    use super::NameScope::*;
    use super::*;

    #[test]
    fn a_word_is_reserved_from_its_scope_on() {
        // `taxes` and `texas` start their search at one place.
        static WORDS: ReservedNames = ReservedNames::new(
            &[(Structure, "\n    if taxes\n"), (Function, ""), (Module, "texas  main")],
            |_, _| false,
        );
        let scopes = |name| [Structure, Function, Module].map(|scope| WORDS.holds(name, scope));
        assert_eq!(["if", "taxes"].map(scopes), [[true; 3]; 2]);
        assert_eq!(["texas", "main"].map(scopes), [[false, false, true]; 2]);
        assert_eq!(["", "i", "tuxes", "mains"].map(scopes), [[false; 3]; 4]);
    }
}
