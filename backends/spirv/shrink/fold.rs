//! Adds instructions to a routine, each in its simplest shape.

use foldhash::HashMap;
use smallvec::SmallVec;
use spirv::{Op, Word};

use super::DecoratedOp;
use super::ids::{IdTable, PartPath};
use super::vectors::LaneSources;
use crate::backends::spirv::grammar::NO_ID;
use crate::backends::ssa::{Operator, RoutineBuilder, ValueId};
use crate::options::{Workaround, Workarounds};

pub type ValueList = SmallVec<[ValueId; 8]>;

pub struct InstructionFolder<'a, 'm> {
    pub ssa: RoutineBuilder<DecoratedOp>,
    pub ids: &'a mut IdTable<'m>,
    pub workarounds: Workarounds,
    /// For each vector that was put together from others, what its lanes are.
    pub assembled: HashMap<ValueId, LaneSources>,
}

impl InstructionFolder<'_, '_> {
    /// The result of an instruction, if there is a better way to it than the instruction itself.
    pub fn fold(&mut self, op: Op, ty: Word, operands: &[ValueId]) -> Option<ValueId> {
        match (op, operands) {
            (Op::CompositeExtract, &[whole, ref path @ ..]) => {
                Some(self.extract(whole, &self.words(path)))
            }
            (Op::CompositeConstruct, parts) if self.ids.is_vector(ty) => Some(self.join(ty, parts)),
            (Op::CompositeConstruct, parts) if self.ids.part_count(ty).is_some() => {
                Some(self.construct(ty, parts))
            }
            // The printer shuffles one vector at a time.
            (Op::VectorShuffle, &[vector, _, ref lanes @ ..]) => {
                Some(self.swizzle(ty, vector, &self.words(lanes)))
            }
            (Op::Bitcast, &[value]) => self.bitcast(ty, value),
            (Op::MatrixTimesMatrix, &[left, right]) if self.may_confuse_mesa(ty, [left, right]) => {
                let right = self.take_apart(right);
                Some(self.add(op, ty, &[left, right], &[]))
            }
            _ => None,
        }
    }

    fn bitcast(&mut self, ty: Word, value: ValueId) -> Option<ValueId> {
        if let Some((Op::Bitcast, &[original])) = self.definition(value) {
            let is_back = self.ty(original) == ty;
            return Some(if is_back {
                original
            } else {
                self.add(Op::Bitcast, ty, &[original], &[])
            });
        }
        let number = self.ids.number(self.as_constant(value)?)?;
        let is_word = matches!((self.ids[ty].op, &*self.ids[ty].operands), (Op::TypeInt, [32, _]));
        let constant = is_word.then(|| self.ids.constant(Op::Constant, ty, &[number]))?;
        Some(self.outside(constant))
    }

    /// Whether a product may have come to be of [two transposed
    /// matrices](Workaround::TransposedProducts), now that no variable hides them.
    fn may_confuse_mesa(&self, product: Word, factors: [ValueId; 2]) -> bool {
        let may_be_transposed = |factor| {
            self.ssa.routine[factor].operator == Operator::Phi
                || matches!(
                    self.definition(factor),
                    Some((Op::Transpose | Op::CompositeExtract, _))
                )
        };
        self.workarounds.contains(Workaround::TransposedProducts)
            && self.ids.part_count(product) != self.ids.part_count(self.ids.part_type(product, 0))
            && factors.into_iter().all(may_be_transposed)
    }

    fn take_apart(&mut self, matrix: ValueId) -> ValueId {
        let columns = 0..self.ids.part_count(self.ty(matrix)).unwrap_or(0);
        let columns: ValueList = columns.map(|column| self.extract(matrix, &[column])).collect();
        self.construct(self.ty(matrix), &columns)
    }

    /// Adds a pure instruction as it is.
    pub fn add(&mut self, op: Op, ty: Word, values: &[ValueId], literals: &[Word]) -> ValueId {
        let mut operands = ValueList::from_slice(values);
        operands.extend(literals.iter().map(|&word| self.literal(word)));
        self.ssa.pure(op.into(), ty, &operands)
    }

    pub fn literal(&mut self, word: Word) -> ValueId {
        self.ssa.literal(NO_ID, word.into())
    }

    /// An id that no instruction of the routine defines, such as a constant's or a parameter's.
    pub fn outside(&mut self, id: Word) -> ValueId {
        self.ssa.literal(self.ids[id].ty, id.into())
    }

    pub fn ty(&self, value: ValueId) -> Word {
        self.ssa.ty(value)
    }

    pub fn words(&self, literals: &[ValueId]) -> PartPath {
        literals.iter().filter_map(|&it| self.ssa.routine.bits(it)).map(|it| it as Word).collect()
    }

    pub fn as_constant(&self, value: ValueId) -> Option<Word> {
        self.ssa.routine.bits(value).map(|id| id as Word).filter(|&id| self.ids.is_constant(id))
    }

    /// The instruction that computes `value`.
    pub fn definition(&self, value: ValueId) -> Option<(Op, &[ValueId])> {
        match self.ssa.routine[value].operator {
            Operator::Target(DecoratedOp { op, .. }) => {
                Some((op, self.ssa.routine.operands(value)))
            }
            _ => None,
        }
    }
}
