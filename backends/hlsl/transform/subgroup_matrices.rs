//! Subgroup matrices as the class `Matrix` of DXC's header `dx/linalg.h`.
//!
//! It has loads, stores and products. For the rest, each invocation goes over the components that
//! it holds.
//!
//! ```wgsl
//! subgroupMatrixScalarAdd(tile, bias)
//! // becomes, in a helper function,
//! for (var i = 0u; i < MatrixLength(tile); i++) { MatrixSet(tile, i, MatrixGet(tile, i) + bias); }
//! ```

use crate::ast::{Expr, ExprKind, Form, GlobalId, Shader, Stmt, StmtKind};
use crate::backends::hlsl::D3dOp;
use crate::base::BinaryOp;
use crate::builtins::Builtin::*;
use crate::diagnostics::{ErrorCode, Problem};
use crate::transform::matrix_builtin;
use crate::transform::toolkit::{Builder, Rewriter, Term, rewrite_where};
use crate::transform::{Medium, Offset, Words, access_by_offset};
use crate::types::{
    AddressSpace, Contents, MatrixComponent, Scalar, SubgroupMatrix, Type, TypeKind, Types,
};

/// What the offset and the stride of a matrix in a buffer must be multiples of, in bytes.
const ALIGNMENT: u32 = 16;
/// The same for a matrix of bytes, and for any matrix in workgroup memory.
const WORD: u32 = 4;

/// A matrix can lie only in a workgroup array of its own scalars, or of 32-bit integers. A variable
/// that has one among other elements becomes an array of words.
pub fn hold_matrices_in_words(shader: &mut Shader) -> Result<(), Problem> {
    shader.needs(Form::OPENED | Form::NO_BUFFER_VIEWS).precedes(Form::TARGET_BUFFERS);
    if !shader.extensions.has_subgroup_matrices() {
        return Ok(());
    }
    let (types, mut misfits) = (&shader.types, Vec::<(GlobalId, Words)>::new());
    for function in shader.functions.items() {
        let (exprs, is_access) = (&function.exprs, |expr: &Expr| is_access(expr.kind));
        for Expr { kind, ty, span } in
            function.find_exprs(is_access).into_iter().map(|id| exprs[id])
        {
            let ExprKind::Builtin(_, args) = kind else { continue };
            let [.., pointer, _] = exprs[args] else { continue };
            let matrix =
                shape_of(types, if ty == Type::VOID { exprs[exprs[args][0]].ty } else { ty });
            let id = exprs.originating_global(pointer).expect("the variable is in sight");
            let element = types.as_pointer(exprs[pointer].ty).expect("it is a pointer").store;
            let (global, refuse) = (&shader.globals[id], |what: &str| {
                let message = format!("Direct3D cannot have {what}");
                Err(Problem::error(ErrorCode::UnsupportedByTarget, span, message))
            });
            if global.space == AddressSpace::Workgroup && !fits_among(types, matrix, element) {
                if matrix.component.size() == 1 && types.info(element).size == 2 {
                    return refuse("a matrix of bytes in a workgroup array of `f16`");
                }
                if types.holds(global.ty, Contents::ATOMIC | Contents::BOOL) {
                    return refuse(
                        "a matrix among other floats, in a variable with atomics or booleans",
                    );
                }
                let stores_halves = types.holds(global.ty, Contents::F16 | Contents::INT16);
                misfits.push((id, Words { stores_halves, ..Words::default() }));
            }
        }
    }
    let chosen: Vec<_> = misfits.iter().map(|(id, words)| (*id, words as &dyn Medium)).collect();
    access_by_offset(shader, &chosen)
}

fn is_access(kind: ExprKind) -> bool {
    matches!(kind, ExprKind::Builtin(CoopLoad | CoopLoadT | CoopStore | CoopStoreT, _))
}

fn shape_of(types: &Types, ty: Type) -> SubgroupMatrix {
    types.as_subgroup_matrix(ty).expect("a subgroup matrix")
}

