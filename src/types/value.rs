//! Constant values.

use foldhash::HashMap;

use super::{Mentions, Name, Scalar, Type, Types};
use crate::base::{Arena, Finder, List};

/// A constant of any type. Two are equal exactly when they have the same type and bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(Rust, packed(4))]
pub struct Value {
    pub ty: Type,
    /// A boolean as 0 or 1, an integer as an `i64`, a float as an `f64`, or one more than a
    /// composite's index in [`Constants`]. So the zero value of every type is 0.
    bits: u64,
}

impl Value {
    pub const fn zero(ty: Type) -> Self {
        Self { ty, bits: 0 }
    }

    pub const fn bool(value: bool) -> Self {
        Self { ty: Type::BOOL, bits: value as u64 }
    }

    pub const fn i32(value: i32) -> Self {
        Self::int(Scalar::I32, value as i64)
    }

    pub const fn u32(value: u32) -> Self {
        Self::int(Scalar::U32, value as i64)
    }

    /// `value` must be in the range of `scalar`, or be the bits of a `u64`.
    pub const fn int(scalar: Scalar, value: i64) -> Self {
        Self { ty: Type::of(scalar), bits: value as u64 }
    }

    /// `value` must be finite, and already rounded to `scalar`.
    pub const fn float(scalar: Scalar, value: f64) -> Self {
        Self { ty: Type::of(scalar), bits: value.to_bits() }
    }

    /// The inverse of [`Self::bits`].
    pub const fn from_bits(ty: Type, bits: u64) -> Self {
        Self { ty, bits }
    }

    /// All that tells it from another value of its type.
    pub const fn bits(self) -> u64 {
        self.bits
    }

    /// Whether this is the zero value of its type; `-0.0` is not.
    pub const fn is_zero(self) -> bool {
        self.bits == 0
    }

    pub const fn as_bool(self) -> bool {
        self.bits != 0
    }

    /// An integer's value, but only the bits of a `u64`: see [`Self::as_exact_int`].
    pub const fn as_int(self) -> i64 {
        self.bits as i64
    }

    /// The value of an integer of any type.
    pub const fn as_exact_int(self) -> i128 {
        if self.ty.has(Scalar::U64) { self.bits as i128 } else { self.as_int() as i128 }
    }

    pub const fn as_float(self) -> f64 {
        f64::from_bits(self.bits)
    }

    /// For a composite other than zero, a dense number below [`Constants::count`].
    pub fn composite_index(self) -> Option<usize> {
        (!self.ty.is_scalar() && !self.is_zero()).then(|| self.bits as usize - 1)
    }
}

/// The composite constants of a program, each interned once.
#[derive(Clone, Debug, Default)]
pub struct Constants {
    composites: Vec<Composite>,
    finder: Finder,
    parts: Arena<Value>,
    /// What abstract arrays and structures have been converted to.
    conversions: Option<HashMap<(Value, Type), Value>>,
    pub mentions: Mentions,
}

#[derive(Clone, Copy, Debug)]
struct Composite {
    ty: Type,
    /// A single one stands for all, if they are equal.
    parts: List<Value>,
    /// That of a `const` that declares it.
    name: Option<Name>,
}

impl Constants {
    pub fn count(&self) -> usize {
        self.composites.len()
    }

    /// How many entries a copy of the table has.
    pub fn weight(&self) -> usize {
        self.composites.len() + self.parts.len()
    }

    /// The vector, matrix, array or structure `ty` of these components, columns, elements or members.
    pub fn composite(&mut self, ty: Type, parts: &[Value]) -> Value {
        if parts.iter().all(|part| part.is_zero()) {
            return Value::zero(ty);
        }
        let parts = if parts.iter().all(|part| *part == parts[0]) { &parts[..1] } else { parts };
        let (count, composites) = (self.count(), &self.composites);
        let key_at = |at: usize| (composites[at].ty, &self.parts[composites[at].parts]);
        let index = self.finder.find((ty, parts), count, key_at).unwrap_or(count);
        if index == count {
            if count == 0 {
                (self.composites, self.parts) = (Vec::with_capacity(8), Arena::with_capacity(24));
            }
            let parts = self.parts.push_list(parts.iter().copied());
            self.composites.push(Composite { ty, parts, name: None });
        }
        Value { ty, bits: index as u64 + 1 }
    }

