//! Turns every access to a buffer into loads and stores of scalars and vectors at byte offsets.
//!
//! ```wgsl
//! struct Light { color: vec3f, range: f32 }
//! let range = lights[i].range;
//! // becomes, where the medium is an array of words,
//! let range = bitcast<f32>(lights[i * 4 + 3]);
//! ```
//!
//! No target can declare every WGSL layout, and only MSL can see one buffer as several types. But
//! all can index an array of words, and HLSL has buffers of bytes. Each place's offset follows
//! from WGSL's layout rules, so computing it ourselves gives that layout on any target.

mod buffer;
mod offset;
mod view;
mod words;

pub use self::buffer::part_offset;
use self::buffer::{Buffer, element_of};
pub use self::offset::Offset;
pub(super) use self::view::least_size;
pub use self::words::Words;
use super::pointer_parameters::specialize_on_globals;
use super::toolkit::{Builder, ExprRule, ExprRules, Node, Rewriter, Term, rewrite_where};
use crate::ast::{ExprId, ExprKind, Exprs, Form, Global, GlobalId, Shader, Stmt, StmtKind};
use crate::builtins::{Builtin, Family};
use crate::diagnostics::Problem;
use crate::types::{Contents, Pointer, Scalar, Type, TypeKind, Types};

/// Each buffer has its own functions to copy composites, unless that could repeat more than this.
const MOST_REPEATED_MEMBERS: usize = 1 << 14;

/// How a target holds a buffer's bytes. `buffer` is a place with the type from `declare`: the
/// variable, or one element of it if it is a binding array. No 64-bit type reaches a medium.
pub trait Medium {
    /// The type that the variable is to have.
    fn declare(&self, types: &mut Types, global: &Global) -> Type;

    /// The size in bytes of a runtime-sized buffer.
    fn length<'b>(&self, buffer: Term<'b>) -> Term<'b>;

    /// Reads a scalar or vector.
    fn load<'b>(&self, buffer: Term<'b>, offset: Offset<'b>, ty: Type) -> Term<'b>;

    /// Writes a scalar or vector, which has no effects, and no other byte.
    fn store<'b>(&self, buffer: Term<'b>, offset: Offset<'b>, value: Term<'b>);

    /// If a function can take the buffer as an argument: how it sees that, and `offset` in it.
    fn as_argument<'b>(&self, _offset: Offset<'b>) -> Option<(&'static dyn Medium, Term<'b>)> {
        None
    }

    /// What replaces `call`, an atomic builtin whose pointer is to `offset`.
    fn atomic<'b>(&self, _buffer: Term<'b>, _offset: Offset<'b>, _call: Term<'b>) -> Term<'b> {
        unreachable!("views and uniform buffers hold no atomics")
    }

    /// What replaces `call`, a load or a store of a subgroup matrix whose pointer is to `offset`.
    fn matrix<'b>(
        &self,
        _buffer: Term<'b>,
        _offset: Offset<'b>,
        _call: Term<'b>,
    ) -> Result<Term<'b>, Problem> {
        unreachable!("uniform buffers hold no subgroup matrices")
    }
}

/// Reaches each of these variables only through its medium.
pub fn access_by_offset(
    shader: &mut Shader,
    chosen: &[(GlobalId, &dyn Medium)],
) -> Result<(), Problem> {
    shader.needs(Form::OPENED).precedes(Form::TARGET_BUILTINS);
    if chosen.is_empty() {
        return Ok(());
    }
    let mut buffers = vec![None; shader.globals.len()];
    let shares_helpers = chosen.len() * shader.types.member_count() > MOST_REPEATED_MEMBERS;
    for &(global, medium) in chosen {
        let (element, passed) = (None, None);
        buffers[global.index()] = Some(Buffer { global, element, passed, medium, shares_helpers });
    }
    specialize_on_globals(shader, |global| buffers[global.index()].is_some())?;
    // The expressions that are there keep the old types, which say where each access lands.
    for &(global, medium) in chosen {
        shader.globals[global].ty = declare(&mut shader.types, &shader.globals[global], medium);
    }
    let mut accesses = BufferAccesses { buffers, problem: None };
    rewrite_where(shader, &mut accesses, |accesses, shader, id| {
        shader.nodes(id).any(|node| accesses.is_buffer(node))
    });
    accesses.problem.map_or(Ok(()), Err)
}

