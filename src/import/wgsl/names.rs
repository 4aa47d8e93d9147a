//! Makes identifiers of hints, each different from all others in scope.

use foldhash::{HashMap, HashSet};
use wgslc_syntax::is_identifier;

use crate::scope::is_predeclared;

#[derive(Default)]
pub struct WgslNames {
    taken: HashSet<String>,
    /// The last number that each stem was given.
    numbers: HashMap<String, u32>,
    /// How many names were found to be taken.
    pub collisions: usize,
}

impl WgslNames {
    /// A name that hides none of WGSL's own.
    pub fn claim(&mut self, hint: &str) -> String {
        self.claim_unless(hint, is_predeclared)
    }

    pub fn claim_unless(&mut self, hint: &str, is_needed: impl Fn(&str) -> bool) -> String {
        let stem = spell(hint);
        let is_usable = |name: &str| is_identifier(name) && !is_needed(name);
        let mut name = if is_usable(&stem) { stem.clone() } else { format!("{stem}_") };
        while self.taken.contains(&name) {
            let number = self.numbers.entry(stem.clone()).or_default();
            *number += 1;
            self.collisions += 1;
            name = format!("{stem}_{number}");
        }
        self.taken.insert(name.clone());
        name
    }

    pub fn release(&mut self, name: &str) {
        self.taken.remove(name);
    }

    /// Lets the next function count from 1 again.
    pub fn restart_numbers(&mut self) {
        self.numbers.clear();
    }
}

/// A word that is an identifier unless WGSL reserves it.
fn spell(hint: &str) -> String {
    if is_identifier(hint) {
        return hint.to_owned();
    }
    let words = hint.split(|letter: char| !letter.is_ascii_alphanumeric());
    let joined = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_");
    match joined.bytes().next() {
        None => "unnamed".to_owned(),
        Some(b'0'..=b'9') => format!("_{joined}"),
        Some(_) => joined,
    }
}
