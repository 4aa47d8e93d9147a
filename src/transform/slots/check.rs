//! Finds slots that are shared, or that the target does not have.

use super::claims::Claim;
use crate::base::{Arrange, Slot};
use crate::diagnostics::{ErrorCode, Problem};
use crate::types::{Count, Name, Names};

/// A resource of one entry point, and its first slot.
pub struct Placed {
    pub claim: Claim,
    pub slot: Slot,
    pub name: Name,
}

impl Placed {
    fn last_index(&self) -> u64 {
        u64::from(self.slot.index) + u64::from(self.claim.width()) - 1
    }

    /// Whether it reaches `later`, which does not start before it.
    fn overlaps(&self, later: &Self) -> bool {
        let is_endless = self.claim.elements == Some(Count::Runtime);
        (self.claim.table, self.slot.set) == (later.claim.table, later.slot.set)
            && (is_endless || self.last_index() >= later.slot.index.into())
    }

    fn describe(&self, index: u64) -> String {
        let set = self.slot.set.map(|set| format!(" of set {set}")).unwrap_or_default();
        format!("{} {index}{set}", self.claim.table.name)
    }
}

pub fn check(names: &Names, placed: &mut [Placed]) -> Result<(), Problem> {
    placed.arrange_by(|one, other| {
        (one.claim.table, &one.slot, &one.claim.resource).cmp(&(
            other.claim.table,
            &other.slot,
            &other.claim.resource,
        ))
    });
    if let Some([first, second]) = placed.array_windows().find(|[one, next]| one.overlaps(next)) {
        let (one, other) = (names.text(first.name), names.text(second.name));
        let slot = second.describe(second.slot.index.into());
        let label = match first.claim.elements {
            None => "this has the same slot",
            Some(Count::Fixed(_)) => "this takes a slot for each element",
            Some(_) => "this has no count, so it takes every slot after its first",
        };
        let message = format!("`{one}` and `{other}` are both given {slot}");
        return Err(Problem::error(ErrorCode::BindingConflict, second.name.span(), message)
            .label(first.name.span(), label)
            .help("choose another slot for one of them"));
    }
    for placed in placed {
        let capacity = placed.claim.table.capacity.map_or(1 << 32, u64::from);
        if placed.last_index() >= capacity {
            let (name, slot) = (names.text(placed.name), placed.describe(placed.last_index()));
            let part = if placed.claim.elements.is_some() { "the last element of " } else { "" };
            let message =
                format!("{part}`{name}` is given {slot}, but the target has only {capacity}");
            return Err(Problem::error(ErrorCode::LimitExceeded, placed.name.span(), message));
        }
    }
    Ok(())
}
