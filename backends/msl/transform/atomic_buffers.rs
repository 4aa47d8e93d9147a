//! Reaches `@volatile` buffers, and `@coherent` ones before MSL 3.2, only with atomics.
//!
//! ```wgsl
//! @volatile var<storage, read_write> flags: array<f32>;
//! let flag = flags[i];
//! // becomes
//! var<storage, read_write> flags: array<atomic<u32>>;
//! let flag = bitcast<f32>(atomicLoad(&flags[i]));
//! ```
//!
//! C++ cannot copy a `volatile` structure or matrix. An atomic access is never dropped or merged
//! either, and every workgroup sees it.

use super::group_matrices::as_components;
use crate::ast::{Form, Global, Shader};
use crate::backends::msl::intrinsics::MetalOp;
use crate::diagnostics::Problem;
use crate::options::MslVersion;
use crate::transform::toolkit::Term;
use crate::transform::{MatrixTransfer, Medium, Offset, Words, access_by_offset};
use crate::types::{Access, Type, Types};

/// Afterwards no buffer is volatile, and one is coherent only if the `version` can say so.
pub fn access_atomically(shader: &mut Shader, version: MslVersion) -> Result<(), Problem> {
    shader.needs(Form::OPENED | Form::NO_BUFFER_VIEWS).precedes(Form::TARGET_BUILTINS);
    let mut chosen = Vec::new();
    for id in shader.globals.ids() {
        let global = &mut shader.globals[id];
        if global.is_volatile || global.is_coherent && version < MslVersion::V3_2 {
            (global.is_volatile, global.is_coherent) = (false, false);
            global.access = Access::ReadWrite;
            chosen.push((id, &AtomicWords as &dyn Medium));
        }
    }
    access_by_offset(shader, &chosen)
}

const WORDS: Words = Words { stores_halves: true, may_be_short: false };
const WORD: u32 = 4;

/// Atomic words, among which the buffer's own atomics keep their types.
struct AtomicWords;

impl Medium for AtomicWords {
    fn declare(&self, types: &mut Types, global: &Global) -> Type {
        WORDS.declare(types, global)
    }

    fn length<'b>(&self, buffer: Term<'b>) -> Term<'b> {
        WORDS.length(buffer)
    }

    fn load<'b>(&self, buffer: Term<'b>, offset: Offset<'b>, ty: Type) -> Term<'b> {
        WORDS.load(buffer, offset, ty)
    }

    fn store<'b>(&self, buffer: Term<'b>, offset: Offset<'b>, value: Term<'b>) {
        WORDS.store(buffer, offset, value)
    }

    fn atomic<'b>(&self, buffer: Term<'b>, offset: Offset<'b>, call: Term<'b>) -> Term<'b> {
        let (b, (builtin, args)) = (call.b, call.as_builtin());
        let word = buffer.copy().index(offset.in_units(WORD)).address();
        let mut operands: Vec<_> = b.terms(args).collect();
        let ty = operands[0].ty;
        operands[0] =
            if word.ty == ty { word } else { b.intrinsic(MetalOp::Reinterpret, &[word], ty) };
        b.builtin(builtin, &operands, call.ty)
    }

    /// Metal moves a matrix only through a plain pointer to its components.
    fn matrix<'b>(
        &self,
        buffer: Term<'b>,
        offset: Offset<'b>,
        call: Term<'b>,
    ) -> Result<Term<'b>, Problem> {
        let transfer = MatrixTransfer::of(call);
        let component = transfer.shape.component;
        let stride = transfer.stride * (transfer.element_bytes() / component.size());
        let start = as_components(buffer.index(call.b.u32(0)), component).deref();
        Ok(transfer.at(start.index(offset.in_units(component.size())), stride))
    }
}
