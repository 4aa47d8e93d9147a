//! Loads and stores of subgroup matrices. One that is not aligned as Direct3D wants is moved a
//! component at a time.
//!
//! ```wgsl
//! coopStoreT(tile, &data[start], stride);
//! // becomes, for `f32`,
//! if (start * 4 | stride * 4) % 16 == 0 { MatrixStore(tile, data, start * 4, stride * 4, RowMajor); } else {
//!   for (var i = 0u; i < MatrixLength(tile); i++) {
//!     let at = MatrixCoordinates(tile, i);
//!     BufferStore(data, (start + at.x * stride + at.y) * 4, MatrixGet(tile, i));
//!   }
//! }
//! ```

use super::subgroup_matrices::{for_each_component, low_byte, perform, widened};
use crate::backends::hlsl::D3dOp;
use crate::transform::toolkit::{Builder, Term};
use crate::transform::{MatrixTransfer, Offset};
use crate::types::{Scalar, Type};

/// What the offset and the stride of a matrix in a buffer must be multiples of, in bytes.
const ALIGNMENT: u32 = 16;
/// The same for a matrix of bytes, and for any matrix in workgroup memory.
const WORD: u32 = 4;

/// A load or a store at byte `start` of a buffer, which is a multiple of `alignment`. If the matrix
/// is not aligned as Direct3D wants, it is moved a component at a time.
pub fn in_buffer<'b>(
    call: Term<'b>,
    buffer: Term<'b>,
    start: Term<'b>,
    alignment: u32,
) -> Term<'b> {
    let (b, transfer) = (call.b, pinned(call));
    let stride = Offset::zero(b).element(transfer.stride, transfer.element_bytes());
    let (known, has_bytes) =
        (alignment.min(stride.alignment()), transfer.shape.component.size() == 1);
    let (needed, ops) = match has_bytes && known < ALIGNMENT {
        true => (WORD, [D3dOp::MatrixLoadAtWord, D3dOp::MatrixStoreAtWord]),
        false => (ALIGNMENT, [D3dOp::MatrixLoad, D3dOp::MatrixStore]),
    };
    let location = [buffer, start.pin("start"), stride.bytes().pin("stride")];
    let whole = || move_whole(transfer, ops, location);
    if known >= needed {
        return whole();
    }
    choose(transfer, are_multiples([location[1], location[2]], needed), whole, |matrix| {
        match has_bytes {
            true => by_bytes(transfer, matrix, location),
            false => by_components(transfer, matrix, location),
        }
    })
}

/// Whether both leaves are multiples of `bytes`, or `None` if a constant is not. DXC's validator
/// refuses such a constant.
fn are_multiples([start, stride]: [Term; 2], bytes: u32) -> Option<Term> {
    let may_be = |it: Term| it.constant().is_none_or(|it| it.as_int() % i64::from(bytes) == 0);
    (may_be(start) && may_be(stride)).then(|| ((start | stride) % bytes).eq(0))
}

/// Only in an array of `f16` can a matrix lie between words.
pub fn in_workgroup(call: Term) -> Term {
    let mut transfer = pinned(call);
    if distances(transfer).iter().all(|bytes| bytes.alignment() >= WORD) {
        return whole_in_workgroup(transfer);
    }
    let array = transfer.first.pin_indices().operand(0);
    transfer.stride = transfer.stride.pin("stride");
    let [start, stride] = distances(transfer).map(|it| it.bytes().pin("bytes"));
    let slowly = |matrix| by_elements(transfer, matrix, [array, start, stride]);
    choose(transfer, are_multiples([start, stride], WORD), || whole_in_workgroup(transfer), slowly)
}

/// Its offset and its stride count the matrix's components, whatever the array holds.
fn whole_in_workgroup(mut transfer: MatrixTransfer) -> Term {
    let (b, element) = (transfer.first.b, transfer.first);
    let array = element.operand(0);
    let [start, stride] =
        distances(transfer).map(|it| it.in_units(transfer.shape.component.size()));
    let component = transfer.shape.component;
    let has_method =
        array.kind().is_leaf() && element.ty.has(component.scalar()) && component.size() > 1;
    let (ops, stored) = match transfer.stored {
        stored if has_method => ([D3dOp::MatrixLoadShared, D3dOp::MatrixStoreShared], stored),
        Some(stored) => ([D3dOp::MatrixStoreAnywhere; 2], Some(stored)),
        // This one has an out-parameter, where a store has its matrix.
        None => ([D3dOp::MatrixLoadAnywhere; 2], Some(zeroed(b, transfer.ty()))),
    };
    transfer.stored = stored;
    let call = move_whole(transfer, ops, [array, start, stride]);
    let Some(loaded) = stored.filter(|it| it.is_place()) else { return call };
    b.evaluate(call);
    loaded.load()
}

fn zeroed(b: &Builder, ty: Type) -> Term<'_> {
    let scalar =
        Type::of(b.types().as_subgroup_matrix(ty).expect("a subgroup matrix").component.scalar());
    b.var("loaded", ty, Some(b.intrinsic(D3dOp::MatrixSplat, &[b.zero(scalar)], ty)))
}

/// The start within its innermost array, and the stride.
fn distances(transfer: MatrixTransfer) -> [Offset; 2] {
    let counts = [transfer.first.operand(1), transfer.stride];
    counts.map(|count| Offset::zero(count.b).element(count, transfer.element_bytes()))
}

