//! Turns the hints in the AST into identifiers that are legal and distinct.

use std::borrow::Cow;

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use indexmap::map::Entry;

/// Hands out names. One that is in scope is never shadowed, so C's scoping rules do not matter.
pub struct Namer<'a> {
    is_reserved: fn(&str) -> bool,
    /// If names are stripped, the letter that starts each.
    initial: Option<char>,
    /// In order of declaration, each with the last suffix tried for it.
    taken: IndexMap<Cow<'a, str>, u32, RandomState>,
    /// The last suffix that a long search tried, for any name.
    frontier: u32,
}

/// A point to which [`Namer::release`] can return.
#[derive(Clone, Copy)]
pub struct NameMark(usize);

impl<'a> Namer<'a> {
    /// A namer with room for `capacity` names.
    pub fn new(is_reserved: fn(&str) -> bool, capacity: usize) -> Self {
        let taken = IndexMap::with_capacity_and_hasher(capacity, RandomState::default());
        Self { is_reserved, initial: None, taken, frontier: 0 }
    }

    /// With an `initial`, this namer ignores hints, and numbers that letter instead.
    pub fn stripping(self, initial: Option<char>) -> Self {
        Self { initial, ..self }
    }

    /// This namer for an inner scope, where the target reserves other words.
    pub fn with_rules(self, is_reserved: fn(&str) -> bool) -> Self {
        Self { is_reserved, ..self }
    }

    /// Keeps `name` from being handed out.
    pub fn reserve(&mut self, name: Cow<'a, str>) {
        self.taken.insert(name, 0);
    }

    /// A name that is legal and free: like `hint`, unless names are stripped.
    pub fn claim(&mut self, hint: impl Into<Cow<'a, str>>) -> Cow<'a, str> {
        match self.initial {
            Some(initial) => self.claim_for_host(format!("{initial}_{}", self.taken.len())),
            None => self.claim_for_host(hint),
        }
    }

    /// Whether [`Self::claim`] would give `hint` itself.
    pub fn is_available(&self, hint: &str) -> bool {
        self.initial.is_none()
            && is_portable(hint)
            && !(self.is_reserved)(hint)
            && !self.taken.contains_key(hint)
    }

    /// A name for something that serves what is called `name`, such as `lights_block`.
    pub fn claim_after(&mut self, name: &str, role: &str) -> Cow<'a, str> {
        self.claim(joined(name, role))
    }

    /// `hint` itself if it is legal and free, or else something like it. It is never stripped.
    pub fn claim_for_host(&mut self, hint: impl Into<Cow<'a, str>>) -> Cow<'a, str> {
        let mut base = hint.into();
        if !is_portable(&base) {
            base = portable(&base).into();
        }
        if (self.is_reserved)(&base) {
            let suffixed = joined(&base, "");
            // A suffix does not help where a prefix is reserved, such as `gl_`.
            base = if (self.is_reserved)(&suffixed) {
                ["v_", base.trim_start_matches('_')].concat()
            } else {
                suffixed
            }
            .into();
        }
        let index = match self.taken.entry(base.clone()) {
            Entry::Occupied(repeated) => repeated.index(),
            Entry::Vacant(free) => {
                free.insert(0);
                return base;
            }
        };
        let long_search = self.taken[index] + SHORT_SEARCH;
        loop {
            self.taken[index] += 1;
            if self.taken[index] > long_search {
                self.frontier = self.taken[index].max(self.frontier + 1);
                self.taken[index] = self.frontier;
            }
            let numbered = joined(&base, itoa::Buffer::new().format(self.taken[index]));
            // `gl` is legal, but `gl_1` is not.
            if (self.is_reserved)(&numbered) {
                return self.claim_for_host(numbered);
            }
            if !self.taken.contains_key(numbered.as_str()) {
                self.reserve(numbered.clone().into());
                return numbered.into();
            }
        }
    }

    pub fn scope(&self) -> NameMark {
        NameMark(self.taken.len())
    }

    /// Frees the names claimed since `scope`.
    pub fn release(&mut self, scope: NameMark) {
        while self.taken.len() > scope.0 {
            self.taken.pop();
        }
    }
}

/// After so many taken suffixes, a search goes on from where the last such one ended. Otherwise
/// each of many blocks could try all of many names.
const SHORT_SEARCH: u32 = 256;

/// With exactly one underscore between the two.
fn joined(name: &str, suffix: &str) -> String {
    [name.trim_end_matches('_'), "_", suffix].concat()
}

/// GLSL ES allows 1,024 characters, WebGL 1 only 256, and suffixes need room.
const LONGEST: usize = 200;

/// C++ and GLSL reserve every name with `__` in it, and C++ those that start like `_A`.
fn is_portable(name: &str) -> bool {
    let bytes = name.as_bytes();
    bytes.len() <= LONGEST
        && name.is_ascii()
        && !matches!(bytes, [b'_', b'A'..=b'Z', ..])
        && !bytes.array_windows().any(|pair| pair == b"__")
}

/// The ASCII words of `name`, joined by single underscores.
fn portable(name: &str) -> String {
    let words: Vec<_> = name[..name.floor_char_boundary(4 * LONGEST)]
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let mut joined = words.join("_");
    joined.truncate(LONGEST);
    match joined.bytes().next() {
        Some(first) if first.is_ascii_alphabetic() => joined,
        _ => ["v", &joined].concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::Namer;

    fn claim_all<const N: usize>(hints: [&str; N]) -> [String; N] {
        let mut namer = Namer::new(|name| name == "float" || name.starts_with("gl_"), 0);
        hints.map(|hint| namer.claim(hint).into_owned())
    }

    #[test]
    fn repeats_are_numbered_around_the_users_own_numbers() {
        assert_eq!(claim_all(["a", "a_1", "a", "a", "a_2"]), ["a", "a_1", "a_2", "a_3", "a_2_1"]);
    }

    #[test]
    fn reserved_words_and_prefixes_are_avoided() {
        assert_eq!(
            claim_all(["float", "float_", "gl_Position"]),
            ["float_", "float_1", "v_gl_Position"]
        );
    }

    #[test]
    fn a_number_does_not_complete_a_reserved_prefix() {
        assert_eq!(claim_all(["gl", "v_gl_1", "gl", "gl"]), ["gl", "v_gl_1", "v_gl_1_1", "v_gl_2"]);
    }

    #[test]
    fn a_long_search_is_not_repeated() {
        let mut namer = Namer::new(|_| false, 0);
        (1..=1000).for_each(|number| namer.reserve(format!("a_{number}").into()));
        let scope = namer.scope();
        let shadow = |_| {
            namer.release(scope);
            namer.claim("a");
            namer.claim("a")
        };
        assert_eq!([(); 2].map(shadow), ["a_1001", "a_1002"]);
    }

    #[test]
    fn names_become_ascii_without_double_underscores() {
        assert_eq!(
            claim_all(["a__b", "_Upper", "réflexion", "朝焼け", "Δ2"]),
            ["a_b", "Upper", "r_flexion", "v", "v2"]
        );
    }

    #[test]
    fn stripped_names_avoid_those_that_are_kept() {
        let mut namer = Namer::new(|_| false, 0).stripping(Some('v'));
        let names = [namer.claim_for_host("v_1"), namer.claim("secret"), namer.claim("secret")];
        assert_eq!(names, ["v_1", "v_1_1", "v_2"]);
    }

    #[test]
    fn a_released_name_is_free_again() {
        let mut namer = Namer::new(|_| false, 0);
        let scope = namer.scope();
        namer.claim("i");
        namer.release(scope);
        assert_eq!(namer.claim("i"), "i");
    }
}
