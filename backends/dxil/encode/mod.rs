//! Turns a program into an LLVM module, and that into bitcode.

mod code;
mod metadata;

use std::borrow::Cow;

use smallvec::{SmallVec, smallvec};

use super::flags::ShaderFlags;
use super::llvm::{LlvmConstant, LlvmModule, LlvmType, TypeRef, ValueRef};
use super::operations::{Opcode, ResultStructure};
use super::program::DxilProgram;
use super::scalars::Primitive;

const TRIPLE: &str = "dxil-ms-dx";
/// Without 16-bit types, and with them.
const DATA_LAYOUTS: [&str; 2] = [
    "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64",
    "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64",
];

pub fn bitcode(program: &DxilProgram, flags: ShaderFlags) -> Vec<u8> {
    let layout = DATA_LAYOUTS[usize::from(flags.contains(ShaderFlags::NATIVE_LOW_PRECISION))];
    let mut encoder = Encoder {
        program,
        module: LlvmModule::new(TRIPLE, layout, program.routine.value_count()),
        primitives: [None; _],
        callees: Vec::with_capacity(16),
        values: vec![None; program.routine.value_count()],
        arrays: Vec::new(),
    };
    let void = encoder.primitive(Primitive::Void);
    let signature = encoder.module.ty(LlvmType::Function(smallvec![void]));
    let entry_point = encoder.module.define(program.name, signature);
    encoder.code();
    encoder.metadata((signature, entry_point), flags);
    encoder.module.write()
}

/// A value with its type.
type TypedRef = (TypeRef, ValueRef);

/// The function of an operation, and the opcode that it takes first.
#[derive(Clone, Copy)]
struct DxilCallee {
    function: TypedRef,
    opcode: ValueRef,
}

struct Encoder<'a> {
    program: &'a DxilProgram<'a>,
    module: LlvmModule<'a>,
    primitives: [Option<TypeRef>; Primitive::Opaque as usize + 1],
    /// By opcode and overload. There are few enough to search.
    callees: Vec<((Opcode, Primitive), DxilCallee)>,
    /// By value of the routine.
    values: Vec<Option<ValueRef>>,
    /// By array of the program: a pointer to it, with the type of the array.
    arrays: Vec<Option<TypedRef>>,
}

impl Encoder<'_> {
    #[inline]
    fn primitive(&mut self, primitive: Primitive) -> TypeRef {
        self.primitives[primitive as usize].unwrap_or_else(|| self.add_primitive(primitive))
    }

    /// The only opaque values that are passed to an operation are handles.
    fn add_primitive(&mut self, primitive: Primitive) -> TypeRef {
        use Primitive::*;
        let ty = match primitive {
            Void => LlvmType::Void,
            I1 | I8 | I16 | I32 | I64 => LlvmType::Integer(primitive.bits()),
            F16 => LlvmType::Half,
            F32 => LlvmType::Float,
            F64 => LlvmType::Double,
            Opaque => {
                let byte = self.primitive(I8);
                let pointer = self.pointer(byte);
                LlvmType::Struct("dx.types.Handle".into(), smallvec![pointer])
            }
        };
        *self.primitives[primitive as usize].insert(self.module.ty(ty))
    }

    fn pointer(&mut self, to: TypeRef) -> TypeRef {
        self.module.ty(LlvmType::Pointer { to, space: 0 })
    }

    fn structure(&mut self, name: Cow<'static, str>, members: &[Primitive]) -> TypeRef {
        let members = members.iter().map(|&member| self.primitive(member)).collect();
        self.module.ty(LlvmType::Struct(name, members))
    }

    fn integer(&mut self, primitive: Primitive, value: i64) -> TypedRef {
        let ty = self.primitive(primitive);
        (ty, self.module.constants.add(ty, LlvmConstant::Integer(value)))
    }

    fn word(&mut self, value: u32) -> TypedRef {
        self.integer(Primitive::I32, (value as i32).into())
    }

    /// `parameters` adds the types of those after the opcode.
    #[inline]
    fn callee(
        &mut self,
        operation: (Opcode, Primitive),
        result: Primitive,
        parameters: &dyn Fn(&mut Self, &mut SmallVec<[TypeRef; 12]>),
    ) -> DxilCallee {
        match self.callees.iter().find(|(known, _)| *known == operation) {
            Some(&(_, callee)) => callee,
            None => self.add_callee(operation, result, parameters),
        }
    }

    fn add_callee(
        &mut self,
        (opcode, overload): (Opcode, Primitive),
        result: Primitive,
        parameters: &dyn Fn(&mut Self, &mut SmallVec<[TypeRef; 12]>),
    ) -> DxilCallee {
        let ((class, promise, results), (word, number)) =
            (opcode.class(), self.word(opcode as u32));
        // The opcodes of a class share a function for each overload.
        let shared = self.callees.iter().find(|((other, its_overload), _)| {
            *its_overload == overload && other.class().0 == class
        });
        let function = shared.map(|(_, callee)| callee.function).unwrap_or_else(|| {
            let result = match results {
                Some(results) => self.results(results, overload),
                None => self.primitive(result),
            };
            let mut signature = smallvec![result, word];
            parameters(self, &mut signature);
            let ty = self.module.ty(LlvmType::Function(signature));
            let name = match overload {
                Primitive::Void => ["dx.op.", class, "", ""],
                _ => ["dx.op.", class, ".", overload.into_str()],
            };
            (ty, self.module.declare(name, ty, promise))
        });
        let callee = DxilCallee { function, opcode: number };
        self.callees.push(((opcode, overload), callee));
        callee
    }

    fn results(&mut self, results: ResultStructure, overload: Primitive) -> TypeRef {
        use Primitive::I32;
        let overloaded = |name: &str| [name, overload.into_str()].concat().into();
        let (name, members): (_, &[_]) = match results {
            ResultStructure::Handle => return self.primitive(Primitive::Opaque),
            ResultStructure::Resource => {
                (overloaded("dx.types.ResRet."), &[overload, overload, overload, overload, I32])
            }
            ResultStructure::ConstantRow => (overloaded("dx.types.CBufRet."), &[overload; 4]),
            ResultStructure::Dimensions => ("dx.types.Dimensions".into(), &[I32; 4]),
            ResultStructure::Ballot => ("dx.types.fouri32".into(), &[I32; 4]),
            ResultStructure::SplitDouble => ("dx.types.splitdouble".into(), &[I32; 2]),
        };
        self.structure(name, members)
    }
}
