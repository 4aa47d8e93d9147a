use super::*;
use crate::base::BinaryOp;
use crate::builtins;
use crate::diagnostics::ErrorCode;
use crate::types::{
    Access, AddressSpace, Constants, Count, Names, Scalar, Type, TypeKind, Types, Value,
};

#[derive(Default)]
struct Bench {
    types: Types,
    constants: Constants,
    names: Names,
}

impl Bench {
    fn evaluator(&mut self) -> Evaluator<'_> {
        Evaluator {
            types: &self.types,
            constants: &mut self.constants,
            names: &self.names,
            extensions: crate::Extensions::all(),
        }
    }

    fn vector(&mut self, lanes: &[Value]) -> Value {
        self.constants.composite(lanes[0].ty.with_width(lanes.len() as u32), lanes)
    }

    fn floats(&mut self, lanes: &[f32]) -> Value {
        self.vector(&lanes.iter().copied().map(float).collect::<Vec<_>>())
    }

    fn matrix(&mut self, columns: &[&[f32]]) -> Value {
        let ty = Type::matrix(columns.len() as u32, columns[0].len() as u32, Scalar::F32);
        let columns: Vec<_> = columns.iter().map(|column| self.floats(column)).collect();
        self.constants.composite(ty, &columns)
    }

    fn binary(&mut self, left: Value, op: BinaryOp, right: Value) -> Result<Value, Fault> {
        let result = Type::of_binary(op, left.ty, right.ty);
        self.evaluator().apply(Operation::Binary(op), &[left, right], result)
    }

    fn convert(&mut self, value: Value, ty: Type) -> Result<Value, Fault> {
        self.evaluator().apply(Operation::Convert, &[value], ty)
    }

    fn call(&mut self, builtin: Builtin, operands: &[Value]) -> Result<Value, Fault> {
        let types: Vec<_> = operands.iter().map(|operand| operand.ty).collect();
        let signature = builtins::resolve(&mut self.types, builtin, &types, true).unwrap();
        self.evaluator().apply(Operation::Builtin(builtin), operands, signature.result)
    }
}

fn float(value: f32) -> Value {
    Value::float(Scalar::F32, value.into())
}

fn half(value: f64) -> Value {
    Value::float(Scalar::F16, value)
}

fn int(value: i64) -> Value {
    Value::int(Scalar::AbstractInt, value)
}

fn code(result: Result<Value, Fault>) -> ErrorCode {
    result.unwrap_err().code
}

#[test]
fn only_concrete_integers_wrap() {
    let mut bench = Bench::default();
    let (lowest, one) = (Value::i32(i32::MIN), Value::i32(1));
    assert_eq!(bench.binary(Value::i32(i32::MAX), BinaryOp::Add, one), Ok(lowest));
    assert_eq!(code(bench.binary(int(i64::MAX), BinaryOp::Add, int(1))), ErrorCode::Overflow);
    assert_eq!(
        code(bench.binary(lowest, BinaryOp::Remainder, Value::i32(-1))),
        ErrorCode::Overflow
    );
    assert_eq!(code(bench.binary(one, BinaryOp::Divide, Value::i32(0))), ErrorCode::DivisionByZero);
}

#[test]
fn shifts_may_not_lose_bits() {
    let mut bench = Bench::default();
    let mut shift = |value, count| bench.binary(value, BinaryOp::ShiftLeft, Value::u32(count));
    assert_eq!(shift(Value::i32(-1), 31), Ok(Value::i32(i32::MIN)));
    assert_eq!(shift(int(0), 1000), Ok(int(0)));
    assert_eq!(code(shift(int(-1), 64)), ErrorCode::Overflow);
    assert_eq!(code(shift(Value::u32(0), 32)), ErrorCode::InvalidShift);
    assert_eq!(
        shift(Value::i32(1), 31).unwrap_err().message,
        "`1 << 31` overflows `i32`, whose range is -2147483648 to 2147483647"
    );
}

