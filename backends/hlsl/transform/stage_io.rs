//! Stage inputs and outputs as Direct3D has them.
//!
//! Stages link by position as well as by semantic: a pixel shader's inputs must be laid out like
//! the start of the vertex shader's outputs. So both begin with the position and go on by location,
//! and all else comes after.
//!
//! Some builtins have no semantic, and are computed or come from the helper block. Clip distances
//! travel in vectors, and 16-bit scalars in 32 bits, which any vertex format and render target can
//! take. No format has an `f64`, so that comes as two words.
//!
//! ```wgsl
//! @fragment fn main(@location(2) b: f32, @location(0) a: f16) { ... }
//! // becomes
//! struct Inputs { @builtin(position) position: vec4f, @location(0) a: f32, @location(2) b: f32 }
//! @fragment fn main(inputs: Inputs) { let b = inputs.b; let a = f16(inputs.a); ... }
//! ```

use smallvec::SmallVec;

use super::host_values::{HostValues, HostWord};
use super::payloads::launched_grid;
use super::subgroups::{lane_count, lane_index, number_subgroups};
use crate::ast::{EntryPoint, ExprId, Form, GlobalId, Shader};
use crate::backends::hlsl::D3dOp;
use crate::base::Arrange;
use crate::transform::toolkit::{Builder, Term};
use crate::transform::{
    Connection, Gathered, HelperBlock, Passing, Signature, SystemValue, Varying, connect_stage_io,
};
use crate::types::BuiltinValue::*;
use crate::types::{BuiltinValue, Interpolation, Io, Sampling, Scalar, Stage, Type, Types};

const PASSING: Passing = Passing {
    is_parameter: |input| input.io.builtin.is_some_and(|builtin| builtin != Position),
    is_result: |_| true,
};

/// How many clip distances one semantic holds.
const CLIP_VECTOR: u32 = 4;

pub fn declare_stage_io(shader: &mut Shader, host_values: &HostValues) {
    shader.needs(Form::OPENED).precedes(Form::TARGET_BUILTINS).establishes(Form::TARGET_STAGE_IO);
    for index in 0..shader.entry_points.len() {
        let EntryPoint { stage, workgroup_size, payload, .. } = shader.entry_points[index];
        let signature = Signature::of(shader, index);
        let row = matches!(workgroup_size, [_, 1, 1]).then_some(workgroup_size[0]);
        let (inputs, outputs) = (
            declared_inputs(&shader.types, &signature, stage, row),
            DeclaredOutputs::of(&shader.types, &signature),
        );
        let declared = Signature { inputs, outputs: outputs.varyings.clone() };
        let mut connection = Direct3d {
            signature: &signature,
            declared: &declared,
            gathered: Gathered::new(&declared, PASSING),
            outputs,
            received: payload.filter(|_| stage == Stage::Mesh),
            row,
            subgroup_numbers: None,
            draw_index: host_values.draw_index,
        };
        connect_stage_io(shader, index, &signature, &mut connection);
    }
}

fn link_order(Varying { io, .. }: &Varying) -> impl Ord + use<> {
    // FXC wants the primitive's index before the values that the rasterizer makes (error X4576).
    let rank = match io.builtin {
        Some(Position) => 0,
        None => 1,
        Some(PrimitiveIndex) => 2,
        Some(_) => 3,
    };
    (rank, io.location, io.blend_src)
}

fn widened(varying: Varying) -> Varying {
    let scalar = match varying.ty.scalar() {
        Some(Scalar::F16) => Scalar::F32,
        Some(Scalar::I16) => Scalar::I32,
        Some(Scalar::U16) => Scalar::U32,
        _ => return varying,
    };
    Varying { ty: varying.ty.with_scalar(scalar), ..varying }
}

/// The words of an attribute of `f64`s, which take a second location if there are more than four.
fn as_words(Varying { name, ty, io }: Varying) -> impl Iterator<Item = Varying> {
    (0..ty.width().div_ceil(2)).map(move |row| {
        let ty = Type::vector(2 * (ty.width() - 2 * row).min(2), Scalar::U32);
        let location = io.location.map(|first| first.saturating_add(row));
        Varying { name, ty, io: Io { location, ..io } }
    })
}

