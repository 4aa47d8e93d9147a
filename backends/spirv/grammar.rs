//! What the operands mean, for the instructions that this backend writes.

use std::fmt::Debug;

use spirv::*;

use super::binary::{EncodedInstruction, Section};

/// No id is zero, so this stands for a result, or a type, that an instruction does not have.
pub const NO_ID: Word = 0;

/// An instruction with its result apart from its operands.
#[derive(Clone, Copy)]
pub struct DecodedInstruction<'a> {
    pub op: Op,
    pub ty: Word,
    pub id: Word,
    pub operands: &'a [Word],
}

impl<'a> From<EncodedInstruction<'a>> for DecodedInstruction<'a> {
    fn from(EncodedInstruction { op, operands }: EncodedInstruction<'a>) -> Self {
        match (signature(op).0, operands) {
            (Results::Typed, &[ty, id, ref operands @ ..]) => Self { op, ty, id, operands },
            (Results::Untyped, &[id, ref operands @ ..]) => Self { op, ty: NO_ID, id, operands },
            _ => Self { op, ty: NO_ID, id: NO_ID, operands },
        }
    }
}

impl DecodedInstruction<'_> {
    pub fn write_to(self, section: &mut Section) {
        match (self.ty, self.id) {
            (_, NO_ID) => section.emit_list(self.op, [], self.operands),
            (NO_ID, id) => section.emit_list(self.op, [id], self.operands),
            (ty, id) => section.emit_list(self.op, [ty, id], self.operands),
        }
    }

    /// Each operand, and whether it is an id. The labels of a `switch` do not count as ids, and
    /// the instruction must have no text.
    pub fn classified_operands(self) -> impl Iterator<Item = (Word, bool)> {
        use OperandSyntax::*;

        let kinds = signature(self.op).1;
        let is_id = move |position| match (kinds.get(position), kinds.last()) {
            (Some(kind), _) => matches!(kind, Id | ExtendedInstruction | SwitchTargets),
            (None, Some(ExtendedInstruction)) => position > 1,
            (None, last) => !matches!(last, Some(Numbers | SwitchTargets)),
        };
        self.operands.iter().enumerate().map(move |(position, &word)| (word, is_id(position)))
    }
}

/// Which of a result type and a result id an instruction starts with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Results {
    None,
    Untyped,
    Typed,
}

#[derive(Clone, Copy)]
pub enum OperandSyntax {
    Id,
    Number,
    /// Numbers up to the end of the instruction.
    Numbers,
    Text,
    /// An enumerant, with the function that spells it.
    Named(fn(Word) -> String),
    /// A decoration and its argument.
    Decoration,
    /// A mask, with the name of each bit that may be set. Any operands that it announces are ids.
    Mask(&'static [(Word, &'static str)]),
    /// A set of instructions, and one of them.
    ExtendedInstruction,
    /// A selector, a default label, and pairs of a value and a label.
    SwitchTargets,
}

const IMAGE_OPERANDS: OperandSyntax = OperandSyntax::Mask(&[
    (ImageOperands::BIAS.bits(), "Bias"),
    (ImageOperands::LOD.bits(), "Lod"),
    (ImageOperands::GRAD.bits(), "Grad"),
    (ImageOperands::CONST_OFFSET.bits(), "ConstOffset"),
    (ImageOperands::SAMPLE.bits(), "Sample"),
    (ImageOperands::NON_PRIVATE_TEXEL.bits(), "NonPrivateTexel"),
]);

const MEMORY_OPERANDS: OperandSyntax = OperandSyntax::Mask(&[
    (MemoryAccess::VOLATILE.bits(), "Volatile"),
    (MemoryAccess::MAKE_POINTER_AVAILABLE.bits(), "MakePointerAvailable"),
    (MemoryAccess::MAKE_POINTER_VISIBLE.bits(), "MakePointerVisible"),
    (MemoryAccess::NON_PRIVATE_POINTER.bits(), "NonPrivatePointer"),
]);

const MATRIX_SIGNS: OperandSyntax = OperandSyntax::Mask(&[
    (
        CooperativeMatrixOperands::MATRIX_A_SIGNED_COMPONENTS_KHR.bits(),
        "MatrixASignedComponentsKHR",
    ),
    (
        CooperativeMatrixOperands::MATRIX_B_SIGNED_COMPONENTS_KHR.bits(),
        "MatrixBSignedComponentsKHR",
    ),
    (
        CooperativeMatrixOperands::MATRIX_C_SIGNED_COMPONENTS_KHR.bits(),
        "MatrixCSignedComponentsKHR",
    ),
    (
        CooperativeMatrixOperands::MATRIX_RESULT_SIGNED_COMPONENTS_KHR.bits(),
        "MatrixResultSignedComponentsKHR",
    ),
]);

macro_rules! named {
    ($kind:ty) => {
        OperandSyntax::Named(|word| enumerant(<$kind>::from_u32(word), word))
    };
}

pub const GLSL_INSTRUCTION: OperandSyntax = named!(GlslStd450Op);
pub const PRINT_INSTRUCTION: OperandSyntax = named!(NonsemanticDebugprintfOp);

/// A control mask. We give drivers no hints, so it is always empty.
const CONTROL: OperandSyntax = OperandSyntax::Named(|_| "None".to_owned());

