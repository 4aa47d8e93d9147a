//! How Metal numbers resources. A binding array is one argument buffer.

use crate::transform::slots::{ArraySlots, Counters, Numbering, SlotKind, SlotRules, SlotTable};

pub const SLOT_RULES: SlotRules = SlotRules::new(
    Numbering::DenseInEntryPoint,
    ArraySlots::OneBuffer,
    table,
    |_, immediates, entries| Counters::count(immediates.into_iter().chain(entries), |_| None),
);

fn table(kind: SlotKind) -> Option<&'static SlotTable> {
    use SlotKind::*;
    Some(match kind {
        Immediates | UniformBuffer | StorageBuffer(_) => {
            &SlotTable { name: "buffer slot", capacity: Some(31) }
        }
        Texture | StorageTexture(_) => &SlotTable { name: "texture slot", capacity: Some(128) },
        Sampler => &SlotTable { name: "sampler slot", capacity: Some(16) },
    })
}
