//! How values and places are held, and how they are taken apart, read and written.
//!
//! A pointer is held as the place that it points to, since every call is inlined. A loaded array
//! is held as its place too, until a statement keeps it: only then can the place change.

use super::buffers::ConstantsPlace;
use super::memory::MemoryPlace;
use super::shapes::for_each_scalar;
use super::uses::VariableUse;
use super::{Lanes, Translator, append, primitive};
use crate::backends::dxil::program::{ArrayHome, RangeId};
use crate::backends::dxil::scalars::{Number, Predicate, Primitive};
use crate::backends::ssa::ValueId;
use crate::base::{Id, List};
use crate::types::{Contents, Type, Value};

/// A value with more scalars than this is only ever in memory.
const MOST_SCALARS: u32 = 128;
/// A choice among more elements than this goes through memory.
const MOST_CHOICES: u32 = 4;

#[derive(Clone, Copy)]
pub enum Held {
    Constant(Value),
    /// The scalars of a small value, or the handle of a resource.
    Scalars(List<ValueId>),
    /// The routine's variables from this one on.
    Variables(u32),
    Memory(Id<MemoryPlace>),
    Constants(ConstantsPlace),
    /// A binding array.
    Resources(RangeId),
    /// The handle of a structured buffer of `u32`.
    Words(ValueId),
}

impl Held {
    pub const NOTHING: Self = Self::Scalars(List::EMPTY);
}

