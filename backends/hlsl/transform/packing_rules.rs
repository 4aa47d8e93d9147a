//! Whether HLSL's packing of a constant buffer agrees with WGSL's layout.
//!
//! HLSL aligns scalars and vectors to 4 bytes, but lets none cross from one 16-byte row to the
//! next. Each structure, array element and matrix row starts a row.

use crate::backends::text::ByType;
use crate::types::{Count, Member, Type, TypeKind, Types, round_up};

const ROW: u32 = 16;

pub struct Packing<'a> {
    types: &'a Types,
    /// Where HLSL's last byte ends, if the layouts agree.
    ends: ByType<Option<u32>>,
}

impl<'a> Packing<'a> {
    pub fn new(types: &'a Types) -> Self {
        let mut packing = Self { types, ends: ByType::new(types) };
        for ty in types.interned() {
            let end = match types.kind(ty) {
                TypeKind::Struct(_) => packing.end_of_structure(ty),
                _ => packing.end_of_elements(ty),
            };
            packing.ends.set(ty, end);
        }
        packing
    }

    pub fn agrees(&self, ty: Type) -> bool {
        self.end(ty).is_some()
    }

    /// Only 32-bit types count as agreeing: compilers disagree about 16-bit ones, and HLSL aligns
    /// 64-bit ones by other rules.
    fn end(&self, ty: Type) -> Option<u32> {
        match ty {
            _ if ty.scalar().is_some_and(|scalar| scalar.size() != 4) => None,
            _ if ty.is_matrix() => self.end_of_elements(ty),
            _ if ty.is_numeric() => Some(self.types.info(ty).size),
            _ => self.ends.get(ty),
        }
    }

    fn end_of_elements(&self, ty: Type) -> Option<u32> {
        let (element, Count::Fixed(count)) = self.types.elements(ty)? else { return None };
        let (last, stride) = (self.end(element)?, self.types.info(element).stride());
        (round_up(last, ROW) == stride)
            .then(|| stride.saturating_mul(count - 1).saturating_add(last))
    }

    fn end_of_structure(&self, ty: Type) -> Option<u32> {
        let (mut end, mut follows_rows) = (0, false);
        for &Member { ty, offset, .. } in self.types.members(ty) {
            let (size, takes_rows) = (self.end(ty)?, !(ty.is_scalar() || ty.is_vector()));
            let start = if takes_rows || end % ROW + size > ROW { round_up(end, ROW) } else { end };
            // HLSL's manual and its compilers differ on who may use the rest of such a row.
            if start != offset || follows_rows && !start.is_multiple_of(ROW) {
                return None;
            }
            (end, follows_rows) = (start.saturating_add(size), takes_rows);
        }
        Some(end)
    }
}