const DIMENSION: OperandSyntax =
    OperandSyntax::Named(|word| enumerant(Dim::from_u32(word), word).replacen("Dim", "", 1));

pub fn enumerant(known: Option<impl Debug>, word: Word) -> String {
    known.map_or_else(|| word.to_string(), |known| format!("{known:?}"))
}

/// A decoration's name, and what its argument is if it has one.
pub fn decoration(word: Word) -> (String, OperandSyntax) {
    let known = Decoration::from_u32(word);
    let argument =
        if known == Some(Decoration::BuiltIn) { named!(BuiltIn) } else { OperandSyntax::Number };
    (enumerant(known, word), argument)
}

/// An instruction's results, and its operands up to the last one that is not an id.
pub fn signature(op: Op) -> (Results, &'static [OperandSyntax]) {
    use OperandSyntax::{Id, Number, Numbers, Text};
    use Results::{None, Typed, Untyped};

    match op {
        Op::Capability => (None, &[named!(Capability)]),
        Op::Extension => (None, &[Text]),
        Op::ExtInstImport => (Untyped, &[Text]),
        Op::MemoryModel => (None, &[named!(AddressingModel), named!(MemoryModel)]),
        Op::EntryPoint => (None, &[named!(ExecutionModel), Id, Text]),
        Op::ExecutionMode => (None, &[Id, named!(ExecutionMode), Numbers]),
        Op::String => (Untyped, &[Text]),
        Op::Source => (None, &[named!(SourceLanguage), Number, Id, Text]),
        Op::SourceContinued => (None, &[Text]),
        Op::Line => (None, &[Id, Numbers]),
        Op::Name => (None, &[Id, Text]),
        Op::MemberName => (None, &[Id, Number, Text]),
        Op::Decorate => (None, &[Id, OperandSyntax::Decoration]),
        Op::MemberDecorate => (None, &[Id, Number, OperandSyntax::Decoration]),

        Op::TypeInt | Op::TypeFloat => (Untyped, &[Numbers]),
        Op::TypeVector | Op::TypeMatrix => (Untyped, &[Id, Number]),
        Op::TypePointer => (Untyped, &[named!(StorageClass)]),
        Op::TypeImage => {
            (Untyped, &[Id, DIMENSION, Number, Number, Number, Number, named!(ImageFormat)])
        }
        _ if op.is_type() => (Untyped, &[]),

        Op::Constant | Op::SpecConstant => (Typed, &[Numbers]),
        Op::Variable => (Typed, &[named!(StorageClass)]),
        Op::Load => (Typed, &[Id, MEMORY_OPERANDS]),
        Op::Store => (None, &[Id, Id, MEMORY_OPERANDS]),
        Op::Function => (Typed, &[CONTROL]),
        Op::ExtInst => (Typed, &[OperandSyntax::ExtendedInstruction]),
        Op::CooperativeMatrixLoadKHR => (Typed, &[Id, Id, Id, MEMORY_OPERANDS]),
        Op::CooperativeMatrixStoreKHR => (None, &[Id, Id, Id, Id, MEMORY_OPERANDS]),
        Op::CooperativeMatrixMulAddKHR => (Typed, &[Id, Id, Id, MATRIX_SIGNS]),
        Op::ArrayLength | Op::CompositeExtract => (Typed, &[Id, Numbers]),
        Op::SDot | Op::UDot => (Typed, &[Id, Id, named!(PackedVectorFormat)]),
        Op::VectorShuffle | Op::CompositeInsert => (Typed, &[Id, Id, Numbers]),

        Op::ImageSampleImplicitLod
        | Op::ImageSampleExplicitLod
        | Op::ImageFetch
        | Op::ImageRead => (Typed, &[Id, Id, IMAGE_OPERANDS]),
        Op::ImageSampleDrefImplicitLod
        | Op::ImageSampleDrefExplicitLod
        | Op::ImageGather
        | Op::ImageDrefGather => (Typed, &[Id, Id, Id, IMAGE_OPERANDS]),
        Op::ImageWrite => (None, &[Id, Id, Id, IMAGE_OPERANDS]),
        _ if is_group_arithmetic(op) => (Typed, &[Id, named!(GroupOperation)]),

        Op::Label => (Untyped, &[]),
        Op::SelectionMerge => (None, &[Id, CONTROL]),
        Op::LoopMerge => (None, &[Id, Id, CONTROL]),
        Op::Switch => (None, &[OperandSyntax::SwitchTargets]),
        Op::Branch
        | Op::BranchConditional
        | Op::Return
        | Op::ReturnValue
        | Op::Kill
        | Op::DemoteToHelperInvocation
        | Op::Unreachable
        | Op::FunctionEnd
        | Op::AtomicStore
        | Op::RayQueryInitializeKHR
        | Op::RayQueryConfirmIntersectionKHR
        | Op::RayQueryGenerateIntersectionKHR
        | Op::SetMeshOutputsEXT
        | Op::EmitMeshTasksEXT
        | Op::ControlBarrier => (None, &[]),

        _ => (Typed, &[]),
    }
}

fn is_group_arithmetic(op: Op) -> bool {
    (Op::GroupNonUniformIAdd..=Op::GroupNonUniformLogicalXor).contains(&op)
}
