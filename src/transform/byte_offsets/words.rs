//! Buffers declared as arrays of `u32`, which every target can do with the same layout.

use super::{Medium, Offset, view};
use crate::ast::Global;
use crate::builtins::Builtin;
use crate::diagnostics::{ErrorCode, Problem};
use crate::transform::MatrixTransfer;
use crate::transform::toolkit::{Term, select};
use crate::types::{AddressSpace, Count, Scalar, Type, TypeKind, Types};

const HALF: u32 = 2;
const WORD: u32 = 4;
pub const ROW: u32 = 16;

/// An array of words or, where the buffer [`has_rows`], of vectors of four.
#[derive(Clone, Copy, Default)]
pub struct Words {
    /// Whether a 16-bit number may be stored. That changes half of a word while another invocation may
    /// be changing the other half, so the words are atomic.
    pub stores_halves: bool,
    /// Whether the buffer may be too short for what is read from it, so that each index is clamped.
    pub may_be_short: bool,
}

impl Medium for Words {
    fn declare(&self, types: &mut Types, global: &Global) -> Type {
        let element = if has_rows(global) {
            Type::vector(4, Scalar::U32)
        } else if self.stores_halves {
            types.intern(TypeKind::Atomic(Type::U32))
        } else {
            Type::U32
        };
        let count = match types.info(global.ty) {
            info if info.has_fixed_size() => {
                Count::Fixed(info.size.div_ceil(types.info(element).size))
            }
            _ => Count::Runtime,
        };
        types.array(element, count)
    }

    fn length<'b>(&self, buffer: Term<'b>) -> Term<'b> {
        array_length(buffer) * WORD
    }

    fn load<'b>(&self, buffer: Term<'b>, offset: Offset<'b>, ty: Type) -> Term<'b> {
        if !is_half(ty) {
            return self.load_words(buffer, offset, ty.width()).bitcast(ty);
        }
        match ty.width() {
            1 => {
                let offset = offset.pin();
                let pair = self.load_words(buffer, offset, 1).bitcast(ty.with_width(2));
                component(pair, offset.lane(HALF, WORD))
            }
            2 => self.load_words(buffer, offset, 1).bitcast(ty.with_width(2)),
            3 => self.load_words(buffer, offset, 2).bitcast(ty.with_width(4)).swizzle(&[0, 1, 2]),
            _ => self.load_words(buffer, offset, 2).bitcast(ty.with_width(4)),
        }
    }

    fn store<'b>(&self, buffer: Term<'b>, offset: Offset<'b>, value: Term<'b>) {
        let words = |count| Type::vector(count, Scalar::U32);
        match (is_half(value.ty), value.ty.width()) {
            (false, width) => self.store_words(buffer, offset, value.bitcast(words(width))),
            (true, 1) => self.store_half(buffer, offset, value),
            (true, 3) => {
                let (offset, value) = (offset.pin(), value.pin("value"));
                self.store(buffer, offset, value.swizzle(&[0, 1]));
                self.store(buffer, offset.plus(WORD), value.part(2));
            }
            (true, width) => self.store_words(buffer, offset, value.bitcast(words(width / 2))),
        }
    }

    fn matrix<'b>(
        &self,
        buffer: Term<'b>,
        offset: Offset<'b>,
        call: Term<'b>,
    ) -> Result<Term<'b>, Problem> {
        let transfer = MatrixTransfer::of(call);
        let line = Offset::zero(call.b).element(transfer.stride, transfer.element_bytes());
        if offset.alignment().min(line.alignment()) < WORD {
            let message = "a matrix in a view of a `buffer` must be known to lie on whole words";
            return Err(Problem::error(ErrorCode::UnsupportedByTarget, call.span(), message)
                .help("view the buffer as an array of `vec2<f16>`, and count in those"));
        }
        let stride = line.in_units(WORD);
        Ok(transfer.at(self.element(buffer, offset, WORD), stride))
    }
}

