//! Variables, values and constants that lie in arrays of scalars.

use std::array;

use super::held::{Held, number};
use super::shapes::{STORED, ScalarCounts, class_of, for_each_scalar};
use super::{Lanes, Translator};
use crate::ast::Shader;
use crate::backends::dxil::operations::DxilOp;
use crate::backends::dxil::program::{ArrayHome, ArrayId, ScalarArray};
use crate::backends::dxil::scalars::{Arithmetic, Cast, Predicate, Primitive};
use crate::backends::ssa::{JumpLabel, Purity, ValueId};
use crate::base::Id;
use crate::budget::Work;
use crate::types::{Type, Value};

/// More scalars than this are copied by a loop.
const LONGEST_UNROLLED: u32 = 16;

#[derive(Clone, Copy)]
pub struct MemoryPlace {
    /// For each type that is [`STORED`], where its scalars start, if it has any.
    starts: [Option<ArrayCursor>; STORED.len()],
    pub may_change: bool,
}

/// Element `variable + constant` of an array.
#[derive(Clone, Copy)]
struct ArrayCursor {
    array: ArrayId,
    variable: Option<ValueId>,
    constant: u32,
}

impl MemoryPlace {
    /// Whether its arrays were made after the first `count`.
    pub fn is_newer_than(self, count: usize) -> bool {
        self.starts.into_iter().flatten().all(|start| start.array.index() >= count)
    }
}