/// The elements of a binding array stay structures, which every target can make blocks of.
fn declare(types: &mut Types, global: &Global, medium: &dyn Medium) -> Type {
    let mut element = medium.declare(types, global);
    let Some(count) = types.bound(global.ty).1 else { return element };
    if matches!(types.kind(element), TypeKind::Array { .. }) {
        element = types.add_struct("Words".into(), [types.member("words", element)]);
    }
    types.intern(TypeKind::BindingArray { element, count })
}

struct BufferAccesses<'m> {
    /// By variable.
    buffers: Vec<Option<Buffer<'m>>>,
    problem: Option<Problem>,
}

impl<'m> BufferAccesses<'m> {
    fn is_buffer(&self, node: Node) -> bool {
        matches!(node.kind, ExprKind::Global(global) if self.has(global))
    }

    fn has(&self, global: GlobalId) -> bool {
        self.buffers.get(global.index()).is_some_and(Option::is_some)
    }

    /// Whether a place or pointer is in one of our buffers.
    fn holds(&self, exprs: &Exprs, id: ExprId) -> bool {
        exprs.originating_global(id).is_some_and(|global| self.has(global))
    }

    /// The buffer that a place or pointer is in, if it is one of ours. The choice among the
    /// elements of a binding array is evaluated here and now.
    fn buffer_of(&self, term: Term) -> Option<Buffer<'m>> {
        let global = term.b.function().exprs.originating_global(term.id)?;
        let buffer = self.buffers[global.index()]?;
        let is_array =
            term.b.types().holds(term.b.shader().globals[global].ty, Contents::BINDING_ARRAY);
        let element = if is_array { element_of(term) } else { None };
        Some(Buffer {
            element: element.map(|it| it.convert(Scalar::U32).pin("element").id),
            ..buffer
        })
    }

    fn builtin<'b>(&mut self, call: Term<'b>) -> Option<Term<'b>> {
        let (b, (builtin, args)) = (call.b, call.as_builtin());
        let pointer = b.terms(args).find(|arg| b.types().as_pointer(arg.ty).is_some())?;
        let Pointer { store: pointee, access, .. } = b.types().as_pointer(pointer.ty)?;
        let buffer = self.buffer_of(pointer)?;
        Some(match builtin {
            Builtin::BufferView | Builtin::BufferArrayView => return None,
            Builtin::BufferLength => buffer.length(pointer),
            Builtin::ArrayLength => buffer.array_length(pointer),
            Builtin::AtomicLoad if !access.writes() => {
                buffer.load(b, buffer.locate(pointer), call.ty)
            }
            Builtin::WorkgroupUniformLoad => {
                let barrier = || b.evaluate(b.builtin(Builtin::WorkgroupBarrier, &[], Type::VOID));
                let offset = buffer.locate(pointer).pin();
                barrier();
                let value = buffer.load(b, offset, pointee).pin("loaded");
                barrier();
                value
            }
            _ if builtin.row().family == Family::SubgroupMatrix => {
                let lowered =
                    buffer.medium.matrix(buffer.variable(b), buffer.locate(pointer), call);
                lowered.map_err(|problem| self.problem = Some(problem)).ok()?
            }
            _ => buffer.medium.atomic(buffer.variable(b), buffer.locate(pointer), call),
        })
    }
}

impl ExprRules for BufferAccesses<'_> {
    #[inline(always)]
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        let exprs = node.exprs;
        let points_in = |&arg: &ExprId| !exprs[arg].ty.is_numeric() && self.holds(exprs, arg);
        Some(match node.kind {
            ExprKind::Load(place) if self.holds(exprs, place) => |this, load| {
                let buffer = this.buffer_of(load.operand(0))?;
                Some(buffer.load(load.b, buffer.locate(load.operand(0)), load.ty))
            },
            ExprKind::Builtin(_, args) if exprs[args].iter().any(points_in) => Self::builtin,
            _ => return None,
        })
    }
}

impl Rewriter for BufferAccesses<'_> {
    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        match stmt.kind {
            StmtKind::Assign { place, op, value }
                if let Some(buffer) = self.buffer_of(b.term(place)) =>
            {
                let (place, value) = (b.term(place), b.term(value).without_effects());
                let offset = buffer.locate(place);
                match op {
                    None => buffer.store(offset, value),
                    Some(op) => {
                        let offset = offset.pin();
                        buffer.store(offset, buffer.load(b, offset, place.ty).binary(op, value));
                    }
                }
            }
            // All that is left of a `workgroupUniformLoad` whose value is not used.
            StmtKind::Evaluate(value) if b.term(value).kind().is_leaf() => {}
            _ => return Some(stmt),
        }
        None
    }
}
