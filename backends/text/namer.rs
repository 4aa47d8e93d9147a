//! Turns the hints in the AST into identifiers that are legal and distinct.

use super::identifiers::Identifiers;
use super::taken_names::TakenNames;
use super::{Identifier, NameScope, ReservedNames};

/// Hands out names. One that is in scope is never shadowed, so C's scoping rules do not matter.
pub struct Namer {
    pub identifiers: Identifiers,
    taken: TakenNames,
    reserved: Option<&'static ReservedNames>,
    rules: NamingRules,
}

#[derive(Clone, Copy)]
struct NamingRules {
    scope: NameScope,
    /// If names are stripped, the letter that starts each.
    initial: Option<&'static str>,
    /// The last suffix that a long search tried, for any name.
    frontier: u32,
}

/// A point to which [`Namer::release`] can return.
#[derive(Clone, Copy)]
pub struct NameMark(usize);

impl Namer {
    /// A namer for the scope of a module, which has about `most_names` in scope at once. With an
    /// `initial`, it ignores hints, and numbers that letter instead.
    pub fn new(
        reserved: Option<&'static ReservedNames>,
        most_names: usize,
        initial: Option<&'static str>,
    ) -> Self {
        /// Most of a longer function's locals are in blocks.
        const MOST_AT_FIRST: usize = 48;
        const LIKELY_LENGTH: usize = 16;
        let likely = most_names.min(MOST_AT_FIRST);
        Self {
            identifiers: Identifiers::with_capacity(likely * LIKELY_LENGTH),
            taken: TakenNames::new(likely, most_names),
            reserved,
            rules: NamingRules { scope: NameScope::Module, initial, frontier: 0 },
        }
    }

    /// Goes on with the names in functions, where the target reserves fewer words.
    pub fn enter_functions(&mut self) {
        self.rules.scope = NameScope::Function;
    }

    /// Runs `name_members`, for which no name is taken until it says so.
    pub fn in_structures(&mut self, name_members: impl FnOnce(&mut Self)) {
        let initial = self.rules.initial.and(Some("m"));
        let rules = NamingRules { scope: NameScope::Structure, initial, frontier: 0 };
        let outer = std::mem::replace(&mut self.rules, rules);
        self.taken.hide_all();
        name_members(self);
        self.taken.show_hidden();
        self.rules = outer;
    }

    pub fn text(&self, name: Identifier) -> &str {
        self.identifiers.text(name)
    }

    /// Keeps `name` from being handed out, and says whether it was free.
    #[inline(never)]
    pub fn reserve(&mut self, name: Identifier) -> bool {
        self.taken.take(&self.identifiers, name).is_none()
    }

    /// A name that is legal and free: like `hint`, unless names are stripped.
    #[inline(never)]
    pub fn claim(&mut self, hint: &str) -> Identifier {
        match self.rules.initial {
            Some(initial) => self.claim_stripped(initial),
            None => self.claim_for_host(hint),
        }
    }

    /// A name for something that serves what is called `name`, such as `lights_block`.
    pub fn claim_after(&mut self, name: Identifier, role: &str) -> Identifier {
        match self.rules.initial {
            Some(initial) => self.claim_stripped(initial),
            None => {
                let joined = self.identifiers.join(name, role);
                self.settle(joined)
            }
        }
    }

    #[cold]
    fn claim_stripped(&mut self, initial: &str) -> Identifier {
        let initial = self.identifiers.add(initial);
        let name = self.numbered(initial, self.taken.visible_count() as u32);
        self.settle(name)
    }

    /// `hint` itself if it is legal and free, or else something like it. It is never stripped.
    #[inline]
    pub fn claim_for_host(&mut self, hint: &str) -> Identifier {
        let name = self.identifiers.add(if hint.len() <= LONGEST { hint } else { start_of(hint) });
        self.settle(name)
    }

    /// Takes `name`, which was the last to be added, or else something like it.
    #[inline(never)]
    fn settle(&mut self, mut name: Identifier) -> Identifier {
        if !self.is_portable(name) || self.is_reserved(name) {
            name = self.legal_form(name);
        }
        match self.taken.take(&self.identifiers, name) {
            None => name,
            Some(repeated) => self.take_numbered(name, repeated),
        }
    }

    #[inline(always)]
    fn is_reserved(&self, name: Identifier) -> bool {
        self.reserved.is_some_and(|reserved| reserved.holds(self.text(name), self.rules.scope))
    }

    /// C++ and GLSL reserve every name with `__` in it, and C++ those that start like `_A`.
    #[inline(always)]
    fn is_portable(&self, last: Identifier) -> bool {
        let letters = self.identifiers.bytes(last);
        letters.len() <= LONGEST
            && !matches!(letters, [b'_', b'A'..=b'Z', ..])
            && !self.identifiers.has_odd_letters(last)
    }

