//! Holds a task shader's payload as words, with `num_workgroups` after them.
//!
//! DXC crashes on many stores to a payload that has matrices or arrays of structures, and on copies
//! of a whole one. Direct3D has no semantic for the grid that a task shader chose, so that travels
//! in the payload too. The layout depends on the payload's type alone, so stages that are
//! translated apart agree.
//!
//! ```wgsl
//! var<task_payload> lit: array<bool, 4>;
//! lit[i] = true;
//! // becomes
//! struct Payload { words: array<u32, 4>, num_workgroups: vec3u }
//! var<task_payload> lit: Payload;
//! lit.words[i] = u32(true);
//! ```

use super::atomics::compare_and_exchange;
use crate::ast::{Form, Global, GlobalId, Shader};
use crate::backends::hlsl::D3dOp;
use crate::backends::hlsl::limits::PAYLOAD_BYTES;
use crate::builtins::Builtin;
use crate::diagnostics::{ErrorCode, Problem};
use crate::transform::toolkit::{Builder, Term};
use crate::transform::{Medium, Offset, Signature, Words, access_by_offset};
use crate::types::{AddressSpace, BuiltinValue, Contents, Io, Scalar, Stage, Type, Types};

const GRID: Type = Type::vector(3, Scalar::U32);

pub fn hold_payloads_in_words(shader: &mut Shader) -> Result<(), Problem> {
    shader.needs(Form::OPENED | Form::PASSABLE_POINTERS).precedes(Form::TARGET_BUFFERS);
    if shader.entry_points.iter().all(|entry| entry.payload.is_none()) {
        return Ok(());
    }
    (0..shader.entry_points.len()).try_for_each(|position| check_payload(shader, position))?;
    let needs_atomics = Contents::ATOMIC | Contents::F16 | Contents::INT16;
    let media: Vec<_> = (shader.globals.iter())
        .filter(|(_, global)| global.space == AddressSpace::TaskPayload)
        .map(|(id, global)| (id, shader.types.holds(global.ty, needs_atomics)))
        .map(|(id, stores_halves)| (id, PayloadWords(Words { stores_halves, ..Words::default() })))
        .collect();
    let chosen: Vec<_> = media.iter().map(|(id, medium)| (*id, medium as &dyn Medium)).collect();
    access_by_offset(shader, &chosen)
}

fn check_payload(shader: &Shader, position: usize) -> Result<(), Problem> {
    let (types, entry) = (&shader.types, &shader.entry_points[position]);
    let Some(Global { name, ty, .. }) = entry.payload.map(|id| shader.globals[id]) else {
        return Ok(());
    };
    let grid = Signature::of(shader, position).find_input(Io::builtin(BuiltinValue::NumWorkgroups));
    let message = if types.holds(ty, Contents::WIDE_ATOMIC) {
        "HLSL output cannot have 64-bit atomics in a payload"
    } else if entry.stage == Stage::Mesh && grid.is_some() && !has_room_for_grid(types, ty) {
        "this payload leaves no room for `num_workgroups`, which takes 12 bytes of it in Direct3D"
    } else {
        return Ok(());
    };
    Err(Problem::error(ErrorCode::UnsupportedByTarget, name.span(), message))
}

fn has_room_for_grid(types: &Types, payload: Type) -> bool {
    u64::from(types.info(payload).size) + u64::from(types.info(GRID).size) <= PAYLOAD_BYTES
}

/// The words of a payload that has been lowered.
pub fn words_of(payload: Term) -> Term {
    payload.part(0)
}

/// Where it has `num_workgroups`, if it has room.
pub fn grid_of(payload: Term) -> Option<Term> {
    let has_grid = payload.b.types().part_count(payload.ty) > 1;
    has_grid.then(|| payload.part(1))
}

/// What a mesh shader's `num_workgroups` is, if it has this payload.
pub fn launched_grid(b: &Builder, payload: GlobalId) -> Term<'_> {
    grid_of(b.global(payload)).expect("a payload without room has been refused").load()
}

struct PayloadWords(Words);

impl Medium for PayloadWords {
    fn declare(&self, types: &mut Types, global: &Global) -> Type {
        let words = self.0.declare(types, global);
        let grid =
            has_room_for_grid(types, global.ty).then(|| types.member("num_workgroups", GRID));
        let members: Vec<_> = [types.member("words", words)].into_iter().chain(grid).collect();
        types.add_struct("TaskPayload".into(), members)
    }

    fn length<'b>(&self, _: Term<'b>) -> Term<'b> {
        unreachable!("a payload has a fixed size")
    }

    fn load<'b>(&self, payload: Term<'b>, offset: Offset<'b>, ty: Type) -> Term<'b> {
        let load = |ty| self.0.load(words_of(payload), offset, ty);
        if ty.has(Scalar::Bool) { load(ty.with_scalar(Scalar::U32)).ne(0) } else { load(ty) }
    }

    fn store<'b>(&self, payload: Term<'b>, offset: Offset<'b>, value: Term<'b>) {
        let value = if value.ty.has(Scalar::Bool) { value.convert(Scalar::U32) } else { value };
        self.0.store(words_of(payload), offset, value);
    }

    /// The words are unsigned, and their type decides how `InterlockedMin` compares.
    fn atomic<'b>(&self, payload: Term<'b>, offset: Offset<'b>, call: Term<'b>) -> Term<'b> {
        let (b, (builtin, args)) = (call.b, call.as_builtin());
        let word = words_of(payload).index(offset.in_units(4)).pin_indices();
        let values: Vec<_> = b.terms(args).skip(1).map(|value| value.pin("value")).collect();
        let result = match builtin {
            Builtin::AtomicMin | Builtin::AtomicMax if call.ty == Type::I32 => {
                let choose = if builtin == Builtin::AtomicMin { Term::min } else { Term::max };
                let update = |old: Term<'b>| choose(old.bitcast(call.ty), values[0]);
                compare_and_exchange(D3dOp::SharedAtomicCompareExchange, &[word], b.u32(0), update)
                    .bitcast(call.ty)
            }
            Builtin::AtomicCompareExchangeWeak => {
                let original = b.var("original", Type::U32, None);
                let operands = [word, values[0].bits(), values[1].bits(), original];
                b.evaluate(b.intrinsic(D3dOp::SharedAtomicCompareExchange, &operands, Type::VOID));
                let old = original.load().bitcast(values[0].ty).pin("old");
                b.construct(call.ty, &[old, old.eq(values[0])])
            }
            _ => {
                let args: Vec<_> =
                    [word.address()].into_iter().chain(values.iter().map(|it| it.bits())).collect();
                if call.ty != Type::I32 {
                    return b.builtin(builtin, &args, call.ty);
                }
                b.builtin(builtin, &args, Type::U32).pin("original").bitcast(call.ty)
            }
        };
        result.pin("result")
    }
}
