//! The code of a group of calls: one test of saturation, and one loop of rounds.
//!
//! In each round the lowest lane that still waits for a result shares its inputs, and the whole
//! subgroup calls each `cooperate` with them. No invocation leaves the loop before the others. Each
//! round serves its leader, so there are no more rounds than lanes, and the loop needs no guard.

use super::Call;
use crate::ast::{ExprKind, Global, GlobalId, Shader, StmtKind};
use crate::builtins::Builtin;
use crate::transform::toolkit::{Builder, Term, select};
use crate::types::{AddressSpace, BuiltinValue, Scalar, Type, Value};

/// The private variables that bring two of an entry point's inputs to the functions that it calls.
#[derive(Clone, Copy)]
pub struct Subgroup {
    size: GlobalId,
    lane: GlobalId,
}

/// An input that one or more of a group's calls have.
struct Input<'b> {
    value: Term<'b>,
    bits: Term<'b>,
    /// A variable: whether no round has used this invocation's value yet.
    is_waiting: Term<'b>,
    /// The calls, each with the variable for its result.
    calls: Vec<(Call, Term<'b>)>,
}

impl Subgroup {
    pub fn declare(shader: &mut Shader) -> Self {
        let [size, lane] = ["subgroup_size", "subgroup_lane"].map(|name| {
            shader.globals.push(Global::new(name.into(), AddressSpace::Private, Type::U32))
        });
        Self { size, lane }
    }

    /// Sets the variables, at the start of an entry point.
    pub fn initialize(self, b: &Builder) {
        b.assign(b.global(self.size), b.stage_input(BuiltinValue::SubgroupSize, "size"));
        b.assign(b.global(self.lane), b.stage_input(BuiltinValue::SubgroupInvocationId, "lane"));
    }

    /// Emits `calls`, whose operands are leaves, and makes each stand for its result.
    pub fn run(self, b: &Builder, calls: &[Call]) {
        let with_result = |&call: &Call| (call, b.var("result", b.term(call.id).ty, None));
        let calls: Vec<_> = calls.iter().map(with_result).collect();
        let size = b.global(self.size).load().pin("size");
        let active = b.u32(1).apply(Builtin::SubgroupAdd).pin("active");
        let cooperate = || {
            let inputs = distinct_inputs(b, &calls);
            b.for_range(b.u32(0), size, 1, |_| self.round(size, &inputs));
        };
        b.if_else(active.eq(size), cooperate, || {
            for &(call, result) in &calls {
                b.assign(result, b.call(call.fallback, &[b.term(call.input), b.term(call.arg)]));
            }
        });
        calls.iter().for_each(|&(call, result)| b.term(call.id).replace_with(result.load()));
    }

    fn round<'b>(self, size: Term<'b>, inputs: &[Input<'b>]) {
        let b = size.b;
        let is_waiting = (inputs.iter().map(|input| input.is_waiting.load()))
            .reduce(|any, next| any.pin("is_waiting") | next)
            .expect("a group has a call");
        let candidate = select(size, b.global(self.lane).load(), is_waiting);
        let leader = candidate.apply(Builtin::SubgroupMin).pin("leader");
        b.if_(leader.eq(size), || b.emit(StmtKind::Break));
        for &Input { value, bits, is_waiting, ref calls } in inputs {
            let shared = b.builtin(Builtin::SubgroupShuffle, &[bits, leader], bits.ty);
            let shared = shared.pin("shared_bits");
            let chosen = from_bits(shared, value.ty).pin("chosen");
            let outcome = |(call, _): &(Call, Term)| {
                b.call(call.cooperate, &[chosen, b.term(call.arg)]).pin("outcome")
            };
            let outcomes: Vec<_> = calls.iter().map(outcome).collect();
            let is_own = match shared.eq(bits) {
                equal if equal.ty.is_scalar() => equal,
                equal => b.builtin(Builtin::All, &[equal], Type::BOOL),
            };
            b.if_(is_own, || {
                calls.iter().zip(outcomes).for_each(|(&(_, result), kept)| b.assign(result, kept));
                b.assign(is_waiting, b.zero(Type::BOOL));
            });
        }
    }
}

/// Calls that name one `let` as their input share its broadcast.
fn distinct_inputs<'b>(b: &'b Builder, calls: &[(Call, Term<'b>)]) -> Vec<Input<'b>> {
    let mut inputs = Vec::new();
    let mut positions = foldhash::HashMap::default();
    for &(call, result) in calls {
        let value = b.term(call.input);
        let position = match value.kind() {
            ExprKind::Local(local) => *positions.entry(local).or_insert(inputs.len()),
            _ => inputs.len(),
        };
        if position == inputs.len() {
            let is_waiting = b.var("waiting", Type::BOOL, Some(b.constant(Value::bool(true))));
            let bits = to_bits(value).pin("bits");
            inputs.push(Input { value, bits, is_waiting, calls: Vec::new() });
        }
        inputs[position].calls.push((call, result));
    }
    inputs
}

/// `ty` made to fill whole 32-bit words, which an odd number of `f16`s does not.
fn padded(ty: Type) -> Type {
    if ty.has(Scalar::F16) { ty.with_width(ty.width().next_multiple_of(2)) } else { ty }
}

fn to_bits(value: Term) -> Term {
    let (b, ty) = (value.b, padded(value.ty));
    let whole = match ty == value.ty {
        true => value,
        false => b.construct(ty, &[value, b.zero(Type::F16)]),
    };
    let words = if ty.has(Scalar::F16) { ty.width() / 2 } else { ty.width() };
    whole.bitcast(Type::vector(words, Scalar::U32))
}

fn from_bits(bits: Term, ty: Type) -> Term {
    let whole = bits.bitcast(padded(ty));
    if whole.ty == ty { whole } else { whole.swizzle(&[0, 1, 2][..ty.width() as usize]) }
}
