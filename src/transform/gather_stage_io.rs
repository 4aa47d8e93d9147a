//! Gives each entry point the signature that MSL and HLSL want.
//!
//! ```wgsl
//! @vertex fn main(@location(0) at: vec4f, @builtin(vertex_index) i: u32) -> Shared { ... }
//! // becomes
//! struct main_inputs { @location(0) at: vec4f }
//! struct main_outputs { /* the members of Shared, with their attributes */ }
//! @vertex fn main(inputs: main_inputs, @builtin(vertex_index) i: u32) -> main_outputs { ... }
//! ```
//!
//! They pass varyings as WGSL does, in parameters and a result, but have their own rules for what
//! may share a structure, and a structure with IO attributes is fit for no other use. So each
//! entry point gets structures of its own, `NAME_inputs` and `NAME_outputs`.

use smallvec::SmallVec;

use super::stage_io::{Connection, Signature, Varying};
use super::toolkit::{Builder, Term};
use crate::ast::{Function, LocalId, Shader};
use crate::types::{Io, Member, Type};

/// Which varyings a target passes outside the structures.
#[derive(Clone, Copy)]
pub struct Passing {
    /// Whether an input is a parameter of its own. These follow the structure.
    pub is_parameter: fn(Varying) -> bool,
    /// Whether an output, if it is the only one, is the result itself.
    pub is_result: fn(Varying) -> bool,
}

/// Passes the varyings of a signature in its order. A target that declares others than WGSL's
/// puts its own [`Connection`] in front of this one.
pub struct Gathered<'a> {
    declared: &'a Signature,
    passing: Passing,
    /// For each input, its parameter, and which member of that it is.
    sources: SmallVec<[(LocalId, Option<u32>); 8]>,
}

impl<'a> Gathered<'a> {
    pub fn new(declared: &'a Signature, passing: Passing) -> Self {
        Self { declared, passing, sources: SmallVec::new() }
    }

    fn declare_inputs(&mut self, b: &Builder) {
        let (inputs, is_parameter) = (&self.declared.inputs, self.passing.is_parameter);
        let structure = add_structure(b, "inputs", inputs, is_parameter)
            .map(|ty| b.function_mut().add_parameter("inputs".into(), ty, Io::default()));
        let mut positions = 0..;
        for &input in inputs {
            self.sources.push(match structure {
                Some(structure) if !is_parameter(input) => (structure, positions.next()),
                _ => (b.function_mut().add_parameter(input.name, input.ty, input.io), None),
            });
        }
    }

    fn declare_outputs(&self, b: &Builder) {
        let (result, io) = match self.declared.outputs[..] {
            [only] if (self.passing.is_result)(only) => (Some(only.ty), only.io),
            ref outputs => (add_structure(b, "outputs", outputs, |_| false), Io::default()),
        };
        let function = &mut *b.function_mut();
        (function.result, function.result_io) = (result.unwrap_or(Type::VOID), io);
    }
}

impl Connection for Gathered<'_> {
    fn begin(&mut self, b: &Builder) {
        self.declare_inputs(b);
        self.declare_outputs(b);
    }

    fn read<'b>(&mut self, b: &'b Builder, index: usize) -> Term<'b> {
        let (parameter, member) = self.sources[index];
        let value = b.local(parameter);
        member.map_or(value, |member| value.part(member))
    }

    fn write(&mut self, b: &Builder, outputs: &[Term]) {
        let Function { result, result_io, .. } = *b.function();
        b.return_(if result_io.is_bound() { outputs[0] } else { b.construct(result, outputs) });
    }
}

/// A structure named after the open function, of the `varyings` that are not apart, if there are any.
fn add_structure(
    b: &Builder,
    suffix: &str,
    varyings: &[Varying],
    is_apart: fn(Varying) -> bool,
) -> Option<Type> {
    let Shader { names, types, .. } = &mut *b.shader_mut();
    let mut members = SmallVec::<[Member; 16]>::new();
    for &Varying { name, ty, io } in varyings.iter().filter(|&&varying| !is_apart(varying)) {
        members.push(Member { io, ..types.member(name, ty) });
    }
    (!members.is_empty())
        .then(|| types.add_struct(names.derive(b.function().name, suffix), members.iter().copied()))
}
