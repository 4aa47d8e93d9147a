//! The parts `ISG1` and `OSG1`, by which the runtime links stages and vertex layouts.

use super::LittleEndian;
use crate::backends::dxil::resources::ComponentType;
use crate::backends::dxil::signature::{SemanticKind, SignatureElement};
use crate::base::Arrange;

const HEADER_BYTES: usize = 8;
const ELEMENT_BYTES: usize = 32;

/// `usage` makes the second mask from that of the columns which the code uses.
pub fn write(out: &mut LittleEndian, signature: &[SignatureElement], usage: fn(u32) -> u32) {
    let mut names: Vec<&str> = Vec::new();
    for element in signature {
        if !names.contains(&element.semantic) {
            names.push(element.semantic);
        }
    }
    let name_offset = |name| {
        let before = names.iter().take_while(|&&other| other != name).map(|other| other.len() + 1);
        (HEADER_BYTES + ELEMENT_BYTES * signature.len() + before.sum::<usize>()) as u32
    };
    let row = |element: &SignatureElement| element.start.map_or(u32::MAX, |(row, _)| row);
    let mut by_register: Vec<_> = signature.iter().collect();
    by_register.arrange_by_key(|&it| (row(it), name_offset(it.semantic)));

    out.words([signature.len() as u32, HEADER_BYTES as u32]);
    for element in by_register {
        let (stream, least_precision) = (0, 0);
        out.words([stream, name_offset(element.semantic), element.index]);
        out.words([system_value(element.kind), component_code(element.component), row(element)]);
        let [mask, used] = [element.full_mask(), element.used].map(|it| element.in_columns(it));
        out.packed([mask, usage(used), 0, 0]);
        out.words([least_precision]);
    }
    names.into_iter().for_each(|name| out.terminated(name));
}

pub fn component_code(component: ComponentType) -> u32 {
    match component {
        ComponentType::U32 => 1,
        ComponentType::I32 => 2,
        ComponentType::F32 | ComponentType::Snorm | ComponentType::Unorm => 3,
    }
}

/// Its `D3D_NAME`.
fn system_value(kind: SemanticKind) -> u32 {
    match kind {
        SemanticKind::Arbitrary => 0,
        SemanticKind::Position => 1,
        SemanticKind::ClipDistance => 2,
        SemanticKind::VertexId => 6,
        SemanticKind::PrimitiveId => 7,
        SemanticKind::InstanceId => 8,
        SemanticKind::IsFrontFace => 9,
        SemanticKind::SampleIndex => 10,
        SemanticKind::Barycentrics => 23,
        SemanticKind::Target => 64,
        SemanticKind::Depth => 65,
        SemanticKind::Coverage => 66,
        SemanticKind::DepthGreaterEqual => 67,
        SemanticKind::DepthLessEqual => 68,
    }
}