/// Whether a matrix can lie in a workgroup array of these. Vectors of three have no padding there,
/// so WGSL's offsets would miss.
fn fits_among(types: &Types, matrix: SubgroupMatrix, element: Type) -> bool {
    matches!(types.kind(element), TypeKind::Atomic(_))
        || element.width() != 3 && (element.is_integer() || element.has(matrix.component.scalar()))
}

/// The operands of a load or a store.
struct MatrixTransfer<'b> {
    stored: Option<Term<'b>>,
    pointer: Term<'b>,
    stride: Term<'b>,
    is_column_major: bool,
    ty: Type,
    shape: SubgroupMatrix,
}

impl<'b> MatrixTransfer<'b> {
    fn of(call: Term<'b>) -> Self {
        let (builtin, args) = call.as_builtin();
        let stored = (call.ty == Type::VOID).then(|| call.operand(0).pin("matrix"));
        let [pointer, stride] = [2, 1].map(|back| call.operand(args.len() - back));
        let ty = stored.map_or(call.ty, |matrix| matrix.ty);
        let (is_column_major, shape) =
            (matches!(builtin, CoopLoad | CoopStore), shape_of(&call.b.types(), ty));
        Self { stored, pointer, stride, is_column_major, ty, shape }
    }

    fn element_bytes(&self) -> u32 {
        let element = self.pointer.deref().ty;
        self.pointer.b.types().info(element).stride()
    }

    /// The start within its innermost array, and the stride.
    fn distances(&self) -> [Offset<'b>; 2] {
        let counts = [self.pointer.deref().operand(1), self.stride];
        counts.map(|count| Offset::zero(count.b).element(count, self.element_bytes()))
    }