#[test]
fn floats_round_to_their_type() {
    let mut bench = Bench::default();
    assert_eq!(bench.binary(half(2048.0), BinaryOp::Add, half(1.0)), Ok(half(2048.0)));
    assert_eq!(
        code(bench.binary(half(256.0), BinaryOp::Multiply, half(256.0))),
        ErrorCode::Overflow
    );
    assert_eq!(bench.binary(float(0.0), BinaryOp::Equal, float(-0.0)), Ok(Value::bool(true)));
}

#[test]
fn an_intermediate_overflow_is_an_error() {
    let mut bench = Bench::default();
    let large = bench.vector(&[half(300.0), half(1.0)]);
    assert_eq!(code(bench.call(Builtin::Length, &[large])), ErrorCode::Overflow);
    assert_eq!(code(bench.call(Builtin::Normalize, &[large])), ErrorCode::Overflow);
    assert_eq!(code(bench.call(Builtin::FaceForward, &[large; 3])), ErrorCode::Overflow);
}

#[test]
fn floats_saturate_to_integers_that_they_can_hold() {
    let mut bench = Bench::default();
    let abstract_float = Value::float(Scalar::AbstractFloat, 1e20);
    assert_eq!(bench.convert(float(1e20), Type::U32), Ok(Value::u32(4_294_967_040)));
    assert_eq!(bench.convert(float(1e20), Type::I32), Ok(Value::i32(2_147_483_520)));
    assert_eq!(bench.convert(abstract_float, Type::I32), Ok(Value::i32(i32::MAX)));
    assert_eq!(bench.convert(float(-3.9), Type::I32), Ok(Value::i32(-3)));
    assert_eq!(code(bench.convert(int(-1), Type::U32)), ErrorCode::Overflow);
}

#[test]
fn shared_parts_are_converted_once() {
    let mut bench = Bench::default();
    let (mut value, mut expected) = (int(1), Value::u32(1));
    for _ in 0..60 {
        for value in [&mut value, &mut expected] {
            let ty = bench.types.array(value.ty, Count::Fixed(2));
            *value = bench.constants.composite(ty, &[*value; 2]);
        }
    }
    assert_eq!(bench.convert(value, expected.ty), Ok(expected));
}

#[test]
fn bitcast_regroups_halves() {
    let mut bench = Bench::default();
    let halves = bench.vector(&[half(1.0), half(-2.0)]);
    let mut bitcast = |value, ty| bench.evaluator().apply(Operation::Bitcast, &[value], ty);
    assert_eq!(bitcast(halves, Type::U32), Ok(Value::u32(0xc000_3c00)));
    assert_eq!(bitcast(Value::u32(0xc000_3c00), halves.ty), Ok(halves));
    assert_eq!(code(bitcast(Value::u32(0x7f80_0000), Type::F32)), ErrorCode::Overflow);
}

#[test]
fn matrices_are_made_of_columns() {
    let mut bench = Bench::default();
    let matrix = bench.matrix(&[&[1.0, 2.0, 3.0], &[4.0, 5.0, 6.0]]);
    let (two, three) = (bench.floats(&[1.0, 10.0]), bench.floats(&[41.0, 52.0, 63.0]));
    assert_eq!(bench.binary(matrix, BinaryOp::Multiply, two), Ok(three));
    let transposed = bench.call(Builtin::Transpose, &[matrix]).unwrap();
    assert_eq!(bench.binary(two, BinaryOp::Multiply, transposed), Ok(three));
    let square = bench.binary(transposed, BinaryOp::Multiply, matrix).unwrap();
    assert_eq!(square, bench.matrix(&[&[14.0, 32.0], &[32.0, 77.0]]));
    assert_eq!(bench.call(Builtin::Determinant, &[square]), Ok(float(54.0)));
}

