//! Has task and mesh shaders give their results to Metal's grid and mesh objects.
//!
//! ```wgsl
//! WritePrimitive(i, vec2u(a, b), tag);
//! // becomes
//! struct main_primitive { @location(0) tag: u32 }
//! SetIndex(i * 2, a); SetIndex(i * 2 + 1, b); SetPrimitive(i, main_primitive(tag));
//! ```

use super::EntryArguments;
use super::stage_io::gather_outputs;
use crate::ast::{EntryPoint, Form, Local, MeshOutput, Shader, Stmt, StmtKind};
use crate::backends::msl::intrinsics::MetalOp;
use crate::transform::MeshOp;
use crate::transform::toolkit::{Builder, Rewriter, Term, edit};
use crate::types::{Access, AddressSpace, Member, Stage, Topology, Type};

/// Afterwards the `vertex` and `primitive` of each mesh are Metal's: structures that nothing else
/// uses, without the indices. A primitive that has nothing else is void.
pub fn write_through_meshes(shader: &mut Shader) {
    shader.needs(Form::TARGET_STAGE_IO).precedes(Form::TARGET_BUILTINS);
    for index in 0..shader.entry_points.len() {
        let EntryPoint { name, function, stage, mesh, .. } = shader.entry_points[index];
        if !matches!(stage, Stage::Task | Stage::Mesh) {
            continue;
        }
        let Shader { names, types, entry_points, .. } = shader;
        let mut without_indices = |whole, suffix| {
            let members = types.members(whole).iter().filter(|member| !is_indices(member));
            let members: Vec<_> =
                members.map(|it| Member { io: it.io, ..types.member(it.name, it.ty) }).collect();
            match members.is_empty() {
                true => Type::VOID,
                false => types.add_struct(names.derive(name, suffix), members),
            }
        };
        let declared = mesh.map(|mesh| MeshOutput {
            vertex: without_indices(mesh.vertex, "vertex"),
            primitive: without_indices(mesh.primitive, "primitive"),
            ..mesh
        });
        entry_points[index].mesh = declared;
        let indices = mesh.and_then(|it| types.members(it.primitive).iter().position(is_indices));
        edit(shader, |b| b.walk_function(function, &mut MeshCalls(declared.zip(indices))));
    }
}

fn is_indices(member: &Member) -> bool {
    member.io.builtin.and_then(Topology::indexed_by).is_some()
}

/// In a mesh shader: its output, and the position of the indices among a primitive's values.
struct MeshCalls(Option<(MeshOutput, usize)>);

impl Rewriter for MeshCalls {
    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        let StmtKind::Evaluate(call) = stmt.kind else { return Some(stmt) };
        let Some((op, operands)) = MeshOp::of(b.term(call).kind()) else { return Some(stmt) };
        let mut values: Vec<_> = b.terms(operands).collect();
        let first = values.remove(0);
        let set = |method, operands: &[Term]| b.evaluate(b.intrinsic(method, operands, Type::VOID));
        match (op, self.0) {
            (MeshOp::Launch, _) => set(MetalOp::SetGrid, &[first]),
            (MeshOp::SetCounts, _) => set(MetalOp::SetPrimitiveCount, &values),
            (MeshOp::WriteVertex, Some((mesh, _))) => {
                set(MetalOp::SetVertex, &[first, gather_outputs(b, mesh.vertex, &values)])
            }
            (MeshOp::WritePrimitive, Some((mesh, indices))) => {
                let (at, indices) = (first.pin("primitive"), values.remove(indices).pin("indices"));
                let count = indices.ty.width();
                for lane in 0..count {
                    let start = if count == 1 { at } else { at * count };
                    let position = if lane == 0 { start } else { start + lane };
                    set(MetalOp::SetIndex, &[position, indices.component(lane)]);
                }
                if !values.is_empty() {
                    set(MetalOp::SetPrimitive, &[at, b.construct(mesh.primitive, &values)]);
                }
            }
            (MeshOp::WriteVertex | MeshOp::WritePrimitive, None) => {
                unreachable!("only a mesh shader writes a mesh")
            }
        }
        None
    }
}

/// A mesh function must take its payload as `const`, which the functions that it calls do not,
/// since a task shader may call them too.
pub fn take_payloads_as_const(shader: &mut Shader, arguments: &[EntryArguments]) {
    shader.needs(Form::SLOTS_ASSIGNED).undoes(Form::PLAIN_LETS);
    for (index, EntryArguments { variables, .. }) in arguments.iter().enumerate() {
        let EntryPoint { function, stage, payload, .. } = shader.entry_points[index];
        let payload = payload.filter(|_| stage == Stage::Mesh);
        let Some(payload) = payload else { continue };
        let Some(from_end) = variables.iter().rev().position(|&id| id == payload) else { continue };
        let store = shader.globals[payload].ty;
        let ty = shader.types.pointer(AddressSpace::TaskPayload, Access::Read, store);
        edit(shader, |b| {
            b.rebuild(function, |body| {
                let given = b.function_mut().locals.push(Local { name: "given".into(), ty });
                let at = b.function().parameters.len() - 1 - from_end;
                let local = std::mem::replace(&mut b.function_mut().parameters[at].local, given);
                let ty = b.function().locals[local].ty;
                let cast = b.intrinsic(MetalOp::ConstCast, &[b.local(given)], ty);
                b.emit(StmtKind::Let(local, b.intrinsic(MetalOp::Mutable, &[cast], ty).id));
                b.keep_all(body);
            });
        });
    }
}
