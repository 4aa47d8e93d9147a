//! Finds the name that a mistyped one was meant to be.

use crate::base::Arrange;

/// Nobody mistypes a name this long by hand.
const LONGEST: usize = 64;

/// Edit distance is quadratic, so one search fills only this many cells of its tables.
const MOST_CELLS: usize = 1 << 18;

/// The first of the candidates that are fewest edits from `written`, if any is near.
pub fn nearest<'a>(
    written: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    if written.len() > 2 * LONGEST {
        return None;
    }
    let tolerance = written.len().div_ceil(3).min(written.len().saturating_sub(1));
    let (lowered, letters) = (written.to_lowercase(), Letters::of(written));
    let mut likely: Vec<_> = (candidates.into_iter().enumerate())
        .filter(|&(_, name)| name.len() <= LONGEST && name != written)
        .filter(|(_, name)| name.len().abs_diff(written.len()) <= tolerance)
        .map(|(position, name)| (letters.least_distance(Letters::of(name)), position, name))
        .filter(|&(least, ..)| least <= tolerance)
        .collect();
    likely.arrange();
    let mut cells = 0;
    let affordable = likely.into_iter().take_while(|(.., name)| {
        cells += name.len() * written.len();
        cells <= MOST_CELLS
    });
    affordable
        .map(|(_, position, name)| {
            (strsim::osa_distance(&lowered, &name.to_lowercase()), position, name)
        })
        .filter(|&(distance, ..)| distance <= tolerance)
        .min()
        .map(|(.., name)| name)
}

/// Whether `written` looks like `name` mistyped, rather than like a sibling of it, as `pos_y` is of
/// `pos_x`, or `log10` of `log2`.
pub fn is_slip(written: &str, name: &str) -> bool {
    let plain = |name: &str| name.to_lowercase().replace('_', "");
    // Digits, and words of one letter.
    let marks = |name: &str| {
        let letters: Vec<_> = name.chars().collect();
        let starts_word = |at: usize| {
            letters.get(at).is_none_or(|it| !it.is_lowercase())
                || at == 0
                || !letters[at - 1].is_alphabetic()
        };
        let is_mark = |&at: &usize| {
            letters[at].is_numeric() || letters[at] != '_' && starts_word(at) && starts_word(at + 1)
        };
        (0..letters.len()).filter(is_mark).map(|at| letters[at]).collect::<String>()
    };
    let is_in_capitals = |name: &str| !name.contains(char::is_lowercase);
    let [one, other] = [written, name]
        .map(|name| if is_in_capitals(name) { marks(&name.to_lowercase()) } else { marks(name) });
    let (written, name) = (plain(written), plain(name));
    written == name || name.len() >= 4 && one == other && strsim::osa_distance(&written, &name) == 1
}

/// How often a name has each ASCII character, in either case. Some characters share a count.
#[derive(Clone, Copy)]
struct Letters([u8; 64]);

impl Letters {
    fn of(name: &str) -> Self {
        let mut counts = [0; 64];
        for byte in name.bytes().filter(u8::is_ascii) {
            counts[usize::from(byte.to_ascii_uppercase() % 64)] += 1;
        }
        Self(counts)
    }

    /// An edit removes at most one character, and adds at most one.
    fn least_distance(self, other: Self) -> usize {
        let surplus = |one: Self, other: Self| {
            one.0.into_iter().zip(other.0).map(|(one, other)| one.saturating_sub(other)).sum::<u8>()
        };
        surplus(self, other).max(surplus(other, self)).into()
    }
}

#[cfg(test)]
mod tests {
    use super::nearest;

    #[test]
    fn the_nearest_is_found_among_more_names_than_can_be_measured() {
        let names: Vec<_> = (0..20_000).map(|it| format!("generated_light_source_{it}")).collect();
        let found = nearest("generated_lihgt_source_19876", names.iter().map(String::as_str));
        assert_eq!(found, Some("generated_light_source_19876"));
    }
}
