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

use super::host_values::{HostValues, HostWord};
use super::packing_rules::Packing;
use crate::ast::{ExprKind, Form, Global, Shader};
use crate::backends::hlsl::D3dOp;
use crate::backends::hlsl::matrix_order::{is_constant_buffer, shared_with_values};
use crate::base::HostValueKind;
use crate::diagnostics::Problem;
use crate::transform::toolkit::Term;
use crate::transform::{Medium, Offset, Words, access_by_offset};
use crate::types::{AddressSpace, Count, Scalar, Type, TypeKind, Types, Value};

pub fn lower_buffers(shader: &mut Shader, values: &HostValues) -> Result<(), Problem> {
    shader
        .needs(Form::OPENED | Form::NO_BUFFER_VIEWS | Form::PASSABLE_POINTERS)
        .establishes(Form::TARGET_BUFFERS);
    let Shader { types, globals, .. } = &*shader;
    let (rows, packing) = (Words::default(), Packing::new(types));
    let is_storage =
        |global: &Global| global.space == AddressSpace::Storage && global.added.is_none();
    let storage: Vec<_> = (globals.ids().filter(|&id| is_storage(&globals[id])))
        .map(|id| {
            let start = values.get(id, HostValueKind::DynamicOffset);
            (id, ByteAddress { start, length: values.get(id, HostValueKind::Length) })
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
    access_by_offset(shader, &chosen)
}

/// A byte address buffer. Unless the host says otherwise, the variable is its whole view.
struct ByteAddress {
    start: Option<HostWord>,
    length: Option<HostWord>,
}

impl ByteAddress {
    fn address<'b>(&self, offset: Offset<'b>) -> Term<'b> {
        let bytes = offset.bytes();
        match self.start.map(|start| start.read(bytes.b)) {
            None => bytes,
            Some(start) if bytes.constant().is_some_and(Value::is_zero) => start,
            Some(start) => start + bytes,
        }
    }
}

/// How many bytes the view of a variable, or of an element of one, has.
fn view_size<'b>(buffer: Term<'b>) -> Term<'b> {
    let b = buffer.b;
    let ExprKind::Global(global) = buffer.root().kind() else {
        unreachable!("a buffer is in a variable")
    };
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

impl Medium for ByteAddress {
    fn declare(&self, types: &mut Types, _: &Global) -> Type {
        types.intern(TypeKind::Buffer(Count::Runtime))
    }

    fn length<'b>(&self, buffer: Term<'b>) -> Term<'b> {
        match (self.length, self.start) {
            (Some(length), _) => length.read(buffer.b),
            (None, Some(start)) => view_size(buffer) - start.read(buffer.b),
            (None, None) => view_size(buffer),
        }
    }

    fn load<'b>(&self, buffer: Term<'b>, offset: Offset<'b>, ty: Type) -> Term<'b> {
        let (b, operands) = (buffer.b, [buffer, self.address(offset)]);
        let moved = if ty.has(Scalar::F16) { ty } else { ty.with_scalar(Scalar::U32) };
        b.intrinsic(D3dOp::BufferLoad, &operands, moved).bitcast(ty)
    }

    fn store<'b>(&self, buffer: Term<'b>, offset: Offset<'b>, value: Term<'b>) {
        let moved = if value.ty.has(Scalar::F16) { value } else { value.bits() };
        let (b, operands) = (buffer.b, [buffer, self.address(offset), moved]);
        b.evaluate(b.intrinsic(D3dOp::BufferStore, &operands, Type::VOID));
    }

    fn as_argument<'b>(&self, offset: Offset<'b>) -> Option<(&'static dyn Medium, Term<'b>)> {
        Some((&Self { start: None, length: None }, self.address(offset)))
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