    /// The first of `ops` for a load, or the second for a store.
    fn whole(&self, ops: [D3dOp; 2], [memory, start, stride]: [Term<'b>; 3]) -> Term<'b> {
        let b = memory.b;
        let order = if self.is_column_major { D3dOp::ColumnMajor } else { D3dOp::RowMajor };
        let location = [memory, start, stride, b.intrinsic(order, &[], Type::U32)];
        match self.stored {
            None => b.intrinsic(ops[0], &location, self.ty),
            Some(matrix) => b.intrinsic(ops[1], &[&[matrix], &location[..]].concat(), Type::VOID),
        }
    }

    /// Calls `body` with the index of each of this invocation's components, and its address.
    fn for_each_address(
        &self,
        matrix: Term<'b>,
        [start, stride]: [Term<'b>; 2],
        body: impl FnOnce(Term<'b>, Term<'b>),
    ) {
        for_each_component(matrix, |index| {
            let pair = Type::vector(2, Scalar::U32);
            let at = matrix.b.intrinsic(D3dOp::MatrixCoordinates, &[matrix, index], pair).pin("at");
            let (line, size) = (u32::from(self.is_column_major), self.shape.component.size());
            body(index, start + at.part(line) * stride + at.part(1 - line) * size);
        });
    }

    /// Moves each of this invocation's components between `matrix` and a buffer.
    fn by_components(&self, matrix: Term<'b>, [buffer, start, stride]: [Term<'b>; 3]) {
        let (b, scalar) = (buffer.b, Type::of(self.shape.component.scalar()));
        let moved = if scalar.has(Scalar::F16) { scalar } else { Type::U32 };
        self.for_each_address(matrix, [start, stride], |index, address| {
            if self.stored.is_some() {
                let value = b.intrinsic(D3dOp::MatrixGet, &[matrix, index], scalar).bitcast(moved);
                perform(D3dOp::BufferStore, [buffer.copy(), address, value]);
            } else {
                let value = b.intrinsic(D3dOp::BufferLoad, &[buffer.copy(), address], moved);
                perform(D3dOp::MatrixSet, [matrix, index, value.bitcast(scalar)]);
            }
        });
    }

    /// As `by_components`, for a workgroup array of the matrix's own scalars.
    fn by_elements(&self, matrix: Term<'b>, [array, start, stride]: [Term<'b>; 3]) {
        let (b, size) = (array.b, self.shape.component.size());
        self.for_each_address(matrix, [start, stride], |index, address| {
            let element = array.copy().index(address / size);
            match self.stored {
                Some(_) => {
                    b.assign(element, b.intrinsic(D3dOp::MatrixGet, &[matrix, index], element.ty))
                }
                None => perform(D3dOp::MatrixSet, [matrix, index, element.load()]),
            }
        });
    }

    /// Takes the `whole` way where `is_aligned` holds, and else gives `by_parts` the matrix to move.
    fn choose(
        &self,
        is_aligned: Option<Term<'b>>,
        whole: impl FnOnce() -> Term<'b>,
        by_parts: impl FnOnce(Term<'b>),
    ) -> Term<'b> {
        let b = self.pointer.b;
        let matrix = self.stored.unwrap_or_else(|| zeroed(b, self.ty));
        let whole =
            || if matrix.is_place() { b.assign(matrix, whole()) } else { b.evaluate(whole()) };
        match is_aligned {
            Some(is_aligned) => b.if_else(is_aligned, whole, || by_parts(matrix)),
            None => by_parts(matrix),
        }
        if matrix.is_place() { matrix.load() } else { matrix }
    }

    /// As `by_components`, for a matrix of bytes. Other invocations store to the same words.
    fn by_bytes(&self, matrix: Term<'b>, [buffer, start, stride]: [Term<'b>; 3]) {
        let (b, scalar) = (buffer.b, Type::of(self.shape.component.scalar()));
        let (wide_type, Some([widen, narrow])) = widened(b, self.shape) else { return };
        let wide = match self.stored {
            Some(_) => b.var("wide", wide_type, Some(b.intrinsic(widen, &[matrix], wide_type))),
            None => zeroed(b, wide_type),
        };
        self.for_each_address(wide, [start, stride], |index, address| {
            let address = address.pin("address");
            let (word, shift) = ((address & !3u32).pin("word"), (address % 4 * 8).pin("shift"));
            if self.stored.is_some() {
                let byte = b.intrinsic(D3dOp::MatrixGet, &[wide, index], scalar).bits() & 0xff;
                perform(D3dOp::BufferAtomicAnd, [buffer.copy(), word, !(b.u32(0xff) << shift)]);
                perform(D3dOp::BufferAtomicOr, [buffer.copy(), word, byte << shift]);
            } else {
                let bits = b.intrinsic(D3dOp::BufferLoad, &[buffer.copy(), word], Type::U32);
                perform(D3dOp::MatrixSet, [wide, index, low_byte(bits >> shift, scalar)]);
            }
        });
        if self.stored.is_none() {
            b.assign(matrix, b.intrinsic(narrow, &[wide], self.ty));
        }
    }
}

fn perform<const N: usize>(op: D3dOp, operands: [Term; N]) {
    let b = operands[0].b;
    b.evaluate(b.intrinsic(op, &operands, Type::VOID));
}

/// Extends the lowest byte to an `i32` or a `u32`.
fn low_byte(bits: Term, scalar: Type) -> Term {
    (bits << 24).bitcast(scalar) >> 24
}

/// Only a matrix of HLSL's own scalars shows its components. This is such a type, with the casts to
/// and from it if `shape` is one of bytes.
fn widened(b: &Builder, shape: SubgroupMatrix) -> (Type, Option<[D3dOp; 2]>) {
    let (component, casts) = match shape.component {
        MatrixComponent::I8 => {
            (MatrixComponent::I32, Some([D3dOp::MatrixToI32, D3dOp::MatrixToI8]))
        }
        MatrixComponent::U8 => {
            (MatrixComponent::U32, Some([D3dOp::MatrixToU32, D3dOp::MatrixToU8]))
        }
        own => (own, None),
    };
    let kind = TypeKind::SubgroupMatrix(SubgroupMatrix { component, ..shape });
    (b.shader_mut().types.intern(kind), casts)
}

