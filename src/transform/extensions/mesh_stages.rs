//! Makes task and mesh shaders hand over their results, within bounds, as they end.
//!
//! ```wgsl
//! @mesh(out) @workgroup_size(32) fn main() { ... }
//! // becomes
//! fn main_body() { ... }
//! @mesh @workgroup_size(32) fn main(@builtin(local_invocation_index) local_index: u32) {
//!   main_body();
//!   workgroupBarrier();
//!   let vertex_count = min(out.vertex_count, 64);
//!   let primitive_count = select(min(out.primitive_count, 126), 0, vertex_count == 0);
//!   SetCounts(vertex_count, primitive_count);
//!   for (var i = local_index; i < vertex_count; i += 32) { WriteVertex(i, out.vertices[i].position); }
//!   for (var i = local_index; i < primitive_count; i += 32) {
//!     WritePrimitive(i, min(out.primitives[i].indices, vec3(vertex_count - 1)));
//!   }
//! }
//! ```
//!
//! WGSL lets any invocation write the outputs at any time, and read them back. The targets want the
//! counts set once by all invocations together, ahead of outputs that can only be written, and
//! leave a count, an index or a grid that is too large undefined.

use std::mem;

use super::at_most;
use crate::ast::{
    EntryPoint, Form, Function, FunctionId, Global, Local, MeshOutput, Parameter, Shader,
    intrinsics,
};
use crate::builtins::Builtin;
use crate::options::{DeviceLimit, DeviceLimits, Options, Rasterization};
use crate::transform::pixel_centre::clip_w_varying;
use crate::transform::toolkit::{Builder, Term, edit, select};
use crate::types::{
    AddressSpace, BuiltinValue, Interpolation, Io, Member, Scalar, Stage, Topology, Type,
};

intrinsics! {
    /// What ends a task or a mesh shader. Each is a statement of the entry point itself.
    pub enum MeshOp;

    (vector(3, Scalar::U32)) -> VOID, Writes {
        /// The last statement of a task shader, with the same grid in every invocation.
        Launch
    }
    (U32, U32) -> VOID, Writes {
        /// Of vertices and primitives. Every invocation runs it once, with the same counts.
        SetCounts
    }
    // An index, and a value for each member of the structure in the entry point's `mesh`.
    (U32, many(ANY)) -> VOID, Writes { WriteVertex, WritePrimitive }
}

/// The least that Vulkan lets a device launch, which is what Direct3D fixes.
const USUAL_GRID_EXTENT: u32 = 65_535;
const USUAL_GRID_COUNT: u32 = 1 << 22;

pub fn lower_mesh_stages(shader: &mut Shader, options: &Options) {
    shader.needs(Form::SEQUENCED).precedes(Form::GUARDED);
    for position in 0..shader.entry_points.len() {
        let EntryPoint { function: body, stage, workgroup_size, .. } =
            shader.entry_points[position];
        if !matches!(stage, Stage::Task | Stage::Mesh) {
            continue;
        }
        let outer = take_signature(shader, body);
        let (locals, span) = (outer.locals.ids(), outer.name.span().unwrap_or_default());
        shader.entry_points[position].function = edit(shader, |b| {
            b.at(span);
            b.add_function(outer, |_| {
                let call = b.call(body, &locals.map(|local| b.local(local)).collect::<Vec<_>>());
                let own = b.stage_input(BuiltinValue::LocalInvocationIndex, "local_index");
                let ending =
                    Ending { b, position, own, invocations: workgroup_size.iter().product() };
                let mesh = b.shader().entry_points[position].mesh;
                match mesh {
                    Some(mesh) => ending.write_mesh(call, mesh, &options.rasterization),
                    None => ending.launch(call, &options.limits),
                }
            })
        });
    }
}

/// Makes an entry point an ordinary function, and returns an empty one with its name and inputs.
fn take_signature(shader: &mut Shader, id: FunctionId) -> Function {
    let inner = &mut shader.functions[id];
    let mut outer = Function::new(inner.name, Type::VOID);
    (inner.name, inner.result_io) = (shader.names.derive(inner.name, "body"), Io::default());
    for Parameter { local, io } in &mut inner.parameters {
        let Local { name, ty } = inner.locals[*local];
        outer.add_parameter(name, ty, mem::take(io));
    }
    outer
}

/// The end of the entry point at `position`.
struct Ending<'b> {
    b: &'b Builder,
    position: usize,
    /// The index of this invocation.
    own: Term<'b>,
    invocations: u32,
}

impl<'b> Ending<'b> {
    fn barrier(&self) {
        self.b.evaluate(self.b.builtin(Builtin::WorkgroupBarrier, &[], Type::VOID));
    }

    fn run(&self, op: MeshOp, operands: &[Term]) {
        self.b.evaluate(self.b.intrinsic(op, operands, Type::VOID));
    }

