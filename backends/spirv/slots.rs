//! How Vulkan numbers resources.

use crate::transform::slots::{ArraySlots, Counters, Numbering, SlotKind, SlotRules, SlotTable};

pub const SLOT_RULES: SlotRules = SlotRules {
    has_helper_block: false,
    ..SlotRules::new(Numbering::AsDeclared, ArraySlots::One, table, |_, _, entries| {
        Counters::count(entries, |claim| claim.resource.group())
    })
};

/// Immediate data is in push constants, which have no slot.
fn table(kind: SlotKind) -> Option<&'static SlotTable> {
    (kind != SlotKind::Immediates).then_some(&const { SlotTable::unlimited("binding") })
}
