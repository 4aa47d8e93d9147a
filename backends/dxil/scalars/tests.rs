use super::Arithmetic::*;
use super::Primitive::{F32, I1, I32, Void};
use super::*;
use crate::backends::ssa::{JumpLabel, Purity};

type TestBuilder = RoutineBuilder<DxilOp>;

fn input(b: &mut TestBuilder, ty: Primitive) -> ValueId {
    b.target(DxilOp::Load, Purity::Reads, ty, &[])
}

/// The text of a routine that stores what `build` returns, with its lines joined.
fn text<const N: usize>(build: impl FnOnce(&mut TestBuilder) -> [ValueId; N]) -> String {
    let mut b = TestBuilder::with_capacity(0);
    let values = build(&mut b);
    b.target(DxilOp::Store, Purity::Writes, Void, &values);
    b.return_().to_string().replace(":\n  ", ": ").replace("\n  ", "; ").trim_end().to_owned()
}

#[test]
fn equal_values_are_computed_once_and_unused_ones_never() {
    let actual = text(|b| {
        let (x, y) = (input(b, I32), input(b, I32));
        b.arithmetic(Mul, x, y);
        [b.arithmetic(Add, x, y), b.arithmetic(Add, y, x)]
    });
    let expected = "b0: %0: i32 = load; %1: i32 = load; %2: i32 = add %0, %1; store %2, %2; return";
    assert_eq!(actual, expected);
}

#[test]
fn constants_fold_unless_the_result_is_undefined_or_infinite() {
    let actual = text(|b| {
        let (lowest, one, zero) = (b.word(1 << 31), b.float(F32, 1.0), b.float(F32, 0.0));
        [
            b.arithmetic_by(AShr, lowest, 31),
            b.arithmetic_by(Shl, lowest, 32),
            b.arithmetic(FAdd, one, one),
            b.arithmetic(FDiv, one, zero),
        ]
    });
    let expected =
        "b0: %0: i32 = shl -2147483648, 32; %1: f32 = fdiv 1.0, 0.0; store -1, %0, 2.0, %1; return";
    assert_eq!(actual, expected);
}

#[test]
fn a_value_from_one_arm_is_not_used_after_it() {
    let actual = text(|b| {
        let (x, condition, mut end) = (input(b, I32), input(b, I1), JumpLabel::default());
        b.variables = vec![x, x];
        b.jump_if(condition, false, &mut end);
        b.variables[1] = b.arithmetic_by(Add, x, 1);
        b.place(end);
        [b.variables[0], b.variables[1], b.arithmetic_by(Add, x, 1)]
    });
    let expected = "b0: %0: i32 = load; %1: i1 = load; branch %1, b1, b2\n\
        b1: %2: i32 = add %0, 1; jump b2\n\
        b2: %3: i32 = phi b0 %0, b1 %2; %4: i32 = add %0, 1; store %0, %3, %4; return";
    assert_eq!(actual, expected);
}

#[test]
fn a_known_branch_leaves_no_block() {
    let actual = text(|b| {
        let (always, mut end) = (b.integer(I1, 1), JumpLabel::default());
        b.variables = vec![b.word(7)];
        b.jump_if(always, true, &mut end);
        assert!(!b.is_reachable());
        b.place(end);
        [b.variables[0]]
    });
    assert_eq!(actual, "b0: store 7; return");
}

#[test]
fn a_loop_keeps_phis_only_for_what_it_changes_and_always_has_an_exit() {
    let actual = text(|b| {
        b.variables = vec![b.word(0), b.word(5)];
        let head = b.begin_loop();
        b.variables[0] = b.arithmetic(Add, b.variables[0], b.variables[1]);
        b.end_loop(head, None, JumpLabel::default());
        [b.variables[0], b.variables[1]]
    });
    let expected = "b0: jump b1\n\
        b1: %0: i32 = phi b0 0, b1 %1; %1: i32 = add %0, 5; branch false, b2, b1\n\
        b2: store %1, 5; return";
    assert_eq!(actual, expected);
}

#[test]
fn a_load_is_repeated_after_a_write_and_in_a_loop() {
    let mut b = TestBuilder::with_capacity(0);
    let load = |b: &mut TestBuilder| b.target(DxilOp::Load, Purity::Loads, I32, &[]);
    let [first, again] = [load(&mut b), load(&mut b)];
    b.target(DxilOp::Store, Purity::Writes, Void, &[]);
    let after_write = load(&mut b);
    b.begin_loop();
    let in_loop = load(&mut b);
    assert!(first == again && again != after_write && after_write != in_loop);
}
