//! SPIR-V's types, and the WGSL types of their values.

use std::rc::Rc;

use foldhash::HashMap;
use spirv::{Decoration, Dim, ImageFormat, Op, StorageClass, Word};

use super::Reader;
use super::annotations::Decorated;
use crate::import::binary::{Instruction, enumerant};
use crate::import::refusal::{Result, damaged, lacks, mistyped};
use crate::import::wgsl::{Kind, Length, WgslMember, WgslType};
use crate::limits;
use crate::types::Scalar;

pub enum Shape {
    /// `void`, a scalar, a vector or a matrix.
    Simple(WgslType),
    Array {
        element: Word,
        length: Length,
    },
    Struct(Vec<Word>),
    Pointer {
        class: StorageClass,
        pointee: Word,
    },
    Image(Image),
    Sampler,
    SampledImage(Image),
    Function,
}

#[derive(Clone, Copy)]
pub struct Image {
    pub scalar: Scalar,
    pub dim: Dim,
    pub is_depth: bool,
    pub arrayed: bool,
    pub multisampled: bool,
    pub is_storage: bool,
    pub format: ImageFormat,
}

pub struct Declared {
    pub shape: Shape,
    /// None for pointers and handles.
    pub value: Option<WgslType>,
    /// `Coherent` or `Volatile`, if a member at any depth has that.
    pub sharing: Option<Decoration>,
    /// Whether it is or holds a 16-bit integer.
    pub is_narrow: bool,
    depth: usize,
}

/// A type refers only to earlier ones, so there is no cycle.
#[derive(Default)]
pub struct SpirvTypes(HashMap<Word, Result<Rc<Declared>>>);

impl SpirvTypes {
    pub fn get(&self, id: Word) -> Result<&Rc<Declared>> {
        let declared =
            self.0.get(&id).ok_or_else(|| damaged(format_args!("%{id} is not a type")))?;
        declared.as_ref().map_err(Clone::clone)
    }

    pub fn shape(&self, id: Word) -> Result<&Shape> {
        Ok(&self.get(id)?.shape)
    }

    pub fn value(&self, id: Word) -> Result<WgslType> {
        let held = || lacks("variables or composites that hold pointers, textures or samplers");
        self.get(id)?.value.clone().ok_or_else(held)
    }

    /// Whether `id` is a type of values, even if WGSL lacks it.
    pub fn is_of_values(&self, id: Word) -> bool {
        self.0.get(&id).is_some_and(|it| it.as_ref().map_or(true, |it| it.value.is_some()))
    }

    pub fn is_narrow(&self, id: Word) -> bool {
        matches!(self.0.get(&id), Some(Ok(declared)) if declared.is_narrow)
    }

    pub fn pointee(&self, id: Word) -> Result<(StorageClass, Word)> {
        match *self.shape(id)? {
            Shape::Pointer { class, pointee } => Ok((class, pointee)),
            _ => Err(mistyped()),
        }
    }

    /// The members of a structure, and none for any other type.
    pub fn members(&self, id: Word) -> &[Word] {
        if let Ok(Shape::Struct(members)) = self.shape(id) { members } else { &[] }
    }

    /// What is left of a type without the arrays around it.
    pub fn innermost(&self, mut id: Word) -> Word {
        while let Ok(&Shape::Array { element, .. }) = self.shape(id) {
            id = element;
        }
        id
    }
}

