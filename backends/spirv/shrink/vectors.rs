//! Vectors that are put together from others. Each lane is followed to where it was computed, and
//! the vector is built straight from there, so the steps in between are left unused.
//!
//! ```wgsl
//! v = vec4(a.x, a.y, v.z, v.w); let picked = vec2(v.y, v.x);
//! // becomes
//! let picked = a.yx;
//! ```

use smallvec::SmallVec;
use spirv::{Op, Word};

use super::fold::{InstructionFolder, ValueList};
use super::ids::PartPath;
use crate::backends::ssa::ValueId;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LaneSource {
    Scalar(ValueId),
    /// A lane of a vector that was not put together.
    Of(ValueId, u32),
}

pub type LaneSources = SmallVec<[LaneSource; 4]>;

impl LaneSource {
    fn vector(self) -> Option<ValueId> {
        match self {
            Self::Scalar(_) => None,
            Self::Of(vector, _) => Some(vector),
        }
    }
}

impl InstructionFolder<'_, '_> {
    /// The vector of type `ty` that has the lanes of `parts`, which are scalars and vectors.
    pub fn join(&mut self, ty: Word, parts: &[ValueId]) -> ValueId {
        let lanes = parts.iter().flat_map(|&part| self.lanes(part)).collect();
        self.assemble(ty, lanes)
    }

    pub fn swizzle(&mut self, ty: Word, vector: ValueId, picks: &[Word]) -> ValueId {
        let lanes = self.lanes(vector);
        self.assemble(ty, picks.iter().map(|&pick| lanes[pick as usize]).collect())
    }

    pub fn component(&mut self, vector: ValueId, index: u32) -> ValueId {
        let lane = self.lanes(vector)[index as usize];
        self.scalar(lane)
    }

    pub fn with_component(&mut self, vector: ValueId, index: u32, scalar: ValueId) -> ValueId {
        let mut lanes = self.lanes(vector);
        lanes[index as usize] = self.lanes(scalar)[0];
        self.assemble(self.ty(vector), lanes)
    }

    /// The lanes of a vector, or the one of a scalar.
    fn lanes(&mut self, value: ValueId) -> LaneSources {
        let Some(width) = self.ids.part_count(self.ty(value)) else {
            let lane = match self.definition(value) {
                Some((Op::CompositeExtract, &[whole, lane]))
                    if self.ids.is_vector(self.ty(whole)) =>
                {
                    LaneSource::Of(whole, self.words(&[lane])[0])
                }
                _ => LaneSource::Scalar(value),
            };
            return LaneSources::from_slice(&[lane]);
        };
        if let Some(lanes) = self.assembled.get(&value) {
            return lanes.clone();
        }
        let lane = |index| match self.as_constant(value) {
            Some(constant) => {
                let part = self.ids.constant_part(constant, index);
                LaneSource::Scalar(self.outside(part))
            }
            None => LaneSource::Of(value, index),
        };
        (0..width).map(lane).collect()
    }

    fn scalar(&mut self, lane: LaneSource) -> ValueId {
        match lane {
            LaneSource::Scalar(scalar) => scalar,
            LaneSource::Of(vector, index) => {
                let ty = self.ids.part_type(self.ty(vector), index);
                self.add(Op::CompositeExtract, ty, &[vector], &[index])
            }
        }
    }

    fn assemble(&mut self, ty: Word, lanes: LaneSources) -> ValueId {
        let vector = (self.as_whole(&lanes))
            .or_else(|| self.by_shuffle(ty, &lanes))
            .or_else(|| self.by_insertion(ty, &lanes))
            .unwrap_or_else(|| self.by_construction(ty, &lanes));
        self.assembled.insert(vector, lanes);
        vector
    }

    /// The vector that has just these lanes.
    fn as_whole(&self, lanes: &[LaneSource]) -> Option<ValueId> {
        let vector = lanes[0].vector()?;
        let own = (0..self.ids.part_count(self.ty(vector))?).map(|it| LaneSource::Of(vector, it));
        own.eq(lanes.iter().copied()).then_some(vector)
    }

    /// For the lanes of one vector or two.
    fn by_shuffle(&mut self, ty: Word, lanes: &[LaneSource]) -> Option<ValueId> {
        let first = lanes[0].vector()?;
        let second =
            lanes.iter().filter_map(|it| it.vector()).find(|&it| it != first).unwrap_or(first);
        let offset = self.ids.part_count(self.ty(first))?;
        let picks = lanes.iter().map(|&lane| match lane {
            LaneSource::Of(vector, index) if vector == first => Some(index),
            LaneSource::Of(vector, index) if vector == second => Some(offset + index),
            _ => None,
        });
        let picks = picks.collect::<Option<PartPath>>()?;
        Some(self.add(Op::VectorShuffle, ty, &[first, second], &picks))
    }

    /// For a vector with one lane replaced.
    fn by_insertion(&mut self, ty: Word, lanes: &[LaneSource]) -> Option<ValueId> {
        let vector = lanes.iter().find_map(|it| it.vector()).filter(|&it| self.ty(it) == ty)?;
        let mut changed =
            (0..).zip(lanes).filter(|&(at, &lane)| lane != LaneSource::Of(vector, at));
        let (Some((index, &lane)), None) = (changed.next(), changed.next()) else { return None };
        let scalar = self.scalar(lane);
        Some(self.add(Op::CompositeInsert, ty, &[scalar, vector], &[index]))
    }

    /// Neighbouring lanes from vectors go in as one part where they can.
    fn by_construction(&mut self, ty: Word, lanes: &[LaneSource]) -> ValueId {
        let mut parts = ValueList::new();
        for run in
            lanes.chunk_by(|one, next| one.vector().is_some() && one.vector() == next.vector())
        {
            let shorter = self.ids.vector_type(self.ids.part_type(ty, 0), run.len() as u32);
            match self.as_whole(run).or_else(|| self.by_shuffle(shorter?, run)) {
                Some(vector) => parts.push(vector),
                None => parts.extend(run.iter().map(|&lane| self.scalar(lane))),
            }
        }
        self.construct(ty, &parts)
    }
}