/// A load or a store at byte `start` of a buffer, which is a multiple of `alignment`. If the matrix
/// is not aligned as Direct3D wants, it is moved a component at a time.
pub fn in_buffer<'b>(
    call: Term<'b>,
    buffer: Term<'b>,
    start: Term<'b>,
    alignment: u32,
) -> Term<'b> {
    let (b, transfer) = (call.b, MatrixTransfer::of(call));
    let stride = Offset::zero(b).element(transfer.stride, transfer.element_bytes());
    let (known, has_bytes) =
        (alignment.min(stride.alignment()), transfer.shape.component.size() == 1);
    let (needed, ops) = match has_bytes && known < ALIGNMENT {
        true => (WORD, [D3dOp::MatrixLoadAtWord, D3dOp::MatrixStoreAtWord]),
        false => (ALIGNMENT, [D3dOp::MatrixLoad, D3dOp::MatrixStore]),
    };
    let location = [buffer, start.pin("start"), stride.bytes().pin("stride")];
    let whole = || transfer.whole(ops, location);
    if known >= needed {
        return whole();
    }
    transfer.choose(are_multiples([location[1], location[2]], needed), whole, |matrix| {
        match has_bytes {
            true => transfer.by_bytes(matrix, location),
            false => transfer.by_components(matrix, location),
        }
    })
}

/// Whether both leaves are multiples of `bytes`, or `None` if a constant is not. DXC's validator
/// refuses such a constant.
fn are_multiples([start, stride]: [Term; 2], bytes: u32) -> Option<Term> {
    let may_be = |it: Term| it.constant().is_none_or(|it| it.as_int() % i64::from(bytes) == 0);
    (may_be(start) && may_be(stride)).then(|| ((start | stride) % bytes).eq(0))
}

/// Leaves no builtin of subgroup matrices. Those in buffers have gone already.
pub fn select_matrix_methods(shader: &mut Shader) {
    shader.needs(Form::TARGET_BUFFERS).precedes(Form::TARGET_BUILTINS);
    if shader.extensions.has_subgroup_matrices() {
        rewrite_where(shader, &mut MatrixMethods, |_, shader, id| {
            shader.nodes(id).any(|node| matrix_builtin(node.kind).is_some())
        });
    }
}

struct MatrixMethods;

impl Rewriter for MatrixMethods {
    /// Sequencing has left each of these builtins at the root.
    fn root<'b>(&mut self, call: Term<'b>) -> Term<'b> {
        let Some(builtin) = matrix_builtin(call.kind()) else { return call };
        match builtin {
            SubgroupMatrixFill => call.b.intrinsic(D3dOp::MatrixSplat, &[call.operand(0)], call.ty),
            SubgroupMatrixMultiplyAccumulate => product(call),
            SubgroupMatrixScalarAdd | SubgroupMatrixAdd => combined("add", BinaryOp::Add, call),
            SubgroupMatrixScalarSubtract | SubgroupMatrixSubtract => {
                combined("subtract", BinaryOp::Subtract, call)
            }
            SubgroupMatrixScalarMultiply => combined("scale", BinaryOp::Multiply, call),
            _ => in_workgroup(call),
        }
    }

    /// Drops a result that is ignored, which DXC would warn of.
    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        let is_idle = matches!(stmt.kind, StmtKind::Evaluate(value)
            if b.types().as_subgroup_matrix(b.term(value).ty).is_some()
                && !matches!(b.term(value).kind(), ExprKind::Call(..)));
        (!is_idle).then_some(stmt)
    }
}

/// Only in an array of `f16` can a matrix lie between words.
fn in_workgroup(call: Term) -> Term {
    let transfer = MatrixTransfer::of(call);
    if transfer.distances().iter().all(|bytes| bytes.alignment() >= WORD) {
        return whole_in_workgroup(&transfer);
    }
    let array = transfer.pointer.pin_indices().deref().operand(0);
    let transfer = MatrixTransfer { stride: transfer.stride.pin("stride"), ..transfer };
    let [start, stride] = transfer.distances().map(|it| it.bytes().pin("bytes"));
    let by_elements = |matrix| transfer.by_elements(matrix, [array, start, stride]);
    transfer.choose(
        are_multiples([start, stride], WORD),
        || whole_in_workgroup(&transfer),
        by_elements,
    )
}

