//! The table that value numbering looks in.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::ValueId;

/// Multiplying by it carries each bit into all the higher ones.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

pub struct KnownValues {
    /// Each keeps its hash, so the table grows without reading the routine.
    table: HashTable<(u32, ValueId)>,
    hasher: RandomState,
}

impl KnownValues {
    pub fn with_capacity(values: usize) -> Self {
        Self { table: HashTable::with_capacity(values), hasher: RandomState::default() }
    }

    /// Where the latest value with this `head` and these `operands` is noted. `is_same` tells it
    /// from others, and `new` is noted if there is none.
    #[inline]
    pub fn latest(
        &mut self,
        (head, operands): (impl Hash, &[ValueId]),
        is_same: impl Fn(ValueId) -> bool,
        new: ValueId,
    ) -> &mut ValueId {
        let mix = |hash: u64, operand: &ValueId| {
            (hash ^ operand.index() as u64).wrapping_mul(MIXER).rotate_left(32)
        };
        let hash = operands.iter().fold(self.hasher.hash_one(head), mix) as u32;
        let widen = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let entry = self.table.entry(widen(hash), |it| is_same(it.1), |it| widen(it.0));
        &mut entry.or_insert((hash, new)).into_mut().1
    }
}
