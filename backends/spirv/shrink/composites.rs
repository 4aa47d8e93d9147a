//! Parts of arrays, matrices and structures, taken from where they were put in.
//!
//! ```wgsl
//! var pair: Pair; pair.a = x; pair.b = pair.a; return pair;
//! // becomes
//! return Pair(x, x);
//! ```

use spirv::{Op, Word};

use super::fold::{InstructionFolder, ValueList};
use super::ids::PartPath;
use crate::backends::ssa::ValueId;

/// A search for a part goes back no further, since a chain of insertions can be of any length.
const LONGEST_SEARCH: usize = 32;

impl InstructionFolder<'_, '_> {
    /// `parts` has one value for each part of `ty`.
    pub fn construct(&mut self, ty: Word, parts: &[ValueId]) -> ValueId {
        match parts.iter().map(|&part| self.as_constant(part)).collect::<Option<PartPath>>() {
            Some(constants) => {
                let constant = self.ids.constant(Op::ConstantComposite, ty, &constants);
                self.outside(constant)
            }
            None => self.add(Op::CompositeConstruct, ty, parts, &[]),
        }
    }

    pub fn extract(&mut self, mut whole: ValueId, mut path: &[Word]) -> ValueId {
        for _ in 0..LONGEST_SEARCH {
            let Some(nearer) = self.nearer_source(whole, path) else { break };
            (whole, path) = nearer;
        }
        match *path {
            [] => whole,
            [lane] if self.ids.is_vector(self.ty(whole)) => self.component(whole, lane),
            _ => {
                let ty =
                    path.iter().fold(self.ty(whole), |ty, &index| self.ids.part_type(ty, index));
                self.add(Op::CompositeExtract, ty, &[whole], path)
            }
        }
    }

    /// A value that `whole` was made from, and the way to the same part in that.
    fn nearer_source<'p>(
        &mut self,
        whole: ValueId,
        path: &'p [Word],
    ) -> Option<(ValueId, &'p [Word])> {
        let (&index, rest) = path.split_first().filter(|_| !self.ids.is_vector(self.ty(whole)))?;
        let Some((Op::CompositeInsert, &[part, before, ref place @ ..])) = self.definition(whole)
        else {
            return Some((self.known_part(whole, index)?, rest));
        };
        let place = self.words(place);
        match path.strip_prefix(&place[..]) {
            Some(within) => Some((part, within)),
            None => (!place.starts_with(path)).then_some((before, path)),
        }
    }

    /// A part of a constant, or of what was constructed. `whole` is no vector.
    fn known_part(&mut self, whole: ValueId, index: u32) -> Option<ValueId> {
        if let Some((Op::CompositeConstruct, parts)) = self.definition(whole) {
            return Some(parts[index as usize]);
        }
        let part = self.ids.constant_part(self.as_constant(whole)?, index);
        Some(self.outside(part))
    }

    /// `whole` with `part` in the place that `path` leads to.
    pub fn insert(&mut self, whole: ValueId, path: &[Word], part: ValueId) -> ValueId {
        let (ty, Some((&index, rest))) = (self.ty(whole), path.split_first()) else { return part };
        if self.ids.is_vector(ty) {
            return self.with_component(whole, index, part);
        }
        let indices = 0..self.ids.part_count(ty).unwrap_or(0);
        match indices.map(|index| self.known_part(whole, index)).collect::<Option<ValueList>>() {
            Some(mut parts) => {
                parts[index as usize] = self.insert(parts[index as usize], rest, part);
                self.construct(ty, &parts)
            }
            None => self.add(Op::CompositeInsert, ty, &[part, whole], path),
        }
    }
}