impl Words {
    /// The word or row that holds the byte at `offset`.
    fn element<'b>(self, buffer: Term<'b>, offset: Offset<'b>, size: u32) -> Term<'b> {
        let (b, buffer, index) = (buffer.b, buffer.copy(), offset.in_units(size));
        if !self.may_be_short {
            return buffer.index(index);
        }
        let count = b.types().part_count(buffer.ty);
        let last = if count == 0 { array_length(buffer.copy()) - 1 } else { b.u32(count - 1) };
        buffer.index(view::lesser(index, last))
    }

    /// A scalar or vector of `count` words, from the one that holds the byte at `offset`.
    fn load_words<'b>(self, buffer: Term<'b>, offset: Offset<'b>, count: u32) -> Term<'b> {
        let b = buffer.b;
        if b.types().part(buffer.ty, 0).is_vector() {
            return self.load_from_row(buffer, offset, count);
        }
        let load = |offset| match self.element(buffer, offset, WORD) {
            word if self.stores_halves => load_atomic(word),
            word => word.load(),
        };
        if count == 1 {
            return load(offset);
        }
        let offset = offset.pin();
        let words: Vec<_> = (0..count).map(|index| load(offset.plus(index * WORD))).collect();
        b.construct(Type::vector(count, Scalar::U32), &words)
    }

    /// A vector's alignment keeps it within one row.
    fn load_from_row<'b>(self, buffer: Term<'b>, offset: Offset<'b>, count: u32) -> Term<'b> {
        let offset =
            if offset.lane(WORD, ROW).constant().is_some() { offset } else { offset.pin() };
        let (row, lane) = (self.element(buffer, offset, ROW), offset.lane(WORD, ROW));
        match (count, lane.constant()) {
            (1, _) => component(row, lane).load(),
            (2, Some(lane)) => row.load().swizzle(if lane.is_zero() { &[0, 1] } else { &[2, 3] }),
            (2, None) => {
                let row = row.load().pin("row");
                select(row.swizzle(&[0, 1]), row.swizzle(&[2, 3]), lane.ne(0))
            }
            (3, _) => row.load().swizzle(&[0, 1, 2]),
            _ => row.load(),
        }
    }

    fn store_words<'b>(self, buffer: Term<'b>, offset: Offset<'b>, words: Term<'b>) {
        let b = buffer.b;
        let store = |offset, value| match self.element(buffer, offset, WORD) {
            word if self.stores_halves => {
                b.evaluate(b.builtin(Builtin::AtomicStore, &[word.address(), value], Type::VOID));
            }
            word => b.assign(word, value),
        };
        if words.ty.is_scalar() {
            return store(offset, words);
        }
        let (offset, words) = (offset.pin(), words.pin("words"));
        for index in 0..words.ty.width() {
            store(offset.plus(index * WORD), words.part(index));
        }
    }

    /// Flips the bits of our half that differ, whatever happens to the other half meanwhile.
    fn store_half<'b>(self, buffer: Term<'b>, offset: Offset<'b>, value: Term<'b>) {
        let (b, offset) = (buffer.b, offset.pin());
        let word = self.element(buffer, offset, WORD).pin_indices();
        let lane = offset.lane(HALF, WORD);
        let mask = match lane.constant() {
            Some(lane) => b.u32(0xffff << (lane.as_int() * 16)),
            None => b.u32(0xffff) << (lane * 16),
        };
        let flips = (load_atomic(word.copy()) ^ value.splat(2).bitcast(Type::U32)) & mask;
        b.evaluate(b.builtin(Builtin::AtomicXor, &[word.address(), flips], Type::U32));
    }
}

fn is_half(ty: Type) -> bool {
    ty.bit_width() == 8 * HALF
}

/// Whether the variable is in memory whose arrays have a stride of 16 on some target.
pub fn has_rows(global: &Global) -> bool {
    matches!(global.space, AddressSpace::Uniform | AddressSpace::Immediate)
}

fn array_length(array: Term) -> Term {
    array.b.builtin(Builtin::ArrayLength, &[array.address()], Type::U32)
}

fn load_atomic(word: Term) -> Term {
    word.b.builtin(Builtin::AtomicLoad, &[word.address()], Type::U32).without_effects()
}

fn component<'b>(vector: Term<'b>, lane: Term<'b>) -> Term<'b> {
    match lane.constant() {
        Some(lane) => vector.part(lane.as_int() as u32),
        None => vector.index(lane),
    }
}
