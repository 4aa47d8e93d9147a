//! Has each kernel declare its workgroup memory itself, so that the host need not give it a length.
//!
//! ```wgsl
//! @compute fn main(workgroup: ptr<workgroup, Tiles>) { ... }
//! // becomes
//! @compute fn main() { let workgroup = ThreadgroupMemory(); ... }
//! ```

use super::EntryArguments;
use crate::ast::{Form, GlobalId, Shader, StmtKind};
use crate::backends::msl::intrinsics::MetalOp;
use crate::backends::msl::layout::MetalLayout;
use crate::options::{MslOptions, MslVersion};
use crate::transform::toolkit::{Builder, Term, edit};
use crate::types::{AddressSpace, Contents, Scalar, Stage, Type};

/// A host cannot give a mesh function any memory, and wgpu gives an object function none.
pub fn declares_threadgroup(stage: Stage, options: &MslOptions) -> bool {
    options.threadgroup_in_kernel || matches!(stage, Stage::Task | Stage::Mesh)
}

/// `arguments` has those of each entry point, and loses the workgroup memory.
pub fn declare_threadgroup_in_kernel(
    shader: &mut Shader,
    arguments: &mut [EntryArguments],
    layout: &MetalLayout,
    options: &MslOptions,
) {
    shader.needs(Form::SLOTS_ASSIGNED).undoes(Form::PLAIN_LETS);
    for (index, EntryArguments { variables, .. }) in arguments.iter_mut().enumerate() {
        if !declares_threadgroup(shader.entry_points[index].stage, options) {
            continue;
        }
        let is_workgroup = |&id: &GlobalId| shader.globals[id].space == AddressSpace::Workgroup;
        let Some(position) = variables.iter().position(is_workgroup) else { continue };
        let kernel = shader.entry_points[index].function;
        let parameters = &mut shader.functions[kernel].parameters;
        let local = parameters.remove(parameters.len() - variables.len() + position).local;
        let store = shader.globals[variables.remove(position)].ty;
        // Before MSL 3.0, a matrix has no constructor in threadgroup memory, so none can be
        // declared there (crbug.com/tint/938). It can be referred to, though.
        let is_raw =
            options.version < MslVersion::V3_0 && shader.types.holds(store, Contents::MATRIX);
        edit(shader, |b| {
            b.rebuild(kernel, |body| {
                let shape: &[_] = if is_raw { &raw_memory(b, layout, store) } else { &[] };
                let pointer = b.function().locals[local].ty;
                b.emit(StmtKind::Let(
                    local,
                    b.intrinsic(MetalOp::ThreadgroupMemory, shape, pointer).id,
                ));
                b.keep_all(body);
            });
        });
    }
}

/// A vector that is as aligned as anything in `store`, and how many of them cover it.
fn raw_memory<'b>(b: &'b Builder, layout: &MetalLayout, store: Type) -> [Term<'b>; 2] {
    let is_wide = b.types().holds(store, Contents::INT64);
    let unit = Type::vector(4, if is_wide { Scalar::U64 } else { Scalar::U32 });
    [b.zero(unit), b.u32(layout.size(store).div_ceil(layout.size(unit)))]
}
