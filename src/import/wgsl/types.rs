//! WGSL's types.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use foldhash::HashMap;

use crate::types::{Access, AddressSpace, Scalar, Texture};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum WgslType {
    Void,
    Scalar(Scalar),
    Vector(u32, Scalar),
    Matrix { columns: u32, rows: u32, scalar: Scalar },
    Atomic(Scalar),
    Array(Rc<WgslType>, Length),
    BindingArray(Rc<WgslType>, Length),
    Struct(Rc<WgslStruct>),
    Pointer(AddressSpace, Rc<WgslType>, Access),
    Texture(Texture),
    Sampler { compares: bool },
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Length {
    Fixed(u32),
    /// The index of the override among the program's globals.
    Override(usize),
    Runtime,
}

/// Structures are interned, so the index tells them apart.
pub struct WgslStruct {
    pub index: usize,
    pub name: String,
    pub members: Vec<WgslMember>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct WgslMember {
    pub name: String,
    pub ty: WgslType,
    /// Each is followed by a space.
    pub attributes: String,
}

impl WgslMember {
    pub fn new(name: impl Into<String>, ty: WgslType) -> Self {
        Self { name: name.into(), ty, attributes: String::new() }
    }
}

impl PartialEq for WgslStruct {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Eq for WgslStruct {}

impl Hash for WgslStruct {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

#[derive(Default)]
pub struct Structs(HashMap<(String, Vec<WgslMember>), Rc<WgslStruct>>);

impl Structs {
    pub fn intern(&mut self, name: &str, members: Vec<WgslMember>) -> WgslType {
        let index = self.0.len();
        let entry = self.0.entry((name.to_owned(), members));
        let (name, members) = entry.key().clone();
        WgslType::Struct(Rc::clone(
            entry.or_insert_with(|| Rc::new(WgslStruct { index, name, members })),
        ))
    }
}

impl WgslType {
    pub const BOOL: Self = Self::Scalar(Scalar::Bool);
    pub const U32: Self = Self::Scalar(Scalar::U32);
    pub const F32: Self = Self::Scalar(Scalar::F32);

    /// A scalar if the width is 1.
    pub fn vector(width: u32, scalar: Scalar) -> Self {
        if width == 1 { Self::Scalar(scalar) } else { Self::Vector(width, scalar) }
    }

    /// The type of the components of a scalar, vector or matrix.
    pub fn scalar(&self) -> Option<Scalar> {
        match *self {
            Self::Scalar(scalar) | Self::Vector(_, scalar) | Self::Matrix { scalar, .. } => {
                Some(scalar)
            }
            _ => None,
        }
    }

    pub fn is_integer(&self) -> bool {
        self.scalar().is_some_and(Scalar::is_integer)
    }

    pub fn is_scalar_or_vector(&self) -> bool {
        matches!(self, Self::Scalar(_) | Self::Vector(..))
    }

    /// The components of a vector, and 1 for any other type.
    pub fn width(&self) -> u32 {
        if let Self::Vector(width, _) = *self { width } else { 1 }
    }

    pub fn with_scalar(&self, scalar: Scalar) -> Self {
        match *self {
            Self::Matrix { columns, rows, .. } => Self::Matrix { columns, rows, scalar },
            _ => Self::vector(self.width(), scalar),
        }
    }

    /// The type of a vector's components, a matrix's columns or an array's elements.
    pub fn element(&self) -> Option<Self> {
        match self {
            &Self::Vector(_, scalar) => Some(Self::Scalar(scalar)),
            &Self::Matrix { rows, scalar, .. } => Some(Self::Vector(rows, scalar)),
            Self::Array(element, _) | Self::BindingArray(element, _) => Some((**element).clone()),
            _ => None,
        }
    }

    /// How many elements or members it has, if that is fixed.
    pub fn count(&self) -> Option<u32> {
        match self {
            Self::Vector(count, _)
            | Self::Matrix { columns: count, .. }
            | Self::Array(_, Length::Fixed(count))
            | Self::BindingArray(_, Length::Fixed(count)) => Some(*count),
            Self::Struct(structure) => Some(structure.members.len() as u32),
            _ => None,
        }
    }

    /// The type of the element or member at `index`.
    pub fn part(&self, index: u32) -> Option<Self> {
        match self {
            Self::Struct(structure) => Some(structure.members.get(index as usize)?.ty.clone()),
            _ if self.count().is_some_and(|count| index >= count) => None,
            _ => self.element(),
        }
    }

    pub fn transposed(&self) -> Self {
        match *self {
            Self::Matrix { columns, rows, scalar } => {
                Self::Matrix { columns: rows, rows: columns, scalar }
            }
            _ => self.clone(),
        }
    }
}
