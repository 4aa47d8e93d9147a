//! Gives buffers WGSL's layout.
//!
//! A structured buffer holds only an array, packed by HLSL's own rules, so every storage buffer is
//! a byte address buffer. A constant buffer keeps its type if HLSL would put each part where WGSL
//! does; any other is declared as rows of four words.
//!
//! ```wgsl
//! particle.mass = particle.position.y;  // in a storage buffer
//! // becomes
//! BufferStore(particle, 12, BufferLoad(particle, 4));
//! ```

use std::cell::Cell;

use super::host_values::{HostValues, HostWord};
use super::matrix_transfers;
use super::packing_rules::Packing;
use crate::ast::{EntryPoint, ExprKind, Form, Global, GlobalId, Shader};
use crate::backends::hlsl::D3dOp;
use crate::backends::hlsl::matrix_order::{is_constant_buffer, shared_with_values};
use crate::base::{HostValueKind, Resource};
use crate::diagnostics::Problem;
use crate::transform::toolkit::{Builder, Term, edit};
use crate::transform::{Medium, Offset, Words, access_by_offset};
use crate::types::{AddressSpace, Count, Scalar, Type, TypeKind, Types, Value};

/// When a buffer is asked for its size. An element of a binding array is always asked at each use.
#[derive(Clone, Copy, PartialEq)]
pub enum SizeQueries {
    /// As the entry point starts, which is easier to read.
    Once,
    /// For DXIL, in which a query is a value, and equal ones are merged.
    AtEachUse,
}

pub fn lower_buffers(
    shader: &mut Shader,
    values: &HostValues,
    queries: SizeQueries,
) -> Result<(), Problem> {
    shader
        .needs(Form::OPENED | Form::NO_BUFFER_VIEWS | Form::PASSABLE_POINTERS)
        .establishes(Form::TARGET_BUFFERS);
    let Shader { types, globals, .. } = &*shader;
    let (rows, packing) = (Words::default(), Packing::new(types));
    let sizes = vec![Cell::new(None); if queries == SizeQueries::Once { globals.len() } else { 0 }];
    let is_storage = |global: &Global| {
        global.space == AddressSpace::Storage
            && !matches!(global.added, Some(Resource::SamplerIndices { .. }))
    };
    let storage: Vec<_> = (globals.ids().filter(|&id| is_storage(&globals[id])))
        .map(|id| {
            let start = values.get(id, HostValueKind::DynamicOffset);
            let length = values.get(id, HostValueKind::Length);
            let Global { access, is_coherent, is_volatile, .. } = globals[id];
            let [is_coherent, is_volatile] =
                [is_coherent, is_volatile].map(|it| it && access.writes());
            (
                id,
                ByteAddress {
                    start,
                    length,
                    size: sizes.get(id.index()),
                    is_coherent,
                    is_volatile,
                },
            )
        })
        .collect();
    let is_shared = shared_with_values(shader);
    let needs_rows = |global: &Global| {
        is_constant_buffer(global)
            && (!packing.agrees(types.bound(global.ty).0) || is_shared.get(global.ty))
    };
    let misfits = globals.ids().filter(|&id| needs_rows(&globals[id]));
    let chosen: Vec<_> = (storage.iter().map(|(id, bytes)| (*id, bytes as &dyn Medium)))
        .chain(misfits.map(|id| (id, &rows as &dyn Medium)))
        .collect();
    access_by_offset(shader, &chosen)?;
    query_sizes(shader, &sizes);
    Ok(())
}

/// Has each entry point start by setting the variables that hold the `sizes` of its buffers.
fn query_sizes(shader: &mut Shader, sizes: &[KeptSize]) {
    for position in 0..shader.entry_points.len() {
        let EntryPoint { function, ref globals, .. } = shader.entry_points[position];
        let with_size = |&id: &GlobalId| Some([id, sizes.get(id.index())?.get()?]);
        let queries: Vec<_> = globals.iter().filter_map(with_size).collect();
        if queries.is_empty() {
            continue;
        }
        edit(shader, |b| {
            b.rebuild(function, |body| {
                b.at(b.function().name.span().unwrap_or_default());
                let bytes = b.var("view_bytes", Type::U32, None);
                for [buffer, size] in queries {
                    b.evaluate(b.intrinsic(
                        D3dOp::BufferSize,
                        &[b.global(buffer), bytes],
                        Type::VOID,
                    ));
                    b.assign(b.global(size), bytes.load());
                }
                b.keep_all(body);
            });
        });
    }
}

/// The private variable with the size of a buffer's view, once something has needed that.
type KeptSize = Cell<Option<GlobalId>>;

/// A byte address buffer. Unless the host says otherwise, the variable is its whole view.
struct ByteAddress<'s> {
    start: Option<HostWord>,
    length: Option<HostWord>,
    size: Option<&'s KeptSize>,
    is_coherent: bool,
    is_volatile: bool,
}

