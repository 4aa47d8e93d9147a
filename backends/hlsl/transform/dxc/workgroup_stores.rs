//! Keeps DXC from turning stores to workgroup memory into an initializer, which drivers ignore.
//!
//! It does so with the constants that an entry point's first basic block stores, if it has itself
//! made an array of the variable: of a vector that is indexed, of matrices, or of nested arrays
//! and structures. So a branch that it cannot remove ends that block. No dispatch is that large.
//!
//! ```wgsl
//! @compute @workgroup_size(1) fn main() { corner = vec3(3, 4, 5); ... }
//! // becomes
//! @compute @workgroup_size(1) fn main(@builtin(workgroup_id) group: vec3u) {
//!     if group.x == 0xffffffff { return; }
//!     corner = vec3(3, 4, 5); ...
//! }
//! ```

use crate::ast::{Form, GlobalId, Shader, StmtKind};
use crate::backends::hlsl::D3dOp;
use crate::options::Workaround;
use crate::transform::toolkit::{Builder, Term, edit};
use crate::types::{AddressSpace, BuiltinValue, Io, Scalar, Stage, Type};

/// Where several invocations share the zeroing, each variable's first store is under a branch
/// already, or has an index that DXC does not know.
pub fn keep_workgroup_stores(shader: &mut Shader, is_zeroed: bool) {
    shader.needs(Form::TARGET_STAGE_IO);
    if !shader.works_around(Workaround::WorkgroupInitializers) {
        return;
    }
    for position in 0..shader.entry_points.len() {
        let Shader { types, globals, entry_points, .. } = &*shader;
        let entry = &entry_points[position];
        let is_exposed = |&id: &GlobalId| {
            matches!(globals[id].space, AddressSpace::Workgroup | AddressSpace::TaskPayload)
                && types.part_count(globals[id].ty) > 0
        };
        if is_zeroed && entry.workgroup_size != [1; 3] || !entry.globals.iter().any(is_exposed) {
            continue;
        }
        let (function, stage) = (entry.function, entry.stage);
        edit(shader, |b| {
            b.rebuild(function, |body| {
                b.if_(workgroup_id(b).part(0).eq(u32::MAX), || match stage {
                    Stage::Compute => b.emit(StmtKind::Return(None)),
                    // The other stages must reach their last statements on every path.
                    _ => b.evaluate(b.intrinsic(D3dOp::BufferFence, &[], Type::VOID)),
                });
                b.keep_all(body);
            });
        });
    }
}

fn workgroup_id(b: &Builder) -> Term<'_> {
    let (io, parameters) =
        (Io::builtin(BuiltinValue::WorkgroupId), b.function().parameters.clone());
    match parameters.iter().find(|parameter| parameter.io.builtin == io.builtin) {
        Some(own) => b.local(own.local),
        None => b.parameter("workgroup_id", Type::vector(3, Scalar::U32), io),
    }
}
