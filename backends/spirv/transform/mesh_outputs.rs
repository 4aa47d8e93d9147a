//! Hands over what a task or mesh shader makes. Each member of a vertex or a primitive has an array.
//!
//! ```wgsl
//! WriteVertex(i, position, tint); Launch(size);
//! // becomes
//! @builtin(position) var<output> position: array<vec4f, 64>;
//! @location(0) var<output> tint: array<vec3f, 64>;
//! position[i] = ...; tint[i] = ...; EmitMeshTasks(size.x, size.y, size.z, &payload);
//! ```

use crate::ast::{EntryPoint, Form, Global, GlobalId, Shader, Stmt, StmtKind};
use crate::backends::spirv::intrinsics::SpirvOp;
use crate::backends::spirv::scalars::at_location;
use crate::transform::MeshOp;
use crate::transform::toolkit::{Builder, Rewriter, Term, edit};
use crate::types::{AddressSpace, BuiltinValue, Count, Io, Member, Stage, Topology, Type, Value};

pub fn lower_mesh_outputs(shader: &mut Shader) {
    shader.needs(Form::OPENED).precedes(Form::TARGET_BUILTINS);
    for index in 0..shader.entry_points.len() {
        let EntryPoint { function, stage, payload, mesh, .. } = shader.entry_points[index];
        if !matches!(stage, Stage::Task | Stage::Mesh) {
            continue;
        }
        let mut outputs = MeshArrays { payload, vertex: Vec::new(), primitive: Vec::new() };
        if let Some(mesh) = mesh {
            let [mut vertex, primitive] =
                [mesh.vertex, mesh.primitive].map(|ty| shader.types.members(ty).to_vec());
            let io = Io::builtin(BuiltinValue::PointSize);
            if mesh.topology == Topology::Points && vertex.iter().all(|it| it.io != io) {
                vertex.push(Member { io, ..shader.types.member("point_size", Type::F32) });
            }
            outputs.vertex = declare(shader, vertex, mesh.most_vertices);
            outputs.primitive = declare(shader, primitive, mesh.most_primitives);
            shader.entry_points[index]
                .globals
                .extend(outputs.vertex.iter().chain(&outputs.primitive));
        }
        edit(shader, |b| b.walk_function(function, &mut outputs));
    }
}

fn declare(shader: &mut Shader, members: Vec<Member>, count: u32) -> Vec<GlobalId> {
    let declare_one = |Member { name, ty, mut io, .. }| {
        io.per_primitive |=
            matches!(io.builtin, Some(BuiltinValue::CullPrimitive | BuiltinValue::PrimitiveIndex));
        let array = shader.types.array(at_location(ty), Count::Fixed(count));
        shader.globals.push(Global { io, ..Global::new(name, AddressSpace::Output, array) })
    };
    members.into_iter().map(declare_one).collect()
}

/// The variables of one entry point.
struct MeshArrays {
    payload: Option<GlobalId>,
    vertex: Vec<GlobalId>,
    primitive: Vec<GlobalId>,
}

impl Rewriter for MeshArrays {
    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        let StmtKind::Evaluate(call) = stmt.kind else { return Some(stmt) };
        let Some((operation, operands)) = MeshOp::of(b.term(call).kind()) else {
            return Some(stmt);
        };
        let operands: Vec<_> = b.terms(operands).collect();
        match operation {
            MeshOp::Launch => {
                let size = operands[0].pin("size");
                let mut operands: Vec<_> = (0..3).map(|axis| size.component(axis)).collect();
                operands.extend(self.payload.map(|id| b.global(id).address()));
                b.evaluate(b.intrinsic(SpirvOp::EmitMeshTasks, &operands, Type::VOID));
            }
            MeshOp::SetCounts => {
                b.evaluate(b.intrinsic(SpirvOp::SetMeshOutputs, &operands, Type::VOID))
            }
            MeshOp::WriteVertex => write(&self.vertex, operands[0], &operands[1..]),
            MeshOp::WritePrimitive => write(&self.primitive, operands[0], &operands[1..]),
        }
        None
    }
}

/// An array that has no value is the size of points, which Vulkan needs.
fn write(arrays: &[GlobalId], index: Term, values: &[Term]) {
    let (b, index) = (index.b, index.pin("index"));
    for (position, &array) in arrays.iter().enumerate() {
        let place = b.global(array).index(index);
        let value = values.get(position).copied().unwrap_or_else(|| b.number(Type::F32, 1));
        if place.ty == Type::BOOL {
            // lavapipe 26.2 crashes on a `CullPrimitiveEXT` that is not given a constant.
            let set = |flag| b.assign(place.copy(), b.constant(Value::bool(flag)));
            b.if_else(value, || set(true), || set(false));
        } else {
            b.assign(place, place.ty.scalar().map_or(value, |scalar| value.convert(scalar)));
        }
    }
}