    /// The scalar or vector `ty` with `scalar` in every component.
    pub fn splat(&mut self, ty: Type, scalar: Value) -> Value {
        if ty.is_scalar() { scalar } else { self.composite(ty, &[scalar]) }
    }

    /// By [`Value::composite_index`], whether a composite holds a part that is `wanted`, at any depth.
    pub fn holders(&self, wanted: impl Fn(Value) -> bool) -> Vec<bool> {
        let mut holds = Vec::with_capacity(self.count());
        for composite in &self.composites {
            let is_found =
                |&part: &Value| wanted(part) || part.composite_index().is_some_and(|at| holds[at]);
            holds.push(self.parts[composite.parts].iter().any(is_found));
        }
        holds
    }

    /// The parts of a composite other than zero, or a single one that stands for all.
    pub fn stored_parts(&self, value: Value) -> Option<&[Value]> {
        Some(&self.parts[self.composites.get(value.composite_index()?)?.parts])
    }

    /// One component, column, element or member of a composite.
    pub fn part(&self, types: &Types, value: Value, index: u32) -> Value {
        match self.stored_parts(value) {
            None => Value::zero(types.part(value.ty, index)),
            Some(&[only]) => only,
            Some(parts) => parts[index as usize],
        }
    }

    pub fn parts(&self, types: &Types, value: Value) -> impl ExactSizeIterator<Item = Value> {
        (0..types.part_count(value.ty)).map(move |index| self.part(types, value, index))
    }

    /// A vector's component, or a scalar whatever the index.
    pub fn lane(&self, value: Value, index: u32) -> Value {
        match self.stored_parts(value) {
            None if value.ty.is_scalar() => value,
            None => Value::zero(value.ty.component()),
            Some(&[only]) => only,
            Some(parts) => parts[index as usize],
        }
    }

    /// The components of a vector, or a scalar alone.
    pub fn lanes(&self, value: Value) -> impl ExactSizeIterator<Item = Value> + Clone {
        (0..value.ty.width()).map(move |index| self.lane(value, index))
    }

    /// The one value of all the components of a scalar or vector, if they agree.
    pub fn as_splat(&self, value: Value) -> Option<Value> {
        self.stored_parts(value).is_none_or(|parts| parts.len() == 1).then(|| self.lane(value, 0))
    }

    /// Whether no component of the scalar or vector `low` exceeds that of `high`.
    pub fn are_ordered(&self, low: Value, high: Value) -> bool {
        self.lanes(low).zip(self.lanes(high)).all(|(low, high)| match low.ty.is_float() {
            true => low.as_float() <= high.as_float(),
            false => low.as_exact_int() <= high.as_exact_int(),
        })
    }

    pub fn conversion(&self, value: Value, target: Type) -> Option<Value> {
        self.conversions.as_ref()?.get(&(value, target)).copied()
    }

    /// Also gives `converted` the name of `value`.
    pub fn remember_conversion(&mut self, value: Value, converted: Value) {
        self.conversions.get_or_insert_default().insert((value, converted.ty), converted);
        if let Some(name) = self.name(value) {
            self.suggest_name(converted, name);
        }
    }

    /// For a module that has been resolved, and so has no abstract value left to convert.
    pub fn forget_conversions(&mut self) {
        self.conversions = None;
    }

    /// The name of the first `const` that declared this composite.
    pub fn name(&self, value: Value) -> Option<Name> {
        self.composites[value.composite_index()?].name
    }

    pub fn suggest_name(&mut self, value: Value, name: Name) {
        if let Some(index) = value.composite_index() {
            self.composites[index].name.get_or_insert(name);
        }
    }
}
