//! A table with a fact about each array and structure.

use crate::types::{Type, Types};

/// Only interned types take room, since a shader has far fewer of those than there are numeric ones.
pub struct ByType<T> {
    first: usize,
    facts: Vec<T>,
}

impl<T: Copy + Default> ByType<T> {
    pub fn new(types: &Types) -> Self {
        let first = types.interned().next().map_or(types.count(), Type::index);
        Self { first, facts: vec![T::default(); types.count() - first] }
    }

    /// The default, for a type that is not interned or is newer than the table.
    pub fn get(&self, ty: Type) -> T {
        self.facts.get(ty.index().wrapping_sub(self.first)).copied().unwrap_or_default()
    }

    /// Does nothing for a type that has no room.
    pub fn set(&mut self, ty: Type, fact: T) {
        if let Some(slot) = self.facts.get_mut(ty.index().wrapping_sub(self.first)) {
            *slot = fact;
        }
    }
}
