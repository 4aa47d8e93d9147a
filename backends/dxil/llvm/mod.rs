//! Writes LLVM 3.7 bitcode: as much of it as a module with one function body needs.
//!
//! A module is filled in any order, and [`LlvmModule::write`] then lays it out. Bitcode numbers all
//! values in one sequence: variables, functions, constants, and then the results of instructions.

mod code;
mod stream;
mod write;

use foldhash::fast::RandomState;
use indexmap::IndexSet;
use smallvec::SmallVec;

pub use self::code::{BinaryCode, CastCode, CompareCode, LlvmBody, UpdateCode};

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
    Struct(String, SmallVec<[TypeRef; 5]>),
    /// The result, then the parameters.
    Function(SmallVec<[TypeRef; 12]>),
}

/// A value, by its place among those of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ValueRef {
    Variable(u32),
    Function(u32),
    Constant(u32),
    Result(u32),
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub enum LlvmConstant {
    Undefined,
    /// All bits are zero.
    Null,
    Integer(i64),
    /// Its bits.
    Float(u64),
    /// A structure or an array of other constants.
    Aggregate(SmallVec<[ValueRef; 4]>),
    /// The bits of each scalar of an array.
    Data(Vec<u64>),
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

struct LlvmFunction {
    name: String,
    ty: TypeRef,
    /// `None` for the function that has the body.
    promise: Option<Promise>,
}

/// A handle to metadata. `None` in its place is LLVM's `null`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MetadataRef(u32);

#[derive(Debug, PartialEq, Eq, Hash)]
enum Metadata<'a> {
    Text(&'a str),
    Value(TypeRef, ValueRef),
    Node(SmallVec<[Option<MetadataRef>; 11]>),
}

#[derive(Default)]
pub struct LlvmModule<'a> {
    pub triple: &'a str,
    pub data_layout: &'a str,
    /// Each comes after its parts.
    types: IndexSet<LlvmType, RandomState>,
    variables: Vec<LlvmVariable>,
    functions: Vec<LlvmFunction>,
    constants: IndexSet<(TypeRef, LlvmConstant), RandomState>,
    metadata: IndexSet<Metadata<'a>, RandomState>,
    named_metadata: Vec<(&'a str, MetadataRef)>,
    /// The kind and the node of the metadata that marked instructions have.
    pub mark: Option<(&'a str, MetadataRef)>,
    pub body: LlvmBody,
}

impl<'a> LlvmModule<'a> {
    pub fn new(triple: &'a str, data_layout: &'a str, instructions: usize) -> Self {
        let hasher = RandomState::default();
        Self {
            triple,
            data_layout,
            types: IndexSet::with_capacity_and_hasher(48, hasher.clone()),
            constants: IndexSet::with_capacity_and_hasher(56, hasher.clone()),
            metadata: IndexSet::with_capacity_and_hasher(56, hasher),
            body: LlvmBody::with_capacity(instructions),
            ..Self::default()
        }
    }

    pub fn ty(&mut self, ty: LlvmType) -> TypeRef {
        TypeRef(self.types.insert_full(ty).0 as u32)
    }

    pub fn constant(&mut self, ty: TypeRef, constant: LlvmConstant) -> ValueRef {
        let constant = match constant {
            LlvmConstant::Integer(0) | LlvmConstant::Float(0) => LlvmConstant::Null,
            other => other,
        };
        ValueRef::Constant(self.constants.insert_full((ty, constant)).0 as u32)
    }

    pub fn variable(&mut self, variable: LlvmVariable) -> ValueRef {
        self.variables.push(variable);
        ValueRef::Variable(self.variables.len() as u32 - 1)
    }

    pub fn declare(&mut self, name: String, ty: TypeRef, promise: Promise) -> ValueRef {
        self.function(LlvmFunction { name, ty, promise: Some(promise) })
    }

    /// The function that has the body.
    pub fn define(&mut self, name: String, ty: TypeRef) -> ValueRef {
        self.function(LlvmFunction { name, ty, promise: None })
    }

    fn function(&mut self, function: LlvmFunction) -> ValueRef {
        self.functions.push(function);
        ValueRef::Function(self.functions.len() as u32 - 1)
    }

    pub fn text_metadata(&mut self, text: &'a str) -> MetadataRef {
        self.add_metadata(Metadata::Text(text))
    }

    pub fn value_metadata(&mut self, ty: TypeRef, value: ValueRef) -> MetadataRef {
        self.add_metadata(Metadata::Value(ty, value))
    }

    pub fn node(&mut self, parts: &[Option<MetadataRef>]) -> MetadataRef {
        self.add_metadata(Metadata::Node(parts.into()))
    }

    pub fn name_metadata(&mut self, name: &'a str, node: MetadataRef) {
        self.named_metadata.push((name, node));
    }

    fn add_metadata(&mut self, metadata: Metadata<'a>) -> MetadataRef {
        MetadataRef(self.metadata.insert_full(metadata).0 as u32)
    }
}