/// Its offset and its stride count the matrix's components, whatever the array holds.
fn whole_in_workgroup<'b>(transfer: &MatrixTransfer<'b>) -> Term<'b> {
    let (b, element) = (transfer.pointer.b, transfer.pointer.deref());
    let array = element.operand(0);
    let [start, stride] =
        transfer.distances().map(|it| it.in_units(transfer.shape.component.size()));
    let component = transfer.shape.component;
    let has_method =
        array.kind().is_leaf() && element.ty.has(component.scalar()) && component.size() > 1;
    let (ops, stored) = match transfer.stored {
        stored if has_method => ([D3dOp::MatrixLoadShared, D3dOp::MatrixStoreShared], stored),
        Some(stored) => ([D3dOp::MatrixStoreAnywhere; 2], Some(stored)),
        // This one has an out-parameter, where a store has its matrix.
        None => ([D3dOp::MatrixLoadAnywhere; 2], Some(zeroed(b, transfer.ty))),
    };
    let call = MatrixTransfer { stored, ..*transfer }.whole(ops, [array, start, stride]);
    let Some(loaded) = stored.filter(|it| it.is_place()) else { return call };
    b.evaluate(call);
    loaded.load()
}

fn zeroed(b: &Builder, ty: Type) -> Term<'_> {
    let scalar = Type::of(shape_of(&b.types(), ty).component.scalar());
    b.var("loaded", ty, Some(b.intrinsic(D3dOp::MatrixSplat, &[b.zero(scalar)], ty)))
}

fn product(call: Term) -> Term {
    let (b, [left, right, addend]) = (call.b, call.operands());
    let args = [("left", left), ("right", right), ("addend", addend)];
    b.call_helper("multiply_add", args, call.ty, |[left, right, addend]| {
        let sum = b.var("sum", call.ty, Some(addend));
        perform(D3dOp::MatrixAddProduct, [sum, left, right]);
        b.return_(sum.load());
    })
}

/// `op` of each component and a scalar, or the same component of another matrix. Integers wrap.
fn combined<'b>(name: &'static str, op: BinaryOp, call: Term<'b>) -> Term<'b> {
    let (b, [matrix, other]) = (call.b, call.operands());
    let shape = shape_of(&b.types(), call.ty);
    let ((wide, casts), scalar) = (widened(b, shape), Type::of(shape.component.scalar()));
    b.call_helper(name, [("matrix", matrix), ("other", other)], call.ty, |values| {
        let [matrix, other] = values.map(|value| match casts {
            Some([widen, _]) if !value.ty.is_scalar() => b.intrinsic(widen, &[value], wide),
            _ => value,
        });
        let (result, other) = (b.var("result", wide, Some(matrix)), other.pin("other"));
        for_each_component(result, |index| {
            let [left, right] = [result, other].map(|value| match value.ty.is_scalar() {
                true => value,
                false => b.intrinsic(D3dOp::MatrixGet, &[value, index], scalar),
            });
            let value = match casts {
                _ if scalar.is_float() => left.binary(op, right),
                None => left.bits().binary(op, right.bits()).bitcast(scalar),
                Some(_) => low_byte(left.bits().binary(op, right.bits()), scalar),
            };
            perform(D3dOp::MatrixSet, [result, index, value]);
        });
        b.return_(
            casts.map_or(result.load(), |[_, narrow]| b.intrinsic(narrow, &[result], call.ty)),
        );
    })
}

/// `matrix` is a leaf, and so is the index that `body` is given.
fn for_each_component<'b>(matrix: Term<'b>, body: impl FnOnce(Term<'b>)) {
    let b = matrix.b;
    let count = b.intrinsic(D3dOp::MatrixLength, &[matrix], Type::U32).pin("count");
    b.for_range(b.u32(0), count, 1, |index| body(index.pin("index")));
}
