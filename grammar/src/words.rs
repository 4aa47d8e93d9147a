//! Lists of reserved words, which every name is tested against and nearly none is in.

/// `matches!` of a name and some words.
#[macro_export]
macro_rules! one_of {
    ($name:expr; $($word:ident)*) => {{
        use $crate::WordFilter;
        static FILTER: WordFilter = WordFilter::of(&[$(stringify!($word)),*]);
        let name: &str = $name;
        FILTER.may_hold(name) && matches!(name, $(stringify!($word))|*)
    }};
}

/// Rules out most names in a few instructions, by their lengths and their first and last letters.
pub struct WordFilter([u64; 32]);

impl WordFilter {
    pub const fn of(mut words: &[&str]) -> Self {
        let mut filter = Self([0; 32]);
        while let [word, rest @ ..] = words {
            let (row, bit) = Self::place(word);
            filter.0[row] |= bit;
            words = rest;
        }
        filter
    }

    #[inline]
    pub fn may_hold(&self, name: &str) -> bool {
        let (row, bit) = Self::place(name);
        self.0[row] & bit != 0
    }

    #[inline]
    const fn place(word: &str) -> (usize, u64) {
        match *word.as_bytes() {
            [first, .., last] => {
                (first as usize % 32, 1 << ((last as usize + 7 * word.len()) % 64))
            }
            _ => (0, 1),
        }
    }
}

/// What is before and after the first underscore. `split_once` takes long to start on a short name.
#[inline]
pub fn split_family(name: &str) -> Option<(&str, &str)> {
    let at = name.bytes().position(|byte| byte == b'_')?;
    Some((&name[..at], &name[at + 1..]))
}
