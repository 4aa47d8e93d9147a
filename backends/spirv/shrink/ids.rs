//! What each id of a module stands for, and the constants that folding adds.

use std::borrow::Cow;
use std::ops::Index;

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;
use spirv::{Decoration, Op, Word};

use crate::backends::spirv::binary::Section;
use crate::backends::spirv::grammar::{DecodedInstruction, NO_ID};

/// The indices that lead to a part of a composite.
pub type PartPath = SmallVec<[Word; 4]>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct IdDefinition<'a> {
    pub op: Op,
    pub ty: Word,
    pub operands: Cow<'a, [Word]>,
}

const UNKNOWN: IdDefinition = IdDefinition { op: Op::Nop, ty: NO_ID, operands: Cow::Borrowed(&[]) };

pub struct IdTable<'a> {
    definitions: Vec<IdDefinition<'a>>,
    /// The ids of the constants and of the vector types.
    unique: HashMap<IdDefinition<'a>, Word>,
    decorations: HashSet<(Word, Decoration)>,
    /// For each type that is made of plain scalars, how many it has.
    scalar_counts: HashMap<Word, u32>,
    /// The declarations of the constants that the printer did not write.
    pub added: Section,
}

impl<'a> IdTable<'a> {
    pub fn new(module: &[DecodedInstruction<'a>], bound: Word) -> Self {
        let mut ids = Self {
            definitions: vec![UNKNOWN; bound as usize],
            unique: HashMap::default(),
            decorations: HashSet::default(),
            scalar_counts: HashMap::default(),
            added: Section::default(),
        };
        for &DecodedInstruction { op, ty, id, operands } in module {
            if op == Op::Decorate {
                ids.decorations
                    .extend(Decoration::from_u32(operands[1]).map(|it| (operands[0], it)));
            } else if id != NO_ID {
                ids.definitions[id as usize] = IdDefinition { op, ty, operands: operands.into() };
                if ids.is_constant(id) || ids.is_vector(id) {
                    ids.unique.insert(ids[id].clone(), id);
                }
                ids.scalar_counts.extend(ids.count_scalars(id).map(|count| (id, count)));
            }
        }
        ids
    }

    fn count_scalars(&self, ty: Word) -> Option<u32> {
        let IdDefinition { op, ref operands, .. } = self[ty];
        match op {
            Op::TypeBool | Op::TypeInt | Op::TypeFloat => Some(1),
            Op::TypeStruct => {
                operands.iter().try_fold(0, |sum, &it| self.scalar_count(it)?.checked_add(sum))
            }
            _ => self.part_count(ty)?.checked_mul(self.scalar_count(operands[0])?),
        }
    }

    /// One more than the highest id.
    pub fn bound(&self) -> Word {
        self.definitions.len() as Word
    }

    pub fn new_id(&mut self) -> Word {
        self.definitions.push(UNKNOWN);
        self.bound() - 1
    }

    pub fn has(&self, id: Word, decoration: Decoration) -> bool {
        self.decorations.contains(&(id, decoration))
    }

    pub fn scalar_count(&self, ty: Word) -> Option<u32> {
        self.scalar_counts.get(&ty).copied()
    }

    pub fn is_vector(&self, ty: Word) -> bool {
        self[ty].op == Op::TypeVector
    }

    /// The type of a vector, if the module has it.
    pub fn vector_type(&self, component: Word, width: u32) -> Option<Word> {
        let operands = vec![component, width].into();
        self.unique.get(&IdDefinition { op: Op::TypeVector, ty: NO_ID, operands }).copied()
    }

    /// How many parts a vector, a matrix, a structure or an array of a fixed size has.
    pub fn part_count(&self, ty: Word) -> Option<u32> {
        let IdDefinition { op, ref operands, .. } = self[ty];
        match op {
            Op::TypeVector | Op::TypeMatrix => Some(operands[1]),
            Op::TypeArray => self.number(operands[1]),
            Op::TypeStruct => Some(operands.len() as u32),
            _ => None,
        }
    }

    pub fn part_type(&self, ty: Word, index: u32) -> Word {
        self[ty].operands[if self[ty].op == Op::TypeStruct { index as usize } else { 0 }]
    }

    /// The type of what `pointer` points to.
    pub fn pointee(&self, pointer: Word) -> Word {
        self[self[pointer].ty].operands[1]
    }

    /// The variable that `pointer` points into, unless it comes from a parameter.
    pub fn variable_of(&self, mut pointer: Word) -> Option<Word> {
        while self[pointer].op == Op::AccessChain {
            pointer = self[pointer].operands[0];
        }
        (self[pointer].op == Op::Variable).then_some(pointer)
    }

    /// The way from a variable to where `pointer` points, if it is constant and in bounds.
    pub fn path_of(&self, pointer: Word) -> Option<PartPath> {
        match (self[pointer].op, &*self[pointer].operands) {
            (Op::Variable, _) => Some(PartPath::new()),
            (Op::AccessChain, &[base, ref indices @ ..]) if self[base].op == Op::Variable => {
                let mut ty = self.pointee(base);
                let step = |&index| {
                    let index = self.number(index).filter(|&it| Some(it) < self.part_count(ty))?;
                    ty = self.part_type(ty, index);
                    Some(index)
                };
                indices.iter().map(step).collect()
            }
            _ => None,
        }
    }

    /// A specialization constant is not one, since its value is not known.
    pub fn is_constant(&self, id: Word) -> bool {
        use Op::*;
        matches!(
            self[id].op,
            Constant | ConstantTrue | ConstantFalse | ConstantComposite | ConstantNull
        )
    }

    /// The bits of a constant of one word.
    pub fn number(&self, id: Word) -> Option<u32> {
        match (self[id].op, &*self[id].operands) {
            (Op::Constant, &[word]) => Some(word),
            _ => None,
        }
    }

    pub fn is_negative_integer(&self, id: Word) -> bool {
        let IdDefinition { op, ty, ref operands } = self[id];
        op == Op::Constant
            && matches!((self[ty].op, &*self[ty].operands), (Op::TypeInt, [_, 1]))
            && operands.last().is_some_and(|high| high.cast_signed() < 0)
    }

    /// The id of a constant, which is declared if it is new.
    pub fn constant(&mut self, op: Op, ty: Word, operands: &[Word]) -> Word {
        let definition = IdDefinition { op, ty, operands: operands.to_vec().into() };
        *self.unique.entry(definition).or_insert_with_key(|definition| {
            let id = self.definitions.len() as Word;
            self.definitions.push(definition.clone());
            self.added.emit_list(op, [ty, id], operands);
            id
        })
    }

    pub fn zero(&mut self, ty: Word) -> Word {
        match self[ty].op {
            Op::TypeBool => self.constant(Op::ConstantFalse, ty, &[]),
            Op::TypeInt | Op::TypeFloat => {
                let words = self[ty].operands[0].div_ceil(Word::BITS);
                self.constant(Op::Constant, ty, &[0; 2][..words as usize])
            }
            _ => self.constant(Op::ConstantNull, ty, &[]),
        }
    }

    /// A part of a composite constant.
    pub fn constant_part(&mut self, constant: Word, index: u32) -> Word {
        match self[constant].op {
            Op::ConstantNull => self.zero(self.part_type(self[constant].ty, index)),
            _ => self[constant].operands[index as usize],
        }
    }
}

impl<'a> Index<Word> for IdTable<'a> {
    type Output = IdDefinition<'a>;

    fn index(&self, id: Word) -> &IdDefinition<'a> {
        &self.definitions[id as usize]
    }
}
