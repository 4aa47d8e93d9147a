//! The inputs and outputs of an entry point, taken out of their structures.

use super::{Function, Local, MeshOutput, Parameter};
use crate::types::{BuiltinValue, Io, Member, Name, Type, Types};

/// One input or output of a stage, or a structure of them.
#[derive(Clone, Copy, Debug)]
pub struct Varying {
    pub name: Name,
    pub ty: Type,
    pub io: Io,
}

impl Varying {
    /// The members of a structure of varyings, or else the varying itself.
    pub fn flatten(self, types: &Types) -> impl Iterator<Item = Self> {
        let members = types.members(self.ty).iter();
        let members = members.map(|&Member { name, ty, io, .. }| Self { name, ty, io });
        members.chain(self.io.is_bound().then_some(self))
    }

    /// How many of `maxInterStageShaderVariables` it takes, if it is the clip distances.
    pub fn clip_variables(self, types: &Types) -> u32 {
        match self.io.builtin {
            Some(BuiltinValue::ClipDistances) => types.part_count(self.ty).div_ceil(4),
            _ => 0,
        }
    }
}

impl Function {
    pub fn varying_of(&self, Parameter { local, io }: Parameter) -> Varying {
        let Local { name, ty } = self.locals[local];
        Varying { name, ty, io }
    }

    pub fn inputs(&self, types: &Types) -> impl Iterator<Item = Varying> {
        self.parameters.iter().flat_map(|&parameter| self.varying_of(parameter).flatten(types))
    }

    /// It is called `result`, and has no place in the source.
    pub fn result_varying(&self) -> Varying {
        Varying { name: Name::Fixed("result"), ty: self.result, io: self.result_io }
    }

    pub fn outputs(&self, types: &Types) -> impl Iterator<Item = Varying> {
        self.result_varying().flatten(types)
    }
}

impl MeshOutput {
    /// The structures of a vertex's outputs and of a primitive's.
    pub fn varyings(self) -> [Varying; 2] {
        [("vertex", self.vertex), ("primitive", self.primitive)].map(|(name, ty)| Varying {
            name: Name::Fixed(name),
            ty,
            io: Io::default(),
        })
    }

    pub fn outputs(self, types: &Types) -> impl Iterator<Item = Varying> {
        self.varyings().into_iter().flat_map(|whole| whole.flatten(types))
    }
}
