//! Where the scalars of a type lie, once it is flattened.
//!
//! An array of DXIL's holds one type of scalar, so memory has one for each type that it needs.

use super::primitive;
use crate::backends::dxil::scalars::Primitive;
use crate::base::{Arena, List};
use crate::types::{Contents, Type, TypeKind, Types};

/// The types that memory can hold. It holds a boolean as an `I32`.
pub const STORED: [Primitive; 6] = {
    use Primitive::*;
    [I32, F32, F16, I64, F64, I16]
};

/// How many scalars there are of each type that is [`STORED`], saturating.
pub type ScalarCounts = [u32; STORED.len()];

pub struct ScalarShapes<'a> {
    types: &'a Types,
    /// By interned type: its counts, and those before each of its members.
    interned: Vec<(ScalarCounts, List<ScalarCounts>)>,
    starts: Arena<ScalarCounts>,
    first_interned: usize,
}

impl<'a> ScalarShapes<'a> {
    pub fn new(types: &'a Types) -> Self {
        let first_interned = types.interned().next().map_or(0, Type::index);
        let interned = Vec::with_capacity(types.interned().count());
        let starts = Arena::with_capacity(types.member_count());
        let mut shapes = Self { types, interned, starts, first_interned };
        for ty in types.interned() {
            let (mut counts, mut starts) = (ScalarCounts::default(), List::EMPTY);
            match types.kind(ty) {
                // It only gave a type to a const-expression.
                _ if types.holds(ty, Contents::ABSTRACT) => {
                    shapes.interned.push((counts, starts));
                    continue;
                }
                TypeKind::Atomic(inner) => counts = shapes.counts(inner),
                TypeKind::Array { .. } => counts = shapes.before(ty, types.part_count(ty)),
                _ => {}
            }
            for member in types.members(ty) {
                starts = shapes.starts.append(starts, counts);
                let own = shapes.counts(member.ty);
                counts = std::array::from_fn(|class| counts[class].saturating_add(own[class]));
            }
            shapes.interned.push((counts, starts));
        }
        shapes
    }

    pub fn counts(&self, ty: Type) -> ScalarCounts {
        if !ty.is_numeric() {
            return self.interned[ty.index() - self.first_interned].0;
        }
        let mut counts = ScalarCounts::default();
        counts[class_of(primitive(ty))] = ty.columns() * ty.width();
        counts
    }

    /// The counts of what comes before a member or an element.
    pub fn before(&self, ty: Type, part: u32) -> ScalarCounts {
        match self.types.elements(ty) {
            Some((element, _)) => self.counts(element).map(|count| count.saturating_mul(part)),
            None => {
                self.starts[self.interned[ty.index() - self.first_interned].1.at(part as usize)]
            }
        }
    }

    /// Which of all the scalars of a small type belong to one of its parts.
    pub fn range(&self, ty: Type, part: u32) -> std::ops::Range<usize> {
        let length = self.types.info(self.types.part(ty, part)).scalars;
        let start = match ty.is_numeric() {
            true => part * length,
            false => self.before(ty, part).into_iter().sum(),
        };
        start as usize..(start + length) as usize
    }
}

/// Its place in [`STORED`].
pub fn class_of(ty: Primitive) -> usize {
    STORED.iter().position(|&stored| stored == ty).unwrap_or(0)
}

/// Visits the type of each scalar of a small type.
pub fn for_each_scalar(types: &Types, ty: Type, visit: &mut impl FnMut(Primitive)) {
    match types.kind(ty) {
        _ if ty.is_numeric() => (0..ty.columns() * ty.width()).for_each(|_| visit(primitive(ty))),
        TypeKind::Atomic(inner) => for_each_scalar(types, inner, visit),
        _ => (0..types.part_count(ty))
            .for_each(|part| for_each_scalar(types, types.part(ty, part), visit)),
    }
}