impl Reader<'_> {
    pub(super) fn declare_type(&mut self, instruction: &Instruction<'_>) -> Result<()> {
        // Only pointers to physical memory are declared twice.
        let [id] = instruction.first()?;
        if let Some(earlier) = self.module.types.0.get(&id) {
            let twice = || damaged(format_args!("%{id} is declared twice"));
            return if earlier.is_err() { Ok(()) } else { Err(twice()) };
        }
        let is_narrow = match (instruction.op, &instruction.operands[1..]) {
            (Op::TypeInt, [bits, ..]) => *bits == 16,
            (Op::TypeVector, [part, ..]) => self.module.types.is_narrow(*part),
            _ => false,
        };
        let declared =
            self.shape(instruction).and_then(|shape| self.complete(id, shape, is_narrow));
        self.module.types.0.insert(id, declared.map(Rc::new));
        Ok(())
    }

    fn shape(&self, instruction: &Instruction<'_>) -> Result<Shape> {
        let types = &self.module.types;
        let simple = |id| types.value(id);
        Ok(match (instruction.op, &instruction.operands[1..]) {
            (Op::TypeVoid, []) => Shape::Simple(WgslType::Void),
            (Op::TypeBool, []) => Shape::Simple(WgslType::BOOL),
            (Op::TypeInt, &[bits, signed]) => {
                Shape::Simple(WgslType::Scalar(match (bits, signed != 0) {
                    (32, true) => Scalar::I32,
                    (32, false) | (16, _) => Scalar::U32,
                    (64, true) => Scalar::I64,
                    (64, false) => Scalar::U64,
                    _ => return Err(lacks(format_args!("{bits}-bit integers"))),
                }))
            }
            (Op::TypeFloat, [16]) => Shape::Simple(WgslType::Scalar(Scalar::F16)),
            (Op::TypeFloat, [32]) => Shape::Simple(WgslType::F32),
            (Op::TypeFloat, [64]) => Shape::Simple(WgslType::Scalar(Scalar::F64)),
            (Op::TypeFloat, [bits, ..]) => {
                return Err(lacks(format_args!("such {bits}-bit floats")));
            }
            (Op::TypeVector, &[component, width]) => match (simple(component)?, width) {
                (WgslType::Scalar(scalar), 2..=4) => Shape::Simple(WgslType::Vector(width, scalar)),
                _ => return Err(lacks(format_args!("such vectors of {width} components"))),
            },
            (Op::TypeMatrix, &[column, columns]) => match (simple(column)?, columns) {
                (WgslType::Vector(rows, scalar), 2..=4) if scalar.is_float() => {
                    Shape::Simple(WgslType::Matrix { columns, rows, scalar })
                }
                _ => return Err(mistyped()),
            },
            (Op::TypeArray, &[element, length]) => {
                Shape::Array { element, length: self.length(length)? }
            }
            (Op::TypeRuntimeArray, &[element]) => Shape::Array { element, length: Length::Runtime },
            (Op::TypeStruct, members) => Shape::Struct(members.to_vec()),
            (Op::TypePointer, &[class, pointee]) => {
                types.get(pointee)?;
                Shape::Pointer { class: enumerant(StorageClass::from_u32, class)?, pointee }
            }
            (Op::TypeForwardPointer, _) => return Err(lacks("`PhysicalStorageBuffer` pointers")),
            (Op::TypeImage, &[texel, ..]) if types.is_narrow(texel) => {
                return Err(lacks("16-bit integers"));
            }
            (Op::TypeImage, &[texel, dim, depth, arrayed, multisampled, sampled, format, ..]) => {
                Shape::Image(Image {
                    scalar: simple(texel)?.scalar().ok_or_else(mistyped)?,
                    dim: enumerant(Dim::from_u32, dim)?,
                    is_depth: depth == 1,
                    arrayed: arrayed != 0,
                    multisampled: multisampled != 0,
                    is_storage: sampled == 2 && dim != Dim::DimSubpassData as Word,
                    format: enumerant(ImageFormat::from_u32, format)?,
                })
            }
            (Op::TypeSampler, []) => Shape::Sampler,
            (Op::TypeSampledImage, &[image]) => match types.shape(image)? {
                Shape::Image(image) => Shape::SampledImage(*image),
                _ => return Err(mistyped()),
            },
            (Op::TypeFunction, _) => Shape::Function,
            (op, _) => return Err(lacks(format_args!("type for this `Op{op:?}`"))),
        })
    }

    fn length(&self, id: Word) -> Result<Length> {
        let length = self.module.constant(id)?;
        match (length.integer().map(u32::try_from), &length.kind) {
            (Some(Ok(count @ 1..)), _) => Ok(Length::Fixed(count)),
            (None, &Kind::Global(index)) if length.ty.is_integer() => Ok(Length::Override(index)),
            _ => Err(lacks("arrays of such a length")),
        }
    }

    fn complete(&mut self, id: Word, shape: Shape, mut is_narrow: bool) -> Result<Declared> {
        let (annotations, types) = (self.module.annotations(), &self.module.types);
        let parts = match &shape {
            Shape::Array { element, .. } => std::slice::from_ref(element),
            Shape::Struct(members) => members,
            _ => &[],
        };
        let (mut depth, mut sharing) = (0, None);
        for (index, &part) in (0..).zip(parts) {
            let part = types.get(part)?;
            depth = depth.max(part.depth + 1);
            is_narrow |= part.is_narrow;
            sharing =
                sharing.max(part.sharing).max(self.module.sharing(Decorated(id, Some(index))));
        }
        limits::TYPE_NESTING.check(depth, None)?;
        let value = match &shape {
            Shape::Simple(ty) => Some(ty.clone()),
            Shape::Array { element, length } => {
                types.value(*element).ok().map(|element| WgslType::Array(element.into(), *length))
            }
            Shape::Struct(members) => {
                let member = |(index, &ty)| {
                    Ok(WgslMember::new(self.module.member_name(id, index), types.value(ty)?))
                };
                let mut plain = (0..).zip(members).map(member).collect::<Result<Vec<_>>>()?;
                if plain.is_empty() {
                    plain.push(WgslMember::new("unused", WgslType::U32));
                }
                let members = self.members_at_their_offsets(id, members).unwrap_or(plain);
                Some(
                    self.program.structs.intern(annotations.name_of(id).unwrap_or("Data"), members),
                )
            }
            _ => None,
        };
        Ok(Declared { shape, value, sharing, is_narrow, depth })
    }
}