impl Translator<'_> {
    pub(super) fn hold(&mut self, lanes: &[ValueId]) -> Held {
        Held::Scalars(self.scalars.push_list(lanes.iter().copied()))
    }

    pub(super) fn is_large(&self, ty: Type) -> bool {
        !ty.is_numeric() && self.types().info(ty).scalars > MOST_SCALARS
    }

    /// Whether what has this type and this use belongs in memory.
    fn needs_memory(&self, ty: Type, usage: VariableUse) -> bool {
        self.is_large(ty)
            || usage.contains(VariableUse::INDEXED)
                && self.types().holds(ty, Contents::ARRAY | Contents::MATRIX)
    }

    /// A member, an element or a component of a `ty`.
    pub(super) fn part(&mut self, held: Held, ty: Type, index: u32) -> Held {
        match held {
            Held::Constant(value) => {
                Held::Constant(self.shader.constants.part(self.types(), value, index))
            }
            Held::Scalars(list) => {
                let (first, range) = (list.range().start, self.shapes.range(ty, index));
                Held::Scalars(List::from_range(first + range.start..first + range.end))
            }
            Held::Variables(first) => {
                Held::Variables(first + self.shapes.range(ty, index).start as u32)
            }
            Held::Memory(place) => Held::Memory(self.memory_part(place, ty, index)),
            Held::Constants(place) => Held::Constants(place.part(self.types(), ty, index)),
            Held::Resources(_) | Held::Words(_) => {
                let index = self.ssa.word(index);
                self.element(held, ty, index, true)
            }
        }
    }

    /// The element or component of a `ty` that `index` numbers. Among a vector's variables or
    /// constants, it can only be read.
    pub(super) fn element(
        &mut self,
        held: Held,
        ty: Type,
        index: ValueId,
        is_uniform: bool,
    ) -> Held {
        let (count, element) = (self.types().part_count(ty), self.types().part(ty, 0));
        match (held, self.ssa.routine.number(index)) {
            (Held::Resources(range), _) => self.resource(range, Some((index, is_uniform))),
            (Held::Words(buffer), _) => self.structured_word(buffer, index),
            // Without bounds checks, or in code that never runs, it may be out of bounds.
            (_, Some(Number { bits, .. })) => self.part(held, ty, (bits as u32).min(count - 1)),
            (Held::Constant(value), _) if value.is_zero() => Held::Constant(Value::zero(element)),
            (Held::Memory(place), _) => Held::Memory(self.memory_element(place, element, index)),
            (Held::Constants(place), _) if !ty.is_vector() => {
                Held::Constants(self.constants_element(place, element, index))
            }
            (Held::Constant(value), _) if !ty.is_numeric() => {
                let table = self.table(value);
                Held::Memory(self.memory_element(table, element, index))
            }
            _ if count <= MOST_CHOICES => {
                let all = self.read(held, ty);
                let chosen = self.choose(&all, count, index);
                self.hold(&chosen)
            }
            _ => {
                let copy = self.copy_to_memory(held, ty);
                Held::Memory(self.memory_element(copy, element, index))
            }
        }
    }

    /// Of the `count` equal runs in `all`, the one that `index` numbers.
    fn choose(&mut self, all: &[ValueId], count: u32, index: ValueId) -> Lanes {
        let length = all.len() / count as usize;
        let mut chosen = Lanes::from_slice(&all[..length]);
        for (number, run) in (0..).zip(all.chunks(length)).skip(1) {
            let is_chosen = self.is_number(index, number);
            for (lane, &other) in chosen.iter_mut().zip(run) {
                *lane = self.ssa.select(is_chosen, other, *lane);
            }
        }
        chosen
    }

    pub(super) fn is_number(&mut self, value: ValueId, number: u32) -> ValueId {
        let number = self.ssa.word(number);
        self.ssa.compare(Predicate::Eq, value, number)
    }

    /// The scalars of a small `ty`, as they are now.
    pub(super) fn read(&mut self, held: Held, ty: Type) -> Lanes {
        let mut lanes = Lanes::new();
        self.read_into(&mut lanes, held, ty);
        lanes
    }

    pub(super) fn read_into(&mut self, lanes: &mut Lanes, held: Held, ty: Type) {
        match held {
            Held::Scalars(list) => append(lanes, &self.scalars[list]),
            Held::Variables(first) => {
                let count = self.types().info(ty).scalars as usize;
                append(lanes, &self.ssa.variables[first as usize..][..count]);
            }
            Held::Memory(place) => self.load_scalars(lanes, place, ty),
            Held::Constant(value) if ty.is_scalar() => lanes.push(self.ssa.constant(number(value))),
            Held::Constants(place) if ty.is_scalar() || ty.is_vector() => {
                self.load_constants(lanes, place, ty);
            }
            Held::Constant(value) if value.is_zero() => {
                for_each_scalar(self.types(), ty, &mut |it| lanes.push(self.ssa.integer(it, 0)));
            }
            Held::Constant(_) | Held::Constants(_) => {
                for index in 0..self.types().part_count(ty) {
                    let part = self.part(held, ty, index);
                    self.read_into(lanes, part, self.types().part(ty, index));
                }
            }
            Held::Resources(_) | Held::Words(_) => unreachable!("only an element can be read"),
        }
    }

    /// The value at a place, for use within one statement.
    pub(super) fn load(&mut self, place: Held, ty: Type) -> Held {
        match place {
            Held::Constant(_) | Held::Scalars(_) => place,
            Held::Memory(_) | Held::Constants(_)
                if self.is_large(ty) || self.types().holds(ty, Contents::ARRAY) =>
            {
                place
            }
            _ => {
                let lanes = self.read(place, ty);
                self.hold(&lanes)
            }
        }
    }

    pub(super) fn store(&mut self, place: Held, ty: Type, value: Held) {
        match place {
            Held::Memory(place) if !ty.is_numeric() => self.store_composite(place, ty, value),
            _ => {
                let lanes = self.read(value, ty);
                self.write(place, &lanes);
            }
        }
    }

    pub(super) fn write(&mut self, place: Held, lanes: &[ValueId]) {
        match place {
            Held::Variables(first) => {
                self.ssa.variables[first as usize..][..lanes.len()].copy_from_slice(lanes);
            }
            Held::Memory(place) => self.store_scalars(place, lanes),
            _ => unreachable!("this is never written"),
        }
    }

    /// `value` as it is now, for later statements to use.
    pub(super) fn keep(&mut self, value: Held, ty: Type, usage: VariableUse) -> Held {
        if self.types().as_pointer(ty).is_some() {
            return value;
        }
        let needs_memory = !ty.is_numeric() && self.needs_memory(ty, usage);
        match value {
            Held::Memory(place) if !self.places[place].may_change => value,
            Held::Memory(_) | Held::Scalars(_) if needs_memory => {
                Held::Memory(self.copy_to_memory(value, ty))
            }
            Held::Memory(_) => {
                let lanes = self.read(value, ty);
                self.hold(&lanes)
            }
            _ => value,
        }
    }

    /// The place of a variable that starts as `initial`. If it is never written, that will do.
    pub(super) fn variable(&mut self, initial: Held, ty: Type, usage: VariableUse) -> Held {
        if !usage.contains(VariableUse::WRITTEN) {
            return self.keep(initial, ty, usage);
        }
        if self.needs_memory(ty, usage) {
            let place = Held::Memory(self.allocate(ty, || ArrayHome::Invocation));
            self.store(place, ty, initial);
            return place;
        }
        let (lanes, first) = (self.read(initial, ty), self.ssa.variables.len());
        self.ssa.variables.extend_from_slice(&lanes);
        Held::Variables(first as u32)
    }
}

/// A scalar constant.
pub fn number(value: Value) -> Number {
    match primitive(value.ty) {
        ty if ty.is_float() => Number::rounded(ty, value.as_float()),
        Primitive::I1 => Number::new(Primitive::I1, value.as_bool().into()),
        ty => Number::new(ty, value.as_int() as u64),
    }
}