fn declared_inputs(
    types: &Types,
    signature: &Signature,
    stage: Stage,
    row: Option<u32>,
) -> Vec<Varying> {
    let mut inputs = Vec::with_capacity(signature.inputs.len() + 1);
    for &input @ Varying { ty, io, .. } in &signature.inputs {
        match io.builtin {
            Some(NumWorkgroups | DrawIndex) => {}
            Some(SubgroupInvocationId | SubgroupSize | SubgroupId | NumSubgroups) => {}
            Some(BarycentricNoPerspective) => {
                let io = Io { interpolation: Interpolation::Linear, ..io };
                inputs.push(Varying { io, ..input });
            }
            _ if io.interpolation == Interpolation::PerVertex => {
                inputs.push(widened(Varying { ty: types.part(ty, 0), ..input }));
            }
            _ if ty.is_wide() => inputs.extend(as_words(input)),
            _ => inputs.push(widened(input)),
        }
    }
    let has = |builtin| signature.find_input(Io::builtin(builtin)).is_some();
    let added = |builtin: BuiltinValue, ty| {
        (!has(builtin)).then(|| Varying {
            name: builtin.into_str().into(),
            ty,
            io: Io::builtin(builtin),
        })
    };
    if row.is_some() && has(SubgroupId) {
        inputs.extend(added(LocalInvocationIndex, Type::U32));
    }
    if stage == Stage::Fragment && inputs.iter().any(|input| input.io.location.is_some()) {
        inputs.extend(added(Position, Type::vector(4, Scalar::F32)));
    }
    inputs.arrange_by_key(link_order);

    // This position is only there to keep the order, so it does not matter where it is taken.
    if let Some(Varying { io, .. }) =
        inputs.first_mut().filter(|it| it.io.builtin == Some(Position))
        && signature.outputs.iter().any(|output| keeps_depth_mode(signature, output))
    {
        (io.interpolation, io.sampling) = (Interpolation::Linear, Some(Sampling::Centroid));
    }
    inputs
}

/// With a promise about depth, Direct3D allows no position at the pixel's centre, where WGSL has it.
/// So a shader that asks for its position does not make the promise.
fn keeps_depth_mode(signature: &Signature, output: &Varying) -> bool {
    output.io.depth_mode.is_some() && signature.find_input(Io::builtin(Position)).is_none()
}

/// The outputs that have a semantic, in Direct3D's order.
pub struct DeclaredOutputs {
    pub varyings: Vec<Varying>,
    /// For each, the index of WGSL's output that it comes from.
    sources: SmallVec<[usize; 8]>,
}

impl DeclaredOutputs {
    pub fn of(types: &Types, signature: &Signature) -> Self {
        let mut outputs = SmallVec::<[_; 8]>::new();
        for (source, &output) in signature.outputs.iter().enumerate() {
            match output.io.builtin {
                Some(PointSize | LineIndices | TriangleIndices) => {}
                Some(ClipDistances) => {
                    let count = types.part_count(output.ty);
                    outputs.extend((0..count.div_ceil(CLIP_VECTOR)).map(|index| {
                        let ty =
                            Type::vector(CLIP_VECTOR.min(count - index * CLIP_VECTOR), Scalar::F32);
                        (
                            Varying { ty, io: Io { location: Some(index), ..output.io }, ..output },
                            source,
                        )
                    }));
                }
                _ => {
                    let depth_mode =
                        output.io.depth_mode.filter(|_| keeps_depth_mode(signature, &output));
                    outputs.push((
                        widened(Varying { io: Io { depth_mode, ..output.io }, ..output }),
                        source,
                    ));
                }
            }
        }
        outputs.arrange_by_key(|(output, _)| link_order(output));
        let varyings = outputs.iter().map(|&(output, _)| output).collect();
        let sources = outputs.iter().map(|&(_, source)| source).collect();
        Self { varyings, sources }
    }

    /// The value of each, from those of WGSL's `outputs`.
    pub fn values<'b>(&self, b: &'b Builder, outputs: &[Term]) -> SmallVec<[Term<'b>; 8]> {
        let pinned = |&output: &Term<'_>| {
            if output.ty.is_numeric() { output.id } else { output.pin("distances").id }
        };
        let outputs: SmallVec<[_; 8]> = outputs.iter().map(pinned).collect();
        let declared = |(&Varying { ty, io, .. }, &source): (&Varying, &usize)| {
            let value = b.term(outputs[source]);
            match (io.builtin, io.location) {
                (Some(ClipDistances), Some(index)) => elements(value, index * CLIP_VECTOR, ty),
                _ => with_scalar_of(ty, value),
            }
        };
        self.varyings.iter().zip(&self.sources).map(declared).collect()
    }
}

