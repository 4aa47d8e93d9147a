//! Moves a subgroup matrix a component at a time, unless it is aligned as Vulkan demands.
//!
//! ```wgsl
//! let tile = coopLoadT<Tile>(&data[start], stride);
//! // becomes, for `f32`,
//! var moved = Tile(0);
//! if (start * 4 | stride * 4) % 16 == 0 { moved = coopLoadT<Tile>(&data[start], stride); } else {
//!   var lines = coopLoad<Tile>(&ruler[0], 0);
//!   var positions = coopLoadT<Tile>(&ruler[0], 0);
//!   for (var i = 0u; i < MatrixLength(moved); i++) {
//!     MatrixSet(moved, i, data[start + MatrixGet(lines, i) * stride + MatrixGet(positions, i)]);
//!   }
//! }
//! let tile = moved;
//! ```
//!
//! The start and the stride must be multiples of 16 bytes, or of one line if that is shorter
//! (VUID-RuntimeSpirv-OpCooperativeMatrixLoadKHR-08986). WGSL has no such rule.
//!
//! SPIR-V does not tell an invocation where its components lie. So a *ruler* in workgroup memory
//! counts from 0, and loading it with no stride gives each component its own row or column.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;

use super::matrix_memory::{MatrixMemory, distances};
use crate::ast::{ExprKind, Form, Global, GlobalId, LocalId, Shader, Stmt, StmtKind};
use crate::backends::spirv::intrinsics::SpirvOp;
use crate::base::BinaryOp;
use crate::builtins::Builtin::{self, *};
use crate::diagnostics::{ErrorCode, Problem};
use crate::transform::toolkit::{Builder, Rewriter, Term, edit, rewrite_where};
use crate::transform::{MatrixTransfer, entry_points_that_use, unless_idle, zero_matrix};
use crate::types::{
    AddressSpace, BuiltinValue, Count, MatrixComponent, Scalar, SubgroupMatrix, Type, Value,
};

const ALIGNMENT: u32 = 16;
/// As far as a component of any type can count.
const LONGEST_RULER: u32 = 256;

/// Runs once workgroup memory is zeroed, which rulers need not be.
pub fn move_unaligned_matrices(shader: &mut Shader) -> Result<(), Problem> {
    shader
        .needs(Form::OPENED | Form::NO_BUFFER_VIEWS | Form::PASSABLE_POINTERS)
        .precedes(Form::TARGET_STAGE_IO | Form::TARGET_BUILTINS);
    let mut aligner = MatrixAligner::default();
    rewrite_where(shader, &mut aligner, |_, shader, id| {
        shader.nodes(id).any(|node| MatrixTransfer::is(node.kind))
    });
    fill_rulers(shader, &aligner.rulers);
    aligner.problem.map_or(Ok(()), Err)
}

/// By component and length.
type Rulers = BTreeMap<(MatrixComponent, u32), GlobalId>;

#[derive(Default)]
struct MatrixAligner {
    /// For each integer `let` so far in the open function, how many low bits are surely zero.
    low_zeros: HashMap<LocalId, u32>,
    rulers: Rulers,
    problem: Option<Problem>,
}

impl Rewriter for MatrixAligner {
    fn begin(&mut self, _: &Builder) {
        self.low_zeros = HashMap::default();
    }

    /// Sequencing has left each of these builtins at the root.
    fn root<'b>(&mut self, call: Term<'b>) -> Term<'b> {
        if MatrixTransfer::is(call.kind()) { self.align(call) } else { call }
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        if let StmtKind::Let(local, value) = stmt.kind
            && b.term(value).ty.is_integer()
        {
            self.low_zeros.insert(local, self.low_zeros_of(b.term(value)));
        }
        unless_idle(b, stmt)
    }
}

impl MatrixAligner {
    fn low_zeros_of(&self, integer: Term) -> u32 {
        let of = |position| self.low_zeros_of(integer.operand(position));
        let count = match integer.kind() {
            _ if !integer.ty.is_scalar() || !integer.ty.is_integer() => 0,
            ExprKind::Constant(value) => value.as_int().trailing_zeros(),
            ExprKind::Local(local) => self.low_zeros.get(&local).copied().unwrap_or(0),
            ExprKind::Convert(_) | ExprKind::Bitcast(_) => of(0),
            ExprKind::Binary(BinaryOp::Multiply, ..) => of(0) + of(1),
            ExprKind::Binary(BinaryOp::And, ..) => of(0).max(of(1)),
            ExprKind::Binary(BinaryOp::ShiftLeft, ..) => {
                of(0) + integer.operand(1).constant().map_or(0, |count| count.as_int() as u32 % 32)
            }
            ExprKind::Binary(BinaryOp::Add | BinaryOp::Subtract | BinaryOp::Or, ..)
            | ExprKind::Builtin(Min | Max | Select, _) => of(0).min(of(1)),
            _ => 0,
        };
        count.min(u32::BITS)
    }

