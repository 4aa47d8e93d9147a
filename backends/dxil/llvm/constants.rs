//! A module's constants, each kept once.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use smallvec::SmallVec;

use super::stream::{Bitstream, signed};
use super::{TypeRef, ValueKind, ValueNumbering, ValueRef, intern};
use crate::base::Finder;

const SET_TYPE: u32 = 1;
const NULL: u32 = 2;
const UNDEFINED: u32 = 3;
const INTEGER: u32 = 4;
const FLOAT: u32 = 6;
const AGGREGATE: u32 = 7;
const DATA: u32 = 22;

#[derive(Clone, Copy)]
pub enum LlvmConstant {
    Undefined,
    Integer(i64),
    /// Its bits.
    Float(u64),
}

#[derive(PartialEq, Eq, Hash)]
pub enum LlvmComposite {
    /// A structure or an array of other constants.
    Aggregate(SmallVec<[ValueRef; 4]>),
    /// The bits of each scalar of an array.
    Data(Vec<u64>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct ConstantRecord {
    ty: TypeRef,
    code: u32,
    /// Its one field, if it has one, or its place among the composites.
    content: u64,
}

pub struct LlvmConstants {
    records: Vec<ConstantRecord>,
    /// Places among the `records`.
    table: HashTable<u32>,
    hasher: RandomState,
    composites: Vec<LlvmComposite>,
    composite_finder: Finder,
}

impl LlvmConstants {
    pub(super) fn with_capacity(count: usize) -> Self {
        Self {
            records: Vec::with_capacity(count),
            table: HashTable::with_capacity(count),
            hasher: RandomState::default(),
            composites: Vec::new(),
            composite_finder: Finder::default(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.records.len()
    }

    #[inline]
    pub fn add(&mut self, ty: TypeRef, constant: LlvmConstant) -> ValueRef {
        let (code, content) = match constant {
            LlvmConstant::Undefined => (UNDEFINED, 0),
            LlvmConstant::Integer(0) | LlvmConstant::Float(0) => (NULL, 0),
            LlvmConstant::Integer(value) => (INTEGER, signed(value)),
            LlvmConstant::Float(bits) => (FLOAT, bits),
        };
        self.add_record(ty, code, content)
    }

    pub fn add_composite(&mut self, ty: TypeRef, composite: LlvmComposite) -> ValueRef {
        let place = intern(&mut self.composites, &mut self.composite_finder, composite);
        self.add_record(ty, AGGREGATE, place.into())
    }

    fn add_record(&mut self, ty: TypeRef, code: u32, content: u64) -> ValueRef {
        let (Self { records, table, hasher, .. }, new) =
            (self, ConstantRecord { ty, code, content });
        let is_same = |&at: &u32| records[at as usize] == new;
        let entry =
            table.entry(hasher.hash_one(new), is_same, |&at| hasher.hash_one(records[at as usize]));
        let place = entry.or_insert_with(|| {
            records.push(new);
            records.len() as u32 - 1
        });
        ValueRef::new(ValueKind::Constant, *place.get() as usize)
    }

    pub(super) fn write(&self, stream: &mut Bitstream, numbering: ValueNumbering) {
        let mut current = None;
        for &ConstantRecord { ty, code, content } in &self.records {
            if current.replace(ty) != Some(ty) {
                stream.record(SET_TYPE, &[ty.0]);
            }
            match code {
                NULL | UNDEFINED => stream.record(code, &[]),
                INTEGER | FLOAT => stream.list_record(code, &[], [content].into_iter()),
                _ => match &self.composites[content as usize] {
                    LlvmComposite::Aggregate(parts) => {
                        let parts = parts.iter().map(|&part| numbering.of(part).into());
                        stream.list_record(AGGREGATE, &[], parts);
                    }
                    LlvmComposite::Data(elements) => {
                        stream.list_record(DATA, &[], elements.iter().copied())
                    }
                },
            }
        }
    }
}