impl ByteAddress<'_> {
    const PLAIN: Self =
        Self { start: None, length: None, size: None, is_coherent: false, is_volatile: false };

    /// Direct3D has no volatile buffers, but it has coherent ones, and fences.
    fn fence_if_volatile(&self, b: &Builder) {
        if self.is_volatile {
            b.evaluate(b.intrinsic(D3dOp::BufferFence, &[], Type::VOID));
        }
    }

    fn address<'b>(&self, offset: Offset<'b>) -> Term<'b> {
        let bytes = offset.into_bytes();
        match self.start.map(|start| start.read(bytes.b)) {
            None => bytes,
            Some(start) if bytes.constant().is_some_and(Value::is_zero) => start,
            Some(start) => start + bytes,
        }
    }
}

/// How many bytes the view of a variable, or of an element of one, has.
fn view_size<'b>(buffer: Term<'b>, kept: Option<&KeptSize>) -> Term<'b> {
    let b = buffer.b;
    let ExprKind::Global(global) = buffer.root().kind() else {
        unreachable!("a buffer is in a variable")
    };
    if buffer.kind().is_leaf() {
        let Some(kept) = kept else {
            return b.intrinsic(D3dOp::BufferSizeValue, &[buffer], Type::U32);
        };
        let size = kept.get().unwrap_or_else(|| {
            let Shader { names, globals, .. } = &mut *b.shader_mut();
            let name = names.derive(globals[global].name, "size");
            globals.push(Global::new(name, AddressSpace::Private, Type::U32))
        });
        kept.set(Some(size));
        return b.global(size).load();
    }
    let element = match buffer.kind() {
        ExprKind::Index(_, element) => Some(b.term(element).convert(Scalar::U32)),
        _ => None,
    };
    let parameter = element.map(|_| ("element", Type::U32));
    let helper =
        b.helper("size", global.index() as u64, parameter.as_slice(), Type::U32, |element| {
            b.name_after(global, "size");
            let buffer =
                element.iter().fold(b.global(global), |array, &element| array.index(element));
            let bytes = b.var("bytes", Type::U32, None);
            b.evaluate(b.intrinsic(D3dOp::BufferSize, &[buffer, bytes], Type::VOID));
            b.return_(bytes.load());
        });
    b.call(helper, element.as_slice())
}

impl Medium for ByteAddress<'_> {
    fn declare(&self, types: &mut Types, _: &Global) -> Type {
        types.intern(TypeKind::Buffer(Count::Runtime))
    }

    fn length<'b>(&self, buffer: Term<'b>) -> Term<'b> {
        match (self.length, self.start) {
            (Some(length), _) => length.read(buffer.b),
            (None, Some(start)) => view_size(buffer, self.size) - start.read(buffer.b),
            (None, None) => view_size(buffer, self.size),
        }
    }

    fn load<'b>(&self, buffer: Term<'b>, offset: Offset<'b>, ty: Type) -> Term<'b> {
        let (b, operands) = (buffer.b, [buffer, self.address(offset)]);
        let moved = if ty.bit_width() == 16 { ty } else { ty.with_scalar(Scalar::U32) };
        self.fence_if_volatile(b);
        let value = b.intrinsic(D3dOp::BufferLoad, &operands, moved).bitcast(ty);
        if self.is_volatile { value.pin("loaded") } else { value }
    }

    fn store<'b>(&self, buffer: Term<'b>, offset: Offset<'b>, value: Term<'b>) {
        let moved = if value.ty.bit_width() == 16 { value } else { value.bits() };
        let (b, operands) = (buffer.b, [buffer, self.address(offset), moved]);
        self.fence_if_volatile(b);
        b.evaluate(b.intrinsic(D3dOp::BufferStore, &operands, Type::VOID));
    }

    fn as_argument<'b>(&self, offset: Offset<'b>) -> Option<(&'static dyn Medium, Term<'b>)> {
        let is_plain = !(self.is_coherent || self.is_volatile);
        is_plain.then(|| (&ByteAddress::PLAIN as _, self.address(offset)))
    }

    fn matrix<'b>(
        &self,
        buffer: Term<'b>,
        offset: Offset<'b>,
        call: Term<'b>,
    ) -> Result<Term<'b>, Problem> {
        self.fence_if_volatile(call.b);
        Ok(matrix_transfers::in_buffer(call, buffer, self.address(offset), offset.alignment()))
    }

    fn atomic<'b>(&self, buffer: Term<'b>, offset: Offset<'b>, call: Term<'b>) -> Term<'b> {
        call.map_operands(|operand| match operand.ty.is_numeric() {
            true => operand,
            false => {
                call.b.intrinsic(D3dOp::BytePointer, &[buffer, self.address(offset)], operand.ty)
            }
        });
        call
    }
}