    fn align<'b>(&mut self, call: Term<'b>) -> Term<'b> {
        let (b, transfer) = (call.b, MatrixTransfer::of(call));
        let (_, line) = transfer.shape.lines(transfer.is_column_major);
        let needed = line.next_power_of_two().min(ALIGNMENT);
        let is_aligned = |bytes: Term| self.low_zeros_of(bytes) >= needed.trailing_zeros();
        let known = distances(transfer);
        if known.into_iter().all(is_aligned) {
            return call;
        }
        let is_never_aligned =
            known.into_iter().any(|bytes| bytes.constant().is_some() && !is_aligned(bytes));
        let Some(ruler) = self.ruler(call, transfer.shape) else { return call };

        let transfer = MatrixTransfer::of(call.pin_indices());
        let first = transfer.stored.unwrap_or_else(|| zero_matrix(b, call.ty));
        let moved = b.var("moved", first.ty, Some(first));
        let slowly = || by_components(transfer, moved, ruler);
        if is_never_aligned {
            slowly();
        } else {
            let [start, stride] = distances(transfer);
            let whole = || match transfer.stored {
                Some(_) => b.evaluate(call.copy()),
                None => b.assign(moved, call.copy()),
            };
            b.if_else(((start | stride) % needed).eq(0), whole, slowly);
        }
        if transfer.stored.is_some() { b.zero(Type::BOOL) } else { moved.load() }
    }

    fn ruler(&mut self, call: Term, shape: SubgroupMatrix) -> Option<GlobalId> {
        let (component, length) = (shape.component, shape.rows.max(shape.columns));
        if length > LONGEST_RULER {
            let message = format!(
                "in SPIR-V, a matrix of more than {LONGEST_RULER} rows or columns must be known \
                 to be aligned to {ALIGNMENT} bytes"
            );
            let problem = Problem::error(ErrorCode::UnsupportedByTarget, call.span(), message);
            self.problem.get_or_insert(problem);
            return None;
        }
        Some(*self.rulers.entry((component, length)).or_insert_with(|| {
            let (marks, shader) = (ruler_marks(component, length), &mut *call.b.shader_mut());
            let ty = shader.types.array(marks[0].ty, Count::Fixed(marks.len() as u32));
            shader.globals.push(Global::new("ruler".into(), AddressSpace::Workgroup, ty))
        }))
    }
}

/// The numbers below `length`. Bytes are four to a word.
fn ruler_marks(component: MatrixComponent, length: u32) -> Vec<Value> {
    let bytes =
        |first: u32| Value::u32(u32::from_le_bytes([0, 1, 2, 3].map(|at| first as u8 + at)));
    match component.scalar() {
        _ if component.size() == 1 => (0..length).step_by(4).map(bytes).collect(),
        float if float.is_float() => (0..length).map(|it| Value::float(float, it.into())).collect(),
        integer => (0..length).map(|it| Value::int(integer, it.into())).collect(),
    }
}

/// Has each entry point that may read a ruler start by filling them.
fn fill_rulers(shader: &mut Shader, rulers: &Rulers) {
    if rulers.is_empty() {
        return;
    }
    let variables: BTreeSet<_> = rulers.values().copied().collect();
    let entries = entry_points_that_use(shader, |global| variables.contains(&global));
    edit(shader, |b| {
        for (function, _) in entries {
            b.rebuild(function, |body| {
                b.at(b.function().name.span().unwrap_or_default());
                let invocation = b.stage_input(BuiltinValue::LocalInvocationIndex, "local_index");
                b.if_(invocation.eq(0), || {
                    for (&(component, length), &id) in rulers {
                        let (ruler, marks) = (b.global(id), ruler_marks(component, length));
                        let value = b.shader_mut().constants.composite(ruler.ty, &marks);
                        b.assign(ruler, b.constant(value));
                    }
                });
                perform(b, WorkgroupBarrier);
                b.keep_all(body);
            });
        }
    });
}

fn perform(b: &Builder, barrier: Builtin) {
    b.evaluate(b.builtin(barrier, &[], Type::VOID));
}

/// Moves each of this invocation's components between the variable `moved` and memory.
fn by_components<'b>(transfer: MatrixTransfer<'b>, moved: Term<'b>, ruler: GlobalId) {
    let (b, memory) = (moved.b, MatrixMemory::of(transfer));
    let scalar = memory.value_type();
    let (lines, line) = transfer.shape.lines(transfer.is_column_major);
    let orders =
        if transfer.is_column_major { [CoopLoadT, CoopLoad] } else { [CoopLoad, CoopLoadT] };
    let measure = |name, order| {
        let marks = b.builtin(order, &[b.global(ruler).part(0).address(), b.u32(0)], moved.ty);
        b.var(name, moved.ty, Some(marks))
    };
    let measures = [
        (measure("lines", orders[0]), lines),
        (measure("positions", orders[1]), line / transfer.shape.component.size()),
    ];
    let get = |matrix, index| b.intrinsic(SpirvOp::MatrixGet, &[matrix, index], scalar);
    let for_each = |work: &dyn Fn(Term<'b>, [Term<'b>; 2])| {
        let count = b.intrinsic(SpirvOp::MatrixLength, &[moved], Type::U32).pin("count");
        b.for_range(b.u32(0), count, 1, |index| {
            let index = index.pin("index");
            let [line, position] = measures
                .map(|(marks, count)| get(marks, index).convert(Scalar::U32).min(count - 1));
            work(index, [(line * transfer.stride).pin("line"), position.pin("position")]);
        });
    };
    if transfer.stored.is_none() {
        return for_each(&|index, at| {
            let operands = [moved, index, memory.load(at)];
            b.evaluate(b.intrinsic(SpirvOp::MatrixSet, &operands, Type::VOID));
        });
    }
    let store = |index, at| memory.store(at, get(moved, index).pin("component"));
    match memory.components_per_cell() {
        1 => for_each(&store),
        // Those that share a cell belong to different invocations, which must take turns.
        count => b.for_range(b.u32(0), b.u32(count), 1, |turn| {
            let turn = turn.pin("turn");
            for_each(&|index, at| b.if_((at[1] % count).eq(turn), || store(index, at)));
            perform(b, SubgroupBarrier);
        }),
    }
}
