//! Writes LLVM 3.7 bitcode: as much of it as a module with one function body needs.
//!
//! A module is filled in any order, and [`LlvmModule::write`] then lays it out. Bitcode numbers all
//! values in one sequence: variables, functions, constants, and then the results of instructions.

mod code;
mod constants;
mod metadata;
mod stream;
mod write;

use std::borrow::Cow;
use std::hash::Hash;
use std::mem::discriminant;

use smallvec::SmallVec;

pub use self::code::{BinaryCode, CastCode, CompareCode, LlvmBody, UpdateCode};
pub use self::constants::{LlvmComposite, LlvmConstant, LlvmConstants};
pub use self::metadata::{LlvmMetadata, MetadataRef};
use crate::base::Finder;

/// A handle to an [`LlvmType`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TypeRef(u32);

#[derive(Debug, PartialEq, Eq, Hash)]
pub enum LlvmType {
    Void,
    Half,
    Float,
    Double,
    Integer(u32),
    Pointer {
        to: TypeRef,
        space: u32,
    },
    Array(u32, TypeRef),
    Vector(u32, TypeRef),
    /// No other may have its name.
    Struct(Cow<'static, str>, SmallVec<[TypeRef; 5]>),
    /// The result, then the parameters.
    Function(SmallVec<[TypeRef; 12]>),
}

/// A value, by its place among those of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ValueRef {
    kind: ValueKind,
    index: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ValueKind {
    Variable,
    Function,
    Constant,
    Result,
}

impl ValueRef {
    fn new(kind: ValueKind, index: usize) -> Self {
        Self { kind, index: index as u32 }
    }
}

/// By kind, the number of its first value.
#[derive(Clone, Copy)]
struct ValueNumbering([u32; 4]);

impl ValueNumbering {
    fn of(&self, value: ValueRef) -> u32 {
        self.0[value.kind as usize] + value.index
    }
}

pub struct LlvmVariable {
    pub name: String,
    pub ty: TypeRef,
    pub space: u32,
    pub align: u32,
    /// A constant is private to the module, and any other variable is external.
    pub is_constant: bool,
    pub initializer: ValueRef,
}

/// What a function promises, besides never to unwind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promise {
    Nothing,
    ReadsNothing,
    OnlyReads,
    NotDuplicated,
}

struct LlvmFunction<'a> {
    /// In pieces.
    name: [&'a str; 4],
    ty: TypeRef,
    /// `None` for the function that has the body.
    promise: Option<Promise>,
}

pub struct LlvmModule<'a> {
    triple: &'a str,
    data_layout: &'a str,
    /// Each comes after its parts.
    types: Vec<LlvmType>,
    type_finder: Finder,
    variables: Vec<LlvmVariable>,
    functions: Vec<LlvmFunction<'a>>,
    pub constants: LlvmConstants,
    pub metadata: LlvmMetadata<'a>,
    pub body: LlvmBody,
}

impl<'a> LlvmModule<'a> {
    pub fn new(triple: &'a str, data_layout: &'a str, instructions: usize) -> Self {
        Self {
            triple,
            data_layout,
            types: Vec::with_capacity(16),
            type_finder: Finder::default(),
            variables: Vec::new(),
            functions: Vec::with_capacity(12),
            constants: LlvmConstants::with_capacity(56),
            metadata: LlvmMetadata::with_capacity(40),
            body: LlvmBody::with_capacity(instructions),
        }
    }

    pub fn ty(&mut self, ty: LlvmType) -> TypeRef {
        TypeRef(intern(&mut self.types, &mut self.type_finder, ty))
    }

    pub fn variable(&mut self, variable: LlvmVariable) -> ValueRef {
        self.variables.push(variable);
        ValueRef::new(ValueKind::Variable, self.variables.len() - 1)
    }

    /// Its name comes in pieces.
    pub fn declare(&mut self, name: [&'a str; 4], ty: TypeRef, promise: Promise) -> ValueRef {
        self.function(LlvmFunction { name, ty, promise: Some(promise) })
    }

    /// The function that has the body.
    pub fn define(&mut self, name: &'a str, ty: TypeRef) -> ValueRef {
        self.function(LlvmFunction { name: [name, "", "", ""], ty, promise: None })
    }

    fn function(&mut self, function: LlvmFunction<'a>) -> ValueRef {
        self.functions.push(function);
        ValueRef::new(ValueKind::Function, self.functions.len() - 1)
    }
}

/// The place of `item` among `items`, to which it is added if it is new.
fn intern<T: Hash + Eq>(items: &mut Vec<T>, finder: &mut Finder, item: T) -> u32 {
    // Most items differ in their variant, which is so quick to compare that few modules need a table.
    let variant = discriminant(&item);
    let known = match items.len() {
        ..64 => items.iter().position(|other| discriminant(other) == variant && *other == item),
        count => finder.find(&item, count, |position| &items[position]),
    };
    known.unwrap_or_else(|| {
        items.push(item);
        items.len() - 1
    }) as u32
}