    #[inline(never)]
    fn legal_form(&mut self, mut name: Identifier) -> Identifier {
        if !self.is_portable(name) {
            name = self.identifiers.add(&portable(self.text(name)));
            if !self.is_reserved(name) {
                return name;
            }
        }
        let suffixed = self.identifiers.join(name, "");
        if !self.is_reserved(suffixed) {
            return suffixed;
        }
        // A suffix does not help where a prefix is reserved, such as `gl_`.
        self.identifiers.add(&["v_", self.text(name).trim_start_matches('_')].concat())
    }

    /// Takes `base` with the next free suffix. `base` itself is taken, at the position `repeated`.
    #[inline(never)]
    fn take_numbered(&mut self, base: Identifier, repeated: usize) -> Identifier {
        let long_search = *self.taken.last_suffix(repeated) + SHORT_SEARCH;
        loop {
            let suffix = self.taken.last_suffix(repeated);
            *suffix += 1;
            if *suffix > long_search {
                *suffix = (self.rules.frontier + 1).max(*suffix);
                self.rules.frontier = *suffix;
            }
            let suffix = *suffix;
            let numbered = self.numbered(base, suffix);
            // `gl` is legal, but `gl_1` is not.
            if self.is_reserved(numbered) {
                return self.settle(numbered);
            }
            if self.reserve(numbered) {
                return numbered;
            }
            self.identifiers.forget_from(numbered);
        }
    }

    fn numbered(&mut self, base: Identifier, number: u32) -> Identifier {
        self.identifiers.join(base, itoa::Buffer::new().format(number))
    }

    pub fn scope(&self) -> NameMark {
        NameMark(self.taken.count())
    }

    /// Frees the names claimed since `scope`.
    #[inline]
    pub fn release(&mut self, scope: NameMark) {
        self.taken.truncate(scope.0);
    }
}

/// After so many taken suffixes, a search goes on from where the last such one ended. Otherwise
/// each of many blocks could try all of many names.
const SHORT_SEARCH: u32 = 256;

/// GLSL ES allows 1,024 characters, WebGL 1 only 256, and suffixes need room.
const LONGEST: usize = 200;

/// Enough of a long hint to make a name from.
#[cold]
fn start_of(hint: &str) -> &str {
    &hint[..hint.floor_char_boundary(4 * LONGEST)]
}

/// The ASCII words of `name`, joined by single underscores.
#[cold]
fn portable(name: &str) -> String {
    let words: Vec<_> = name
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
    use super::{NameScope, Namer, ReservedNames};

    fn claim(namer: &mut Namer, hint: &str) -> String {
        let name = namer.claim(hint);
        namer.text(name).to_owned()
    }

    fn claim_all<const N: usize>(hints: [&str; N]) -> [String; N] {
        static RESERVED: ReservedNames =
            ReservedNames::new(&[(NameScope::Structure, "float")], |name, _| {
                name.starts_with("gl_")
            });
        let mut namer = Namer::new(Some(&RESERVED), N, None);
        hints.map(|hint| claim(&mut namer, hint))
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
        let mut namer = Namer::new(None, 1000, None);
        (1..=1000).for_each(|number| _ = namer.claim(&format!("a_{number}")));
        let scope = namer.scope();
        let shadow = |_| {
            namer.release(scope);
            namer.claim("a");
            claim(&mut namer, "a")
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
    fn every_letter_of_a_long_name_is_checked() {
        for length in 1..100 {
            let stem = "a".repeat(length);
            let names =
                claim_all([&format!("{stem}__b"), &format!("{stem}é"), &format!("{stem}c")]);
            assert_eq!(names, ["_b", "", "c"].map(|end| format!("{stem}{end}")));
        }
    }

    #[test]
    fn a_member_may_have_a_variables_name() {
        let mut namer = Namer::new(None, 2, None);
        namer.claim("a");
        namer.in_structures(|namer| assert_eq!(["a"; 2].map(|it| claim(namer, it)), ["a", "a_1"]));
        assert_eq!(claim(&mut namer, "a"), "a_1");
    }

    #[test]
    fn stripped_names_avoid_those_that_are_kept() {
        let mut namer = Namer::new(None, 3, Some("v"));
        let names = [namer.claim_for_host("v_1"), namer.claim("secret"), namer.claim("secret")];
        assert_eq!(names.map(|name| namer.text(name)), ["v_1", "v_1_1", "v_2"]);
    }

    #[test]
    fn a_released_name_is_free_again() {
        let mut namer = Namer::new(None, 1, None);
        let scope = namer.scope();
        namer.claim("i");
        namer.release(scope);
        assert_eq!(claim(&mut namer, "i"), "i");
    }
}
