//! Keeps the shader's names, but for those that the host's language has another use for.

use foldhash::{HashMap, HashSet};

/// The names of one scope of the host's code.
pub struct HostScope {
    is_reserved: fn(&str) -> bool,
    taken: HashSet<String>,
    changed: HashMap<String, String>,
}

impl HostScope {
    /// The shader's `own` names come first, so that nothing that is added takes one.
    pub fn new<T: AsRef<str>>(
        is_reserved: fn(&str) -> bool,
        own: impl IntoIterator<Item = T>,
    ) -> Self {
        let own: Vec<_> = own.into_iter().map(|name| name.as_ref().to_owned()).collect();
        let taken = own.iter().cloned().collect();
        let mut scope = Self { is_reserved, taken, changed: HashMap::default() };
        for name in own.into_iter().filter(|name| is_reserved(name)) {
            let free = scope.add(&name);
            scope.changed.insert(name, free);
        }
        scope
    }

    /// The spelling of one of the shader's own names.
    pub fn own(&self, name: &str) -> String {
        self.changed.get(name).map_or(name, String::as_str).to_owned()
    }

    /// A new name: `wanted` if that is free, or else that with `_` or with a number.
    pub fn add(&mut self, wanted: &str) -> String {
        let plain = [wanted.to_owned(), format!("{wanted}_")].into_iter();
        // Counting from the size of the scope finds a free name at once, however many are alike.
        let numbered = (self.taken.len()..).map(|number| format!("{wanted}_{number}"));
        let mut candidates = plain.chain(numbered);
        let free = candidates.find(|it| !(self.is_reserved)(it) && !self.taken.contains(it));
        let free = free.expect("the candidates never end");
        self.taken.insert(free.clone());
        free
    }
}

pub fn is_among(words: &str, name: &str) -> bool {
    words.split_ascii_whitespace().any(|word| word == name)
}
