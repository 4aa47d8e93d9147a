//! Passes stage inputs and outputs as Metal does.
//!
//! ```wgsl
//! @fragment fn main(@location(0) uv: vec2f, @builtin(position) at: vec4f) { ... }
//! // becomes
//! struct main_inputs { @location(0) uv: vec2f }
//! @fragment fn main(inputs: main_inputs, @builtin(position) at: vec4f) { let uv = inputs.uv; ... }
//! ```
//!
//! Most builtin inputs are parameters, the others are one `[[stage_in]]` structure, and the outputs are
//! another. Clip distances must be a C array there, which can only be filled an element at a time.

use crate::ast::{Form, Function, Shader};
use crate::backends::msl::intrinsics::MetalOp;
use crate::transform::toolkit::{Builder, Term};
use crate::transform::{Connection, Gathered, Passing, Signature, Varying, connect_stage_io};
use crate::types::{BuiltinValue, Io, Type};

const PASSING: Passing = Passing { is_parameter, is_result: needs_no_attribute };

/// What is interpolated is in the structure, where it can say how.
fn is_parameter(Varying { io, .. }: Varying) -> bool {
    use BuiltinValue::{Barycentric, BarycentricNoPerspective};
    io.location.is_none() && !matches!(io.builtin, Some(Barycentric | BarycentricNoPerspective))
}

/// A result that is no structure is a vertex's position, or a fragment's first color.
fn needs_no_attribute(Varying { io, .. }: Varying) -> bool {
    io == Io::builtin(BuiltinValue::Position) || io.location == Some(0)
}

pub fn declare_stage_io(shader: &mut Shader) {
    shader.needs(Form::SEQUENCED);
    for index in 0..shader.entry_points.len() {
        let signature = Signature::of(shader, index);
        let mut connection = MetalConnection(Gathered::new(&signature, PASSING));
        connect_stage_io(shader, index, &signature, &mut connection);
    }
}

struct MetalConnection<'a>(Gathered<'a>);

impl Connection for MetalConnection<'_> {
    fn begin(&mut self, b: &Builder) {
        self.0.begin(b);
    }

    fn read<'b>(&mut self, b: &'b Builder, index: usize) -> Term<'b> {
        let input = self.0.read(b, index);
        if input.ty.is_numeric() {
            return input;
        }
        // A per-vertex input is declared as an object that has a method for its three values.
        let element = b.types().part(input.ty, 0);
        let vertices = [MetalOp::FirstVertex, MetalOp::SecondVertex, MetalOp::ThirdVertex];
        b.construct(input.ty, &vertices.map(|get| b.intrinsic(get, &[input.copy()], element)))
    }

    fn write(&mut self, b: &Builder, outputs: &[Term]) {
        let Function { result, result_io, .. } = *b.function();
        b.return_(if result_io.is_bound() {
            outputs[0]
        } else {
            gather_outputs(b, result, outputs)
        });
    }
}

/// The structure `ty` of these `outputs`.
pub(super) fn gather_outputs<'b>(b: &'b Builder, ty: Type, outputs: &[Term<'b>]) -> Term<'b> {
    if outputs.iter().all(|output| output.ty.is_numeric()) {
        return b.construct(ty, outputs);
    }
    let result = b.var("outputs", ty, None);
    for (index, &output) in (0..).zip(outputs) {
        if output.ty.is_numeric() {
            b.assign(result.part(index), output);
            continue;
        }
        let (distances, count) = (output.pin("distances"), b.types().part_count(output.ty));
        (0..count).for_each(|at| b.assign(result.part(index).part(at), distances.part(at)));
    }
    result.load()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::check;

    #[test]
    fn copies_clip_distances_one_by_one() {
        check!(
            "enable clip_distances;
            struct Clipped {
                @builtin(position) position: vec4f,
                @builtin(clip_distances) distances: array<f32, 2>,
            }
            @vertex fn main(@location(0) at: vec4f, @builtin(vertex_index) index: u32) -> Clipped {
                return Clipped(at, array(at.x, f32(index)));
            }",
            declare_stage_io,
        );
    }
}
