//! Decides which constants are small enough to spell out. They can share their parts, and a zero
//! stores none, so a value may be far larger than its source.

use foldhash::HashMap;

use crate::types::{Type, Types};

/// For all of a module's constants together. It admits a flat array of a million scalars.
const MOST_WEIGHT: u64 = 1 << 21 | 1 << 10;

pub struct Allowance<'a> {
    types: &'a Types,
    left: u64,
    entries: HashMap<Type, u64>,
}

impl<'a> Allowance<'a> {
    pub fn new(types: &'a Types) -> Self {
        Self { types, left: MOST_WEIGHT, entries: HashMap::default() }
    }

    /// Whether there is room for one more value of type `ty`. A scalar always fits.
    pub fn admits(&mut self, ty: Type) -> bool {
        // JSON indents each entry by its depth.
        let weight = self.entries(ty).saturating_mul(2 + u64::from(self.types.info(ty).depth) / 4);
        ty.is_scalar() || self.left.checked_sub(weight).map(|left| self.left = left).is_some()
    }

    /// How many scalars and lists a value has.
    fn entries(&mut self, ty: Type) -> u64 {
        let types = self.types;
        if let Some((element, _)) = types.elements(ty) {
            return self
                .entries(element)
                .saturating_mul(types.part_count(ty).into())
                .saturating_add(1);
        }
        if let Some(&known) = self.entries.get(&ty) {
            return known;
        }
        let members = types.members(ty).iter().map(|member| self.entries(member.ty));
        let entries = members.fold(1, u64::saturating_add);
        self.entries.insert(ty, entries);
        entries
    }
}
