//! Task and mesh shaders as HLSL has them.
//!
//! A mesh shader's outputs are arrays that its entry point takes as parameters, with the indices in
//! one of their own. So is its payload, which the invocations copy to where every function can read
//! it. DXC would give each its own copy of one that was passed on.
//!
//! ```wgsl
//! @mesh @payload(tag) fn main() { ... WritePrimitive(i, vec3(0, 1, 2), shade); }
//! // becomes
//! @mesh fn main(received: ptr<task_payload, Payload>, corners: ..., primitive_outputs: ...) {
//!   for (var i = local_index; i < 4; i += 32) { tag.words[i] = received.words[i]; }
//!   workgroupBarrier();
//!   ... corners[i] = vec3(0, 1, 2); primitive_outputs[i].shade = shade;
//! }
//! ```

use super::payloads::{grid_of, words_of};
use super::stage_io::DeclaredOutputs;
use crate::ast::{EntryPoint, ExprId, Form, GlobalId, MeshOutput, Shader, Stmt, StmtKind};
use crate::backends::hlsl::D3dOp;
use crate::builtins::Builtin;
use crate::transform::toolkit::{Builder, Rewriter, Term, edit};
use crate::transform::{MeshOp, Signature, Varying};
use crate::types::{Access, AddressSpace, BuiltinValue, Count, Io, Member, Stage, Topology, Type};

pub fn declare_mesh_interface(shader: &mut Shader) {
    shader.needs(Form::TARGET_STAGE_IO | Form::TARGET_BUILTINS);
    for position in 0..shader.entry_points.len() {
        let EntryPoint { function, stage, workgroup_size, payload, mesh, .. } =
            shader.entry_points[position];
        if matches!(stage, Stage::Task | Stage::Mesh) {
            let invocations = workgroup_size.into_iter().product();
            let mut interface = MeshInterface { invocations, payload, mesh, outputs: Vec::new() };
            edit(shader, |b| b.walk_function(function, &mut interface));
        }
    }
}

/// Rewrites one entry point.
struct MeshInterface {
    invocations: u32,
    payload: Option<GlobalId>,
    mesh: Option<MeshOutput>,
    /// Those of a mesh's vertices, and of its primitives.
    outputs: Vec<OutputArrays>,
}

/// The parameters that take the members of one of WGSL's structures of outputs.
struct OutputArrays {
    declared: DeclaredOutputs,
    attributes: Option<ExprId>,
    /// With the member that they come from.
    indices: Option<(ExprId, usize)>,
}

impl Rewriter for MeshInterface {
    fn begin(&mut self, b: &Builder) {
        let Some(mesh) = self.mesh else { return };
        b.at(b.function().name.span().unwrap_or_default());
        self.payload.into_iter().for_each(|payload| receive(b.global(payload), self.invocations));
        self.outputs = vec![
            OutputArrays::declare(b, mesh.vertex, mesh.most_vertices, BuiltinValue::Vertices),
            OutputArrays::declare(
                b,
                mesh.primitive,
                mesh.most_primitives,
                BuiltinValue::Primitives,
            ),
        ];
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        let StmtKind::Evaluate(call) = stmt.kind else { return Some(stmt) };
        let Some((op, operands)) = MeshOp::of(b.term(call).kind()) else { return Some(stmt) };
        let operands: Vec<_> = b.terms(operands).collect();
        match op {
            MeshOp::Launch => {
                let grid = operands[0].pin("grid");
                let payload = b.global(self.payload.expect("a task shader has a payload"));
                grid_of(payload).into_iter().for_each(|member| b.assign(member, grid));
                b.evaluate(b.intrinsic(D3dOp::DispatchMesh, &[grid, payload], Type::VOID));
            }
            MeshOp::SetCounts => {
                b.evaluate(b.intrinsic(D3dOp::SetMeshCounts, &operands, Type::VOID));
            }
            MeshOp::WriteVertex => self.outputs[0].write(operands[0], &operands[1..]),
            MeshOp::WritePrimitive => self.outputs[1].write(operands[0], &operands[1..]),
        }
        None
    }
}

fn receive(variable: Term, invocations: u32) {
    let b = variable.b;
    let ty =
        b.shader_mut().types.pointer(AddressSpace::TaskPayload, Access::ReadWrite, variable.ty);
    let received = b.parameter("received", ty, Io::default());
    let own = b.stage_input(BuiltinValue::LocalInvocationIndex, "local_index");
    let count = b.types().part_count(b.types().part(variable.ty, 0));
    b.for_range(own, b.u32(count), invocations, |index| {
        b.assign(
            words_of(variable).index(index.copy()),
            words_of(received.deref()).index(index).load(),
        );
    });
    if let Some((to, from)) = grid_of(variable).zip(grid_of(received.deref())) {
        b.if_(own.eq(0), || b.assign(to, from.load()));
    }
    b.evaluate(b.builtin(Builtin::WorkgroupBarrier, &[], Type::VOID));
}

impl OutputArrays {
    /// Each parameter has the builtin that says what it is for.
    fn declare(b: &Builder, structure: Type, count: u32, role: BuiltinValue) -> Self {
        let as_varying = |&Member { name, ty, io, .. }: &Member| Varying { name, ty, io };
        let outputs: Vec<_> = b.types().members(structure).iter().map(as_varying).collect();
        let parameter = |name, element, io| {
            let ty = {
                let types = &mut b.shader_mut().types;
                let array = types.array(element, Count::Fixed(count));
                types.pointer(AddressSpace::Function, Access::ReadWrite, array)
            };
            b.parameter(name, ty, io).id
        };
        let are_indices = |it: &Varying| it.io.builtin.and_then(Topology::indexed_by).is_some();
        let indices = (outputs.iter().position(are_indices))
            .map(|at| (parameter("corners", outputs[at].ty, outputs[at].io), at));

        let declared = DeclaredOutputs::of(&b.types(), &Signature { inputs: Vec::new(), outputs });
        let attributes = (!declared.varyings.is_empty()).then(|| {
            let name = if indices.is_some() { "primitive_outputs" } else { "vertex_outputs" };
            let element = {
                let Shader { names, types, .. } = &mut *b.shader_mut();
                let member = |&Varying { name, ty, io }| Member { io, ..types.member(name, ty) };
                let members: Vec<_> = declared.varyings.iter().map(member).collect();
                types.add_struct(names.derive(b.function().name, name), members)
            };
            parameter(name, element, Io::builtin(role))
        });
        Self { declared, attributes, indices }
    }

    fn write(&self, index: Term, values: &[Term]) {
        let (b, index) = (index.b, index.pin("index"));
        let element = |array| b.term(array).deref().index(index);
        self.indices.into_iter().for_each(|(array, at)| b.assign(element(array), values[at]));
        let Some(array) = self.attributes else { return };
        for (member, value) in (0..).zip(self.declared.values(b, values)) {
            b.assign(element(array).part(member), value);
        }
    }
}
