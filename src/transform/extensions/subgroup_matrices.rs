//! Gives subgroup matrices one form of each operation, and keeps their loads and stores in bounds.
//!
//! ```wgsl
//! let tile = subgroupMatrixLoad<Tile, row_major>(&data, offset, 16);
//! // becomes, for 8 by 8 components,
//! var loaded = Tile(0);
//! let length = arrayLength(&data);
//! if (120 <= length) & (offset <= length - 120) { loaded = coopLoadT<Tile>(&data[offset], 16); }
//! let tile = loaded;
//! ```
//!
//! Every target takes the address of the first element, and reads on from there unchecked. Moving
//! the address would not do, as the array may be smaller than one matrix. So a matrix that does not
//! fit whole loads as zeros, and is not stored. The condition is as uniform as the operands are.

use super::{array_and_index, at_most, shape_of, unless_idle};
use crate::ast::{ExprKind, Form, Shader, Stmt};
use crate::base::Arrange;
use crate::builtins::Builtin::{self, *};
use crate::builtins::Family;
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::Safety;
use crate::transform::specialize_on_arguments;
use crate::transform::toolkit::{Builder, Node, Rewriter, Term, rewrite_where};
use crate::types::{AddressSpace, Count, MatrixComponent, Scalar, Type, Value};

/// Leaves wgpu's loads and stores, whose pointer is plainly to an element of an array, and
/// `subgroupMatrixMultiplyAccumulate` as the only product. A scalar operand comes last.
pub fn lower_subgroup_matrices(shader: &mut Shader, safety: &Safety) -> Result<(), Problem> {
    shader.needs(Form::OPENED).precedes(Form::NO_BUFFER_VIEWS | Form::TARGET_BUILTINS);
    if shader.functions.ids().any(|id| shader.nodes(id).any(accesses_parameter)) {
        specialize_on_arguments(shader, |types, exprs, id| {
            let space = types.as_pointer(exprs[id].ty).map(|pointer| pointer.space);
            matches!(space, Some(AddressSpace::Storage | AddressSpace::Workgroup))
        })?;
    }
    let mut lowering = MatrixLowering { checks_bounds: safety.bounds_checks, problem: None };
    rewrite_where(shader, &mut lowering, |_, shader, id| {
        shader.nodes(id).any(|node| matrix_builtin(node.kind).is_some())
    });
    lowering.problem.map_or(Ok(()), Err)
}

pub fn matrix_builtin(kind: ExprKind) -> Option<Builtin> {
    let ExprKind::Builtin(builtin, _) = kind else { return None };
    (builtin.row().family == Family::SubgroupMatrix).then_some(builtin)
}

/// Whether this is a load or a store whose variable only the caller knows.
fn accesses_parameter(node: Node) -> bool {
    let (ExprKind::Builtin(_, args), Some(_)) = (node.kind, matrix_builtin(node.kind)) else {
        return false;
    };
    node.exprs[args].iter().any(|&arg| {
        node.shader.types.as_pointer(node.exprs[arg].ty).is_some()
            && node.exprs.originating_global(arg).is_none()
    })
}

struct MatrixLowering {
    checks_bounds: bool,
    problem: Option<Problem>,
}

impl Rewriter for MatrixLowering {
    /// Sequencing has left each of these builtins at the root.
    fn root<'b>(&mut self, call: Term<'b>) -> Term<'b> {
        let Some(builtin) = matrix_builtin(call.kind()) else { return call };
        let b = call.b;
        let mut args: Vec<_> = b.terms(call.as_builtin().1).collect();
        match builtin {
            SubgroupMatrixLoad | SubgroupMatrixStore | CoopLoad | CoopLoadT | CoopStore
            | CoopStoreT => self.access(call.pin_indices()),
            SubgroupMatrixMultiply | SubgroupMatrixMultiplyAccumulate | CoopMultiplyAdd => {
                if args.len() == 2 {
                    args.push(zero_matrix(b, call.ty).pin("zeros"));
                }
                b.builtin(SubgroupMatrixMultiplyAccumulate, &args, call.ty)
            }
            _ => {
                let component = shape_of(call).component;
                args.arrange_by_key(|arg| arg.ty.is_scalar());
                let args: Vec<_> = args.into_iter().map(|arg| within(arg, component)).collect();
                b.builtin(builtin, &args, call.ty)
            }
        }
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        unless_idle(b, stmt)
    }
}

pub fn zero_matrix(b: &Builder, ty: Type) -> Term<'_> {
    let scalar = b.types().as_subgroup_matrix(ty).expect("a subgroup matrix").component.scalar();
    b.builtin(SubgroupMatrixFill, &[b.zero(Type::of(scalar))], ty)
}

/// A scalar operand as the nearest number that `component` can hold.
fn within(operand: Term, component: MatrixComponent) -> Term {
    let (low, high): (i32, i32) = match component {
        _ if !operand.ty.is_scalar() => return operand,
        MatrixComponent::U8 => (0, u8::MAX.into()),
        MatrixComponent::I8 => (i8::MIN.into(), i8::MAX.into()),
        _ => return operand,
    };
    match operand.constant() {
        Some(known) => operand.like(known.as_int().clamp(i64::from(low), i64::from(high)) as i32),
        None => operand.clamp(low, high),
    }
}

/// A load or a store, whichever way it was written. Its operands are leaves, but for `array`.
struct MatrixAccess<'b> {
    array: Term<'b>,
    index: Term<'b>,
    stride: Term<'b>,
    stored: Option<Term<'b>>,
    is_column_major: bool,
    /// Whether it was given an element, from which it may run on into the arrays that follow.
    is_from_element: bool,
}

