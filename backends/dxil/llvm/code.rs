//! The instructions of a function.
//!
//! An instruction names a value by how far back it lies, which is not known until the module has all
//! its constants. So the records wait here, with their values still as handles.

use super::stream::{Bitstream, signed};
use super::{TypeRef, ValueKind, ValueNumbering, ValueRef};

const BLOCK_COUNT: u32 = 1;
const BINARY: u32 = 2;
const CAST: u32 = 3;
const RETURN: u32 = 10;
const BRANCH: u32 = 11;
const SWITCH: u32 = 12;
const PHI: u32 = 16;
const ALLOCATE: u32 = 19;
const LOAD: u32 = 20;
const EXTRACT: u32 = 26;
const COMPARE: u32 = 28;
const SELECT: u32 = 29;
const CALL: u32 = 34;
const ATOMIC_UPDATE: u32 = 38;
const ELEMENT_POINTER: u32 = 43;
const STORE: u32 = 44;
const COMPARE_EXCHANGE: u32 = 46;

const NO: RecordField = RecordField::Literal(0);
const YES: RecordField = RecordField::Literal(1);
const SEQUENTIALLY_CONSISTENT: RecordField = RecordField::Literal(6);
const ACROSS_THREADS: RecordField = YES;
const CALL_NAMES_TYPE: u32 = 1 << 15;
const ALLOCATION_NAMES_TYPE: u32 = 1 << 6;

/// Floats share the codes of signed integers.
#[derive(Clone, Copy)]
pub enum BinaryCode {
    Add,
    Sub,
    Mul,
    UDiv,
    SDiv,
    URem,
    SRem,
    Shl,
    LShr,
    AShr,
    And,
    Or,
    Xor,
}

#[derive(Clone, Copy)]
pub enum CastCode {
    Trunc,
    ZExt,
    SExt,
    FpToUi,
    FpToSi,
    UiToFp,
    SiToFp,
    FpTrunc,
    FpExt,
    Bitcast = 11,
}

#[derive(Clone, Copy)]
pub enum CompareCode {
    OrderedEq = 1,
    OrderedLt = 4,
    OrderedLe = 5,
    UnorderedNe = 14,
    Eq = 32,
    Ne = 33,
    ULt = 36,
    ULe = 37,
    SLt = 40,
    SLe = 41,
}

/// Of `atomicrmw`.
#[derive(Clone, Copy)]
pub enum UpdateCode {
    Exchange = 0,
    Add = 1,
    And = 3,
    Or = 5,
    Xor = 6,
    Max = 7,
    Min = 8,
    UMax = 9,
    UMin = 10,
}

#[derive(Clone, Copy)]
enum RecordField {
    Literal(u32),
    Absolute(ValueRef),
    Relative(ValueRef),
    /// Relative, to a value that may come later.
    Signed(ValueRef),
}

use RecordField::*;

struct PendingRecord {
    code: u32,
    /// Its fields lie between the end of the record before and this.
    end: u32,
    has_result: bool,
}

#[derive(Default)]
pub struct LlvmBody {
    records: Vec<PendingRecord>,
    fields: Vec<RecordField>,
    results: u32,
    blocks: u32,
    /// By their places among the records.
    pub(super) marked: Vec<u32>,
}

/// Where a phi's value for one predecessor is to go.
#[derive(Clone, Copy)]
pub struct PhiOperand(usize);

impl LlvmBody {
    pub(super) fn with_capacity(instructions: usize) -> Self {
        let (records, fields) =
            (Vec::with_capacity(instructions), Vec::with_capacity(5 * instructions));
        Self { records, fields, ..Self::default() }
    }

    pub fn binary(&mut self, code: BinaryCode, left: ValueRef, right: ValueRef) -> ValueRef {
        self.result(BINARY, [Relative(left), Relative(right), Literal(code as u32)])
    }

    pub fn compare(&mut self, code: CompareCode, left: ValueRef, right: ValueRef) -> ValueRef {
        self.result(COMPARE, [Relative(left), Relative(right), Literal(code as u32)])
    }

    pub fn cast(&mut self, code: CastCode, value: ValueRef, ty: TypeRef) -> ValueRef {
        self.result(CAST, [Relative(value), Literal(ty.0), Literal(code as u32)])
    }

    pub fn select(&mut self, condition: ValueRef, chosen: ValueRef, other: ValueRef) -> ValueRef {
        self.result(SELECT, [chosen, other, condition].map(Relative))
    }

    pub fn extract(&mut self, aggregate: ValueRef, index: u32) -> ValueRef {
        self.result(EXTRACT, [Relative(aggregate), Literal(index)])
    }

    /// Each operand must be given to [`Self::set_phi_operand`].
    pub fn phi<I: Iterator<Item = u32>>(
        &mut self,
        ty: TypeRef,
        predecessors: I,
    ) -> (ValueRef, impl Iterator<Item = PhiOperand> + use<I>) {
        let first = self.fields.len() + 1;
        let incoming = predecessors.flat_map(|block| [NO, Literal(block)]);
        let result = self.result(PHI, [Literal(ty.0)].into_iter().chain(incoming));
        (result, (first..self.fields.len()).step_by(2).map(PhiOperand))
    }

    pub fn set_phi_operand(&mut self, operand: PhiOperand, value: ValueRef) {
        self.fields[operand.0] = Signed(value);
    }