#[test]
fn frexp_and_ldexp_reach_subnormals() {
    let mut bench = Bench::default();
    let [tiny, fraction] = [5e-324, 0.5].map(|value| Value::float(Scalar::AbstractFloat, value));
    let split = bench.call(Builtin::Frexp, &[tiny]).unwrap();
    assert!(bench.constants.parts(&bench.types, split).eq([fraction, int(-1073)]));
    assert_eq!(bench.call(Builtin::Ldexp, &[fraction, int(-1073)]), Ok(tiny));
}

#[test]
fn bit_builtins_respect_the_sign() {
    let mut bench = Bench::default();
    let field = |value| [value, Value::u32(4), Value::u32(4)];
    assert_eq!(bench.call(Builtin::ExtractBits, &field(Value::i32(0xe0))), Ok(Value::i32(-2)));
    assert_eq!(bench.call(Builtin::ExtractBits, &field(Value::u32(0xe0))), Ok(Value::u32(14)));
    assert_eq!(bench.call(Builtin::FirstLeadingBit, &[Value::i32(-8)]), Ok(Value::i32(2)));
    assert_eq!(bench.call(Builtin::FirstLeadingBit, &[Value::u32(!7)]), Ok(Value::u32(31)));
}

#[test]
fn rules_need_only_their_own_operands() {
    let mut bench = Bench::default();
    let unknown = Known { ty: Type::F32, value: None };
    let evaluator = bench.evaluator();
    let clamp = |low, high| {
        evaluator.check(Operation::Builtin(Builtin::Clamp), &[unknown, low, high], Type::F32)
    };
    assert_eq!(clamp(float(2.0).into(), unknown), Ok(()));
    assert_eq!(
        clamp(float(2.0).into(), float(1.0).into()).unwrap_err().message,
        "the low bound of `clamp`, 2.0, is above the high bound, 1.0"
    );
}

#[test]
fn a_view_must_be_aligned_and_fit() {
    let mut bench = Bench::default();
    let buffer = bench.types.intern(TypeKind::Buffer(Count::Fixed(64)));
    let array = bench.types.array(Type::vector(2, Scalar::U32), Count::Runtime);
    let [buffer, view] = [buffer, array]
        .map(|store| bench.types.pointer(AddressSpace::Storage, Access::Read, store));
    let evaluator = bench.evaluator();
    let blamed = |offset: Option<i32>, size: Option<i32>| {
        let integer = |value: Option<i32>| Known { ty: Type::I32, value: value.map(Value::i32) };
        let operands = [Known { ty: buffer, value: None }, integer(offset), integer(size)];
        let operation = Operation::Builtin(Builtin::BufferArrayView);
        evaluator.check(operation, &operands, view).err().and_then(|fault| fault.operand)
    };
    assert_eq!(blamed(Some(56), Some(8)), None);
    assert_eq!(blamed(Some(64), None), None);
    for offset in [-8, 4, 72] {
        assert_eq!(blamed(Some(offset), None), Some(1));
    }
    for size in [0, 12, 72] {
        assert_eq!(blamed(None, Some(size)), Some(2));
    }
}

#[test]
fn literals_convert_as_other_values_do() {
    let limit = f64::from(f32::MAX);
    let floats = [0.0, -0.0, 0.1, 1e-50, limit, limit.next_up(), -limit.next_up()];
    let integers = [0, -1, 1 << 31, -(1 << 31), 1 << 32, (1 << 53) + (1 << 29) + 1, i64::MIN];
    let floats = floats.map(|it| (Value::float(Scalar::AbstractFloat, it), Scalar::F32));
    let integers = [Scalar::I32, Scalar::U32, Scalar::F32]
        .map(|target| integers.map(|it| (Value::int(Scalar::AbstractInt, it), target)));
    for &(value, target) in floats.iter().chain(integers.as_flattened()) {
        let general = convert::convert_any_scalar(value, target).ok();
        assert_eq!(convert_literal(value, Type::of(target)), general, "{value:?} to {target:?}");
    }
}