/// The first of `ops` for a load, or the second for a store.
fn move_whole<'b>(
    transfer: MatrixTransfer<'b>,
    ops: [D3dOp; 2],
    [memory, start, stride]: [Term<'b>; 3],
) -> Term<'b> {
    let b = memory.b;
    let order = if transfer.is_column_major { D3dOp::ColumnMajor } else { D3dOp::RowMajor };
    let location = [memory, start, stride, b.intrinsic(order, &[], Type::U32)];
    match transfer.stored {
        None => b.intrinsic(ops[0], &location, transfer.ty()),
        Some(matrix) => b.intrinsic(ops[1], &[&[matrix], &location[..]].concat(), Type::VOID),
    }
}

/// Calls `body` with the index of each of this invocation's components, and its address.
fn for_each_address<'b>(
    transfer: MatrixTransfer<'b>,
    matrix: Term<'b>,
    [start, stride]: [Term<'b>; 2],
    body: impl FnOnce(Term<'b>, Term<'b>),
) {
    for_each_component(matrix, |index| {
        let pair = Type::vector(2, Scalar::U32);
        let at = matrix.b.intrinsic(D3dOp::MatrixCoordinates, &[matrix, index], pair).pin("at");
        let (line, size) = (u32::from(transfer.is_column_major), transfer.shape.component.size());
        body(index, start + at.part(line) * stride + at.part(1 - line) * size);
    });
}

/// Moves each of this invocation's components between `matrix` and a buffer.
fn by_components<'b>(
    transfer: MatrixTransfer<'b>,
    matrix: Term<'b>,
    [buffer, start, stride]: [Term<'b>; 3],
) {
    let (b, scalar) = (buffer.b, Type::of(transfer.shape.component.scalar()));
    let moved = if scalar.has(Scalar::F16) { scalar } else { Type::U32 };
    for_each_address(transfer, matrix, [start, stride], |index, address| {
        if transfer.stored.is_some() {
            let value = b.intrinsic(D3dOp::MatrixGet, &[matrix, index], scalar).bitcast(moved);
            perform(D3dOp::BufferStore, [buffer.copy(), address, value]);
        } else {
            let value = b.intrinsic(D3dOp::BufferLoad, &[buffer.copy(), address], moved);
            perform(D3dOp::MatrixSet, [matrix, index, value.bitcast(scalar)]);
        }
    });
}

/// As `by_components`, for a workgroup array of the matrix's own scalars.
fn by_elements<'b>(
    transfer: MatrixTransfer<'b>,
    matrix: Term<'b>,
    [array, start, stride]: [Term<'b>; 3],
) {
    let (b, size) = (array.b, transfer.shape.component.size());
    for_each_address(transfer, matrix, [start, stride], |index, address| {
        let element = array.copy().index(address / size);
        match transfer.stored {
            Some(_) => {
                b.assign(element, b.intrinsic(D3dOp::MatrixGet, &[matrix, index], element.ty))
            }
            None => perform(D3dOp::MatrixSet, [matrix, index, element.load()]),
        }
    });
}

/// Takes the `whole` way where `is_aligned` holds, and else gives `by_parts` the matrix to move.
fn choose<'b>(
    transfer: MatrixTransfer<'b>,
    is_aligned: Option<Term<'b>>,
    whole: impl FnOnce() -> Term<'b>,
    by_parts: impl FnOnce(Term<'b>),
) -> Term<'b> {
    let b = transfer.first.b;
    let matrix = transfer.stored.unwrap_or_else(|| zeroed(b, transfer.ty()));
    let whole = || if matrix.is_place() { b.assign(matrix, whole()) } else { b.evaluate(whole()) };
    match is_aligned {
        Some(is_aligned) => b.if_else(is_aligned, whole, || by_parts(matrix)),
        None => by_parts(matrix),
    }
    if matrix.is_place() { matrix.load() } else { matrix }
}

/// As `by_components`, for a matrix of bytes. Other invocations store to the same words.
fn by_bytes<'b>(
    transfer: MatrixTransfer<'b>,
    matrix: Term<'b>,
    [buffer, start, stride]: [Term<'b>; 3],
) {
    let (b, scalar) = (buffer.b, Type::of(transfer.shape.component.scalar()));
    let (wide_type, Some([widen, narrow])) = widened(b, transfer.shape) else { return };
    let wide = match transfer.stored {
        Some(_) => b.var("wide", wide_type, Some(b.intrinsic(widen, &[matrix], wide_type))),
        None => zeroed(b, wide_type),
    };
    for_each_address(transfer, wide, [start, stride], |index, address| {
        let address = address.pin("address");
        let (word, shift) = ((address & !3u32).pin("word"), (address % 4 * 8).pin("shift"));
        if transfer.stored.is_some() {
            let byte = b.intrinsic(D3dOp::MatrixGet, &[wide, index], scalar).bits() & 0xff;
            perform(D3dOp::BufferAtomicAnd, [buffer.copy(), word, !(b.u32(0xff) << shift)]);
            perform(D3dOp::BufferAtomicOr, [buffer.copy(), word, byte << shift]);
        } else {
            let bits = b.intrinsic(D3dOp::BufferLoad, &[buffer.copy(), word], Type::U32);
            perform(D3dOp::MatrixSet, [wide, index, low_byte(bits >> shift, scalar)]);
        }
    });
    if transfer.stored.is_none() {
        b.assign(matrix, b.intrinsic(narrow, &[wide], transfer.ty()));
    }
}

/// The operands of `call`, with any stored matrix as a leaf.
fn pinned(call: Term) -> MatrixTransfer {
    let mut transfer = MatrixTransfer::of(call);
    transfer.stored = transfer.stored.map(|matrix| matrix.pin("matrix"));
    transfer
}
