//! Turns a program into an LLVM module, and that into bitcode.

mod code;
mod metadata;

use foldhash::HashMap;
use smallvec::{SmallVec, smallvec};

use super::llvm::{LlvmConstant, LlvmModule, LlvmType, TypeRef, ValueRef};
use super::operations::{Opcode, ResultStructure};
use super::program::DxilProgram;
use super::requirements::ShaderFlags;
use crate::backends::dxil::scalars::Primitive;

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
        callees: HashMap::default(),
        functions: Vec::new(),
        values: vec![None; program.routine.value_count()],
        arrays: Vec::new(),
    };
    let void = encoder.primitive(Primitive::Void);
    let signature = encoder.module.ty(LlvmType::Function(smallvec![void]));
    let entry_point = encoder.module.define(program.name.to_owned(), signature);
    encoder.code();
    encoder.metadata((signature, entry_point), flags);
    encoder.module.write()
}

/// A value with its type.
type TypedRef = (TypeRef, ValueRef);

struct Encoder<'a> {
    program: &'a DxilProgram<'a>,
    module: LlvmModule<'a>,
    primitives: [Option<TypeRef>; Primitive::Opaque as usize + 1],
    /// For an opcode and its overload: the function, and the opcode as a constant.
    callees: HashMap<(Opcode, Primitive), (TypedRef, ValueRef)>,
    /// Each with its class and overload. Several opcodes may share one.
    functions: Vec<((&'static str, Primitive), TypedRef)>,
    /// By value of the routine.
    values: Vec<Option<ValueRef>>,
    /// By array of the program: a pointer to it, with the type of the array.
    arrays: Vec<Option<TypedRef>>,
}

impl Encoder<'_> {
    /// The only opaque values that are passed to an operation are handles.
    fn primitive(&mut self, primitive: Primitive) -> TypeRef {
        use Primitive::*;
        if let Some(known) = self.primitives[primitive as usize] {
            return known;
        }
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

    fn structure(&mut self, name: String, members: &[Primitive]) -> TypeRef {
        let members = members.iter().map(|&member| self.primitive(member)).collect();
        self.module.ty(LlvmType::Struct(name, members))
    }

    fn integer(&mut self, primitive: Primitive, value: i64) -> TypedRef {
        let ty = self.primitive(primitive);
        (ty, self.module.constant(ty, LlvmConstant::Integer(value)))
    }

    fn word(&mut self, value: u32) -> TypedRef {
        self.integer(Primitive::I32, (value as i32).into())
    }

    /// The function of an operation, and the opcode that it takes before the `parameters`.
    fn callee(
        &mut self,
        (opcode, overload): (Opcode, Primitive),
        result: Primitive,
        parameters: impl FnOnce(&mut Self) -> SmallVec<[TypeRef; 12]>,
    ) -> (TypedRef, ValueRef) {
        if let Some(&known) = self.callees.get(&(opcode, overload)) {
            return known;
        }
        let ((class, promise, results), (word, number)) =
            (opcode.class(), self.word(opcode as u32));
        let declared = self.functions.iter().find(|(key, _)| *key == (class, overload));
        let function = declared.map(|&(_, function)| function).unwrap_or_else(|| {
            let result = match results {
                Some(results) => self.results(results, overload),
                None => self.primitive(result),
            };
            let mut signature = parameters(self);
            signature.insert_from_slice(0, &[result, word]);
            let ty = self.module.ty(LlvmType::Function(signature));
            let name = match overload {
                Primitive::Void => ["dx.op.", class].concat(),
                _ => ["dx.op.", class, ".", overload.into_str()].concat(),
            };
            let function = (ty, self.module.declare(name, ty, promise));
            self.functions.push(((class, overload), function));
            function
        });
        self.callees.insert((opcode, overload), (function, number));
        (function, number)
    }

    fn results(&mut self, results: ResultStructure, overload: Primitive) -> TypeRef {
        use Primitive::I32;
        let (name, suffix, members): (_, _, &[_]) = match results {
            ResultStructure::Handle => return self.primitive(Primitive::Opaque),
            ResultStructure::Resource => {
                ("ResRet.", overload.into_str(), &[overload, overload, overload, overload, I32])
            }
            ResultStructure::ConstantRow => ("CBufRet.", overload.into_str(), &[overload; 4]),
            ResultStructure::Dimensions => ("Dimensions", "", &[I32; 4]),
            ResultStructure::Ballot => ("fouri32", "", &[I32; 4]),
            ResultStructure::SplitDouble => ("splitdouble", "", &[I32; 2]),
        };
        self.structure(["dx.types.", name, suffix].concat(), members)
    }
}
