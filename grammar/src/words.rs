//! Lists of keywords and reserved words, which every name is tested against and few are in.

/// The value of a name, if it is one of some words.
#[macro_export]
macro_rules! look_up {
    ($name:expr; $($word:expr => $value:expr,)*) => {{
        static FILTER: $crate::WordFilter = $crate::WordFilter::of(&[$($word),*]);
        let name: &str = $name;
        match name {
            _ if !FILTER.may_hold(name) => None,
            $($word => Some($value),)*
            _ => None,
        }
    }};
}

/// `matches!` of a name and some words.
#[macro_export]
macro_rules! one_of {
    ($name:expr; $($word:ident)*) => {
        $crate::look_up! { $name; $(stringify!($word) => (),)* }.is_some()
    };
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
        let bytes = word.as_bytes();
        let (Some(&first), Some(&last)) = (bytes.first(), bytes.last()) else { return (0, 1) };
        (first as usize % 32, 1 << ((last as usize + 7 * word.len()) % 64))
    }
}