    /// The grid is what the first invocation returns, or nothing if the device cannot launch that.
    fn launch(&self, call: Term<'b>, limits: &DeviceLimits) {
        let (b, result) = (self.b, call.pin("result"));
        let size = if result.ty.is_vector() { result } else { result.part(0).pin("size") };
        let shared = {
            let shader = &mut *b.shader_mut();
            let id = shader.globals.push(Global::new(
                "mesh_grid".into(),
                AddressSpace::Workgroup,
                size.ty,
            ));
            shader.entry_points[self.position].globals.push(id);
            id
        };
        let limit =
            |limit, usual| limits.get(limit).map_or(usual, |it| it.try_into().unwrap_or(u32::MAX));
        b.if_(self.own.eq(0), || {
            let extent =
                size.like(limit(DeviceLimit::MaxMeshWorkgroupsPerDimension, USUAL_GRID_EXTENT));
            let count = b.u32(limit(DeviceLimit::MaxMeshWorkgroupTotalCount, USUAL_GRID_COUNT));
            // The product could overflow.
            let deepest = count / size.part(0).max(1) / size.part(1).max(1);
            let fits = b.builtin(Builtin::All, &[at_most(size, extent)], Type::BOOL)
                & at_most(size.part(2), deepest);
            b.assign(b.global(shared), select(b.zero(size.ty), size, fits));
        });
        self.barrier();
        self.run(MeshOp::Launch, &[b.global(shared).load()]);
    }

    fn write_mesh(&self, call: Term<'b>, mesh: MeshOutput, options: &Rasterization) {
        use BuiltinValue::{PrimitiveCount, Primitives, VertexCount, Vertices};
        let b = self.b;
        b.evaluate(call);
        self.barrier();
        let member = |builtin| {
            let whole = b.global(mesh.variable);
            let position =
                b.types().members(whole.ty).iter().position(|it| it.io.builtin == Some(builtin));
            whole.part(position.expect("the resolver has found all four") as u32)
        };
        let vertices = member(VertexCount).load().min(mesh.most_vertices).pin("vertex_count");
        let primitives = member(PrimitiveCount).load().min(mesh.most_primitives);
        let primitives = select(primitives, 0, vertices.eq(0)).pin("primitive_count");
        self.run(MeshOp::SetCounts, &[vertices, primitives]);

        let write_each = |op, array, count, ty| {
            let outputs = outputs_of(b, ty, op == MeshOp::WriteVertex, options);
            b.for_range(self.own, count, self.invocations, |index| {
                let index = index.pin("index");
                let element = member(array).index(index).load().pin("element");
                let value = |&(Member { io, .. }, source): &(Member, OutputSource)| match source {
                    OutputSource::One => b.number(Type::F32, 1),
                    OutputSource::ClipW(position) => element.part(position).part(3),
                    OutputSource::Member(at)
                        if io.builtin.and_then(Topology::indexed_by).is_some() =>
                    {
                        element.part(at).min(vertices - 1)
                    }
                    OutputSource::Member(at)
                        if io.builtin == Some(BuiltinValue::Position) && options.flip_y =>
                    {
                        let lane = |lanes: &[u8]| element.part(at).swizzle(lanes);
                        b.construct(element.part(at).ty, &[lane(&[0]), -lane(&[1]), lane(&[2, 3])])
                    }
                    OutputSource::Member(at) => element.part(at),
                };
                self.run(
                    op,
                    &[index].into_iter().chain(outputs.iter().map(value)).collect::<Vec<_>>(),
                );
            });
            let Shader { types, names, entry_points, .. } = &mut *b.shader_mut();
            let name = names.derive(entry_points[self.position].name, array.into_str());
            types.add_struct(name, outputs.iter().map(|&(output, _)| output))
        };
        let vertex = write_each(MeshOp::WriteVertex, Vertices, vertices, mesh.vertex);
        let primitive = write_each(MeshOp::WritePrimitive, Primitives, primitives, mesh.primitive);
        b.shader_mut().entry_points[self.position].mesh =
            Some(MeshOutput { vertex, primitive, ..mesh });
    }
}

/// Where an output's value comes from.
#[derive(Clone, Copy)]
enum OutputSource {
    Member(u32),
    /// The `w` of the member that is the position.
    ClipW(u32),
    One,
}

/// The members of `ty` that the fragment shader reads, and those that `options` add to a vertex.
fn outputs_of(
    b: &Builder,
    ty: Type,
    is_vertex: bool,
    options: &Rasterization,
) -> Vec<(Member, OutputSource)> {
    let types = b.types();
    let is_read = |io: Io| {
        options
            .fragment_inputs
            .as_ref()
            .zip(io.location)
            .is_none_or(|(read, at)| read.contains(&at))
    };
    let mut outputs = Vec::new();
    let mut add =
        |name, ty, io, source| outputs.push((Member { io, ..types.member(name, ty) }, source));
    for (at, &Member { name, ty, mut io, .. }) in
        (0..).zip(types.members(ty)).filter(|it| is_read(it.1.io))
    {
        if io.per_primitive {
            (io.interpolation, io.sampling) = (Interpolation::Flat, None);
        }
        add(name, ty, io, OutputSource::Member(at));
        if let (Some(BuiltinValue::Position), Some(location)) =
            (io.builtin, options.clip_w_location)
        {
            let clip_w = clip_w_varying(location);
            add(clip_w.name, clip_w.ty, clip_w.io, OutputSource::ClipW(at));
        }
    }
    if is_vertex && options.point_size {
        add(
            "point_size".into(),
            Type::F32,
            Io::builtin(BuiltinValue::PointSize),
            OutputSource::One,
        );
    }
    outputs
}
