//! Writes `x = x + y` as `x += y`.

use crate::import::wgsl::{Kind, WgslBlock, WgslStmt};

pub fn abbreviate(block: &mut WgslBlock) {
    for stmt in block {
        stmt.parts_mut().1.into_iter().for_each(abbreviate);
        if let WgslStmt::Assign { place, value } = stmt
            && let (&Kind::Binary(op), [left, right]) = (&value.kind, &value.operands[..])
            && !op.is_comparison()
            && !op.short_circuits()
            && left == place
        {
            *stmt = WgslStmt::Update { place: place.clone(), op, value: right.clone() };
        }
    }
}