impl Translator<'_> {
    /// New memory for a `ty`. `home` is asked once for each array.
    pub(super) fn allocate(
        &mut self,
        ty: Type,
        mut home: impl FnMut() -> ArrayHome,
    ) -> Id<MemoryPlace> {
        let counts = self.shapes.counts(ty);
        let starts = array::from_fn(|class| {
            let (element, count) = (STORED[class], Some(counts[class]).filter(|&it| it > 0)?);
            let array =
                self.arrays.push(ScalarArray { element, count, home: home(), is_used: false });
            Some(ArrayCursor { array, variable: None, constant: 0 })
        });
        self.places.push(MemoryPlace { starts, may_change: true })
    }

    /// A copy that nothing will change.
    pub(super) fn copy_to_memory(&mut self, value: Held, ty: Type) -> Id<MemoryPlace> {
        let place = self.allocate(ty, || ArrayHome::Invocation);
        self.store_composite(place, ty, value);
        self.places[place].may_change = false;
        place
    }

    pub(super) fn table(&mut self, value: Value) -> Id<MemoryPlace> {
        if let Some(&known) = self.tables.get(&value) {
            return known;
        }
        let Shader { types, budget, .. } = self.shader;
        budget.spend(Work::Node, types.info(value.ty).scalars as usize, None);
        let mut bits = [const { Vec::new() }; STORED.len()];
        self.gather_bits(&mut bits, value);
        let mut filled = bits.into_iter().filter(|bits| !bits.is_empty());
        let place =
            self.allocate(value.ty, || ArrayHome::Constant(filled.next().unwrap_or_default()));
        self.places[place].may_change = false;
        self.tables.insert(value, place);
        place
    }

    fn gather_bits(&self, bits: &mut [Vec<u64>; STORED.len()], value: Value) {
        if value.ty.is_scalar() {
            let number = number(value);
            return bits[class_of(number.ty)].push(number.bits);
        }
        let parts = self.shader.constants.parts(self.types(), value);
        parts.for_each(|part| self.gather_bits(bits, part));
    }

    pub(super) fn memory_part(
        &mut self,
        place: Id<MemoryPlace>,
        ty: Type,
        index: u32,
    ) -> Id<MemoryPlace> {
        let (mut place, before) = (self.places[place], self.shapes.before(ty, index));
        for (start, before) in place.starts.iter_mut().zip(before) {
            start.iter_mut().for_each(|start| start.constant += before);
        }
        self.places.push(place)
    }

    pub(super) fn memory_element(
        &mut self,
        place: Id<MemoryPlace>,
        element: Type,
        index: ValueId,
    ) -> Id<MemoryPlace> {
        let mut place = self.places[place];
        for (start, stride) in place.starts.iter_mut().zip(self.shapes.counts(element)) {
            if let Some(start) = start.as_mut().filter(|_| stride > 0) {
                let distance = self.ssa.arithmetic_by(Arithmetic::Mul, index, stride.into());
                start.variable = Some(self.sum(start.variable, distance));
            }
        }
        self.places.push(place)
    }

    pub(super) fn sum(&mut self, first: Option<ValueId>, second: ValueId) -> ValueId {
        first.map_or(second, |first| self.ssa.arithmetic(Arithmetic::Add, first, second))
    }

    /// A pointer to one of the scalars of a class, counted from `place`.
    pub(super) fn pointer(
        &mut self,
        place: Id<MemoryPlace>,
        class: usize,
        past: ValueId,
    ) -> ValueId {
        let Some(ArrayCursor { array, variable, constant }) = self.places[place].starts[class]
        else {
            unreachable!("the place holds no such scalar")
        };
        let index = self.sum(variable, past);
        let index = self.ssa.arithmetic_by(Arithmetic::Add, index, constant.into());
        self.ssa.target(DxilOp::Element(array), Purity::Pure, Primitive::Opaque, &[index])
    }

    /// A pointer to the next scalar of type `ty`, after those that have been `passed`.
    fn next_pointer(
        &mut self,
        place: Id<MemoryPlace>,
        passed: &mut ScalarCounts,
        ty: Primitive,
    ) -> ValueId {
        let class = class_of(ty);
        let past = self.ssa.word(passed[class]);
        passed[class] += 1;
        self.pointer(place, class, past)
    }

    fn load_at(&mut self, place: Id<MemoryPlace>, pointer: ValueId, ty: Primitive) -> ValueId {
        let array = self.places[place].starts[class_of(ty)].map(|it| &self.arrays[it.array].home);
        let is_table = matches!(array, Some(ArrayHome::Constant(_)));
        let purity = if is_table { Purity::Pure } else { Purity::Loads };
        self.ssa.target(DxilOp::Load, purity, ty, &[pointer])
    }

    fn store_at(&mut self, pointer: ValueId, value: ValueId) {
        self.ssa.target(DxilOp::Store, Purity::Writes, Primitive::Void, &[pointer, value]);
    }

    pub(super) fn load_scalars(&mut self, lanes: &mut Lanes, place: Id<MemoryPlace>, ty: Type) {
        let mut passed = ScalarCounts::default();
        for_each_scalar(self.types(), ty, &mut |ty| {
            let pointer = self.next_pointer(place, &mut passed, ty);
            let stored = self.load_at(place, pointer, STORED[class_of(ty)]);
            lanes.push(if ty == Primitive::I1 { self.is_not_zero(stored) } else { stored });
        });
    }

    /// The last is stored first. Otherwise dxil-spirv, with which Proton runs DXIL, takes an array
    /// of values from a constant buffer for that buffer itself, even if that has padding.
    pub(super) fn store_scalars(&mut self, place: Id<MemoryPlace>, lanes: &[ValueId]) {
        let mut passed = ScalarCounts::default();
        let pointers =
            self.map(lanes, |this, it| this.next_pointer(place, &mut passed, this.ssa.ty(it)));
        for (&lane, pointer) in lanes.iter().zip(pointers).rev() {
            let stored = self.ssa.cast(Cast::ZeroExtend, lane, STORED[class_of(self.ssa.ty(lane))]);
            self.store_at(pointer, stored);
        }
    }

    pub(super) fn store_composite(&mut self, place: Id<MemoryPlace>, ty: Type, value: Held) {
        let is_long = self.types().info(ty).scalars > LONGEST_UNROLLED;
        match value {
            Held::Constant(value) if value.is_zero() => self.copy(place, ty, None),
            Held::Constant(value) if is_long => {
                let table = self.table(value);
                self.copy(place, ty, Some(table));
            }
            Held::Memory(source) => self.copy(place, ty, Some(source)),
            Held::Constants(_) if self.is_large(ty) => self.copy_parts(place, ty, value),
            _ => {
                let lanes = self.read(value, ty);
                self.store_scalars(place, &lanes);
            }
        }
    }

    /// Without a `source`, it stores zeros.
    fn copy(&mut self, place: Id<MemoryPlace>, ty: Type, source: Option<Id<MemoryPlace>>) {
        for (class, count) in self.shapes.counts(ty).into_iter().enumerate() {
            self.repeat(count, count > LONGEST_UNROLLED, &mut |this, index| {
                let value = match source {
                    None => this.ssa.integer(STORED[class], 0),
                    Some(source) => {
                        let pointer = this.pointer(source, class, index);
                        this.load_at(source, pointer, STORED[class])
                    }
                };
                let pointer = this.pointer(place, class, index);
                this.store_at(pointer, value);
            });
        }
    }

    /// For a source whose layout is not ours.
    fn copy_parts(&mut self, place: Id<MemoryPlace>, ty: Type, source: Held) {
        let types = self.types();
        let Some((element, _)) = types.elements(ty) else {
            for (index, member) in (0..).zip(types.members(ty)) {
                let (to, from) = (self.memory_part(place, ty, index), self.part(source, ty, index));
                self.store_composite(to, member.ty, from);
            }
            return;
        };
        self.repeat(types.part_count(ty), true, &mut |this, index| {
            let to = this.memory_element(place, element, index);
            let from = this.element(source, ty, index, true);
            this.store_composite(to, element, from);
        });
    }

    fn repeat(&mut self, count: u32, as_loop: bool, body: &mut dyn FnMut(&mut Self, ValueId)) {
        if !as_loop {
            for index in 0..count {
                let index = self.ssa.word(index);
                body(self, index);
            }
            return;
        }
        let (counter, zero, end) =
            (self.ssa.variables.len(), self.ssa.word(0), self.ssa.word(count));
        self.ssa.variables.push(zero);
        let head = self.ssa.begin_loop();
        let index = self.ssa.variables[counter];
        body(self, index);
        let next = self.ssa.arithmetic_by(Arithmetic::Add, index, 1);
        self.ssa.variables[counter] = next;
        let is_done = self.ssa.compare(Predicate::Eq, next, end);
        self.ssa.end_loop(head, Some(is_done), JumpLabel::default());
        self.ssa.variables.truncate(counter);
    }
}
