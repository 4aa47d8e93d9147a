//! How OpenGL numbers resources.

use crate::options::GlslOptions;
use crate::transform::slots::{ArraySlots, Counters, Numbering, SlotKind, SlotRules, SlotTable};

pub const SLOT_RULES: SlotRules = SlotRules::new(
    Numbering::DenseInModule,
    ArraySlots::OneForEachElement,
    table,
    |_, _, entries| Counters::count(entries, |_| None),
);

/// A plain uniform has no slot.
pub(super) fn rules(options: &GlslOptions) -> SlotRules {
    let but_immediates = |kind| table(kind).filter(|_| kind != SlotKind::Immediates);
    SlotRules {
        table: if options.immediates_as_uniform { but_immediates } else { table },
        ..SLOT_RULES
    }
}

/// A sampler's state is bound to the unit of each texture that it is combined with.
fn table(kind: SlotKind) -> Option<&'static SlotTable> {
    use SlotKind::*;
    Some(match kind {
        Immediates | UniformBuffer => &const { SlotTable::unlimited("uniform binding") },
        StorageBuffer(_) => &const { SlotTable::unlimited("storage binding") },
        Texture => &const { SlotTable::unlimited("texture unit") },
        StorageTexture(_) => &const { SlotTable::unlimited("image unit") },
        Sampler | AccelerationStructure => return None,
    })
}