    /// The result means nothing unless the function `returns` one.
    pub fn call(
        &mut self,
        (ty, callee): (TypeRef, ValueRef),
        arguments: &[ValueRef],
        returns: bool,
    ) -> ValueRef {
        self.fields.extend([NO, Literal(CALL_NAMES_TYPE), Literal(ty.0), Relative(callee)]);
        self.record(CALL, arguments.iter().copied().map(Relative), returns)
    }

    /// Gives the last instruction the module's mark.
    pub fn mark(&mut self) {
        self.marked.push(self.records.len() as u32 - 1);
    }

    /// Memory for a `ty`. `one` is a constant, with its type.
    pub fn allocate(&mut self, ty: TypeRef, one: (TypeRef, ValueRef), align: u32) -> ValueRef {
        let flags = Literal(encode_alignment(align) | ALLOCATION_NAMES_TYPE);
        self.result(ALLOCATE, [Literal(ty.0), Literal(one.0.0), Absolute(one.1), flags])
    }

    /// `getelementptr inbounds`, from a pointer to a `ty` and two indices.
    pub fn element_pointer(&mut self, ty: TypeRef, operands: [ValueRef; 3]) -> ValueRef {
        self.fields.extend([YES, Literal(ty.0)]);
        self.result(ELEMENT_POINTER, operands.map(Relative))
    }

    pub fn load(&mut self, pointer: ValueRef, ty: TypeRef, align: u32) -> ValueRef {
        self.result(LOAD, [Relative(pointer), Literal(ty.0), Literal(encode_alignment(align)), NO])
    }

    pub fn store(&mut self, pointer: ValueRef, value: ValueRef, align: u32) {
        let fields = [Relative(pointer), Relative(value), Literal(encode_alignment(align)), NO];
        self.record(STORE, fields, false);
    }

    pub fn atomic(&mut self, code: UpdateCode, pointer: ValueRef, value: ValueRef) -> ValueRef {
        let (pointer, value, code) = (Relative(pointer), Relative(value), Literal(code as u32));
        self.result(
            ATOMIC_UPDATE,
            [pointer, value, code, NO, SEQUENTIALLY_CONSISTENT, ACROSS_THREADS],
        )
    }

    /// From a pointer, the expected value and the new one. The first result is the old value.
    pub fn compare_exchange(&mut self, operands: [ValueRef; 3]) -> ValueRef {
        let ordering = [NO, SEQUENTIALLY_CONSISTENT, ACROSS_THREADS, SEQUENTIALLY_CONSISTENT, NO];
        self.result(COMPARE_EXCHANGE, operands.map(Relative).into_iter().chain(ordering))
    }

    pub fn return_void(&mut self) {
        self.end_block(RETURN, []);
    }

    pub fn jump(&mut self, block: u32) {
        self.end_block(BRANCH, [Literal(block)]);
    }

    pub fn branch(&mut self, condition: ValueRef, chosen: u32, other: u32) {
        self.end_block(BRANCH, [Literal(chosen), Literal(other), Relative(condition)]);
    }

    pub fn switch(
        &mut self,
        (ty, selector): (TypeRef, ValueRef),
        default: u32,
        cases: impl IntoIterator<Item = (ValueRef, u32)>,
    ) {
        let head = [Literal(ty.0), Relative(selector), Literal(default)];
        let cases = cases.into_iter().flat_map(|(value, block)| [Absolute(value), Literal(block)]);
        self.end_block(SWITCH, head.into_iter().chain(cases));
    }

    fn end_block(&mut self, code: u32, fields: impl IntoIterator<Item = RecordField>) {
        self.record(code, fields, false);
        self.blocks += 1;
    }

    fn result(&mut self, code: u32, fields: impl IntoIterator<Item = RecordField>) -> ValueRef {
        self.record(code, fields, true)
    }

    /// Any fields that have been added since the last record come before its `fields`.
    fn record(
        &mut self,
        code: u32,
        fields: impl IntoIterator<Item = RecordField>,
        has_result: bool,
    ) -> ValueRef {
        let result = ValueRef::new(ValueKind::Result, self.results as usize);
        self.fields.extend(fields);
        self.records.push(PendingRecord { code, end: self.fields.len() as u32, has_result });
        self.results += u32::from(has_result);
        result
    }

    /// About how many bytes it will take.
    pub(super) fn size_hint(&self) -> usize {
        3 * self.records.len() + 2 * self.fields.len()
    }

    pub(super) fn write(&self, stream: &mut Bitstream, numbering: ValueNumbering) {
        stream.record(BLOCK_COUNT, &[self.blocks]);
        let (mut next, mut start) = (numbering.of(ValueRef::new(ValueKind::Result, 0)), 0);
        for &PendingRecord { code, end, has_result } in &self.records {
            let fields = &self.fields[std::mem::replace(&mut start, end) as usize..end as usize];
            let fields = fields.iter().map(|&field| match field {
                Literal(literal) => literal.into(),
                Absolute(value) => numbering.of(value).into(),
                Relative(value) => (next - numbering.of(value)).into(),
                Signed(value) => signed(i64::from(next) - i64::from(numbering.of(value))),
            });
            stream.list_record(code, &[], fields);
            next += u32::from(has_result);
        }
    }
}

pub(super) fn encode_alignment(bytes: u32) -> u32 {
    bytes.trailing_zeros() + 1
}
