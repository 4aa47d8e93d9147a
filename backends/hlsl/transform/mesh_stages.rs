//! Task and mesh shaders as HLSL has them.
//!
//! A mesh shader's outputs are arrays that its entry point takes as parameters, with the indices in
//! one of their own. So is its payload, which is copied to where every function can read it. A
//! payload must be a structure, and ours also carries `num_workgroups`, which has no semantic.
//!
//! ```wgsl
//! var<task_payload> tag: u32;
//! @mesh @payload(tag) fn main() { ... WritePrimitive(i, vec3(0, 1, 2), tag); }
//! // becomes
//! var<private> tag: tag_payload;
//! @mesh fn main(received: ptr<task_payload, tag_payload>, corners: ..., primitive_outputs: ...) {
//!   tag = *received;
//!   ... corners[i] = vec3(0, 1, 2); primitive_outputs[i].tag = tag.value;
//! }
//! ```

use super::stage_io::DeclaredOutputs;
use crate::ast::{
    EntryPoint, ExprId, ExprKind, Form, GlobalId, MeshOutput, Shader, Stmt, StmtKind,
};
use crate::backends::hlsl::D3dOp;
use crate::backends::hlsl::limits::PAYLOAD_BYTES;
use crate::builtins::Builtin;
use crate::diagnostics::{ErrorCode, Problem};
use crate::transform::toolkit::{
    Builder, ExprRule, ExprRules, Node, Rewriter, Term, apply_rules, edit,
};
use crate::transform::{MeshOp, Signature, Varying};
use crate::types::{
    Access, AddressSpace, BuiltinValue, Contents, Count, Io, Member, MeshTopology, Scalar, Stage,
    Type,
};

const GRID: Type = Type::vector(3, Scalar::U32);
/// The members of a payload's structure.
const VALUE: u32 = 0;
const NUM_WORKGROUPS: u32 = 1;

pub fn declare_mesh_interface(shader: &mut Shader) -> Result<(), Problem> {
    shader.needs(Form::TARGET_STAGE_IO | Form::TARGET_BUILTINS);
    let is_concerned = |entry: &EntryPoint| matches!(entry.stage, Stage::Task | Stage::Mesh);
    if !shader.entry_points.iter().any(is_concerned) {
        return Ok(());
    }
    wrap_payloads(shader);
    for position in 0..shader.entry_points.len() {
        let EntryPoint { function, name, payload, mesh, .. } = shader.entry_points[position];
        if is_concerned(&shader.entry_points[position]) {
            let mut ending = MeshInterface { payload, mesh, ..MeshInterface::default() };
            edit(shader, |b| b.walk_function(function, &mut ending));
            if ending.lacks_grid {
                let message = "Direct3D has no room beside this payload for `num_workgroups`";
                return Err(Problem::error(ErrorCode::UnsupportedByTarget, name.span(), message)
                    .help("make the payload 16 bytes smaller"));
            }
        }
    }
    Ok(())
}

/// The structure depends on the payload's type alone, so stages that are translated apart agree.
fn wrap_payloads(shader: &mut Shader) {
    let Shader { names, types, globals, entry_points, .. } = shader;
    let mut payloads = Payloads(vec![false; globals.len()]);
    let mut is_filled = payloads.0.clone();
    let filled = entry_points.iter().filter(|entry| entry.stage == Stage::Task);
    filled.filter_map(|entry| entry.payload).for_each(|id| is_filled[id.index()] = true);
    for id in globals.ids() {
        let global = &mut globals[id];
        if global.space != AddressSpace::TaskPayload {
            continue;
        }
        payloads.0[id.index()] = true;
        let has_room = u64::from(types.info(global.ty).size) + 16 <= PAYLOAD_BYTES;
        let grid = has_room.then(|| types.member("num_workgroups", GRID));
        let members: Vec<_> = [types.member("value", global.ty)].into_iter().chain(grid).collect();
        if !is_filled[id.index()] && !types.holds(global.ty, Contents::ATOMIC) {
            global.space = AddressSpace::Private;
        }
        global.ty = types.add_struct(names.derive(global.name, "payload"), members);
    }
    apply_rules(shader, &mut payloads);
}

/// By variable, whether it has been put in a structure.
struct Payloads(Vec<bool>);

impl ExprRules for Payloads {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        let ExprKind::Global(id) = node.kind else { return None };
        self.0[id.index()].then_some(|_, old| match old.kind() {
            ExprKind::Global(id) => Some(old.b.global(id).part(VALUE)),
            _ => None,
        })
    }
}

/// Rewrites one entry point.
#[derive(Default)]
struct MeshInterface {
    payload: Option<GlobalId>,
    mesh: Option<MeshOutput>,
    /// Those of a mesh's vertices, and of its primitives.
    outputs: Vec<OutputArrays>,
    lacks_grid: bool,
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
        self.payload.into_iter().for_each(|payload| receive(b.global(payload)));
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

    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        let StmtKind::Evaluate(call) = stmt.kind else { return Some(stmt) };
        let Some((op, operands)) = MeshOp::of(b.term(call).kind()) else { return Some(stmt) };
        let operands: Vec<_> = b.terms(operands).collect();
        match op {
            MeshOp::Launch => {
                let grid = operands[0].pin("grid");
                self.grid(b).into_iter().for_each(|member| b.assign(member, grid));
                let payload = b.global(self.payload.expect("a task shader has a payload"));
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

impl ExprRules for MeshInterface {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        let (D3dOp::LaunchedGrid, _) = D3dOp::of(node.kind)? else { return None };
        Some(|this, term| {
            let member = this.grid(term.b);
            this.lacks_grid |= member.is_none();
            member.map(Term::load)
        })
    }
}

impl MeshInterface {
    /// Where the payload has `num_workgroups`, if it has room.
    fn grid<'b>(&self, b: &'b Builder) -> Option<Term<'b>> {
        let payload = b.global(self.payload?);
        let has_grid = b.types().part_count(payload.ty) > NUM_WORKGROUPS;
        has_grid.then(|| payload.part(NUM_WORKGROUPS))
    }
}

/// The variable stays shared if a task shader of the same text fills it, or if it has atomics.
fn receive(variable: Term) {
    let b = variable.b;
    let ty =
        b.shader_mut().types.pointer(AddressSpace::TaskPayload, Access::ReadWrite, variable.ty);
    let received = b.parameter("received", ty, Io::default());
    let copy = || b.assign(variable, received.deref().load());
    if variable.space() == AddressSpace::Private {
        return copy();
    }
    b.if_(b.stage_input(BuiltinValue::LocalInvocationIndex, "local_index").eq(0), copy);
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
        let are_indices = |it: &Varying| it.io.builtin.and_then(MeshTopology::indexed_by).is_some();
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