impl<'b> MatrixAccess<'b> {
    fn of(call: Term<'b>) -> Option<Self> {
        let (b, (builtin, args)) = (call.b, call.as_builtin());
        let args: Vec<_> = b.terms(args).collect();
        let is_from_element = !matches!(builtin, SubgroupMatrixLoad | SubgroupMatrixStore);
        let stored =
            args.iter().copied().find(|arg| b.types().as_subgroup_matrix(arg.ty).is_some());
        let (array, index, stride, is_column_major) = match args[..] {
            [.., pointer, stride] if is_from_element => {
                let [array, index] = array_and_index(pointer.deref())?;
                (array, index, stride, matches!(builtin, CoopLoad | CoopStore))
            }
            [pointer, index, .., stride, order] => {
                (pointer.deref(), index, stride, order.constant()?.as_bool())
            }
            _ => return None,
        };
        let [index, stride] = [index, stride].map(|it| it.convert(Scalar::U32).pin("count"));
        Some(Self { array, index, stride, stored, is_column_major, is_from_element })
    }

    /// Whether `lines` runs of `line` elements lie within the array; `None` if they surely do.
    fn condition(&self, lines: u32, line: u32) -> Option<Term<'b>> {
        let b = self.array.b;
        let (offset, length) = self.offset_and_length();
        let [known_offset, known_length, known_stride] =
            [offset, length, self.stride].map(|it| it.constant().map(Value::as_int));
        let gaps = lines - 1;
        let mut tests = Vec::from_iter(holds_its_view(self.array));
        let known_extent = known_stride.map(|stride| stride * i64::from(gaps) + i64::from(line));
        let extent = match known_extent.map(u32::try_from) {
            Some(Ok(extent)) => b.u32(extent),
            Some(Err(_)) => return Some(b.zero(Type::BOOL)),
            None => {
                tests.push(at_most(self.stride, b.u32((u32::MAX - line) / gaps.max(1))));
                (self.stride * gaps + line).pin("extent")
            }
        };
        match known_length.zip(known_extent).map(|(length, extent)| length - extent) {
            Some(room) if room < known_offset.unwrap_or(0) => return Some(b.zero(Type::BOOL)),
            Some(_) if known_offset.is_some() => {}
            Some(room) => tests.push(at_most(offset, b.u32(room as u32))),
            None => tests.extend([at_most(extent, length), at_most(offset, length - extent)]),
        }
        tests.into_iter().reduce(|all, test| all & test)
    }

    /// Where the matrix starts among the elements that it may cover, and how many those are.
    fn offset_and_length(&self) -> (Term<'b>, Term<'b>) {
        let (b, mut array, mut offset, mut inner) = (self.array.b, self.array, self.index, 1);
        while self.is_from_element
            && let Some([outer, index]) = array_and_index(array)
        {
            inner *= b.types().part_count(array.ty);
            (array, offset) = (outer, index.convert(Scalar::U32) * inner + offset);
        }
        let count = b.types().elements(array.ty).map(|(_, count)| count);
        let length = match count {
            Some(Count::Fixed(count)) => b.u32(count * inner),
            _ => {
                let count = b.builtin(ArrayLength, &[array.copy().address()], Type::U32);
                if inner == 1 { count } else { count * inner }
            }
        };
        (offset.pin("offset"), length.pin("length"))
    }
}

/// For a place in a view, whether the buffer is long enough for the viewed type.
fn holds_its_view(place: Term) -> Option<Term> {
    let (b, viewed) = (place.b, place.root());
    let ExprKind::Deref(view) = viewed.kind() else { return None };
    let ExprKind::Builtin(..) = b.term(view).kind() else { return None };
    let length = b.builtin(BufferLength, &[b.term(view).operand(0).copy()], Type::U32);
    let size = b.types().info(viewed.ty).size;
    Some(at_most(b.u32(size), length))
}

impl MatrixLowering {
    fn access<'b>(&mut self, call: Term<'b>) -> Term<'b> {
        let b = call.b;
        let Some(mut access) = MatrixAccess::of(call) else {
            let message = "a matrix must start at an element of an array";
            self.problem.get_or_insert(Problem::error(
                ErrorCode::InvalidArgument,
                call.span(),
                message,
            ));
            return call;
        };
        let (lines, bytes) = shape_of(access.stored.unwrap_or(call)).lines(access.is_column_major);
        let element = b.types().part(access.array.ty, 0);
        let line = bytes.div_ceil(b.types().info(element).stride());
        // Only wgpu's loads may have lines that overlap, which repeats a vector through a matrix.
        if access.stored.is_some() || !access.is_from_element {
            access.stride = match access.stride.constant() {
                Some(known) => b.u32(line.max(known.as_int() as u32)),
                None => access.stride.max(line).pin("stride"),
            };
        }
        let condition = self.checks_bounds.then(|| access.condition(lines, line)).flatten();
        let builtin = match (access.stored, access.is_column_major) {
            (None, true) => CoopLoad,
            (None, false) => CoopLoadT,
            (Some(_), true) => CoopStore,
            (Some(_), false) => CoopStoreT,
        };
        let pointer = access.array.index(access.index).address();
        let args: Vec<_> = access.stored.into_iter().chain([pointer, access.stride]).collect();
        let lowered = b.builtin(builtin, &args, call.ty);
        let Some(condition) = condition else { return lowered };
        let loaded = access
            .stored
            .is_none()
            .then(|| b.var("loaded", call.ty, Some(zero_matrix(b, call.ty))));
        // Targets refuse a constant index that is out of bounds, even where it is never reached.
        if condition.constant().is_none() {
            b.if_(condition, || {
                loaded.map_or_else(|| b.evaluate(lowered), |it| b.assign(it, lowered))
            });
        }
        loaded.map_or_else(|| b.zero(Type::BOOL), Term::load)
    }
}