struct Direct3d<'a> {
    signature: &'a Signature,
    declared: &'a Signature,
    gathered: Gathered<'a>,
    outputs: DeclaredOutputs,
    /// The payload of a mesh shader.
    received: Option<GlobalId>,
    /// The size of a workgroup that is one row. Waves cut such a one into consecutive runs.
    row: Option<u32>,
    /// In any other workgroup, `subgroup_id` and `num_subgroups` once they have been counted.
    subgroup_numbers: Option<[ExprId; 2]>,
    draw_index: Option<HostWord>,
}

impl Connection for Direct3d<'_> {
    fn begin(&mut self, b: &Builder) {
        self.gathered.begin(b);
    }

    fn read<'b>(&mut self, b: &'b Builder, index: usize) -> Term<'b> {
        let input @ Varying { ty, io, .. } = self.signature.inputs[index];
        let from_host = |value| HelperBlock::default().read(b, value);
        match (io.builtin, self.row) {
            (Some(NumWorkgroups), _) if let Some(payload) = self.received => {
                launched_grid(b, payload)
            }
            (Some(NumWorkgroups), _) => from_host(SystemValue::NumWorkgroups),
            (Some(VertexIndex), _) => self.input(b, io) + from_host(SystemValue::FirstVertex),
            (Some(InstanceIndex), _) => self.input(b, io) + from_host(SystemValue::FirstInstance),
            (Some(DrawIndex), _) if let Some(word) = self.draw_index => word.read(b),
            (Some(Position), _) => self.position(b),
            (Some(SubgroupInvocationId), _) => lane_index(b),
            (Some(SubgroupSize), _) => lane_count(b),
            (Some(SubgroupId), Some(_)) => {
                self.input(b, Io::builtin(LocalInvocationIndex)) / lane_count(b)
            }
            (Some(NumSubgroups), Some(size)) => b.u32(size - 1) / lane_count(b) + 1,
            (Some(builtin @ (SubgroupId | NumSubgroups)), None) => {
                let count = || number_subgroups(b).map(|number| number.id);
                b.term(
                    self.subgroup_numbers.get_or_insert_with(count)
                        [usize::from(builtin == NumSubgroups)],
                )
            }
            _ if io.interpolation == Interpolation::PerVertex => self.at_each_vertex(b, input),
            _ if ty.is_wide() => self.doubles(b, input),
            _ => with_scalar_of(ty, self.input(b, io)),
        }
    }

    fn write(&mut self, b: &Builder, outputs: &[Term]) {
        let values = self.outputs.values(b, outputs);
        self.gathered.write(b, &values);
    }
}

impl Direct3d<'_> {
    fn input<'b>(&mut self, b: &'b Builder, io: Io) -> Term<'b> {
        self.gathered.read(b, self.declared.find_input(io).expect("the input has a semantic"))
    }

    fn at_each_vertex<'b>(&mut self, b: &'b Builder, Varying { ty, io, .. }: Varying) -> Term<'b> {
        let element = b.types().part(ty, 0);
        let corners = [0, 1, 2].map(|vertex| {
            let flat = self.input(b, io);
            with_scalar_of(
                element,
                b.intrinsic(D3dOp::InputAtVertex, &[flat, b.u32(vertex)], flat.ty),
            )
        });
        b.construct(ty, &corners)
    }

    fn doubles<'b>(&mut self, b: &'b Builder, input: Varying) -> Term<'b> {
        let row = |Varying { ty, io, .. }| {
            self.input(b, io).bitcast(Type::vector(ty.width() / 2, Scalar::F64))
        };
        match as_words(input).map(row).collect::<Vec<_>>()[..] {
            [only] => only,
            ref rows => b.construct(input.ty, rows),
        }
    }

    /// Direct3D gives the clip-space `w`, and WGSL its reciprocal.
    fn position<'b>(&mut self, b: &'b Builder) -> Term<'b> {
        let position = self.input(b, Io::builtin(Position));
        let w = b.number(Type::F32, 1) / position.copy().part(3);
        b.construct(position.ty, &[position.swizzle(&[0, 1, 2]), w])
    }
}

fn with_scalar_of(ty: Type, value: Term) -> Term {
    ty.scalar().map_or(value, |scalar| value.convert(scalar))
}

/// The scalar or vector `ty` of the elements of a pinned array from `first` on.
fn elements(array: Term, first: u32, ty: Type) -> Term {
    let parts: Vec<_> = (first..first + ty.width()).map(|index| array.part(index)).collect();
    if ty.is_scalar() { parts[0] } else { array.b.construct(ty, &parts) }
}
